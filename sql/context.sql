\pset format unaligned
\pset null NULL

BEGIN;
SELECT pg_sleep(0.01);
SELECT hive_current_timestamp() > now() AS moves_on;
SET LOCAL timezone = 'Asia/Shanghai';
SELECT date_trunc('minute', hive_current_timestamp() + '1 s' - (statement_timestamp() AT TIME ZONE 'UTC')) AS ahead;
SELECT count(DISTINCT hive_uuid()) FROM generate_series(1, 100);

CREATE ROLE regress_staff;
CREATE ROLE regress_analysts IN ROLE regress_staff;
CREATE ROLE regress_mei IN ROLE regress_analysts;
SET LOCAL ROLE regress_mei;
SELECT hive_current_user(), hive_current_groups(), hive_logged_in_user() = session_user AS logged_in;
SET LOCAL pg_hive.database = sales;
SELECT hive_current_database();
ROLLBACK;

-- A byte order mark and any kind of line end are not part of a line.
SELECT hive_add_file('list.txt', '\xefbbbf610d0a622063200d0d64'), hive_add_file('other.txt', 'x');
SELECT s, hive_in_file(s, './list.txt') FROM unnest('{a,b,"b c ","",d,NULL}'::text[]) s;
SELECT hive_in_file('x', path) FROM unnest('{list.txt,other.txt,list.txt}'::text[]) path;
SELECT hive_in_file(current_setting('server_version_num')::int / 10000, 'PG_VERSION');
SELECT hive_add_file('utf16.txt', '\xfffe61000a00');
SELECT hive_in_file('a', 'utf16.txt');
SELECT hive_in_file('a', 'no such file');
SELECT hive_in_file('a', '/dev/zero');

SELECT * FROM hive_matchpath('late.late+', 'late', true);
