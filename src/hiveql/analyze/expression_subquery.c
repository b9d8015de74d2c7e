/*
 * expression_subquery.c
 *		Subqueries as values, and after EXISTS and IN.
 */
#include "postgres.h"

#include "hiveql/analyze/expression_parts.h"
#include "hiveql/analyze/query.h"

static SqlExpr *
only_column(const SqlQuery *query, int location)
{
	if (list_length(query->targets) != 1)
		ereport(ERROR, (errcode(ERRCODE_SYNTAX_ERROR),
						errmsg("the subquery has %d columns", list_length(query->targets)),
						errhint("Select one column, or test for rows with EXISTS."),
						hiveql_errposition(location)));
	return ((SqlTarget *) linitial(query->targets))->expr;
}

SqlExpr *
hiveql_analyze_scalar_subquery(const HiveScope *scope, const HiveExpr *expr)
{
	SqlQuery *query = hiveql_analyze_subquery(scope, expr->query);
	SqlExpr *column = only_column(query, expr->location);
	SqlExpr *result = hiveql_subquery(column->type, query);

	result->collation = column->collation;
	return result;
}

SqlExpr *
hiveql_analyze_exists(const HiveScope *scope, const HiveExpr *expr)
{
	const HiveType *type = HIVEQL_TYPE(BOOLEAN);
	SqlExpr *query = hiveql_subquery(type, hiveql_analyze_subquery(scope, expr->query));

	return hiveql_nullable_if(false,
							  hiveql_form(type, SQL_BINDS_ALL, "EXISTS %a", list_make1(query)));
}

/* Hive makes a join of it, so the two sides meet as they do around an equals sign. */
SqlExpr *
hiveql_analyze_in_subquery(const HiveScope *scope, const HiveExpr *expr, HivePredicateUse use)
{
	SqlExpr *value = hiveql_analyze_expression(scope, linitial(expr->args));
	SqlQuery *query = hiveql_analyze_subquery(scope, expr->query);
	SqlExpr *column = only_column(query, expr->location);
	const HiveType *type =
		hiveql_require_comparable(value->type, column->type, "IN", expr->location);
	List *sides;

	hiveql_check_type_safety(value->type, column->type, expr->location);
	sides = hiveql_comparands(list_make2(value, column), type, false, expr->location);
	if (lsecond(sides) != column)
	{
		column = lsecond(sides);
		query = hiveql_convert_targets(query, list_make1(unconstify(HiveType *, column->type)),
									   expr->location);
	}
	return hiveql_form(HIVEQL_TYPE(BOOLEAN), SQL_BINDS_IN,
					   use.negated ? "%o NOT IN %a" : "%o IN %a",
					   list_make2(linitial(sides), hiveql_subquery(column->type, query)));
}
