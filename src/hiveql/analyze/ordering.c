/*
 * ordering.c
 *		ORDER BY, SORT BY, DISTRIBUTE BY and CLUSTER BY.
 *
 * A query runs as Hive runs it with one reducer: SORT BY orders all the rows, and DISTRIBUTE BY has
 * nowhere to send them.
 */
#include "postgres.h"

#include "hiveql/analyze/clauses.h"

static SqlExpr *
analyze_key(const HiveScope *scope, const HiveExpr *key, const SqlQuery *query)
{
	int position =
		hiveql_select_position(key, "hive.orderby.position.alias", list_length(query->targets));

	if (position > 0)
		return ((SqlTarget *) list_nth(query->targets, position - 1))->expr;
	return hiveql_analyze_expression(scope, key);
}

static List *
add_sort_key(List *keys, SqlExpr *expr, bool descending, bool nulls_first)
{
	return expr->contents == 0 ? keys
							   : lappend(keys, hiveql_sort_key(expr, descending, nulls_first));
}

List *
hiveql_analyze_sort_keys(const HiveScope *scope, const HiveQuery *source, const SqlQuery *query)
{
	const List *written = source->order_by != NIL ? source->order_by : source->sort_by;
	List *keys = NIL;
	ListCell *cell;

	foreach(cell, source->distribute_by)
		hiveql_analyze_expression(scope, lfirst(cell));
	foreach(cell, written)
	{
		const HiveSortKey *key = lfirst(cell);

		keys = add_sort_key(keys, analyze_key(scope, key->expr, query), key->descending,
							key->nulls_first);
	}
	foreach(cell, source->cluster_by)
		keys = add_sort_key(keys, hiveql_analyze_expression(scope, lfirst(cell)), false, true);
	return keys;
}

static SqlTarget *
find_target(const SqlQuery *query, const SqlExpr *expr)
{
	ListCell *cell;

	foreach(cell, query->targets)
		if (hiveql_equal(((SqlTarget *) lfirst(cell))->expr, expr))
			return lfirst(cell);
	return NULL;
}

static SqlTarget *
add_hidden_target(SqlQuery *query, SqlExpr *expr)
{
	SqlTarget *target = hiveql_add_target(&query->targets, "sort_key", expr);

	target->is_hidden = true;
	return target;
}

/* An expression of a subquery, as the query around it has to write it. */
static SqlExpr *
over_targets(SqlExpr *expr, void *context)
{
	SqlRelation *subquery = context;
	SqlTarget *target = find_target(subquery->query, expr);

	if (expr->contents == 0)
		return expr;
	if (target == NULL && (expr->kind == SQL_COLUMN || expr->kind == SQL_QUERY ||
						   expr->is_aggregate || expr->window != NULL))
	{
		if (subquery->query->distinct)
			ereport(ERROR, (errcode(ERRCODE_INVALID_COLUMN_REFERENCE),
							errmsg("SELECT DISTINCT can only be sorted by what it selects"),
							hiveql_errposition(expr->location)));
		target = add_hidden_target(subquery->query, expr);
	}
	return target != NULL ? hiveql_target_column(subquery, target)
						  : hiveql_map_children(expr, over_targets, subquery);
}

/* Postgres refuses such a key after DISTINCT, and would compute a random target anew for it. */
static bool
needs_outer_sort(const SqlQuery *query)
{
	bool has_volatile_target = false;
	ListCell *cell;

	foreach(cell, query->targets)
		has_volatile_target |= ((SqlTarget *) lfirst(cell))->expr->contents & SQL_HAS_VOLATILE;
	foreach(cell, query->order_by)
	{
		const SqlExpr *key = ((SqlSortKey *) lfirst(cell))->expr;

		if ((query->distinct || (has_volatile_target && (key->contents & SQL_HAS_VOLATILE))) &&
			find_target(query, key) == NULL)
			return true;
	}
	return false;
}

SqlQuery *
hiveql_settle_order(SqlQuery *query)
{
	SqlQuery *outer;
	ListCell *cell;

	if (!needs_outer_sort(query))
		return query;
	outer = hiveql_select_from(query);
	outer->order_by = query->order_by;
	query->order_by = NIL;
	foreach(cell, outer->order_by)
	{
		SqlSortKey *key = lfirst(cell);

		key->expr = over_targets(key->expr, outer->from);
	}
	return outer;
}

/* Jobs sort in a subquery to get an ordered list, but Postgres may sort again to group. */
SqlExpr *
hiveql_keep_input_order(SqlExpr *aggregate, SqlRelation *from)
{
	ListCell *cell;

	if (!aggregate->keeps_input_order || aggregate->is_distinct || aggregate->order_by != NIL ||
		from == NULL || from->kind != SQL_RELATION_QUERY)
		return aggregate;
	aggregate = hiveql_copy(aggregate);
	foreach(cell, from->query->order_by)
	{
		SqlSortKey *key = memcpy(palloc(sizeof(SqlSortKey)), lfirst(cell), sizeof(SqlSortKey));
		SqlTarget *target = find_target(from->query, key->expr);

		key->expr =
			hiveql_target_column(from, target ? target : add_hidden_target(from->query, key->expr));
		aggregate->order_by = lappend(aggregate->order_by, key);
	}
	return aggregate;
}
