/*
 * call_window.c
 *		OVER clauses, and the functions that exist only in windows.
 */
#include "postgres.h"

#include "hiveql/analyze/call.h"

#define window_error(window, ...)                                                                  \
	ereport(ERROR, (errcode(ERRCODE_WINDOWING_ERROR), hiveql_errposition((window)->location),      \
					__VA_ARGS__))

static const HiveWindow *
named_window(const HiveScope *scope, const HiveWindow *user)
{
	ListCell *cell;

	foreach(cell, scope->windows)
		if (strcmp(((HiveWindow *) lfirst(cell))->name, user->base) == 0)
			return lfirst(cell);
	window_error(user, errmsg("window \"%s\" does not exist", user->base),
				 errhint("Define it in a WINDOW clause of the same SELECT."));
}

/* A window takes from the one that it names each part that it lacks. */
static HiveWindow
with_inherited_parts(const HiveScope *scope, const HiveWindow *window)
{
	HiveWindow whole = *window;

	for (int steps = 0; window->base != NULL; steps++)
	{
		window = named_window(scope, window);
		if (steps > list_length(scope->windows))
			window_error(window, errmsg("window \"%s\" is defined by itself", window->name));
		if (whole.partition_by == NIL)
			whole.partition_by = window->partition_by;
		if (whole.order_by == NIL)
			whole.order_by = window->order_by;
		if (whole.frame == HIVE_FRAME_NONE)
		{
			whole.frame = window->frame;
			whole.start = window->start;
			whole.end = window->end;
		}
	}
	return whole;
}

static bool
has_offset(HiveFrameBound bound)
{
	return bound.kind == HIVE_BOUND_PRECEDING || bound.kind == HIVE_BOUND_FOLLOWING;
}

/*
 * A RANGE offset counts days of a date and seconds of a timestamp.  Of the distance between
 * decimals Hive drops the fraction (HiveDecimalValueBoundaryScanner), so 1 reaches as far as 1.99.
 */
static const char *
offset_sql(int offset, const HiveType *key)
{
	int decimals = hiveql_is_unbounded_decimal(key) ? HIVE_TYPE_MAX_PRECISION : key->scale;

	if (hiveql_kind_is_datetime(key->kind))
		return psprintf("INTERVAL '%d %s'", offset, key->kind == HIVE_DATE ? "days" : "seconds");
	if (decimals == 0)
		return psprintf("%d", offset);
	return psprintf("%d.%s", offset, (char *) memset(palloc0(decimals + 1), '9', decimals));
}

/* The least distance above the offset.  Hive measures timestamps in milliseconds. */
static const char *
beyond_offset_sql(int offset, const HiveType *key)
{
	if (key->kind == HIVE_TIMESTAMP)
		return psprintf("INTERVAL '%d.001 seconds'", offset);
	if (key->kind == HIVE_DATE)
		return psprintf("INTERVAL '%lld days'", offset + 1LL);
	if (key->kind == HIVE_FLOAT || key->kind == HIVE_DOUBLE)
		return psprintf("%d.000001", offset);
	return psprintf("%lld", offset + 1LL);
}

static const char *
bound_sql(HiveFrameBound bound, const HiveType *key, bool excludes_offset)
{
	const char *direction = bound.kind < HIVE_BOUND_CURRENT_ROW ? "PRECEDING" : "FOLLOWING";

	if (bound.kind == HIVE_BOUND_CURRENT_ROW)
		return "CURRENT ROW";
	if (!has_offset(bound))
		return psprintf("UNBOUNDED %s", direction);
	return psprintf("%s %s", (excludes_offset ? beyond_offset_sql : offset_sql)(bound.offset, key),
					direction);
}

/* The type that a RANGE offset measures.  Strings have no distance, so Hive stops at the peers. */
static const HiveType *
range_key(HiveWindow *window, const List *keys)
{
	const HiveType *type = keys != NIL ? ((SqlSortKey *) linitial(keys))->expr->type : NULL;

	if (list_length(keys) > 1)
		window_error(window, errmsg("a RANGE with an offset needs a single sort key"),
					 errhint("Order by one expression, or use ROWS."));
	if (type == NULL || hive_kind_is_string(type->kind))
	{
		if (has_offset(window->start))
			window->start.kind = HIVE_BOUND_CURRENT_ROW;
		if (has_offset(window->end))
			window->end.kind = HIVE_BOUND_CURRENT_ROW;
		return HIVEQL_TYPE(STRING);
	}
	if (!hive_kind_is_number(type->kind) && !hiveql_kind_is_datetime(type->kind))
		window_error(
			window,
			errmsg("a RANGE with an offset cannot be ordered by %s", hiveql_type_name(type)),
			errhint("Order by a number, a date or a timestamp, or use ROWS."));
	return type;
}

/*
 * NULL for Postgres's default, which is also Hive's.  A RANGE that lies wholly on one side of the
 * row leaves out the rows at exactly its nearer offset (ValueBoundaryScanner).
 */
static const char *
frame_sql(HiveWindow *window, const List *keys)
{
	bool is_range = window->frame == HIVE_FRAME_RANGE;
	const HiveType *key = HIVEQL_TYPE(INT);

	if (window->frame == HIVE_FRAME_NONE)
		return NULL;
	if (window->start.kind > window->end.kind ||
		window->start.kind == HIVE_BOUND_UNBOUNDED_FOLLOWING ||
		window->end.kind == HIVE_BOUND_UNBOUNDED_PRECEDING)
		window_error(window, errmsg("the window's frame ends before it starts"),
					 errhint("Write the earlier bound first."));
	if (is_range && (has_offset(window->start) || has_offset(window->end)))
		key = range_key(window, keys);
	return psprintf(
		"%s BETWEEN %s AND %s", is_range ? "RANGE" : "ROWS",
		bound_sql(window->start, key, is_range && window->start.kind == HIVE_BOUND_FOLLOWING),
		bound_sql(window->end, key, is_range && window->end.kind == HIVE_BOUND_PRECEDING));
}

/*
 * Such a RANGE holds no NULL key even for a row whose own is NULL, where Postgres gives the peers.
 * Returns the condition that keeps them out, if no other row's frame could reach them.
 */
static SqlExpr *
without_null_keys(const HiveWindow *window, const List *keys)
{
	const SqlSortKey *key = keys != NIL ? linitial(keys) : NULL;
	bool is_ahead = window->start.kind == HIVE_BOUND_FOLLOWING;
	bool is_behind =
		window->start.kind == HIVE_BOUND_PRECEDING && window->end.kind == HIVE_BOUND_PRECEDING;

	if (window->frame != HIVE_FRAME_RANGE || key == NULL || key->nulls == SQL_NULLS_DEFAULT ||
		!(key->descending ? is_ahead && has_offset(window->end) : is_ahead || is_behind))
		return NULL;
	return hiveql_operator(HIVE_OP_IS_NOT_NULL, list_make1(key->expr), (HivePredicateUse){0},
						   window->location);
}

SqlWindow *
hiveql_analyze_window(const HiveScope *scope, const HiveWindow *window, bool has_frame)
{
	HiveWindow whole = with_inherited_parts(scope, window);
	SqlWindow *result = palloc0(sizeof(SqlWindow));
	ListCell *cell;

	foreach(cell, whole.partition_by)
	{
		SqlExpr *key = hiveql_analyze_expression(scope, lfirst(cell));

		if (!hiveql_is_constant(key))
			result->partition_by = lappend(result->partition_by, hiveql_grouping_form(key));
	}
	foreach(cell, whole.order_by)
	{
		const HiveSortKey *key = lfirst(cell);
		SqlExpr *expr = hiveql_analyze_expression(scope, key->expr);

		result->order_by =
			lappend(result->order_by, hiveql_sort_key(expr, key->descending, key->nulls_first));
	}
	if (has_frame)
	{
		result->frame = frame_sql(&whole, result->order_by);
		result->filter = without_null_keys(&whole, result->order_by);
	}
	return result;
}

/* Hive's ranks are ints. */
SqlExpr *
hiveql_rule_ranking(const HiveCall *call)
{
	const HiveType *type = HIVEQL_TYPE(INT);
	int64 buckets;

	if (call->args == NIL)
		return hiveql_rank_as_int(hiveql_make_sql_call(call, HIVEQL_TYPE(BIGINT), call->name, NIL));
	if (hiveql_integer_constant(hiveql_argument(call, 0), &buckets) && buckets < 1)
		hiveql_reject_arguments(call, "The number of buckets has to be positive.");
	return hiveql_make_sql_call(
		call, type, call->name,
		list_make1(hiveql_convert(hiveql_argument(call, 0), type, call->location)));
}

SqlExpr *
hiveql_rule_distribution(const HiveCall *call)
{
	return hiveql_make_sql_call(call, HIVEQL_TYPE(DOUBLE), call->name, NIL);
}

/* lag and lead. */
SqlExpr *
hiveql_rule_offset(const HiveCall *call)
{
	SqlExpr *value = hiveql_typed(hiveql_argument(call, 0));
	List *args = list_make1(value);

	if (list_length(call->args) > 1)
	{
		int64 offset = hiveql_constant_argument(call, 1);

		if (offset < 0 || offset > PG_INT32_MAX)
			hiveql_reject_arguments(call, "The offset has to be an int, and not negative.");
		args = lappend(args, hiveql_int((int32) offset));
	}
	if (list_length(call->args) > 2 && value->type->kind != HIVE_VOID)
		args = lappend(args, hiveql_promote(hiveql_argument(call, 2), value->type, call->location));
	return hiveql_inherit_collation(hiveql_make_sql_call(call, value->type, call->name, args),
									args);
}

/* first_value and last_value. */
SqlExpr *
hiveql_rule_edge_value(const HiveCall *call)
{
	SqlExpr *value = hiveql_typed(hiveql_argument(call, 0));
	SqlExpr *skips = list_length(call->args) > 1 ? hiveql_argument(call, 1) : hiveql_boolean(false);
	SqlExpr *result;

	if (!value->nullable || (hiveql_is_constant(skips) && !DatumGetBool(skips->value)))
		result = hiveql_make_sql_call(call, value->type, call->name, list_make1(value));
	else
		result = hiveql_make_sql_call(call, value->type, hiveql_function_of(call),
									  list_make2(value, skips));
	return hiveql_inherit_collation(result, list_make1(value));
}
