\pset format unaligned
\pset tuples_only on
SET client_min_messages = warning;

-- hive_to_sql follows a script's settings and tables, and leaves nothing behind.
SELECT hive_to_sql($$set hivevar:t=visits; create table ${t} (n int); select n from ${t}$$) LIKE '%FROM visits';
SELECT to_regclass('visits') IS NULL, hive_to_sql($$select '${t}' as t$$);
SELECT hive_to_sql('-- nothing') = '';

-- SET shows a value, and RESET restores settings but not variables.
SELECT hive_to_sql($$
	set a=1; set hivevar:b=${hiveconf:a}2; set a; set b; set hive.variable.substitute.depth;
	reset; set a; set
$$);

-- A setting that changes answers is honoured or refused; others are accepted.
SELECT hive_to_sql('set hive.exec.parallel=true; set hive.compat=0.12') = '';
SELECT hive_to_sql('set hive.compat=latest');
SELECT hive_to_sql('set hive.groupby.position.alias=yes');
SELECT hive_to_sql('set env:HOME=/');

-- Errors give their place.
SELECT hive_to_sql($$select 1;
select 1,
	from t$$);
SELECT hive_to_sql('select date from t');
SELECT hive_to_sql('create table t (a int, user string)');
SELECT hive_to_sql('create table t (a varchar)');
SELECT hive_to_sql('create table t (a decimal(39, 2))');
SELECT hive_to_sql('select (1');
SELECT hive_to_sql($$select 'it\'s$$);
SELECT hive_to_sql('select ${day}');
SELECT hive_to_sql($$select 'a\0b'$$);
SELECT hive_to_sql($$select '\users\me'$$);
SELECT hive_to_sql('select 128Y');

-- What is not supported is named.
\set VERBOSITY terse
SELECT hive_to_sql('grant select on t to user u');
SELECT hive_to_sql('create materialized view v as select 1');
SELECT hive_to_sql('set role admin');
SELECT hive_to_sql('select * from noop(on t partition by a)');
SELECT hive_to_sql('select cast(1 as timestamp with local time zone)');
SELECT hive_to_sql('dfs -rm /tmp/*');
SELECT hive_to_sql('!ls');
SELECT hive_to_sql('source other.hql');
SELECT hive_to_sql('add archive tools.zip');
SELECT hive_to_sql('add file hdfs://cluster/a.py');

-- DO runs each statement before it compiles the next, all in one transaction.
DO LANGUAGE hiveql $$
	create table visits (day string, n int);
	insert into visits values ("mon", 7 div 2);
	set hivevar:outside=1;
$$;
\set VERBOSITY default
RESET client_min_messages;
DO LANGUAGE hiveql $$
	insert into visits values ("tue", ${outside});
	select * from visits;
	use nowhere
$$;
TABLE visits;

-- UNIQUEJOIN keeps the keys that a PRESERVE table has.
\set ECHO none
SELECT hive_to_sql($$
	with a as (select explode(array(1, 2)) k), b as (select explode(array(2, 3, 4)) k),
		c as (select explode(array(3, 5)) k)
	from uniquejoin a (a.k), preserve b (b.k), c (c.k) select a.k x, b.k y, c.k z order by y
$$) \gexec
\set ECHO all

-- A procedure's arguments are its variables, and each stays one value.
CREATE PROCEDURE visit(day text, n text) LANGUAGE hiveql AS $$
	set hivevar:inside=1;
	insert into visits values ('${day}${outside}', 10-${hivevar:n})
$$;
CALL visit($$'), ('\${inside}$$, '-1');
CALL visit('wed', '1), (2');
CALL visit(NULL, '1');
SELECT * FROM visits ORDER BY n;
SELECT hive_to_sql('set inside');
CREATE FUNCTION answer() RETURNS int LANGUAGE hiveql AS 'select 42';
CREATE PROCEDURE unnamed(int) LANGUAGE hiveql AS '';

-- The language gives no privilege.
\set VERBOSITY terse
CREATE ROLE regress_hiveql_user;
SET ROLE regress_hiveql_user;
DO LANGUAGE hiveql 'insert into visits values ("thu", 1)';
DO LANGUAGE hiveql 'add file pg_hba.conf';
RESET ROLE;

DROP ROLE regress_hiveql_user;
DROP PROCEDURE visit;
DROP TABLE visits;
