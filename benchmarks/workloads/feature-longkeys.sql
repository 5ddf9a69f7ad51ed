SELECT page, count(*) AS n, sum(amount) AS total
FROM (SELECT concat('https://shop.example.com/customers/by-identifier/history/', uid) AS page, amount FROM orders) o
GROUP BY page;
