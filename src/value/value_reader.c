/*
 * value_reader.c
 *		Reading a hive_value's stored form, which is known to be well formed.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/results.h"
#include "java/json.h"
#include "miscadmin.h"
#include "utils/formatting.h"
#include "value/value_text.h"

static const char *
skip_container(const char *cursor, const char *end)
{
	int depth = 0;

	do
	{
		if (*cursor == '"')
		{
			cursor = hive_skip_string(cursor, end);
			continue;
		}
		if (*cursor == '[' || *cursor == '{')
			depth++;
		else if (*cursor == ']' || *cursor == '}')
		{
			CHECK_FOR_INTERRUPTS();
			depth--;
		}
		cursor++;
	} while (depth > 0);
	return cursor;
}

static pg_attribute_always_inline bool
step(HiveValueReader *reader)
{
	const char *cursor = reader->cursor;
	const char *limit = reader->end + 1;
	const char *stop;

	if (cursor >= reader->end)
		return false;
	CHECK_FOR_INTERRUPTS();
	if (reader->is_object)
	{
		stop = hive_skip_string(cursor, limit);
		reader->key = hive_slice_between(cursor, stop);
		cursor = stop + 1;
	}
	if (*cursor == '"')
		stop = hive_skip_string(cursor, limit);
	else if (*cursor == '[' || *cursor == '{')
		stop = skip_container(cursor, limit);
	else
		stop = hive_skip_word(cursor, limit);
	reader->value = hive_slice_between(cursor, stop);
	reader->cursor = stop + 1;
	return true;
}

bool
hive_value_next(HiveValueReader *reader)
{
	return step(reader);
}

int
hive_stored_count(HiveSlice array_or_object)
{
	HiveValueReader reader = hive_value_reader(array_or_object);
	int count = 0;

	while (step(&reader))
		count++;
	return count;
}

bool
hive_stored_element(HiveSlice array, int64 position, HiveSlice *result)
{
	HiveValueReader reader = hive_value_reader(array);

	for (int64 i = 0; i <= position; i++)
		if (!step(&reader))
			return false;
	*result = reader.value;
	return position >= 0;
}

static inline HiveSlice
inside_quotes(HiveSlice string)
{
	return hive_slice(string.data + 1, string.len - 2);
}

static bool
needs_escape(HiveSlice text)
{
	bool found = false;

	for (int i = 0; i < text.len; i++)
		found |= (uint8) text.data[i] < ' ' || text.data[i] == '"' || text.data[i] == '\\';
	return found;
}

bool
hive_stored_member(HiveSlice object, HiveSlice spelling, HiveSlice *result)
{
	HiveValueReader reader = hive_value_reader(object);
	HiveSlice wanted = spelling;

	if (unlikely(needs_escape(spelling)))
	{
		HiveValueBuilder key;

		hive_value_init(&key);
		hive_value_add_name(&key, spelling);
		wanted = inside_quotes(hive_slice(key.text.data + VARHDRSZ, key.text.len - VARHDRSZ - 1));
	}
	while (step(&reader))
		if (hive_slice_equals(inside_quotes(reader.key), wanted))
		{
			*result = reader.value;
			return true;
		}
	return false;
}

HiveSlice
hive_stored_spelling(HiveSlice stored)
{
	if (hive_stored_is_string(stored))
	{
		HiveSlice inside = inside_quotes(stored);

		return memchr(inside.data, '\\', inside.len) == NULL ? inside : hive_json_unescape(inside);
	}
	if (unlikely(hive_slice_equals(stored, HIVE_STORED_INFINITY)))
		return HIVE_LITERAL("Infinity");
	if (unlikely(hive_slice_equals(stored, HIVE_STORED_MINUS_INFINITY)))
		return HIVE_LITERAL("-Infinity");
	return stored;
}

HiveSlice
hive_stored_key_spelling(HiveSlice key)
{
	HiveSlice spelling = hive_stored_spelling(key);

	return unlikely(hive_resembles_null_key(spelling))
			   ? hive_slice(spelling.data + 1, spelling.len - 1)
			   : spelling;
}

int
hive_stored_tag(HiveSlice key)
{
	HiveSlice digits = inside_quotes(key);
	int tag = 0;

	if (digits.len == 0 || (digits.len > 1 && digits.data[0] == '0'))
		return -1;
	for (int i = 0; i < digits.len; i++)
	{
		tag = tag * 10 + (digits.data[i] - '0');
		if (!hive_is_digit(digits.data[i]) || tag > HIVE_MAX_TAG)
			return -1;
	}
	return tag;
}

void
hive_stored_mismatch(HiveSlice stored, const char *wanted)
{
	ereport(ERROR, (errcode(ERRCODE_DATATYPE_MISMATCH),
					errmsg("cannot read %s as %s", hive_excerpt(stored),
						   hive_excerpt(hive_slice_from_cstring(wanted)))));
}

HiveSlice
hive_field_name(HiveSlice name)
{
	return hive_slice(asc_tolower(name.data, name.len), name.len);
}

HiveSlice
hive_stored_field(HiveSlice stored, HiveSlice name)
{
	HiveSlice field = stored;

	if (!hive_stored_is_null(stored) &&
		!(hive_stored_is_object(stored) && hive_stored_member(stored, name, &field)))
		ereport(ERROR,
				(errcode(ERRCODE_UNDEFINED_COLUMN),
				 errmsg("%s has no field \"%s\"", hive_excerpt(stored), hive_excerpt(name))));
	return field;
}

HiveSlice
hive_array_argument(Datum value)
{
	HiveSlice stored = hive_datum_bytes(value);

	if (!hive_stored_is_array(stored))
		hive_stored_mismatch(stored, "an array");
	return stored;
}

HiveSlice
hive_object_argument(Datum value)
{
	HiveSlice stored = hive_datum_bytes(value);

	if (!hive_stored_is_object(stored))
		hive_stored_mismatch(stored, "a map, struct or union");
	return stored;
}

HiveSlice
hive_container_argument(Datum value)
{
	HiveSlice stored = hive_datum_bytes(value);

	if (!hive_stored_is_array(stored) && !hive_stored_is_object(stored))
		hive_stored_mismatch(stored, "an array or a map");
	return stored;
}

static Datum
primitive_datum(HiveSlice stored, HiveSlice spelling, const HiveType *type)
{
	Datum result = 0;

	if (type->kind == HIVE_STRING)
		return hive_result_text(spelling);
	if (!hive_kind_is_primitive(type->kind) || !hive_unspell(spelling, type, &result))
		hive_stored_mismatch(stored, hive_type_text(type));
	return result;
}

Datum
hive_stored_datum(HiveSlice stored, const HiveType *type, bool *isnull)
{
	*isnull = hive_stored_is_null(stored);
	if (*isnull)
		return (Datum) 0;
	if (hive_kind_is_primitive(type->kind))
		return primitive_datum(stored, hive_stored_spelling(stored), type);
	if (hive_type_is_stored(type))
		return hive_result_bytes(stored);
	if (!hive_stored_is_array(stored))
		hive_stored_mismatch(stored, hive_type_text(type));
	return hive_stored_values(stored, type);
}

Datum
hive_stored_key_datum(HiveSlice key, const HiveType *type, bool *isnull)
{
	*isnull = hive_slice_equals(key, HIVE_STORED_NULL_KEY);
	return *isnull ? (Datum) 0 : primitive_datum(key, hive_stored_key_spelling(key), type);
}

static Datum
collect(HiveSlice container, const HiveType *element, bool keys)
{
	HiveValueReader reader = hive_value_reader(container);
	int count = hive_stored_count(container);
	Datum *values = palloc(count * (sizeof(Datum) + sizeof(bool)));
	bool *nulls = (bool *) (values + count);

	for (int i = 0; hive_value_next(&reader); i++)
		values[i] = keys ? hive_stored_key_datum(reader.key, element, &nulls[i])
						 : hive_stored_datum(reader.value, element, &nulls[i]);
	return hive_make_array(values, nulls, count, element);
}

Datum
hive_stored_keys(HiveSlice object, const HiveType *native_array)
{
	return collect(object, native_array->children[0], true);
}

Datum
hive_stored_values(HiveSlice array_or_object, const HiveType *array)
{
	HiveValueReader reader = hive_value_reader(array_or_object);
	HiveValueBuilder builder;

	if (hive_type_is_native_array(array))
		return collect(array_or_object, array->children[0], false);
	hive_value_init(&builder);
	hive_value_begin_array(&builder);
	while (hive_value_next(&reader))
		hive_value_add_stored(&builder, reader.value);
	hive_value_end_array(&builder);
	return hive_value_finish(&builder);
}
