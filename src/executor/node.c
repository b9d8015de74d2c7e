/*
 * node.c
 *		What our plan nodes have in common.
 */
#include "postgres.h"

#include "access/transam.h"
#include "catalog/pg_class.h"
#include "common/compat.h"
#include "executor/node.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/optimizer.h"
#include "optimizer/restrictinfo.h"
#include "optimizer/tlist.h"
#include "utils/guc.h"
#include "utils/lsyscache.h"
#include "utils/ruleutils.h"

static bool enable_nodes = true;

void
hive_node_define_settings(void)
{
	DefineCustomBoolVariable("pg_hive.enable_nodes",
							 "Lets pg_hive scan and aggregate for queries that call its functions.",
							 NULL, &enable_nodes, enable_nodes, PGC_USERSET, GUC_EXPLAIN, NULL,
							 NULL, NULL);
}

/* Every function names this as its SUPPORT, unless it has advice for the planner. */
PG_FUNCTION_INFO_V1(hive_support);
Datum
hive_support(PG_FUNCTION_ARGS)
{
	PG_RETURN_POINTER(NULL);
}

/* Only a superuser can give a function a support function. */
bool
hive_is_our_function(Oid function)
{
	Oid support = function >= FirstNormalObjectId ? get_func_support(function) : InvalidOid;

	return OidIsValid(support) && strncmp(get_func_name(support), "hive_", strlen("hive_")) == 0;
}

static bool
is_our_function(Oid function, void *context)
{
	return hive_is_our_function(function);
}

static bool
calls_our_function(Node *node, void *context)
{
	if (node == NULL)
		return false;
	if (IsA(node, Query))
		return query_tree_walker((Query *) node, calls_our_function, NULL, 0);
	return check_functions_in_node(node, is_our_function, NULL) ||
		   expression_tree_walker(node, calls_our_function, NULL);
}

bool
hive_calls_our_function(Node *node)
{
	return calls_our_function(node, NULL);
}

bool
hive_may_replace_nodes(PlannerInfo *root)
{
	for (; root != NULL && enable_nodes; root = root->parent_root)
		if (calls_our_function((Node *) root->parse, NULL))
			return true;
	return false;
}

CustomPath *
hive_stand_in_for(const Path *original, const CustomPathMethods *methods, List *details)
{
	CustomPath *path = makeNode(CustomPath);

	path->path = *original;
	path->path.type = T_CustomPath;
	path->path.pathtype = T_CustomScan;
	path->flags = CUSTOMPATH_SUPPORT_PROJECTION;
	path->custom_private = details;
	path->methods = methods;
	return path;
}

List *
hive_columns_in(List *expressions)
{
	return pull_var_clause((Node *) expressions, PVC_RECURSE_PLACEHOLDERS);
}

static List *
scanned_columns(const PathTarget *target, List *clauses)
{
	return hive_columns_in(list_make2(target->exprs, extract_actual_clauses(clauses, false)));
}

/* Plain columns leave out all scans whose rows are changed or locked, and so may be rechecked. */
bool
hive_may_scan_table(PlannerInfo *root, RelOptInfo *rel, const RangeTblEntry *rte)
{
	List *columns;
	ListCell *cell;

	if (rel->tuples < HIVE_MANY_ROWS || rte->rtekind != RTE_RELATION || rte->inh ||
		(rte->relkind != RELKIND_RELATION && rte->relkind != RELKIND_MATVIEW) ||
		rte->tablesample != NULL || rel->lateral_relids != NULL || IS_DUMMY_REL(rel) ||
		!hive_may_replace_nodes(root))
		return false;
	columns = scanned_columns(rel->reltarget, rel->baserestrictinfo);
	foreach(cell, columns)
		if (lfirst_node(Var, cell)->varattno <= 0)
			return false;
	return columns != NIL;
}

/* A target list that is yet to come needs no other columns than the path's. */
CustomScan *
hive_plan_table_scan(const CustomPath *path, List *tlist, List *clauses,
					 const CustomScanMethods *methods)
{
	CustomScan *plan = makeNode(CustomScan);

	plan->scan.scanrelid = path->path.parent->relid;
	plan->scan.plan.targetlist = tlist;
	plan->scan.plan.qual = extract_actual_clauses(clauses, false);
	plan->flags = path->flags;
	plan->custom_scan_tlist =
		add_to_flat_tlist(NIL, scanned_columns(path->path.pathtarget, clauses));
	plan->methods = methods;
	return plan;
}

Node *
hive_new_node_state(Size size, const CustomExecMethods *methods)
{
	CustomScanState *node = (CustomScanState *) newNode(size, T_CustomScanState);

	node->methods = methods;
	return (Node *) node;
}

/* With a changed parameter, the child rescans itself when it is next called. */
void
hive_rescan_child(PlanState *parent, PlanState *child)
{
	if (parent->chgParam != NULL)
		UpdateChangedParamSet(child, parent->chgParam);
	if (child->chgParam == NULL)
		ExecReScan(child);
}

void
hive_explain_expression(const char *label, Expr *expression, CustomScanState *node, List *ancestors,
						ExplainState *es)
{
	List *context = set_deparse_context_plan(es->deparse_cxt, node->ss.ps.plan, ancestors);

	ExplainPropertyText(label, deparse_expression((Node *) expression, context, true, false), es);
}
