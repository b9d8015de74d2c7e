/*
 * join.c
 *		Joins.
 */
#include "postgres.h"

#include "hiveql/analyze/clauses.h"

typedef struct JoinSide
{
	HiveScope scope; /* with only this side's columns */
	SqlRelation *relation;
	SqlExpr *filter;
} JoinSide;

/* Which sides an expression names. */
typedef struct SideSearch
{
	const SqlRelation *right;
	bool names_left;
	bool names_right;
} SideSearch;

static JoinSide
analyze_side(HiveScope *scope, const HiveSource *source)
{
	JoinSide side = {.scope = *scope};

	side.scope.columns = NIL;
	side.relation = hiveql_analyze_source(&side.scope, source, &side.filter);
	scope->aliases = side.scope.aliases;
	return side;
}

static void
check_aliases_differ(const JoinSide *left, const JoinSide *right, int location)
{
	const char *alias = ((HiveScopeColumn *) linitial(right->scope.columns))->qualifier;
	ListCell *cell;

	foreach(cell, left->scope.columns)
	{
		const char *other = ((HiveScopeColumn *) lfirst(cell))->qualifier;

		if (alias != NULL && other != NULL && strcmp(alias, other) == 0)
			ereport(ERROR, (errcode(ERRCODE_DUPLICATE_ALIAS),
							errmsg("table alias \"%s\" is used twice", alias),
							errhint("Give each table of a join an alias of its own."),
							hiveql_errposition(location)));
	}
}

/* Applies a side's filter before an outer join, by joining it to one row without columns. */
static void
filter_in_place(HiveScope *scope, JoinSide *side)
{
	SqlRelation *one_row;

	if (side->filter == NULL)
		return;
	one_row = hiveql_query_relation(hiveql_new_query(HIVE_QUERY_SELECT), NULL);
	hiveql_name_relation(scope, one_row, "semi_join");
	side->relation = hiveql_join(side->relation, HIVE_JOIN_INNER, one_row, side->filter);
	side->filter = NULL;
}

/* The column that USING names, which from now on needs its table's alias. */
static SqlExpr *
take_using_column(JoinSide *side, const HiveName *name)
{
	HiveExpr reference = {.kind = HIVE_EXPR_NAME, .name = name->name, .location = name->location};
	HiveScope own = {.columns = side->scope.columns};
	SqlExpr *expr = hiveql_resolve_column(&own, &reference);
	ListCell *cell;

	foreach(cell, side->scope.columns)
	{
		HiveScopeColumn *column = lfirst(cell);

		column->needs_qualifier |= strcmp(column->name, name->name) == 0;
	}
	return expr;
}

/* Adds the merged columns to the scope, and returns the condition. */
static SqlExpr *
analyze_using(HiveScope *scope, const HiveSource *join, JoinSide *left, JoinSide *right)
{
	SqlExpr *condition = NULL;
	ListCell *cell;

	foreach(cell, join->columns)
	{
		const HiveName *name = lfirst(cell);
		SqlExpr *first = take_using_column(left, name);
		SqlExpr *second = take_using_column(right, name);
		SqlExpr *merged = join->join == HIVE_JOIN_RIGHT ? second : first;

		if (join->join == HIVE_JOIN_FULL)
			merged = hiveql_call_builtin("coalesce", list_make2(first, second), name->location);
		hiveql_add_column(scope, NULL, name->name, merged);
		condition =
			hiveql_and(condition, hiveql_compare(HIVE_OP_EQUAL, first, second, name->location));
	}
	return condition;
}

static SqlExpr *
analyze_on(const HiveScope *scope, const HiveSource *join, JoinSide *left, JoinSide *right)
{
	HiveScope both = hiveql_clause_scope(scope, "ON");

	both.columns = list_concat_copy(left->scope.columns, right->scope.columns);
	return join->condition ? hiveql_analyze_condition(&both, join->condition) : NULL;
}

static bool
contains_relation(const SqlRelation *tree, const SqlRelation *relation)
{
	for (; tree->kind == SQL_RELATION_JOIN; tree = tree->left)
		if (contains_relation(tree->right, relation))
			return true;
	return tree == relation;
}

static SqlExpr *
note_sides(SqlExpr *expr, void *context)
{
	SideSearch *search = context;

	if (expr->contents & (SQL_HAS_VOLATILE | SQL_HAS_QUERY))
		search->names_left = search->names_right = true;
	else if (expr->kind != SQL_COLUMN)
		hiveql_map_children(expr, note_sides, search);
	else if (contains_relation(search->right, expr->relation))
		search->names_right = true;
	else
		search->names_left = true;
	return expr;
}

/* Whether the condition requires an expression of one side to equal one of the other. */
static bool
equates_sides(const SqlExpr *condition, const SqlRelation *right)
{
	SideSearch first = {.right = right};
	SideSearch second = {.right = right};
	ListCell *cell;

	if (condition->kind != SQL_INFIX)
		return false;
	if (condition->precedence == SQL_BINDS_AND)
		foreach(cell, condition->args)
			if (equates_sides(lfirst(cell), right))
				return true;
	if (strcmp(condition->text, "=") != 0)
		return false;
	note_sides(linitial(condition->args), &first);
	note_sides(lsecond(condition->args), &second);
	return first.names_left != first.names_right && first.names_left == second.names_right &&
		   first.names_right == second.names_left;
}

/* Zero, in a form that the planner takes for a value of this side. */
static SqlExpr *
zero_of(const JoinSide *side)
{
	SqlExpr *column = NULL;
	ListCell *cell;

	foreach(cell, side->scope.columns)
		if (column == NULL || !(column->contents & SQL_HAS_COLUMN))
			column = ((HiveScopeColumn *) lfirst(cell))->expr;
	return hiveql_form(hive_type_simple(HIVE_INT), SQL_BINDS_PRODUCT, "0 * num_nulls(%a)",
					   list_make1(column));
}

/* Postgres runs a full join only on an equality, so one without gets one that always holds. */
static SqlExpr *
full_join_condition(SqlExpr *condition, const JoinSide *left, const JoinSide *right)
{
	if (condition == NULL || equates_sides(condition, right->relation))
		return condition;
	return hiveql_and(condition, hiveql_compare(HIVE_OP_EQUAL, zero_of(left), zero_of(right), -1));
}

static SqlExpr *
has_match(const JoinSide *right, SqlExpr *condition)
{
	const HiveType *boolean = hive_type_simple(HIVE_BOOLEAN);
	SqlQuery *matches = hiveql_new_query(HIVE_QUERY_SELECT);

	matches->from = right->relation;
	matches->where = hiveql_and(condition, right->filter);
	return hiveql_form(boolean, SQL_BINDS_ALL, "EXISTS %a",
					   list_make1(hiveql_subquery(boolean, matches)));
}

SqlRelation *
hiveql_analyze_join(HiveScope *scope, const HiveSource *join, SqlExpr **filter)
{
	JoinSide left = analyze_side(scope, join->left);
	JoinSide right = analyze_side(scope, join->right);
	bool keeps_left = join->join == HIVE_JOIN_LEFT || join->join == HIVE_JOIN_FULL;
	bool keeps_right = join->join == HIVE_JOIN_RIGHT || join->join == HIVE_JOIN_FULL;
	SqlExpr *condition;

	check_aliases_differ(&left, &right, join->right->location);
	if (keeps_right)
	{
		filter_in_place(scope, &left);
		hiveql_make_columns_nullable(&left.scope);
	}
	if (keeps_left)
	{
		filter_in_place(scope, &right);
		hiveql_make_columns_nullable(&right.scope);
	}
	condition = join->columns != NIL ? analyze_using(scope, join, &left, &right)
									 : analyze_on(scope, join, &left, &right);
	scope->columns = list_concat(scope->columns, left.scope.columns);
	*filter = hiveql_and(*filter, left.filter);

	if (join->join == HIVE_JOIN_LEFT_SEMI)
	{
		*filter = hiveql_and(*filter, has_match(&right, condition));
		return left.relation;
	}
	if (join->join == HIVE_JOIN_FULL)
		condition = full_join_condition(condition, &left, &right);
	scope->columns = list_concat(scope->columns, right.scope.columns);
	*filter = hiveql_and(*filter, right.filter);
	return hiveql_join(left.relation, join->join, right.relation, condition);
}
