/*
 * metadata.h
 *		What Hive knows of a table, a view or a database that Postgres has no place for.
 *
 * It is stored as a JSON object with these fields, which docs/tables.md promises to keep.  What
 * was not declared is NULL, NIL, 0 or false.
 */
#ifndef HIVEQL_METADATA_H
#define HIVEQL_METADATA_H

#include "hiveql/parse/tree.h"
#include "utils/jsonb.h"

typedef struct HiveMetadata
{
	List *long_names;		 /* of HiveProperty: from a shortened name to the whole one */
	List *column_order;		 /* of C strings */
	List *partition_columns; /* of C strings */
	List *bucket_columns;	 /* of C strings */
	int bucket_count;
	List *sort_columns;		  /* of C strings */
	List *descending_columns; /* of C strings */
	bool external;
	const char *location;
	const char *stored_as;	  /* "orc", "parquet", ...; NULL for "textfile" */
	const char *input_format; /* classes, where they are not those of stored_as */
	const char *output_format;
	const char *serde;
	List *serde_properties;	  /* of HiveProperty */
	List *properties;		  /* of HiveProperty */
	List *constraints;		  /* of HiveProperty: from a name to the definition in HiveQL */
	List *constraint_columns; /* of HiveProperty: from the name of a NOT NULL or a DEFAULT */

	/* Of a view. */
	const char *query;
	const char *query_database; /* where the query's unqualified names are */
	List *query_columns;		/* of C strings: what the query called the view's columns */
	List *column_types;			/* of HiveProperty: those that Postgres's types do not tell */
} HiveMetadata;

/* "{}" if there is nothing to store. */
extern char *hiveql_metadata_to_json(const HiveMetadata *metadata);

/* The JSON may be NULL.  Unknown and ill-typed fields are passed over. */
extern void hiveql_metadata_from_json(HiveMetadata *metadata, Jsonb *json);

extern void hiveql_copy_metadata(HiveMetadata *target, const HiveMetadata *source);

/* Lists of HiveProperty.  Setting NULL removes the key. */
extern const char *hiveql_get_property(const List *properties, const char *key);
extern List *hiveql_set_property(List *properties, const char *key, const char *value);
extern List *hiveql_merge_properties(List *properties, const List *changes);

/* Lists of C strings.  The position is -1 if the name is not there. */
extern int hiveql_name_position(const List *names, const char *name);
extern void hiveql_sort_names(List *names);

#endif /* HIVEQL_METADATA_H */
