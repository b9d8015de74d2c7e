/*
 * partition_spec.c
 *		Checks PARTITION clauses, and turns them into conditions.
 */
#include "postgres.h"

#include "hiveql/analyze/expression.h"
#include "hiveql/parse/nodes.h"
#include "hiveql/statements/ddl_sql.h"
#include "hiveql/statements/partitions.h"

void
hiveql_require_partitioned(HiveTable *table, int location)
{
	if (table->partition_column_count == 0)
	{
		table->metadata.partition_columns = hiveql_native_partition_key(table);
		hiveql_arrange_columns(table);
	}
	if (table->partition_column_count == 0)
		ereport(ERROR, (errcode(ERRCODE_WRONG_OBJECT_TYPE),
						errmsg("table \"%s\" is not partitioned", table->name),
						hiveql_errposition(location)));
}

static const HiveColumn *
key_column(const HiveTable *table, const HivePartitionKey *key)
{
	List *columns = hiveql_partition_columns(table);
	const HiveColumn *column = hiveql_find_column(table, key->name);

	if (!list_member_ptr(columns, column))
		ereport(ERROR,
				(errcode(ERRCODE_UNDEFINED_COLUMN),
				 errmsg("\"%s\" is not a partition column of table \"%s\"", key->name, table->name),
				 errdetail("It is partitioned by %s.",
						   hiveql_joined(table->metadata.partition_columns, ", ")),
				 hiveql_errposition(key->location)));
	return column;
}

static bool
is_text(const HiveExpr *value, const char *text)
{
	return value->kind == HIVE_EXPR_LITERAL && value->text != NULL &&
		   strcmp(value->text, text) == 0;
}

static SqlExpr *
key_value(const HiveColumn *column, const HivePartitionKey *key)
{
	SqlExpr *value;

	if (is_text(key->value, ""))
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("the value of partition column \"%s\" is empty", key->name),
						hiveql_errposition(key->value->location)));
	if (is_text(key->value, HIVEQL_DEFAULT_PARTITION) && column->type->kind != HIVE_STRING)
		return hiveql_null(column->type);
	value = hiveql_fold(hiveql_convert(hiveql_analyze_expression(hiveql_new_scope(), key->value),
									   column->type, key->value->location));
	if (value->kind == SQL_CONSTANT && value->isnull)
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("partition column \"%s\" needs a value of type %s", key->name,
							   hiveql_type_name(column->type)),
						hiveql_errposition(key->value->location)));
	return value;
}

List *
hiveql_partition_spec(HiveTable *table, const List *keys)
{
	List *spec = NIL;
	List *columns;
	ListCell *cell;

	if (keys != NIL)
		hiveql_require_partitioned(table, ((const HivePartitionKey *) linitial(keys))->location);
	columns = hiveql_partition_columns(table);
	foreach(cell, columns)
		spec =
			lappend(spec, HIVEQL_NEW(HivePartitionValue, .column = lfirst(cell), .location = -1));
	foreach(cell, keys)
	{
		const HivePartitionKey *key = lfirst(cell);
		const HiveColumn *column = key_column(table, key);
		HivePartitionValue *value;
		int position = 0;

		while (list_nth(columns, position) != column)
			position++;
		value = list_nth(spec, position);
		if (value->is_named)
			ereport(ERROR, (errcode(ERRCODE_DUPLICATE_COLUMN),
							errmsg("partition column \"%s\" is named twice", key->name),
							hiveql_errposition(key->location)));
		value->is_named = true;
		value->location = key->location;
		value->value = key->value == NULL ? NULL : key_value(column, key);
	}
	return spec;
}

/* The first that has no value, or NULL. */
static const HivePartitionValue *
open_key(const List *spec)
{
	ListCell *cell;

	foreach(cell, spec)
		if (((const HivePartitionValue *) lfirst(cell))->value == NULL)
			return lfirst(cell);
	return NULL;
}

bool
hiveql_spec_is_full(const List *spec)
{
	return spec != NIL && open_key(spec) == NULL;
}

void
hiveql_require_full_spec(const HiveTable *table, const List *spec, int location)
{
	const HivePartitionValue *open = open_key(spec);

	if (open != NULL)
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("partition column \"%s\" of table \"%s\" needs a value",
							   open->column->name, table->name),
						errhint("Give each one in a PARTITION clause: %s.",
								hiveql_joined(table->metadata.partition_columns, ", ")),
						hiveql_errposition(location)));
}

static SqlExpr *
key_condition(const HiveColumn *column, HiveOperator op, SqlExpr *value, int location)
{
	SqlExpr *key = hiveql_bare_column(column);

	if (value->kind != SQL_CONSTANT || !value->isnull ||
		(op != HIVE_OP_EQUAL && op != HIVE_OP_NOT_EQUAL))
		return hiveql_compare(op, key, value, location);
	return hiveql_form(hive_type_simple(HIVE_BOOLEAN), SQL_BINDS_IS,
					   op == HIVE_OP_EQUAL ? "%o IS NULL" : "%o IS NOT NULL", list_make1(key));
}

char *
hiveql_partition_condition_sql(const List *spec)
{
	SqlExpr *condition = NULL;
	ListCell *cell;

	foreach(cell, spec)
	{
		const HivePartitionValue *key = lfirst(cell);

		if (key->value != NULL)
			condition = hiveql_and(
				condition, key_condition(key->column, HIVE_OP_EQUAL, key->value, key->location));
	}
	return condition == NULL ? NULL : hiveql_bare_sql(condition);
}

char *
hiveql_partition_filter_sql(const HiveTable *table, const List *keys)
{
	SqlExpr *condition = NULL;
	ListCell *cell;

	foreach(cell, keys)
	{
		const HivePartitionKey *key = lfirst(cell);
		const HiveColumn *column = key_column(table, key);

		if (key->value == NULL)
			ereport(ERROR, (errcode(ERRCODE_SYNTAX_ERROR),
							errmsg("partition column \"%s\" needs a value", key->name),
							hiveql_errposition(key->location)));
		condition = hiveql_and(
			condition, key_condition(column, key->op, key_value(column, key), key->location));
	}
	return hiveql_bare_sql(condition);
}
