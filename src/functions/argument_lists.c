/*
 * argument_lists.c
 *		Planner support that turns a call into the expression that Postgres has for it.
 *
 * The parser packs variadic arguments into an array, which evaluates them all and copies them.
 * Unpacked again they cost nothing, and a COALESCE stops at the first value.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "common/one_liner.h"
#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "nodes/supportnodes.h"
#include "utils/array.h"
#include "utils/lsyscache.h"

typedef Node *(*Rewriter)(const FuncExpr *call, List *arguments);

static List *
constant_elements(const Const *constant)
{
	ArrayType *array = DatumGetArrayTypeP(constant->constvalue);
	List *elements = NIL;
	Datum *values;
	bool *nulls;
	int count;
	int16 length;
	bool by_value;
	char alignment;

	get_typlenbyvalalign(ARR_ELEMTYPE(array), &length, &by_value, &alignment);
	deconstruct_array(array, ARR_ELEMTYPE(array), length, by_value, alignment, &values, &nulls,
					  &count);
	for (int i = 0; i < count; i++)
		elements = lappend(elements, makeConst(ARR_ELEMTYPE(array), -1, constant->constcollid,
											   length, values[i], nulls[i], by_value));
	return elements;
}

/* The arguments as the caller listed them, or NIL if they are known only as an array. */
static List *
listed_arguments(const FuncExpr *call)
{
	Node *last = llast(call->args);
	List *leading = list_truncate(list_copy(call->args), list_length(call->args) - 1);

	if (!call->funcvariadic)
		return call->args;
	if (IsA(last, ArrayExpr) && !((ArrayExpr *) last)->multidims)
		return list_concat(leading, ((ArrayExpr *) last)->elements);
	if (IsA(last, Const) && !((Const *) last)->constisnull)
		return list_concat(leading, constant_elements((Const *) last));
	return NIL;
}

/* Where the arguments' types differ from the result's, all are laid out as text. */
static List *
relabelled(List *arguments, Oid type, Oid collation)
{
	List *result = NIL;
	ListCell *cell;

	foreach(cell, arguments)
	{
		Node *argument = lfirst(cell);

		if (exprType(argument) != type)
			argument =
				applyRelabelType(argument, type, -1, collation, COERCE_IMPLICIT_CAST, -1, false);
		result = lappend(result, argument);
	}
	return result;
}

static Node *
as_coalesce(const FuncExpr *call, List *arguments)
{
	CoalesceExpr *result = makeNode(CoalesceExpr);

	result->coalescetype = call->funcresulttype;
	result->coalescecollid = call->funccollid;
	result->args = relabelled(arguments, call->funcresulttype, call->funccollid);
	result->location = -1;
	return (Node *) result;
}

static Node *
as_array(const FuncExpr *call, List *arguments)
{
	ArrayExpr *result = makeNode(ArrayExpr);

	result->array_typeid = call->funcresulttype;
	result->array_collid = call->funccollid;
	result->element_typeid = get_element_type(call->funcresulttype);
	result->elements = relabelled(arguments, result->element_typeid, call->funccollid);
	result->location = -1;
	return (Node *) result;
}

/* For a function that takes its variadic arguments either way. */
static Node *
as_unpacked_call(const FuncExpr *call, List *arguments)
{
	if (!call->funcvariadic || list_length(arguments) < list_length(call->args) ||
		list_length(arguments) > FUNC_MAX_ARGS)
		return NULL;
	return (Node *) makeFuncExpr(call->funcid, call->funcresulttype, arguments, call->funccollid,
								 call->inputcollid, COERCE_EXPLICIT_CALL);
}

static Node *
null_test(List *arguments, NullTestType kind)
{
	NullTest *result = makeNode(NullTest);

	result->arg = linitial(arguments);
	result->nulltesttype = kind;
	result->location = -1;
	return (Node *) result;
}

static Node *
as_is_null(const FuncExpr *call, List *arguments)
{
	return null_test(arguments, IS_NULL);
}

static Node *
as_is_not_null(const FuncExpr *call, List *arguments)
{
	return null_test(arguments, IS_NOT_NULL);
}

static Datum
simplify(FunctionCallInfo fcinfo, Rewriter rewrite)
{
	Node *request = (Node *) PG_GETARG_POINTER(0);
	const FuncExpr *call;
	List *arguments;

	if (!IsA(request, SupportRequestSimplify))
		PG_RETURN_POINTER(NULL);
	call = ((SupportRequestSimplify *) request)->fcall;
	arguments = listed_arguments(call);
	PG_RETURN_POINTER(arguments != NIL ? rewrite(call, arguments) : NULL);
}

HIVE_ONE_LINER(hive_coalesce_support, simplify(fcinfo, as_coalesce));
HIVE_ONE_LINER(hive_array_support, simplify(fcinfo, as_array));
HIVE_ONE_LINER(hive_unpack_support, simplify(fcinfo, as_unpacked_call));
HIVE_ONE_LINER(hive_isnull_support, simplify(fcinfo, as_is_null));
HIVE_ONE_LINER(hive_isnotnull_support, simplify(fcinfo, as_is_not_null));
