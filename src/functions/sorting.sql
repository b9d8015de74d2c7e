
-- # Sorting arrays and maps
--
-- The order is Hive's, whatever the collation: NULL first, NaN last, strings by their UTF-8 bytes, structs
-- and arrays by position. Equal elements keep their order.

CREATE FUNCTION hive_sort_array(elements anyarray) RETURNS anyarray
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_sort_array(anyarray) IS
$$The array in ascending order.
Example: hive_sort_array(ARRAY['b', NULL, 'B']) => {NULL,B,b}$$;
CREATE FUNCTION hive_sort_array(elements hive_value) RETURNS hive_value
	AS 'MODULE_PATHNAME', 'hive_sort_value' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_sort_array(elements hive_value, hive_type text) RETURNS hive_value
	AS 'MODULE_PATHNAME', 'hive_sort_value' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_sort_array(hive_value, text) IS
$$The same for an array that holds maps, which only its type tells from structs. Hive orders maps by size, then by their sorted entries.
Example: hive_sort_array('[{"a":1,"b":2},{"z":1}]', 'array<map<string,int>>') => [{"z":1},{"a":1,"b":2}]$$;

CREATE FUNCTION hive_sort_array_by(structs hive_value, VARIADIC fields text[]) RETURNS hive_value
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_sort_array_by(hive_value, text[]) IS
$$An array of structs in the order of the named fields. A last ASC or DESC applies to them all.
Example: hive_sort_array_by('[{"n":9},{"n":10}]', 'n', 'DESC') => [{"n":10},{"n":9}]$$;

CREATE FUNCTION hive_sort_map_keys(value hive_value, hive_type text) RETURNS hive_value
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_sort_map_keys(hive_value, text) IS
$$The value with the entries of each map in the order of their keys. Group by it to group maps as Hive does.
Example: hive_sort_map_keys('{"10":1,"9":2}', 'map<int,int>') => {"9":2,"10":1}$$;
