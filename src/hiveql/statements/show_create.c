/*
 * show_create.c
 *		SHOW CREATE TABLE and SHOW CREATE DATABASE, laid out as Hive does, trailing spaces and all.
 */
#include "postgres.h"

#include "catalog/namespace.h"
#include "catalog/pg_namespace.h"
#include "commands/comment.h"
#include "hiveql/catalog/formats.h"
#include "hiveql/statements/ddl_sql.h"
#include "hiveql/statements/show.h"

#define ITEM_SEPARATOR ", \n  "

static char *
string_literal(const char *string)
{
	static const char special[] = "';\\\b\n\t\r";
	static const char letters[] = "';\\bntr";
	StringInfo literal = makeStringInfo();

	for (const char *c = string; *c != '\0'; c++)
	{
		const char *found = strchr(special, *c);

		if (found != NULL)
			appendStringInfo(literal, "\\%c", letters[found - special]);
		else
			appendStringInfoChar(literal, *c);
	}
	return psprintf("'%s'", literal->data);
}

static char *
quoted_name(const char *name)
{
	StringInfo quoted = makeStringInfo();

	for (const char *c = name; *c != '\0'; c++)
		appendBinaryStringInfo(quoted, *c == '`' ? "``" : c, *c == '`' ? 2 : 1);
	return psprintf("`%s`", quoted->data);
}

static char *
column_items(const HiveTable *table, const List *columns)
{
	List *items = NIL;
	ListCell *cell;

	foreach(cell, columns)
	{
		const HiveColumn *column = lfirst(cell);
		const char *comment = hiveql_shown_comment(table, column);

		items = lappend(
			items,
			psprintf("%s %s%s", quoted_name(column->name), hiveql_type_name(column->type),
					 comment == NULL ? "" : psprintf(" COMMENT %s", string_literal(comment))));
	}
	return hiveql_joined(items, ITEM_SEPARATOR);
}

static char *
property_items(const List *properties)
{
	List *sorted = hiveql_sorted_properties(properties);
	List *items = NIL;
	ListCell *cell;

	foreach(cell, sorted)
	{
		const HiveProperty *property = lfirst(cell);

		items = lappend(items, psprintf("%s=%s", string_literal(property->key),
										string_literal(property->value)));
	}
	return hiveql_joined(items, ITEM_SEPARATOR);
}

static void
append_buckets(StringInfo ddl, const HiveMetadata *metadata)
{
	List *keys = NIL;
	ListCell *cell;

	appendStringInfo(ddl, "CLUSTERED BY ( \n  %s) \n",
					 hiveql_joined(metadata->bucket_columns, ITEM_SEPARATOR));
	foreach(cell, metadata->sort_columns)
		keys = lappend(keys,
					   psprintf("%s %s", (const char *) lfirst(cell),
								hiveql_name_position(metadata->descending_columns, lfirst(cell)) < 0
									? "ASC"
									: "DESC"));
	if (keys != NIL)
		appendStringInfo(ddl, "SORTED BY ( \n  %s) \n", hiveql_joined(keys, ITEM_SEPARATOR));
	appendStringInfo(ddl, "INTO %d BUCKETS\n", metadata->bucket_count);
}

static void
append_storage(StringInfo ddl, const HiveMetadata *metadata)
{
	HiveFileFormat format = hiveql_file_format_of(metadata);

	appendStringInfo(ddl, "ROW FORMAT SERDE \n  %s \n", string_literal(format.serde));
	if (metadata->serde_properties != NIL)
		appendStringInfo(ddl, "WITH SERDEPROPERTIES ( \n  %s) \n",
						 property_items(metadata->serde_properties));
	appendStringInfo(ddl, "STORED AS INPUTFORMAT \n  %s \nOUTPUTFORMAT \n  %s\n",
					 string_literal(format.input_format), string_literal(format.output_format));
	if (metadata->location != NULL)
		appendStringInfo(ddl, "LOCATION\n  %s\n", string_literal(metadata->location));
}

static void
append_table(StringInfo ddl, const HiveTable *table, const char *name)
{
	List *properties = hiveql_shown_properties(table);

	appendStringInfo(ddl, "CREATE %s%sTABLE %s(\n  %s)\n", table->is_temporary ? "TEMPORARY " : "",
					 table->metadata.external ? "EXTERNAL " : "", name,
					 column_items(table, hiveql_data_columns(table)));
	if (table->comment != NULL)
		appendStringInfo(ddl, "COMMENT %s\n", string_literal(table->comment));
	if (table->partition_column_count > 0)
		appendStringInfo(ddl, "PARTITIONED BY ( \n  %s)\n",
						 column_items(table, hiveql_partition_columns(table)));
	if (table->metadata.bucket_columns != NIL)
		append_buckets(ddl, &table->metadata);
	append_storage(ddl, &table->metadata);
	properties = hiveql_set_property(properties, "comment", NULL);
	properties = hiveql_set_property(properties, "EXTERNAL", NULL);
	appendStringInfo(ddl, "TBLPROPERTIES (\n  %s)", property_items(properties));
}

/* The query is as it was written, where Hive has qualified every name in it. */
static void
append_view(StringInfo ddl, const HiveTable *view, const char *name, int location)
{
	List *names = NIL;
	ListCell *cell;

	if (view->metadata.query == NULL)
		hiveql_unsupported(location, "SHOW CREATE TABLE of a view that HiveQL did not make",
						   "Use \\sv in psql.");
	appendStringInfo(ddl, "CREATE VIEW %s", name);
	foreach(cell, view->columns)
		names = lappend(names, quoted_name(((const HiveColumn *) lfirst(cell))->name));
	if (view->metadata.query_columns != NIL)
		appendStringInfo(ddl, " (%s)", hiveql_joined(names, ", "));
	appendStringInfo(ddl, " AS %s", view->metadata.query);
}

static HiveStep *
lines_step(char *ddl, const char *header)
{
	List *rows = NIL;

	for (char *end; (end = strchr(ddl, '\n')) != NULL; ddl = end + 1)
		hiveql_add_row(&rows, pnstrdup(ddl, end - ddl));
	hiveql_add_row(&rows, ddl);
	return hiveql_constant_rows_step(rows, header);
}

HiveStep *
hiveql_show_create_table(const HiveShow *show)
{
	HiveTable *table = hiveql_find_table(show->table, false);
	char *name = quoted_name(show->table->database == NULL
								 ? table->name
								 : psprintf("%s.%s", table->database, table->name));
	StringInfo ddl = makeStringInfo();

	hiveql_read_comments(table);
	if (table->is_view)
		append_view(ddl, table, name, show->table->location);
	else
		append_table(ddl, table, name);
	return lines_step(ddl->data, "createtab_stmt");
}

HiveStep *
hiveql_show_create_database(const HiveShow *show)
{
	const char *schema =
		hiveql_database_schema(show->database->name, show->database->location, false);
	const char *comment = GetComment(get_namespace_oid(schema, true), NamespaceRelationId, 0);
	StringInfo ddl = makeStringInfo();
	HiveMetadata metadata;

	hiveql_read_database_metadata(schema, &metadata);
	appendStringInfo(ddl, "CREATE DATABASE %s", quoted_name(show->database->name));
	if (comment != NULL)
		appendStringInfo(ddl, "\nCOMMENT\n  %s", string_literal(comment));
	if (metadata.location != NULL)
		appendStringInfo(ddl, "\nLOCATION\n  %s", string_literal(metadata.location));
	if (metadata.properties != NIL)
		appendStringInfo(ddl, "\nWITH DBPROPERTIES (\n  %s)", property_items(metadata.properties));
	return lines_step(ddl->data, "createdb_stmt");
}
