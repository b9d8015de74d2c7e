/*
 * aggregate.c
 *		Java aggregates.
 *
 * A group's buffer is in the JVM, and its rows go there in batches.  Postgres's state is a bigint
 * that names the call and the group; "internal" would need a superuser to create the aggregate.
 *
 * An aggregate that hive_create_function has made has transition and final functions of its own.
 * hive_java_aggregate serves any, with the name, the types and the result type as its first
 * arguments.
 */
#include "postgres.h"

#include "catalog/pg_aggregate.h"
#include "catalog/pg_type.h"
#include "jvm/call.h"
#include "libpq/pqformat.h"
#include "nodes/execnodes.h"
#include "utils/lsyscache.h"

enum
{
	STATE_ARGUMENT,
	FUNCTION_ARGUMENT,
	TYPES_ARGUMENT,
	RESULT_TYPE_ARGUMENT
};

#define GROUP_BITS 32

/* The state of a HiveJavaCall. */
typedef struct Groups
{
	StringInfoData batch;
	int32 count;
	List *unused; /* the numbers of those that Postgres is done with */
} Groups;

/* Lives as long as Postgres's state. */
typedef struct GroupHandle
{
	MemoryContextCallback release;
	int32 call;
	int32 number;
} GroupHandle;

/* Lives in fn_extra of the transition or final function. */
typedef struct AggregatePart
{
	const HiveJavaDefinition *definition; /* NULL in hive_java_aggregate */
	HiveJavaCall *call;
	const HiveType *result_type;
} AggregatePart;

static Groups *
groups_of(HiveJavaCall *call)
{
	if (unlikely(call->state == NULL))
	{
		MemoryContext caller = MemoryContextSwitchTo(call->context);
		Groups *groups = palloc0(sizeof(Groups));

		hive_java_require_kind(call, HIVE_JAVA_AGGREGATE);
		initStringInfo(&groups->batch);
		call->state = groups;
		MemoryContextSwitchTo(caller);
	}
	return call->state;
}

static void
add_entry(Groups *groups, HiveJavaMarker marker, int32 group)
{
	appendStringInfoCharMacro(&groups->batch, (char) marker);
	pq_sendint32(&groups->batch, group);
}

static StringInfoData
run_batch(HiveJavaCall *call)
{
	StringInfo batch = &groups_of(call)->batch;
	StringInfoData frame;

	appendBinaryStringInfo(hive_java_begin_run(call, true), batch->data, batch->len);
	resetStringInfo(batch);
	hive_java_receive_for(call, &frame);
	return frame;
}

static int32
begin_group(HiveJavaCall *call)
{
	Groups *groups = groups_of(call);
	int32 number;

	if (groups->unused == NIL)
		number = groups->count++;
	else
	{
		number = llast_int(groups->unused);
		groups->unused = list_delete_last(groups->unused);
	}
	add_entry(groups, HIVE_JAVA_BEGIN, number);
	return number;
}

static void
release_number(HiveJavaCall *call, int32 number)
{
	MemoryContext caller = MemoryContextSwitchTo(call->context);

	groups_of(call)->unused = lappend_int(groups_of(call)->unused, number);
	MemoryContextSwitchTo(caller);
}

static void
release_group(void *argument)
{
	GroupHandle *group = argument;
	HiveJavaCall *call = hive_java_find_call(group->call);

	if (call != NULL)
		release_number(call, group->number);
}

static Datum
group_result(HiveJavaCall *call, int32 group, const HiveType *declared, bool *isnull)
{
	StringInfoData frame;

	add_entry(groups_of(call), HIVE_JAVA_RESULT, group);
	frame = run_batch(call);
	return hive_java_read_column(call, 0, declared, &frame, isnull);
}

Datum
hive_java_empty_result(HiveJavaCall *call, const HiveType *declared, bool *isnull)
{
	int32 group = begin_group(call);

	release_number(call, group);
	return group_result(call, group, declared, isnull);
}

static int
first_argument(const AggregatePart *part)
{
	return part->definition != NULL ? STATE_ARGUMENT + 1 : RESULT_TYPE_ARGUMENT + 1;
}

/* A final function is given only NULLs, but the Aggref has the constants. */
static NullableDatum *
constant_arguments(FunctionCallInfo fcinfo, Aggref *aggregate)
{
	NullableDatum *values = palloc(PG_NARGS() * sizeof(NullableDatum));

	for (int i = 0; i < PG_NARGS(); i++)
	{
		Expr *argument = aggregate != NULL && i > 0 && i <= list_length(aggregate->args)
							 ? list_nth_node(TargetEntry, aggregate->args, i - 1)->expr
							 : NULL;

		if (argument != NULL && IsA(argument, Const))
			values[i] = (NullableDatum){((Const *) argument)->constvalue,
										((Const *) argument)->constisnull};
		else
			values[i] = fcinfo->args[i];
	}
	return values;
}

/* Returns NULL if the name of the function is not to be had. */
static HiveJavaCall *
open_call(FunctionCallInfo fcinfo, const AggregatePart *part)
{
	MemoryContext caller = MemoryContextSwitchTo(fcinfo->flinfo->fn_mcxt);
	Aggref *aggregate = AggGetAggref(fcinfo);
	NullableDatum *values = constant_arguments(fcinfo, aggregate);
	int first = first_argument(part);
	HiveJavaArguments arguments = {
		.expressions = aggregate != NULL
						   ? hive_java_argument_expressions((Node *) aggregate, first - 1)
						   : hive_java_argument_expressions(fcinfo->flinfo->fn_expr, first),
		.values = values + first,
		.windowed = aggregate == NULL};
	const HiveJavaDefinition *definition = part->definition;
	HiveJavaCall *call = NULL;

	if (first + list_length(arguments.expressions) > PG_NARGS())
		ereport(ERROR, (errcode(ERRCODE_INVALID_FUNCTION_DEFINITION),
						errmsg("a Java aggregate needs FINALFUNC_EXTRA")));
	if (definition == NULL && !values[FUNCTION_ARGUMENT].isnull)
	{
		definition = hive_java_named_definition(values[FUNCTION_ARGUMENT].value);
		if (!values[TYPES_ARGUMENT].isnull)
			arguments.stated = hive_java_stated_types(values[TYPES_ARGUMENT].value);
	}
	if (definition != NULL)
		call = hive_java_open(aggregate != NULL ? aggregate->aggfnoid : fcinfo->flinfo->fn_oid,
							  definition, &arguments);
	MemoryContextSwitchTo(caller);
	return call;
}

static Datum
new_state(FunctionCallInfo fcinfo, HiveJavaCall *call)
{
	MemoryContext context;
	GroupHandle *group;

	AggCheckCallContext(fcinfo, &context);
	group = MemoryContextAlloc(context, sizeof(GroupHandle));
	*group = (GroupHandle){{.func = release_group, .arg = group}, call->id, begin_group(call)};
	MemoryContextRegisterResetCallback(context, &group->release);
	return Int64GetDatum((int64) ((uint64) call->id << GROUP_BITS | (uint32) group->number));
}

static Datum
step(FunctionCallInfo fcinfo, AggregatePart *part)
{
	Datum state;
	Groups *groups;

	if (unlikely(part->call == NULL) && (part->call = open_call(fcinfo, part)) == NULL)
		ereport(ERROR, (errcode(ERRCODE_NULL_VALUE_NOT_ALLOWED),
						errmsg("the name of a Java function must not be null")));
	groups = groups_of(part->call);
	state = PG_ARGISNULL(STATE_ARGUMENT) ? new_state(fcinfo, part->call)
										 : PG_GETARG_DATUM(STATE_ARGUMENT);
	add_entry(groups, HIVE_JAVA_ROW, (int32) DatumGetInt64(state));
	hive_java_write_row(part->call, fcinfo->args + first_argument(part), &groups->batch);
	if (groups->batch.len >= HIVE_JAVA_BATCH_SIZE)
		run_batch(part->call);
	return state;
}

static Datum
finish(FunctionCallInfo fcinfo, AggregatePart *part)
{
	if (!PG_ARGISNULL(STATE_ARGUMENT))
	{
		int64 state = PG_GETARG_INT64(STATE_ARGUMENT);
		HiveJavaCall *call = hive_java_find_call((int32) (state >> GROUP_BITS));

		if (call == NULL)
			ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
							errmsg("invalid state for a Java aggregate")));
		return group_result(call, (int32) state, part->result_type, &fcinfo->isnull);
	}
	if (part->call == NULL && (part->call = open_call(fcinfo, part)) == NULL)
		PG_RETURN_NULL();
	return hive_java_empty_result(part->call, part->result_type, &fcinfo->isnull);
}

static AggregatePart *
prepare(FunctionCallInfo fcinfo, bool is_in_language)
{
	FmgrInfo *function = fcinfo->flinfo;
	MemoryContext caller = MemoryContextSwitchTo(function->fn_mcxt);
	AggregatePart *part = palloc0(sizeof(AggregatePart));
	Oid result = get_fn_expr_rettype(function);
	Aggref *aggregate = AggGetAggref(fcinfo);

	if (is_in_language)
		part->definition = hive_java_runnable_definition(function->fn_oid);
	if (!AggCheckCallContext(fcinfo, NULL) ||
		(aggregate != NULL && aggregate->aggkind != AGGKIND_NORMAL) ||
		get_fn_expr_argtype(function, STATE_ARGUMENT) != INT8OID ||
		(is_in_language && (part->definition->role == HIVE_JAVA_WHOLE ||
							(part->definition->role == HIVE_JAVA_STEP && result != INT8OID))))
		ereport(ERROR, (errcode(ERRCODE_INVALID_FUNCTION_DEFINITION),
						errmsg("%s cannot be used in this way", get_func_name(function->fn_oid)),
						errhint("Make a Java aggregate with hive_create_function.")));
	part->result_type = hive_java_declared_type(result, -1);
	MemoryContextSwitchTo(caller);
	function->fn_extra = part;
	return part;
}

static inline AggregatePart *
part_of(FunctionCallInfo fcinfo, bool is_in_language)
{
	AggregatePart *part = fcinfo->flinfo->fn_extra;

	return likely(part != NULL) ? part : prepare(fcinfo, is_in_language);
}

Datum
hive_java_run_aggregate(FunctionCallInfo fcinfo)
{
	AggregatePart *part = part_of(fcinfo, true);

	return part->definition->role == HIVE_JAVA_STEP ? step(fcinfo, part) : finish(fcinfo, part);
}

PG_FUNCTION_INFO_V1(hive_java_aggregate_step);
Datum
hive_java_aggregate_step(PG_FUNCTION_ARGS)
{
	return step(fcinfo, part_of(fcinfo, false));
}

PG_FUNCTION_INFO_V1(hive_java_aggregate_final);
Datum
hive_java_aggregate_final(PG_FUNCTION_ARGS)
{
	return finish(fcinfo, part_of(fcinfo, false));
}
