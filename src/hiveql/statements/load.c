/*
 * load.c
 *		LOAD DATA.
 */
#include "postgres.h"

#include "hiveql/statements/external.h"
#include "hiveql/statements/load.h"
#include "hiveql/statements/load_call.h"
#include "hiveql/statements/partitions.h"
#include "hiveql/statements/writes.h"

/* INPUTFORMAT and SERDE describe the files in the table's stead. */
static HiveTable *
with_format(const HiveTable *table, const HiveFileFormatClause *format)
{
	HiveTable *copy = hiveql_copy_table(table);

	copy->metadata.input_format = format->input_format;
	copy->metadata.serde = format->serde;
	copy->metadata.serde_properties = NIL;
	return copy;
}

List *
hiveql_compile_load(const HiveLoad *load)
{
	HiveTable *table = hiveql_find_writable_table(load->table);
	List *spec = hiveql_partition_spec(table, load->partition);
	HiveResolvedPath resolved = hiveql_resolve_path(load->path, load->local);
	bool target_is_known = spec == NIL || hiveql_spec_is_full(spec);
	HiveLoadCall call = {
		.table = load->file_format != NULL ? with_format(table, load->file_format) : table,
		.spec = spec,
		.mode = load->overwrite && !target_is_known ? "overwrite" : "append",
		.path = resolved.path,
		.on_client = load->local || (resolved.is_mapped && hiveql_has_client),
		.hint = "The path is on the machine that runs hiveql, and starts at its working folder."};
	List *steps = NIL;

	if (load->local)
		hiveql_require_client("LOAD DATA LOCAL", "Leave out LOCAL to read a file on the server.",
							  load->path->location);
	if (load->overwrite)
		steps = hiveql_lock_steps(table);
	if (load->overwrite && target_is_known)
		steps = list_concat(steps, hiveql_clear_steps(table, spec));
	steps = lappend(steps, hiveql_load_step(&call));
	hiveql_add_written_step(&steps, table);
	if (hiveql_spec_is_full(spec))
		steps = list_concat(steps, hiveql_keep_partition_steps(table, spec));
	return steps;
}
