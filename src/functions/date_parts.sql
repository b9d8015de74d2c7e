
-- # Parts of dates
--
-- Every date function takes text, `date` or `timestamp`. A `timestamptz` is read as the time in the
-- session's zone. Text that is no date gives NULL, and so does `infinity`.
--
-- | Text | As a date | As a timestamp |
-- |---|---|---|
-- | `2024-05-17`, `2024-5-17` | that day | its midnight |
-- | `2024-05-17 10:05:03.5` | that day | that time |
-- | `2023-02-30` | March 2 | March 2 |
-- | `2024-05-17 10:05`, `2024-05-17 soon` | that day | its midnight |
-- | `2024-05-17T10:05:03` | NULL, except in `hive_datediff` | that time |
-- | `2024-05-17 10:05:03+08:00` | that day | 10:05:03; the zone is ignored |
-- | `20240517`, `2024/05/17`, `10:05:03` | NULL | NULL |
--
-- `hive_hour`, `hive_minute`, `hive_second`, `hive_add_months`, `hive_months_between`,
-- `hive_date_format`, the `hive_floor_` functions and the zone functions read a timestamp. The others
-- read a date. Text gives NULL if its year is before 4713 BC, or after 5874897 for a date and 294276
-- for a timestamp.
--
-- Before October 15, 1582, Hive mixes calendars: it reads a Gregorian date, and `year`, `month`,
-- `day`, `weekofyear`, `add_months`, `months_between` and `date_format` answer with the Julian one.
-- A year BC is printed without its era.

CREATE FUNCTION hive_year(value hive_string) RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_year(value date) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_year_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_year(value timestamp) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_year_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_year(hive_string) IS
$$The year.
Example: hive_year('2024-05-17 10:05:03') => 2024
Example: hive_year('20240517') => NULL$$;

CREATE FUNCTION hive_quarter(value hive_string) RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_quarter(value date) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_quarter_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_quarter(value timestamp) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_quarter_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_quarter(hive_string) IS
$$The quarter, from 1 to 4.
Example: hive_quarter('2024-05-17') => 2$$;

CREATE FUNCTION hive_month(value hive_string) RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_month(value date) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_month_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_month(value timestamp) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_month_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_month(hive_string) IS
$$The month, from 1 to 12.
Example: hive_month('2024-05-17') => 5$$;

CREATE FUNCTION hive_weekofyear(value hive_string) RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_weekofyear(value date) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_weekofyear_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_weekofyear(value timestamp) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_weekofyear_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_weekofyear(hive_string) IS
$$The ISO week, from 1 to 53. Weeks start on Monday, and the first holds January 4.
Example: hive_weekofyear('2024-12-30') => 1$$;

CREATE FUNCTION hive_day(value hive_string) RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_day(value date) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_day_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_day(value timestamp) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_day_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_day(hive_string) IS
$$The day of the month.
Example: hive_day('2024-05-17') => 17
Example: hive_day('1500-03-01') => 20$$;

CREATE FUNCTION hive_dayofmonth(value hive_string) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_day' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_dayofmonth(value date) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_day_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_dayofmonth(value timestamp) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_day_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_dayofmonth(hive_string) IS
$$The same as hive_day.
Example: hive_dayofmonth('2023-02-30') => 2$$;

CREATE FUNCTION hive_dayofweek(value hive_string) RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_dayofweek(value date) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_dayofweek_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_dayofweek(value timestamp) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_dayofweek_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_dayofweek(hive_string) IS
$$The day of the week, from 1 for Sunday to 7 for Saturday.
Example: hive_dayofweek('2024-05-17') => 6$$;

CREATE FUNCTION hive_hour(value hive_string) RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_hour(value date) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_hour_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_hour(value timestamp) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_hour_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_hour(hive_string) IS
$$The hour, from 0 to 23.
Example: hive_hour('2024-05-17 10:05:03') => 10
Example: hive_hour('10:05:03') => NULL$$;

CREATE FUNCTION hive_minute(value hive_string) RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_minute(value date) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_minute_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_minute(value timestamp) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_minute_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_minute(hive_string) IS
$$The minute.
Example: hive_minute('2024-05-17 10:05:03') => 5$$;

CREATE FUNCTION hive_second(value hive_string) RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_second(value date) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_second_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_second(value timestamp) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_second_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_second(hive_string) IS
$$The second, without its fraction.
Example: hive_second('2024-05-17 10:05:03.9') => 3$$;

CREATE FUNCTION hive_to_date(value hive_string) RETURNS date
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_to_date(value date) RETURNS date
	AS 'MODULE_PATHNAME', 'hive_to_date_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_to_date(value timestamp) RETURNS date
	AS 'MODULE_PATHNAME', 'hive_to_date_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_to_date(hive_string) IS
$$The date, without the time.
Example: hive_to_date('2024-5-17 10:05:03') => 2024-05-17
Example: hive_to_date('2024-05-17T10:05:03') => NULL$$;
