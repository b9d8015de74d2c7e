
-- # Date patterns
--
-- Patterns are those of Java's `SimpleDateFormat`, in US English. Times are in UTC, whatever the
-- session's zone. A pattern has at most 65,536 bytes.
--
-- | Letter | Meaning | Letter | Meaning |
-- |---|---|---|---|
-- | `y` | year; `yy` has two digits | `a` | `AM` or `PM` |
-- | `Y` | year of the US week | `H`, `k` | hour, 0 to 23 or 1 to 24 |
-- | `M`, `L` | month; `MMM` is `May` | `K`, `h` | hour, 0 to 11 or 1 to 12 |
-- | `w`, `W` | US week of the year, of the month | `m` | minute |
-- | `D`, `d` | day of the year, of the month | `s` | second |
-- | `F` | 2 for the month's second Friday | `S` | milliseconds, however many `S` |
-- | `E` | `Fri`; `EEEE` is `Friday` | `z`, `Z` | zone: `UTC`, `+0000` |
-- | `u` | day of the week, 1 for Monday | `X`, `XX`, `XXX` | zone: `Z`, `+08`, `+0800`, `+08:00` |
-- | `G` | `AD` or `BC` | `'at'` | literal text; `''` is a quote |
--
-- Repeating a letter pads its number with zeros, and four or more spell a name in full.
--
-- Reading is lenient. Text after the pattern's end is ignored, and a number outside its range carries
-- over. A year of two digits, read by `yy`, falls between 80 years ago and 20 years from now, so do not
-- index such a call. `z` and `Z` also read `GMT+8:00` and Java's English zone names, in which `CST` is
-- Chicago's.

CREATE FUNCTION hive_date_format(value hive_string, pattern hive_string) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_date_format(value date, pattern hive_string) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_date_format_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_date_format(value timestamp, pattern hive_string) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_date_format_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_date_format(hive_string, hive_string) IS
$$The time, printed by the pattern. A bad pattern gives NULL.
Example: hive_date_format('2024-05-17 10:05:03', 'EEE, d MMM yyyy HH:mm') => Fri, 17 May 2024 10:05
Example: hive_date_format('2024-12-30', 'YYYY-MM-dd') => 2025-12-30$$;

CREATE FUNCTION hive_from_unixtime(seconds bigint) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_from_unixtime(seconds bigint, pattern hive_string) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_from_unixtime(bigint) IS
$$The time that many seconds after 1970, printed by the pattern or as yyyy-MM-dd HH:mm:ss.
A bad pattern is an error.
Example: hive_from_unixtime(1715940303) => 2024-05-17 10:05:03
Example: hive_from_unixtime(1715940303, 'yyyyMMdd') => 20240517$$;

CREATE FUNCTION hive_unix_timestamp(value hive_string) RETURNS bigint
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_unix_timestamp(value date) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_unix_timestamp_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_unix_timestamp(value timestamp) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_unix_timestamp_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_unix_timestamp(value timestamptz) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_unix_timestamp_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_unix_timestamp(value hive_string, pattern hive_string) RETURNS bigint
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_unix_timestamp(value date, pattern hive_string) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_unix_timestamp_date' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_unix_timestamp(value timestamp, pattern hive_string) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_unix_timestamp_timestamp' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_unix_timestamp(value timestamptz, pattern hive_string) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_unix_timestamp_timestamp' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_unix_timestamp(hive_string) IS
$$Seconds since 1970. Text is read by the pattern or as yyyy-MM-dd HH:mm:ss, and gives NULL if it
does not match; a bad pattern is an error. A date or timestamp ignores the pattern, and a
timestamptz gives its own instant.
Example: hive_unix_timestamp('2024-05-17 10:05:03') => 1715940303
Example: hive_unix_timestamp('17/May/2024:18:05:03 +0800', 'dd/MMM/yyyy:HH:mm:ss Z') => 1715940303
Example: hive_unix_timestamp('2024-05-17') => NULL$$;

CREATE FUNCTION hive_unix_timestamp() RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_unix_timestamp_now' LANGUAGE C STABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_unix_timestamp() IS
$$Seconds from 1970 to the start of the current statement.
Example: hive_unix_timestamp() > 1700000000 => true$$;

CREATE FUNCTION hive_to_unix_timestamp(value hive_string) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_unix_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_to_unix_timestamp(value date) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_unix_timestamp_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_to_unix_timestamp(value timestamp) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_unix_timestamp_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_to_unix_timestamp(value timestamptz) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_unix_timestamp_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_to_unix_timestamp(value hive_string, pattern hive_string) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_unix_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_to_unix_timestamp(value date, pattern hive_string) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_unix_timestamp_date' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_to_unix_timestamp(value timestamp, pattern hive_string) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_unix_timestamp_timestamp' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_to_unix_timestamp(value timestamptz, pattern hive_string) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_unix_timestamp_timestamp' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_to_unix_timestamp(hive_string) IS
$$The same as hive_unix_timestamp with arguments.
Example: hive_to_unix_timestamp('20240517', 'yyyyMMdd') => 1715904000$$;

CREATE FUNCTION hive_add_months(value hive_string, months bigint, pattern hive_string DEFAULT 'yyyy-MM-dd')
	RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_add_months(value date, months bigint, pattern hive_string DEFAULT 'yyyy-MM-dd')
	RETURNS text
	AS 'MODULE_PATHNAME', 'hive_add_months_date' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_add_months(value timestamp, months bigint, pattern hive_string DEFAULT 'yyyy-MM-dd')
	RETURNS text
	AS 'MODULE_PATHNAME', 'hive_add_months_timestamp' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_add_months(hive_string, bigint, hive_string) IS
$$The time that many months later, printed by the pattern or as yyyy-MM-dd. The last day of a month
stays the last.
Example: hive_add_months('2023-02-28', 1) => 2023-03-31
Example: hive_add_months('2024-01-31 10:05:03', 1, 'yyyy-MM-dd HH:mm') => 2024-02-29 10:05$$;
