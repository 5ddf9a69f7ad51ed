SELECT region, sum(amount * 12345678901234567890.1234) AS total
FROM orders
GROUP BY region;
