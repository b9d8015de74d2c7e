/*
 * expression.h
 *		Typing expressions, and converting between types, by Hive's rules.
 */
#ifndef HIVEQL_EXPRESSION_H
#define HIVEQL_EXPRESSION_H

#include "hiveql/analyze/scope.h"

extern SqlExpr *hiveql_analyze_expression(const HiveScope *scope, const HiveExpr *expr);

/* The same, as a boolean for WHERE, ON or HAVING. */
extern SqlExpr *hiveql_analyze_condition(const HiveScope *scope, const HiveExpr *expr);

/* As CAST, INSERT and UNION convert, complex types too.  An error if Hive cannot. */
extern SqlExpr *hiveql_convert(SqlExpr *expr, const HiveType *type, int location);

/* The type that two branches of a UNION meet in; NULL if there is none. */
extern const HiveType *hiveql_union_type(const HiveType *a, const HiveType *b);

/* The same for rows of VALUES, results of CASE and elements of an array. */
extern const HiveType *hiveql_common_type(const HiveType *a, const HiveType *b);

/*
 * The constant that an expression comes to, or else the expression itself.  This has Postgres
 * read the SQL, so it is implemented beside the code that prints it, in emit/fold.c.
 */
extern SqlExpr *hiveql_fold(SqlExpr *expr);

/* The value of an expression without columns or subqueries, whatever its functions' volatility. */
extern NullableDatum hiveql_evaluate(const SqlExpr *expr);

/* A comparison of two analyzed operands. */
extern SqlExpr *hiveql_compare(HiveOperator op, SqlExpr *left, SqlExpr *right, int location);

/* A call of a built-in function on analyzed arguments. */
extern SqlExpr *hiveql_call_builtin(const char *name, List *args, int location);

/* Of C strings, sorted: the names of the built-in functions. */
extern List *hiveql_builtin_names(void);

/* A form of the value that Postgres groups as Hive does: a map gets its keys sorted. */
extern SqlExpr *hiveql_grouping_form(SqlExpr *expr);

/* Orders strings by bytes, and places NULLs only if the expression is nullable. */
extern SqlSortKey *hiveql_sort_key(SqlExpr *expr, bool descending, bool nulls_first);

/*
 * A call of a table function as a relation without an alias, its columns under Hive's default
 * names.  NULL if the expression is no such call.
 */
extern SqlRelation *hiveql_analyze_table_function(const HiveScope *scope, const HiveExpr *expr);

#endif /* HIVEQL_EXPRESSION_H */
