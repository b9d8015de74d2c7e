\pset format unaligned
\pset null NULL
SET datestyle = ISO;

-- Each function reads text as a date, as a timestamp, or as either.
SELECT s, hive_to_date(s), hive_datediff(s, '2024-05-01'), hive_date_format(s, 'MM-dd HH:mm:ss.SSS')
FROM unnest(ARRAY[
	'2024-05-17', ' 2024-5-7 ', '2023-02-30', '2024-05-17 25:61:61', '2024-05-17 10:05',
	'2024-05-17 10:05:03.1234567891', '2024-05-17T10:05', '2024-02-30T10:05',
	'2024-05-17 10:05:03+08:00', '2024-02-30 10:05:03Z', '2024-05-17 10:05:03 CST',
	'2024-03-10 02:30:00 America/New_York', '0000-00-00', '20240517', '2024/05/17', '']) s;

-- Natural calls resolve, and a literal beside a date is still read by Hive's rules.
SELECT hive_year(NULL), hive_year('2024-05-17'::varchar), hive_year(20240517),
       hive_datediff(date '2024-03-05', '2024-02-30'), hive_datediff('20240301', localtimestamp),
       hive_datediff(timestamp '2024-03-05 23:00', date '2024-03-01'),
       hive_date_add(date '2024-02-28', 2::smallint), hive_trunc('2024-05-17', 'Q'),
       hive_trunc(date '2024-05-17', 'YY'), hive_trunc(12.78, 1) = 12.7, hive_trunc(1299, -2);
PREPARE later AS SELECT hive_date_add($1, $2), hive_datediff(date '2024-03-05', $3), hive_from_unixtime($4, $5);
EXECUTE later('2024-2-28', 2, '2024-02-30', 0, 'yyyy');

-- Three arguments may be NULL without making the answer so.
SELECT hive_add_months('2024-01-01', 1, NULL), hive_months_between('2024-05-17', '2024-03-01', NULL),
       hive_unix_timestamp(date '2024-05-17', NULL), hive_unix_timestamp('2024-05-17', NULL);

-- An integer counts milliseconds, and any other number seconds.
SELECT hive_from_utc_timestamp(1500, 'GMT+1'), hive_from_utc_timestamp(1500::smallint, 'GMT+1'),
       hive_from_utc_timestamp(1500.5, 'GMT+1'), hive_to_utc_timestamp(1500::real, 'GMT+1');

-- Only timestamptz depends on the session, and only it is refused in an index.
SET timezone = 'Asia/Tokyo';
SELECT hive_hour(timestamptz '2024-05-17 10:00+00'), hive_from_unixtime(0),
       hive_unix_timestamp('1970-01-01 00:00:00'), time '10:05:03.50'::hive_string;
SELECT hive_unix_timestamp(timestamptz '1970-01-01 00:01+00'), hive_unix_timestamp(now()) <= hive_unix_timestamp();
CREATE TEMP TABLE event (at timestamp, zoned timestamptz);
CREATE INDEX ON event (hive_date_format(at, 'yyyyMM'));
CREATE INDEX ON event (hive_date_format(zoned, 'yyyyMM'));

-- Infinity is no date to Hive, and a year BC is printed without its era.
SELECT d::hive_string, hive_year(d), hive_date_add(d, 1), hive_last_day(d::timestamp),
       hive_date_format(d, 'yyyy-MM-dd G'), hive_floor_week(d), hive_from_utc_timestamp(d, 'GMT+1')
FROM unnest('{infinity, -infinity, 0044-03-15 BC, 1500-03-01, 12345-06-07}'::date[]) d;
SELECT hive_date_add('2024-01-01', -3000000);
SELECT hive_date_add('2024-01-01', 3000000000);
SELECT hive_from_utc_timestamp(timestamp '294276-12-31 23:00', 'GMT+8');

-- Zones that only Postgres would know mean UTC.
SELECT zone, hive_from_utc_timestamp('2024-07-01 12:00:00', zone)
FROM unnest(ARRAY['Asia/Shanghai', 'PRC', 'CTT', 'GMT+8', 'GMT-0530', 'Etc/GMT+8', 'PST', 'EST',
	'SystemV/PST8PDT', 'asia/shanghai', 'UTC+8', '+08:00', 'PDT', 'posix/PRC', 'Asia', 'ROC', '']) zone;
SELECT hive_from_utc_timestamp('1890-01-01 00:00:00', 'Asia/Shanghai') AS local_mean_time;
SELECT hive_from_utc_timestamp('2024-07-01', 'GMT+19');

-- Reading by a pattern.
SELECT s, pattern, hive_from_unixtime(hive_unix_timestamp(s, pattern))
FROM (VALUES ('2024-05-17', 'yyyyMMdd'), ('2024-05-17', 'YYYY-MM-dd'), ('2024-05-17 more', 'yyyy-MM-dd'),
	('12:30', 'hh:mm'), ('2024 138', 'yyyy D'), ('Fri May 17 10:05:03 CST 2024', 'EEE MMM dd HH:mm:ss z yyyy'),
	('2024-05-17T10:05:03.123456+08:00', 'yyyy-MM-dd''T''HH:mm:ss.SSSSSSXXX'), ('2024', '')) t(s, pattern);

-- A bad pattern is NULL in date_format and an error elsewhere.
SELECT hive_date_format('2024-05-17', 'yyyy-MM-ddTHH');
SELECT hive_from_unixtime(0, 'yyyy-MM-ddTHH');
SELECT hive_unix_timestamp('2024', 'yyyy''');
SELECT hive_add_months('2024-05-17', 1, 'XXXX');
SELECT hive_from_unixtime(0, '');
SELECT length(hive_from_unixtime(0, repeat('zzzz ', 13107))), length(hive_from_unixtime(0, repeat('y', 65536)));
SELECT hive_date_format('2024-05-17', repeat('y', 65537));
