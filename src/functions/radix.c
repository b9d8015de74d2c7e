/*
 * radix.c
 *		Integers in other bases: bin, hex and conv.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/int.h"
#include "common/one_liner.h"
#include "common/results.h"
#include "java/number_text.h"

#define MIN_RADIX 2
#define MAX_RADIX 36

static inline Datum
text_in_radix(uint64 magnitude, bool negative, int radix)
{
	char buffer[HIVE_NUMBER_BUFFER_SIZE];
	char *end = buffer + sizeof(buffer);
	char *start = hive_format_radix(magnitude, radix, end);

	if (negative)
		*--start = '-';
	return hive_result_bytes(hive_slice_between(start, end));
}

HIVE_ONE_LINER(hive_bin, text_in_radix(PG_GETARG_INT64(0), false, 2));
HIVE_ONE_LINER(hive_hex_bigint, text_in_radix(PG_GETARG_INT64(0), false, 16));

/* MAX_RADIX for a byte that is no digit. */
static inline int
digit_value(char c)
{
	uint8 letter = (c | 0x20) - 'a';

	return hive_is_digit(c) ? c - '0' : letter < 26 ? letter + 10 : MAX_RADIX;
}

/*
 * Stops at the first byte that is no digit, and at the largest value.  Hive's UDFConv tests for
 * that with signed numbers, so a value that has reached the top bit wraps instead.
 */
static uint64
read_digits(HiveSlice text, int radix)
{
	uint64 value = 0;

	for (int i = 0; i < text.len && digit_value(text.data[i]) < radix; i++)
	{
		int digit = digit_value(text.data[i]);
		uint64 next;

		if (value <= PG_INT64_MAX &&
			(pg_mul_u64_overflow(value, radix, &next) || pg_add_u64_overflow(next, digit, &next)))
			return PG_UINT64_MAX;
		value = value * radix + digit;
	}
	return value;
}

/* Hive overruns its buffer on more than 64 digits; we read them all. */
PG_FUNCTION_INFO_V1(hive_conv);
Datum
hive_conv(PG_FUNCTION_ARGS)
{
	HiveSlice text = hive_arg_bytes(fcinfo, 0);
	int32 from = hive_arg_int(fcinfo, 1);
	int64 to = hive_arg_int(fcinfo, 2);
	int64 radix = Max(to, -to);
	bool negative = text.len > 0 && text.data[0] == '-';
	uint64 value;
	bool top_bit;

	if (from < MIN_RADIX || from > MAX_RADIX || radix < MIN_RADIX || radix > MAX_RADIX)
		PG_RETURN_NULL();
	if (text.len == 0)
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("cannot convert an empty string to another base"),
						errhint("Write NULLIF(number, '') to get NULL for it.")));
	value = read_digits(hive_slice(text.data + negative, text.len - negative), from);
	top_bit = value > PG_INT64_MAX;

	if (to < 0)
		return text_in_radix(top_bit ? -value : value, negative || top_bit, (int) radix);
	if (negative)
		value = top_bit ? PG_UINT64_MAX : -value;
	return text_in_radix(value, false, (int) radix);
}
