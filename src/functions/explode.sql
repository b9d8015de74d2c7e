
-- # Exploding arrays
--
-- A table function goes in the select list or in `FROM`, where it is Hive's `LATERAL VIEW`:
--
-- | Hive | PostgreSQL |
-- |---|---|
-- | `FROM t LATERAL VIEW explode(a) v AS x` | `FROM t, explode(a) v(x)` |
-- | `FROM t LATERAL VIEW OUTER explode(a) v AS x` | `FROM t LEFT JOIN LATERAL explode(a) v(x) ON true` |
--
-- NULL or an empty array gives no rows. An array of several dimensions is read as one flat list.

CREATE FUNCTION explode(elements anyarray, OUT col anyelement) RETURNS SETOF anyelement
	AS 'MODULE_PATHNAME', 'hive_explode'
	LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE ROWS 10 SUPPORT hive_table_support;
COMMENT ON FUNCTION explode(anyarray) IS
$$A row for each element.
Example: SELECT * FROM explode(ARRAY['a', 'b']) => a; b$$;

CREATE FUNCTION hive_explode(elements anyarray, OUT col anyelement) RETURNS SETOF anyelement
	AS 'MODULE_PATHNAME'
	LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE ROWS 10 SUPPORT hive_table_support;
COMMENT ON FUNCTION hive_explode(anyarray) IS
$$The same as explode.
Example: SELECT hive_explode(ARRAY[7, 8]) => 7; 8$$;

CREATE FUNCTION posexplode(elements anyarray, OUT pos integer, OUT val anyelement)
	RETURNS SETOF record AS 'MODULE_PATHNAME', 'hive_posexplode'
	LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE ROWS 10 SUPPORT hive_table_support;
COMMENT ON FUNCTION posexplode(anyarray) IS
$$A row for each element, with its position from 0.
Example: SELECT * FROM posexplode(ARRAY['a', 'b']) => 0, a; 1, b$$;

CREATE FUNCTION hive_posexplode(elements anyarray, OUT pos integer, OUT val anyelement)
	RETURNS SETOF record AS 'MODULE_PATHNAME'
	LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE ROWS 10 SUPPORT hive_table_support;
COMMENT ON FUNCTION hive_posexplode(anyarray) IS
$$The same as posexplode.
Example: SELECT pos FROM hive_posexplode(ARRAY[7, 8]) => 0; 1$$;
