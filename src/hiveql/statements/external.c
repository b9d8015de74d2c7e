/*
 * external.c
 *		Keeps DROP from destroying the only copy of an external table's rows.
 */
#include "postgres.h"

#include "hiveql/catalog/notes.h"
#include "hiveql/catalog/settings.h"
#include "hiveql/statements/ddl_sql.h"
#include "hiveql/statements/external.h"
#include "miscadmin.h"
#include "storage/lmgr.h"
#include "utils/acl.h"
#include "utils/lsyscache.h"

#define PURGE_PROPERTY "external.table.purge"

static bool
is_in_files(Oid relid)
{
	Jsonb *note = hiveql_relation_note(relid, HIVEQL_IN_FILES_NOTE);

	return note != NULL && strcmp(JsonbToCString(NULL, &note->root, 0), "true") == 0;
}

PG_FUNCTION_INFO_V1(hive_is_in_files);
Datum
hive_is_in_files(PG_FUNCTION_ARGS)
{
	PG_RETURN_BOOL(is_in_files(PG_GETARG_OID(0)));
}

PG_FUNCTION_INFO_V1(hive_mark_written);
Datum
hive_mark_written(PG_FUNCTION_ARGS)
{
	Oid relid = PG_GETARG_OID(0);

	if (pg_class_aclcheck(relid, GetUserId(), ACL_INSERT) != ACLCHECK_OK &&
		pg_attribute_aclcheck_all(relid, GetUserId(), ACL_INSERT, ACLMASK_ANY) != ACLCHECK_OK)
		aclcheck_error(ACLCHECK_NO_PRIV, OBJECT_TABLE, get_rel_name(relid));
	if (!is_in_files(relid))
		PG_RETURN_VOID();
	LockRelationOid(relid, ShareUpdateExclusiveLock);
	hiveql_write_note(relid, HIVEQL_IN_FILES_NOTE, "false");
	PG_RETURN_VOID();
}

void
hiveql_add_written_step(List **steps, const HiveTable *table)
{
	if (table->metadata.external && !table->is_temporary)
		hiveql_add_command(steps, "SELECT %s(%s)", hiveql_extension_sql("hive_mark_written"),
						   hiveql_regclass_sql(table));
}

void
hiveql_add_only_copy_check(List **steps, const HiveTable *table)
{
	const char *purge = hiveql_table_property(table, PURGE_PROPERTY);

	if (!table->metadata.external || table->is_temporary ||
		(purge != NULL ? pg_strcasecmp(purge, "true") == 0
					   : hiveql_setting_is_on("hive." PURGE_PROPERTY ".default")))
		return;
	hiveql_add_requirement(
		steps,
		psprintf("%s(%s) OR NOT EXISTS (SELECT FROM %s)", hiveql_extension_sql("hive_is_in_files"),
				 hiveql_regclass_sql(table), hiveql_table_sql(table)),
		psprintf("external table \"%s\" has the only copy of its rows, which Hive would keep: to "
				 "drop them, SET hive." PURGE_PROPERTY ".default=true",
				 table->name));
}
