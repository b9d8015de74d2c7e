
-- # Mathematical functions
--
-- An argument outside a function's domain gives NULL, and an overflow gives an infinity.  A string is
-- read as a double, and is NULL if it is no number.  Angles are in radians.
--
-- Java allows its exponential, logarithmic and trigonometric functions an error in the last binary
-- place, and so does the C library.  Their answers can differ by that much.

CREATE FUNCTION hive_abs(x float8) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_abs(float8) IS
$$The absolute value. That of the smallest integer or bigint is itself.
Example: hive_abs(-5) => 5$$;
CREATE FUNCTION hive_abs(x smallint) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_abs_smallint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_abs(x integer) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_abs_integer' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_abs(x bigint) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_abs_bigint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_abs(x numeric) RETURNS numeric
	AS 'numeric_abs' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_abs(x text) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_abs_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_sign(x float8) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_sign(float8) IS
$$-1, 0 or 1: an integer for a decimal, and otherwise a double. NaN gives -1.
Example: hive_sign(-2.5) => -1$$;
CREATE FUNCTION hive_sign(x numeric) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_sign_numeric' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_sign(x text) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_sign_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_e() RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_e() IS
$$The base of natural logarithms.
Example: hive_e() => 2.718281828459045$$;

CREATE FUNCTION hive_pi() RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_pi() IS
$$The ratio of a circle's circumference to its diameter.
Example: hive_pi() => 3.141592653589793$$;

CREATE FUNCTION hive_sqrt(x float8) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_sqrt(float8) IS
$$The square root.
Example: hive_sqrt(2.25) => 1.5
Example: hive_sqrt(-1) => NULL$$;
CREATE FUNCTION hive_sqrt(x text) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_sqrt_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_cbrt(x float8) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_cbrt(float8) IS
$$The cube root.
Example: hive_cbrt(3375) => 15$$;
CREATE FUNCTION hive_cbrt(x text) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_cbrt_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_exp(x float8) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_exp(float8) IS
$$e to the power of x.
Example: hive_exp(0) => 1
Example: hive_exp(1000) => Infinity$$;
CREATE FUNCTION hive_exp(x text) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_exp_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_pow(base float8, exponent float8) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_pow(float8, float8) IS
$$The base to the power of the exponent.
Example: hive_pow(2, 10) => 1024
Example: hive_pow(-8, 0.5) => NaN$$;
CREATE FUNCTION hive_pow(base hive_string, exponent hive_string) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_pow_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_power(base float8, exponent float8) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_pow' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_power(float8, float8) IS
$$The same as hive_pow.
Example: hive_power(2, -1) => 0.5$$;
CREATE FUNCTION hive_power(base hive_string, exponent hive_string) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_pow_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_ln(x float8) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_ln(float8) IS
$$The natural logarithm.
Example: hive_ln(1) => 0
Example: hive_ln(0) => NULL$$;
CREATE FUNCTION hive_ln(x text) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_ln_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_log(base float8, x float8) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_log(float8, float8) IS
$$The logarithm to a base above 1, as a quotient of natural logarithms. Without a base, the
natural logarithm.
Example: hive_log(10, 1000) => 2.9999999999999996
Example: hive_log(0.5, 4) => NULL$$;
CREATE FUNCTION hive_log(base hive_string, x hive_string) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_log_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_log(x float8) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_ln' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_log(x text) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_ln_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_log10(x float8) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_log10(float8) IS
$$The logarithm to base 10.
Example: hive_log10(1000) => 3$$;
CREATE FUNCTION hive_log10(x text) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_log10_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_log2(x float8) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_log2(float8) IS
$$The logarithm to base 2.
Example: hive_log2(8) => 3$$;
CREATE FUNCTION hive_log2(x text) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_log2_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_sin(x float8) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_sin(float8) IS
$$The sine.
Example: hive_sin(hive_pi() / 2) => 1$$;
CREATE FUNCTION hive_sin(x text) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_sin_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_cos(x float8) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_cos(float8) IS
$$The cosine.
Example: hive_cos(hive_pi()) => -1$$;
CREATE FUNCTION hive_cos(x text) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_cos_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_tan(x float8) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_tan(float8) IS
$$The tangent.
Example: hive_tan(0) => 0$$;
CREATE FUNCTION hive_tan(x text) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_tan_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_asin(x float8) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_asin(float8) IS
$$The arc sine.
Example: hive_asin(1) => 1.5707963267948966
Example: hive_asin(2) => NULL$$;
CREATE FUNCTION hive_asin(x text) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_asin_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_acos(x float8) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_acos(float8) IS
$$The arc cosine.
Example: hive_acos(-1) => 3.141592653589793$$;
CREATE FUNCTION hive_acos(x text) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_acos_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_atan(x float8) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_atan(float8) IS
$$The arc tangent.
Example: hive_atan(1) => 0.7853981633974483$$;
CREATE FUNCTION hive_atan(x text) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_atan_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_degrees(x float8) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_degrees(float8) IS
$$Radians as degrees.
Example: hive_degrees(hive_pi()) => 180$$;
CREATE FUNCTION hive_degrees(x text) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_degrees_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_radians(x float8) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_radians(float8) IS
$$Degrees as radians.
Example: hive_radians(90) => 1.5707963267948966$$;
CREATE FUNCTION hive_radians(x text) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_radians_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_factorial(n bigint) RETURNS bigint
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_factorial(bigint) IS
$$The factorial of a number from 0 to 20, and otherwise NULL.
Example: hive_factorial(5) => 120
Example: hive_factorial(21) => NULL$$;

CREATE FUNCTION hive_width_bucket(x float8, low float8, high float8, count bigint) RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_width_bucket(float8, float8, float8, bigint) IS
$$Which of count equal buckets between low and high holds x, from 1. Before low it is 0, and from
high on it is count + 1.
Example: hive_width_bucket(35, 0, 100, 10) => 4$$;
CREATE FUNCTION hive_width_bucket(x smallint, low smallint, high smallint, count bigint)
	RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_width_bucket_smallint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_width_bucket(x integer, low integer, high integer, count bigint)
	RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_width_bucket_integer' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_width_bucket(x bigint, low bigint, high bigint, count bigint) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_width_bucket_bigint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_width_bucket(x real, low real, high real, count bigint) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_width_bucket_real' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_width_bucket(x numeric, low numeric, high numeric, count bigint)
	RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_width_bucket_numeric' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_rand() RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION hive_rand() IS
$$A random number from 0 up to 1. With a seed, the rows of a query get the sequence of Java's
Random.
Example: hive_rand() < 1 => true
Example: hive_rand(42) => 0.7275636800328681$$;
CREATE FUNCTION hive_rand(seed bigint) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_rand_seeded' LANGUAGE C VOLATILE PARALLEL RESTRICTED;
