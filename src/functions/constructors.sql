
-- # Making arrays, maps and structs
--
-- These give a Postgres array or a [`hive_value`](hive_value.md). Their arguments must have types that Hive
-- has, and a parameter needs a cast: `hive_map('a', $1::int)`. Postgres allows 100 arguments in a call;
-- `hive_merge` joins the parts of a larger map or struct.

CREATE FUNCTION hive_array(element anycompatiblenonarray, VARIADIC others anycompatiblearray)
	RETURNS anycompatiblearray
	LANGUAGE sql IMMUTABLE PARALLEL SAFE SUPPORT hive_array_support
	AS 'SELECT pg_catalog.array_prepend($1, $2)';
COMMENT ON FUNCTION hive_array(anycompatiblenonarray, anycompatiblearray) IS
$$An array of the arguments: a Postgres array of primitives, or else a hive_value. `hive_array(VARIADIC array_agg(v))` collects complex values.
Example: hive_array(1, 2.5) => {1,2.5}
Example: hive_array(ARRAY[1], ARRAY[2, 3]) => [[1],[2,3]]$$;
CREATE FUNCTION hive_array() RETURNS text[]
	LANGUAGE sql IMMUTABLE PARALLEL SAFE
	RETURN ARRAY[]::text[];
CREATE FUNCTION hive_array(element anynonarray) RETURNS anyarray
	LANGUAGE sql IMMUTABLE PARALLEL SAFE
	AS 'SELECT ARRAY[$1]';
CREATE FUNCTION hive_array(VARIADIC strings text[]) RETURNS text[]
	LANGUAGE sql IMMUTABLE PARALLEL SAFE
	RETURN $1;
CREATE FUNCTION hive_array(element hive_text, VARIADIC others hive_string[]) RETURNS text[]
	LANGUAGE sql IMMUTABLE PARALLEL SAFE SUPPORT hive_array_support
	RETURN array_prepend($1::text, $2::text[]);
CREATE FUNCTION hive_array(element hive_string, other hive_text) RETURNS text[]
	LANGUAGE sql IMMUTABLE PARALLEL SAFE
	RETURN ARRAY[$1::text, $2::text];
CREATE FUNCTION hive_array(VARIADIC elements hive_value[]) RETURNS hive_value
	AS 'MODULE_PATHNAME', 'hive_array_of_values' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_array(element anyarray) RETURNS hive_value
	AS 'MODULE_PATHNAME', 'hive_array_of_arrays' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_array(element anyarray, VARIADIC others "any") RETURNS hive_value
	AS 'MODULE_PATHNAME', 'hive_array_of_arrays' LANGUAGE C IMMUTABLE PARALLEL SAFE;

CREATE FUNCTION hive_map(VARIADIC keys_and_values "any") RETURNS hive_value
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_map("any") IS
$$A map of the keys and values, in their order. The keys are converted to one type, and so are the values. A repeated key keeps its first place and its last value.
Example: hive_map('b', 1, 'a', 2) => {"b":1,"a":2}$$;
CREATE FUNCTION hive_map() RETURNS hive_value
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_struct(VARIADIC fields "any") RETURNS hive_value
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_struct("any") IS
$$A struct with the fields col1, col2 and so on.
Example: hive_struct(1, 'a') => {"col1":1,"col2":"a"}$$;
CREATE FUNCTION hive_struct() RETURNS hive_value
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_named_struct(VARIADIC names_and_values "any") RETURNS hive_value
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_named_struct("any") IS
$$A struct with the given fields. The names are put in lower case, and must differ.
Example: hive_named_struct('Id', 7, 'tags', ARRAY['a']) => {"id":7,"tags":["a"]}$$;
CREATE FUNCTION hive_named_struct() RETURNS hive_value
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_create_union(tag bigint, VARIADIC alternatives "any") RETURNS hive_value
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_create_union(bigint, "any") IS
$$A union that holds the alternative with this tag, counted from 0.
Example: hive_create_union(1, 7, 'a') => {"1":"a"}$$;

CREATE FUNCTION hive_str_to_map(string hive_string, pair_delimiter hive_string DEFAULT ',',
	key_delimiter hive_string DEFAULT ':')
	RETURNS hive_value
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE COST 10;
COMMENT ON FUNCTION hive_str_to_map(hive_string, hive_string, hive_string) IS
$$A map of strings, cut into pairs and then into key and value by two Java regular expressions. A pair without the second has a NULL value, and NULL gives an empty map.
Example: hive_str_to_map('b:1,a') => {"b":"1","a":null}
Example: hive_str_to_map('q=x&n=2', '&', '=')->>'n' => 2$$;

CREATE FUNCTION hive_merge(VARIADIC parts hive_value[]) RETURNS hive_value
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_merge(hive_value[]) IS
$$One map or struct with the members of all those that are not NULL. A repeated key keeps its first place and its last value.
Example: hive_merge(hive_map('a', 1), hive_map('b', 2, 'a', 3)) => {"a":3,"b":2}$$;
