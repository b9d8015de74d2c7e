/*
 * query.c
 *		A query as a statement.
 */
#include "postgres.h"

#include "hiveql/analyze/query.h"
#include "hiveql/catalog/settings.h"
#include "hiveql/emit/emit.h"
#include "hiveql/statements/query.h"

static char *
header_name(const SqlTarget *target)
{
	if (target->qualifier != NULL && hiveql_setting_is_on("hive.resultset.use.unique.column.names"))
		return psprintf("%s.%s", target->qualifier, target->name);
	return pstrdup(target->name);
}

List *
hiveql_compile_query(const HiveQuery *source)
{
	const SqlQuery *query = hiveql_analyze_query(source);
	List *names = NIL;
	List *types = NIL;
	ListCell *cell;

	foreach(cell, query->targets)
	{
		const SqlTarget *target = lfirst(cell);

		names = lappend(names, header_name(target));
		types = lappend(types, unconstify(HiveType *, target->expr->type));
	}
	return list_make1(hiveql_rows_step(hiveql_query_sql(query), names, types));
}
