/*
 * base64.h
 *		Base64 as Hive reads and writes it, through Commons Codec.
 */
#ifndef HIVE_BASE64_H
#define HIVE_BASE64_H

#include "common/slice.h"

/* Whether there is nothing but letters of either alphabet, padding and white space. */
extern bool hive_looks_like_base64(HiveSlice text);

/*
 * Takes "-" and "_" too, skips every other byte and stops at padding.  Returns the end of what it
 * wrote, which is never longer than the text.
 */
extern char *hive_base64_decode(HiveSlice text, char *target);

static inline int64
hive_base64_length(int byte_count)
{
	return ((int64) byte_count + 2) / 3 * 4;
}

/* On one line.  Returns the end of what it wrote, and needs room for one byte more. */
extern char *hive_base64_encode(HiveSlice bytes, char *target);

#endif /* HIVE_BASE64_H */
