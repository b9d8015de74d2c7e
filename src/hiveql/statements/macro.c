/*
 * macro.c
 *		CREATE and DROP TEMPORARY MACRO.
 *
 * Macros are expanded where they are used, so SQL that is only printed needs no step for them.
 */
#include "postgres.h"

#include "hiveql/analyze/expression.h"
#include "hiveql/catalog/macros.h"
#include "hiveql/catalog/settings.h"
#include "hiveql/statements/ddl.h"
#include "hiveql/statements/ddl_sql.h"

static void
check_macro(const HiveMacroStatement *create)
{
	HiveScope scope = hiveql_clause_scope(hiveql_new_scope(), "a macro");
	List *names = NIL;
	ListCell *cell;

	foreach(cell, create->parameters)
	{
		const HiveColumnDef *parameter = lfirst(cell);

		if (hiveql_name_position(names, parameter->name) >= 0)
			ereport(ERROR, (errcode(ERRCODE_INVALID_FUNCTION_DEFINITION),
							errmsg("parameter \"%s\" is named twice", parameter->name),
							hiveql_errposition(parameter->location)));
		names = lappend(names, pstrdup(parameter->name));
		hiveql_add_column(&scope, "", parameter->name,
						  hiveql_bare_column(hiveql_new_column(parameter->name, parameter->type)));
	}
	hiveql_analyze_expression(&scope, create->body);
}

List *
hiveql_compile_create_macro(const HiveMacroStatement *create)
{
	List *names = NIL;
	List *types = NIL;
	List *steps = NIL;
	ListCell *cell;

	check_macro(create);
	hiveql_record_macro(&(HiveMacro){create->name->name, create->parameters, create->text});
	if (hiveql_overlay_is_active())
		return NIL;
	foreach(cell, create->parameters)
	{
		const HiveColumnDef *parameter = lfirst(cell);

		names = lappend(names, hiveql_literal_sql(parameter->name));
		types = lappend(types, hiveql_literal_sql(hiveql_type_name(parameter->type)));
	}
	hiveql_add_command(&steps, "SELECT %s(%s, ARRAY[%s]::text[], ARRAY[%s]::text[], %s)",
					   hiveql_extension_sql("hive_create_macro"),
					   hiveql_literal_sql(create->name->name), hiveql_joined(names, ", "),
					   hiveql_joined(types, ", "), hiveql_literal_sql(create->text));
	return steps;
}

List *
hiveql_compile_drop_macro(const HiveMacroStatement *drop)
{
	List *steps = NIL;

	if (hiveql_find_macro(drop->name->name) == NULL && !drop->if_exists &&
		!hiveql_setting_is_on("hive.exec.drop.ignorenonexistent"))
		ereport(ERROR, (errcode(ERRCODE_UNDEFINED_FUNCTION),
						errmsg("macro \"%s\" does not exist", drop->name->name),
						hiveql_errposition(drop->name->location)));
	hiveql_record_macro(&(HiveMacro){.name = drop->name->name});
	if (!hiveql_overlay_is_active())
		hiveql_add_command(&steps, "SELECT %s(%s)", hiveql_extension_sql("hive_drop_macro"),
						   hiveql_literal_sql(drop->name->name));
	return steps;
}
