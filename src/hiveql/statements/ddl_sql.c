/*
 * ddl_sql.c
 *		Pieces of SQL that several kinds of DDL need.
 */
#include "postgres.h"

#include "catalog/pg_class.h"
#include "catalog/pg_collation.h"
#include "executor/spi.h"
#include "miscadmin.h"
#include "hiveql/catalog/notes.h"
#include "hiveql/catalog/views.h"
#include "hiveql/statements/ddl_sql.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"

static SqlRelation bare_relation = {.kind = SQL_RELATION_TABLE};

void
hiveql_add_requirement(List **steps, const char *condition, const char *message)
{
	hiveql_add_command(steps, "SELECT %s(\n    %s,\n    %s)", hiveql_extension_sql("hive_require"),
					   condition, hiveql_literal_sql(message));
}

PG_FUNCTION_INFO_V1(hive_require);
Datum
hive_require(PG_FUNCTION_ARGS)
{
	if (!PG_GETARG_BOOL(0))
		ereport(ERROR, (errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
						errmsg("%s", TextDatumGetCString(PG_GETARG_DATUM(1)))));
	PG_RETURN_VOID();
}

void
hiveql_run_command(const char *sql)
{
	int result;

	SPI_connect();
	result = SPI_execute(sql, false, 0);
	if (result < 0)
		elog(ERROR, "could not run \"%s\": %s", sql, SPI_result_code_string(result));
	SPI_finish();
}

char *
hiveql_relation_name_sql(Oid relid)
{
	const char *name = get_rel_name(relid);

	if (name == NULL)
		ereport(ERROR, (errcode(ERRCODE_UNDEFINED_TABLE),
						errmsg("relation with OID %u does not exist", relid)));
	return quote_qualified_identifier(get_namespace_name(get_rel_namespace(relid)), name);
}

char *
hiveql_joined(const List *strings, const char *separator)
{
	StringInfo joined = makeStringInfo();
	ListCell *cell;

	foreach(cell, strings)
		appendStringInfo(joined, "%s%s", foreach_current_index(cell) > 0 ? separator : "",
						 (const char *) lfirst(cell));
	return joined->data;
}

bool
hiveql_needs_type_constraint(const HiveType *type)
{
	if (hive_type_is_native_array(type))
		type = type->children[0];
	return type->kind == HIVE_TINYINT ||
		   (!hive_kind_is_primitive(type->kind) && type->kind != HIVE_UNTYPED);
}

const char *
hiveql_kind_sql(const HiveTable *table)
{
	switch (table->relkind)
	{
		case RELKIND_VIEW:
			return "VIEW";
		case RELKIND_MATVIEW:
			return "MATERIALIZED VIEW";
		case RELKIND_FOREIGN_TABLE:
			return "FOREIGN TABLE";
		default:
			return "TABLE";
	}
}

char *
hiveql_regclass_sql(const HiveTable *table)
{
	return hiveql_literal_sql(hiveql_table_sql(table));
}

char *
hiveql_column_list_sql(const List *columns)
{
	List *names = NIL;
	ListCell *cell;

	foreach(cell, columns)
		names = lappend(names, pstrdup(quote_identifier(((HiveColumn *) lfirst(cell))->sql_name)));
	return hiveql_joined(names, ", ");
}

char *
hiveql_column_type_sql(const HiveColumn *column)
{
	return psprintf("%s%s",
					column->is_foreign_type ? column->foreign_type_sql
											: hiveql_type_sql(column->type, true),
					column->collation == C_COLLATION_OID ? " COLLATE \"C\"" : "");
}

static bool
is_type_constraint(const HiveTable *table, const char *name)
{
	ListCell *cell;

	foreach(cell, table->columns)
	{
		const HiveColumn *column = lfirst(cell);

		if (column->type_constraint != NULL && strcmp(column->type_constraint, name) == 0)
			return true;
	}
	return false;
}

const char *
hiveql_type_constraint_sql(const HiveTable *table, HiveColumn *column)
{
	const char *name = hiveql_sql_name(psprintf("%s_type", column->name));

	column->type_constraint = NULL;
	if (!hiveql_needs_type_constraint(column->type))
		return "";

	/* A constraint keeps its name when its column gets another. */
	for (int i = 1; is_type_constraint(table, name); i++)
		name = hiveql_sql_name(psprintf("%s_type%d", column->name, i));
	column->type_constraint = name;
	return psprintf(" CONSTRAINT %s CHECK (%s(%s, %s))", quote_identifier(name),
					hiveql_extension_sql("hive_is"), quote_identifier(column->sql_name),
					hiveql_literal_sql(hiveql_type_name(column->type)));
}

SqlExpr *
hiveql_bare_column(const HiveColumn *column)
{
	SqlExpr *expr = hiveql_column(&bare_relation, column->sql_name, column->type);

	if (column->is_foreign_type)
		return hiveql_sql_cast(column->type, expr);
	expr->collation = column->collation;
	return expr;
}

char *
hiveql_bare_sql(const SqlExpr *expr)
{
	return hiveql_expression_sql(expr, &bare_relation);
}

char *
hiveql_note_constraint_sql(const char *name, const char *json)
{
	return psprintf("CONSTRAINT %s CHECK (%s(%s))", name, hiveql_extension_sql("hive_properties"),
					hiveql_literal_sql(json));
}

void
hiveql_write_note(Oid relid, const char *name, const char *json)
{
	PreventCommandIfReadOnly("ALTER TABLE");
	if (!hiveql_rewrite_note(relid, name,
							 DatumGetJsonbP(DirectFunctionCall1(jsonb_in, CStringGetDatum(json)))))
		hiveql_run_command(psprintf("ALTER TABLE %s DROP CONSTRAINT IF EXISTS %s, ADD %s NOT VALID",
									hiveql_relation_name_sql(relid), name,
									hiveql_note_constraint_sql(name, json)));
}

char *
hiveql_note_rule_sql(const char *view, const char *json)
{
	return psprintf("CREATE OR REPLACE RULE " HIVEQL_METADATA_NOTE " AS ON UPDATE TO %s\n"
					"WHERE %s(%s)\nDO ALSO NOTHING",
					view, hiveql_extension_sql("hive_properties"), hiveql_literal_sql(json));
}

void
hiveql_add_metadata_step(List **steps, const HiveTable *table, const char *before)
{
	char *json = hiveql_metadata_to_json(&table->metadata);

	if (strcmp(json, before) == 0)
		return;
	if (table->is_view)
		hiveql_add_command(steps, "%s", hiveql_note_rule_sql(hiveql_table_sql(table), json));
	else
		hiveql_add_command(steps, "ALTER TABLE %s\n%s    ADD %s NOT VALID", hiveql_table_sql(table),
						   "    DROP CONSTRAINT IF EXISTS " HIVEQL_METADATA_NOTE ",\n",
						   hiveql_note_constraint_sql(HIVEQL_METADATA_NOTE, json));
}

void
hiveql_add_comment_step(List **steps, const HiveTable *table, const HiveColumn *column)
{
	const char *comment = column != NULL ? column->comment : table->comment;
	const char *value = comment == NULL ? "NULL" : hiveql_literal_sql(comment);

	if (column != NULL)
		hiveql_add_command(steps, "COMMENT ON COLUMN %s.%s IS %s", hiveql_table_sql(table),
						   quote_identifier(column->sql_name), value);
	else
		hiveql_add_command(steps, "COMMENT ON %s %s IS %s", hiveql_kind_sql(table),
						   hiveql_table_sql(table), value);
}

void
hiveql_add_comment_steps(List **steps, const HiveTable *table)
{
	ListCell *cell;

	if (table->comment != NULL)
		hiveql_add_comment_step(steps, table, NULL);
	foreach(cell, table->columns)
		if (((const HiveColumn *) lfirst(cell))->comment != NULL)
			hiveql_add_comment_step(steps, table, lfirst(cell));
}

void
hiveql_add_detach_step(List **steps, const HiveTable *table)
{
	if (table->is_temporary || !hiveql_is_viewed(table))
		return;
	hiveql_record_viewed_table(table, -1);
	hiveql_add_command(steps, "SELECT %s(%s)", hiveql_extension_sql("hive_detach_views"),
					   hiveql_regclass_sql(table));
}

void
hiveql_add_attach_step(List **steps, const HiveTable *table)
{
	if (!table->is_temporary && (hiveql_is_viewed(table) || hiveql_detached_views() != NIL))
		hiveql_add_command(steps, "SELECT %s()", hiveql_extension_sql("hive_attach_views"));
}

HiveColumn *
hiveql_require_column(const HiveTable *table, const char *name, int location)
{
	HiveColumn *column = hiveql_find_column(table, name);

	if (column == NULL)
		ereport(ERROR, (errcode(ERRCODE_UNDEFINED_COLUMN),
						errmsg("table \"%s\" has no column \"%s\"", table->name, name),
						hiveql_errposition(location)));
	return column;
}

void
hiveql_require_kind(const HiveTable *table, bool is_view, int location)
{
	if (table->is_view != is_view)
		ereport(ERROR, (errcode(ERRCODE_WRONG_OBJECT_TYPE),
						is_view ? errmsg("\"%s\" is a table, not a view", table->name)
								: errmsg("\"%s\" is a view, not a table", table->name),
						hiveql_errposition(location)));
}

void
hiveql_require_free_name(const HiveTableName *name, bool temporary)
{
	const HiveTable *table = hiveql_find_table_among(name, temporary);

	if (table != NULL)
		ereport(ERROR, (errcode(ERRCODE_DUPLICATE_TABLE),
						errmsg("%s \"%s\" already exists in database \"%s\"",
							   table->is_view ? "view" : "table", table->name, table->database),
						hiveql_errposition(name->location)));
}
