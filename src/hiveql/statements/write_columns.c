/*
 * write_columns.c
 *		The table and the columns that a statement writes to.
 */
#include "postgres.h"

#include "hiveql/analyze/expression.h"
#include "hiveql/catalog/settings.h"
#include "hiveql/statements/writes.h"

HiveTable *
hiveql_find_writable_table(const HiveTableName *name)
{
	HiveTable *table = hiveql_find_table(name, false);

	if (table->is_view)
		ereport(ERROR, (errcode(ERRCODE_WRONG_OBJECT_TYPE),
						errmsg("\"%s\" is a view, and cannot be written to", table->name),
						hiveql_errposition(name->location)));
	return table;
}

/* A partition is a folder in Hive, which NULL and the empty string cannot name. */
static SqlExpr *
partition_key(SqlExpr *value)
{
	SqlExpr *named = hiveql_call(value->type, "nullif", list_make2(value, hiveql_string("")));

	return hiveql_call(
		value->type, "coalesce",
		list_make2(named, hiveql_string(hiveql_setting("hive.exec.default.partition.name"))));
}

SqlExpr *
hiveql_value_for_column(const HiveTable *table, const HiveColumn *column, SqlExpr *value,
						int location)
{
	value = hiveql_convert(value, column->type, location);
	if (column->is_foreign_type)
		return hiveql_form(column->type, SQL_BINDS_ALL, "CAST(%a AS %a)",
						   list_make2(value, hiveql_verbatim(column->type, SQL_BINDS_ALL,
															 column->foreign_type_sql)));
	if (column->type->kind == HIVE_STRING &&
		hiveql_name_position(table->metadata.partition_columns, column->name) >= 0)
		return partition_key(value);
	return value;
}

SqlExpr *
hiveql_analyze_column_value(const HiveScope *scope, const HiveTable *table,
							const HiveColumn *column, const HiveExpr *value)
{
	if (value->kind != HIVE_EXPR_NAME || strcmp(value->name, "default") != 0 ||
		hiveql_find_column(table, "default") != NULL)
		return hiveql_value_for_column(table, column, hiveql_analyze_expression(scope, value),
									   value->location);
	if (column->default_sql != NULL)
		return hiveql_verbatim(column->type, SQL_BINDS_OR, column->default_sql);
	return hiveql_value_for_column(table, column, hiveql_null(column->type), value->location);
}

void
hiveql_check_value_count(int count, const List *columns, const HiveTable *table, int location)
{
	if (count != list_length(columns))
		ereport(ERROR, (errcode(ERRCODE_SYNTAX_ERROR),
						errmsg_plural("%d value is given, but table \"%s\" takes %d here",
									  "%d values are given, but table \"%s\" takes %d here", count,
									  count, table->name, list_length(columns)),
						errhint("They are for the columns %s.", hiveql_column_list_sql(columns)),
						hiveql_errposition(location)));
}
