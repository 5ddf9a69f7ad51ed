SELECT region, category, count(*) AS n, sum(amount) AS total
FROM events
GROUP BY region, category;
