/*
 * hive_string.c
 *		Binary values as string arguments.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/results.h"
#include "mb/pg_wchar.h"

PG_FUNCTION_INFO_V1(hive_string_from_binary);
Datum
hive_string_from_binary(PG_FUNCTION_ARGS)
{
	HiveSlice bytes = hive_arg_bytes(fcinfo, 0);

	pg_verify_mbstr(PG_UTF8, bytes.data, bytes.len, false);
	return hive_result_text(bytes);
}
