/*
 * expression_binding.c
 *		Naming an operand twice without evaluating it twice.
 *
 * An operand that is small and not volatile is simply repeated.  Any other gets a name in a
 * subquery, so the SQL stays in proportion to the HiveQL however such forms nest:
 *
 *		(SELECT bound.v1 * bound.v1 FROM (SELECT operand AS v1 OFFSET 0) bound)
 */
#include "postgres.h"

#include "hiveql/analyze/expression_parts.h"

#define MAX_REPEATED_NODES 100

/* An aggregate cannot move into the subquery, so there is nothing better to do with it. */
#define MAX_REPEATED_NODES_WITH_AGGREGATE 2000

/* What is left of the budget after counting the nodes; negative if they are too many. */
static int
spend(const SqlExpr *expr, int budget)
{
	ListCell *cell;

	budget--;
	foreach(cell, expr->args)
	{
		if (budget < 0)
			break;
		budget = spend(lfirst(cell), budget);
	}
	return budget;
}

bool
hiveql_can_repeat(const SqlExpr *expr)
{
	bool has_aggregate = (expr->contents & (SQL_HAS_AGGREGATE | SQL_HAS_WINDOW)) != 0;

	return (expr->contents & (SQL_HAS_VOLATILE | SQL_HAS_QUERY)) == 0 &&
		   spend(expr, has_aggregate ? MAX_REPEATED_NODES_WITH_AGGREGATE : MAX_REPEATED_NODES) >= 0;
}

List *
hiveql_bind(const List *values, List **bindings)
{
	List *names = NIL;
	ListCell *cell;

	foreach(cell, values)
	{
		SqlExpr *value = lfirst(cell);
		SqlExpr *name = value;

		if (!hiveql_is_constant(value))
		{
			int number = list_length(*bindings) + 1;

			*bindings =
				lappend(*bindings, hiveql_form(value->type, SQL_BINDS_NOTHING,
											   psprintf("%%a AS v%d", number), list_make1(value)));
			name = hiveql_form(value->type, SQL_BINDS_ALL, psprintf("bound.v%d", number), NIL);
			name->nullable = value->nullable;
			name->collation = value->collation;
			name->contents = SQL_HAS_COLUMN;
		}
		names = lappend(names, name);
	}
	return names;
}

List *
hiveql_bind_if_needed(const List *values, List **bindings)
{
	ListCell *cell;

	foreach(cell, values)
		if (!hiveql_can_repeat(lfirst(cell)))
			return hiveql_bind(values, bindings);
	return list_copy(values);
}

SqlExpr *
hiveql_let(const List *bindings, SqlExpr *body, const char *what, int location)
{
	int contents = 0;
	SqlExpr *let;
	ListCell *cell;

	if (bindings == NIL)
		return body;
	foreach(cell, bindings)
		contents |= ((SqlExpr *) lfirst(cell))->contents;

	/* These would belong to the subquery, which without a column would also run only once. */
	if ((contents & (SQL_HAS_AGGREGATE | SQL_HAS_WINDOW)) != 0)
		hiveql_unsupported(location,
						   psprintf("%s of a long or random expression over an aggregate", what),
						   "Compute the operand in a subquery.");
	if (((contents | body->contents) & SQL_HAS_VOLATILE) != 0 && (contents & SQL_HAS_COLUMN) == 0)
		hiveql_unsupported(location, psprintf("%s of a random value", what),
						   "Compute the value in a subquery.");

	let = hiveql_form(body->type, SQL_BINDS_ALL, "(SELECT %a FROM (SELECT %l OFFSET 0) bound)",
					  list_concat(list_make1(body), bindings));
	let->contents |= SQL_HAS_QUERY;
	let->collation = body->collation;
	return hiveql_nullable_if(body->nullable, let);
}
