/*
 * names.c
 *		Tables, functions and types as SQL names them.
 */
#include "postgres.h"

#include "catalog/namespace.h"
#include "hiveql/emit/emit.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"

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

const char *
hiveql_extension_sql(const char *name)
{
	/* One of our types tells whether our schema is on the search path. */
	if (OidIsValid(TypenameGetTypid("hive_string")))
		return name;
	return quote_qualified_identifier(get_namespace_name(hiveql_extension_schema()), name);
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
