/*
 * nodes.h
 *		Makes the nodes of the syntax tree.
 */
#ifndef HIVEQL_NODES_H
#define HIVEQL_NODES_H

#include "hiveql/parse/tree.h"

/* A new node with the fields given, as in HIVEQL_NEW(HiveName, .name = "x"). */
#define HIVEQL_NEW(type, ...) ((type *) hiveql_copy_node(&(type){__VA_ARGS__}, sizeof(type)))
extern void *hiveql_copy_node(const void *node, size_t size);

extern HiveExpr *hiveql_make_expr(HiveExprKind kind, List *args, int location);
extern HiveExpr *hiveql_make_literal(const HiveType *type, const char *text, int location);
extern HiveExpr *hiveql_make_cast(HiveExpr *value, const HiveType *type, int location);
extern HiveExpr *hiveql_make_operator(HiveOperator op, List *args, int location);
extern HiveExpr *hiveql_make_call(const char *name, List *args, int location);
extern HiveExpr *hiveql_make_interval(HiveExpr *amount, const char *unit, int location);
extern HiveExpr *hiveql_make_subquery(HiveExprKind kind, List *args, HiveQuery *query,
									  int location);
extern HiveExpr *hiveql_make_case(HiveExpr *operand, List *branches, HiveExpr *otherwise,
								  int location);

/* A column, or with a parent its field; the name is as written. */
extern HiveExpr *hiveql_make_name(HiveExpr *parent, const char *name, int location);
extern HiveExpr *hiveql_make_star(HiveExpr *qualifier, int location);
extern HiveExpr *hiveql_qualify_call(HiveExpr *qualifier, HiveExpr *call);

/* AND, OR and ||, which extend a left operand of their own kind. */
extern HiveExpr *hiveql_make_chain(HiveOperator op, HiveExpr *left, HiveExpr *right, int location);
extern HiveExpr *hiveql_make_concat(HiveExpr *left, HiveExpr *right, int location);

/* The keys a and b for a list that holds only (a, b). */
extern List *hiveql_unwrap_keys(List *keys);
extern List *hiveql_ascending(List *expressions);

/* One name may hold both parts: SHOW CREATE TABLE writes `database.table`. */
extern HiveTableName *hiveql_make_table_name(const char *name, int location);

extern HiveQuery *hiveql_make_query(HiveQueryKind kind, int location);
extern HiveQuery *hiveql_make_set_operation(HiveQuery *operation, HiveQuery *left,
											HiveQuery *right);

/* Gives the query the ORDER BY, LIMIT and so on of "ordering". */
extern HiveQuery *hiveql_add_ordering(HiveQuery *query, const HiveQuery *ordering);
extern HiveQuery *hiveql_add_ctes(HiveQuery *query, List *ctes);

/* Gives the SELECT of FROM ... SELECT its source, below any lateral view of its own. */
extern HiveQuery *hiveql_add_source(HiveQuery *query, HiveSource *source);

/* Puts a join or a lateral view on top of its left side. */
extern HiveSource *hiveql_stack_source(HiveSource *left, HiveSource *source);
extern HiveExpr *hiveql_make_inline(List *rows, int location);

typedef struct HiveUniqueJoinMember
{
	bool preserved;
	HiveSource *table;
	List *keys; /* of HiveExpr */
} HiveUniqueJoinMember;

extern HiveSource *hiveql_make_unique_join(List *members);

extern const HiveType *hiveql_make_decimal(int precision, int scale, int location);
extern const HiveType *hiveql_make_sized(HiveKind kind, int length, int location);

/* The children are HiveColumnDefs, with names only for a struct. */
extern const HiveType *hiveql_make_complex(HiveKind kind, List *children, int location);

extern void hiveql_refuse_nesting(int location);

#endif /* HIVEQL_NODES_H */
