/*
 * unique_join.c
 *		Spells UNIQUEJOIN out as ordinary joins.
 *
 * It joins all its tables on one key, and keeps the keys that a PRESERVE table has, or that all
 * tables have.
 */
#include "postgres.h"

#include "hiveql/parse/nodes.h"

/* Each key of the table at "position" equals that key of whichever earlier table has a row. */
static HiveExpr *
join_condition(List *members, int position)
{
	const HiveUniqueJoinMember *member = list_nth(members, position);
	int location = member->table->location;
	HiveExpr *condition = NULL;

	if (list_length(member->keys) !=
		list_length(((HiveUniqueJoinMember *) linitial(members))->keys))
		ereport(ERROR, (errcode(ERRCODE_SYNTAX_ERROR),
						errmsg("the tables of a UNIQUEJOIN need the same number of keys"),
						hiveql_errposition(location)));

	for (int key = 0; key < list_length(member->keys); key++)
	{
		List *earlier = NIL;
		HiveExpr *equality;

		for (int i = 0; i < position; i++)
			earlier = lappend(earlier,
							  list_nth(((HiveUniqueJoinMember *) list_nth(members, i))->keys, key));
		equality = hiveql_make_operator(
			HIVE_OP_EQUAL,
			list_make2(position > 1 ? hiveql_make_call("coalesce", earlier, location)
									: linitial(earlier),
					   list_nth(member->keys, key)),
			location);
		condition =
			condition ? hiveql_make_chain(HIVE_OP_AND, condition, equality, location) : equality;
	}
	return condition;
}

/* "before" counts the preserved tables before this position, "total" all of them. */
static HiveJoinKind
join_kind(const HiveUniqueJoinMember *member, int position, int before, int total)
{
	if (total == 0)
		return HIVE_JOIN_INNER;
	if (before == total)
		return HIVE_JOIN_LEFT;
	if (member->preserved && before == 0)
		return HIVE_JOIN_RIGHT;

	/* The rows of an earlier table that only this one preserves would be gone by now. */
	if (before > 0 && before < position)
		hiveql_unsupported(member->table->location, "this order of tables in a UNIQUEJOIN",
						   "List the PRESERVE tables first.");
	return HIVE_JOIN_FULL;
}

HiveSource *
hiveql_make_unique_join(List *members)
{
	HiveSource *source = NULL;
	int total = 0;
	int before = 0;
	ListCell *cell;

	foreach(cell, members)
		total += ((HiveUniqueJoinMember *) lfirst(cell))->preserved;

	foreach(cell, members)
	{
		const HiveUniqueJoinMember *member = lfirst(cell);
		int position = foreach_current_index(cell);

		source = !source
					 ? member->table
					 : hiveql_stack_source(
						   source, HIVEQL_NEW(HiveSource, .kind = HIVE_SOURCE_JOIN,
											  .location = member->table->location,
											  .join = join_kind(member, position, before, total),
											  .right = member->table,
											  .condition = join_condition(members, position)));
		before += member->preserved;
	}
	return source;
}
