/*
 * value_reshape.c
 *		Rewriting the maps or the unions inside a value of a known type.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/one_liner.h"
#include "miscadmin.h"
#include "value/any_arguments.h"
#include "value/value_text.h"
#include "value/value_reshape.h"

typedef struct Entry
{
	NullableDatum key;
	NullableDatum value;
} Entry;

static void add_reshaped(HiveValueBuilder *builder, Datum value, bool isnull, const HiveType *type,
						 HiveShape shape);

static int
compare_entries(const void *left, const void *right, void *key_type)
{
	NullableDatum a = ((const Entry *) left)->key;
	NullableDatum b = ((const Entry *) right)->key;

	CHECK_FOR_INTERRUPTS();
	if (a.isnull || b.isnull)
		return (int) b.isnull - (int) a.isnull;
	return hive_datum_compare(a.value, b.value, key_type);
}

static void
add_map(HiveValueBuilder *builder, HiveElements *map, HiveShape shape)
{
	const HiveType *key_type = map->parent->children[0];
	int count = hive_stored_count(map->stored);
	Entry *entries = palloc(count * sizeof(Entry));
	int start = 0;

	while (hive_elements_next(map))
		entries[map->position] = (Entry){{map->key, map->key_isnull}, {map->value, map->isnull}};
	if (shape != HIVE_UNIONS_AS_STRUCTS)
		qsort_arg(entries, count, sizeof(Entry), compare_entries, unconstify(HiveType *, key_type));

	if (shape == HIVE_SORT_KEY)
	{
		hive_value_begin_array(builder);
		hive_value_add(builder, Int32GetDatum(count), false, hive_type_simple(HIVE_INT));
	}
	else
		start = hive_value_begin_object(builder);
	for (const Entry *entry = entries; entry < entries + count; entry++)
	{
		if (shape == HIVE_SORT_KEY)
			hive_value_add(builder, entry->key.value, entry->key.isnull, key_type);
		else
			hive_value_add_key(builder, entry->key.value, entry->key.isnull, key_type);
		add_reshaped(builder, entry->value.value, entry->value.isnull, map->type, shape);
	}
	if (shape == HIVE_SORT_KEY)
		hive_value_end_array(builder);
	else
		hive_value_end_map(builder, start, HIVE_KEEP_LAST_VALUE);
}

static void
add_tag_name(HiveValueBuilder *builder, int tag)
{
	hive_value_add_name(builder, hive_slice_from_cstring(psprintf("tag_%d", tag)));
}

static void
add_union_as_struct(HiveValueBuilder *builder, const HiveElements *chosen)
{
	for (int tag = 0; tag < chosen->parent->child_count; tag++)
	{
		add_tag_name(builder, tag);
		if (tag == chosen->position)
			add_reshaped(builder, chosen->value, chosen->isnull, chosen->type,
						 HIVE_UNIONS_AS_STRUCTS);
		else
			hive_value_add_null(builder);
	}
}

/* extract_union turns a NULL union or struct into a struct of NULLs. */
static void
add_null_fields(HiveValueBuilder *builder, const HiveType *type)
{
	(void) hive_value_begin_object(builder);
	for (int i = 0; i < type->child_count; i++)
	{
		if (type->kind == HIVE_UNION)
		{
			add_tag_name(builder, i);
			hive_value_add_null(builder);
			continue;
		}
		hive_value_add_name(builder, hive_slice_from_cstring(type->names[i]));
		add_reshaped(builder, (Datum) 0, true, type->children[i], HIVE_UNIONS_AS_STRUCTS);
	}
	hive_value_end_object(builder);
}

static void
add_elements(HiveValueBuilder *builder, HiveElements *elements, HiveShape shape)
{
	while (hive_elements_next(elements))
	{
		if (elements->parent->kind == HIVE_UNION && shape == HIVE_UNIONS_AS_STRUCTS)
		{
			add_union_as_struct(builder, elements);
			continue;
		}
		if (elements->reader.is_object)
			hive_value_add_stored_key(builder, elements->reader.key);
		add_reshaped(builder, elements->value, elements->isnull, elements->type, shape);
	}
}

static void
add_reshaped(HiveValueBuilder *builder, Datum value, bool isnull, const HiveType *type,
			 HiveShape shape)
{
	HiveElements elements;

	if (isnull && shape == HIVE_UNIONS_AS_STRUCTS &&
		(type->kind == HIVE_STRUCT || type->kind == HIVE_UNION))
	{
		add_null_fields(builder, type);
		return;
	}
	if (isnull || !hive_type_is_stored(type))
	{
		hive_value_add(builder, value, isnull, type);
		return;
	}
	hive_elements_begin(&elements, value, type);
	if (type->kind == HIVE_MAP)
		add_map(builder, &elements, shape);
	else if (type->kind == HIVE_ARRAY)
	{
		hive_value_begin_array(builder);
		add_elements(builder, &elements, shape);
		hive_value_end_array(builder);
	}
	else
	{
		(void) hive_value_begin_object(builder);
		add_elements(builder, &elements, shape);
		hive_value_end_object(builder);
	}
}

Datum
hive_reshape_argument(FunctionCallInfo fcinfo, HiveShape shape)
{
	const HiveType *type = hive_stated_type(fcinfo, 1);
	HiveValueBuilder builder;

	if (hive_kind_is_primitive(type->kind))
		ereport(ERROR, (errcode(ERRCODE_DATATYPE_MISMATCH),
						errmsg("%s is not a complex type", hive_type_text(type))));
	hive_value_init(&builder);
	add_reshaped(&builder, PG_ARGISNULL(0) ? (Datum) 0 : hive_argument_as(fcinfo, 0, type),
				 PG_ARGISNULL(0), type, shape);
	return hive_value_result(fcinfo, &builder);
}

HIVE_ONE_LINER(hive_sort_map_keys, hive_reshape_argument(fcinfo, HIVE_SORTED_MAPS));
HIVE_ONE_LINER(hive_extract_unions, PG_ARGISNULL(1)
										? hive_null(fcinfo)
										: hive_reshape_argument(fcinfo, HIVE_UNIONS_AS_STRUCTS));
