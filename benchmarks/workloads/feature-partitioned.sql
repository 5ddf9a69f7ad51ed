-- partition: region
SELECT oid, uid, category, amount, dt, region FROM orders;
