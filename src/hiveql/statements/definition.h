/*
 * definition.h
 *		The clauses that CREATE TABLE and ALTER TABLE share, applied to a table in memory.
 */
#ifndef HIVEQL_DEFINITION_H
#define HIVEQL_DEFINITION_H

#include "hiveql/catalog/catalog.h"

/* Appends a column; a second of one name is an error. */
extern HiveColumn *hiveql_define_column(HiveTable *table, const HiveColumnDef *definition);

/* The type that a data column has, given the declared one: OpenCSVSerde makes all strings. */
extern const HiveType *hiveql_stored_type(const HiveTable *table, const HiveType *declared);

extern void hiveql_define_file_format(HiveTable *table, const HiveFileFormatClause *clause);
extern void hiveql_define_serde(HiveTable *table, const char *serde, const List *properties);
extern void hiveql_define_buckets(HiveTable *table, const HiveBuckets *buckets);

/* A property without a value is unset.  Returns whether "comment" was among them. */
extern bool hiveql_define_properties(HiveTable *table, const List *properties);

/*
 * A constraint of a column or, with NULL, of the table.  NOT NULL and DEFAULT change the column;
 * for a CHECK the result is Postgres's constraint, else NULL.
 */
extern char *hiveql_define_constraint(HiveTable *table, HiveColumn *column,
									  const HiveConstraint *constraint);

/* ALTER TABLE ... DROP CONSTRAINT. */
extern List *hiveql_drop_constraint(HiveTable *table, const HiveName *name);

/* A column as CREATE TABLE and ADD COLUMN write it. */
extern char *hiveql_column_definition_sql(const HiveTable *table, HiveColumn *column);

/* ALTER TABLE ... ADD COLUMNS, REPLACE COLUMNS, CHANGE COLUMN and PARTITION COLUMN. */
extern List *hiveql_alter_columns(HiveTable *table, const HiveAlterTable *alter);

/* After a change of SerDe: gives the data columns the types that it stores. */
extern List *hiveql_retype_columns(HiveTable *table, int location);

#endif /* HIVEQL_DEFINITION_H */
