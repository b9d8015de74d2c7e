/*
 * names.c
 *		Tables, functions and types as SQL names them.
 */
#include "postgres.h"

#include "catalog/namespace.h"
#include "catalog/pg_type.h"
#include "hiveql/emit/emit.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"
#include "utils/syscache.h"

/* Shorter than the standard's names, which format_type gives. */
static const char *const primitive_names[] = {
	[HIVE_VOID] = "text",
	[HIVE_BOOLEAN] = "boolean",
	[HIVE_TINYINT] = "smallint",
	[HIVE_SMALLINT] = "smallint",
	[HIVE_INT] = "int",
	[HIVE_BIGINT] = "bigint",
	[HIVE_FLOAT] = "real",
	[HIVE_DOUBLE] = "float8",
	[HIVE_DECIMAL] = "numeric",
	[HIVE_STRING] = "text",
	[HIVE_VARCHAR] = "varchar",
	[HIVE_CHAR] = "bpchar",
	[HIVE_BINARY] = "bytea",
	[HIVE_DATE] = "date",
	[HIVE_TIMESTAMP] = "timestamp",
	[HIVE_INTERVAL_YEAR_MONTH] = "interval",
	[HIVE_INTERVAL_DAY_TIME] = "interval",
};

const char *
hiveql_table_sql(const HiveTable *table)
{
	return quote_qualified_identifier(table->is_visible ? NULL : table->sql_schema,
									  table->sql_name);
}

/* A stranger's function anywhere on the search path could be the better match for a call. */
static bool
is_found_only_in(Oid schema, const char *name)
{
	FuncCandidateList functions = FuncnameGetCandidates(list_make1(makeString(pstrdup(name))), -1,
														NIL, false, false, false, true);
	Oid type = TypenameGetTypid(name);

	if (OidIsValid(type))
		return type == GetSysCacheOid2(TYPENAMENSP, Anum_pg_type_oid, CStringGetDatum(name),
									   ObjectIdGetDatum(schema));
	for (FuncCandidateList function = functions; function != NULL; function = function->next)
		if (get_func_namespace(function->oid) != schema)
			return false;
	return functions != NULL;
}

const char *
hiveql_extension_sql(const char *name)
{
	Oid schema = hiveql_extension_schema();

	if (is_found_only_in(schema, name))
		return name;
	return quote_qualified_identifier(get_namespace_name(schema), name);
}

const char *
hiveql_type_sql(const HiveType *type, bool with_typmod)
{
	if (hive_type_is_native_array(type))
		return psprintf("%s[]", hiveql_type_sql(type->children[0], with_typmod));
	if (!hive_kind_is_primitive(type->kind))
		return hiveql_extension_sql("hive_value");
	if (with_typmod && type->precision > 0)
		return psprintf("numeric(%d,%d)", type->precision, type->scale);
	if (with_typmod && type->length > 0)
		return psprintf("%s(%d)", type->kind == HIVE_CHAR ? "char" : "varchar", type->length);
	if (with_typmod && type->kind == HIVE_INTERVAL_YEAR_MONTH)
		return "interval year to month";
	return primitive_names[type->kind];
}
