SELECT region, category, median(CAST(amount AS DOUBLE)) AS middle
FROM orders
GROUP BY region, category;
