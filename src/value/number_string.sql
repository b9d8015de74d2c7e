
-- Numbers and booleans are strings wherever Hive wants one.
CREATE FUNCTION hive_string_from(boolean) RETURNS hive_string
	AS 'MODULE_PATHNAME', 'hive_string_from_boolean' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_string_from(smallint) RETURNS hive_string
	AS 'MODULE_PATHNAME', 'hive_string_from_smallint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_string_from(integer) RETURNS hive_string
	AS 'MODULE_PATHNAME', 'hive_string_from_integer' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_string_from(bigint) RETURNS hive_string
	AS 'MODULE_PATHNAME', 'hive_string_from_bigint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_string_from(real) RETURNS hive_string
	AS 'MODULE_PATHNAME', 'hive_string_from_real' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_string_from(float8) RETURNS hive_string
	AS 'MODULE_PATHNAME', 'hive_string_from_float8' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_string_from(numeric) RETURNS hive_string
	AS 'MODULE_PATHNAME', 'hive_string_from_numeric' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE CAST (boolean AS hive_string) WITH FUNCTION hive_string_from(boolean) AS IMPLICIT;
CREATE CAST (smallint AS hive_string) WITH FUNCTION hive_string_from(smallint) AS IMPLICIT;
CREATE CAST (integer AS hive_string) WITH FUNCTION hive_string_from(integer) AS IMPLICIT;
CREATE CAST (bigint AS hive_string) WITH FUNCTION hive_string_from(bigint) AS IMPLICIT;
CREATE CAST (real AS hive_string) WITH FUNCTION hive_string_from(real) AS IMPLICIT;
CREATE CAST (float8 AS hive_string) WITH FUNCTION hive_string_from(float8) AS IMPLICIT;
CREATE CAST (numeric AS hive_string) WITH FUNCTION hive_string_from(numeric) AS IMPLICIT;
