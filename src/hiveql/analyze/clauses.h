/*
 * clauses.h
 *		What the files that analyze the parts of a query share.
 */
#ifndef HIVEQL_CLAUSES_H
#define HIVEQL_CLAUSES_H

#include "hiveql/analyze/expression.h"
#include "hiveql/analyze/query.h"

typedef struct HiveCteScope HiveCteScope;
typedef struct HiveGrouping HiveGrouping;

/* query.c */
extern SqlQuery *hiveql_analyze_nested(const HiveScope *outer, HiveCteScope *ctes,
									   const HiveQuery *query);
extern SqlRelation *hiveql_query_relation(SqlQuery *query, const char *alias);

/* Prepares a query that another one reads as a table. */
extern SqlQuery *hiveql_as_table(SqlQuery *query);

/* SELECT every target FROM (query). */
extern SqlQuery *hiveql_select_from(SqlQuery *query);

/* cte.c */

/* For a statement or a script's input, which cannot use the WITH clause of any other text. */
extern HiveCteScope *hiveql_begin_sql_text(const HiveCteScope *visible);
extern HiveCteScope *hiveql_define_ctes(HiveCteScope *ctes, const List *definitions);
extern bool hiveql_cte_is_named(const HiveCteScope *ctes, const char *sql_name);

/* NULL if no CTE of that name is in view. */
extern SqlCte *hiveql_use_cte(HiveCteScope *ctes, const HiveTableName *name);

/* join.c */
extern SqlRelation *hiveql_analyze_join(HiveScope *scope, const HiveSource *join, SqlExpr **filter);

/* source.c: calls a table function for each row of "left", which may be NULL. */
extern SqlRelation *hiveql_join_table_function(HiveScope *scope, SqlRelation *left,
											   SqlRelation *function, const char *alias,
											   const List *names, bool outer, int location);

/* java_input.c: the same for a Java function, whose input has a FROM and a WHERE but no targets. */
extern SqlRelation *hiveql_feed_java_function(HiveScope *scope, SqlQuery *input,
											  SqlRelation *function, const char *alias,
											  const List *names, bool outer, int location);

/* Once the query around such functions is complete. */
extern void hiveql_narrow_java_input(SqlQuery *query);

/* select.c */

/* Up to HAVING.  The scope is left as ORDER BY needs it. */
extern SqlQuery *hiveql_analyze_select(HiveScope *scope, const HiveQuery *select);

/* The number in GROUP BY 1 or ORDER BY 1, if the setting makes it a position; else 0. */
extern int hiveql_select_position(const HiveExpr *expr, const char *setting, int item_count);

/* grouping.c */
extern void hiveql_analyze_group_by(HiveScope *scope, const HiveQuery *select, SqlQuery *query);

/* Puts the targets, HAVING and ORDER BY in terms of the groups, if the query has any. */
extern void hiveql_apply_grouping(const HiveScope *scope, SqlQuery *query);

/* ordering.c */
extern List *hiveql_analyze_sort_keys(const HiveScope *scope, const HiveQuery *source,
									  const SqlQuery *query);

/* The query, or a SELECT from it if its sort keys cannot be computed beside its targets. */
extern SqlQuery *hiveql_settle_order(SqlQuery *query);

/* Makes collect_list see the rows in the order that a subquery gave them. */
extern SqlExpr *hiveql_keep_input_order(SqlExpr *aggregate, SqlRelation *from);

/* script.c: adds the script's output columns to the scope. */
extern SqlRelation *hiveql_analyze_script(HiveScope *scope, const HiveTransformClause *script,
										  SqlQuery *input);

#endif /* HIVEQL_CLAUSES_H */
