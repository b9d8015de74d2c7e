/*
 * expression.c
 *		From a kind of expression to the code that analyzes it.
 */
#include "postgres.h"

#include "hiveql/analyze/call.h"
#include "miscadmin.h"

static SqlExpr *
analyze_field(const HiveScope *scope, const HiveExpr *expr)
{
	SqlExpr *column = hiveql_resolve_column(scope, expr);

	if (column != NULL)
		return column;
	return hiveql_field(hiveql_analyze_expression(scope, linitial(expr->args)), expr->name,
						expr->location);
}

SqlExpr *
hiveql_analyze_expression(const HiveScope *scope, const HiveExpr *expr)
{
	List *args;

	check_stack_depth();
	CHECK_FOR_INTERRUPTS();
	switch (expr->kind)
	{
		case HIVE_EXPR_LITERAL:
			return hiveql_literal(expr);
		case HIVE_EXPR_INTERVAL:
			return hiveql_interval(hiveql_analyze_expression(scope, linitial(expr->args)),
								   expr->text, expr->location);
		case HIVE_EXPR_NAME:
			return hiveql_resolve_column(scope, expr);
		case HIVE_EXPR_FIELD:
			return analyze_field(scope, expr);
		case HIVE_EXPR_SUBSCRIPT:
			args = hiveql_analyze_list(scope, expr->args);
			return hiveql_subscript(linitial(args), lsecond(args), expr->location);
		case HIVE_EXPR_STAR:
			ereport(ERROR, (errcode(ERRCODE_SYNTAX_ERROR), errmsg("* is not a value"),
							errhint("It can be a select item, or the argument of a function."),
							hiveql_errposition(expr->location)));
			break;
		case HIVE_EXPR_OPERATOR:
			return hiveql_analyze_operator(scope, expr, (HivePredicateUse){0});
		case HIVE_EXPR_CALL:
			return hiveql_analyze_call(scope, expr);
		case HIVE_EXPR_CAST:
			return hiveql_convert(hiveql_analyze_expression(scope, linitial(expr->args)),
								  expr->type, expr->location);
		case HIVE_EXPR_CASE:
			return hiveql_analyze_case(scope, expr);
		case HIVE_EXPR_SUBQUERY:
			return hiveql_analyze_scalar_subquery(scope, expr);
		case HIVE_EXPR_EXISTS:
			return hiveql_analyze_exists(scope, expr);
		case HIVE_EXPR_IN_SUBQUERY:
			return hiveql_analyze_in_subquery(scope, expr, (HivePredicateUse){0});
	}
	pg_unreachable();
}

SqlExpr *
hiveql_analyze_condition(const HiveScope *scope, const HiveExpr *expr)
{
	const char *clause = scope->clause != NULL ? scope->clause : "a condition";
	HivePredicateUse use = {
		.is_filter = true, .may_join = true, .is_on = strcmp(clause, "ON") == 0};

	return hiveql_analyze_predicate(scope, expr, use, clause);
}

List *
hiveql_analyze_list(const HiveScope *scope, const List *exprs)
{
	List *analyzed = NIL;
	ListCell *cell;

	foreach(cell, exprs)
		analyzed = lappend(analyzed, hiveql_analyze_expression(scope, lfirst(cell)));
	return analyzed;
}
