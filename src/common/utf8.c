/*
 * utf8.c
 *		Counting and stepping through text that is known to be valid UTF-8.
 *
 * A character is counted at its first byte, so no loop here has to decode.
 */
#include "postgres.h"

#include "common/simd.h"
#include "common/utf8.h"

static const HiveVector lane_number = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

/* One in each lane that starts a character. */
static inline HiveVector
character_starts(const char *bytes)
{
	return -(hive_vector_load(bytes) > (int8) 0xBF);
}

bool
hive_is_ascii(HiveSlice string)
{
	const char *end = hive_slice_end(string);
	HiveVector seen = {0};

	if (string.len < HIVE_VECTOR_SIZE)
	{
		char any = 0;

		for (int i = 0; i < string.len; i++)
			any |= string.data[i];
		return !IS_HIGHBIT_SET(any);
	}
	for (const char *p = string.data; end - p > HIVE_VECTOR_SIZE; p += HIVE_VECTOR_SIZE)
		seen |= hive_vector_load(p);
	return hive_vector_bits(seen | hive_vector_load(end - HIVE_VECTOR_SIZE)) == 0;
}

int
hive_utf8_length(HiveSlice string)
{
	const char *p = string.data;
	const char *end = hive_slice_end(string);
	int length = 0;

	if (string.len < HIVE_VECTOR_SIZE)
	{
		for (; p < end; p++)
			length += !hive_utf8_is_continuation(*p);
		return length;
	}
	for (; end - p > HIVE_VECTOR_SIZE; p += HIVE_VECTOR_SIZE)
		length += hive_vector_sum(character_starts(p));

	/* The last vector overlaps the one before it. */
	return length + hive_vector_sum(character_starts(end - HIVE_VECTOR_SIZE) &
									(lane_number >= (int8) (HIVE_VECTOR_SIZE - (end - p))));
}

const char *
hive_utf8_skip(HiveSlice string, int64 count)
{
	const char *p = string.data;
	const char *end = hive_slice_end(string);

	for (; end - p >= HIVE_VECTOR_SIZE; p += HIVE_VECTOR_SIZE)
	{
		HiveVector starts = character_starts(p);
		int found = hive_vector_sum(starts);

		if (found > count)
			return p +
				   __builtin_ctz(hive_vector_bits(hive_vector_running_sum(starts) > (int8) count));
		count -= found;
	}
	for (; p < end; p++)
	{
		count -= !hive_utf8_is_continuation(*p);
		if (count < 0)
			break;
	}
	return p;
}

const char *
hive_utf8_skip_back(HiveSlice string, int64 count)
{
	const char *p = hive_slice_end(string);

	for (; count > HIVE_VECTOR_SIZE && p - string.data >= HIVE_VECTOR_SIZE; p -= HIVE_VECTOR_SIZE)
		count -= hive_vector_sum(character_starts(p - HIVE_VECTOR_SIZE));
	while (count > 0 && p > string.data)
		count -= !hive_utf8_is_continuation(*--p);
	return count > 0 ? NULL : p;
}

static inline bool
is_line_break(const char *p)
{
	int32 c;

	if (likely(*p != '\n' && *p != '\r' && *p != '\xC2' && *p != '\xE2'))
		return false;
	c = hive_utf8_next(&p);
	return c == '\n' || c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029;
}

bool
hive_has_line_break(HiveSlice string)
{
	const char *p = string.data;
	const char *end = hive_slice_end(string);

	for (; end - p >= HIVE_VECTOR_SIZE; p += HIVE_VECTOR_SIZE)
	{
		HiveVector bytes = hive_vector_load(p);
		uint32 starts =
			hive_vector_bits((bytes == '\n') | (bytes == '\r') | ((bytes | 0x20) == (int8) 0xE2));

		for (; starts != 0; starts &= starts - 1)
			if (is_line_break(p + __builtin_ctz(starts)))
				return true;
	}
	for (; p < end; p++)
		if (is_line_break(p))
			return true;
	return false;
}
