/*
 * date_arithmetic.c
 *		Moving dates, measuring between them and rounding them down.
 */
#include "postgres.h"

#include <math.h>

#include "common/cache.h"
#include "functions/date_argument.h"
#include "java/date_pattern.h"
#include "java/decimal.h"

#define MONTHS_PER_QUARTER 3

/* months_between takes every month to have 31 days. */
#define SECS_PER_LONG_MONTH (31.0 * SECS_PER_DAY)

static inline Datum
date_as_text(int64 days)
{
	char *result = hive_result_alloc(HIVE_DATETIME_TEXT_SIZE);

	return hive_result_finish_bytes(result, hive_print_date(result, (DateADT) days));
}

static pg_attribute_always_inline Datum
move_days(FunctionCallInfo fcinfo, int64 direction, HiveDateSource source)
{
	DateADT date;

	if (!hive_arg_date(fcinfo, 0, source, &date))
		PG_RETURN_NULL();
	return hive_result_date(date + direction * hive_arg_int(fcinfo, 1));
}

HIVE_DATE_OVERLOADS(hive_date_add, move_days, fcinfo, 1);
HIVE_DATE_OVERLOADS(hive_date_sub, move_days, fcinfo, -1);

static void *
compile_date(const HiveSlice *sources)
{
	DateADT *date = palloc(sizeof(DateADT));

	return hive_parse_any_date(sources[0], date) ? date : NULL;
}

/*
 * Unlike the other functions of dates, datediff takes all that a cast does.  One of its arguments
 * may keep a constant in fn_extra; dates that vary are quicker to read than to look up.
 */
static pg_attribute_always_inline bool
arg_any_date(FunctionCallInfo fcinfo, int argument, HiveDateSource source, bool may_cache,
			 DateADT *date)
{
	const HiveCache *cache = fcinfo->flinfo->fn_extra;

	if (source != HIVE_FROM_TEXT)
		return hive_arg_date(fcinfo, argument, source, date);
	if (may_cache && unlikely(cache == NULL))
		hive_compile_arguments(fcinfo, argument, 1, compile_date);
	else if (may_cache && cache->constant != NULL)
	{
		*date = *(const DateADT *) cache->constant;
		return true;
	}
	return hive_parse_any_date(hive_arg_string(fcinfo, argument), date);
}

static pg_attribute_always_inline Datum
days_between(FunctionCallInfo fcinfo, HiveDateSource end_source, HiveDateSource start_source)
{
	DateADT end, start;

	if (!arg_any_date(fcinfo, 0, end_source, start_source != HIVE_FROM_TEXT, &end) ||
		!arg_any_date(fcinfo, 1, start_source, true, &start))
		PG_RETURN_NULL();
	PG_RETURN_INT32(end - start);
}

HIVE_TWO_DATE_FUNCTION(hive_datediff, days_between);

/*
 * Hive rounds the digits that the double prints as.  The exact quotient is never within 5e-12 of a
 * tie, so plain arithmetic agrees as long as doubles are much finer than that.
 */
static double
round_to_eight_places(double months)
{
	HiveDecimal decimal;

	if (likely(fabs(months) < 8192))
		return round(months * 1e8) / 1e8;
	hive_decimal_from_double(months, &decimal);
	hive_decimal_round(&decimal, 8, HIVE_ROUND_HALF_UP);
	return hive_decimal_to_double(&decimal);
}

static inline int64
second_of_month(HiveDate date, Timestamp timestamp)
{
	return (int64) date.day * SECS_PER_DAY + hive_timestamp_time(timestamp) / USECS_PER_SEC;
}

static double
month_distance(Timestamp end, Timestamp start, bool rounded)
{
	HiveDate to = hive_legacy_date(hive_timestamp_date(end));
	HiveDate from = hive_legacy_date(hive_timestamp_date(start));
	double months = (hive_year_of_era(to.year) - hive_year_of_era(from.year)) * MONTHS_PER_YEAR +
					to.month - from.month;

	if (to.day == from.day || (hive_legacy_is_month_end(to) && hive_legacy_is_month_end(from)))
		return months;
	months +=
		(double) (second_of_month(to, end) - second_of_month(from, start)) / SECS_PER_LONG_MONTH;
	return rounded ? round_to_eight_places(months) : months;
}

/* Not strict: to Hive, a NULL third argument is false. */
static pg_attribute_always_inline Datum
months_between(FunctionCallInfo fcinfo, HiveDateSource end_source, HiveDateSource start_source)
{
	Timestamp end, start;

	if (PG_ARGISNULL(0) || PG_ARGISNULL(1) || !hive_arg_timestamp(fcinfo, 0, end_source, &end) ||
		!hive_arg_timestamp(fcinfo, 1, start_source, &start))
		PG_RETURN_NULL();
	PG_RETURN_FLOAT8(month_distance(end, start, !PG_ARGISNULL(2) && PG_GETARG_BOOL(2)));
}

HIVE_TWO_DATE_FUNCTION(hive_months_between, months_between);

static pg_attribute_always_inline Datum
last_day(FunctionCallInfo fcinfo, HiveDateSource source)
{
	DateADT date;
	HiveDate fields;

	if (!hive_arg_date(fcinfo, 0, source, &date))
		PG_RETURN_NULL();
	fields = hive_date_from_days(date);
	return date_as_text(date - fields.day + hive_days_in_month(fields.year, fields.month));
}

HIVE_DATE_FUNCTION(hive_last_day, last_day);

/* By its first two or three letters, or in full.  Returns -1 for anything else. */
static int
day_of_week_named(HiveSlice name)
{
	for (int day = 0; day < HIVE_DAYS_PER_WEEK; day++)
	{
		HiveSlice wanted = hive_day_names[day];

		if (name.len == 2 || name.len == 3)
			wanted.len = name.len;
		if (hive_slice_equals_ignoring_ascii_case(name, wanted))
			return day;
	}
	return -1;
}

static pg_attribute_always_inline Datum
next_day(FunctionCallInfo fcinfo, HiveDateSource source)
{
	int day_of_week = day_of_week_named(hive_arg_string(fcinfo, 1));
	DateADT date;

	if (day_of_week < 0 || !hive_arg_date(fcinfo, 0, source, &date))
		PG_RETURN_NULL();
	return date_as_text(hive_day_on_or_before(date, day_of_week) + HIVE_DAYS_PER_WEEK);
}

HIVE_DATE_FUNCTION(hive_next_day, next_day);

/* The first day of the month, quarter or year, given its length. */
static inline int64
period_start(DateADT date, int months)
{
	HiveDate fields = hive_date_from_days(date);

	if (months == 1)
		return date - fields.day + 1;
	return hive_days_from_fields(fields.year, fields.month - (fields.month - 1) % months, 1);
}

/* Returns 0 for anything that is not a unit, such as mm. */
static inline int
months_in_unit(HiveSlice unit)
{
	if (hive_slice_equals(unit, HIVE_LITERAL("MM")) ||
		hive_slice_equals(unit, HIVE_LITERAL("MON")) ||
		hive_slice_equals(unit, HIVE_LITERAL("MONTH")))
		return 1;
	if (hive_slice_equals(unit, HIVE_LITERAL("Q")) ||
		hive_slice_equals(unit, HIVE_LITERAL("QUARTER")))
		return MONTHS_PER_QUARTER;
	if (hive_slice_equals(unit, HIVE_LITERAL("YY")) ||
		hive_slice_equals(unit, HIVE_LITERAL("YYYY")) ||
		hive_slice_equals(unit, HIVE_LITERAL("YEAR")))
		return MONTHS_PER_YEAR;
	return 0;
}

static pg_attribute_always_inline Datum
truncate_date(FunctionCallInfo fcinfo, HiveDateSource source)
{
	int months = months_in_unit(hive_arg_string(fcinfo, 1));
	DateADT date;

	if (months == 0 || !hive_arg_date(fcinfo, 0, source, &date))
		PG_RETURN_NULL();
	return date_as_text(period_start(date, months));
}

HIVE_DATE_FUNCTION(hive_trunc_day, truncate_date);

static pg_attribute_always_inline Datum
floor_to_months(FunctionCallInfo fcinfo, int months, HiveDateSource source)
{
	Timestamp timestamp;

	if (!hive_arg_timestamp(fcinfo, 0, source, &timestamp))
		PG_RETURN_NULL();
	return hive_result_timestamp(period_start(hive_timestamp_date(timestamp), months), 0);
}

HIVE_DATE_OVERLOADS(hive_floor_year, floor_to_months, fcinfo, MONTHS_PER_YEAR);
HIVE_DATE_OVERLOADS(hive_floor_quarter, floor_to_months, fcinfo, MONTHS_PER_QUARTER);
HIVE_DATE_OVERLOADS(hive_floor_month, floor_to_months, fcinfo, 1);

/* The first timestamp of all is midnight on a Monday, so every unit counts from it. */
static pg_attribute_always_inline Datum
floor_to_duration(FunctionCallInfo fcinfo, uint64 duration, HiveDateSource source)
{
	Timestamp timestamp;

	if (!hive_arg_timestamp(fcinfo, 0, source, &timestamp))
		PG_RETURN_NULL();
	PG_RETURN_TIMESTAMP(timestamp - (int64) (((uint64) timestamp - MIN_TIMESTAMP) % duration));
}

HIVE_DATE_OVERLOADS(hive_floor_week, floor_to_duration, fcinfo,
					(HIVE_DAYS_PER_WEEK * USECS_PER_DAY));
HIVE_DATE_OVERLOADS(hive_floor_day, floor_to_duration, fcinfo, USECS_PER_DAY);
HIVE_DATE_OVERLOADS(hive_floor_hour, floor_to_duration, fcinfo, USECS_PER_HOUR);
HIVE_DATE_OVERLOADS(hive_floor_minute, floor_to_duration, fcinfo, USECS_PER_MINUTE);
HIVE_DATE_OVERLOADS(hive_floor_second, floor_to_duration, fcinfo, USECS_PER_SEC);
