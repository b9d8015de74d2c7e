\pset format unaligned
\pset tuples_only on
\pset null NULL

-- Input keeps order and digits, and normalises the rest.
SELECT E' {"b": [9007199254740993, 1.10, -0.0],\n "a": "\\u0041\\/\\u001f", "c": 1, "b": [1.10]} '::hive_value;
SELECT '[9007199254740993, 1.10, -0.0, 1e999]'::hive_value;
SELECT '{"a":1,}'::hive_value;
SELECT '[1] x'::hive_value;
SELECT ''::hive_value;
SELECT 'null'::hive_value;
SELECT '["\u0000"]'::hive_value;

-- What can be built can be read back.
SELECT length((repeat('[', 100) || repeat(']', 100))::hive_value::text);
SELECT (repeat('[', 101) || repeat(']', 101))::hive_value;
SELECT hive_struct((repeat('[', 100) || repeat(']', 100))::hive_value);

-- The stored form of every primitive.
SELECT hive_struct(true, 1::smallint, 0.1::real, 1e7::float8, 1.50, 'NaN'::float8, '-Infinity'::real);
SELECT hive_struct(E'a"\\\t\x01', 'ab'::char(4), '\x00ff'::bytea, NULL, ARRAY[1, NULL]);
SELECT hive_struct(date '2024-05-17', timestamp '2024-05-17 10:05:03.5', date '0002-01-01 BC',
	date '12345-01-01', timestamp 'infinity', interval '1 year 2 months', interval '-1 day 1.5 seconds');
SELECT hive_map(NULL, 1, '\N', 2, '\\N', 3, 'N', 4);
SELECT hive_map_keys(hive_map(NULL, 1, '\N', 2, '\\N', 3)), hive_map(NULL, 1, '\N', 2)->>'\N';
SELECT hive_struct(interval '1 month 1 day');
SELECT hive_struct(now());

-- Parts and casts.
SELECT v->'a', v->'a'->>1, v->'a'->2, v->'a'->-1, v->0, v->>'a', v->>'x', v->>'i'
FROM (SELECT '{"a":[1,"x\ty",null],"i":-1e999}'::hive_value) t(v);
SELECT v::json, v::jsonb, to_json(v), v::jsonb::hive_value, json_typeof(v), 'null'::json::hive_value
FROM (SELECT '{"b":1,"a":[2]}'::hive_value) t(v);
SELECT hive_value_send('[1]');
SELECT hive_from_value('["2024-05-17",null]', NULL::date[]), hive_from_value('1.5', NULL::numeric(4,2));
SELECT hive_from_value('[1.5]', NULL::int[]);
SELECT hive_from_value('[70000]', NULL::smallint[]);
CREATE DOMAIN positive AS int CHECK (VALUE > 0);
SELECT hive_from_value('-1', NULL::positive);
DROP DOMAIN positive;

-- Order, grouping and indexes.
CREATE TEMP TABLE v(v hive_value);
INSERT INTO v VALUES ('[10]'), ('[9]'), ('[9.0]'), ('[0.9e1]'), ('["NaN"]'), ('[1e999]'), ('[-1e999]'),
	('[null]'), ('[]'), ('[9,0]'), ('[-0.0]'), ('[0]'), ('["a\n"]'), ('["a "]'), ('{"10":1}'), ('{"2":1}');
SELECT min(v::text), count(*) FROM v GROUP BY v ORDER BY v;
SET enable_sort = off;
SELECT count(*) FROM (SELECT DISTINCT v FROM v) t;
RESET enable_sort;
CREATE INDEX ON v USING hash (v);
SET enable_seqscan = off;
EXPLAIN (COSTS OFF) SELECT count(*) FROM v WHERE hive_cast(v, 'array<array<int>>') = '[9]';
SELECT count(*) FROM v WHERE hive_cast(v, 'array<array<int>>') = '[9]';
RESET enable_seqscan;
SELECT hive_cast(n, 'map<int,int>') FROM generate_series(1, 1) n;

-- Types as constraints.
SELECT value, type, hive_is(value::hive_value, type) FROM (VALUES
	('{"1":[127,null],"\\N":null}', 'map<int,array<tinyint>>'),
	('{"1":[128]}', 'map<int,array<tinyint>>'),
	('{"01":1}', 'map<int,int>'),
	('["1"]', 'array<int>'),
	('[1]', 'array<string>'),
	('[1,"NaN",1e999]', 'array<double>'),
	('[1.50]', 'array<decimal(2,1)>'),
	('[1.55]', 'array<decimal(2,1)>'),
	('["abc"]', 'array<varchar(2)>'),
	('["2024-02-29"]', 'array<date>'),
	('["2023-02-29"]', 'array<date>'),
	('{"a":1,"b c":true}', ' STRUCT < A : integer, `b c` : boolean > '),
	('{"b":1,"a":1}', 'struct<a:int,b:int>'),
	('{"a":1}', 'struct<a:int,b:int>'),
	('{"1":"x"}', 'uniontype<int,string>'),
	('{"2":"x"}', 'uniontype<int,string>')) t(value, type);
CREATE TEMP TABLE checked(t smallint CHECK (hive_is(t, 'tinyint')), a int[] CHECK (hive_is(a, 'array<int>')));
INSERT INTO checked VALUES (-128, '{1}'), (NULL, NULL);
INSERT INTO checked VALUES (128, NULL);
INSERT INTO checked VALUES (1, '{{1}}');
SELECT hive_is(1, 'map<string int>');
SELECT hive_is(1, 'array<text>');
SELECT hive_is(1, 'decimal(5,6)');
SELECT hive_is(1, 'map<array<int>,int>');
SELECT hive_is(1, 'struct<`a:int>');
SELECT hive_is(1, repeat('array<', 101));

-- Hive's display.
SELECT hive_print(1.5::numeric(10,3)), hive_print('ab'::char(5)) || '|', hive_print(true), hive_print(NULL),
	hive_print(ARRAY[1.5]::numeric(10,3)[]), hive_print(interval '14 months');
SELECT hive_print(hive_map(1.5, 'ab'), 'map<decimal(10,3),char(5)>'),
	hive_print(hive_map(NULL, 1), 'map<string,double>'),
	hive_print(hive_create_union(1, 1, E'\x1f\\u001F'), 'uniontype<int,string>'),
	hive_print(ARRAY[interval '1 day']), hive_print(ARRAY['A'::bytea]), hive_print(ARRAY['Infinity'::real]);
SELECT convert_to(hive_print('\x41ffeda080e4b8'::bytea), 'UTF8');
SELECT hive_print('\x00'::bytea);
SELECT hive_print(hive_map(1, 2));
SELECT hive_print('{"b":1}', 'struct<a:int>');

-- Conversion.
SELECT hive_convert('{"1":[1.5],"01":[300]}', 'map<string,array<double>>', 'map<int,array<string>>'),
	hive_convert(hive_struct(1), 'struct<col1:int>', 'struct<a:double,b:int>'),
	hive_convert('x', 'string', 'int');
SELECT hive_convert('[1]', 'array<int>', 'map<int,int>');
