
-- # Reading arrays, maps and structs
--
-- These take a Postgres array or a [`hive_value`](hive_value.md). The parts of a `hive_value` come out as
-- text, unless a last argument such as `NULL::int` or `NULL::hive_value` states the type of the result.
-- Positions count from 0. Postgres arrays of several dimensions are refused.

CREATE FUNCTION hive_size(collection "any") RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_size("any") IS
$$The number of elements in an array or of entries in a map, or -1 for NULL.
Example: hive_size(ARRAY['a', 'b']) => 2
Example: hive_size(NULL) => -1$$;

CREATE FUNCTION hive_index(elements anyarray, n bigint) RETURNS anyelement
	AS 'MODULE_PATHNAME', 'hive_index_array' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_index(anyarray, bigint) IS
$$Hive's a[n], m[key] and s.field: an array's element, a map's value, or a struct's field by its name in lower case. NULL if there is none. A key must have the map's key type, or be its text.
Example: hive_index(ARRAY['a', 'b'], 0) => a
Example: hive_index(hive_map('a', 20), 'a', NULL::int) + 1 => 21$$;
CREATE FUNCTION hive_index(collection hive_value, key "any") RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_index(collection hive_value, key "any", result_type anyelement)
	RETURNS anyelement
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_index(collection hive_value, key text) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_index(collection hive_value, key text, result_type anyelement)
	RETURNS anyelement
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;

CREATE FUNCTION hive_map_keys(map hive_value) RETURNS text[]
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_map_keys(hive_value) IS
$$The map's keys, in order; an empty array for NULL.
Example: hive_map_keys(hive_map('b', 1, 'a', 2)) => {b,a}$$;
CREATE FUNCTION hive_map_keys(map hive_value, result_type anyelement) RETURNS anyelement
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;

CREATE FUNCTION hive_map_values(map hive_value) RETURNS text[]
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_map_values(hive_value) IS
$$The map's values, in order; an empty array for NULL.
Example: hive_map_values(hive_map('b', 1, 'a', 2)) => {1,2}$$;
CREATE FUNCTION hive_map_values(map hive_value, result_type anyelement) RETURNS anyelement
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;

CREATE FUNCTION hive_array_field(structs hive_value, field text) RETURNS text[]
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_array_field(hive_value, text) IS
$$Hive's a.field on an array of structs: that field of each.
Example: hive_array_field('[{"n":1},null,{"n":3}]', 'n', NULL::int[]) => {1,NULL,3}$$;
CREATE FUNCTION hive_array_field(structs hive_value, field text, result_type anyelement)
	RETURNS anyelement
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;

CREATE FUNCTION hive_extract_union(value hive_value, tag bigint) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_extract_union(hive_value, bigint) IS
$$The union's value if it has this tag, or else NULL.
Example: hive_extract_union(hive_create_union(1, 7, 'a'), 1) => a$$;
CREATE FUNCTION hive_extract_union(value hive_value, tag bigint, result_type anyelement)
	RETURNS anyelement
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_extract_union(value hive_value, hive_type text) RETURNS hive_value
	AS 'MODULE_PATHNAME', 'hive_extract_unions' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_extract_union(hive_value, text) IS
$$Hive's form without a tag: each union in the value becomes a struct with a field for each alternative.
Example: hive_extract_union('{"1":"a"}', 'uniontype<int,string>') => {"tag_0":null,"tag_1":"a"}$$;

CREATE FUNCTION hive_array_contains(elements anycompatiblearray, value anycompatible)
	RETURNS boolean
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_array_contains(anycompatiblearray, anycompatible) IS
$$Whether an element equals the value. Never NULL.
Example: hive_array_contains(ARRAY[1, NULL], 2) => false$$;
CREATE FUNCTION hive_array_contains(elements text[], value text) RETURNS boolean
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_array_contains(elements hive_value, value "any") RETURNS boolean
	AS 'MODULE_PATHNAME', 'hive_value_contains' LANGUAGE C IMMUTABLE PARALLEL SAFE;
