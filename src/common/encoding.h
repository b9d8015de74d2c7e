/*
 * encoding.h
 *		The boundary between the database's encoding and the UTF-8 that we work in.
 */
#ifndef HIVE_ENCODING_H
#define HIVE_ENCODING_H

#include "common/slice.h"

/* Set by the first conversion that finds it so; a backend's database never changes. */
extern bool hive_database_is_utf8;

extern HiveSlice hive_convert_from_server(HiveSlice string);
extern HiveSlice hive_convert_to_server(HiveSlice utf8);

static inline HiveSlice
hive_from_server(HiveSlice string)
{
	return likely(hive_database_is_utf8) ? string : hive_convert_from_server(string);
}

/* The caller vouches that the text is valid UTF-8 without NUL. */
static inline HiveSlice
hive_to_server(HiveSlice utf8)
{
	return likely(hive_database_is_utf8) ? utf8 : hive_convert_to_server(utf8);
}

/* The start of a user's text, as a C string that is fit for an error message. */
extern char *hive_excerpt(HiveSlice utf8);

#endif /* HIVE_ENCODING_H */
