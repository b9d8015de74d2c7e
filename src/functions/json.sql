
-- # JSON
--
-- A document is text. A malformed one gives NULL, wherever the fault lies; text after the first
-- complete value is ignored. Strings may hold raw control characters and a backslash before any
-- character. Single quotes, bare keys, comments, trailing commas and a byte order mark are faults.
--
-- A string comes out without its quotes, and JSON's `null` as NULL. Integers keep their digits.
-- Other numbers pass through a double, so `19.90` gives `19.9` and `12345678.0` gives `1.2345678E7`.
-- Arrays and objects come out compact, in input order; a repeated key has its last value.
--
-- | Path | Selects |
-- |---|---|
-- | `$` | the whole array or object |
-- | `$.a.b` | a member; on an array, that member of each element, as an array |
-- | `$.a[0]`, `$[0]` | an element, counted from 0 |
-- | `$.a[*]` | all elements; a single one comes out alone, not in an array |
--
-- A key in a path holds only ASCII letters, digits, `_`, `-`, `:` and white space, and cannot be
-- quoted. `json_tuple` takes any key. Documents may be nested 10,000 deep.

CREATE FUNCTION get_json_object(document hive_string, path hive_string) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_get_json_object' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 20;
COMMENT ON FUNCTION get_json_object(hive_string, hive_string) IS
$$The part of a document that a path selects, or NULL.
Example: get_json_object('{"a": [{"b": "x"}, {"b": 1.50}]}', '$.a[0].b') => x
Example: get_json_object('{"a": [{"b": "x"}, {"b": 1.50}]}', '$.a.b') => ["x",1.5]$$;

CREATE FUNCTION hive_get_json_object(document hive_string, path hive_string) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 20;
COMMENT ON FUNCTION hive_get_json_object(hive_string, hive_string) IS
$$The same as get_json_object.
Example: hive_get_json_object('{"a": 1', '$.a') => NULL$$;

CREATE FUNCTION json_tuple(document hive_string, VARIADIC keys hive_string[]) RETURNS SETOF record
	AS 'MODULE_PATHNAME', 'hive_json_tuple'
	LANGUAGE C IMMUTABLE PARALLEL SAFE COST 20 ROWS 1 SUPPORT hive_table_support;
COMMENT ON FUNCTION json_tuple(hive_string, hive_string[]) IS
$$One row, with a text column for each of these members of an object.
Example: SELECT * FROM json_tuple('{"a": 1, "b": [2]}', 'b', 'a') t(b text, a text) => [2], 1$$;

CREATE FUNCTION hive_json_tuple(document hive_string, VARIADIC keys hive_string[])
	RETURNS SETOF record AS 'MODULE_PATHNAME'
	LANGUAGE C IMMUTABLE PARALLEL SAFE COST 20 ROWS 1 SUPPORT hive_table_support;
COMMENT ON FUNCTION hive_json_tuple(hive_string, hive_string[]) IS
$$The same as json_tuple.
Example: SELECT * FROM hive_json_tuple('oops', 'a') t(a text) => NULL$$;
