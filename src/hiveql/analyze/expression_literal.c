/*
 * expression_literal.c
 *		Literals, and the values of arguments that have to be constant.
 */
#include "postgres.h"

#include "common/encoding.h"
#include "hiveql/analyze/expression_parts.h"
#include "utils/builtins.h"
#include "value/convert.h"
#include "value/numeric.h"

SqlExpr *
hiveql_decimal_literal(HiveSlice text)
{
	HiveDecimal value;
	int digits = 1;

	if (!hive_parse_decimal(text, &value))
		return NULL;
	hive_decimal_strip(&value);
	while (value.magnitude >= hive_powers_of_ten[digits])
		digits++;
	return hiveql_constant(hive_type_decimal(Max(digits, value.scale), value.scale),
						   hive_decimal_to_numeric(&value));
}

static SqlExpr *
parsed_literal(const HiveExpr *expr)
{
	HiveSlice text = hive_from_server(hive_slice_from_cstring(expr->text));
	HiveKind kind = expr->type->kind;
	Datum value;

	if (!hive_field_from_text(expr->type, text, &value))
		ereport(ERROR,
				(errcode(ERRCODE_INVALID_TEXT_REPRESENTATION),
				 errmsg("\"%s\" is not a valid %s", hive_excerpt(text), hive_kind_name(kind)),
				 kind == HIVE_DATE		  ? errhint("Write it as yyyy-mm-dd.")
				 : kind == HIVE_TIMESTAMP ? errhint("Write it as yyyy-mm-dd hh:mm:ss.")
										  : 0,
				 hiveql_errposition(expr->location)));
	return hiveql_constant(expr->type, value);
}

static SqlExpr *
literal_value(const HiveExpr *expr)
{
	SqlExpr *decimal;

	switch (expr->type->kind)
	{
		case HIVE_VOID:
			return hiveql_null(expr->type);
		case HIVE_STRING:
			return hiveql_string(expr->text);
		case HIVE_DECIMAL:
			decimal = hiveql_decimal_literal(hive_slice_from_cstring(expr->text));
			return decimal != NULL ? decimal : hiveql_null(hive_type_decimal(1, 0));
		default:
			return parsed_literal(expr);
	}
}

SqlExpr *
hiveql_literal(const HiveExpr *expr)
{
	SqlExpr *literal = literal_value(expr);

	literal->is_literal = true;
	return literal;
}

SqlExpr *
hiveql_interval(SqlExpr *amount, const char *unit, int location)
{
	HiveKind kind = amount->type->kind;
	bool counts_months = strncmp(unit, "year", 4) == 0 || strcmp(unit, "month") == 0;

	if (!hiveql_kind_reads_as_number(kind))
		hiveql_type_error(
			location, errmsg("an interval cannot be made of %s", hiveql_type_name(amount->type)),
			errhint("Give a number or a string, as in INTERVAL '3' DAY."));
	return hiveql_fold(hiveql_call(counts_months ? HIVEQL_TYPE(INTERVAL_YEAR_MONTH)
												 : HIVEQL_TYPE(INTERVAL_DAY_TIME),
								   "hive_interval", list_make2(amount, hiveql_string(unit))));
}

bool
hiveql_integer_constant(SqlExpr *expr, int64 *value)
{
	if (!hive_kind_is_integer(expr->type->kind))
		return false;
	expr = hiveql_fold(expr);
	if (!hiveql_is_constant(expr) || expr->isnull)
		return false;
	*value = hive_integer_value(expr->type->kind, expr->value);
	return true;
}

char *
hiveql_string_constant(SqlExpr *expr)
{
	if (!hive_kind_is_string(expr->type->kind))
		return NULL;
	expr = hiveql_fold(hiveql_convert(expr, HIVEQL_TYPE(STRING), -1));
	return hiveql_is_constant(expr) && !expr->isnull ? TextDatumGetCString(expr->value) : NULL;
}
