-- The SQL that expressions compile to.  Their values are among the recorded cases.
\pset format unaligned
\pset tuples_only on
\set SHOW_CONTEXT never
CREATE SCHEMA expressions;
SET search_path = expressions, public;
CREATE TABLE t (
	id int NOT NULL, y smallint CHECK (hive_is(y, 'tinyint')), h smallint, i int, l bigint,
	f real, x float8, d numeric(5,2), e numeric(38,18), n numeric,
	s text COLLATE "C", v varchar(4) COLLATE "C", c char(3) COLLATE "C", p text COLLATE "POSIX",
	b boolean, dt date, ts timestamp, a int[],
	m hive_value CHECK (hive_is(m, 'map<string,int>')),
	st hive_value CHECK (hive_is(st, 'struct<a:int,b:string>'))
);

-- The HiveQL, its Hive type and its SQL, which Postgres has to accept; or else the error.
CREATE FUNCTION compiled(hiveql text, query text DEFAULT 'SELECT %s AS r FROM t') RETURNS text
LANGUAGE plpgsql AS $f$
DECLARE
	sql text;
	hint text;
BEGIN
	query := format(query, hiveql);
	sql := regexp_replace(hive_to_sql(query), '\s+', ' ', 'g');
	EXECUTE sql;
	RETURN format(E'%s\n    %s: %s', hiveql,
		substring(hive_to_sql(format('SELECT hash(struct(*)) FROM (%s) q', query)), '''struct<col1:([^'']*)>'''),
		regexp_replace(sql, '^SELECT (1 AS r FROM t WHERE )?|( AS r)?( FROM t)?$', '', 'g'));
EXCEPTION WHEN others THEN
	GET STACKED DIAGNOSTICS hint = PG_EXCEPTION_HINT;
	RETURN rtrim(format(E'%s\n    error: %s. %s', hiveql, SQLERRM, hint));
END $f$;
CREATE FUNCTION each_line(lines text, query text DEFAULT 'SELECT %s AS r FROM t') RETURNS SETOF text
LANGUAGE sql AS $f$ SELECT compiled(line, query) FROM string_to_table(btrim(lines, E'\n'), E'\n') line $f$;

-- Arithmetic is Postgres's own where it cannot overflow or divide by zero.
SELECT each_line($$
i + 1
h * h * 1L
y + y
count(*) + 1
i / 2
i / l
i % 10
i div 2
- i
x * 2
s + 1
d * 1.50
d * (1 + 2)
d / 3
e * e
n * 2
i & 1L
dt + interval '1' month
ts - interval (i) day
dt - ts
$$);

-- Conversions
SELECT each_line($$
cast(i AS bigint)
cast(l AS int)
cast(d AS decimal(10,4))
cast(d AS decimal(3,1))
cast(v AS varchar(10))
cast(c AS string)
cast('2020-1-2' AS date)
cast('n/a' AS int)
coalesce(i, 0, l)
if(b, d, 'none')
CASE i WHEN 1 THEN 'one' ELSE v END
CASE s WHEN 1 THEN 1 WHEN 'a' THEN 2 END
greatest(id, 1)
greatest(i, 1)
$$);

-- Comparisons leave the column alone where they can.
SELECT each_line($$
l = 5
l = '5'
i = 5.0D
i < 1.5
i = 'abc'
f = 1.1
s = 5
dt >= '2020-1-1'
s < 'b'
upper(s) < 'B'
s = p
c = 'a '
i IN ('1', 2)
s NOT IN ('a', 'b')
(i, s) IN ((1, 'a'), (2, 'b'))
i BETWEEN l AND 10
i NOT BETWEEN l AND 10
rand() BETWEEN 0.1 AND 0.2
i <=> l
id <=> l
NOT (i > 1 OR b)
s LIKE 'a%'
s LIKE 'a_b'
s LIKE ANY ('a%', '%b')
concat(s, rand()) LIKE ALL ('a_', '_b')
$$, 'SELECT 1 AS r FROM t WHERE %s');

-- Calls, subscripts and fields
SELECT each_line($$
upper(v)
length(s)
concat(s, i)
round(d, 1)
round(x, 1)
floor(d)
year(s)
hash(i, s)
hash(y, m)
a[0]
m['k']
st.b
array(st).a
array(1, 2.5)
map('a', 1, 'b', l)
named_struct('Id', id, 'tags', split(s, ','))
$$);

-- Aggregates and windows
SELECT each_line($$
count(DISTINCT i, s)
sum(i)
sum(l)
sum(d)
avg(i)
avg(d)
max(upper(s))
min(b)
collect_set(st)
percentile(i, array(0.5, 0.9))
row_number() OVER (PARTITION BY s ORDER BY id, i DESC)
sum(i) OVER (ORDER BY dt RANGE 7 PRECEDING)
avg(d) OVER ()
count(DISTINCT s) OVER (PARTITION BY i)
last_value(s, true) OVER (ORDER BY id)
lag(l, 1, 0) OVER (ORDER BY id)
$$);
SELECT compiled('sum(i) OVER (w2 ROWS 1 PRECEDING)',
	'SELECT %s AS r FROM t WINDOW w1 AS (PARTITION BY s), w2 AS (w1 ORDER BY id)');

-- Errors
SELECT each_line($$
b + 1
dt + 1
x div 2
cast(i AS date)
date '2020'
l = s
a = a
i AND b
if(b, 1, b)
s[0]
m[b]
m.k
st.z
substr(s)
substr(s, '1')
round(d, i)
named_struct(s, 1)
size(explode(a))
upper(DISTINCT s)
rank()
sum(sum(i))
sum(i) OVER w
sum(i) OVER (ORDER BY i, l RANGE 1 PRECEDING)
sum(i) OVER (ORDER BY i ROWS BETWEEN 1 FOLLOWING AND CURRENT ROW)
$$);

-- More arguments than a Postgres function can have.
INSERT INTO t (id) VALUES (1);
CREATE FUNCTION with_many(query text, item text) RETURNS text LANGUAGE sql AS $$
	SELECT hive_to_sql(format(query, string_agg(format(item, n), ', '))) FROM generate_series(1, 120) n $$;
\set ECHO none
SELECT with_many('SELECT size(map(%s)) FROM t', '"k%s", id') \gexec
SELECT with_many('SELECT struct(%s).col120, 1 FROM t', 'id + %s') \gexec
SELECT with_many('SELECT array(%s)[119][0] FROM t', 'array(%s)') \gexec
SELECT with_many('SELECT length(concat(%1$s)), length(concat_ws("-", %1$s)) FROM t', '%s') \gexec
SELECT with_many('SELECT greatest(%1$s), elt(120, %1$s), field(120, %1$s), hash(%1$s) FROM t', '%s') \gexec
SELECT with_many('SELECT count(*), max(k), sum(w) FROM t LATERAL VIEW stack(120, %s) q AS k, w', '"k%1$s", %1$s') \gexec
\set ECHO all

RESET search_path;
SET client_min_messages = warning;
DROP SCHEMA expressions CASCADE;
