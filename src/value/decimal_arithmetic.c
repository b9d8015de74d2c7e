/*
 * decimal_arithmetic.c
 *		Arithmetic on Hive's decimals.
 *
 * Each operation works in 128 bits while its exact result fits, and otherwise has the server's
 * numeric compute that result, to round it afterwards.
 */
#include "postgres.h"

#include "fmgr.h"
#include "utils/fmgrprotos.h"
#include "value/decimal_arithmetic.h"
#include "value/numeric.h"

#define WORD_DIGITS (HIVE_DECIMAL_DIGITS / 2)
#define LOG10_OF_2_IN_4096THS 1233
#define MAGNITUDE_LIMIT (hive_powers_of_ten[HIVE_DECIMAL_DIGITS])

static inline bool
make_decimal(uint128 magnitude, int scale, bool negative, HiveDecimal *result)
{
	*result = (HiveDecimal){magnitude, scale, negative && magnitude != 0};
	return true;
}

/* Multiplies by a power of ten, if the product has at most "digits" digits. */
static inline bool
append_zeros(uint128 *magnitude, int zeros, int digits)
{
	if (zeros > digits || *magnitude >= hive_powers_of_ten[digits - zeros])
		return false;
	*magnitude *= hive_powers_of_ten[zeros];
	return true;
}

/* The magnitudes at the larger of the two scales, if they fit. */
static inline bool
align(const HiveDecimal *a, const HiveDecimal *b, uint128 *left, uint128 *right)
{
	*left = a->magnitude;
	*right = b->magnitude;
	if (a->scale < b->scale)
		return append_zeros(left, b->scale - a->scale, HIVE_DECIMAL_DIGITS);
	return append_zeros(right, a->scale - b->scale, HIVE_DECIMAL_DIGITS);
}

static Datum
call_numeric(PGFunction function, const HiveDecimal *a, const HiveDecimal *b)
{
	return DirectFunctionCall2(function, hive_decimal_to_numeric(a), hive_decimal_to_numeric(b));
}

bool
hive_decimal_add(const HiveDecimal *a, const HiveDecimal *b, HiveDecimal *result)
{
	int scale = Max(a->scale, b->scale);
	uint128 left;
	uint128 right;

	if (unlikely(!align(a, b, &left, &right) || left + right >= MAGNITUDE_LIMIT))
		return hive_numeric_to_decimal(call_numeric(numeric_add, a, b), result);
	if (a->negative == b->negative)
		return make_decimal(left + right, scale, a->negative, result);
	if (left >= right)
		return make_decimal(left - right, scale, a->negative, result);
	return make_decimal(right - left, scale, b->negative, result);
}

bool
hive_decimal_subtract(const HiveDecimal *a, const HiveDecimal *b, HiveDecimal *result)
{
	HiveDecimal negated = *b;

	hive_decimal_negate(&negated);
	return hive_decimal_add(a, &negated, result);
}

static inline bool
multiply_magnitudes(const HiveDecimal *a, const HiveDecimal *b, HiveDecimal *result)
{
	int scale = a->scale + b->scale;
	uint128 product;

	return !__builtin_mul_overflow(a->magnitude, b->magnitude, &product) &&
		   product < MAGNITUDE_LIMIT && scale <= HIVE_DECIMAL_DIGITS &&
		   make_decimal(product, scale, a->negative != b->negative, result);
}

bool
hive_decimal_multiply(const HiveDecimal *a, const HiveDecimal *b, HiveDecimal *result)
{
	HiveDecimal left = *a;
	HiveDecimal right = *b;

	if (likely(multiply_magnitudes(a, b, result)))
		return true;

	/* Zeros at the end of a fraction do not count, in the operands or in the product. */
	hive_decimal_strip(&left);
	hive_decimal_strip(&right);
	return multiply_magnitudes(&left, &right, result) ||
		   hive_numeric_is_decimal(
			   DirectFunctionCall1(numeric_trim_scale, call_numeric(numeric_mul, a, b)), result);
}

/*
 * The next WORD_DIGITS digits of a long division.  With the divisor shifted to the top, its high
 * word gives a guess that is at most two too large, and so a remainder that has wrapped around.
 */
static inline uint64
next_digits(uint128 *remainder, uint128 divisor)
{
	const uint64 step = (uint64) hive_powers_of_ten[WORD_DIGITS];
	int shift = 128 - hive_bit_length(divisor);
	uint128 shifted = *remainder << shift;
	uint128 high = (shifted >> 64) * step + ((uint128) (uint64) shifted * step >> 64);
	uint64 digits = (uint64) (high / (uint64) (divisor << shift >> 64));

	for (*remainder = *remainder * step - digits * divisor; *remainder >= divisor; digits--)
		*remainder += divisor;
	return digits;
}

/* A quotient is never so close below a power of ten that rounding would add a digit. */
static void
divide_magnitudes(uint128 dividend, uint128 divisor, bool negative, HiveDecimal *result)
{
	uint128 whole = hive_divide_wide(dividend, divisor);
	uint128 remainder = dividend - whole * divisor;
	HiveDecimal fraction = {next_digits(&remainder, divisor), HIVE_DECIMAL_DIGITS, false};
	int whole_digits = hive_bit_length(whole) * LOG10_OF_2_IN_4096THS / 4096; /* or one more */

	fraction.magnitude =
		fraction.magnitude * hive_powers_of_ten[WORD_DIGITS] + next_digits(&remainder, divisor);
	fraction.magnitude += hive_rounds_away(0, remainder, divisor, false, HIVE_ROUND_HALF_UP);

	whole_digits += whole >= hive_powers_of_ten[whole_digits];
	hive_decimal_round(&fraction, HIVE_DECIMAL_DIGITS - whole_digits, HIVE_ROUND_HALF_UP);
	make_decimal(whole * hive_powers_of_ten[fraction.scale] + fraction.magnitude, fraction.scale,
				 negative, result);
}

static bool
divide_numerics(const HiveDecimal *a, const HiveDecimal *b, HiveDecimal *result)
{
	/* One more decimal than is kept, cut off and not rounded, decides the first rounding. */
	const HiveDecimal tenth = {.magnitude = 1, .scale = 1};
	const HiveDecimal smallest = {.magnitude = 1, .scale = HIVE_DECIMAL_DIGITS};
	Datum unit;
	Datum quotient;

	unit = call_numeric(numeric_mul, &tenth, &smallest);
	quotient =
		DirectFunctionCall2(numeric_div_trunc, hive_decimal_to_numeric(a),
							DirectFunctionCall2(numeric_mul, hive_decimal_to_numeric(b), unit));
	quotient = DirectFunctionCall2(numeric_mul, quotient, unit);
	quotient = DirectFunctionCall2(numeric_round, quotient, Int32GetDatum(HIVE_DECIMAL_DIGITS));
	return hive_numeric_to_decimal(quotient, result);
}

/* Hive rounds twice: to 38 decimals, and then to 38 digits. */
bool
hive_decimal_divide(const HiveDecimal *a, const HiveDecimal *b, HiveDecimal *result)
{
	uint128 left;
	uint128 right;

	if (b->magnitude == 0)
		return false;
	if (align(a, b, &left, &right))
		divide_magnitudes(left, right, a->negative != b->negative, result);
	else if (!divide_numerics(a, b, result))
		return false;
	hive_decimal_strip(result);
	return true;
}

/*
 * Rounding once differs from Hive's three times only if the dropped part is 0.4999... for all the
 * digits that Hive computes.  Short of a tie, it is at least 1 / (2 * divisor) from a half, which
 * rules that out while dividend and divisor leave two digits to spare.
 */
bool
hive_decimal_divide_as(const HiveDecimal *a, const HiveDecimal *b, int precision, int scale,
					   HiveDecimal *result)
{
	const int digits = HIVE_DECIMAL_DIGITS - 2;
	int zeros = scale + b->scale - a->scale;
	uint128 dividend = a->magnitude;
	uint128 divisor = b->magnitude;

	if (divisor != 0 && append_zeros(&dividend, Max(zeros, 0), digits) &&
		append_zeros(&divisor, Max(-zeros, 0), digits - scale))
	{
		uint128 quotient = hive_divide_wide(dividend, divisor);

		quotient += hive_rounds_away(quotient, dividend - quotient * divisor, divisor, false,
									 HIVE_ROUND_HALF_UP);
		make_decimal(quotient, scale, a->negative != b->negative, result);
	}
	else if (!hive_decimal_divide(a, b, result))
		return false;
	return hive_decimal_enforce(result, precision, scale);
}

bool
hive_decimal_remainder(const HiveDecimal *a, const HiveDecimal *b, HiveDecimal *result)
{
	uint128 left;
	uint128 right;

	if (b->magnitude == 0)
		return false;
	if (unlikely(!align(a, b, &left, &right)))
		return hive_numeric_to_decimal(call_numeric(numeric_mod, a, b), result);
	return make_decimal(left - hive_divide_wide(left, right) * right, Max(a->scale, b->scale),
						a->negative, result);
}

int
hive_decimal_compare(const HiveDecimal *a, const HiveDecimal *b)
{
	int sign = a->negative ? -1 : 1;
	uint128 left;
	uint128 right;

	if (a->negative != b->negative)
		return sign;
	if (!align(a, b, &left, &right)) /* the one that outgrew 38 digits is the larger */
		return a->scale < b->scale ? sign : -sign;
	return sign * ((left > right) - (left < right));
}
