
-- # Exploding maps and structs
--
-- These go in `FROM`, with a column definition list that gives the names and types of their columns:
--
-- | Hive | PostgreSQL |
-- |---|---|
-- | `LATERAL VIEW explode(m) v AS k, n` | `, explode(m) v(k text, n int)` |
-- | `LATERAL VIEW OUTER inline(a) v AS id, tags` | `LEFT JOIN LATERAL hive_inline(a) v(id int, tags text[]) ON true` |
--
-- Anything can be read as `text` or as `hive_value`. A part that does not fit its column is an error.
-- NULL or an empty [`hive_value`](hive_value.md) gives no rows.

CREATE FUNCTION explode(collection hive_value) RETURNS SETOF record
	AS 'MODULE_PATHNAME', 'hive_explode_value'
	LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE ROWS 10 SUPPORT hive_table_support;
COMMENT ON FUNCTION explode(hive_value) IS
$$A row for each element of an array, or for each key and value of a map.
Example: SELECT * FROM explode(hive_map('a', 1, 'b', 2)) t(k text, v int) => a, 1; b, 2$$;

CREATE FUNCTION hive_explode(collection hive_value) RETURNS SETOF record
	AS 'MODULE_PATHNAME', 'hive_explode_value'
	LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE ROWS 10 SUPPORT hive_table_support;
COMMENT ON FUNCTION hive_explode(hive_value) IS
$$The same as explode.
Example: SELECT * FROM hive_explode(hive_map('a', 1, 'b', 2)) t(k text, v int) => a, 1; b, 2$$;

CREATE FUNCTION posexplode(collection hive_value) RETURNS SETOF record
	AS 'MODULE_PATHNAME', 'hive_posexplode_value'
	LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE ROWS 10 SUPPORT hive_table_support;
COMMENT ON FUNCTION posexplode(hive_value) IS
$$The same rows as explode, after their position from 0.
Example: SELECT * FROM posexplode('[[7],[8]]'::hive_value) t(pos int, v int[]) => 0, {7}; 1, {8}$$;

CREATE FUNCTION hive_posexplode(collection hive_value) RETURNS SETOF record
	AS 'MODULE_PATHNAME', 'hive_posexplode_value'
	LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE ROWS 10 SUPPORT hive_table_support;
COMMENT ON FUNCTION hive_posexplode(hive_value) IS
$$The same as posexplode.
Example: SELECT * FROM hive_posexplode('[[7],[8]]'::hive_value) t(pos int, v int[]) => 0, {7}; 1, {8}$$;

CREATE FUNCTION hive_inline(structs hive_value) RETURNS SETOF record
	AS 'MODULE_PATHNAME'
	LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE ROWS 10 SUPPORT hive_table_support;
COMMENT ON FUNCTION hive_inline(hive_value) IS
$$A row for each struct in an array. The columns are its fields by position, whatever their names.
Example: SELECT * FROM hive_inline(hive_array(hive_struct(1, 'a'), hive_struct(2, 'b'))) t(n int, s text) => 1, a; 2, b$$;

CREATE FUNCTION hive_stack(row_count bigint, VARIADIC cells "any") RETURNS SETOF record
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE ROWS 10 SUPPORT hive_table_support;
COMMENT ON FUNCTION hive_stack(bigint, "any") IS
$$The values, divided into that many rows. The last row is padded with NULL.
Example: SELECT * FROM hive_stack(2, 'a', 1, 'b', 2) t(k text, v int) => a, 1; b, 2$$;
