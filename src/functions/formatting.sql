
-- # Formatting
--
-- `hive_printf` takes the formats of Java's `Formatter`:
-- `%[argument$][flags][width][.precision]conversion`, with the flags `-#+ 0,(<`.  An argument of the
-- wrong type is an error.  NULL prints as `null`.  When all the arguments are strings, a `char`
-- loses its padding, as it does on the way to any `text` parameter.
--
-- | Conversion | Takes | Prints |
-- |---|---|---|
-- | `s` | anything | its text |
-- | `d`, `o`, `x` | an integer | base 10, 8 or 16 |
-- | `f`, `e`, `g`, `a` | a float, double or decimal | plain, with an exponent, either, or in base 16 |
-- | `c` | a code point | the character |
-- | `b` | anything | `false` for false and NULL, and otherwise `true` |
-- | `h` | a number, boolean or string | Java's hash code |
-- | `t` and a letter, as in `%tF` | a `bigint` of milliseconds since 1970 | a part of that time in UTC |
-- | `%`, `n` | nothing | a percent sign, a line feed |
--
-- `hive_format_number` takes the patterns of Java's `DecimalFormat`, in US English.
--
-- | Symbol | Meaning |
-- |---|---|
-- | `0`, `#` | a digit; a digit unless it is a leading or trailing zero |
-- | `.`, `,` | the point; the size of groups |
-- | `E0` | an exponent, with as many digits as zeros |
-- | `%`, U+2030 | times 100; times 1000 |
-- | U+00A4 | `$`, or `USD` when doubled |
-- | `;` | starts a pattern for negative numbers |
-- | `'` | quotes literal text |
--
-- A format has at most 100,000 percent signs, and a pattern at most 65,536 bytes.

CREATE FUNCTION hive_printf(format hive_string, VARIADIC arguments "any") RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_printf(hive_string, VARIADIC "any") IS
$$The arguments, printed by the format. Unlike in C, a double is rounded half up by the digits
that it prints.
Example: hive_printf('%s has %,d rows', 'sales', 1234567) => sales has 1,234,567 rows
Example: hive_printf('%06.2f', 2.675) => 002.68$$;
CREATE FUNCTION hive_printf(format hive_string, VARIADIC arguments text[]) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_printf(format hive_string) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;

CREATE FUNCTION hive_format_number(x float8, places bigint) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_format_number_float8' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_format_number(float8, bigint) IS
$$The number with commas between thousands and so many decimal places, or by a pattern. It is
rounded half to the even digit.
Example: hive_format_number(1234567.891, 2) => 1,234,567.89
Example: hive_format_number(-0.256, '0.0%;(0.0%)') => (25.6%)$$;
CREATE FUNCTION hive_format_number(x smallint, places bigint) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_format_number_smallint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_format_number(x integer, places bigint) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_format_number_integer' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_format_number(x bigint, places bigint) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_format_number_bigint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_format_number(x numeric, places bigint) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_format_number_numeric' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_format_number(x float8, pattern text) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_format_pattern_float8' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_format_number(x smallint, pattern text) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_format_pattern_smallint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_format_number(x integer, pattern text) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_format_pattern_integer' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_format_number(x bigint, pattern text) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_format_pattern_bigint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_format_number(x numeric, pattern text) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_format_pattern_numeric' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
