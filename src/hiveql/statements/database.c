/*
 * database.c
 *		CREATE, ALTER and DROP DATABASE.
 */
#include "postgres.h"

#include "hiveql/catalog/functions.h"
#include "hiveql/parse/nodes.h"
#include "hiveql/statements/function.h"
#include "hiveql/statements/external.h"
#include "hiveql/catalog/notes.h"
#include "hiveql/statements/ddl.h"
#include "hiveql/statements/ddl_sql.h"
#include "utils/builtins.h"

static void
add_drop_note_step(List **steps, const char *schema)
{
	hiveql_add_command(steps, "DROP DOMAIN IF EXISTS %s",
					   quote_qualified_identifier(schema, HIVEQL_METADATA_NOTE));
}

/* The LOCATION is only recorded: Hive finds no tables by it. */
static void
add_metadata_steps(List **steps, const char *schema, HiveMetadata *metadata,
				   const HiveDatabaseStatement *statement)
{
	char *json;

	hiveql_remember_name(metadata, statement->name->name);
	metadata->properties = hiveql_merge_properties(metadata->properties, statement->properties);
	if (statement->directory != NULL)
		metadata->location = statement->directory->path;
	hiveql_record_database(statement->name->name, metadata);
	json = hiveql_metadata_to_json(metadata);
	if (strcmp(json, "{}") == 0)
		return;
	if (statement->head.kind == HIVE_STMT_ALTER_DATABASE || statement->if_exists)
		add_drop_note_step(steps, schema);
	hiveql_add_command(steps, "CREATE DOMAIN %s AS boolean\n%s",
					   quote_qualified_identifier(schema, HIVEQL_METADATA_NOTE),
					   hiveql_note_constraint_sql(HIVEQL_METADATA_NOTE, json));
}

List *
hiveql_compile_create_database(const HiveDatabaseStatement *create)
{
	const char *name = create->name->name;
	const char *schema = hiveql_sql_name(name);
	List *steps = NIL;

	if (hiveql_database_exists(name) && create->if_exists)
		return NIL;
	if (hiveql_database_exists(name))
		ereport(ERROR,
				(errcode(ERRCODE_DUPLICATE_SCHEMA), errmsg("database \"%s\" already exists", name),
				 hiveql_errposition(create->name->location)));
	hiveql_add_command(&steps, "CREATE SCHEMA %s%s", create->if_exists ? "IF NOT EXISTS " : "",
					   quote_identifier(schema));
	if (create->comment != NULL)
		hiveql_add_command(&steps, "COMMENT ON SCHEMA %s IS %s", quote_identifier(schema),
						   hiveql_literal_sql(create->comment));
	add_metadata_steps(&steps, schema, &(HiveMetadata){0}, create);
	return steps;
}

List *
hiveql_compile_alter_database(const HiveDatabaseStatement *alter)
{
	const char *schema = hiveql_database_schema(alter->name->name, alter->name->location, false);
	HiveMetadata metadata;
	List *steps = NIL;

	hiveql_read_database_metadata(schema, &metadata);
	if (alter->owner != NULL)
		hiveql_add_command(&steps, "ALTER SCHEMA %s OWNER TO %s", quote_identifier(schema),
						   quote_identifier(alter->owner));
	else
		add_metadata_steps(&steps, schema, &metadata, alter);
	return steps;
}

/* Of HiveTable. */
static List *
tables_in(const HiveName *database)
{
	List *names = hiveql_table_names(database->name);
	List *tables = NIL;
	ListCell *cell;

	foreach(cell, names)
	{
		HiveTableName name = {database->location, database->name, lfirst(cell)};
		bool is_repeated =
			tables != NIL && strcmp(((HiveTable *) llast(tables))->name, name.name) == 0;
		HiveTable *table =
			is_repeated ? hiveql_find_table_among(&name, false) : hiveql_find_table(&name, true);

		if (table != NULL)
			tables = lappend(tables, table);
	}
	return tables;
}

/* One command for each kind, as those of a kind may depend on each other. */
static void
add_drop_tables_steps(List **steps, const List *tables)
{
	static const char *const kinds[] = {"VIEW", "MATERIALIZED VIEW", "FOREIGN TABLE", "TABLE"};
	ListCell *cell;

	foreach(cell, tables)
	{
		hiveql_add_only_copy_check(steps, lfirst(cell));
		hiveql_add_detach_step(steps, lfirst(cell));
	}
	for (size_t i = 0; i < lengthof(kinds); i++)
	{
		List *names = NIL;

		foreach(cell, tables)
			if (strcmp(hiveql_kind_sql(lfirst(cell)), kinds[i]) == 0)
				names = lappend(names, pstrdup(hiveql_table_sql(lfirst(cell))));
		if (names != NIL)
			hiveql_add_command(steps, "DROP %s %s", kinds[i], hiveql_joined(names, ", "));
	}
	foreach(cell, tables)
		hiveql_record_dropped_table(lfirst(cell));
}

/* Of HiveTableName: its permanent Java functions. */
static List *
functions_in(const HiveName *database)
{
	const char *prefix = psprintf("%s.", database->name);
	List *names = hiveql_java_function_names();
	List *functions = NIL;
	ListCell *cell;

	foreach(cell, names)
		if (strncmp(lfirst(cell), prefix, strlen(prefix)) == 0)
			functions =
				lappend(functions, HIVEQL_NEW(HiveTableName, database->location, database->name,
											  (const char *) lfirst(cell) + strlen(prefix)));
	return functions;
}

/* Postgres's own CASCADE would reach into other schemas, and take what Hive does not know of. */
List *
hiveql_compile_drop_database(const HiveDatabaseStatement *drop)
{
	const HiveName *name = drop->name;
	const char *schema = hiveql_database_schema(name->name, name->location, drop->if_exists);
	const char *current = hiveql_database_schema(HIVEQL_DEFAULT_DATABASE, -1, true);
	List *steps = NIL;
	HiveMetadata metadata;
	List *functions;
	List *tables;
	ListCell *cell;

	if (schema == NULL)
		return NIL;
	if (current != NULL && strcmp(schema, current) == 0)
		ereport(ERROR, (errcode(ERRCODE_OBJECT_IN_USE), errmsg("cannot drop the default database"),
						hiveql_errposition(name->location)));
	tables = tables_in(name);
	functions = functions_in(name);
	if ((tables != NIL || functions != NIL) && !drop->cascade)
		ereport(ERROR, (errcode(ERRCODE_DEPENDENT_OBJECTS_STILL_EXIST),
						errmsg("database \"%s\" is not empty", name->name),
						errhint("Add CASCADE to drop what is in it too."),
						hiveql_errposition(name->location)));
	add_drop_tables_steps(&steps, tables);
	foreach(cell, functions)
		steps = list_concat(steps, hiveql_compile_drop_function(&(HiveFunctionStatement){
									   .head = drop->head, .name = lfirst(cell)}));
	hiveql_read_database_metadata(schema, &metadata);
	if (strcmp(hiveql_metadata_to_json(&metadata), "{}") != 0)
		add_drop_note_step(&steps, schema);
	hiveql_add_command(&steps, "DROP SCHEMA %s%s", drop->if_exists ? "IF EXISTS " : "",
					   quote_identifier(schema));
	hiveql_record_database(name->name, NULL);
	return steps;
}
