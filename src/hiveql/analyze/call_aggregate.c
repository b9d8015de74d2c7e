/*
 * call_aggregate.c
 *		The aggregates whose result types, or Postgres counterparts, take a rule.
 */
#include "postgres.h"

#include "hiveql/analyze/call.h"

/* Postgres has no DISTINCT in a window, so the distinct values are collected first. */
static SqlExpr *
distinct_in_window(const HiveCall *call, SqlExpr *value)
{
	SqlExpr *set = hiveql_make_sql_call(call, hive_type_array(value->type), "hive_collect_set",
										list_make1(hiveql_typed(value)));

	return hiveql_nullable_if(false, set);
}

static SqlExpr *
count_where(const HiveCall *call, List *counted, const List *required)
{
	SqlExpr *result = hiveql_make_sql_call(call, HIVEQL_TYPE(BIGINT), "count", counted);
	ListCell *cell;

	result->nullable = false;
	foreach(cell, required)
		if (((SqlExpr *) lfirst(cell))->nullable)
			result->filter = hiveql_and(
				result->filter, hiveql_operator(HIVE_OP_IS_NOT_NULL, list_make1(lfirst(cell)),
												(HivePredicateUse){0}, call->location));
	hiveql_add_contents(result);
	return result;
}

/* A row of several values counts only if none of them is NULL. */
SqlExpr *
hiveql_rule_count(const HiveCall *call)
{
	List *keys = NIL;
	ListCell *cell;

	if (!call->distinct && list_length(call->args) > 1)
		hiveql_reject_arguments(call, "Give it one argument, or write count(DISTINCT ...).");
	if (!call->distinct)
		return count_where(call, call->args, NIL);

	foreach(cell, call->args)
		keys = lappend(keys, hiveql_typed(hiveql_grouping_form(lfirst(cell))));
	if (call->window != NULL)
	{
		SqlExpr *set;

		if (list_length(keys) > 1)
			hiveql_unsupported(call->location, "count(DISTINCT ...) of several values in a window",
							   "Count a concat() of them.");
		set = distinct_in_window(call, linitial(keys));
		return hiveql_sql_cast(HIVEQL_TYPE(BIGINT),
							   hiveql_call(HIVEQL_TYPE(INT), "hive_size", list_make1(set)));
	}
	if (list_length(keys) == 1)
		return count_where(call, keys, NIL);
	return count_where(call,
					   list_make1(hiveql_form(HIVEQL_TYPE(UNTYPED), SQL_BINDS_ALL, "(%l)", keys)),
					   call->args);
}

SqlExpr *
hiveql_rule_regr_count(const HiveCall *call)
{
	return count_where(call, NIL, call->args);
}

static const HiveType *
sum_type(const HiveType *type)
{
	if (type->kind != HIVE_DECIMAL)
		return hive_kind_is_integer(type->kind) ? HIVEQL_TYPE(BIGINT) : HIVEQL_TYPE(DOUBLE);
	if (hiveql_is_unbounded_decimal(type))
		return type;
	return hive_type_decimal(Min(type->precision + 10, HIVE_TYPE_MAX_PRECISION), type->scale);
}

static const HiveType *
mean_type(const HiveType *type)
{
	int whole = type->precision - type->scale;
	int scale = Min(type->scale + 4, HIVE_TYPE_MAX_PRECISION - whole);

	if (type->kind != HIVE_DECIMAL)
		return HIVEQL_TYPE(DOUBLE);
	return hiveql_is_unbounded_decimal(type) ? type : hive_type_decimal(whole + scale, scale);
}

/* To sum, a string that is no number is 0.  Its length is NULL only if the string is. */
static SqlExpr *
string_addend(SqlExpr *string, int location)
{
	return hiveql_form(HIVEQL_TYPE(DOUBLE), SQL_BINDS_ALL, "COALESCE(%a, 0 * length(%a))",
					   list_make2(hiveql_convert(string, HIVEQL_TYPE(DOUBLE), location), string));
}

/* hive_sum or hive_avg, told the digits of a decimal result that they could not work out. */
static SqlExpr *
total(const HiveCall *call, const HiveType *type)
{
	SqlExpr *value = hiveql_typed(hiveql_argument(call, 0));
	List *args = list_make1(value);

	if (call->distinct && call->window != NULL)
	{
		if (hiveql_is_unbounded_decimal(type))
			type = hive_type_decimal(HIVE_TYPE_MAX_PRECISION, 18);
		if (hive_kind_is_string(value->type->kind) && strcmp(call->name, "sum") == 0)
			value = string_addend(value, call->location);
		else if (type->kind != HIVE_DECIMAL)
			value = hiveql_convert(value, type, call->location);
		args = list_make1(distinct_in_window(call, value));
	}
	if (type->kind == HIVE_DECIMAL && !hiveql_is_unbounded_decimal(type))
		args = list_make3(linitial(args), hiveql_int(type->precision), hiveql_int(type->scale));
	if (call->distinct && call->window != NULL)
		return hiveql_nullable_if(
			true, hiveql_call(type, psprintf("hive_%s_of_array", call->name), args));
	return hiveql_make_sql_call(call, type, hiveql_function_of(call), args);
}

SqlExpr *
hiveql_rule_sum(const HiveCall *call)
{
	const HiveType *input = hiveql_argument(call, 0)->type;
	const HiveType *type = sum_type(input);

	/* Ten more digits, or 32 more bits, take billions of rows to fill. */
	bool has_room = input->kind == HIVE_DECIMAL ? type->precision == input->precision + 10
												: input->kind <= HIVE_INT;

	if (call->summed != NULL && !call->distinct)
		*call->summed = lappend(*call->summed, hiveql_argument(call, 0));
	if (has_room && !(call->distinct && call->window != NULL))
		return hiveql_make_sql_call(call, type, "sum", call->args);
	return total(call, type);
}

static bool
is_summed_earlier(const HiveCall *call)
{
	const List *summed = call->summed != NULL && !call->distinct ? *call->summed : NIL;
	ListCell *cell;

	foreach(cell, summed)
		if (hiveql_equal(lfirst(cell), hiveql_argument(call, 0)))
			return true;
	return false;
}

/*
 * The optimizer (HiveAggregateReduceFunctionsRule) gives a sum that the query already has the type
 * of the mean, and casts the quotient back only if the mean has fewer than 6 decimals.
 */
static SqlExpr *
decimal_mean(const HiveCall *call, SqlExpr *sum, SqlExpr *count)
{
	const HiveType *type = mean_type(hiveql_argument(call, 0)->type);
	SqlExpr *mean =
		hiveql_arithmetic(HIVE_OP_DIVIDE, is_summed_earlier(call) ? hiveql_relabel(sum, type) : sum,
						  count, call->location);

	if (type->scale < Min(6, HIVE_TYPE_MAX_PRECISION - (type->precision - type->scale)))
		return hiveql_convert(mean, type, call->location);
	return mean;
}

/*
 * The optimizer divides the sum by the count, outside windows.  So a decimal gets more digits, a
 * sum of bigints may wrap, and a string that is no number counts as 0.
 */
SqlExpr *
hiveql_rule_avg(const HiveCall *call)
{
	SqlExpr *value = hiveql_argument(call, 0);
	HiveKind kind = value->type->kind;
	HiveCall sum = *call;

	if (!hiveql_optimizes() || call->window != NULL ||
		(value->contents == 0 && !hive_kind_is_string(kind)) ||
		(value->contents & SQL_HAS_VOLATILE) != 0 ||
		!(kind == HIVE_BIGINT || kind == HIVE_DECIMAL || hive_kind_is_string(kind)))
		return total(call, mean_type(value->type));
	sum.name = "sum";
	sum.summed = NULL;
	if (kind == HIVE_DECIMAL && !hiveql_is_unbounded_decimal(value->type))
		return decimal_mean(call, hiveql_rule_sum(&sum), hiveql_rule_count(call));
	return hiveql_arithmetic(HIVE_OP_DIVIDE, hiveql_rule_sum(&sum), hiveql_rule_count(call),
							 call->location);
}

SqlExpr *
hiveql_rule_regr_avg(const HiveCall *call)
{
	int position = strcmp(call->name, "regr_avgx") == 0;
	SqlExpr *value = hiveql_argument(call, position);
	HiveCall mean = *call;
	SqlExpr *result;

	mean.name = "avg";
	mean.args = list_make1(value);
	result = total(&mean, mean_type(value->type));
	result->filter =
		count_where(call, NIL, list_make1(hiveql_argument(call, 1 - position)))->filter;
	hiveql_add_contents(result);
	return result;
}

SqlExpr *
hiveql_rule_min_max(const HiveCall *call)
{
	SqlExpr *value = hiveql_typed(hiveql_argument(call, 0));
	const HiveType *type = value->type;
	HiveCall plain = *call;
	const char *function = call->name;

	plain.distinct = false;
	if (hiveql_type_contains(type, HIVE_MAP))
		hiveql_reject_arguments(call, "Maps have no order.");
	if (type->kind == HIVE_BOOLEAN)
		function = strcmp(call->name, "max") == 0 ? "bool_or" : "bool_and";

	/* Postgres's has none for bytea, and makes text of a varchar. */
	else if (!hive_kind_is_primitive(type->kind) || type->kind == HIVE_BINARY ||
			 type->kind == HIVE_VARCHAR)
		function = hiveql_function_of(call);
	else
		value = hiveql_collate_bytes(value);
	return hiveql_inherit_collation(hiveql_make_sql_call(&plain, type, function, list_make1(value)),
									list_make1(value));
}

SqlExpr *
hiveql_rule_collect(const HiveCall *call)
{
	SqlExpr *value = hiveql_typed(hiveql_argument(call, 0));

	return hiveql_make_sql_call(call, hive_type_array(value->type), hiveql_function_of(call),
								list_make1(value));
}

SqlExpr *
hiveql_rule_percentile(const HiveCall *call)
{
	const HiveType *fractions = hiveql_argument(call, 1)->type;
	bool several = fractions->kind == HIVE_ARRAY;
	const HiveType *type = several ? hive_type_array(HIVEQL_TYPE(DOUBLE)) : HIVEQL_TYPE(DOUBLE);
	List *args = list_copy(call->args);

	if (!hiveql_kind_reads_as_number((several ? fractions->children[0] : fractions)->kind))
		hiveql_reject_arguments(call, "Argument 2 has to be a fraction, or an array of them.");
	lsecond(args) = hiveql_promote(lsecond(args), type, call->location);
	return hiveql_make_sql_call(call, type, hiveql_function_of(call), args);
}

SqlExpr *
hiveql_rule_histogram(const HiveCall *call)
{
	return hiveql_make_sql_call(call,
								hive_type_parse(HIVE_LITERAL("array<struct<x:double,y:double>>")),
								hiveql_function_of(call), call->args);
}

SqlExpr *
hiveql_rule_ngrams(const HiveCall *call)
{
	const HiveType *words = hive_type_array(HIVEQL_TYPE(STRING));
	bool has_sentences = !hive_type_is_native_array(hiveql_argument(call, 0)->type);
	List *args = list_copy(call->args);

	linitial(args) = hiveql_convert(linitial(args), has_sentences ? hive_type_array(words) : words,
									call->location);
	if (hiveql_argument(call, 1)->type->kind == HIVE_ARRAY)
		lsecond(args) = hiveql_convert(lsecond(args), words, call->location);
	return hiveql_make_sql_call(
		call,
		hive_type_parse(HIVE_LITERAL("array<struct<ngram:array<string>,estfrequency:double>>")),
		hiveql_function_of(call), args);
}
