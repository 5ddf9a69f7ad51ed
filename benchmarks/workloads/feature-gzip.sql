SELECT region, category, count(*) AS n, sum(amount) AS total
FROM archive
GROUP BY region, category;
