/*
 * functions.c
 *		The functions that users have made: Java functions, and Postgres's of any other language.
 */
#include "postgres.h"

#include "access/genam.h"
#include "access/htup_details.h"
#include "access/table.h"
#include "catalog/namespace.h"
#include "catalog/pg_aggregate.h"
#include "catalog/pg_proc.h"
#include "catalog/pg_type.h"
#include "commands/proclang.h"
#include "hiveql/catalog/catalog.h"
#include "hiveql/catalog/functions.h"
#include "hiveql/catalog/overlay.h"
#include "hiveql/catalog/settings.h"
#include "miscadmin.h"
#include "nodes/value.h"
#include "utils/lsyscache.h"
#include "utils/syscache.h"

static void *
catalog_row(int cache, Oid oid)
{
	HeapTuple tuple = SearchSysCacheCopy1(cache, ObjectIdGetDatum(oid));

	if (!HeapTupleIsValid(tuple))
		elog(ERROR, "cache lookup failed for function %u", oid);
	return GETSTRUCT(tuple);
}

/* One that is declared with the types of its parameters is called like any Postgres function. */
static bool
is_java(Form_pg_proc function)
{
	if (function->provariadic != ANYOID)
		return false;
	if (function->prokind == PROKIND_AGGREGATE)
		function = catalog_row(
			PROCOID, ((Form_pg_aggregate) catalog_row(AGGFNOID, function->oid))->aggtransfn);
	return function->prolang == get_language_oid("hive_java", false);
}

static HiveFunction *
describe(Form_pg_proc row)
{
	HiveFunction *function = palloc(sizeof(HiveFunction));

	*function = (HiveFunction){.sql_schema = isTempNamespace(row->pronamespace)
												 ? HIVEQL_TEMPORARY_SCHEMA
												 : get_namespace_name(row->pronamespace),
							   .sql_name = NameStr(row->proname),
							   .oid = row->oid,
							   .is_java = is_java(row),
							   .is_aggregate = row->prokind == PROKIND_AGGREGATE,
							   .returns_set = row->proretset,
							   .is_volatile = row->provolatile == PROVOLATILE_VOLATILE};
	return function;
}

static bool
is_dropped(const HiveFunction *function, const char *name)
{
	return function->is_java &&
		   hiveql_overlay_find(HIVE_OVERLAY_FUNCTION, function->sql_schema, name) != NULL;
}

HiveFunction *
hiveql_function_in(const char *sql_schema, const char *name)
{
	const char *sql_name = hiveql_sql_name(name);
	List *names = list_make1(makeString(pstrdup(sql_name)));
	HiveFunction *found = NULL;

	if (sql_schema != NULL)
	{
		const HiveOverlayEntry *recorded =
			hiveql_overlay_find(HIVE_OVERLAY_FUNCTION, sql_schema, name);

		if (recorded != NULL && recorded->object != NULL)
		{
			found = palloc(sizeof(HiveFunction));
			*found = (HiveFunction){sql_schema, sql_name, .is_java = true};
			return found;
		}
		names = lcons(makeString(pstrdup(sql_schema)), names);
	}
	for (FuncCandidateList candidate =
			 FuncnameGetCandidates(names, -1, NIL, false, false, false, true);
		 candidate != NULL; candidate = candidate->next)
	{
		HiveFunction *function = describe(catalog_row(PROCOID, candidate->oid));

		if ((found == NULL || function->is_java) && !is_dropped(function, name))
			found = function;
	}
	return found;
}

HiveFunction *
hiveql_find_temporary_function(const char *name)
{
	HiveFunction *function = hiveql_function_in(HIVEQL_TEMPORARY_SCHEMA, name);

	if (function != NULL && OidIsValid(function->oid) &&
		((Form_pg_proc) catalog_row(PROCOID, function->oid))->proowner != GetUserId())
		return NULL;
	return function;
}

HiveFunction *
hiveql_find_function(const char *database, const char *name, int location)
{
	const char *schema = hiveql_database_schema(database ? database : hiveql_current_database(),
												location, database == NULL);
	HiveFunction *function = schema != NULL ? hiveql_function_in(schema, name) : NULL;

	return function != NULL || database != NULL ? function : hiveql_function_in(NULL, name);
}

List *
hiveql_java_function_names(void)
{
	Relation functions = table_open(ProcedureRelationId, AccessShareLock);
	SysScanDesc scan = systable_beginscan(functions, InvalidOid, false, NULL, 0, NULL);
	const char *default_schema = hiveql_database_schema(HIVEQL_DEFAULT_DATABASE, -1, true);
	List *names = NIL;
	HeapTuple tuple;

	while (HeapTupleIsValid(tuple = systable_getnext(scan)))
	{
		Form_pg_proc row = (Form_pg_proc) GETSTRUCT(tuple);
		const char *name = NameStr(row->proname);
		const char *schema;

		/* The prefix is that of reflection, and of the parts of aggregates. */
		if (!is_java(row) || strncmp(name, "hive_", strlen("hive_")) == 0 ||
			isOtherTempNamespace(row->pronamespace))
			continue;
		schema = get_namespace_name(row->pronamespace);
		if (default_schema != NULL && strcmp(schema, default_schema) == 0)
			schema = HIVEQL_DEFAULT_DATABASE;
		names = lappend(names, isTempNamespace(row->pronamespace)
								   ? pstrdup(name)
								   : psprintf("%s.%s", hiveql_hive_name(schema), name));
	}
	systable_endscan(scan);
	table_close(functions, AccessShareLock);
	return names;
}

static void *
copy_name(const void *name)
{
	return pstrdup(name);
}

void
hiveql_record_function(const char *sql_schema, const char *name, bool exists)
{
	hiveql_overlay_put(HIVE_OVERLAY_FUNCTION, sql_schema, name, exists ? name : NULL, copy_name);
}
