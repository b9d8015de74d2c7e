/*
 * call_scalar.c
 *		The functions of numbers, strings and dates whose result types take a rule.
 */
#include "postgres.h"

#include "hiveql/analyze/call.h"
#include "hiveql/catalog/settings.h"

static SqlExpr *
call_as(const HiveCall *call, const HiveType *type, List *args)
{
	return hiveql_make_sql_call(call, type, hiveql_function_of(call), args);
}

/* The functions that are other spellings of operators. */
SqlExpr *
hiveql_rule_operator(const HiveCall *call)
{
	static const struct
	{
		const char *name;
		HiveOperator op;
	} operators[] = {
		{"div", HIVE_OP_DIV},
		{"isfalse", HIVE_OP_IS_FALSE},
		{"isnotfalse", HIVE_OP_IS_NOT_FALSE},
		{"isnotnull", HIVE_OP_IS_NOT_NULL},
		{"isnottrue", HIVE_OP_IS_NOT_TRUE},
		{"isnull", HIVE_OP_IS_NULL},
		{"istrue", HIVE_OP_IS_TRUE},
		{"like", HIVE_OP_LIKE},
		{"likeall", HIVE_OP_LIKE_ALL},
		{"likeany", HIVE_OP_LIKE_ANY},
		{"mod", HIVE_OP_MOD},
		{"negative", HIVE_OP_NEGATIVE},
		{"positive", HIVE_OP_POSITIVE},
	};
	size_t i = 0;

	while (i < lengthof(operators) - 1 && strcmp(operators[i].name, call->name) != 0)
		i++;
	return hiveql_operator(operators[i].op, call->args, (HivePredicateUse){0}, call->location);
}

/* The name of a type, called as a function. */
SqlExpr *
hiveql_rule_cast(const HiveCall *call)
{
	HiveKind kind = HIVE_BOOLEAN;

	while (kind < HIVE_INTERVAL_DAY_TIME && strcmp(hive_kind_name(kind), call->name) != 0)
		kind++;
	return hiveql_convert(hiveql_argument(call, 0), hive_type_simple(kind), call->location);
}

SqlExpr *
hiveql_rule_pmod(const HiveCall *call)
{
	return hiveql_pmod(hiveql_argument(call, 0), hiveql_argument(call, 1), call->location);
}

SqlExpr *
hiveql_rule_abs(const HiveCall *call)
{
	const HiveType *type = hiveql_argument(call, 0)->type;

	if (type->kind == HIVE_DECIMAL || type->kind == HIVE_DOUBLE)
		return hiveql_make_sql_call(call, type, "abs", call->args);
	return hiveql_catalog_call(call, call->args);
}

static SqlExpr *
round_decimal(const HiveCall *call, const HiveType *type)
{
	SqlExpr *value = hiveql_argument(call, 0);
	bool has_places = list_length(call->args) > 1;
	bool is_null = has_places && hiveql_is_null(hiveql_argument(call, 1));
	int64 places = has_places && !is_null ? hiveql_constant_argument(call, 1) : 0;
	int whole = type->precision - type->scale + (places < type->scale);
	int scale = (int) Min(Max(places, 0), HIVE_TYPE_MAX_PRECISION);
	SqlExpr *result;

	type = hive_type_decimal(Max(Min(whole + scale, HIVE_TYPE_MAX_PRECISION), 1), scale);
	if (strcmp(call->name, "round") == 0 && !is_null && places == scale &&
		whole + scale <= HIVE_TYPE_MAX_PRECISION)
		return hiveql_call(type, "round",
						   has_places ? list_make2(value, hiveql_int(scale)) : call->args);

	/* The type may have no room for what the rounding leaves. */
	result = call_as(
		call,
		places == scale && whole + scale <= HIVE_TYPE_MAX_PRECISION ? type : HIVEQL_TYPE(DECIMAL),
		call->args);
	return hiveql_convert(result, type, call->location);
}

/* round and bround. */
SqlExpr *
hiveql_rule_round(const HiveCall *call)
{
	SqlExpr *value = hiveql_argument(call, 0);
	const HiveType *type = value->type;
	SqlExpr *result;

	if (!hiveql_kind_reads_as_number(type->kind))
		hiveql_reject_arguments(call, "Argument 1 has to be a number.");
	if (type->kind == HIVE_VOID)
		return value;
	if (type->kind == HIVE_DECIMAL && !hiveql_is_unbounded_decimal(type))
		return round_decimal(call, type);
	if (hive_kind_is_string(type->kind))
		value = hiveql_convert(value, HIVEQL_TYPE(DOUBLE), call->location);
	result = hiveql_call(value->type, hiveql_function_of(call),
						 lcons(value, list_copy_tail(call->args, 1)));
	result->nullable |= type->kind == HIVE_DECIMAL;
	return hiveql_wrap_tinyint(result);
}

/* floor and ceil. */
SqlExpr *
hiveql_rule_floor(const HiveCall *call)
{
	const HiveType *type = hiveql_argument(call, 0)->type;

	if (type->kind != HIVE_DECIMAL)
		return hiveql_catalog_call(call, call->args);
	if (!hiveql_is_unbounded_decimal(type))
		type =
			hive_type_decimal(Min(type->precision - type->scale + 1, HIVE_TYPE_MAX_PRECISION), 0);
	return hiveql_make_sql_call(call, type, call->name, call->args);
}

/* Of a number, or else of a date. */
SqlExpr *
hiveql_rule_trunc(const HiveCall *call)
{
	const HiveType *type = hiveql_argument(call, 0)->type;
	List *args = list_copy(call->args);

	if (!hive_kind_is_number(type->kind))
	{
		if (list_length(args) == 1)
			hiveql_reject_arguments(call, "Give it a number, or a date and a unit such as 'MM'.");
		return hiveql_catalog_call(call, args);
	}
	if (list_length(args) > 1)
		lsecond(args) = hiveql_promote(lsecond(args), HIVEQL_TYPE(INT), call->location);
	if (type->kind == HIVE_DECIMAL)
		type = hive_type_decimal(HIVE_TYPE_MAX_PRECISION, 18);
	return hiveql_wrap_tinyint(call_as(call, type, args));
}

SqlExpr *
hiveql_rule_shift(const HiveCall *call)
{
	SqlExpr *count = hiveql_convert(hiveql_argument(call, 1), HIVEQL_TYPE(INT), call->location);

	return hiveql_catalog_call(call, list_make2(hiveql_argument(call, 0), count));
}

SqlExpr *
hiveql_rule_width_bucket(const HiveCall *call)
{
	List *bounds = list_truncate(list_copy(call->args), 3);
	const HiveType *type = hiveql_common_argument_type(call, bounds);

	bounds = hiveql_convert_all(bounds, type, call->location);
	return hiveql_catalog_call(call, lappend(bounds, llast(call->args)));
}

/* A number that is no integer is taken as its text. */
SqlExpr *
hiveql_rule_hex(const HiveCall *call)
{
	SqlExpr *value = hiveql_argument(call, 0);

	if (!hive_kind_is_integer(value->type->kind) && value->type->kind != HIVE_BINARY)
		value = hiveql_convert(value, HIVEQL_TYPE(STRING), call->location);
	return hiveql_catalog_call(call, list_make1(value));
}

/* Of chars and varchars only, it is one as long as all of them, if there can be such. */
static const HiveType *
concatenation_type(const List *args)
{
	HiveKind kind = HIVE_CHAR;
	int binaries = 0;
	int length = 0;
	ListCell *cell;

	foreach(cell, args)
	{
		const HiveType *type = ((SqlExpr *) lfirst(cell))->type;

		binaries += type->kind == HIVE_BINARY;
		if (kind == HIVE_STRING)
			continue;
		length += type->length;
		kind = type->kind == HIVE_VARCHAR ? HIVE_VARCHAR : kind;
		if (type->length == 0 ||
			length > (kind == HIVE_CHAR ? HIVE_TYPE_MAX_CHAR : HIVE_TYPE_MAX_VARCHAR))
			kind = HIVE_STRING;
	}
	if (args != NIL && binaries == list_length(args))
		return HIVEQL_TYPE(BINARY);
	return args == NIL || kind == HIVE_STRING ? HIVEQL_TYPE(STRING) : hive_type_sized(kind, length);
}

/* For parameters of type hive_string, to which Postgres casts all but these by itself. */
static List *
string_arguments(const List *args, int location)
{
	List *strings = NIL;
	ListCell *cell;

	if (list_length(args) >= FUNC_MAX_ARGS)
		return hiveql_variadic_array(hiveql_convert_all(args, HIVEQL_TYPE(STRING), location));
	foreach(cell, args)
	{
		SqlExpr *arg = lfirst(cell);

		if (hiveql_kind_is_interval(arg->type->kind) || arg->type->kind == HIVE_BINARY)
			arg = hiveql_convert(arg, HIVEQL_TYPE(STRING), location);
		strings = lappend(strings, arg);
	}
	return strings;
}

SqlExpr *
hiveql_rule_concat(const HiveCall *call)
{
	const HiveType *type = concatenation_type(call->args);

	if (type->kind == HIVE_BINARY)
		return call_as(call, type, hiveql_variadic_array(call->args));
	return hiveql_convert(
		call_as(call, HIVEQL_TYPE(STRING), string_arguments(call->args, call->location)), type,
		call->location);
}

SqlExpr *
hiveql_rule_concat_ws(const HiveCall *call)
{
	const HiveType *text = HIVEQL_TYPE(STRING);
	SqlExpr *separator = hiveql_argument(call, 0);
	List *parts = list_copy_tail(call->args, 1);
	ListCell *cell;

	foreach(cell, parts)
	{
		SqlExpr *part = lfirst(cell);

		if (part->type->kind == HIVE_ARRAY)
			lfirst(cell) = hiveql_convert(part, hive_type_array(text), call->location);
		else if (!hive_kind_is_string(part->type->kind))
			lfirst(cell) = hiveql_convert(part, text, call->location);
	}
	if (list_length(parts) >= FUNC_MAX_ARGS)
		parts = hiveql_variadic_array(hiveql_convert_all(parts, text, call->location));
	return hiveql_nullable_if(separator->nullable, call_as(call, text, lcons(separator, parts)));
}

/* upper and lower keep a char's or a varchar's type, and so cut a result that has grown. */
SqlExpr *
hiveql_rule_change_case(const HiveCall *call)
{
	const HiveType *type = hiveql_argument(call, 0)->type;
	SqlExpr *result = hiveql_catalog_call(call, call->args);

	return hive_kind_is_string(type->kind) ? hiveql_convert(result, type, call->location) : result;
}

/* Values of different kinds are never equal, and Postgres's types cannot tell all kinds apart. */
SqlExpr *
hiveql_rule_field(const HiveCall *call)
{
	SqlExpr *value = hiveql_argument(call, 0);
	List *args = list_make1(value);
	ListCell *cell;

	for_each_from(cell, call->args, 1)
	{
		SqlExpr *candidate = lfirst(cell);

		if (candidate->type->kind == value->type->kind)
			args = lappend(lappend(args, candidate), hiveql_int(foreach_current_index(cell)));
	}
	if (list_length(args) == 1)
		args = lappend(lappend(args, hiveql_null(value->type)), hiveql_int(0));
	value = hiveql_sql_case(HIVEQL_TYPE(INT), lappend(args, hiveql_int(0)));
	value->has_operand = true;
	return hiveql_nullable_if(false, value);
}

SqlExpr *
hiveql_rule_elt(const HiveCall *call)
{
	return call_as(call, HIVEQL_TYPE(STRING),
				   lcons(hiveql_argument(call, 0),
						 string_arguments(list_copy_tail(call->args, 1), call->location)));
}

/* The result is of the argument's kind, at its greatest size. */
SqlExpr *
hiveql_rule_mask(const HiveCall *call)
{
	const HiveType *type = hiveql_argument(call, 0)->type;

	if (type->kind == HIVE_DECIMAL)
		type = hive_type_decimal(HIVE_TYPE_MAX_PRECISION, 18);
	else if (type->kind == HIVE_VARCHAR || type->kind == HIVE_CHAR)
		type = hive_type_sized(type->kind, type->kind == HIVE_CHAR ? HIVE_TYPE_MAX_CHAR
																   : HIVE_TYPE_MAX_VARCHAR);
	return hiveql_wrap_tinyint(call_as(call, type, call->args));
}

static bool
postgres_type_tells(const HiveType *type)
{
	if (hive_type_is_native_array(type))
		return postgres_type_tells(type->children[0]);
	return type->kind < HIVE_INTERVAL_YEAR_MONTH && type->kind != HIVE_TINYINT &&
		   type->kind != HIVE_VARCHAR && type->kind != HIVE_CHAR;
}

/* hash and murmur_hash.  Several arguments hash as a struct of them does. */
SqlExpr *
hiveql_rule_hash(const HiveCall *call)
{
	bool are_plain = list_length(call->args) <= FUNC_MAX_ARGS;
	SqlExpr *value;
	ListCell *cell;

	foreach(cell, call->args)
		are_plain &= postgres_type_tells(((SqlExpr *) lfirst(cell))->type);
	if (are_plain)
		return call_as(call, HIVEQL_TYPE(INT), call->args);
	value = list_length(call->args) == 1
				? linitial(call->args)
				: hiveql_call_builtin("struct", call->args, call->location);
	return hiveql_make_sql_call(call, HIVEQL_TYPE(INT), psprintf("hive_%s_as", call->name),
								list_make2(value, hiveql_type_constant(value->type)));
}

/* The optimizer casts a string first, and so reads a timestamp that is written with a T. */
SqlExpr *
hiveql_rule_date_part(const HiveCall *call)
{
	SqlExpr *value = hiveql_argument(call, 0);
	bool of_time = strcmp(call->name, "hour") == 0 || strcmp(call->name, "minute") == 0 ||
				   strcmp(call->name, "second") == 0;

	if (hiveql_optimizes() && hive_kind_is_string(value->type->kind) && !of_time &&
		strcmp(call->name, "dayofmonth") != 0)
		value = hiveql_convert(value, HIVEQL_TYPE(DATE), call->location);
	return hiveql_catalog_call(call, list_make1(value));
}

SqlExpr *
hiveql_rule_sentences(const HiveCall *call)
{
	return call_as(call, hive_type_array(hive_type_array(HIVEQL_TYPE(STRING))), call->args);
}

SqlExpr *
hiveql_rule_assert_true(const HiveCall *call)
{
	SqlExpr *result = call_as(call, HIVEQL_TYPE(VOID), call->args);

	result->contents |= SQL_HAS_VOLATILE;
	return result;
}

/* As in Hive, it is settled when the statement is compiled. */
SqlExpr *
hiveql_rule_current_database(const HiveCall *call pg_attribute_unused())
{
	return hiveql_string(hiveql_current_database());
}
