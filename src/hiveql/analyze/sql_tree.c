/*
 * sql_tree.c
 *		Making, comparing and copying the nodes of sql_tree.h.
 */
#include "postgres.h"

#include "access/htup_details.h"
#include "common/results.h"
#include "hiveql/analyze/sql_tree.h"
#include "hiveql/catalog/catalog.h"
#include "miscadmin.h"
#include "utils/builtins.h"
#include "utils/datum.h"
#include "utils/lsyscache.h"

static SqlExpr *
new_expr(SqlExprKind kind, const HiveType *type, SqlPrecedence precedence, const char *text,
		 List *args)
{
	SqlExpr *expr = palloc(sizeof(SqlExpr));
	ListCell *cell;

	*expr = (SqlExpr){.kind = kind,
					  .type = type,
					  .location = -1,
					  .precedence = precedence,
					  .text = text,
					  .args = args};
	foreach(cell, args)
	{
		const SqlExpr *arg = lfirst(cell);

		expr->nullable |= arg->nullable;
		expr->contents |= arg->contents;
	}
	return expr;
}

SqlExpr *
hiveql_constant(const HiveType *type, Datum value)
{
	SqlExpr *expr = new_expr(SQL_CONSTANT, type, SQL_BINDS_ALL, NULL, NIL);

	expr->value = value;
	return expr;
}

SqlExpr *
hiveql_null(const HiveType *type)
{
	SqlExpr *expr = hiveql_constant(type, (Datum) 0);

	expr->isnull = expr->nullable = true;
	return expr;
}

SqlExpr *
hiveql_int(int32 value)
{
	return hiveql_constant(hive_type_simple(HIVE_INT), Int32GetDatum(value));
}

SqlExpr *
hiveql_string(const char *value)
{
	return hiveql_constant(hive_type_simple(HIVE_STRING), CStringGetTextDatum(value));
}

SqlExpr *
hiveql_type_constant(const HiveType *type)
{
	return hiveql_constant(hive_type_simple(HIVE_STRING),
						   hive_result_text(hive_slice_from_cstring(hive_type_text(type))));
}

SqlExpr *
hiveql_boolean(bool value)
{
	return hiveql_constant(hive_type_simple(HIVE_BOOLEAN), BoolGetDatum(value));
}

SqlExpr *
hiveql_column(SqlRelation *relation, const char *sql_name, const HiveType *type)
{
	SqlExpr *expr = new_expr(SQL_COLUMN, type, SQL_BINDS_ALL, sql_name, NIL);

	expr->relation = relation;
	expr->nullable = true;
	expr->contents = SQL_HAS_COLUMN;
	return expr;
}

SqlExpr *
hiveql_call(const HiveType *type, const char *function, List *args)
{
	return new_expr(SQL_CALL, type, SQL_BINDS_ALL, function, args);
}

SqlExpr *
hiveql_infix(const HiveType *type, SqlPrecedence precedence, const char *symbol, List *args)
{
	return new_expr(SQL_INFIX, type, precedence, symbol, args);
}

SqlExpr *
hiveql_form(const HiveType *type, SqlPrecedence precedence, const char *form, List *args)
{
	return new_expr(SQL_FORM, type, precedence, form, args);
}

SqlExpr *
hiveql_verbatim(const HiveType *type, SqlPrecedence precedence, const char *sql)
{
	StringInfoData form;

	initStringInfo(&form);
	for (const char *p = sql; *p != '\0'; p++)
		appendBinaryStringInfo(&form, *p == '%' ? "%%" : p, *p == '%' ? 2 : 1);
	return hiveql_form(type, precedence, form.data, NIL);
}

SqlExpr *
hiveql_sql_cast(const HiveType *type, SqlExpr *arg)
{
	return new_expr(SQL_CAST, type, SQL_BINDS_CAST, NULL, list_make1(arg));
}

SqlExpr *
hiveql_rank_as_int(SqlExpr *rank)
{
	SqlExpr *cast = hiveql_sql_cast(hive_type_simple(HIVE_INT), rank);

	cast->is_rank = true;
	return cast;
}

SqlExpr *
hiveql_sql_case(const HiveType *type, List *args)
{
	SqlExpr *expr = new_expr(SQL_CASE, type, SQL_BINDS_ALL, NULL, args);

	expr->nullable |= list_length(args) % 2 == 0;
	return expr;
}

SqlExpr *
hiveql_subquery(const HiveType *type, SqlQuery *query)
{
	SqlExpr *expr = new_expr(SQL_QUERY, type, SQL_BINDS_ALL, NULL, NIL);

	expr->query = query;
	expr->nullable = true;
	expr->contents = SQL_HAS_QUERY;
	return expr;
}

SqlExpr *
hiveql_query_text(SqlQuery *query)
{
	SqlExpr *expr = hiveql_subquery(hive_type_simple(HIVE_STRING), query);

	expr->kind = SQL_QUERY_TEXT;
	return expr;
}

List *
hiveql_conjuncts(SqlExpr *expr)
{
	return expr->kind == SQL_INFIX && expr->precedence == SQL_BINDS_AND ? expr->args
																		: list_make1(expr);
}

SqlExpr *
hiveql_and(SqlExpr *a, SqlExpr *b)
{
	if (a == NULL || b == NULL)
		return a != NULL ? a : b;
	return hiveql_infix(hive_type_simple(HIVE_BOOLEAN), SQL_BINDS_AND, "AND",
						list_concat_copy(hiveql_conjuncts(a), hiveql_conjuncts(b)));
}

SqlExpr *
hiveql_copy(const SqlExpr *expr)
{
	return memcpy(palloc(sizeof(SqlExpr)), expr, sizeof(SqlExpr));
}

static SqlExpr *
note_contents(SqlExpr *child, void *contents)
{
	*(int *) contents |= child->contents;
	return child;
}

void
hiveql_add_contents(SqlExpr *expr)
{
	hiveql_map_children(expr, note_contents, &expr->contents);
	if (expr->window != NULL)
		expr->contents |= SQL_HAS_WINDOW;
	else if (expr->is_aggregate)
		expr->contents |= SQL_HAS_AGGREGATE;
}

static bool
equal_strings(const char *a, const char *b)
{
	return a == NULL || b == NULL ? a == b : strcmp(a, b) == 0;
}

static bool
equal_lists(const List *a, const List *b)
{
	ListCell *x;
	ListCell *y;

	if (list_length(a) != list_length(b))
		return false;
	forboth(x, a, y, b)
		if (!hiveql_equal(lfirst(x), lfirst(y)))
			return false;
	return true;
}

static bool
equal_sort_keys(const List *a, const List *b)
{
	ListCell *x;
	ListCell *y;

	if (list_length(a) != list_length(b))
		return false;
	forboth(x, a, y, b)
	{
		const SqlSortKey *first = lfirst(x);
		const SqlSortKey *second = lfirst(y);

		if (first->descending != second->descending || first->nulls != second->nulls ||
			!hiveql_equal(first->expr, second->expr))
			return false;
	}
	return true;
}

static bool
equal_windows(const SqlWindow *a, const SqlWindow *b)
{
	if (a == NULL || b == NULL)
		return a == b;
	return equal_lists(a->partition_by, b->partition_by) &&
		   equal_sort_keys(a->order_by, b->order_by) && equal_strings(a->frame, b->frame);
}

static bool
equal_constants(const SqlExpr *a, const SqlExpr *b)
{
	int32 typmod;
	int16 length;
	bool by_value;

	if (a->isnull || b->isnull)
		return a->isnull == b->isnull;
	get_typlenbyval(hive_type_to_postgres(a->type, &typmod), &length, &by_value);
	return datumIsEqual(a->value, b->value, by_value, length);
}

bool
hiveql_equal(const SqlExpr *a, const SqlExpr *b)
{
	if (a == b || a == NULL || b == NULL)
		return a == b;
	check_stack_depth();
	CHECK_FOR_INTERRUPTS();
	if (a->kind != b->kind || !equal_strings(a->text, b->text) ||
		!hive_type_equals(a->type, b->type))
		return false;
	if (a->kind == SQL_CONSTANT)
		return equal_constants(a, b);
	return a->relation == b->relation && a->query == b->query && a->is_distinct == b->is_distinct &&
		   a->has_operand == b->has_operand && equal_strings(a->schema, b->schema) &&
		   equal_lists(a->args, b->args) && equal_sort_keys(a->order_by, b->order_by) &&
		   hiveql_equal(a->filter, b->filter) && equal_windows(a->window, b->window);
}

static List *
map_list(const List *list, SqlMapper map, void *context)
{
	List *mapped = NIL;
	ListCell *cell;

	foreach(cell, list)
		mapped = lappend(mapped, map(lfirst(cell), context));
	return mapped;
}

static List *
map_sort_keys(const List *keys, SqlMapper map, void *context)
{
	List *mapped = NIL;
	ListCell *cell;

	foreach(cell, keys)
	{
		SqlSortKey *key = memcpy(palloc(sizeof(SqlSortKey)), lfirst(cell), sizeof(SqlSortKey));

		key->expr = map(key->expr, context);
		mapped = lappend(mapped, key);
	}
	return mapped;
}

SqlExpr *
hiveql_map_children(const SqlExpr *expr, SqlMapper map, void *context)
{
	SqlExpr *copy = hiveql_copy(expr);

	check_stack_depth();
	CHECK_FOR_INTERRUPTS();
	copy->args = map_list(expr->args, map, context);
	copy->order_by = map_sort_keys(expr->order_by, map, context);
	if (expr->filter != NULL)
		copy->filter = map(expr->filter, context);
	if (expr->window != NULL)
	{
		copy->window = palloc0(sizeof(SqlWindow));
		copy->window->partition_by = map_list(expr->window->partition_by, map, context);
		copy->window->order_by = map_sort_keys(expr->window->order_by, map, context);
		copy->window->frame = expr->window->frame;
	}
	return copy;
}

SqlQuery *
hiveql_new_query(HiveQueryKind kind)
{
	SqlQuery *query = palloc(sizeof(SqlQuery));

	*query = (SqlQuery){.kind = kind, .limit = -1};
	return query;
}

SqlTarget *
hiveql_target(const char *name, SqlExpr *expr)
{
	SqlTarget *target = palloc(sizeof(SqlTarget));

	*target = (SqlTarget){.name = name, .sql_name = hiveql_sql_name(name), .expr = expr};
	return target;
}

SqlRelation *
hiveql_new_relation(SqlRelationKind kind, const char *alias)
{
	SqlRelation *relation = palloc(sizeof(SqlRelation));

	*relation = (SqlRelation){.kind = kind, .alias = alias};
	return relation;
}

static bool
has_sql_name(const List *targets, const char *sql_name)
{
	ListCell *cell;

	foreach(cell, targets)
		if (strcmp(((const SqlTarget *) lfirst(cell))->sql_name, sql_name) == 0)
			return true;
	return false;
}

SqlTarget *
hiveql_add_target(List **targets, const char *name, SqlExpr *expr)
{
	SqlTarget *target = hiveql_target(name, expr);

	if (list_length(*targets) == MaxTupleAttributeNumber)
		ereport(ERROR, (errcode(ERRCODE_TOO_MANY_COLUMNS),
						errmsg("a query can have at most %d columns", MaxTupleAttributeNumber)));
	for (int number = list_length(*targets); has_sql_name(*targets, target->sql_name); number++)
		target->sql_name = hiveql_sql_name(psprintf("%s_%d", name, number));
	*targets = lappend(*targets, target);
	return target;
}

SqlExpr *
hiveql_target_column(SqlRelation *relation, const SqlTarget *target)
{
	SqlExpr *column;

	/* Postgres has no void column: it would take this one for text. */
	if (target->expr->type->kind == HIVE_VOID)
		return hiveql_null(target->expr->type);
	column = hiveql_column(relation, target->sql_name, target->expr->type);
	column->nullable = target->expr->nullable;
	column->collation = target->expr->collation;
	return target->is_rank ? hiveql_rank_as_int(column) : column;
}

SqlRelation *
hiveql_join(SqlRelation *left, HiveJoinKind kind, SqlRelation *right, SqlExpr *condition)
{
	SqlRelation *join = hiveql_new_relation(SQL_RELATION_JOIN, NULL);

	join->left = left;
	join->join = kind;
	join->right = right;
	join->condition = condition;
	return join;
}
