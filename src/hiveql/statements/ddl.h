/*
 * ddl.h
 *		The statements that define and describe databases, tables, views and macros.
 */
#ifndef HIVEQL_DDL_H
#define HIVEQL_DDL_H

#include "hiveql/statements/steps.h"

extern List *hiveql_compile_create_database(const HiveDatabaseStatement *create);
extern List *hiveql_compile_alter_database(const HiveDatabaseStatement *alter);
extern List *hiveql_compile_drop_database(const HiveDatabaseStatement *drop);
extern List *hiveql_compile_create_view(const HiveCreateView *create);
extern List *hiveql_compile_alter_table(const HiveAlterTable *alter);
extern List *hiveql_compile_drop(const HiveTableStatement *drop);
extern List *hiveql_compile_truncate(const HiveTableStatement *truncate);
extern List *hiveql_compile_analyze(const HiveTableStatement *analyze);
extern List *hiveql_compile_create_macro(const HiveMacroStatement *create);
extern List *hiveql_compile_drop_macro(const HiveMacroStatement *drop);
extern List *hiveql_compile_show(const HiveShow *show);

#endif /* HIVEQL_DDL_H */
