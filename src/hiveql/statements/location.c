/*
 * location.c
 *		LOCATION: the files of a table or a partition.
 */
#include "postgres.h"

#include "hiveql/statements/location.h"

List *
hiveql_location_steps(const HiveTable *table pg_attribute_unused(),
					  const List *spec pg_attribute_unused(), const HivePath *path)
{
	hiveql_unsupported(path->location, "LOCATION", "Leave it out, and use LOAD DATA.");
}
