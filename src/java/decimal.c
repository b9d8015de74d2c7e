/*
 * decimal.c
 *		Hive's decimal numbers: text, rounding and conversion.
 */
#include "postgres.h"

#include <math.h>

#include "java/decimal.h"
#include "utils/builtins.h"

/* The most digits that always fit 64 bits. */
#define WORD_DIGITS 19
#define WORD_UNIT UINT64CONST(10000000000000000000)

/* Hive refuses an exponent of three digits, whatever the number. */
#define MAX_EXPONENT 99

#define TEN_POWERS(first)                                                                          \
	(first), (first) *10, (first) *100, (first) *1000, (first) *10000, (first) *100000,            \
		(first) *1000000, (first) *10000000, (first) *100000000, (first) *1000000000

const uint128 hive_powers_of_ten[] = {TEN_POWERS((uint128) 1),
									  TEN_POWERS((uint128) 10000000000),
									  TEN_POWERS((uint128) WORD_UNIT * 10),
									  (uint128) WORD_UNIT * 100000000000,
									  (uint128) WORD_UNIT * 1000000000000,
									  (uint128) WORD_UNIT * 10000000000000,
									  (uint128) WORD_UNIT * 100000000000000,
									  (uint128) WORD_UNIT * 1000000000000000,
									  (uint128) WORD_UNIT * 10000000000000000,
									  (uint128) WORD_UNIT * 100000000000000000,
									  (uint128) WORD_UNIT * 1000000000000000000,
									  (uint128) WORD_UNIT *WORD_UNIT};

/* Appends zeros to the magnitude, if it then has at most "precision" digits. */
static inline bool
shift_left(HiveDecimal *value, int64 zeros, int precision)
{
	if (zeros > precision)
		return value->magnitude == 0;
	if (value->magnitude >= hive_powers_of_ten[precision - zeros])
		return false;
	value->magnitude *= hive_powers_of_ten[zeros];
	return true;
}

/* Rounds off the last digits of the magnitude. */
static inline void
shift_right(HiveDecimal *value, int64 digits, HiveRounding rounding)
{
	/* Any divisor above twice the largest magnitude rounds alike. */
	uint128 divisor = digits <= HIVE_DECIMAL_DIGITS ? hive_powers_of_ten[digits] : ~(uint128) 0;
	uint128 quotient = hive_divide_wide(value->magnitude, divisor);
	uint128 remainder = value->magnitude - quotient * divisor;

	value->magnitude =
		quotient + hive_rounds_away(quotient, remainder, divisor, value->negative, rounding);
	value->negative &= value->magnitude != 0;
}

bool
hive_decimal_round(HiveDecimal *value, int64 scale, HiveRounding rounding)
{
	if (scale >= value->scale)
		return true;
	shift_right(value, value->scale - scale, rounding);
	value->scale = (int) Max(scale, 0);
	return scale >= 0 || shift_left(value, -scale, HIVE_DECIMAL_DIGITS);
}

bool
hive_decimal_enforce(HiveDecimal *value, int precision, int scale)
{
	int zeros = scale - value->scale;

	if (zeros < 0)
		shift_right(value, -zeros, HIVE_ROUND_HALF_UP);
	value->scale = scale;
	return shift_left(value, Max(zeros, 0), precision);
}

/* 2^64 leaves 1 when divided by 5. */
static inline bool
ends_with_zero(uint128 magnitude)
{
	return ((uint64) magnitude % 2 |
			((uint64) (magnitude >> 64) % 5 + (uint64) magnitude % 5) % 5) == 0;
}

void
hive_decimal_strip(HiveDecimal *value)
{
	for (int zeros = 32; zeros > 0 && ends_with_zero(value->magnitude); zeros /= 2)
	{
		uint128 quotient;

		if (zeros > value->scale)
			continue;
		quotient = hive_divide_wide(value->magnitude, hive_powers_of_ten[zeros]);
		if (quotient * hive_powers_of_ten[zeros] == value->magnitude)
		{
			value->magnitude = quotient;
			value->scale -= zeros;
		}
	}
}

bool
hive_decimal_shift(HiveDecimal *value, int exponent)
{
	value->scale -= exponent;
	if (value->scale >= 0)
		return hive_decimal_round(value, HIVE_DECIMAL_DIGITS, HIVE_ROUND_HALF_UP);
	exponent = -value->scale;
	value->scale = 0;
	return shift_left(value, exponent, HIVE_DECIMAL_DIGITS);
}

static inline bool
is_sign(char c)
{
	return c == '-' || c == '+';
}

/* What follows the "e".  A sign alone is refused. */
static bool
parse_exponent(HiveSlice text, HiveDecimal *value)
{
	int64 exponent;

	return memchr(text.data, '.', text.len) == NULL && hive_parse_integer(text, &exponent) &&
		   exponent >= -MAX_EXPONENT && exponent <= MAX_EXPONENT &&
		   hive_decimal_shift(value, (int) exponent);
}

bool
hive_parse_decimal(HiveSlice text, HiveDecimal *result)
{
	const char *cursor = text.data;
	const char *end = hive_slice_end(text);
	const char *start;
	uint128 magnitude = 0;
	int room = HIVE_DECIMAL_DIGITS;
	int scale = 0;

	if (cursor < end && is_sign(*cursor))
		cursor++;
	for (start = cursor; cursor < end && *cursor == '0';)
		cursor++;
	for (; cursor < end && hive_is_digit(*cursor); cursor++)
	{
		if (room-- == 0)
			return false;
		magnitude = magnitude * 10 + (*cursor - '0');
	}
	if (cursor < end && *cursor == '.')
	{
		/* Hive takes ".5" and "5.e1", but not ".5e1". */
		bool has_whole_part = cursor > start;

		for (start++, cursor++; cursor < end && hive_is_digit(*cursor) && scale < room; scale++)
			magnitude = magnitude * 10 + (*cursor++ - '0');
		if (cursor < end && !has_whole_part && !hive_is_digit(*cursor))
			return false;
		magnitude += cursor < end && *cursor >= '5' && *cursor <= '9';
		while (cursor < end && hive_is_digit(*cursor))
			cursor++;
	}
	if (cursor == start)
		return false;

	if (magnitude == hive_powers_of_ten[HIVE_DECIMAL_DIGITS])
	{
		if (scale-- == 0)
			return false;
		magnitude /= 10;
	}
	*result = (HiveDecimal){magnitude, scale, text.data[0] == '-' && magnitude != 0};
	return cursor == end ||
		   ((*cursor | 0x20) == 'e' && parse_exponent(hive_slice_between(cursor + 1, end), result));
}

/* Before a space, Hive refuses ".5" and lets an exponent lack its digits. */
bool
hive_parse_padded_decimal(HiveSlice text, HiveDecimal *result)
{
	const char *start = text.data;
	const char *end = hive_slice_end(text);

	while (start < end && start[0] == ' ')
		start++;
	while (start < end && end[-1] == ' ')
		end--;
	if (end < hive_slice_end(text) && end - start >= 2)
	{
		const char *letter = end - 1 - is_sign(end[-1]);

		if (start[is_sign(start[0])] == '.')
			return false;
		if ((*letter | 0x20) == 'e')
			return memchr(start, 'e', letter - start) == NULL &&
				   memchr(start, 'E', letter - start) == NULL &&
				   hive_parse_decimal(hive_slice_between(start, letter), result);
	}
	return hive_parse_decimal(hive_slice_between(start, end), result);
}

static int
format_magnitude(uint128 magnitude, char *buffer)
{
	char *end;

	if (likely(magnitude >> 64 == 0))
		return pg_ulltoa_n((uint64) magnitude, buffer);
	end = buffer + pg_ulltoa_n((uint64) (magnitude / WORD_UNIT), buffer) + WORD_DIGITS;
	for (uint64 low = (uint64) (magnitude % WORD_UNIT), i = 1; i <= WORD_DIGITS; i++, low /= 10)
		*(end - i) = (char) ('0' + low % 10);
	return (int) (end - buffer);
}

int
hive_format_decimal(const HiveDecimal *value, int min_scale, char *buffer)
{
	char digits[HIVE_NUMBER_BUFFER_SIZE];
	int count = format_magnitude(value->magnitude, digits);
	int point = count - value->scale;
	int scale = value->scale;
	char *out = buffer;

	while (scale > min_scale && (point + scale <= 0 || digits[point + scale - 1] == '0'))
		scale--;
	scale = Max(scale, min_scale);

	if (value->negative)
		*out++ = '-';
	if (point <= 0)
		*out++ = '0';
	for (int i = 0; i < point; i++)
		*out++ = digits[i];
	if (scale > 0)
		*out++ = '.';
	for (int i = point; i < point + scale; i++)
		*out++ = i >= 0 && i < count ? digits[i] : '0';
	return (int) (out - buffer);
}

bool
hive_decimal_from_double(double value, HiveDecimal *result)
{
	char buffer[HIVE_NUMBER_BUFFER_SIZE];

	return hive_parse_decimal(hive_slice(buffer, hive_format_double(value, buffer)), result);
}

bool
hive_decimal_from_float(float value, HiveDecimal *result)
{
	char buffer[HIVE_NUMBER_BUFFER_SIZE];

	return hive_parse_decimal(hive_slice(buffer, hive_format_float(value, buffer)), result);
}

double
hive_decimal_to_double(const HiveDecimal *value)
{
	char buffer[HIVE_NUMBER_BUFFER_SIZE];
	double result;

	if (value->magnitude >> 64 == 0)
		result = hive_scale_to_double((uint64) value->magnitude, -value->scale);
	else if (value->scale <= HIVE_MAX_EXACT_POWER_OF_TEN)
		result = hive_divide_to_double(value->magnitude, value->scale);
	else
		hive_parse_double(hive_slice(buffer, hive_format_decimal(value, 0, buffer)), &result);
	return copysign(result, value->negative ? -1 : 1);
}

float
hive_decimal_to_float(const HiveDecimal *value)
{
	char buffer[HIVE_NUMBER_BUFFER_SIZE];
	float result;

	hive_parse_float(hive_slice(buffer, hive_format_decimal(value, 0, buffer)), &result);
	return result;
}

bool
hive_decimal_to_integer(const HiveDecimal *value, int64 *result)
{
	uint128 whole = hive_divide_wide(value->magnitude, hive_powers_of_ten[value->scale]);

	*result = (int64) (value->negative ? -(uint64) whole : (uint64) whole);
	return whole <= (uint64) PG_INT64_MAX + value->negative;
}
