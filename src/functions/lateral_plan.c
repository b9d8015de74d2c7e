/*
 * lateral_plan.c
 *		Puts the node of lateral_scan.h into plans.
 */
#include "postgres.h"

#include "access/sysattr.h"
#include "catalog/pg_type.h"
#include "common/compat.h"
#include "executor/node.h"
#include "functions/lateral_scan.h"
#include "nodes/makefuncs.h"
#include "optimizer/optimizer.h"
#include "optimizer/paths.h"
#include "optimizer/restrictinfo.h"
#include "parser/parse_relation.h"
#include "parser/parsetree.h"
#include "utils/lsyscache.h"

static set_rel_pathlist_hook_type previous_scan_hook;
static set_join_pathlist_hook_type previous_join_hook;

PG_FUNCTION_INFO_V1(hive_table_support);

static Node *
only_call(const RangeTblEntry *rte)
{
	return linitial_node(RangeTblFunction, rte->functions)->funcexpr;
}

/* A scanrelid would be opened as a table, so the columns are described by custom_scan_tlist. */
static Plan *
plan_path(PlannerInfo *root, RelOptInfo *rel, CustomPath *path, List *tlist, List *clauses,
		  List *children)
{
	Index function = intVal(linitial(path->custom_private));
	RangeTblEntry *rte = planner_rt_fetch(function, root);
	CustomScan *plan = makeNode(CustomScan);
	List *columns = NIL;
	ListCell *name;
	ListCell *var;
	List *names;
	List *vars;

	if (children != NIL)
	{
		columns = copyObject(((Plan *) linitial(children))->targetlist);
		clauses = lsecond(path->custom_private);
	}
	hive_expand_rte(rte, function, &names, &vars);
	forboth(name, names, var, vars)
		columns = lappend(columns, makeTargetEntry(lfirst(var), list_length(columns) + 1,
												   strVal(lfirst(name)), false));
	plan->scan.plan.targetlist = tlist;
	plan->scan.plan.qual = extract_actual_clauses(clauses, false);
	plan->flags = path->flags;
	plan->custom_plans = children;
	plan->custom_scan_tlist = columns;
	plan->custom_exprs = list_make1(only_call(rte));
	plan->custom_private = list_make1(makeInteger(rte->funcordinality));
	plan->methods = &hive_lateral_scan_methods;
	return &plan->scan.plan;
}

static const CustomPathMethods path_methods = {
	.CustomName = HIVE_LATERAL_NODE_NAME,
	.PlanCustomPath = plan_path,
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

	if (previous_scan_hook != NULL)
		previous_scan_hook(root, rel, rti, rte);
	if (!calls_our_table_function(rte) || needs_whole_row(rel))
		return;
	foreach(cell, rel->pathlist)
		if (((Path *) lfirst(cell))->pathtype == T_FunctionScan)
			lfirst(cell) =
				hive_stand_in_for(lfirst(cell), &path_methods, list_make1(makeInteger(rti)));
}

/* Whether the expressions need nothing but the function's columns and the outer path's. */
static bool
reads_only_scan_tuple(List *expressions, Index function, const Path *outer)
{
	List *inputs = pull_var_clause((Node *) expressions, PVC_INCLUDE_PLACEHOLDERS);
	ListCell *cell;

	foreach(cell, inputs)
	{
		Node *input = lfirst(cell);

		if (!(IsA(input, Var) && (Index) ((Var *) input)->varno == function) &&
			!list_member(outer->pathtarget->exprs, input))
			return false;
	}
	return true;
}

/* The path itself, unless it is a plain lateral join to one of our scans. */
static Path *
absorb_nested_loop(PlannerInfo *root, Path *path)
{
	JoinPath *join = (JoinPath *) path;
	CustomPath *inner;
	CustomPath *joined;
	Index function;
	List *clauses;

	if (!IsA(path, NestPath) || join->jointype != JOIN_INNER || path->param_info != NULL)
		return path;
	inner = (CustomPath *) join->innerjoinpath;
	if (!IsA(inner, CustomPath) || inner->methods != &path_methods ||
		inner->path.param_info == NULL)
		return path;

	function = inner->path.parent->relid;
	clauses =
		list_concat_copy(inner->path.parent->baserestrictinfo, inner->path.param_info->ppi_clauses);
	clauses = list_concat(clauses, join->joinrestrictinfo);
	if (extract_actual_clauses(clauses, true) != NIL ||
		!reads_only_scan_tuple(list_make3(only_call(planner_rt_fetch(function, root)),
										  extract_actual_clauses(clauses, false),
										  path->pathtarget->exprs),
							   function, join->outerjoinpath))
		return path;

	joined = hive_stand_in_for(path, &path_methods, list_make2(makeInteger(function), clauses));
	joined->custom_paths = list_make1(join->outerjoinpath);
	return &joined->path;
}

static void
replace_nested_loops(PlannerInfo *root, RelOptInfo *joined, RelOptInfo *outer, RelOptInfo *inner,
					 JoinType type, JoinPathExtraData *extra)
{
	ListCell *cell;

	if (previous_join_hook != NULL)
		previous_join_hook(root, joined, outer, inner, type, extra);
	if (inner->rtekind != RTE_FUNCTION)
		return;
	foreach(cell, joined->pathlist)
		lfirst(cell) = absorb_nested_loop(root, lfirst(cell));
	foreach(cell, joined->partial_pathlist)
		lfirst(cell) = absorb_nested_loop(root, lfirst(cell));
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
	RegisterCustomScanMethods(&hive_lateral_scan_methods);
	previous_scan_hook = set_rel_pathlist_hook;
	set_rel_pathlist_hook = replace_function_scan;
	previous_join_hook = set_join_pathlist_hook;
	set_join_pathlist_hook = replace_nested_loops;
}
