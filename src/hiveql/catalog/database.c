/*
 * database.c
 *		Hive's databases, which are schemas.  "default" is the current schema.
 */
#include "postgres.h"

#include "access/genam.h"
#include "access/htup_details.h"
#include "access/table.h"
#include "catalog/catalog.h"
#include "catalog/namespace.h"
#include "catalog/pg_extension.h"
#include "catalog/pg_namespace.h"
#include "hiveql/catalog/catalog.h"
#include "hiveql/catalog/notes.h"
#include "hiveql/catalog/overlay.h"
#include "utils/fmgroids.h"
#include "utils/lsyscache.h"

Oid
hiveql_extension_schema(void)
{
	Relation extensions = table_open(ExtensionRelationId, AccessShareLock);
	Oid schema = InvalidOid;
	ScanKeyData key;
	SysScanDesc scan;
	HeapTuple tuple;

	ScanKeyInit(&key, Anum_pg_extension_extname, BTEqualStrategyNumber, F_NAMEEQ,
				CStringGetDatum("pg_hive"));
	scan = systable_beginscan(extensions, ExtensionNameIndexId, true, NULL, 1, &key);
	if (HeapTupleIsValid(tuple = systable_getnext(scan)))
		schema = ((Form_pg_extension) GETSTRUCT(tuple))->extnamespace;
	systable_endscan(scan);
	table_close(extensions, AccessShareLock);
	return schema;
}

/* Of C strings: the schemas that users made. */
static List *
schema_names(void)
{
	Relation schemas = table_open(NamespaceRelationId, AccessShareLock);
	SysScanDesc scan = systable_beginscan(schemas, InvalidOid, false, NULL, 0, NULL);
	List *names = NIL;
	HeapTuple tuple;

	while (HeapTupleIsValid(tuple = systable_getnext(scan)))
	{
		const char *name = NameStr(((Form_pg_namespace) GETSTRUCT(tuple))->nspname);

		if (!IsReservedName(name) && strcmp(name, "information_schema") != 0)
			names = lappend(names, pstrdup(name));
	}
	systable_endscan(scan);
	table_close(schemas, AccessShareLock);
	return names;
}

static const char *
current_schema_name(void)
{
	List *path = fetch_search_path(false);

	return path == NIL ? NULL : get_namespace_name(linitial_oid(path));
}

static const char *
find_schema(const char *database)
{
	const HiveOverlayEntry *recorded = hiveql_overlay_find(HIVE_OVERLAY_DATABASE, "", database);
	const char *sql_name = hiveql_sql_name(database);
	const char *found = NULL;
	List *names;
	ListCell *cell;

	if (strcmp(database, HIVEQL_DEFAULT_DATABASE) == 0)
		return current_schema_name();
	if (recorded != NULL)
		return recorded->object == NULL ? NULL : sql_name;
	if (OidIsValid(get_namespace_oid(sql_name, true)))
		return sql_name;

	names = schema_names();
	foreach(cell, names)
	{
		if (strcmp(hiveql_hive_name(lfirst(cell)), database) != 0)
			continue;
		if (found != NULL)
			ereport(ERROR, (errcode(ERRCODE_AMBIGUOUS_ALIAS),
							errmsg("database name \"%s\" is ambiguous", database),
							errdetail("The schemas \"%s\" and \"%s\" differ only in case.", found,
									  (const char *) lfirst(cell))));
		found = lfirst(cell);
	}
	return found;
}

const char *
hiveql_database_schema(const char *name, int location, bool missing_ok)
{
	const char *schema = find_schema(name);

	if (schema == NULL && !missing_ok)
		ereport(ERROR,
				(errcode(ERRCODE_UNDEFINED_SCHEMA), errmsg("database \"%s\" does not exist", name),
				 strcmp(name, HIVEQL_DEFAULT_DATABASE) == 0
					 ? errhint("It is the first schema in search_path; set that.")
					 : 0,
				 hiveql_errposition(location)));
	return schema;
}

bool
hiveql_database_exists(const char *name)
{
	return strcmp(name, HIVEQL_DEFAULT_DATABASE) == 0 || find_schema(name) != NULL;
}

void
hiveql_read_database_metadata(const char *schema, HiveMetadata *metadata)
{
	const HiveOverlayEntry *recorded =
		hiveql_overlay_find(HIVE_OVERLAY_DATABASE, "", hiveql_hive_name(schema));

	if (recorded != NULL && recorded->object != NULL)
		hiveql_copy_metadata(metadata, recorded->object);
	else
		hiveql_metadata_from_json(
			metadata, hiveql_schema_note(get_namespace_oid(schema, true), HIVEQL_METADATA_NOTE));
}

List *
hiveql_database_names(void)
{
	const char *current = current_schema_name();
	List *schemas = schema_names();
	List *names = list_make1(pstrdup(HIVEQL_DEFAULT_DATABASE));
	ListCell *cell;

	foreach(cell, schemas)
	{
		const char *schema = lfirst(cell);
		HiveMetadata metadata;

		/* The current schema is listed once, as "default". */
		if (current != NULL && strcmp(schema, current) == 0)
			continue;
		hiveql_read_database_metadata(schema, &metadata);
		names = lappend(names, pstrdup(hiveql_whole_name(&metadata, schema)));
	}
	return hiveql_overlay_names(HIVE_OVERLAY_DATABASE, "", names);
}

static void *
copy_metadata(const void *metadata)
{
	HiveMetadata *copy = palloc(sizeof(HiveMetadata));

	hiveql_copy_metadata(copy, metadata);
	return copy;
}

void
hiveql_record_database(const char *name, const HiveMetadata *metadata)
{
	hiveql_overlay_put(HIVE_OVERLAY_DATABASE, "", name, metadata, copy_metadata);
}
