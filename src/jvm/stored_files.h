/*
 * stored_files.h
 *		The jars and files of permanent functions.
 *
 * The stored form is a promise to every later release.  Each is a table with one row and the one
 * column "content bytea", named hive_jar_ and the first 32 hex digits of the content's SHA-256.  So
 * it is dumped with its schema, private to its owner, and shared by the functions that use it.
 */
#ifndef HIVE_STORED_FILES_H
#define HIVE_STORED_FILES_H

#include "common/jar_table.h"
#include "common/slice.h"

/* pg_dump writes two hex digits for a byte, in a line of at most 1 GB. */
#define HIVE_MAX_JAR_SIZE (500 * 1024 * 1024)

extern Oid hive_stored_file_table(Oid schema, const char *table, bool missing_ok);

/* Whatever the user's privileges.  Raises an error unless the content is what the name says. */
extern HiveSlice hive_read_stored_file(Oid schema, const char *table);

/* These two need a connection to SPI.  The first returns the table's name. */
extern const char *hive_store_file(Oid schema, HiveSlice content);
extern void hive_drop_stored_file_if_unused(Oid schema, const char *table);

#endif /* HIVE_STORED_FILES_H */
