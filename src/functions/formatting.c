/*
 * formatting.c
 *		printf and format_number.
 */
#include "postgres.h"

#include "common/arrays.h"
#include "common/cache.h"
#include "common/results.h"
#include "java/decimal_format.h"
#include "java/formatter.h"
#include "value/any_arguments.h"
#include "value/convert.h"
#include "value/number_arguments.h"

/* Most results are short, and the allocator is quickest for small sizes. */
#define INITIAL_RESULT_SIZE 128

/* Hadoop's BytesWritable.toString: 61 62 63. */
static HiveSlice
spaced_hex(HiveSlice bytes)
{
	char *text = hive_result_alloc(3 * (int64) bytes.len);

	for (int i = 0; i < bytes.len; i++)
		text[3 * i + hex_encode(bytes.data + i, 1, text + 3 * i)] = ' ';
	return hive_slice(text, Max(3 * bytes.len - 1, 0));
}

/* The Java object that Hive's GenericUDFPrintf hands on.  A decimal becomes a double. */
static HiveFormatArgument
format_argument(const HiveType *type, Datum value, bool is_null)
{
	if (is_null)
		return (HiveFormatArgument){.kind = HIVE_VOID};

	switch (type->kind)
	{
		case HIVE_BOOLEAN:
			return (HiveFormatArgument){.kind = HIVE_BOOLEAN, .integer = DatumGetBool(value)};
		case HIVE_SMALLINT:
		case HIVE_INT:
		case HIVE_BIGINT:
			return (HiveFormatArgument){.kind = type->kind,
										.integer = hive_integer_value(type->kind, value)};
		case HIVE_FLOAT:
			return (HiveFormatArgument){.kind = HIVE_FLOAT, .real = DatumGetFloat4(value)};
		case HIVE_DECIMAL:
			hive_cast_primitive(type, value, hive_type_simple(HIVE_DOUBLE), &value);
			return (HiveFormatArgument){.kind = HIVE_DOUBLE, .real = DatumGetFloat8(value)};
		case HIVE_DOUBLE:
			return (HiveFormatArgument){.kind = HIVE_DOUBLE, .real = DatumGetFloat8(value)};
		case HIVE_BINARY:
			return (HiveFormatArgument){.kind = HIVE_BINARY,
										.text = spaced_hex(hive_datum_bytes(value))};
		case HIVE_STRING:
			return (HiveFormatArgument){.kind = HIVE_STRING, .text = hive_datum_string(value)};
		default:
			return (HiveFormatArgument){
				.kind = type->kind,
				.text = hive_field_to_text(type, value, palloc(HIVE_TEXT_BUFFER_SIZE))};
	}
}

/* Returns how many there are.  They are put in a new array if FUNC_MAX_ARGS are too few. */
static int
array_arguments(const HiveType *type, const ArrayType *array, HiveFormatArgument **arguments)
{
	HiveArrayCursor cursor = hive_array_cursor(array);
	NullableDatum element;

	if (cursor.count > FUNC_MAX_ARGS)
		*arguments = palloc(cursor.count * sizeof(HiveFormatArgument));
	for (int i = 0; hive_array_next(&cursor, &element); i++)
		(*arguments)[i] = format_argument(type, element.value, element.isnull);
	return cursor.count;
}

PG_FUNCTION_INFO_V1(hive_printf);
Datum
hive_printf(PG_FUNCTION_ARGS)
{
	HiveArguments *call = hive_arguments(fcinfo);
	HiveFormatArgument few[FUNC_MAX_ARGS];
	HiveFormatArgument *arguments = few;
	int count = 0;
	HiveSlice source;
	StringInfoData result = {.len = VARHDRSZ, .maxlen = INITIAL_RESULT_SIZE};

	if (PG_ARGISNULL(0))
		PG_RETURN_NULL();
	if (!get_fn_expr_variadic(fcinfo->flinfo))
		for (int i = 1; i < PG_NARGS(); i++)
			arguments[count++] =
				format_argument(call->types[i], hive_argument(fcinfo, i), PG_ARGISNULL(i));
	else if (!PG_ARGISNULL(1))
		count = array_arguments(call->types[1]->children[0], PG_GETARG_ARRAYTYPE_P(1), &arguments);
	if (call->state == NULL)
		call->state = hive_cache_create(fcinfo->flinfo->fn_mcxt);

	source = hive_arg_string(fcinfo, 0);
	result.data = palloc(result.maxlen);
	hive_format_append(hive_cache_lookup(call->state, &source, 1, hive_format_compiler), arguments,
					   count, &result);
	return hive_builder_finish_text(&result);
}

static pg_attribute_always_inline Datum
format_number(FunctionCallInfo fcinfo, HiveKind kind, const HiveDecimalFormat *format)
{
	HiveDecimal decimal;

	if (kind == HIVE_DOUBLE)
		return hive_decimal_format_double(format, PG_GETARG_FLOAT8(0));
	if (kind != HIVE_DECIMAL)
		return hive_decimal_format_integer(format, hive_integer_value(kind, PG_GETARG_DATUM(0)));
	if (!hive_arg_decimal(fcinfo, 0, &decimal))
		PG_RETURN_NULL();
	return hive_decimal_format_decimal(format, &decimal);
}

static inline Datum
format_by_pattern(FunctionCallInfo fcinfo, HiveKind kind)
{
	return format_number(fcinfo, kind,
						 hive_compiled_arguments(fcinfo, 1, 1, hive_decimal_format_compiler));
}

/* The pattern #,##0.00 with so many places. */
static inline Datum
format_by_places(FunctionCallInfo fcinfo, HiveKind kind)
{
	int32 places = hive_arg_int(fcinfo, 1);
	HiveDecimalFormat format = {
		.positive = {HIVE_LITERAL(""), HIVE_LITERAL("")},
		.negative = {HIVE_LITERAL("-"), HIVE_LITERAL("")},
		.min_whole = 1,
		.min_fraction = places,
		.max_fraction = places,
		.group_size = 3,
	};

	if (places < 0)
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("the number of decimal places must be 0 or more, not %d", places)));
	return format_number(fcinfo, kind, &format);
}

#define DEFINE_FORMAT_NUMBER(suffix, kind)                                                         \
	HIVE_ONE_LINER(hive_format_number_##suffix, format_by_places(fcinfo, kind));                   \
	HIVE_ONE_LINER(hive_format_pattern_##suffix, format_by_pattern(fcinfo, kind))

DEFINE_FORMAT_NUMBER(smallint, HIVE_SMALLINT);
DEFINE_FORMAT_NUMBER(integer, HIVE_INT);
DEFINE_FORMAT_NUMBER(bigint, HIVE_BIGINT);
DEFINE_FORMAT_NUMBER(float8, HIVE_DOUBLE);
DEFINE_FORMAT_NUMBER(numeric, HIVE_DECIMAL);
