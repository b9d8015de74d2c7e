/*
 * location.h
 *		LOCATION: the files of a table or a partition.
 */
#ifndef HIVEQL_LOCATION_H
#define HIVEQL_LOCATION_H

#include "hiveql/catalog/catalog.h"
#include "hiveql/statements/steps.h"

/*
 * The steps that copy in the rows of a table or, given a full spec, of one partition.  A
 * partition's path may be NULL, for its usual folder under the table's.
 */
extern List *hiveql_location_steps(const HiveTable *table, const List *spec, const HivePath *path);

#endif /* HIVEQL_LOCATION_H */
