/*
 * decimal.h
 *		Hive's decimal numbers: up to 38 digits, any of which may follow the point.
 *
 * A function that returns bool returns false where Hive gives NULL.
 */
#ifndef HIVE_DECIMAL_H
#define HIVE_DECIMAL_H

#include "java/number_text.h"

#ifndef HAVE_INT128
#error "pg_hive needs a compiler with 128-bit integers"
#endif

#define HIVE_DECIMAL_DIGITS 38

/* The value is magnitude / 10^scale.  Trailing zeros are allowed; a negative zero is not. */
typedef struct HiveDecimal
{
	uint128 magnitude;
	int scale;
	bool negative;
} HiveDecimal;

typedef enum HiveRounding
{
	HIVE_ROUND_DOWN, /* toward zero */
	HIVE_ROUND_FLOOR,
	HIVE_ROUND_CEILING,
	HIVE_ROUND_HALF_UP,
	HIVE_ROUND_HALF_EVEN
} HiveRounding;

extern const uint128 hive_powers_of_ten[HIVE_DECIMAL_DIGITS + 1];

/* Takes no white space.  Digits beyond the 38th are rounded off. */
extern bool hive_parse_decimal(HiveSlice text, HiveDecimal *result);

/* As a cast does, which also takes spaces around the number. */
extern bool hive_parse_padded_decimal(HiveSlice text, HiveDecimal *result);

/* Writes at least min_scale decimals, and no trailing zero beyond them. */
extern int hive_format_decimal(const HiveDecimal *value, int min_scale, char *buffer);

/* Leaves at most "scale" decimals; a negative scale rounds to tens, hundreds and so on. */
extern bool hive_decimal_round(HiveDecimal *value, int64 scale, HiveRounding rounding);

/* Makes the value a decimal(precision, scale), with exactly that scale. */
extern bool hive_decimal_enforce(HiveDecimal *value, int precision, int scale);

/* Multiplies by a power of ten, rounding off decimals beyond the 38th. */
extern bool hive_decimal_shift(HiveDecimal *value, int exponent);

/* Drops the zeros at the end of the fraction. */
extern void hive_decimal_strip(HiveDecimal *value);

/* A floating-point number becomes the decimal that it prints as. */
extern bool hive_decimal_from_double(double value, HiveDecimal *result);
extern bool hive_decimal_from_float(float value, HiveDecimal *result);
extern double hive_decimal_to_double(const HiveDecimal *value);
extern float hive_decimal_to_float(const HiveDecimal *value);

/* Drops the fraction.  On failure the result is still the low 64 bits, as in Java. */
extern bool hive_decimal_to_integer(const HiveDecimal *value, int64 *result);

static inline HiveDecimal
hive_decimal_from_integer(int64 value)
{
	return (HiveDecimal){value < 0 ? -(uint64) value : (uint64) value, 0, value < 0};
}

static inline void
hive_decimal_negate(HiveDecimal *value)
{
	value->negative = !value->negative && value->magnitude != 0;
}

/* Division in 128 bits is a slow library call, and few numbers need it. */
static inline uint128
hive_divide_wide(uint128 dividend, uint128 divisor)
{
	if (likely((dividend | divisor) >> 64 == 0))
		return (uint64) dividend / (uint64) divisor;
	return dividend / divisor;
}

/* Whether a quotient, cut toward zero with this remainder, has to grow by one. */
static inline bool
hive_rounds_away(uint128 quotient, uint128 remainder, uint128 divisor, bool negative,
				 HiveRounding rounding)
{
	switch (rounding)
	{
		case HIVE_ROUND_DOWN:
			return false;
		case HIVE_ROUND_FLOOR:
			return remainder != 0 && negative;
		case HIVE_ROUND_CEILING:
			return remainder != 0 && !negative;
		case HIVE_ROUND_HALF_UP:
			return remainder >= divisor - remainder;
		case HIVE_ROUND_HALF_EVEN:
			return remainder + (quotient & 1) > divisor - remainder;
	}
	pg_unreachable();
}

#endif /* HIVE_DECIMAL_H */
