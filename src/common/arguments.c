/*
 * arguments.c
 *		Reading a function's arguments.
 */
#include "postgres.h"

#include "common/arguments.h"

void
hive_int_argument_error(int argument, int64 value)
{
	ereport(ERROR, (errcode(ERRCODE_NUMERIC_VALUE_OUT_OF_RANGE),
					errmsg("argument %d is out of range: %lld", argument + 1, (long long) value),
					errhint("Hive takes an int here, from %d to %d.", PG_INT32_MIN, PG_INT32_MAX)));
}
