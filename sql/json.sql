-- Hive's answers are in test/conformance.  This file is about limits and shared state.
\pset format unaligned
\pset tuples_only on
\pset null NULL

-- Calls share the latest document's index, also when they alternate or nest.
SELECT get_json_object(a, '$.k'), get_json_object(b, '$.k'), get_json_object(a, '$.n'),
       get_json_object(get_json_object(a, '$.inner'), '$.k')
FROM (VALUES ('{"k":1,"n":2,"inner":"{\"k\":3}"}', '{"k":4}'), ('{"k":5', '{"k":6}'), ('{"k":7}', '{"k":7}')) v(a, b);

SELECT get_json_object('{"a":1}'::json::text, path) FROM unnest('{$.a,$,a,$.b,NULL,$.a}'::text[]) path;

SELECT t.* FROM (VALUES ('{"名字":"x","b":{"c":1.50}}'), ('[1]'), (NULL)) v(doc),
     json_tuple(doc, '名字', 'b', NULL) t(a text, b text, c varchar);

SELECT * FROM json_tuple('{}', 'a', 'b') t(a text);
SELECT * FROM json_tuple('{}', 'a') t(a int);
SELECT json_tuple('{}', 'a');

SELECT length(get_json_object(repeat('[', 10000) || repeat(']', 10000), '$'));
SELECT get_json_object(repeat('[', 10001) || repeat(']', 10001), '$');
SELECT get_json_object(repeat('{"a":', 1000000), '$.a');

SELECT get_json_object('{"a":"\u0000"}', '$');
SELECT get_json_object('{"a":"\u0000"}', '$.a');
SELECT get_json_object('[1]', '$[2147483648]');

-- A wide object, with each key twice.
SELECT length(get_json_object(doc, '$')), get_json_object(doc, '$.k7')
FROM (SELECT '{' || string_agg(format('"k%s":%s', n % 100000, n / 100000), ',' ORDER BY n) || '}'
      FROM generate_series(0, 199999) n) v(doc);
