/*
 * aggregate.c
 *		What the aggregates share, and min and max.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "functions/aggregate.h"
#include "libpq/pqformat.h"
#include "miscadmin.h"
#include "utils/lsyscache.h"
#include "value/any_arguments.h"
#include "value/value_text.h"

MemoryContext
hive_aggregate_context(FunctionCallInfo fcinfo)
{
	MemoryContext context;

	if (!AggCheckCallContext(fcinfo, &context))
		elog(ERROR, "aggregate function called in non-aggregate context");
	return context;
}

HIVE_ONE_LINER(hive_flat_state_serialize, PG_GETARG_DATUM(0));

/* The copy is aligned, which a tuple's field is not. */
HIVE_ONE_LINER(hive_flat_state_deserialize, PointerGetDatum(PG_GETARG_BYTEA_P_COPY(0)));

HiveAggregateArgument *
hive_describe_aggregate_argument(FunctionCallInfo fcinfo, int argument)
{
	FmgrInfo *function = fcinfo->flinfo;
	MemoryContext caller = MemoryContextSwitchTo(function->fn_mcxt);
	Oid oid = get_fn_expr_argtype(function, argument);
	const HiveType *type = hive_argument_type(fcinfo, argument);
	bool is_string = hive_kind_is_string(type->kind);
	HiveAggregateArgument *arguments;

	if (!hive_kind_is_number(type->kind) && !is_string && type->kind != HIVE_TIMESTAMP)
		ereport(ERROR, (errcode(ERRCODE_DATATYPE_MISMATCH),
						errmsg("argument %d of this aggregate cannot be of type %s", argument,
							   format_type_be(oid)),
						errhint("It takes a number, a string or a timestamp.")));
	if (function->fn_extra == NULL)
		function->fn_extra =
			palloc0(HIVE_AGGREGATE_TYPED_ARGUMENTS * sizeof(HiveAggregateArgument));
	arguments = function->fn_extra;
	arguments[argument] = (HiveAggregateArgument){type, is_string && get_typlen(oid) != -1};
	MemoryContextSwitchTo(caller);
	return arguments;
}

NullableDatum
hive_aggregate_other_number(const HiveAggregateArgument *argument, Datum value)
{
	NullableDatum result = {0};
	double number = 0;

	if (!hive_kind_is_string(argument->type->kind))
		result.isnull = !hive_cast_primitive(argument->type, value, hive_type_simple(HIVE_DOUBLE),
											 &result.value);
	else
	{
		result.isnull = !hive_parse_double(argument->is_cstring
											   ? hive_slice_from_cstring(DatumGetCString(value))
											   : hive_datum_bytes(value),
										   &number);
		result.value = Float8GetDatum(number);
	}
	return result;
}

HiveFractions
hive_copy_fractions(HiveFractions fractions, MemoryContext context)
{
	Size size = fractions.count * sizeof(double);

	if (size > 0)
		fractions.values = memcpy(MemoryContextAlloc(context, size), fractions.values, size);
	return fractions;
}

HiveFractions
hive_arg_fractions(FunctionCallInfo fcinfo, int argument, bool allow_ends)
{
	bool is_array = get_fn_expr_argtype(fcinfo->flinfo, argument) == FLOAT8ARRAYOID;
	ArrayType *array = is_array && !PG_ARGISNULL(argument) ? PG_GETARG_ARRAYTYPE_P(argument) : NULL;
	double single;
	HiveFractions fractions = {1, &single};

	if (PG_ARGISNULL(argument) || (is_array && array_contains_nulls(array)))
		ereport(ERROR,
				(errcode(ERRCODE_NULL_VALUE_NOT_ALLOWED), errmsg("a percentile must not be NULL")));
	if (is_array)
		fractions = (HiveFractions){ArrayGetNItems(ARR_NDIM(array), ARR_DIMS(array)),
									(double *) ARR_DATA_PTR(array)};
	else
		single = PG_GETARG_FLOAT8(argument);

	for (int i = 0; i < fractions.count; i++)
	{
		double fraction = fractions.values[i];

		if (!(allow_ends ? fraction >= 0 && fraction <= 1 : fraction > 0 && fraction < 1))
			ereport(ERROR,
					(errcode(ERRCODE_NUMERIC_VALUE_OUT_OF_RANGE),
					 errmsg("percentile %g is not between 0 and 1", fraction),
					 allow_ends ? errhint("The median is 0.5.")
								: errhint("The median is 0.5. For 0 and 1, use min and max.")));
	}
	return hive_copy_fractions(fractions, hive_aggregate_context(fcinfo));
}

void
hive_send_fractions(StringInfo message, HiveFractions fractions)
{
	pq_sendint32(message, fractions.count);
	for (int i = 0; i < fractions.count; i++)
		pq_sendfloat8(message, fractions.values[i]);
}

HiveFractions
hive_receive_fractions(StringInfo message)
{
	int count = (int) pq_getmsgint(message, 4);
	HiveFractions fractions = {count, palloc(count * sizeof(double))};

	for (int i = 0; i < count; i++)
		fractions.values[i] = pq_getmsgfloat8(message);
	return fractions;
}

Datum
hive_percentile_array(HiveFractions fractions,
					  double (*percentile)(const void *state, double fraction), const void *state)
{
	Datum *results = palloc(fractions.count * sizeof(Datum));

	for (int i = 0; i < fractions.count; i++)
	{
		CHECK_FOR_INTERRUPTS();
		results[i] = Float8GetDatum(percentile(state, fractions.values[i]));
	}
	return hive_make_array(results, NULL, fractions.count, hive_type_simple(HIVE_DOUBLE));
}

/* For min alone, Hive takes a NULL inside a complex value to be greater than all else. */
static int
compare_nulls_last(HiveSlice a, HiveSlice b)
{
	HiveValueReader left;
	HiveValueReader right;
	int order = 0;

	if (hive_stored_is_null(a) || hive_stored_is_null(b))
		return hive_stored_is_null(a) - hive_stored_is_null(b);
	if (a.data[0] != b.data[0] || !(hive_stored_is_array(a) || hive_stored_is_object(a)))
		return hive_stored_compare(a, b);

	check_stack_depth();
	left = hive_value_reader(a);
	right = hive_value_reader(b);
	while (order == 0)
	{
		bool has_left = hive_value_next(&left);
		bool has_right = hive_value_next(&right);

		CHECK_FOR_INTERRUPTS();
		if (!has_left || !has_right)
			return has_left - has_right;
		order = left.is_object ? hive_slice_compare(left.key, right.key) : 0;
		if (order == 0)
			order = compare_nulls_last(left.value, right.value);
	}
	return order;
}

static pg_noinline Datum
extreme_of_any(FunctionCallInfo fcinfo, bool smallest)
{
	const HiveType *type = hive_arguments(fcinfo)->types[0];
	Datum a = hive_argument(fcinfo, 0);
	Datum b = hive_argument(fcinfo, 1);
	int order;

	if (smallest && !hive_kind_is_primitive(type->kind))
		order = compare_nulls_last(hive_datum_bytes(hive_value_from_datum(a, type)),
								   hive_datum_bytes(hive_value_from_datum(b, type)));
	else
		order = hive_datum_compare(a, b, type);
	if (smallest ? order <= 0 : order >= 0)
		return PG_GETARG_DATUM(0);

	/* A string is kept as fetched, or each later row would fetch it again. */
	return hive_kind_is_string(type->kind) && !hive_arguments(fcinfo)->is_cstring[1]
			   ? hive_detoast(b)
			   : PG_GETARG_DATUM(1);
}

static pg_attribute_always_inline Datum
extreme(FunctionCallInfo fcinfo, bool smallest)
{
	const HiveArguments *arguments = fcinfo->flinfo->fn_extra;
	Datum a = PG_GETARG_DATUM(0);
	Datum b = PG_GETARG_DATUM(1);
	int order;

	if (arguments == NULL || !hive_quick_compare(a, b, arguments->types[0]->kind, &order))
		return extreme_of_any(fcinfo, smallest);
	if (unlikely(smallest ? order > 0 : order < 0))
		return b;
	return a;
}

HIVE_ONE_LINER(hive_larger, extreme(fcinfo, false));
HIVE_ONE_LINER(hive_smaller, extreme(fcinfo, true));
