
-- # Time zones
--
-- A zone is named as for Java's `TimeZone`. **Any other name means UTC**, without an error.
--
-- | Name | Meaning |
-- |---|---|
-- | `Asia/Shanghai`, `PRC`, `US/Pacific` | a region, in exactly this case |
-- | `PST`, `CST`, `IST`, `BST` | Java's old aliases: Los Angeles, Chicago, Kolkata, Dhaka |
-- | `EST`, `MST`, `HST` | a fixed offset, without summer time |
-- | `GMT+8`, `GMT+0800`, `GMT+8:00` | east of Greenwich, the reverse of Postgres; at most 18 hours |
-- | `+08:00`, `UTC+8`, `asia/shanghai`, `PDT` | unknown, so UTC |
--
-- The rules come from the server's zone data, as they do for `AT TIME ZONE`. Systems differ in how
-- much history before 1970 they keep for smaller regions.
--
-- The value is text, a `date`, a `timestamp` or a number. An integer counts milliseconds since 1970,
-- and any other number counts seconds.

CREATE FUNCTION hive_from_utc_timestamp(value hive_string, zone hive_string) RETURNS timestamp
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_from_utc_timestamp(value date, zone hive_string) RETURNS timestamp
	AS 'MODULE_PATHNAME', 'hive_from_utc_timestamp_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_from_utc_timestamp(value timestamp, zone hive_string) RETURNS timestamp
	AS 'MODULE_PATHNAME', 'hive_from_utc_timestamp_timestamp'
	LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_from_utc_timestamp(hive_string, hive_string) IS
$$The time in the zone, given the time in UTC.
Example: hive_from_utc_timestamp('2024-05-17 10:05:03', 'GMT+8') => 2024-05-17 18:05:03
Example: hive_from_utc_timestamp(1715940303000, 'PST') => 2024-05-17 03:05:03$$;
CREATE FUNCTION hive_from_utc_timestamp(value smallint, zone hive_string) RETURNS timestamp
	LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
	RETURN hive_from_utc_timestamp(hive_to_timestamp(value), zone);
CREATE FUNCTION hive_from_utc_timestamp(value integer, zone hive_string) RETURNS timestamp
	LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
	RETURN hive_from_utc_timestamp(hive_to_timestamp(value), zone);
CREATE FUNCTION hive_from_utc_timestamp(value bigint, zone hive_string) RETURNS timestamp
	LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
	RETURN hive_from_utc_timestamp(hive_to_timestamp(value), zone);
CREATE FUNCTION hive_from_utc_timestamp(value float8, zone hive_string) RETURNS timestamp
	LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
	RETURN hive_from_utc_timestamp(hive_to_timestamp(value), zone);
CREATE FUNCTION hive_from_utc_timestamp(value numeric, zone hive_string) RETURNS timestamp
	LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
	RETURN hive_from_utc_timestamp(hive_to_timestamp(value), zone);

CREATE FUNCTION hive_to_utc_timestamp(value hive_string, zone hive_string) RETURNS timestamp
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_to_utc_timestamp(value date, zone hive_string) RETURNS timestamp
	AS 'MODULE_PATHNAME', 'hive_to_utc_timestamp_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_to_utc_timestamp(value timestamp, zone hive_string) RETURNS timestamp
	AS 'MODULE_PATHNAME', 'hive_to_utc_timestamp_timestamp'
	LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_to_utc_timestamp(hive_string, hive_string) IS
$$The time in UTC, given the time in the zone. A time that the clocks skip or repeat has the offset
from before the change.
Example: hive_to_utc_timestamp('2024-11-03 01:30:00', 'America/New_York') => 2024-11-03 05:30:00$$;
CREATE FUNCTION hive_to_utc_timestamp(value smallint, zone hive_string) RETURNS timestamp
	LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
	RETURN hive_to_utc_timestamp(hive_to_timestamp(value), zone);
CREATE FUNCTION hive_to_utc_timestamp(value integer, zone hive_string) RETURNS timestamp
	LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
	RETURN hive_to_utc_timestamp(hive_to_timestamp(value), zone);
CREATE FUNCTION hive_to_utc_timestamp(value bigint, zone hive_string) RETURNS timestamp
	LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
	RETURN hive_to_utc_timestamp(hive_to_timestamp(value), zone);
CREATE FUNCTION hive_to_utc_timestamp(value float8, zone hive_string) RETURNS timestamp
	LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
	RETURN hive_to_utc_timestamp(hive_to_timestamp(value), zone);
CREATE FUNCTION hive_to_utc_timestamp(value numeric, zone hive_string) RETURNS timestamp
	LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
	RETURN hive_to_utc_timestamp(hive_to_timestamp(value), zone);
