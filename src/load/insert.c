/*
 * insert.c
 *		INSERT ... SELECT, with parallel workers for the query and batches for the table.
 *
 * The server gives it neither.  We let it analyze and rewrite the statement, which settles
 * conversions, defaults and privileges.  If what is left only adds whole rows to a plain table, we
 * run it as a SELECT into a sink; if not, as it is.
 */
#include "postgres.h"

#include "access/genam.h"
#include "access/table.h"
#include "access/xact.h"
#include "catalog/pg_proc.h"
#include "common/compat.h"
#include "common/input_query.h"
#include "executor/executor.h"
#include "executor/spi.h"
#include "load/sink.h"
#include "optimizer/clauses.h"
#include "parser/parsetree.h"
#include "tcop/tcopprot.h"
#include "utils/builtins.h"
#include "utils/datum.h"
#include "utils/plancache.h"
#include "utils/rel.h"
#include "utils/snapmgr.h"

typedef struct Inserter
{
	DestReceiver receiver; /* first, so that one converts to the other */
	HiveSink *sink;
	TupleDesc columns;
	Datum *values;
} Inserter;

static bool
receive_row(TupleTableSlot *row, DestReceiver *receiver)
{
	Inserter *inserter = (Inserter *) receiver;
	MemoryContext caller;
	Size size = 0;

	slot_getallattrs(row);
	caller = MemoryContextSwitchTo(hive_sink_memory(inserter->sink));
	for (int i = 0; i < inserter->columns->natts; i++)
	{
		Form_pg_attribute column = TupleDescAttr(inserter->columns, i);

		inserter->values[i] = row->tts_values[i];
		if (column->attbyval || row->tts_isnull[i])
			continue;
		inserter->values[i] = datumCopy(row->tts_values[i], false, column->attlen);
		size += datumGetSize(inserter->values[i], false, column->attlen);
	}
	MemoryContextSwitchTo(caller);
	hive_sink_add(inserter->sink, inserter->values, row->tts_isnull, (int) Min(size, PG_INT32_MAX));
	return true;
}

static CachedPlanSource *
require_insert(SPIPlanPtr statement)
{
	List *sources = SPI_plan_get_plan_sources(statement);

	if (list_length(sources) != 1 ||
		((CachedPlanSource *) linitial(sources))->commandTag != CMDTAG_INSERT)
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("the statement of hive_insert must be one INSERT")));
	return linitial(sources);
}

/* NULL if a clause, a rule or a view gives the statement more to do than to add rows. */
static Query *
plain_insert(const CachedPlanSource *source)
{
	Query *query = list_length(source->query_list) == 1 ? linitial(source->query_list) : NULL;

	if (query == NULL || query->commandType != CMD_INSERT || query->onConflict != NULL ||
		query->returningList != NIL || query->withCheckOptions != NIL || query->hasModifyingCTE)
		return NULL;
	return copyObject(query);
}

/* Makes a SELECT of an INSERT, and returns the names of the columns that it fills. */
static List *
turn_into_select(Query *query, Relation table)
{
	List *names = NIL;
	ListCell *cell;

	foreach(cell, query->targetList)
	{
		TargetEntry *target = lfirst(cell);

		names = lappend(
			names, NameStr(TupleDescAttr(RelationGetDescr(table), target->resno - 1)->attname));
		target->resno = (AttrNumber) list_length(names);
	}
	query->commandType = CMD_SELECT;
	query->resultRelation = 0;
	return names;
}

/* Constraints and index expressions are evaluated while the workers run. */
static bool
allows_parallel_mode(Relation table)
{
	const TupleConstr *constraints = RelationGetDescr(table)->constr;
	Query probe = {.type = T_Query, .commandType = CMD_SELECT};
	List *expressions = NIL;
	ListCell *cell;

	for (int i = 0; constraints != NULL && i < constraints->num_check; i++)
		expressions = lappend(expressions, stringToNode(constraints->check[i].ccbin));
	foreach(cell, RelationGetIndexList(table))
	{
		Relation index = index_open(lfirst_oid(cell), RowExclusiveLock);

		expressions = list_concat(expressions, RelationGetIndexExpressions(index));
		expressions = list_concat(expressions, RelationGetIndexPredicate(index));
		index_close(index, NoLock);
	}
	probe.havingQual = (Node *) expressions;
	return max_parallel_hazard(&probe) != PROPARALLEL_UNSAFE;
}

/* As for any statement, the snapshot is taken once all its tables are locked. */
static void
run_into_sink(Query *select, const char *sql, Relation table, TupleDesc columns, bool may_freeze)
{
	PlannedStmt *plan =
		pg_plan_query(select, sql, allows_parallel_mode(table) ? CURSOR_OPT_PARALLEL_OK : 0, NULL);
	Inserter inserter = {.receiver = hive_row_receiver(receive_row),
						 .columns = columns,
						 .values = palloc(columns->natts * sizeof(Datum))};
	QueryDesc *query;

	GetCurrentTransactionId(); /* none can be assigned in parallel mode */
	CommandCounterIncrement();
	inserter.sink = hive_sink_open(table, columns, may_freeze);
	PushCopiedSnapshot(GetTransactionSnapshot());
	query = hive_input_query_start(plan, sql, &inserter.receiver);
	hive_input_query_run(query, false);

	/* A row that waits may point into the TOAST table of one that the query read. */
	hive_sink_flush(inserter.sink);
	hive_input_query_end(query);
	PopActiveSnapshot();
	hive_sink_close(inserter.sink);
}

static bool
insert_in_batches(Query *query, const char *sql, bool may_freeze)
{
	Relation table = table_open(rt_fetch(query->resultRelation, query->rtable)->relid, NoLock);
	TupleDesc columns = hive_describe_columns(table, turn_into_select(query, table));
	bool takes_batches = hive_takes_batches(table, columns);

	if (takes_batches)
		run_into_sink(query, sql, table, columns, may_freeze);
	table_close(table, NoLock);
	return takes_batches;
}

PG_FUNCTION_INFO_V1(hive_insert);
Datum
hive_insert(PG_FUNCTION_ARGS)
{
	const char *sql = text_to_cstring(PG_GETARG_TEXT_PP(0));
	SPIPlanPtr statement;
	Query *query;

	SPI_connect();
	statement = SPI_prepare(sql, 0, NULL);
	query = plain_insert(require_insert(statement));
	if ((query == NULL || !insert_in_batches(query, sql, PG_GETARG_BOOL(1))) &&
		SPI_execute_plan(statement, NULL, NULL, false, 0) < 0)
		elog(ERROR, "could not run the INSERT");
	SPI_finish();
	PG_RETURN_VOID();
}
