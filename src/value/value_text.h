/*
 * value_text.h
 *		The pieces of a hive_value's stored form, for the code that reads and writes it.
 */
#ifndef HIVE_VALUE_TEXT_H
#define HIVE_VALUE_TEXT_H

#include "common/simd.h"
#include "datatype/timestamp.h"
#include "fmgr.h"
#include "value/convert.h"
#include "value/hive_value.h"

#define HIVE_STORED_NULL_KEY HIVE_LITERAL("\"\\\\N\"")
#define HIVE_STORED_INFINITY HIVE_LITERAL("1e999")
#define HIVE_STORED_MINUS_INFINITY HIVE_LITERAL("-1e999")

/*
 * A primitive's spelling is its exact text, before any quotes and escapes.  Equal values of a type
 * have the same one, save that 0.0 differs from -0.0.  The buffer is HIVE_TEXT_BUFFER_SIZE bytes.
 */
extern HiveSlice hive_spell(Datum value, const HiveType *type, char *buffer);
extern bool hive_unspell(HiveSlice spelling, const HiveType *type, Datum *result);

/* An interval that holds months is year-month, whatever was declared.  One with both is refused. */
extern bool hive_interval_is_year_month(const Interval *interval, HiveKind declared);

/* What ->> gives: a primitive's spelling, or else the JSON.  The value is not null. */
extern HiveSlice hive_stored_spelling(HiveSlice stored);
extern HiveSlice hive_stored_key_spelling(HiveSlice key);

/* The member that a key of this spelling names, or the element at a position from 0. */
extern bool hive_stored_member(HiveSlice object, HiveSlice spelling, HiveSlice *result);
extern bool hive_stored_element(HiveSlice array, int64 position, HiveSlice *result);

/* A struct's field, which must be there.  The fields of a null struct are null. */
extern HiveSlice hive_stored_field(HiveSlice stored, HiveSlice name);

/* In lower case, as structs store it. */
extern HiveSlice hive_field_name(HiveSlice name);

/* The stored form of a hive_value that must be an array, an object, or either. */
extern HiveSlice hive_array_argument(Datum value);
extern HiveSlice hive_object_argument(Datum value);
extern HiveSlice hive_container_argument(Datum value);

/* Reads JSON into the stored form. */
extern Datum hive_value_parse(HiveSlice json);

extern void hive_stored_mismatch(HiveSlice stored, const char *wanted) pg_attribute_cold;

/* Whether the key names the struct's field at this position. */
extern bool hive_stored_is_field(HiveSlice key, const HiveType *type, int position);

/* A union's tag, or -1 if the key is none. */
extern int hive_stored_tag(HiveSlice key);

/* As a function's result: a bare null is never stored, so it becomes SQL's. */
static inline Datum
hive_value_result(FunctionCallInfo fcinfo, HiveValueBuilder *builder)
{
	fcinfo->isnull = builder->text.data[VARHDRSZ] == 'n';
	return hive_value_finish(builder);
}

static inline bool
hive_stored_is_string(HiveSlice stored)
{
	return stored.data[0] == '"';
}

static inline bool
hive_starts_number(char byte)
{
	return byte == '-' || hive_is_digit(byte);
}

static inline bool
hive_kind_is_quoted(HiveKind kind)
{
	return kind >= HIVE_STRING && kind <= HIVE_TIMESTAMP;
}

/* Backslashes followed by N: as a key, it takes one more backslash, to differ from NULL. */
static inline bool
hive_resembles_null_key(HiveSlice key)
{
	int count = 0;

	while (count < key.len && key.data[count] == '\\')
		count++;
	return count > 0 && count == key.len - 1 && key.data[count] == 'N';
}

/* From a string's opening quote to just after its closing one. */
static inline const char *
hive_skip_string(const char *cursor, const char *end)
{
	for (cursor++;; cursor += 2)
	{
		for (; end - cursor >= HIVE_VECTOR_SIZE; cursor += HIVE_VECTOR_SIZE)
		{
			HiveVector bytes = hive_vector_load(cursor);
			uint32 stops = hive_vector_bits((bytes == '"') | (bytes == '\\'));

			if (stops != 0)
			{
				cursor += __builtin_ctz(stops);
				break;
			}
		}
		while (*cursor != '"' && *cursor != '\\')
			cursor++;
		if (likely(*cursor == '"'))
			return cursor + 1;
	}
}

/* Over a number, true, false or null. */
static inline const char *
hive_skip_word(const char *cursor, const char *end)
{
	while (cursor < end && *cursor != ',' && *cursor != ']' && *cursor != '}')
		cursor++;
	return cursor;
}

#endif /* HIVE_VALUE_TEXT_H */
