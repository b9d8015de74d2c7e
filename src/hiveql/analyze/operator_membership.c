/*
 * operator_membership.c
 *		IN with a list, and BETWEEN.
 */
#include "postgres.h"

#include "hiveql/analyze/call.h"

/* Postgres makes nested ORs of a list of rows, so a longer one would exhaust its stack. */
#define MAX_LISTED_ROWS 200

/*
 * The optimizer casts every item to the type in which the value meets the first of them
 * (RexNodeConverter), even one that does not fit: i IN (1, 2.5) holds for 2.
 */
static List *
cast_to_first_item(const List *args, int location)
{
	const HiveType *type = hiveql_comparison_type(((SqlExpr *) linitial(args))->type,
												  ((SqlExpr *) lsecond(args))->type);
	List *cast = NIL;
	ListCell *cell;

	if (type == NULL || !hive_kind_is_primitive(type->kind) || type->kind == HIVE_VOID)
		return NIL;
	foreach(cell, args)
	{
		SqlExpr *arg = lfirst(cell);

		/* The caller converts the others, and has better ways. */
		if (foreach_current_index(cell) > 1 && arg->type->kind != type->kind)
			arg = hiveql_promote(arg, type, location);
		cast = lappend(cast, arg);
	}
	return hiveql_comparands(cast, type, false, location);
}

static SqlExpr *
in_list(List *operands, bool negated)
{
	const HiveType *type = HIVEQL_TYPE(BOOLEAN);
	SqlExpr *value = linitial(operands);
	bool has_columns = false;
	ListCell *cell;

	/* For each item that is not constant, Postgres would evaluate the value again. */
	for_each_from(cell, operands, 1)
		has_columns |= ((SqlExpr *) lfirst(cell))->contents != 0;
	if (has_columns && !hiveql_can_repeat(value) && !hive_type_is_native_array(value->type))
		return hiveql_form(type, SQL_BINDS_COMPARISON,
						   negated ? "%o <> ALL (ARRAY[%l])" : "%o = ANY (ARRAY[%l])", operands);
	return hiveql_form(type, SQL_BINDS_IN, negated ? "%o NOT IN (%l)" : "%o IN (%l)", operands);
}

static bool
is_tuple(const SqlExpr *expr)
{
	return expr->kind == SQL_CALL && strcmp(expr->text, "hive_struct") == 0 && expr->args != NIL;
}

/* Whether Postgres's comparison of rows, in which NULL equals nothing, can stand in. */
static bool
compares_as_rows(const List *args, const HiveType *type)
{
	ListCell *cell;

	if (list_length(args) > MAX_LISTED_ROWS || !is_tuple(linitial(args)) ||
		!hiveql_can_repeat(linitial(args)))
		return false;
	for (int i = 0; i < type->child_count; i++)
		if (!hive_kind_is_primitive(type->children[i]->kind))
			return false;
	for_each_from(cell, args, 1)
	{
		SqlExpr *item = lfirst(cell);
		ListCell *field;

		if (!is_tuple(item))
			return false;
		foreach(field, item->args)
			if (!hiveql_is_constant(lfirst(field)) || hiveql_is_null(lfirst(field)))
				return false;
	}
	return true;
}

static SqlExpr *
as_row(const SqlExpr *tuple, const HiveType *type, int location)
{
	List *fields = NIL;
	ListCell *cell;

	foreach(cell, tuple->args)
		fields =
			lappend(fields, hiveql_convert(lfirst(cell),
										   type->children[foreach_current_index(cell)], location));
	return hiveql_form(type, SQL_BINDS_ALL, "(%l)", fields);
}

/*
 * GenericUDFIn converts the value but not the constant structs, so one whose fields are of other
 * types never matches: (bigint_column, s) IN ((1, 'a')) is false.
 */
static List *
without_unmatchable(List *args, const HiveType *type)
{
	List *kept = list_make1(linitial(args));
	ListCell *cell;

	for_each_from(cell, args, 1)
	{
		SqlExpr *item = lfirst(cell);
		bool can_match = true;

		if (item->contents != 0)
			return args;
		for (int i = 0; i < item->type->child_count; i++)
			can_match &= item->type->children[i]->kind == type->children[i]->kind ||
						 item->type->children[i]->kind == HIVE_VOID;
		if (can_match)
			kept = lappend(kept, item);
	}
	return kept;
}

static SqlExpr *
in_structs(List *args, const HiveType *type, HivePredicateUse use, int location)
{
	List *rows = NIL;
	SqlExpr *test;
	ListCell *cell;

	args = without_unmatchable(args, type);
	if (list_length(args) == 1)
		return hiveql_case(
			list_make2(hiveql_operator(HIVE_OP_IS_NOT_NULL, args, (HivePredicateUse){0}, location),
					   hiveql_boolean(use.negated)),
			"IN", location);
	if (!compares_as_rows(args, type))
		return in_list(hiveql_comparands(args, type, false, location), use.negated);

	foreach(cell, args)
		rows = lappend(rows, as_row(lfirst(cell), type, location));
	test = in_list(rows, false);
	if (use.is_filter && !use.negated)
		return test;
	return hiveql_operator(use.negated ? HIVE_OP_IS_NOT_TRUE : HIVE_OP_IS_TRUE, list_make1(test),
						   (HivePredicateUse){0}, location);
}

SqlExpr *
hiveql_in(List *args, HivePredicateUse use, int location)
{
	const HiveType *type = hiveql_common_type_of(args, "the operands of IN", location);
	List *operands = hiveql_optimizes() ? cast_to_first_item(args, location) : NIL;

	if (type->kind == HIVE_STRUCT)
		return in_structs(args, type, use, location);
	if (operands == NIL)
		operands = hiveql_comparands(args, type, false, location);
	return in_list(operands, use.negated);
}

SqlExpr *
hiveql_between(List *args, HivePredicateUse use, int location)
{
	const HiveType *boolean = HIVEQL_TYPE(BOOLEAN);
	const HiveType *type = HIVEQL_TYPE(VOID);
	SqlExpr *low;
	SqlExpr *test;

	for (int i = list_length(args) - 1; i >= 0; i--)
		type = hiveql_require_comparable(((SqlExpr *) list_nth(args, i))->type, type, "BETWEEN",
										 location);
	args = hiveql_comparands(args, type, true, location);
	low = lsecond(args);

	/* Postgres evaluates the value twice, and unlike Hive may say false when low is NULL. */
	if (hiveql_can_repeat(linitial(args)) && (!low->nullable || (use.is_filter && !use.negated)))
		return hiveql_form(boolean, SQL_BINDS_IN,
						   use.negated ? "%o NOT BETWEEN %o AND %o" : "%o BETWEEN %o AND %o", args);
	linitial(args) = hiveql_typed(linitial(args));
	test = hiveql_call(boolean, "hive_between", args);
	return use.negated ? hiveql_not(test) : test;
}
