/*
 * codec.h
 *		Types and values on their way to and from Java (host/ValueReader and host/ValueWriter).
 *
 * Numbers are big-endian, and a string is an int32 size and UTF-8.  A value is a byte, 0 for NULL,
 * or 1 and then:
 *
 *	boolean				a byte
 *	integers			int64
 *	float, double		their bits
 *	date				int32 days since 1970
 *	timestamp			int64 seconds since 1970, int32 nanoseconds
 *	other primitives	a string: the bytes, or the text that a cast gives
 *	array, map			an int32 count, then the elements, or keys and values in turn
 *	struct, uniontype	the fields; a byte for the tag, and the value
 *
 * A type is its name (of a complex type, only the first word), a list of field names, and a list of
 * the types of its parts.  A list starts with an int32 count.
 *
 * The readers move the message's cursor, and trust nothing in it.
 */
#ifndef HIVE_JAVA_CODEC_H
#define HIVE_JAVA_CODEC_H

#include "common/hive_type.h"
#include "lib/stringinfo.h"

extern void hive_java_write_string(StringInfo out, HiveSlice string);
extern void hive_java_write_type(StringInfo out, const HiveType *type);
extern void hive_java_write_value(StringInfo out, Datum value, bool isnull, const HiveType *type);

/* Of what follows, which takes at least a byte each. */
extern int hive_java_read_count(StringInfo message);

extern HiveSlice hive_java_read_bytes(StringInfo message);

/* Raises an error unless it is UTF-8 without NUL. */
extern HiveSlice hive_java_read_string(StringInfo message);

extern Datum hive_java_read_value(StringInfo message, const HiveType *type, bool *isnull);

#endif /* HIVE_JAVA_CODEC_H */
