/*
 * lookup.c
 *		Finds tables by their Hive names, in the overlay and then in Postgres's catalog.
 *
 * Hive's temporary tables belong to a database, but Postgres keeps them all in one schema.  There,
 * one that is not of the default database is called "database.table".
 */
#include "postgres.h"

#include "access/genam.h"
#include "access/htup_details.h"
#include "access/table.h"
#include "catalog/namespace.h"
#include "catalog/pg_class.h"
#include "common/jar_table.h"
#include "hiveql/catalog/catalog.h"
#include "hiveql/catalog/notes.h"
#include "hiveql/catalog/overlay.h"
#include "hiveql/catalog/settings.h"
#include "hiveql/catalog/views.h"
#include "nodes/makefuncs.h"
#include "storage/lmgr.h"
#include "utils/fmgroids.h"
#include "utils/lsyscache.h"

static bool
is_table_or_view(char relkind)
{
	return relkind == RELKIND_RELATION || relkind == RELKIND_PARTITIONED_TABLE ||
		   relkind == RELKIND_FOREIGN_TABLE || relkind == RELKIND_VIEW ||
		   relkind == RELKIND_MATVIEW;
}

/* Of Form_pg_class. */
static List *
relations_in(const char *schema_name)
{
	Oid schema = LookupExplicitNamespace(schema_name, true);
	List *relations = NIL;
	Relation classes;
	ScanKeyData key;
	SysScanDesc scan;
	HeapTuple tuple;

	if (!OidIsValid(schema))
		return NIL;
	classes = table_open(RelationRelationId, AccessShareLock);
	ScanKeyInit(&key, Anum_pg_class_relnamespace, BTEqualStrategyNumber, F_OIDEQ,
				ObjectIdGetDatum(schema));
	scan = systable_beginscan(classes, InvalidOid, false, NULL, 1, &key);
	while (HeapTupleIsValid(tuple = systable_getnext(scan)))
		if (is_table_or_view(((Form_pg_class) GETSTRUCT(tuple))->relkind))
			relations = lappend(relations, GETSTRUCT(heap_copytuple(tuple)));
	systable_endscan(scan);
	table_close(classes, AccessShareLock);
	return relations;
}

static const char *
database_of(const HiveTableName *name)
{
	return name->database != NULL ? name->database : hiveql_current_database();
}

static const char *
temporary_prefix(const char *database)
{
	return strcmp(database, HIVEQL_DEFAULT_DATABASE) == 0 ? "" : psprintf("%s.", database);
}

static const char *
relation_name(const HiveTableName *name, bool temporary)
{
	return hiveql_sql_name(
		temporary ? psprintf("%s%s", temporary_prefix(database_of(name)), name->name) : name->name);
}

/* The name in another case, such as "Orders"; or NULL. */
static const char *
mixed_case_name(const char *schema, const HiveTableName *name)
{
	List *relations = relations_in(schema);
	const char *found = NULL;
	ListCell *cell;

	foreach(cell, relations)
	{
		const char *candidate = NameStr(((Form_pg_class) lfirst(cell))->relname);

		if (strcmp(hiveql_hive_name(candidate), name->name) != 0)
			continue;
		if (found != NULL)
			ereport(ERROR, (errcode(ERRCODE_AMBIGUOUS_ALIAS),
							errmsg("table name \"%s\" is ambiguous", name->name),
							errdetail("\"%s\" and \"%s\" differ only in case.", found, candidate),
							errhint("Rename one of them: HiveQL ignores case."),
							hiveql_errposition(name->location)));
		found = candidate;
	}
	return found;
}

/*
 * The lock is given up at once.  Kept, it would make two overwrites of one table deadlock, and a
 * check of many scripts would hold up everyone's DDL.
 */
static HiveTable *
read_named(const char *schema, const char *sql_name)
{
	Oid relid = RangeVarGetRelid(makeRangeVar(pstrdup(schema), pstrdup(sql_name), -1),
								 AccessShareLock, true);
	HiveTable *table;

	if (!OidIsValid(relid))
		return NULL;
	table = is_table_or_view(get_rel_relkind(relid)) ? hiveql_read_table(relid) : NULL;
	UnlockRelationOid(relid, AccessShareLock);
	return table;
}

static HiveTable *
read_from_postgres(const char *schema, const HiveTableName *name, bool temporary)
{
	HiveTable *table = read_named(schema, relation_name(name, temporary));
	const char *other = table == NULL && !temporary ? mixed_case_name(schema, name) : NULL;

	return other != NULL ? read_named(schema, other) : table;
}

/* Whether Postgres will find the table by its bare name, once the overlay's DDL has been run. */
static bool
will_be_visible(const HiveTable *table)
{
	const HiveOverlayEntry *temporary =
		hiveql_overlay_find(HIVE_OVERLAY_TEMPORARY_TABLE, HIVEQL_DEFAULT_DATABASE, table->name);
	Oid namesake = RelnameGetRelid(table->sql_name);
	const char *current = hiveql_database_schema(HIVEQL_DEFAULT_DATABASE, -1, true);

	if (table->is_temporary)
		return !OidIsValid(namesake) || isTempNamespace(get_rel_namespace(namesake));
	if (current == NULL || strcmp(current, table->sql_schema) != 0 ||
		(temporary != NULL && temporary->object != NULL))
		return false;
	return !OidIsValid(namesake) ||
		   get_rel_namespace(namesake) == get_namespace_oid(table->sql_schema, true);
}

HiveTable *
hiveql_find_table_among(const HiveTableName *name, bool temporary)
{
	const char *database = database_of(name);
	const char *schema = temporary ? "pg_temp" : hiveql_database_schema(database, -1, true);
	const HiveOverlayEntry *recorded;
	HiveTable *table;

	if (schema == NULL)
		return NULL;
	recorded = temporary ? hiveql_overlay_find(HIVE_OVERLAY_TEMPORARY_TABLE, database, name->name)
						 : hiveql_overlay_find(HIVE_OVERLAY_TABLE, schema, name->name);
	if (recorded != NULL)
		table = recorded->object == NULL ? NULL : hiveql_copy_table(recorded->object);
	else
		table = read_from_postgres(schema, name, temporary);
	if (table == NULL)
		return NULL;
	table->database = database;
	table->name = name->name;
	table->is_visible = will_be_visible(table);
	return table;
}

HiveTable *
hiveql_find_table(const HiveTableName *name, bool missing_ok)
{
	HiveTable *table = hiveql_find_table_among(name, true);

	if (table == NULL)
		table = hiveql_find_table_among(name, false);
	if (table != NULL && hiveql_is_analyzing_view)
		hiveql_record_viewed_table(table, name->location);
	if (table != NULL || missing_ok)
		return table;
	hiveql_database_schema(database_of(name), name->location, false);
	ereport(ERROR, (errcode(ERRCODE_UNDEFINED_TABLE),
					errmsg("table \"%s\" does not exist in database \"%s\"", name->name,
						   database_of(name)),
					hiveql_errposition(name->location)));
}

HiveTable *
hiveql_new_table(const HiveTableName *name, bool temporary)
{
	const char *schema = hiveql_database_schema(database_of(name), name->location, false);
	HiveTable *table = palloc0(sizeof(HiveTable));

	table->database = database_of(name);
	table->name = name->name;
	table->sql_schema = temporary ? "pg_temp" : schema;
	table->sql_name = relation_name(name, temporary);
	table->relkind = RELKIND_RELATION;
	table->is_temporary = temporary;
	table->is_visible = will_be_visible(table);
	hiveql_remember_name(
		&table->metadata,
		psprintf("%s%s", temporary ? temporary_prefix(table->database) : "", name->name));
	return table;
}

/* Of C strings: the names in a schema that start with the prefix, without it. */
static List *
names_in(const char *schema, const char *prefix)
{
	List *relations = relations_in(schema);
	List *names = NIL;
	ListCell *cell;

	foreach(cell, relations)
	{
		Form_pg_class relation = lfirst(cell);
		HiveMetadata metadata;
		const char *name;

		/* The tables that hold a table's rows or a function's jar are not tables to Hive. */
		if (relation->relispartition || hive_is_jar_table(NameStr(relation->relname)))
			continue;
		hiveql_metadata_from_json(&metadata,
								  hiveql_relation_note(relation->oid, HIVEQL_METADATA_NOTE));
		name = hiveql_whole_name(&metadata, NameStr(relation->relname));
		if (strncmp(name, prefix, strlen(prefix)) == 0 && !strchr(name + strlen(prefix), '.'))
			names = lappend(names, pstrdup(name + strlen(prefix)));
	}
	return names;
}

List *
hiveql_table_names(const char *database)
{
	const char *schema = hiveql_database_schema(database, -1, false);
	List *names =
		list_concat(hiveql_overlay_names(HIVE_OVERLAY_TABLE, schema, names_in(schema, "")),
					hiveql_overlay_names(HIVE_OVERLAY_TEMPORARY_TABLE, database,
										 names_in("pg_temp", temporary_prefix(database))));

	hiveql_sort_names(names);
	return names;
}

static void *
copy_table(const void *table)
{
	return hiveql_copy_table(table);
}

static void
record(const HiveTable *table, const HiveTable *state)
{
	if (table->is_temporary)
		hiveql_overlay_put(HIVE_OVERLAY_TEMPORARY_TABLE, table->database, table->name, state,
						   copy_table);
	else
		hiveql_overlay_put(HIVE_OVERLAY_TABLE, table->sql_schema, table->name, state, copy_table);
}

void
hiveql_record_table(const HiveTable *table)
{
	record(table, table);
}

void
hiveql_record_dropped_table(const HiveTable *table)
{
	record(table, NULL);
}
