/*
 * string_hash.h
 *		Java's String.hashCode, which runs over UTF-16 units.
 */
#ifndef HIVE_STRING_HASH_H
#define HIVE_STRING_HASH_H

#include <unicode/utf16.h>

#include "common/utf8.h"
#include "java/hash_code.h"

static inline uint32
hive_string_hash_code(HiveSlice text)
{
	uint32 hash = 0;

	for (const char *cursor = text.data; cursor < hive_slice_end(text);)
	{
		int32 code_point = hive_utf8_next(&cursor);

		if (U_IS_BMP(code_point))
			hash = hive_hash_step(hash, code_point);
		else
			hash =
				hive_hash_step(hive_hash_step(hash, U16_LEAD(code_point)), U16_TRAIL(code_point));
	}
	return hash;
}

#endif /* HIVE_STRING_HASH_H */
