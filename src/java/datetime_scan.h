/*
 * datetime_scan.h
 *		The steps that the parsers of dates, zones and intervals share.
 *
 * Each takes something from the front of the remaining text, or returns false.
 */
#ifndef HIVE_DATETIME_SCAN_H
#define HIVE_DATETIME_SCAN_H

#include "java/number_text.h"

static inline void
hive_take(HiveSlice *rest, int count)
{
	rest->data += count;
	rest->len -= count;
}

static inline bool
hive_take_char(HiveSlice *rest, char wanted)
{
	if (rest->len == 0 || rest->data[0] != wanted)
		return false;
	hive_take(rest, 1);
	return true;
}

static inline bool
hive_take_word(HiveSlice *rest, HiveSlice word)
{
	if (rest->len < word.len || memcmp(rest->data, word.data, word.len) != 0)
		return false;
	hive_take(rest, word.len);
	return true;
}

static inline bool
hive_take_word_ignoring_case(HiveSlice *rest, HiveSlice word)
{
	if (rest->len < word.len || (rest->data[0] | 0x20) != (word.data[0] | 0x20) ||
		!hive_slice_equals_ignoring_ascii_case(hive_slice(rest->data, word.len), word))
		return false;
	hive_take(rest, word.len);
	return true;
}

/* As many digits as there are, up to the maximum.  A number too large for int64 is refused. */
static inline bool
hive_take_digits(HiveSlice *rest, int minimum, int maximum, int64 *value)
{
	int count = 0;

	*value = 0;
	for (; count < Min(maximum, rest->len) && hive_is_digit(rest->data[count]); count++)
	{
		if (*value >= PG_INT64_MAX / 10)
			return false;
		*value = *value * 10 + (rest->data[count] - '0');
	}
	if (count < minimum)
		return false;
	hive_take(rest, count);
	return true;
}

/* Up to nine digits of a second, as microseconds. */
static inline bool
hive_take_fraction(HiveSlice *rest, int minimum, int64 *microseconds)
{
	const char *start = rest->data;
	int64 nanoseconds;

	if (!hive_take_digits(rest, minimum, 9, &nanoseconds))
		return false;
	for (int count = (int) (rest->data - start); count < 9; count++)
		nanoseconds *= 10;
	*microseconds = nanoseconds / 1000;
	return true;
}

#endif /* HIVE_DATETIME_SCAN_H */
