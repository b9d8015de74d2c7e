/*
 * date_argument.h
 *		Functions that take a date as text, as a date or as a timestamp.
 *
 * The implicit cast to hive_string would serve for all three, but it takes longer than the work
 * itself and loses the era.  So each function has three overloads, made here from one body.
 */
#ifndef HIVE_DATE_ARGUMENT_H
#define HIVE_DATE_ARGUMENT_H

#include "common/arguments.h"
#include "common/one_liner.h"
#include "common/results.h"
#include "java/datetime_text.h"
#include "utils/timestamp.h"

typedef enum HiveDateSource
{
	HIVE_FROM_TEXT,
	HIVE_FROM_DATE,
	HIVE_FROM_TIMESTAMP
} HiveDateSource;

/* Defines NAME, NAME_date and NAME_timestamp.  The last argument to "body" is the source. */
#define HIVE_DATE_OVERLOADS(name, body, ...)                                                       \
	HIVE_ONE_LINER(name, body(__VA_ARGS__, HIVE_FROM_TEXT));                                       \
	HIVE_ONE_LINER(name##_date, body(__VA_ARGS__, HIVE_FROM_DATE));                                \
	HIVE_ONE_LINER(name##_timestamp, body(__VA_ARGS__, HIVE_FROM_TIMESTAMP))

#define HIVE_DATE_FUNCTION(name, body) HIVE_DATE_OVERLOADS(name, body, fcinfo)

/* All nine pairs, or Postgres would read the literal in datediff(a_date, '2024-2-30') itself. */
#define HIVE_TWO_DATE_FUNCTION(name, body)                                                         \
	HIVE_DATE_OVERLOADS(name, body, fcinfo, HIVE_FROM_TEXT);                                       \
	HIVE_DATE_OVERLOADS(name##_of_date, body, fcinfo, HIVE_FROM_DATE);                             \
	HIVE_DATE_OVERLOADS(name##_of_timestamp, body, fcinfo, HIVE_FROM_TIMESTAMP)

/* These return false where Hive gives NULL, and for infinity, which Hive does not have. */
static pg_attribute_always_inline bool
hive_arg_date(FunctionCallInfo fcinfo, int argument, HiveDateSource source, DateADT *date)
{
	if (source == HIVE_FROM_TEXT)
		return hive_parse_date(hive_arg_string(fcinfo, argument), date);
	if (source == HIVE_FROM_DATE)
	{
		*date = PG_GETARG_DATEADT(argument);
		return !DATE_NOT_FINITE(*date);
	}
	*date = hive_timestamp_date(PG_GETARG_TIMESTAMP(argument));
	return !TIMESTAMP_NOT_FINITE(PG_GETARG_TIMESTAMP(argument));
}

static pg_attribute_always_inline bool
hive_arg_timestamp(FunctionCallInfo fcinfo, int argument, HiveDateSource source,
				   Timestamp *timestamp)
{
	if (source == HIVE_FROM_TEXT)
		return hive_parse_any_timestamp(hive_arg_string(fcinfo, argument), timestamp);
	if (source == HIVE_FROM_DATE)
		return hive_make_timestamp(PG_GETARG_DATEADT(argument), 0, timestamp);
	*timestamp = PG_GETARG_TIMESTAMP(argument);
	return !TIMESTAMP_NOT_FINITE(*timestamp);
}

static inline pg_attribute_cold void
hive_date_range_error(void)
{
	ereport(ERROR,
			(errcode(ERRCODE_DATETIME_VALUE_OUT_OF_RANGE), errmsg("date or timestamp out of range"),
			 errdetail("PostgreSQL holds dates from 4713 BC to 5874897 AD, and timestamps "
					   "to 294276 AD.")));
}

static inline Datum
hive_result_date(int64 days)
{
	DateADT date;

	if (unlikely(!hive_make_date(days, &date)))
		hive_date_range_error();
	return DateADTGetDatum(date);
}

static inline Datum
hive_result_timestamp(int64 days, int64 microseconds)
{
	Timestamp timestamp = 0;

	if (unlikely(!hive_make_timestamp(days, microseconds, &timestamp)))
		hive_date_range_error();
	return TimestampGetDatum(timestamp);
}

#endif /* HIVE_DATE_ARGUMENT_H */
