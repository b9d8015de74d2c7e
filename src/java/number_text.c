/*
 * number_text.c
 *		Integers and floating-point numbers to and from text, by Java's and Hive's rules.
 *
 * Digits come from the server's Ryu and go back through strtod.  The numbers that people write,
 * whole or with a few decimals, need neither.
 */
#include "postgres.h"

#include <float.h>
#include <math.h>

#include "common/shortest_dec.h"
#include "java/number_text.h"
#include "port/pg_bitutils.h"
#include "utils/builtins.h"

/* Java writes numbers in this range without an exponent. */
#define PLAIN_MIN 1e-3
#define PLAIN_LIMIT 1e7

#define QUOTIENT_BITS 61 /* or one more */
#define MAX_UINT64_DIGITS 19
#define MAX_EXACT_FLOAT_POWER_OF_TEN 10

const double hive_exact_powers_of_ten[] = {1e0,	 1e1,  1e2,	 1e3,  1e4,	 1e5,  1e6,	 1e7,
										   1e8,	 1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
										   1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

/* Text that has Java's syntax for a floating-point number. */
typedef struct Literal
{
	enum
	{
		LITERAL_SHORT,	/* significand and exponent say it all */
		LITERAL_GENERAL /* needs the C library */
	} form;
	HiveSlice text; /* without sign and suffix */
	bool negative;
	uint64 significand;
	int64 exponent;
} Literal;

int
hive_format_integer(int64 value, char *buffer)
{
	if (value >= 0)
		return pg_ulltoa_n(value, buffer);
	*buffer = '-';
	return 1 + pg_ulltoa_n(-(uint64) value, buffer + 1);
}

char *
hive_format_radix(uint64 value, int radix, char *end)
{
	static const char symbols[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
	int bits = pg_rightmost_one_pos32(radix);

	if (radix == 1 << bits)
		for (; value >= (uint64) radix; value >>= bits)
			*--end = symbols[value & (radix - 1)];
	else
		for (; value >= (uint64) radix; value /= radix)
			*--end = symbols[value % radix];
	*--end = symbols[value];
	return end;
}

static const char *
scan_sign(const char *cursor, const char *end, bool *negative)
{
	*negative = cursor < end && *cursor == '-';
	return cursor + (cursor < end && (*cursor == '-' || *cursor == '+'));
}

/* Reads what follows an exponent's letter.  Returns its end, or NULL if it has no digit. */
static const char *
scan_exponent(const char *cursor, const char *end, int64 *exponent)
{
	bool negative;
	const char *start = scan_sign(cursor, end, &negative);
	int64 magnitude = 0;

	for (cursor = start; cursor < end && hive_is_digit(*cursor); cursor++)
		magnitude = Min(magnitude * 10 + (*cursor - '0'), PG_INT32_MAX);
	*exponent = negative ? -magnitude : magnitude;
	return cursor > start ? cursor : NULL;
}

void
hive_scan_digits(HiveSlice text, HiveDigits *result)
{
	const char *cursor = text.data;
	const char *end = hive_slice_end(text);
	bool in_fraction = false;
	int count = 0;
	int point = 0;
	int64 exponent = 0;

	for (; cursor < end && *cursor != 'e'; cursor++)
	{
		if (*cursor == '.')
			in_fraction = true;
		else if (count == 0 && *cursor == '0')
			point -= in_fraction;
		else
		{
			result->digits[count++] = *cursor;
			point += !in_fraction;
		}
	}
	if (cursor < end)
		scan_exponent(cursor + 1, end, &exponent);
	while (count > 0 && result->digits[count - 1] == '0')
		count--;
	result->count = count;
	result->point = count > 0 ? point + (int) exponent : 0;
}

static bool
is_whole_long(double magnitude)
{
	return magnitude < 0x1p63 && magnitude == (double) (int64) magnitude;
}

/*
 * Java 8 prints a whole number that fits a long with more digits than the shortest form has: the
 * float 123456792 is 1.23456792E8.  It only rounds off those worth less than a quarter of a step.
 */
static void
whole_number_digits(double magnitude, int precision_bits, HiveDigits *result)
{
	uint64 whole = (uint64) magnitude;
	uint64 unit = 1;
	char buffer[HIVE_NUMBER_BUFFER_SIZE];

	if (whole >> (precision_bits + 1) != 0)
	{
		uint64 quarter_step = UINT64CONST(1) << (ilogb(magnitude) - precision_bits - 1);

		while (unit * 10 <= quarter_step)
			unit *= 10;
		whole = (whole + unit / 2) / unit * unit;
	}
	hive_scan_digits(hive_slice(buffer, pg_ulltoa_n(whole, buffer)), result);
}

void
hive_double_digits(double value, HiveDigits *result)
{
	char buffer[DOUBLE_SHORTEST_DECIMAL_LEN];
	double magnitude = fabs(value);

	if (is_whole_long(magnitude))
		whole_number_digits(magnitude, DBL_MANT_DIG, result);
	else if (magnitude == 0x1p-1074) /* Java specifies two digits for Double.MIN_VALUE */
		hive_scan_digits(HIVE_LITERAL("4.9e-324"), result);
	else
		hive_scan_digits(hive_slice(buffer, double_to_shortest_decimal_bufn(magnitude, buffer)),
						 result);
}

void
hive_float_digits(float value, HiveDigits *result)
{
	char buffer[FLOAT_SHORTEST_DECIMAL_LEN];
	float magnitude = fabsf(value);

	if (is_whole_long(magnitude))
		whole_number_digits(magnitude, FLT_MANT_DIG, result);
	else if (magnitude == 0x1p-149F) /* and for Float.MIN_VALUE */
		hive_scan_digits(HIVE_LITERAL("1.4e-45"), result);
	else
		hive_scan_digits(hive_slice(buffer, float_to_shortest_decimal_bufn(magnitude, buffer)),
						 result);
}

static char *
put_scientific(char *out, const HiveDigits *number)
{
	*out++ = number->digits[0];
	*out++ = '.';
	if (number->count == 1)
		*out++ = '0';
	memcpy(out, number->digits + 1, number->count - 1);
	out += number->count - 1;
	*out++ = 'E';
	return out + hive_format_integer(number->point - 1, out);
}

/* Writes significand / 10^places, with a digit on each side of the point and no spare zeros. */
static char *
put_fixed(char *out, uint64 significand, int places)
{
	uint64 unit = (uint64) hive_exact_powers_of_ten[places];
	char *point = out + pg_ulltoa_n(significand / unit, out);

	/* Adding the unit keeps the fraction's leading zeros, behind a 1 that makes room for the point.
	 */
	out = point + pg_ulltoa_n(unit + significand % unit, point);
	*point = '.';
	while (out > point + 2 && out[-1] == '0')
		out--;
	return out;
}

static pg_attribute_always_inline char *
put_plain(char *out, double magnitude, bool is_float)
{
	/* Few enough digits that no other decimal as short can stand for the same number. */
	int places = is_float ? 2 : 6;
	double unit = hive_exact_powers_of_ten[places];
	int64 scaled = (int64) (magnitude * unit + 0.5); /* NOLINT(bugprone-incorrect-roundings) */
	HiveDigits number;

	if ((double) scaled / unit == magnitude && (!is_float || magnitude < 1e4))
		return put_fixed(out, scaled, places);
	if (!is_float)
		return out + double_to_shortest_decimal_bufn(magnitude, out);

	/* The server would give a float of a million or more an exponent, and a whole one no point. */
	if (magnitude < 1e6 && !is_whole_long(magnitude))
		return out + float_to_shortest_decimal_bufn((float) magnitude, out);
	hive_float_digits((float) magnitude, &number);
	places = Max(number.count - number.point, 1);
	scaled = 0;
	for (int i = 0; i < number.point + places; i++)
		scaled = scaled * 10 + (i < number.count ? number.digits[i] - '0' : 0);
	return put_fixed(out, scaled, places);
}

static pg_attribute_always_inline int
format_real(double value, bool is_float, char *buffer)
{
	double magnitude = fabs(value);
	char *out = buffer;
	HiveDigits number;

	if (unlikely(isnan(value)))
		return (int) strlcpy(buffer, "NaN", HIVE_NUMBER_BUFFER_SIZE);
	*out = '-';
	out += signbit(value) != 0;

	if (magnitude < PLAIN_LIMIT && (magnitude >= PLAIN_MIN || magnitude == 0))
		out = put_plain(out, magnitude, is_float);
	else if (isinf(value))
		out += strlcpy(out, "Infinity", HIVE_NUMBER_BUFFER_SIZE - 1);
	else
	{
		if (is_float)
			hive_float_digits((float) value, &number);
		else
			hive_double_digits(value, &number);
		out = put_scientific(out, &number);
	}
	return (int) (out - buffer);
}

int
hive_format_double(double value, char *buffer)
{
	return format_real(value, false, buffer);
}

int
hive_format_float(float value, char *buffer)
{
	return format_real(value, true, buffer);
}

/* Reads what follows "0x".  Returns its end, or NULL if it is no number. */
static const char *
scan_hexadecimal(const char *cursor, const char *end)
{
	bool seen_digit = false;
	bool seen_point = false;
	int64 exponent;

	for (; cursor < end; cursor++)
	{
		if (hive_is_digit(*cursor) || (uint8) ((*cursor | 0x20) - 'a') < 6)
			seen_digit = true;
		else if (*cursor == '.' && !seen_point)
			seen_point = true;
		else
			break;
	}
	if (!seen_digit || cursor == end || (*cursor | 0x20) != 'p')
		return NULL;
	return scan_exponent(cursor + 1, end, &exponent);
}

/* Reads digits, a fraction and an exponent.  Returns their end, or NULL if they are no number. */
static pg_attribute_always_inline const char *
scan_decimal(const char *start, const char *end, Literal *literal)
{
	const char *cursor = start;
	uint64 significand = 0;
	int64 digits;
	int64 places = 0;

	for (; cursor < end && hive_is_digit(*cursor); cursor++)
		significand = significand * 10 + (*cursor - '0');
	digits = cursor - start;
	if (cursor < end && *cursor == '.')
		for (cursor++; cursor < end && hive_is_digit(*cursor); cursor++, places++)
			significand = significand * 10 + (*cursor - '0');
	if (digits + places == 0)
		return NULL;

	if (cursor < end && (*cursor | 0x20) == 'e')
		cursor = scan_exponent(cursor + 1, end, &literal->exponent);
	literal->exponent -= places;
	literal->significand = significand;
	if (digits + places <= MAX_UINT64_DIGITS)
		literal->form = LITERAL_SHORT;
	return cursor;
}

static pg_attribute_always_inline bool
scan_literal(HiveSlice text, Literal *literal)
{
	const char *start;
	const char *stop;
	const char *end;

	text = hive_slice_trim(text);
	end = hive_slice_end(text);
	*literal = (Literal){.form = LITERAL_GENERAL};
	start = scan_sign(text.data, end, &literal->negative);
	literal->text = hive_slice_between(start, end);

	if (end - start > 2 && start[0] == '0' && (start[1] | 0x20) == 'x')
		stop = scan_hexadecimal(start + 2, end);
	else
		stop = scan_decimal(start, end, literal);
	if (stop == NULL)
	{
		literal->form = LITERAL_GENERAL;
		return hive_slice_equals(literal->text, HIVE_LITERAL("NaN")) ||
			   hive_slice_equals(literal->text, HIVE_LITERAL("Infinity"));
	}

	literal->text = hive_slice_between(start, stop);
	return stop == end || (stop + 1 == end && ((*stop | 0x20) == 'd' || (*stop | 0x20) == 'f'));
}

/* The server keeps LC_NUMERIC at "C", so the library expects a full stop. */
static double
convert_with_library(HiveSlice text, bool is_float)
{
	char buffer[HIVE_NUMBER_BUFFER_SIZE];
	char *copy = text.len < (int) sizeof(buffer) ? buffer : palloc(text.len + 1);
	double value;

	memcpy(copy, text.data, text.len);
	copy[text.len] = '\0';
	value = is_float ? strtof(copy, NULL) : strtod(copy, NULL);
	if (copy != buffer)
		pfree(copy);
	return value;
}

/*
 * When both the significand and the power of ten are exact, one multiplication or division rounds
 * correctly.  A float's operands may go through a double, which has over twice the bits.
 */
static inline bool
is_exact(uint64 significand, int64 exponent, bool is_float)
{
	uint64 max_significand = is_float ? UINT64CONST(1) << FLT_MANT_DIG : HIVE_MAX_EXACT_INTEGER;
	int max_exponent = is_float ? MAX_EXACT_FLOAT_POWER_OF_TEN : HIVE_MAX_EXACT_POWER_OF_TEN;

	return significand <= max_significand && exponent <= max_exponent && exponent >= -max_exponent;
}

static inline double
scale_exactly(uint64 significand, int64 exponent)
{
	if (exponent < 0)
		return (double) (int64) significand / hive_exact_powers_of_ten[-exponent];
	return (double) (int64) significand * hive_exact_powers_of_ten[exponent];
}

/*
 * Dividing by ten is dividing by five and by two, and only the first is inexact.  That quotient
 * gets more bits than a double keeps, and a last one that says whether anything was left over.
 */
double
hive_divide_to_double(uint128 whole, int places)
{
	uint64 divisor = (uint64) ldexp(hive_exact_powers_of_ten[places], -places);
	int shift = QUOTIENT_BITS + hive_bit_length(divisor) - hive_bit_length(whole);
	uint128 dividend = shift >= 0 ? whole << shift : whole >> -shift;
	uint64 quotient = (uint64) (dividend / divisor);
	bool inexact =
		(uint128) quotient * divisor != dividend || (shift < 0 && dividend << -shift != whole);

	return ldexp((double) (int64) (quotient | inexact), -shift - places);
}

static inline bool
is_short_fraction(int64 exponent)
{
	return exponent <= 0 && exponent >= -HIVE_MAX_EXACT_POWER_OF_TEN;
}

static pg_attribute_always_inline bool
parse_real(HiveSlice text, bool is_float, double *result)
{
	Literal literal;
	double value;

	if (!scan_literal(text, &literal))
		return false;
	if (literal.form == LITERAL_SHORT && is_exact(literal.significand, literal.exponent, is_float))
		value = scale_exactly(literal.significand, literal.exponent);
	else if (literal.form == LITERAL_SHORT && !is_float && is_short_fraction(literal.exponent))
		value = hive_divide_to_double(literal.significand, (int) -literal.exponent);
	else
		value = convert_with_library(literal.text, is_float);
	*result = literal.negative && !isnan(value) ? -value : value;
	return true;
}

bool
hive_parse_double(HiveSlice text, double *result)
{
	return parse_real(text, false, result);
}

bool
hive_parse_float(HiveSlice text, float *result)
{
	double value;

	if (!parse_real(text, true, &value))
		return false;
	*result = (float) value;
	return true;
}

double
hive_scale_to_double(uint64 significand, int64 exponent)
{
	char buffer[HIVE_NUMBER_BUFFER_SIZE];
	int length;

	if (is_exact(significand, exponent, false))
		return scale_exactly(significand, exponent);
	if (is_short_fraction(exponent))
		return hive_divide_to_double(significand, (int) -exponent);
	length = pg_ulltoa_n(significand, buffer);
	buffer[length++] = 'e';
	length += hive_format_integer(exponent, buffer + length);
	return convert_with_library(hive_slice(buffer, length), false);
}

bool
hive_parse_integer(HiveSlice text, int64 *result)
{
	const char *end = hive_slice_end(text);
	bool negative;
	const char *cursor = scan_sign(text.data, end, &negative);
	uint64 magnitude = 0;

	if (cursor == end)
		return false;
	for (; cursor < end && hive_is_digit(*cursor); cursor++)
	{
		if (unlikely(magnitude > PG_INT64_MAX / 10))
			return false;
		magnitude = magnitude * 10 + (*cursor - '0');
	}
	if (cursor < end && *cursor == '.')
		for (cursor++; cursor < end && hive_is_digit(*cursor);)
			cursor++;
	if (cursor < end || magnitude > (uint64) PG_INT64_MAX + negative)
		return false;
	*result = (int64) (negative ? -magnitude : magnitude);
	return true;
}
