/*
 * describe.c
 *		DESCRIBE.  Hive pads each cell to 20 characters, and fills a short row with spaces.
 */
#include "postgres.h"

#include "access/htup_details.h"
#include "catalog/namespace.h"
#include "catalog/pg_class.h"
#include "catalog/pg_namespace.h"
#include "catalog/pg_proc.h"
#include "commands/comment.h"
#include "common/encoding.h"
#include "hiveql/catalog/formats.h"
#include "hiveql/catalog/functions.h"
#include "hiveql/statements/ddl_sql.h"
#include "hiveql/statements/partitions.h"
#include "hiveql/statements/show.h"
#include "mb/pg_wchar.h"
#include "miscadmin.h"
#include "utils/lsyscache.h"
#include "utils/syscache.h"

#define CELL_WIDTH 20

static char *
padded(const char *cell)
{
	if (cell == NULL)
		cell = "";
	return psprintf("%s%*s", cell, Max(CELL_WIDTH - pg_mbstrlen(cell), 0), "");
}

/* As Java would write it, which keeps a delimiter from breaking the row. */
static char *
escaped(const char *value)
{
	static const char special[] = "\"\\\b\n\t\f\r";
	static const char letters[] = "\"\\bntfr";
	StringInfo result = makeStringInfo();

	for (const char *c = value; *c != '\0'; c++)
	{
		const char *found = strchr(special, *c);

		if (found != NULL)
			appendStringInfo(result, "\\%c", letters[found - special]);
		else if ((uint8) *c < ' ')
			appendStringInfo(result, "\\u%04X", (unsigned int) *c);
		else
			appendStringInfoChar(result, *c);
	}
	return result->data;
}

static void
add_cells(List **rows, const char *name, const char *type, const char *comment)
{
	hiveql_add_row(rows, padded(name), padded(type), padded(comment));
}

static void
add_heading(List **rows, const char *heading)
{
	hiveql_add_row(rows, "", " ", " ");
	hiveql_add_row(rows, heading, " ", " ");
}

static void
add_fact(List **rows, const char *label, const char *value)
{
	hiveql_add_row(rows, padded(label), padded(value), " ");
}

static void
add_properties(List **rows, const char *label, const List *properties)
{
	List *sorted = hiveql_sorted_properties(properties);
	ListCell *cell;

	hiveql_add_row(rows, label, " ", " ");
	foreach(cell, sorted)
		hiveql_add_row(rows, "", padded(((const HiveProperty *) lfirst(cell))->key),
					   padded(escaped(((const HiveProperty *) lfirst(cell))->value)));
}

static void
add_columns(List **rows, const HiveTable *table, const List *columns, bool has_header)
{
	ListCell *cell;

	if (has_header)
		add_cells(rows, "# col_name            ", "data_type", "comment");
	foreach(cell, columns)
	{
		const HiveColumn *column = lfirst(cell);

		add_cells(rows, column->name, hiveql_type_name(column->type),
				  hiveql_shown_comment(table, column));
	}
}

/* What only the overlay has will be the current user's. */
static const char *
owner_name(int cache, Oid object, AttrNumber attribute)
{
	Oid owner = GetSysCacheOid1(cache, attribute, ObjectIdGetDatum(object));

	return GetUserNameFromId(OidIsValid(owner) ? owner : GetUserId(), false);
}

static const char *
table_type(const HiveTable *table)
{
	if (table->is_view)
		return "VIRTUAL_VIEW";
	return table->metadata.external ? "EXTERNAL_TABLE" : "MANAGED_TABLE";
}

static void
add_storage(List **rows, const HiveTable *table)
{
	const HiveMetadata *metadata = &table->metadata;
	HiveFileFormat format = hiveql_file_format_of(metadata);
	List *orders = NIL;
	ListCell *cell;

	foreach(cell, metadata->sort_columns)
		orders = lappend(
			orders, psprintf("Order(col:%s, order:%d)", (const char *) lfirst(cell),
							 hiveql_name_position(metadata->descending_columns, lfirst(cell)) < 0));
	add_heading(rows, "# Storage Information");
	add_fact(rows, "SerDe Library:", table->is_view ? "null" : format.serde);
	add_fact(rows, "InputFormat:", format.input_format);
	add_fact(rows, "OutputFormat:", format.output_format);
	add_fact(rows, "Compressed:", "No");
	add_fact(rows, "Num Buckets:",
			 psprintf("%d", metadata->bucket_count > 0 ? metadata->bucket_count : -1));
	add_fact(rows,
			 "Bucket Columns:", psprintf("[%s]", hiveql_joined(metadata->bucket_columns, ", ")));
	add_fact(rows, "Sort Columns:", psprintf("[%s]", hiveql_joined(orders, ", ")));
	if (!table->is_view)
		add_properties(
			rows, "Storage Desc Params:",
			hiveql_merge_properties(hiveql_set_property(NIL, "serialization.format", "1"),
									metadata->serde_properties));
}

static void
add_details(List **rows, const HiveTable *table)
{
	ListCell *cell;

	add_heading(rows, "# Detailed Table Information");
	add_fact(rows, "Database:", table->database);
	add_fact(rows, "OwnerType:", "USER");
	add_fact(rows, "Owner:", owner_name(RELOID, table->relid, Anum_pg_class_relowner));
	if (table->metadata.location != NULL)
		add_fact(rows, "Location:", table->metadata.location);
	add_fact(rows, "Table Type:", table_type(table));
	add_properties(rows, "Table Parameters:", hiveql_shown_properties(table));
	add_storage(rows, table);
	if (table->metadata.query != NULL)
	{
		add_heading(rows, "# View Information");
		add_fact(rows, "View Original Text:", table->metadata.query);
	}
	if (table->metadata.constraints != NIL)
		add_heading(rows, "# Constraints");
	foreach(cell, table->metadata.constraints)
		add_cells(rows, "Constraint Name:", ((const HiveProperty *) lfirst(cell))->key,
				  ((const HiveProperty *) lfirst(cell))->value);
}

static char *
server_string(const char *utf8)
{
	HiveSlice string = hive_to_server(hive_slice_from_cstring(utf8));

	return pnstrdup(string.data, string.len);
}

static const HiveType *
part_type(const HiveType *type, const HiveName *part)
{
	int position = -1;

	if (type->kind == HIVE_STRUCT)
		position = hive_type_field(type, hive_from_server(hive_slice_from_cstring(part->name)));
	else if ((type->kind == HIVE_ARRAY && strcmp(part->name, "$elem$") == 0) ||
			 (type->kind == HIVE_MAP && strcmp(part->name, "$key$") == 0))
		position = 0;
	else if (type->kind == HIVE_MAP && strcmp(part->name, "$value$") == 0)
		position = 1;
	if (position < 0)
		ereport(ERROR, (errcode(ERRCODE_UNDEFINED_COLUMN),
						errmsg("type %s has no part \"%s\"", hiveql_type_name(type), part->name),
						hiveql_errposition(part->location)));
	return type->children[position];
}

static void
add_column_part(List **rows, const HiveTable *table, const List *path)
{
	const HiveName *name = linitial(path);
	const HiveType *type = hiveql_require_column(table, name->name, name->location)->type;
	ListCell *cell;

	for_each_from(cell, path, 1)
	{
		name = lfirst(cell);
		type = part_type(type, name);
	}
	if (type->kind != HIVE_STRUCT)
		add_cells(rows, name->name, hiveql_type_name(type), "from deserializer");
	else
		for (int i = 0; i < type->child_count; i++)
			add_cells(rows, server_string(type->names[i]), hiveql_type_name(type->children[i]),
					  "from deserializer");
}

static void
add_table(List **rows, const HiveTable *table, const HiveShow *show)
{
	add_columns(rows, table, show->formatted ? hiveql_data_columns(table) : table->columns,
				show->formatted);
	if (table->partition_column_count > 0)
	{
		add_heading(rows, "# Partition Information");
		add_columns(rows, table, hiveql_partition_columns(table), true);
	}
	if (show->formatted)
		add_details(rows, table);
	else if (show->extended)
	{
		hiveql_add_row(rows, "", " ", " ");
		hiveql_add_row(rows, "Detailed Table Information",
					   psprintf("Table(tableName:%s, dbName:%s, owner:%s, tableType:%s)",
								table->name, table->database,
								owner_name(RELOID, table->relid, Anum_pg_class_relowner),
								table_type(table)),
					   "");
	}
}

List *
hiveql_describe_table(const HiveShow *show)
{
	HiveTable *table = hiveql_find_table(show->table, false);
	List *spec = hiveql_partition_spec(table, show->partition);
	List *steps = NIL;
	List *rows = NIL;

	if (show->partition != NIL)
	{
		hiveql_require_full_spec(table, spec, show->table->location);
		hiveql_add_partition_check(&steps, table, hiveql_partition_condition_sql(spec));
	}
	if (show->column != NIL && show->formatted)
		hiveql_unsupported(show->head.location, "DESCRIBE FORMATTED of a column",
						   "Its statistics are in the view pg_stats.");
	hiveql_read_comments(table);
	if (show->column != NIL)
		add_column_part(&rows, table, show->column);
	else
		add_table(&rows, table, show);
	return lappend(steps, hiveql_constant_rows_step(rows, "col_name, data_type, comment"));
}

HiveStep *
hiveql_describe_database(const HiveShow *show)
{
	const char *schema =
		hiveql_database_schema(show->database->name, show->database->location, false);
	Oid namespace = get_namespace_oid(schema, true);
	const char *comment = GetComment(namespace, NamespaceRelationId, 0);
	List *properties = NIL;
	List *pairs = NIL;
	List *rows = NIL;
	HiveMetadata metadata;
	ListCell *cell;

	hiveql_read_database_metadata(schema, &metadata);
	if (show->extended)
		properties = hiveql_sorted_properties(metadata.properties);
	foreach(cell, properties)
		pairs = lappend(pairs, psprintf("%s=%s", ((const HiveProperty *) lfirst(cell))->key,
										((const HiveProperty *) lfirst(cell))->value));
	hiveql_add_row(&rows, show->database->name, comment == NULL ? "" : comment,
				   metadata.location == NULL ? "" : metadata.location,
				   owner_name(NAMESPACEOID, namespace, Anum_pg_namespace_nspowner), "USER",
				   pairs == NIL ? "" : psprintf("{%s}", hiveql_joined(pairs, ", ")));
	return hiveql_constant_rows_step(
		rows, "db_name, comment, location, owner_name, owner_type, parameters");
}

/* The comment on the SQL function, which may be NULL; only EXTENDED goes on to the examples. */
static const char *
function_description(const char *name, const HiveFunction *function, bool extended)
{
	char *comment = function == NULL ? NULL : GetComment(function->oid, ProcedureRelationId, 0);

	if (comment == NULL)
		return psprintf("There is no documentation for function '%s'", name);
	return psprintf("%s - %s", name,
					extended ? comment : pnstrdup(comment, strcspn(comment, "\n")));
}

HiveStep *
hiveql_describe_function(const HiveShow *show)
{
	const char *name = hiveql_hive_name(show->pattern);
	const char *dot = strchr(name, '.');
	const HiveFunction *function = hiveql_find_temporary_function(name);
	bool is_shown = hiveql_name_position(hiveql_shown_functions(), name) >= 0;
	List *rows = NIL;

	if (dot != NULL)
		function = hiveql_find_function(pnstrdup(name, dot - name), dot + 1, show->head.location);
	else if (function == NULL && is_shown)
		function = hiveql_function_in(get_namespace_name(hiveql_extension_schema()),
									  psprintf("hive_%s", name));
	else if (function == NULL)
		function = hiveql_find_function(NULL, name, show->head.location);

	if (is_shown || function != NULL)
		hiveql_add_row(&rows, function_description(name, function, show->extended));
	else
		hiveql_add_row(&rows, psprintf("Function '%s' does not exist.", show->pattern));
	return hiveql_constant_rows_step(rows, "tab_name");
}
