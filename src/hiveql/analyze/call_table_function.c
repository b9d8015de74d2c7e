/*
 * call_table_function.c
 *		The functions that give rows, and the columns that they have.
 */
#include "postgres.h"

#include "common/encoding.h"
#include "hiveql/analyze/call.h"

static SqlRelation *
function_relation(const HiveCall *call, const char *function, List *args, bool declares_types)
{
	SqlRelation *relation = hiveql_new_relation(SQL_RELATION_FUNCTION, NULL);

	relation->call = hiveql_make_sql_call(call, HIVEQL_TYPE(UNTYPED), function, args);
	relation->declares_types = declares_types;
	return relation;
}

static SqlExpr *
add_column(SqlRelation *relation, const char *name, const HiveType *type)
{
	SqlTarget *column = hiveql_target(name, NULL);

	column->expr = hiveql_column(relation, column->sql_name, type);
	relation->columns = lappend(relation->columns, column);
	return column->expr;
}

/* explode and posexplode. */
SqlRelation *
hiveql_rule_explode(const HiveCall *call)
{
	const HiveType *type = hiveql_argument(call, 0)->type;
	bool has_position = strcmp(call->name, "posexplode") == 0;
	SqlRelation *relation;

	if (type->kind != HIVE_ARRAY && type->kind != HIVE_MAP)
		hiveql_reject_arguments(call, "It takes an array or a map. Cut a string with split first.");
	relation = function_relation(call, call->name, call->args, !hive_type_is_native_array(type));
	if (has_position)
		add_column(relation, "pos", HIVEQL_TYPE(INT))->nullable = false;
	if (type->kind == HIVE_ARRAY)
		add_column(relation, has_position ? "val" : "col", type->children[0]);
	else
	{
		add_column(relation, "key", type->children[0]);
		add_column(relation, "value", type->children[1]);
	}
	return relation;
}

SqlRelation *
hiveql_rule_inline(const HiveCall *call)
{
	const HiveType *row = hiveql_argument(call, 0)->type->children[0];
	SqlRelation *relation = function_relation(call, "hive_inline", call->args, true);

	if (row->kind != HIVE_STRUCT || row->child_count == 0)
		hiveql_reject_arguments(call, "It takes an array of structs. For another, use explode.");
	for (int i = 0; i < row->child_count; i++)
	{
		HiveSlice name = hive_to_server(hive_slice_from_cstring(row->names[i]));

		add_column(relation, pnstrdup(name.data, name.len), row->children[i]);
	}
	return relation;
}

/* For more cells than Postgres allows arguments. */
static SqlRelation *
stack_of_structs(const HiveCall *call, const List *cells, int64 height, int width)
{
	List *rows = NIL;

	if (height > list_length(cells))
		hiveql_reject_arguments(call, "There are more rows than values.");
	for (int row = 0; row < height; row++)
	{
		List *fields = NIL;

		for (int i = row * width; i < (row + 1) * width; i++)
			fields = lappend(fields, i < list_length(cells) ? list_nth(cells, i)
															: hiveql_null(HIVEQL_TYPE(VOID)));
		rows = lappend(rows, hiveql_call_builtin("struct", fields, call->location));
	}
	return function_relation(call, "hive_inline",
							 list_make1(hiveql_call_builtin("array", rows, call->location)), true);
}

SqlRelation *
hiveql_rule_stack(const HiveCall *call)
{
	int64 height = hiveql_constant_argument(call, 0);
	List *cells = list_copy_tail(call->args, 1);
	List *types = NIL;
	SqlRelation *relation;
	int width;
	ListCell *cell;

	if (height < 1 || height > PG_INT32_MAX)
		hiveql_reject_arguments(call, "The number of rows has to be a positive int.");
	width = (int) ((list_length(cells) + height - 1) / height);
	for (int column = 0; column < width; column++)
	{
		List *values = NIL;
		const HiveType *type;

		for (int i = column; i < list_length(cells); i += width)
			values = lappend(values, list_nth(cells, i));
		type = hiveql_common_type_of(values, "the values in a column of stack", call->location);
		for (int i = column; i < list_length(cells); i += width)
			lfirst(list_nth_cell(cells, i)) =
				hiveql_convert(list_nth(cells, i), type, call->location);
		types = lappend(types, unconstify(HiveType *, type));
	}

	if (list_length(cells) >= FUNC_MAX_ARGS)
		relation = stack_of_structs(call, cells, height, width);
	else
		relation =
			function_relation(call, "hive_stack", lcons(hiveql_int((int32) height), cells), true);
	foreach(cell, types)
		add_column(relation, psprintf("col%d", foreach_current_index(cell)), lfirst(cell));
	return relation;
}

/* json_tuple and parse_url_tuple, which have a column for each key, and split_string. */
SqlRelation *
hiveql_rule_tuple(const HiveCall *call)
{
	const HiveType *text = HIVEQL_TYPE(STRING);
	List *keys = list_copy_tail(call->args, 1);
	int count = strcmp(call->name, "split_string") == 0 ? 2 : list_length(keys);
	SqlRelation *relation;

	if (count >= FUNC_MAX_ARGS)
		keys = hiveql_variadic_array(hiveql_convert_all(keys, text, call->location));
	relation = function_relation(call, hiveql_function_of(call), lcons(linitial(call->args), keys),
								 strcmp(call->name, "split_string") != 0);
	for (int i = 0; i < count; i++)
		add_column(relation, psprintf("c%d", i), text);
	return relation;
}

/* The arguments as a row, as many times as the first says. */
SqlRelation *
hiveql_rule_replicate(const HiveCall *call)
{
	SqlExpr *count = hiveql_convert(hiveql_argument(call, 0), HIVEQL_TYPE(INT), call->location);
	SqlExpr *row = hiveql_call_builtin("struct", call->args, call->location);
	SqlExpr *copies = hiveql_form(hive_type_array(row->type), SQL_BINDS_ALL,
								  "array_to_json(array_fill(%a, ARRAY[greatest(%a, 0)]))",
								  list_make2(row, count));
	SqlRelation *relation = function_relation(
		call, "hive_inline", list_make1(hiveql_sql_cast(copies->type, copies)), true);

	for (int i = 0; i < row->type->child_count; i++)
		add_column(relation, psprintf("col%d", i), row->type->children[i]);
	return relation;
}
