/*
 * scan.c
 *		A plan node that hands on a script's rows as they come.
 *
 * The server's Function Scan stores all of a function's rows first, which for a large result
 * costs as much as everything else, and keeps a LIMIT from stopping the script.  This node is
 * planned as that of lateral_scan.c, and differs in how it runs.
 */
#include "postgres.h"

#include "common/compat.h"
#include "executor/node.h"
#include "miscadmin.h"
#include "optimizer/clauses.h"
#include "optimizer/paths.h"
#include "transform/transform.h"
#include "utils/memutils.h"

#define NODE_NAME "Hive Transform"

typedef struct TransformScanState
{
	CustomScanState css;
	SetExprState *call;
	Bitmapset *parameters; /* that the call's arguments use */
	TupleDesc columns;
	bool has_ordinality;
	bool is_read_once;
	MemoryContext run_context;
	int64 row_count;

	/* At most one of these is set. */
	HiveTransform *stream;
	Tuplestorestate *store;
	TupleTableSlot *stored_row;
} TransformScanState;

static set_rel_pathlist_hook_type previous_hook;

/* Execution */

static void
begin_scan(CustomScanState *node, EState *estate, int eflags)
{
	TransformScanState *state = (TransformScanState *) node;
	CustomScan *plan = (CustomScan *) node->ss.ps.plan;
	TupleDesc scanned = node->ss.ss_ScanTupleSlot->tts_tupleDescriptor;

	state->has_ordinality = intVal(linitial(plan->custom_private));
	state->is_read_once = intVal(llast(plan->custom_private)) && !(eflags & EXEC_FLAG_REWIND);
	state->columns = CreateTemplateTupleDesc(scanned->natts - state->has_ordinality);
	for (int column = 1; column <= state->columns->natts; column++)
		TupleDescCopyEntry(state->columns, column, scanned, column);
	state->stored_row = ExecInitExtraTupleSlot(estate, state->columns, &TTSOpsMinimalTuple);
	state->call = ExecInitFunctionResultSet(linitial(plan->custom_exprs),
											node->ss.ps.ps_ExprContext, &node->ss.ps);
	state->parameters = pull_paramids(linitial(plan->custom_exprs));
	state->run_context =
		AllocSetContextCreate(CurrentMemoryContext, "transform scan", ALLOCSET_DEFAULT_SIZES);
}

static void
start_run(TransformScanState *state)
{
	MemoryContext caller = MemoryContextSwitchTo(state->run_context);
	FunctionCallInfo fcinfo = state->call->fcinfo;
	HiveTransform *transform;

	for (int i = 0; i < list_length(state->call->args); i++)
		fcinfo->args[i].value =
			ExecEvalExpr(list_nth(state->call->args, i), state->css.ss.ps.ps_ExprContext,
						 &fcinfo->args[i].isnull);
	transform = hive_transform_begin(fcinfo, state->columns);
	if (state->is_read_once && !hive_transform_has_parallel_query(transform))
		state->stream = transform;
	else
	{
		state->store = tuplestore_begin_heap(false, false, work_mem);
		hive_transform_store(transform, state->store);
		hive_transform_end(transform);
	}
	MemoryContextSwitchTo(caller);
}

static void
end_run(CustomScanState *node)
{
	TransformScanState *state = (TransformScanState *) node;

	ExecClearTuple(state->stored_row);
	if (state->stream != NULL)
		hive_transform_end(state->stream);
	if (state->store != NULL)
		tuplestore_end(state->store);
	state->stream = NULL;
	state->store = NULL;
	MemoryContextReset(state->run_context);
}

static bool
next_stored_row(TransformScanState *state, Datum *values, bool *nulls)
{
	if (!tuplestore_gettupleslot(state->store, true, false, state->stored_row))
		return false;
	slot_getallattrs(state->stored_row);
	memcpy(values, state->stored_row->tts_values, state->columns->natts * sizeof(Datum));
	memcpy(nulls, state->stored_row->tts_isnull, state->columns->natts * sizeof(bool));
	return true;
}

static TupleTableSlot *
next_row(ScanState *node)
{
	TransformScanState *state = (TransformScanState *) node;
	TupleTableSlot *slot = ExecClearTuple(node->ss_ScanTupleSlot);

	if (state->stream == NULL && state->store == NULL)
		start_run(state);
	if (state->stream != NULL
			? !hive_transform_next(state->stream, slot->tts_values, slot->tts_isnull)
			: !next_stored_row(state, slot->tts_values, slot->tts_isnull))
		return slot;
	if (state->has_ordinality)
	{
		slot->tts_values[state->columns->natts] = Int64GetDatum(++state->row_count);
		slot->tts_isnull[state->columns->natts] = false;
	}
	return ExecStoreVirtualTuple(slot);
}

static bool
recheck(ScanState *node, TupleTableSlot *slot)
{
	return true;
}

static TupleTableSlot *
exec_scan(CustomScanState *node)
{
	return ExecScan(&node->ss, next_row, recheck);
}

/* Like a Function Scan, runs the script again only if an argument may have changed. */
static void
rescan(CustomScanState *node)
{
	TransformScanState *state = (TransformScanState *) node;

	ExecScanReScan(&node->ss);
	state->row_count = 0;
	if (state->store != NULL && !bms_overlap(node->ss.ps.chgParam, state->parameters))
		tuplestore_rescan(state->store);
	else
		end_run(node);
}

static const CustomExecMethods exec_methods = {
	.CustomName = NODE_NAME,
	.BeginCustomScan = begin_scan,
	.ExecCustomScan = exec_scan,
	.EndCustomScan = end_run,
	.ReScanCustomScan = rescan,
};

static Node *
create_scan_state(CustomScan *plan)
{
	return hive_new_node_state(sizeof(TransformScanState), &exec_methods);
}

static const CustomScanMethods scan_methods = {
	.CustomName = NODE_NAME,
	.CreateCustomScanState = create_scan_state,
};

/* Planning */

static const CustomPathMethods *table_function_methods;

/* A join or a subquery may read its input again, and the script must not run again for that. */
static Plan *
create_scan_plan(PlannerInfo *root, RelOptInfo *rel, CustomPath *path, List *tlist, List *clauses,
				 List *children)
{
	CustomScan *plan = (CustomScan *) table_function_methods->PlanCustomPath(root, rel, path, tlist,
																			 clauses, children);
	bool is_read_once =
		root->parent_root == NULL && bms_membership(root->all_baserels) == BMS_SINGLETON;

	plan->custom_private = lappend(plan->custom_private, makeInteger(is_read_once));
	plan->methods = &scan_methods;
	return &plan->scan.plan;
}

static const CustomPathMethods path_methods = {
	.CustomName = NODE_NAME,
	.PlanCustomPath = create_scan_plan,
};

static bool
calls_transform(const RangeTblEntry *rte)
{
	FmgrInfo function;
	Node *call;

	if (rte->rtekind != RTE_FUNCTION)
		return false;
	call = linitial_node(RangeTblFunction, rte->functions)->funcexpr;
	if (!IsA(call, FuncExpr))
		return false;
	fmgr_info(((FuncExpr *) call)->funcid, &function);
	return function.fn_addr == hive_transform;
}

static void
take_over_path(PlannerInfo *root, RelOptInfo *rel, Index rti, RangeTblEntry *rte)
{
	ListCell *cell;

	previous_hook(root, rel, rti, rte);
	foreach(cell, rel->pathlist)
		if (IsA(lfirst(cell), CustomPath) && calls_transform(rte))
		{
			CustomPath *path = lfirst(cell);

			table_function_methods = path->methods;
			path->methods = &path_methods;
		}
}

void
hive_transform_scan_init(void)
{
	RegisterCustomScanMethods(&scan_methods);
	previous_hook = set_rel_pathlist_hook;
	set_rel_pathlist_hook = take_over_path;
}
