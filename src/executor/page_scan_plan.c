/*
 * page_scan_plan.c
 *		Puts the node of page_scan.h into plans.
 */
#include "postgres.h"

#include "access/table.h"
#include "access/tableam.h"
#include "executor/node.h"
#include "executor/page_scan.h"
#include "optimizer/paths.h"
#include "utils/rel.h"

static set_rel_pathlist_hook_type previous_hook;

static Plan *
plan_path(PlannerInfo *root, RelOptInfo *rel, CustomPath *path, List *tlist, List *clauses,
		  List *children)
{
	CustomScan *plan = hive_plan_table_scan(path, tlist, clauses, &hive_page_scan_methods);
	int last_filtered = 0;
	ListCell *cell;

	foreach(cell, hive_columns_in(plan->scan.plan.qual))
		last_filtered = Max(last_filtered, lfirst_node(Var, cell)->varattno);
	plan->custom_private = list_make1(makeInteger(last_filtered));
	return &plan->scan.plan;
}

static const CustomPathMethods path_methods = {
	.CustomName = HIVE_PAGE_SCAN_NAME,
	.PlanCustomPath = plan_path,
};

static bool
is_heap(const RangeTblEntry *rte)
{
	Relation table = table_open(rte->relid, NoLock);
	bool is_heap = table->rd_tableam == GetHeapamTableAmRoutine();

	table_close(table, NoLock);
	return is_heap;
}

/* Then the scan is most of the work, and no cursor can go backward in it or name its current row.
 */
static bool
is_aggregated(const PlannerInfo *root)
{
	for (; root != NULL; root = root->parent_root)
		if (root->parse->hasAggs || root->parse->groupClause != NIL)
			return true;
	return false;
}

static void
replace_in(List *paths)
{
	ListCell *cell;

	foreach(cell, paths)
	{
		Path *path = lfirst(cell);

		if (path->pathtype == T_SeqScan)
			lfirst(cell) = hive_stand_in_for(path, &path_methods, NIL);
	}
}

static void
replace_seq_scans(PlannerInfo *root, RelOptInfo *rel, Index rti, RangeTblEntry *rte)
{
	if (previous_hook != NULL)
		previous_hook(root, rel, rti, rte);
	if (is_aggregated(root) && hive_may_scan_table(root, rel, rte) && is_heap(rte))
	{
		replace_in(rel->pathlist);
		replace_in(rel->partial_pathlist);
	}
}

void
hive_page_scan_init(void)
{
	RegisterCustomScanMethods(&hive_page_scan_methods);
	previous_hook = set_rel_pathlist_hook;
	set_rel_pathlist_hook = replace_seq_scans;
}
