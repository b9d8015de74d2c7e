/*
 * load_call.c
 *		The paths that statements name, and the call of hive_load that reads one.
 */
#include "postgres.h"

#include "common/encoding.h"
#include "hiveql/analyze/expression_parts.h"
#include "hiveql/catalog/formats.h"
#include "hiveql/catalog/settings.h"
#include "hiveql/statements/ddl_sql.h"
#include "hiveql/statements/load_call.h"
#include "hiveql/statements/partitions.h"
#include "load/storage.h"
#include "value/convert.h"

#define SCHEME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+.-"

/* Settings that change how Hive's own readers read. */
static const char *const reader_settings[] = {"hive.parquet.timestamp.skip.conversion",
											  "orc.force.positional.evolution",
											  "parquet.column.index.access"};

static HiveSlice
without_final_slashes(HiveSlice path)
{
	while (path.len > 0 && path.data[path.len - 1] == '/')
		path.len--;
	return path;
}

/* The map is "prefix=folder,...".  The longest prefix that ends at a slash wins. */
static const char *
mapped_path(const HivePath *path)
{
	const char *entry = hiveql_setting(HIVEQL_PATH_MAP);
	const char *mapped = NULL;
	int longest = -1;

	while (entry != NULL && *entry != '\0')
	{
		const char *end = entry + strcspn(entry, ",");
		const char *equals = memchr(entry, '=', end - entry);
		HiveSlice prefix;
		HiveSlice folder;

		if (equals == NULL || equals == entry || equals + 1 == end)
			ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
							errmsg("invalid entry in %s: \"%.*s\"", HIVEQL_PATH_MAP,
								   (int) (end - entry), entry),
							errhint("Write PREFIX=FOLDER, with commas between several."),
							hiveql_errposition(path->location)));
		prefix = without_final_slashes(hive_slice_trim(hive_slice_between(entry, equals)));
		folder = without_final_slashes(hive_slice_trim(hive_slice_between(equals + 1, end)));
		if (prefix.len > longest && strncmp(path->path, prefix.data, prefix.len) == 0 &&
			strchr("/", path->path[prefix.len]) != NULL)
		{
			longest = prefix.len;
			mapped = psprintf("%.*s%s", folder.len, folder.data, path->path + prefix.len);
		}
		entry = end + (*end == ',');
	}
	return mapped;
}

/* Up to the end of the host's name. */
static int
root_length(const char *uri, int scheme_length)
{
	int len = scheme_length + 1;

	if (strncmp(uri + len, "//", 2) == 0)
		len += 2 + (int) strcspn(uri + len + 2, "/");
	return len;
}

HiveResolvedPath
hiveql_resolve_path(const HivePath *path, bool local)
{
	const char *text = path->path;
	const char *mapped = local ? NULL : mapped_path(path);
	int scheme = (int) strspn(text, SCHEME_CHARACTERS);

	if (mapped != NULL)
		text = mapped;
	else if (pg_strncasecmp(text, "file:", strlen("file:")) == 0)
		text += root_length(text, scheme);
	else if (scheme > 0 && strncmp(text + scheme, ":/", 2) == 0)
		ereport(ERROR,
				(errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
				 errmsg("\"%s\" is not a local path, and %s", text,
						local ? "LOCAL needs one" : HIVEQL_PATH_MAP " gives no folder for it"),
				 errhint("Copy the files to this machine, and %sSET %s=%.*s=/their/folder;",
						 local ? "leave out LOCAL after " : "", HIVEQL_PATH_MAP,
						 root_length(text, scheme), text),
				 hiveql_errposition(path->location)));
	if (text[0] == '\0')
		ereport(ERROR, (errcode(ERRCODE_INVALID_NAME), errmsg("the path is empty"),
						hiveql_errposition(path->location)));
	return (HiveResolvedPath){text, mapped != NULL};
}

void
hiveql_require_client(const char *feature, const char *hint, int location)
{
	if (!hiveql_has_client)
		ereport(ERROR,
				(errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
				 errmsg("%s uses the client's files, so it needs the hiveql program", feature),
				 errhint("%s", hint), hiveql_errposition(location)));
}

const char *
hiveql_key_text(const SqlExpr *value, int location)
{
	char buffer[HIVE_TEXT_BUFFER_SIZE];
	HiveSlice text;

	if (value->kind != SQL_CONSTANT)
		hiveql_unsupported(location, "a partition key that is not a literal, for a load",
						   "Pass the value in with --hivevar.");
	if (value->isnull)
		return HIVE_DEFAULT_PARTITION;
	text = hive_to_server(hive_field_to_text(value->type, value->value, buffer));
	return pnstrdup(text.data, text.len);
}

List *
hiveql_append_properties(List *strings, const List *properties)
{
	ListCell *cell;

	foreach(cell, properties)
	{
		const HiveProperty *property = lfirst(cell);
		const char *value = property->value;

		if (strcmp(property->key, "avro.schema.url") == 0 && strcmp(value, "none") != 0)
			value = hiveql_resolve_path(&(HivePath){-1, value}, false).path;
		strings = lappend(strings, psprintf("%s=%s", property->key, value));
	}
	return strings;
}

char *
hiveql_text_array_sql(const List *strings)
{
	List *literals = NIL;
	ListCell *cell;

	foreach(cell, strings)
		literals =
			lappend(literals, lfirst(cell) != NULL ? hiveql_literal_sql(lfirst(cell)) : "NULL");
	return strings == NIL ? "'{}'" : psprintf("ARRAY[%s]", hiveql_joined(literals, ", "));
}

static List *
properties_of(const HiveTable *table)
{
	HiveFileFormat format = hiveql_file_format_of(&table->metadata);
	const HiveFileFormat *text = hiveql_file_format_named(HIVEQL_TEXT_FORMAT);
	List *properties = NIL;

	for (size_t i = 0; i < lengthof(reader_settings); i++)
		if (hiveql_setting(reader_settings[i]) != NULL)
			properties = lappend(properties, psprintf("%s=%s", reader_settings[i],
													  hiveql_setting(reader_settings[i])));
	properties = hiveql_append_properties(properties, table->metadata.serde_properties);
	properties = hiveql_append_properties(properties, table->metadata.properties);
	if (strcmp(format.serde, text->serde) != 0)
		properties = lappend(properties, psprintf(HIVE_SERDE_PROPERTY "=%s", format.serde));
	if (strcmp(format.input_format, text->input_format) != 0)
		properties =
			lappend(properties, psprintf(HIVE_INPUT_FORMAT_PROPERTY "=%s", format.input_format));
	return properties;
}

/* As for COPY, a file has no field for a generated column. */
static void
append_columns(StringInfo sql, const HiveTable *table)
{
	const HiveType **types = palloc(list_length(table->columns) * sizeof(HiveType *));
	const char **names = palloc(list_length(table->columns) * sizeof(char *));
	List *sql_names = NIL;
	ListCell *cell;

	foreach(cell, table->columns)
	{
		const HiveColumn *column = lfirst(cell);
		HiveSlice name = hive_from_server(hive_slice_from_cstring(column->name));

		if (column->is_generated)
			continue;
		if (column->type->kind == HIVE_UNTYPED)
			ereport(ERROR,
					(errcode(ERRCODE_INDETERMINATE_DATATYPE),
					 errmsg("the Hive type of column \"%s\" is not known", column->name),
					 errhint("State it with CHECK (hive_is(%s, 'map<string,int>')), for example.",
							 column->name)));
		types[list_length(sql_names)] = column->type;
		names[list_length(sql_names)] = pnstrdup(name.data, name.len);
		sql_names = lappend(sql_names, pstrdup(column->sql_name));
	}
	appendStringInfo(sql, ",\n  columns => %s,\n  row_type => %s", hiveql_text_array_sql(sql_names),
					 hiveql_literal_sql(hiveql_type_name(
						 hive_type_complex(HIVE_STRUCT, list_length(sql_names), types, names))));
}

static List *
keys_of(const HiveLoadCall *call)
{
	List *keys = NIL;

	for (int i = 0; i < call->table->partition_column_count; i++)
	{
		const HivePartitionValue *key = call->spec != NIL ? list_nth(call->spec, i) : NULL;

		keys = lappend(keys, key != NULL && key->value != NULL
								 ? pstrdup(hiveql_key_text(key->value, key->location))
								 : NULL);
	}
	return keys;
}

HiveStep *
hiveql_load_step(const HiveLoadCall *call)
{
	List *properties = properties_of(call->table);
	StringInfo sql = makeStringInfo();

	appendStringInfo(sql, "CALL %s(%s, %s", hiveql_extension_sql("hive_load"),
					 hiveql_regclass_sql(call->table), hiveql_literal_sql(call->path));
	append_columns(sql, call->table);
	if (properties != NIL)
		appendStringInfo(sql, ",\n  properties => %s", hiveql_text_array_sql(properties));
	if (call->table->partition_column_count > 0)
		appendStringInfo(sql, ",\n  partition => %s", hiveql_text_array_sql(keys_of(call)));
	appendStringInfo(sql, ",\n  mode => '%s'%s)", call->mode,
					 call->on_client ? ", on_client => true" : "");
	if (!call->on_client)
		return hiveql_command_step(sql->data);
	return hiveql_client_step(HIVE_STEP_LOAD, call->path, sql->data,
							  list_make1(pstrdup(call->hint)));
}
