/*
 * script.c
 *		TRANSFORM, MAP and REDUCE, as a call of the function transform.
 */
#include "postgres.h"

#include "hiveql/analyze/clauses.h"
#include "hiveql/catalog/metadata.h"
#include "hiveql/catalog/settings.h"

#define LAZY_SIMPLE_SERDE "org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe"
#define TEXT_RECORD_READER "org.apache.hadoop.hive.ql.exec.TextRecordReader"
#define TEXT_RECORD_WRITER "org.apache.hadoop.hive.ql.exec.TextRecordWriter"

static const struct
{
	const char *property;
	const char *option; /* after input_ or output_ */
} format_options[] = {
	{"field.delim", "delimiter"},		   {"collection.delim", "collection_delimiter"},
	{"mapkey.delim", "map_key_delimiter"}, {"escape.delim", "escape"},
	{"serialization.null.format", "null"},
};

static List *
add_option(List *args, const char *side, const char *name, SqlExpr *value)
{
	return lappend(args, hiveql_form(value->type, SQL_BINDS_ALL,
									 psprintf("%s%s => %%a", side, name), list_make1(value)));
}

static SqlExpr *
string_array(List *strings)
{
	return hiveql_form(hive_type_array(hive_type_simple(HIVE_STRING)), SQL_BINDS_ALL, "ARRAY[%l]",
					   strings);
}

static List *
add_format(List *args, const char *side, const HiveRowFormatClause *format)
{
	if (format == NULL)
		return args;
	if (format->serde != NULL && strcmp(format->serde, LAZY_SIMPLE_SERDE) != 0)
		hiveql_unsupported(format->location, psprintf("the SerDe %s for a script", format->serde),
						   "Use ROW FORMAT DELIMITED or LazySimpleSerDe.");

	for (size_t i = 0; i < lengthof(format_options); i++)
	{
		const char *value = hiveql_get_property(format->properties, format_options[i].property);

		/* Unlike a script with no ROW FORMAT, DELIMITED separates fields by byte 1. */
		if (i == 0 && value == NULL)
			value = hiveql_get_property(format->properties, "serialization.format");
		if (i == 0 && value == NULL && format->serde == NULL)
			value = "1";
		if (value != NULL)
			args = add_option(args, side, format_options[i].option, hiveql_string(value));
	}
	return args;
}

/* A column definition list has typmods, but a query's expressions do not. */
static bool
postgres_type_suffices(const HiveType *type, bool has_typmod)
{
	if (hive_type_is_native_array(type))
		type = type->children[0];
	if (type->kind == HIVE_DECIMAL || type->kind == HIVE_CHAR ||
		type->kind == HIVE_INTERVAL_YEAR_MONTH)
		return has_typmod;
	return hive_kind_is_primitive(type->kind) && type->kind != HIVE_TINYINT;
}

static List *
add_types(List *args, const char *side, const List *targets, bool have_typmods)
{
	List *names = NIL;
	bool is_needed = false;
	ListCell *cell;

	foreach(cell, targets)
	{
		const HiveType *type = ((SqlTarget *) lfirst(cell))->expr->type;
		bool suffices = postgres_type_suffices(type, have_typmods);

		names = lappend(names, suffices ? hiveql_null(hive_type_simple(HIVE_VOID))
										: hiveql_type_constant(type));
		is_needed |= !suffices;
	}
	return is_needed ? add_option(args, side, "types", string_array(names)) : args;
}

/* Hive gives a script the job's settings as environment variables. */
static List *
add_environment(List *args)
{
	List *names = hiveql_setting_names();
	List *entries = NIL;
	ListCell *cell;

	foreach(cell, names)
	{
		const char *name = lfirst(cell);

		if (strchr(name, ':') == NULL)
			entries =
				lappend(entries, hiveql_string(psprintf("%s=%s", name, hiveql_setting(name))));
	}
	return entries != NIL ? add_option(args, "", "environment", string_array(entries)) : args;
}

static List *
output_columns(const HiveTransformClause *script)
{
	const HiveType *string = hive_type_simple(HIVE_STRING);
	List *columns = NIL;
	ListCell *cell;

	foreach(cell, script->columns)
	{
		const HiveColumnDef *column = lfirst(cell);

		hiveql_add_target(&columns, column->name,
						  hiveql_null(column->type ? column->type : string));
	}
	if (columns == NIL)
	{
		hiveql_add_target(&columns, "key", hiveql_null(string));
		hiveql_add_target(&columns, "value", hiveql_null(string));
	}
	return columns;
}

static bool
last_column_takes_rest(const HiveTransformClause *script)
{
	const List *properties = script->output_format ? script->output_format->properties : NIL;
	const char *stated = hiveql_get_property(properties, "serialization.last.column.takes.rest");

	return stated != NULL ? pg_strcasecmp(stated, "true") == 0 : script->columns == NIL;
}

static void
refuse_unless_default(const char *class_name, const char *default_class, int location)
{
	if (class_name != NULL && strcmp(class_name, default_class) != 0)
		hiveql_unsupported(location, psprintf("the record reader or writer %s", class_name),
						   "A script reads and writes lines of text.");
}

SqlRelation *
hiveql_analyze_script(HiveScope *scope, const HiveTransformClause *script, SqlQuery *input)
{
	SqlRelation *relation = hiveql_new_relation(SQL_RELATION_FUNCTION, NULL);
	List *args = list_make2(hiveql_query_text(input), hiveql_string(script->command));

	refuse_unless_default(script->record_reader, TEXT_RECORD_READER, script->location);
	refuse_unless_default(script->record_writer, TEXT_RECORD_WRITER, script->location);
	relation->columns = output_columns(script);
	relation->declares_types = true;

	if (hiveql_setting_is_on("hive.transform.escape.input"))
		args = add_option(args, "", "escape", hiveql_boolean(true));
	if (script->input_format != NULL)
		args = add_option(args, "", "input_json", hiveql_boolean(false));
	args = add_format(args, "input_", script->input_format);
	args = add_types(args, "input_", input->targets, false);
	args = add_format(args, "output_", script->output_format);
	args = add_types(args, "output_", relation->columns, true);
	if (last_column_takes_rest(script))
		args = add_option(args, "", "last_column_takes_rest", hiveql_boolean(true));
	relation->call = hiveql_call(hive_type_simple(HIVE_VOID), "transform", add_environment(args));

	return hiveql_join_table_function(scope, NULL, relation, "script", NIL, false,
									  script->location);
}
