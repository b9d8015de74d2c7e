
-- # Variance and regression
--
-- The results are doubles, with Hive's last digits, and an overflow gives an infinity or NaN.
-- Unlike Postgres's, `variance` and `stddev` are the population forms. A function of two arguments
-- skips the rows that lack either. See also the notes on [aggregates](aggregate.md).

CREATE FUNCTION hive_spread_step(internal, "any") RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_spread_combine(internal, internal) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_var_pop_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_var_samp_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_stddev_pop_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_stddev_samp_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_var_pop_final_sliding(internal) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_var_samp_final_sliding(internal) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_stddev_pop_final_sliding(internal) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_stddev_samp_final_sliding(internal) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE AGGREGATE hive_var_pop(x "any")
	(SFUNC = hive_spread_step, STYPE = internal, SSPACE = 32, FINALFUNC = hive_var_pop_final,
	 COMBINEFUNC = hive_spread_combine, SERIALFUNC = hive_flat_state_serialize,
	 DESERIALFUNC = hive_flat_state_deserialize,
	 MSFUNC = hive_numbers_enter, MINVFUNC = hive_numbers_leave, MSTYPE = internal,
	 MFINALFUNC = hive_var_pop_final_sliding, PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_var_pop("any") IS
$$The variance of a population.
Example: SELECT hive_var_pop(x) FROM unnest(ARRAY[67, 88]) x => 110.25$$;

CREATE AGGREGATE hive_variance(x "any")
	(SFUNC = hive_spread_step, STYPE = internal, SSPACE = 32, FINALFUNC = hive_var_pop_final,
	 COMBINEFUNC = hive_spread_combine, SERIALFUNC = hive_flat_state_serialize,
	 DESERIALFUNC = hive_flat_state_deserialize,
	 MSFUNC = hive_numbers_enter, MINVFUNC = hive_numbers_leave, MSTYPE = internal,
	 MFINALFUNC = hive_var_pop_final_sliding, PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_variance("any") IS
$$The same as hive_var_pop.
Example: SELECT hive_variance(x) FROM unnest(ARRAY[67, 88]) x => 110.25$$;

CREATE AGGREGATE hive_var_samp(x "any")
	(SFUNC = hive_spread_step, STYPE = internal, SSPACE = 32, FINALFUNC = hive_var_samp_final,
	 COMBINEFUNC = hive_spread_combine, SERIALFUNC = hive_flat_state_serialize,
	 DESERIALFUNC = hive_flat_state_deserialize,
	 MSFUNC = hive_numbers_enter, MINVFUNC = hive_numbers_leave, MSTYPE = internal,
	 MFINALFUNC = hive_var_samp_final_sliding, PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_var_samp("any") IS
$$The variance of a sample; NULL for one value.
Example: SELECT hive_var_samp(x) FROM unnest(ARRAY[67, 88]) x => 220.5$$;

CREATE AGGREGATE hive_stddev_pop(x "any")
	(SFUNC = hive_spread_step, STYPE = internal, SSPACE = 32, FINALFUNC = hive_stddev_pop_final,
	 COMBINEFUNC = hive_spread_combine, SERIALFUNC = hive_flat_state_serialize,
	 DESERIALFUNC = hive_flat_state_deserialize,
	 MSFUNC = hive_numbers_enter, MINVFUNC = hive_numbers_leave, MSTYPE = internal,
	 MFINALFUNC = hive_stddev_pop_final_sliding, PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_stddev_pop("any") IS
$$The standard deviation of a population.
Example: SELECT hive_stddev_pop(x) FROM unnest(ARRAY[67, 88]) x => 10.5$$;

CREATE AGGREGATE hive_stddev(x "any")
	(SFUNC = hive_spread_step, STYPE = internal, SSPACE = 32, FINALFUNC = hive_stddev_pop_final,
	 COMBINEFUNC = hive_spread_combine, SERIALFUNC = hive_flat_state_serialize,
	 DESERIALFUNC = hive_flat_state_deserialize,
	 MSFUNC = hive_numbers_enter, MINVFUNC = hive_numbers_leave, MSTYPE = internal,
	 MFINALFUNC = hive_stddev_pop_final_sliding, PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_stddev("any") IS
$$The same as hive_stddev_pop.
Example: SELECT hive_stddev(x) FROM unnest(ARRAY[67, 88]) x => 10.5$$;

CREATE AGGREGATE hive_std(x "any")
	(SFUNC = hive_spread_step, STYPE = internal, SSPACE = 32, FINALFUNC = hive_stddev_pop_final,
	 COMBINEFUNC = hive_spread_combine, SERIALFUNC = hive_flat_state_serialize,
	 DESERIALFUNC = hive_flat_state_deserialize,
	 MSFUNC = hive_numbers_enter, MINVFUNC = hive_numbers_leave, MSTYPE = internal,
	 MFINALFUNC = hive_stddev_pop_final_sliding, PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_std("any") IS
$$The same as hive_stddev_pop.
Example: SELECT hive_std(x) FROM unnest(ARRAY[67, 88]) x => 10.5$$;

CREATE AGGREGATE hive_stddev_samp(x "any")
	(SFUNC = hive_spread_step, STYPE = internal, SSPACE = 32, FINALFUNC = hive_stddev_samp_final,
	 COMBINEFUNC = hive_spread_combine, SERIALFUNC = hive_flat_state_serialize,
	 DESERIALFUNC = hive_flat_state_deserialize,
	 MSFUNC = hive_numbers_enter, MINVFUNC = hive_numbers_leave, MSTYPE = internal,
	 MFINALFUNC = hive_stddev_samp_final_sliding, PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_stddev_samp("any") IS
$$The standard deviation of a sample; NULL for one value.
Example: SELECT hive_stddev_samp(x) FROM unnest(ARRAY[67, 88]) x => 14.849242404917497$$;

CREATE FUNCTION hive_covar_step(internal, "any", "any") RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_regr_step(internal, "any", "any") RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_pairs_combine(internal, internal) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;

CREATE FUNCTION hive_covar_pop_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE AGGREGATE hive_covar_pop(y "any", x "any")
	(SFUNC = hive_covar_step, STYPE = internal, SSPACE = 64, FINALFUNC = hive_covar_pop_final,
	 COMBINEFUNC = hive_pairs_combine, SERIALFUNC = hive_flat_state_serialize,
	 DESERIALFUNC = hive_flat_state_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_covar_pop("any", "any") IS
$$The covariance of a population.
Example: SELECT hive_covar_pop(y, x) FROM (VALUES (3, 1), (7, 3)) t(y, x) => 2$$;

CREATE FUNCTION hive_covar_samp_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE AGGREGATE hive_covar_samp(y "any", x "any")
	(SFUNC = hive_covar_step, STYPE = internal, SSPACE = 64, FINALFUNC = hive_covar_samp_final,
	 COMBINEFUNC = hive_pairs_combine, SERIALFUNC = hive_flat_state_serialize,
	 DESERIALFUNC = hive_flat_state_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_covar_samp("any", "any") IS
$$The covariance of a sample; NULL for one pair.
Example: SELECT hive_covar_samp(y, x) FROM (VALUES (3, 1), (7, 3)) t(y, x) => 4$$;

CREATE FUNCTION hive_corr_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE AGGREGATE hive_corr(y "any", x "any")
	(SFUNC = hive_regr_step, STYPE = internal, SSPACE = 64, FINALFUNC = hive_corr_final,
	 COMBINEFUNC = hive_pairs_combine, SERIALFUNC = hive_flat_state_serialize,
	 DESERIALFUNC = hive_flat_state_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_corr("any", "any") IS
$$Pearson's correlation coefficient; NULL if either argument is constant.
Example: SELECT hive_corr(y, x) FROM (VALUES (3, 1), (7, 3)) t(y, x) => 0.9999999999999999$$;

CREATE FUNCTION hive_regr_slope_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE AGGREGATE hive_regr_slope(y "any", x "any")
	(SFUNC = hive_regr_step, STYPE = internal, SSPACE = 64, FINALFUNC = hive_regr_slope_final,
	 COMBINEFUNC = hive_pairs_combine, SERIALFUNC = hive_flat_state_serialize,
	 DESERIALFUNC = hive_flat_state_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_regr_slope("any", "any") IS
$$The slope of the least-squares line; NULL if x is constant.
Example: SELECT hive_regr_slope(y, x) FROM (VALUES (3, 1), (7, 3)) t(y, x) => 2$$;

CREATE FUNCTION hive_regr_intercept_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE AGGREGATE hive_regr_intercept(y "any", x "any")
	(SFUNC = hive_regr_step, STYPE = internal, SSPACE = 64, FINALFUNC = hive_regr_intercept_final,
	 COMBINEFUNC = hive_pairs_combine, SERIALFUNC = hive_flat_state_serialize,
	 DESERIALFUNC = hive_flat_state_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_regr_intercept("any", "any") IS
$$Where the least-squares line meets x = 0; NULL if x is constant.
Example: SELECT hive_regr_intercept(y, x) FROM (VALUES (3, 1), (7, 3)) t(y, x) => 1$$;

CREATE FUNCTION hive_regr_r2_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE AGGREGATE hive_regr_r2(y "any", x "any")
	(SFUNC = hive_regr_step, STYPE = internal, SSPACE = 64, FINALFUNC = hive_regr_r2_final,
	 COMBINEFUNC = hive_pairs_combine, SERIALFUNC = hive_flat_state_serialize,
	 DESERIALFUNC = hive_flat_state_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_regr_r2("any", "any") IS
$$The coefficient of determination; NULL if x is constant, and otherwise 1 if y is.
Example: SELECT hive_regr_r2(y, x) FROM (VALUES (3, 1), (7, 3)) t(y, x) => 1$$;

CREATE FUNCTION hive_regr_sxy_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE AGGREGATE hive_regr_sxy(y "any", x "any")
	(SFUNC = hive_regr_step, STYPE = internal, SSPACE = 64, FINALFUNC = hive_regr_sxy_final,
	 COMBINEFUNC = hive_pairs_combine, SERIALFUNC = hive_flat_state_serialize,
	 DESERIALFUNC = hive_flat_state_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_regr_sxy("any", "any") IS
$$The sum of the products of both arguments' deviations from their means.
Example: SELECT hive_regr_sxy(y, x) FROM (VALUES (3, 1), (7, 3)) t(y, x) => 4$$;

CREATE FUNCTION hive_spread_step(internal, "any", "any") RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_spreadx_step(internal, "any", "any") RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_squares_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE AGGREGATE hive_regr_sxx(y "any", x "any")
	(SFUNC = hive_spreadx_step, STYPE = internal, SSPACE = 32, FINALFUNC = hive_squares_final,
	 COMBINEFUNC = hive_spread_combine, SERIALFUNC = hive_flat_state_serialize,
	 DESERIALFUNC = hive_flat_state_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_regr_sxx("any", "any") IS
$$The sum of the squares of x's deviations from its mean.
Example: SELECT hive_regr_sxx(y, x) FROM (VALUES (3, 1), (7, 3)) t(y, x) => 2$$;

CREATE AGGREGATE hive_regr_syy(y "any", x "any")
	(SFUNC = hive_spread_step, STYPE = internal, SSPACE = 32, FINALFUNC = hive_squares_final,
	 COMBINEFUNC = hive_spread_combine, SERIALFUNC = hive_flat_state_serialize,
	 DESERIALFUNC = hive_flat_state_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_regr_syy("any", "any") IS
$$The sum of the squares of y's deviations from its mean.
Example: SELECT hive_regr_syy(y, x) FROM (VALUES (3, 1), (7, 3)) t(y, x) => 8$$;

CREATE FUNCTION hive_avgx_step(internal, "any", "any") RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_decimal_sumx_step(internal, "any", "any") RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE hive_regr_avgx(y "any", x float8)
	(SFUNC = hive_avgx_step, STYPE = internal, SSPACE = 32, FINALFUNC = hive_avg_final,
	 COMBINEFUNC = hive_avg_combine, SERIALFUNC = hive_flat_state_serialize,
	 DESERIALFUNC = hive_flat_state_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_regr_avgx("any", float8) IS
$$The mean of x, as hive_avg gives it.
Example: SELECT hive_regr_avgx(y, x) FROM (VALUES (3, 1), (7, 3)) t(y, x) => 2$$;
CREATE AGGREGATE hive_regr_avgx(y "any", x timestamp)
	(SFUNC = hive_avgx_step, STYPE = internal, SSPACE = 32, FINALFUNC = hive_avg_final,
	 COMBINEFUNC = hive_avg_combine, SERIALFUNC = hive_flat_state_serialize,
	 DESERIALFUNC = hive_flat_state_deserialize, PARALLEL = SAFE);
CREATE AGGREGATE hive_regr_avgx(y "any", x numeric)
	(SFUNC = hive_decimal_sumx_step, STYPE = internal, SSPACE = 128,
	 FINALFUNC = hive_decimal_avg_final, COMBINEFUNC = hive_decimal_sum_combine,
	 SERIALFUNC = hive_flat_state_serialize, DESERIALFUNC = hive_flat_state_deserialize,
	 PARALLEL = SAFE);

CREATE FUNCTION hive_avg_step(internal, "any", "any") RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_decimal_sum_step(internal, "any", "any") RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE AGGREGATE hive_regr_avgy(y float8, x "any")
	(SFUNC = hive_avg_step, STYPE = internal, SSPACE = 32, FINALFUNC = hive_avg_final,
	 COMBINEFUNC = hive_avg_combine, SERIALFUNC = hive_flat_state_serialize,
	 DESERIALFUNC = hive_flat_state_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_regr_avgy(float8, "any") IS
$$The mean of y, as hive_avg gives it.
Example: SELECT hive_regr_avgy(y, x) FROM (VALUES (3, 1), (7, 3)) t(y, x) => 5$$;
CREATE AGGREGATE hive_regr_avgy(y timestamp, x "any")
	(SFUNC = hive_avg_step, STYPE = internal, SSPACE = 32, FINALFUNC = hive_avg_final,
	 COMBINEFUNC = hive_avg_combine, SERIALFUNC = hive_flat_state_serialize,
	 DESERIALFUNC = hive_flat_state_deserialize, PARALLEL = SAFE);
CREATE AGGREGATE hive_regr_avgy(y numeric, x "any")
	(SFUNC = hive_decimal_sum_step, STYPE = internal, SSPACE = 128,
	 FINALFUNC = hive_decimal_avg_final, COMBINEFUNC = hive_decimal_sum_combine,
	 SERIALFUNC = hive_flat_state_serialize, DESERIALFUNC = hive_flat_state_deserialize,
	 PARALLEL = SAFE);
