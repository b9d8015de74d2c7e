/*
 * number_string.c
 *		The implicit casts from numbers and booleans to hive_string.
 */
#include "postgres.h"

#include "common/one_liner.h"
#include "common/results.h"
#include "value/convert.h"

/* The text is ASCII, which every database encoding shares. */
static inline Datum
string_from(HiveKind kind, FunctionCallInfo fcinfo)
{
	HiveType type = {.kind = kind};
	char buffer[HIVE_TEXT_BUFFER_SIZE];

	return hive_result_bytes(hive_cast_to_text(&type, PG_GETARG_DATUM(0), buffer));
}

HIVE_ONE_LINER(hive_string_from_boolean, string_from(HIVE_BOOLEAN, fcinfo));
HIVE_ONE_LINER(hive_string_from_smallint, string_from(HIVE_SMALLINT, fcinfo));
HIVE_ONE_LINER(hive_string_from_integer, string_from(HIVE_INT, fcinfo));
HIVE_ONE_LINER(hive_string_from_bigint, string_from(HIVE_BIGINT, fcinfo));
HIVE_ONE_LINER(hive_string_from_real, string_from(HIVE_FLOAT, fcinfo));
HIVE_ONE_LINER(hive_string_from_float8, string_from(HIVE_DOUBLE, fcinfo));
HIVE_ONE_LINER(hive_string_from_numeric, string_from(HIVE_DECIMAL, fcinfo));
