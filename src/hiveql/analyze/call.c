/*
 * call.c
 *		From a function's name to the code that analyzes its call.
 */
#include "postgres.h"

#include "hiveql/analyze/call.h"
#include "hiveql/analyze/query.h"
#include "hiveql/analyze/user_function.h"
#include "hiveql/catalog/macros.h"

static bool
is_bare_star(const HiveExpr *expr)
{
	return expr->kind == HIVE_EXPR_STAR && expr->name == NULL;
}

List *
hiveql_analyze_arguments(const HiveScope *scope, const HiveExpr *expr)
{
	List *args = NIL;
	ListCell *cell;

	foreach(cell, expr->args)
	{
		const HiveExpr *arg = lfirst(cell);
		ListCell *column;

		if (arg->kind != HIVE_EXPR_STAR)
			args = lappend(args, hiveql_analyze_expression(scope, arg));
		else if (strcmp(expr->name, "count") != 0 || !is_bare_star(arg) || expr->distinct)
			foreach(column, hiveql_expand_star(scope, arg))
				args = lappend(args, ((HiveScopeColumn *) lfirst(column))->expr);
	}
	return args;
}

static void
check_place(const HiveScope *scope, const HiveExpr *expr, int flags)
{
	bool takes_rows = (flags & (HIVE_CALL_AGGREGATE | HIVE_CALL_WINDOW)) != 0;

	if (!takes_rows && (expr->window != NULL || expr->distinct))
		ereport(ERROR, (errcode(ERRCODE_WRONG_OBJECT_TYPE),
						errmsg("%s cannot have %s", expr->name, expr->window ? "OVER" : "DISTINCT"),
						errdetail("It is not an aggregate."), hiveql_errposition(expr->location)));
	if ((flags & HIVE_CALL_WINDOW) != 0 && expr->window == NULL)
		ereport(ERROR,
				(errcode(ERRCODE_WRONG_OBJECT_TYPE), errmsg("%s needs an OVER clause", expr->name),
				 errhint("Add one such as OVER (PARTITION BY key ORDER BY time)."),
				 hiveql_errposition(expr->location)));
	if (takes_rows && !(expr->window != NULL ? scope->allows_windows : scope->allows_aggregates))
		ereport(ERROR, (errcode(expr->window ? ERRCODE_WINDOWING_ERROR : ERRCODE_GROUPING_ERROR),
						errmsg("%s %s is not allowed in %s",
							   expr->window ? "window function" : "aggregate", expr->name,
							   scope->clause != NULL ? scope->clause : "this place"),
						errhint("Compute it in a subquery, and use that subquery's column here."),
						hiveql_errposition(expr->location)));
}

HiveCall
hiveql_begin_call(const HiveScope *scope, const HiveExpr *expr, int flags)
{
	HiveCall call = {.name = expr->name, .location = expr->location, .distinct = expr->distinct};
	HiveScope inner = *scope;

	check_place(scope, expr, flags);
	if (expr->window != NULL)
	{
		inner.allows_windows = false;
		inner.clause = "another window function";
		call.window = hiveql_analyze_window(&inner, expr->window, !(flags & HIVE_CALL_NO_FRAME));
	}
	else if ((flags & HIVE_CALL_AGGREGATE) != 0)
	{
		inner.allows_windows = inner.allows_aggregates = false;
		inner.clause = "an aggregate";
		inner.outputs = NIL;
		call.summed = scope->summed;
	}
	call.args = hiveql_analyze_arguments(&inner, expr);
	return call;
}

static SqlExpr *
finish_call(HiveCall *call, const HiveBuiltin *builtin)
{
	call->builtin = builtin;
	hiveql_convert_arguments(call);
	return builtin->rule != NULL ? builtin->rule(call) : hiveql_catalog_call(call, call->args);
}

static const HiveBuiltin *
builtin_of(const HiveExpr *expr)
{
	return expr->database == NULL ? hiveql_find_builtin(expr->name) : NULL;
}

SqlExpr *
hiveql_analyze_call(const HiveScope *scope, const HiveExpr *expr)
{
	const HiveBuiltin *builtin = builtin_of(expr);
	SqlExpr *expansion = hiveql_expand_macro(scope, expr);
	const HiveFunction *function;
	HiveCall call;

	if (expansion != NULL)
		return expansion;
	function = hiveql_find_user_function(expr, builtin != NULL);
	if (function != NULL ? function->returns_set : builtin->table_rule != NULL)
		ereport(ERROR, (errcode(ERRCODE_WRONG_OBJECT_TYPE),
						errmsg("table function %s cannot be part of an expression, or stand "
							   "beside other select items",
							   expr->name),
						errhint("Put it in a LATERAL VIEW."), hiveql_errposition(expr->location)));
	if (function != NULL)
		return hiveql_call_user_function(scope, expr, function);
	if (strcmp(expr->name, "count") == 0 && expr->args == NIL)
		ereport(ERROR, (errcode(ERRCODE_SYNTAX_ERROR), errmsg("count needs an argument"),
						errhint("Write count(*)."), hiveql_errposition(expr->location)));

	/* The WHERE of a subquery in HAVING may use the aggregates of the query around it. */
	if ((builtin->flags & HIVE_CALL_AGGREGATE) != 0 && expr->window == NULL &&
		!scope->allows_aggregates && scope->outer != NULL && scope->outer->allows_aggregates)
		scope = scope->outer;

	call = hiveql_begin_call(scope, expr, builtin->flags);
	if (strcmp(expr->name, "grouping") == 0 && call.args != NIL)
		return hiveql_grouping_bits(scope, call.args, expr->location);
	return finish_call(&call, builtin);
}

SqlExpr *
hiveql_call_builtin(const char *name, List *args, int location)
{
	HiveCall call = {.name = name, .args = args, .location = location};

	return finish_call(&call, hiveql_find_builtin(name));
}

SqlRelation *
hiveql_analyze_table_function(const HiveScope *scope, const HiveExpr *expr)
{
	const HiveBuiltin *builtin;
	const HiveFunction *function;
	HiveCall call;

	if (expr->kind != HIVE_EXPR_CALL ||
		(expr->database == NULL && hiveql_find_macro(expr->name) != NULL))
		return NULL;
	builtin = builtin_of(expr);
	function = hiveql_find_user_function(expr, builtin != NULL);
	if (function != NULL)
		return hiveql_call_user_table_function(scope, expr, function);
	if (builtin->table_rule == NULL)
		return NULL;
	call = hiveql_begin_call(scope, expr, 0);
	call.builtin = builtin;
	hiveql_convert_arguments(&call);
	return builtin->table_rule(&call);
}
