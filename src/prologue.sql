\echo Use "CREATE EXTENSION pg_hive" to load this file. \quit

-- Every table function names this as its SUPPORT; see functions/lateral_plan.c.
CREATE FUNCTION hive_table_support(internal) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
