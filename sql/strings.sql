-- Hive's answers are in test/conformance.  This file is about how the calls fit into PostgreSQL.
\pset format unaligned
\pset tuples_only on
\pset null NULL

CREATE TABLE person (id int, name varchar(20), code char(4), tags text[], born date);
INSERT INTO person VALUES (7, 'Ann', 'x', '{a,NULL,b}', '1990-05-17'), (8, NULL, NULL, NULL, NULL);

SELECT hive_concat(id, name, code, born), hive_concat_ws(',', tags), hive_concat_ws('-', name, id, 'z'),
       hive_concat_ws(',', VARIADIC tags), hive_concat(VARIADIC tags), hive_length(code)
FROM person ORDER BY id;

SELECT hive_length(NULL), hive_substr(NULL, NULL), hive_concat(NULL, NULL), hive_concat_ws(NULL, 'a'),
       hive_concat_ws(',', NULL), hive_locate('a', 'a', NULL), hive_chr(NULL), hive_concat();

PREPARE parameters AS
SELECT hive_substr($1, $2), hive_concat(id, $3), hive_concat_ws($4, name, $5) FROM person WHERE id = 7;
EXECUTE parameters('abcdef', 3, 'x', '/', 'y');

-- An expression index is used, although the planner rewrites the call.
CREATE INDEX ON person (hive_concat(id, name));
SET enable_seqscan = off;
EXPLAIN (COSTS OFF) SELECT id FROM person WHERE hive_concat(id, name) = '7Ann';
RESET enable_seqscan;
SELECT hive_concat(VARIADIC a), hive_concat_ws('-', VARIADIC a::text[]), hive_elt(2, VARIADIC a),
	hive_concat_ws(n, VARIADIC '{}'::text[])
FROM (VALUES ('{a,b}'::hive_string[], 1), ('{a,NULL}', 2), ('{}', 3), (NULL, 4)) t(a, n);

-- Compressed and out-of-line values, of which substr fetches only the start.
CREATE TABLE long (compressed text, external text);
ALTER TABLE long ALTER external SET STORAGE external;
INSERT INTO long VALUES (repeat('😀é中a', 5000), repeat('😀é中a', 5000));
SELECT hive_substr(s, 2, 4), hive_substr(s, -3), hive_substr(s, 19999), hive_length(s),
       hive_octet_length(s), hive_reverse(s) = reverse(s), hive_length(hive_concat(s, s))
FROM long, LATERAL (VALUES (compressed), (external)) v(s);

-- A pattern that PL/pgSQL changes under one call site.
CREATE FUNCTION translate_each() RETURNS SETOF text LANGUAGE plpgsql AS $$
DECLARE sources text; result text;
BEGIN
    FOREACH sources IN ARRAY '{a,b,c}'::text[] LOOP
        result := hive_translate('abc', sources, '_');
        RETURN NEXT result;
    END LOOP;
END $$;
SELECT translate_each();

-- Refusals.
SELECT hive_repeat('a', 2000000000);
SELECT hive_space(2147483647);
SELECT hive_lpad('a', 2000000000, '中');
SELECT hive_rpad('a', -1, '-');
SELECT hive_substr('a', 3000000000);
SELECT hive_chr(256);
SELECT hive_upper('\xff'::bytea);

-- Slow inputs obey a cancel.
SET statement_timeout = '50ms';
SELECT hive_levenshtein(repeat('a', 300000), repeat('b', 300000));
SELECT hive_like(repeat('a', 3000000), '%' || repeat('a_', 100000) || 'b%');
RESET statement_timeout;

DROP TABLE person, long;
DROP FUNCTION translate_each;
