-- check: order
SELECT * FROM wide ORDER BY m7, oid;
