/*
 * alter_table.c
 *		ALTER TABLE and ALTER VIEW.
 *
 * Each action changes the table in memory and gives its own steps; storing the metadata that it
 * leaves is common to all.
 */
#include "postgres.h"

#include "access/relation.h"
#include "catalog/namespace.h"
#include "commands/defrem.h"
#include "utils/lsyscache.h"
#include "utils/relcache.h"
#include "hiveql/catalog/formats.h"
#include "hiveql/statements/ddl.h"
#include "hiveql/statements/ddl_sql.h"
#include "hiveql/statements/definition.h"
#include "hiveql/statements/location.h"
#include "hiveql/statements/partitions.h"
#include "utils/builtins.h"

/* Table properties that change what is read from a text file. */
static const char *const reading_properties[] = {
	"skip.header.line.count",	 "skip.footer.line.count", "serialization.encoding",
	"serialization.null.format", "timestamp.formats",	   "field.delim",
};

/* SET SCHEMA fails if the name of the table, or of an index, is taken there: so they step aside. */
PG_FUNCTION_INFO_V1(hive_move_table);
Datum
hive_move_table(PG_FUNCTION_ARGS)
{
	Oid relid = PG_GETARG_OID(0);
	const char *schema = NameStr(*PG_GETARG_NAME(1));
	Oid target = get_namespace_oid(schema, false);
	Relation relation;
	List *indexes;
	ListCell *cell;

	hiveql_run_command(
		psprintf("ALTER TABLE %s RENAME TO \"Moving%u\"", hiveql_relation_name_sql(relid), relid));
	relation = relation_open(relid, AccessShareLock);
	indexes = RelationGetIndexList(relation);
	relation_close(relation, NoLock);
	foreach(cell, indexes)
	{
		Oid index = lfirst_oid(cell);
		const char *name = get_rel_name(index);

		if (OidIsValid(get_relname_relid(name, target)))
			hiveql_run_command(
				psprintf("ALTER INDEX %s RENAME TO %s", hiveql_relation_name_sql(index),
						 quote_identifier(makeObjectName(name, NULL, psprintf("%u", index)))));
	}
	hiveql_run_command(psprintf("ALTER TABLE %s SET SCHEMA %s", hiveql_relation_name_sql(relid),
								quote_identifier(schema)));
	hiveql_run_command(psprintf("ALTER TABLE %s RENAME TO %s", hiveql_relation_name_sql(relid),
								quote_identifier(NameStr(*PG_GETARG_NAME(2)))));
	PG_RETURN_VOID();
}

static List *
rename_table(HiveTable *table, const HiveTableName *name)
{
	HiveTable *renamed = hiveql_new_table(name, table->is_temporary);
	List *steps = NIL;

	hiveql_require_free_name(name, table->is_temporary);
	hiveql_record_dropped_table(table);
	if (strcmp(table->sql_schema, renamed->sql_schema) == 0)
		hiveql_add_command(&steps, "ALTER %s %s RENAME TO %s", hiveql_kind_sql(table),
						   hiveql_table_sql(table), quote_identifier(renamed->sql_name));
	else
		hiveql_add_command(&steps, "SELECT %s(%s, %s, %s)", hiveql_extension_sql("hive_move_table"),
						   hiveql_regclass_sql(table), hiveql_literal_sql(renamed->sql_schema),
						   hiveql_literal_sql(renamed->sql_name));
	table->sql_schema = renamed->sql_schema;
	table->sql_name = renamed->sql_name;
	table->database = renamed->database;
	table->name = renamed->name;
	table->is_visible = renamed->is_visible;
	table->metadata.long_names =
		hiveql_merge_properties(table->metadata.long_names, renamed->metadata.long_names);
	return steps;
}

/* Hive would read the table's files anew, but rows here were read once, when they were loaded. */
static void
add_reread_check(List **steps, const HiveTable *table, const char *what)
{
	if (table->is_view || table->metadata.stored_as != NULL)
		return;
	hiveql_add_requirement(
		steps, psprintf("NOT EXISTS (SELECT FROM %s)", hiveql_table_sql(table)),
		psprintf("%s cannot change how the rows in \"%s\" were read: change it while the table is "
				 "empty, then load the rows",
				 what, table->name));
}

static bool
changes_property(const List *properties, const HiveProperty *change)
{
	const char *value = hiveql_get_property(properties, change->key);

	if (value == NULL || change->value == NULL)
		return value != change->value;
	return strcmp(value, change->value) != 0;
}

static List *
set_properties(HiveTable *table, const HiveAlterTable *alter)
{
	List *steps = NIL;
	ListCell *cell;

	foreach(cell, alter->properties)
	{
		const HiveProperty *change = lfirst(cell);

		for (size_t i = 0; i < lengthof(reading_properties); i++)
			if (strcmp(change->key, reading_properties[i]) == 0 &&
				changes_property(table->metadata.properties, change))
				add_reread_check(&steps, table, change->key);
	}
	if (hiveql_define_properties(table, alter->properties))
		hiveql_add_comment_step(&steps, table, NULL);
	return steps;
}

/* The partitions that there are keep their old SerDe in Hive. */
static List *
set_serde(HiveTable *table, const HiveAlterTable *alter)
{
	bool changes = alter->serde != NULL &&
				   strcmp(alter->serde, hiveql_file_format_of(&table->metadata).serde) != 0;
	List *steps = NIL;
	ListCell *cell;

	foreach(cell, alter->properties)
		changes |= changes_property(table->metadata.serde_properties, lfirst(cell));
	if (changes && table->partition_column_count == 0)
		add_reread_check(&steps, table, "a SerDe or its properties");
	hiveql_define_serde(table, alter->serde, alter->properties);
	return list_concat(steps, hiveql_retype_columns(table, alter->action_location));
}

/* The rows of the old place are no longer the table's, but they may be the only copy. */
static List *
set_location(HiveTable *table, const List *spec, const HiveAlterTable *alter)
{
	const char *condition = hiveql_partition_condition_sql(spec);
	const char *before = table->metadata.location;
	List *steps = NIL;

	if (condition == NULL)
		table->metadata.location = alter->directory->path;
	if (condition == NULL && (table->partition_column_count > 0 ||
							  (before != NULL && strcmp(before, alter->directory->path) == 0)))
		return NIL;
	hiveql_add_requirement(
		&steps,
		psprintf("NOT EXISTS (SELECT FROM %s WHERE %s)", hiveql_table_sql(table),
				 condition != NULL ? condition : "true"),
		psprintf("SET LOCATION would discard rows of \"%s\": delete them first", table->name));
	return list_concat(steps, hiveql_location_steps(table, spec, alter->directory));
}

static List *
add_constraint(HiveTable *table, const HiveConstraint *constraint)
{
	const char *check = hiveql_define_constraint(table, NULL, constraint);
	List *steps = NIL;

	/* Hive never looks at the rows that are there. */
	if (check != NULL)
		hiveql_add_command(&steps, "ALTER TABLE %s ADD %s NOT VALID", hiveql_table_sql(table),
						   check);
	return steps;
}

/* ALTER TABLE ... PARTITION (...) and an action.  A partition has no metadata of its own. */
static List *
alter_one_partition(HiveTable *table, const HiveAlterTable *alter)
{
	List *spec = hiveql_partition_spec(table, alter->partition);
	List *steps = NIL;

	if (alter->action == HIVE_ALTER_HOUSEKEEPING)
		return NIL;
	if (alter->action != HIVE_ALTER_SET_LOCATION && alter->action != HIVE_ALTER_SET_FILE_FORMAT &&
		alter->action != HIVE_ALTER_SET_BUCKETS)
		hiveql_unsupported(alter->action_location, "changing the columns or SerDe of one partition",
						   "A change to the table holds for all its partitions.");
	hiveql_require_full_spec(table, spec, alter->action_location);
	hiveql_add_partition_check(&steps, table, hiveql_partition_condition_sql(spec));
	if (alter->action == HIVE_ALTER_SET_LOCATION)
		steps = list_concat(steps, set_location(table, spec, alter));
	return steps;
}

static List *
apply_action(HiveTable *table, const HiveAlterTable *alter)
{
	List *steps = NIL;

	switch (alter->action)
	{
		case HIVE_ALTER_RENAME:
			return rename_table(table, alter->other_table);
		case HIVE_ALTER_ADD_COLUMNS:
		case HIVE_ALTER_REPLACE_COLUMNS:
		case HIVE_ALTER_CHANGE_COLUMN:
		case HIVE_ALTER_PARTITION_COLUMN:
			return hiveql_alter_columns(table, alter);
		case HIVE_ALTER_ADD_PARTITIONS:
		case HIVE_ALTER_DROP_PARTITIONS:
		case HIVE_ALTER_RENAME_PARTITION:
		case HIVE_ALTER_EXCHANGE_PARTITION:
			return hiveql_alter_partitions(hiveql_copy_table(table), alter);
		case HIVE_ALTER_SET_PROPERTIES:
		case HIVE_ALTER_UNSET_PROPERTIES:
			return set_properties(table, alter);
		case HIVE_ALTER_SET_SERDE:
		case HIVE_ALTER_SET_SERDE_PROPERTIES:
			return set_serde(table, alter);
		case HIVE_ALTER_SET_LOCATION:
			return set_location(table, NIL, alter);
		case HIVE_ALTER_ADD_CONSTRAINT:
			return add_constraint(table, alter->constraint);
		case HIVE_ALTER_DROP_CONSTRAINT:
			return hiveql_drop_constraint(table, alter->name);
		case HIVE_ALTER_SET_FILE_FORMAT:
			hiveql_define_file_format(table, alter->file_format);
			break;
		case HIVE_ALTER_SET_OWNER:
			hiveql_add_command(&steps, "ALTER %s %s OWNER TO %s", hiveql_kind_sql(table),
							   hiveql_table_sql(table), quote_identifier(alter->name->name));
			break;
		case HIVE_ALTER_SET_BUCKETS:
			hiveql_define_buckets(table, alter->buckets);
			break;
		case HIVE_ALTER_NOT_SORTED:
			table->metadata.sort_columns = table->metadata.descending_columns = NIL;
			break;
		case HIVE_ALTER_HOUSEKEEPING:
			break;
	}
	return steps;
}

/* Added columns do not: Hive expands a view's * when the view is made. */
static bool
affects_views(HiveAlterAction action)
{
	return action == HIVE_ALTER_RENAME || action == HIVE_ALTER_REPLACE_COLUMNS ||
		   action == HIVE_ALTER_CHANGE_COLUMN || action == HIVE_ALTER_PARTITION_COLUMN ||
		   action == HIVE_ALTER_SET_SERDE;
}

List *
hiveql_compile_alter_table(const HiveAlterTable *alter)
{
	HiveTable *table = hiveql_find_table(alter->table, false);
	char *before = hiveql_metadata_to_json(&table->metadata);
	List *steps = NIL;

	hiveql_require_kind(table, alter->is_view, alter->table->location);
	if (alter->partition != NIL && alter->action != HIVE_ALTER_RENAME_PARTITION)
		return alter_one_partition(table, alter);

	if (affects_views(alter->action))
		hiveql_add_detach_step(&steps, table);
	steps = list_concat(steps, apply_action(table, alter));
	hiveql_add_metadata_step(&steps, table, before);
	if (affects_views(alter->action))
		hiveql_add_attach_step(&steps, table);
	hiveql_arrange_columns(table);
	hiveql_record_table(table);
	return steps;
}
