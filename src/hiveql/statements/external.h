/*
 * external.h
 *		Keeps DROP from destroying the only copy of an external table's rows.
 *
 * Hive leaves an external table's files when it is dropped, and jobs count on that.  Rows that were
 * copied from the LOCATION are still there, but rows that were written since are in no file.
 */
#ifndef HIVEQL_EXTERNAL_H
#define HIVEQL_EXTERNAL_H

#include "hiveql/catalog/catalog.h"

/* A note that is true from CREATE EXTERNAL TABLE until the first write. */
#define HIVEQL_IN_FILES_NOTE "hive_in_files"

/* Each appends a step, if the table is external: to follow a write, and to come before DROP. */
extern void hiveql_add_written_step(List **steps, const HiveTable *table);
extern void hiveql_add_only_copy_check(List **steps, const HiveTable *table);

#endif /* HIVEQL_EXTERNAL_H */
