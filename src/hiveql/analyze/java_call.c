/*
 * java_call.c
 *		Calls of Java functions.
 *
 * The class is initialized while compiling, as in Hive, for only it knows what it returns.  The SQL
 * names the function in a string, so that a view outlives a drop and a new creation of it.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "common/arguments.h"
#include "hiveql/analyze/user_function.h"
#include "hiveql/catalog/catalog.h"
#include "utils/array.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"

/* What hive_java_rows, the longest of them, takes before the function's own arguments. */
#define OWN_ARGUMENTS 4

HiveJavaTyping hiveql_java_typing = HIVE_JAVA_ASK_CLASS;
bool hiveql_assumed_java_type;

static bool
is_reflection(const HiveFunction *function)
{
	return OidIsValid(function->oid) &&
		   get_func_namespace(function->oid) == hiveql_extension_schema() &&
		   strncmp(function->sql_name, "hive_", strlen("hive_")) == 0;
}

/* Returns false if the class is to be asked. */
static bool
assume_type(const HiveCall *call, const HiveFunction *function)
{
	if (list_length(call->args) > FUNC_MAX_ARGS - OWN_ARGUMENTS - 1)
		ereport(ERROR, (errcode(ERRCODE_TOO_MANY_ARGUMENTS),
						errmsg("%s cannot have more than %d arguments", call->name,
							   FUNC_MAX_ARGS - OWN_ARGUMENTS - 1),
						errhint("Pass them as an array or a struct."),
						hiveql_errposition(call->location)));
	if (is_reflection(function) ||
		(hiveql_java_typing == HIVE_JAVA_ASK_CLASS && OidIsValid(function->oid)))
		return false;
	if (hiveql_java_typing != HIVE_JAVA_ASSUME)
		hiveql_unsupported(call->location,
						   psprintf("translating a call of %s without running its jar", call->name),
						   "Only the class knows its type. Create the function, then give this "
						   "statement to hive_to_sql.");
	hiveql_assumed_java_type = true;
	return true;
}

static SqlExpr *
name_constant(const HiveFunction *function)
{
	return hiveql_string(quote_qualified_identifier(function->sql_schema, function->sql_name));
}

static SqlExpr *
types_constant(const List *args)
{
	List *types = NIL;
	ListCell *cell;

	foreach(cell, args)
	{
		const SqlExpr *arg = lfirst(cell);

		types = lappend(
			types, hiveql_string(psprintf("%s%s", hiveql_java_sees_constant(arg) ? "constant " : "",
										  hiveql_type_name(arg->type))));
	}
	return types == NIL ? hiveql_null(HIVEQL_TYPE(VOID))
						: hiveql_form(hive_type_array(HIVEQL_TYPE(STRING)), SQL_BINDS_ALL,
									  "ARRAY[%l]", types);
}

static List *
constants_or_nulls(const List *args)
{
	List *values = NIL;
	ListCell *cell;

	foreach(cell, args)
		values = lappend(values, hiveql_java_sees_constant(lfirst(cell))
									 ? lfirst(cell)
									 : hiveql_null(HIVEQL_TYPE(VOID)));
	return values;
}

static void
place_error(void *location)
{
	hiveql_errposition(*(int *) location);
}

/* Of text datums, as hive_java_result_type gives them.  Returns their number. */
static int
ask_class(const HiveCall *call, const HiveFunction *function, Datum **answers)
{
	List *args = list_concat(list_make2(name_constant(function), types_constant(call->args)),
							 constants_or_nulls(call->args));
	SqlExpr *question = hiveql_call(HIVEQL_TYPE(UNTYPED), "hive_java_result_type", args);
	int location = call->location;
	ErrorContextCallback context = {error_context_stack, place_error, &location};
	Datum array;
	int count;

	error_context_stack = &context;
	array = hiveql_evaluate(question).value;
	error_context_stack = context.previous;
	deconstruct_array(DatumGetArrayTypeP(array), TEXTOID, -1, false, TYPALIGN_INT, answers, NULL,
					  &count);
	return count;
}

static List *
leading_arguments(const HiveCall *call, const HiveFunction *function, const HiveType *type)
{
	return list_make3(name_constant(function), types_constant(call->args),
					  hiveql_null(type->kind == HIVE_VOID ? HIVEQL_TYPE(STRING) : type));
}

static bool
frame_may_be_empty(const SqlWindow *window)
{
	const char *frame = window != NULL ? window->frame : NULL;

	return frame != NULL && strstr(frame, "CURRENT ROW") == NULL &&
		   (strstr(frame, "PRECEDING") == NULL || strstr(frame, "FOLLOWING") == NULL);
}

/* Over an empty frame, Postgres tells the aggregate none of its arguments, not even the name. */
static SqlExpr *
aggregate_call(const HiveCall *call, const HiveFunction *function, const HiveType *type)
{
	List *leading = leading_arguments(call, function, type);
	List *args = call->args != NIL
					 ? call->args
					 : list_make1(hiveql_verbatim(HIVEQL_TYPE(VOID), SQL_BINDS_CAST, "NULL::void"));
	SqlExpr *result =
		hiveql_make_sql_call(call, type, "hive_java_aggregate", list_concat_copy(leading, args));
	SqlExpr *is_empty;
	SqlExpr *for_no_rows;

	if (!frame_may_be_empty(call->window))
		return result;
	is_empty = hiveql_infix(
		HIVEQL_TYPE(BOOLEAN), SQL_BINDS_COMPARISON, "=",
		list_make2(hiveql_make_sql_call(call, HIVEQL_TYPE(BIGINT), "count", NIL), hiveql_int(0)));
	for_no_rows =
		hiveql_call(type, "hive_java_call", list_concat(leading, constants_or_nulls(call->args)));
	return hiveql_sql_case(type, list_make3(is_empty, for_no_rows, result));
}

/* reflect always gives a string, so with these arguments it can be written plainly. */
static bool
is_plain_reflect(const HiveCall *call, const HiveFunction *function)
{
	ListCell *cell;

	foreach(cell, call->args)
	{
		HiveKind kind = ((SqlExpr *) lfirst(cell))->type->kind;

		if (kind != HIVE_STRING &&
			(foreach_current_index(cell) < 2 || kind < HIVE_SMALLINT || kind > HIVE_DOUBLE))
			return false;
	}
	return is_reflection(function) && function->is_volatile && list_length(call->args) >= 2;
}

SqlExpr *
hiveql_java_call(const HiveCall *call, const HiveFunction *function)
{
	const HiveType *type = HIVEQL_TYPE(STRING);
	SqlExpr *result;
	Datum *answers;

	/* Without its arguments, it suits a query with groups whether it is an aggregate or not. */
	if (assume_type(call, function))
		return hiveql_nullable_if(true, hiveql_verbatim(type, SQL_BINDS_ALL, "hive_java_call()"));
	if (is_plain_reflect(call, function))
		result = hiveql_make_sql_call(call, type, function->sql_name, call->args);
	else
	{
		ask_class(call, function, &answers);
		type = hive_type_parse(hive_datum_string(answers[0]));
		if (function->is_aggregate)
			return aggregate_call(call, function, type);
		result = hiveql_make_sql_call(
			call, type, function->is_volatile ? "hive_java_call_volatile" : "hive_java_call",
			list_concat(leading_arguments(call, function, type), call->args));
	}
	if (function->is_volatile)
		result->contents |= SQL_HAS_VOLATILE;
	return result;
}

SqlRelation *
hiveql_java_table_call(const HiveCall *call, const HiveFunction *function)
{
	SqlRelation *relation = hiveql_new_relation(SQL_RELATION_FUNCTION, NULL);
	bool is_assumed = assume_type(call, function);
	Datum *answers = NULL;
	int count = is_assumed ? 0 : ask_class(call, function, &answers);

	for (int i = 0; i + 1 < count; i += 2)
		hiveql_add_target(&relation->columns, hiveql_hive_name(TextDatumGetCString(answers[i])),
						  hiveql_null(hive_type_parse(hive_datum_string(answers[i + 1]))));
	relation->java_function = quote_qualified_identifier(function->sql_schema, function->sql_name);
	relation->declares_types = true;
	relation->call =
		hiveql_call(HIVEQL_TYPE(UNTYPED), "hive_java_rows", is_assumed ? NIL : call->args);
	return relation;
}

SqlExpr *
hiveql_java_rows_call(const char *function, const List *args, SqlQuery *input, bool outer)
{
	List *all = list_make4(hiveql_string(function), hiveql_query_text(input), types_constant(args),
						   hiveql_boolean(outer));
	ListCell *cell;

	if (args == NIL)
		lthird(all) = hiveql_string("{}");
	foreach(cell, args)
		if (hiveql_java_sees_constant(lfirst(cell)))
			all = lappend(all, lfirst(cell));
	return hiveql_call(HIVEQL_TYPE(UNTYPED), "hive_java_rows", all);
}
