/*
 * nodes.c
 *		Makes the nodes of the syntax tree, and keeps its depth within the limit.
 */
#include "postgres.h"

#include "common/encoding.h"
#include "hiveql/parse/nodes.h"
#include "hiveql/parse/tokens.h"

const char *
hiveql_operator_name(HiveOperator op)
{
	static const char *const names[] = {
		[HIVE_OP_OR] = "or",
		[HIVE_OP_AND] = "and",
		[HIVE_OP_IN] = "in",
		[HIVE_OP_LIKE_ANY] = "like any",
		[HIVE_OP_LIKE_ALL] = "like all",
		[HIVE_OP_BETWEEN] = "between",
		[HIVE_OP_EQUAL] = "=",
		[HIVE_OP_NULL_SAFE_EQUAL] = "<=>",
		[HIVE_OP_NOT_EQUAL] = "<>",
		[HIVE_OP_LESS] = "<",
		[HIVE_OP_LESS_EQUAL] = "<=",
		[HIVE_OP_GREATER] = ">",
		[HIVE_OP_GREATER_EQUAL] = ">=",
		[HIVE_OP_LIKE] = "like",
		[HIVE_OP_RLIKE] = "rlike",
		[HIVE_OP_ADD] = "+",
		[HIVE_OP_SUBTRACT] = "-",
		[HIVE_OP_MULTIPLY] = "*",
		[HIVE_OP_DIVIDE] = "/",
		[HIVE_OP_MOD] = "%",
		[HIVE_OP_DIV] = "div",
		[HIVE_OP_BIT_AND] = "&",
		[HIVE_OP_BIT_OR] = "|",
		[HIVE_OP_BIT_XOR] = "^",
		[HIVE_OP_NOT] = "not",
		[HIVE_OP_POSITIVE] = "+",
		[HIVE_OP_NEGATIVE] = "-",
		[HIVE_OP_BIT_NOT] = "~",
		[HIVE_OP_IS_NULL] = "is null",
		[HIVE_OP_IS_NOT_NULL] = "is not null",
		[HIVE_OP_IS_TRUE] = "is true",
		[HIVE_OP_IS_NOT_TRUE] = "is not true",
		[HIVE_OP_IS_FALSE] = "is false",
		[HIVE_OP_IS_NOT_FALSE] = "is not false",
	};

	return names[op];
}

void *
hiveql_copy_node(const void *node, size_t size)
{
	return memcpy(palloc(size), node, size);
}

void
hiveql_refuse_nesting(int location)
{
	ereport(ERROR, (errcode(ERRCODE_STATEMENT_TOO_COMPLEX),
					errmsg("the statement is nested more than %d levels deep", HIVEQL_MAX_NESTING),
					errhint("Split it into several statements."), hiveql_errposition(location)));
}

/* Makes a node deeper than its child. */
static void
deepen(int *depth, int child_depth, int location)
{
	if (child_depth >= HIVEQL_MAX_NESTING)
		hiveql_refuse_nesting(location);
	*depth = Max(*depth, child_depth + 1);
}

HiveExpr *
hiveql_make_expr(HiveExprKind kind, List *args, int location)
{
	HiveExpr *expr = HIVEQL_NEW(HiveExpr, .kind = kind, .location = location, .args = args);
	ListCell *cell;

	foreach(cell, args)
		deepen(&expr->depth, ((HiveExpr *) lfirst(cell))->depth, location);
	return expr;
}

HiveExpr *
hiveql_make_literal(const HiveType *type, const char *text, int location)
{
	return HIVEQL_NEW(HiveExpr, .kind = HIVE_EXPR_LITERAL, .location = location, .type = type,
					  .text = text);
}

HiveExpr *
hiveql_make_cast(HiveExpr *value, const HiveType *type, int location)
{
	HiveExpr *cast = hiveql_make_expr(HIVE_EXPR_CAST, list_make1(value), location);

	cast->type = type;
	return cast;
}

HiveExpr *
hiveql_make_operator(HiveOperator op, List *args, int location)
{
	HiveExpr *expr = hiveql_make_expr(HIVE_EXPR_OPERATOR, args, location);

	expr->op = op;
	return expr;
}

HiveExpr *
hiveql_make_call(const char *name, List *args, int location)
{
	HiveExpr *call = hiveql_make_expr(HIVE_EXPR_CALL, args, location);

	call->name = name;
	return call;
}

HiveExpr *
hiveql_make_interval(HiveExpr *amount, const char *unit, int location)
{
	HiveExpr *interval = hiveql_make_expr(HIVE_EXPR_INTERVAL, list_make1(amount), location);

	interval->text = unit;
	return interval;
}

HiveExpr *
hiveql_make_subquery(HiveExprKind kind, List *args, HiveQuery *query, int location)
{
	HiveExpr *expr = hiveql_make_expr(kind, args, location);

	expr->query = query;
	deepen(&expr->depth, query->depth, location);
	return expr;
}

HiveExpr *
hiveql_make_case(HiveExpr *operand, List *branches, HiveExpr *otherwise, int location)
{
	HiveExpr *expr = hiveql_make_expr(HIVE_EXPR_CASE, branches, location);

	expr->operand = operand;
	expr->otherwise = otherwise;
	deepen(&expr->depth, Max(operand ? operand->depth : 0, otherwise ? otherwise->depth : 0),
		   location);
	return expr;
}

HiveExpr *
hiveql_make_name(HiveExpr *parent, const char *name, int location)
{
	HiveExpr *expr = parent ? hiveql_make_expr(HIVE_EXPR_FIELD, list_make1(parent), location)
							: hiveql_make_expr(HIVE_EXPR_NAME, NIL, location);

	expr->name = hiveql_fold_name(name);
	expr->text = name;
	return expr;
}

static const char *
require_name(const HiveExpr *expr, const char *what)
{
	if (expr->kind != HIVE_EXPR_NAME)
		ereport(ERROR, (errcode(ERRCODE_SYNTAX_ERROR), errmsg("improperly qualified %s", what),
						hiveql_errposition(expr->location)));
	return expr->name;
}

HiveExpr *
hiveql_make_star(HiveExpr *qualifier, int location)
{
	HiveExpr *star = hiveql_make_expr(HIVE_EXPR_STAR, NIL, location);

	if (qualifier && qualifier->kind == HIVE_EXPR_FIELD)
	{
		star->database = require_name(linitial(qualifier->args), "\"*\"");
		star->name = qualifier->name;
	}
	else if (qualifier)
		star->name = require_name(qualifier, "\"*\"");
	return star;
}

HiveExpr *
hiveql_qualify_call(HiveExpr *qualifier, HiveExpr *call)
{
	call->database = require_name(qualifier, "function name");
	call->location = qualifier->location;
	return call;
}

static HiveExpr *
add_argument(HiveExpr *expr, HiveExpr *argument)
{
	expr->args = lappend(expr->args, argument);
	deepen(&expr->depth, argument->depth, argument->location);
	return expr;
}

HiveExpr *
hiveql_make_chain(HiveOperator op, HiveExpr *left, HiveExpr *right, int location)
{
	if (left->kind == HIVE_EXPR_OPERATOR && left->op == op)
		return add_argument(left, right);
	return hiveql_make_operator(op, list_make2(left, right), location);
}

HiveExpr *
hiveql_make_concat(HiveExpr *left, HiveExpr *right, int location)
{
	/* Compared by address, so that a call which the user wrote is left alone. */
	static const char concat[] = "concat";

	if (left->name == concat)
		return add_argument(left, right);
	return hiveql_make_call(concat, list_make2(left, right), location);
}

List *
hiveql_unwrap_keys(List *keys)
{
	HiveExpr *first = linitial(keys);

	return list_length(keys) == 1 && first->parenthesized ? first->args : keys;
}

List *
hiveql_ascending(List *expressions)
{
	List *keys = NIL;
	ListCell *cell;

	foreach(cell, expressions)
		keys = lappend(keys, HIVEQL_NEW(HiveSortKey, .expr = lfirst(cell), .nulls_first = true));
	return keys;
}

HiveTableName *
hiveql_make_table_name(const char *name, int location)
{
	const char *dot = strchr(name, '.');

	if (dot == NULL)
		return HIVEQL_NEW(HiveTableName, location, .name = name);
	return HIVEQL_NEW(HiveTableName, location, pnstrdup(name, dot - name), dot + 1);
}

HiveQuery *
hiveql_make_query(HiveQueryKind kind, int location)
{
	return HIVEQL_NEW(HiveQuery, .kind = kind, .location = location, .limit = -1);
}

static bool
has_ordering(const HiveQuery *query)
{
	return query->order_by || query->cluster_by || query->distribute_by || query->sort_by ||
		   query->limit >= 0;
}

HiveQuery *
hiveql_make_set_operation(HiveQuery *operation, HiveQuery *left, HiveQuery *right)
{
	if (left->kind == operation->kind && left->all == operation->all && !left->ctes &&
		!has_ordering(left))
		operation = left;
	else
	{
		operation->branches = list_make1(left);
		deepen(&operation->depth, left->depth, operation->location);
	}
	operation->branches = lappend(operation->branches, right);
	deepen(&operation->depth, right->depth, right->location);
	return operation;
}

HiveQuery *
hiveql_add_ordering(HiveQuery *query, const HiveQuery *ordering)
{
	if (!has_ordering(ordering))
		return query;

	/* Hive would merge the two, and sort before an inner LIMIT. */
	if (has_ordering(query) && (query->limit >= 0 || ordering->order_by || ordering->cluster_by ||
								ordering->distribute_by || ordering->sort_by))
		hiveql_unsupported(ordering->location,
						   "sorting or limiting a query both inside and outside its parentheses",
						   "Write SELECT * FROM (...) name around the inner query.");

	if (!has_ordering(query))
	{
		query->order_by = ordering->order_by;
		query->cluster_by = ordering->cluster_by;
		query->distribute_by = ordering->distribute_by;
		query->sort_by = ordering->sort_by;
	}
	query->limit = ordering->limit;
	query->offset = ordering->offset;
	return query;
}

HiveQuery *
hiveql_add_ctes(HiveQuery *query, List *ctes)
{
	query->ctes = list_concat_copy(ctes, query->ctes);
	return query;
}

HiveQuery *
hiveql_add_source(HiveQuery *query, HiveSource *source)
{
	query->from = query->from ? hiveql_stack_source(source, query->from) : source;
	deepen(&query->depth, query->from->depth, query->location);
	return query;
}

HiveSource *
hiveql_stack_source(HiveSource *left, HiveSource *source)
{
	source->left = left;
	deepen(&source->depth, Max(left->depth, source->right ? source->right->depth : 0),
		   source->location);
	return source;
}

HiveExpr *
hiveql_make_inline(List *rows, int location)
{
	List *structs = NIL;
	ListCell *cell;

	foreach(cell, rows)
		structs = lappend(structs, hiveql_make_call("struct", lfirst(cell), location));
	return hiveql_make_call("inline", list_make1(hiveql_make_call("array", structs, location)),
							location);
}

static void
check_range(const char *what, int value, int low, int high, int location)
{
	if (value < low || value > high)
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("%s must be between %d and %d", what, low, high),
						hiveql_errposition(location)));
}

const HiveType *
hiveql_make_decimal(int precision, int scale, int location)
{
	check_range("the precision of a decimal", precision, 1, HIVE_TYPE_MAX_PRECISION, location);
	check_range("the scale of this decimal", scale, 0, precision, location);
	return hive_type_decimal(precision, scale);
}

const HiveType *
hiveql_make_sized(HiveKind kind, int length, int location)
{
	if (kind == HIVE_CHAR)
		check_range("the length of a char", length, 1, HIVE_TYPE_MAX_CHAR, location);
	else
		check_range("the length of a varchar", length, 1, HIVE_TYPE_MAX_VARCHAR, location);
	return hive_type_sized(kind, length);
}

static int
type_depth(const HiveType *type)
{
	int depth = 0;

	for (int i = 0; i < type->child_count; i++)
	{
		int child_depth = type_depth(type->children[i]);

		depth = Max(depth, child_depth + 1);
	}
	return depth;
}

const HiveType *
hiveql_make_complex(HiveKind kind, List *children, int location)
{
	int count = list_length(children);
	const HiveType **types = palloc(count * sizeof(HiveType *));
	const char **names = kind == HIVE_STRUCT ? palloc(count * sizeof(char *)) : NULL;
	const HiveType *type;

	for (int i = 0; i < count; i++)
	{
		HiveColumnDef *child = list_nth(children, i);

		types[i] = child->type;
		if (names)
			names[i] = hive_from_server(hive_slice_from_cstring(child->name)).data;
	}
	type = hive_type_complex(kind, count, types, names);
	check_range("the depth of a type", type_depth(type), 1, HIVE_MAX_NESTING, location);
	return type;
}
