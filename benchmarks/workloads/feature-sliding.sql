SELECT oid, sum(amount) OVER w AS recent, max(amount) OVER w AS highest
FROM orders
WINDOW w AS (PARTITION BY uid ORDER BY dt, oid ROWS BETWEEN 9 PRECEDING AND CURRENT ROW);
