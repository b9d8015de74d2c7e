/*
 * view.h
 *		What CREATE VIEW shares with the code that compiles a view again.
 */
#ifndef HIVEQL_VIEW_H
#define HIVEQL_VIEW_H

#include "hiveql/analyze/sql_tree.h"
#include "hiveql/catalog/catalog.h"

/* Analyzes a view's query with unqualified names in that database. */
extern SqlQuery *hiveql_analyze_view(const HiveQuery *query, const char *database);

/*
 * The SQL of a view whose columns are the targets that its metadata's query_columns name.  Gives
 * the columns their types, and records those in the metadata.
 */
extern char *hiveql_view_sql(HiveTable *view, SqlQuery *query);

#endif /* HIVEQL_VIEW_H */
