/*
 * rounding.c
 *		round, bround, trunc, floor and ceil.
 *
 * Hive rounds a double by the digits that it prints, and truncates it by its exact value.  Both go
 * through BigDecimal there, which has no negative zero.
 */
#include "postgres.h"

#include <float.h>
#include <math.h>

#include "utils/fmgrprotos.h"
#include "utils/numeric.h"
#include "value/convert.h"
#include "value/number_arguments.h"

/* Hive's trunc gives every decimal this scale. */
#define TRUNCATED_SCALE 18

/* Below this, a double has bits to spare for a fraction. */
#define QUICK_LIMIT 0x1p50

/* Adding 0.5 itself would carry this very number up to 1. */
#define JUST_BELOW_HALF 0x1.fffffffffffffp-2

static inline int32
scale_argument(FunctionCallInfo fcinfo)
{
	return PG_NARGS() > 1 ? hive_arg_int(fcinfo, 1) : 0;
}

static inline double
with_sign(double magnitude, bool negative)
{
	return negative ? 0 - magnitude : magnitude;
}

/* The printed digits of a finite double as a whole number, times ten to the result. */
static int
printed_value(double x, HiveDecimal *whole)
{
	HiveDigits number;

	hive_double_digits(x, &number);
	*whole = (HiveDecimal){.negative = x < 0};
	for (int i = 0; i < number.count; i++)
		whole->magnitude = whole->magnitude * 10 + (number.digits[i] - '0');
	return number.point - number.count;
}

static double
round_printed(double x, int32 scale, HiveRounding rounding)
{
	HiveDecimal digits;
	int64 dropped;

	if (!isfinite(x))
		return x;
	dropped = -(int64) scale - printed_value(x, &digits);
	if (dropped <= 0)
		return with_sign(fabs(x), x < 0);
	digits.scale = (int) Min(dropped, HIVE_DECIMAL_DIGITS);
	hive_decimal_round(&digits, 0, rounding);
	return with_sign(hive_scale_to_double((uint64) digits.magnitude, -(int64) scale), x < 0);
}

/* The printed and the scaled value are a rounding error or two apart, which matters near a tie. */
static inline double
round_double(double x, int32 scale, HiveRounding rounding)
{
	if (scale == 0)
		return (rounding == HIVE_ROUND_HALF_UP ? trunc(x + copysign(JUST_BELOW_HALF, x))
											   : rint(x)) +
			   0.0;
	if (scale > 0 && scale <= HIVE_MAX_EXACT_POWER_OF_TEN)
	{
		double unit = hive_exact_powers_of_ten[scale];
		double scaled = fabs(x) * unit;

		if (scaled < QUICK_LIMIT)
		{
			int64 whole = (int64) scaled;
			double beyond_half = scaled - (double) whole - 0.5;

			if (fabs(beyond_half) > scaled * 2 * DBL_EPSILON)
				return copysign((double) (whole + (beyond_half > 0)) / unit, x) + 0.0;
		}
	}
	return round_printed(x, scale, rounding);
}

/* A result that outgrows the type wraps. */
static inline Datum
round_integer(FunctionCallInfo fcinfo, HiveKind kind, HiveRounding rounding)
{
	int32 scale = scale_argument(fcinfo);
	HiveDecimal value;
	int64 result;

	if (scale >= 0)
		return PG_GETARG_DATUM(0);
	value = hive_decimal_from_integer(hive_integer_value(kind, PG_GETARG_DATUM(0)));
	hive_decimal_round(&value, scale, rounding);
	hive_decimal_to_integer(&value, &result);
	return hive_integer_datum(kind, result);
}

static Datum
round_decimal(FunctionCallInfo fcinfo, HiveRounding rounding)
{
	int32 scale = Min(scale_argument(fcinfo), HIVE_DECIMAL_DIGITS);
	HiveDecimal value;
	Datum result;

	if (!hive_arg_decimal(fcinfo, 0, &value) || !hive_decimal_round(&value, scale, rounding) ||
		!hive_decimal_to_numeric_as(&value, HIVE_DECIMAL_DIGITS, Max(scale, 0), &result))
		PG_RETURN_NULL();
	return result;
}

#define DEFINE_FOR_INTEGERS(name, rounding)                                                        \
	HIVE_ONE_LINER(name##_smallint, round_integer(fcinfo, HIVE_SMALLINT, rounding));               \
	HIVE_ONE_LINER(name##_integer, round_integer(fcinfo, HIVE_INT, rounding));                     \
	HIVE_ONE_LINER(name##_bigint, round_integer(fcinfo, HIVE_BIGINT, rounding))

#define DEFINE_ROUND(name, rounding)                                                               \
	DEFINE_FOR_INTEGERS(name, rounding);                                                           \
	HIVE_ONE_LINER(name##_real, Float4GetDatum((float) round_double(                               \
									PG_GETARG_FLOAT4(0), scale_argument(fcinfo), rounding)));      \
	HIVE_ONE_LINER(name##_numeric, round_decimal(fcinfo, rounding));                               \
	HIVE_FUNCTION_OF_DOUBLE(name, Float8GetDatum(round_double(x, scale_argument(fcinfo), rounding)))

DEFINE_ROUND(hive_round, HIVE_ROUND_HALF_UP);
DEFINE_ROUND(hive_bround, HIVE_ROUND_HALF_EVEN);

/* Casting cuts toward zero, which is a step too far on one side. */
static inline Datum
whole_toward(double x, int direction)
{
	int64 whole = hive_double_to_long(x);

	return Int64GetDatum(whole +
						 (fabs(x) < 0x1p52 && (x - (double) whole) * direction > 0) * direction);
}

HIVE_FUNCTION_OF_DOUBLE(hive_floor, whole_toward(x, -1));
HIVE_FUNCTION_OF_DOUBLE(hive_ceil, whole_toward(x, 1));
HIVE_ONE_LINER(hive_floor_numeric, round_decimal(fcinfo, HIVE_ROUND_FLOOR));
HIVE_ONE_LINER(hive_ceil_numeric, round_decimal(fcinfo, HIVE_ROUND_CEILING));

/*
 * Hive's GenericUDFTrunc shifts the point by "scale" places, keeps the whole part in a long, and
 * shifts back.  So beyond 18 digits only the low 64 bits survive.
 */
static inline int32
trunc_scale_argument(FunctionCallInfo fcinfo, double x)
{
	int32 scale = scale_argument(fcinfo);

	if (unlikely(scale > DBL_MAX_10_EXP || scale < -DBL_MAX_10_EXP))
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("cannot truncate to %d decimal places", scale),
						errhint("Use a number from %d to %d.", -DBL_MAX_10_EXP, DBL_MAX_10_EXP)));
	if (unlikely(!isfinite(x)))
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("cannot truncate %s", isnan(x) ? "NaN" : "an infinity")));
	return scale;
}

/* The low 64 bits of the whole part of the value times ten to the "places". */
static int64
shifted_whole(HiveDecimal value, int places)
{
	int64 whole;

	places -= value.scale;
	value.scale = Max(-places, 0);
	if (value.scale > HIVE_DECIMAL_DIGITS)
		return 0;
	hive_decimal_to_integer(&value, &whole);
	for (; places > 0 && whole != 0; places--)
		whole *= 10;
	return whole;
}

static inline double
shifted_back(int64 whole, int32 scale)
{
	return with_sign(hive_scale_to_double(whole < 0 ? -(uint64) whole : (uint64) whole, -scale),
					 whole < 0);
}

static Datum
numeric_times_power(Datum value, int base, int exponent)
{
	Datum power = DirectFunctionCall2(numeric_power, NumericGetDatum(int64_to_numeric(base)),
									  NumericGetDatum(int64_to_numeric(Max(exponent, 0))));

	return DirectFunctionCall2(numeric_mul, value, power);
}

/* As shifted_whole, for the exact value of a double, which may have a thousand digits. */
static int64
shifted_whole_exactly(double x, int places)
{
	int exponent;
	Datum dividend =
		NumericGetDatum(int64_to_numeric((int64) ldexp(frexp(x, &exponent), DBL_MANT_DIG)));
	Datum one = NumericGetDatum(int64_to_numeric(1));
	Datum whole;
	HiveDecimal low_bits;

	exponent -= DBL_MANT_DIG;
	whole = DirectFunctionCall2(
		numeric_div_trunc,
		numeric_times_power(numeric_times_power(dividend, 2, exponent), 10, places),
		numeric_times_power(numeric_times_power(one, 2, -exponent), 10, -places));
	hive_numeric_to_decimal(
		DirectFunctionCall2(numeric_mod, whole, numeric_times_power(one, 2, 64)), &low_bits);
	return shifted_whole(low_bits, 0);
}

PG_FUNCTION_INFO_V1(hive_trunc_double);
Datum
hive_trunc_double(PG_FUNCTION_ARGS)
{
	double x = PG_GETARG_FLOAT8(0);
	int32 scale = trunc_scale_argument(fcinfo, x);

	if (scale == 0 && FLOAT8_FITS_IN_INT64(x))
		PG_RETURN_FLOAT8((double) (int64) x);
	if (abs(scale) <= HIVE_MAX_EXACT_POWER_OF_TEN)
	{
		double unit = hive_exact_powers_of_ten[abs(scale)];
		double scaled = scale >= 0 ? fabs(x) * unit : fabs(x) / unit;

		if (scaled < HIVE_MAX_EXACT_INTEGER)
		{
			double whole = (double) (int64) scaled;

			/* Scaling may have rounded up to a whole number.  A fused operation sees that. */
			if (whole == scaled &&
				(scale >= 0 ? fma(fabs(x), unit, -whole) : fma(-whole, unit, fabs(x))) < 0)
				whole--;
			PG_RETURN_FLOAT8(copysign(scale >= 0 ? whole / unit : whole * unit, x) + 0.0);
		}
	}
	PG_RETURN_FLOAT8(shifted_back(shifted_whole_exactly(x, scale), scale));
}

/* A float, unlike a double, is truncated by the digits that it prints once widened. */
PG_FUNCTION_INFO_V1(hive_trunc_real);
Datum
hive_trunc_real(PG_FUNCTION_ARGS)
{
	double x = PG_GETARG_FLOAT4(0);
	int32 scale = trunc_scale_argument(fcinfo, x);
	HiveDecimal digits;
	int exponent = printed_value(x, &digits);

	PG_RETURN_FLOAT4((float) shifted_back(shifted_whole(digits, exponent + scale), scale));
}

PG_FUNCTION_INFO_V1(hive_trunc_numeric);
Datum
hive_trunc_numeric(PG_FUNCTION_ARGS)
{
	int32 scale = trunc_scale_argument(fcinfo, 0);
	HiveDecimal value;
	Datum result;

	if (!hive_arg_decimal(fcinfo, 0, &value))
		PG_RETURN_NULL();
	value = hive_decimal_from_integer(shifted_whole(value, scale));
	if (!hive_decimal_shift(&value, -scale) ||
		!hive_decimal_to_numeric_as(&value, HIVE_DECIMAL_DIGITS, TRUNCATED_SCALE, &result))
		PG_RETURN_NULL();
	return result;
}

DEFINE_FOR_INTEGERS(hive_trunc, HIVE_ROUND_DOWN);
