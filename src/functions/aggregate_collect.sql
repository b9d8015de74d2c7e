
-- # Collecting values
--
-- Primitives are collected into a Postgres array, and arrays, maps and structs into a `hive_value`.
-- NULLs are left out, and no rows give an empty array. Values come in the order of the rows, which
-- a parallel plan or a sort for grouping may change: to fix it, write `hive_collect_list(x ORDER BY
-- ...)`. A result can have up to 1 GB.

CREATE FUNCTION hive_collect_combine(internal, internal) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_collect_serialize(internal) RETURNS bytea
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_collect_deserialize(bytea, internal) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_collect_array_final(internal, anynonarray) RETURNS anyarray
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_collect_value_final(internal, anyelement) RETURNS hive_value
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;

CREATE FUNCTION hive_collect_list_step(internal, anyelement) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE hive_collect_list(x anynonarray)
	(SFUNC = hive_collect_list_step, STYPE = internal, FINALFUNC = hive_collect_array_final,
	 FINALFUNC_EXTRA, COMBINEFUNC = hive_collect_combine, SERIALFUNC = hive_collect_serialize,
	 DESERIALFUNC = hive_collect_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_collect_list(anynonarray) IS
$$All the values.
Example: SELECT hive_collect_list(x) FROM unnest(ARRAY[3, NULL, 1, 3]) x => {3,1,3}
Example: SELECT hive_collect_list(ARRAY[x, -x]) FROM unnest(ARRAY[1, 2]) x => [[1,-1],[2,-2]]$$;
CREATE AGGREGATE hive_collect_list(x anyarray)
	(SFUNC = hive_collect_list_step, STYPE = internal, FINALFUNC = hive_collect_value_final,
	 FINALFUNC_EXTRA, COMBINEFUNC = hive_collect_combine, SERIALFUNC = hive_collect_serialize,
	 DESERIALFUNC = hive_collect_deserialize, PARALLEL = SAFE);
CREATE AGGREGATE hive_collect_list(x hive_value)
	(SFUNC = hive_collect_list_step, STYPE = internal, FINALFUNC = hive_collect_value_final,
	 FINALFUNC_EXTRA, COMBINEFUNC = hive_collect_combine, SERIALFUNC = hive_collect_serialize,
	 DESERIALFUNC = hive_collect_deserialize, PARALLEL = SAFE);

CREATE FUNCTION hive_collect_set_step(internal, anyelement) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE hive_collect_set(x anynonarray)
	(SFUNC = hive_collect_set_step, STYPE = internal, FINALFUNC = hive_collect_array_final,
	 FINALFUNC_EXTRA, COMBINEFUNC = hive_collect_combine, SERIALFUNC = hive_collect_serialize,
	 DESERIALFUNC = hive_collect_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_collect_set(anynonarray) IS
$$The distinct values, in the order of their first appearance. As in Hive, no NaN equals another. Complex values are compared as by DISTINCT.
Example: SELECT hive_collect_set(x) FROM unnest(ARRAY[3, NULL, 1, 3]) x => {3,1}$$;
CREATE AGGREGATE hive_collect_set(x anyarray)
	(SFUNC = hive_collect_set_step, STYPE = internal, FINALFUNC = hive_collect_value_final,
	 FINALFUNC_EXTRA, COMBINEFUNC = hive_collect_combine, SERIALFUNC = hive_collect_serialize,
	 DESERIALFUNC = hive_collect_deserialize, PARALLEL = SAFE);
CREATE AGGREGATE hive_collect_set(x hive_value)
	(SFUNC = hive_collect_set_step, STYPE = internal, FINALFUNC = hive_collect_value_final,
	 FINALFUNC_EXTRA, COMBINEFUNC = hive_collect_combine, SERIALFUNC = hive_collect_serialize,
	 DESERIALFUNC = hive_collect_deserialize, PARALLEL = SAFE);
