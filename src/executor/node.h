/*
 * node.h
 *		What our plan nodes have in common.
 *
 * Most stand in for one of the server's, at the same cost, so a plan keeps the shape that the
 * planner gave it.  The planner calls a function's support function before it builds paths, which
 * loads this library and installs the hooks in time: there is no need for shared_preload_libraries.
 */
#ifndef HIVE_NODE_H
#define HIVE_NODE_H

#include "commands/explain.h"
#include "executor/executor.h"
#include "nodes/extensible.h"
#include "nodes/pathnodes.h"
#include "utils/memutils.h"

/* Fewer rows are not worth a look at the query. */
#define HIVE_MANY_ROWS 10000

#define HIVE_UNTIDY_SIZE ALLOCSET_DEFAULT_INITSIZE

extern void hive_node_define_settings(void);

extern bool hive_is_our_function(Oid function);
extern bool hive_calls_our_function(Node *node);
extern List *hive_columns_in(List *expressions);

/* Whether the statement calls a function of ours, and the setting allows our nodes. */
extern bool hive_may_replace_nodes(PlannerInfo *root);

/* The same for a scan of a large table, of which the query reads plain columns only. */
extern bool hive_may_scan_table(PlannerInfo *root, RelOptInfo *rel, const RangeTblEntry *rte);

extern CustomPath *hive_stand_in_for(const Path *original, const CustomPathMethods *methods,
									 List *details);

/* Its scan tuple has only the columns that the query uses, and its filter all the clauses. */
extern CustomScan *hive_plan_table_scan(const CustomPath *path, List *tlist, List *clauses,
										const CustomScanMethods *methods);

extern Node *hive_new_node_state(Size size, const CustomExecMethods *methods);

extern void hive_rescan_child(PlanState *parent, PlanState *child);
extern void hive_explain_expression(const char *label, Expr *expression, CustomScanState *node,
									List *ancestors, ExplainState *es);

/* ExecClearTuple and ExecStoreVirtualTuple without the calls; the values are yet to be set. */
static inline void
hive_mark_filled(TupleTableSlot *slot)
{
	if (unlikely(TTS_SHOULDFREE(slot)))
		ExecClearTuple(slot);
	slot->tts_flags &= ~TTS_FLAG_EMPTY;
	slot->tts_nvalid = slot->tts_tupleDescriptor->natts;
}

/* Freeing what a row left costs as much as a short function, so it waits until there is enough. */
static inline void
hive_tidy(MemoryContext context)
{
	if (unlikely(context->mem_allocated > HIVE_UNTIDY_SIZE || context->firstchild != NULL))
		MemoryContextReset(context);
}

/* The row that a scan hands on for its scan tuple. */
static inline TupleTableSlot *
hive_project(ScanState *node)
{
	if (node->ps.ps_ProjInfo == NULL)
		return node->ss_ScanTupleSlot;
	hive_tidy(node->ps.ps_ExprContext->ecxt_per_tuple_memory);
	return ExecProject(node->ps.ps_ProjInfo);
}

#endif /* HIVE_NODE_H */
