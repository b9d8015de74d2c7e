/*
 * grouping.c
 *		GROUP BY and grouping sets.
 */
#include "postgres.h"

#include "hiveql/analyze/clauses.h"

/* Of one call of Postgres's GROUPING, and of Hive's. */
#define POSTGRES_GROUPING_BITS 31
#define HIVE_GROUPING_BITS 64

struct HiveGrouping
{
	List *keys;	 /* of SqlExpr, as the query's expressions have them */
	List *forms; /* the same as they are grouped */
	bool has_sets;
	SqlExpr *set_filter; /* for HAVING */
};

typedef struct GroupedQuery
{
	const HiveScope *scope;
	SqlQuery *query;
} GroupedQuery;

static SqlExpr *
find_form(const HiveGrouping *grouping, const SqlExpr *expr)
{
	ListCell *key;
	ListCell *form;

	forboth(key, grouping->keys, form, grouping->forms)
		if (hiveql_equal(lfirst(key), expr))
			return lfirst(form);
	return NULL;
}

static SqlExpr *
require_form(const HiveGrouping *grouping, const SqlExpr *expr, int location)
{
	SqlExpr *form = find_form(grouping, expr);

	if (form == NULL)
		ereport(ERROR,
				(errcode(ERRCODE_GROUPING_ERROR), errmsg("expression is not a key of GROUP BY"),
				 hiveql_errposition(location)));
	return form;
}

static SqlExpr *
analyze_key(const HiveScope *scope, const HiveQuery *select, const HiveExpr *key)
{
	HiveScope clause = hiveql_clause_scope(scope, "GROUP BY");
	int position =
		hiveql_select_position(key, "hive.groupby.position.alias", list_length(select->items));

	if (position > 0)
		key = ((HiveSelectItem *) list_nth(select->items, position - 1))->expr;
	return hiveql_analyze_expression(&clause, key);
}

static void
add_key(HiveGrouping *grouping, SqlExpr *key)
{
	SqlExpr *form;

	if (find_form(grouping, key) != NULL)
		return;

	/* Postgres would take a bare number for a position, and refuses any other bare constant. */
	form = key->kind == SQL_CONSTANT ? hiveql_sql_cast(key->type, key) : hiveql_grouping_form(key);
	if (grouping->has_sets)
	{
		form = hiveql_copy(form);
		form->nullable = true;
	}
	grouping->keys = lappend(grouping->keys, key);
	grouping->forms = lappend(grouping->forms, form);
}

/* A bit for each key that the row's set lacks, the first key highest. */
static SqlExpr *
absent_keys(List *forms)
{
	const HiveType *bigint = hive_type_simple(HIVE_BIGINT);
	int skipped = Max(list_length(forms) - POSTGRES_GROUPING_BITS, 0);
	SqlExpr *low = hiveql_form(hive_type_simple(HIVE_INT), SQL_BINDS_ALL, "GROUPING(%l)",
							   list_copy_tail(forms, skipped));

	low->nullable = false;
	low->is_aggregate = true;
	low->contents |= SQL_HAS_AGGREGATE;
	if (skipped == 0)
		return hiveql_sql_cast(bigint, low);
	return hiveql_form(bigint, SQL_BINDS_OTHER, "%o << %a | %o",
					   list_make3(absent_keys(list_truncate(list_copy(forms), skipped)),
								  hiveql_int(POSTGRES_GROUPING_BITS), low));
}

/* Hive gives a set's rows once, however often it is listed. */
static bool
has_set(const List *sets, const List *set)
{
	ListCell *cell;

	foreach(cell, sets)
		if (list_difference_ptr(lfirst(cell), set) == NIL &&
			list_difference_ptr(set, lfirst(cell)) == NIL)
			return true;
	return false;
}

static void
analyze_sets(const HiveScope *scope, const HiveQuery *select, SqlQuery *query)
{
	List *unused = list_copy(query->group_by);
	ListCell *cell;

	foreach(cell, select->group_by->sets)
	{
		List *set = NIL;
		ListCell *member;

		foreach(member, (List *) lfirst(cell))
		{
			const HiveExpr *key = lfirst(member);

			set = lappend(
				set, require_form(scope->grouping, analyze_key(scope, select, key), key->location));
			unused = list_delete_ptr(unused, llast(set));
		}
		if (!has_set(query->grouping_sets, set))
			query->grouping_sets = lappend(query->grouping_sets, set);
	}

	/* A key in no set is always NULL.  Postgres needs it in one, whose rows we then drop. */
	if (unused != NIL)
	{
		query->grouping_sets = lappend(query->grouping_sets, unused);
		scope->grouping->set_filter = hiveql_compare(
			HIVE_OP_NOT_EQUAL, absent_keys(list_make1(linitial(unused))), hiveql_int(0), -1);
	}
}

void
hiveql_analyze_group_by(HiveScope *scope, const HiveQuery *select, SqlQuery *query)
{
	const HiveGroupBy *clause = select->group_by;
	HiveGrouping *grouping = palloc0(sizeof(HiveGrouping));
	ListCell *cell;

	grouping->has_sets = clause->kind != HIVE_GROUP_PLAIN;
	if (grouping->has_sets)
		hiveql_make_columns_nullable(scope);
	foreach(cell, clause->keys)
		add_key(grouping, analyze_key(scope, select, lfirst(cell)));

	/* GROUP BY GROUPING SETS (...) takes its keys from the sets. */
	if (clause->keys == NIL)
		foreach(cell, clause->sets)
		{
			ListCell *member;

			foreach(member, (List *) lfirst(cell))
				add_key(grouping, analyze_key(scope, select, lfirst(member)));
		}
	if (grouping->has_sets && list_length(grouping->keys) > HIVE_GROUPING_BITS)
		ereport(ERROR, (errcode(ERRCODE_TOO_MANY_COLUMNS),
						errmsg("grouping sets can have at most %d keys", HIVE_GROUPING_BITS),
						hiveql_errposition(clause->location)));

	scope->grouping = grouping;
	query->group_by = grouping->forms;
	query->group_kind = clause->kind;
	if (clause->kind == HIVE_GROUP_SETS)
		analyze_sets(scope, select, query);
	else if (query->group_by == NIL)
	{
		query->group_kind = HIVE_GROUP_SETS;
		query->grouping_sets = list_make1(NIL);
	}
}

SqlExpr *
hiveql_grouping_bits(const HiveScope *scope, List *keys, int location)
{
	List *forms = NIL;
	ListCell *cell;

	if (scope->grouping == NULL || (keys == NIL && !scope->grouping->has_sets) ||
		scope->grouping->keys == NIL || !scope->allows_aggregates)
		ereport(ERROR,
				(errcode(ERRCODE_GROUPING_ERROR),
				 keys == NIL ? errmsg("grouping__id can only follow GROUPING SETS, ROLLUP or CUBE")
							 : errmsg("grouping() can only follow GROUP BY"),
				 hiveql_errposition(location)));
	foreach(cell, keys)
		forms = lappend(forms, require_form(scope->grouping, lfirst(cell), location));
	return absent_keys(keys == NIL ? scope->grouping->forms : forms);
}

static SqlExpr *
over_groups(SqlExpr *expr, void *context)
{
	const GroupedQuery *grouped = context;
	const HiveGrouping *grouping = grouped->scope->grouping;
	SqlExpr *form;

	if (expr->is_aggregate && expr->window == NULL)
		return grouping ? hiveql_keep_input_order(expr, grouped->query->from) : expr;
	if (expr->contents == 0)
		return expr;
	if (grouping != NULL && (form = find_form(grouping, expr)) != NULL)
		return form;

	/* An enclosing query's column is a constant here. */
	if (expr->kind == SQL_COLUMN && list_member_ptr(grouped->scope->aliases, expr->relation->alias))
		ereport(
			ERROR,
			(errcode(ERRCODE_GROUPING_ERROR),
			 errmsg("column \"%s\" is neither a key of GROUP BY nor in an aggregate", expr->text),
			 errhint("Add it to GROUP BY, or use an aggregate such as max or collect_set."),
			 hiveql_errposition(expr->location)));
	return hiveql_map_children(expr, over_groups, context);
}

static bool
has_groups(const HiveScope *scope, const SqlQuery *query)
{
	int contents = 0;
	ListCell *cell;

	foreach(cell, query->targets)
		contents |= ((SqlTarget *) lfirst(cell))->expr->contents;
	foreach(cell, query->order_by)
		contents |= ((SqlSortKey *) lfirst(cell))->expr->contents;
	return scope->grouping != NULL || query->having != NULL || (contents & SQL_HAS_AGGREGATE);
}

void
hiveql_apply_grouping(const HiveScope *scope, SqlQuery *query)
{
	GroupedQuery grouped = {scope, query};
	ListCell *cell;

	if (!has_groups(scope, query))
		return;
	foreach(cell, query->targets)
	{
		SqlTarget *target = lfirst(cell);

		target->expr = over_groups(target->expr, &grouped);
	}
	foreach(cell, query->order_by)
	{
		SqlSortKey *key = lfirst(cell);

		key->expr = over_groups(key->expr, &grouped);
	}
	if (query->having != NULL)
		query->having = over_groups(query->having, &grouped);
	if (scope->grouping != NULL)
		query->having = hiveql_and(query->having, scope->grouping->set_filter);
}
