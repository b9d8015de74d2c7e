/*
 * writes.h
 *		Statements that write rows, and the parts that they share.
 */
#ifndef HIVEQL_WRITES_H
#define HIVEQL_WRITES_H

#include "hiveql/analyze/scope.h"
#include "hiveql/catalog/catalog.h"
#include "hiveql/statements/ddl_sql.h"

/* Each of these returns steps. */
extern List *hiveql_compile_insert(const HiveInsert *insert);
extern List *hiveql_compile_create_table_as(const HiveCreateTable *create);
extern List *hiveql_compile_update(const HiveModify *update);
extern List *hiveql_compile_delete(const HiveModify *delete);
extern List *hiveql_compile_merge(const HiveMerge *merge);

/* Keeps other writers out until the statement ends, so that two overwrites never mix. */
extern List *hiveql_lock_steps(const HiveTable *table);

/* Empties the partitions that the spec's values select, or with none the table. */
extern List *hiveql_clear_steps(const HiveTable *table, const List *spec);

/* Empties the partitions that the rows of a staging table belong to. */
extern List *hiveql_clear_staged_partitions_steps(const HiveTable *table, const List *spec,
												  const char *stage);

/* An error for a view. */
extern HiveTable *hiveql_find_writable_table(const HiveTableName *name);

/* The value as the column stores it. */
extern SqlExpr *hiveql_value_for_column(const HiveTable *table, const HiveColumn *column,
										SqlExpr *value, int location);

/* The same for an expression of VALUES or SET, which may be the word DEFAULT. */
extern SqlExpr *hiveql_analyze_column_value(const HiveScope *scope, const HiveTable *table,
											const HiveColumn *column, const HiveExpr *value);

extern void hiveql_check_value_count(int count, const List *columns, const HiveTable *table,
									 int location);

#endif /* HIVEQL_WRITES_H */
