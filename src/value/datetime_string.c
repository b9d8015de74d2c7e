/*
 * datetime_string.c
 *		The casts of dates and times to hive_string.
 */
#include "postgres.h"

#include "common/results.h"
#include "java/datetime_text.h"
#include "utils/fmgrprotos.h"
#include "utils/timestamp.h"

PG_FUNCTION_INFO_V1(hive_string_from_date);
Datum
hive_string_from_date(PG_FUNCTION_ARGS)
{
	char *result = hive_result_alloc(HIVE_DATETIME_TEXT_SIZE);

	return hive_result_finish_bytes(result, hive_print_date(result, PG_GETARG_DATEADT(0)));
}

PG_FUNCTION_INFO_V1(hive_string_from_time);
Datum
hive_string_from_time(PG_FUNCTION_ARGS)
{
	char *result = hive_result_alloc(HIVE_DATETIME_TEXT_SIZE);

	return hive_result_finish_bytes(result, hive_print_time(result, PG_GETARG_TIMEADT(0)));
}

PG_FUNCTION_INFO_V1(hive_string_from_timestamp);
Datum
hive_string_from_timestamp(PG_FUNCTION_ARGS)
{
	char *result = hive_result_alloc(HIVE_DATETIME_TEXT_SIZE);

	return hive_result_finish_bytes(result, hive_print_timestamp(result, PG_GETARG_TIMESTAMP(0)));
}

/* The time on the clocks of the session's zone. */
PG_FUNCTION_INFO_V1(hive_string_from_timestamptz);
Datum
hive_string_from_timestamptz(PG_FUNCTION_ARGS)
{
	return DirectFunctionCall1(hive_string_from_timestamp,
							   DirectFunctionCall1(timestamptz_timestamp, PG_GETARG_DATUM(0)));
}
