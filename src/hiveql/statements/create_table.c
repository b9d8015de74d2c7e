/*
 * create_table.c
 *		CREATE TABLE.  Partition columns are plain trailing columns with one index.
 */
#include "postgres.h"

#include "catalog/namespace.h"
#include "commands/defrem.h"
#include "hiveql/statements/avro_schema.h"
#include "hiveql/statements/external.h"
#include "hiveql/catalog/notes.h"
#include "hiveql/catalog/settings.h"
#include "hiveql/statements/create_table.h"
#include "hiveql/statements/ddl_sql.h"
#include "hiveql/statements/definition.h"
#include "hiveql/statements/location.h"
#include "utils/builtins.h"
#include "load/copies.h"

/* The layout of the rows and of the files, but no constraint and no table property. */
static void
define_like(HiveTable *table, const HiveTableName *name)
{
	HiveTable *model = hiveql_find_table(name, false);
	List *long_names = table->metadata.long_names;
	ListCell *cell;

	if (!model->is_view)
		table->metadata = (HiveMetadata){
			.long_names = long_names,
			.partition_columns = model->metadata.partition_columns,
			.bucket_columns = model->metadata.bucket_columns,
			.bucket_count = model->metadata.bucket_count,
			.sort_columns = model->metadata.sort_columns,
			.descending_columns = model->metadata.descending_columns,
			.stored_as = model->metadata.stored_as,
			.input_format = model->metadata.input_format,
			.output_format = model->metadata.output_format,
			.serde = model->metadata.serde,
			.serde_properties = model->metadata.serde_properties,
		};

	/* Hive leaves the version out here, which means the old hash. */
	if (table->metadata.bucket_columns != NIL)
		table->metadata.properties = hiveql_set_property(NIL, "bucketing_version", "1");
	hiveql_read_comments(model);
	foreach(cell, model->columns)
	{
		const HiveColumn *column = lfirst(cell);

		hiveql_define_column(table, &(HiveColumnDef){.location = name->location,
													 .name = column->name,
													 .type = column->type,
													 .comment = column->comment});
	}
}

static void
define_storage(HiveTable *table, const HiveCreateTable *create)
{
	HiveFileFormatClause usual = {.location = create->table->location,
								  .name = hiveql_setting("hive.default.fileformat")};

	if (create->file_format != NULL || create->like == NULL)
		hiveql_define_file_format(table,
								  create->file_format != NULL ? create->file_format : &usual);
	if (create->row_format != NULL)
		hiveql_define_serde(table, create->row_format->serde, create->row_format->properties);
	table->metadata.external = create->external;
	table->metadata.location = create->directory == NULL ? NULL : create->directory->path;
	hiveql_define_properties(table, create->properties);
	if (create->comment != NULL)
		table->comment = create->comment;
}

static void
define_columns(HiveTable *table, const HiveCreateTable *create, const List *columns)
{
	ListCell *cell;

	if (columns == NIL && table->columns == NIL)
		columns = hiveql_avro_columns(&table->metadata, create->table->location);
	foreach(cell, columns)
	{
		HiveColumnDef definition = *(const HiveColumnDef *) lfirst(cell);

		definition.type = hiveql_stored_type(table, definition.type);
		hiveql_define_column(table, &definition);
	}
	if (table->columns == NIL)
		hiveql_unsupported(create->table->location, "a table without a list of columns",
						   "List them, as SHOW CREATE TABLE in Hive does.");
	foreach(cell, create->partition_columns)
	{
		const HiveColumnDef *definition = lfirst(cell);

		if (!hive_kind_is_primitive(definition->type->kind))
			ereport(ERROR, (errcode(ERRCODE_INVALID_TABLE_DEFINITION),
							errmsg("partition column \"%s\" must be of a primitive type",
								   definition->name),
							hiveql_errposition(definition->location)));
		hiveql_define_column(table, definition);
		table->metadata.partition_columns =
			lappend(table->metadata.partition_columns, pstrdup(definition->name));
	}
	hiveql_arrange_columns(table);
}

/* Of C strings: the CHECK constraints. */
static List *
define_constraints(HiveTable *table, const HiveCreateTable *create)
{
	List *definitions = list_concat_copy(create->columns, create->partition_columns);
	List *checks = NIL;
	ListCell *cell;

	foreach(cell, definitions)
	{
		const HiveColumnDef *definition = lfirst(cell);

		if (definition->constraint != NULL)
			checks = lappend(
				checks, hiveql_define_constraint(table, hiveql_find_column(table, definition->name),
												 definition->constraint));
	}
	foreach(cell, create->constraints)
		checks = lappend(checks, hiveql_define_constraint(table, NULL, lfirst(cell)));
	return list_difference_ptr(checks, list_make1(NULL));
}

static char *
create_table_sql(const HiveTable *table, const List *checks, const HiveCreateTable *create)
{
	char *json = hiveql_metadata_to_json(&table->metadata);
	List *lines = NIL;
	ListCell *cell;

	foreach(cell, table->columns)
		lines = lappend(lines, hiveql_column_definition_sql(table, lfirst(cell)));
	lines = list_concat(lines, checks);
	if (strcmp(json, "{}") != 0)
		lines = lappend(lines, hiveql_note_constraint_sql(HIVEQL_METADATA_NOTE, json));
	if (table->partition_column_count > 0)
		lines = lappend(lines, hiveql_note_constraint_sql(HIVEQL_PARTITIONS_NOTE, "[]"));
	if (table->metadata.external && create->query == NULL)
		lines = lappend(lines, hiveql_note_constraint_sql(HIVEQL_IN_FILES_NOTE, "true"));
	if (table->metadata.location != NULL && create->query == NULL)
		lines = lappend(lines, hiveql_note_constraint_sql(HIVE_COPIES_NOTE, "{}"));
	return psprintf("CREATE %sTABLE %s%s (\n    %s\n)", table->is_temporary ? "TEMP " : "",
					create->if_not_exists ? "IF NOT EXISTS " : "", hiveql_table_sql(table),
					hiveql_joined(lines, ",\n    "));
}

/* SQL that is kept and run again must not add a second index, so there the index has a name. */
static char *
create_index_sql(const HiveTable *table, bool if_not_exists)
{
	const char *name = "";

	if (if_not_exists)
		name = psprintf("IF NOT EXISTS %s ",
						quote_identifier(
							ChooseRelationName(table->sql_name, NULL, "partitions",
											   get_namespace_oid(table->sql_schema, true), false)));
	return psprintf("CREATE INDEX %sON %s (%s)", name, hiveql_table_sql(table),
					hiveql_column_list_sql(hiveql_partition_columns(table)));
}

List *
hiveql_create_table_steps(const HiveCreateTable *create, const List *columns, HiveTable **created)
{
	HiveTable *table = hiveql_new_table(create->table, create->temporary);
	List *steps = NIL;
	List *checks;

	*created = NULL;
	if (create->if_not_exists && (create->temporary ? hiveql_find_table_among(create->table, true)
													: hiveql_find_table(create->table, true)))
		return NIL;
	hiveql_require_free_name(create->table, create->temporary);

	if (create->like != NULL)
		define_like(table, create->like);
	define_storage(table, create);
	define_columns(table, create, columns);
	if (create->buckets != NULL)
		hiveql_define_buckets(table, create->buckets);
	checks = define_constraints(table, create);
	hiveql_arrange_columns(table);

	hiveql_add_command(&steps, "%s", create_table_sql(table, checks, create));
	if (table->partition_column_count > 0)
		hiveql_add_command(&steps, "%s", create_index_sql(table, create->if_not_exists));
	hiveql_add_comment_steps(&steps, table);
	hiveql_add_attach_step(&steps, table);

	/* For AS SELECT, the folder is only where Hive would write. */
	if (create->directory != NULL && create->query == NULL)
		steps = list_concat(steps, hiveql_location_steps(table, NIL, create->directory));
	hiveql_record_table(table);
	*created = table;
	return steps;
}

List *
hiveql_compile_create_table(const HiveCreateTable *create)
{
	HiveTable *table;

	return hiveql_create_table_steps(create, create->columns, &table);
}
