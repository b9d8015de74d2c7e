/*
 * expression_conditional.c
 *		CASE, and the functions that choose among their arguments.
 */
#include "postgres.h"

#include <math.h>

#include "hiveql/analyze/call.h"

static bool
is_result(const List *args, int position)
{
	return position % 2 == 1 || position == list_length(args) - 1;
}

SqlExpr *
hiveql_case(const List *args, const char *what, int location)
{
	List *results = NIL;
	List *branches = NIL;
	bool nullable = list_length(args) % 2 == 0;
	const HiveType *type;
	int next = 0;
	ListCell *cell;

	foreach(cell, args)
		if (is_result(args, foreach_current_index(cell)))
			results = lappend(results, lfirst(cell));
	type = hiveql_common_type_of(results, psprintf("the results of %s", what), location);
	results = hiveql_promote_all(results, type, location);

	foreach(cell, args)
	{
		SqlExpr *branch = lfirst(cell);

		if (is_result(args, foreach_current_index(cell)))
		{
			branch = list_nth(results, next++);
			nullable |= branch->nullable;
		}
		branches = lappend(branches, branch);
	}
	return hiveql_inherit_collation(hiveql_nullable_if(nullable, hiveql_sql_case(type, branches)),
									results);
}

/* The type in which the first is compared with each of the others, if one serves for all. */
static const HiveType *
case_operand_type(const List *operands, int location)
{
	const HiveType *operand = ((SqlExpr *) linitial(operands))->type;
	const HiveType *common = hiveql_common_type_of(operands, "CASE and its WHEN values", location);
	const HiveType *compared = HIVEQL_TYPE(VOID);
	ListCell *cell;

	hiveql_require_comparable(common, common, "CASE", location);
	if (!hiveql_optimizes() || !hive_kind_is_string(common->kind))
		return common;

	/* The optimizer makes a comparison of each WHEN, so there a number meets text as a double. */
	for_each_from(cell, operands, 1)
	{
		const HiveType *value = ((SqlExpr *) lfirst(cell))->type;
		const HiveType *type = hiveql_require_comparable(operand, value, "CASE", location);

		if (value->kind == HIVE_VOID)
			continue;
		if (compared->kind != HIVE_VOID && compared->kind != type->kind)
			return NULL;
		compared = hiveql_common_type(compared, type);
	}
	return compared->kind == HIVE_VOID ? common : compared;
}

static bool
can_be_nan(const SqlExpr *expr)
{
	if (expr->type->kind != HIVE_FLOAT && expr->type->kind != HIVE_DOUBLE)
		return false;
	return !hiveql_is_constant(expr) ||
		   (!expr->isnull && isnan(expr->type->kind == HIVE_FLOAT ? DatumGetFloat4(expr->value)
																  : DatumGetFloat8(expr->value)));
}

/* The first and another.  They are equal for =, but not for CASE and nullif. */
static bool
can_be_two_nans(const List *operands)
{
	ListCell *cell;

	for_each_from(cell, operands, 1)
		if (can_be_nan(lfirst(cell)))
			return can_be_nan(linitial(operands));
	return false;
}

/* Puts the values in the places of the WHENs. */
static List *
with_tests(const List *args, const List *tests)
{
	List *branches = list_copy(args);
	ListCell *cell;

	foreach(cell, tests)
		lfirst(list_nth_cell(branches, 2 * foreach_current_index(cell))) = lfirst(cell);
	return branches;
}

/* For an operand that each WHEN sees as another type. */
static SqlExpr *
case_of_comparisons(SqlExpr *operand, const List *args, int location)
{
	List *bindings = NIL;
	List *branches = lcons(operand, list_copy(args));

	if (!hiveql_can_repeat(operand))
		branches = hiveql_bind(branches, &bindings);
	operand = linitial(branches);
	branches = list_delete_first(branches);
	for (int i = 0; i + 1 < list_length(branches); i += 2)
		lfirst(list_nth_cell(branches, i)) =
			hiveql_compare(HIVE_OP_EQUAL, operand, list_nth(branches, i), location);
	return hiveql_let(bindings, hiveql_case(branches, "CASE", location), "CASE", location);
}

static SqlExpr *
case_of_operand(SqlExpr *operand, const List *args, int location)
{
	List *operands = list_make1(operand);
	const HiveType *type;
	SqlExpr *result;
	SqlExpr *choice;

	for (int i = 0; i + 1 < list_length(args); i += 2)
		operands = lappend(operands, list_nth(args, i));
	type = case_operand_type(operands, location);
	if (type == NULL)
		return case_of_comparisons(operand, args, location);

	operands = hiveql_comparands(operands, type, false, location);
	if (!hiveql_optimizes() && can_be_two_nans(operands))
		linitial(operands) =
			hiveql_form(type, SQL_BINDS_ALL, "NULLIF(%a, 'NaN')", list_make1(linitial(operands)));
	result = hiveql_case(with_tests(args, list_copy_tail(operands, 1)), "CASE", location);
	choice = result->kind == SQL_CASE ? result : linitial(result->args); /* within a COLLATE */
	choice->args = lcons(linitial(operands), choice->args);
	choice->has_operand = true;
	choice->contents |= operand->contents;
	result->contents |= operand->contents;
	return result;
}

SqlExpr *
hiveql_analyze_case(const HiveScope *scope, const HiveExpr *expr)
{
	SqlExpr *operand = expr->operand ? hiveql_analyze_expression(scope, expr->operand) : NULL;
	List *args = NIL;
	ListCell *cell;

	foreach(cell, expr->args)
		args = lappend(args,
					   operand == NULL && foreach_current_index(cell) % 2 == 0
						   ? hiveql_analyze_predicate(scope, lfirst(cell),
													  (HivePredicateUse){.is_filter = true}, "WHEN")
						   : hiveql_analyze_expression(scope, lfirst(cell)));
	if (expr->otherwise != NULL)
		args = lappend(args, hiveql_analyze_expression(scope, expr->otherwise));
	return operand != NULL ? case_of_operand(operand, args, expr->location)
						   : hiveql_case(args, "CASE", expr->location);
}

SqlExpr *
hiveql_rule_if(const HiveCall *call)
{
	return hiveql_case(call->args, "if", call->location);
}

SqlExpr *
hiveql_rule_coalesce(const HiveCall *call)
{
	const HiveType *type = hiveql_common_argument_type(call, call->args);
	List *args = hiveql_promote_all(call->args, type, call->location);
	SqlExpr *result = hiveql_form(type, SQL_BINDS_ALL, "COALESCE(%l)", args);
	ListCell *cell;

	/* Postgres would see this too, and might find a full join left without an equality. */
	if (hiveql_is_constant(linitial(args)) && !hiveql_is_null(linitial(args)) &&
		(result->contents & SQL_HAS_AGGREGATE) == 0)
	{
		bool is_constant = result->contents == 0;

		result = hiveql_form(type, SQL_BINDS_ALL, "COALESCE(%a)",
							 list_make1(hiveql_convert(linitial(args), type, call->location)));
		result->contents = is_constant ? 0 : SQL_HAS_STABLE; /* Hive does not see it */
		return result;
	}
	foreach(cell, args)
		result->nullable &= ((SqlExpr *) lfirst(cell))->nullable;
	return hiveql_inherit_collation(result, args);
}

/* The second argument is converted to the type of the first, even if that loses something. */
SqlExpr *
hiveql_rule_nullif(const HiveCall *call)
{
	SqlExpr *value = hiveql_argument(call, 0);
	SqlExpr *other = hiveql_argument(call, 1);
	List *args;

	if (value->type->kind == HIVE_VOID)
		return value;
	if (hiveql_union_type(value->type, other->type) == NULL)
		hiveql_reject_arguments(call, "Give it two numbers, two strings or two dates.");
	if (!hive_kind_is_integer(value->type->kind) || other->type->kind > value->type->kind ||
		other->type->kind == HIVE_VOID)
		other = hiveql_convert(other, value->type, call->location);
	args = list_make2(value, other);
	if (can_be_two_nans(args))
		return hiveql_make_sql_call(call, value->type, "hive_nullif", args);

	/* NULLIF has the type that its = takes, which for a varchar is text. */
	value = hiveql_nullable_if(true, hiveql_form(value->type, SQL_BINDS_ALL, "NULLIF(%l)", args));
	if (value->type->kind == HIVE_VARCHAR)
		value = hiveql_sql_cast(value->type, value);
	return hiveql_inherit_collation(value, args);
}

static const HiveType *
extreme_type(const HiveCall *call)
{
	const HiveType *type = hiveql_argument(call, 0)->type;
	ListCell *cell;

	for_each_from(cell, call->args, 1)
	{
		const HiveType *next = ((SqlExpr *) lfirst(cell))->type;

		hiveql_require_comparable(type, next, call->name, call->location);
		type = hiveql_comparison_type(type, next);
		if (type == NULL)
			return HIVEQL_TYPE(DOUBLE);
	}
	return type;
}

/* Postgres's GREATEST and LEAST skip NULLs, so they serve only where there are none. */
static SqlExpr *
extreme_of(const HiveCall *call, const List *candidates, const HiveType *type)
{
	List *args = hiveql_promote_all(candidates, type, call->location);
	SqlExpr *result = hiveql_form(
		type, SQL_BINDS_ALL, strcmp(call->name, "least") == 0 ? "LEAST(%l)" : "GREATEST(%l)", args);

	if (!result->nullable && type->kind != HIVE_STRING)
		return result;
	args = hiveql_convert_all(args, type, call->location);
	return hiveql_call(type, hiveql_function_of(call),
					   list_length(args) > FUNC_MAX_ARGS ? hiveql_variadic_array(args) : args);
}

/* Hive passes over strings at the start that do not convert; any later one gives NULL. */
static SqlExpr *
extreme_after_strings(const HiveCall *call, const HiveType *type)
{
	List *bindings = NIL;
	List *args = hiveql_bind_if_needed(call->args, &bindings);
	List *branches = NIL;

	if (list_length(args) > FUNC_MAX_ARGS)
		hiveql_reject_arguments(call, "Cast the strings to the type of the others.");
	for (; list_length(args) > 1 && hive_kind_is_string(((SqlExpr *) linitial(args))->type->kind);
		 args = list_copy_tail(args, 1))
	{
		SqlExpr *converted = hiveql_convert(linitial(args), type, call->location);

		branches = lappend(branches, hiveql_form(HIVEQL_TYPE(BOOLEAN), SQL_BINDS_OR,
												 "%o IS NULL OR %o IS NOT NULL",
												 list_make2(linitial(args), converted)));
		branches = lappend(branches, extreme_of(call, args, type));
	}
	branches = lappend(branches, extreme_of(call, args, type));
	return hiveql_let(bindings, hiveql_sql_case(type, branches), call->name, call->location);
}

/* greatest and least. */
SqlExpr *
hiveql_rule_extreme(const HiveCall *call)
{
	const HiveType *type = extreme_type(call);
	const HiveType *text = HIVEQL_TYPE(STRING);

	if (type->kind == HIVE_VOID)
		return hiveql_rule_coalesce(call);
	if (hive_kind_is_string(type->kind))
		return hiveql_convert(extreme_of(call, call->args, text), type, call->location);
	if (hive_kind_is_string(hiveql_argument(call, 0)->type->kind))
		return extreme_after_strings(call, type);
	return extreme_of(call, call->args, type);
}
