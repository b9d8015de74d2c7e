/*
 * expression.c
 *		Printing expressions, with no more parentheses than Postgres needs.
 */
#include "postgres.h"

#include "hiveql/emit/layout.h"
#include "miscadmin.h"
#include "utils/builtins.h"

static void
print_operand(SqlPrinter *printer, const SqlExpr *operand, SqlPrecedence must_exceed)
{
	SqlPrecedence precedence =
		operand->kind == SQL_CONSTANT ? hiveql_constant_precedence(operand) : operand->precedence;

	if (precedence <= must_exceed)
		hiveql_print_text(printer, "(");
	hiveql_print_expression(printer, operand);
	if (precedence <= must_exceed)
		hiveql_print_text(printer, ")");
}

static void
print_logic(SqlPrinter *printer, const SqlExpr *expr)
{
	/* The operands line up under the first, with the word to their left. */
	SqlGroup group = hiveql_begin_group(printer, -(int) strlen(expr->text) - 1);
	ListCell *cell;

	foreach(cell, expr->args)
	{
		if (foreach_current_index(cell) > 0)
		{
			hiveql_group_break(printer, &group);
			appendStringInfo(&printer->text, "%s ", expr->text);
		}
		print_operand(printer, lfirst(cell), SQL_BINDS_AND);
	}
	hiveql_end_group(printer, &group);
}

static void
print_infix(SqlPrinter *printer, const SqlExpr *expr)
{
	bool groups_leftward =
		expr->precedence == SQL_BINDS_SUM || expr->precedence == SQL_BINDS_PRODUCT;
	ListCell *cell;

	print_operand(printer, linitial(expr->args), expr->precedence - groups_leftward);
	for_each_from(cell, expr->args, 1)
	{
		appendStringInfo(&printer->text, " %s ", expr->text);
		print_operand(printer, lfirst(cell), expr->precedence);
	}
}

static void
print_form(SqlPrinter *printer, const SqlExpr *expr)
{
	int next = 0;

	for (const char *p = expr->text; *p != '\0'; p++)
	{
		if (p[0] != '%' || p[1] == '\0' || strchr("oal%", p[1]) == NULL)
			appendStringInfoChar(&printer->text, *p);
		else if (*++p == '%')
			appendStringInfoChar(&printer->text, '%');
		else if (*p == 'l')
			hiveql_print_list(printer, list_copy_tail(expr->args, next), hiveql_print_expression);
		else
			print_operand(printer, list_nth(expr->args, next++),
						  *p == 'o' ? Min(expr->precedence, SQL_BINDS_CAST) : SQL_BINDS_NOTHING);
	}
}

static void
print_case(SqlPrinter *printer, const SqlExpr *expr)
{
	SqlGroup group = hiveql_begin_group(printer, SQL_INDENT);
	int count = list_length(expr->args);

	hiveql_print_text(printer, expr->has_operand ? "CASE " : "CASE");
	if (expr->has_operand)
		hiveql_print_expression(printer, linitial(expr->args));
	for (int i = expr->has_operand; i < count; i += 2)
	{
		hiveql_group_break(printer, &group);
		hiveql_print_text(printer, i + 1 < count ? "WHEN " : "ELSE ");
		hiveql_print_expression(printer, list_nth(expr->args, i));
		if (i + 1 < count)
		{
			hiveql_print_text(printer, " THEN ");
			hiveql_print_expression(printer, list_nth(expr->args, i + 1));
		}
	}
	printer->indent -= SQL_INDENT;
	hiveql_group_break(printer, &group);
	hiveql_print_text(printer, "END");
	hiveql_end_group(printer, &group);
}

void
hiveql_print_direction(SqlPrinter *printer, const SqlSortKey *key)
{
	if (key->descending)
		hiveql_print_text(printer, " DESC");
	if (key->nulls != SQL_NULLS_DEFAULT)
		hiveql_print_text(printer, key->nulls == SQL_NULLS_FIRST ? " NULLS FIRST" : " NULLS LAST");
}

void
hiveql_print_sort_key(SqlPrinter *printer, const void *key)
{
	hiveql_print_expression(printer, ((const SqlSortKey *) key)->expr);
	hiveql_print_direction(printer, key);
}

/* Prints nothing for no items.  *is_first says whether a space has to come before. */
static void
print_clause(SqlPrinter *printer, bool *is_first, const char *words, const List *items,
			 SqlItemPrinter print)
{
	if (items == NIL)
		return;
	appendStringInfo(&printer->text, "%s%s ", *is_first ? "" : " ", words);
	hiveql_print_list(printer, items, print);
	*is_first = false;
}

static void
print_window(SqlPrinter *printer, const SqlWindow *window)
{
	bool is_first = true;

	hiveql_print_text(printer, " OVER (");
	print_clause(printer, &is_first, "PARTITION BY", window->partition_by, hiveql_print_expression);
	print_clause(printer, &is_first, "ORDER BY", window->order_by, hiveql_print_sort_key);
	if (window->frame != NULL)
		appendStringInfo(&printer->text, "%s%s", is_first ? "" : " ", window->frame);
	hiveql_print_text(printer, ")");
}

static bool
is_extension_function(const char *name)
{
	static const char *const bare_names[] = {"explode",	   "get_json_object", "json_tuple",
											 "posexplode", "split_string",	  "transform"};

	for (size_t i = 0; i < lengthof(bare_names); i++)
		if (strcmp(name, bare_names[i]) == 0)
			return true;
	return strncmp(name, "hive_", strlen("hive_")) == 0;
}

static void
print_call(SqlPrinter *printer, const SqlExpr *call)
{
	bool is_first = false;

	if (call->schema != NULL)
		hiveql_print_text(printer, quote_qualified_identifier(call->schema, call->text));
	else
		hiveql_print_text(printer, is_extension_function(call->text)
									   ? hiveql_extension_sql(call->text)
									   : call->text);
	hiveql_print_text(printer, call->is_distinct ? "(DISTINCT " : "(");
	if (call->is_aggregate && call->args == NIL)
		hiveql_print_text(printer, "*");
	hiveql_print_list(printer, call->args, hiveql_print_expression);
	print_clause(printer, &is_first, "ORDER BY", call->order_by, hiveql_print_sort_key);
	hiveql_print_text(printer, ")");
	if (call->filter != NULL)
	{
		hiveql_print_text(printer, " FILTER (WHERE ");
		hiveql_print_expression(printer, call->filter);
		hiveql_print_text(printer, ")");
	}
	if (call->window != NULL)
		print_window(printer, call->window);
}

static void
print_query_value(SqlPrinter *printer, const SqlQuery *query)
{
	bool was_in_expression = printer->is_in_expression;

	printer->skips_names = printer->is_in_expression = true;
	hiveql_print_subquery(printer, query, "(", ")");
	printer->is_in_expression = was_in_expression;
}

/* Between dollar quotes with a tag that the query does not hold. */
static void
print_query_text(SqlPrinter *printer, const SqlQuery *query)
{
	SqlPrinter inner = hiveql_new_printer(NULL);
	const char *tag = "$$";

	inner.indent = printer->indent;
	hiveql_print_subquery(&inner, query, "", "");
	for (int number = 1; strstr(inner.text.data, tag) != NULL; number++)
	{
		tag = psprintf("$q%d$", number);
		CHECK_FOR_INTERRUPTS();
	}
	hiveql_print_text(printer, tag);
	printer->line_start = printer->text.len + inner.line_start;
	printer->line_count += inner.line_count;
	hiveql_print_text(printer, inner.text.data);
	hiveql_print_text(printer, tag);
}

void
hiveql_print_column(SqlPrinter *printer, const SqlExpr *column, bool qualified)
{
	hiveql_print_text(printer, quote_qualified_identifier(
								   qualified ? column->relation->alias : NULL, column->text));
}

void
hiveql_print_expression(SqlPrinter *printer, const void *item)
{
	const SqlExpr *expr = item;

	check_stack_depth();
	CHECK_FOR_INTERRUPTS();
	switch (expr->kind)
	{
		case SQL_CONSTANT:
			hiveql_print_constant(printer, expr);
			break;
		case SQL_COLUMN:
			hiveql_print_column(printer, expr, expr->relation != printer->only_relation);
			break;
		case SQL_CALL:
			print_call(printer, expr);
			break;
		case SQL_INFIX:
			(expr->precedence <= SQL_BINDS_AND ? print_logic : print_infix)(printer, expr);
			break;
		case SQL_CAST:
			print_operand(printer, linitial(expr->args), SQL_BINDS_SIGN);
			appendStringInfo(&printer->text, "::%s", hiveql_type_sql(expr->type, false));
			break;
		case SQL_CASE:
			print_case(printer, expr);
			break;
		case SQL_QUERY:
			print_query_value(printer, expr->query);
			break;
		case SQL_QUERY_TEXT:
			print_query_text(printer, expr->query);
			break;
		case SQL_FORM:
			print_form(printer, expr);
			break;
	}
}

char *
hiveql_expression_sql(const SqlExpr *expr, const SqlRelation *only_relation)
{
	SqlPrinter printer = hiveql_new_printer(only_relation);

	hiveql_print_expression(&printer, expr);
	return printer.text.data;
}
