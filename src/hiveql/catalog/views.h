/*
 * views.h
 *		Which views read which tables.  Only views that HiveQL made count here.
 */
#ifndef HIVEQL_VIEWS_H
#define HIVEQL_VIEWS_H

#include "hiveql/catalog/catalog.h"

/* The function that stands in for the query of a view whose table is away. */
#define HIVEQL_DETACHED_FUNCTION "hive_view_is_detached"

/* While it is set, each table that is found is recorded as below. */
extern bool hiveql_is_analyzing_view;

/* In the overlay.  A temporary table is an error. */
extern void hiveql_record_viewed_table(const HiveTable *table, int location);

/* Whether a view reads the table or, in the overlay, has read one of its name. */
extern bool hiveql_is_viewed(const HiveTable *table);

/* Lists of OIDs. */
extern List *hiveql_dependent_views(Oid relid);
extern List *hiveql_detached_views(void);

#endif /* HIVEQL_VIEWS_H */
