/*
 * load_call.h
 *		The paths that statements name, and the call of hive_load that reads one.
 */
#ifndef HIVEQL_LOAD_CALL_H
#define HIVEQL_LOAD_CALL_H

#include "hiveql/analyze/sql_tree.h"
#include "hiveql/catalog/catalog.h"
#include "hiveql/statements/steps.h"

#define HIVEQL_PATH_MAP "pg_hive.path.map"

typedef struct HiveResolvedPath
{
	const char *path;
	bool is_mapped;
} HiveResolvedPath;

/* Drops "file:" and, unless LOCAL was said, applies the map.  Any other scheme is an error. */
extern HiveResolvedPath hiveql_resolve_path(const HivePath *path, bool local);

/* An error unless the hiveql program is there to do what the feature needs. */
extern void hiveql_require_client(const char *feature, const char *hint, int location);

typedef struct HiveLoadCall
{
	const HiveTable *table;
	const List *spec; /* NIL if no key has a value */
	const char *mode;
	const char *path;
	bool on_client;
	const char *hint; /* if the client cannot list the path */
} HiveLoadCall;

extern HiveStep *hiveql_load_step(const HiveLoadCall *call);

/* A partition key's value as a folder's name has it, before escaping. */
extern const char *hiveql_key_text(const SqlExpr *value, int location);

/* "key=value" for each HiveProperty, after those in the list.  A schema's path is resolved. */
extern List *hiveql_append_properties(List *strings, const List *properties);

/* A text[] of C strings and NULLs. */
extern char *hiveql_text_array_sql(const List *strings);

#endif /* HIVEQL_LOAD_CALL_H */
