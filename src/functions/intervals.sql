
-- # Intervals
--
-- Hive has two interval types, and Postgres's `interval` holds both: `interval_year_month` in its
-- months, `interval_day_time` in its days and time. Passing one kind where the other belongs is an
-- error.
--
-- | Hive | Postgres |
-- |---|---|
-- | a date or timestamp `+` or `-` a day-time interval | the same operator; the result is a timestamp |
-- | an interval `+`, `-` or compared with one of its kind | the same operator |
-- | a date or timestamp `+` a year-month interval | `hive_add_year_month`; negate the interval to subtract |
-- | a date or timestamp `-` another | `hive_subtract_timestamps` |

CREATE FUNCTION hive_interval(amount hive_string, unit hive_string) RETURNS interval
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_interval(hive_string, hive_string) IS
$$Hive's INTERVAL amount unit, for year, month, day, hour, minute, second, year to month and
day to second. An amount that does not suit the unit is an error.
Example: hive_interval(36, 'hour') => 1 day 12:00:00
Example: hive_interval('1-6', 'year to month') => 1 year 6 mons$$;
CREATE FUNCTION hive_interval(amount smallint, unit hive_string) RETURNS interval
	AS 'MODULE_PATHNAME', 'hive_interval_smallint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_interval(amount integer, unit hive_string) RETURNS interval
	AS 'MODULE_PATHNAME', 'hive_interval_integer' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_interval_year_month(string hive_string) RETURNS interval
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_interval_year_month(hive_string) IS
$$The cast of text to interval_year_month. Text that is not years-months gives NULL.
Example: hive_interval_year_month('-1-6') => -1 years -6 mons$$;

CREATE FUNCTION hive_interval_day_time(string hive_string) RETURNS interval
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_interval_day_time(hive_string) IS
$$The cast of text to interval_day_time. Text that is not days h:m:s gives NULL.
Example: hive_interval_day_time('1 2:3:4.5') => 1 day 02:03:04.5$$;

CREATE FUNCTION hive_year_month_text(span interval) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_year_month_text(interval) IS
$$A year-month interval as Hive prints it.
Example: hive_year_month_text('18 months') => 1-6$$;

CREATE FUNCTION hive_day_time_text(span interval) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_day_time_text(interval) IS
$$A day-time interval as Hive prints it.
Example: hive_day_time_text('36 hours') => 1 12:00:00.000000000$$;

CREATE FUNCTION hive_year(span interval) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_year_interval' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_year(interval) IS
$$The whole years of a year-month interval.
Example: hive_year(interval '18 months') => 1$$;

CREATE FUNCTION hive_month(span interval) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_month_interval' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_month(interval) IS
$$The months of a year-month interval beyond its whole years.
Example: hive_month(interval '18 months') => 6$$;

CREATE FUNCTION hive_day(span interval) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_day_interval' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_day(interval) IS
$$The whole days of a day-time interval.
Example: hive_day(interval '36 hours') => 1$$;

CREATE FUNCTION hive_hour(span interval) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_hour_interval' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_hour(interval) IS
$$The hours of a day-time interval beyond its whole days.
Example: hive_hour(interval '36 hours') => 12$$;

CREATE FUNCTION hive_minute(span interval) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_minute_interval' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_minute(interval) IS
$$The minutes of a day-time interval beyond its whole hours.
Example: hive_minute(interval '-90 minutes') => -30$$;

CREATE FUNCTION hive_second(span interval) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_second_interval' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_second(interval) IS
$$The whole seconds of a day-time interval beyond its whole minutes.
Example: hive_second(interval '61.5 seconds') => 1$$;

CREATE FUNCTION hive_add_year_month(value date, span interval) RETURNS date
	AS 'MODULE_PATHNAME', 'hive_add_year_month_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_add_year_month(date, interval) IS
$$A date or timestamp plus a year-month interval. Unlike Postgres's +, a date stays a date, and
months before October 1582 are Julian.
Example: hive_add_year_month(date '2024-01-31', '1 month') => 2024-02-29$$;
CREATE FUNCTION hive_add_year_month(value timestamp, span interval) RETURNS timestamp
	AS 'MODULE_PATHNAME', 'hive_add_year_month_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_subtract_timestamps(end_time timestamp, start_time timestamp) RETURNS interval
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_subtract_timestamps(timestamp, timestamp) IS
$$The day-time interval between two dates or timestamps. As in Hive, a time before 1970 that has
milliseconds counts as one second later.
Example: hive_subtract_timestamps(date '2024-03-01', date '2024-02-28') => 2 days$$;
