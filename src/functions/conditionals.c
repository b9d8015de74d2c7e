/*
 * conditionals.c
 *		Functions that choose among their arguments.
 */
#include "postgres.h"

#include <math.h>

#include "common/arrays.h"
#include "common/one_liner.h"
#include "value/any_arguments.h"
#include "value/convert.h"
#include "value/hive_value.h"

#define GREATEST 1
#define LEAST (-1)

HIVE_ONE_LINER(hive_isnull, BoolGetDatum(PG_ARGISNULL(0)));
HIVE_ONE_LINER(hive_isnotnull, BoolGetDatum(!PG_ARGISNULL(0)));

PG_FUNCTION_INFO_V1(hive_assert_true);
Datum
hive_assert_true(PG_FUNCTION_ARGS)
{
	if (PG_ARGISNULL(0) || !PG_GETARG_BOOL(0))
		ereport(ERROR,
				(errcode(ERRCODE_RAISE_EXCEPTION), errmsg("ASSERT_TRUE(): assertion failed")));
	PG_RETURN_NULL();
}

/* Of equal values, such as 0.0 and -0.0, the first wins. */
static inline Datum
further(Datum best, Datum next, const HiveType *type, int direction)
{
	int order = hive_datum_compare(next, best, type);

	return (direction == GREATEST ? order > 0 : order < 0) ? next : best;
}

static Datum
extreme_of_array(FunctionCallInfo fcinfo, const HiveType *type, int direction)
{
	HiveElements elements;
	Datum best = (Datum) 0;

	for (hive_elements_begin(&elements, PG_GETARG_DATUM(0), type); hive_elements_next(&elements);)
	{
		if (elements.isnull)
			PG_RETURN_NULL();
		best = elements.position == 0 ? elements.value
									  : further(best, elements.value, elements.type, direction);
	}
	return elements.array_length > 0 ? best : hive_null(fcinfo);
}

/* The planner has usually unpacked the variadic array. */
static inline Datum
extreme(FunctionCallInfo fcinfo, int direction)
{
	const HiveType *type = hive_arguments(fcinfo)->types[0];
	Datum best = PG_GETARG_DATUM(0);

	if (unlikely(type->kind == HIVE_ARRAY) && get_fn_expr_variadic(fcinfo->flinfo))
		return extreme_of_array(fcinfo, type, direction);
	for (int i = 1; i < PG_NARGS(); i++)
		best = further(best, PG_GETARG_DATUM(i), type, direction);
	return best;
}

static bool
argument_as_double(FunctionCallInfo fcinfo, int argument, Datum *result)
{
	const HiveType *type = hive_arguments(fcinfo)->types[argument];
	Datum value = hive_argument(fcinfo, argument);
	double real;

	if (!hive_kind_is_string(type->kind))
		return hive_cast_primitive(type, value, hive_type_simple(HIVE_DOUBLE), result);
	if (!hive_parse_double(hive_datum_bytes(value), &real))
		return false;
	*result = Float8GetDatum(real);
	return true;
}

/* A string meets a number as a double.  Hive passes over a bad one if it comes first. */
static Datum
extreme_of_mixed(FunctionCallInfo fcinfo, int direction)
{
	const HiveType **types = hive_arguments(fcinfo)->types;
	Datum first, second;

	if (!hive_kind_is_number(types[0]->kind) && !hive_kind_is_number(types[1]->kind))
		ereport(ERROR, (errcode(ERRCODE_DATATYPE_MISMATCH),
						errmsg("cannot compare %s with %s", hive_kind_name(types[0]->kind),
							   hive_kind_name(types[1]->kind)),
						errhint("Convert the string, for instance with hive_cast_date.")));
	if (!argument_as_double(fcinfo, 1, &second))
		PG_RETURN_NULL();
	if (!argument_as_double(fcinfo, 0, &first))
		return second;
	return further(first, second, hive_type_simple(HIVE_DOUBLE), direction);
}

HIVE_ONE_LINER(hive_greatest, extreme(fcinfo, GREATEST));
HIVE_ONE_LINER(hive_least, extreme(fcinfo, LEAST));
HIVE_ONE_LINER(hive_greatest_mixed, extreme_of_mixed(fcinfo, GREATEST));
HIVE_ONE_LINER(hive_least_mixed, extreme_of_mixed(fcinfo, LEAST));

static inline bool
is_nan(Datum value, HiveKind kind)
{
	return kind == HIVE_DOUBLE ? isnan(DatumGetFloat8(value))
							   : kind == HIVE_FLOAT && isnan(DatumGetFloat4(value));
}

/* nullif's second argument as the type of its first, or NULL if it is no value of that type. */
static NullableDatum
converted_argument(FunctionCallInfo fcinfo)
{
	const HiveType **types = hive_arguments(fcinfo)->types;
	NullableDatum other = {hive_argument(fcinfo, 1), false};

	if (!hive_kind_is_primitive(types[0]->kind) || !hive_kind_is_primitive(types[1]->kind))
		other.value = hive_argument_as(fcinfo, 1, types[0]);
	else if (types[0]->kind != types[1]->kind || types[0]->precision + types[0]->length > 0)
		other.isnull = !hive_cast_primitive(types[1], other.value, types[0], &other.value);
	return other;
}

/* A constant is converted once. */
static inline NullableDatum
compared_argument(FunctionCallInfo fcinfo)
{
	HiveArguments *arguments = hive_arguments(fcinfo);

	if (arguments->state == NULL)
	{
		MemoryContext caller;
		NullableDatum *constant;

		if (!hive_argument_is_constant(fcinfo, 1))
			return converted_argument(fcinfo);
		caller = MemoryContextSwitchTo(fcinfo->flinfo->fn_mcxt);
		constant = palloc(sizeof(NullableDatum));
		*constant = converted_argument(fcinfo);
		arguments->state = constant;
		MemoryContextSwitchTo(caller);
	}
	return *(const NullableDatum *) arguments->state;
}

/* Hive converts the second argument to the type of the first, so nullif(1, 1.5) is NULL. */
PG_FUNCTION_INFO_V1(hive_nullif);
Datum
hive_nullif(PG_FUNCTION_ARGS)
{
	const HiveType *type = hive_arguments(fcinfo)->types[0];
	Datum value = PG_GETARG_DATUM(0);
	NullableDatum other;

	if (PG_ARGISNULL(0))
		PG_RETURN_NULL();
	if (PG_ARGISNULL(1))
		return value;
	other = compared_argument(fcinfo);
	if (!other.isnull && hive_datums_equal(hive_argument(fcinfo, 0), other.value, type) &&
		!is_nan(value, type->kind))
		PG_RETURN_NULL();
	return value;
}

/* Hive converts nothing here: an int is never equal to a bigint. */
PG_FUNCTION_INFO_V1(hive_field);
Datum
hive_field(PG_FUNCTION_ARGS)
{
	const HiveType **types = hive_arguments(fcinfo)->types;
	Datum wanted = hive_argument(fcinfo, 0);

	for (int i = 1; i < PG_NARGS() && !PG_ARGISNULL(0); i++)
		if (!PG_ARGISNULL(i) && types[i]->kind == types[0]->kind &&
			(types[0]->kind != HIVE_ARRAY || hive_same_layout(types[0], types[i])) &&
			hive_datums_equal(wanted, hive_argument(fcinfo, i), types[0]))
			PG_RETURN_INT32(i);
	PG_RETURN_INT32(0);
}

/* Unlike CAST, this takes no white space around a number. */
static bool
argument_as_int(FunctionCallInfo fcinfo, int argument, Datum *result)
{
	const HiveType *type = hive_arguments(fcinfo)->types[argument];
	Datum value = hive_argument(fcinfo, argument);

	*result = value;
	if (type->kind == HIVE_INT)
		return true;
	if (hive_kind_is_string(type->kind))
		return hive_field_from_text(hive_type_simple(HIVE_INT),
									hive_cast_to_text(type, value, NULL), result);
	return hive_cast_primitive(type, value, hive_type_simple(HIVE_INT), result);
}

static NullableDatum
nth_string(ArrayType *array, int32 n)
{
	HiveArrayCursor strings = hive_array_cursor(array);
	NullableDatum string = {.isnull = true};

	for (int i = 0; i < n && n <= strings.count; i++)
		hive_array_next(&strings, &string);
	return string;
}

PG_FUNCTION_INFO_V1(hive_elt);
Datum
hive_elt(PG_FUNCTION_ARGS)
{
	NullableDatum string = {.isnull = true};
	Datum position;
	int32 n;

	if (PG_ARGISNULL(0) || !argument_as_int(fcinfo, 0, &position))
		PG_RETURN_NULL();
	n = DatumGetInt32(position);
	if (unlikely(hive_arguments_are_packed(fcinfo, 1)) && !PG_ARGISNULL(1))
		string = nth_string(PG_GETARG_ARRAYTYPE_P(1), n);
	else if (n >= 1 && n < PG_NARGS())
		string = fcinfo->args[n];
	return string.isnull ? hive_null(fcinfo) : string.value;
}
