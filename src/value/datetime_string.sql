
-- Dates and times as string arguments.  Only timestamptz depends on the session.
CREATE FUNCTION hive_string_from(date) RETURNS hive_string
	AS 'MODULE_PATHNAME', 'hive_string_from_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_string_from(time) RETURNS hive_string
	AS 'MODULE_PATHNAME', 'hive_string_from_time' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_string_from(timestamp) RETURNS hive_string
	AS 'MODULE_PATHNAME', 'hive_string_from_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_string_from(timestamptz) RETURNS hive_string
	AS 'MODULE_PATHNAME', 'hive_string_from_timestamptz' LANGUAGE C STABLE STRICT PARALLEL SAFE;

CREATE CAST (date AS hive_string) WITH FUNCTION hive_string_from(date) AS IMPLICIT;
CREATE CAST (time AS hive_string) WITH FUNCTION hive_string_from(time) AS IMPLICIT;
CREATE CAST (timestamp AS hive_string) WITH FUNCTION hive_string_from(timestamp) AS IMPLICIT;
CREATE CAST (timestamptz AS hive_string) WITH FUNCTION hive_string_from(timestamptz) AS IMPLICIT;
