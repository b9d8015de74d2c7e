/*
 * calendar.h
 *		Arithmetic in the proleptic Gregorian calendar, which java.time and Postgres share.
 *
 * Days count from 2000-01-01, as a DateADT does, but in 64 bits, so that no sum overflows before
 * its range is checked.  Years are astronomical: year 0 is 1 BC.
 */
#ifndef HIVE_CALENDAR_H
#define HIVE_CALENDAR_H

#include "datatype/timestamp.h"
#include "utils/date.h"

/* Java counts from 1970-01-01. */
#define HIVE_UNIX_EPOCH_DAY ((int64) UNIX_EPOCH_JDATE - POSTGRES_EPOCH_JDATE)
#define HIVE_MSECS_PER_DAY (INT64CONST(1000) * SECS_PER_DAY)

#define HIVE_SUNDAY 0
#define HIVE_MONDAY 1

#define HIVE_DAYS_PER_WEEK 7
#define HIVE_DAYS_PER_4_YEARS 1461
#define HIVE_DAYS_PER_400_YEARS 146097

/* Counting from March 1 puts the leap day last.  This is 2000-03-01, the start of a cycle. */
#define HIVE_MARCH_2000 60

typedef struct HiveDate
{
	int32 year;
	int month; /* 1 to 12 */
	int day;   /* from 1 */
} HiveDate;

/* Division that rounds down, and its remainder.  The divisor is positive. */
static inline int64
hive_floor_div(int64 dividend, int64 divisor)
{
	return dividend >= 0 ? (int64) ((uint64) dividend / (uint64) divisor)
						 : -1 - (int64) ((uint64) (-1 - dividend) / (uint64) divisor);
}

static inline int64
hive_floor_mod(int64 dividend, int64 divisor)
{
	return (int64) ((uint64) dividend - (uint64) hive_floor_div(dividend, divisor) * divisor);
}

static inline int
hive_days_in_month(int64 year, int month)
{
	if (month == 2)
		return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28;
	return 30 + (month + month / 8) % 2;
}

/* A month or day outside its range carries over: February 30 is in March. */
static inline int64
hive_days_from_fields(int64 year, int64 month, int64 day)
{
	int64 months = (year - 2000) * MONTHS_PER_YEAR + month - 3;
	int64 cycles = hive_floor_div(months, INT64CONST(400) * MONTHS_PER_YEAR);
	uint32 month_of_cycle = (uint32) (months - cycles * 400 * MONTHS_PER_YEAR);
	uint32 years = month_of_cycle / MONTHS_PER_YEAR;
	uint32 day_of_cycle =
		years * 365 + years / 4 - years / 100 + (153 * (month_of_cycle % MONTHS_PER_YEAR) + 2) / 5;

	return HIVE_MARCH_2000 + cycles * HIVE_DAYS_PER_400_YEARS + day_of_cycle + day - 1;
}

/* The date that lies "days" after March 1 of a leap year, if every fourth year is one. */
static inline HiveDate
hive_date_after_march(int64 leap_year, uint32 days)
{
	uint32 quarter_days = 4 * days + 3;
	uint32 day_of_year = quarter_days % HIVE_DAYS_PER_4_YEARS / 4;
	uint32 months = (5 * day_of_year + 2) / 153;
	bool next_year = months >= 10;

	return (HiveDate){(int32) (leap_year + quarter_days / HIVE_DAYS_PER_4_YEARS + next_year),
					  (int) (next_year ? months - 9 : months + 3),
					  (int) (day_of_year - (153 * months + 2) / 5 + 1)};
}

static inline HiveDate
hive_date_from_days(int64 days)
{
	int64 quarter_days = 4 * (days - HIVE_MARCH_2000) + 3;
	int64 centuries = hive_floor_div(quarter_days, HIVE_DAYS_PER_400_YEARS);

	return hive_date_after_march(2000 + 100 * centuries,
								 (uint32) (quarter_days - centuries * HIVE_DAYS_PER_400_YEARS) / 4);
}

static inline int
hive_day_of_week(int64 days)
{
	return (int) hive_floor_mod(days - 1, HIVE_DAYS_PER_WEEK);
}

static inline int64
hive_day_on_or_before(int64 days, int64 day_of_week)
{
	return days - hive_day_of_week(days - day_of_week);
}

/* The year as it is written beside BC or AD. */
static inline int32
hive_year_of_era(int32 year)
{
	return year > 0 ? year : 1 - year;
}

static inline DateADT
hive_timestamp_date(Timestamp timestamp)
{
	return (DateADT) hive_floor_div(timestamp, USECS_PER_DAY);
}

static inline TimeADT
hive_timestamp_time(Timestamp timestamp)
{
	return hive_floor_mod(timestamp, USECS_PER_DAY);
}

/* Seconds and milliseconds since 1970, rounded down. */
static inline int64
hive_timestamp_seconds(Timestamp timestamp)
{
	return hive_floor_div(timestamp, USECS_PER_SEC) - HIVE_UNIX_EPOCH_DAY * SECS_PER_DAY;
}

static inline int64
hive_timestamp_millis(Timestamp timestamp)
{
	return hive_floor_div(timestamp, 1000) - HIVE_UNIX_EPOCH_DAY * HIVE_MSECS_PER_DAY;
}

/* These return false for a value that Postgres cannot hold. */
static inline bool
hive_make_date(int64 days, DateADT *result)
{
	*result = (DateADT) days;
	return IS_VALID_DATE(days);
}

/* The microseconds may be negative, or more than a day. */
static inline bool
hive_make_timestamp(int64 days, int64 microseconds, Timestamp *result)
{
	days += hive_floor_div(microseconds, USECS_PER_DAY);
	if (days < MIN_TIMESTAMP / USECS_PER_DAY || days >= END_TIMESTAMP / USECS_PER_DAY)
		return false;
	*result = days * USECS_PER_DAY + hive_floor_mod(microseconds, USECS_PER_DAY);
	return true;
}

/* From a time since 1970. */
static inline bool
hive_timestamp_from_unix(int64 seconds, int64 microseconds, Timestamp *result)
{
	return hive_make_timestamp(HIVE_UNIX_EPOCH_DAY + hive_floor_div(seconds, SECS_PER_DAY),
							   hive_floor_mod(seconds, SECS_PER_DAY) * USECS_PER_SEC + microseconds,
							   result);
}

#endif /* HIVE_CALENDAR_H */
