/*
 * call_macro.c
 *		Expanding a macro where it is called.
 */
#include "postgres.h"

#include "hiveql/analyze/call.h"
#include "hiveql/catalog/macros.h"
#include "miscadmin.h"

static int
count_uses(const HiveExpr *expr, const char *name)
{
	int uses;
	ListCell *cell;

	if (expr == NULL)
		return 0;
	check_stack_depth();
	uses = expr->kind == HIVE_EXPR_NAME && strcmp(expr->name, name) == 0;
	foreach(cell, expr->args)
		uses += count_uses(lfirst(cell), name);
	return uses + count_uses(expr->operand, name) + count_uses(expr->otherwise, name);
}

static List *
macro_arguments(const HiveCall *call, const HiveMacro *macro)
{
	List *args = NIL;
	ListCell *arg;
	ListCell *parameter;

	if (list_length(call->args) != list_length(macro->parameters))
		hiveql_reject_arguments(call, psprintf("The macro has %d parameter%s.",
											   list_length(macro->parameters),
											   list_length(macro->parameters) == 1 ? "" : "s"));
	forboth(arg, call->args, parameter, macro->parameters)
		args =
			lappend(args, hiveql_convert(lfirst(arg), ((HiveColumnDef *) lfirst(parameter))->type,
										 call->location));
	return args;
}

/* Whether putting the arguments in the parameters' places evaluates them as often as Hive does. */
static bool
can_substitute(const HiveMacro *macro, const HiveExpr *body, const List *args)
{
	ListCell *arg;
	ListCell *parameter;

	forboth(arg, args, parameter, macro->parameters)
		if (!hiveql_can_repeat(lfirst(arg)) &&
			count_uses(body, ((HiveColumnDef *) lfirst(parameter))->name) > 1)
			return false;
	return true;
}

SqlExpr *
hiveql_expand_macro(const HiveScope *scope, const HiveExpr *expr)
{
	const HiveMacro *macro = expr->database == NULL ? hiveql_find_macro(expr->name) : NULL;
	HiveScope *parameters;
	List *bindings = NIL;
	HiveExpr *body;
	HiveCall call;
	List *args;
	ListCell *arg;
	ListCell *parameter;

	if (macro == NULL)
		return NULL;
	call = hiveql_begin_call(scope, expr, 0);
	args = macro_arguments(&call, macro);
	body = hiveql_parse_stored_expression(macro->body, expr->location);
	if (!can_substitute(macro, body, args))
		args = hiveql_bind(args, &bindings);

	parameters = hiveql_new_scope();
	parameters->clause = "a macro";
	forboth(arg, args, parameter, macro->parameters)
		hiveql_add_column(parameters, NULL, ((HiveColumnDef *) lfirst(parameter))->name,
						  lfirst(arg));
	return hiveql_let(bindings, hiveql_analyze_expression(parameters, body),
					  psprintf("macro %s", macro->name), expr->location);
}
