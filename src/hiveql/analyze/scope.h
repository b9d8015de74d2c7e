/*
 * scope.h
 *		The names that an expression can see.
 */
#ifndef HIVEQL_SCOPE_H
#define HIVEQL_SCOPE_H

#include "hiveql/analyze/sql_tree.h"

typedef struct HiveScopeColumn
{
	const char *qualifier; /* the table's alias */
	const char *name;
	SqlExpr *expr;
	bool needs_qualifier; /* a USING column stands for it */
} HiveScopeColumn;

/* One SELECT.  Copy it by value to change a field for a part of an expression. */
typedef struct HiveScope
{
	const struct HiveScope *outer; /* of a subquery in an expression */
	struct HiveCteScope *ctes;
	List *columns; /* of HiveScopeColumn, in the order of SELECT * */
	List *aliases; /* of C strings: the names that its relations have in SQL */

	/* The select list, where HAVING and ORDER BY may name it; NIL within an aggregate. */
	List *outputs; /* of SqlTarget */

	/* For errors: "WHERE", "GROUP BY", "an aggregate". */
	const char *clause;
	bool allows_aggregates;
	bool allows_windows;
	List *windows; /* of HiveWindow: the WINDOW clause */
	struct HiveGrouping *grouping;
	List **summed; /* of SqlExpr: the arguments of sum() so far, which change avg() */
} HiveScope;

/* A scope without columns, for a statement. */
extern HiveScope *hiveql_new_scope(void);

/* A scope without columns, for a query inside this one's expressions or FROM clause. */
extern HiveScope *hiveql_inner_scope(const HiveScope *outer, struct HiveCteScope *ctes);

/* A copy for a clause that allows neither aggregates nor windows. */
extern HiveScope hiveql_clause_scope(const HiveScope *scope, const char *clause);

/* Gives the relation an SQL alias like this one that hides no other. */
extern void hiveql_name_relation(HiveScope *scope, SqlRelation *relation, const char *alias);

/* Adds the relation's columns for a List of SqlTarget. */
extern void hiveql_add_targets(HiveScope *scope, const char *qualifier, SqlRelation *relation,
							   const List *targets);

/* For the far side of an outer join, and for grouping sets. */
extern void hiveql_make_columns_nullable(HiveScope *scope);

extern void hiveql_add_column(HiveScope *scope, const char *qualifier, const char *name,
							  SqlExpr *expr);

/*
 * The column that a NAME, or a FIELD of a table's alias, stands for.  Raises an error for a NAME
 * that is unknown or ambiguous; gives NULL for a FIELD that is a struct's.
 */
extern SqlExpr *hiveql_resolve_column(const HiveScope *scope, const HiveExpr *name);

/* Of HiveScopeColumn: what a STAR stands for. */
extern List *hiveql_expand_star(const HiveScope *scope, const HiveExpr *star);

/* The same for a NAME that is a regular expression; NIL if it is not one. */
extern List *hiveql_expand_pattern(const HiveScope *scope, const HiveExpr *expr);

#endif /* HIVEQL_SCOPE_H */
