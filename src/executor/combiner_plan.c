/*
 * combiner_plan.c
 *		Puts the node of combiner.h into plans.
 */
#include "postgres.h"

#include "access/htup_details.h"
#include "access/transam.h"
#include "catalog/pg_aggregate.h"
#include "catalog/pg_type.h"
#include "executor/combiner.h"
#include "executor/node.h"
#include "nodes/makefuncs.h"
#include "optimizer/clauses.h"
#include "optimizer/cost.h"
#include "optimizer/optimizer.h"
#include "optimizer/pathnode.h"
#include "optimizer/planner.h"
#include "optimizer/tlist.h"
#include "utils/lsyscache.h"
#include "utils/syscache.h"

/* With fewer, a second pass over the groups costs what the first has saved. */
#define MIN_ROWS_PER_GROUP 4

static create_upper_paths_hook_type previous_hook;

static Plan *
plan_path(PlannerInfo *root, RelOptInfo *rel, CustomPath *path, List *tlist, List *clauses,
		  List *children)
{
	CustomScan *plan = makeNode(CustomScan);

	plan->scan.plan.targetlist = tlist;
	plan->flags = path->flags;
	plan->custom_plans = children;
	plan->custom_scan_tlist = make_tlist_from_pathtarget(path->path.pathtarget);
	plan->methods = &hive_combiner_methods;
	return &plan->scan.plan;
}

static const CustomPathMethods path_methods = {
	.CustomName = HIVE_COMBINER_NAME,
	.PlanCustomPath = plan_path,
};

/* Another extension's step may insist on being called by the server's node. */
static bool
can_compute(const Aggref *call)
{
	HeapTuple tuple = SearchSysCache1(AGGFNOID, ObjectIdGetDatum(call->aggfnoid));
	Form_pg_aggregate aggregate;
	bool has_known_steps;

	if (!HeapTupleIsValid(tuple))
		elog(ERROR, "cache lookup failed for aggregate %u", call->aggfnoid);
	aggregate = (Form_pg_aggregate) GETSTRUCT(tuple);
	has_known_steps =
		OidIsValid(aggregate->aggcombinefn) && (aggregate->aggtransfn < FirstNormalObjectId ||
												hive_is_our_function(aggregate->aggtransfn));
	ReleaseSysCache(tuple);
	return has_known_steps && call->aggtranstype != INTERNALOID &&
		   get_typbyval(call->aggtranstype) && list_length(call->args) <= 1 &&
		   call->aggorder == NIL && call->aggdistinct == NIL && call->aggfilter == NULL;
}

/* The path of a combiner that gives the target, or NULL if it cannot or would not pay. */
static Path *
combiner_for(PlannerInfo *root, const AggPath *original, PathTarget *target)
{
	PathTarget *inputs = create_empty_pathtarget();
	double rows = original->subpath->rows;
	CustomPath *path;
	ListCell *cell;

	if ((original->aggstrategy != AGG_PLAIN && original->aggstrategy != AGG_HASHED) ||
		rows < HIVE_MANY_ROWS || rows < MIN_ROWS_PER_GROUP * original->numGroups ||
		target->exprs == NIL || contain_subplans((Node *) target->exprs))
		return NULL;
	foreach(cell, target->exprs)
	{
		Expr *input = lfirst(cell);
		Aggref *call = IsA(input, Aggref) ? (Aggref *) input : NULL;

		if (call == NULL)
			add_column_to_pathtarget(
				inputs, input, get_pathtarget_sortgroupref(target, foreach_current_index(cell)));
		else if (!can_compute(call))
			return NULL;
		else if (call->args != NIL)
			add_column_to_pathtarget(inputs, linitial_node(TargetEntry, call->args)->expr, 0);
	}
	path = hive_stand_in_for(&original->path, &path_methods, NIL);
	path->path.pathtarget = target;
	path->path.rows = original->numGroups;
	path->custom_paths =
		list_make1(create_projection_path(root, original->subpath->parent, original->subpath,
										  set_pathtarget_cost_width(root, inputs)));
	return &path->path;
}

/* The keys, and all else that the last step reads: partial aggregates, and the keys' dependants. */
static PathTarget *
partial_target(PlannerInfo *root, const AggPath *path)
{
	const PathTarget *whole = path->path.pathtarget;
	PathTarget *partial = create_empty_pathtarget();
	List *rest = list_copy(path->qual);
	ListCell *cell;

	foreach(cell, whole->exprs)
	{
		Index reference = get_pathtarget_sortgroupref(whole, foreach_current_index(cell));

		if (reference != 0 && get_sortgroupref_clause_noerr(reference, path->groupClause) != NULL)
			add_column_to_pathtarget(partial, lfirst(cell), reference);
		else
			rest = lappend(rest, lfirst(cell));
	}
	rest = pull_var_clause((Node *) rest, PVC_INCLUDE_AGGREGATES | PVC_RECURSE_WINDOWFUNCS |
											  PVC_INCLUDE_PLACEHOLDERS);
	foreach(cell, rest)
	{
		Expr *column = copyObject(lfirst(cell));

		if (IsA(column, GroupingFunc))
			return create_empty_pathtarget();
		if (IsA(column, Aggref))
			mark_partial_aggref((Aggref *) column, AGGSPLIT_INITIAL_SERIAL);
		add_new_column_to_pathtarget(partial, column);
	}
	return set_pathtarget_cost_width(root, partial);
}

static void
split_aggregation(PlannerInfo *root, AggPath *path)
{
	Path *combiner = combiner_for(root, path, partial_target(root, path));

	if (combiner == NULL)
		return;
	path->aggsplit = AGGSPLIT_FINAL_DESERIAL;
	path->subpath = combiner;
}

/* In a parallel plan, the planner has split it already. */
static void
replace_partial_aggregation(PlannerInfo *root, Path **link)
{
	Path *path = *link;

	if (IsA(path, SortPath))
		replace_partial_aggregation(root, &((SortPath *) path)->subpath);
	else if (IsA(path, GatherPath))
		replace_partial_aggregation(root, &((GatherPath *) path)->subpath);
	else if (IsA(path, GatherMergePath))
		replace_partial_aggregation(root, &((GatherMergePath *) path)->subpath);
	else if (IsA(path, AggPath) && ((AggPath *) path)->aggsplit == AGGSPLIT_INITIAL_SERIAL)
	{
		Path *combiner = combiner_for(root, (AggPath *) path, path->pathtarget);

		*link = combiner != NULL ? combiner : path;
	}
}

static void
add_combiners(PlannerInfo *root, UpperRelationKind stage, RelOptInfo *input, RelOptInfo *output,
			  void *extra)
{
	ListCell *cell;

	if (previous_hook != NULL)
		previous_hook(root, stage, input, output, extra);
	if (stage != UPPERREL_GROUP_AGG || input->rows < HIVE_MANY_ROWS ||
		!hive_may_replace_nodes(root))
		return;
	foreach(cell, output->pathlist)
	{
		AggPath *path = lfirst(cell);

		if (IsA(path, AggPath) && path->aggsplit == AGGSPLIT_SIMPLE)
			split_aggregation(root, path);
		else if (IsA(path, AggPath))
			replace_partial_aggregation(root, &path->subpath);
	}
}

void
hive_combiner_init(void)
{
	RegisterCustomScanMethods(&hive_combiner_methods);
	previous_hook = create_upper_paths_hook;
	create_upper_paths_hook = add_combiners;
}
