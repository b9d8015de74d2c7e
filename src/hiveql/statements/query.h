/*
 * query.h
 *		Statements that read or write rows.  Each function returns steps.
 */
#ifndef HIVEQL_STATEMENTS_QUERY_H
#define HIVEQL_STATEMENTS_QUERY_H

#include "hiveql/statements/steps.h"

extern List *hiveql_compile_query(const HiveQuery *query);

#endif /* HIVEQL_STATEMENTS_QUERY_H */
