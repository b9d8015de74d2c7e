\pset format unaligned
\pset null NULL
\set SHOW_CONTEXT never
SET datestyle = ISO;

-- What a script receives.  The function shows its lines whole.
CREATE FUNCTION pg_temp.sent(query text) RETURNS SETOF text LANGUAGE sql
	AS $$SELECT * FROM transform(query, 'tr \t |') AS t(line text)$$;
SELECT pg_temp.sent($$SELECT true, 1e10::float8, 1.5::numeric(5,2), 'ab'::char(4), NULL::int,
	timestamp '2020-01-02 03:04:05.1', date '2020-01-02', 'raw'::bytea, 'a\b'$$);
SELECT pg_temp.sent($$SELECT ARRAY['a', NULL, E'\t'], ARRAY['NaN'::float8],
	ARRAY[1.5::numeric(5,2)], NULL::int[]$$);
SELECT pg_temp.sent($$SELECT 'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11'::uuid, '{"a": 1}'::jsonb,
	'pg_class'::name, timestamp '2020-01-02 03:04:05'::timestamptz$$);
SELECT * FROM transform('SELECT hive_map(1, 2)', 'cat', input_types => '{"map<int,int>"}') AS t(a text);
SELECT * FROM transform(
	$$SELECT hive_map('k', ARRAY[1, NULL]), ARRAY['a,b', 'c'], NULL::int, 'hi'::bytea, E'x\ny|'$$,
	'tr \004 +', input_json => false, input_delimiter => '|', input_collection_delimiter => ',',
	input_map_key_delimiter => ':', input_escape => '\', input_null => 'nil',
	input_types => ARRAY['map<string,array<int>>', NULL, NULL, NULL, NULL]) AS t(line text);

-- The command is split as Hive splits it, and no shell sees it.
SELECT * FROM transform('SELECT 1', $$printf %s\n $HOME * | d"e f"g "" 'it"s' "open end$$) AS t(word text);

-- What a script prints.
SELECT * FROM transform('SELECT 1', 'printf a\tb\tc\n\nx\r\\N\t\\N\r\n\\N.\ta\\tb') AS t(a text, b text);
SELECT * FROM transform('SELECT 1', 'printf k\tv\tw\nk\n', last_column_takes_rest => true)
	AS t(key text, value text);
SELECT * FROM transform('SELECT 1',
	'printf "1.9\tTRUE\t-1.005\t1d\t2020-02-30\tabcdef\taGk=\n 1\tt\t1000\tnan\t20200102\t\thi!"')
	AS t(i int, b boolean, n numeric(5,2), d float8, day date, v varchar(3), bytes bytea);
SELECT * FROM transform('VALUES (127), (128)', 'cat', output_types => '{tinyint}') AS t(n smallint);
SELECT * FROM transform('SELECT 1', 'printf 1\002\\N\0023\t\t["a","b"]')
	AS t(a int[], b text[], c text[]);
SELECT * FROM transform('SELECT 1', 'printf a:1,b,a:2,\\N:3;7,x:y,9;1,ok\n;;\n\\N',
	output_delimiter => ';', output_collection_delimiter => ',', output_map_key_delimiter => ':',
	output_types => ARRAY['map<string,int>', 'struct<n:int,l:array<string>>', 'uniontype<int,string>'])
	AS t(m hive_value, s hive_value, u hive_value);
SELECT * FROM transform('SELECT 1', 'printf a#,b#n#t,nil,\\N,c#', output_delimiter => '44',
	output_escape => '#', output_null => 'nil') AS t(a text, b text, c text, d text);

-- PostgreSQL's own rules for a column hold.
CREATE DOMAIN pg_temp.positive AS int NOT NULL CHECK (VALUE > 0);
SELECT * FROM transform($$SELECT 1, '2020-01-02 03:04:05.6', '{"a":1}'$$, 'cat')
	AS t(n pg_temp.positive, at timestamp(0), j jsonb);
SELECT * FROM transform('SELECT 0', 'cat') AS t(n pg_temp.positive);
SELECT * FROM transform('SELECT NULL', 'cat') AS t(n pg_temp.positive);

-- A value cannot forge a row or a column.
SELECT * FROM transform($$VALUES ('a', 1), (E'a\tb', 2)$$, 'cat') AS t(a text, b text);
SELECT * FROM transform($$SELECT E'a\nb' AS note$$, 'cat') AS t(a text);
SELECT * FROM transform($$SELECT E'a\rb' AS note$$, 'cat') AS t(a text);
SELECT * FROM transform($$SELECT 'a,b' AS note, 1$$, 'cat', input_delimiter => ',') AS t(a text);
SELECT * FROM transform($$SELECT 1, E'a\tb'$$, 'cat') AS t(a text, b text, c text);
SELECT * FROM transform($$SELECT E'a\tb\r\n\\', NULL$$, 'tr \t\\ |/', escape => true) AS t(line text);
SELECT to_json(t) FROM transform($$VALUES (E'a\tb\r\n\\', NULL), ('', '')$$, 'cat', escape => true)
	AS t(a text, b text);

-- The environment.
SET timezone = 'Asia/Shanghai';
SELECT * FROM transform('SELECT 1', 'printenv TZ my_var LANG',
	environment => '{my.var=a=b,LANG=C}') AS t(value text);
RESET timezone;

-- Added files.
SELECT hive_add_file('some/folder/double', 'read n; echo $((n * 2))');
SELECT * FROM transform('SELECT 1', 'double') AS a(n int), transform('SELECT 2', './double') AS b(n int),
	transform('SELECT 3', 'sh double') AS c(n int);
SELECT hive_add_file('windows', E'\\xefbbbf' || convert_to(E'#!/bin/sh\r\nn=1\r\necho $n.\r\n', 'UTF8'));
SELECT * FROM transform('SELECT 1', 'windows') AS t(a text);
SELECT hive_add_file('data.csv', '\xefbbbf610d0a');
SELECT * FROM transform('SELECT 1', 'od -An -tx1 data.csv') AS t(a text);
SELECT * FROM transform('SELECT 1', 'rm double') AS t(a text);
SELECT * FROM transform('SELECT 4', 'double') AS t(n int);
SELECT hive_add_file('double', 'echo replaced'), hive_add_file('PG_VERSION');
SELECT * FROM transform('SELECT 1', 'double') AS t(a text);
SELECT hive_delete_file('windows'), hive_delete_file('windows'), hive_list_files();
SELECT hive_add_file('lost', '#!/no/such/interpreter');
SELECT * FROM transform('SELECT 1', 'lost') AS t(a text);
SELECT hive_add_file('a/..', '');
SELECT hive_add_file('no such file');
SELECT hive_add_file('base');
SELECT hive_add_file('name', NULL);

-- The query sees what the statement around it sees, and may be parallel or another transform.
CREATE TABLE transformed AS SELECT generate_series(1, 50000) AS n;
INSERT INTO transformed SELECT * FROM transform('TABLE transformed', 'cat') AS t(n int);
SET parallel_setup_cost = 0; SET parallel_tuple_cost = 0; SET min_parallel_table_scan_size = 0;
SELECT count(*), sum(n) FROM transform('TABLE transformed', 'cat') AS t(n int);
RESET parallel_setup_cost; RESET parallel_tuple_cost;
DROP TABLE transformed;
SELECT * FROM transform($$SELECT * FROM transform('SELECT 1', 'sed s/1/2/') AS t(n int)$$, 'sed s/2/3/')
	AS t(n int);

-- The script runs once however often its rows are read, and again when an argument changes.
EXPLAIN (COSTS OFF) SELECT * FROM transform('SELECT 1', 'cat') AS t(n int) WHERE n > 0;
SELECT count(*), count(DISTINCT (SELECT pid FROM transform('SELECT 1', 'sh -c "echo $$"') AS t(pid int)
	WHERE pid > -n)) FROM generate_series(1, 3) n;
SELECT * FROM generate_series(1, 2) n, ROWS FROM (transform('SELECT ' || n, 'sed p') AS (m int))
	WITH ORDINALITY;
BEGIN;
DECLARE held CURSOR WITH HOLD FOR
	SELECT * FROM transform('SELECT generate_series(1, 100000)', 'cat') AS t(n int);
DECLARE scrolled SCROLL CURSOR FOR SELECT * FROM transform('VALUES (1), (2)', 'cat') AS t(n int);
FETCH held;
FETCH LAST scrolled;
FETCH PRIOR scrolled;
COMMIT;
MOVE 99998 held;
FETCH ALL held;
CLOSE held;

-- Mistakes in the call.
SELECT transform('SELECT 1', 'cat');
SELECT * FROM transform(NULL, 'cat') AS t(a text);
SELECT * FROM transform('SELECT 1', ' "" ') AS t(a text);
SELECT * FROM transform('SELECT 1; SELECT 2', 'cat') AS t(a text);
SELECT * FROM transform('SELECT 1 INTO somewhere', 'cat') AS t(a text);
SELECT * FROM transform('SELECT 1 FROM pg_class FOR UPDATE', 'cat') AS t(a text);
SELECT * FROM transform('', 'cat') AS t(a text);
SELECT * FROM transform('SELECT 1', 'cat', input_delimiter => '\t') AS t(a text);
SELECT * FROM transform('SELECT 1', 'cat', output_delimiter => '10') AS t(a text);
SELECT * FROM transform('SELECT 1', 'cat', environment => '{x}') AS t(a text);
SELECT * FROM transform('SELECT hive_map(1, 2) AS m', 'cat') AS t(a text);
SELECT * FROM transform('SELECT 1', 'cat') AS t(a hive_value);
SELECT * FROM transform('SELECT 1', 'cat', output_types => '{int,int}') AS t(a int);
SELECT * FROM transform('SELECT 1', 'cat', output_types => '{"map<int,int>"}') AS t(a text);
SELECT * FROM transform('SELECT 1', 'cat',
	output_types => ARRAY[repeat('array<', 24) || 'int' || repeat('>', 24)]) AS t(a hive_value);
