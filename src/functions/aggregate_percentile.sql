
-- # Percentiles and histograms
--
-- A percentile is a fraction, such as 0.5 for the median, or an array of them. It and the number of
-- bins are read from a group's first row. A histogram's bins depend on the order of the rows, here
-- as in Hive; for the same order they are those that Hive makes with one mapper.

CREATE FUNCTION hive_percentile_combine(internal, internal) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_percentile_serialize(internal) RETURNS bytea
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_percentile_deserialize(bytea, internal) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_percentile_step(internal, bigint, float8) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_percentile_step(internal, bigint, float8[]) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_percentile_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_percentiles_final(internal) RETURNS float8[]
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE AGGREGATE hive_percentile(x bigint, fraction float8)
	(SFUNC = hive_percentile_step, STYPE = internal, FINALFUNC = hive_percentile_final,
	 COMBINEFUNC = hive_percentile_combine, SERIALFUNC = hive_percentile_serialize,
	 DESERIALFUNC = hive_percentile_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_percentile(bigint, float8) IS
$$The exact percentile of integers, interpolated between the two nearest. It holds each distinct value in memory, at up to 70 bytes.
Example: SELECT hive_percentile(x, 0.5) FROM generate_series(1, 10) x => 5.5
Example: SELECT hive_percentile(x, ARRAY[0, 0.25, 1]) FROM generate_series(1, 10) x => {1,3.25,10}$$;
CREATE AGGREGATE hive_percentile(x bigint, fractions float8[])
	(SFUNC = hive_percentile_step, STYPE = internal, FINALFUNC = hive_percentiles_final,
	 COMBINEFUNC = hive_percentile_combine, SERIALFUNC = hive_percentile_serialize,
	 DESERIALFUNC = hive_percentile_deserialize, PARALLEL = SAFE);

CREATE FUNCTION hive_histogram_combine(internal, internal) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_histogram_serialize(internal) RETURNS bytea
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_histogram_deserialize(bytea, internal) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_histogram_step(internal, "any", bigint) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_histogram_final(internal) RETURNS hive_value
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE AGGREGATE hive_histogram_numeric(x "any", bins bigint)
	(SFUNC = hive_histogram_step, STYPE = internal, SSPACE = 2048, FINALFUNC = hive_histogram_final,
	 COMBINEFUNC = hive_histogram_combine, SERIALFUNC = hive_histogram_serialize,
	 DESERIALFUNC = hive_histogram_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_histogram_numeric("any", bigint) IS
$$Up to this many bins of uneven width, at least 2, as an array<struct<x:double,y:double>> of centres and heights.
Example: SELECT hive_histogram_numeric(x, 2) FROM unnest(ARRAY[1, 2, 10]) x => [{"x":1.5,"y":2.0},{"x":10.0,"y":1.0}]$$;

CREATE FUNCTION hive_percentile_approx_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_percentiles_approx_final(internal) RETURNS float8[]
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_percentile_approx_step(internal, "any", float8) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_percentile_approx_step(internal, "any", float8, bigint) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_percentile_approx_step(internal, "any", float8[]) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_percentile_approx_step(internal, "any", float8[], bigint) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;

CREATE AGGREGATE hive_percentile_approx(x "any", fraction float8)
	(SFUNC = hive_percentile_approx_step, STYPE = internal, SSPACE = 2048,
	 FINALFUNC = hive_percentile_approx_final, COMBINEFUNC = hive_histogram_combine,
	 SERIALFUNC = hive_histogram_serialize, DESERIALFUNC = hive_histogram_deserialize,
	 PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_percentile_approx("any", float8) IS
$$A percentile, other than 0 and 1, estimated from a histogram of 10,000 bins or as many as given. Even with few values it is not the exact one.
Example: SELECT hive_percentile_approx(x, 0.5) FROM generate_series(1, 10) x => 5
Example: SELECT hive_percentile_approx(x, ARRAY[0.25, 0.75], 100) FROM generate_series(1, 10) x => {2.5,7.5}$$;
CREATE AGGREGATE hive_percentile_approx(x "any", fraction float8, bins bigint)
	(SFUNC = hive_percentile_approx_step, STYPE = internal, SSPACE = 2048,
	 FINALFUNC = hive_percentile_approx_final, COMBINEFUNC = hive_histogram_combine,
	 SERIALFUNC = hive_histogram_serialize, DESERIALFUNC = hive_histogram_deserialize,
	 PARALLEL = SAFE);
CREATE AGGREGATE hive_percentile_approx(x "any", fractions float8[])
	(SFUNC = hive_percentile_approx_step, STYPE = internal, SSPACE = 2048,
	 FINALFUNC = hive_percentiles_approx_final, COMBINEFUNC = hive_histogram_combine,
	 SERIALFUNC = hive_histogram_serialize, DESERIALFUNC = hive_histogram_deserialize,
	 PARALLEL = SAFE);
CREATE AGGREGATE hive_percentile_approx(x "any", fractions float8[], bins bigint)
	(SFUNC = hive_percentile_approx_step, STYPE = internal, SSPACE = 2048,
	 FINALFUNC = hive_percentiles_approx_final, COMBINEFUNC = hive_histogram_combine,
	 SERIALFUNC = hive_histogram_serialize, DESERIALFUNC = hive_histogram_deserialize,
	 PARALLEL = SAFE);
