/*
 * date_patterns.c
 *		The functions that print or read a time by a SimpleDateFormat pattern.
 */
#include "postgres.h"

#include "access/xact.h"
#include "common/cache.h"
#include "functions/date_argument.h"
#include "java/date_pattern.h"

static void *
compile_pattern(const HiveSlice *sources)
{
	return hive_date_pattern_compile(sources[0]);
}

static void *
compile_valid_pattern(const HiveSlice *sources)
{
	HiveDatePattern *pattern = hive_date_pattern_compile(sources[0]);

	if (pattern->fault != NULL)
		ereport(ERROR, (errcode(ERRCODE_INVALID_DATETIME_FORMAT),
						errmsg("invalid date pattern \"%s\"", hive_excerpt(sources[0])),
						errdetail_internal("%s", pattern->fault),
						errhint("Patterns are those of Java's SimpleDateFormat, with literal "
								"letters in single quotes: yyyy-MM-dd'T'HH:mm:ss.")));
	return pattern;
}

/* The pattern in an optional argument, or else the default, which is compiled once for good. */
static inline const HiveDatePattern *
pattern_or_default(FunctionCallInfo fcinfo, int argument, HiveSlice source,
				   const HiveDatePattern **compiled)
{
	if (argument < PG_NARGS() && !PG_ARGISNULL(argument))
		return hive_compiled_arguments(fcinfo, argument, 1, compile_valid_pattern);
	if (unlikely(*compiled == NULL))
	{
		MemoryContext caller = MemoryContextSwitchTo(TopMemoryContext);

		*compiled = hive_date_pattern_compile(source);
		MemoryContextSwitchTo(caller);
	}
	return *compiled;
}

static inline const HiveDatePattern *
timestamp_pattern(FunctionCallInfo fcinfo, int argument)
{
	static const HiveDatePattern *compiled = NULL;

	return pattern_or_default(fcinfo, argument, HIVE_LITERAL("yyyy-MM-dd HH:mm:ss"), &compiled);
}

static inline const HiveDatePattern *
date_pattern(FunctionCallInfo fcinfo, int argument)
{
	static const HiveDatePattern *compiled = NULL;

	return pattern_or_default(fcinfo, argument, HIVE_LITERAL("yyyy-MM-dd"), &compiled);
}

static inline Datum
print_by_pattern(const HiveDatePattern *pattern, int64 days, int64 millis)
{
	char *result = hive_result_alloc(pattern->max_width);

	return hive_result_finish_text(result,
								   hive_date_pattern_print(pattern, result, days, (uint32) millis));
}

static pg_attribute_always_inline Datum
date_format(FunctionCallInfo fcinfo, HiveDateSource source)
{
	const HiveDatePattern *pattern = hive_compiled_arguments(fcinfo, 1, 1, compile_pattern);
	Timestamp timestamp;

	if (pattern->fault != NULL || !hive_arg_timestamp(fcinfo, 0, source, &timestamp))
		PG_RETURN_NULL();
	return print_by_pattern(pattern, hive_timestamp_date(timestamp),
							hive_timestamp_time(timestamp) / 1000);
}

HIVE_DATE_FUNCTION(hive_date_format, date_format);

PG_FUNCTION_INFO_V1(hive_from_unixtime);
Datum
hive_from_unixtime(PG_FUNCTION_ARGS)
{
	int64 millis = (int64) ((uint64) PG_GETARG_INT64(0) * 1000);
	const HiveDatePattern *pattern = timestamp_pattern(fcinfo, 1);

	if (unlikely(pattern->field_count == 0 && pattern->prefix.len == 0))
		ereport(ERROR, (errcode(ERRCODE_INVALID_DATETIME_FORMAT), errmsg("date pattern is empty"),
						errhint("Leave the pattern out to get yyyy-MM-dd HH:mm:ss.")));
	return print_by_pattern(pattern,
							HIVE_UNIX_EPOCH_DAY + hive_floor_div(millis, HIVE_MSECS_PER_DAY),
							hive_floor_mod(millis, HIVE_MSECS_PER_DAY));
}

/* The last day of a month goes to the last day of the new one. */
static int64
add_months_keeping_end(DateADT start, int32 months)
{
	HiveDate date = hive_legacy_date(start);
	int64 days = hive_legacy_add_months(date, months);

	if (!hive_legacy_is_month_end(date))
		return days;
	date = hive_legacy_date(days);
	return hive_legacy_days(date.year, date.month,
							hive_legacy_days_in_month(date.year, date.month));
}

/* Not strict: a NULL pattern means the default. */
static pg_attribute_always_inline Datum
add_months(FunctionCallInfo fcinfo, HiveDateSource source)
{
	const HiveDatePattern *pattern = date_pattern(fcinfo, 2);
	Timestamp start;

	if (PG_ARGISNULL(0) || PG_ARGISNULL(1) || !hive_arg_timestamp(fcinfo, 0, source, &start))
		PG_RETURN_NULL();
	return print_by_pattern(
		pattern, add_months_keeping_end(hive_timestamp_date(start), hive_arg_int(fcinfo, 1)),
		hive_timestamp_time(start) / 1000);
}

HIVE_DATE_FUNCTION(hive_add_months, add_months);

/* Text is rounded toward 1970 and a timestamp down.  Only text looks at the pattern. */
static pg_attribute_always_inline Datum
unix_timestamp(FunctionCallInfo fcinfo, HiveDateSource source)
{
	Timestamp timestamp;
	int64 millis;

	if (source == HIVE_FROM_TEXT)
	{
		if (!hive_date_pattern_parse(timestamp_pattern(fcinfo, 1), hive_arg_string(fcinfo, 0),
									 &millis))
			PG_RETURN_NULL();
		PG_RETURN_INT64(millis / 1000);
	}
	if (PG_ARGISNULL(0) || !hive_arg_timestamp(fcinfo, 0, source, &timestamp))
		PG_RETURN_NULL();
	PG_RETURN_INT64(hive_timestamp_seconds(timestamp));
}

HIVE_DATE_FUNCTION(hive_unix_timestamp, unix_timestamp);

PG_FUNCTION_INFO_V1(hive_unix_timestamp_now);
Datum
hive_unix_timestamp_now(PG_FUNCTION_ARGS)
{
	PG_RETURN_INT64(hive_timestamp_seconds(GetCurrentStatementStartTimestamp()));
}
