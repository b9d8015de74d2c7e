/*
 * query.c
 *		Printing queries: a clause to a line, and subqueries indented.
 */
#include "postgres.h"

#include "hiveql/emit/layout.h"
#include "miscadmin.h"
#include "utils/builtins.h"

static void print_query(SqlPrinter *printer, const SqlQuery *query);

static const char *const join_words[] = {
	[HIVE_JOIN_INNER] = "JOIN ",
	[HIVE_JOIN_LEFT] = "LEFT JOIN ",
	[HIVE_JOIN_RIGHT] = "RIGHT JOIN ",
	[HIVE_JOIN_FULL] = "FULL JOIN ",
};

void
hiveql_print_subquery(SqlPrinter *printer, const SqlQuery *query, const char *open,
					  const char *close)
{
	hiveql_print_text(printer, open);
	printer->indent += SQL_INDENT;
	hiveql_new_line(printer);
	print_query(printer, query);
	printer->indent -= SQL_INDENT;
	hiveql_new_line(printer);
	hiveql_print_text(printer, close);
}

static void
begin_clause(SqlPrinter *printer, const char *words)
{
	hiveql_new_line(printer);
	hiveql_print_text(printer, words);
}

static void
print_column_name(SqlPrinter *printer, const void *target)
{
	hiveql_print_name(printer, ((const SqlTarget *) target)->sql_name);
}

static void
print_column_definition(SqlPrinter *printer, const void *target)
{
	print_column_name(printer, target);
	appendStringInfo(&printer->text, " %s",
					 hiveql_type_sql(((const SqlTarget *) target)->expr->type, true));
}

static void print_relation(SqlPrinter *printer, const SqlRelation *relation);

static void
print_join(SqlPrinter *printer, const SqlRelation *join)
{
	bool is_cross = join->join == HIVE_JOIN_INNER && join->condition == NULL;
	bool is_nested = join->right->kind == SQL_RELATION_JOIN;

	print_relation(printer, join->left);
	begin_clause(printer, is_cross ? "CROSS JOIN " : join_words[join->join]);
	if (join->right->kind == SQL_RELATION_FUNCTION && join->right->call->contents & SQL_HAS_COLUMN)
		hiveql_print_text(printer, "LATERAL ");

	hiveql_print_text(printer, is_nested ? "(" : "");
	printer->indent += is_nested ? SQL_INDENT : 0;
	print_relation(printer, join->right);
	printer->indent -= is_nested ? SQL_INDENT : 0;
	hiveql_print_text(printer, is_nested ? ")" : "");

	if (is_cross)
		return;
	hiveql_print_text(printer, " ON ");
	hiveql_print_expression(printer, join->condition ? join->condition : hiveql_boolean(true));
}

static void
print_relation(SqlPrinter *printer, const SqlRelation *relation)
{
	check_stack_depth();
	if (relation->kind == SQL_RELATION_JOIN)
	{
		print_join(printer, relation);
		return;
	}

	if (relation->kind == SQL_RELATION_TABLE)
		hiveql_print_text(printer, quote_qualified_identifier(relation->schema, relation->name));
	else if (relation->kind == SQL_RELATION_QUERY)
		hiveql_print_subquery(printer, relation->query, "(", ")");
	else
		hiveql_print_expression(printer, relation->call);

	if (relation->kind != SQL_RELATION_TABLE || strcmp(relation->alias, relation->name) != 0)
		appendStringInfo(&printer->text, " AS %s", quote_identifier(relation->alias));
	if (relation->sample != NULL)
		appendStringInfo(&printer->text, " TABLESAMPLE %s", relation->sample);
	if (relation->kind == SQL_RELATION_FUNCTION)
	{
		hiveql_print_text(printer, "(");
		hiveql_print_list(printer, relation->columns,
						  relation->declares_types ? print_column_definition : print_column_name);
		hiveql_print_text(printer, ")");
	}
}

static void
print_unnamed_target(SqlPrinter *printer, const void *target)
{
	hiveql_print_expression(printer, ((const SqlTarget *) target)->expr);
}

static void
print_target(SqlPrinter *printer, const void *item)
{
	const SqlTarget *target = item;

	print_unnamed_target(printer, target);
	if (target->sql_name != NULL &&
		(target->expr->kind != SQL_COLUMN || strcmp(target->expr->text, target->sql_name) != 0))
		appendStringInfo(&printer->text, " AS %s", quote_identifier(target->sql_name));
}

static void
print_parenthesized(SqlPrinter *printer, const void *expressions)
{
	hiveql_print_text(printer, "(");
	hiveql_print_list(printer, expressions, hiveql_print_expression);
	hiveql_print_text(printer, ")");
}

static void
print_group_by(SqlPrinter *printer, const SqlQuery *query)
{
	if (query->group_kind == HIVE_GROUP_SETS)
	{
		begin_clause(printer, "GROUP BY GROUPING SETS (");
		hiveql_print_lines(printer, query->grouping_sets, print_parenthesized);
		hiveql_print_text(printer, ")");
	}
	else if (query->group_kind != HIVE_GROUP_PLAIN)
	{
		begin_clause(printer,
					 query->group_kind == HIVE_GROUP_CUBE ? "GROUP BY CUBE " : "GROUP BY ROLLUP ");
		print_parenthesized(printer, query->group_by);
	}
	else if (query->group_by != NIL)
	{
		begin_clause(printer, "GROUP BY ");
		hiveql_print_lines(printer, query->group_by, hiveql_print_expression);
	}
}

/* In ORDER BY, a bare name is a target's before it is a column's. */
static void
print_order_key(SqlPrinter *printer, const void *item)
{
	const SqlSortKey *key = item;
	const SqlExpr *expr = key->expr;
	const SqlTarget *same = NULL;
	ListCell *cell;

	foreach(cell, printer->targets)
	{
		const SqlTarget *target = lfirst(cell);

		if (same == NULL && target->sql_name != NULL && hiveql_equal(target->expr, expr))
			same = target;
	}
	if (same != NULL)
		hiveql_print_name(printer, same->sql_name);
	else if (expr->kind == SQL_COLUMN)
		hiveql_print_column(printer, expr, true);
	else
		hiveql_print_expression(printer, expr);
	hiveql_print_direction(printer, key);
}

static void
print_condition(SqlPrinter *printer, const char *words, const SqlExpr *condition)
{
	if (condition == NULL)
		return;
	begin_clause(printer, words);
	hiveql_print_expression(printer, condition);
}

static void
print_select(SqlPrinter *printer, const SqlQuery *query, bool with_names)
{
	const SqlRelation *outer_relation = printer->only_relation;
	const List *outer_targets = printer->targets;

	printer->only_relation = printer->is_in_expression ? NULL : query->from;
	printer->targets = query->targets;
	hiveql_print_text(printer, query->distinct	? "SELECT DISTINCT "
							   : query->targets ? "SELECT "
												: "SELECT");
	hiveql_print_lines(printer, query->targets, with_names ? print_target : print_unnamed_target);
	if (query->from != NULL)
	{
		begin_clause(printer, "FROM ");
		print_relation(printer, query->from);
	}
	print_condition(printer, "WHERE ", query->where);
	print_group_by(printer, query);
	print_condition(printer, "HAVING ", query->having);
	if (query->order_by != NIL)
	{
		begin_clause(printer, "ORDER BY ");
		hiveql_print_lines(printer, query->order_by, print_order_key);
	}
	if (query->limit >= 0)
		begin_clause(printer, psprintf("LIMIT %d", query->limit));
	if (query->offset > 0)
		appendStringInfo(&printer->text, " OFFSET %d", query->offset);
	printer->only_relation = outer_relation;
	printer->targets = outer_targets;
}

static void
print_set_operation(SqlPrinter *printer, const SqlQuery *query, bool with_names)
{
	ListCell *cell;

	foreach(cell, query->branches)
	{
		const SqlQuery *branch = lfirst(cell);

		if (foreach_current_index(cell) > 0)
		{
			begin_clause(printer, hiveql_set_operator(query->kind));
			hiveql_print_text(printer, query->all ? " ALL" : "");
			hiveql_new_line(printer);
		}
		printer->skips_names = !with_names || foreach_current_index(cell) > 0;
		if (branch->branches != NIL || branch->order_by != NIL || branch->limit >= 0)
			hiveql_print_subquery(printer, branch, "(", ")");
		else
			print_query(printer, branch);
	}
}

static void
print_ctes(SqlPrinter *printer, const List *ctes)
{
	ListCell *cell;

	foreach(cell, ctes)
	{
		const SqlCte *cte = lfirst(cell);

		hiveql_print_text(printer, foreach_current_index(cell) == 0 ? "WITH " : ", ");
		hiveql_print_name(printer, cte->name);
		hiveql_print_subquery(printer, cte->query, " AS (", ")");
	}
	if (ctes != NIL)
		hiveql_new_line(printer);
}

static void
print_query(SqlPrinter *printer, const SqlQuery *query)
{
	bool with_names = !printer->skips_names || query->order_by != NIL;

	check_stack_depth();
	printer->skips_names = false;
	print_ctes(printer, query->ctes);
	if (query->kind == HIVE_QUERY_SELECT)
		print_select(printer, query, with_names);
	else if (query->kind == HIVE_QUERY_VALUES)
	{
		hiveql_print_text(printer, "VALUES ");
		hiveql_print_lines(printer, query->rows, print_parenthesized);
	}
	else
		print_set_operation(printer, query, with_names);
}

char *
hiveql_query_sql(const SqlQuery *query)
{
	SqlPrinter printer = hiveql_new_printer(NULL);

	print_query(&printer, query);
	return printer.text.data;
}

char *
hiveql_relation_sql(const SqlRelation *relation)
{
	SqlPrinter printer = hiveql_new_printer(NULL);

	print_relation(&printer, relation);
	return printer.text.data;
}
