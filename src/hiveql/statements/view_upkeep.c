/*
 * view_upkeep.c
 *		The SQL functions that let a view outlive its tables.
 *
 * Postgres binds a view to its tables; Hive looks them up by name at each use.  So before a table
 * is dropped or changed, its views are detached: they keep their columns, grants and dependents,
 * but their query only raises an error.  Attaching compiles their HiveQL again.
 */
#include "postgres.h"

#include "access/htup_details.h"
#include "access/relation.h"
#include "access/reloptions.h"
#include "access/xact.h"
#include "catalog/pg_class.h"
#include "commands/defrem.h"
#include "executor/spi.h"
#include "hiveql/catalog/notes.h"
#include "hiveql/catalog/views.h"
#include "hiveql/statements/ddl_sql.h"
#include "hiveql/statements/view.h"
#include "miscadmin.h"
#include "storage/lmgr.h"
#include "utils/acl.h"
#include "utils/builtins.h"
#include "utils/guc.h"
#include "utils/lsyscache.h"
#include "utils/rel.h"
#include "utils/ruleutils.h"
#include "utils/syscache.h"

/* The commands that give a new view what the old one had.  $1 is its OID and $2 its name. */
static const char *const belongings_query =
	"WITH acl AS ("
	"  SELECT '' AS columns, relacl AS acl FROM pg_catalog.pg_class WHERE oid = $1"
	"  UNION ALL"
	"  SELECT pg_catalog.format('(%I)', attname), attacl"
	"  FROM pg_catalog.pg_attribute WHERE attrelid = $1)"
	"SELECT pg_catalog.format('ALTER VIEW %s OWNER TO %s', $2, relowner::pg_catalog.regrole) "
	"FROM pg_catalog.pg_class WHERE oid = $1 "
	"UNION ALL "
	"SELECT pg_catalog.format('COMMENT ON VIEW %s IS %L', $2,"
	"  pg_catalog.obj_description($1, 'pg_class')) "
	"UNION ALL "
	"SELECT pg_catalog.format('GRANT %s %s ON %s TO %s %s', privilege_type, columns, $2,"
	"  CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::pg_catalog.regrole::pg_catalog.text END,"
	"  CASE WHEN is_grantable THEN 'WITH GRANT OPTION' END) "
	"FROM acl, pg_catalog.aclexplode(acl)";

static Oid
owner_of(Oid view)
{
	HeapTuple tuple = SearchSysCache1(RELOID, ObjectIdGetDatum(view));
	Oid owner;

	if (!HeapTupleIsValid(tuple))
		return InvalidOid;
	owner = ((Form_pg_class) GETSTRUCT(tuple))->relowner;
	ReleaseSysCache(tuple);
	return owner;
}

static void
lock_own_view(Oid view)
{
	if (get_rel_relkind(view) != RELKIND_VIEW)
		ereport(ERROR, (errcode(ERRCODE_WRONG_OBJECT_TYPE),
						errmsg("%s is not a view", hiveql_relation_name_sql(view))));
	if (!has_privs_of_role(GetUserId(), owner_of(view)))
		aclcheck_error(ACLCHECK_NOT_OWNER, OBJECT_VIEW, get_rel_name(view));
	LockRelationOid(view, AccessExclusiveLock);
}

static TupleDesc
columns_of(Oid view)
{
	Relation relation = relation_open(view, AccessShareLock);
	TupleDesc columns = CreateTupleDescCopy(RelationGetDescr(relation));

	relation_close(relation, NoLock);
	return columns;
}

/* It repeats the view's options, such as security_barrier, which would be reset otherwise. */
static char *
create_view_sql(Oid view, const char *query)
{
	HeapTuple tuple = SearchSysCache1(RELOID, ObjectIdGetDatum(view));
	bool isnull = true;
	Datum stored = HeapTupleIsValid(tuple)
					   ? SysCacheGetAttr(RELOID, tuple, Anum_pg_class_reloptions, &isnull)
					   : 0;
	List *options = isnull ? NIL : untransformRelOptions(stored);
	List *settings = NIL;
	ListCell *cell;

	if (HeapTupleIsValid(tuple))
		ReleaseSysCache(tuple);
	foreach(cell, options)
		settings = lappend(settings, psprintf("%s = %s",
											  quote_identifier(((DefElem *) lfirst(cell))->defname),
											  hiveql_literal_sql(defGetString(lfirst(cell)))));
	return psprintf("CREATE OR REPLACE VIEW %s%s AS %s", hiveql_relation_name_sql(view),
					settings == NIL ? "" : psprintf(" WITH (%s)", hiveql_joined(settings, ", ")),
					query);
}

static void
detach(Oid view)
{
	List *items = NIL;
	TupleDesc columns;

	lock_own_view(view);
	columns = columns_of(view);
	for (int i = 0; i < columns->natts; i++)
	{
		Form_pg_attribute column = TupleDescAttr(columns, i);

		items = lappend(
			items,
			psprintf("NULL::%s%s AS %s",
					 format_type_with_typemod(column->atttypid, column->atttypmod),
					 OidIsValid(column->attcollation)
						 ? psprintf(" COLLATE %s", generate_collation_name(column->attcollation))
						 : "",
					 quote_identifier(NameStr(column->attname))));
	}

	/* Without OFFSET, a condition on the NULLs could give no rows and no error. */
	hiveql_run_command(create_view_sql(
		view, psprintf("SELECT %s WHERE %s(%s) OFFSET 0", hiveql_joined(items, ", "),
					   hiveql_extension_sql(HIVEQL_DETACHED_FUNCTION),
					   hiveql_literal_sql(get_rel_name(view)))));
}

static void
detach_dependents(Oid relid)
{
	List *views = hiveql_dependent_views(relid);
	ListCell *cell;

	foreach(cell, views)
		detach(lfirst_oid(cell));
}

/* Parses and rewrites one query, but does not run it. */
static TupleDesc
result_columns(const char *query)
{
	MemoryContext caller = CurrentMemoryContext;
	const CachedPlanSource *source;
	TupleDesc columns;
	List *sources;

	SPI_connect();
	sources = SPI_plan_get_plan_sources(SPI_prepare(query, 0, NULL));
	source = list_length(sources) == 1 ? linitial(sources) : NULL;
	if (source == NULL || source->resultDesc == NULL)
		ereport(ERROR,
				(errcode(ERRCODE_INVALID_OBJECT_DEFINITION), errmsg("a view needs one query")));
	MemoryContextSwitchTo(caller);
	columns = CreateTupleDescCopy(source->resultDesc);
	SPI_finish();
	return columns;
}

/* Whether CREATE OR REPLACE VIEW will do. */
static bool
only_adds_columns(TupleDesc before, TupleDesc after)
{
	if (after->natts < before->natts)
		return false;
	for (int i = 0; i < before->natts; i++)
	{
		Form_pg_attribute a = TupleDescAttr(before, i);
		Form_pg_attribute b = TupleDescAttr(after, i);

		if (strcmp(NameStr(a->attname), NameStr(b->attname)) != 0 || a->atttypid != b->atttypid ||
			a->atttypmod != b->atttypmod || a->attcollation != b->attcollation)
			return false;
	}
	return true;
}

static void
recreate(Oid view, const char *query)
{
	char *name = hiveql_relation_name_sql(view);
	char *create = create_view_sql(view, query);
	Oid types[] = {OIDOID, TEXTOID};
	Datum values[] = {ObjectIdGetDatum(view), CStringGetTextDatum(name)};
	SPITupleTable *commands;

	SPI_connect();
	if (SPI_execute_with_args(belongings_query, 2, types, values, NULL, false, 0) != SPI_OK_SELECT)
		elog(ERROR, "could not read the grants of view %s", name);
	commands = SPI_tuptable;
	hiveql_run_command(psprintf("DROP VIEW %s", name));
	hiveql_run_command(create);
	for (uint64 i = 0; i < commands->numvals; i++)
		hiveql_run_command(SPI_getvalue(commands->vals[i], commands->tupdesc, 1));
	SPI_finish();
}

static bool
keeps_types(const HiveMetadata *before, const HiveMetadata *after)
{
	ListCell *cell;

	foreach(cell, before->column_types)
	{
		const HiveProperty *column = lfirst(cell);
		const char *type = hiveql_get_property(after->column_types, column->key);

		if (type == NULL || strcmp(type, column->value) != 0)
			return false;
	}
	return list_length(before->column_types) == list_length(after->column_types);
}

/* Views on it that were compiled for other columns are left detached. */
static void
replace(Oid view, const char *query, const HiveMetadata *metadata)
{
	char *name = hiveql_relation_name_sql(view);
	bool fits = only_adds_columns(columns_of(view), result_columns(query));
	HiveMetadata before;

	hiveql_metadata_from_json(&before, hiveql_relation_note(view, HIVEQL_METADATA_NOTE));
	if (!fits || !keeps_types(&before, metadata))
		detach_dependents(view);
	if (fits)
		hiveql_run_command(create_view_sql(view, query));
	else
		recreate(view, query);
	hiveql_run_command(hiveql_note_rule_sql(name, hiveql_metadata_to_json(metadata)));

	/* This fails if the view now reads itself. */
	result_columns(psprintf("TABLE %s", name));
}

/* Compiling evaluates constants, so it is done with no more than the rights of the text's owner. */
static void
attach(Oid relid)
{
	int guc_level = NewGUCNestLevel();
	HiveTable *view;
	SqlQuery *query;
	int security;
	Oid user;

	lock_own_view(relid);
	GetUserIdAndSecContext(&user, &security);
	SetUserIdAndSecContext(owner_of(relid),
						   security | SECURITY_RESTRICTED_OPERATION | SECURITY_LOCAL_USERID_CHANGE);
	view = hiveql_read_table(relid);
	if (view->metadata.query != NULL && view->metadata.query_database != NULL)
	{
		query = hiveql_analyze_view(hiveql_parse_stored_query(view->metadata.query, -1),
									view->metadata.query_database);
		replace(relid, hiveql_view_sql(view, query), &view->metadata);
	}
	AtEOXact_GUC(false, guc_level);
	SetUserIdAndSecContext(user, security);
}

/* Whether the error is the view's own: its tables or columns are not as its query needs them. */
static bool
is_fault_of_view(int code)
{
	int category = ERRCODE_TO_CATEGORY(code);

	return category == ERRCODE_SYNTAX_ERROR_OR_ACCESS_RULE_VIOLATION ||
		   category == ERRCODE_INVALID_SCHEMA_NAME || category == ERRCODE_FEATURE_NOT_SUPPORTED ||
		   category == ERRCODE_DATA_EXCEPTION ||
		   category == ERRCODE_DEPENDENT_PRIVILEGE_DESCRIPTORS_STILL_EXIST;
}

/* As in Hive, a view that no longer fits fails when it is read, not when its table is made. */
static bool
try_to_attach(Oid view)
{
	MemoryContext context = CurrentMemoryContext;
	ResourceOwner owner = CurrentResourceOwner;
	ErrorData *volatile error = NULL;

	BeginInternalSubTransaction(NULL);
	PG_TRY();
	{
		attach(view);
		ReleaseCurrentSubTransaction();
	}
	PG_CATCH();
	{
		MemoryContextSwitchTo(context);
		error = CopyErrorData();
		FlushErrorState();
		RollbackAndReleaseCurrentSubTransaction();
	}
	PG_END_TRY();
	MemoryContextSwitchTo(context);
	CurrentResourceOwner = owner;

	if (error == NULL)
		return true;
	if (!is_fault_of_view(error->sqlerrcode))
		ReThrowError(error);
	hiveql_take_error_location();
	if (error->sqlerrcode != ERRCODE_UNDEFINED_TABLE &&
		error->sqlerrcode != ERRCODE_UNDEFINED_SCHEMA)
		ereport(WARNING, (errmsg("view \"%s\" cannot be read for now: %s", get_rel_name(view),
								 error->message)));
	return false;
}

PG_FUNCTION_INFO_V1(hive_attach_views);
Datum
hive_attach_views(PG_FUNCTION_ARGS)
{
	List *failed = NIL;
	List *views;

	/* Attaching a view may detach those on top of it. */
	while ((views = list_difference_oid(hiveql_detached_views(), failed)) != NIL)
	{
		ListCell *cell;

		CHECK_FOR_INTERRUPTS();
		foreach(cell, views)
			if (!has_privs_of_role(GetUserId(), owner_of(lfirst_oid(cell))) ||
				!try_to_attach(lfirst_oid(cell)))
				failed = lappend_oid(failed, lfirst_oid(cell));
	}
	PG_RETURN_VOID();
}

PG_FUNCTION_INFO_V1(hive_detach_views);
Datum
hive_detach_views(PG_FUNCTION_ARGS)
{
	detach_dependents(PG_GETARG_OID(0));
	PG_RETURN_VOID();
}

PG_FUNCTION_INFO_V1(hive_replace_view);
Datum
hive_replace_view(PG_FUNCTION_ARGS)
{
	HiveMetadata metadata;

	lock_own_view(PG_GETARG_OID(0));
	hiveql_metadata_from_json(&metadata, PG_GETARG_JSONB_P(2));
	replace(PG_GETARG_OID(0), TextDatumGetCString(PG_GETARG_DATUM(1)), &metadata);
	PG_RETURN_VOID();
}

PG_FUNCTION_INFO_V1(hive_view_is_detached);
Datum
hive_view_is_detached(PG_FUNCTION_ARGS)
{
	ereport(ERROR, (errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
					errmsg("view \"%s\" reads a table that has been dropped or changed",
						   TextDatumGetCString(PG_GETARG_DATUM(0))),
					errhint("Create the table again in HiveQL or, as the view's owner, run SELECT "
							"hive_attach_views().")));
}
