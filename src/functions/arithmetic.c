/*
 * arithmetic.c
 *		Hive's arithmetic operators: integers wrap, floats overflow quietly, a zero divisor is NULL.
 */
#include "postgres.h"

#include <math.h>

#include "value/decimal_arithmetic.h"
#include "value/number_arguments.h"

/* A decimal operator takes two operands, and may take its result's precision and scale. */
#define OPERAND_COUNT 2

static pg_attribute_always_inline Datum
apply_to_decimals(FunctionCallInfo fcinfo, HiveDecimalOperator apply)
{
	HiveType type = {0};
	HiveDecimal a;
	HiveDecimal b;
	HiveDecimal result;
	bool valid;

	if (PG_NARGS() > OPERAND_COUNT)
		type = hive_arg_decimal_type(fcinfo, OPERAND_COUNT);
	if (!hive_arg_decimal(fcinfo, 0, &a) || !hive_arg_decimal(fcinfo, 1, &b))
		PG_RETURN_NULL();

	if (type.precision == 0)
		valid = apply(&a, &b, &result);
	else if (apply == hive_decimal_divide)
		valid = hive_decimal_divide_as(&a, &b, type.precision, type.scale, &result);
	else
		valid = apply(&a, &b, &result) && hive_decimal_enforce(&result, type.precision, type.scale);
	return valid ? hive_decimal_to_numeric(&result) : hive_null(fcinfo);
}

/* The server compiles with -fwrapv, so C's integers wrap as Java's do. */
#define DEFINE_OPERATOR(name, op, decimal_operator)                                                \
	HIVE_ONE_LINER(name##_smallint,                                                                \
				   Int16GetDatum((int16) (PG_GETARG_INT16(0) op PG_GETARG_INT16(1))));             \
	HIVE_ONE_LINER(name##_integer, Int32GetDatum(PG_GETARG_INT32(0) op PG_GETARG_INT32(1)));       \
	HIVE_ONE_LINER(name##_bigint, Int64GetDatum(PG_GETARG_INT64(0) op PG_GETARG_INT64(1)));        \
	HIVE_ONE_LINER(name##_real, Float4GetDatum(PG_GETARG_FLOAT4(0) op PG_GETARG_FLOAT4(1)));       \
	HIVE_ONE_LINER(name##_numeric, apply_to_decimals(fcinfo, decimal_operator));                   \
	HIVE_FUNCTION_OF_DOUBLES(name, Float8GetDatum(x op y))

DEFINE_OPERATOR(hive_add, +, hive_decimal_add);
DEFINE_OPERATOR(hive_subtract, -, hive_decimal_subtract);
DEFINE_OPERATOR(hive_multiply, *, hive_decimal_multiply);

HIVE_FUNCTION_OF_DOUBLES(hive_divide, y == 0 ? hive_null(fcinfo) : Float8GetDatum(x / y));
HIVE_ONE_LINER(hive_divide_numeric, apply_to_decimals(fcinfo, hive_decimal_divide));

/* Here and below: the processor traps when the smallest integer is divided by -1. */
PG_FUNCTION_INFO_V1(hive_div);
Datum
hive_div(PG_FUNCTION_ARGS)
{
	int64 a = PG_GETARG_INT64(0);
	int64 b = PG_GETARG_INT64(1);

	if (b == 0)
		PG_RETURN_NULL();
	PG_RETURN_INT64(b == -1 ? -a : a / b);
}

static inline int32
mod_int32(int32 a, int32 b)
{
	return b == -1 ? 0 : a % b;
}

static inline int64
mod_int64(int64 a, int64 b)
{
	return b == -1 ? 0 : a % b;
}

/* Hive's pmod is (a % b + b) % b as it stands, so the sum can overflow or round. */
#define DEFINE_REMAINDERS(suffix, get_argument, get_datum, mod)                                    \
	HIVE_ONE_LINER(hive_mod_##suffix, get_argument(1) == 0                                         \
										  ? hive_null(fcinfo)                                      \
										  : get_datum(mod(get_argument(0), get_argument(1))));     \
	HIVE_ONE_LINER(hive_pmod_##suffix,                                                             \
				   get_argument(1) == 0                                                            \
					   ? hive_null(fcinfo)                                                         \
					   : get_datum(mod(mod(get_argument(0), get_argument(1)) + get_argument(1),    \
									   get_argument(1))))

DEFINE_REMAINDERS(smallint, PG_GETARG_INT16, Int16GetDatum, mod_int32);
DEFINE_REMAINDERS(integer, PG_GETARG_INT32, Int32GetDatum, mod_int32);
DEFINE_REMAINDERS(bigint, PG_GETARG_INT64, Int64GetDatum, mod_int64);
DEFINE_REMAINDERS(real, PG_GETARG_FLOAT4, Float4GetDatum, fmodf);

HIVE_FUNCTION_OF_DOUBLES(hive_mod, y == 0 ? hive_null(fcinfo) : Float8GetDatum(fmod(x, y)));
HIVE_FUNCTION_OF_DOUBLES(hive_pmod,
						 y == 0 ? hive_null(fcinfo) : Float8GetDatum(fmod(fmod(x, y) + y, y)));

static bool
positive_remainder(const HiveDecimal *a, const HiveDecimal *b, HiveDecimal *result)
{
	return hive_decimal_remainder(a, b, result) && hive_decimal_add(result, b, result) &&
		   hive_decimal_remainder(result, b, result);
}

HIVE_ONE_LINER(hive_mod_numeric, apply_to_decimals(fcinfo, hive_decimal_remainder));
HIVE_ONE_LINER(hive_pmod_numeric, apply_to_decimals(fcinfo, positive_remainder));

HIVE_ONE_LINER(hive_negative_smallint, Int16GetDatum((int16) -PG_GETARG_INT16(0)));
HIVE_ONE_LINER(hive_negative_integer, Int32GetDatum(-PG_GETARG_INT32(0)));
HIVE_ONE_LINER(hive_negative_bigint, Int64GetDatum(-PG_GETARG_INT64(0)));
HIVE_FUNCTION_OF_DOUBLE(hive_negative, Float8GetDatum(-x));

/* Java takes the count modulo the width.  A smallint is shifted as the integer that it widens to.
 */
#define DEFINE_SHIFT(name, op, type32, type64)                                                     \
	HIVE_ONE_LINER(name##_smallint,                                                                \
				   Int32GetDatum((type32) PG_GETARG_INT16(0) op(PG_GETARG_INT16(1) & 31)));        \
	HIVE_ONE_LINER(name##_integer,                                                                 \
				   Int32GetDatum((type32) PG_GETARG_INT32(0) op(PG_GETARG_INT32(1) & 31)));        \
	HIVE_ONE_LINER(name##_bigint,                                                                  \
				   Int64GetDatum((type64) PG_GETARG_INT64(0) op(PG_GETARG_INT64(1) & 63)))

DEFINE_SHIFT(hive_shiftleft, <<, uint32, uint64);
DEFINE_SHIFT(hive_shiftright, >>, int32, int64);
DEFINE_SHIFT(hive_shiftrightunsigned, >>, uint32, uint64);
