/*
 * operator_comparison.c
 *		=, <, <=> and the like.
 *
 * They stay Postgres's own operators, and a column stays unconverted wherever that gives the same
 * answer, so that indexes, hash joins and partition pruning go on working.
 */
#include "postgres.h"

#include <math.h>

#include "catalog/pg_collation.h"
#include "hiveql/analyze/expression_parts.h"
#include "hiveql/catalog/settings.h"
#include "value/convert.h"

const HiveType *
hiveql_require_comparable(const HiveType *a, const HiveType *b, const char *what, int location)
{
	const HiveType *type = hiveql_comparison_type(a, b);
	HiveKind other = a->kind == HIVE_BOOLEAN ? b->kind : a->kind;

	if (!hive_kind_is_primitive(a->kind) || !hive_kind_is_primitive(b->kind))
		hiveql_type_error(location,
						  errmsg("%s cannot compare %s", what,
								 hiveql_type_name(hive_kind_is_primitive(a->kind) ? b : a)),
						  errhint("Compare its elements or fields."));
	if (a->kind == HIVE_VOID || b->kind == HIVE_VOID)
		return a->kind == HIVE_VOID ? b : a;
	if (type != NULL)
		return type;
	if ((a->kind != HIVE_BOOLEAN && b->kind != HIVE_BOOLEAN) ||
		!(hiveql_kind_reads_as_number(other) || other == HIVE_TIMESTAMP))
		hiveql_type_error(
			location,
			errmsg("%s cannot compare %s with %s", what, hiveql_type_name(a), hiveql_type_name(b)),
			errhint("Cast one to the type of the other."));
	return HIVEQL_TYPE(DOUBLE);
}

void
hiveql_check_type_safety(const HiveType *a, const HiveType *b, int location)
{
	const char *mode;

	if (Min(a->kind, b->kind) != HIVE_BIGINT || Max(a->kind, b->kind) != HIVE_STRING)
		return;
	mode = hiveql_setting("hive.mapred.mode");
	if (mode != NULL ? strcmp(mode, "strict") == 0
					 : hiveql_setting_is_on("hive.strict.checks.type.safety"))
		hiveql_type_error(
			location, errmsg("comparing a bigint with a string is unsafe"),
			errdetail("Both would become doubles, which cannot tell large numbers apart."),
			errhint("Cast one to the type of the other, or allow it with "
					"SET hive.strict.checks.type.safety=false."));
}

/* The integer that a constant is in this type, if comparing with it instead changes nothing. */
static SqlExpr *
as_exact_integer(SqlExpr *constant, const HiveType *type, int location)
{
	SqlExpr *value = hiveql_convert(constant, type, location);
	SqlExpr *integer = hiveql_convert(value, HIVEQL_TYPE(BIGINT), location);
	int64 number = integer->isnull ? 0 : DatumGetInt64(integer->value);

	if (value->isnull)
		return hiveql_null(HIVEQL_TYPE(INT));
	if (!hiveql_equal(hiveql_convert(integer, type, location), value) ||
		fabs((double) number) >= ldexp(1, type->kind == HIVE_FLOAT ? 24 : 53))
		return NULL;
	return number == (int32) number ? hiveql_int((int32) number) : integer;
}

/* The operands with the first, an integer, unconverted; NIL unless the others allow that. */
static List *
integer_comparands(const List *operands, const HiveType *type, int location)
{
	SqlExpr *first = linitial(operands);
	List *comparands = list_make1(first);
	ListCell *cell;

	if (!hive_kind_is_integer(first->type->kind) || !hive_kind_is_number(type->kind) ||
		hive_kind_is_integer(type->kind))
		return NIL;
	for_each_from(cell, operands, 1)
	{
		SqlExpr *integer = hiveql_is_constant(lfirst(cell))
							   ? as_exact_integer(lfirst(cell), type, location)
							   : NULL;

		if (integer == NULL)
			return NIL;
		comparands = lappend(comparands, integer);
	}
	return comparands;
}

static SqlExpr *
comparand(SqlExpr *expr, const HiveType *type, int location)
{
	HiveKind kind = expr->type->kind;

	if (expr->is_rank && hive_kind_is_integer(type->kind))
		return linitial(expr->args);

	/* Postgres has operators across these. */
	if (kind == type->kind || (kind == HIVE_VARCHAR && type->kind == HIVE_STRING) ||
		(kind == HIVE_DATE && type->kind == HIVE_TIMESTAMP))
		return hive_kind_is_primitive(kind) ? expr : hiveql_convert(expr, type, location);

	/* Beside a float, it would make any other number a double. */
	if (type->kind == HIVE_FLOAT)
		return hiveql_convert(expr, type, location);
	return hiveql_promote(expr, type, location);
}

static bool
has_own_collation(const SqlExpr *expr)
{
	return OidIsValid(expr->collation) && expr->collation != DEFAULT_COLLATION_OID;
}

/* Whether Postgres would order by something other than bytes, or find two collations. */
static bool
needs_collation(const List *operands, bool orders)
{
	const SqlExpr *first = linitial(operands);
	ListCell *cell;

	if (orders && !hiveql_orders_by_bytes(first))
		return true;
	for_each_from(cell, operands, 1)
	{
		const SqlExpr *other = lfirst(cell);

		if (has_own_collation(other) && other->collation != first->collation &&
			(orders || has_own_collation(first)))
			return true;
	}
	return false;
}

List *
hiveql_comparands(const List *operands, const HiveType *type, bool orders, int location)
{
	List *comparands = integer_comparands(operands, type, location);
	ListCell *cell;

	if (comparands != NIL)
		return comparands;
	foreach(cell, operands)
		comparands = lappend(comparands, comparand(lfirst(cell), type, location));
	if (hive_kind_is_string(type->kind) && needs_collation(comparands, orders))
		linitial(comparands) = hiveql_with_c_collation(linitial(comparands));
	return comparands;
}

/* What Hive has as a column by the time it compares: also the result of an aggregate. */
static bool
is_column(const SqlExpr *expr)
{
	return expr->kind == SQL_COLUMN || expr->is_aggregate || expr->window != NULL || expr->is_rank;
}

/*
 * Hive reads a literal's text as the type of the column that it meets (TypeCheckProcFactory), so a
 * float column equals 1.1.  Gives NULL if the column is a number and the constant is none.
 */
static SqlExpr *
narrow_constant(SqlExpr *constant, const HiveType *column, int location)
{
	HiveKind kind = constant->type->kind;
	char buffer[HIVE_TEXT_BUFFER_SIZE];
	HiveSlice text;
	Datum value;

	if (column->kind == HIVE_CHAR && kind == HIVE_STRING)
		return hiveql_convert(constant, column, location);
	if (!hive_kind_is_number(column->kind) ||
		!(kind == HIVE_STRING || kind == HIVE_FLOAT || kind == HIVE_DOUBLE))
		return constant;

	text = hive_cast_to_text(constant->type, constant->value, buffer);
	if (column->kind == HIVE_DECIMAL)
	{
		SqlExpr *decimal = hiveql_decimal_literal(hive_slice_trim(text));

		return decimal != NULL ? decimal : hiveql_null(column);
	}
	if (!hive_kind_is_integer(column->kind))
		return hive_cast_from_text(column, text, &value) ? hiveql_constant(column, value) : NULL;
	if (memchr(text.data, '.', text.len) == NULL && hive_field_from_text(column, text, &value))
	{
		int64 number = hive_integer_value(column->kind, value);

		return number == (int32) number ? hiveql_int((int32) number)
										: hiveql_constant(column, value);
	}
	if (hive_slice_trim(text).len != text.len ||
		!hive_cast_from_text(HIVEQL_TYPE(DOUBLE), text, &value) || !isfinite(DatumGetFloat8(value)))
		return NULL;
	return constant;
}

/* Gives false if Hive takes the two for unequal without looking at the column. */
static bool
narrow(const SqlExpr *column, SqlExpr **constant, int location)
{
	SqlExpr *narrowed;

	if (!is_column(column) || !(*constant)->is_literal || (*constant)->isnull)
		return true;
	narrowed = narrow_constant(*constant, column->type, location);
	if (narrowed != NULL)
		*constant = narrowed;
	return narrowed != NULL;
}

/* The two comparands, in their order. */
static List *
two_comparands(SqlExpr *left, SqlExpr *right, const HiveType *type, bool orders, int location)
{
	List *swapped;

	if (!hiveql_is_constant(left))
		return hiveql_comparands(list_make2(left, right), type, orders, location);
	swapped = hiveql_comparands(list_make2(right, left), type, orders, location);
	return list_make2(lsecond(swapped), linitial(swapped));
}

static SqlExpr *
predicate(SqlPrecedence precedence, const char *symbol, List *args)
{
	return hiveql_infix(HIVEQL_TYPE(BOOLEAN), precedence, symbol, args);
}

/* A string that is no number is not NULL, but cannot be compared either. */
static SqlExpr *
null_safe_across_types(SqlExpr *left, SqlExpr *right, const HiveType *type, int location)
{
	List *bindings = NIL;
	List *sides = hiveql_bind_if_needed(list_make2(left, right), &bindings);
	HivePredicateUse plain = {0};
	List *nulls =
		list_make2(hiveql_operator(HIVE_OP_IS_NULL, list_make1(linitial(sides)), plain, location),
				   hiveql_operator(HIVE_OP_IS_NULL, list_make1(lsecond(sides)), plain, location));
	SqlExpr *equal =
		predicate(SQL_BINDS_COMPARISON, "=",
				  two_comparands(linitial(sides), lsecond(sides), type, false, location));
	List *branches = list_make3(predicate(SQL_BINDS_OR, "OR", nulls),
								predicate(SQL_BINDS_AND, "AND", nulls), equal);

	return hiveql_let(bindings, hiveql_sql_case(equal->type, branches), "<=>", location);
}

static bool
conversion_can_fail(const SqlExpr *expr, const HiveType *type)
{
	return hive_kind_is_string(expr->type->kind) && !hive_kind_is_string(type->kind);
}

static SqlExpr *
null_safe_equal(SqlExpr *left, SqlExpr *right, const HiveType *type, HivePredicateUse use,
				int location)
{
	bool can_fail = conversion_can_fail(left, type) || conversion_can_fail(right, type);
	bool may_join = use.may_join && !use.negated && (use.is_on || !can_fail) &&
					(left->contents & SQL_HAS_COLUMN) != 0 &&
					(right->contents & SQL_HAS_COLUMN) != 0;
	List *sides = two_comparands(left, right, type, false, location);
	SqlExpr *result;

	if (use.is_filter && !use.negated && !(left->nullable && right->nullable))
		return predicate(SQL_BINDS_COMPARISON, "=", sides);

	/* Equal arrays can be joined on, and have NULL equal to NULL.  Hive converts a join's keys
	 * first. */
	if (may_join)
	{
		ListCell *cell;

		foreach(cell, sides)
			lfirst(cell) = hiveql_form(hive_type_array(type), SQL_BINDS_ALL, "ARRAY[%a]",
									   list_make1(hiveql_convert(lfirst(cell), type, location)));
		return hiveql_nullable_if(false, predicate(SQL_BINDS_COMPARISON, "=", sides));
	}
	if (can_fail)
	{
		result = null_safe_across_types(left, right, type, location);
		return use.negated ? hiveql_not(result) : result;
	}
	result =
		hiveql_form(HIVEQL_TYPE(BOOLEAN), SQL_BINDS_IS,
					use.negated ? "%o IS DISTINCT FROM %o" : "%o IS NOT DISTINCT FROM %o", sides);
	return hiveql_nullable_if(false, result);
}

SqlExpr *
hiveql_comparison(HiveOperator op, SqlExpr *left, SqlExpr *right, HivePredicateUse use,
				  int location)
{
	static const char *const symbols[][2] = {
		[HIVE_OP_EQUAL] = {"=", "<>"},	 [HIVE_OP_NOT_EQUAL] = {"<>", "="},
		[HIVE_OP_LESS] = {"<", ">="},	 [HIVE_OP_LESS_EQUAL] = {"<=", ">"},
		[HIVE_OP_GREATER] = {">", "<="}, [HIVE_OP_GREATER_EQUAL] = {">=", "<"}};
	bool can_be_equal = narrow(left, &right, location) && narrow(right, &left, location);
	const HiveType *type;

	if (!can_be_equal && (op == HIVE_OP_EQUAL || op == HIVE_OP_NULL_SAFE_EQUAL) &&
		((left->contents | right->contents) & SQL_HAS_AGGREGATE) == 0)
		return hiveql_boolean(use.negated);
	type = hiveql_require_comparable(left->type, right->type, hiveql_operator_name(op), location);
	hiveql_check_type_safety(left->type, right->type, location);
	if (op == HIVE_OP_NULL_SAFE_EQUAL)
		return null_safe_equal(left, right, type, use, location);
	return predicate(SQL_BINDS_COMPARISON, symbols[op][use.negated],
					 two_comparands(left, right, type, op >= HIVE_OP_LESS, location));
}

SqlExpr *
hiveql_compare(HiveOperator op, SqlExpr *left, SqlExpr *right, int location)
{
	return hiveql_comparison(op, left, right, (HivePredicateUse){0}, location);
}
