/*
 * expression_part.c
 *		Subscripts and fields.
 */
#include "postgres.h"

#include "common/encoding.h"
#include "hiveql/analyze/expression_parts.h"

static bool
is_text(const HiveType *type)
{
	return type->kind == HIVE_STRING || type->kind == HIVE_VOID;
}

SqlExpr *
hiveql_call_for_part(const HiveType *type, const char *function, List *args)
{
	/* Postgres's type would not say that the number stored is one of months. */
	if (type->kind == HIVE_INTERVAL_YEAR_MONTH)
		return hiveql_interval(hiveql_call(HIVEQL_TYPE(STRING), function, args), "month", -1);
	return hiveql_call(type, function, is_text(type) ? args : lappend(args, hiveql_null(type)));
}

SqlExpr *
hiveql_subscript(SqlExpr *collection, SqlExpr *key, int location)
{
	const HiveType *type = collection->type;
	const HiveType *key_type;
	const HiveType *part;
	SqlExpr *result;

	if (type->kind != HIVE_ARRAY && type->kind != HIVE_MAP)
		hiveql_type_error(location, errmsg("%s cannot have a subscript", hiveql_type_name(type)),
						  type->kind == HIVE_STRUCT ? errhint("Take a field with a dot.")
													: errhint("Only an array or a map can."));
	key_type = type->kind == HIVE_MAP ? type->children[0] : HIVEQL_TYPE(INT);
	part = type->children[type->child_count - 1];
	if (!hiveql_converts_implicitly(key->type, key_type))
		hiveql_type_error(location,
						  errmsg("a subscript of %s cannot be %s", hiveql_type_name(type),
								 hiveql_type_name(key->type)),
						  errhint("Cast it to %s.", hiveql_type_name(key_type)));

	key = hiveql_convert(key, key_type, location);
	result = hive_type_is_native_array(type)
				 ? hiveql_call(part, "hive_index", list_make2(collection, key))
				 : hiveql_call_for_part(part, "hive_index", list_make2(collection, key));
	return hiveql_nullable_if(true, result);
}

SqlExpr *
hiveql_field(SqlExpr *value, const char *name, int location)
{
	bool of_each = value->type->kind == HIVE_ARRAY;
	const HiveType *type = of_each ? value->type->children[0] : value->type;
	List *args = list_make2(value, hiveql_string(name));
	int position;

	if (type->kind != HIVE_STRUCT)
		hiveql_type_error(
			location, errmsg("%s has no field \"%s\"", hiveql_type_name(value->type), name),
			type->kind == HIVE_MAP ? errhint("Look up a map's key with ['%s'].", name)
								   : errhint("Only a struct, or an array of structs, has fields."));
	position = hive_type_field(type, hive_from_server(hive_slice_from_cstring(name)));
	if (position < 0)
		ereport(ERROR,
				(errcode(ERRCODE_UNDEFINED_COLUMN), errmsg("the struct has no field \"%s\"", name),
				 errhint("Its type is %s.", hiveql_type_name(type)), hiveql_errposition(location)));

	type = type->children[position];
	return hiveql_nullable_if(
		true, of_each ? hiveql_call_for_part(hive_type_array(type), "hive_array_field", args)
					  : hiveql_call_for_part(type, "hive_index", args));
}
