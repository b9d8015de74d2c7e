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

static inline bool
precedes(const Primitive *a, const Primitive *b, const HiveType *type)
{
	if (unlikely(a->prefix == b->prefix))
		return hive_datum_compare(a->value, b->value, type) < 0;
	return a->prefix < b->prefix;
}

/* Which of two comes next cannot be predicted, so it is chosen without a branch. */
static inline void
merge(const Primitive *left, const Primitive *middle, const Primitive *end, Primitive *out,
	  const HiveType *type)
{
	const Primitive *right = middle;

	while (left < middle && right < end)
	{
		ptrdiff_t takes_right = precedes(right, left, type);

		*out++ =
			*(const Primitive *) ((const char *) left +
								  (((const char *) right - (const char *) left) & -takes_right));
		right += takes_right;
		left += 1 - takes_right;
		CHECK_FOR_INTERRUPTS();
	}
	while (left < middle)
		*out++ = *left++;
	while (right < end)
		*out++ = *right++;
}

/* The items are followed by room for as many.  Returns the half that has the result. */
static const Primitive *
sort_primitives(Primitive *items, int count, const HiveType *type)
{
	Primitive *spare = items + count;

	for (int width = 1; width < count; width *= 2)
	{
		Primitive *merged = spare;

		for (int start = 0; start < count; start += 2 * width)
			merge(items + start, items + Min(start + width, count),
				  items + Min(start + 2 * width, count), merged + start, type);
		spare = items;
		items = merged;
	}
	return items;
}

static inline uint64
prefix_of(Datum value, const HiveType *type)
{
	uint64 prefix = 0;

	if (hive_kind_is_integer(type->kind))
		return (uint64) hive_integer_value(type->kind, value) - (uint64) PG_INT64_MIN;
	if (type->kind == HIVE_DOUBLE)
	{
		/* The two zeros are equal, and NaN comes last.  A negative number's bits run backward. */
		double number = DatumGetFloat8(value) + 0.0;

		memcpy(&prefix, &number, sizeof(prefix));
		return isnan(number) ? PG_UINT64_MAX : prefix ^ (-(prefix >> 63) | (uint64) PG_INT64_MIN);
	}
	if (hive_kind_is_string(type->kind) || type->kind == HIVE_BINARY)
	{
		HiveSlice bytes = hive_cast_to_text(type, value, NULL);

		memcpy(&prefix, bytes.data, Min(bytes.len, (int) sizeof(prefix)));
	}
	return pg_ntoh64(prefix);
}

PG_FUNCTION_INFO_V1(hive_sort_array);
Datum
hive_sort_array(PG_FUNCTION_ARGS)
{
	ArrayType *array = hive_flat_array(PG_GETARG_DATUM(0));
	int length = hive_array_length(array);
	Primitive *items = palloc_extended(2 * (Size) length * sizeof(Primitive), MCXT_ALLOC_HUGE);
	Datum *values = palloc_extended(length * (sizeof(Datum) + sizeof(bool)), MCXT_ALLOC_HUGE);
	bool *nulls = (bool *) (values + length);
	const Primitive *next;
	HiveElements elements;
	ArrayType *result;
	int count = 0;

	hive_elements_begin(&elements, PointerGetDatum(array), hive_arguments(fcinfo)->types[0]);
	while (hive_elements_next(&elements))
		if (!elements.isnull)
			items[count++] = (Primitive){prefix_of(elements.value, elements.type), elements.value};
	next = sort_primitives(items, count, elements.type);

	for (int i = 0; i < length; i++)
	{
		nulls[i] = i < length - count;
		values[i] = nulls[i] ? (Datum) 0 : next++->value;
	}
	result = DatumGetArrayTypeP(hive_make_array(values, nulls, length, elements.type));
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
