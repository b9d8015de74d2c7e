/*
 * java_input.c
 *		The rows that a Java table function is given.
 *
 * One instance has to see all of them, for its close() may give more, and a round trip for each
 * would be slow.  So what stands before a LATERAL VIEW becomes a query in a string, and its columns
 * are carried past the function.  Postgres cannot plan across that, so conditions are moved in and
 * unused columns left out here.
 */
#include "postgres.h"

#include "hiveql/analyze/clauses.h"
#include "hiveql/analyze/user_function.h"
#include "hiveql/catalog/metadata.h"
#include "miscadmin.h"

/* For finding the columns of one relation that a query names. */
typedef struct ColumnSearch
{
	const SqlRelation *relation;
	List *names; /* of C strings */
} ColumnSearch;

/* For putting a condition in terms of the function's input. */
typedef struct Translation
{
	const SqlRelation *function;
	bool is_possible;
} Translation;

static bool
is_within(const SqlRelation *relation, const SqlRelation *tree)
{
	check_stack_depth();
	return tree == relation ||
		   (tree != NULL && tree->kind == SQL_RELATION_JOIN &&
			(is_within(relation, tree->left) || is_within(relation, tree->right)));
}

static SqlExpr *
refuse_outer_columns(SqlExpr *expr, void *input)
{
	if (expr->kind == SQL_COLUMN && !is_within(expr->relation, ((SqlQuery *) input)->from))
		hiveql_unsupported(expr->location, "a Java table function of an outer query's column",
						   "Call it in the outer query, in a LATERAL VIEW.");
	hiveql_map_children(expr, refuse_outer_columns, input);
	return expr;
}

static List *
assumed_columns(const List *names)
{
	List *columns = NIL;

	while (list_length(columns) < Max(list_length(names), 1))
		hiveql_add_target(&columns, "_c0", hiveql_null(HIVEQL_TYPE(STRING)));
	return columns;
}

/* The first "count" columns of the scope come to stand for columns of the function's result. */
static void
carry_columns(HiveScope *scope, int count, SqlRelation *function)
{
	List *all = list_copy(function->columns);
	List *carried = NIL;

	for (int i = 0; i < count; i++)
	{
		HiveScopeColumn *column = palloc(sizeof(HiveScopeColumn));
		SqlExpr *value;

		*column = *(HiveScopeColumn *) list_nth(scope->columns, i);
		lfirst(list_nth_cell(scope->columns, i)) = column;
		value = column->expr;
		if (value->contents == 0)
			continue;

		/* varchar[] is a string array, but is not declared as one. */
		if (hive_type_is_native_array(value->type))
			value = hiveql_sql_cast(value->type, value);
		carried = lappend(carried, hiveql_add_target(&all, column->name, value));
		hiveql_add_target(&function->query->targets, column->name, value);
		column->expr =
			hiveql_column(function, ((SqlTarget *) llast(carried))->sql_name, value->type);
	}
	function->carried_count = list_length(carried);
	function->columns = list_concat(carried, function->columns);
}

SqlRelation *
hiveql_feed_java_function(HiveScope *scope, SqlQuery *input, SqlRelation *function,
						  const char *alias, const List *names, bool outer, int location)
{
	int input_columns = list_length(scope->columns);
	List *args = function->call->args;
	ListCell *cell;

	if (function->columns == NIL && hiveql_assumed_java_type)
		function->columns = assumed_columns(names);
	hiveql_join_table_function(scope, NULL, function, alias, names, outer, location);

	foreach(cell, args)
		if (!hiveql_java_sees_constant(lfirst(cell)))
			hiveql_add_target(&input->targets, "argument",
							  refuse_outer_columns(lfirst(cell), input));
	input->ctes = list_copy(hiveql_used_ctes(scope));
	function->query = input;
	function->call = hiveql_java_rows_call(function->java_function, args, input, outer);
	carry_columns(scope, input_columns, function);
	return function;
}

static SqlExpr *
translate(SqlExpr *expr, void *context)
{
	Translation *translation = context;
	const SqlRelation *function = translation->function;

	if (expr->kind != SQL_COLUMN)
		return hiveql_map_children(expr, translate, context);
	for (int i = 0; expr->relation == function && i < function->carried_count; i++)
	{
		const SqlTarget *column = list_nth(function->columns, i);

		if (strcmp(column->sql_name, expr->text) == 0)
			return column->expr;
	}
	translation->is_possible = false;
	return expr;
}

/* As Hive does, so that a function never sees the rows of other partitions. */
static void
move_conditions_in(SqlQuery *query, SqlRelation *function)
{
	List *conditions = query->where != NULL ? hiveql_conjuncts(query->where) : NIL;
	ListCell *cell;

	query->where = NULL;
	foreach(cell, conditions)
	{
		SqlExpr *condition = lfirst(cell);
		Translation translation = {function, condition->contents == SQL_HAS_COLUMN};
		SqlExpr *translated = translate(condition, &translation);

		if (translation.is_possible)
			function->query->where = hiveql_and(function->query->where, translated);
		else
			query->where = hiveql_and(query->where, condition);
	}
}

static void search_query(const SqlQuery *query, ColumnSearch *search);

static SqlExpr *
search_expression(SqlExpr *expr, void *context)
{
	ColumnSearch *search = context;

	if (expr == NULL)
		return NULL;
	if (expr->kind == SQL_COLUMN && expr->relation == search->relation)
		search->names = lappend(search->names, unconstify(char *, expr->text));
	if (expr->kind == SQL_QUERY)
		search_query(expr->query, search);
	hiveql_map_children(expr, search_expression, search);
	return expr;
}

static void
search_relation(const SqlRelation *relation, ColumnSearch *search)
{
	if (relation == NULL)
		return;
	check_stack_depth();
	if (relation->kind == SQL_RELATION_QUERY)
		search_query(relation->query, search);
	search_expression(relation->call, search);
	search_expression(relation->condition, search);
	search_relation(relation->left, search);
	search_relation(relation->right, search);
}

/* Grouping sets are made of the keys in group_by, and the targets of VALUES of its rows. */
static void
search_query(const SqlQuery *query, ColumnSearch *search)
{
	ListCell *cell;

	search_relation(query->from, search);
	search_expression(query->where, search);
	search_expression(query->having, search);
	foreach(cell, query->targets)
		search_expression(((SqlTarget *) lfirst(cell))->expr, search);
	foreach(cell, query->group_by)
		search_expression(lfirst(cell), search);
	foreach(cell, query->order_by)
		search_expression(((SqlSortKey *) lfirst(cell))->expr, search);
	foreach(cell, query->branches)
		search_query(lfirst(cell), search);
}

static void
leave_out_unused_columns(const SqlQuery *query, SqlRelation *function)
{
	ColumnSearch search = {function, NIL};
	int first = list_length(function->query->targets) - function->carried_count;

	search_query(query, &search);
	for (int i = function->carried_count - 1; i >= 0; i--)
	{
		const SqlTarget *column = list_nth(function->columns, i);

		if (hiveql_name_position(search.names, column->sql_name) >= 0)
			continue;
		function->columns = list_delete_nth_cell(function->columns, i);
		function->query->targets = list_delete_nth_cell(function->query->targets, first + i);
		function->carried_count--;
	}
}

/* An outer join pads with NULLs the rows that a condition has taken from its far side. */
static void
narrow_relation(SqlQuery *query, SqlRelation *relation, bool is_far_side)
{
	check_stack_depth();
	if (relation->kind == SQL_RELATION_JOIN)
	{
		HiveJoinKind join = relation->join;

		narrow_relation(query, relation->left,
						is_far_side || join == HIVE_JOIN_RIGHT || join == HIVE_JOIN_FULL);
		narrow_relation(query, relation->right,
						is_far_side || join == HIVE_JOIN_LEFT || join == HIVE_JOIN_FULL);
	}
	else if (relation->java_function != NULL)
	{
		if (!is_far_side)
			move_conditions_in(query, relation);
		leave_out_unused_columns(query, relation);
		hiveql_narrow_java_input(relation->query);
	}
}

void
hiveql_narrow_java_input(SqlQuery *query)
{
	if (query->from != NULL)
		narrow_relation(query, query->from, false);
}
