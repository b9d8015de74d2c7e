
-- # Aggregates
--
-- Every aggregate skips NULLs, and works in parallel plans and with `OVER`. Where a number is
-- wanted, a string is read as a double and a timestamp as its seconds since 1970.
--
-- Use Postgres's own `count`, `regr_count` and `grouping`, and its window functions `row_number`,
-- `rank`, `dense_rank`, `percent_rank`, `cume_dist`, `ntile`, `lag` and `lead`: they give Hive's
-- answers.
--
-- A sliding frame with only NULLs has the sum NULL. Hive subtracts running totals, and so gives 0
-- once an earlier frame had a value.
--
-- These are the answers of Hive's functions. In a `GROUP BY`, though not in a window, Hive's
-- optimizer (`hive.cbo.enable`) may instead compute `avg`, the variances and the standard
-- deviations from sums:
--
-- | Call | The optimizer's form | What changes |
-- |---|---|---|
-- | `avg(x)` | `sum(x) / count(x)` | a decimal gets more digits; a sum of bigints wraps; a string that is no number counts as 0 |
-- | `variance(x)` | `(sum(x * x) - sum(x) * sum(x) / count(x)) / count(x)` | the last digits; for equal values it can be negative, and `stddev` NaN |

CREATE FUNCTION hive_flat_state_serialize(internal) RETURNS bytea
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_flat_state_deserialize(bytea, internal) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_numbers_enter(internal, "any") RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_numbers_leave(internal, "any") RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_sum_final_sliding(internal) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_avg_final_sliding(internal) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_sum_step(float8, "any") RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_sum_step(bigint, bigint) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_add_bigint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_sum_unstep(bigint, bigint) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_subtract_bigint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_sum_combine(float8, float8) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_add' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_decimal_sum_step(internal, "any") RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_decimal_sum_step(internal, numeric, bigint, bigint) RETURNS internal
	AS 'MODULE_PATHNAME', 'hive_decimal_sum_typed_step' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_decimal_sum_unstep(internal, "any") RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_decimal_sum_unstep(internal, numeric, bigint, bigint) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_decimal_sum_combine(internal, internal) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_decimal_sum_final(internal) RETURNS numeric
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE AGGREGATE hive_sum(x "any")
	(SFUNC = hive_sum_step, STYPE = float8, COMBINEFUNC = hive_sum_combine,
	 MSFUNC = hive_numbers_enter, MINVFUNC = hive_numbers_leave, MSTYPE = internal,
	 MFINALFUNC = hive_sum_final_sliding, PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_sum("any") IS
$$The sum. That of integers is a bigint and wraps around; that of floats or strings is a double, in which a string that is no number counts as 0. A sum of decimals is NULL beyond 38 digits; the result's precision and scale may follow.
Example: SELECT hive_sum(x) FROM unnest(ARRAY[9223372036854775807, 1]) x => -9223372036854775808
Example: SELECT hive_sum(x) FROM unnest(ARRAY['1.5', 'two', '3']) x => 4.5$$;
CREATE AGGREGATE hive_sum(x smallint)
	(SFUNC = int2_sum, STYPE = bigint, COMBINEFUNC = int8pl, MSFUNC = int2_avg_accum,
	 MINVFUNC = int2_avg_accum_inv, MSTYPE = bigint[], MINITCOND = '{0,0}',
	 MFINALFUNC = int2int4_sum, PARALLEL = SAFE);
CREATE AGGREGATE hive_sum(x integer)
	(SFUNC = int4_sum, STYPE = bigint, COMBINEFUNC = int8pl, MSFUNC = int4_avg_accum,
	 MINVFUNC = int4_avg_accum_inv, MSTYPE = bigint[], MINITCOND = '{0,0}',
	 MFINALFUNC = int2int4_sum, PARALLEL = SAFE);
CREATE AGGREGATE hive_sum(x bigint)
	(SFUNC = hive_sum_step, STYPE = bigint, COMBINEFUNC = hive_sum_step, MSFUNC = hive_sum_step,
	 MINVFUNC = hive_sum_unstep, MSTYPE = bigint, PARALLEL = SAFE);
CREATE AGGREGATE hive_sum(x numeric)
	(SFUNC = hive_decimal_sum_step, STYPE = internal, SSPACE = 128,
	 FINALFUNC = hive_decimal_sum_final, COMBINEFUNC = hive_decimal_sum_combine,
	 SERIALFUNC = hive_flat_state_serialize, DESERIALFUNC = hive_flat_state_deserialize,
	 MSFUNC = hive_decimal_sum_step, MINVFUNC = hive_decimal_sum_unstep, MSTYPE = internal,
	 MFINALFUNC = hive_decimal_sum_final, PARALLEL = SAFE);
CREATE AGGREGATE hive_sum(x numeric, "precision" bigint, scale bigint)
	(SFUNC = hive_decimal_sum_step, STYPE = internal, SSPACE = 128,
	 FINALFUNC = hive_decimal_sum_final, COMBINEFUNC = hive_decimal_sum_combine,
	 SERIALFUNC = hive_flat_state_serialize, DESERIALFUNC = hive_flat_state_deserialize,
	 MSFUNC = hive_decimal_sum_step, MINVFUNC = hive_decimal_sum_unstep, MSTYPE = internal,
	 MFINALFUNC = hive_decimal_sum_final, PARALLEL = SAFE);

CREATE FUNCTION hive_avg_step(internal, "any") RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_avg_combine(internal, internal) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_avg_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_integer_avg_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_decimal_avg_final(internal) RETURNS numeric
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE AGGREGATE hive_avg(x "any")
	(SFUNC = hive_avg_step, STYPE = internal, SSPACE = 32, FINALFUNC = hive_avg_final,
	 COMBINEFUNC = hive_avg_combine, SERIALFUNC = hive_flat_state_serialize,
	 DESERIALFUNC = hive_flat_state_deserialize,
	 MSFUNC = hive_numbers_enter, MINVFUNC = hive_numbers_leave, MSTYPE = internal,
	 MFINALFUNC = hive_avg_final_sliding, PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_avg("any") IS
$$The mean, as a double. That of a decimal(p,s) has s + 4 decimals, or as many as p leaves room for within 38 digits. A window does not know p; there, give the result's precision and scale if p is above 34.
Example: SELECT hive_avg(x) FROM unnest(ARRAY[1, 2, 4]) x => 2.3333333333333335
Example: SELECT hive_avg(x) FROM unnest(ARRAY[1.00, 2.00, 4.00]) x => 2.333333$$;
CREATE AGGREGATE hive_avg(x smallint)
	(SFUNC = hive_avg_step, STYPE = internal, SSPACE = 32, FINALFUNC = hive_avg_final,
	 COMBINEFUNC = hive_avg_combine, SERIALFUNC = hive_flat_state_serialize,
	 DESERIALFUNC = hive_flat_state_deserialize, MSFUNC = hive_decimal_sum_step,
	 MINVFUNC = hive_decimal_sum_unstep, MSTYPE = internal, MFINALFUNC = hive_integer_avg_final,
	 PARALLEL = SAFE);
CREATE AGGREGATE hive_avg(x integer)
	(SFUNC = hive_avg_step, STYPE = internal, SSPACE = 32, FINALFUNC = hive_avg_final,
	 COMBINEFUNC = hive_avg_combine, SERIALFUNC = hive_flat_state_serialize,
	 DESERIALFUNC = hive_flat_state_deserialize, MSFUNC = hive_decimal_sum_step,
	 MINVFUNC = hive_decimal_sum_unstep, MSTYPE = internal, MFINALFUNC = hive_integer_avg_final,
	 PARALLEL = SAFE);
CREATE AGGREGATE hive_avg(x bigint)
	(SFUNC = hive_avg_step, STYPE = internal, SSPACE = 32, FINALFUNC = hive_avg_final,
	 COMBINEFUNC = hive_avg_combine, SERIALFUNC = hive_flat_state_serialize,
	 DESERIALFUNC = hive_flat_state_deserialize, MSFUNC = hive_decimal_sum_step,
	 MINVFUNC = hive_decimal_sum_unstep, MSTYPE = internal, MFINALFUNC = hive_integer_avg_final,
	 PARALLEL = SAFE);
CREATE AGGREGATE hive_avg(x numeric)
	(SFUNC = hive_decimal_sum_step, STYPE = internal, SSPACE = 128,
	 FINALFUNC = hive_decimal_avg_final, COMBINEFUNC = hive_decimal_sum_combine,
	 SERIALFUNC = hive_flat_state_serialize, DESERIALFUNC = hive_flat_state_deserialize,
	 MSFUNC = hive_decimal_sum_step, MINVFUNC = hive_decimal_sum_unstep, MSTYPE = internal,
	 MFINALFUNC = hive_decimal_avg_final, PARALLEL = SAFE);
CREATE AGGREGATE hive_avg(x numeric, "precision" bigint, scale bigint)
	(SFUNC = hive_decimal_sum_step, STYPE = internal, SSPACE = 128,
	 FINALFUNC = hive_decimal_avg_final, COMBINEFUNC = hive_decimal_sum_combine,
	 SERIALFUNC = hive_flat_state_serialize, DESERIALFUNC = hive_flat_state_deserialize,
	 MSFUNC = hive_decimal_sum_step, MINVFUNC = hive_decimal_sum_unstep, MSTYPE = internal,
	 MFINALFUNC = hive_decimal_avg_final, PARALLEL = SAFE);

CREATE FUNCTION hive_larger(anyelement, anyelement) RETURNS anyelement
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE AGGREGATE hive_max(x anyelement)
	(SFUNC = hive_larger, STYPE = anyelement, COMBINEFUNC = hive_larger, PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_max(anyelement) IS
$$The greatest value of any Hive type; strings are ordered by their bytes. For numbers, dates and timestamps Postgres's max is the same, and can use an index.
Example: SELECT hive_max(x) FROM unnest(ARRAY['a', 'B']) x => a$$;

CREATE FUNCTION hive_smaller(anyelement, anyelement) RETURNS anyelement
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE AGGREGATE hive_min(x anyelement)
	(SFUNC = hive_smaller, STYPE = anyelement, COMBINEFUNC = hive_smaller, PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_min(anyelement) IS
$$The least value of any Hive type; strings are ordered by their bytes, and here a NULL inside a complex value comes last. For numbers, dates and timestamps Postgres's min is the same, and can use an index.
Example: SELECT hive_min(x) FROM unnest(ARRAY['a', 'B']) x => B$$;
