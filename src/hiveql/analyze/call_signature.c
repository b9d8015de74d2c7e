/*
 * call_signature.c
 *		Fitting arguments to a built-in's parameters, and finding the function that takes them.
 */
#include "postgres.h"

#include "catalog/pg_proc.h"
#include "catalog/pg_type.h"
#include "hiveql/analyze/call.h"
#include "hiveql/catalog/catalog.h"
#include "mb/pg_wchar.h"
#include "parser/parse_func.h"
#include "utils/lsyscache.h"
#include "utils/syscache.h"

void
hiveql_report_arguments(const HiveCall *call, const char *hint)
{
	hiveql_type_error(call->location,
					  errmsg("%s cannot take (%s)", call->name, hiveql_type_names(call->args)),
					  errhint("%s", hint));
}

static void
check_count(const HiveCall *call)
{
	const char *parameters = call->builtin->parameters;
	bool repeats = strchr(parameters, '*') != NULL;
	int least = (int) strcspn(parameters, "|*");
	int most = (int) strlen(parameters) - (strchr(parameters, '|') != NULL);
	int count = list_length(call->args);

	if (count >= least && (repeats || count <= most))
		return;
	ereport(ERROR,
			(errcode(ERRCODE_UNDEFINED_FUNCTION),
			 repeats ? errmsg("%s takes %d or more arguments, not %d", call->name, least, count)
			 : least == most
				 ? errmsg_plural("%s takes %d argument, not %d", "%s takes %d arguments, not %d",
								 most, call->name, most, count)
				 : errmsg("%s takes %d to %d arguments, not %d", call->name, least, most, count),
			 hiveql_errposition(call->location)));
}

/* What the parameter wants, if this kind will not do; else NULL. */
static const char *
unmet_need(char parameter, HiveKind kind)
{
	switch (parameter)
	{
		case 'a':
			return NULL;
		case 'n':
			return hive_kind_is_integer(kind) || kind == HIVE_VOID ? NULL : "an integer";
		case 'v':
			return hiveql_kind_reads_as_number(kind) || kind == HIVE_TIMESTAMP ? NULL : "a number";
		case 'D':
		case 'd':
			return hiveql_kind_reads_as_number(kind) ? NULL : "a number";
		case 'b':
			return kind == HIVE_BOOLEAN || kind == HIVE_VOID ? NULL : "a boolean";
		case 'L':
			return kind == HIVE_ARRAY ? NULL : "an array";
		case 'M':
			return kind == HIVE_MAP ? NULL : "a map";
		default:
			return hive_kind_is_primitive(kind) ? NULL : "of a primitive type";
	}
}

/* The type that an argument has to be given here, or its own if the function converts it. */
static const HiveType *
parameter_type(char parameter, const HiveType *type)
{
	HiveKind kind = type->kind;

	if (kind == HIVE_VOID && (parameter == 'X' || parameter == 'D'))
		return parameter == 'X' ? HIVEQL_TYPE(BINARY) : HIVEQL_TYPE(DECIMAL);
	switch (parameter)
	{
		case 'X':
		case 's':
		case 'x':
			return kind == HIVE_VOID || hiveql_kind_is_interval(kind) ? HIVEQL_TYPE(STRING) : type;
		case 'n':
		case 'N':
			return kind == HIVE_BIGINT && parameter == 'n'		   ? type
				   : kind == HIVE_TINYINT || kind == HIVE_SMALLINT ? type
																   : HIVEQL_TYPE(INT);
		case 'v':
			return kind == HIVE_VOID ? HIVEQL_TYPE(DOUBLE) : type;
		case 'D':
		case 'd':
			return hive_kind_is_number(kind) ? type : HIVEQL_TYPE(DOUBLE);
		case 'b':
			return HIVEQL_TYPE(BOOLEAN);
		default:
			return type;
	}
}

void
hiveql_convert_arguments(HiveCall *call)
{
	const char *parameter = call->builtin->parameters;
	List *converted = NIL;
	ListCell *cell;

	check_count(call);
	foreach(cell, call->args)
	{
		SqlExpr *arg = lfirst(cell);
		const char *need;

		parameter += *parameter == '|';
		need = unmet_need(*parameter, arg->type->kind);
		if (need != NULL)
			hiveql_reject_arguments(
				call, psprintf("Argument %d has to be %s.", foreach_current_index(cell) + 1, need));
		converted = lappend(
			converted, hiveql_convert(arg, parameter_type(*parameter, arg->type), call->location));
		parameter += parameter[1] != '*';
	}
	call->args = converted;
}

const HiveType *
hiveql_common_argument_type(const HiveCall *call, const List *args)
{
	return hiveql_common_type_of(args, psprintf("the arguments of %s", call->name), call->location);
}

int64
hiveql_constant_argument(const HiveCall *call, int position)
{
	int64 value;

	if (!hiveql_integer_constant(hiveql_argument(call, position), &value))
		hiveql_reject_arguments(
			call, psprintf("Argument %d has to be a constant integer.", position + 1));
	return value;
}

const char *
hiveql_function_of(const HiveCall *call)
{
	return psprintf("hive_%s", call->name);
}

List *
hiveql_variadic_array(List *args)
{
	return list_make1(hiveql_form(HIVEQL_TYPE(UNTYPED), SQL_BINDS_ALL, "VARIADIC ARRAY[%l]", args));
}

Oid
hiveql_argument_oid(const SqlExpr *expr)
{
	int32 typmod;
	Oid type = hive_type_to_postgres(expr->type, &typmod);

	if (hiveql_typed(unconstify(SqlExpr *, expr)) != expr)
		return UNKNOWNOID;
	if (OidIsValid(type))
		return type;
	return GetSysCacheOid2(TYPENAMENSP, Anum_pg_type_oid, CStringGetDatum("hive_value"),
						   ObjectIdGetDatum(hiveql_extension_schema()));
}

static void
check_argument_limit(const HiveCall *call, const List *args)
{
	if (list_length(args) > FUNC_MAX_ARGS)
		ereport(ERROR,
				(errcode(ERRCODE_TOO_MANY_ARGUMENTS),
				 errmsg("%s cannot have more than %d arguments", call->name, FUNC_MAX_ARGS),
				 errhint("Divide them among several calls."), hiveql_errposition(call->location)));
}

SqlExpr *
hiveql_make_sql_call(const HiveCall *call, const HiveType *type, const char *function, List *args)
{
	int flags = call->builtin->flags;
	SqlExpr *result = hiveql_call(type, function, args);

	check_argument_limit(call, args);
	result->nullable =
		!(flags & HIVE_CALL_NEVER_NULL) && (result->nullable || !(flags & HIVE_CALL_TOTAL));
	if ((flags & (HIVE_CALL_AGGREGATE | HIVE_CALL_WINDOW)) == 0)
		return result;

	result->location = call->location;
	result->is_aggregate = (flags & HIVE_CALL_AGGREGATE) != 0;
	result->keeps_input_order = (flags & HIVE_CALL_ORDERED) != 0 && !call->distinct;
	result->window = call->window;
	if (result->is_aggregate && call->window != NULL)
		result->filter = call->window->filter;

	/* In a window, Hive heeds DISTINCT only in count, sum and avg, whose rules see to it. */
	result->is_distinct = call->distinct && call->window == NULL;
	hiveql_add_contents(result);
	return result;
}

/* Postgres counts the characters, and digests the bytes, of the database's encoding. */
static bool
suits_native_function(const List *args)
{
	ListCell *cell;

	foreach(cell, args)
	{
		HiveKind kind = ((SqlExpr *) lfirst(cell))->type->kind;

		if ((kind != HIVE_STRING && kind != HIVE_VARCHAR) || GetDatabaseEncoding() != PG_UTF8)
			return false;
	}
	return true;
}

SqlExpr *
hiveql_catalog_call(const HiveCall *call, List *args)
{
	const char *function = hiveql_function_of(call);
	List *name = list_make2(makeString(get_namespace_name(hiveql_extension_schema())),
							makeString(pstrdup(function)));
	Oid types[FUNC_MAX_ARGS];
	Oid found;
	Oid result_type;
	bool returns_set;
	int variadic_count;
	Oid variadic_type;
	Oid *declared_types;
	const HiveType *type;
	SqlExpr *result;
	ListCell *cell;

	check_argument_limit(call, args);
	foreach(cell, args)
		types[foreach_current_index(cell)] = hiveql_argument_oid(lfirst(cell));
	func_get_detail(name, NIL, NIL, list_length(args), types, true, true, false, &found,
					&result_type, &returns_set, &variadic_count, &variadic_type, &declared_types,
					NULL);
	type = OidIsValid(found) ? hive_type_from_postgres(result_type, -1) : NULL;
	if (type == NULL)
		hiveql_reject_arguments(call, "Cast the arguments to the types that it takes.");

	if (call->builtin->native != NULL && suits_native_function(args))
		return hiveql_inherit_collation(
			hiveql_make_sql_call(call, type, call->builtin->native, args), args);
	result = hiveql_make_sql_call(call, type, function, args);
	if (func_volatile(found) == PROVOLATILE_VOLATILE)
		result->contents |= SQL_HAS_VOLATILE;
	return hiveql_inherit_collation(result, args);
}
