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

static void
append_item(StringInfo list, const char *separator, const char *item)
{
	appendStringInfo(list, "%s%s", list->len > 0 ? separator : "", item);
}

/* Keys that are NULL get a statement of their own, so that the usual one can use the index. */
List *
hiveql_clear_staged_partitions_steps(const HiveTable *table, const List *spec, const char *stage)
{
	const char *name = hiveql_table_sql(table);
	StringInfo keys = makeStringInfo();
	StringInfo null_safe_keys = makeStringInfo();
	StringInfo has_null = makeStringInfo();
	List *steps;
	ListCell *cell;

	foreach(cell, spec)
	{
		const HivePartitionValue *part = lfirst(cell);
		const char *key = quote_identifier(part->column->sql_name);

		append_item(keys, ", ", key);
		append_item(null_safe_keys, ", ", psprintf("ARRAY[%s]", key));
		if (part->column->nullable &&
			(part->column->type->kind != HIVE_STRING || table->metadata.partition_columns == NIL))
			append_item(has_null, " OR ", psprintf("%s IS NULL", key));
	}
	steps =
		list_make2(hiveql_command_step(psprintf("ANALYZE %s (%s)", stage, keys->data)),
				   hiveql_command_step(psprintf("DELETE FROM %s\nWHERE (%s) IN (SELECT %s FROM %s)",
												name, keys->data, keys->data, stage)));
	if (has_null->len == 0)
		return steps;
	return lappend(steps, hiveql_command_step(psprintf(
							  "DELETE FROM %1$s\nWHERE EXISTS (SELECT FROM %2$s WHERE %3$s)\n"
							  "  AND (%4$s) IN (SELECT %4$s FROM %2$s WHERE %3$s)",
							  name, stage, has_null->data, null_safe_keys->data)));
}
