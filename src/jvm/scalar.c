/*
 * scalar.c
 *		Java functions that give one value for a row, and the entry to the language hive_java.
 *
 * The answer is needed at once, so each call is a round trip to the JVM.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "common/results.h"
#include "jvm/call.h"
#include "utils/datum.h"
#include "utils/lsyscache.h"
#include "value/any_arguments.h"
#include "value/hive_value.h"

/* hive_java_call and hive_java_result_type start with the function and its argument_types. */
#define FUNCTION_ARGUMENT 0
#define TYPES_ARGUMENT 1

typedef struct ScalarCall
{
	HiveJavaCall *call;
	int first_argument;
	Oid result_oid;
	const HiveType *result_type;
	bool result_is_known; /* as the arguments are constant */
	NullableDatum result;
} ScalarCall;

static HiveJavaCall *
open_call(FunctionCallInfo fcinfo, int first, bool is_named)
{
	HiveJavaArguments arguments = {
		.expressions = hive_java_argument_expressions(fcinfo->flinfo->fn_expr, first),
		.values = fcinfo->args + first};
	Oid function = fcinfo->flinfo->fn_oid;

	if (!is_named)
		return hive_java_open(function, hive_java_runnable_definition(function), &arguments);
	if (PG_ARGISNULL(FUNCTION_ARGUMENT))
		ereport(ERROR, (errcode(ERRCODE_NULL_VALUE_NOT_ALLOWED),
						errmsg("the name of a Java function must not be null")));
	if (!PG_ARGISNULL(TYPES_ARGUMENT))
		arguments.stated = hive_java_stated_types(PG_GETARG_DATUM(TYPES_ARGUMENT));
	return hive_java_open(function, hive_java_named_definition(PG_GETARG_DATUM(FUNCTION_ARGUMENT)),
						  &arguments);
}

static ScalarCall *
prepare(FunctionCallInfo fcinfo, int first, bool is_named)
{
	MemoryContext caller = MemoryContextSwitchTo(fcinfo->flinfo->fn_mcxt);
	ScalarCall *scalar = palloc0(sizeof(ScalarCall));

	scalar->first_argument = first;
	scalar->call = open_call(fcinfo, first, is_named);
	scalar->result_oid = get_fn_expr_rettype(fcinfo->flinfo);
	scalar->result_type = hive_java_declared_type(scalar->result_oid, -1);
	if (is_named && scalar->call->traits.kind == HIVE_JAVA_AGGREGATE)
	{
		scalar->result.value =
			hive_java_empty_result(scalar->call, scalar->result_type, &scalar->result.isnull);
		scalar->result_is_known = true;
	}
	else
		hive_java_require_kind(scalar->call, HIVE_JAVA_SCALAR);
	MemoryContextSwitchTo(caller);
	fcinfo->flinfo->fn_extra = scalar;
	return scalar;
}

static Datum
copy_result(const ScalarCall *scalar, Datum value)
{
	int16 length;
	bool by_value;

	get_typlenbyval(scalar->result_oid, &length, &by_value);
	return datumCopy(value, by_value, length);
}

static Datum
evaluate(FunctionCallInfo fcinfo, ScalarCall *scalar)
{
	HiveJavaCall *call = scalar->call;
	StringInfoData frame;
	Datum value;

	if (scalar->result_is_known)
	{
		fcinfo->isnull = scalar->result.isnull;
		return fcinfo->isnull ? 0 : copy_result(scalar, scalar->result.value);
	}
	hive_java_write_row(call, fcinfo->args + scalar->first_argument,
						hive_java_begin_run(call, call->traits.stateful));
	hive_java_receive_for(call, &frame);
	value = hive_java_read_column(call, 0, scalar->result_type, &frame, &fcinfo->isnull);
	if (call->has_only_constants && call->traits.deterministic)
	{
		MemoryContext caller = MemoryContextSwitchTo(call->context);

		scalar->result =
			(NullableDatum){fcinfo->isnull ? 0 : copy_result(scalar, value), fcinfo->isnull};
		scalar->result_is_known = true;
		MemoryContextSwitchTo(caller);
	}
	return value;
}

PG_FUNCTION_INFO_V1(hive_java_handler);
Datum
hive_java_handler(PG_FUNCTION_ARGS)
{
	ScalarCall *scalar = fcinfo->flinfo->fn_extra;

	if (AggCheckCallContext(fcinfo, NULL))
		return hive_java_run_aggregate(fcinfo);
	if (scalar == NULL && get_fn_expr_variadic(fcinfo->flinfo) &&
		get_func_variadictype(fcinfo->flinfo->fn_oid) == ANYOID)
		ereport(ERROR, (errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
						errmsg("a Java function does not take a VARIADIC array"),
						errhint("List the arguments one by one.")));
	if (fcinfo->flinfo->fn_retset)
		return hive_java_run_table(fcinfo);
	return evaluate(fcinfo, scalar != NULL ? scalar : prepare(fcinfo, 0, false));
}

/* The third argument stands for the type of the result. */
PG_FUNCTION_INFO_V1(hive_java_call);
Datum
hive_java_call(PG_FUNCTION_ARGS)
{
	if (likely(fcinfo->flinfo->fn_extra != NULL))
		return evaluate(fcinfo, fcinfo->flinfo->fn_extra);
	if (!hive_argument_is_constant(fcinfo, FUNCTION_ARGUMENT) ||
		!hive_argument_is_constant(fcinfo, TYPES_ARGUMENT))
		ereport(ERROR, (errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
						errmsg("the function and argument_types must be constants")));
	return evaluate(fcinfo, prepare(fcinfo, TYPES_ARGUMENT + 2, true));
}

PG_FUNCTION_INFO_V1(hive_java_result_type);
Datum
hive_java_result_type(PG_FUNCTION_ARGS)
{
	HiveJavaCall *call = open_call(fcinfo, TYPES_ARGUMENT + 1, true);
	Datum *texts = palloc(sizeof(Datum) * 2 * call->column_count);
	int count = 0;

	for (int i = 0; i < call->column_count; i++)
	{
		if (call->traits.kind == HIVE_JAVA_TABLE)
			texts[count++] = hive_result_text(hive_slice_from_cstring(call->column_names[i]));
		texts[count++] =
			hive_result_text(hive_slice_from_cstring(hive_type_text(call->column_types[i])));
	}
	return hive_make_array(texts, NULL, count, hive_type_simple(HIVE_STRING));
}
