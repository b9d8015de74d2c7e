/*
 * views.c
 *		Finds views through Postgres's dependencies.
 */
#include "postgres.h"

#include "access/genam.h"
#include "access/htup_details.h"
#include "access/table.h"
#include "catalog/objectaddress.h"
#include "catalog/pg_class.h"
#include "catalog/pg_depend.h"
#include "catalog/pg_proc.h"
#include "catalog/pg_rewrite.h"
#include "catalog/pg_type.h"
#include "hiveql/catalog/notes.h"
#include "hiveql/catalog/overlay.h"
#include "hiveql/catalog/views.h"
#include "utils/builtins.h"
#include "utils/fmgroids.h"
#include "utils/syscache.h"

bool hiveql_is_analyzing_view = false;

static void *
copy_name(const void *name)
{
	return pstrdup(name);
}

void
hiveql_record_viewed_table(const HiveTable *table, int location)
{
	if (table->is_temporary)
		ereport(ERROR, (errcode(ERRCODE_INVALID_OBJECT_DEFINITION),
						errmsg("a view cannot read the temporary table \"%s\"", table->name),
						hiveql_errposition(location)));
	hiveql_overlay_put(HIVE_OVERLAY_VIEWED_TABLE, table->sql_schema, table->name, "", copy_name);
}

/* InvalidOid unless it is the rule of a view that HiveQL made. */
static Oid
view_of_rule(Oid rule)
{
	Relation rules = table_open(RewriteRelationId, AccessShareLock);
	HeapTuple tuple = get_catalog_object_by_oid(rules, Anum_pg_rewrite_oid, rule);
	Oid view =
		HeapTupleIsValid(tuple) ? ((Form_pg_rewrite) GETSTRUCT(tuple))->ev_class : InvalidOid;
	HiveMetadata metadata;

	table_close(rules, AccessShareLock);
	hiveql_metadata_from_json(&metadata, hiveql_relation_note(view, HIVEQL_METADATA_NOTE));
	return metadata.query == NULL ? InvalidOid : view;
}

static List *
views_that_use(Oid class, Oid object)
{
	Relation dependencies = table_open(DependRelationId, AccessShareLock);
	List *rules = NIL;
	List *views = NIL;
	ScanKeyData keys[2];
	SysScanDesc scan;
	HeapTuple tuple;
	ListCell *cell;

	ScanKeyInit(&keys[0], Anum_pg_depend_refclassid, BTEqualStrategyNumber, F_OIDEQ,
				ObjectIdGetDatum(class));
	ScanKeyInit(&keys[1], Anum_pg_depend_refobjid, BTEqualStrategyNumber, F_OIDEQ,
				ObjectIdGetDatum(object));
	scan = systable_beginscan(dependencies, DependReferenceIndexId, true, NULL, 2, keys);
	while (HeapTupleIsValid(tuple = systable_getnext(scan)))
		if (((Form_pg_depend) GETSTRUCT(tuple))->classid == RewriteRelationId)
			rules = lappend_oid(rules, ((Form_pg_depend) GETSTRUCT(tuple))->objid);
	systable_endscan(scan);
	table_close(dependencies, AccessShareLock);

	list_sort(rules, list_oid_cmp);
	list_deduplicate_oid(rules);
	foreach(cell, rules)
	{
		Oid view = view_of_rule(lfirst_oid(cell));

		if (OidIsValid(view) && view != object)
			views = lappend_oid(views, view);
	}
	return views;
}

List *
hiveql_dependent_views(Oid relid)
{
	return views_that_use(RelationRelationId, relid);
}

List *
hiveql_detached_views(void)
{
	Oid function = GetSysCacheOid3(PROCNAMEARGSNSP, Anum_pg_proc_oid,
								   CStringGetDatum(HIVEQL_DETACHED_FUNCTION),
								   PointerGetDatum(buildoidvector(&(Oid){TEXTOID}, 1)),
								   ObjectIdGetDatum(hiveql_extension_schema()));

	return views_that_use(ProcedureRelationId, function);
}

bool
hiveql_is_viewed(const HiveTable *table)
{
	return hiveql_overlay_find(HIVE_OVERLAY_VIEWED_TABLE, table->sql_schema, table->name) != NULL ||
		   (OidIsValid(table->relid) && hiveql_dependent_views(table->relid) != NIL);
}
