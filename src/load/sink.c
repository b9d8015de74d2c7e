/*
 * sink.c
 *		Adding many rows to a table.
 *
 * A plain table is filled in batches, the way COPY does it.  For any other, the rows wait in a
 * tuplestore for one INSERT, so that Postgres itself applies triggers, rules, row security, column
 * privileges and partition routing.
 */
#include "postgres.h"

#include "access/heapam.h"
#include "access/tableam.h"
#include "access/xact.h"
#include "catalog/catalog.h"
#include "common/compat.h"
#include "executor/executor.h"
#include "executor/spi.h"
#include "load/sink.h"
#include "miscadmin.h"
#include "storage/bufmgr.h"
#include "storage/freespace.h"
#include "utils/acl.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"
#include "utils/memutils.h"
#include "utils/rls.h"
#include "utils/tuplestore.h"

#define BATCH_ROWS 1000
#define BATCH_BYTES (64 * 1024)

struct HiveSink
{
	Relation table;
	TupleDesc columns;
	MemoryContext row_memory;
	Tuplestorestate *waiting; /* NULL for a plain table, which has the rest */

	int *positions; /* of each column in the table */
	EState *executor;
	ResultRelInfo *target;
	BulkInsertState bulk;
	CommandId command;
	int insert_options;
	TupleTableSlot *slots[BATCH_ROWS];
	int batch_rows;
	int64 batch_bytes;
};

Relation
hive_open_target(Oid id)
{
	if (pg_class_aclcheck(id, GetUserId(), ACL_INSERT) != ACLCHECK_OK &&
		pg_attribute_aclcheck_all(id, GetUserId(), ACL_INSERT, ACLMASK_ANY) != ACLCHECK_OK)
		aclcheck_error(ACLCHECK_NO_PRIV, OBJECT_TABLE, get_rel_name(id));
	return table_open(id, RowExclusiveLock);
}

static AttrNumber
find_column(Relation table, const char *name)
{
	AttrNumber number = get_attnum(RelationGetRelid(table), name);

	if (number <= 0)
		ereport(ERROR, (errcode(ERRCODE_UNDEFINED_COLUMN),
						errmsg("column \"%s\" of table \"%s\" does not exist", name,
							   RelationGetRelationName(table))));
	return number;
}

TupleDesc
hive_describe_columns(Relation table, const List *names)
{
	TupleDesc columns = CreateTemplateTupleDesc(list_length(names));

	for (int i = 0; i < columns->natts; i++)
		TupleDescCopyEntry(columns, (AttrNumber) (i + 1), RelationGetDescr(table),
						   find_column(table, list_nth(names, i)));
	return columns;
}

static const char *
column_name(TupleDesc columns, int column)
{
	return NameStr(TupleDescAttr(columns, column)->attname);
}

const char *
hive_relation_sql(Relation table)
{
	return quote_qualified_identifier(get_namespace_name(RelationGetNamespace(table)),
									  RelationGetRelationName(table));
}

/* Whether each of the table's columns is given once, and none is computed. */
static bool
gives_whole_rows(Relation table, TupleDesc columns)
{
	TupleDesc all = RelationGetDescr(table);
	Bitmapset *given = NULL;

	for (int i = 0; i < columns->natts; i++)
		given = bms_add_member(given, find_column(table, column_name(columns, i)) - 1);
	for (int i = 0; i < all->natts; i++)
	{
		Form_pg_attribute column = TupleDescAttr(all, i);

		if (!column->attisdropped && (column->attgenerated || !bms_is_member(i, given)))
			return false;
	}
	return bms_num_members(given) == columns->natts;
}

static bool
is_plain(Relation table)
{
	Oid id = RelationGetRelid(table);

	return table->rd_rel->relkind == RELKIND_RELATION && !table->rd_rel->relispartition &&
		   table->trigdesc == NULL && table->rd_rules == NULL && !IsSystemRelation(table) &&
		   !RELATION_IS_OTHER_TEMP(table) && !XactReadOnly &&
		   check_enable_rls(id, InvalidOid, false) != RLS_ENABLED &&
		   pg_class_aclcheck(id, GetUserId(), ACL_INSERT) == ACLCHECK_OK;
}

bool
hive_takes_batches(Relation table, TupleDesc columns)
{
	return is_plain(table) && gives_whole_rows(table, columns);
}

/*
 * If we fail, the file goes.  Frozen rows need no later visit, and a query that took its snapshot
 * before it had to wait for our TRUNCATE finds them, where it would have found none.
 */
static bool
has_own_empty_file(Relation table)
{
	SubTransactionId current = GetCurrentSubTransactionId();

	return (table->rd_createSubid == current || hive_new_file_subtransaction(table) == current) &&
		   RelationGetNumberOfBlocks(table) == 0;
}

static void
insert_waiting_rows(HiveSink *sink)
{
	EphemeralNamedRelationData rows = {
		.md = {.name = "loaded_rows", .tupdesc = sink->columns, .enrtype = ENR_NAMED_TUPLESTORE},
		.reldata = sink->waiting};
	StringInfoData sql;

	initStringInfo(&sql);
	appendStringInfo(&sql, "INSERT INTO %s (", hive_relation_sql(sink->table));
	for (int i = 0; i < sink->columns->natts; i++)
		appendStringInfo(&sql, "%s%s", i > 0 ? ", " : "",
						 quote_identifier(column_name(sink->columns, i)));
	appendStringInfo(&sql, ") OVERRIDING SYSTEM VALUE SELECT * FROM %s", rows.md.name);

	rows.md.enrtuples = (double) tuplestore_tuple_count(sink->waiting);
	if (SPI_register_relation(&rows) < 0 || SPI_execute(sql.data, false, 0) < 0)
		elog(ERROR, "could not insert the loaded rows");
	SPI_unregister_relation(rows.md.name);
	tuplestore_end(sink->waiting);
}

HiveSink *
hive_sink_open(Relation table, TupleDesc columns, bool may_freeze)
{
	HiveSink *sink = palloc0(sizeof(HiveSink));

	sink->table = table;
	sink->columns = columns;
	sink->row_memory =
		AllocSetContextCreate(CurrentMemoryContext, "pg_hive loaded rows", (Size) 4 * BATCH_BYTES,
							  (Size) 4 * BATCH_BYTES, ALLOCSET_DEFAULT_MAXSIZE);
	sink->positions = palloc(columns->natts * sizeof(int));
	for (int i = 0; i < columns->natts; i++)
		sink->positions[i] = find_column(table, column_name(sink->columns, i)) - 1;
	if (!hive_takes_batches(table, columns))
	{
		sink->waiting = tuplestore_begin_heap(false, false, work_mem);
		return sink;
	}

	sink->executor = CreateExecutorState();
	sink->target = makeNode(ResultRelInfo);
	InitResultRelInfo(sink->target, table, 0, NULL, 0);
	ExecOpenIndices(sink->target, false);
	sink->bulk = GetBulkInsertState();
	sink->command = GetCurrentCommandId(true);

	/* Filling small gaps would shuffle the rows, which Hive's users expect in the file's order. */
	if (GetPageWithFreeSpace(table, BLCKSZ / 2) == InvalidBlockNumber)
		sink->insert_options = TABLE_INSERT_SKIP_FSM;
	if (may_freeze && has_own_empty_file(table))
		sink->insert_options |= TABLE_INSERT_FROZEN;
	return sink;
}

MemoryContext
hive_sink_memory(const HiveSink *sink)
{
	return sink->row_memory;
}

void
hive_sink_flush(HiveSink *sink)
{
	MemoryContext caller = MemoryContextSwitchTo(sink->row_memory);

	if (sink->batch_rows > 0)
		table_multi_insert(sink->table, sink->slots, sink->batch_rows, sink->command,
						   sink->insert_options, sink->bulk);
	for (int i = 0; i < sink->batch_rows; i++)
	{
		if (sink->target->ri_NumIndices > 0)
			hive_insert_index_entries(sink->target, sink->slots[i], sink->executor);
		ExecClearTuple(sink->slots[i]);
	}
	if (sink->executor != NULL)
		ResetPerTupleExprContext(sink->executor);
	sink->batch_rows = 0;
	sink->batch_bytes = 0;
	MemoryContextSwitchTo(caller);
	MemoryContextReset(sink->row_memory);
}

/* The columns that were dropped stay NULL. */
static TupleTableSlot *
make_slot(const HiveSink *sink)
{
	MemoryContext caller = MemoryContextSwitchTo(sink->executor->es_query_cxt);
	TupleTableSlot *slot = table_slot_create(sink->table, &sink->executor->es_tupleTable);

	memset(slot->tts_isnull, true, slot->tts_tupleDescriptor->natts * sizeof(bool));
	MemoryContextSwitchTo(caller);
	return slot;
}

void
hive_sink_add(HiveSink *sink, Datum *values, bool *nulls, int size)
{
	TupleTableSlot *slot;

	CHECK_FOR_INTERRUPTS();
	if (sink->waiting != NULL)
	{
		tuplestore_putvalues(sink->waiting, sink->columns, values, nulls);
		MemoryContextReset(sink->row_memory);
		return;
	}

	if (sink->slots[sink->batch_rows] == NULL)
		sink->slots[sink->batch_rows] = make_slot(sink);
	slot = sink->slots[sink->batch_rows++];
	for (int i = 0; i < sink->columns->natts; i++)
	{
		slot->tts_values[sink->positions[i]] = values[i];
		slot->tts_isnull[sink->positions[i]] = nulls[i];
	}
	ExecStoreVirtualTuple(slot);
	slot->tts_tableOid = RelationGetRelid(sink->table);
	if (slot->tts_tupleDescriptor->constr != NULL)
		ExecConstraints(sink->target, slot, sink->executor);

	sink->batch_bytes += size;
	if (sink->batch_rows == BATCH_ROWS || sink->batch_bytes >= (int64) BATCH_BYTES)
		hive_sink_flush(sink);
}

void
hive_sink_close(HiveSink *sink)
{
	if (sink->waiting != NULL)
	{
		insert_waiting_rows(sink);
		return;
	}
	hive_sink_flush(sink);
	FreeBulkInsertState(sink->bulk);
	table_finish_bulk_insert(sink->table, sink->insert_options);
	ExecResetTupleTable(sink->executor->es_tupleTable, false);
	ExecCloseIndices(sink->target);
	FreeExecutorState(sink->executor);
	CommandCounterIncrement();
}
