-- A fifth of the orders as JSON Lines, gzipped, and as quoted prose; a twentieth with 100 measures.

CREATE TABLE some_orders AS FROM orders WHERE oid % 5 = 0;

COPY some_orders TO '${dir}/events.jsonl' (FORMAT json);
COPY some_orders TO '${dir}/archive.csv.gz' (HEADER);

COPY (
  SELECT oid, region, uid || ' wrote "more ' || category || ', please", on ' || dt || ', from the ' || region AS note
  FROM some_orders
) TO '${dir}/notes.csv' (HEADER);

COPY (SELECT oid, ${measures} FROM some_orders WHERE oid % 20 = 0) TO '${dir}/wide.csv' (HEADER);
