/*
 * number_text.h
 *		Integers and floating-point numbers to and from text, by Java's and Hive's rules.
 *
 * The hive_format_* functions return the length that they wrote, and add no NUL.
 */
#ifndef HIVE_NUMBER_TEXT_H
#define HIVE_NUMBER_TEXT_H

#include "common/slice.h"

/* Holds any integer, float, double or decimal. */
#define HIVE_NUMBER_BUFFER_SIZE 96

/* The significant digits of a number: 0.DIGITS times ten to the "point".  Zero has none. */
typedef struct HiveDigits
{
	char digits[HIVE_NUMBER_BUFFER_SIZE];
	int count; /* the first and the last are not '0' */
	int point;
} HiveDigits;

/* The digits that Java prints for a finite number, whatever its sign. */
extern void hive_double_digits(double value, HiveDigits *result);
extern void hive_float_digits(float value, HiveDigits *result);

/* The digits of unsigned text such as 0.0120 or 1.2e+30. */
extern void hive_scan_digits(HiveSlice text, HiveDigits *result);

/* Unsigned digits in a radix up to 36, in upper case.  Writes backward and returns the start. */
extern char *hive_format_radix(uint64 value, int radix, char *end);

/* Double.toString and Float.toString: 1.0, 1.0E7, 1.0E-4, NaN, -Infinity. */
extern int hive_format_double(double value, char *buffer);
extern int hive_format_float(float value, char *buffer);
extern int hive_format_integer(int64 value, char *buffer);

/* Double.parseDouble and Float.parseFloat: trims, and takes 1d, 0x1p3, NaN and Infinity. */
extern bool hive_parse_double(HiveSlice text, double *result);
extern bool hive_parse_float(HiveSlice text, float *result);

/* The double nearest to significand times ten to the exponent. */
extern double hive_scale_to_double(uint64 significand, int64 exponent);

/* The double nearest to a whole number divided by ten to the "places", which a double holds. */
extern double hive_divide_to_double(uint128 whole, int places);

/* Hive's LazyLong: a sign, digits, and a fraction that is dropped.  No white space. */
extern bool hive_parse_integer(HiveSlice text, int64 *result);

/* One for zero. */
static inline int
hive_bit_length(uint128 value)
{
	return value >> 64 != 0 ? 128 - __builtin_clzll((uint64) (value >> 64))
							: 64 - __builtin_clzll((uint64) value | 1);
}

static inline bool
hive_is_digit(char c)
{
	return (uint8) (c - '0') < 10;
}

/* Hive's casts and text files make this test before they parse, and it refuses "." and "NaN ". */
static inline bool
hive_may_be_number(HiveSlice text)
{
	if (text.len <= 2)
		return text.len > 0 &&
			   (hive_is_digit(text.data[0]) || hive_is_digit(text.data[text.len - 1]));
	return text.len != 4 || (text.data[0] | 0x20) != 'n';
}

/* The powers of ten that a double holds exactly. */
#define HIVE_MAX_EXACT_POWER_OF_TEN 22
extern const double hive_exact_powers_of_ten[HIVE_MAX_EXACT_POWER_OF_TEN + 1];

/* A double holds every integer up to this. */
#define HIVE_MAX_EXACT_INTEGER (UINT64CONST(1) << 53)

/* Java's (long) and (int): toward zero, stopping at the ends of the range; NaN is 0. */
static inline int64
hive_double_to_long(double value)
{
	if (likely(FLOAT8_FITS_IN_INT64(value)))
		return (int64) value;
	return value > 0 ? PG_INT64_MAX : value < 0 ? PG_INT64_MIN : 0;
}

static inline int32
hive_double_to_int(double value)
{
	int64 wide = hive_double_to_long(value);

	return (int32) Max(PG_INT32_MIN, Min(PG_INT32_MAX, wide));
}

#endif /* HIVE_NUMBER_TEXT_H */
