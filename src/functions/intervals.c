/*
 * intervals.c
 *		Hive's two interval types, both held in Postgres's interval.
 */
#include "postgres.h"

#include "common/cache.h"
#include "functions/date_argument.h"
#include "java/decimal.h"
#include "java/interval_text.h"
#include "java/legacy_calendar.h"

typedef struct IntervalUnit
{
	HiveSlice name;
	const char *example;
	bool (*parse)(HiveSlice, Interval *); /* or NULL for a whole number of the next two */
	int months;
	int seconds;
} IntervalUnit;

static bool
parse_seconds(HiveSlice string, Interval *result)
{
	HiveDecimal amount;
	int64 microseconds;

	if (!hive_parse_decimal(string, &amount) || !hive_decimal_round(&amount, 6, HIVE_ROUND_DOWN) ||
		!hive_decimal_enforce(&amount, 16, 6))
		return false;
	microseconds = amount.negative ? -(int64) amount.magnitude : (int64) amount.magnitude;
	return microseconds / USECS_PER_SEC == (int32) (microseconds / USECS_PER_SEC) &&
		   hive_make_day_time_interval(0, microseconds, result);
}

static const IntervalUnit units[] = {
	{{"day", 3}, "3", NULL, 0, SECS_PER_DAY},
	{{"hour", 4}, "3", NULL, 0, SECS_PER_HOUR},
	{{"minute", 6}, "3", NULL, 0, SECS_PER_MINUTE},
	{{"second", 6}, "3.5", parse_seconds, 0, 0},
	{{"month", 5}, "3", NULL, 1, 0},
	{{"year", 4}, "3", NULL, MONTHS_PER_YEAR, 0},
	{{"year to month", 13}, "1-6", hive_parse_year_month, 0, 0},
	{{"day to second", 13}, "1 02:03:04.5", hive_parse_day_time, 0, 0},
};

static const IntervalUnit *
unit_named(HiveSlice name)
{
	for (size_t i = 0; i < lengthof(units); i++)
		if (hive_slice_equals_ignoring_ascii_case(name, units[i].name))
			return &units[i];
	ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
					errmsg("unknown interval unit \"%s\"", hive_excerpt(name)),
					errhint("The units are year, month, day, hour, minute, second, "
							"\"year to month\" and \"day to second\".")));
}

static inline Interval
whole_units(int32 count, const IntervalUnit *unit)
{
	int64 seconds = (int64) count * unit->seconds;

	return (Interval){.month = (int32) ((int64) count * unit->months),
					  .day = (int32) (seconds / SECS_PER_DAY),
					  .time = seconds % SECS_PER_DAY * USECS_PER_SEC};
}

static bool
parse_whole_units(HiveSlice string, const IntervalUnit *unit, Interval *result)
{
	int64 count;

	if (memchr(string.data, '.', string.len) != NULL || !hive_parse_integer(string, &count) ||
		count != (int32) count)
		return false;
	*result = whole_units((int32) count, unit);
	return true;
}

static Datum
interval_from_text(HiveSlice amount, const IntervalUnit *unit)
{
	Interval *result = palloc(sizeof(Interval));

	if (!(unit->parse ? unit->parse(amount, result) : parse_whole_units(amount, unit, result)))
		ereport(ERROR, (errcode(ERRCODE_INVALID_DATETIME_FORMAT),
						errmsg("invalid amount \"%s\" for an interval of unit %s",
							   hive_excerpt(amount), unit->name.data),
						errhint("Write it like \"%s\".", unit->example)));
	PG_RETURN_INTERVAL_P(result);
}

static void *
compile_unit(const HiveSlice *name)
{
	return unconstify(IntervalUnit *, unit_named(*name));
}

static inline const IntervalUnit *
unit_argument(FunctionCallInfo fcinfo)
{
	return hive_compiled_arguments(fcinfo, 1, 1, compile_unit);
}

static Datum
interval_from_integer(int32 amount, const IntervalUnit *unit)
{
	char buffer[HIVE_NUMBER_BUFFER_SIZE];
	Interval *result;

	if (unit->parse != NULL)
		return interval_from_text(hive_slice(buffer, hive_format_integer(amount, buffer)), unit);
	result = palloc(sizeof(Interval));
	*result = whole_units(amount, unit);
	PG_RETURN_INTERVAL_P(result);
}

HIVE_ONE_LINER(hive_interval,
			   interval_from_text(hive_arg_string(fcinfo, 0), unit_argument(fcinfo)));
HIVE_ONE_LINER(hive_interval_smallint,
			   interval_from_integer(PG_GETARG_INT16(0), unit_argument(fcinfo)));
HIVE_ONE_LINER(hive_interval_integer,
			   interval_from_integer(PG_GETARG_INT32(0), unit_argument(fcinfo)));

static Datum
cast_from_text(FunctionCallInfo fcinfo, bool (*parse)(HiveSlice, Interval *))
{
	Interval *result = palloc(sizeof(Interval));

	if (!parse(hive_slice_trim(hive_arg_string(fcinfo, 0)), result))
		PG_RETURN_NULL();
	PG_RETURN_INTERVAL_P(result);
}

HIVE_ONE_LINER(hive_interval_year_month, cast_from_text(fcinfo, hive_parse_year_month));
HIVE_ONE_LINER(hive_interval_day_time, cast_from_text(fcinfo, hive_parse_day_time));

static pg_attribute_cold void
wrong_type_error(const char *type, const char *surplus)
{
	ereport(ERROR,
			(errcode(ERRCODE_DATATYPE_MISMATCH), errmsg("an %s cannot hold %s", type, surplus),
			 errhint("In Hive an interval has either years and months, or days and a time.")));
}

static inline const Interval *
arg_year_month(FunctionCallInfo fcinfo, int argument)
{
	const Interval *interval = PG_GETARG_INTERVAL_P(argument);

	if (interval->day != 0 || interval->time != 0)
		wrong_type_error("interval_year_month", "days or a time");
	return interval;
}

static inline const Interval *
arg_day_time(FunctionCallInfo fcinfo, int argument)
{
	const Interval *interval = PG_GETARG_INTERVAL_P(argument);

	if (interval->month != 0)
		wrong_type_error("interval_day_time", "years or months");
	return interval;
}

PG_FUNCTION_INFO_V1(hive_year_month_text);
Datum
hive_year_month_text(PG_FUNCTION_ARGS)
{
	char *result = hive_result_alloc(HIVE_INTERVAL_TEXT_SIZE);

	return hive_result_finish_bytes(result,
									hive_print_year_month(result, arg_year_month(fcinfo, 0)));
}

PG_FUNCTION_INFO_V1(hive_day_time_text);
Datum
hive_day_time_text(PG_FUNCTION_ARGS)
{
	char *result = hive_result_alloc(HIVE_INTERVAL_TEXT_SIZE);

	return hive_result_finish_bytes(result, hive_print_day_time(result, arg_day_time(fcinfo, 0)));
}

HIVE_ONE_LINER(hive_year_interval,
			   Int32GetDatum(arg_year_month(fcinfo, 0)->month / MONTHS_PER_YEAR));
HIVE_ONE_LINER(hive_month_interval,
			   Int32GetDatum(arg_year_month(fcinfo, 0)->month % MONTHS_PER_YEAR));

static inline HiveDayTime
arg_span(FunctionCallInfo fcinfo)
{
	const Interval *interval = arg_day_time(fcinfo, 0);

	return hive_day_time(interval->day, interval->time);
}

HIVE_ONE_LINER(hive_day_interval, Int32GetDatum(arg_span(fcinfo).days));
HIVE_ONE_LINER(hive_hour_interval, Int32GetDatum(arg_span(fcinfo).microseconds / USECS_PER_HOUR));
HIVE_ONE_LINER(hive_minute_interval,
			   Int32GetDatum(arg_span(fcinfo).microseconds / USECS_PER_MINUTE % MINS_PER_HOUR));
HIVE_ONE_LINER(hive_second_interval,
			   Int32GetDatum(arg_span(fcinfo).microseconds / USECS_PER_SEC % SECS_PER_MINUTE));

PG_FUNCTION_INFO_V1(hive_add_year_month_date);
Datum
hive_add_year_month_date(PG_FUNCTION_ARGS)
{
	DateADT date;

	if (!hive_arg_date(fcinfo, 0, HIVE_FROM_DATE, &date))
		PG_RETURN_NULL();
	return hive_result_date(
		hive_legacy_add_months(hive_legacy_date(date), arg_year_month(fcinfo, 1)->month));
}

PG_FUNCTION_INFO_V1(hive_add_year_month_timestamp);
Datum
hive_add_year_month_timestamp(PG_FUNCTION_ARGS)
{
	DateADT date;

	if (!hive_arg_date(fcinfo, 0, HIVE_FROM_TIMESTAMP, &date))
		PG_RETURN_NULL();
	return hive_result_timestamp(
		hive_legacy_add_months(hive_legacy_date(date), arg_year_month(fcinfo, 1)->month),
		hive_timestamp_time(PG_GETARG_TIMESTAMP(0)));
}

/* Hive rounds the seconds toward 1970 but keeps the fraction, which before 1970 gains a second. */
static inline int64
time_for_subtraction(Timestamp timestamp)
{
	int64 millis = hive_timestamp_millis(timestamp);

	return hive_timestamp_time(timestamp) + (millis % 1000 < 0 ? USECS_PER_SEC : 0);
}

PG_FUNCTION_INFO_V1(hive_subtract_timestamps);
Datum
hive_subtract_timestamps(PG_FUNCTION_ARGS)
{
	Timestamp end = PG_GETARG_TIMESTAMP(0);
	Timestamp start = PG_GETARG_TIMESTAMP(1);
	Interval *result = palloc(sizeof(Interval));

	if (TIMESTAMP_NOT_FINITE(end) || TIMESTAMP_NOT_FINITE(start))
		PG_RETURN_NULL();
	hive_make_day_time_interval((int64) hive_timestamp_date(end) - hive_timestamp_date(start),
								time_for_subtraction(end) - time_for_subtraction(start), result);
	PG_RETURN_INTERVAL_P(result);
}
