/*
 * query.c
 *		A whole query: a SELECT, VALUES or a set operation, with its CTEs, order and limit.
 */
#include "postgres.h"

#include "hiveql/analyze/clauses.h"
#include "hiveql/analyze/optimizer.h"
#include "miscadmin.h"

SqlRelation *
hiveql_query_relation(SqlQuery *query, const char *alias)
{
	SqlRelation *relation = hiveql_new_relation(SQL_RELATION_QUERY, alias);

	relation->query = query;
	return relation;
}

/* The reader casts the ranks, as Postgres stops a window early only at a bare "rank <= n". */
SqlQuery *
hiveql_as_table(SqlQuery *query)
{
	ListCell *cell;

	foreach(cell, query->targets)
	{
		SqlTarget *target = lfirst(cell);

		target->is_rank = target->expr->is_rank && query->order_by == NIL;
		if (target->is_rank)
			target->expr = linitial(target->expr->args);
	}
	return query;
}

SqlQuery *
hiveql_select_from(SqlQuery *query)
{
	SqlQuery *outer = hiveql_new_query(HIVE_QUERY_SELECT);
	ListCell *cell;

	outer->from = hiveql_query_relation(query, "result");
	outer->ctes = query->ctes;
	query->ctes = NIL;
	foreach(cell, query->targets)
	{
		const SqlTarget *target = lfirst(cell);

		hiveql_add_target(&outer->targets, target->name, hiveql_target_column(outer->from, target))
			->qualifier = target->qualifier;
	}
	return outer;
}

SqlQuery *
hiveql_open_targets(SqlQuery *query)
{
	bool sorts_at_random = false;
	ListCell *cell;

	foreach(cell, query->order_by)
		sorts_at_random |= ((SqlSortKey *) lfirst(cell))->expr->contents & SQL_HAS_VOLATILE;
	if (query->kind == HIVE_QUERY_SELECT && !query->distinct && !sorts_at_random)
		return query;
	return hiveql_select_from(query);
}

/* Stands for a column of VALUES or of a set operation. */
static SqlExpr *
describe_column(const HiveType *type, const List *sources)
{
	SqlExpr *column = hiveql_form(type, SQL_BINDS_ALL, "", unconstify(List *, sources));
	ListCell *cell;

	column->collation = ((SqlExpr *) linitial(sources))->collation;
	foreach(cell, sources)
		if (((SqlExpr *) lfirst(cell))->collation != column->collation)
			column->collation = InvalidOid;
	return column;
}

static List *
column_of(const List *rows, int position)
{
	List *column = NIL;
	ListCell *row;

	foreach(row, rows)
		column = lappend(column, list_nth(lfirst(row), position));
	return column;
}

static void
describe_columns(SqlQuery *query, const List *rows, const List *types)
{
	ListCell *cell;

	foreach(cell, query->targets)
	{
		int position = foreach_current_index(cell);

		((SqlTarget *) lfirst(cell))->expr =
			describe_column(list_nth(types, position), column_of(rows, position));
	}
}

static void
convert_values(SqlQuery *query, const List *types, int location)
{
	ListCell *row;

	foreach(row, query->rows)
	{
		ListCell *value;
		ListCell *type;

		CHECK_FOR_INTERRUPTS();
		forboth(value, (List *) lfirst(row), type, types)
			lfirst(value) = hiveql_convert(lfirst(value), lfirst(type), location);
	}
	describe_columns(query, query->rows, types);
}

static bool
has_types(const SqlQuery *query, const List *types)
{
	ListCell *target;
	ListCell *type;

	forboth(target, query->targets, type, types)
		if (!hive_type_equals(((SqlTarget *) lfirst(target))->expr->type, lfirst(type)))
			return false;
	return true;
}

SqlQuery *
hiveql_convert_targets(SqlQuery *query, const List *types, int location)
{
	ListCell *cell;
	ListCell *type;

	if (has_types(query, types))
		return query;
	if (query->kind == HIVE_QUERY_VALUES)
	{
		convert_values(query, types, location);
		return query;
	}
	query = hiveql_open_targets(query);
	forboth(cell, query->targets, type, types)
	{
		SqlTarget *target = lfirst(cell);

		target->expr = hiveql_convert(target->expr, lfirst(type), location);
	}
	return query;
}

/* Widens the types so far, NIL at first, so that they hold this row too. */
static List *
widen_types(List *types, const List *row, HiveQueryKind kind, int location)
{
	const char *construct = kind == HIVE_QUERY_VALUES ? "VALUES" : hiveql_set_operator(kind);
	ListCell *cell;

	if (types != NIL && list_length(row) != list_length(types))
		ereport(ERROR, (errcode(ERRCODE_SYNTAX_ERROR),
						errmsg("%s has %d columns here, but %d before", construct, list_length(row),
							   list_length(types)),
						hiveql_errposition(location)));
	foreach(cell, row)
	{
		int position = foreach_current_index(cell);
		const HiveType *type = ((SqlExpr *) lfirst(cell))->type;
		const HiveType *common;

		if (position == list_length(types))
			types = lappend(types, unconstify(HiveType *, type));
		common = (kind == HIVE_QUERY_VALUES ? hiveql_common_type
											: hiveql_union_type)(list_nth(types, position), type);
		if (common == NULL)
			ereport(ERROR,
					(errcode(ERRCODE_DATATYPE_MISMATCH),
					 errmsg("column %d of %s is %s here, but %s before", position + 1, construct,
							hive_type_text(type), hive_type_text(list_nth(types, position))),
					 errhint("Cast one of them."), hiveql_errposition(location)));
		lfirst(list_nth_cell(types, position)) = unconstify(HiveType *, common);
	}
	return types;
}

static SqlQuery *
analyze_values(const HiveScope *scope, const HiveQuery *values)
{
	HiveScope clause = hiveql_clause_scope(scope, "VALUES");
	SqlQuery *query = hiveql_new_query(HIVE_QUERY_VALUES);
	List *types = NIL;
	ListCell *cell;

	foreach(cell, values->rows)
	{
		const List *written = lfirst(cell);
		List *row = NIL;
		ListCell *value;

		foreach(value, written)
			row = lappend(row, hiveql_analyze_expression(&clause, lfirst(value)));
		types = widen_types(types, row, query->kind, ((HiveExpr *) linitial(written))->location);
		query->rows = lappend(query->rows, row);
	}
	for (int number = 1; number <= list_length(types); number++)
		hiveql_add_target(&query->targets, psprintf("col%d", number), NULL)->sql_name =
			psprintf("column%d", number);
	convert_values(query, types, values->location);
	return query;
}

static List *
target_expressions(const SqlQuery *query)
{
	List *expressions = NIL;
	ListCell *cell;

	foreach(cell, query->targets)
		expressions = lappend(expressions, ((SqlTarget *) lfirst(cell))->expr);
	return expressions;
}

static SqlQuery *
analyze_set_operation(const HiveScope *scope, const HiveQuery *operation)
{
	SqlQuery *query = hiveql_new_query(operation->kind);
	List *types = NIL;
	List *rows = NIL;
	ListCell *cell;
	ListCell *source;

	query->all = operation->all;
	foreach(source, operation->branches)
	{
		const HiveQuery *branch = lfirst(source);

		query->branches =
			lappend(query->branches, hiveql_analyze_nested(scope->outer, scope->ctes, branch));
		types = widen_types(types, target_expressions(llast(query->branches)), query->kind,
							branch->location);
	}
	forboth(cell, query->branches, source, operation->branches)
	{
		lfirst(cell) =
			hiveql_convert_targets(lfirst(cell), types, ((HiveQuery *) lfirst(source))->location);
		rows = lappend(rows, target_expressions(lfirst(cell)));
	}
	foreach(cell, ((SqlQuery *) linitial(query->branches))->targets)
	{
		const SqlTarget *first = lfirst(cell);

		hiveql_add_target(&query->targets, first->name, NULL)->sql_name = first->sql_name;
	}
	describe_columns(query, rows, types);
	return query;
}

/* Equal maps must look equal to DISTINCT. */
static void
prepare_distinct(SqlQuery *query)
{
	ListCell *cell;

	foreach(cell, query->targets)
	{
		SqlTarget *target = lfirst(cell);

		target->expr = hiveql_grouping_form(target->expr);
	}
}

SqlQuery *
hiveql_analyze_nested(const HiveScope *outer, HiveCteScope *ctes, const HiveQuery *source)
{
	HiveScope *scope = hiveql_inner_scope(outer, hiveql_define_ctes(ctes, source->ctes));
	SqlQuery *query;

	check_stack_depth();
	CHECK_FOR_INTERRUPTS();
	if (source->kind == HIVE_QUERY_SELECT)
		query = hiveql_analyze_select(scope, source);
	else
	{
		query = source->kind == HIVE_QUERY_VALUES ? analyze_values(scope, source)
												  : analyze_set_operation(scope, source);
		if (source->order_by == NIL && source->sort_by == NIL && source->cluster_by == NIL &&
			source->limit < 0)
			return query;
		query = hiveql_select_from(query);
		scope->outputs = query->targets;
	}

	scope->clause = "ORDER BY";
	query->order_by = hiveql_analyze_sort_keys(scope, source, query);
	hiveql_apply_grouping(scope, query);
	if (query->distinct)
		prepare_distinct(query);
	hiveql_narrow_java_input(query);
	query = hiveql_settle_order(query);
	query->limit = source->limit;
	query->offset = source->offset;
	return query;
}

SqlQuery *
hiveql_analyze_subquery(const HiveScope *outer, const HiveQuery *query)
{
	return hiveql_analyze_nested(outer, outer->ctes, query);
}

static SqlQuery *
analyze_outermost(const HiveQuery *source)
{
	HiveScope *scope = hiveql_new_scope();
	SqlQuery *query = hiveql_analyze_nested(NULL, scope->ctes, source);

	query->ctes = hiveql_used_ctes(scope);
	return query;
}

SqlQuery *
hiveql_analyze_query(const HiveQuery *source)
{
	return hiveql_as_optimized(source, analyze_outermost);
}
