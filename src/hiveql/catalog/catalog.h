/*
 * catalog.h
 *		Databases, tables and views as HiveQL sees them.
 *
 * Whatever is returned is the caller's own copy.  No lock is kept.
 */
#ifndef HIVEQL_CATALOG_H
#define HIVEQL_CATALOG_H

#include "hiveql/catalog/metadata.h"

#define HIVEQL_DEFAULT_DATABASE "default"

typedef struct HiveColumn
{
	const char *name;	  /* Hive's, in lower case */
	const char *sql_name; /* Postgres's, not quoted */
	const HiveType *type;
	bool nullable;
	Oid collation;
	const char *default_sql; /* its DEFAULT as Postgres SQL, or NULL */
	bool is_generated;		 /* Postgres lets nobody write it */

	/* Its Postgres type (uuid, timestamptz) is not the one that holds "type", so it needs casts. */
	bool is_foreign_type;
	const char *foreign_type_sql;

	const char *type_constraint; /* the name of its CHECK (hive_is(...)), or NULL */
	const char *comment;		 /* see hiveql_read_comments */
} HiveColumn;

typedef struct HiveTable
{
	const char *database;
	const char *name;
	const char *sql_schema; /* neither is quoted */
	const char *sql_name;
	Oid relid;		 /* InvalidOid if only the overlay has it */
	char relkind;	 /* RELKIND_* */
	bool is_visible; /* without its schema */
	bool is_view;
	bool is_temporary;
	List *columns; /* of HiveColumn, in the order of SELECT *: partition columns last */
	int partition_column_count;
	List *bucket_columns; /* of HiveColumn */
	HiveMetadata metadata;
	const char *comment;
} HiveTable;

/* Raises an error at the name's place if there is none, unless missing_ok. */
extern HiveTable *hiveql_find_table(const HiveTableName *name, bool missing_ok);

/* Finds only temporary tables, or only the others.  NULL if there is none. */
extern HiveTable *hiveql_find_table_among(const HiveTableName *name, bool temporary);

/* The caller has it locked.  Its database is named after its schema, even if that is "default". */
extern HiveTable *hiveql_read_table(Oid relid);

/* Fills in the comments, which few statements need. */
extern void hiveql_read_comments(HiveTable *table);

/* Of C strings: the columns that a natively partitioned table is partitioned by. */
extern List *hiveql_native_partition_key(const HiveTable *table);

/* A table that is about to be created, without columns.  Its database must exist. */
extern HiveTable *hiveql_new_table(const HiveTableName *name, bool temporary);

extern HiveTable *hiveql_copy_table(const HiveTable *table);

/* Of C strings, sorted: tables and views.  A temporary table may repeat the name of another. */
extern List *hiveql_table_names(const char *database);

/* What a value is cast to, if Hive has no type like its own. */
extern const HiveType *hiveql_type_for_foreign(Oid type);

/* A column of a table that Hive's DDL makes. */
extern HiveColumn *hiveql_new_column(const char *name, const HiveType *type);

/* NULL if there is none. */
extern HiveColumn *hiveql_find_column(const HiveTable *table, const char *name);

/* Puts the columns in the order that the metadata gives, and finds the special ones. */
extern void hiveql_arrange_columns(HiveTable *table);

/* Of HiveColumn: the two parts of "columns". */
extern List *hiveql_data_columns(const HiveTable *table);
extern List *hiveql_partition_columns(const HiveTable *table);

/* NULL if it is not set. */
extern const char *hiveql_table_property(const HiveTable *table, const char *key);

/* The name itself if it fits in a Postgres identifier; else its start and a hash of the whole. */
extern const char *hiveql_sql_name(const char *name);

/* What Hive calls an object that Postgres names so. */
extern const char *hiveql_hive_name(const char *sql_name);

/* The same for a name that may have been shortened, and how the metadata comes to know it. */
extern const char *hiveql_whole_name(const HiveMetadata *metadata, const char *sql_name);
extern void hiveql_remember_name(HiveMetadata *metadata, const char *name);

extern bool hiveql_database_exists(const char *name);

/* Its schema's name.  If there is none: an error at the location, or with missing_ok NULL. */
extern const char *hiveql_database_schema(const char *name, int location, bool missing_ok);

/* Of C strings, sorted. */
extern List *hiveql_database_names(void);

extern void hiveql_read_database_metadata(const char *schema, HiveMetadata *metadata);

/* Where the extension is installed. */
extern Oid hiveql_extension_schema(void);

/*
 * Between these two, statements are compiled but not run, so each records in an overlay what it
 * would have changed.  Pairs nest.  Outside a pair, the functions that record do nothing.
 */
extern void hiveql_overlay_begin(void);
extern void hiveql_overlay_end(void);
extern bool hiveql_overlay_is_active(void);
extern void hiveql_record_table(const HiveTable *table);
extern void hiveql_record_dropped_table(const HiveTable *table);

/* Without metadata, it is a dropped one. */
extern void hiveql_record_database(const char *name, const HiveMetadata *metadata);

#endif /* HIVEQL_CATALOG_H */
