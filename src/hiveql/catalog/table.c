/*
 * table.c
 *		Tables and their columns in memory.
 */
#include "postgres.h"

#include "catalog/pg_collation.h"
#include "hiveql/catalog/catalog.h"
#include "hiveql/catalog/overlay.h"
#include "miscadmin.h"

HiveColumn *
hiveql_new_column(const char *name, const HiveType *type)
{
	HiveColumn *column = palloc0(sizeof(HiveColumn));
	const HiveType *element = hive_type_is_native_array(type) ? type->children[0] : type;

	column->name = name;
	column->sql_name = hiveql_sql_name(name);
	column->type = type;
	column->nullable = true;
	column->collation = hive_kind_is_string(element->kind) ? C_COLLATION_OID : InvalidOid;
	return column;
}

HiveColumn *
hiveql_find_column(const HiveTable *table, const char *name)
{
	ListCell *cell;

	CHECK_FOR_INTERRUPTS();
	foreach(cell, table->columns)
		if (strcmp(((const HiveColumn *) lfirst(cell))->name, name) == 0)
			return lfirst(cell);
	return NULL;
}

/* A Postgres user may have dropped or renamed some of them since. */
static List *
named_columns(const HiveTable *table, const List *names)
{
	List *columns = NIL;
	ListCell *cell;

	foreach(cell, names)
	{
		HiveColumn *column = hiveql_find_column(table, lfirst(cell));

		if (column != NULL)
			columns = list_append_unique_ptr(columns, column);
	}
	return columns;
}

void
hiveql_arrange_columns(HiveTable *table)
{
	List *partition_columns = named_columns(table, table->metadata.partition_columns);
	List *ordered = named_columns(table, table->metadata.column_order);

	ordered = list_concat(ordered, list_difference_ptr(table->columns, ordered));
	table->columns =
		list_concat(list_difference_ptr(ordered, partition_columns), partition_columns);
	table->partition_column_count = list_length(partition_columns);
	table->bucket_columns = named_columns(table, table->metadata.bucket_columns);
}

List *
hiveql_data_columns(const HiveTable *table)
{
	return list_truncate(list_copy(table->columns),
						 list_length(table->columns) - table->partition_column_count);
}

List *
hiveql_partition_columns(const HiveTable *table)
{
	return list_copy_tail(table->columns,
						  list_length(table->columns) - table->partition_column_count);
}

const char *
hiveql_table_property(const HiveTable *table, const char *key)
{
	return hiveql_get_property(table->metadata.properties, key);
}

static const char *
copy_string(const char *string)
{
	return string == NULL ? NULL : pstrdup(string);
}

HiveTable *
hiveql_copy_table(const HiveTable *table)
{
	HiveTable *copy = palloc(sizeof(HiveTable));
	ListCell *cell;

	*copy = *table;
	copy->database = pstrdup(table->database);
	copy->name = pstrdup(table->name);
	copy->sql_schema = pstrdup(table->sql_schema);
	copy->sql_name = pstrdup(table->sql_name);
	copy->comment = copy_string(table->comment);
	copy->columns = NIL;
	foreach(cell, table->columns)
	{
		HiveColumn *column = palloc(sizeof(HiveColumn));

		*column = *(const HiveColumn *) lfirst(cell);
		column->name = pstrdup(column->name);
		column->sql_name = pstrdup(column->sql_name);
		column->type = hiveql_copy_type(column->type);
		column->default_sql = copy_string(column->default_sql);
		column->foreign_type_sql = copy_string(column->foreign_type_sql);
		column->type_constraint = copy_string(column->type_constraint);
		column->comment = copy_string(column->comment);
		copy->columns = lappend(copy->columns, column);
	}
	hiveql_copy_metadata(&copy->metadata, &table->metadata);
	hiveql_arrange_columns(copy);
	return copy;
}
