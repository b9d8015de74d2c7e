/*
 * convert.h
 *		Hive's conversions between primitive values, and between them and text.
 *
 * A value is the Datum of the Postgres type that holds its Hive type.  Text is UTF-8, except that
 * a binary value's text is its bytes.  Hive has two sets of rules:
 *
 *					as a cast						as a field of a row
 *	boolean			TRUE; reads any text			true; reads only true and false
 *	integers		reads " 1"						no white space
 *	decimal(5,2)	1.5; reads " 1.5"				1.50; no white space
 *	char(4)			without padding					padded
 *	binary			the bytes						read from Base64 if it looks like it
 *	date, timestamp	each reads the other's text		only its own
 *
 * A function that returns bool returns false where Hive gives NULL.
 */
#ifndef HIVE_CONVERT_H
#define HIVE_CONVERT_H

#include "common/hive_type.h"
#include "java/number_text.h"

#define HIVE_TEXT_BUFFER_SIZE HIVE_NUMBER_BUFFER_SIZE

/* The result lies in the buffer, in the value, or rarely in the current memory context. */
extern HiveSlice hive_cast_to_text(const HiveType *type, Datum value, char *buffer);
extern HiveSlice hive_field_to_text(const HiveType *type, Datum value, char *buffer);

/* For a string type, the caller vouches that the text is valid UTF-8 without NUL. */
extern bool hive_cast_from_text(const HiveType *type, HiveSlice text, Datum *result);
extern bool hive_field_from_text(const HiveType *type, HiveSlice text, Datum *result);

/* CAST between primitives.  Raises an error for a pair that Hive refuses. */
extern bool hive_cast_primitive(const HiveType *from, Datum value, const HiveType *to,
								Datum *result);

/* The value of any of the four integer types. */
static inline int64
hive_integer_value(HiveKind kind, Datum value)
{
	return kind == HIVE_BIGINT ? DatumGetInt64(value)
		   : kind == HIVE_INT  ? DatumGetInt32(value)
							   : DatumGetInt16(value);
}

/* The low bits that an integer type keeps. */
static inline int64
hive_wrap_integer(HiveKind kind, int64 value)
{
	switch (kind)
	{
		case HIVE_TINYINT:
			return (int8) value;
		case HIVE_SMALLINT:
			return (int16) value;
		case HIVE_INT:
			return (int32) value;
		default:
			return value;
	}
}

/* Wraps the value if it does not fit. */
static inline Datum
hive_integer_datum(HiveKind kind, int64 value)
{
	value = hive_wrap_integer(kind, value);
	return kind == HIVE_BIGINT ? Int64GetDatum(value) : Int32GetDatum((int32) value);
}

/* Stops at the ends of bigint or int, and from there wraps into a narrower type. */
static inline Datum
hive_double_to_integer(HiveKind kind, double value)
{
	return hive_integer_datum(kind, kind == HIVE_BIGINT ? hive_double_to_long(value)
														: hive_double_to_int(value));
}

/* Boolean and the numbers but decimal, which are cast to each other without fail. */
static inline bool
hive_kind_is_machine_number(HiveKind kind)
{
	return kind >= HIVE_BOOLEAN && kind <= HIVE_DOUBLE;
}

static inline Datum
hive_integer_to_machine_number(HiveKind kind, int64 value)
{
	return kind == HIVE_BOOLEAN	 ? BoolGetDatum(value != 0)
		   : kind == HIVE_FLOAT	 ? Float4GetDatum((float) value)
		   : kind == HIVE_DOUBLE ? Float8GetDatum((double) value)
								 : hive_integer_datum(kind, value);
}

static inline Datum
hive_double_to_machine_number(HiveKind kind, double value)
{
	return kind == HIVE_BOOLEAN	 ? BoolGetDatum(value != 0)
		   : kind == HIVE_FLOAT	 ? Float4GetDatum((float) value)
		   : kind == HIVE_DOUBLE ? Float8GetDatum(value)
								 : hive_double_to_integer(kind, value);
}

#endif /* HIVE_CONVERT_H */
