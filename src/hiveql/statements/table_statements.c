/*
 * table_statements.c
 *		DROP TABLE, DROP VIEW, TRUNCATE and ANALYZE.
 *
 * Nothing is ever dropped with CASCADE, so Postgres refuses to take a user's own objects along.
 */
#include "postgres.h"

#include "hiveql/statements/external.h"
#include "hiveql/statements/writes.h"
#include "hiveql/catalog/settings.h"
#include "hiveql/statements/ddl.h"
#include "hiveql/statements/ddl_sql.h"
#include "hiveql/statements/partitions.h"

/* SQL that is kept may be run when the table is there. */
static List *
drop_missing(const HiveTableStatement *drop, bool is_view)
{
	const char *database = drop->table->database;
	List *steps = NIL;

	if (hiveql_overlay_is_active() &&
		hiveql_database_schema(database != NULL ? database : hiveql_current_database(), -1, true))
		hiveql_add_command(&steps, "DROP %s IF EXISTS %s", is_view ? "VIEW" : "TABLE",
						   hiveql_table_sql(hiveql_new_table(drop->table, false)));
	return steps;
}

List *
hiveql_compile_drop(const HiveTableStatement *drop)
{
	bool is_view = drop->head.kind == HIVE_STMT_DROP_VIEW;
	HiveTable *table = hiveql_find_table(
		drop->table, drop->if_exists || hiveql_setting_is_on("hive.exec.drop.ignorenonexistent"));
	List *steps = NIL;

	if (table == NULL)
		return drop_missing(drop, is_view);
	if (table->is_view != is_view && drop->if_exists)
		return NIL;
	hiveql_require_kind(table, is_view, drop->table->location);
	hiveql_add_only_copy_check(&steps, table);
	hiveql_add_detach_step(&steps, table);
	hiveql_add_command(&steps, "DROP %s %s%s", hiveql_kind_sql(table),
					   drop->if_exists ? "IF EXISTS " : "", hiveql_table_sql(table));
	hiveql_record_dropped_table(table);
	return steps;
}

List *
hiveql_compile_truncate(const HiveTableStatement *truncate)
{
	HiveTable *table = hiveql_find_table(truncate->table, false);
	List *spec = hiveql_partition_spec(table, truncate->partition);
	char *condition = hiveql_partition_condition_sql(spec);
	List *steps = NIL;

	hiveql_require_kind(table, false, truncate->table->location);
	if (truncate->columns != NIL)
		hiveql_unsupported(((const HiveName *) linitial(truncate->columns))->location,
						   "TRUNCATE ... COLUMNS", "UPDATE can set them to NULL.");
	if (table->metadata.external)
		ereport(ERROR, (errcode(ERRCODE_WRONG_OBJECT_TYPE),
						errmsg("cannot truncate the external table \"%s\"", table->name),
						errhint("Set its property 'EXTERNAL' to 'FALSE' first."),
						hiveql_errposition(truncate->table->location)));
	if (table->partition_column_count > 0)
		steps = hiveql_lock_steps(table);
	if (hiveql_spec_is_full(spec))
		hiveql_add_partition_check(&steps, table, condition);
	steps = list_concat(steps, hiveql_keep_partitions_steps(table, condition));
	if (condition != NULL)
		hiveql_add_command(&steps, "DELETE FROM %s WHERE %s", hiveql_table_sql(table), condition);
	else
		hiveql_add_command(&steps, "TRUNCATE %s", hiveql_table_sql(table));
	return steps;
}

/* Postgres's statistics are of the whole table, whichever partition is named. */
List *
hiveql_compile_analyze(const HiveTableStatement *analyze)
{
	HiveTable *table = hiveql_find_table(analyze->table, false);
	List *columns = NIL;
	List *steps = NIL;
	ListCell *cell;

	hiveql_require_kind(table, false, analyze->table->location);
	hiveql_partition_spec(table, analyze->partition);
	foreach(cell, analyze->columns)
	{
		const HiveName *name = lfirst(cell);

		columns = list_append_unique_ptr(columns,
										 hiveql_require_column(table, name->name, name->location));
	}
	hiveql_add_command(&steps, "ANALYZE %s%s", hiveql_table_sql(table),
					   columns == NIL ? "" : psprintf(" (%s)", hiveql_column_list_sql(columns)));
	return steps;
}
