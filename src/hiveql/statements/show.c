/*
 * show.c
 *		The SHOW statements that list things.
 */
#include "postgres.h"

#include "hiveql/catalog/functions.h"
#include "hiveql/analyze/expression.h"
#include "hiveql/catalog/formats.h"
#include "hiveql/catalog/macros.h"
#include "hiveql/catalog/settings.h"
#include "hiveql/statements/ddl.h"
#include "hiveql/statements/ddl_sql.h"
#include "hiveql/statements/partitions.h"
#include "hiveql/statements/show.h"
#include "utils/varlena.h"

void
hiveql_append_row(List **rows, const char *const *cells, int count)
{
	List *literals = NIL;

	for (int i = 0; i < count; i++)
		literals = lappend(literals, hiveql_literal_sql(cells[i]));
	*rows = lappend(*rows, psprintf("(%s)", hiveql_joined(literals, ", ")));
}

static char *
rows_sql(const List *rows)
{
	return rows == NIL ? hiveql_lines_sql(NIL)
					   : psprintf("VALUES %s", hiveql_joined(rows, ",\n       "));
}

static HiveStep *
text_rows_step(const char *sql, const char *names)
{
	List *list;

	SplitIdentifierString(pstrdup(names), ',', &list);
	return hiveql_rows_step(sql, list, NIL);
}

HiveStep *
hiveql_constant_rows_step(const List *rows, const char *names)
{
	return text_rows_step(rows_sql(rows), names);
}

static int
compare_keys(const ListCell *a, const ListCell *b)
{
	return strcmp(((const HiveProperty *) lfirst(a))->key, ((const HiveProperty *) lfirst(b))->key);
}

List *
hiveql_sorted_properties(const List *properties)
{
	List *sorted = list_copy(properties);

	list_sort(sorted, compare_keys);
	return sorted;
}

List *
hiveql_shown_properties(const HiveTable *table)
{
	List *properties = hiveql_set_property(NIL, "bucketing_version", "2");

	properties = hiveql_set_property(properties, "comment", table->comment);
	if (table->metadata.external)
		properties = hiveql_set_property(properties, "EXTERNAL", "TRUE");
	return hiveql_sorted_properties(
		hiveql_merge_properties(properties, table->metadata.properties));
}

const char *
hiveql_shown_comment(const HiveTable *table, const HiveColumn *column)
{
	bool asks_serde = hiveql_has_serde(&table->metadata, "OpenCSVSerde") ||
					  hiveql_has_serde(&table->metadata, "JsonSerDe");

	return asks_serde && !list_member_ptr(hiveql_partition_columns(table), column)
			   ? "from deserializer"
			   : column->comment;
}

/*
 * A pattern is a regular expression in which * stands for anything.  SHOW FUNCTIONS takes a plain
 * one too, so there .* is left alone.
 */
static HiveStep *
names_step(List *names, const HiveShow *show, const char *header)
{
	StringInfo regex = makeStringInfo();
	List *rows = NIL;
	ListCell *cell;

	hiveql_sort_names(names);
	foreach(cell, names)
		if (cell == list_head(names) || strcmp(lfirst(cell), lfirst(cell - 1)) != 0)
			hiveql_add_row(&rows, lfirst(cell));
	if (show->pattern == NULL)
		return hiveql_constant_rows_step(rows, header);

	for (const char *c = show->pattern; *c != '\0'; c++)
	{
		if (*c == '*' && !(show->what == HIVE_SHOW_FUNCTIONS && c > show->pattern && c[-1] == '.'))
			appendStringInfoChar(regex, '.');
		if (*c != ' ')
			appendStringInfoChar(regex, *c);
	}
	return text_rows_step(psprintf("SELECT name FROM (%s) names (name)\nWHERE %s(name, %s)",
								   rows_sql(rows), hiveql_extension_sql("hive_rlike"),
								   hiveql_literal_sql(psprintf("(?i)^(?:%s)$", regex->data))),
						  header);
}

static List *
table_names(const HiveShow *show)
{
	const char *database =
		show->database != NULL ? show->database->name : hiveql_current_database();
	List *names;
	ListCell *cell;

	hiveql_database_schema(database, show->database != NULL ? show->database->location : -1, false);
	names = hiveql_table_names(database);
	if (show->what == HIVE_SHOW_TABLES)
		return names;
	foreach(cell, names)
	{
		const HiveTable *table =
			hiveql_find_table_among(&(HiveTableName){-1, database, lfirst(cell)}, false);

		if (table == NULL || !table->is_view)
			names = foreach_delete_current(names, cell);
	}
	return names;
}

List *
hiveql_shown_functions(void)
{
	List *names = list_make3("java_method", "reflect", "reflect2");

	names = list_concat(names, hiveql_builtin_names());
	names = list_concat(names, hiveql_java_function_names());
	return list_concat(names, hiveql_macro_names());
}

static List *
column_names(const HiveShow *show)
{
	const HiveTable *table = hiveql_find_table(show->table, false);
	List *names = NIL;
	ListCell *cell;

	foreach(cell, table->columns)
		names = lappend(names, pstrdup(((const HiveColumn *) lfirst(cell))->name));
	return names;
}

static HiveStep *
show_columns(const HiveShow *show)
{
	HiveStep *step = names_step(column_names(show), show, "field");

	step->sql = psprintf("SELECT format('%%-20s', name) FROM (%s) columns (name)", step->sql);
	return step;
}

static char *
folder_sql(const HiveColumn *column)
{
	const HiveType *string = hive_type_simple(HIVE_STRING);
	SqlExpr *key = hiveql_bare_column(column);

	/* A boolean is in lower case here, unlike in a CAST. */
	key = key->type->kind == HIVE_BOOLEAN ? hiveql_sql_cast(string, key)
										  : hiveql_convert(key, string, -1);
	return psprintf("%s(%s, %s)", hiveql_extension_sql("hive_partition_folder"),
					hiveql_literal_sql(column->name), hiveql_bare_sql(key));
}

static HiveStep *
show_partitions(const HiveShow *show)
{
	HiveTable *table = hiveql_find_table(show->table, false);
	List *folders = NIL;
	const char *condition;
	List *spec;
	ListCell *cell;

	hiveql_require_partitioned(table, show->table->location);
	spec = hiveql_partition_spec(table, show->partition);
	condition = hiveql_partition_condition_sql(spec);
	foreach(cell, spec)
		folders = lappend(folders, folder_sql(((const HivePartitionValue *) lfirst(cell))->column));
	return text_rows_step(
		psprintf("SELECT DISTINCT (%s) COLLATE \"C\" AS partition\nFROM %s%s%s\nORDER BY 1",
				 hiveql_joined(folders, " || '/' || "), hiveql_partitions_sql(table),
				 condition == NULL ? "" : "\nWHERE ", condition == NULL ? "" : condition),
		"partition");
}

static HiveStep *
show_properties(const HiveShow *show)
{
	HiveTable *table = hiveql_find_table(show->table, false);
	List *properties;
	List *rows = NIL;
	ListCell *cell;

	hiveql_read_comments(table);
	properties = hiveql_shown_properties(table);
	if (show->pattern != NULL)
	{
		const char *value = hiveql_get_property(properties, show->pattern);

		if (value == NULL)
			value = psprintf("Table %s.%s does not have property: %s", table->database, table->name,
							 show->pattern);
		hiveql_add_row(&rows, value, " ");
	}
	else
		foreach(cell, properties)
			hiveql_add_row(&rows, ((const HiveProperty *) lfirst(cell))->key,
						   ((const HiveProperty *) lfirst(cell))->value);
	return hiveql_constant_rows_step(rows, "prpt_name, prpt_value");
}

List *
hiveql_compile_show(const HiveShow *show)
{
	switch (show->what)
	{
		case HIVE_SHOW_DATABASES:
			return list_make1(names_step(hiveql_database_names(), show, "database_name"));
		case HIVE_SHOW_TABLES:
		case HIVE_SHOW_VIEWS:
			return list_make1(names_step(table_names(show), show, "tab_name"));
		case HIVE_SHOW_FUNCTIONS:
			return list_make1(names_step(hiveql_shown_functions(), show, "tab_name"));
		case HIVE_SHOW_COLUMNS:
			return list_make1(show_columns(show));
		case HIVE_SHOW_PARTITIONS:
			return list_make1(show_partitions(show));
		case HIVE_SHOW_PROPERTIES:
			return list_make1(show_properties(show));
		case HIVE_SHOW_CREATE_DATABASE:
			return list_make1(hiveql_show_create_database(show));
		case HIVE_SHOW_CREATE_TABLE:
			return list_make1(hiveql_show_create_table(show));
		case HIVE_DESCRIBE_DATABASE:
			return list_make1(hiveql_describe_database(show));
		case HIVE_DESCRIBE_FUNCTION:
			return list_make1(hiveql_describe_function(show));
		case HIVE_DESCRIBE_TABLE:
			return hiveql_describe_table(show);
		case HIVE_SHOW_TABLE_EXTENDED:
			break;
	}
	hiveql_unsupported(show->head.location, "SHOW TABLE EXTENDED", "Use DESCRIBE FORMATTED.");
}
