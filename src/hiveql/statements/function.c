/*
 * function.c
 *		Java functions, and the jars and files that a session adds.
 */
#include "postgres.h"

#include "hiveql/analyze/call.h"
#include "hiveql/catalog/catalog.h"
#include "hiveql/catalog/functions.h"
#include "hiveql/catalog/settings.h"
#include "hiveql/emit/emit.h"
#include "hiveql/statements/function.h"
#include "hiveql/statements/load_call.h"
#include "lib/stringinfo.h"
#include "utils/builtins.h"

/* Hive would take quotes for part of the name and fail, but people write them. */
const char *
hiveql_resource_path(const char *path, int location)
{
	size_t length = strlen(path);

	if (length > 2 && (*path == '\'' || *path == '"') && path[length - 1] == *path)
		path = pnstrdup(path + 1, length - 2);
	if (strstr(path, "${"))
		ereport(ERROR, (errcode(ERRCODE_UNDEFINED_OBJECT),
						errmsg("the path \"%s\" names a variable that is not set", path),
						hiveql_errposition(location)));
	return hiveql_resolve_path(&(HivePath){location, path}, strstr(path, ":/") == NULL).path;
}

HiveStep *
hiveql_add_resource_step(const char *path, bool is_jar)
{
	const char *sql =
		psprintf("SELECT %s(%s%s)", hiveql_extension_sql(is_jar ? "hive_add_jar" : "hive_add_file"),
				 hiveql_literal_sql(path), hiveql_has_client ? ", $1" : "");

	return hiveql_has_client ? hiveql_client_step(HIVE_STEP_SEND_FILE, path, sql,
												  is_jar ? list_make1("jar") : NIL)
							 : hiveql_command_step(sql);
}

/* NULL if its database does not exist, and that is allowed. */
static const char *
schema_of(const HiveFunctionStatement *statement, bool missing_ok)
{
	const HiveTableName *name = statement->name;

	if (!statement->temporary)
		return hiveql_database_schema(name->database ? name->database : hiveql_current_database(),
									  name->location, missing_ok);
	if (name->database != NULL)
		ereport(ERROR,
				(errcode(ERRCODE_SYNTAX_ERROR),
				 errmsg("a temporary function belongs to no database"),
				 errhint("Name it just %s.", name->name), hiveql_errposition(name->location)));
	return HIVEQL_TEMPORARY_SCHEMA;
}

/* The extension's schema has some built-ins under their bare names, which are in nobody's way. */
static const HiveFunction *
existing_function(const char *schema, const char *name)
{
	const HiveFunction *function = hiveql_function_in(schema, name);

	return function != NULL && (function->is_java || hiveql_find_builtin(name) == NULL) ? function
																						: NULL;
}

static char *
name_sql(const char *schema, const HiveTableName *name)
{
	return hiveql_literal_sql(quote_qualified_identifier(schema, hiveql_sql_name(name->name)));
}

/* Adds the steps for the resources of one kind, and returns the SQL of their paths. */
static char *
add_resources(const HiveFunctionStatement *statement, const char *kind, List **steps)
{
	StringInfo paths = makeStringInfo();
	ListCell *cell;

	foreach(cell, statement->resources)
	{
		const HiveProperty *resource = lfirst(cell);
		const char *path = hiveql_resource_path(resource->value, statement->head.location);

		if (strcmp(resource->key, "archive") == 0)
			hiveql_unsupported(statement->head.location, "USING ARCHIVE",
							   "Unpack it, and name its files with USING FILE.");
		if (strcmp(resource->key, kind) != 0)
			continue;
		*steps = lappend(*steps, hiveql_add_resource_step(path, strcmp(kind, "jar") == 0));
		appendStringInfo(paths, "%s%s", paths->len > 0 ? ", " : "", hiveql_literal_sql(path));
	}
	return paths->len > 0 ? psprintf("ARRAY[%s]", paths->data) : NULL;
}

/* As in Hive, a permanent function without USING relies on the jars of the session that calls it.
 */
List *
hiveql_compile_create_function(const HiveFunctionStatement *statement)
{
	const HiveTableName *name = statement->name;
	const char *schema = schema_of(statement, false);
	const HiveFunction *existing = existing_function(schema, name->name);
	List *steps = NIL;
	const char *jars = add_resources(statement, "jar", &steps);
	const char *files = add_resources(statement, "file", &steps);
	StringInfo sql = makeStringInfo();

	if (existing != NULL && !statement->temporary)
		ereport(ERROR, (errcode(ERRCODE_DUPLICATE_FUNCTION),
						errmsg("function \"%s\" already exists", name->name),
						existing->is_java ? errhint("Drop it first.")
										  : errdetail("It is a Postgres function."),
						hiveql_errposition(name->location)));
	appendStringInfo(sql, "SELECT %s(%s, %s", hiveql_extension_sql("hive_create_function"),
					 name_sql(schema, name), hiveql_literal_sql(statement->class_name));
	if (!statement->temporary)
		appendStringInfo(sql, ", jars => %s", jars != NULL ? jars : "'{}'");
	if (!statement->temporary && files != NULL)
		appendStringInfo(sql, ", files => %s", files);
	appendStringInfoChar(sql, ')');
	hiveql_record_function(schema, name->name, true);
	return lappend(steps, hiveql_command_step(sql->data));
}

List *
hiveql_compile_drop_function(const HiveFunctionStatement *statement)
{
	const HiveTableName *name = statement->name;
	bool missing_ok =
		statement->if_exists || hiveql_setting_is_on("hive.exec.drop.ignorenonexistent");
	const char *schema = schema_of(statement, missing_ok);
	const HiveFunction *existing = schema != NULL ? existing_function(schema, name->name) : NULL;

	if (existing == NULL && !missing_ok)
		ereport(ERROR, (errcode(ERRCODE_UNDEFINED_FUNCTION),
						errmsg("function \"%s\" does not exist", name->name),
						hiveql_errposition(name->location)));
	if (existing != NULL && !existing->is_java)
		ereport(ERROR, (errcode(ERRCODE_WRONG_OBJECT_TYPE),
						errmsg("\"%s\" is not a Java function", name->name),
						errhint("Drop it in Postgres's SQL."), hiveql_errposition(name->location)));
	if (schema == NULL)
		return NIL;
	hiveql_record_function(schema, name->name, false);
	return list_make1(hiveql_command_step(psprintf(
		"SELECT %s(%s)", hiveql_extension_sql("hive_drop_function"), name_sql(schema, name))));
}
