/*
 * location.c
 *		LOCATION and MSCK REPAIR TABLE, which copy in the rows that Hive would read in place.
 *
 * No file is copied twice, so a script can be run twice.
 */
#include "postgres.h"

#include "hiveql/statements/load.h"
#include "hiveql/statements/load_call.h"
#include "hiveql/statements/location.h"
#include "hiveql/statements/partitions.h"
#include "hiveql/statements/writes.h"

static List *
copy_steps(const HiveTable *table, const List *spec, const HivePath *path, const char *mode)
{
	HiveLoadCall call = {
		.table = table,
		.spec = spec,
		.mode = mode,
		.path = hiveql_resolve_path(path, false).path,
		.on_client = hiveql_has_client,
		.hint =
			"If the files are on the cluster, copy them to this machine and SET " HIVEQL_PATH_MAP
			"=PREFIX=FOLDER; for a table without files, make an empty folder or leave out LOCATION."};

	return lappend(hiveql_lock_steps(table), hiveql_load_step(&call));
}

static const char *
default_folder(const HiveTable *table, const List *spec)
{
	StringInfo path = makeStringInfo();
	ListCell *cell;

	appendStringInfoString(path, table->metadata.location);
	foreach(cell, spec)
	{
		const HivePartitionValue *key = lfirst(cell);

		appendStringInfo(
			path, "/%s",
			hiveql_partition_folder(key->column->name, hiveql_key_text(key->value, key->location)));
	}
	return path->data;
}

List *
hiveql_location_steps(const HiveTable *table, const List *spec, const HivePath *path)
{
	if (path != NULL)
		return copy_steps(table, spec, path,
						  spec == NIL && table->partition_column_count > 0 ? "inspect" : "copy");
	if (table->metadata.location == NULL)
		return NIL;
	return copy_steps(table, spec, &(HivePath){-1, default_folder(table, spec)}, "copy if present");
}

List *
hiveql_compile_msck(const HiveMsck *msck)
{
	HiveTable *table = hiveql_find_writable_table(msck->table);

	if (table->metadata.location == NULL)
		return NIL;

	/* Hive has nothing to do for this one, as it sees new files by itself. */
	if (table->partition_column_count == 0)
		return msck->repair && table->metadata.external ? hiveql_location_steps(table, NIL, NULL)
														: NIL;
	if (msck->drop_partitions)
		hiveql_unsupported(
			msck->head.location, "MSCK ... DROP PARTITIONS or SYNC PARTITIONS",
			"The table may hold the only copy of their rows. Use ALTER TABLE ... DROP "
			"PARTITION.");
	if (!msck->repair)
		hiveql_unsupported(msck->head.location, "MSCK without REPAIR", "Use MSCK REPAIR TABLE.");
	return copy_steps(table, NIL, &(HivePath){msck->table->location, table->metadata.location},
					  "copy");
}
