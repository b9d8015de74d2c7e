/*
 * create_table.h
 *		CREATE TABLE, apart from the rows of AS SELECT.
 */
#ifndef HIVEQL_CREATE_TABLE_H
#define HIVEQL_CREATE_TABLE_H

#include "hiveql/catalog/catalog.h"
#include "hiveql/statements/steps.h"

/*
 * The steps that make the table, empty, with these HiveColumnDefs before its partition columns.
 * If IF NOT EXISTS finds one there, they are NIL and *created is NULL.
 */
extern List *hiveql_create_table_steps(const HiveCreateTable *create, const List *columns,
									   HiveTable **created);

/* One without AS SELECT. */
extern List *hiveql_compile_create_table(const HiveCreateTable *create);

#endif /* HIVEQL_CREATE_TABLE_H */
