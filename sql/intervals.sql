\pset format unaligned
\pset null NULL
SET datestyle = ISO;

SELECT s, hive_day_time_text(hive_interval_day_time(s))
FROM unnest(ARRAY['1 2:3:4.5', '-0 0:0:0.000001', '|1 2:3:400', ' 1 2:3:4.1234560001 ', '1 24:3:4',
	'1 2:60:4', '1 2:3:4.', '1 2:3', '2147483647 23:59:59', '0 0:0:2147483647', '0 0:0:2147483647.5']) s;
SELECT s, hive_year_month_text(hive_interval_year_month(s))
FROM unnest(ARRAY['+001-011', '-0-1', '1-12', '1', '2147483647-11']) s;

SELECT amount, unit, hive_day_time_text(hive_interval(amount, unit))
FROM (VALUES ('+5', 'DAY'), ('2147483647', 'hour'), ('-1.5', 'second'), ('1e3', 'second'),
	('.5', 'second'), ('5.', 'second')) t(amount, unit);
SELECT hive_interval(' 5', 'day');
SELECT hive_interval(1.5, 'day');
SELECT hive_interval(1, 'week');

-- Postgres's operators may leave days and a time of opposite signs.
SELECT hive_day_time_text(i), hive_day(i), hive_hour(i), hive_minute(i), hive_second(i)
FROM (VALUES (interval '1 day' - interval '0.5 s'), (interval '-36 hours'), (interval '-61.5 s')) t(i);
SELECT hive_day_time_text('1 month');
SELECT hive_year(interval '400 days');

-- Where Postgres's operators give another answer.
SELECT hive_add_year_month(date '1500-03-01', '1 month'), hive_add_year_month(date '1582-01-31', '1 month'),
       hive_add_year_month(timestamp '2024-03-31 10:05:03.5', '-1 month');
SELECT hive_day_time_text(hive_subtract_timestamps(a, b))
FROM (VALUES (timestamp '1969-12-31 23:59:59.5', timestamp '1970-01-01'),
	('1969-12-31 23:59:59.0005', '1970-01-01'), ('2020-01-01 00:00:00.5', '2020-01-01 00:00:01.25'),
	('2020-01-01', '2020-03-01'), ('infinity', '2020-01-01')) t(a, b);
