/*
 * combiner.c
 *		Runs the plan node of combiner.h.
 */
#include "postgres.h"

#include "access/htup_details.h"
#include "catalog/pg_aggregate.h"
#include "executor/combiner.h"
#include "executor/groups.h"
#include "executor/node.h"
#include "executor/nodeHash.h"
#include "miscadmin.h"
#include "parser/parse_agg.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"
#include "utils/syscache.h"

/* Once groups prove too many to recur, a table that stays in the cache wastes least on them. */
#define TOKEN_MEMORY ((Size) 64 * 1024)

#define NO_INPUT (-1)

typedef struct Aggregate
{
	int input; /* NO_INPUT for count(*) */
	int column;
	bool is_strict;
	PGFunction function;
	FunctionCallInfo step;
} Aggregate;

typedef struct CombinerState
{
	CustomScanState css;
	PlanState *child;
	Aggregate *aggregates;
	int aggregate_count;
	int input_count;

	HiveGroups groups;
	Size memory_limit;
	int next_group;
	bool child_is_done;
} CombinerState;

static NullableDatum
initial_state(HeapTuple aggregate, Oid type)
{
	NullableDatum state;
	Oid input;
	Oid parameter;

	state.value = SysCacheGetAttr(AGGFNOID, aggregate, Anum_pg_aggregate_agginitval, &state.isnull);
	if (state.isnull)
		return state;
	getTypeInputInfo(type, &input, &parameter);
	state.value = OidInputFunctionCall(input, TextDatumGetCString(state.value), parameter, -1);
	return state;
}

static void
add_aggregate(CombinerState *state, Aggref *call, int column)
{
	HeapTuple tuple = SearchSysCache1(AGGFNOID, ObjectIdGetDatum(call->aggfnoid));
	FunctionCallInfo step = palloc0(SizeForFunctionCallInfo(2));
	FmgrInfo *function = palloc(sizeof(FmgrInfo));
	Oid types[FUNC_MAX_ARGS];
	int count = get_aggregate_argtypes(call, types);
	Expr *expression;

	if (!HeapTupleIsValid(tuple))
		elog(ERROR, "cache lookup failed for aggregate %u", call->aggfnoid);
	fmgr_info(((Form_pg_aggregate) GETSTRUCT(tuple))->aggtransfn, function);
	state->groups.blank[column] = initial_state(tuple, call->aggtranstype);
	ReleaseSysCache(tuple);

	build_aggregate_transfn_expr(types, count, 0, call->aggvariadic, call->aggtranstype,
								 call->inputcollid, function->fn_oid, InvalidOid, &expression,
								 NULL);
	fmgr_info_set_expr((Node *) expression, function);
	InitFunctionCallInfoData(*step, function, 1 + count, call->inputcollid, NULL, NULL);
	state->aggregates[state->aggregate_count++] =
		(Aggregate){count > 0 ? state->input_count++ : NO_INPUT, column, function->fn_strict,
					function->fn_addr, step};
}

static void
restart(CombinerState *state)
{
	hive_groups_clear(&state->groups);
	state->memory_limit = get_hash_memory_limit();
	state->next_group = 0;
	state->child_is_done = false;
}

static void
begin_combiner(CustomScanState *node, EState *estate, int eflags)
{
	CombinerState *state = (CombinerState *) node;
	CustomScan *plan = (CustomScan *) node->ss.ps.plan;
	TupleDesc columns = node->ss.ss_ScanTupleSlot->tts_tupleDescriptor;
	HiveGroups *groups = &state->groups;

	state->child = ExecInitNode(linitial(plan->custom_plans), estate, eflags & ~EXEC_FLAG_REWIND);
	node->custom_ps = list_make1(state->child);
	state->aggregates = palloc(columns->natts * sizeof(Aggregate));
	hive_groups_init(groups, columns->natts);
	for (int i = 0; i < columns->natts; i++)
	{
		Expr *expr = list_nth_node(TargetEntry, plan->custom_scan_tlist, i)->expr;
		Form_pg_attribute column = TupleDescAttr(columns, i);

		if (IsA(expr, Aggref))
			add_aggregate(state, (Aggref *) expr, i);
		else
			groups->keys[groups->key_count++] =
				(HiveGroupKey){state->input_count++, i, column->attlen, column->attbyval};
	}
	node->ss.ps.ps_ExprContext->ecxt_scantuple = node->ss.ss_ScanTupleSlot;
	restart(state);
}

/* A strict step skips NULLs, and without an initial state starts from the first value. */
static inline void
advance(const Aggregate *aggregate, NullableDatum *group, const TupleTableSlot *row)
{
	NullableDatum *state = &group[aggregate->column];
	bool isnull = aggregate->input != NO_INPUT && row->tts_isnull[aggregate->input];
	Datum value = aggregate->input != NO_INPUT ? row->tts_values[aggregate->input] : 0;
	FunctionCallInfo step = aggregate->step;

	if (aggregate->is_strict && unlikely(isnull || state->isnull))
	{
		if (!isnull)
			*state = (NullableDatum){value, false};
		return;
	}
	step->args[0].value = state->value;
	step->args[0].isnull = state->isnull;
	step->args[1].value = value;
	step->args[1].isnull = isnull;
	step->isnull = false;
	state->value = aggregate->function(step);
	state->isnull = step->isnull;
}

/* Reads rows until there are no more, or memory is full. */
static void
fill_groups(CombinerState *state)
{
	MemoryContext step_memory = state->css.ss.ps.ps_ExprContext->ecxt_per_tuple_memory;
	MemoryContext caller = CurrentMemoryContext;
	HiveGroups *groups = &state->groups;
	NullableDatum *group = NULL;
	int64 row_count = 0;

	hive_groups_clear(groups);
	state->next_group = 0;
	do
	{
		TupleTableSlot *row = ExecProcNode(state->child);

		if (TupIsNull(row))
		{
			state->child_is_done = true;
			return;
		}
		slot_getsomeattrs(row, state->input_count);
		if (groups->key_count > 0 || group == NULL)
			group = hive_groups_find(groups, row);
		MemoryContextSwitchTo(step_memory);
		for (int i = 0; i < state->aggregate_count; i++)
			advance(&state->aggregates[i], group, row);
		MemoryContextSwitchTo(caller);
		hive_tidy(step_memory);
		row_count++;
	} while (groups->context->mem_allocated <= state->memory_limit);

	if (row_count < (int64) 2 * list_length(groups->all))
		state->memory_limit = TOKEN_MEMORY;
}

static TupleTableSlot *
exec_combiner(CustomScanState *node)
{
	CombinerState *state = (CombinerState *) node;
	TupleTableSlot *slot = node->ss.ss_ScanTupleSlot;
	const NullableDatum *group;

	CHECK_FOR_INTERRUPTS();
	if (state->next_group == list_length(state->groups.all) && !state->child_is_done)
		fill_groups(state);
	if (state->next_group == list_length(state->groups.all))
		return NULL;
	group = list_nth(state->groups.all, state->next_group++);
	hive_mark_filled(slot);
	for (int i = 0; i < state->groups.width; i++)
	{
		slot->tts_values[i] = group[i].value;
		slot->tts_isnull[i] = group[i].isnull;
	}
	return hive_project(&node->ss);
}

static void
rescan(CustomScanState *node)
{
	CombinerState *state = (CombinerState *) node;

	restart(state);
	hive_rescan_child(&node->ss.ps, state->child);
}

static void
end_combiner(CustomScanState *node)
{
	ExecEndNode(((CombinerState *) node)->child);
}

static const CustomExecMethods exec_methods = {
	.CustomName = HIVE_COMBINER_NAME,
	.BeginCustomScan = begin_combiner,
	.ExecCustomScan = exec_combiner,
	.EndCustomScan = end_combiner,
	.ReScanCustomScan = rescan,
};

static Node *
create_state(CustomScan *plan)
{
	return hive_new_node_state(sizeof(CombinerState), &exec_methods);
}

const CustomScanMethods hive_combiner_methods = {
	.CustomName = HIVE_COMBINER_NAME,
	.CreateCustomScanState = create_state,
};
