/*
 * optimizer.h
 *		Whether Hive's cost-based optimizer would see the statement.
 *
 * It changes some answers: it puts casts of its own into IN, CASE and year(), and computes avg as
 * sum / count.  It is on by default (hive.cbo.enable), but passes over queries with certain
 * clauses.
 */
#ifndef HIVEQL_OPTIMIZER_H
#define HIVEQL_OPTIMIZER_H

#include "hiveql/analyze/sql_tree.h"

extern bool hiveql_optimizes(void);

/* Calls the function with hiveql_optimizes() answering for this query. */
extern SqlQuery *hiveql_as_optimized(const HiveQuery *query,
									 SqlQuery *(*analyze)(const HiveQuery *query));

#endif /* HIVEQL_OPTIMIZER_H */
