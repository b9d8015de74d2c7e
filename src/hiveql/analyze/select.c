/*
 * select.c
 *		One SELECT, from its FROM clause to its HAVING clause.
 */
#include "postgres.h"

#include "hiveql/analyze/clauses.h"
#include "hiveql/catalog/settings.h"

int
hiveql_select_position(const HiveExpr *expr, const char *setting, int item_count)
{
	long position;

	if (expr->kind != HIVE_EXPR_LITERAL || expr->type->kind != HIVE_INT ||
		!(hiveql_setting_is_on(setting) ||
		  hiveql_setting_is_on("hive.groupby.orderby.position.alias")))
		return 0;
	position = strtol(expr->text, NULL, 10);
	if (position < 1 || position > item_count)
		ereport(ERROR, (errcode(ERRCODE_INVALID_COLUMN_REFERENCE),
						errmsg("the select list has no position %ld", position),
						errhint("Its items are numbered from 1 to %d.", item_count),
						hiveql_errposition(expr->location)));
	return (int) position;
}

static const char *
item_name(const HiveSelectItem *item, int position)
{
	if (list_length(item->aliases) > 1)
		ereport(ERROR, (errcode(ERRCODE_SYNTAX_ERROR),
						errmsg("only a table function takes several aliases"),
						hiveql_errposition(((HiveName *) lsecond(item->aliases))->location)));
	if (item->aliases != NIL)
		return ((HiveName *) linitial(item->aliases))->name;
	if (item->expr->kind == HIVE_EXPR_NAME || item->expr->kind == HIVE_EXPR_FIELD)
		return item->expr->name;
	return psprintf("_c%d", position);
}

static List *
analyze_items(const HiveScope *scope, const List *items)
{
	List *targets = NIL;
	ListCell *cell;

	foreach(cell, items)
	{
		const HiveSelectItem *item = lfirst(cell);
		List *columns = item->expr->kind == HIVE_EXPR_STAR
							? hiveql_expand_star(scope, item->expr)
							: hiveql_expand_pattern(scope, item->expr);
		ListCell *expanded;

		if (columns == NIL)
			hiveql_add_target(&targets, item_name(item, list_length(targets)),
							  hiveql_analyze_expression(scope, item->expr));
		foreach(expanded, columns)
		{
			const HiveScopeColumn *column = lfirst(expanded);
			SqlTarget *target =
				hiveql_add_target(&targets, column->name, hiveql_copy(column->expr));

			target->qualifier = column->qualifier;
			target->expr->location = item->expr->location;
		}
	}
	return targets;
}

static bool
is_group_key(const HiveQuery *select, const char *name)
{
	const List *keys = select->group_by ? select->group_by->keys : NIL;
	ListCell *cell;

	foreach(cell, keys)
	{
		const HiveExpr *key = lfirst(cell);

		if (key->kind == HIVE_EXPR_NAME && strcmp(key->name, name) == 0)
			return true;
	}
	return false;
}

/* HAVING may use the select list's aliases, but a key of GROUP BY comes before them. */
static SqlExpr *
analyze_having(const HiveScope *scope, const HiveQuery *select, const List *targets)
{
	HiveScope having = hiveql_clause_scope(scope, "HAVING");
	SqlExpr *condition;
	ListCell *cell;

	having.allows_aggregates = true;
	foreach(cell, targets)
		if (!is_group_key(select, ((SqlTarget *) lfirst(cell))->name))
			having.outputs = lappend(having.outputs, lfirst(cell));
	condition = hiveql_analyze_condition(&having, select->having);
	if (condition->contents & SQL_HAS_WINDOW)
		ereport(ERROR, (errcode(ERRCODE_WINDOWING_ERROR),
						errmsg("HAVING cannot use the result of a window function"),
						errhint("Put the query in FROM, and the condition in the outer WHERE."),
						hiveql_errposition(select->having->location)));
	return condition;
}

/* A query for every column of the scope, from the one after "skipped" on. */
static SqlQuery *
select_columns(HiveScope *scope, SqlQuery *query, int skipped)
{
	ListCell *cell;

	for_each_from(cell, scope->columns, skipped)
	{
		const HiveScopeColumn *column = lfirst(cell);

		hiveql_add_target(&query->targets, column->name, column->expr);
	}
	scope->outputs = query->targets;
	return query;
}

/* Moves an argument of a table function into the subquery that is to feed it. */
static SqlExpr *
compute_in_subquery(SqlExpr *argument, void *context)
{
	SqlRelation *subquery = context;

	if (argument->contents == 0)
		return argument;
	return hiveql_target_column(subquery,
								hiveql_add_target(&subquery->query->targets, "argument", argument));
}

/* A table function as the select list is a lateral view over the rest of the query. */
static SqlQuery *
select_table_function(HiveScope *scope, const HiveSelectItem *item, SqlRelation *function,
					  SqlQuery *query)
{
	int skipped = list_length(scope->columns);

	if (query->group_by != NIL || query->having != NULL ||
		(function->call->contents & (SQL_HAS_AGGREGATE | SQL_HAS_WINDOW)))
	{
		SqlRelation *input = hiveql_query_relation(query, NULL);

		hiveql_name_relation(scope, input, "input");
		function->call = hiveql_map_children(function->call, compute_in_subquery, input);
		hiveql_apply_grouping(scope, query);
		hiveql_narrow_java_input(query);
		query = hiveql_new_query(HIVE_QUERY_SELECT);
		query->from = input;
		scope->columns = NIL;
		scope->grouping = NULL;
		skipped = 0;
	}
	if (function->java_function != NULL)
	{
		SqlQuery *input = query;

		query = hiveql_new_query(HIVE_QUERY_SELECT);
		query->from = hiveql_feed_java_function(scope, input, function, item->expr->name,
												item->aliases, false, item->expr->location);
	}
	else
		query->from = hiveql_join_table_function(scope, query->from, function, item->expr->name,
												 item->aliases, false, item->expr->location);
	return select_columns(scope, query, skipped);
}

static SqlQuery *
analyze_plain_select(HiveScope *scope, const HiveQuery *select)
{
	SqlQuery *query = hiveql_new_query(HIVE_QUERY_SELECT);
	const HiveSelectItem *first = linitial(select->items);
	SqlRelation *function = NULL;

	if (select->from != NULL)
		query->from = hiveql_analyze_source(scope, select->from, &query->where);
	if (select->where != NULL)
	{
		HiveScope where = hiveql_clause_scope(scope, "WHERE");

		query->where = hiveql_and(query->where, hiveql_analyze_condition(&where, select->where));
	}
	if (select->group_by != NULL)
		hiveql_analyze_group_by(scope, select, query);

	scope->clause = "the select list";
	scope->allows_aggregates = scope->allows_windows = true;
	scope->windows = select->windows;
	if (list_length(select->items) == 1)
		function = hiveql_analyze_table_function(scope, first->expr);
	if (function == NULL)
		query->targets = analyze_items(scope, select->items);
	if (select->having != NULL)
		query->having = analyze_having(scope, select, query->targets);
	if (function != NULL)
		query = select_table_function(scope, first, function, query);
	query->distinct = select->distinct;
	scope->outputs = query->targets;
	return query;
}

SqlQuery *
hiveql_analyze_select(HiveScope *scope, const HiveQuery *select)
{
	HiveScope *input_scope;
	SqlQuery *input;
	SqlQuery *query;

	if (select->transform == NULL)
		return analyze_plain_select(scope, select);

	input_scope = hiveql_inner_scope(NULL, hiveql_begin_sql_text(scope->ctes));
	input = analyze_plain_select(input_scope, select);
	hiveql_apply_grouping(input_scope, input);
	hiveql_narrow_java_input(input);
	input->ctes = hiveql_used_ctes(input_scope);

	query = hiveql_new_query(HIVE_QUERY_SELECT);
	query->from = hiveql_analyze_script(scope, select->transform, input);
	return select_columns(scope, query, 0);
}
