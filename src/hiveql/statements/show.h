/*
 * show.h
 *		What the files behind SHOW and DESCRIBE share.
 *
 * All but SHOW PARTITIONS are answered while compiling, as a query of constants.  What Hive says of
 * its files (sizes, times, a folder that nobody named) is left out.
 */
#ifndef HIVEQL_SHOW_H
#define HIVEQL_SHOW_H

#include "hiveql/catalog/catalog.h"
#include "hiveql/statements/steps.h"

/* Appends a row of C strings to a List of rows. */
#define hiveql_add_row(rows, ...)                                                                  \
	hiveql_append_row(rows, (const char *[]){__VA_ARGS__},                                         \
					  lengthof(((const char *[]){__VA_ARGS__})))
extern void hiveql_append_row(List **rows, const char *const *cells, int count);

/* The step that gives the rows.  The names of their columns are separated by commas. */
extern HiveStep *hiveql_constant_rows_step(const List *rows, const char *names);

/* Of HiveProperty, sorted: a table's properties, with those that Hive keeps among them. */
extern List *hiveql_shown_properties(const HiveTable *table);
extern List *hiveql_sorted_properties(const List *properties);

/* A column's comment, or NULL. */
extern const char *hiveql_shown_comment(const HiveTable *table, const HiveColumn *column);

/* Of C strings: all that can be called by a Hive name. */
extern List *hiveql_shown_functions(void);

/* describe.c */
extern List *hiveql_describe_table(const HiveShow *show);
extern HiveStep *hiveql_describe_database(const HiveShow *show);
extern HiveStep *hiveql_describe_function(const HiveShow *show);

/* show_create.c */
extern HiveStep *hiveql_show_create_table(const HiveShow *show);
extern HiveStep *hiveql_show_create_database(const HiveShow *show);

#endif /* HIVEQL_SHOW_H */
