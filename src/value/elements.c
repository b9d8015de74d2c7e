/*
 * elements.c
 *		Stepping through a complex value by its type, be it a Postgres array or a hive_value.
 */
#include "postgres.h"

#include "common/arrays.h"
#include "utils/lsyscache.h"
#include "value/value_text.h"

/* How an array of one dimension starts; all zero for an empty one. */
typedef struct ArrayHeader
{
	ArrayType array;
	int length;
} ArrayHeader;

#define HEADER_PAYLOAD_SIZE ((int) sizeof(ArrayHeader) - VARHDRSZ)

static const HiveElementLayout *
layout_of(const HiveType *element)
{
	static HiveElementLayout layouts[HIVE_ARRAY];
	HiveElementLayout *layout = &layouts[element->kind];

	if (unlikely(!OidIsValid(layout->type)))
	{
		int32 typmod;
		Oid type = hive_type_to_postgres(element, &typmod);

		get_typlenbyvalalign(type, &layout->length, &layout->by_value, &layout->alignment);
		layout->type = type;
	}
	return layout;
}

Datum
hive_make_array(Datum *values, bool *nulls, int count, const HiveType *element)
{
	const HiveElementLayout *layout = layout_of(element);
	int lower_bound = 1;

	return PointerGetDatum(construct_md_array(values, nulls, 1, &count, &lower_bound, layout->type,
											  layout->length, layout->by_value, layout->alignment));
}

static inline ArrayType *
checked_for_dimensions(ArrayType *array)
{
	if (unlikely(ARR_NDIM(array) > 1))
		ereport(ERROR, (errcode(ERRCODE_ARRAY_SUBSCRIPT_ERROR),
						errmsg("Hive has no array of %d dimensions", ARR_NDIM(array)),
						errhint("An array of arrays is a hive_value: to_json(a)::hive_value.")));
	return array;
}

ArrayType *
hive_flat_array(Datum datum)
{
	return checked_for_dimensions(DatumGetArrayTypeP(datum));
}

/* Aligning a short array would take a copy of it all. */
static pg_attribute_always_inline ArrayHeader
header_of(HiveSlice array)
{
	ArrayHeader header = {0};

	if (array.len >= HEADER_PAYLOAD_SIZE)
		memcpy((char *) &header + VARHDRSZ, array.data, HEADER_PAYLOAD_SIZE);
	checked_for_dimensions(&header.array);
	return header;
}

int
hive_flat_array_length(Datum array)
{
	return header_of(hive_leading_bytes(array, HEADER_PAYLOAD_SIZE)).length;
}

static pg_noinline NullableDatum
any_element(ArrayType *array, int64 position, const HiveElementLayout *layout)
{
	NullableDatum element = {.isnull = true};

	if (position < hive_array_length(array))
	{
		int subscript = ARR_LBOUND(array)[0] + (int) position;

		element.value = array_get_element(PointerGetDatum(array), 1, &subscript, -1, layout->length,
										  layout->by_value, layout->alignment, &element.isnull);
	}
	return element;
}

/* Without NULLs, a number's place is known. */
NullableDatum
hive_flat_array_element(Datum array, int64 position, const HiveElementLayout *layout)
{
	if (position < 0 || position > PG_INT32_MAX) /* beyond any array */
		position = PG_INT32_MAX;
	if (layout->by_value &&
		att_align_nominal(layout->length, layout->alignment) == (Size) layout->length)
	{
		int64 offset = ARR_OVERHEAD_NONULLS(1) - VARHDRSZ + position * layout->length;
		HiveSlice start = hive_leading_bytes(array, offset + layout->length);
		ArrayHeader header = header_of(start);
		Datum aligned;

		if (position >= header.length)
			return (NullableDatum){.isnull = true};
		if (!ARR_HASNULL(&header.array))
		{
			memcpy(&aligned, start.data + offset, layout->length);
			return (NullableDatum){fetch_att(&aligned, true, layout->length), false};
		}
	}
	return any_element(hive_flat_array(array), position, layout);
}

static void
mismatch(const HiveElements *elements)
{
	hive_stored_mismatch(elements->stored, hive_type_text(elements->parent));
}

void
hive_elements_begin(HiveElements *elements, Datum value, const HiveType *type)
{
	*elements = (HiveElements){.position = -1, .parent = type};
	if (hive_type_is_native_array(type))
	{
		ArrayType *array = hive_flat_array(value);

		elements->type = type->children[0];
		elements->array_length = hive_array_length(array);
		elements->next = ARR_DATA_PTR(array);
		elements->null_bitmap = ARR_NULLBITMAP(array);
		elements->layout = *layout_of(elements->type);
		return;
	}

	elements->stored = hive_datum_bytes(value);
	if (type->kind == HIVE_UNTYPED)
		ereport(ERROR, (errcode(ERRCODE_INDETERMINATE_DATATYPE),
						errmsg("the Hive type of %s is not known", hive_excerpt(elements->stored)),
						errhint("State it, as in hive_print(value, 'map<string,int>').")));
	if (elements->stored.data[0] != (type->kind == HIVE_ARRAY ? '[' : '{'))
		mismatch(elements);
	elements->reader = hive_value_reader(elements->stored);
}

/* The type of the member that the reader is at, or NULL if the parent has no such member. */
static const HiveType *
member_type(HiveElements *elements)
{
	const HiveType *parent = elements->parent;
	HiveSlice key = elements->reader.key;
	int position = elements->position;

	switch (parent->kind)
	{
		case HIVE_MAP:
			elements->key = hive_stored_key_datum(key, parent->children[0], &elements->key_isnull);
			return parent->children[1];
		case HIVE_STRUCT:
			return hive_stored_is_field(key, parent, position) ? parent->children[position] : NULL;
		case HIVE_UNION:
			elements->position = hive_stored_tag(key);
			if (position > 0 || elements->position < 0 || elements->position >= parent->child_count)
				return NULL;
			return parent->children[elements->position];
		default:
			return parent->children[0];
	}
}

bool
hive_stored_is_field(HiveSlice key, const HiveType *type, int position)
{
	return position < type->child_count &&
		   hive_slice_equals(hive_stored_key_spelling(key),
							 hive_slice_from_cstring(type->names[position]));
}

bool
hive_stored_elements_next(HiveElements *elements)
{
	const HiveType *parent = elements->parent;
	int position = ++elements->position;

	if (!hive_value_next(&elements->reader))
	{
		if (parent->kind == HIVE_STRUCT ? position != parent->child_count
										: parent->kind == HIVE_UNION && position == 0)
			mismatch(elements);
		return false;
	}
	elements->type = member_type(elements);
	if (elements->type == NULL)
		mismatch(elements);
	elements->value = hive_stored_datum(elements->reader.value, elements->type, &elements->isnull);
	return true;
}
