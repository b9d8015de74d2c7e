/*
 * binary_text.c
 *		Bytes as hexadecimal and Base64 text, and text in other character sets.
 */
#include "postgres.h"

#include <unicode/uchar.h>

#include "common/arguments.h"
#include "common/cache.h"
#include "common/hex.h"
#include "common/one_liner.h"
#include "common/results.h"
#include "common/utf8.h"
#include "java/base64.h"
#include "java/charset.h"
#include "miscadmin.h"

static Datum
to_base64(HiveSlice bytes)
{
	char *text = hive_result_alloc(hive_base64_length(bytes.len) + 1);

	return hive_result_finish_bytes(text, hive_base64_encode(bytes, text));
}

HIVE_ONE_LINER(hive_base64_string, to_base64(hive_arg_string(fcinfo, 0)));
HIVE_ONE_LINER(hive_base64_binary, to_base64(hive_arg_bytes(fcinfo, 0)));

PG_FUNCTION_INFO_V1(hive_unbase64);
Datum
hive_unbase64(PG_FUNCTION_ARGS)
{
	HiveSlice text = hive_arg_string(fcinfo, 0);
	char *bytes = hive_result_alloc(text.len);

	return hive_result_finish_bytes(bytes, hive_base64_decode(text, bytes));
}

HIVE_ONE_LINER(hive_hex_string, hive_result_hex(hive_arg_string(fcinfo, 0), 'A'));
HIVE_ONE_LINER(hive_hex_binary, hive_result_hex(hive_arg_bytes(fcinfo, 0), 'A'));

/* One more than each hexadecimal digit's value. */
static const uint8 digit_ranks[256] = {
	['0'] = 1, 2,  3,  4,  5,  6,		   7,  8,  9,  10, ['A'] = 11,
	12,		   13, 14, 15, 16, ['a'] = 11, 12, 13, 14, 15, 16,
};

/* Returns how many bytes it made before it met anything else. */
static size_t
read_plain_pairs(HiveSlice text, char *bytes)
{
	const uint8 *digits = (const uint8 *) text.data;
	size_t count = 0;

	for (; count < (size_t) text.len / 2; count++)
	{
		int high = digit_ranks[digits[2 * count]] - 1;
		int low = digit_ranks[digits[2 * count + 1]] - 1;

		if ((high | low) < 0)
			break;
		bytes[count] = (char) (high * 16 + low);
	}
	return count;
}

static int
next_digit(const char **cursor)
{
	return u_digit(hive_utf8_next(cursor), 16);
}

/* Hive gives each pair to Integer.parseInt, which takes a sign, and the digits of any script. */
static bool
read_unusual_pair(const char **cursor, const char *end, char *byte)
{
	char first = **cursor;
	int high = next_digit(cursor);
	int low = *cursor < end ? next_digit(cursor) : -1;

	*byte = (char) (first == '-' ? -low : Max(high, 0) * 16 + low);
	return low >= 0 && (high >= 0 || first == '+' || first == '-');
}

PG_FUNCTION_INFO_V1(hive_unhex);
Datum
hive_unhex(PG_FUNCTION_ARGS)
{
	HiveSlice text = hive_arg_string(fcinfo, 0);
	const char *cursor = text.data;
	const char *end = hive_slice_end(text);
	char *bytes = hive_result_alloc(text.len / 2 + 1);
	char *target = bytes;

	if (text.len % 2 == 1)
	{
		int digit = next_digit(&cursor);

		if (digit < 0)
			PG_RETURN_NULL();
		*target++ = (char) digit;
	}
	for (;;)
	{
		size_t count = read_plain_pairs(hive_slice_between(cursor, end), target);

		cursor += 2 * count;
		target += count;
		if (cursor == end)
			break;
		CHECK_FOR_INTERRUPTS();
		if (!read_unusual_pair(&cursor, end, target++))
			PG_RETURN_NULL();
	}
	return hive_result_finish_bytes(bytes, target);
}

static void *
open_charset(const HiveSlice *name)
{
	return hive_charset_open(*name);
}

static HiveCharset *
charset_argument(FunctionCallInfo fcinfo)
{
	return hive_compiled_arguments(fcinfo, 1, 1, open_charset);
}

HIVE_ONE_LINER(hive_encode,
			   hive_charset_encode(charset_argument(fcinfo), hive_arg_string(fcinfo, 0)));
HIVE_ONE_LINER(hive_decode,
			   hive_charset_decode(charset_argument(fcinfo), hive_arg_bytes(fcinfo, 0)));
