/*
 * value_builder.c
 *		Writing a hive_value's stored form.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/hashfn.h"
#include "common/results.h"
#include "java/json.h"
#include "miscadmin.h"
#include "port/pg_bitutils.h"
#include "value/value_text.h"

/* Up to this many keys, comparing all pairs is quicker than hashing. */
#define FEW_KEYS 12

typedef struct Member
{
	HiveSlice key;
	HiveSlice value;
} Member;

static inline void
append_byte(HiveValueBuilder *builder, char byte)
{
	hive_append(&builder->text, hive_slice(&byte, 1));
}

/* No value ends with one of the bytes that come before a first value. */
static inline void
separate(HiveValueBuilder *builder)
{
	char last;

	if (builder->depth == 0)
		return;
	last = builder->text.data[builder->text.len - 1];
	if (last != ':' && last != '[' && last != '{')
		append_byte(builder, ',');
}

/* Checked as values are built, so that whatever can be stored can be restored. */
static void
check_depth(int depth)
{
	if (unlikely(depth > HIVE_MAX_NESTING))
		ereport(ERROR, (errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
						errmsg("a hive_value nests at most %d levels deep", HIVE_MAX_NESTING)));
}

static void
begin_container(HiveValueBuilder *builder, char bracket)
{
	separate(builder);
	check_depth(++builder->depth);
	append_byte(builder, bracket);
}

void
hive_value_init(HiveValueBuilder *builder)
{
	hive_builder_init(&builder->text);
	builder->depth = 0;
}

Datum
hive_value_finish(HiveValueBuilder *builder)
{
	Assert(builder->depth == 0);
	return hive_builder_finish_bytes(&builder->text);
}

void
hive_value_begin_array(HiveValueBuilder *builder)
{
	begin_container(builder, '[');
}

void
hive_value_end_array(HiveValueBuilder *builder)
{
	builder->depth--;
	append_byte(builder, ']');
}

int
hive_value_begin_object(HiveValueBuilder *builder)
{
	begin_container(builder, '{');
	return builder->text.len - 1;
}

void
hive_value_end_object(HiveValueBuilder *builder)
{
	builder->depth--;
	append_byte(builder, '}');
}

/* True only if there are few keys, and all differ. */
static bool
has_few_distinct_keys(HiveSlice object)
{
	HiveValueReader reader = hive_value_reader(object);
	HiveSlice keys[FEW_KEYS];

	for (int count = 0; hive_value_next(&reader); count++)
	{
		if (count == FEW_KEYS)
			return false;
		for (int i = 0; i < count; i++)
			if (hive_slice_equals(keys[i], reader.key))
				return false;
		keys[count] = reader.key;
	}
	return true;
}

/* Fills "members", which has room for all "count" of them, and returns how many are left. */
static int
distinct_members(HiveSlice object, int count, HiveDuplicateKeys keep, Member *members)
{
	HiveValueReader reader = hive_value_reader(object);
	uint32 mask = pg_nextpower2_32(2 * count) - 1;
	int *slots = palloc_extended((mask + 1) * sizeof(int), MCXT_ALLOC_HUGE | MCXT_ALLOC_ZERO);
	int distinct = 0;

	/* A slot holds a member's position from 1. */
	while (hive_value_next(&reader))
	{
		uint32 slot = hash_bytes((const uint8 *) reader.key.data, reader.key.len) & mask;

		while (slots[slot] != 0 && !hive_slice_equals(members[slots[slot] - 1].key, reader.key))
			slot = (slot + 1) & mask;
		if (slots[slot] == 0)
		{
			members[distinct] = (Member){reader.key, reader.value};
			slots[slot] = ++distinct;
		}
		else if (keep == HIVE_KEEP_LAST_VALUE)
			members[slots[slot] - 1].value = reader.value;
	}
	pfree(slots);
	return distinct;
}

void
hive_value_end_map(HiveValueBuilder *builder, int start, HiveDuplicateKeys keep)
{
	HiveSlice object;
	Member *members;
	int count;
	int distinct;

	hive_value_end_object(builder);
	object = hive_slice(builder->text.data + start, builder->text.len - start);
	if (has_few_distinct_keys(object))
		return;

	count = hive_stored_count(object);
	members = palloc_extended(count * sizeof(Member), MCXT_ALLOC_HUGE);
	distinct = distinct_members(object, count, keep, members);
	if (distinct < count)
	{
		HiveValueBuilder merged;

		hive_value_init(&merged);
		(void) hive_value_begin_object(&merged);
		for (int i = 0; i < distinct; i++)
		{
			hive_value_add_stored_key(&merged, members[i].key);
			hive_append(&merged.text, members[i].value);
		}
		hive_value_end_object(&merged);
		builder->text.len = start;
		hive_append(&builder->text, hive_datum_bytes(hive_value_finish(&merged)));
		pfree(merged.text.data);
	}
	pfree(members);
}

void
hive_value_add_stored_key(HiveValueBuilder *builder, HiveSlice key)
{
	separate(builder);
	hive_append(&builder->text, key);
	append_byte(builder, ':');
}

void
hive_value_add_name(HiveValueBuilder *builder, HiveSlice field_or_string_key)
{
	HiveSlice key = field_or_string_key;

	if (unlikely(hive_resembles_null_key(key)))
		key = hive_slice_from_cstring(psprintf("\\%.*s", key.len, key.data));
	hive_value_add_string(builder, key);
	append_byte(builder, ':');
}

void
hive_value_add_key(HiveValueBuilder *builder, Datum key, bool isnull, const HiveType *type)
{
	char buffer[HIVE_TEXT_BUFFER_SIZE];

	if (isnull)
		hive_value_add_stored_key(builder, HIVE_STORED_NULL_KEY);
	else
		hive_value_add_name(builder, hive_spell(key, type, buffer));
}

void
hive_value_add_tag(HiveValueBuilder *builder, int tag)
{
	hive_value_add_key(builder, Int32GetDatum(tag), false, hive_type_simple(HIVE_INT));
}

void
hive_value_add_string(HiveValueBuilder *builder, HiveSlice utf8)
{
	separate(builder);
	hive_json_append_string(&builder->text, utf8);
}

void
hive_value_add_null(HiveValueBuilder *builder)
{
	hive_value_add_stored(builder, HIVE_LITERAL("null"));
}

static void
check_inner_depth(HiveSlice stored, int depth)
{
	const char *end = hive_slice_end(stored);

	for (const char *cursor = stored.data; cursor < end;)
	{
		if (*cursor == '[' || *cursor == '{')
			check_depth(++depth);
		else if (*cursor == ']' || *cursor == '}')
			depth--;
		cursor = *cursor == '"' ? hive_skip_string(cursor, end) : cursor + 1;
	}
}

void
hive_value_add_stored(HiveValueBuilder *builder, HiveSlice stored)
{
	if (unlikely(builder->depth + stored.len / 2 > HIVE_MAX_NESTING))
		check_inner_depth(stored, builder->depth);
	separate(builder);
	hive_append(&builder->text, stored);
}

static pg_noinline void
add_primitive(HiveValueBuilder *builder, Datum value, const HiveType *type)
{
	char buffer[HIVE_TEXT_BUFFER_SIZE];
	HiveSlice spelling = hive_spell(value, type, buffer);

	/* JSON has no word for NaN or Infinity. */
	if (hive_kind_is_quoted(type->kind) || spelling.data[0] == 'N')
	{
		hive_value_add_string(builder, spelling);
		return;
	}
	if (unlikely(spelling.data[spelling.len - 1] == 'y'))
		spelling = spelling.data[0] == '-' ? HIVE_STORED_MINUS_INFINITY : HIVE_STORED_INFINITY;
	separate(builder);
	hive_append(&builder->text, spelling);
}

void
hive_value_add(HiveValueBuilder *builder, Datum value, bool isnull, const HiveType *type)
{
	if (isnull || type->kind == HIVE_VOID)
		hive_value_add_null(builder);
	else if (type->kind == HIVE_STRING)
		hive_value_add_string(builder, hive_datum_string(value));
	else if (hive_kind_is_primitive(type->kind))
		add_primitive(builder, value, type);
	else if (hive_type_is_native_array(type))
	{
		HiveElements elements;

		hive_value_begin_array(builder);
		for (hive_elements_begin(&elements, value, type); hive_elements_next(&elements);)
			hive_value_add(builder, elements.value, elements.isnull, elements.type);
		hive_value_end_array(builder);
	}
	else
		hive_value_add_stored(builder, hive_datum_bytes(value));
}

Datum
hive_value_from_datum(Datum value, const HiveType *type)
{
	HiveValueBuilder builder;

	if (hive_type_is_stored(type))
		return value;
	hive_value_init(&builder);
	hive_value_add(&builder, value, false, type);
	return hive_value_finish(&builder);
}
