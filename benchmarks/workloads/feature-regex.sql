SELECT piece, count(*) AS n
FROM (SELECT regexp_extract(ref, '([A-F]{2})[0-9]+$', 1) AS piece FROM payments) p
WHERE piece <> ''
GROUP BY piece;
