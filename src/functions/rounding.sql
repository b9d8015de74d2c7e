
-- # Rounding
--
-- `places` counts decimals; a negative number rounds to tens, hundreds and so on.  The result has the
-- argument's type, and an integer that outgrows its type wraps around.  A string is read as a double.
--
-- A literal such as `2.675` is a decimal, in Postgres as in Hive.  A decimal has 38 digits: a result
-- that needs more is NULL, and so is a `numeric` that is NaN or infinite.

CREATE FUNCTION hive_round(x float8, places bigint DEFAULT 0) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_round(float8, bigint) IS
$$Rounds half away from zero. A double is rounded by the digits that it prints, not by its exact
value.
Example: hive_round(2.5::float8) => 3
Example: hive_round(2.675::float8, 2) => 2.68
Example: hive_round(1250, -2) => 1300$$;
CREATE FUNCTION hive_round(x smallint, places bigint DEFAULT 0) RETURNS smallint
	AS 'MODULE_PATHNAME', 'hive_round_smallint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_round(x integer, places bigint DEFAULT 0) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_round_integer' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_round(x bigint, places bigint DEFAULT 0) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_round_bigint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_round(x real, places bigint DEFAULT 0) RETURNS real
	AS 'MODULE_PATHNAME', 'hive_round_real' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_round(x numeric, places bigint DEFAULT 0) RETURNS numeric
	AS 'MODULE_PATHNAME', 'hive_round_numeric' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_round(x text, places bigint DEFAULT 0) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_round_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_bround(x float8, places bigint DEFAULT 0) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_bround(float8, bigint) IS
$$Rounds half to the even digit.
Example: hive_bround(2.5) => 2
Example: hive_bround(8.35::float8, 1) => 8.4$$;
CREATE FUNCTION hive_bround(x smallint, places bigint DEFAULT 0) RETURNS smallint
	AS 'MODULE_PATHNAME', 'hive_bround_smallint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_bround(x integer, places bigint DEFAULT 0) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_bround_integer' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_bround(x bigint, places bigint DEFAULT 0) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_bround_bigint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_bround(x real, places bigint DEFAULT 0) RETURNS real
	AS 'MODULE_PATHNAME', 'hive_bround_real' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_bround(x numeric, places bigint DEFAULT 0) RETURNS numeric
	AS 'MODULE_PATHNAME', 'hive_bround_numeric' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_bround(x text, places bigint DEFAULT 0) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_bround_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_trunc(x float8, places bigint DEFAULT 0) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_trunc_double' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_trunc(float8, bigint) IS
$$Cuts a number toward zero: a double by its exact value, and a decimal to a decimal(38,18). As in
Hive, the digits that are kept must fit a bigint, or they wrap around.
Example: hive_trunc(1299, -2) => 1200
Example: hive_trunc(0.3::float8, 1) => 0.2
Example: hive_trunc(1.25, 1) => 1.200000000000000000$$;
CREATE FUNCTION hive_trunc(x smallint, places bigint DEFAULT 0) RETURNS smallint
	AS 'MODULE_PATHNAME', 'hive_trunc_smallint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_trunc(x integer, places bigint DEFAULT 0) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_trunc_integer' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_trunc(x bigint, places bigint DEFAULT 0) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_trunc_bigint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_trunc(x real, places bigint DEFAULT 0) RETURNS real
	AS 'MODULE_PATHNAME', 'hive_trunc_real' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_trunc(x numeric, places bigint DEFAULT 0) RETURNS numeric
	AS 'MODULE_PATHNAME', 'hive_trunc_numeric' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_floor(x float8) RETURNS bigint
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_floor(float8) IS
$$The largest whole number that is not above x: a decimal for a decimal, and otherwise a bigint,
by way of a double.
Example: hive_floor(-0.1) => -1$$;
CREATE FUNCTION hive_floor(x numeric) RETURNS numeric
	AS 'MODULE_PATHNAME', 'hive_floor_numeric' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_floor(x text) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_floor_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_ceil(x float8) RETURNS bigint
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_ceil(float8) IS
$$The smallest whole number that is not below x: a decimal for a decimal, and otherwise a bigint,
by way of a double.
Example: hive_ceil(2.1::float8) => 3$$;
CREATE FUNCTION hive_ceil(x numeric) RETURNS numeric
	AS 'MODULE_PATHNAME', 'hive_ceil_numeric' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_ceil(x text) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_ceil_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_ceiling(x float8) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_ceil' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_ceiling(float8) IS
$$The same as hive_ceil.
Example: hive_ceiling(-2.9) => -2$$;
CREATE FUNCTION hive_ceiling(x numeric) RETURNS numeric
	AS 'MODULE_PATHNAME', 'hive_ceil_numeric' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_ceiling(x text) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_ceil_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
