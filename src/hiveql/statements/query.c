/*
 * query.c
 *		A query as a statement.
 */
#include "postgres.h"

#include "hiveql/analyze/expression_parts.h"
#include "hiveql/analyze/query.h"
#include "hiveql/catalog/settings.h"
#include "hiveql/emit/emit.h"
#include "hiveql/statements/query.h"
#include "value/convert.h"

static char *
header_name(const SqlTarget *target)
{
	if (target->qualifier != NULL && hiveql_setting_is_on("hive.resultset.use.unique.column.names"))
		return psprintf("%s.%s", target->qualifier, target->name);
	return pstrdup(target->name);
}

/* Whether Hive would read the rows straight from a table's files, without running a job. */
static bool
only_fetches(const SqlQuery *query)
{
	const SqlRelation *from = query->from;
	int contents = query->where != NULL ? query->where->contents : 0;
	ListCell *cell;

	foreach(cell, query->targets)
		contents |= ((SqlTarget *) lfirst(cell))->expr->contents;
	if (query->kind != HIVE_QUERY_SELECT || query->distinct || query->group_by != NIL ||
		query->order_by != NIL || (contents & (SQL_HAS_AGGREGATE | SQL_HAS_WINDOW | SQL_HAS_QUERY)))
		return false;
	while (from != NULL && from->kind == SQL_RELATION_JOIN &&
		   from->right->kind == SQL_RELATION_FUNCTION)
		from = from->left;
	if (from != NULL && from->kind == SQL_RELATION_QUERY)
		return only_fetches(from->query);
	return from == NULL || from->kind == SQL_RELATION_TABLE;
}

/* Such a query prints a constant decimal with its own digits, not padded to its type's scale. */
static const HiveType *
fetched_type(SqlExpr *expr)
{
	char buffer[HIVE_TEXT_BUFFER_SIZE];
	SqlExpr *value = expr->type->kind == HIVE_DECIMAL ? hiveql_fold(expr) : expr;

	if (value->kind != SQL_CONSTANT || value->isnull || value->type->kind != HIVE_DECIMAL)
		return expr->type;
	value = hiveql_decimal_literal(hive_cast_to_text(value->type, value->value, buffer));
	return value != NULL ? value->type : expr->type;
}

List *
hiveql_compile_query(const HiveQuery *source)
{
	const SqlQuery *query = hiveql_analyze_query(source);
	bool is_fetch = only_fetches(query);
	List *names = NIL;
	List *types = NIL;
	ListCell *cell;

	foreach(cell, query->targets)
	{
		const SqlTarget *target = lfirst(cell);

		names = lappend(names, header_name(target));
		types = lappend(types, unconstify(HiveType *, is_fetch ? fetched_type(target->expr)
															   : target->expr->type));
	}
	return list_make1(hiveql_rows_step(hiveql_query_sql(query), names, types));
}
