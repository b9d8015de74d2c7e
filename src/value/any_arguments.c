/*
 * any_arguments.c
 *		The arguments of a function whose parameters are "any" or polymorphic.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "common/arguments.h"
#include "nodes/nodeFuncs.h"
#include "utils/lsyscache.h"
#include "value/any_arguments.h"
#include "value/value_text.h"

static Node *
argument_expression(FunctionCallInfo fcinfo, int argument)
{
	Node *call = fcinfo->flinfo->fn_expr;

	return call != NULL && IsA(call, FuncExpr) ? list_nth(((FuncExpr *) call)->args, argument)
											   : NULL;
}

static int32
argument_typmod(FunctionCallInfo fcinfo, int argument)
{
	return exprTypmod(argument_expression(fcinfo, argument));
}

bool
hive_argument_is_constant(FunctionCallInfo fcinfo, int argument)
{
	Node *expression = argument_expression(fcinfo, argument);

	return expression != NULL && IsA(expression, Const);
}

static bool
is_cstring(Oid type)
{
	return type == UNKNOWNOID || getBaseType(type) == NAMEOID;
}

static const char *
hint_for(Oid type)
{
	if (type == TIMESTAMPTZOID || type == TIMESTAMPTZARRAYOID)
		return "Choose its time zone: value AT TIME ZONE 'UTC'.";
	if (type == JSONOID || type == JSONBOID)
		return "Cast it to hive_value or to text.";
	if (type_is_rowtype(type) || type_is_array(type))
		return "Convert it with to_json(value)::hive_value.";
	return "Cast it to text.";
}

const HiveType *
hive_argument_type(FunctionCallInfo fcinfo, int argument)
{
	Oid oid = get_fn_expr_argtype(fcinfo->flinfo, argument);
	const HiveType *type;

	if (!OidIsValid(oid))
		ereport(ERROR, (errcode(ERRCODE_INDETERMINATE_DATATYPE),
						errmsg("could not determine the type of argument %d", argument + 1)));
	if (oid == UNKNOWNOID && hive_argument_is_constant(fcinfo, argument) && PG_ARGISNULL(argument))
		return hive_type_simple(HIVE_VOID);
	if (is_cstring(oid))
		return hive_type_simple(HIVE_STRING);

	type = hive_type_from_postgres(oid, argument_typmod(fcinfo, argument));
	if (type == NULL)
		ereport(ERROR, (errcode(ERRCODE_DATATYPE_MISMATCH),
						errmsg("argument %d of %s has type %s, which Hive lacks", argument + 1,
							   get_func_name(fcinfo->flinfo->fn_oid), format_type_be(oid)),
						errhint("%s", hint_for(getBaseType(oid)))));
	return type;
}

HiveArguments *
hive_describe_arguments(FunctionCallInfo fcinfo)
{
	FmgrInfo *function = fcinfo->flinfo;
	MemoryContext caller = MemoryContextSwitchTo(function->fn_mcxt);
	HiveArguments *arguments = palloc0(sizeof(HiveArguments));

	if (get_fn_expr_variadic(function) && get_func_variadictype(function->fn_oid) == ANYOID)
		ereport(ERROR,
				(errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
				 errmsg("%s does not take a VARIADIC array", get_func_name(function->fn_oid)),
				 errhint("List the arguments one by one.")));
	arguments->types = palloc(PG_NARGS() * sizeof(HiveType *));
	arguments->is_cstring = palloc(PG_NARGS() * sizeof(bool));
	for (int i = 0; i < PG_NARGS(); i++)
	{
		arguments->types[i] = hive_argument_type(fcinfo, i);
		arguments->is_cstring[i] = is_cstring(get_fn_expr_argtype(function, i));
	}
	MemoryContextSwitchTo(caller);
	function->fn_extra = arguments;
	return arguments;
}

/* One kind stands for all those whose Datums look alike. */
static HiveKind
layout_kind(const HiveType *type)
{
	if (hive_type_is_stored(type))
		return HIVE_UNTYPED;
	if (hive_kind_is_string(type->kind) || type->kind == HIVE_VOID)
		return HIVE_STRING;
	if (type->kind == HIVE_TINYINT)
		return HIVE_SMALLINT;
	return type->kind == HIVE_INTERVAL_YEAR_MONTH ? HIVE_INTERVAL_DAY_TIME : type->kind;
}

bool
hive_same_layout(const HiveType *a, const HiveType *b)
{
	return layout_kind(a) == layout_kind(b) &&
		   (!hive_type_is_native_array(a) || hive_same_layout(a->children[0], b->children[0]));
}

Datum
hive_argument_read_as(FunctionCallInfo fcinfo, int argument, const HiveType *type)
{
	HiveArguments *arguments = hive_arguments(fcinfo);
	Datum value = hive_argument(fcinfo, argument);
	bool isnull;

	if (arguments->is_cstring[argument] && !hive_kind_is_primitive(type->kind))
		value = hive_value_parse(hive_datum_string(value));
	else
		value = hive_value_from_datum(value, arguments->types[argument]);
	return hive_stored_datum(hive_datum_bytes(value), type, &isnull);
}

Datum
hive_argument_as(FunctionCallInfo fcinfo, int argument, const HiveType *type)
{
	if (likely(hive_same_layout(hive_arguments(fcinfo)->types[argument], type)))
		return hive_argument(fcinfo, argument);
	return hive_argument_read_as(fcinfo, argument, type);
}

void *
hive_compiled_types(FunctionCallInfo fcinfo, int first, int count, HiveCompiler compile)
{
	HiveArguments *arguments = hive_arguments(fcinfo);
	HiveSlice sources[HIVE_CACHE_MAX_SOURCES];

	if (unlikely(arguments->stated_types == NULL))
		arguments->stated_types = hive_cache_create(fcinfo->flinfo->fn_mcxt);
	for (int i = 0; i < count; i++)
		sources[i] = hive_arg_string(fcinfo, first + i);
	return hive_cache_lookup(arguments->stated_types, sources, count, compile);
}

static void *
compile_type(const HiveSlice *sources)
{
	return unconstify(HiveType *, hive_type_parse(sources[0]));
}

const HiveType *
hive_stated_type(FunctionCallInfo fcinfo, int argument)
{
	return hive_compiled_types(fcinfo, argument, 1, compile_type);
}

const HiveType *
hive_result_type(Oid oid, int32 typmod)
{
	const HiveType *type = hive_type_from_postgres(oid, typmod);

	/* Nothing here would enforce a domain's constraints, or a size that Hive lacks. */
	if (type != NULL && getBaseType(oid) == oid)
	{
		int32 own_typmod;
		Oid own = hive_type_to_postgres(type, &own_typmod);

		if ((own == oid || !OidIsValid(own) || oid == VARCHAROID || oid == VARCHARARRAYOID) &&
			(typmod < 0 || typmod == own_typmod))
			return type;
	}
	ereport(ERROR, (errcode(ERRCODE_DATATYPE_MISMATCH),
					errmsg("cannot return type %s, which Hive lacks",
						   format_type_with_typemod(oid, typmod)),
					errhint("Ask for text or hive_value, and cast the result.")));
	pg_unreachable();
}

const HiveType *
hive_witness_type(FunctionCallInfo fcinfo)
{
	HiveArguments *arguments = hive_arguments(fcinfo);

	if (unlikely(arguments->state == NULL))
	{
		MemoryContext caller = MemoryContextSwitchTo(fcinfo->flinfo->fn_mcxt);
		int last = PG_NARGS() - 1;

		arguments->state =
			unconstify(HiveType *, hive_result_type(get_fn_expr_argtype(fcinfo->flinfo, last),
													argument_typmod(fcinfo, last)));
		MemoryContextSwitchTo(caller);
	}
	return arguments->state;
}
