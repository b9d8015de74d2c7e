\pset format unaligned
\pset tuples_only on
\pset null NULL

-- No rows, and only NULLs.
SELECT hive_sum(x), hive_avg(x), hive_avg(x::numeric), hive_stddev(x), hive_corr(x, x), hive_max(x),
	hive_collect_list(x), hive_collect_set(x::text), hive_collect_list(a), hive_percentile(x, 0.5),
	hive_percentile_approx(x, 0.5), hive_histogram_numeric(x, 3), hive_ngrams(a, 1, 1)
FROM (VALUES (NULL::int, NULL::text[])) t(x, a) GROUP BY ROLLUP (x);
SELECT hive_sum(x), hive_avg(x::numeric), hive_var_pop(x), hive_collect_set(x), hive_collect_list(ARRAY[x]),
	hive_percentile(x, 0.5), hive_percentile_approx(x, 0.5), hive_first_value(x, true)
FROM generate_series(1, 0) x;

-- The result's type follows the argument's.
SELECT pg_typeof(hive_sum(1::smallint)), pg_typeof(hive_sum(1)), pg_typeof(hive_sum(1::bigint)),
	pg_typeof(hive_sum(1::real)), pg_typeof(hive_sum(1.0)), pg_typeof(hive_sum('1'::varchar)),
	pg_typeof(hive_avg(1)), pg_typeof(hive_avg(1.0)), pg_typeof(hive_variance(1.0)),
	pg_typeof(hive_regr_avgx(1, 1)), pg_typeof(hive_collect_set(date '2024-05-17'));
SELECT hive_variance('1.5'), hive_stddev('2'::name), hive_avg(timestamp '1970-01-01 00:01:00.5');

-- Decimals: the declared scale, overflow, a stated result type, and numerics that declare nothing.
SELECT hive_avg(x::numeric(5, 2)), hive_avg(x::numeric(38, 18)), hive_avg(x, 10, 3), hive_sum(x, 1, 0)
FROM unnest('{1,2,7}'::numeric[]) x;
SELECT hive_sum(x::numeric(38, 0)), hive_avg(x::numeric(38, 0)) FROM unnest('{9e37,9e37,-9e37}'::numeric[]) x;
SELECT hive_sum(x), hive_avg(x) FROM unnest('{1,0.25,100.00000000000000000000000000000000000001}'::numeric[]) x;
SELECT hive_sum(x), hive_avg(x) FROM unnest('{1,NaN}'::numeric[]) x;
SELECT hive_sum(x), hive_variance(x) FROM unnest('{1e308,1e308}'::float8[]) x;

-- Frames.
CREATE TEMP TABLE readings (n, x, i, m) AS VALUES (1, NULL, NULL, NULL), (2, 'a', 1, 1.50), (3, NULL, NULL, NULL),
	(4, NULL, NULL, NULL), (5, NULL, NULL, NULL), (6, 'b', 7, 2.25), (7, 'c', 2, 3.00), (8, NULL, NULL, NULL);
SELECT n, hive_first_value(x, true) OVER a, hive_last_value(x, true) OVER a,
	hive_first_value(x, true) OVER b, hive_last_value(x, true) OVER b,
	hive_first_value(x, true) OVER c, hive_last_value(x, true) OVER c,
	hive_first_value(x, true) OVER d, hive_last_value(x, true) OVER d,
	hive_first_value(x, false) OVER b, hive_last_value(x) OVER b,
	hive_sum(m) OVER b, hive_avg(m) OVER b, hive_avg(i) OVER b, hive_collect_list(x) OVER b,
	hive_percentile(i, 0.5) OVER a, hive_min(x) OVER b
FROM readings
WINDOW a AS (ORDER BY n), b AS (ORDER BY n ROWS BETWEEN 1 PRECEDING AND 1 FOLLOWING),
	c AS (ORDER BY n ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING),
	d AS (ORDER BY n ROWS BETWEEN 2 PRECEDING AND 1 PRECEDING)
ORDER BY n;

-- Collecting: order, types that Hive lacks, equal values with different bytes, toasted values.
SELECT hive_collect_list(x ORDER BY n DESC), hive_collect_list(DISTINCT n % 3) FROM readings;
SELECT hive_collect_set(n > 2) FROM readings;
SELECT hive_collect_set(x), hive_collect_set(x::float8), hive_collect_set(to_jsonb(x)), hive_collect_list(point(x, 0))
FROM unnest('{1.0,1.00,2}'::numeric[]) x;
CREATE TEMP TABLE pages AS SELECT repeat(md5((n % 2)::text), 20000) AS page FROM generate_series(1, 5) n;
SELECT hive_collect_list(page) = array_agg(page), cardinality(hive_collect_set(page)) FROM pages;

-- Mistakes.
SELECT hive_avg(date '2024-05-17');
SELECT hive_sum(1.5, 39, 0);
SELECT hive_avg(1.5, NULL, 0);
SELECT hive_percentile(1, 50);
SELECT hive_percentile(1, ARRAY[0.5, NULL]);
SELECT hive_percentile_approx(1, 1.0);
SELECT hive_percentile_approx(1, 0.5, 0);
SELECT hive_histogram_numeric(1, 1);
SELECT hive_collect_set(point(1, 2));
SELECT hive_ngrams(ARRAY['a', NULL], 1, 1);
SELECT hive_ngrams(ARRAY['a'], 1, 0);
SELECT hive_ngrams('{"a":1}'::hive_value, 1, 1);
SELECT hive_context_ngrams(ARRAY['a'], ARRAY['a'], 1);
