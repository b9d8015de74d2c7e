/*
 * partition_scan.c
 *		Runs the plan node of partition_scan.h.
 *
 * The index is read in stretches.  One has the rows whose first "level" keys are those of the row
 * last skipped from, and whose next key is greater than that row's; or, after those, is NULL.
 */
#include "postgres.h"

#include "access/genam.h"
#include "access/tableam.h"
#include "common/compat.h"
#include "executor/node.h"
#include "executor/partition_scan.h"
#include "miscadmin.h"
#include "nodes/makefuncs.h"
#include "utils/datum.h"
#include "utils/lsyscache.h"
#include "utils/memutils.h"
#include "utils/rel.h"

typedef struct Key
{
	AttrNumber column; /* in the table */
	FmgrInfo equal;
	FmgrInfo greater;
	NullableDatum last; /* in the row that was last skipped from */
} Key;

typedef struct PartitionScanState
{
	CustomScanState css;
	ExprState *key_filter;
	Relation index;
	Key *keys;
	int key_count;
	bool is_distinct;
	MemoryContext key_memory;
	TupleTableSlot *row;
	int last_column;

	IndexScanDesc scan;
	int level; /* NOT_STARTED, or of the stretch */
	bool reads_nulls;
	bool is_done;
} PartitionScanState;

#define NOT_STARTED (-1)

static void
find_operator(Relation index, int key, StrategyNumber strategy, FmgrInfo *function)
{
	Oid type = index->rd_opcintype[key];

	fmgr_info(
		get_opcode(get_opfamily_member(index->rd_opfamily[key], type, type, (int16) strategy)),
		function);
}

static AttrNumber
table_column(const TargetEntry *scan_column)
{
	return castNode(Var, scan_column->expr)->varattno;
}

static void
begin_scan(CustomScanState *node, EState *estate, int eflags)
{
	PartitionScanState *state = (PartitionScanState *) node;
	CustomScan *plan = (CustomScan *) node->ss.ps.plan;
	ListCell *cell;

	state->key_filter = ExecInitQual(plan->custom_exprs, &node->ss.ps);
	state->index = index_open(linitial_oid(plan->custom_private), AccessShareLock);
	state->key_count = (int) lsecond_oid(plan->custom_private);
	state->is_distinct = lthird_oid(plan->custom_private);
	state->keys = palloc0(state->key_count * sizeof(Key));
	for (int i = 0; i < state->key_count; i++)
	{
		state->keys[i].column = state->index->rd_index->indkey.values[i];
		find_operator(state->index, i, BTEqualStrategyNumber, &state->keys[i].equal);
		find_operator(state->index, i, BTGreaterStrategyNumber, &state->keys[i].greater);
	}
	foreach(cell, plan->custom_scan_tlist)
		state->last_column = Max(state->last_column, table_column(lfirst(cell)));
	state->key_memory =
		AllocSetContextCreate(CurrentMemoryContext, "pg_hive keys", ALLOCSET_SMALL_SIZES);
	state->row = table_slot_create(node->ss.ss_currentRelation, &estate->es_tupleTable);
	state->level = NOT_STARTED;
	node->ss.ps.ps_ExprContext->ecxt_scantuple = node->ss.ss_ScanTupleSlot;
}

static ScanKeyData
null_test(int key, int flag)
{
	ScanKeyData condition;

	ScanKeyEntryInitialize(&condition, SK_ISNULL | flag, (AttrNumber) (key + 1), InvalidStrategy,
						   InvalidOid, InvalidOid, InvalidOid, 0);
	return condition;
}

static ScanKeyData
comparison(PartitionScanState *state, int key, StrategyNumber strategy)
{
	Key *own = &state->keys[key];
	ScanKeyData condition;

	if (own->last.isnull)
		return null_test(key, SK_SEARCHNULL);
	ScanKeyEntryInitializeWithInfo(&condition, 0, (AttrNumber) (key + 1), strategy, InvalidOid,
								   state->index->rd_indcollation[key],
								   strategy == BTEqualStrategyNumber ? &own->equal : &own->greater,
								   own->last.value);
	return condition;
}

/* A scan has a fixed number of conditions, so the last is repeated. */
static void
start_stretch(PartitionScanState *state, int level, ScanKeyData last)
{
	ScanState *node = &state->css.ss;
	ScanKeyData conditions[INDEX_MAX_KEYS];

	for (int key = 0; key < state->key_count; key++)
		conditions[key] = key < level ? comparison(state, key, BTEqualStrategyNumber) : last;
	if (state->scan == NULL)
		state->scan = hive_index_beginscan(node->ss_currentRelation, state->index,
										   node->ps.state->es_snapshot, state->key_count);
	index_rescan(state->scan, conditions, state->key_count, NULL, 0);
	state->level = level;
	state->reads_nulls = (last.sk_flags & SK_SEARCHNULL) != 0;
}

/* Skips the rows that share the noted keys up to this level; false if no others follow. */
static bool
skip_past(PartitionScanState *state, int level)
{
	while (level >= 0 && state->keys[level].last.isnull)
		level--;
	if (level >= 0)
		start_stretch(state, level, comparison(state, level, BTGreaterStrategyNumber));
	return level >= 0;
}

static bool
next_row(PartitionScanState *state)
{
	if (state->level == NOT_STARTED)
		start_stretch(state, 0, null_test(0, SK_SEARCHNOTNULL));
	while (!index_getnext_slot(state->scan, ForwardScanDirection, state->row))
		if (!state->reads_nulls)
			start_stretch(state, state->level, null_test(state->level, SK_SEARCHNULL));
		else if (!skip_past(state, state->level - 1))
			return false;
	return true;
}

static void
note_keys(PartitionScanState *state)
{
	MemoryContext caller = MemoryContextSwitchTo(state->key_memory);

	MemoryContextReset(state->key_memory);
	for (Key *key = state->keys; key < state->keys + state->key_count; key++)
	{
		Form_pg_attribute type = TupleDescAttr(state->row->tts_tupleDescriptor, key->column - 1);

		key->last.value = slot_getattr(state->row, key->column, &key->last.isnull);
		if (!key->last.isnull)
			key->last.value = datumCopy(key->last.value, type->attbyval, type->attlen);
	}
	MemoryContextSwitchTo(caller);
}

/* WHERE CURRENT OF looks for the row's identity in the scan tuple. */
static void
fill_scan_tuple(PartitionScanState *state)
{
	TupleTableSlot *slot = state->css.ss.ss_ScanTupleSlot;
	ListCell *cell;

	slot_getsomeattrs(state->row, state->last_column);
	hive_mark_filled(slot);
	foreach(cell, ((CustomScan *) state->css.ss.ps.plan)->custom_scan_tlist)
	{
		int column = table_column(lfirst(cell)) - 1;

		slot->tts_values[foreach_current_index(cell)] = state->row->tts_values[column];
		slot->tts_isnull[foreach_current_index(cell)] = state->row->tts_isnull[column];
	}
	slot->tts_tid = state->row->tts_tid;
	slot->tts_tableOid = state->row->tts_tableOid;
}

static TupleTableSlot *
exec_scan(CustomScanState *node)
{
	PartitionScanState *state = (PartitionScanState *) node;
	ExprContext *context = node->ss.ps.ps_ExprContext;

	while (!state->is_done && next_row(state))
	{
		bool is_wanted;

		CHECK_FOR_INTERRUPTS();
		fill_scan_tuple(state);
		hive_tidy(context->ecxt_per_tuple_memory);
		is_wanted = ExecQual(state->key_filter, context);
		if (!is_wanted || state->is_distinct)
		{
			note_keys(state);
			state->is_done = !skip_past(state, state->key_count - 1);
		}
		if (is_wanted && ExecQual(node->ss.ps.qual, context))
			return hive_project(&node->ss);
		InstrCountFiltered1(node, 1);
	}
	state->is_done = true;
	return ExecClearTuple(node->ss.ss_ScanTupleSlot);
}

static void
rescan(CustomScanState *node)
{
	PartitionScanState *state = (PartitionScanState *) node;

	state->level = NOT_STARTED;
	state->is_done = false;
}

static void
end_scan(CustomScanState *node)
{
	PartitionScanState *state = (PartitionScanState *) node;

	if (state->scan != NULL)
		index_endscan(state->scan);
	index_close(state->index, NoLock);
}

static void
explain_scan(CustomScanState *node, List *ancestors, ExplainState *es)
{
	CustomScan *plan = (CustomScan *) node->ss.ps.plan;

	ExplainPropertyText("Index", RelationGetRelationName(((PartitionScanState *) node)->index), es);
	if (plan->custom_exprs != NIL)
		hive_explain_expression("Partition Filter", make_ands_explicit(plan->custom_exprs), node,
								ancestors, es);
}

static const CustomExecMethods exec_methods = {
	.CustomName = HIVE_PARTITION_SCAN_NAME,
	.BeginCustomScan = begin_scan,
	.ExecCustomScan = exec_scan,
	.EndCustomScan = end_scan,
	.ReScanCustomScan = rescan,
	.ExplainCustomScan = explain_scan,
};

static Node *
create_scan_state(CustomScan *plan)
{
	return hive_new_node_state(sizeof(PartitionScanState), &exec_methods);
}

const CustomScanMethods hive_partition_scan_methods = {
	.CustomName = HIVE_PARTITION_SCAN_NAME,
	.CreateCustomScanState = create_scan_state,
};
