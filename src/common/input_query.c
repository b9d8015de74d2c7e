/*
 * input_query.c
 *		The query whose rows a script, a Java table function or an INSERT reads.
 *
 * It has an executor but no portal, like the query of a SQL function, so that it lives exactly as
 * long as the plan that reads it.
 */
#include "postgres.h"

#include "common/compat.h"
#include "executor/executor.h"
#include "executor/spi.h"
#include "tcop/utility.h"
#include "common/input_query.h"
#include "utils/plancache.h"
#include "utils/snapmgr.h"

static void
ignore_startup(DestReceiver *receiver, int operation, TupleDesc descriptor)
{
}

static void
ignore_shutdown(DestReceiver *receiver)
{
}

DestReceiver
hive_row_receiver(bool (*receive)(TupleTableSlot *, DestReceiver *))
{
	return (DestReceiver){receive, ignore_startup, ignore_shutdown, ignore_shutdown,
						  DestTuplestore};
}

/* NULL unless the text is one SELECT that changes and locks nothing. */
static PlannedStmt *
plan_select(const char *text)
{
	MemoryContext caller = CurrentMemoryContext;
	PlannedStmt *statement = NULL;
	SPIPlanPtr prepared;
	CachedPlan *plan;

	SPI_connect();
	prepared = SPI_prepare_cursor(text, 0, NULL, CURSOR_OPT_PARALLEL_OK);
	plan = prepared != NULL ? SPI_plan_get_cached_plan(prepared) : NULL;
	if (plan != NULL)
	{
		MemoryContext spi = MemoryContextSwitchTo(caller);

		if (list_length(plan->stmt_list) == 1 && CommandIsReadOnly(linitial(plan->stmt_list)))
			statement = copyObject(linitial_node(PlannedStmt, plan->stmt_list));
		MemoryContextSwitchTo(spi);
		ReleaseCachedPlan(plan, NULL);
	}
	SPI_finish();
	return statement;
}

QueryDesc *
hive_input_query_begin(const char *text, DestReceiver *receiver, const char *reader)
{
	PlannedStmt *statement = plan_select(text);

	if (statement == NULL)
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("the query of %s must be one SELECT, TABLE or VALUES", reader),
						errdetail("It may not change or lock rows.")));
	return hive_input_query_start(statement, text, receiver);
}

QueryDesc *
hive_input_query_start(PlannedStmt *statement, const char *text, DestReceiver *receiver)
{
	QueryDesc *query = CreateQueryDesc(statement, text, GetActiveSnapshot(), InvalidSnapshot,
									   receiver, NULL, NULL, 0);

	ExecutorStart(query, EXEC_FLAG_SKIP_TRIGGERS);
	return query;
}

void
hive_input_query_run(QueryDesc *query, bool resumable)
{
	PushActiveSnapshot(query->snapshot);
	hive_executor_run(query, resumable ? PG_UINT64_MAX : 0);
	PopActiveSnapshot();
}

void
hive_input_query_end(QueryDesc *query)
{
	ExecutorFinish(query);
	ExecutorEnd(query);
	FreeQueryDesc(query);
}
