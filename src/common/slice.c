/*
 * slice.c
 *		Searching in a run of bytes.
 */
#include "postgres.h"

#include "common/simd.h"
#include "common/slice.h"

/* After this many, the text is repetitive enough to need memmem's linear bound. */
#define MAX_FALSE_STARTS 32

/*
 * memmem's set-up costs more than the search of an ordinary value does, so we first look for
 * places where the needle's first and last bytes both fit.
 */
const char *
hive_slice_find(HiveSlice haystack, HiveSlice needle)
{
	int last = needle.len - 1;
	int places = haystack.len - last;
	int false_starts = 0;
	int at = 0;

	if (needle.len <= 1)
		return needle.len == 0 ? haystack.data
							   : memchr(haystack.data, needle.data[0], haystack.len);

	for (; at + HIVE_VECTOR_SIZE <= places; at += HIVE_VECTOR_SIZE)
	{
		const char *p = haystack.data + at;
		uint32 fits = hive_vector_bits((hive_vector_load(p) == (int8) needle.data[0]) &
									   (hive_vector_load(p + last) == (int8) needle.data[last]));

		for (; fits != 0; fits &= fits - 1)
		{
			if (memcmp(p + __builtin_ctz(fits), needle.data, last) == 0)
				return p + __builtin_ctz(fits);
			if (++false_starts > MAX_FALSE_STARTS)
				return memmem(p, haystack.len - at, needle.data, needle.len);
		}
	}
	for (const char *p = haystack.data + at; at < places; at++, p++)
		if (*p == needle.data[0] && p[last] == needle.data[last] &&
			memcmp(p, needle.data, last) == 0)
			return p;
	return NULL;
}
