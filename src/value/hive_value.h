/*
 * hive_value.h
 *		Building, reading, comparing and printing Hive's complex values.
 *
 * A hive_value is compact JSON in UTF-8, whatever the database's encoding.  The stored form is a
 * promise to every later release:
 *
 *	array			[1,2]
 *	map, struct		{"key":value}, in order of insertion, no key twice
 *	uniontype		{"tag":value}
 *	map key			the primitive's text in quotes.  NULL is the string \N, and a string of
 *					backslashes followed by N takes one more backslash.
 *	number			as Hive prints it, or as the user wrote it; "NaN", 1e999 and -1e999
 *	string			with only ", \ and control characters escaped; a char has no padding
 *	binary			the string \x and lower-case hex
 *	date, timestamp	"2024-05-17", "2024-05-17 10:05:03.5"; 1 BC is the year 0000
 *	interval		whole months, or seconds with a decimal point
 *
 * So values of one type are in Hive's order when compared without knowing the type.
 *
 * Wherever a Datum comes with a HiveType, it is of the Postgres type that hive_type_to_postgres
 * names: an array of primitives is a Postgres array, other complex values are hive_value.
 */
#ifndef HIVE_VALUE_H
#define HIVE_VALUE_H

#include <math.h>

#include "access/tupmacs.h"
#include "common/arguments.h"
#include "common/hive_type.h"
#include "lib/stringinfo.h"
#include "miscadmin.h"
#include "utils/array.h"

#define HIVE_ORDER(a, b) (((a) > (b)) - ((a) < (b)))

/* A union's tag is a byte. */
#define HIVE_MAX_TAG 127

/* Whether the type's Datums are hive_value. */
static inline bool
hive_type_is_stored(const HiveType *type)
{
	return !hive_kind_is_primitive(type->kind) && !hive_type_is_native_array(type);
}

/* Any Datum that is not NULL as a hive_value. */
extern Datum hive_value_from_datum(Datum value, const HiveType *type);

/*
 * Building (value_builder.c).  Commas come by themselves.  In a map, struct or union, add a key
 * before each value.
 */
typedef struct HiveValueBuilder
{
	StringInfoData text; /* starts with room for the varlena header */
	int depth;
} HiveValueBuilder;

typedef enum HiveDuplicateKeys
{
	HIVE_KEEP_FIRST_VALUE, /* as in a text file */
	HIVE_KEEP_LAST_VALUE   /* as in map(); it takes the first one's place */
} HiveDuplicateKeys;

extern void hive_value_init(HiveValueBuilder *builder);
extern Datum hive_value_finish(HiveValueBuilder *builder);

extern void hive_value_begin_array(HiveValueBuilder *builder);
extern void hive_value_end_array(HiveValueBuilder *builder);

/* A map, struct or union.  hive_value_end_map takes what hive_value_begin_object returned. */
extern int hive_value_begin_object(HiveValueBuilder *builder);
extern void hive_value_end_object(HiveValueBuilder *builder); /* no key came twice */
extern void hive_value_end_map(HiveValueBuilder *builder, int start, HiveDuplicateKeys keep);

extern void hive_value_add_key(HiveValueBuilder *builder, Datum key, bool isnull,
							   const HiveType *type);
extern void hive_value_add_name(HiveValueBuilder *builder, HiveSlice field_or_string_key);
extern void hive_value_add_tag(HiveValueBuilder *builder, int tag);

extern void hive_value_add(HiveValueBuilder *builder, Datum value, bool isnull,
						   const HiveType *type);
extern void hive_value_add_string(HiveValueBuilder *builder, HiveSlice utf8);
extern void hive_value_add_null(HiveValueBuilder *builder);

/* A key or a value in stored form, as a HiveValueReader gives them. */
extern void hive_value_add_stored_key(HiveValueBuilder *builder, HiveSlice key);
extern void hive_value_add_stored(HiveValueBuilder *builder, HiveSlice stored);

/*
 * Reading the stored form (value_reader.c), which is hive_datum_bytes of a hive_value.  Nothing
 * is allocated until an element is turned into a Datum.
 */
typedef struct HiveValueReader
{
	HiveSlice key; /* with its quotes; empty in an array */
	HiveSlice value;
	const char *cursor;
	const char *end;
	bool is_object;
} HiveValueReader;

static inline bool
hive_stored_is_array(HiveSlice stored)
{
	return stored.data[0] == '[';
}

static inline bool
hive_stored_is_object(HiveSlice stored)
{
	return stored.data[0] == '{';
}

static inline bool
hive_stored_is_null(HiveSlice stored)
{
	return stored.data[0] == 'n';
}

/* The value must be an array or an object. */
static inline HiveValueReader
hive_value_reader(HiveSlice stored)
{
	return (HiveValueReader){.cursor = stored.data + 1,
							 .end = hive_slice_end(stored) - 1,
							 .is_object = hive_stored_is_object(stored)};
}

extern bool hive_value_next(HiveValueReader *reader);
extern int hive_stored_count(HiveSlice array_or_object);

/*
 * An error if the value does not fit the type.  Anything can be read as a string, and a string
 * as the primitive that it spells.
 */
extern Datum hive_stored_datum(HiveSlice stored, const HiveType *type, bool *isnull);
extern Datum hive_stored_key_datum(HiveSlice key, const HiveType *type, bool *isnull);

/* All of them, as an array of the given type. */
extern Datum hive_stored_keys(HiveSlice object, const HiveType *native_array);
extern Datum hive_stored_values(HiveSlice array_or_object, const HiveType *array);
extern Datum hive_stored_fields(HiveSlice structs, HiveSlice name, const HiveType *array);

typedef struct HiveElementLayout
{
	Oid type;
	int16 length;
	bool by_value;
	char alignment;
} HiveElementLayout;

/* Stepping through any complex Datum, Postgres array or hive_value, by its type (elements.c). */
typedef struct HiveElements
{
	int position;		  /* from 0; in a union, the tag */
	const HiveType *type; /* of the value */
	Datum value;
	bool isnull;
	Datum key; /* in a map; its type is parent->children[0] */
	bool key_isnull;

	const HiveType *parent;
	HiveSlice stored;
	HiveValueReader reader;

	/* In a Postgres array. */
	int array_length;
	const char *next;
	const bits8 *null_bitmap;
	HiveElementLayout layout;
} HiveElements;

extern void hive_elements_begin(HiveElements *elements, Datum value, const HiveType *type);
extern bool hive_stored_elements_next(HiveElements *elements);

static inline bool
hive_elements_next(HiveElements *elements)
{
	HiveElementLayout layout = elements->layout;
	const char *next = elements->next;

	if (elements->stored.data != NULL)
		return hive_stored_elements_next(elements);
	if (++elements->position >= elements->array_length)
		return false;
	CHECK_FOR_INTERRUPTS();
	elements->isnull =
		elements->null_bitmap != NULL && att_isnull(elements->position, elements->null_bitmap);
	if (!elements->isnull)
	{
		elements->value = fetch_att(next, layout.by_value, layout.length);
		elements->next += layout.length > 0 ? (Size) layout.length : INTALIGN(VARSIZE_ANY(next));
	}
	return true;
}

/* A Postgres array of primitives; "nulls" may be NULL. */
extern Datum hive_make_array(Datum *values, bool *nulls, int count, const HiveType *element);

/* Detoasts a Postgres array, and refuses one of several dimensions. */
extern ArrayType *hive_flat_array(Datum array);

/* These fetch no more of such an array than they must.  A position counts from 0. */
extern int hive_flat_array_length(Datum array);
extern NullableDatum hive_flat_array_element(Datum array, int64 position,
											 const HiveElementLayout *layout);

/* Hive's order (value_compare.c): by position, NULL first, NaN last, strings by their bytes. */
extern int hive_stored_compare(HiveSlice a, HiveSlice b);
extern int hive_other_datum_compare(Datum a, Datum b, const HiveType *type);

/* False unless the two compare in an instruction or so. */
static pg_attribute_always_inline bool
hive_quick_compare(Datum a, Datum b, HiveKind kind, int *order)
{
	if (kind == HIVE_INT || kind == HIVE_DATE)
		*order = HIVE_ORDER(DatumGetInt32(a), DatumGetInt32(b));
	else if (kind == HIVE_BIGINT || kind == HIVE_TIMESTAMP)
		*order = HIVE_ORDER(DatumGetInt64(a), DatumGetInt64(b));
	else if (kind == HIVE_DOUBLE && !isunordered(DatumGetFloat8(a), DatumGetFloat8(b)))
		*order = HIVE_ORDER(DatumGetFloat8(a), DatumGetFloat8(b));
	else
		return false;
	return true;
}

static inline int
hive_datum_compare(Datum a, Datum b, const HiveType *type)
{
	int order;

	return hive_quick_compare(a, b, type->kind, &order) ? order
														: hive_other_datum_compare(a, b, type);
}

/* Strings of different sizes need not be fetched. */
static inline bool
hive_datums_equal(Datum a, Datum b, const HiveType *type)
{
	if (type->kind == HIVE_STRING || type->kind == HIVE_VARCHAR || type->kind == HIVE_BINARY)
		return hive_datum_size(a) == hive_datum_size(b) &&
			   hive_slice_equals(hive_datum_bytes(a), hive_datum_bytes(b));
	return hive_datum_compare(a, b, type) == 0;
}

/*
 * Appends a value that is not NULL as Hive's command line prints it and a script receives it
 * (value_display.c): complex values as near-JSON, binary decoded as UTF-8.  The result is valid
 * UTF-8, but binary may bring a NUL into it.
 */
extern void hive_append_display(StringInfo out, Datum value, const HiveType *type);

#endif /* HIVE_VALUE_H */
