/*
 * definition.c
 *		Columns, formats, buckets and properties of a table that is being defined.
 */
#include "postgres.h"

#include "access/htup_details.h"
#include "hiveql/catalog/formats.h"
#include "hiveql/statements/ddl_sql.h"
#include "hiveql/statements/definition.h"
#include "utils/builtins.h"

HiveColumn *
hiveql_define_column(HiveTable *table, const HiveColumnDef *definition)
{
	HiveColumn *column = hiveql_new_column(definition->name, definition->type);

	if (hiveql_find_column(table, definition->name) != NULL)
		ereport(ERROR, (errcode(ERRCODE_DUPLICATE_COLUMN),
						errmsg("\"%s\" would have two columns named \"%s\"", table->name,
							   definition->name),
						hiveql_errposition(definition->location)));
	if (list_length(table->columns) >= MaxHeapAttributeNumber)
		ereport(ERROR, (errcode(ERRCODE_TOO_MANY_COLUMNS),
						errmsg("a table can have at most %d columns", MaxHeapAttributeNumber),
						hiveql_errposition(definition->location)));
	column->comment = definition->comment;
	hiveql_remember_name(&table->metadata, column->name);
	table->columns = lappend(table->columns, column);
	return column;
}

const HiveType *
hiveql_stored_type(const HiveTable *table, const HiveType *declared)
{
	return hiveql_has_serde(&table->metadata, "OpenCSVSerde") ? hive_type_simple(HIVE_STRING)
															  : declared;
}

char *
hiveql_column_definition_sql(const HiveTable *table, HiveColumn *column)
{
	return psprintf("%s %s%s%s%s", quote_identifier(column->sql_name),
					hiveql_column_type_sql(column), column->nullable ? "" : " NOT NULL",
					column->default_sql == NULL ? ""
												: psprintf(" DEFAULT (%s)", column->default_sql),
					hiveql_type_constraint_sql(table, column));
}

static const char *
unless_same(const char *value, const char *usual)
{
	return value == NULL || strcmp(value, usual) == 0 ? NULL : value;
}

void
hiveql_define_file_format(HiveTable *table, const HiveFileFormatClause *clause)
{
	const HiveFileFormat *text_file = hiveql_file_format_named(HIVEQL_TEXT_FORMAT);
	HiveMetadata *metadata = &table->metadata;
	const HiveFileFormat *format;

	if (clause->storage_handler != NULL)
		hiveql_unsupported(
			clause->location, "STORED BY",
			"A foreign table can reach data in another system, and HiveQL reads it.");
	format = clause->name != NULL ? hiveql_file_format_named(clause->name)
								  : hiveql_file_format_read_by(clause->input_format);
	if (format == NULL && clause->name != NULL)
		ereport(ERROR,
				(errcode(ERRCODE_UNDEFINED_OBJECT),
				 errmsg("there is no file format \"%s\"", clause->name),
				 errhint("The formats are TEXTFILE, SEQUENCEFILE, RCFILE, ORC, PARQUET and AVRO."),
				 hiveql_errposition(clause->location)));
	if (format == NULL)
		format = text_file;
	metadata->stored_as = unless_same(format->name, text_file->name);
	metadata->input_format = unless_same(clause->input_format, format->input_format);
	metadata->output_format = unless_same(clause->output_format, format->output_format);
	metadata->serde = unless_same(clause->serde, format->serde);
}

void
hiveql_define_serde(HiveTable *table, const char *serde, const List *properties)
{
	HiveMetadata *metadata = &table->metadata;

	if (serde != NULL)
	{
		metadata->serde = NULL;
		metadata->serde = unless_same(serde, hiveql_file_format_of(metadata).serde);
	}
	metadata->serde_properties = hiveql_merge_properties(metadata->serde_properties, properties);
}

static char *
bucketing_column(const HiveTable *table, const char *name, int location)
{
	const HiveColumn *column = hiveql_require_column(table, name, location);

	if (list_member_ptr(hiveql_partition_columns(table), column))
		ereport(ERROR, (errcode(ERRCODE_INVALID_COLUMN_REFERENCE),
						errmsg("buckets cannot use the partition column \"%s\"", name),
						hiveql_errposition(location)));
	return pstrdup(name);
}

void
hiveql_define_buckets(HiveTable *table, const HiveBuckets *buckets)
{
	HiveMetadata *metadata = &table->metadata;
	ListCell *cell;

	metadata->bucket_count = buckets == NULL ? 0 : buckets->count;
	if (buckets != NULL && buckets->columns == NIL)
		return;
	metadata->bucket_columns = metadata->sort_columns = metadata->descending_columns = NIL;
	if (buckets == NULL)
		return;
	foreach(cell, buckets->columns)
	{
		const HiveName *name = lfirst(cell);

		metadata->bucket_columns =
			lappend(metadata->bucket_columns, bucketing_column(table, name->name, name->location));
	}
	foreach(cell, buckets->sorted_by)
	{
		const HiveSortKey *key = lfirst(cell);
		char *name = bucketing_column(table, key->expr->name, key->expr->location);

		metadata->sort_columns = lappend(metadata->sort_columns, name);
		if (key->descending)
			metadata->descending_columns = lappend(metadata->descending_columns, name);
	}
}

bool
hiveql_define_properties(HiveTable *table, const List *properties)
{
	bool has_comment = false;
	ListCell *cell;

	foreach(cell, properties)
	{
		const HiveProperty *property = lfirst(cell);

		if (strcmp(property->key, "comment") == 0)
		{
			table->comment = property->value;
			has_comment = true;
		}
		else if (strcmp(property->key, "EXTERNAL") == 0)
			table->metadata.external =
				property->value != NULL && pg_strcasecmp(property->value, "true") == 0;
		else
			table->metadata.properties =
				hiveql_set_property(table->metadata.properties, property->key, property->value);
	}
	return has_comment;
}
