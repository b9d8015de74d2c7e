/*
 * utf8.h
 *		Counting and stepping through text that is known to be valid UTF-8.
 */
#ifndef HIVE_UTF8_H
#define HIVE_UTF8_H

#include <unicode/utf8.h>

#include "common/slice.h"
#include "lib/stringinfo.h"

#define HIVE_UTF8_MAX_WIDTH 4

extern bool hive_is_ascii(HiveSlice string);
extern int hive_utf8_length(HiveSlice string);

/* Whether it holds a character that "." does not match in Java: LF, CR, U+0085, U+2028, U+2029. */
extern bool hive_has_line_break(HiveSlice string);

/* The end of the first "count" characters, or of the string if it has fewer. */
extern const char *hive_utf8_skip(HiveSlice string, int64 count);

/* The start of the last "count" characters, or NULL if the string has fewer. */
extern const char *hive_utf8_skip_back(HiveSlice string, int64 count);

static inline bool
hive_utf8_is_continuation(char byte)
{
	return (int8) byte < (int8) 0xC0;
}

static inline int
hive_utf8_width(char lead)
{
	return 1 + U8_COUNT_TRAIL_BYTES_UNSAFE(lead);
}

/* Reads a character and steps over it. */
static inline int32
hive_utf8_next(const char **cursor)
{
	int width = 0;
	UChar32 code_point;

	U8_NEXT_UNSAFE(*cursor, width, code_point);
	*cursor += width;
	return code_point;
}

/* Writes a character and returns its end. */
static inline char *
hive_utf8_put(char *target, int32 code_point)
{
	int width = 0;

	U8_APPEND_UNSAFE(target, width, code_point);
	return target + width;
}

static inline void
hive_utf8_append(StringInfo buffer, int32 code_point)
{
	char bytes[HIVE_UTF8_MAX_WIDTH];

	appendBinaryStringInfo(buffer, bytes, (int) (hive_utf8_put(bytes, code_point) - bytes));
}

#endif /* HIVE_UTF8_H */
