/*
 * lateral_scan.c
 *		Runs the plan node of lateral_scan.h.
 */
#include "postgres.h"

#include "common/compat.h"
#include "executor/node.h"
#include "functions/lateral_scan.h"
#include "functions/table_function.h"
#include "miscadmin.h"
#include "utils/memutils.h"

typedef struct LateralScanState
{
	CustomScanState css;
	PlanState *outer; /* NULL unless we do the join too */
	TupleTableSlot *outer_row;
	int outer_width;
	int *copied_columns; /* if the projection only picks columns: their places in the scan tuple */

	SetExprState *call;
	HiveRowsRequest request;
	MemoryContext row_context; /* the arguments' values and what the producer allocates */
	bool has_ordinality;
	bool produced;
	int next_row;
} LateralScanState;

static int *
find_copied_columns(const List *targets)
{
	int *places = palloc(list_length(targets) * sizeof(int));
	ListCell *cell;

	foreach(cell, targets)
	{
		const Expr *expr = lfirst_node(TargetEntry, cell)->expr;

		if (!IsA(expr, Var))
			return NULL;
		places[foreach_current_index(cell)] = ((const Var *) expr)->varattno - 1;
	}
	return places;
}

static void
begin_scan(CustomScanState *node, EState *estate, int eflags)
{
	LateralScanState *state = (LateralScanState *) node;
	CustomScan *plan = (CustomScan *) node->ss.ps.plan;
	TupleDesc columns;

	if (plan->custom_plans != NIL)
	{
		state->outer = ExecInitNode(linitial(plan->custom_plans), estate, eflags);
		state->outer_width = ExecGetResultType(state->outer)->natts;
		node->custom_ps = list_make1(state->outer);
	}
	state->has_ordinality = intVal(linitial(plan->custom_private));
	columns = ExecTypeFromTL(list_truncate(
		list_copy_tail(plan->custom_scan_tlist, state->outer_width),
		list_length(plan->custom_scan_tlist) - state->outer_width - state->has_ordinality));
	hive_rows_init(&state->request.rows, columns);
	state->copied_columns = find_copied_columns(plan->scan.plan.targetlist);

	node->ss.ps.ps_ExprContext->ecxt_scantuple = node->ss.ss_ScanTupleSlot;
	state->call = ExecInitFunctionResultSet(linitial(plan->custom_exprs),
											node->ss.ps.ps_ExprContext, &node->ss.ps);
	state->call->fcinfo->context = (Node *) &state->request;
	state->row_context =
		AllocSetContextCreate(CurrentMemoryContext, "pg_hive rows", ALLOCSET_DEFAULT_SIZES);
}

static inline void
copy_outer_columns(LateralScanState *state, TupleTableSlot *slot)
{
	hive_mark_filled(slot);
	for (int i = 0; i < state->outer_width; i++)
	{
		slot->tts_values[i] = state->outer_row->tts_values[i];
		slot->tts_isnull[i] = state->outer_row->tts_isnull[i];
	}
}

static void
produce_rows(LateralScanState *state)
{
	FunctionCallInfo fcinfo = state->call->fcinfo;
	MemoryContext caller;
	bool any_null = false;
	ListCell *cell;

	hive_tidy(state->row_context);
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
	state->next_row = 0;
	MemoryContextSwitchTo(caller);
}

/* Calls the function until it gives rows; false if there are no more calls to make. */
static pg_noinline bool
refill(LateralScanState *state)
{
	do
	{
		if (state->outer != NULL)
		{
			state->outer_row = ExecProcNode(state->outer);
			if (TupIsNull(state->outer_row))
				return false;
			slot_getallattrs(state->outer_row);
			copy_outer_columns(state, state->css.ss.ss_ScanTupleSlot);
		}
		else if (state->produced)
			return false;
		produce_rows(state);
	} while (state->request.rows.count == 0);
	return true;
}

static inline bool
fill_scan_tuple(LateralScanState *state, TupleTableSlot *slot)
{
	const HiveRows *rows = &state->request.rows;
	int width = rows->columns->natts;
	Datum *values = slot->tts_values + state->outer_width;
	bool *nulls = slot->tts_isnull + state->outer_width;
	const NullableDatum *cells;

	if (state->next_row == rows->count && !refill(state))
		return false;

	/* Our consumer may have cleared the scan tuple, or made it its own copy. */
	if (unlikely(TTS_EMPTY(slot) || TTS_SHOULDFREE(slot)))
		copy_outer_columns(state, slot);
	cells = rows->cells + (int64) state->next_row++ * width;
	for (int i = 0; i < width; i++)
	{
		values[i] = cells[i].value;
		nulls[i] = cells[i].isnull;
	}
	if (state->has_ordinality)
	{
		values[width] = Int64GetDatum(state->next_row);
		nulls[width] = false;
	}
	return true;
}

static inline TupleTableSlot *
project(LateralScanState *state, TupleTableSlot *scan_tuple)
{
	PlanState *ps = &state->css.ss.ps;
	TupleTableSlot *result = ps->ps_ResultTupleSlot;

	if (ps->ps_ProjInfo == NULL || state->copied_columns == NULL)
		return hive_project(&state->css.ss);
	hive_mark_filled(result);
	for (int i = 0; i < result->tts_nvalid; i++)
	{
		result->tts_values[i] = scan_tuple->tts_values[state->copied_columns[i]];
		result->tts_isnull[i] = scan_tuple->tts_isnull[state->copied_columns[i]];
	}
	return result;
}

/* ExecScan, less its rechecking of locked rows: a query that locks needs our whole row. */
static TupleTableSlot *
exec_scan(CustomScanState *node)
{
	LateralScanState *state = (LateralScanState *) node;
	TupleTableSlot *slot = node->ss.ss_ScanTupleSlot;

	while (fill_scan_tuple(state, slot))
	{
		if (node->ss.ps.qual == NULL ||
			ExecQualAndReset(node->ss.ps.qual, node->ss.ps.ps_ExprContext))
			return project(state, slot);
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

	state->next_row = 0;
	if (node->ss.ps.chgParam != NULL || state->outer != NULL)
	{
		state->produced = false;
		state->request.rows.count = 0;
	}
	if (state->outer != NULL)
		hive_rescan_child(&node->ss.ps, state->outer);
}

static void
end_scan(CustomScanState *node)
{
	LateralScanState *state = (LateralScanState *) node;

	MemoryContextDelete(state->row_context);
	ExecEndNode(state->outer);
}

static void
explain_scan(CustomScanState *node, List *ancestors, ExplainState *es)
{
	CustomScan *plan = (CustomScan *) node->ss.ps.plan;

	hive_explain_expression("Function Call", linitial(plan->custom_exprs), node, ancestors, es);
}

static const CustomExecMethods exec_methods = {
	.CustomName = HIVE_LATERAL_NODE_NAME,
	.BeginCustomScan = begin_scan,
	.ExecCustomScan = exec_scan,
	.EndCustomScan = end_scan,
	.ReScanCustomScan = rescan,
	.ExplainCustomScan = explain_scan,
};

static Node *
create_scan_state(CustomScan *plan)
{
	return hive_new_node_state(sizeof(LateralScanState), &exec_methods);
}

const CustomScanMethods hive_lateral_scan_methods = {
	.CustomName = HIVE_LATERAL_NODE_NAME,
	.CreateCustomScanState = create_scan_state,
};
