/*
 * alter_columns.c
 *		ADD COLUMNS, REPLACE COLUMNS, CHANGE COLUMN and PARTITION COLUMN.
 *
 * Hive changes only the list of columns, and reads its files under the new list.  Most formats go
 * by position, so moving a column gives it the values of the one that stood there.  Each statement
 * therefore makes a new list, says where each column's values come from, and shares the rest.
 */
#include "postgres.h"

#include "hiveql/analyze/expression.h"
#include "hiveql/catalog/formats.h"
#include "hiveql/catalog/settings.h"
#include "hiveql/parse/nodes.h"
#include "hiveql/statements/ddl_sql.h"
#include "hiveql/statements/definition.h"
#include "hiveql/statements/partitions.h"
#include "utils/builtins.h"

#define TYPE_CHECK_SETTING "hive.metastore.disallow.incompatible.col.type.changes"

typedef struct NewColumn
{
	HiveColumnDef definition;
	HiveColumn *source; /* NULL if it starts out as NULL */
} NewColumn;

static bool
reads_by_name(const HiveTable *table)
{
	return hiveql_has_serde(&table->metadata, "ParquetHiveSerDe") ||
		   hiveql_has_serde(&table->metadata, "AvroSerDe") ||
		   hiveql_has_serde(&table->metadata, "JsonSerDe");
}

/* Of NewColumn: the data columns as they are. */
static List *
unchanged_columns(HiveTable *table, int location)
{
	List *columns = hiveql_data_columns(table);
	List *result = NIL;
	ListCell *cell;

	foreach(cell, columns)
	{
		HiveColumn *column = lfirst(cell);

		result = lappend(result, HIVEQL_NEW(NewColumn, .source = column,
											.definition = {.location = location,
														   .name = column->name,
														   .type = column->type,
														   .comment = column->comment}));
	}
	return result;
}

static int
number_rank(HiveKind kind)
{
	/* A decimal comes between bigint and float. */
	return kind == HIVE_DECIMAL ? 2 * HIVE_BIGINT + 1 : 2 * (int) kind;
}

/* The metastore's ColumnType.areColTypesCompatible, which looks at no parameter of a type. */
static bool
is_compatible(HiveKind from, HiveKind to)
{
	if (from == to)
		return true;
	if (hive_kind_is_string(to))
		return hive_kind_is_string(from) || hive_kind_is_number(from) || from == HIVE_DATE ||
			   from == HIVE_TIMESTAMP;
	if (hive_kind_is_number(from) && hive_kind_is_number(to))
		return number_rank(from) < number_rank(to);
	return hive_kind_is_string(from) && to == HIVE_DOUBLE;
}

/* Whether the fields of structs stay where they are, at every depth. */
static bool
keeps_fields(const HiveType *from, const HiveType *to)
{
	for (int i = 0; from->kind == to->kind && i < Min(from->child_count, to->child_count); i++)
		if ((from->kind == HIVE_STRUCT && strcmp(from->names[i], to->names[i]) != 0) ||
			!keeps_fields(from->children[i], to->children[i]))
			return false;
	return true;
}

/* Unlike a cast, it lets a struct gain or lose fields at its end. */
static SqlExpr *
evolve(SqlExpr *value, const HiveType *type, int location)
{
	if (value->type->kind != type->kind || hive_kind_is_primitive(type->kind) ||
		hive_type_is_native_array(type))
		return hiveql_convert(value, type, location);
	return hiveql_call(
		type, "hive_convert",
		list_make3(value, hiveql_type_constant(value->type), hiveql_type_constant(type)));
}

/* The condition for a row whose value the conversion loses; NULL if none can be. */
static char *
loss_sql(const HiveColumn *column, SqlExpr *value)
{
	const char *name = quote_identifier(column->sql_name);
	const HiveType *type = value->type;

	if (type->kind == HIVE_STRING)
		return NULL;
	if (!hive_kind_is_primitive(type->kind))
		return psprintf("%s <> %s", name, hiveql_bare_sql(evolve(value, column->type, -1)));
	if (type->kind == HIVE_DECIMAL && column->type->kind == HIVE_DECIMAL)
		return psprintf("%s IS DISTINCT FROM %s", name, hiveql_bare_sql(value));
	if (type->length > 0)
		return psprintf("length(%s) > %d",
						hiveql_bare_sql(hiveql_convert(hiveql_bare_column(column),
													   hive_type_simple(HIVE_STRING), -1)),
						type->length);
	if (hive_kind_is_integer(column->type->kind) && hive_kind_is_integer(type->kind) &&
		column->type->kind < type->kind)
		return NULL;
	return psprintf("%s IS NOT NULL AND (%s) IS NULL", name, hiveql_bare_sql(value));
}

/* Hive keeps the values that a new type cannot show, and changing back restores them. */
static void
add_loss_check(List **steps, const HiveTable *table, const HiveColumn *column, SqlExpr *value)
{
	const char *loses = loss_sql(column, value);

	if (loses != NULL)
		hiveql_add_requirement(
			steps, psprintf("NOT EXISTS (SELECT FROM %s WHERE %s)", hiveql_table_sql(table), loses),
			psprintf(
				"column \"%s\" has values that type %s would lose: to allow that, SET %s=false",
				column->name, hiveql_type_name(value->type), TYPE_CHECK_SETTING));
}

static void
add_type_change(List **steps, HiveTable *table, HiveColumn *column, const HiveType *type,
				int location)
{
	SqlExpr *value = evolve(hiveql_bare_column(column), type, location);
	const char *old_constraint = column->type_constraint;
	const char *constraint;

	if (hiveql_setting_is_on(TYPE_CHECK_SETTING))
		add_loss_check(steps, table, column, value);
	if (list_member_ptr(hiveql_partition_columns(table), column))
		*steps = list_concat(*steps, hiveql_convert_partitions_steps(table, column, value));
	column->type = type;
	column->collation = hiveql_new_column(column->name, type)->collation;
	column->is_foreign_type = false;
	column->type_constraint = NULL;
	constraint = hiveql_type_constraint_sql(table, column);
	hiveql_add_command(steps, "ALTER TABLE %s\n    %sALTER COLUMN %s TYPE %s USING %s%s%s",
					   hiveql_table_sql(table),
					   old_constraint == NULL ? ""
											  : psprintf("DROP CONSTRAINT %s,\n    ",
														 quote_identifier(old_constraint)),
					   quote_identifier(column->sql_name), hiveql_column_type_sql(column),
					   hiveql_bare_sql(value), *constraint == '\0' ? "" : ",\n    ADD", constraint);
}

static void
add_checked_type_change(List **steps, HiveTable *table, const NewColumn *column)
{
	const HiveType *from = column->source->type;
	const HiveType *to = column->definition.type;

	if (hive_type_equals(from, to))
		return;
	if (reads_by_name(table) && !keeps_fields(from, to))
		hiveql_unsupported(column->definition.location,
						   "moving or renaming a struct's fields in this format",
						   "Add new fields after the others.");
	if (!is_compatible(from->kind, to->kind) && hiveql_setting_is_on(TYPE_CHECK_SETTING) &&
		!hiveql_has_serde(&table->metadata, "OpenCSVSerde"))
		ereport(ERROR, (errcode(ERRCODE_DATATYPE_MISMATCH),
						errmsg("cannot change the values of column \"%s\" from %s to %s",
							   column->source->name, hiveql_type_name(from), hiveql_type_name(to)),
						strcmp(column->source->name, column->definition.name) == 0
							? 0
							: errdetail("They would become those of column \"%s\".",
										column->definition.name),
						errhint("To allow that, SET %s=false.", TYPE_CHECK_SETTING),
						hiveql_errposition(column->definition.location)));
	add_type_change(steps, table, column->source, to, column->definition.location);
}

static void
rename_in(List *names, const char *old_name, const char *new_name)
{
	int position = hiveql_name_position(names, old_name);

	if (position >= 0)
		lfirst(list_nth_cell(names, position)) = pstrdup(new_name);
}

static void
add_rename(List **steps, HiveTable *table, HiveColumn *column, const char *name)
{
	HiveMetadata *metadata = &table->metadata;
	ListCell *cell;

	hiveql_add_command(steps, "ALTER TABLE %s RENAME COLUMN %s TO %s", hiveql_table_sql(table),
					   quote_identifier(column->sql_name), quote_identifier(hiveql_sql_name(name)));
	rename_in(metadata->bucket_columns, column->name, name);
	rename_in(metadata->sort_columns, column->name, name);
	rename_in(metadata->descending_columns, column->name, name);
	foreach(cell, metadata->constraint_columns)
		if (strcmp(((HiveProperty *) lfirst(cell))->value, column->name) == 0)
			((HiveProperty *) lfirst(cell))->value = name;
	hiveql_remember_name(metadata, name);
	column->name = name;
	column->sql_name = hiveql_sql_name(name);
}

/* A column that has a name which another is to get steps aside first. */
static void
add_renames(List **steps, HiveTable *table, const List *columns)
{
	ListCell *cell;

	foreach(cell, columns)
	{
		const NewColumn *column = lfirst(cell);
		HiveColumn *holder = hiveql_find_column(table, column->definition.name);

		if (column->source == NULL || holder == column->source)
			continue;
		if (holder != NULL)
			add_rename(steps, table, holder, psprintf("Column%d", foreach_current_index(cell)));
		add_rename(steps, table, column->source, column->definition.name);
	}
}

static void
add_drops(List **steps, HiveTable *table, const List *columns)
{
	List *dropped = hiveql_data_columns(table);
	ListCell *cell;

	foreach(cell, columns)
		dropped = list_delete_ptr(dropped, ((const NewColumn *) lfirst(cell))->source);
	foreach(cell, dropped)
	{
		HiveColumn *column = lfirst(cell);

		hiveql_add_command(steps, "ALTER TABLE %s DROP COLUMN %s", hiveql_table_sql(table),
						   quote_identifier(column->sql_name));
		table->columns = list_delete_ptr(table->columns, column);
	}
}

static void
add_constraint(List **steps, HiveTable *table, HiveColumn *column, const HiveConstraint *constraint)
{
	const char *check = hiveql_define_constraint(table, column, constraint);
	char *alter = psprintf("ALTER TABLE %s", hiveql_table_sql(table));

	if (check != NULL)
		hiveql_add_command(steps, "%s ADD %s NOT VALID", alter, check);
	else if (constraint->kind == HIVE_CONSTRAINT_NOT_NULL && !constraint->disabled)
		hiveql_add_command(steps, "%s ALTER COLUMN %s SET NOT NULL", alter,
						   quote_identifier(column->sql_name));
	else if (constraint->kind == HIVE_CONSTRAINT_DEFAULT && !constraint->disabled)
		hiveql_add_command(steps, "%s ALTER COLUMN %s SET DEFAULT %s", alter,
						   quote_identifier(column->sql_name), column->default_sql);
}

static void
add_comment(List **steps, const HiveTable *table, HiveColumn *column, const char *comment)
{
	if (comment == column->comment)
		return;
	column->comment = comment;
	hiveql_add_comment_step(steps, table, column);
}

/* Raises an error if a name repeats. */
static void
check_names(const HiveTable *table, const List *columns)
{
	HiveTable trial = {.name = table->name, .columns = hiveql_partition_columns(table)};
	ListCell *cell;

	foreach(cell, columns)
		hiveql_define_column(&trial, &((const NewColumn *) lfirst(cell))->definition);
}

/* Postgres adds columns at the end and cannot move them, so any other order is recorded. */
static void
record_order(HiveTable *table, const List *columns)
{
	bool is_recorded = table->metadata.column_order != NIL;
	List *stored;
	List *names = NIL;
	ListCell *cell;

	hiveql_arrange_columns(table);
	stored = hiveql_data_columns(table);
	foreach(cell, columns)
	{
		const NewColumn *column = lfirst(cell);

		is_recorded |= list_nth(stored, foreach_current_index(cell)) != column->source;
		names = lappend(names, pstrdup(column->definition.name));
	}
	table->metadata.column_order = is_recorded ? names : NIL;
	hiveql_arrange_columns(table);
}

/* Makes a List of NewColumn the table's data columns. */
static List *
change_columns(HiveTable *table, const List *columns)
{
	List *steps = NIL;
	ListCell *cell;

	check_names(table, columns);
	foreach(cell, columns)
	{
		NewColumn *column = lfirst(cell);

		column->definition.type = hiveql_stored_type(table, column->definition.type);
		if (column->source != NULL)
			add_checked_type_change(&steps, table, column);
	}
	add_drops(&steps, table, columns);
	add_renames(&steps, table, columns);
	foreach(cell, columns)
	{
		NewColumn *column = lfirst(cell);

		if (column->source == NULL)
		{
			column->source = hiveql_define_column(table, &column->definition);
			column->source->comment = NULL;
			hiveql_add_command(&steps, "ALTER TABLE %s ADD COLUMN %s", hiveql_table_sql(table),
							   hiveql_column_definition_sql(table, column->source));
		}
		add_comment(&steps, table, column->source, column->definition.comment);
		if (column->definition.constraint != NULL)
			add_constraint(&steps, table, column->source, column->definition.constraint);
	}
	record_order(table, columns);
	return steps;
}

static void
match_by_position(const HiveTable *table, const List *columns)
{
	List *sources = hiveql_data_columns(table);

	for (int i = 0; i < list_length(columns); i++)
		((NewColumn *) list_nth(columns, i))->source =
			i < list_length(sources) ? list_nth(sources, i) : NULL;
}

static int
position_of(const HiveTable *table, const List *columns, const HiveName *name)
{
	const HiveColumn *source = hiveql_require_column(table, name->name, name->location);

	for (int i = 0; i < list_length(columns); i++)
		if (((const NewColumn *) list_nth(columns, i))->source == source)
			return i;
	ereport(ERROR, (errcode(ERRCODE_INVALID_COLUMN_REFERENCE),
					errmsg("column \"%s\" cannot be named here", name->name),
					errdetail("It is a partition column, or the one being moved."),
					hiveql_errposition(name->location)));
}

static List *
with_changed_column(HiveTable *table, const HiveAlterTable *alter)
{
	List *columns = unchanged_columns(table, alter->action_location);
	int position = position_of(table, columns, alter->name);
	NewColumn *column = list_nth(columns, position);

	column->definition = *(const HiveColumnDef *) linitial(alter->columns);
	if (column->definition.comment == NULL)
		column->definition.comment = column->source->comment;
	columns = list_delete_nth_cell(columns, position);
	if (alter->first)
		position = 0;
	else if (alter->after != NULL)
		position = position_of(table, columns, alter->after) + 1;
	return list_insert_nth(columns, position, column);
}

static List *
change_partition_column(HiveTable *table, const HiveColumnDef *definition)
{
	HiveColumn *column = hiveql_require_column(table, definition->name, definition->location);
	List *steps = NIL;

	if (!list_member_ptr(hiveql_partition_columns(table), column) ||
		!hive_kind_is_primitive(definition->type->kind))
		ereport(ERROR, (errcode(ERRCODE_INVALID_TABLE_DEFINITION),
						errmsg("PARTITION COLUMN needs a partition column and a primitive type"),
						hiveql_errposition(definition->location)));
	if (!hive_type_equals(column->type, definition->type))
		add_type_change(&steps, table, column, definition->type, definition->location);
	add_comment(&steps, table, column, definition->comment);
	return steps;
}

List *
hiveql_alter_columns(HiveTable *table, const HiveAlterTable *alter)
{
	List *columns = NIL;
	ListCell *cell;

	hiveql_read_comments(table);
	if (alter->action == HIVE_ALTER_PARTITION_COLUMN)
		return change_partition_column(table, linitial(alter->columns));
	if (alter->action == HIVE_ALTER_CHANGE_COLUMN)
		columns = with_changed_column(table, alter);
	else
	{
		if (alter->action == HIVE_ALTER_ADD_COLUMNS)
			columns = unchanged_columns(table, alter->action_location);
		foreach(cell, alter->columns)
		{
			const HiveColumnDef *definition = lfirst(cell);

			columns =
				lappend(columns, HIVEQL_NEW(NewColumn, .definition = *definition,
											.source = hiveql_find_column(table, definition->name)));
		}
	}
	if (!reads_by_name(table))
		match_by_position(table, columns);
	return change_columns(table, columns);
}

List *
hiveql_retype_columns(HiveTable *table, int location)
{
	return change_columns(table, unchanged_columns(table, location));
}
