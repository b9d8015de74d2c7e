/*
 * overwrite.c
 *		Removing the rows that an OVERWRITE replaces.
 */
#include "postgres.h"

#include "catalog/heap.h"
#include "catalog/pg_class.h"
#include "hiveql/emit/emit.h"
#include "hiveql/statements/partitions.h"
#include "hiveql/statements/writes.h"
#include "miscadmin.h"
#include "utils/acl.h"
#include "utils/builtins.h"
#include "utils/rls.h"

List *
hiveql_lock_steps(const HiveTable *table)
{
	if (table->is_temporary || table->relkind == RELKIND_FOREIGN_TABLE)
		return NIL;
	return list_make1(hiveql_command_step(
		psprintf("LOCK TABLE %s IN SHARE ROW EXCLUSIVE MODE", hiveql_table_sql(table))));
}

/* TRUNCATE leaves nothing to vacuum, but would also take the rows that a policy hides. */
static bool
can_truncate(const HiveTable *table)
{
	if (!OidIsValid(table->relid))
		return true;
	return table->relkind != RELKIND_FOREIGN_TABLE &&
		   pg_class_aclcheck(table->relid, GetUserId(), ACL_TRUNCATE) == ACLCHECK_OK &&
		   check_enable_rls(table->relid, InvalidOid, true) != RLS_ENABLED &&
		   heap_truncate_find_FKs(list_make1_oid(table->relid)) == NIL;
}

List *
hiveql_clear_steps(const HiveTable *table, const List *spec)
{
	const char *condition = hiveql_partition_condition_sql(spec);
	const char *name = hiveql_table_sql(table);

	if (condition != NULL)
		return list_make1(
			hiveql_command_step(psprintf("DELETE FROM %s WHERE %s", name, condition)));
	return list_make1(hiveql_command_step(
		psprintf("%s %s", can_truncate(table) ? "TRUNCATE" : "DELETE FROM", name)));
}

/* Keys that are NULL get a statement of their own, so that the usual one can use the index. */
List *
hiveql_clear_staged_partitions_steps(const HiveTable *table, const List *spec, const char *stage)
{
	const char *name = hiveql_table_sql(table);
	List *keys = NIL;
	List *null_safe_keys = NIL;
	List *has_null = NIL;
	const char *key_list;
	List *steps;
	ListCell *cell;

	foreach(cell, spec)
	{
		const HivePartitionValue *part = lfirst(cell);
		const char *key = quote_identifier(part->column->sql_name);

		keys = lappend(keys, pstrdup(key));
		null_safe_keys = lappend(null_safe_keys, psprintf("ARRAY[%s]", key));
		if (part->column->nullable &&
			(part->column->type->kind != HIVE_STRING || table->metadata.partition_columns == NIL))
			has_null = lappend(has_null, psprintf("%s IS NULL", key));
	}
	key_list = hiveql_joined(keys, ", ");
	steps =
		list_make2(hiveql_command_step(psprintf("ANALYZE %s (%s)", stage, key_list)),
				   hiveql_command_step(psprintf("DELETE FROM %s\nWHERE (%s) IN (SELECT %s FROM %s)",
												name, key_list, key_list, stage)));
	if (has_null == NIL)
		return steps;
	return lappend(steps, hiveql_command_step(psprintf(
							  "DELETE FROM %1$s\nWHERE EXISTS (SELECT FROM %2$s WHERE %3$s)\n"
							  "  AND (%4$s) IN (SELECT %4$s FROM %2$s WHERE %3$s)",
							  name, stage, hiveql_joined(has_null, " OR "),
							  hiveql_joined(null_safe_keys, ", "))));
}
