/*
 * concat.c
 *		concat and concat_ws.
 */
#include "postgres.h"

#include "common/arrays.h"
#include "common/one_liner.h"
#include "common/results.h"
#include "miscadmin.h"
#include "value/any_arguments.h"
#include "value/convert.h"
#include "value/hive_value.h"

static Datum
concat_array(ArrayType *array)
{
	HiveArrayCursor cursor = hive_array_cursor(array);
	char *result = hive_result_alloc(VARSIZE(array) - ARR_DATA_OFFSET(array));
	char *out = result;
	NullableDatum element;

	while (hive_array_next(&cursor, &element))
	{
		HiveSlice part = hive_datum_bytes(element.value);

		memcpy(out, part.data, part.len);
		out += part.len;
	}
	return hive_result_finish_bytes(result, out);
}

/* Joining needs no conversion to UTF-8, so this serves text and bytea alike. */
PG_FUNCTION_INFO_V1(hive_concat);
Datum
hive_concat(PG_FUNCTION_ARGS)
{
	HiveSlice parts[FUNC_MAX_ARGS];
	int count = PG_NARGS();
	int64 size = 0;
	char *result;
	char *out;

	if (unlikely(hive_arguments_are_packed(fcinfo, 0)))
	{
		ArrayType *array = PG_GETARG_ARRAYTYPE_P(0);

		return array_contains_nulls(array) ? hive_null(fcinfo) : concat_array(array);
	}
	for (int i = 0; i < count; i++)
	{
		parts[i] = hive_arg_bytes(fcinfo, i);
		size += parts[i].len;
	}
	out = result = hive_result_alloc(size);
	for (int i = 0; i < count; i++)
	{
		memcpy(out, parts[i].data, parts[i].len);
		out += parts[i].len;
	}
	return hive_result_finish_bytes(result, out);
}

typedef struct Joiner
{
	StringInfoData text;
	HiveSlice separator;
	bool is_first;
} Joiner;

static void
begin_joining(Joiner *joiner, FunctionCallInfo fcinfo)
{
	hive_builder_init(&joiner->text);
	joiner->separator = hive_arg_string(fcinfo, 0);
	joiner->is_first = true;
}

static inline void
join(Joiner *joiner, HiveSlice part)
{
	if (!joiner->is_first)
		hive_append(&joiner->text, joiner->separator);
	hive_append(&joiner->text, part);
	joiner->is_first = false;
	CHECK_FOR_INTERRUPTS();
}

PG_FUNCTION_INFO_V1(hive_concat_ws);
Datum
hive_concat_ws(PG_FUNCTION_ARGS)
{
	HiveArrayCursor cursor = {0};
	NullableDatum element;
	Joiner joiner;

	if (PG_ARGISNULL(0))
		PG_RETURN_NULL();
	begin_joining(&joiner, fcinfo);
	if (likely(!hive_arguments_are_packed(fcinfo, 1)))
	{
		for (int i = 1; i < PG_NARGS(); i++)
			if (!PG_ARGISNULL(i))
				join(&joiner, hive_arg_string(fcinfo, i));
	}
	else if (!PG_ARGISNULL(1))
		cursor = hive_array_cursor(PG_GETARG_ARRAYTYPE_P(1));
	while (hive_array_next(&cursor, &element))
		if (!element.isnull)
			join(&joiner, hive_datum_string(element.value));
	return hive_builder_finish_text(&joiner.text);
}

/* Hive's GenericUDFConcatWS joins an array by itself, so an empty one still adds a separator. */
static void
join_array(Joiner *joiner, Datum array, const HiveType *type)
{
	char buffer[HIVE_TEXT_BUFFER_SIZE];
	HiveElements elements;

	join(joiner, HIVE_LITERAL(""));
	joiner->is_first = true;
	hive_elements_begin(&elements, array, type);
	while (hive_elements_next(&elements))
		join(joiner, elements.isnull ? HIVE_LITERAL("null")
									 : hive_cast_to_text(elements.type, elements.value, buffer));
	joiner->is_first = false;
}

PG_FUNCTION_INFO_V1(hive_concat_ws_any);
Datum
hive_concat_ws_any(PG_FUNCTION_ARGS)
{
	char buffer[HIVE_TEXT_BUFFER_SIZE];
	Joiner joiner;

	if (PG_ARGISNULL(0))
		PG_RETURN_NULL();
	begin_joining(&joiner, fcinfo);
	for (int i = 1; i < PG_NARGS(); i++)
	{
		const HiveType *type = hive_arguments(fcinfo)->types[i];

		if (PG_ARGISNULL(i))
			continue;
		if (hive_type_is_native_array(type))
			join_array(&joiner, hive_argument(fcinfo, i), type);
		else if (hive_kind_is_primitive(type->kind))
			join(&joiner, hive_cast_to_text(type, hive_argument(fcinfo, i), buffer));
		else
			ereport(
				ERROR,
				(errcode(ERRCODE_DATATYPE_MISMATCH),
				 errmsg("argument %d of concat_ws is not a string or an array of strings", i + 1)));
	}
	return hive_builder_finish_text(&joiner.text);
}
