/*
 * to_sql.c
 *		hive_to_sql: a script as SQL text.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "hiveql/run/run.h"
#include "utils/builtins.h"
#include "utils/memutils.h"

static void
append_script(HiveRun *run, StringInfo sql)
{
	MemoryContext context =
		AllocSetContextCreate(CurrentMemoryContext, "HiveQL statement", ALLOCSET_DEFAULT_SIZES);
	MemoryContext caller = MemoryContextSwitchTo(context);

	while (hiveql_script_advance(&run->script))
	{
		const char *separator = ";\n\n";
		ListCell *cell;

		foreach(cell, hiveql_compile_next(run))
		{
			appendStringInfo(sql, "%s%s", sql->len > 0 ? separator : "",
							 ((HiveStep *) lfirst(cell))->sql);
			separator = ";\n";
		}
		MemoryContextReset(context);
	}
	MemoryContextSwitchTo(caller);
	MemoryContextDelete(context);
}

PG_FUNCTION_INFO_V1(hive_to_sql);
Datum
hive_to_sql(PG_FUNCTION_ARGS)
{
	HiveRun run = {0};
	StringInfo sql = makeStringInfo();

	hiveql_script_init(&run.script, hive_arg_string(fcinfo, 0), false);
	hiveql_dry_run_begin();
	PG_TRY();
	{
		append_script(&run, sql);
	}
	PG_FINALLY();
	{
		hiveql_dry_run_end();
	}
	PG_END_TRY();
	PG_RETURN_TEXT_P(cstring_to_text_with_len(sql->data, sql->len));
}
