/*
 * query.h
 *		Analyzing queries.
 */
#ifndef HIVEQL_QUERY_H
#define HIVEQL_QUERY_H

#include "hiveql/analyze/scope.h"

/* A statement's query, with the CTEs that it needs. */
extern SqlQuery *hiveql_analyze_query(const HiveQuery *query);

/* A query within an expression, which may name the scope's columns. */
extern SqlQuery *hiveql_analyze_subquery(const HiveScope *outer, const HiveQuery *query);

/*
 * Adds a FROM item's columns to the scope.  A semi-join, which only a WHERE clause can say, is
 * ANDed to *filter.
 */
extern SqlRelation *hiveql_analyze_source(HiveScope *scope, const HiveSource *source,
										  SqlExpr **filter);

/* Of SqlCte: those that the scope's subqueries have used, for a statement that is no query. */
extern List *hiveql_used_ctes(const HiveScope *scope);

/*
 * The same rows as a SELECT whose targets the caller may replace, add to and reorder: the query
 * itself if that changes nothing else, or else a SELECT from it.
 */
extern SqlQuery *hiveql_open_targets(SqlQuery *query);

/* The query with its columns converted to these HiveTypes, one for each. */
extern SqlQuery *hiveql_convert_targets(SqlQuery *query, const List *types, int location);

/* grouping(keys), and with NIL grouping__id. */
extern SqlExpr *hiveql_grouping_bits(const HiveScope *scope, List *keys, int location);

#endif /* HIVEQL_QUERY_H */
