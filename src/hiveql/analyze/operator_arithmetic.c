/*
 * operator_arithmetic.c
 *		Arithmetic on numbers, dates and intervals.
 *
 * Postgres's operators raise an error on overflow and on a zero divisor, where Hive wraps around or
 * gives NULL.  So they are used only where the types, or the constants, rule both out.
 */
#include "postgres.h"

#include <math.h>

#include "hiveql/analyze/expression_parts.h"
#include "utils/fmgrprotos.h"
#include "value/convert.h"

/* Beyond 38 digits, Hive keeps this many decimals before it gives up whole digits. */
#define MIN_ADJUSTED_SCALE 6

typedef enum Operation
{
	ADD,
	SUBTRACT,
	MULTIPLY,
	DIVIDE,
	MOD,
	PMOD
} Operation;

static const struct
{
	const char *symbol;
	SqlPrecedence precedence;
	const char *function;
} operations[] = {
	[ADD] = {"+", SQL_BINDS_SUM, "hive_add"},
	[SUBTRACT] = {"-", SQL_BINDS_SUM, "hive_subtract"},
	[MULTIPLY] = {"*", SQL_BINDS_PRODUCT, "hive_multiply"},
	[DIVIDE] = {"/", SQL_BINDS_PRODUCT, "hive_divide"},
	[MOD] = {"%", SQL_BINDS_PRODUCT, "hive_mod"},
	[PMOD] = {"pmod", SQL_BINDS_ALL, "hive_pmod"},
};

static void
reject_operands(const char *symbol, const List *operands, const char *hint, int location)
{
	hiveql_type_error(location, errmsg("%s cannot take (%s)", symbol, hiveql_type_names(operands)),
					  errhint("%s", hint));
}

static SqlExpr *
native(Operation operation, const HiveType *type, SqlExpr *left, SqlExpr *right)
{
	return hiveql_infix(type, operations[operation].precedence, operations[operation].symbol,
						list_make2(left, right));
}

static bool
is_nonzero_constant(SqlExpr *expr)
{
	if (!hiveql_is_constant(expr))
		return false;
	expr = hiveql_convert(expr, HIVEQL_TYPE(DOUBLE), -1);
	return !expr->isnull && DatumGetFloat8(expr->value) != 0;
}

static SqlExpr *
wrapping(Operation operation, const HiveType *type, List *args)
{
	SqlExpr *result = hiveql_call(type, operations[operation].function, args);

	result->nullable |= operation >= DIVIDE && !is_nonzero_constant(lsecond(args));
	return result;
}

static double
type_limit(HiveKind integer)
{
	return ldexp(1, (8 << (integer - HIVE_TINYINT)) - 1);
}

static double
combined_limit(Operation operation, double left, double right)
{
	return operation == MULTIPLY ? left * right : left + right;
}

/* No value of an integer expression lies further from zero.  The depth keeps the work constant. */
static double
value_limit(const SqlExpr *expr, int depth)
{
	if (hiveql_is_constant(expr) && !expr->isnull)
		return fabs((double) hive_integer_value(expr->type->kind, expr->value));
	if (expr->is_aggregate && strcmp(expr->text, "count") == 0)
		return ldexp(1, 48);
	if (depth > 0 && expr->kind == SQL_CAST &&
		hive_kind_is_integer(((SqlExpr *) linitial(expr->args))->type->kind))
		return value_limit(linitial(expr->args), depth - 1);
	if (depth > 0 && expr->kind == SQL_INFIX && strchr("+-*", expr->text[0]) != NULL)
		return combined_limit(expr->text[0] == '*' ? MULTIPLY : ADD,
							  value_limit(linitial(expr->args), depth - 1),
							  value_limit(lsecond(expr->args), depth - 1));
	return type_limit(expr->type->kind);
}

static SqlExpr *
integer_arithmetic(Operation operation, const HiveType *type, SqlExpr *left, SqlExpr *right)
{
	const int depth = 4;
	SqlExpr *result;

	if (operation <= MULTIPLY && combined_limit(operation, value_limit(left, depth),
												value_limit(right, depth)) < type_limit(type->kind))
		return native(operation, type, left, right);
	if (operation == MOD && is_nonzero_constant(right))
		return native(operation, type, left, right);
	result = wrapping(operation, type, list_make2(left, right));
	return operation == MOD ? result : hiveql_wrap_tinyint(result);
}

/* A constant counts with the digits that it has, whatever its type allows. */
static const HiveType *
digits_of(const SqlExpr *operand)
{
	char buffer[HIVE_TEXT_BUFFER_SIZE];

	if (!hiveql_is_constant(operand) || operand->isnull)
		return hiveql_as_decimal(operand->type);
	return hiveql_decimal_literal(hive_cast_to_text(operand->type, operand->value, buffer))->type;
}

/* The digits before and after the point that Hive would like the result to have. */
static void
result_digits(Operation operation, const HiveType *a, const HiveType *b, int *whole, int *scale)
{
	int whole_a = a->precision - a->scale;
	int whole_b = b->precision - b->scale;

	*scale = Max(a->scale, b->scale);
	switch (operation)
	{
		case ADD:
		case SUBTRACT:
			*whole = Max(whole_a, whole_b) + 1;
			break;
		case MULTIPLY:
			*whole = whole_a + whole_b + 1;
			*scale = a->scale + b->scale;
			break;
		case DIVIDE:
			*whole = whole_a + b->scale;
			*scale = Max(MIN_ADJUSTED_SCALE, a->scale + b->precision + 1);
			break;
		case MOD:
			*whole = Min(whole_a, whole_b);
			break;
		case PMOD:
			*whole = Min(Max(whole_a, whole_b), HIVE_TYPE_MAX_PRECISION - *scale);
			break;
	}
}

static SqlExpr *
decimal_arithmetic(Operation operation, SqlExpr *left, SqlExpr *right)
{
	const HiveType *a = digits_of(left);
	const HiveType *b = digits_of(right);
	const HiveType *type;
	int whole = 0;
	int scale = 0;

	if (hiveql_is_unbounded_decimal(a) || hiveql_is_unbounded_decimal(b))
		return hiveql_nullable_if(
			true, wrapping(operation, HIVEQL_TYPE(DECIMAL), list_make2(left, right)));

	result_digits(operation, a, b, &whole, &scale);
	if (whole + scale <= HIVE_TYPE_MAX_PRECISION)
	{
		type = hive_type_decimal(whole + scale, scale);
		if (operation <= MULTIPLY || (operation == MOD && is_nonzero_constant(right)))
			return native(operation, type, left, right);
	}
	else
		type = hive_type_decimal(HIVE_TYPE_MAX_PRECISION, Max(HIVE_TYPE_MAX_PRECISION - whole,
															  Min(scale, MIN_ADJUSTED_SCALE)));
	return hiveql_nullable_if(true, wrapping(operation, type,
											 list_make4(left, right, hiveql_int(type->precision),
														hiveql_int(type->scale))));
}

static const HiveType *
as_number(const HiveType *type)
{
	return hive_kind_is_string(type->kind) ? HIVEQL_TYPE(DOUBLE) : type;
}

static SqlExpr *
numeric_arithmetic(Operation operation, SqlExpr *left, SqlExpr *right, int location)
{
	HiveKind a = left->type->kind;
	HiveKind b = right->type->kind;
	const HiveType *type;

	if (!hiveql_kind_reads_as_number(a) || !hiveql_kind_reads_as_number(b))
		reject_operands(operations[operation].symbol, list_make2(left, right),
						"It takes numbers, and strings that hold them.", location);
	type = hiveql_common_type(as_number(left->type), as_number(right->type));
	if (type->kind == HIVE_DECIMAL && hiveql_kind_is_exact(a) && hiveql_kind_is_exact(b))
		return decimal_arithmetic(operation, hiveql_fold(left), hiveql_fold(right));
	if (type->kind == HIVE_DECIMAL || operation == DIVIDE)
		type = HIVEQL_TYPE(DOUBLE);
	if (type->kind == HIVE_VOID)
		return hiveql_call_builtin("coalesce", list_make2(left, right), location);

	left = hiveql_promote(left, type, location);
	right = hiveql_promote(right, type, location);
	if (hive_kind_is_integer(type->kind))
		return integer_arithmetic(operation, type, left, right);
	if (operation == DIVIDE && hive_kind_is_integer(a) && hive_kind_is_integer(b) &&
		is_nonzero_constant(right))
		return native(operation, type, hiveql_convert(left, type, location), right);
	return wrapping(operation, type, list_make2(left, right));
}

static SqlExpr *
calendar_arithmetic(Operation operation, SqlExpr *left, SqlExpr *right, int location)
{
	HiveKind a = left->type->kind;
	HiveKind b = right->type->kind;

	if (operation == ADD && hiveql_kind_is_interval(a) && hiveql_kind_is_datetime(b))
		return calendar_arithmetic(operation, right, left, location);
	if (a == b && hiveql_kind_is_interval(a))
		return native(operation, left->type, left, right);
	if (hiveql_kind_is_datetime(a) && b == HIVE_INTERVAL_DAY_TIME)
		return native(operation, HIVEQL_TYPE(TIMESTAMP), left, right);
	if (hiveql_kind_is_datetime(a) && b == HIVE_INTERVAL_YEAR_MONTH)
		return hiveql_call(
			left->type, "hive_add_year_month",
			list_make2(left, operation == ADD ? right : hiveql_negative(right, location)));
	if (operation != SUBTRACT || !hiveql_kind_is_datetime(a) || !hiveql_kind_is_datetime(b))
		reject_operands(operations[operation].symbol, list_make2(left, right),
						"Move a date with date_add() or an interval such as INTERVAL '1' DAY. "
						"Cast a string to date or timestamp first.",
						location);
	return hiveql_call(HIVEQL_TYPE(INTERVAL_DAY_TIME), "hive_subtract_timestamps",
					   list_make2(left, right));
}

/* Promotes the operands of an operator that takes only integers, and gives the widest type. */
static const HiveType *
integer_operands(HiveOperator op, List **operands, int location)
{
	const HiveType *type = HIVEQL_TYPE(VOID);
	List *converted = NIL;
	ListCell *cell;

	foreach(cell, *operands)
	{
		const HiveType *own = ((SqlExpr *) lfirst(cell))->type;

		if (!hive_kind_is_integer(own->kind) && own->kind != HIVE_VOID)
			reject_operands(hiveql_operator_name(op), *operands,
							"It takes only integers. Cast the operands to bigint.", location);
		type = hiveql_common_type(type, own);
	}
	if (type->kind == HIVE_VOID)
		type = HIVEQL_TYPE(INT);
	foreach(cell, *operands)
		converted = lappend(converted, hiveql_promote(lfirst(cell), type, location));
	*operands = converted;
	return type;
}

static SqlExpr *
integer_division(SqlExpr *left, SqlExpr *right, int location)
{
	const HiveType *type = HIVEQL_TYPE(BIGINT);
	List *args = list_make2(left, right);
	int64 divisor;

	integer_operands(HIVE_OP_DIV, &args, location);
	if (hiveql_integer_constant(right, &divisor) && divisor > 0)
		return native(DIVIDE, type, hiveql_convert(left, type, location), right);
	return hiveql_nullable_if(true, hiveql_call(type, "hive_div", args));
}

static bool
is_of_calendar(const SqlExpr *expr)
{
	return hiveql_kind_is_datetime(expr->type->kind) || hiveql_kind_is_interval(expr->type->kind);
}

SqlExpr *
hiveql_arithmetic(HiveOperator op, SqlExpr *left, SqlExpr *right, int location)
{
	Operation operation = op == HIVE_OP_ADD		   ? ADD
						  : op == HIVE_OP_SUBTRACT ? SUBTRACT
						  : op == HIVE_OP_MULTIPLY ? MULTIPLY
						  : op == HIVE_OP_DIVIDE   ? DIVIDE
												   : MOD;

	if (op == HIVE_OP_DIV)
		return integer_division(left, right, location);
	if (operation <= SUBTRACT && (is_of_calendar(left) || is_of_calendar(right)))
		return calendar_arithmetic(operation, left, right, location);
	return numeric_arithmetic(operation, left, right, location);
}

SqlExpr *
hiveql_pmod(SqlExpr *left, SqlExpr *right, int location)
{
	return numeric_arithmetic(PMOD, left, right, location);
}

SqlExpr *
hiveql_bitwise(HiveOperator op, List *args, int location)
{
	const HiveType *type = integer_operands(op, &args, location);

	if (op == HIVE_OP_BIT_NOT)
		return hiveql_form(type, SQL_BINDS_OTHER, "~ %o", args);
	return hiveql_infix(type, SQL_BINDS_OTHER,
						op == HIVE_OP_BIT_AND  ? "&"
						: op == HIVE_OP_BIT_OR ? "|"
											   : "#",
						args);
}

static Datum
negative_value(HiveKind kind, Datum value)
{
	switch (kind)
	{
		case HIVE_FLOAT:
			return Float4GetDatum(-DatumGetFloat4(value));
		case HIVE_DOUBLE:
			return Float8GetDatum(-DatumGetFloat8(value));
		case HIVE_DECIMAL:
			return DirectFunctionCall1(numeric_uminus, value);
		case HIVE_INTERVAL_YEAR_MONTH:
		case HIVE_INTERVAL_DAY_TIME:
			return DirectFunctionCall1(interval_um, value);
		default:
			return hive_integer_datum(kind, (int64) - (uint64) hive_integer_value(kind, value));
	}
}

SqlExpr *
hiveql_negative(SqlExpr *operand, int location)
{
	const HiveType *type = as_number(operand->type);

	if (!hiveql_kind_reads_as_number(type->kind) && !hiveql_kind_is_interval(type->kind))
		reject_operands("-", list_make1(operand), "It takes a number or an interval.", location);
	operand = hiveql_convert(operand, type, location);
	if (type->kind == HIVE_VOID || hiveql_is_null(operand))
		return operand;
	if (hiveql_is_constant(operand))
		return hiveql_constant(type, negative_value(type->kind, operand->value));
	if (hive_kind_is_integer(type->kind) && value_limit(operand, 1) >= type_limit(type->kind))
		return hiveql_wrap_tinyint(hiveql_call(type, "hive_negative", list_make1(operand)));
	return hiveql_form(type, SQL_BINDS_SIGN, "-%o", list_make1(operand));
}
