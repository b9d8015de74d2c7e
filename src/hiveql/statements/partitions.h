/*
 * partitions.h
 *		PARTITION clauses, and the list of a table's partitions.
 *
 * A table's partitions are those that its rows are in, and those listed in a note on the table.
 */
#ifndef HIVEQL_PARTITIONS_H
#define HIVEQL_PARTITIONS_H

#include "hiveql/analyze/sql_tree.h"
#include "hiveql/catalog/catalog.h"
#include "hiveql/statements/steps.h"
#include "load/storage.h"

/* What a NULL or empty key is in a string column.  In other columns it is NULL. */
#define HIVEQL_DEFAULT_PARTITION HIVE_DEFAULT_PARTITION

/* A spec is a List of these, one for each partition column, in the table's order. */
typedef struct HivePartitionValue
{
	const HiveColumn *column;
	SqlExpr *value; /* a constant of the column's type; NULL if dynamic or not named */
	bool is_named;
	int location;
} HivePartitionValue;

/*
 * Checks a List of HivePartitionKey, which may be NIL.  Call it before looking at the table's
 * columns: given keys, it makes those of a natively partitioned table its partition columns.
 */
extern List *hiveql_partition_spec(HiveTable *table, const List *keys);

/* Raises an error unless it has, or as a natively partitioned table now gets, partition columns. */
extern void hiveql_require_partitioned(HiveTable *table, int location);

/* Whether there are partition columns and each has a value. */
extern bool hiveql_spec_is_full(const List *spec);
extern void hiveql_require_full_spec(const HiveTable *table, const List *spec, int location);

/* On unqualified columns, for those that have a value.  NULL if none has. */
extern char *hiveql_partition_condition_sql(const List *spec);

/* The same for the HivePartitionKeys of DROP PARTITION, which may use any comparison. */
extern char *hiveql_partition_filter_sql(const HiveTable *table, const List *keys);

/* Appends a step that fails unless a partition meets the condition. */
extern void hiveql_add_partition_check(List **steps, const HiveTable *table, const char *condition);

/* Whether a row is in, or the note lists, a partition that meets the condition. */
extern char *hiveql_partition_exists_sql(const HiveTable *table, const char *condition);

/* "key=value", escaped as in the name of a folder. */
extern char *hiveql_partition_folder(const char *key, const char *value);

/* A FROM item with a row for each partition. */
extern char *hiveql_partitions_sql(const HiveTable *table);

/* Steps to follow a write to a full spec: they list the partition if it got no rows. */
extern List *hiveql_keep_partition_steps(const HiveTable *table, const List *spec);

/* Steps to come before the rows that meet the condition, or with NULL all rows, are deleted. */
extern List *hiveql_keep_partitions_steps(const HiveTable *table, const char *condition);

/* Steps to come before a partition column is converted to the value. */
extern List *hiveql_convert_partitions_steps(HiveTable *table, const HiveColumn *column,
											 SqlExpr *value);

/* ALTER TABLE ... ADD, DROP, RENAME and EXCHANGE PARTITION. */
extern List *hiveql_alter_partitions(HiveTable *table, const HiveAlterTable *alter);

#endif /* HIVEQL_PARTITIONS_H */
