/*
 * partition_scan_plan.c
 *		Offers the planner the node of partition_scan.h.
 */
#include "postgres.h"

#include "access/nbtree.h"
#include "catalog/pg_statistic.h"
#include "common/compat.h"
#include "executor/node.h"
#include "executor/partition_scan.h"
#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/clauses.h"
#include "optimizer/cost.h"
#include "optimizer/optimizer.h"
#include "optimizer/pathnode.h"
#include "optimizer/paths.h"
#include "optimizer/restrictinfo.h"
#include "optimizer/tlist.h"
#include "utils/lsyscache.h"
#include "utils/selfuncs.h"

static set_rel_pathlist_hook_type previous_hook;

static Plan *
plan_path(PlannerInfo *root, RelOptInfo *rel, CustomPath *path, List *tlist, List *clauses,
		  List *children)
{
	CustomScan *plan = hive_plan_table_scan(path, tlist, clauses, &hive_partition_scan_methods);
	List *others = list_difference_ptr(clauses, lsecond(path->custom_private));

	plan->custom_exprs = extract_actual_clauses(list_difference_ptr(clauses, others), false);
	plan->scan.plan.qual = extract_actual_clauses(others, false);
	plan->custom_private = linitial(path->custom_private);
	return &plan->scan.plan;
}

static const CustomPathMethods path_methods = {
	.CustomName = HIVE_PARTITION_SCAN_NAME,
	.PlanCustomPath = plan_path,
};

/* How many of the index's leading columns the expressions need; 0 if they need anything else. */
static int
keys_needed(List *expressions, const IndexOptInfo *index)
{
	int needed = 0;
	ListCell *cell;

	if (contain_volatile_functions((Node *) expressions) || contain_subplans((Node *) expressions))
		return 0;
	foreach(cell, hive_columns_in(expressions))
	{
		int key = 0;

		while (index->indexkeys[key] != lfirst_node(Var, cell)->varattno)
			if (++key == index->nkeycolumns)
				return 0;
		needed = Max(needed, key + 1);
	}
	for (int key = 0; key < needed; key++)
		if (index->indexkeys[key] <= 0 || index->reverse_sort[key] || index->nulls_first[key])
			return 0;
	return needed;
}

/* 1.0 equals 1.00, but a filter may tell them apart. */
static bool
equal_keys_are_identical(const IndexOptInfo *index)
{
	Relation relation = index_open(index->indexoid, NoLock);
	bool identical = _bt_allequalimage(relation, false);

	index_close(relation, NoLock);
	return identical;
}

static bool
may_fail_on_data(Oid function, void *context)
{
	return !get_func_leakproof(function) && !hive_is_our_function(function);
}

/* Statistics hold the values of deleted rows too, so the filter must not raise errors over them. */
static bool
is_unsafe_to_try(Node *node, void *context)
{
	return node != NULL && (check_functions_in_node(node, may_fail_on_data, NULL) ||
							expression_tree_walker(node, is_unsafe_to_try, NULL));
}

static Node *
with_key(Node *node, void *value)
{
	const Var *key = (const Var *) node;

	if (node == NULL || !IsA(node, Var))
		return expression_tree_mutator(node, with_key, value);
	return (Node *) makeConst(key->vartype, key->vartypmod, key->varcollid,
							  get_typlen(key->vartype), *(Datum *) value, false,
							  get_typbyval(key->vartype));
}

static double
chance_to_pass(PlannerInfo *root, Node *filter, Datum key)
{
	Const *result = (Const *) estimate_expression_value(root, with_key(filter, &key));

	if (!IsA(result, Const))
		return DEFAULT_INEQ_SEL;
	return !result->constisnull && DatumGetBool(result->constvalue) ? 1 : 0;
}

/* Tries the filter on the key's common values, and on the bounds of the histogram of the rest. */
static Selectivity
share_in_sample(PlannerInfo *root, Node *filter, HeapTuple statistics)
{
	double rest = 1;
	Selectivity share = 0;
	AttStatsSlot sample;

	get_attstatsslot(&sample, statistics, STATISTIC_KIND_MCV, InvalidOid,
					 ATTSTATSSLOT_VALUES | ATTSTATSSLOT_NUMBERS);
	for (int i = 0; i < sample.nvalues; i++)
	{
		share += sample.numbers[i] * chance_to_pass(root, filter, sample.values[i]);
		rest -= sample.numbers[i];
	}
	free_attstatsslot(&sample);
	get_attstatsslot(&sample, statistics, STATISTIC_KIND_HISTOGRAM, InvalidOid,
					 ATTSTATSSLOT_VALUES);
	for (int i = 0; i < sample.nvalues; i++)
		share += rest / sample.nvalues * chance_to_pass(root, filter, sample.values[i]);
	free_attstatsslot(&sample);
	CLAMP_PROBABILITY(share);
	return share;
}

static Selectivity
share_to_read(PlannerInfo *root, List *clauses, List *keys)
{
	Node *filter = (Node *) make_ands_explicit(extract_actual_clauses(clauses, false));
	Selectivity share = clauselist_selectivity(root, clauses, 0, JOIN_INNER, NULL);
	VariableStatData key;

	if (list_length(keys) > 1 || is_unsafe_to_try(filter, NULL))
		return share;
	examine_variable(root, linitial(keys), 0, &key);
	if (HeapTupleIsValid(key.statsTuple) && key.acl_ok)
		share = share_in_sample(root, filter, key.statsTuple);
	ReleaseVariableStats(key);
	return share;
}

/* It costs what an Index Scan would that read as many rows, and a search for each partition. */
static Path *
costed_path(PlannerInfo *root, IndexOptInfo *index, List *clauses, int key_count, bool is_distinct)
{
	List *keys = list_truncate(get_tlist_exprs(index->indextlist, false), key_count);
	double partitions = estimate_num_groups(root, keys, index->rel->tuples, NULL, NULL);
	IndexClause *condition = makeNode(IndexClause);
	NullTest *test = makeNode(NullTest);
	IndexPath *path;

	test->arg = linitial(keys);
	test->nulltesttype = IS_NOT_NULL;
	condition->rinfo = make_simple_restrictinfo(root, (Expr *) test);
	condition->rinfo->norm_selec = is_distinct
									   ? 1 / index->rel->tuples
									   : Max(share_to_read(root, clauses, keys), 1 / partitions);
	condition->indexquals = list_make1(condition->rinfo);
	path = create_index_path(root, index, list_make1(condition), NIL, NIL, NIL,
							 ForwardScanDirection, false, NULL, 1, false);
	if (is_distinct)
		path->path.rows = Min(path->path.rows, partitions);
	path->path.total_cost += partitions * random_page_cost;
	return &path->path;
}

/* If the query is a SELECT DISTINCT of nothing but keys, as for SHOW PARTITIONS: how many. */
static int
distinct_keys(const PlannerInfo *root, const IndexOptInfo *index)
{
	const Query *query = root->parse;

	if (query->distinctClause == NIL || query->hasAggs || query->groupClause != NIL ||
		query->hasWindowFuncs || index->rel->reloptkind != RELOPT_BASEREL ||
		bms_membership(root->all_baserels) != BMS_SINGLETON)
		return 0;
	return keys_needed(
		list_make2(query->targetList, extract_actual_clauses(index->rel->baserestrictinfo, false)),
		index);
}

static void
consider_index(PlannerInfo *root, IndexOptInfo *index)
{
	int key_count = distinct_keys(root, index);
	bool is_distinct = key_count > 0;
	List *clauses = NIL;
	CustomPath *path;
	ListCell *cell;

	foreach(cell, index->rel->baserestrictinfo)
	{
		RestrictInfo *clause = lfirst(cell);
		int needed = keys_needed(list_make1(clause->clause), index);

		if (needed == 0 || !restriction_is_securely_promotable(clause, index->rel))
			continue;
		clauses = lappend(clauses, clause);
		key_count = Max(key_count, needed);
	}
	if (!(is_distinct ||
		  hive_calls_our_function((Node *) extract_actual_clauses(clauses, false))) ||
		!equal_keys_are_identical(index))
		return;
	path = hive_stand_in_for(
		costed_path(root, index, clauses, key_count, is_distinct), &path_methods,
		list_make2(list_make3_oid(index->indexoid, key_count, is_distinct), clauses));
	add_path(index->rel, &path->path);
}

static void
add_partition_scans(PlannerInfo *root, RelOptInfo *rel, Index rti, RangeTblEntry *rte)
{
	ListCell *cell;

	if (previous_hook != NULL)
		previous_hook(root, rel, rti, rte);
	if (rel->indexlist == NIL || !hive_may_scan_table(root, rel, rte))
		return;
	foreach(cell, rel->indexlist)
	{
		IndexOptInfo *index = lfirst(cell);

		if (index->relam == BTREE_AM_OID && index->indpred == NIL && !index->hypothetical)
			consider_index(root, index);
	}
}

void
hive_partition_scan_init(void)
{
	RegisterCustomScanMethods(&hive_partition_scan_methods);
	previous_hook = set_rel_pathlist_hook;
	set_rel_pathlist_hook = add_partition_scans;
}
