/*
 * export.c
 *		INSERT OVERWRITE LOCAL DIRECTORY.
 */
#include "postgres.h"

#include "hiveql/analyze/expression_parts.h"
#include "hiveql/catalog/formats.h"
#include "hiveql/statements/ddl_sql.h"
#include "hiveql/statements/load.h"
#include "hiveql/statements/load_call.h"

static void
check_format(const HiveInsertBranch *branch)
{
	const HiveFileFormat *text = hiveql_file_format_named(HIVEQL_TEXT_FORMAT);
	const HiveFileFormatClause *file = branch->file_format;
	const HiveRowFormatClause *row = branch->row_format;
	const char *hint = "Only delimited text is written. For CSV, use psql's \\copy.";

	if (file != NULL &&
		(file->name != NULL ? hiveql_file_format_named(file->name) != text
							: file->output_format == NULL ||
								  strcmp(file->output_format, text->output_format) != 0))
		hiveql_unsupported(file->location, "writing a directory that is not STORED AS TEXTFILE",
						   hint);
	if (row != NULL && row->serde != NULL && strcmp(row->serde, text->serde) != 0)
		hiveql_unsupported(row->location, psprintf("writing a directory with %s", row->serde),
						   hint);
}

List *
hiveql_export_steps(const HiveInsertBranch *branch, SqlQuery *query)
{
	HiveResolvedPath resolved = hiveql_resolve_path(branch->directory, branch->local);
	List *properties = hiveql_append_properties(
		NIL, branch->row_format != NULL ? branch->row_format->properties : NIL);
	List *types = NIL;
	ListCell *cell;
	char *sql;

	if (!branch->local && !resolved.is_mapped)
		hiveql_unsupported(branch->directory->location, "INSERT OVERWRITE DIRECTORY without LOCAL",
						   "Add LOCAL, or give the path a local folder in " HIVEQL_PATH_MAP ".");
	hiveql_require_client("INSERT OVERWRITE LOCAL DIRECTORY", "In the server, use COPY ... TO.",
						  branch->directory->location);
	check_format(branch);

	foreach(cell, query->targets)
	{
		const HiveType *type = ((const SqlTarget *) lfirst(cell))->expr->type;

		types =
			lappend(types, pstrdup(type->kind == HIVE_VOID ? "string" : hiveql_type_name(type)));
	}
	sql = psprintf("SELECT %s(%s, %s, exported.*)\nFROM (%s) AS exported",
				   hiveql_extension_sql("hive_export_line"), hiveql_text_array_sql(properties),
				   hiveql_text_array_sql(types), hiveql_query_sql(query));
	return list_make1(hiveql_client_step(HIVE_STEP_EXPORT, resolved.path, sql, NIL));
}
