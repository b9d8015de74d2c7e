
-- # Casts
--
-- Hive's `CAST`, one function for each target type.  Each takes any primitive value, and gives NULL
-- where Postgres would raise an error.  Postgres has no `tinyint`, so `smallint` holds it.
--
-- | From | To an integer type | To a timestamp |
-- |---|---|---|
-- | string | drops a fraction; NULL for an exponent or an overflow | reads the text |
-- | integer | keeps the low bits | milliseconds since 1970 |
-- | float, double | drops the fraction and stops at the ends of `int` or `bigint` | seconds since 1970 |
-- | decimal | drops the fraction; NULL for an overflow | seconds since 1970 |
-- | timestamp | seconds since 1970; NULL for an overflow | itself |
-- | date | NULL | its midnight |
--
-- A `timestamptz` is refused: choose a zone with `AT TIME ZONE` first.  A timestamp outside
-- Postgres's range, 4713 BC to 294276 AD, is NULL.

CREATE FUNCTION hive_to_boolean(value text) RETURNS boolean
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_to_boolean(text) IS
$$False for zero, and for the strings '', 0, false, no and off in any case. True for all else.
Example: hive_to_boolean('Off') => false
Example: hive_to_boolean('f') => true$$;
CREATE FUNCTION hive_to_boolean(value "any") RETURNS boolean
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_to_tinyint(value text) RETURNS smallint
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_to_tinyint(text) IS
$$The value as an 8-bit integer.
Example: hive_to_tinyint(200) => -56
Example: hive_to_tinyint('200') => NULL$$;
CREATE FUNCTION hive_to_tinyint(value "any") RETURNS smallint
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_to_smallint(value text) RETURNS smallint
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_to_smallint(text) IS
$$The value as a 16-bit integer.
Example: hive_to_smallint(70000) => 4464$$;
CREATE FUNCTION hive_to_smallint(value "any") RETURNS smallint
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_to_int(value text) RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_to_int(text) IS
$$The value as a 32-bit integer.
Example: hive_to_int('2.75') => 2
Example: hive_to_int('n/a') => NULL
Example: hive_to_int(1e10::float8) => 2147483647$$;
CREATE FUNCTION hive_to_int(value "any") RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_to_bigint(value text) RETURNS bigint
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_to_bigint(text) IS
$$The value as a 64-bit integer.
Example: hive_to_bigint(timestamp '2001-09-09 01:46:40') => 1000000000$$;
CREATE FUNCTION hive_to_bigint(value "any") RETURNS bigint
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_to_float(value text) RETURNS real
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_to_float(text) IS
$$The value as a float. One that is too large becomes an infinity.
Example: hive_to_float('1e39') => Infinity$$;
CREATE FUNCTION hive_to_float(value "any") RETURNS real
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_to_double(value text) RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_to_double(text) IS
$$The value as a double. A string has Java's syntax, so 1.5d and 0x1p3 are numbers and inf is not.
Example: hive_to_double(' 1.5d') => 1.5
Example: hive_to_double('') => NULL$$;
CREATE FUNCTION hive_to_double(value "any") RETURNS float8
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_to_decimal(value text, "precision" bigint, scale bigint) RETURNS numeric
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_to_decimal(text, bigint, bigint) IS
$$The value rounded half away from zero to a decimal(precision, scale), or NULL if it does not
fit.
Example: hive_to_decimal('-1.005', 5, 2) => -1.01
Example: hive_to_decimal(10, 3, 2) => NULL$$;
CREATE FUNCTION hive_to_decimal(value "any", "precision" bigint, scale bigint) RETURNS numeric
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_to_string(value text) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_to_string(text) IS
$$The value as a string. Booleans are in upper case, decimals lose their trailing zeros, and
doubles are written as in Java.
Example: hive_to_string(true) => TRUE
Example: hive_to_string(1.50) => 1.5
Example: hive_to_string(1e7::float8) => 1.0E7$$;
CREATE FUNCTION hive_to_string(value "any") RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_to_varchar(value text, length bigint) RETURNS varchar
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_to_varchar(text, bigint) IS
$$The value as a string, cut to length characters.
Example: hive_to_varchar(2.75, 2) => 2.$$;
CREATE FUNCTION hive_to_varchar(value "any", length bigint) RETURNS varchar
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_to_char(value text, length bigint) RETURNS character
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_to_char(text, bigint) IS
$$The value as a string, cut or padded to length characters. It is Hive's cast, and has nothing to
do with Postgres's to_char.
Example: octet_length(hive_to_char('ab', 4)) => 4$$;
CREATE FUNCTION hive_to_char(value "any", length bigint) RETURNS character
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_to_binary(value text) RETURNS bytea
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_to_binary(text) IS
$$A string's bytes in UTF-8.
Example: hive_to_binary('abc') => \x616263$$;
CREATE FUNCTION hive_to_binary(value character) RETURNS bytea
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_to_binary(value "any") RETURNS bytea
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_to_timestamp(value text) RETURNS timestamp
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_to_timestamp(text) IS
$$The value as a timestamp.
Example: hive_to_timestamp('2024-02-30') => 2024-03-01 00:00:00
Example: hive_to_timestamp(1500) => 1970-01-01 00:00:01.5
Example: hive_to_timestamp(1500.0) => 1970-01-01 00:25:00$$;
CREATE FUNCTION hive_to_timestamp(value "any") RETURNS timestamp
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_cast_date(value text) RETURNS date
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_cast_date(text) IS
$$A string or timestamp as a date. Unlike hive_to_date, it reads a timestamp that is written with
a T.
Example: hive_cast_date('2024-05-17T10:05:03') => 2024-05-17$$;
CREATE FUNCTION hive_cast_date(value "any") RETURNS date
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
