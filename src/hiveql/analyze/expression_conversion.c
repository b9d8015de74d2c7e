/*
 * expression_conversion.c
 *		Converting an expression to another type, with as little SQL as that takes.
 */
#include "postgres.h"

#include "hiveql/analyze/expression_parts.h"
#include "value/convert.h"

SqlExpr *
hiveql_relabel(SqlExpr *expr, const HiveType *type)
{
	SqlExpr *relabelled;

	if (hive_type_equals(expr->type, type))
		return expr;
	relabelled = hiveql_form(type, expr->precedence, "%a", list_make1(expr));
	relabelled->collation = expr->collation;
	return relabelled;
}

static bool
decimal_holds(const HiveType *to, const HiveType *from)
{
	from = hiveql_as_decimal(from);
	return hiveql_is_unbounded_decimal(to) ||
		   (!hiveql_is_unbounded_decimal(from) && to->scale >= from->scale &&
			to->precision - to->scale >= from->precision - from->scale);
}

/* Whether Postgres's implicit cast of one number to the other is Hive's conversion. */
static bool
number_widens(const HiveType *from, const HiveType *to)
{
	return hive_kind_is_number(from->kind) && hive_kind_is_number(to->kind) &&
		   hiveql_converts_implicitly(from, to) &&
		   (to->kind != HIVE_DECIMAL || decimal_holds(to, from));
}

/* Whether every value of one type is, just as Postgres holds it, a value of the other. */
static bool
is_same_in_postgres(const HiveType *from, const HiveType *to)
{
	if (from->kind == HIVE_TINYINT && to->kind == HIVE_SMALLINT)
		return true;
	if (from->kind != to->kind)
		return false;
	if (to->kind == HIVE_DECIMAL)
		return decimal_holds(to, from);
	if (to->kind == HIVE_ARRAY)
		return is_same_in_postgres(from->children[0], to->children[0]);
	if (to->kind == HIVE_VARCHAR || to->kind == HIVE_CHAR)
		return to->length == 0 || (from->length != 0 && from->length <= to->length);
	return hive_type_equals(from, to);
}

static bool
postgres_casts_alike(const HiveType *from, const HiveType *to)
{
	switch (to->kind)
	{
		case HIVE_STRING:
			return hive_kind_is_string(from->kind) || hive_kind_is_integer(from->kind);
		case HIVE_DATE:
		case HIVE_TIMESTAMP:
			return hiveql_kind_is_datetime(from->kind);
		case HIVE_BOOLEAN:
			return from->kind == HIVE_INT;
		default:
			return number_widens(from, to) || (from->kind == HIVE_BOOLEAN && to->kind == HIVE_INT);
	}
}

static bool
can_convert_primitive(HiveKind from, HiveKind to)
{
	if (from == to || hive_kind_is_string(from) || hive_kind_is_string(to))
		return true;
	if (from == HIVE_BINARY || to == HIVE_BINARY || to == HIVE_VOID ||
		hiveql_kind_is_interval(from) || hiveql_kind_is_interval(to))
		return false;
	if (to == HIVE_DATE)
		return from == HIVE_TIMESTAMP;
	return from != HIVE_DATE || to != HIVE_DECIMAL;
}

static bool
can_convert(const HiveType *from, const HiveType *to)
{
	if (from->kind == HIVE_VOID)
		return true;
	if (hive_kind_is_primitive(from->kind) && hive_kind_is_primitive(to->kind))
		return to->kind != HIVE_VOID && can_convert_primitive(from->kind, to->kind);
	if (from->kind != to->kind || from->child_count != to->child_count)
		return false;
	for (int i = 0; i < from->child_count; i++)
		if (!can_convert(from->children[i], to->children[i]))
			return false;
	return true;
}

static bool
can_give_null(HiveKind from, HiveKind to)
{
	if (hive_kind_is_string(to) || to == HIVE_BINARY)
		return false;
	if (to == HIVE_BOOLEAN)
		return from == HIVE_DATE;
	return to == HIVE_DECIMAL || to == HIVE_TIMESTAMP || from < HIVE_BOOLEAN || from > HIVE_DOUBLE;
}

static SqlExpr *
call_cast_function(SqlExpr *expr, const HiveType *type)
{
	const char *function = psprintf("hive_to_%s", hive_kind_name(type->kind));
	List *args = list_make1(expr);

	/* No cast to these has a limit, so the widest stands in for one that declares none. */
	if (hiveql_is_unbounded_decimal(type))
		args = list_make3(expr, hiveql_int(HIVE_TYPE_MAX_PRECISION), hiveql_int(18));
	else if (type->kind == HIVE_DECIMAL)
		args = list_make3(expr, hiveql_int(type->precision), hiveql_int(type->scale));
	else if (type->kind == HIVE_VARCHAR || type->kind == HIVE_CHAR)
		args = list_make2(expr, hiveql_int(type->length));
	else if (type->kind == HIVE_DATE)
		function = "hive_cast_date";
	else if (hiveql_kind_is_interval(type->kind))
		function = psprintf("hive_%s", hive_kind_name(type->kind));

	return hiveql_nullable_if(expr->nullable || can_give_null(expr->type->kind, type->kind),
							  hiveql_call(type, function, args));
}

static SqlExpr *
convert_primitive(SqlExpr *expr, const HiveType *type, int location)
{
	const HiveType *text = HIVEQL_TYPE(STRING);
	Datum value;

	if (hive_kind_is_string(type->kind) && type->kind != HIVE_STRING && type->length == 0)
		return hiveql_sql_cast(type, hiveql_convert(expr, text, location));
	if (hiveql_is_constant(expr) && !hiveql_is_unbounded_decimal(type))
		return hive_cast_primitive(expr->type, expr->value, type, &value)
				   ? hiveql_constant(type, value)
				   : hiveql_null(type);
	if (is_same_in_postgres(expr->type, type))
		return hiveql_relabel(expr, type);
	if (postgres_casts_alike(expr->type, type))
		return hiveql_inherit_collation(hiveql_sql_cast(type, expr), list_make1(expr));

	/* Postgres's type does not say which of the two kinds an interval is. */
	if (expr->type->kind == HIVE_INTERVAL_YEAR_MONTH)
		return hiveql_convert(hiveql_call(text, "hive_year_month_text", list_make1(expr)), type,
							  location);
	return call_cast_function(expr, type);
}

static SqlExpr *
convert_complex(SqlExpr *expr, const HiveType *type)
{
	SqlExpr *converted;

	if (is_same_in_postgres(expr->type, type))
		return hiveql_relabel(expr, type);
	if (hive_type_is_native_array(type) &&
		(expr->type->children[0]->kind == HIVE_VOID ||
		 postgres_casts_alike(expr->type->children[0], type->children[0])))
		return hiveql_sql_cast(type, expr);

	converted =
		hiveql_call(type, "hive_convert",
					list_make3(expr, hiveql_type_constant(expr->type), hiveql_type_constant(type)));
	if (!hive_type_is_native_array(type))
		return converted;
	return hiveql_nullable_if(
		expr->nullable,
		hiveql_call(type, "hive_from_value", list_make2(converted, hiveql_null(type))));
}

SqlExpr *
hiveql_convert(SqlExpr *expr, const HiveType *type, int location)
{
	if (hive_type_equals(expr->type, type))
		return expr;
	if (!can_convert(expr->type, type))
		hiveql_type_error(
			location,
			errmsg("cannot convert %s to %s", hiveql_type_name(expr->type), hiveql_type_name(type)),
			hive_kind_is_primitive(expr->type->kind) && hive_kind_is_primitive(type->kind)
				? errhint("Cast it to string first, if its text is what you mean.")
				: errhint("Take its parts, or build it, with subscripts, fields, "
						  "array(), map() or named_struct()."));
	if (hiveql_is_null(expr))
		return hiveql_null(type);
	if (expr->type->kind == HIVE_VOID)
		return hiveql_sql_cast(type, expr);
	return hive_kind_is_primitive(type->kind) ? convert_primitive(expr, type, location)
											  : convert_complex(expr, type);
}

List *
hiveql_convert_all(const List *exprs, const HiveType *type, int location)
{
	List *converted = NIL;
	ListCell *cell;

	foreach(cell, exprs)
		converted = lappend(converted, hiveql_convert(lfirst(cell), type, location));
	return converted;
}

SqlExpr *
hiveql_promote(SqlExpr *expr, const HiveType *type, int location)
{
	return number_widens(expr->type, type) ? expr : hiveql_convert(expr, type, location);
}

List *
hiveql_promote_all(const List *exprs, const HiveType *type, int location)
{
	List *promoted = NIL;
	bool has_type = false;
	ListCell *cell;

	foreach(cell, exprs)
		has_type |= ((SqlExpr *) lfirst(cell))->type->kind == type->kind;
	foreach(cell, exprs)
	{
		SqlExpr *expr = lfirst(cell);

		if (!has_type)
			expr = hiveql_convert(expr, type, location);
		else if (!hiveql_is_null(expr) || expr->type->kind != HIVE_VOID)
			expr = hiveql_promote(expr, type, location);
		promoted = lappend(promoted, expr);
	}
	return promoted;
}

SqlExpr *
hiveql_typed(SqlExpr *expr)
{
	HiveKind kind = expr->type->kind;

	if (hiveql_is_constant(expr) && kind == (expr->isnull ? HIVE_VOID : HIVE_STRING))
		return hiveql_sql_cast(expr->type, expr);
	return expr;
}

SqlExpr *
hiveql_wrap_tinyint(SqlExpr *expr)
{
	if (expr->type->kind != HIVE_TINYINT)
		return expr;
	return hiveql_call(expr->type, "hive_to_tinyint", list_make1(expr));
}
