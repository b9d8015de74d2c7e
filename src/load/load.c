/*
 * load.c
 *		hive_load: what LOAD DATA, LOCATION and MSCK REPAIR TABLE compile to.
 */
#include "postgres.h"

#include "access/table.h"
#include "common/arguments.h"
#include "executor/spi.h"
#include "load/load.h"
#include "utils/builtins.h"
#include "utils/memutils.h"
#include "utils/rel.h"

/* In the order of load.sql. */
enum
{
	ARG_TABLE,
	ARG_PATH,
	ARG_COLUMNS,
	ARG_ROW_TYPE,
	ARG_PROPERTIES,
	ARG_PARTITION,
	ARG_MODE,
	ARG_ON_CLIENT
};

static const char *const mode_names[] = {"append", "overwrite", "copy", "copy if present",
										 "inspect"};

static HiveLoadMode
parse_mode(const char *name)
{
	for (size_t i = 0; i < lengthof(mode_names); i++)
		if (strcmp(name, mode_names[i]) == 0)
			return (HiveLoadMode) i;
	ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
					errmsg("unknown mode \"%s\" of hive_load", name)));
}

static List *
column_names(Datum array)
{
	List *names = NIL;
	List *utf8_names = hive_string_list(array);

	for (int i = 0; i < list_length(utf8_names); i++)
	{
		const char *name = list_nth(utf8_names, i);
		HiveSlice converted = hive_to_server(hive_slice_from_cstring(name != NULL ? name : ""));

		names = lappend(names, pnstrdup(converted.data, converted.len));
	}
	return names;
}

static void
describe_columns(HiveLoader *loader, List *names, const HiveType *row_type)
{
	int count = list_length(names);

	if (row_type->kind != HIVE_STRUCT || row_type->child_count != count ||
		list_length(loader->partition) >= count)
		ereport(ERROR,
				(errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				 errmsg("the columns, the row type and the partition do not fit each other")));
	loader->descriptor = hive_describe_columns(loader->table, names);
	loader->columns = hive_row_columns(loader->descriptor, row_type->children, HIVE_ROW_READ);
	loader->values = palloc0(count * sizeof(Datum));
	loader->nulls = palloc0(count * sizeof(bool));
	loader->serde.struct_type = row_type;
}

static void
describe_place(void *argument)
{
	const HiveLoader *loader = argument;
	const HiveRowColumn *column = loader->serde.row.column;
	const char *unit = loader->serde.kind == HIVE_SERDE_JAVA ? "row" : "line";

	if (loader->line_number > 0 && column != NULL)
		errcontext("file \"%s\", %s %lld, column \"%s\"", loader->file->name, unit,
				   (long long) loader->line_number, column->name);
	else if (loader->line_number > 0)
		errcontext("file \"%s\", %s %lld", loader->file->name, unit,
				   (long long) loader->line_number);
	else
		errcontext("file \"%s\"", loader->file->name);
}

void
hive_load_row(HiveLoader *loader, int size)
{
	if (unlikely(loader->serde.row.columns.count == loader->columns.count &&
				 loader->partition != NIL))
		hive_default_partition_keys(loader);
	hive_end_row(&loader->serde.row, loader->values, loader->nulls);
	hive_sink_add(loader->sink, loader->values, loader->nulls, size);
	loader->row_count++;
}

static void
load_group(HiveLoader *loader, HiveFileGroup *group)
{
	MemoryContext memory =
		AllocSetContextCreate(CurrentMemoryContext, "pg_hive loaded file", ALLOCSET_DEFAULT_SIZES);
	MemoryContext caller;
	ErrorContextCallback place = {error_context_stack, describe_place, loader};
	int64 rows_before = loader->row_count;

	hive_enter_partition(loader, group);
	caller = MemoryContextSwitchTo(memory);
	error_context_stack = &place;
	for (int i = 0; i < list_length(group->files); i++)
	{
		loader->file = list_nth(group->files, i);
		if (loader->serde.row.dirty_count == 0)
			loader->first_dirty_file = loader->file;
		if (loader->serde.kind == HIVE_SERDE_JAVA)
			hive_load_java_file(loader);
		else
			hive_load_text_file(loader);
		hive_sink_flush(loader->sink);
		MemoryContextReset(memory);
	}
	error_context_stack = place.previous;
	MemoryContextSwitchTo(caller);
	MemoryContextDelete(memory);
	group->receipt.row_count += loader->row_count - rows_before;
}

/* Since Hive 3, LOAD DATA needs no PARTITION clause if each row ends with its keys. */
static List *
single_group(const HiveLoader *loader, List *files)
{
	HiveFileGroup *group = palloc0(sizeof(HiveFileGroup));

	if (loader->mode == HIVE_LOAD_OVERWRITE)
		ereport(ERROR,
				(errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
				 errmsg("LOAD DATA ... OVERWRITE with partition keys in the rows is not supported"),
				 errhint("Add a PARTITION clause; or load another table, and INSERT OVERWRITE from "
						 "it.")));
	group->files = files;
	return list_make1(group);
}

static void
report_outdated(const HiveLoader *loader, const List *groups)
{
	const HiveFile *file = linitial(((HiveFileGroup *) linitial(groups))->files);

	ereport(WARNING,
			(errmsg_plural("the files of %d folder have changed, but table \"%s\" keeps its rows",
						   "the files of %d folders have changed, but table \"%s\" keeps its rows",
						   list_length(groups), list_length(groups),
						   RelationGetRelationName(loader->table)),
			 errdetail("The first is that of \"%s\". Files were rewritten or removed, or added "
					   "after the table was written to.",
					   file->name),
			 errhint("To have a folder copied anew, delete its rows or drop its partition, and run "
					 "MSCK REPAIR TABLE.")));
}

/* All partitions are looked at before any is loaded, as two folders may name the same one. */
static List *
groups_to_load(HiveLoader *loader, List *groups)
{
	List *chosen = NIL;
	List *outdated = NIL;

	if (loader->mode >= HIVE_LOAD_COPY)
		hive_read_receipts(loader);
	for (int i = 0; i < list_length(groups); i++)
	{
		HiveFileGroup *group = list_nth(groups, i);
		HiveCopyState state = HIVE_COPY_DUE;

		if (loader->mode == HIVE_LOAD_OVERWRITE)
			hive_empty_partition(loader, group);
		else if (loader->mode >= HIVE_LOAD_COPY)
			state = hive_leave_out_copied(loader, group);
		if (state == HIVE_COPY_DUE)
			chosen = lappend(chosen, group);
		else if (state == HIVE_COPY_OUTDATED)
			outdated = lappend(outdated, group);
	}
	if (outdated != NIL)
		report_outdated(loader, outdated);
	return chosen;
}

static void
report_copy(const HiveLoader *loader, const List *groups, int skipped_groups)
{
	int file_count = 0;

	for (int i = 0; i < list_length(groups); i++)
		file_count += list_length(((HiveFileGroup *) list_nth(groups, i))->files);
	ereport(NOTICE,
			(errmsg("copied %lld %s of %d %s in \"%s\" into table \"%s\"",
					(long long) loader->row_count, loader->row_count == 1 ? "row" : "rows",
					file_count, file_count == 1 ? "file" : "files", loader->path,
					RelationGetRelationName(loader->table)),
			 skipped_groups > 0
				 ? errdetail_plural("%d folder has its rows already, and was not read again.",
									"%d folders have their rows already, and were not read again.",
									skipped_groups, skipped_groups)
				 : errdetail("Files that come later need MSCK REPAIR TABLE.")));
}

/* Returns the groups that it has loaded. */
static List *
load_files(HiveLoader *loader, List *files)
{
	bool keys_in_rows = hive_keys_are_in_rows(loader, files);
	List *found = keys_in_rows ? single_group(loader, files) : hive_group_files(loader, files);
	List *groups = groups_to_load(loader, found);

	loader->serde.row.columns = loader->columns;
	if (!keys_in_rows)
		loader->serde.row.columns.count -= list_length(loader->partition);
	if (groups != NIL)
		hive_serde_init(&loader->serde, loader->properties);

	loader->sink = hive_sink_open(loader->table, loader->descriptor, true);
	for (int i = 0; i < list_length(groups); i++)
		load_group(loader, list_nth(groups, i));
	hive_sink_close(loader->sink);

	hive_check_open_keys(loader);
	hive_report_misfits(loader);
	if (loader->mode >= HIVE_LOAD_COPY && files != NIL)
		report_copy(loader, groups, list_length(found) - list_length(groups));
	return groups;
}

/* Hive too leaves a partitioned table empty until it is told of its partitions. */
static void
report_inspection(const HiveLoader *loader, const List *files)
{
	if (files != NIL)
		ereport(NOTICE, (errmsg("table \"%s\" has no partitions yet",
								RelationGetRelationName(loader->table)),
						 errhint("MSCK REPAIR TABLE copies in those in \"%s\".", loader->path)));
}

PG_FUNCTION_INFO_V1(hive_load);
Datum
hive_load(PG_FUNCTION_ARGS)
{
	HiveLoader loader = {0};
	List *files;
	List *loaded = NIL;

	for (int i = 0; i < PG_NARGS(); i++)
		if (PG_ARGISNULL(i))
			ereport(ERROR, (errcode(ERRCODE_NULL_VALUE_NOT_ALLOWED),
							errmsg("no argument of hive_load may be NULL")));
	SPI_connect();
	loader.path = text_to_cstring(PG_GETARG_TEXT_PP(ARG_PATH));
	loader.mode = parse_mode(text_to_cstring(PG_GETARG_TEXT_PP(ARG_MODE)));
	loader.properties = hive_string_list(PG_GETARG_DATUM(ARG_PROPERTIES));
	loader.partition = hive_string_list(PG_GETARG_DATUM(ARG_PARTITION));
	loader.table = hive_open_target(PG_GETARG_OID(ARG_TABLE));
	describe_columns(&loader, column_names(PG_GETARG_DATUM(ARG_COLUMNS)),
					 hive_type_parse(hive_arg_string(fcinfo, ARG_ROW_TYPE)));

	files = hive_find_files(loader.path, PG_GETARG_BOOL(ARG_ON_CLIENT),
							loader.mode == HIVE_LOAD_COPY_IF_PRESENT);
	if (files == NIL && loader.mode <= HIVE_LOAD_OVERWRITE)
		ereport(ERROR, (errcode(ERRCODE_UNDEFINED_FILE),
						errmsg("there are no files to load in \"%s\"", loader.path),
						errdetail("Names that start with \"_\" or \".\" are left out.")));
	if (loader.mode == HIVE_LOAD_INSPECT)
		report_inspection(&loader, files);
	else
		loaded = load_files(&loader, files);

	table_close(loader.table, NoLock);
	hive_write_receipts(&loader, PG_GETARG_OID(ARG_TABLE), loaded);
	SPI_finish();
	PG_RETURN_VOID();
}
