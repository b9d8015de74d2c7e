/*
 * constraints.c
 *		Hive's constraints.
 *
 * Postgres enforces those that Hive does: NOT NULL, DEFAULT and CHECK.  Keys are never enforced in
 * Hive, and tables do break them, so they are only recorded.
 */
#include "postgres.h"

#include "hiveql/analyze/expression.h"
#include "hiveql/statements/ddl_sql.h"
#include "hiveql/statements/definition.h"
#include "utils/builtins.h"

static const struct
{
	const char *keyword;
	const char *prefix; /* of a name that we make up */
} kinds[] = {
	[HIVE_CONSTRAINT_NOT_NULL] = {"NOT NULL", "nn"},
	[HIVE_CONSTRAINT_DEFAULT] = {"DEFAULT", "dc"},
	[HIVE_CONSTRAINT_CHECK] = {"CHECK", "ck"},
	[HIVE_CONSTRAINT_PRIMARY_KEY] = {"PRIMARY KEY", "pk"},
	[HIVE_CONSTRAINT_UNIQUE] = {"UNIQUE", "uk"},
	[HIVE_CONSTRAINT_FOREIGN_KEY] = {"FOREIGN KEY", "fk"},
};

/* The table may be NULL, for columns that need not be checked. */
static char *
name_list(const HiveTable *table, const List *names)
{
	List *strings = NIL;
	ListCell *cell;

	foreach(cell, names)
	{
		const HiveName *name = lfirst(cell);

		if (table != NULL)
			hiveql_require_column(table, name->name, name->location);
		strings = lappend(strings, pstrdup(name->name));
	}
	return hiveql_joined(strings, ", ");
}

static char *
definition_text(const HiveTable *table, const HiveColumn *column, const HiveConstraint *constraint)
{
	StringInfo definition = makeStringInfo();

	appendStringInfoString(definition, kinds[constraint->kind].keyword);
	if (constraint->text != NULL)
		appendStringInfo(definition, " (%s)", constraint->text);
	else
		appendStringInfo(definition, " (%s)",
						 column != NULL ? column->name : name_list(table, constraint->columns));
	if (constraint->referenced_table != NULL)
		appendStringInfo(definition, " REFERENCES %s (%s)", constraint->referenced_table->name,
						 name_list(NULL, constraint->referenced_columns));
	appendStringInfo(definition, "%s%s", constraint->disabled ? " DISABLE" : "",
					 constraint->rely ? " RELY" : "");
	return definition->data;
}

static void
record_constraint(HiveTable *table, const HiveColumn *column, const HiveConstraint *constraint)
{
	HiveMetadata *metadata = &table->metadata;
	const char *name = constraint->name;

	if (name != NULL && hiveql_get_property(metadata->constraints, name) != NULL)
		ereport(ERROR, (errcode(ERRCODE_DUPLICATE_OBJECT),
						errmsg("table \"%s\" already has a constraint \"%s\"", table->name, name),
						hiveql_errposition(constraint->location)));
	for (int i = 1; name == NULL || hiveql_get_property(metadata->constraints, name) != NULL; i++)
		name = psprintf("%s_%d", kinds[constraint->kind].prefix, i);
	metadata->constraints = hiveql_set_property(metadata->constraints, name,
												definition_text(table, column, constraint));
	if (!constraint->disabled && constraint->kind != HIVE_CONSTRAINT_CHECK)
		metadata->constraint_columns =
			hiveql_set_property(metadata->constraint_columns, name, column->name);
}

static SqlExpr *
analyze_on_row(const HiveTable *table, const HiveConstraint *constraint)
{
	HiveScope scope = hiveql_clause_scope(hiveql_new_scope(), kinds[constraint->kind].keyword);
	SqlExpr *expr;
	ListCell *cell;

	if (constraint->kind == HIVE_CONSTRAINT_CHECK)
		foreach(cell, table->columns)
			hiveql_add_column(&scope, table->name, ((const HiveColumn *) lfirst(cell))->name,
							  hiveql_bare_column(lfirst(cell)));
	expr = constraint->kind == HIVE_CONSTRAINT_CHECK
			   ? hiveql_analyze_condition(&scope, constraint->expr)
			   : hiveql_analyze_expression(&scope, constraint->expr);
	if (expr->contents & SQL_HAS_QUERY)
		ereport(ERROR, (errcode(ERRCODE_INVALID_TABLE_DEFINITION),
						errmsg("%s cannot hold a subquery", scope.clause),
						hiveql_errposition(constraint->location)));
	return expr;
}

char *
hiveql_define_constraint(HiveTable *table, HiveColumn *column, const HiveConstraint *constraint)
{
	if (constraint->kind >= HIVE_CONSTRAINT_PRIMARY_KEY && !constraint->disabled)
		ereport(ERROR,
				(errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
				 errmsg("Hive cannot enforce a %s constraint", kinds[constraint->kind].keyword),
				 errhint("Add DISABLE NOVALIDATE."), hiveql_errposition(constraint->location)));
	if (constraint->name != NULL || constraint->disabled)
		record_constraint(table, column, constraint);
	if (constraint->disabled)
		return NULL;

	if (constraint->kind == HIVE_CONSTRAINT_NOT_NULL)
		column->nullable = false;
	else if (constraint->kind == HIVE_CONSTRAINT_DEFAULT)
		column->default_sql = hiveql_bare_sql(
			hiveql_convert(analyze_on_row(table, constraint), column->type, constraint->location));
	else
		return psprintf(
			"%sCHECK (%s)",
			constraint->name == NULL
				? ""
				: psprintf("CONSTRAINT %s ", quote_identifier(hiveql_sql_name(constraint->name))),
			hiveql_bare_sql(analyze_on_row(table, constraint)));
	return NULL;
}

static bool
is_of_kind(const char *definition, HiveConstraintKind kind)
{
	return strncmp(definition, kinds[kind].keyword, strlen(kinds[kind].keyword)) == 0;
}

List *
hiveql_drop_constraint(HiveTable *table, const HiveName *name)
{
	HiveMetadata *metadata = &table->metadata;
	const char *definition = hiveql_get_property(metadata->constraints, name->name);
	const char *column_name = hiveql_get_property(metadata->constraint_columns, name->name);
	HiveColumn *column = column_name == NULL ? NULL : hiveql_find_column(table, column_name);
	List *steps = NIL;

	if (definition == NULL)
		ereport(ERROR,
				(errcode(ERRCODE_UNDEFINED_OBJECT),
				 errmsg("table \"%s\" has no constraint \"%s\"", table->name, name->name),
				 errhint("DESCRIBE FORMATTED lists them."), hiveql_errposition(name->location)));
	if (is_of_kind(definition, HIVE_CONSTRAINT_CHECK))
		hiveql_add_command(&steps, "ALTER TABLE %s DROP CONSTRAINT IF EXISTS %s",
						   hiveql_table_sql(table), quote_identifier(hiveql_sql_name(name->name)));
	else if (column != NULL)
	{
		bool is_default = is_of_kind(definition, HIVE_CONSTRAINT_DEFAULT);

		if (is_default)
			column->default_sql = NULL;
		else
			column->nullable = true;
		hiveql_add_command(&steps, "ALTER TABLE %s ALTER COLUMN %s DROP %s",
						   hiveql_table_sql(table), quote_identifier(column->sql_name),
						   is_default ? "DEFAULT" : "NOT NULL");
	}
	metadata->constraints = hiveql_set_property(metadata->constraints, name->name, NULL);
	metadata->constraint_columns =
		hiveql_set_property(metadata->constraint_columns, name->name, NULL);
	return steps;
}
