\pset format unaligned
\pset tuples_only on
\set VERBOSITY terse
SET client_min_messages = warning;
CREATE SCHEMA ddl_test;
SET search_path = ddl_test, public;

-- Runs HiveQL, and gives the rows of a statement in it.
CREATE FUNCTION public.ddl_rows(statement text) RETURNS SETOF text LANGUAGE plpgsql AS $$
BEGIN
	RETURN QUERY EXECUTE format('SELECT string_agg(rtrim(value), '' | '') FROM (SELECT row_number() OVER () n, to_json(r) j FROM (%s) r) r, json_each_text(j) GROUP BY n ORDER BY n',
		rtrim(hive_to_sql(statement), E';\n'));
END $$;

-- The SQL for DDL is readable, and follows the statements before it.
SELECT hive_to_sql($$
	create database shop comment 'it\'s; ours';
	create table if not exists shop.orders (id bigint not null comment 'key', grade tinyint,
		prices map<string,double>, kind string default 'new', n int check (n > 0))
		partitioned by (dt string) stored as orc;
	create view big (id) as select id from shop.orders where n > 9;
	alter table shop.orders change n quantity bigint;
	alter table shop.orders add partition (dt = '2024-05-17');
	alter table shop.orders drop partition (dt < '2024');
	create temporary macro twice(x int) x * 2;
	select twice(1) as two, quantity from shop.orders;
	drop database shop cascade
$$);
SELECT to_regnamespace('shop') IS NULL;

-- What SHOW CREATE TABLE prints makes the same table again.
DO LANGUAGE hiveql $$
	create table logs (line string comment 'a;\'b', xmin int) comment 'raw' partitioned by (dt date)
		clustered by (line) sorted by (line desc) into 4 buckets
		row format delimited fields terminated by '\t' tblproperties ('k' = 'v\\');
$$;
SELECT string_agg(line, E'\n') AS dumped FROM ddl_rows('show create table logs') line \gset
\echo :dumped
DROP TABLE logs;
SELECT hive_to_sql(:'dumped') \gexec
SELECT string_agg(line, E'\n') = :'dumped' FROM ddl_rows('show create table logs') line;
SELECT line FROM ddl_rows('describe formatted logs') line WHERE line NOT LIKE 'Owner:%';

-- Tables that Postgres users made.
CREATE DOMAIN price AS numeric(6,2);
CREATE TABLE "Mixed" ("Id" uuid, seen timestamptz, cost price, tiny smallint CHECK (hive_is(tiny, 'tinyint')),
	lie text CHECK (hive_is(lie, 'int')));
CREATE VIEW mixed_view AS SELECT tiny, hive_cast('{}'::hive_value, 'map<int,int>') AS m FROM "Mixed";
SELECT ddl_rows('describe mixed');
SELECT ddl_rows('describe mixed_view');
CREATE TABLE "MIXED" ();
SELECT hive_to_sql('describe mixed');
DROP TABLE "MIXED";
CREATE TABLE native (region text, n int) PARTITION BY LIST (region);
CREATE TABLE native_all PARTITION OF native DEFAULT;
INSERT INTO native VALUES ('north', 1), ('south', 2);
DO LANGUAGE hiveql $$
	alter table native drop partition (region = 'north');
	alter table native add partition (region = 'west');
	alter table native set tblproperties ('k' = 'v');
$$;
SELECT ddl_rows('show partitions native'), ddl_rows('describe native');
SELECT ddl_rows('show tables');

-- A DROP never takes a Postgres user's object along.
DO LANGUAGE hiveql $$ drop table mixed $$;
DO LANGUAGE hiveql $$ create database annex; create table annex.t (a int) $$;
CREATE VIEW outside AS TABLE annex.t;
DO LANGUAGE hiveql $$ drop database annex $$;
DO LANGUAGE hiveql $$ drop database annex cascade $$;
DROP VIEW outside;
DO LANGUAGE hiveql $$ drop database annex cascade $$;
DO LANGUAGE hiveql $$ drop database `default` $$;

-- A view whose table is away gives an error, never no rows; it keeps its grants and options.
DO LANGUAGE hiveql $$ create table base (a int); create view v as select a from base; drop table base $$;
SELECT count(*) FROM v WHERE a = 1;
GRANT SELECT ON v TO PUBLIC;
ALTER VIEW v SET (security_barrier);
DO LANGUAGE hiveql $$ create table base (b int); drop table base; create table base as select 'x' a $$;
SELECT a, has_table_privilege('public', 'v', 'SELECT'), (SELECT reloptions FROM pg_class WHERE oid = 'v'::regclass) FROM v;
DO LANGUAGE hiveql $$ create view w as select a from v; alter view v as select a from w $$;
DO LANGUAGE hiveql $$ create temporary table scratch (a int); create view w as select a from scratch $$;

-- What Hive would keep is not destroyed, and what it would read anew is not left as it was.
DO LANGUAGE hiveql $$ create external table kept (a string); insert into kept values ('n/a') $$;
DO LANGUAGE hiveql $$ drop table kept $$;
DO LANGUAGE hiveql $$ alter table kept change a a double $$;
DO LANGUAGE hiveql $$ alter table kept change a a varchar(2) $$;
DO LANGUAGE hiveql $$ alter table kept change a a int $$;
DO LANGUAGE hiveql $$ alter table kept set serdeproperties ('field.delim' = ',') $$;
DO LANGUAGE hiveql $$ truncate table kept $$;
DO LANGUAGE hiveql $$ alter table kept set tblproperties ('external.table.purge' = 'true'); drop table kept $$;
DO LANGUAGE hiveql $$ create table cents as select 1.25 d; alter table cents change d d decimal(5,1) $$;

-- A struct may gain fields, but not lose values.
DO LANGUAGE hiveql $$
	create table grown (s array<struct<a:int>>, n array<string>) stored as parquet;
	insert into grown select array(named_struct('a', 1)), array('x');
	alter table grown change s s array<struct<a:bigint,b:int>>
$$;
SELECT s FROM grown;
DO LANGUAGE hiveql $$ alter table grown change s s array<struct<b:int,a:bigint>> $$;
DO LANGUAGE hiveql $$ alter table grown change n n array<int> $$;

-- A table moves to a database that has its name, and its index's, already.
DO LANGUAGE hiveql $$
	create database annex;
	create table annex.logs like logs;
	create table annex.grown like logs;
	alter table logs rename to annex.grown_logs;
	alter table annex.logs rename to logs;
	alter table grown rename to annex.logs
$$;
SELECT ddl_rows('show tables in annex');
DO LANGUAGE hiveql $$ drop database annex cascade $$;

-- Constraints hold until they are dropped.
DO LANGUAGE hiveql $$ create table ruled (a int constraint has_a not null, b int constraint small check (b < 9)) $$;
INSERT INTO ruled VALUES (NULL, 1);
INSERT INTO ruled VALUES (1, 9);
DO LANGUAGE hiveql $$
	alter table ruled change a c int;
	alter table ruled drop constraint has_a;
	alter table ruled drop constraint small;
	insert into ruled values (null, 9)
$$;

-- Mistakes.
SELECT hive_to_sql('create table logs (a int)');
SELECT hive_to_sql('create table t (a int) partitioned by (a int)');
SELECT hive_to_sql('create table t (a int) partitioned by (b array<int>)');
SELECT hive_to_sql('create table t (a int) clustered by (b) into 2 buckets');
SELECT hive_to_sql('create table t (a int, primary key (a))');
SELECT hive_to_sql('create table t (a int) stored as csv');
SELECT hive_to_sql($$create table t (a int) stored by 'org.example.Handler'$$);
SELECT hive_to_sql('create table nowhere.t (a int)');
SELECT hive_to_sql('create view w (a, b) as select 1');
SELECT hive_to_sql('create view w as select 1 a, 2 a');
SELECT hive_to_sql('drop view logs');
SELECT hive_to_sql('alter table logs add columns (dt int)');
SELECT hive_to_sql('alter table logs change dt day date');
SELECT hive_to_sql($$alter table logs add partition (dt = 'soon')$$);
SELECT hive_to_sql('alter table logs drop partition (line = 1)');
SELECT hive_to_sql('show partitions ruled');
SELECT hive_to_sql('create temporary macro m(x int) y');
DO LANGUAGE hiveql $$ alter table logs add partition (dt = '2024-05-17'); alter table logs add partition (dt = '2024-05-17') $$;
DO LANGUAGE hiveql $$ alter table logs add partition (dt = '2024-05-17') partition (dt = '2024-5-17') $$;

RESET search_path;
DROP SCHEMA ddl_test CASCADE;
DROP FUNCTION ddl_rows;
