-- :rows rows for each input table of tables.hql.
CREATE TEMP VIEW g AS
SELECT n, hashint4(n) & 2147483647 AS a, hashint4(-n) & 2147483647 AS b
FROM (SELECT generate_series(1, :rows) n) s OFFSET 0;

-- One line in twenty is a heartbeat.
INSERT INTO raw_events
SELECT concat('{"ts":', 1715904000 + n % 86400, ',"type":"',
              CASE WHEN a % 20 = 0 THEN 'ping' ELSE (ARRAY['Click', 'VIEW', 'buy'])[1 + b % 3] END,
              '","user":{"id":', a % 1000000, ',"city":" ', (ARRAY['Lyon', '北京', 'São Paulo', 'Leeds'])[1 + b % 4],
              '"},"page":{"url":"https://shop.example/p/', b % 100000, '?utm=', a % 977, '","ms":', a % 5000, '}}')
FROM g;

-- Eight words of 20,000, the first of which are the most frequent.
INSERT INTO docs
SELECT concat_ws(' ', 'w' || a % 10, 'word' || b % 100, 'the', 'term' || a % 1000, 'of', 'w' || b % 50,
                 'token' || b % 20000, 'word' || a % 300)
FROM g;

-- Fifty clicks a user, within six hours.
INSERT INTO clicks SELECT a % (:rows / 50), 1715904000 + b % 21600, '/p/' || b % 1000 FROM g;

INSERT INTO ratings SELECT 1 + a % 6040, 1 + b % 3952, 1 + a % 5, 956703932 + b % 90000000 FROM g;

INSERT INTO visits
SELECT a % 100000, '/p/' || b % 1000, a % 5000, (date '2019-01-01' + (n - 1) / (:rows / 2000))::text FROM g;

VACUUM (FREEZE, ANALYZE) raw_events, docs, clicks, ratings, visits;
