/*
 * user_function.c
 *		Finding the function for a name that is not built in, and calling one of Postgres's.
 *
 * So a Java function can be replaced by one in SQL or PL/Python, and its callers stay as they are.
 */
#include "postgres.h"

#include "catalog/namespace.h"
#include "catalog/pg_proc.h"
#include "catalog/pg_type.h"
#include "funcapi.h"
#include "hiveql/analyze/user_function.h"
#include "hiveql/catalog/catalog.h"
#include "parser/parse_coerce.h"
#include "parser/parse_func.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"
#include "utils/syscache.h"
#include "utils/typcache.h"

/* An overload, and the type that it returns for the arguments at hand. */
typedef struct Resolution
{
	Oid function;
	Oid result_type;
} Resolution;

/* These are built in here but not in Hive, where a job may well have its own. */
static bool
is_our_addition(const char *name)
{
	return strcmp(name, "ifv") == 0 || strcmp(name, "split_string") == 0;
}

HiveFunction *
hiveql_find_user_function(const HiveExpr *call, bool is_builtin)
{
	HiveFunction *function =
		call->database == NULL ? hiveql_find_temporary_function(call->name) : NULL;

	if (function != NULL)
		return function;
	if (is_builtin)
	{
		function = is_our_addition(call->name)
					   ? hiveql_find_function(NULL, call->name, call->location)
					   : NULL;
		return function != NULL && function->is_java ? function : NULL;
	}
	if (call->database == NULL &&
		(strcmp(call->name, "reflect") == 0 || strcmp(call->name, "reflect2") == 0 ||
		 strcmp(call->name, "java_method") == 0))
		return hiveql_function_in(get_namespace_name(hiveql_extension_schema()),
								  psprintf("hive_%s", call->name));
	function = hiveql_find_function(call->database, call->name, call->location);
	if (function == NULL)
		ereport(ERROR, (errcode(ERRCODE_UNDEFINED_FUNCTION),
						errmsg("function \"%s\" does not exist", call->name),
						errhint("SHOW FUNCTIONS lists those that do."),
						hiveql_errposition(call->location)));
	return function;
}

static List *
name_of(const HiveFunction *function)
{
	return list_make2(makeString(pstrdup(function->sql_schema)),
					  makeString(pstrdup(function->sql_name)));
}

/* By Postgres's rules. */
static bool
resolve(const HiveFunction *function, const List *args, Resolution *resolution)
{
	Oid types[FUNC_MAX_ARGS];
	Oid *declared_types;
	bool returns_set;
	int variadic_count;
	Oid variadic_type;
	FuncDetailCode found;
	ListCell *cell;

	if (list_length(args) > FUNC_MAX_ARGS)
		return false;
	foreach(cell, args)
		types[foreach_current_index(cell)] = hiveql_argument_oid(lfirst(cell));
	found = func_get_detail(name_of(function), NIL, NIL, list_length(args), types, true, true,
							false, &resolution->function, &resolution->result_type, &returns_set,
							&variadic_count, &variadic_type, &declared_types, NULL);
	if (found != (function->is_aggregate ? FUNCDETAIL_AGGREGATE : FUNCDETAIL_NORMAL) ||
		returns_set != function->returns_set)
		return false;
	resolution->result_type = enforce_generic_type_consistency(
		types, declared_types, list_length(args), resolution->result_type, false);
	return true;
}

/* NIL unless Hive would convert each argument to its parameter unasked, as it does for a UDF. */
static List *
convert_for(const HiveCall *call, const Oid *parameters)
{
	List *converted = NIL;
	ListCell *cell;

	foreach(cell, call->args)
	{
		SqlExpr *arg = lfirst(cell);
		const HiveType *type = hive_type_from_postgres(parameters[foreach_current_index(cell)], -1);

		if (type != NULL && type->kind == HIVE_UNTYPED && !hive_kind_is_primitive(arg->type->kind))
			converted = lappend(converted, arg);
		else if (type != NULL && hiveql_converts_implicitly(arg->type, type))
			converted = lappend(converted, hiveql_typed(hiveql_convert(arg, type, call->location)));
		else
			return NIL;
	}
	return converted;
}

/* Changes the call's arguments, if only Hive's conversions make them fit. */
static Resolution
choose_overload(HiveCall *call, const HiveFunction *function)
{
	Resolution resolution;
	List *fitting = NIL;

	if (resolve(function, call->args, &resolution))
		return resolution;
	for (FuncCandidateList candidate = FuncnameGetCandidates(
			 name_of(function), list_length(call->args), NIL, true, true, false, true);
		 candidate != NULL; candidate = candidate->next)
	{
		List *converted = convert_for(call, candidate->args);

		if (converted != NIL)
			fitting = lappend(fitting, converted);
	}
	if (list_length(fitting) != 1 || !resolve(function, linitial(fitting), &resolution))
		hiveql_reject_arguments(call, "Cast the arguments to the types that it takes.");
	call->args = linitial(fitting);
	return resolution;
}

static SqlExpr *
make_call(const HiveCall *call, const HiveFunction *function, Oid overload, const HiveType *type)
{
	SqlExpr *result = hiveql_make_sql_call(call, type, function->sql_name, call->args);

	result->schema = function->sql_schema;
	if (func_volatile(overload) == PROVOLATILE_VOLATILE)
		result->contents |= SQL_HAS_VOLATILE;
	return result;
}

static SqlExpr *
postgres_call(HiveCall *call, const HiveFunction *function)
{
	Resolution resolution = choose_overload(call, function);
	const HiveType *type = hive_type_from_postgres(resolution.result_type, -1);

	if (type != NULL)
		return make_call(call, function, resolution.function, type);
	type = hiveql_type_for_foreign(resolution.result_type);
	return hiveql_sql_cast(type, make_call(call, function, resolution.function, type));
}

static void
add_column(const HiveCall *call, SqlRelation *relation, const char *name, Oid oid, int32 typmod)
{
	const HiveType *type = hive_type_from_postgres(oid, typmod);

	if (type == NULL)
		hiveql_type_error(call->location,
						  errmsg("%s returns a column of type %s, which Hive lacks", call->name,
								 format_type_be(oid)),
						  errhint("Wrap it in a function that returns the column as text."));
	hiveql_add_target(&relation->columns, name, hiveql_null(type));
}

static SqlRelation *
postgres_table_call(HiveCall *call, const HiveFunction *function)
{
	Resolution resolution = choose_overload(call, function);
	SqlRelation *relation = hiveql_new_relation(SQL_RELATION_FUNCTION, NULL);
	TupleDesc columns = build_function_result_tupdesc_t(
		SearchSysCacheCopy1(PROCOID, ObjectIdGetDatum(resolution.function)));

	if (columns == NULL && get_typtype(resolution.result_type) == TYPTYPE_COMPOSITE)
		columns = lookup_rowtype_tupdesc_copy(resolution.result_type, -1);
	if (columns == NULL)
		add_column(call, relation, "col", resolution.result_type, -1);
	for (int i = 0; columns != NULL && i < columns->natts; i++)
	{
		Form_pg_attribute column = TupleDescAttr(columns, i);

		if (!column->attisdropped)
			add_column(call, relation, hiveql_hive_name(NameStr(column->attname)), column->atttypid,
					   column->atttypmod);
	}
	relation->call = make_call(call, function, resolution.function, HIVEQL_TYPE(UNTYPED));
	return relation;
}

static HiveCall
begin_call(const HiveScope *scope, const HiveExpr *expr, bool is_aggregate)
{
	static const HiveBuiltin scalar = {.flags = 0};
	static const HiveBuiltin aggregate = {.flags = HIVE_CALL_AGGREGATE | HIVE_CALL_ORDERED};
	const HiveBuiltin *kind = is_aggregate ? &aggregate : &scalar;
	HiveCall call = hiveql_begin_call(scope, expr, kind->flags);

	if (expr->distinct && expr->window != NULL)
		hiveql_unsupported(expr->location, psprintf("DISTINCT with OVER in %s", expr->name), NULL);
	call.builtin = kind;
	return call;
}

SqlExpr *
hiveql_call_user_function(const HiveScope *scope, const HiveExpr *expr,
						  const HiveFunction *function)
{
	bool may_be_aggregate = !OidIsValid(function->oid) && (expr->distinct || expr->window != NULL);
	HiveCall call = begin_call(scope, expr, function->is_aggregate || may_be_aggregate);

	return function->is_java ? hiveql_java_call(&call, function) : postgres_call(&call, function);
}

SqlRelation *
hiveql_call_user_table_function(const HiveScope *scope, const HiveExpr *expr,
								const HiveFunction *function)
{
	HiveCall call;

	/* Where a scalar function may stand as well, --check does as well with a table function. */
	if (OidIsValid(function->oid) ? !function->returns_set : expr->distinct || expr->window != NULL)
		return NULL;
	call = begin_call(scope, expr, false);
	return function->is_java ? hiveql_java_table_call(&call, function)
							 : postgres_table_call(&call, function);
}
