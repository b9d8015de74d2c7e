/*
 * width_bucket.c
 *		The bucket of a histogram that a number falls in.
 *
 * Hive computes count * (x - low) / (high - low) + 1 in the arguments' own type, so integers can
 * overflow on the way, and floats round.
 */
#include "postgres.h"

#include <math.h>

#include "value/decimal_arithmetic.h"
#include "value/number_arguments.h"

#define COUNT_ARGUMENT 3

static inline int32
bucket_count(FunctionCallInfo fcinfo, bool bounds_are_equal)
{
	int32 count = hive_arg_int(fcinfo, COUNT_ARGUMENT);

	if (unlikely(count <= 0))
		ereport(ERROR, (errcode(ERRCODE_INVALID_ARGUMENT_FOR_WIDTH_BUCKET_FUNCTION),
						errmsg("the number of buckets must be above 0, not %d", count)));
	if (unlikely(bounds_are_equal))
		ereport(ERROR, (errcode(ERRCODE_INVALID_ARGUMENT_FOR_WIDTH_BUCKET_FUNCTION),
						errmsg("the bounds of the buckets must differ")));
	return count;
}

/* The width is -1 after an overflow, and dividing the smallest integer by that would trap. */
#define INTEGER_BUCKET(offset, width)                                                              \
	hive_double_to_int((double) (((width) == -1 ? -(offset) : (offset) / (width)) + 1))
#define REAL_BUCKET(offset, width) hive_double_to_int((offset) / (width) + 1)

#define DEFINE_WIDTH_BUCKET(name, type, get_argument, bucket)                                      \
	PG_FUNCTION_INFO_V1(name);                                                                     \
	Datum name(PG_FUNCTION_ARGS)                                                                   \
	{                                                                                              \
		type x = get_argument(0);                                                                  \
		type low = get_argument(1);                                                                \
		type high = get_argument(2);                                                               \
		int32 count = bucket_count(fcinfo, low == high);                                           \
		bool rising = high > low;                                                                  \
                                                                                                   \
		if (rising ? x < low : x > low)                                                            \
			PG_RETURN_INT32(0);                                                                    \
		if (rising ? x >= high : x <= high)                                                        \
			PG_RETURN_INT32(count + 1);                                                            \
		PG_RETURN_INT32(                                                                           \
			bucket(count *(rising ? x - low : low - x), rising ? high - low : low - high));        \
	}                                                                                              \
	extern int no_such_variable

DEFINE_WIDTH_BUCKET(hive_width_bucket_smallint, int32, PG_GETARG_INT16, INTEGER_BUCKET);
DEFINE_WIDTH_BUCKET(hive_width_bucket_integer, int32, PG_GETARG_INT32, INTEGER_BUCKET);
DEFINE_WIDTH_BUCKET(hive_width_bucket_bigint, int64, PG_GETARG_INT64, INTEGER_BUCKET);
DEFINE_WIDTH_BUCKET(hive_width_bucket_real, float, PG_GETARG_FLOAT4, REAL_BUCKET);
DEFINE_WIDTH_BUCKET(hive_width_bucket, double, PG_GETARG_FLOAT8, REAL_BUCKET);

PG_FUNCTION_INFO_V1(hive_width_bucket_numeric);
Datum
hive_width_bucket_numeric(PG_FUNCTION_ARGS)
{
	HiveDecimal x;
	HiveDecimal low;
	HiveDecimal high;
	HiveDecimal scaled;
	HiveDecimal partial;
	int direction;
	int32 count;
	int64 below;

	if (!hive_arg_decimal(fcinfo, 0, &x) || !hive_arg_decimal(fcinfo, 1, &low) ||
		!hive_arg_decimal(fcinfo, 2, &high))
		PG_RETURN_NULL();
	direction = hive_decimal_compare(&high, &low);
	count = bucket_count(fcinfo, direction == 0);
	if (hive_decimal_compare(&x, &low) * direction < 0)
		PG_RETURN_INT32(0);
	if (hive_decimal_compare(&x, &high) * direction >= 0)
		PG_RETURN_INT32(count + 1);

	/* Without its remainder the division is exact, and needs no decimals. */
	scaled = hive_decimal_from_integer(count);
	if (!hive_decimal_subtract(&x, &low, &x) || !hive_decimal_subtract(&high, &low, &high) ||
		!hive_decimal_multiply(&scaled, &x, &scaled) ||
		!hive_decimal_remainder(&scaled, &high, &partial) ||
		!hive_decimal_subtract(&scaled, &partial, &scaled) ||
		!hive_decimal_divide_as(&scaled, &high, HIVE_DECIMAL_DIGITS, 0, &scaled))
		PG_RETURN_NULL();
	hive_decimal_to_integer(&scaled, &below);
	PG_RETURN_INT32((int32) (below + 1));
}
