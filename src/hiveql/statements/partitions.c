/*
 * partitions.c
 *		The statements on partitions.
 *
 * Whether a partition exists depends on the rows, so it is asked when the steps run.
 */
#include "postgres.h"

#include "catalog/pg_class.h"
#include "hiveql/statements/external.h"
#include "hiveql/statements/writes.h"
#include "hiveql/catalog/settings.h"
#include "hiveql/statements/ddl_sql.h"
#include "hiveql/statements/location.h"
#include "hiveql/statements/partitions.h"
#include "utils/builtins.h"

/* An element of the list.  No Hive column has a capital letter. */
#define LISTED "\"Listed\""

#define MAX_QUOTED_CONDITION 500

static char *
where_sql(const char *condition)
{
	return condition == NULL ? "" : psprintf(" WHERE %s", condition);
}

/* FROM items with the partition columns of each listed partition. */
static char *
listed_sql(const HiveTable *table)
{
	List *columns = hiveql_partition_columns(table);
	List *definitions = NIL;
	ListCell *cell;

	foreach(cell, columns)
	{
		const HiveColumn *column = lfirst(cell);

		definitions = lappend(definitions, psprintf("%s %s", quote_identifier(column->sql_name),
													hiveql_column_type_sql(column)));
	}
	return psprintf("%s(%s) " LISTED ", jsonb_to_record(" LISTED ") AS p(%s)",
					hiveql_extension_sql("hive_listed_partitions"), hiveql_regclass_sql(table),
					hiveql_joined(definitions, ", "));
}

/* An element for the list: the spec's values, and the current row's where it has none. */
static char *
element_sql(const List *spec)
{
	List *pairs = NIL;
	ListCell *cell;

	foreach(cell, spec)
	{
		const HivePartitionValue *key = lfirst(cell);

		pairs =
			lappend(pairs, psprintf("%s, %s", hiveql_literal_sql(key->column->sql_name),
									key->value != NULL ? hiveql_bare_sql(key->value)
													   : quote_identifier(key->column->sql_name)));
	}
	return psprintf("jsonb_build_object(%s)", hiveql_joined(pairs, ", "));
}

static char *
list_call(const HiveTable *table, const char *elements)
{
	return psprintf("%s(%s, %s)", hiveql_extension_sql("hive_list_partitions"),
					hiveql_regclass_sql(table), elements);
}

/* Takes partitions off a table's list and, given a spec, puts them on the target's under it. */
static void
add_unlist_step(List **steps, const HiveTable *table, const char *condition,
				const HiveTable *target, const List *spec)
{
	const char *relist =
		spec == NIL ? ""
					: psprintf(",\n    %s",
							   list_call(target, psprintf("jsonb_agg(%s)", element_sql(spec))));

	hiveql_add_command(steps, "SELECT %s(%s, jsonb_agg(" LISTED "))%s\nFROM %s%s",
					   hiveql_extension_sql("hive_unlist_partitions"), hiveql_regclass_sql(table),
					   relist, listed_sql(table), where_sql(condition));
}

char *
hiveql_partition_exists_sql(const HiveTable *table, const char *condition)
{
	return psprintf("EXISTS (SELECT FROM %s%s UNION ALL SELECT FROM %s%s)", hiveql_table_sql(table),
					where_sql(condition), listed_sql(table), where_sql(condition));
}

char *
hiveql_partitions_sql(const HiveTable *table)
{
	char *columns = hiveql_column_list_sql(hiveql_partition_columns(table));

	return psprintf("(SELECT DISTINCT %s FROM %s\n    UNION SELECT %s FROM %s) partitions", columns,
					hiveql_table_sql(table), columns, listed_sql(table));
}

void
hiveql_add_partition_check(List **steps, const HiveTable *table, const char *condition)
{
	hiveql_add_requirement(
		steps, hiveql_partition_exists_sql(table, condition),
		psprintf("table \"%s\" has no partition where %s", table->name, condition));
}

static void
add_absence_check(List **steps, const HiveTable *table, const char *condition)
{
	hiveql_add_requirement(
		steps, psprintf("NOT %s", hiveql_partition_exists_sql(table, condition)),
		psprintf("table \"%s\" already has a partition where %s", table->name,
				 strlen(condition) > MAX_QUOTED_CONDITION ? "one is to be added" : condition));
}

/* Only a table that Hive's DDL made can be sure to have a list that its writers may change. */
static bool
keeps_empty_partitions(const HiveTable *table)
{
	return table->partition_column_count > 0 && table->relkind == RELKIND_RELATION;
}

List *
hiveql_keep_partition_steps(const HiveTable *table, const List *spec)
{
	List *steps = NIL;

	if (keeps_empty_partitions(table) && hiveql_spec_is_full(spec))
		hiveql_add_command(&steps, "SELECT %s\nWHERE NOT EXISTS (SELECT FROM %s WHERE %s)",
						   list_call(table, element_sql(spec)), hiveql_table_sql(table),
						   hiveql_partition_condition_sql(spec));
	return steps;
}

List *
hiveql_keep_partitions_steps(const HiveTable *table, const char *condition)
{
	List *steps = NIL;

	if (keeps_empty_partitions(table))
		hiveql_add_command(&steps, "SELECT %s\nFROM (SELECT DISTINCT %s FROM %s%s) \"Partition\"",
						   list_call(table, "jsonb_agg(\"Partition\")"),
						   hiveql_column_list_sql(hiveql_partition_columns(table)),
						   hiveql_table_sql(table), where_sql(condition));
	return steps;
}

List *
hiveql_convert_partitions_steps(HiveTable *table, const HiveColumn *column, SqlExpr *value)
{
	List *spec = hiveql_partition_spec(table, NIL);
	List *steps = NIL;
	ListCell *cell;

	foreach(cell, spec)
		if (((HivePartitionValue *) lfirst(cell))->column == column)
			((HivePartitionValue *) lfirst(cell))->value = value;
	add_unlist_step(&steps, table, NULL, table, spec);
	return steps;
}

static List *
full_spec(HiveTable *table, const List *keys, int location)
{
	List *spec = hiveql_partition_spec(table, keys);
	ListCell *cell;

	hiveql_require_full_spec(table, spec, location);
	foreach(cell, keys)
	{
		const HiveExpr *value = ((const HivePartitionKey *) lfirst(cell))->value;

		if (value->text != NULL && strstr(value->text, HIVEQL_DEFAULT_PARTITION) != NULL)
			ereport(ERROR, (errcode(ERRCODE_RESERVED_NAME),
							errmsg("%s is reserved for NULL keys", HIVEQL_DEFAULT_PARTITION),
							hiveql_errposition(value->location)));
	}
	return spec;
}

/* The conditions are those of the partitions to be added. */
static void
add_novelty_check(List **steps, const HiveTable *table, List *conditions, int location)
{
	hiveql_sort_names(conditions);
	for (int i = 1; i < list_length(conditions); i++)
		if (strcmp(list_nth(conditions, i - 1), list_nth(conditions, i)) == 0)
			ereport(ERROR, (errcode(ERRCODE_DUPLICATE_OBJECT),
							errmsg("the partition where %s is named twice",
								   (const char *) list_nth(conditions, i)),
							hiveql_errposition(location)));
	add_absence_check(steps, table, hiveql_joined(conditions, " OR "));
}

/* All are checked and listed at once, as each change to the list writes the whole of it. */
static List *
add_partitions(HiveTable *table, const HiveAlterTable *alter)
{
	List *conditions = NIL;
	List *elements = NIL;
	List *copies = NIL;
	List *steps = NIL;
	ListCell *cell;

	foreach(cell, alter->partitions)
	{
		const HivePartitionClause *partition = lfirst(cell);
		List *spec = full_spec(table, partition->keys, partition->location);

		conditions = lappend(conditions, hiveql_partition_condition_sql(spec));
		elements = lappend(elements, element_sql(spec));
		copies = list_concat(copies, hiveql_location_steps(table, spec, partition->directory));
	}
	if (!alter->if_exists)
		add_novelty_check(&steps, table, conditions, alter->action_location);
	steps = list_concat(steps, copies);
	hiveql_add_command(&steps, "SELECT %s",
					   list_call(table, list_length(elements) == 1
											? linitial(elements)
											: psprintf("to_jsonb(ARRAY[\n    %s])",
													   hiveql_joined(elements, ",\n    "))));
	return steps;
}

static List *
drop_partitions(HiveTable *table, const HiveAlterTable *alter)
{
	List *conditions = NIL;
	List *steps = NIL;
	char *condition;
	ListCell *cell;

	foreach(cell, alter->partitions)
	{
		condition =
			hiveql_partition_filter_sql(table, ((const HivePartitionClause *) lfirst(cell))->keys);
		if (!alter->if_exists && !hiveql_setting_is_on("hive.exec.drop.ignorenonexistent"))
			hiveql_add_partition_check(&steps, table, condition);
		conditions = lappend(conditions, condition);
	}
	condition = hiveql_joined(conditions, " OR ");
	hiveql_add_command(&steps, "DELETE FROM %s WHERE %s", hiveql_table_sql(table), condition);
	add_unlist_step(&steps, table, condition, NULL, NIL);
	return steps;
}

static List *
rename_partition(HiveTable *table, const HiveAlterTable *alter)
{
	const HivePartitionClause *partition = linitial(alter->partitions);
	List *old_spec = hiveql_partition_spec(table, alter->partition);
	List *new_spec = full_spec(table, partition->keys, partition->location);
	char *condition = hiveql_partition_condition_sql(old_spec);
	List *assignments = NIL;
	List *steps = NIL;
	ListCell *cell;

	hiveql_require_full_spec(table, old_spec, alter->action_location);
	foreach(cell, new_spec)
	{
		const HivePartitionValue *key = lfirst(cell);

		assignments =
			lappend(assignments, psprintf("%s = %s", quote_identifier(key->column->sql_name),
										  hiveql_bare_sql(key->value)));
	}
	steps = hiveql_lock_steps(table);
	hiveql_add_partition_check(&steps, table, condition);
	add_absence_check(&steps, table, hiveql_partition_condition_sql(new_spec));
	hiveql_add_command(&steps, "UPDATE %s SET %s WHERE %s", hiveql_table_sql(table),
					   hiveql_joined(assignments, ", "), condition);
	add_unlist_step(&steps, table, condition, table, new_spec);
	return steps;
}

static bool
have_same_columns(const HiveTable *a, const HiveTable *b)
{
	ListCell *left;
	ListCell *right;

	if (list_length(a->columns) != list_length(b->columns) ||
		a->partition_column_count != b->partition_column_count)
		return false;
	forboth(left, a->columns, right, b->columns)
	{
		const HiveColumn *x = lfirst(left);
		const HiveColumn *y = lfirst(right);

		if (strcmp(x->sql_name, y->sql_name) != 0 || !hive_type_equals(x->type, y->type))
			return false;
	}
	return true;
}

/* Despite its name, it only moves partitions, from the other table to this one. */
static List *
exchange_partitions(HiveTable *table, const HiveAlterTable *alter)
{
	const List *keys = ((const HivePartitionClause *) linitial(alter->partitions))->keys;
	HiveTable *source = hiveql_find_table(alter->other_table, false);
	char *columns = hiveql_column_list_sql(table->columns);
	List *steps = NIL;
	char *condition;

	hiveql_require_kind(source, false, alter->other_table->location);
	hiveql_require_partitioned(source, alter->other_table->location);
	if (!have_same_columns(table, source))
		ereport(ERROR, (errcode(ERRCODE_DATATYPE_MISMATCH),
						errmsg("tables \"%s\" and \"%s\" have different columns", table->name,
							   source->name),
						hiveql_errposition(alter->other_table->location)));
	condition = hiveql_partition_filter_sql(table, keys);
	steps = hiveql_lock_steps(table);
	hiveql_add_partition_check(&steps, source, condition);
	add_absence_check(&steps, table, condition);
	hiveql_add_command(&steps,
					   "WITH \"Moved\" AS (DELETE FROM %s WHERE %s RETURNING %s)\n"
					   "INSERT INTO %s (%s) TABLE \"Moved\"",
					   hiveql_table_sql(source), condition, columns, hiveql_table_sql(table),
					   columns);
	hiveql_add_written_step(&steps, table);
	add_unlist_step(&steps, source, condition, table, hiveql_partition_spec(table, NIL));
	return steps;
}

List *
hiveql_alter_partitions(HiveTable *table, const HiveAlterTable *alter)
{
	if (table->is_view)
		hiveql_unsupported(alter->action_location, "a partition of a view", NULL);
	hiveql_require_partitioned(table, alter->table->location);
	if (alter->action == HIVE_ALTER_ADD_PARTITIONS)
		return add_partitions(table, alter);
	if (alter->action == HIVE_ALTER_DROP_PARTITIONS)
		return drop_partitions(table, alter);
	if (alter->action == HIVE_ALTER_RENAME_PARTITION)
		return rename_partition(table, alter);
	return exchange_partitions(table, alter);
}
