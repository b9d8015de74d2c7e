/*
 * call_collection.c
 *		The functions that make and read arrays, maps, structs and unions.
 */
#include "postgres.h"

#include "common/encoding.h"
#include "hiveql/analyze/call.h"

/* Of elements, keys or values.  NULLs alone make strings. */
static const HiveType *
part_type(const List *parts, const char *what, int location)
{
	const HiveType *type = hiveql_common_type_of(parts, what, location);

	return type->kind == HIVE_VOID ? HIVEQL_TYPE(STRING) : type;
}

/* A hive_value is built by Postgres's types, and an interval's has to say which kind it is. */
static SqlExpr *
as_part(SqlExpr *value, const HiveType *type, int location)
{
	value = hiveql_convert(value, type, location);
	if (type->kind != HIVE_INTERVAL_YEAR_MONTH)
		return value;
	return hiveql_form(type, SQL_BINDS_CAST, "%o::interval year to month", list_make1(value));
}

static List *
as_parts(const List *values, int location)
{
	List *parts = NIL;
	ListCell *cell;

	foreach(cell, values)
		parts = lappend(parts, as_part(lfirst(cell), ((SqlExpr *) lfirst(cell))->type, location));
	return parts;
}

/* A call on keys and values in turn, made in pieces if they are more than Postgres allows. */
static SqlExpr *
call_on_pairs(const HiveCall *call, const HiveType *type, const char *function, List *args)
{
	const int limit = FUNC_MAX_ARGS / 2 * 2;
	List *pieces = NIL;

	if (list_length(args) <= limit)
		return hiveql_make_sql_call(call, type, function, args);
	for (int start = 0; start < list_length(args); start += limit)
	{
		List *piece = NIL;

		for (int i = start; i < Min(start + limit, list_length(args)); i++)
			piece = lappend(piece, list_nth(args, i));
		pieces = lappend(pieces, hiveql_call(type, function, piece));
	}
	return hiveql_make_sql_call(call, type, "hive_merge", hiveql_variadic_array(pieces));
}

SqlExpr *
hiveql_rule_array(const HiveCall *call)
{
	const HiveType *element = part_type(call->args, "the elements of array", call->location);
	const HiveType *type = hive_type_array(element);
	bool is_long = list_length(call->args) > FUNC_MAX_ARGS;
	List *elements = NIL;
	ListCell *cell;

	if (call->args == NIL)
		return hiveql_form(type, SQL_BINDS_CAST, "ARRAY[]::text[]", NIL);
	if (hive_type_is_native_array(type))
		return hiveql_nullable_if(
			false, hiveql_form(type, SQL_BINDS_ALL, "ARRAY[%l]",
							   hiveql_promote_all(call->args, element, call->location)));

	foreach(cell, call->args)
	{
		SqlExpr *value = hiveql_convert(lfirst(cell), element, call->location);

		if (is_long && hive_type_is_native_array(element))
			value = hiveql_call(element, "hive_to_value", list_make1(value));
		elements = lappend(elements, value);
	}
	return hiveql_make_sql_call(call, type, "hive_array",
								is_long ? hiveql_variadic_array(elements) : elements);
}

/* Parts keys and values that come in turn. */
static void
split_pairs(const HiveCall *call, List **keys, List **values)
{
	if (list_length(call->args) % 2 != 0)
		hiveql_reject_arguments(call, "Its arguments come in pairs.");
	*keys = *values = NIL;
	for (int i = 0; i < list_length(call->args); i += 2)
	{
		*keys = lappend(*keys, hiveql_argument(call, i));
		*values = lappend(*values, hiveql_argument(call, i + 1));
	}
}

SqlExpr *
hiveql_rule_map(const HiveCall *call)
{
	const HiveType *types[2];
	List *keys;
	List *values;
	List *args = NIL;
	ListCell *cell;

	split_pairs(call, &keys, &values);
	types[0] = part_type(keys, "the keys of map", call->location);
	types[1] = part_type(values, "the values of map", call->location);
	if (!hive_kind_is_primitive(types[0]->kind))
		hiveql_reject_arguments(call, "A map's keys have to be of a primitive type.");
	foreach(cell, call->args)
		args = lappend(
			args, as_part(lfirst(cell), types[foreach_current_index(cell) % 2], call->location));
	return call_on_pairs(call, hive_type_complex(HIVE_MAP, 2, types, NULL), "hive_map", args);
}

/* A struct, with names in the database's encoding, or a union, without. */
static const HiveType *
type_of_fields(const List *names, const List *fields, HiveKind kind)
{
	const HiveType **types = palloc(sizeof(HiveType *) * list_length(fields));
	const char **utf8_names = palloc(sizeof(char *) * list_length(fields));
	ListCell *cell;

	foreach(cell, fields)
		types[foreach_current_index(cell)] = ((SqlExpr *) lfirst(cell))->type;
	foreach(cell, names)
	{
		HiveSlice name = hive_from_server(hive_slice_from_cstring(lfirst(cell)));

		utf8_names[foreach_current_index(cell)] = pnstrdup(name.data, name.len);
	}
	return hive_type_complex(kind, list_length(fields), types,
							 kind == HIVE_STRUCT ? utf8_names : NULL);
}

static SqlExpr *
named_struct(const HiveCall *call, const List *names, const List *fields)
{
	List *args = NIL;
	ListCell *name;
	ListCell *field;

	forboth(name, names, field, as_parts(fields, call->location))
		args = lappend(lappend(args, hiveql_string(lfirst(name))), lfirst(field));
	return call_on_pairs(call, type_of_fields(names, fields, HIVE_STRUCT), "hive_named_struct",
						 args);
}

SqlExpr *
hiveql_rule_struct(const HiveCall *call)
{
	List *names = NIL;

	for (int i = 1; i <= list_length(call->args); i++)
		names = lappend(names, psprintf("col%d", i));
	if (list_length(call->args) > FUNC_MAX_ARGS)
		return named_struct(call, names, call->args);
	return hiveql_make_sql_call(call, type_of_fields(names, call->args, HIVE_STRUCT), "hive_struct",
								as_parts(call->args, call->location));
}

SqlExpr *
hiveql_rule_named_struct(const HiveCall *call)
{
	List *keys;
	List *fields;
	List *names = NIL;
	ListCell *cell;

	split_pairs(call, &keys, &fields);
	foreach(cell, keys)
	{
		char *name = hiveql_string_constant(lfirst(cell));

		if (name == NULL)
			hiveql_reject_arguments(call, "The names of the fields have to be constant strings.");
		names = lappend(names, name);
	}
	return named_struct(call, names, fields);
}

SqlExpr *
hiveql_rule_create_union(const HiveCall *call)
{
	return hiveql_make_sql_call(call,
								type_of_fields(NIL, list_copy_tail(call->args, 1), HIVE_UNION),
								"hive_create_union", as_parts(call->args, call->location));
}

/* The type with a struct, of a field for each alternative, in the place of each union. */
static const HiveType *
without_unions(const HiveType *type)
{
	const HiveType **children = palloc(sizeof(HiveType *) * type->child_count);
	const char **tags = palloc(sizeof(char *) * type->child_count);

	if (type->child_count == 0)
		return type;
	for (int i = 0; i < type->child_count; i++)
	{
		children[i] = without_unions(type->children[i]);
		tags[i] = psprintf("tag_%d", i);
	}
	return type->kind == HIVE_UNION
			   ? hive_type_complex(HIVE_STRUCT, type->child_count, children, tags)
			   : hive_type_complex(type->kind, type->child_count, children, type->names);
}

SqlExpr *
hiveql_rule_extract_union(const HiveCall *call)
{
	SqlExpr *value = hiveql_argument(call, 0);
	const HiveType *type = value->type;
	int64 tag;

	if (list_length(call->args) == 1 && hiveql_type_contains(type, HIVE_UNION))
		return hiveql_call(without_unions(type), "hive_extract_union",
						   list_make2(value, hiveql_type_constant(type)));
	if (type->kind != HIVE_UNION)
		hiveql_reject_arguments(call, "Argument 1 has to be a union.");
	tag = hiveql_constant_argument(call, 1);
	if (tag < 0 || tag >= type->child_count)
		hiveql_reject_arguments(call, psprintf("The tags go from 0 to %d.", type->child_count - 1));
	return hiveql_nullable_if(true, hiveql_call_for_part(type->children[tag], "hive_extract_union",
														 list_copy(call->args)));
}

SqlExpr *
hiveql_rule_str_to_map(const HiveCall *call)
{
	return hiveql_make_sql_call(call, hive_type_parse(HIVE_LITERAL("map<string,string>")),
								"hive_str_to_map", call->args);
}

SqlExpr *
hiveql_rule_size(const HiveCall *call)
{
	SqlExpr *collection = hiveql_argument(call, 0);
	HiveKind kind = collection->type->kind;

	if (kind == HIVE_VOID)
		collection =
			hiveql_convert(collection, hive_type_array(HIVEQL_TYPE(STRING)), call->location);
	else if (kind != HIVE_ARRAY && kind != HIVE_MAP)
		hiveql_reject_arguments(call, "It takes an array or a map. For a string, use length.");
	return hiveql_make_sql_call(call, HIVEQL_TYPE(INT), "hive_size", list_make1(collection));
}

SqlExpr *
hiveql_rule_index(const HiveCall *call)
{
	return hiveql_subscript(hiveql_argument(call, 0), hiveql_argument(call, 1), call->location);
}

/* map_keys and map_values. */
SqlExpr *
hiveql_rule_map_parts(const HiveCall *call)
{
	SqlExpr *map = hiveql_argument(call, 0);
	const HiveType *part = map->type->children[strcmp(call->name, "map_values") == 0];
	const HiveType *type = hive_type_array(part);

	return hiveql_make_sql_call(call, type, hiveql_function_of(call),
								part->kind == HIVE_STRING ? call->args
														  : list_make2(map, hiveql_null(type)));
}

SqlExpr *
hiveql_rule_array_contains(const HiveCall *call)
{
	SqlExpr *array = hiveql_argument(call, 0);
	SqlExpr *value = hiveql_argument(call, 1);
	const HiveType *element = array->type->children[0];

	if (value->type->kind != element->kind && value->type->kind != HIVE_VOID)
		hiveql_reject_arguments(call, psprintf("Cast the value to %s.", hiveql_type_name(element)));
	if (value->type->kind == HIVE_VOID || !hive_kind_is_primitive(element->kind))
		value = hiveql_convert(value, element, call->location);
	return hiveql_make_sql_call(call, HIVEQL_TYPE(BOOLEAN), "hive_array_contains",
								list_make2(array, value));
}

SqlExpr *
hiveql_rule_sort_array(const HiveCall *call)
{
	SqlExpr *array = hiveql_argument(call, 0);

	return hiveql_make_sql_call(call, array->type, "hive_sort_array",
								hiveql_type_contains(array->type, HIVE_MAP)
									? list_make2(array, hiveql_type_constant(array->type))
									: call->args);
}

SqlExpr *
hiveql_rule_sort_array_by(const HiveCall *call)
{
	const HiveType *type = hiveql_argument(call, 0)->type;
	List *args = list_copy(call->args);
	ListCell *cell;

	if (type->children[0]->kind != HIVE_STRUCT)
		hiveql_reject_arguments(call, "Argument 1 has to be an array of structs.");
	for_each_from(cell, args, 1)
		lfirst(cell) = hiveql_convert(lfirst(cell), HIVEQL_TYPE(STRING), call->location);
	return hiveql_make_sql_call(call, type, "hive_sort_array_by", args);
}
