/*
 * table_function.c
 *		Runs a row producer as an ordinary set-returning function.
 *
 * This serves the select list, and the few uses in FROM that lateral_plan.c leaves to the server.
 * It does without funcapi.h's macros, which create a memory context for every input row.
 */
#include "postgres.h"

#include "access/htup_details.h"
#include "catalog/pg_type.h"
#include "functions/table_function.h"
#include "funcapi.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"
#include "utils/memutils.h"

#define INITIAL_CELLS 64

typedef struct RowStream
{
	HiveRows rows;
	int next_row;
	bool in_progress;
	bool returns_record;
	FmgrInfo producer_info; /* so that the producer has an fn_extra of its own */
	MemoryContext row_context;
} RowStream;

void
hive_rows_init(HiveRows *rows, TupleDesc columns)
{
	*rows = (HiveRows){
		.columns = columns,
		.capacity = INITIAL_CELLS,
		.cells = palloc(INITIAL_CELLS * sizeof(NullableDatum)),
	};
}

void
hive_rows_enlarge(HiveRows *rows, int64 cell_count)
{
	int64 capacity = Max(cell_count, 2 * rows->capacity);

	rows->cells = repalloc_huge(rows->cells, capacity * sizeof(NullableDatum));
	rows->capacity = capacity;
}

void
hive_rows_require_text(const HiveRows *rows, int count, const char *function)
{
	if (rows->columns->natts != count)
		ereport(ERROR, (errcode(ERRCODE_DATATYPE_MISMATCH),
						errmsg("%s returns %d columns here, but the column list has %d", function,
							   count, rows->columns->natts),
						errhint("List one text column for each argument after the first.")));
	for (int i = 0; i < count; i++)
	{
		Form_pg_attribute column = TupleDescAttr(rows->columns, i);

		if (column->atttypid != TEXTOID &&
			(column->atttypid != VARCHAROID || column->atttypmod >= 0))
			ereport(ERROR,
					(errcode(ERRCODE_DATATYPE_MISMATCH),
					 errmsg("%s returns text, but column \"%s\" is declared %s", function,
							NameStr(column->attname),
							format_type_with_typemod(column->atttypid, column->atttypmod)),
					 errhint("Declare the column as text and convert it in the select list.")));
	}
}

static RowStream *
create_stream(FunctionCallInfo fcinfo)
{
	MemoryContext caller = MemoryContextSwitchTo(fcinfo->flinfo->fn_mcxt);
	RowStream *stream = palloc0(sizeof(RowStream));
	TupleDesc columns;
	Oid result_type;

	/* An array's element is one value even if it is a row. */
	stream->returns_record = get_func_rettype(fcinfo->flinfo->fn_oid) == RECORDOID;
	if (get_call_result_type(fcinfo, &result_type, &columns) != TYPEFUNC_COMPOSITE &&
		stream->returns_record)
		ereport(ERROR, (errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
						errmsg("%s needs a column definition list here",
							   get_func_name(fcinfo->flinfo->fn_oid)),
						errhint("Call it in FROM, followed by a list such as t(a text, b text).")));
	if (stream->returns_record)
		columns = BlessTupleDesc(CreateTupleDescCopy(columns));
	else
	{
		columns = CreateTemplateTupleDesc(1);
		TupleDescInitEntry(columns, 1, "col", result_type, -1, 0);
	}
	hive_rows_init(&stream->rows, columns);
	fmgr_info_copy(&stream->producer_info, fcinfo->flinfo, CurrentMemoryContext);
	stream->row_context =
		AllocSetContextCreate(CurrentMemoryContext, "pg_hive rows", ALLOCSET_DEFAULT_SIZES);
	MemoryContextSwitchTo(caller);
	return stream;
}

static void
abandon_rows(Datum stream)
{
	((RowStream *) DatumGetPointer(stream))->in_progress = false;
}

static void
produce_rows(FunctionCallInfo fcinfo, RowStream *stream, HiveRowProducer produce)
{
	FmgrInfo *own_info = fcinfo->flinfo;
	MemoryContext caller;

	MemoryContextReset(stream->row_context);
	caller = MemoryContextSwitchTo(stream->row_context);
	stream->rows.count = 0;
	stream->next_row = 0;
	fcinfo->flinfo = &stream->producer_info;
	produce(fcinfo, &stream->rows);
	fcinfo->flinfo = own_info;
	MemoryContextSwitchTo(caller);
}

static Datum
form_record(TupleDesc columns, const NullableDatum *cells)
{
	Datum *values = palloc(columns->natts * sizeof(Datum));
	bool *nulls = palloc(columns->natts * sizeof(bool));

	for (int i = 0; i < columns->natts; i++)
	{
		values[i] = cells[i].value;
		nulls[i] = cells[i].isnull;
	}
	return HeapTupleGetDatum(heap_form_tuple(columns, values, nulls));
}

static Datum
next_row(FunctionCallInfo fcinfo, HiveRowProducer produce)
{
	ReturnSetInfo *set = (ReturnSetInfo *) fcinfo->resultinfo;
	RowStream *stream = fcinfo->flinfo->fn_extra;
	const NullableDatum *cells;

	if (set == NULL || !IsA(set, ReturnSetInfo))
		ereport(ERROR, (errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
						errmsg("set-valued function called in context that cannot accept a set")));
	if (stream == NULL)
		fcinfo->flinfo->fn_extra = stream = create_stream(fcinfo);
	if (!stream->in_progress)
	{
		produce_rows(fcinfo, stream, produce);
		RegisterExprContextCallback(set->econtext, abandon_rows, PointerGetDatum(stream));
		stream->in_progress = true;
	}
	if (stream->next_row == stream->rows.count)
	{
		UnregisterExprContextCallback(set->econtext, abandon_rows, PointerGetDatum(stream));
		stream->in_progress = false;
		set->isDone = ExprEndResult;
		PG_RETURN_NULL();
	}

	set->isDone = ExprMultipleResult;
	cells = stream->rows.cells + (int64) stream->next_row++ * stream->rows.columns->natts;
	if (stream->returns_record)
		return form_record(stream->rows.columns, cells);
	fcinfo->isnull = cells->isnull;
	return cells->value;
}

Datum
hive_table_function(FunctionCallInfo fcinfo, HiveRowProducer produce)
{
	if (fcinfo->context == NULL || nodeTag(fcinfo->context) != T_Invalid)
		return next_row(fcinfo, produce);
	produce(fcinfo, &((HiveRowsRequest *) fcinfo->context)->rows);
	PG_RETURN_VOID();
}
