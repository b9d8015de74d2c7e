/*
 * session.h
 *		USE and EXPLAIN.
 */
#ifndef HIVEQL_SESSION_H
#define HIVEQL_SESSION_H

#include "hiveql/statements/steps.h"

extern List *hiveql_compile_use(const HiveDatabaseStatement *use);
extern List *hiveql_compile_explain(const HiveExplain *explain);

#endif /* HIVEQL_SESSION_H */
