
-- # Arithmetic
--
-- Hive's operators, which raise no errors: integers wrap around, floats and doubles overflow to an
-- infinity, and a zero divisor gives NULL.  The result has the wider of the operands' types.  A string
-- is read as a double, and is NULL if it is no number.
--
-- Decimals have 38 digits.  A sum or quotient is rounded half up to those, and is NULL if it needs
-- more before the point; so is a `numeric` operand that is NaN, infinite or that large.  Hive then
-- fits the result to a type that it derives from the operands' types.  To do the same, pass that
-- type's precision and scale after two decimal operands.

CREATE FUNCTION hive_add(a smallint, b smallint) RETURNS smallint
	AS 'MODULE_PATHNAME', 'hive_add_smallint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_add(smallint, smallint) IS
$$Hive's a + b.
Example: hive_add(2147483647, 1) => -2147483648
Example: hive_add('1.5'::text, 1) => 2.5$$;
CREATE FUNCTION hive_add(a integer, b integer) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_add_integer' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_add(a bigint, b bigint) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_add_bigint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_add(a real, b real) RETURNS real
	AS 'MODULE_PATHNAME', 'hive_add_real' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_add(a float8, b float8) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_add(a numeric, b numeric) RETURNS numeric
	AS 'MODULE_PATHNAME', 'hive_add_numeric' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_add(a numeric, b numeric, "precision" bigint, scale bigint) RETURNS numeric
	AS 'MODULE_PATHNAME', 'hive_add_numeric' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_add(a hive_string, b hive_string) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_add_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_subtract(a smallint, b smallint) RETURNS smallint
	AS 'MODULE_PATHNAME', 'hive_subtract_smallint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_subtract(smallint, smallint) IS
$$Hive's a - b.
Example: hive_subtract(1.50, 2) => -0.50$$;
CREATE FUNCTION hive_subtract(a integer, b integer) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_subtract_integer' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_subtract(a bigint, b bigint) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_subtract_bigint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_subtract(a real, b real) RETURNS real
	AS 'MODULE_PATHNAME', 'hive_subtract_real' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_subtract(a float8, b float8) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_subtract(a numeric, b numeric) RETURNS numeric
	AS 'MODULE_PATHNAME', 'hive_subtract_numeric' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_subtract(a numeric, b numeric, "precision" bigint, scale bigint)
	RETURNS numeric
	AS 'MODULE_PATHNAME', 'hive_subtract_numeric' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_subtract(a hive_string, b hive_string) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_subtract_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_multiply(a smallint, b smallint) RETURNS smallint
	AS 'MODULE_PATHNAME', 'hive_multiply_smallint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_multiply(smallint, smallint) IS
$$Hive's a * b. A product of decimals is NULL unless it is exact in 38 digits.
Example: hive_multiply(1e200::float8, 1e200) => Infinity
Example: hive_multiply(1.25, 0.5, 4, 2) => 0.63$$;
CREATE FUNCTION hive_multiply(a integer, b integer) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_multiply_integer' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_multiply(a bigint, b bigint) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_multiply_bigint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_multiply(a real, b real) RETURNS real
	AS 'MODULE_PATHNAME', 'hive_multiply_real' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_multiply(a float8, b float8) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_multiply(a numeric, b numeric) RETURNS numeric
	AS 'MODULE_PATHNAME', 'hive_multiply_numeric' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_multiply(a numeric, b numeric, "precision" bigint, scale bigint)
	RETURNS numeric
	AS 'MODULE_PATHNAME', 'hive_multiply_numeric' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_multiply(a hive_string, b hive_string) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_multiply_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_divide(a float8, b float8) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_divide(float8, float8) IS
$$Hive's a / b. Integers are divided as doubles.
Example: hive_divide(7, 2) => 3.5
Example: hive_divide(1, 0) => NULL
Example: hive_divide(1.0, 3, 7, 6) => 0.333333$$;
CREATE FUNCTION hive_divide(a numeric, b numeric) RETURNS numeric
	AS 'MODULE_PATHNAME', 'hive_divide_numeric' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_divide(a numeric, b numeric, "precision" bigint, scale bigint) RETURNS numeric
	AS 'MODULE_PATHNAME', 'hive_divide_numeric' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_divide(a hive_string, b hive_string) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_divide_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_div(a bigint, b bigint) RETURNS bigint
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_div(bigint, bigint) IS
$$Hive's a DIV b: the quotient without its fraction.
Example: hive_div(-7, 2) => -3$$;

CREATE FUNCTION hive_mod(a smallint, b smallint) RETURNS smallint
	AS 'MODULE_PATHNAME', 'hive_mod_smallint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_mod(smallint, smallint) IS
$$Hive's a % b: the remainder, which has the sign of a.
Example: hive_mod(-7, 3) => -1
Example: hive_mod(5, 0) => NULL$$;
CREATE FUNCTION hive_mod(a integer, b integer) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_mod_integer' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_mod(a bigint, b bigint) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_mod_bigint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_mod(a real, b real) RETURNS real
	AS 'MODULE_PATHNAME', 'hive_mod_real' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_mod(a float8, b float8) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_mod(a numeric, b numeric) RETURNS numeric
	AS 'MODULE_PATHNAME', 'hive_mod_numeric' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_mod(a numeric, b numeric, "precision" bigint, scale bigint) RETURNS numeric
	AS 'MODULE_PATHNAME', 'hive_mod_numeric' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_mod(a hive_string, b hive_string) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_mod_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_pmod(a smallint, b smallint) RETURNS smallint
	AS 'MODULE_PATHNAME', 'hive_pmod_smallint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_pmod(smallint, smallint) IS
$$The remainder with the sign of b. It is computed as (a % b + b) % b, which wraps when b is over
half the range of its type.
Example: hive_pmod(-7, 3) => 2$$;
CREATE FUNCTION hive_pmod(a integer, b integer) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_pmod_integer' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_pmod(a bigint, b bigint) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_pmod_bigint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_pmod(a real, b real) RETURNS real
	AS 'MODULE_PATHNAME', 'hive_pmod_real' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_pmod(a float8, b float8) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_pmod(a numeric, b numeric) RETURNS numeric
	AS 'MODULE_PATHNAME', 'hive_pmod_numeric' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_pmod(a numeric, b numeric, "precision" bigint, scale bigint) RETURNS numeric
	AS 'MODULE_PATHNAME', 'hive_pmod_numeric' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_pmod(a hive_string, b hive_string) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_pmod_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_negative(x smallint) RETURNS smallint
	AS 'MODULE_PATHNAME', 'hive_negative_smallint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_negative(smallint) IS
$$Hive's -x.
Example: hive_negative(5) => -5$$;
CREATE FUNCTION hive_negative(x integer) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_negative_integer' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_negative(x bigint) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_negative_bigint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_negative(x real) RETURNS real
	AS 'float4um' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_negative(x float8) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_negative(x numeric) RETURNS numeric
	AS 'numeric_uminus' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_negative(x interval) RETURNS interval
	AS 'interval_um' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_negative(x text) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_negative_text' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_positive(x smallint) RETURNS smallint
	AS 'int2up' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_positive(smallint) IS
$$Hive's +x: the value as it is, even a string.
Example: hive_positive(-3) => -3$$;
CREATE FUNCTION hive_positive(x integer) RETURNS integer
	AS 'int4up' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_positive(x bigint) RETURNS bigint
	AS 'int8up' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_positive(x real) RETURNS real
	AS 'float4up' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_positive(x float8) RETURNS float8
	AS 'float8up' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_positive(x numeric) RETURNS numeric
	AS 'numeric_uplus' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_positive(x text) RETURNS text
	LANGUAGE SQL IMMUTABLE STRICT PARALLEL SAFE RETURN x;
CREATE FUNCTION hive_positive(x interval) RETURNS interval
	LANGUAGE SQL IMMUTABLE STRICT PARALLEL SAFE RETURN x;

CREATE FUNCTION hive_shiftleft(x integer, count integer) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_shiftleft_integer' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_shiftleft(integer, integer) IS
$$The bits moved left. The count is taken modulo 32, or modulo 64 when an argument is a bigint.
Example: hive_shiftleft(1, 31) => -2147483648$$;
CREATE FUNCTION hive_shiftleft(x smallint, count smallint) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_shiftleft_smallint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_shiftleft(x bigint, count bigint) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_shiftleft_bigint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_shiftleft(x text, count text) RETURNS integer
	LANGUAGE SQL IMMUTABLE STRICT PARALLEL SAFE
	RETURN hive_shiftleft(hive_to_int(x), hive_to_int(count));

CREATE FUNCTION hive_shiftright(x integer, count integer) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_shiftright_integer' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_shiftright(integer, integer) IS
$$The bits moved right, keeping the sign. The count is taken modulo 32, or modulo 64 when an
argument is a bigint.
Example: hive_shiftright(-8, 1) => -4$$;
CREATE FUNCTION hive_shiftright(x smallint, count smallint) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_shiftright_smallint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_shiftright(x bigint, count bigint) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_shiftright_bigint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_shiftright(x text, count text) RETURNS integer
	LANGUAGE SQL IMMUTABLE STRICT PARALLEL SAFE
	RETURN hive_shiftright(hive_to_int(x), hive_to_int(count));

CREATE FUNCTION hive_shiftrightunsigned(x integer, count integer) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_shiftrightunsigned_integer' LANGUAGE C
	IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_shiftrightunsigned(integer, integer) IS
$$The bits moved right, with zeros coming in. The count is taken modulo 32, or modulo 64 when an
argument is a bigint.
Example: hive_shiftrightunsigned(-1, 28) => 15$$;
CREATE FUNCTION hive_shiftrightunsigned(x smallint, count smallint) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_shiftrightunsigned_smallint' LANGUAGE C
	IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_shiftrightunsigned(x bigint, count bigint) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_shiftrightunsigned_bigint' LANGUAGE C
	IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_shiftrightunsigned(x text, count text) RETURNS integer
	LANGUAGE SQL IMMUTABLE STRICT PARALLEL SAFE
	RETURN hive_shiftrightunsigned(hive_to_int(x), hive_to_int(count));
