/*
 * load.h
 *		Statements that read and write files.
 */
#ifndef HIVEQL_LOAD_H
#define HIVEQL_LOAD_H

#include "hiveql/analyze/sql_tree.h"
#include "hiveql/statements/steps.h"

/* Each of these returns steps. */
extern List *hiveql_compile_load(const HiveLoad *load);
extern List *hiveql_compile_msck(const HiveMsck *msck);
extern List *hiveql_export_steps(const HiveInsertBranch *branch, SqlQuery *query);

#endif /* HIVEQL_LOAD_H */
