/*
 * value_reader.c
 *		Reading a hive_value's stored form, which is known to be well formed.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/results.h"
#include "common/text_array.h"
#include "java/json.h"
#include "miscadmin.h"
#include "utils/formatting.h"
#include "value/value_text.h"

#define FEW_PARTS 128
#define KEYS_BEFORE_SEARCH 2
#define MAX_SEARCHED_KEY 60

/* How far a scan has come through a container. */
typedef struct Nesting
{
	int depth;
	int in_string; /* 0 or 1 */
	int commas;	   /* those of the container itself, if the scan ends where it does */
} Nesting;

StaticAssertDecl(HIVE_MAX_NESTING <= PG_INT8_MAX, "a lane holds a depth");

/* Scans sixteen bytes that have no escape.  Returns a bit for each that ends the container. */
static inline uint32
scan_vector(Nesting *nesting, HiveVector bytes)
{
	HiveVector quotes = hive_vector_running_sum(bytes == '"');
	HiveVector outside = (quotes & 1) == (int8) nesting->in_string;
	HiveVector braces = bytes | ('[' ^ '{');
	HiveVector rises = hive_vector_running_sum(((braces == '}') - (braces == '{')) & outside);
	HiveVector depths = rises + (int8) nesting->depth;

	nesting->commas += hive_vector_sum(-((bytes == ',') & outside & (depths == 1)));
	nesting->in_string ^= quotes[HIVE_VECTOR_SIZE - 1] & 1;
	nesting->depth += rises[HIVE_VECTOR_SIZE - 1];
	return hive_vector_bits(depths == 0);
}

static inline const char *
scan_byte(Nesting *nesting, const char *cursor)
{
	if (*cursor == '\\')
		return cursor + 2;
	if (*cursor == '"')
		nesting->in_string ^= 1;
	else if (!nesting->in_string)
	{
		nesting->depth += (*cursor == '[' || *cursor == '{') - (*cursor == ']' || *cursor == '}');
		nesting->commas += *cursor == ',' && nesting->depth == 1;
	}
	return cursor + 1;
}

/* From a container's opening bracket to just after its closing one. */
static pg_attribute_always_inline const char *
scan_container(Nesting *nesting, const char *cursor, const char *end)
{
	for (;;)
	{
		const char *stop = cursor + Min(end - cursor, HIVE_VECTOR_SIZE);

		CHECK_FOR_INTERRUPTS();
		if (stop - cursor == HIVE_VECTOR_SIZE &&
			hive_vector_bits(hive_vector_load(cursor) == '\\') == 0)
		{
			uint32 ends = scan_vector(nesting, hive_vector_load(cursor));

			if (ends != 0)
				return cursor + __builtin_ctz(ends) + 1;
			cursor += HIVE_VECTOR_SIZE;
			continue;
		}
		while (cursor < stop)
		{
			cursor = scan_byte(nesting, cursor);
			if (nesting->depth == 0)
				return cursor;
		}
	}
}

static const char *
skip_container(const char *cursor, const char *end)
{
	Nesting nesting = {0};

	return scan_container(&nesting, cursor, end);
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
	Nesting nesting = {0};

	scan_container(&nesting, array_or_object.data, hive_slice_end(array_or_object));
	return array_or_object.len > 2 ? nesting.commas + 1 : 0;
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

/*
 * Moves the reader of a long object to the first place where the key can be, by searching for its
 * text.  What follows a closing quote is punctuation, so a quote with anything else after it and
 * punctuation before it opens a string.  That is a key of this object unless another has begun.
 */
static void
skip_to_key(HiveValueReader *reader, HiveSlice key)
{
	char quoted[MAX_SEARCHED_KEY + 4] = ",\"";
	const char *found;

	if (key.len == 0 || key.len > MAX_SEARCHED_KEY || strchr(",:]}", key.data[0]) != NULL)
		return;
	memcpy(quoted + 2, key.data, key.len);
	quoted[2 + key.len] = '"';
	quoted[3 + key.len] = ':';
	found = hive_slice_find(hive_slice_between(reader->cursor - 1, reader->end),
							hive_slice(quoted, key.len + 4));
	if (found == NULL)
		reader->cursor = reader->end;
	else if (memchr(reader->cursor, '{', found + 1 - reader->cursor) == NULL)
		reader->cursor = found + 1;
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
	for (int count = 1; step(&reader); count++)
	{
		if (hive_slice_equals(inside_quotes(reader.key), wanted))
		{
			*result = reader.value;
			return true;
		}
		if (count == KEYS_BEFORE_SEARCH && reader.cursor < reader.end)
			skip_to_key(&reader, wanted);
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

/* Strings without escapes go straight into the array.  False if there is anything else. */
static bool
collect_plain_strings(HiveSlice container, HiveSlice *parts, int count, Datum *result)
{
	if (memchr(container.data, '\\', container.len) != NULL)
		return false;
	for (int i = 0; i < count; i++)
		if (!hive_stored_is_string(parts[i]))
			return false;
	for (int i = 0; i < count; i++)
		parts[i] = inside_quotes(parts[i]);
	*result = hive_text_array(parts, count, container);
	return true;
}

static Datum
array_of_parts(HiveSlice container, HiveSlice *parts, int count, const HiveType *array, bool keys)
{
	const HiveType *element;
	Datum result;
	Datum *values;
	bool *nulls;

	if (!hive_type_is_native_array(array))
	{
		HiveValueBuilder builder;

		hive_value_init(&builder);
		hive_value_begin_array(&builder);
		for (int i = 0; i < count; i++)
		{
			CHECK_FOR_INTERRUPTS();
			hive_value_add_stored(&builder, parts[i]);
		}
		hive_value_end_array(&builder);
		return hive_value_finish(&builder);
	}
	element = array->children[0];
	if (element->kind == HIVE_STRING && collect_plain_strings(container, parts, count, &result))
		return result;
	values = palloc(count * (sizeof(Datum) + sizeof(bool)));
	nulls = (bool *) (values + count);
	for (int i = 0; i < count; i++)
	{
		CHECK_FOR_INTERRUPTS();
		values[i] = keys ? hive_stored_key_datum(parts[i], element, &nulls[i])
						 : hive_stored_datum(parts[i], element, &nulls[i]);
	}
	return hive_make_array(values, nulls, count, element);
}

/* An array of the container's keys, of its values, or of a field of each value. */
static pg_attribute_always_inline Datum
collect(HiveSlice container, const HiveType *array, bool keys, const HiveSlice *field)
{
	HiveValueReader reader = hive_value_reader(container);
	HiveSlice few[FEW_PARTS];
	HiveSlice *parts = few;
	int count = 0;

	while (step(&reader))
	{
		if (unlikely(count == FEW_PARTS))
			parts = memcpy(
				palloc_extended(hive_stored_count(container) * sizeof(HiveSlice), MCXT_ALLOC_HUGE),
				few, sizeof(few));
		parts[count++] = keys			 ? reader.key
						 : field != NULL ? hive_stored_field(reader.value, *field)
										 : reader.value;
	}
	return array_of_parts(container, parts, count, array, keys);
}

Datum
hive_stored_keys(HiveSlice object, const HiveType *native_array)
{
	return collect(object, native_array, true, NULL);
}

Datum
hive_stored_values(HiveSlice array_or_object, const HiveType *array)
{
	return collect(array_or_object, array, false, NULL);
}

Datum
hive_stored_fields(HiveSlice structs, HiveSlice name, const HiveType *array)
{
	return collect(structs, array, false, &name);
}
