
-- # Date arithmetic
--
-- These take text, `date` or `timestamp`, as [Parts of dates](date_parts.md) describes. As in Hive,
-- `hive_last_day`, `hive_next_day` and `hive_trunc` return text. A `date` or `timestamp` result that
-- Postgres cannot hold is an error. `hive_add_months` is under [Date patterns](date_patterns.md).

CREATE FUNCTION hive_date_add(value hive_string, days bigint) RETURNS date
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_date_add(value date, days bigint) RETURNS date
	AS 'MODULE_PATHNAME', 'hive_date_add_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_date_add(value timestamp, days bigint) RETURNS date
	AS 'MODULE_PATHNAME', 'hive_date_add_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_date_add(hive_string, bigint) IS
$$The date that many days later.
Example: hive_date_add('2024-02-28', 2) => 2024-03-01$$;

CREATE FUNCTION hive_date_sub(value hive_string, days bigint) RETURNS date
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_date_sub(value date, days bigint) RETURNS date
	AS 'MODULE_PATHNAME', 'hive_date_sub_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_date_sub(value timestamp, days bigint) RETURNS date
	AS 'MODULE_PATHNAME', 'hive_date_sub_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_date_sub(hive_string, bigint) IS
$$The date that many days earlier.
Example: hive_date_sub('2024-03-01 10:05:03', 1) => 2024-02-29$$;

CREATE FUNCTION hive_datediff(end_date hive_string, start_date hive_string) RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_datediff(end_date hive_string, start_date date) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_datediff_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_datediff(end_date hive_string, start_date timestamp) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_datediff_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_datediff(end_date date, start_date hive_string) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_datediff_of_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_datediff(end_date date, start_date date) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_datediff_of_date_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_datediff(end_date date, start_date timestamp) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_datediff_of_date_timestamp'
	LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_datediff(end_date timestamp, start_date hive_string) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_datediff_of_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_datediff(end_date timestamp, start_date date) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_datediff_of_timestamp_date'
	LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_datediff(end_date timestamp, start_date timestamp) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_datediff_of_timestamp_timestamp'
	LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_datediff(hive_string, hive_string) IS
$$The days from start_date to end_date. Times of day are ignored.
Example: hive_datediff('2024-03-01', '2024-02-28 23:59:59') => 2$$;

CREATE FUNCTION hive_months_between(end_date hive_string, start_date hive_string, rounded boolean DEFAULT true)
	RETURNS double precision
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_months_between(end_date hive_string, start_date date, rounded boolean DEFAULT true)
	RETURNS double precision
	AS 'MODULE_PATHNAME', 'hive_months_between_date' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_months_between(end_date hive_string, start_date timestamp, rounded boolean DEFAULT true)
	RETURNS double precision
	AS 'MODULE_PATHNAME', 'hive_months_between_timestamp' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_months_between(end_date date, start_date hive_string, rounded boolean DEFAULT true)
	RETURNS double precision
	AS 'MODULE_PATHNAME', 'hive_months_between_of_date' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_months_between(end_date date, start_date date, rounded boolean DEFAULT true)
	RETURNS double precision
	AS 'MODULE_PATHNAME', 'hive_months_between_of_date_date' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_months_between(end_date date, start_date timestamp, rounded boolean DEFAULT true)
	RETURNS double precision
	AS 'MODULE_PATHNAME', 'hive_months_between_of_date_timestamp'
	LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_months_between(end_date timestamp, start_date hive_string, rounded boolean DEFAULT true)
	RETURNS double precision
	AS 'MODULE_PATHNAME', 'hive_months_between_of_timestamp' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_months_between(end_date timestamp, start_date date, rounded boolean DEFAULT true)
	RETURNS double precision
	AS 'MODULE_PATHNAME', 'hive_months_between_of_timestamp_date'
	LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_months_between(end_date timestamp, start_date timestamp, rounded boolean DEFAULT true)
	RETURNS double precision
	AS 'MODULE_PATHNAME', 'hive_months_between_of_timestamp_timestamp'
	LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_months_between(hive_string, hive_string, boolean) IS
$$The months from start_date to end_date: whole if both are the same day of the month, or both its last.
Otherwise the rest counts in months of 31 days, to 8 places unless rounded is false.
Example: hive_months_between('2024-03-31', '2024-02-29') => 1
Example: hive_months_between('2024-05-17', '2024-03-01') => 2.51612903$$;

CREATE FUNCTION hive_last_day(value hive_string) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_last_day(value date) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_last_day_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_last_day(value timestamp) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_last_day_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_last_day(hive_string) IS
$$The last day of the month.
Example: hive_last_day('2024-02-10') => 2024-02-29$$;

CREATE FUNCTION hive_next_day(value hive_string, day_of_week hive_string) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_next_day(value date, day_of_week hive_string) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_next_day_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_next_day(value timestamp, day_of_week hive_string) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_next_day_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_next_day(hive_string, hive_string) IS
$$The first later date that falls on the given day: its English name, or the first two or three
letters of it, in any case.
Example: hive_next_day('2024-05-17', 'fr') => 2024-05-24$$;

CREATE FUNCTION hive_trunc(value hive_string, unit hive_string) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_trunc_day' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_trunc(value date, unit hive_string) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_trunc_day_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_trunc(value timestamp, unit hive_string) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_trunc_day_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_trunc(hive_string, hive_string) IS
$$The first day of the month (MM, MON, MONTH), quarter (Q, QUARTER) or year (YY, YYYY, YEAR).
Any other unit gives NULL, lower case included.
Example: hive_trunc('2024-05-17', 'MM') => 2024-05-01
Example: hive_trunc('2024-05-17', 'mm') => NULL$$;

CREATE FUNCTION hive_floor_year(value hive_string) RETURNS timestamp
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_floor_year(value date) RETURNS timestamp
	AS 'MODULE_PATHNAME', 'hive_floor_year_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_floor_year(value timestamp) RETURNS timestamp
	AS 'MODULE_PATHNAME', 'hive_floor_year_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_floor_year(hive_string) IS
$$The start of the year.
Example: hive_floor_year('2024-05-17 10:05:03.5') => 2024-01-01 00:00:00$$;

CREATE FUNCTION hive_floor_quarter(value hive_string) RETURNS timestamp
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_floor_quarter(value date) RETURNS timestamp
	AS 'MODULE_PATHNAME', 'hive_floor_quarter_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_floor_quarter(value timestamp) RETURNS timestamp
	AS 'MODULE_PATHNAME', 'hive_floor_quarter_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_floor_quarter(hive_string) IS
$$The start of the quarter.
Example: hive_floor_quarter('2024-05-17 10:05:03.5') => 2024-04-01 00:00:00$$;

CREATE FUNCTION hive_floor_month(value hive_string) RETURNS timestamp
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_floor_month(value date) RETURNS timestamp
	AS 'MODULE_PATHNAME', 'hive_floor_month_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_floor_month(value timestamp) RETURNS timestamp
	AS 'MODULE_PATHNAME', 'hive_floor_month_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_floor_month(hive_string) IS
$$The start of the month.
Example: hive_floor_month('2024-05-17 10:05:03.5') => 2024-05-01 00:00:00$$;

CREATE FUNCTION hive_floor_week(value hive_string) RETURNS timestamp
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_floor_week(value date) RETURNS timestamp
	AS 'MODULE_PATHNAME', 'hive_floor_week_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_floor_week(value timestamp) RETURNS timestamp
	AS 'MODULE_PATHNAME', 'hive_floor_week_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_floor_week(hive_string) IS
$$The start of the week, which is a Monday.
Example: hive_floor_week('2024-05-17 10:05:03.5') => 2024-05-13 00:00:00$$;

CREATE FUNCTION hive_floor_day(value hive_string) RETURNS timestamp
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_floor_day(value date) RETURNS timestamp
	AS 'MODULE_PATHNAME', 'hive_floor_day_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_floor_day(value timestamp) RETURNS timestamp
	AS 'MODULE_PATHNAME', 'hive_floor_day_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_floor_day(hive_string) IS
$$The start of the day.
Example: hive_floor_day('2024-05-17 10:05:03.5') => 2024-05-17 00:00:00$$;

CREATE FUNCTION hive_floor_hour(value hive_string) RETURNS timestamp
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_floor_hour(value date) RETURNS timestamp
	AS 'MODULE_PATHNAME', 'hive_floor_hour_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_floor_hour(value timestamp) RETURNS timestamp
	AS 'MODULE_PATHNAME', 'hive_floor_hour_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_floor_hour(hive_string) IS
$$The start of the hour.
Example: hive_floor_hour('2024-05-17 10:05:03.5') => 2024-05-17 10:00:00$$;

CREATE FUNCTION hive_floor_minute(value hive_string) RETURNS timestamp
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_floor_minute(value date) RETURNS timestamp
	AS 'MODULE_PATHNAME', 'hive_floor_minute_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_floor_minute(value timestamp) RETURNS timestamp
	AS 'MODULE_PATHNAME', 'hive_floor_minute_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_floor_minute(hive_string) IS
$$The start of the minute.
Example: hive_floor_minute('2024-05-17 10:05:03.5') => 2024-05-17 10:05:00$$;

CREATE FUNCTION hive_floor_second(value hive_string) RETURNS timestamp
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_floor_second(value date) RETURNS timestamp
	AS 'MODULE_PATHNAME', 'hive_floor_second_date' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_floor_second(value timestamp) RETURNS timestamp
	AS 'MODULE_PATHNAME', 'hive_floor_second_timestamp' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_floor_second(hive_string) IS
$$The start of the second.
Example: hive_floor_second('2024-05-17 10:05:03.5') => 2024-05-17 10:05:03$$;
