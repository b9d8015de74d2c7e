/*
 * lateral_scan.c
 *		A plan node for our table functions in FROM.
 *
 * The server's Function Scan copies a function's rows into a new tuplestore and back out again.
 * In a lateral join it does so for every outer row, which costs several times more than the
 * function.  This node takes its place and hands on the producer's cells as they are.
 *
 * The planner calls a function's support function before it builds paths, which loads this
 * library and installs the hook in time: there is no need for shared_preload_libraries.
 */
#include "postgres.h"

#include "access/sysattr.h"
#include "catalog/pg_type.h"
#include "common/compat.h"
#include "executor/executor.h"
#include "functions/table_function.h"
#include "miscadmin.h"
#include "nodes/extensible.h"
#include "nodes/makefuncs.h"
#include "optimizer/optimizer.h"
#include "optimizer/paths.h"
#include "optimizer/restrictinfo.h"
#include "parser/parse_relation.h"
#include "parser/parsetree.h"
#include "utils/lsyscache.h"
#include "utils/memutils.h"
#include "utils/ruleutils.h"

#define NODE_NAME "Hive Table Function"

typedef struct LateralScanState
{
	CustomScanState css;
	SetExprState *call;
	HiveRowsRequest request;
	MemoryContext row_context; /* the arguments' values and what the producer allocates */
	bool has_ordinality;
	bool produced;
	int next_row;
} LateralScanState;

static set_rel_pathlist_hook_type previous_hook;

PG_FUNCTION_INFO_V1(hive_table_support);

/* Execution */

static void
begin_scan(CustomScanState *node, EState *estate, int eflags)
{
	LateralScanState *state = (LateralScanState *) node;
	CustomScan *plan = (CustomScan *) node->ss.ps.plan;
	TupleDesc columns = CreateTupleDescCopy(node->ss.ss_ScanTupleSlot->tts_tupleDescriptor);

	state->has_ordinality = intVal(linitial(plan->custom_private));
	columns->natts -= state->has_ordinality;
	hive_rows_init(&state->request.rows, columns);
	state->call = ExecInitFunctionResultSet(linitial(plan->custom_exprs),
											node->ss.ps.ps_ExprContext, &node->ss.ps);
	state->call->fcinfo->context = (Node *) &state->request;
	state->row_context =
		AllocSetContextCreate(CurrentMemoryContext, "pg_hive rows", ALLOCSET_DEFAULT_SIZES);
}

static pg_noinline void
produce_rows(LateralScanState *state)
{
	FunctionCallInfo fcinfo = state->call->fcinfo;
	MemoryContext caller;
	bool any_null = false;
	ListCell *cell;

	MemoryContextReset(state->row_context);
	caller = MemoryContextSwitchTo(state->row_context);
	foreach(cell, state->call->args)
	{
		NullableDatum *argument = &fcinfo->args[foreach_current_index(cell)];

		argument->value =
			ExecEvalExpr(lfirst(cell), state->css.ss.ps.ps_ExprContext, &argument->isnull);
		any_null |= argument->isnull;
	}
	state->request.rows.count = 0;
	if (!any_null || !fcinfo->flinfo->fn_strict)
		FunctionCallInvoke(fcinfo);
	state->produced = true;
	MemoryContextSwitchTo(caller);
}

static inline TupleTableSlot *
next_row(ScanState *node)
{
	LateralScanState *state = (LateralScanState *) node;
	const HiveRows *rows = &state->request.rows;
	TupleTableSlot *slot = node->ss_ScanTupleSlot;
	int width = rows->columns->natts;
	const NullableDatum *cells;

	if (!state->produced)
		produce_rows(state);
	if (state->next_row == rows->count)
		return NULL;

	/* ExecClearTuple and ExecStoreVirtualTuple, without the calls. */
	if (unlikely(TTS_SHOULDFREE(slot)))
		ExecClearTuple(slot);
	slot->tts_flags &= ~TTS_FLAG_EMPTY;
	slot->tts_nvalid = width + state->has_ordinality;

	cells = rows->cells + (int64) state->next_row++ * width;
	for (int i = 0; i < width; i++)
	{
		slot->tts_values[i] = cells[i].value;
		slot->tts_isnull[i] = cells[i].isnull;
	}
	if (state->has_ordinality)
	{
		slot->tts_values[width] = Int64GetDatum(state->next_row);
		slot->tts_isnull[width] = false;
	}
	return slot;
}

/* ExecScan, less its rechecking of locked rows: a query that locks needs our whole row. */
static TupleTableSlot *
exec_scan(CustomScanState *node)
{
	PlanState *ps = &node->ss.ps;
	TupleTableSlot *slot;

	if (ps->qual == NULL && ps->ps_ProjInfo == NULL)
		return next_row(&node->ss);
	while ((slot = next_row(&node->ss)) != NULL)
	{
		ResetExprContext(ps->ps_ExprContext);
		ps->ps_ExprContext->ecxt_scantuple = slot;
		if (ExecQual(ps->qual, ps->ps_ExprContext))
			return ps->ps_ProjInfo ? ExecProject(ps->ps_ProjInfo) : slot;
		InstrCountFiltered1(node, 1);
		CHECK_FOR_INTERRUPTS();
	}
	return NULL;
}

/* Like a Function Scan, calls the function again only if a parameter has changed. */
static void
rescan(CustomScanState *node)
{
	LateralScanState *state = (LateralScanState *) node;

	if (node->ss.ps.chgParam != NULL)
		state->produced = false;
	state->next_row = 0;
}

static void
end_scan(CustomScanState *node)
{
	MemoryContextDelete(((LateralScanState *) node)->row_context);
}

static void
explain_scan(CustomScanState *node, List *ancestors, ExplainState *es)
{
	CustomScan *plan = (CustomScan *) node->ss.ps.plan;
	List *context = set_deparse_context_plan(es->deparse_cxt, &plan->scan.plan, ancestors);

	ExplainPropertyText("Function Call",
						deparse_expression(linitial(plan->custom_exprs), context, true, false), es);
}

static const CustomExecMethods exec_methods = {
	.CustomName = NODE_NAME,
	.BeginCustomScan = begin_scan,
	.ExecCustomScan = exec_scan,
	.EndCustomScan = end_scan,
	.ReScanCustomScan = rescan,
	.ExplainCustomScan = explain_scan,
};

static Node *
create_scan_state(CustomScan *plan)
{
	CustomScanState *node =
		(CustomScanState *) newNode(sizeof(LateralScanState), T_CustomScanState);

	node->methods = &exec_methods;
	return (Node *) node;
}

static const CustomScanMethods scan_methods = {
	.CustomName = NODE_NAME,
	.CreateCustomScanState = create_scan_state,
};

/* Planning */

static Node *
only_call(const RangeTblEntry *rte)
{
	return linitial_node(RangeTblFunction, rte->functions)->funcexpr;
}

/* A scanrelid would be opened as a table, so the columns are described by custom_scan_tlist. */
static Plan *
create_scan_plan(PlannerInfo *root, RelOptInfo *rel, CustomPath *path, List *tlist, List *clauses,
				 List *children)
{
	RangeTblEntry *rte = planner_rt_fetch(rel->relid, root);
	CustomScan *plan = makeNode(CustomScan);
	ListCell *name;
	ListCell *var;
	List *names;
	List *vars;

	hive_expand_rte(rte, rel->relid, &names, &vars);
	forboth(name, names, var, vars)
		plan->custom_scan_tlist =
			lappend(plan->custom_scan_tlist,
					makeTargetEntry(lfirst(var), list_length(plan->custom_scan_tlist) + 1,
									strVal(lfirst(name)), false));
	plan->scan.plan.targetlist = tlist;
	plan->scan.plan.qual = extract_actual_clauses(clauses, false);
	plan->custom_exprs = list_make1(only_call(rte));
	plan->custom_private = list_make1(makeInteger(rte->funcordinality));
	plan->methods = &scan_methods;
	return &plan->scan.plan;
}

static const CustomPathMethods path_methods = {
	.CustomName = NODE_NAME,
	.PlanCustomPath = create_scan_plan,
};

static bool
calls_our_table_function(const RangeTblEntry *rte)
{
	FuncExpr *call;
	FmgrInfo support;
	Oid support_oid;

	if (rte->rtekind != RTE_FUNCTION || list_length(rte->functions) != 1 ||
		!IsA(only_call(rte), FuncExpr))
		return false;
	call = (FuncExpr *) only_call(rte);
	support_oid = get_func_support(call->funcid);
	if (!OidIsValid(support_oid))
		return false;
	fmgr_info(support_oid, &support);

	/* An array of rows is exploded into whole rows, which the server has to take apart. */
	return support.fn_addr == hive_table_support &&
		   (get_func_rettype(call->funcid) == RECORDOID || !type_is_rowtype(call->funcresulttype));
}

static bool
needs_whole_row(const RelOptInfo *rel)
{
	Bitmapset *columns = NULL;

	pull_varattnos((Node *) rel->reltarget->exprs, rel->relid, &columns);
	pull_varattnos((Node *) extract_actual_clauses(rel->baserestrictinfo, false), rel->relid,
				   &columns);
	return bms_is_member(InvalidAttrNumber - FirstLowInvalidHeapAttributeNumber, columns);
}

static void
replace_function_scan(PlannerInfo *root, RelOptInfo *rel, Index rti, RangeTblEntry *rte)
{
	ListCell *cell;

	if (previous_hook != NULL)
		previous_hook(root, rel, rti, rte);
	if (!calls_our_table_function(rte) || needs_whole_row(rel))
		return;

	foreach(cell, rel->pathlist)
	{
		Path *function_scan = lfirst(cell);
		CustomPath *path;

		if (function_scan->pathtype != T_FunctionScan)
			continue;
		path = makeNode(CustomPath);
		path->path = *function_scan;
		path->path.type = T_CustomPath;
		path->path.pathtype = T_CustomScan;
		path->methods = &path_methods;
		lfirst(cell) = path;
	}
}

/* Marks a function as one for this node, and has no advice for the planner. */
Datum
hive_table_support(PG_FUNCTION_ARGS)
{
	PG_RETURN_POINTER(NULL);
}

void
hive_lateral_scan_init(void)
{
	RegisterCustomScanMethods(&scan_methods);
	previous_hook = set_rel_pathlist_hook;
	set_rel_pathlist_hook = replace_function_scan;
}
