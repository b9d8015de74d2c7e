/*
 * optimizer.c
 *		The clauses for which Hive's optimizer passes over a query (CalcitePlanner).
 */
#include "postgres.h"

#include "hiveql/analyze/optimizer.h"
#include "hiveql/catalog/settings.h"
#include "miscadmin.h"

static bool is_passed_over;

static bool query_defeats(const HiveQuery *query);

static bool
names_select_item(const HiveExpr *expr, const List *items)
{
	ListCell *cell;

	if (expr == NULL)
		return false;
	check_stack_depth();
	if (expr->kind == HIVE_EXPR_NAME)
		foreach(cell, items)
		{
			const List *aliases = ((HiveSelectItem *) lfirst(cell))->aliases;

			if (aliases != NIL && strcmp(((HiveName *) linitial(aliases))->name, expr->name) == 0)
				return true;
		}
	foreach(cell, expr->args)
		if (names_select_item(lfirst(cell), items))
			return true;
	return names_select_item(expr->operand, items) || names_select_item(expr->otherwise, items);
}

static bool
source_defeats(const HiveSource *source)
{
	if (source == NULL)
		return false;
	check_stack_depth();
	if (source->kind == HIVE_SOURCE_LATERAL_VIEW &&
		(source->outer || strcmp(source->call->name, "inline") != 0))
		return true;
	return source->sample != NULL || query_defeats(source->query) || source_defeats(source->left) ||
		   source_defeats(source->right);
}

static bool
query_defeats(const HiveQuery *query)
{
	ListCell *cell;

	if (query == NULL)
		return false;
	check_stack_depth();
	if (query->transform != NULL || query->cluster_by != NIL || query->distribute_by != NIL ||
		query->sort_by != NIL || (query->having != NULL && query->group_by == NULL) ||
		names_select_item(query->having, query->items))
		return true;
	foreach(cell, query->ctes)
		if (query_defeats(((HiveCte *) lfirst(cell))->query))
			return true;
	foreach(cell, query->branches)
		if (query_defeats(lfirst(cell)))
			return true;
	return source_defeats(query->from);
}

bool
hiveql_optimizes(void)
{
	return !is_passed_over && hiveql_setting_is_on("hive.cbo.enable");
}

SqlQuery *
hiveql_as_optimized(const HiveQuery *query, SqlQuery *(*analyze)(const HiveQuery *query))
{
	bool before = is_passed_over;
	SqlQuery *result;

	is_passed_over = query_defeats(query);
	PG_TRY();
	{
		result = analyze(query);
	}
	PG_FINALLY();
	{
		is_passed_over = before;
	}
	PG_END_TRY();
	return result;
}
