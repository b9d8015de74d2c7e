/*
 * page_scan.c
 *		Runs the plan node of page_scan.h.
 */
#include "postgres.h"

#include "access/heapam.h"
#include "common/arguments.h"
#include "executor/node.h"
#include "executor/page_scan.h"
#include "miscadmin.h"
#include "pgstat.h"
#include "storage/bufmgr.h"

#define UNUSED (-1)

/* One of the table's, up to the last that the query uses. */
typedef struct Column
{
	int16 length;
	bool by_value;
	char alignment;
	int place; /* in the scan tuple */
} Column;

typedef struct PageScanState
{
	CustomScanState css;
	Column *columns;
	int filtered_count;
	int column_count;

	/* The visible rows that are left in the page, which the heap's scan keeps pinned. */
	Page page;
	const OffsetNumber *next;
	const OffsetNumber *end;
} PageScanState;

static void
begin_scan(CustomScanState *node, EState *estate, int eflags)
{
	PageScanState *state = (PageScanState *) node;
	CustomScan *plan = (CustomScan *) node->ss.ps.plan;
	TupleDesc table = RelationGetDescr(node->ss.ss_currentRelation);
	ListCell *cell;

	state->columns = palloc(table->natts * sizeof(Column));
	for (int i = 0; i < table->natts; i++)
	{
		Form_pg_attribute column = TupleDescAttr(table, i);

		state->columns[i] = (Column){column->attlen, column->attbyval, column->attalign, UNUSED};
	}
	foreach(cell, plan->custom_scan_tlist)
	{
		int number = castNode(Var, lfirst_node(TargetEntry, cell)->expr)->varattno;

		state->columns[number - 1].place = foreach_current_index(cell);
		state->column_count = Max(state->column_count, number);
	}
	state->filtered_count = intVal(linitial(plan->custom_private));
	node->ss.ps.ps_ExprContext->ecxt_scantuple = node->ss.ss_ScanTupleSlot;
}

/* The heap's scan gives a page's first visible row, and is then told that we took them all. */
static pg_noinline bool
next_page(PageScanState *state)
{
	ScanState *node = &state->css.ss;
	HeapScanDesc scan;

	if (node->ss_currentScanDesc == NULL)
		node->ss_currentScanDesc =
			table_beginscan(node->ss_currentRelation, node->ps.state->es_snapshot, 0, NULL);
	scan = (HeapScanDesc) node->ss_currentScanDesc;
	if (heap_getnext(&scan->rs_base, ForwardScanDirection) == NULL)
		return false;
	state->page = BufferGetPage(scan->rs_cbuf);
	if (!(scan->rs_base.rs_flags & SO_ALLOW_PAGEMODE))
		elog(ERROR, "%s needs an MVCC snapshot", HIVE_PAGE_SCAN_NAME);

	state->next = scan->rs_vistuples + scan->rs_cindex;
	state->end = scan->rs_vistuples + scan->rs_ntuples;
	scan->rs_cindex = scan->rs_ntuples - 1;
	for (const OffsetNumber *row = state->next + 1; row < state->end; row++)
		pgstat_count_heap_getnext(node->ss_currentRelation);
	return true;
}

/* Reads the columns from "first" up to "last", which start at the offset; returns the next offset.
 */
static pg_attribute_always_inline uintptr_t
take_columns(const PageScanState *state, HeapTupleHeader row, int first, int last, uintptr_t offset)
{
	TupleTableSlot *slot = state->css.ss.ss_ScanTupleSlot;
	const char *data = (const char *) row + row->t_hoff;

	for (int i = first; i < last; i++)
	{
		const Column *column = &state->columns[i];
		Datum value = 0;
		bool isnull = false;

		if (unlikely(i >= (int) HeapTupleHeaderGetNatts(row)))
			value =
				getmissingattr(RelationGetDescr(state->css.ss.ss_currentRelation), i + 1, &isnull);
		else if ((row->t_infomask & HEAP_HASNULL) && att_isnull(i, row->t_bits))
			isnull = true;
		else
		{
			offset = att_align_pointer(offset, column->alignment, column->length, data + offset);
			value = fetch_att(data + offset, column->by_value, column->length);
			offset = att_addlength_pointer(offset, column->length, data + offset);
		}
		if (column->place != UNUSED)
		{
			slot->tts_values[column->place] = value;
			slot->tts_isnull[column->place] = isnull;
		}
	}
	return offset;
}

/*
 * A table's pages tend to lie in consecutive buffers, so the next can be fetched bit by bit during
 * the work on this one.  A wrong guess does no harm.
 */
static inline void
prefetch_in_next_buffer(ItemId item, HeapTupleHeader row)
{
	__builtin_prefetch((const void *) ((uintptr_t) item + BLCKSZ));
	__builtin_prefetch((const void *) ((uintptr_t) row + BLCKSZ));
	__builtin_prefetch((const void *) ((uintptr_t) row + BLCKSZ + HIVE_CACHE_LINE));
}

static TupleTableSlot *
exec_scan(CustomScanState *node)
{
	PageScanState *state = (PageScanState *) node;
	ExprContext *context = node->ss.ps.ps_ExprContext;

	while (likely(state->next < state->end) || next_page(state))
	{
		ItemId item = PageGetItemId(state->page, *state->next++);
		HeapTupleHeader row = (HeapTupleHeader) PageGetItem(state->page, item);
		uintptr_t offset = 0;

		prefetch_in_next_buffer(item, row);
		CHECK_FOR_INTERRUPTS();
		hive_mark_filled(node->ss.ss_ScanTupleSlot);
		if (node->ss.ps.qual != NULL)
		{
			offset = take_columns(state, row, 0, state->filtered_count, offset);
			hive_tidy(context->ecxt_per_tuple_memory);
			if (!ExecQual(node->ss.ps.qual, context))
			{
				InstrCountFiltered1(node, 1);
				continue;
			}
		}
		take_columns(state, row, state->filtered_count, state->column_count, offset);
		return hive_project(&node->ss);
	}
	return ExecClearTuple(node->ss.ss_ScanTupleSlot);
}

static void
rescan(CustomScanState *node)
{
	PageScanState *state = (PageScanState *) node;

	state->next = state->end = NULL;
	if (node->ss.ss_currentScanDesc != NULL)
		table_rescan(node->ss.ss_currentScanDesc, NULL);
}

static void
end_scan(CustomScanState *node)
{
	if (node->ss.ss_currentScanDesc != NULL)
		table_endscan(node->ss.ss_currentScanDesc);
}

static Size
estimate_shared(CustomScanState *node, ParallelContext *parallel)
{
	return table_parallelscan_estimate(node->ss.ss_currentRelation, node->ss.ps.state->es_snapshot);
}

static void
attach_shared(CustomScanState *node, shm_toc *toc, void *shared)
{
	node->ss.ss_currentScanDesc = table_beginscan_parallel(node->ss.ss_currentRelation, shared);
}

static void
initialize_shared(CustomScanState *node, ParallelContext *parallel, void *shared)
{
	table_parallelscan_initialize(node->ss.ss_currentRelation, shared,
								  node->ss.ps.state->es_snapshot);
	attach_shared(node, parallel->toc, shared);
}

static void
reinitialize_shared(CustomScanState *node, ParallelContext *parallel, void *shared)
{
	table_parallelscan_reinitialize(node->ss.ss_currentRelation, shared);
}

static const CustomExecMethods exec_methods = {
	.CustomName = HIVE_PAGE_SCAN_NAME,
	.BeginCustomScan = begin_scan,
	.ExecCustomScan = exec_scan,
	.EndCustomScan = end_scan,
	.ReScanCustomScan = rescan,
	.EstimateDSMCustomScan = estimate_shared,
	.InitializeDSMCustomScan = initialize_shared,
	.ReInitializeDSMCustomScan = reinitialize_shared,
	.InitializeWorkerCustomScan = attach_shared,
};

static Node *
create_scan_state(CustomScan *plan)
{
	return hive_new_node_state(sizeof(PageScanState), &exec_methods);
}

const CustomScanMethods hive_page_scan_methods = {
	.CustomName = HIVE_PAGE_SCAN_NAME,
	.CreateCustomScanState = create_scan_state,
};
