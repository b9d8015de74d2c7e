/*
 * catalog.h
 *		Tables and views as HiveQL sees them.
 */
#ifndef HIVEQL_CATALOG_H
#define HIVEQL_CATALOG_H

#include "hiveql/parse/tree.h"

typedef struct HiveColumn
{
	const char *name;	  /* Hive's, in lower case */
	const char *sql_name; /* Postgres's, not quoted */
	const HiveType *type;
	bool nullable;
	Oid collation;

	/* Its Postgres type is not the one that holds "type" (uuid, timestamptz), so it needs a cast.
	 */
	bool is_foreign_type;
} HiveColumn;

typedef struct HiveTable
{
	const char *database;
	const char *name;
	const char *sql_schema; /* neither is quoted */
	const char *sql_name;
	bool is_visible; /* without its schema */
	bool is_view;
	List *columns; /* of HiveColumn, in the order of SELECT *: partition columns last */
	int partition_column_count;
	List *bucket_columns; /* of HiveColumn */
} HiveTable;

/* Raises an error at the name's place if there is none, unless missing_ok. */
extern HiveTable *hiveql_find_table(const HiveTableName *name, bool missing_ok);

/* NULL if it is not set. */
extern const char *hiveql_table_property(const HiveTable *table, const char *key);

/* The name itself if it fits in a Postgres identifier; else its start and a hash of the whole. */
extern const char *hiveql_sql_name(const char *name);

#endif /* HIVEQL_CATALOG_H */
