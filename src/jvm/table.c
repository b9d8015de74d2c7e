/*
 * table.c
 *		Java table functions.
 *
 * Called as a function, an instance gets one row and is closed.  hive_java_rows gives all the rows
 * of a query to one instance, as Hive does, and in batches.
 */
#include "postgres.h"

#include "common/input_query.h"
#include "common/stored_result.h"
#include "executor/tuptable.h"
#include "jvm/call.h"
#include "libpq/pqformat.h"
#include "miscadmin.h"
#include "nodes/makefuncs.h"
#include "parser/parse_coerce.h"
#include "utils/builtins.h"
#include "utils/datum.h"
#include "utils/lsyscache.h"
#include "utils/memutils.h"
#include "utils/tuplestore.h"

#define BATCH_ROWS 2048

/* What is carried past the function may be much larger than what is sent to it. */
#define BATCH_MEMORY (4 * 1024 * 1024)

#define ROWS_PER_RESET 256

enum
{
	FUNCTION_ARGUMENT,
	QUERY_ARGUMENT,
	TYPES_ARGUMENT,
	OUTER_ARGUMENT,
	FIRST_CONSTANT
};

/* A row of the result is the columns that are carried past the function, then the function's. */
typedef struct TableCall
{
	DestReceiver receiver; /* first, so that one converts to the other */
	FunctionCallInfo fcinfo;
	HiveJavaCall *call;
	bool is_outer; /* an input row without output gives a row of NULLs */
	ReturnSetInfo *result;
	const HiveType **declared; /* of the function's columns */
	Datum *values;
	bool *nulls;
	NullableDatum *arguments;

	StringInfoData batch;
	int batch_rows;
	Size batch_memory;
	int carried_count;
	NullableDatum *carried; /* of each row of the batch */
	MemoryContext batch_context;
	MemoryContext row_context;
} TableCall;

static void
store_row(TableCall *table, int input_row)
{
	for (int i = 0; i < table->carried_count; i++)
	{
		NullableDatum cell = table->carried[input_row * table->carried_count + i];

		table->values[i] = cell.value;
		table->nulls[i] = cell.isnull;
	}
	tuplestore_putvalues(table->result->setResult, table->result->setDesc, table->values,
						 table->nulls);
}

static void
read_row(TableCall *table, StringInfo frame)
{
	for (int i = 0, column = table->carried_count; i < table->call->column_count; i++, column++)
		table->values[column] =
			hive_java_read_column(table->call, i, table->declared[i], frame, &table->nulls[column]);
}

/* As in Hive, the rows that close() gives go with the last row of input. */
static void
run_batch(TableCall *table, bool has_state)
{
	MemoryContext caller = MemoryContextSwitchTo(table->row_context);
	int last_row = Max(table->batch_rows - 1, 0);
	int input_row = 0;
	uint64 output_rows = 0;
	bool has_output = false;
	StringInfoData frame;
	bool more;

	appendBinaryStringInfo(hive_java_begin_run(table->call, has_state), table->batch.data,
						   table->batch.len);
	do
	{
		more = hive_java_receive_for(table->call, &frame);
		while (frame.cursor < frame.len)
		{
			bool is_row = pq_getmsgbyte(&frame) == HIVE_JAVA_ROW;

			if (is_row)
				read_row(table, &frame);
			else
				memset(table->nulls + table->carried_count, true, table->call->column_count);
			if (is_row || (table->is_outer && !has_output))
				store_row(table, Min(input_row, last_row));
			has_output = is_row;
			input_row += !is_row;
			if (++output_rows % ROWS_PER_RESET == 0)
				MemoryContextReset(table->row_context);
		}
		MemoryContextReset(table->row_context);
	} while (more);
	MemoryContextSwitchTo(caller);
}

static void
check_carried_column(Form_pg_attribute declared, Form_pg_attribute given)
{
	if (!IsBinaryCoercible(given->atttypid, declared->atttypid))
		ereport(ERROR, (errcode(ERRCODE_DATATYPE_MISMATCH),
						errmsg("column \"%s\" is declared %s, but the query gives %s",
							   NameStr(declared->attname),
							   format_type_with_typemod(declared->atttypid, declared->atttypmod),
							   format_type_with_typemod(given->atttypid, given->atttypmod))));
}

static void
prepare_output(TableCall *table)
{
	TupleDesc columns = table->result->setDesc;
	HiveJavaCall *call = table->call;

	hive_java_require_kind(call, HIVE_JAVA_TABLE);
	if (columns->natts != table->carried_count + call->column_count)
		ereport(ERROR, (errcode(ERRCODE_DATATYPE_MISMATCH),
						errmsg("%s returns %d columns here, but the column list has %d",
							   get_func_name(table->fcinfo->flinfo->fn_oid),
							   table->carried_count + call->column_count, columns->natts)));
	table->declared = palloc(call->column_count * sizeof(HiveType *));
	for (int i = 0; i < call->column_count; i++)
	{
		Form_pg_attribute column = TupleDescAttr(columns, table->carried_count + i);

		table->declared[i] = hive_java_declared_type(column->atttypid, column->atttypmod);
	}
	table->values = palloc(columns->natts * sizeof(Datum));
	table->nulls = palloc(columns->natts * sizeof(bool));
	initStringInfo(&table->batch);
	table->row_context =
		AllocSetContextCreate(CurrentMemoryContext, "Java rows", ALLOCSET_DEFAULT_SIZES);
}

Datum
hive_java_run_table(FunctionCallInfo fcinfo)
{
	FmgrInfo *function = fcinfo->flinfo;
	ReturnSetInfo *result = hive_begin_stored_result(fcinfo);
	TableCall *table = function->fn_extra;

	if (table == NULL)
	{
		MemoryContext caller = MemoryContextSwitchTo(function->fn_mcxt);
		HiveJavaArguments arguments = {.expressions =
										   hive_java_argument_expressions(function->fn_expr, 0),
									   .values = fcinfo->args};

		table = palloc0(sizeof(TableCall));
		table->fcinfo = fcinfo;
		table->result = result;
		table->call = hive_java_open(function->fn_oid,
									 hive_java_runnable_definition(function->fn_oid), &arguments);
		prepare_output(table);
		MemoryContextSwitchTo(caller);
		function->fn_extra = table;
	}
	table->result = result;
	resetStringInfo(&table->batch);
	pq_sendint8(&table->batch, HIVE_JAVA_ROW);
	hive_java_write_row(table->call, fcinfo->args, &table->batch);
	pq_sendint8(&table->batch, HIVE_JAVA_FINISH);
	run_batch(table, false);
	return (Datum) 0;
}

static void
mismatched_arguments(void)
{
	ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
					errmsg("the query and the constants do not match argument_types"),
					errhint("The query gives the arguments that are not constant, in order.")));
}

/* Takes each argument from the query or from the constants, and returns how many the query gives.
 */
static int
gather_arguments(TableCall *table, TupleDesc input, HiveJavaArguments *arguments)
{
	FunctionCallInfo fcinfo = table->fcinfo;
	List *constants = hive_java_argument_expressions(fcinfo->flinfo->fn_expr, FIRST_CONSTANT);
	int count = PG_ARGISNULL(TYPES_ARGUMENT) ? input->natts : list_length(arguments->stated);
	int from_query = 0;
	int from_constants = 0;

	table->arguments = palloc0(count * sizeof(NullableDatum));
	for (int i = 0; i < count; i++)
	{
		bool is_constant = arguments->stated != NIL &&
						   ((HiveJavaStatedType *) list_nth(arguments->stated, i))->is_constant;
		void *expression;

		if (is_constant ? from_constants == list_length(constants) : from_query == input->natts)
			mismatched_arguments();
		if (is_constant)
		{
			table->arguments[i] = fcinfo->args[FIRST_CONSTANT + from_constants];
			expression = list_nth(constants, from_constants++);
		}
		else
		{
			Form_pg_attribute column = TupleDescAttr(input, from_query++);

			expression =
				makeVar(1, column->attnum, column->atttypid, column->atttypmod, InvalidOid, 0);
		}
		arguments->expressions = lappend(arguments->expressions, expression);
	}
	if (from_constants != list_length(constants))
		mismatched_arguments();
	arguments->values = table->arguments;
	return from_query;
}

static void
prepare_input(TableCall *table, TupleDesc input)
{
	FunctionCallInfo fcinfo = table->fcinfo;
	HiveJavaArguments arguments = {0};
	int from_query;

	if (!PG_ARGISNULL(TYPES_ARGUMENT))
		arguments.stated = hive_java_stated_types(PG_GETARG_DATUM(TYPES_ARGUMENT));
	from_query = gather_arguments(table, input, &arguments);
	table->carried_count = input->natts - from_query;
	table->call =
		hive_java_open(fcinfo->flinfo->fn_oid,
					   hive_java_named_definition(PG_GETARG_DATUM(FUNCTION_ARGUMENT)), &arguments);
	prepare_output(table);

	table->carried = palloc(sizeof(NullableDatum) * BATCH_ROWS * table->carried_count);
	for (int i = 0; i < table->carried_count; i++)
	{
		check_carried_column(TupleDescAttr(table->result->setDesc, i),
							 TupleDescAttr(input, from_query + i));
		table->carried[i] = (NullableDatum){.isnull = true};
	}
	table->batch_context =
		AllocSetContextCreate(CurrentMemoryContext, "Java batch", ALLOCSET_DEFAULT_SIZES);
}

static void
carry_columns(TableCall *table, TupleTableSlot *slot, int first)
{
	NullableDatum *cells = table->carried + (Size) table->batch_rows * table->carried_count;

	for (int i = 0; i < table->carried_count; i++)
	{
		Form_pg_attribute column = TupleDescAttr(slot->tts_tupleDescriptor, first + i);

		cells[i] = (NullableDatum){slot->tts_values[first + i], slot->tts_isnull[first + i]};
		if (cells[i].isnull || column->attbyval)
			continue;
		cells[i].value = datumCopy(cells[i].value, false, column->attlen);
		table->batch_memory += datumGetSize(cells[i].value, false, column->attlen);
	}
}

/* A full batch is sent only when a row follows it, so that the last batch has the last row. */
static bool
receive_row(TupleTableSlot *slot, DestReceiver *receiver)
{
	TableCall *table = (TableCall *) receiver;
	MemoryContext caller = MemoryContextSwitchTo(table->batch_context);
	int column = 0;

	if (table->batch.len >= HIVE_JAVA_BATCH_SIZE || table->batch_rows == BATCH_ROWS ||
		table->batch_memory >= BATCH_MEMORY)
	{
		run_batch(table, true);
		resetStringInfo(&table->batch);
		table->batch_rows = 0;
		table->batch_memory = 0;
		MemoryContextReset(table->batch_context);
	}
	slot_getallattrs(slot);
	for (int i = 0; i < table->call->arguments->nargs; i++)
		if (!table->call->types[i].is_constant)
		{
			table->arguments[i] =
				(NullableDatum){slot->tts_values[column], slot->tts_isnull[column]};
			column++;
		}
	appendStringInfoCharMacro(&table->batch, HIVE_JAVA_ROW);
	hive_java_write_row(table->call, table->arguments, &table->batch);
	carry_columns(table, slot, column);
	table->batch_rows++;
	MemoryContextSwitchTo(caller);
	return true;
}

PG_FUNCTION_INFO_V1(hive_java_rows);
Datum
hive_java_rows(PG_FUNCTION_ARGS)
{
	TableCall table = {.receiver = hive_row_receiver(receive_row),
					   .fcinfo = fcinfo,
					   .is_outer = !PG_ARGISNULL(OUTER_ARGUMENT) && PG_GETARG_BOOL(OUTER_ARGUMENT),
					   .result = hive_begin_stored_result(fcinfo)};
	MemoryContext context, caller;
	QueryDesc *query;

	if (PG_ARGISNULL(FUNCTION_ARGUMENT) || PG_ARGISNULL(QUERY_ARGUMENT))
		ereport(ERROR, (errcode(ERRCODE_NULL_VALUE_NOT_ALLOWED),
						errmsg("the function and the query must not be null")));
	context =
		AllocSetContextCreate(CurrentMemoryContext, "Java table function", ALLOCSET_DEFAULT_SIZES);
	caller = MemoryContextSwitchTo(context);
	query = hive_input_query_begin(TextDatumGetCString(PG_GETARG_DATUM(QUERY_ARGUMENT)),
								   &table.receiver, "a table function");
	prepare_input(&table, query->tupDesc);
	hive_input_query_run(query, false);
	hive_input_query_end(query);
	pq_sendint8(&table.batch, HIVE_JAVA_FINISH);
	run_batch(&table, true);
	MemoryContextSwitchTo(caller);
	MemoryContextDelete(context);
	return (Datum) 0;
}
