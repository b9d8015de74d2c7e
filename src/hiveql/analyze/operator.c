/*
 * operator.c
 *		From an operator to the code for its kind; AND, OR, NOT and IS.
 */
#include "postgres.h"

#include "hiveql/analyze/expression_parts.h"
#include "miscadmin.h"

SqlExpr *
hiveql_require_boolean(SqlExpr *expr, const char *what, int location)
{
	if (expr->type->kind != HIVE_BOOLEAN && expr->type->kind != HIVE_VOID)
		hiveql_type_error(location,
						  errmsg("%s needs a boolean, not %s", what, hiveql_type_name(expr->type)),
						  errhint("Compare the value with something, or cast it to boolean."));
	return hiveql_convert(expr, HIVEQL_TYPE(BOOLEAN), location);
}

SqlExpr *
hiveql_not(SqlExpr *expr)
{
	return hiveql_form(expr->type, SQL_BINDS_NOT, "NOT %o", list_make1(expr));
}

static SqlExpr *
negate_if(bool negated, SqlExpr *expr)
{
	return negated ? hiveql_not(expr) : expr;
}

static SqlExpr *
is_test(HiveOperator op, SqlExpr *operand, int location)
{
	static const char *const forms[] = {
		[HIVE_OP_IS_NULL] = "%o IS NULL",	[HIVE_OP_IS_NOT_NULL] = "%o IS NOT NULL",
		[HIVE_OP_IS_TRUE] = "%o IS TRUE",	[HIVE_OP_IS_NOT_TRUE] = "%o IS NOT TRUE",
		[HIVE_OP_IS_FALSE] = "%o IS FALSE", [HIVE_OP_IS_NOT_FALSE] = "%o IS NOT FALSE"};
	const HiveType *type = HIVEQL_TYPE(BOOLEAN);

	if (op != HIVE_OP_IS_NULL && op != HIVE_OP_IS_NOT_NULL)
		operand = hiveql_convert(operand, type, location);
	return hiveql_nullable_if(false,
							  hiveql_form(type, SQL_BINDS_IS, forms[op], list_make1(operand)));
}

static SqlExpr *
connective(HiveOperator op, List *operands)
{
	return op == HIVE_OP_AND ? hiveql_infix(HIVEQL_TYPE(BOOLEAN), SQL_BINDS_AND, "AND", operands)
							 : hiveql_infix(HIVEQL_TYPE(BOOLEAN), SQL_BINDS_OR, "OR", operands);
}

/* The operators that have no negated form of their own. */
static SqlExpr *
plain_operator(HiveOperator op, List *args, int location)
{
	switch (op)
	{
		case HIVE_OP_LIKE_ANY:
		case HIVE_OP_LIKE_ALL:
			return hiveql_like_several(op, args, location);
		case HIVE_OP_RLIKE:
			return hiveql_call_builtin("rlike", args, location);
		case HIVE_OP_ADD:
		case HIVE_OP_SUBTRACT:
		case HIVE_OP_MULTIPLY:
		case HIVE_OP_DIVIDE:
		case HIVE_OP_MOD:
		case HIVE_OP_DIV:
			return hiveql_arithmetic(op, linitial(args), lsecond(args), location);
		case HIVE_OP_BIT_AND:
		case HIVE_OP_BIT_OR:
		case HIVE_OP_BIT_XOR:
		case HIVE_OP_BIT_NOT:
			return hiveql_bitwise(op, args, location);
		case HIVE_OP_POSITIVE:
			return linitial(args); /* Hive's planner drops it, so a string stays one */
		case HIVE_OP_NEGATIVE:
			return hiveql_negative(linitial(args), location);
		default:
			return is_test(op, linitial(args), location);
	}
}

SqlExpr *
hiveql_operator(HiveOperator op, List *args, HivePredicateUse use, int location)
{
	SqlExpr *result;

	switch (op)
	{
		case HIVE_OP_IN:
			return hiveql_in(args, use, location);
		case HIVE_OP_BETWEEN:
			return hiveql_between(args, use, location);
		case HIVE_OP_LIKE:
			return hiveql_like(linitial(args), lsecond(args), use.negated, location);
		case HIVE_OP_EQUAL:
		case HIVE_OP_NULL_SAFE_EQUAL:
		case HIVE_OP_NOT_EQUAL:
		case HIVE_OP_LESS:
		case HIVE_OP_LESS_EQUAL:
		case HIVE_OP_GREATER:
		case HIVE_OP_GREATER_EQUAL:
			return hiveql_comparison(op, linitial(args), lsecond(args), use, location);
		default:
			result = plain_operator(op, args, location);
			return use.negated ? hiveql_not(hiveql_require_boolean(result, "NOT", location))
							   : result;
	}
}

SqlExpr *
hiveql_analyze_operator(const HiveScope *scope, const HiveExpr *expr, HivePredicateUse use)
{
	HivePredicateUse inner = use.negated ? (HivePredicateUse){0} : use;
	List *operands = NIL;
	ListCell *cell;

	if (expr->op == HIVE_OP_NOT)
	{
		use.negated = !use.negated;
		return hiveql_analyze_predicate(scope, linitial(expr->args), use, "NOT");
	}
	if (expr->op != HIVE_OP_AND && expr->op != HIVE_OP_OR)
		return hiveql_operator(expr->op, hiveql_analyze_list(scope, expr->args), use,
							   expr->location);

	foreach(cell, expr->args)
		operands =
			lappend(operands, hiveql_analyze_predicate(scope, lfirst(cell), inner,
													   expr->op == HIVE_OP_OR ? "OR" : "AND"));
	return negate_if(use.negated, connective(expr->op, operands));
}

SqlExpr *
hiveql_analyze_predicate(const HiveScope *scope, const HiveExpr *expr, HivePredicateUse use,
						 const char *what)
{
	check_stack_depth();
	if (expr->kind == HIVE_EXPR_IN_SUBQUERY)
		return hiveql_analyze_in_subquery(scope, expr, use);
	if (expr->kind == HIVE_EXPR_OPERATOR)
		return hiveql_require_boolean(hiveql_analyze_operator(scope, expr, use), what,
									  expr->location);
	return negate_if(use.negated, hiveql_require_boolean(hiveql_analyze_expression(scope, expr),
														 what, expr->location));
}
