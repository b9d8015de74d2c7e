/*
 * operator_like.c
 *		LIKE, LIKE ANY and LIKE ALL.
 */
#include "postgres.h"

#include "hiveql/analyze/call.h"

/*
 * Whether Postgres's LIKE, which can use an index, reads the pattern as Hive does.  In Hive a
 * backslash is mostly itself, and no wildcard but a % at either end matches a line break.
 */
static bool
is_plain_pattern(SqlExpr *pattern)
{
	const char *text = hiveql_is_constant(pattern) ? hiveql_string_constant(pattern) : NULL;

	if (text == NULL)
		return false;
	if (*text == '%')
		text++;
	text += strcspn(text, "%_\\");
	return *text == '\0' || strcmp(text, "%") == 0;
}

static SqlExpr *
as_text(SqlExpr *expr, int location)
{
	return expr->type->kind == HIVE_VARCHAR ? expr
											: hiveql_convert(expr, HIVEQL_TYPE(STRING), location);
}

SqlExpr *
hiveql_like(SqlExpr *string, SqlExpr *pattern, bool negated, int location)
{
	const HiveType *type = HIVEQL_TYPE(BOOLEAN);
	List *args = list_make2(as_text(string, location), as_text(pattern, location));
	SqlExpr *test;

	if (is_plain_pattern(lsecond(args)))
		return hiveql_form(type, SQL_BINDS_IN, negated ? "%o NOT LIKE %o" : "%o LIKE %o", args);
	test = hiveql_call(type, "hive_like", args);
	return negated ? hiveql_not(test) : test;
}

SqlExpr *
hiveql_like_several(HiveOperator op, List *args, int location)
{
	const HiveType *type = HIVEQL_TYPE(BOOLEAN);
	bool any = op == HIVE_OP_LIKE_ANY;
	bool are_plain = true;
	List *operands = NIL;
	List *bindings = NIL;
	List *tests = NIL;
	SqlExpr *result;
	ListCell *cell;

	foreach(cell, args)
	{
		operands = lappend(operands, as_text(lfirst(cell), location));
		are_plain &= foreach_current_index(cell) == 0 || is_plain_pattern(llast(operands));
	}
	if (are_plain)
		return hiveql_form(type, SQL_BINDS_IN,
						   any ? "%o LIKE ANY (ARRAY[%l])" : "%o LIKE ALL (ARRAY[%l])", operands);

	operands = hiveql_bind_if_needed(operands, &bindings);
	for_each_from(cell, operands, 1)
		tests = lappend(tests, hiveql_like(linitial(operands), lfirst(cell), false, location));
	result = list_length(tests) == 1 ? linitial(tests)
									 : hiveql_infix(type, any ? SQL_BINDS_OR : SQL_BINDS_AND,
													any ? "OR" : "AND", tests);

	/* A NULL pattern makes the result NULL, whatever the others say. */
	operands = list_copy_tail(operands, 1);
	tests = list_make1(
		hiveql_form(type, SQL_BINDS_COMPARISON, "num_nulls(VARIADIC ARRAY[%l]) = 0", operands));
	if (((SqlExpr *) linitial(tests))->nullable)
		result = hiveql_sql_case(type, lappend(tests, result));
	return hiveql_let(bindings, result, hiveql_operator_name(op), location);
}
