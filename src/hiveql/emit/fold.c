/*
 * fold.c
 *		Working out a constant expression while compiling.
 *
 * Some of Hive's result types depend on values: the scale of round(x, 1 + 1), or the precision of
 * x * (1 + 2).  Postgres's planner does the work, so only immutable functions run.
 */
#include "postgres.h"

#include "hiveql/analyze/expression.h"
#include "hiveql/emit/emit.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/optimizer.h"
#include "parser/parse_collate.h"
#include "parser/parse_expr.h"
#include "parser/parser.h"

static Node *
parse_expression(const char *sql)
{
	RawStmt *statement = linitial(raw_parser(psprintf("SELECT %s", sql), RAW_PARSE_DEFAULT));
	ResTarget *target = linitial(castNode(SelectStmt, statement->stmt)->targetList);
	ParseState *state = make_parsestate(NULL);
	Node *node = transformExpr(state, target->val, EXPR_KIND_OTHER);

	assign_expr_collations(state, node);
	free_parsestate(state);
	return node;
}

SqlExpr *
hiveql_fold(SqlExpr *expr)
{
	Node *node;
	Const *result;

	if (expr->kind == SQL_CONSTANT || expr->contents != 0 ||
		!hive_kind_is_primitive(expr->type->kind))
		return expr;
	node = eval_const_expressions(NULL, parse_expression(hiveql_expression_sql(expr, NULL)));
	if (!IsA(node, Const))
	{
		/* So that each expression around it does not try again. */
		expr = hiveql_copy(expr);
		expr->contents |= SQL_HAS_STABLE;
		return expr;
	}
	result = (Const *) node;
	return result->constisnull ? hiveql_null(expr->type)
							   : hiveql_constant(expr->type, result->constvalue);
}

NullableDatum
hiveql_evaluate(const SqlExpr *expr)
{
	Node *node = parse_expression(hiveql_expression_sql(expr, NULL));
	Const *result = castNode(Const, evaluate_expr(expression_planner((Expr *) node), exprType(node),
												  exprTypmod(node), exprCollation(node)));

	return (NullableDatum){result->constvalue, result->constisnull};
}
