/*
 * collections.c
 *		Taking arrays, maps, structs and unions apart.
 */
#include "postgres.h"

#include "common/arrays.h"
#include "common/one_liner.h"
#include "utils/lsyscache.h"
#include "value/any_arguments.h"
#include "value/value_text.h"

#define EMPTY_MAP HIVE_LITERAL("{}")

/* That of the witness, if the call has more than its usual arguments; otherwise text. */
static inline const HiveType *
part_type(FunctionCallInfo fcinfo, int usual)
{
	return PG_NARGS() > usual ? hive_witness_type(fcinfo) : hive_type_simple(HIVE_STRING);
}

static const HiveType *
list_type(FunctionCallInfo fcinfo, int usual)
{
	const HiveType *type;

	if (PG_NARGS() == usual)
		return hive_type_array(hive_type_simple(HIVE_STRING));
	type = hive_witness_type(fcinfo);
	if (hive_kind_is_primitive(type->kind))
		ereport(ERROR, (errcode(ERRCODE_DATATYPE_MISMATCH),
						errmsg("the result is an array, not %s", hive_type_text(type)),
						errhint("State the type of the whole result, such as NULL::int[].")));
	return type;
}

/* Whether the argument is a Postgres array, whatever it holds. */
static bool
is_postgres_array(FunctionCallInfo fcinfo)
{
	FmgrInfo *function = fcinfo->flinfo;

	if (unlikely(function->fn_extra == NULL))
	{
		bool *is_array = MemoryContextAlloc(function->fn_mcxt, sizeof(bool));

		*is_array = type_is_array_domain(get_fn_expr_argtype(function, 0));
		if (!*is_array && hive_argument_type(fcinfo, 0)->kind != HIVE_UNTYPED)
			ereport(ERROR, (errcode(ERRCODE_DATATYPE_MISMATCH),
							errmsg("hive_size takes an array or a hive_value, not %s",
								   format_type_be(get_fn_expr_argtype(function, 0)))));
		function->fn_extra = is_array;
	}
	return *(bool *) function->fn_extra;
}

PG_FUNCTION_INFO_V1(hive_size);
Datum
hive_size(PG_FUNCTION_ARGS)
{
	if (PG_ARGISNULL(0))
		PG_RETURN_INT32(-1);
	if (is_postgres_array(fcinfo))
		PG_RETURN_INT32(hive_flat_array_length(PG_GETARG_DATUM(0)));
	PG_RETURN_INT32(hive_stored_count(hive_container_argument(PG_GETARG_DATUM(0))));
}

PG_FUNCTION_INFO_V1(hive_index_array);
Datum
hive_index_array(PG_FUNCTION_ARGS)
{
	HiveElementLayout *layout = fcinfo->flinfo->fn_extra;
	NullableDatum element;

	if (unlikely(layout == NULL))
	{
		layout = MemoryContextAlloc(fcinfo->flinfo->fn_mcxt, sizeof(HiveElementLayout));
		layout->type = ARR_ELEMTYPE(hive_flat_array(PG_GETARG_DATUM(0)));
		get_typlenbyvalalign(layout->type, &layout->length, &layout->by_value, &layout->alignment);
		fcinfo->flinfo->fn_extra = layout;
	}
	element = hive_flat_array_element(PG_GETARG_DATUM(0), PG_GETARG_INT64(1), layout);
	return element.isnull ? hive_null(fcinfo) : element.value;
}

static bool
find_part(HiveSlice container, Datum key, const HiveType *key_type, HiveSlice *part)
{
	char buffer[HIVE_TEXT_BUFFER_SIZE];

	/* To a DoubleWritable, though not to a float's, the two zeros are one key. */
	if (hive_stored_is_object(container) && key_type->kind == HIVE_DOUBLE &&
		DatumGetFloat8(key) == 0)
		return hive_stored_member(container, HIVE_LITERAL("0.0"), part) ||
			   hive_stored_member(container, HIVE_LITERAL("-0.0"), part);
	if (hive_stored_is_object(container))
		return hive_stored_member(container, hive_spell(key, key_type, buffer), part);
	return hive_cast_primitive(key_type, key, hive_type_simple(HIVE_BIGINT), &key) &&
		   hive_stored_element(container, DatumGetInt64(key), part);
}

PG_FUNCTION_INFO_V1(hive_index);
Datum
hive_index(PG_FUNCTION_ARGS)
{
	const HiveType *type = part_type(fcinfo, 2);
	HiveSlice part;

	if (PG_ARGISNULL(0) || PG_ARGISNULL(1) ||
		!find_part(hive_container_argument(PG_GETARG_DATUM(0)), hive_argument(fcinfo, 1),
				   hive_arguments(fcinfo)->types[1], &part))
		PG_RETURN_NULL();
	return hive_stored_datum(part, type, &fcinfo->isnull);
}

/* Hive gives a NULL map no keys and no values, rather than NULL. */
static HiveSlice
map_argument(FunctionCallInfo fcinfo)
{
	return PG_ARGISNULL(0) ? EMPTY_MAP : hive_object_argument(PG_GETARG_DATUM(0));
}

PG_FUNCTION_INFO_V1(hive_map_keys);
Datum
hive_map_keys(PG_FUNCTION_ARGS)
{
	const HiveType *type = list_type(fcinfo, 1);

	if (!hive_type_is_native_array(type))
		ereport(ERROR, (errcode(ERRCODE_DATATYPE_MISMATCH),
						errmsg("a map's keys are a Postgres array, not a hive_value")));
	return hive_stored_keys(map_argument(fcinfo), type);
}

HIVE_ONE_LINER(hive_map_values, hive_stored_values(map_argument(fcinfo), list_type(fcinfo, 1)));

PG_FUNCTION_INFO_V1(hive_array_field);
Datum
hive_array_field(PG_FUNCTION_ARGS)
{
	const HiveType *type = list_type(fcinfo, 2);

	if (PG_ARGISNULL(0) || PG_ARGISNULL(1))
		PG_RETURN_NULL();
	return hive_stored_fields(hive_array_argument(PG_GETARG_DATUM(0)),
							  hive_field_name(hive_arg_string(fcinfo, 1)), type);
}

PG_FUNCTION_INFO_V1(hive_extract_union);
Datum
hive_extract_union(PG_FUNCTION_ARGS)
{
	const HiveType *type = part_type(fcinfo, 2);
	HiveValueReader reader;
	HiveSlice stored;

	if (PG_ARGISNULL(0) || PG_ARGISNULL(1))
		PG_RETURN_NULL();
	stored = hive_object_argument(PG_GETARG_DATUM(0));
	reader = hive_value_reader(stored);
	if (!hive_value_next(&reader) || hive_stored_tag(reader.key) < 0 || reader.cursor < reader.end)
		hive_stored_mismatch(stored, "a union");
	if (hive_stored_tag(reader.key) != PG_GETARG_INT64(1))
		PG_RETURN_NULL();
	return hive_stored_datum(reader.value, type, &fcinfo->isnull);
}

static bool
contains_string(ArrayType *array, HiveSlice wanted)
{
	HiveArrayCursor strings = hive_array_cursor(array);
	NullableDatum string;

	while (hive_array_next(&strings, &string))
		if (!string.isnull && hive_slice_equals(hive_datum_bytes(string.value), wanted))
			return true;
	return false;
}

/* NULLs take no room among the elements, and equal integers have equal bytes. */
static bool
contains_integer(ArrayType *array, HiveKind kind, Datum wanted)
{
	const char *element = ARR_DATA_PTR(array);
	const char *end = (const char *) array + ARR_SIZE(array);
	int size = kind == HIVE_INT ? sizeof(int32) : sizeof(int64);

	for (; element < end; element += size)
		if (kind == HIVE_INT ? *(const int32 *) element == DatumGetInt32(wanted)
							 : *(const int64 *) element == DatumGetInt64(wanted))
			return true;
	return false;
}

/* Never NULL. */
PG_FUNCTION_INFO_V1(hive_array_contains);
Datum
hive_array_contains(PG_FUNCTION_ARGS)
{
	const HiveType *type = hive_arguments(fcinfo)->types[0];
	HiveElements elements;

	if (PG_ARGISNULL(0) || PG_ARGISNULL(1))
		PG_RETURN_BOOL(false);
	if (type->children[0]->kind == HIVE_STRING)
		PG_RETURN_BOOL(
			contains_string(hive_flat_array(PG_GETARG_DATUM(0)), hive_arg_bytes(fcinfo, 1)));
	if (type->children[0]->kind == HIVE_INT || type->children[0]->kind == HIVE_BIGINT)
		PG_RETURN_BOOL(contains_integer(hive_flat_array(PG_GETARG_DATUM(0)),
										type->children[0]->kind, PG_GETARG_DATUM(1)));
	for (hive_elements_begin(&elements, PG_GETARG_DATUM(0), type); hive_elements_next(&elements);)
		if (!elements.isnull &&
			hive_datums_equal(elements.value, PG_GETARG_DATUM(1), elements.type))
			PG_RETURN_BOOL(true);
	PG_RETURN_BOOL(false);
}

PG_FUNCTION_INFO_V1(hive_value_contains);
Datum
hive_value_contains(PG_FUNCTION_ARGS)
{
	const HiveType *type = hive_arguments(fcinfo)->types[1];
	HiveValueReader reader;
	HiveSlice wanted;

	if (PG_ARGISNULL(0) || PG_ARGISNULL(1))
		PG_RETURN_BOOL(false);
	reader = hive_value_reader(hive_array_argument(PG_GETARG_DATUM(0)));
	wanted = hive_datum_bytes(hive_value_from_datum(hive_argument(fcinfo, 1), type));
	while (hive_value_next(&reader))
		if (hive_stored_compare(reader.value, wanted) == 0)
			PG_RETURN_BOOL(true);
	PG_RETURN_BOOL(false);
}
