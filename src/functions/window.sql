
-- # Window functions
--
-- Hive's `first_value` and `last_value` take a second argument that makes them skip NULLs. Without
-- it, they are Postgres's functions of those names. For the other window functions, see
-- [aggregates](aggregate.md). Hive sorts NULLs first, so write `ORDER BY x NULLS FIRST`.

CREATE FUNCTION hive_frame_value_final(internal, anyelement, boolean) RETURNS anyelement
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_first_value_step(internal, anyelement, boolean) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_first_value_enter(internal, anyelement, boolean) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_first_value_leave(internal, anyelement, boolean) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_last_value_enter(internal, anyelement, boolean) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_last_value_leave(internal, anyelement, boolean) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;

CREATE AGGREGATE hive_first_value(x anyelement, skip_nulls boolean)
	(SFUNC = hive_first_value_step, STYPE = internal, FINALFUNC = hive_frame_value_final,
	 FINALFUNC_EXTRA, MSFUNC = hive_first_value_enter, MINVFUNC = hive_first_value_leave,
	 MSTYPE = internal, MFINALFUNC = hive_frame_value_final, MFINALFUNC_EXTRA, PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_first_value(anyelement, boolean) IS
$$The frame's first value, or its first that is not NULL. A frame whose start moves is held in memory.
Example: SELECT hive_first_value(x, true) OVER (ORDER BY n ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING) FROM unnest(ARRAY[NULL, 5, NULL]) WITH ORDINALITY t(x, n) => 5; 5; NULL$$;
CREATE FUNCTION hive_first_value(x anyelement) RETURNS anyelement
	AS 'window_first_value' LANGUAGE internal WINDOW IMMUTABLE STRICT PARALLEL SAFE;

CREATE AGGREGATE hive_last_value(x anyelement, skip_nulls boolean)
	(SFUNC = hive_last_value_enter, STYPE = internal, FINALFUNC = hive_frame_value_final,
	 FINALFUNC_EXTRA, MSFUNC = hive_last_value_enter, MINVFUNC = hive_last_value_leave,
	 MSTYPE = internal, MFINALFUNC = hive_frame_value_final, MFINALFUNC_EXTRA, PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_last_value(anyelement, boolean) IS
$$The frame's last value, or its last that is not NULL.
Example: SELECT hive_last_value(x, true) OVER (ORDER BY n) FROM unnest(ARRAY[NULL, 5, NULL]) WITH ORDINALITY t(x, n) => NULL; 5; 5$$;
CREATE FUNCTION hive_last_value(x anyelement) RETURNS anyelement
	AS 'window_last_value' LANGUAGE internal WINDOW IMMUTABLE STRICT PARALLEL SAFE;
