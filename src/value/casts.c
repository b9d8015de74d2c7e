/*
 * casts.c
 *		Hive's casts as SQL functions.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/one_liner.h"
#include "common/results.h"
#include "java/calendar.h"
#include "utils/timestamp.h"
#include "value/any_arguments.h"
#include "value/convert.h"
#include "value/number_arguments.h"

static pg_noinline Datum
cast_to_type(FunctionCallInfo fcinfo, const HiveType *to)
{
	const HiveType *from = hive_arguments(fcinfo)->types[0];
	Datum value = hive_argument(fcinfo, 0);
	Datum result;

	if (from->kind == HIVE_STRING)
	{
		HiveSlice text = hive_leading_characters(value, to->length > 0 ? to->length : PG_INT32_MAX);

		return hive_cast_from_text(to, text, &result) ? result : hive_null(fcinfo);
	}
	if (hive_kind_is_number(from->kind) && to->kind == HIVE_STRING)
	{
		char *payload = hive_result_alloc(HIVE_TEXT_BUFFER_SIZE);
		HiveSlice text = hive_cast_to_text(from, value, payload);

		return text.data == payload ? hive_result_finish_bytes(payload, hive_slice_end(text))
									: hive_result_bytes(text);
	}
	return hive_cast_primitive(from, value, to, &result) ? result : hive_null(fcinfo);
}

/* The casts that take a few instructions skip the general one. */
static pg_attribute_always_inline Datum
cast_to(FunctionCallInfo fcinfo, HiveKind to)
{
	const HiveArguments *arguments = fcinfo->flinfo->fn_extra;
	HiveKind from = likely(arguments != NULL) ? arguments->types[0]->kind : HIVE_VOID;
	Datum value = PG_GETARG_DATUM(0);
	Timestamp midnight;

	if (hive_kind_is_machine_number(to) && hive_kind_is_integer(from))
		return hive_integer_to_machine_number(to, hive_integer_value(from, value));
	if (hive_kind_is_machine_number(to) && from == HIVE_DOUBLE)
		return hive_double_to_machine_number(to, DatumGetFloat8(value));
	if (hive_kind_is_machine_number(to) && from == HIVE_FLOAT)
		return hive_double_to_machine_number(to, DatumGetFloat4(value));
	if (to == HIVE_TIMESTAMP && from == HIVE_DATE &&
		hive_make_timestamp(DatumGetDateADT(value), 0, &midnight))
		return TimestampGetDatum(midnight);
	if (to == HIVE_STRING && from == HIVE_BOOLEAN)
		return hive_result_bytes(hive_cast_to_text(arguments->types[0], value, NULL));
	return cast_to_type(fcinfo, hive_type_simple(to));
}

HIVE_ONE_LINER(hive_to_boolean, cast_to(fcinfo, HIVE_BOOLEAN));
HIVE_ONE_LINER(hive_to_tinyint, cast_to(fcinfo, HIVE_TINYINT));
HIVE_ONE_LINER(hive_to_smallint, cast_to(fcinfo, HIVE_SMALLINT));
HIVE_ONE_LINER(hive_to_int, cast_to(fcinfo, HIVE_INT));
HIVE_ONE_LINER(hive_to_bigint, cast_to(fcinfo, HIVE_BIGINT));
HIVE_ONE_LINER(hive_to_float, cast_to(fcinfo, HIVE_FLOAT));
HIVE_ONE_LINER(hive_to_double, cast_to(fcinfo, HIVE_DOUBLE));
HIVE_ONE_LINER(hive_to_string, cast_to(fcinfo, HIVE_STRING));
HIVE_ONE_LINER(hive_to_binary, cast_to(fcinfo, HIVE_BINARY));
HIVE_ONE_LINER(hive_to_timestamp, cast_to(fcinfo, HIVE_TIMESTAMP));
HIVE_ONE_LINER(hive_cast_date, cast_to(fcinfo, HIVE_DATE));

PG_FUNCTION_INFO_V1(hive_to_decimal);
Datum
hive_to_decimal(PG_FUNCTION_ARGS)
{
	HiveType type = hive_arg_decimal_type(fcinfo, 1);

	return cast_to_type(fcinfo, &type);
}

static Datum
cast_to_sized(FunctionCallInfo fcinfo, HiveKind kind, int max_length)
{
	HiveType type = {.kind = kind, .length = hive_arg_int(fcinfo, 1)};

	if (type.length < 1 || type.length > max_length)
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("%s length %d is out of range", hive_kind_name(kind), type.length),
						errhint("Use a length from 1 to %d.", max_length)));
	return cast_to_type(fcinfo, &type);
}

HIVE_ONE_LINER(hive_to_varchar, cast_to_sized(fcinfo, HIVE_VARCHAR, HIVE_TYPE_MAX_VARCHAR));
HIVE_ONE_LINER(hive_to_char, cast_to_sized(fcinfo, HIVE_CHAR, HIVE_TYPE_MAX_CHAR));
