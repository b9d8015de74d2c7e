/*
 * emit.h
 *		An analyzed query as SQL text, laid out for people to read.
 */
#ifndef HIVEQL_EMIT_H
#define HIVEQL_EMIT_H

#include "hiveql/analyze/sql_tree.h"
#include "hiveql/catalog/catalog.h"

extern char *hiveql_query_sql(const SqlQuery *query);
extern char *hiveql_relation_sql(const SqlRelation *relation);

/* Columns of "only_relation", which may be NULL, go without their alias. */
extern char *hiveql_expression_sql(const SqlExpr *expr, const SqlRelation *only_relation);

/* A string constant that reads the same whatever standard_conforming_strings says. */
extern char *hiveql_literal_sql(const char *string);

/* Quoted, and qualified if it would not be found otherwise. */
extern const char *hiveql_table_sql(const HiveTable *table);

/* The same for a function or type of the extension. */
extern const char *hiveql_extension_sql(const char *name);

/* The Postgres type that holds a Hive type. */
extern const char *hiveql_type_sql(const HiveType *type, bool with_typmod);

#endif /* HIVEQL_EMIT_H */
