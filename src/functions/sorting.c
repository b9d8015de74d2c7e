/*
 * sorting.c
 *		sort_array and sort_array_by.  Both are stable, as Java's sort is.
 */
#include "postgres.h"

#include "common/arrays.h"
#include "miscadmin.h"
#include "port/pg_bswap.h"
#include "utils/memutils.h"
#include "value/any_arguments.h"
#include "value/value_reshape.h"
#include "value/value_text.h"

typedef struct Primitive
{
	uint64 prefix; /* decides the order, where two differ */
	Datum value;
	HiveSlice bytes; /* of a string or a binary value */
	int position;
} Primitive;

typedef struct Complex
{
	HiveSlice value;
	const HiveSlice *keys;
} Complex;

typedef struct ComplexOrder
{
	int key_count;
	bool descending;
} ComplexOrder;

static inline int
compare_primitives(const Primitive *a, const Primitive *b, const HiveType *type)
{
	int order;

	if (likely(a->prefix != b->prefix))
		return a->prefix < b->prefix ? -1 : 1;
	order = a->bytes.data != NULL ? hive_slice_compare(a->bytes, b->bytes)
								  : hive_datum_compare(a->value, b->value, type);
	return order != 0 ? order : a->position - b->position;
}

#define ST_SORT sort_primitives
#define ST_ELEMENT_TYPE Primitive
#define ST_COMPARE(a, b, type) compare_primitives(a, b, type)
#define ST_COMPARE_ARG_TYPE const HiveType
#define ST_CHECK_FOR_INTERRUPTS
#define ST_SCOPE static
#define ST_DEFINE
#include "lib/sort_template.h"

static inline Primitive
sortable(const HiveElements *element)
{
	Primitive item = {.value = element->value, .position = element->position};
	HiveKind kind = element->type->kind;

	if (hive_kind_is_integer(kind))
		item.prefix = (uint64) hive_integer_value(kind, item.value) - (uint64) PG_INT64_MIN;
	else if (hive_kind_is_string(kind) || kind == HIVE_BINARY)
	{
		item.bytes = hive_cast_to_text(element->type, item.value, NULL);
		memcpy(&item.prefix, item.bytes.data, Min(item.bytes.len, (int) sizeof(item.prefix)));
		item.prefix = pg_ntoh64(item.prefix);
	}
	return item;
}

PG_FUNCTION_INFO_V1(hive_sort_array);
Datum
hive_sort_array(PG_FUNCTION_ARGS)
{
	ArrayType *array = hive_flat_array(PG_GETARG_DATUM(0));
	HiveElements elements;
	Primitive *items;
	ArrayType *result;
	int count = 0;
	int null_count;

	hive_elements_begin(&elements, PointerGetDatum(array), hive_arguments(fcinfo)->types[0]);
	items = palloc_extended(elements.array_length * sizeof(Primitive), MCXT_ALLOC_HUGE);
	while (hive_elements_next(&elements))
		if (!elements.isnull)
			items[count++] = sortable(&elements);
	sort_primitives(items, count, elements.type);

	null_count = elements.array_length - count;
	for (int i = 0; i < elements.array_length; i++)
	{
		elements.array_nulls[i] = i < null_count;
		if (i >= null_count)
			elements.array_values[i] = items[i - null_count].value;
	}
	result = DatumGetArrayTypeP(hive_make_array(elements.array_values, elements.array_nulls,
												elements.array_length, elements.type));
	ARR_ELEMTYPE(result) = ARR_ELEMTYPE(array); /* it may be a domain */
	PG_RETURN_ARRAYTYPE_P(result);
}

static int
compare_complex(const void *left, const void *right, void *argument)
{
	const Complex *a = left;
	const Complex *b = right;
	const ComplexOrder *sort = argument;

	CHECK_FOR_INTERRUPTS();
	for (int i = 0; i < sort->key_count; i++)
	{
		int order = hive_stored_compare(a->keys[i], b->keys[i]);

		if (order != 0)
			return (order < 0) != sort->descending ? -1 : 1;
	}
	return (a->value.data > b->value.data) - (a->value.data < b->value.data);
}

/* "keys" holds the sort keys of each element in turn. */
static Datum
sorted(HiveSlice array, int count, const HiveSlice *keys, ComplexOrder order)
{
	HiveValueReader reader = hive_value_reader(array);
	Complex *items = palloc_extended(count * sizeof(Complex), MCXT_ALLOC_HUGE);
	HiveValueBuilder builder;

	for (int i = 0; hive_value_next(&reader); i++, keys += order.key_count)
		items[i] = (Complex){reader.value, keys};
	qsort_arg(items, count, sizeof(Complex), compare_complex, &order);

	hive_value_init(&builder);
	hive_value_begin_array(&builder);
	for (int i = 0; i < count; i++)
		hive_value_add_stored(&builder, items[i].value);
	hive_value_end_array(&builder);
	return hive_value_finish(&builder);
}

PG_FUNCTION_INFO_V1(hive_sort_value);
Datum
hive_sort_value(PG_FUNCTION_ARGS)
{
	HiveSlice array = hive_array_argument(PG_GETARG_DATUM(0));
	HiveValueReader reader = hive_value_reader(array);
	int count = hive_stored_count(array);
	HiveSlice *keys = palloc(count * sizeof(HiveSlice));

	if (PG_NARGS() > 1)
		reader = hive_value_reader(hive_datum_bytes(hive_reshape_argument(fcinfo, HIVE_SORT_KEY)));
	for (int i = 0; i < count && hive_value_next(&reader); i++)
		keys[i] = reader.value;
	return sorted(array, count, keys, (ComplexOrder){.key_count = 1});
}

/* The last of several names may be a direction. */
static ComplexOrder
read_order(ArrayType *arguments, HiveSlice *names)
{
	HiveArrayCursor cursor = hive_array_cursor(arguments);
	ComplexOrder order = {0};
	NullableDatum name;
	HiveSlice last;

	while (hive_array_next(&cursor, &name))
	{
		if (name.isnull)
			ereport(ERROR, (errcode(ERRCODE_NULL_VALUE_NOT_ALLOWED),
							errmsg("hive_sort_array_by cannot sort by a NULL field name")));
		names[order.key_count++] = hive_field_name(hive_datum_string(name.value));
	}
	if (order.key_count < 2)
		return order;
	last = hive_slice_trim(names[order.key_count - 1]);
	order.descending = hive_slice_equals(last, HIVE_LITERAL("desc"));
	if (order.descending || hive_slice_equals(last, HIVE_LITERAL("asc")))
		order.key_count--;
	return order;
}

PG_FUNCTION_INFO_V1(hive_sort_array_by);
Datum
hive_sort_array_by(PG_FUNCTION_ARGS)
{
	HiveSlice array = hive_array_argument(PG_GETARG_DATUM(0));
	ArrayType *arguments = PG_GETARG_ARRAYTYPE_P(1);
	HiveSlice *names = palloc(hive_array_length(arguments) * sizeof(HiveSlice));
	ComplexOrder order = read_order(arguments, names);
	HiveValueReader reader = hive_value_reader(array);
	int count = hive_stored_count(array);
	HiveSlice *keys = palloc((Size) count * order.key_count * sizeof(HiveSlice));

	for (HiveSlice *key = keys; hive_value_next(&reader);)
		for (int i = 0; i < order.key_count; i++)
			*key++ = hive_stored_field(reader.value, names[i]);
	return sorted(array, count, keys, order);
}
