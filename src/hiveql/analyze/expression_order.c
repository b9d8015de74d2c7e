/*
 * expression_order.c
 *		Making Postgres order and group values as Hive does.
 */
#include "postgres.h"

#include "catalog/pg_collation.h"
#include "common/compat.h"
#include "hiveql/analyze/expression_parts.h"
#include "utils/pg_locale.h"

bool
hiveql_orders_by_bytes(const SqlExpr *expr)
{
	if (!hive_kind_is_string(expr->type->kind) || expr->collation == C_COLLATION_OID)
		return true;

	/* COLLATE "C" would lose a column's index, even where its own collation is the same. */
	return expr->kind == SQL_COLUMN && OidIsValid(expr->collation) &&
		   hive_collation_is_c(expr->collation);
}

SqlExpr *
hiveql_with_c_collation(SqlExpr *expr)
{
	expr = hiveql_form(expr->type, SQL_BINDS_COLLATE, "%o COLLATE \"C\"", list_make1(expr));
	expr->collation = C_COLLATION_OID;
	return expr;
}

SqlExpr *
hiveql_collate_bytes(SqlExpr *expr)
{
	return hiveql_orders_by_bytes(expr) ? expr : hiveql_with_c_collation(expr);
}

SqlExpr *
hiveql_inherit_collation(SqlExpr *expr, const List *sources)
{
	Oid collation = InvalidOid;
	bool is_known = true;
	ListCell *cell;

	if (!hive_kind_is_string(expr->type->kind))
		return expr;
	foreach(cell, sources)
	{
		const SqlExpr *source = lfirst(cell);

		if (!hive_kind_is_string(source->type->kind) || hiveql_is_constant(source) ||
			source->collation == DEFAULT_COLLATION_OID)
			continue;
		if (!OidIsValid(source->collation))
			is_known = false;
		else if (OidIsValid(collation) && collation != source->collation)
			return hiveql_with_c_collation(
				expr); /* Postgres could not choose, even to test equality */
		else
			collation = source->collation;
	}
	expr->collation = is_known ? collation : InvalidOid;
	return expr;
}

SqlExpr *
hiveql_grouping_form(SqlExpr *expr)
{
	if (!hiveql_type_contains(expr->type, HIVE_MAP))
		return expr;
	return hiveql_call(expr->type, "hive_sort_map_keys",
					   list_make2(expr, hiveql_type_constant(expr->type)));
}

SqlSortKey *
hiveql_sort_key(SqlExpr *expr, bool descending, bool nulls_first)
{
	SqlSortKey *key = palloc0(sizeof(SqlSortKey));

	/* Within an array too, Postgres would put NULL last. */
	if (hive_type_is_native_array(expr->type))
		key->expr = hiveql_call(HIVEQL_TYPE(UNTYPED), "hive_to_value", list_make1(expr));
	else
		key->expr = hiveql_collate_bytes(hiveql_grouping_form(expr));
	key->descending = descending;
	if (expr->nullable && nulls_first != descending)
		key->nulls = nulls_first ? SQL_NULLS_FIRST : SQL_NULLS_LAST;
	return key;
}
