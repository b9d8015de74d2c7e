/*
 * transform.c
 *		Sending a query's rows through a script.
 *
 * The query runs once, in parallel if it can, and hands us its rows as a DestReceiver.  Whenever
 * a batch of them is ready we send it, and store what the script has printed meanwhile.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "executor/spi.h"
#include "funcapi.h"
#include "miscadmin.h"
#include "process/process.h"
#include "transform/escape.h"
#include "transform/options.h"
#include "transform/transform.h"
#include "utils/guc.h"
#include "utils/memutils.h"
#include "utils/plancache.h"
#include "utils/tuplestore.h"

#define BATCH_SIZE (128 * 1024)

/* Rows are small, and freeing several at once costs less than one by one. */
#define ROWS_PER_RESET 64

/* A script may print this many times what it was sent, and the allowance on top. */
#define OUTPUT_FACTOR 100
#define ALLOWANCE_SETTING "pg_hive.transform_output_allowance"

typedef struct Transform
{
	DestReceiver receiver; /* first, so that one converts to the other */
	HiveTransformOptions options;
	MemoryContext context; /* its end is the script's */
	MemoryContext row_context;
	HiveProcess *script; /* NULL until the first row */
	HiveRowWriter writer;

	HiveLineScanner lines;
	HiveRowReader reader;
	ReturnSetInfo *result;
	Datum *values;
	bool *nulls;
	uint64 bytes_stored;
} Transform;

static int output_allowance_mb = 2048;

void
hive_transform_define_settings(void)
{
	DefineCustomIntVariable(
		ALLOWANCE_SETTING, "How much a script may print beyond 100 times its input.",
		"This stops a script that prints without end.  -1 means no limit.", &output_allowance_mb,
		output_allowance_mb, -1, INT_MAX, PGC_USERSET, GUC_UNIT_MB, NULL, NULL, NULL);
}

/* The result is stored before an outer LIMIT sees it, so an endless script would fill the disk. */
static void
check_output_size(const Transform *transform)
{
	if (output_allowance_mb >= 0 &&
		transform->bytes_stored >
			((uint64) output_allowance_mb << 20) + OUTPUT_FACTOR * transform->script->bytes_sent)
		ereport(ERROR, (errcode(ERRCODE_CONFIGURATION_LIMIT_EXCEEDED),
						errmsg("program \"%s\" printed too much",
							   (char *) linitial(transform->options.arguments)),
						errdetail("Its rows take more than %d MB plus %d times its input.",
								  output_allowance_mb, OUTPUT_FACTOR),
						errhint("A LIMIT does not stop a script.  If this one does end, raise %s.",
								ALLOWANCE_SETTING)));
}

static void
describe_output_line(void *argument)
{
	const Transform *transform = argument;

	if (transform->reader.column != NULL)
		errcontext("line %lld of the script's output, column \"%s\"",
				   (long long) transform->lines.line_number, transform->reader.column->name);
	else
		errcontext("the script's output");
}

static void
store_output(Transform *transform)
{
	HiveProcess *script = transform->script;
	ErrorContextCallback place = {error_context_stack, describe_output_line, transform};
	HiveSlice line;

	error_context_stack = &place;
	while (
		hive_next_line(&transform->lines, &script->output, hive_process_is_finished(script), &line))
	{
		if (transform->options.escape)
			line = hive_unescape_line(line);
		hive_read_row(&transform->reader, line, transform->lines.line_number, transform->values,
					  transform->nulls);
		tuplestore_putvalues(transform->result->setResult, transform->result->setDesc,
							 transform->values, transform->nulls);
		transform->bytes_stored += SizeofMinimalTupleHeader + line.len;
		if (transform->lines.line_number % ROWS_PER_RESET == 0)
			MemoryContextReset(transform->row_context);
	}
	MemoryContextReset(transform->row_context);
	error_context_stack = place.previous;
}

/* A failure is looked for first, as it explains output that is cut short. */
static void
exchange(Transform *transform)
{
	hive_process_exchange(transform->script);
	hive_process_check(transform->script);
	store_output(transform);
	check_output_size(transform);
}

static void
send_batch(Transform *transform)
{
	while (hive_process_has_unsent_input(transform->script))
		exchange(transform);
}

static void
write_line(Transform *transform, TupleTableSlot *slot)
{
	StringInfo batch = &transform->script->input;
	StringInfoData line;

	slot_getallattrs(slot);
	if (transform->options.escape)
	{
		initStringInfo(&line);
		hive_write_row(&transform->writer, slot->tts_values, slot->tts_isnull, &line);
		hive_escape_line(hive_slice(line.data, line.len), batch);
	}
	else
		hive_write_row(&transform->writer, slot->tts_values, slot->tts_isnull, batch);
	appendStringInfoCharMacro(batch, '\n');
}

/*
 * The query runs to its end even if the script has stopped reading, so that whether it fails does
 * not depend on which of the two was faster.
 */
static bool
receive_row(TupleTableSlot *slot, DestReceiver *receiver)
{
	Transform *transform = (Transform *) receiver;
	MemoryContext caller = CurrentMemoryContext;

	/* As in Hive, a script without input never starts. */
	if (unlikely(transform->script == NULL))
	{
		MemoryContextSwitchTo(transform->context);
		transform->script =
			hive_process_start(transform->options.arguments, transform->options.variables);
	}
	MemoryContextSwitchTo(transform->row_context);
	write_line(transform, slot);
	if (transform->script->input.len >= BATCH_SIZE)
		send_batch(transform);
	else if (transform->writer.row_count % ROWS_PER_RESET == 0)
		MemoryContextReset(transform->row_context);
	MemoryContextSwitchTo(caller);
	return true;
}

static void
begin_rows(DestReceiver *receiver, int operation, TupleDesc descriptor)
{
	Transform *transform = (Transform *) receiver;
	HiveRowWriter *writer = &transform->writer;
	MemoryContext caller = MemoryContextSwitchTo(transform->context);

	writer->format = transform->options.input.format;
	writer->columns = hive_transform_columns(&transform->options.input, descriptor, HIVE_ROW_WRITE);
	writer->escape_hint =
		writer->format.delimiters[0] == '\t'
			? "Pass escape => true (in HiveQL, set hive.transform.escape.input=true) to send it as "
			  "\\t, \\n or \\r."
			: "Pass an escape character as input_escape (in HiveQL, ESCAPED BY).";
	hive_row_writer_prepare(writer);
	MemoryContextSwitchTo(caller);
}

static void
do_nothing(DestReceiver *receiver)
{
}

static bool
is_one_select(SPIPlanPtr plan)
{
	List *statements = SPI_plan_get_plan_sources(plan);
	CachedPlanSource *statement = list_length(statements) == 1 ? linitial(statements) : NULL;

	return statement != NULL && statement->commandTag == CMDTAG_SELECT &&
		   statement->resultDesc != NULL;
}

/* Being read-only, the query sees the same rows as the statement around it. */
static void
run_query(Transform *transform)
{
	SPIExecuteOptions execution = {.read_only = true, .dest = &transform->receiver};
	SPIPlanPtr plan;
	int status;

	SPI_connect();
	plan = SPI_prepare_cursor(transform->options.query, 0, NULL, CURSOR_OPT_PARALLEL_OK);
	if (plan == NULL || !is_one_select(plan))
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("the query of a transform must be one SELECT, TABLE or VALUES")));
	status = SPI_execute_plan_extended(plan, &execution);
	if (status < 0)
		elog(ERROR, "could not run the query of a transform: %s", SPI_result_code_string(status));
	SPI_finish();
}

static void
finish_script(Transform *transform)
{
	int64 dirty_count;

	MemoryContextSwitchTo(transform->row_context);
	send_batch(transform);
	hive_process_close_input(transform->script);
	while (!hive_process_is_finished(transform->script))
		exchange(transform);

	dirty_count = transform->reader.dirty_count;
	if (dirty_count > 0)
		ereport(NOTICE,
				(errmsg_plural(
					 "%lld value that the script printed is not of its type and became NULL",
					 "%lld values that the script printed are not of their type and became NULL",
					 dirty_count, (long long) dirty_count),
				 hive_errdetail_dirty(&transform->reader)));
}

static ReturnSetInfo *
prepare_result(FunctionCallInfo fcinfo)
{
	ReturnSetInfo *result = (ReturnSetInfo *) fcinfo->resultinfo;
	MemoryContext caller;

	if (result == NULL || !IsA(result, ReturnSetInfo) ||
		!(result->allowedModes & SFRM_Materialize) || result->expectedDesc == NULL)
		ereport(ERROR, (errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
						errmsg("transform needs a list of the columns that the script prints"),
						errhint("Call it in FROM, as in transform(...) AS t(a text, b int).")));
	caller = MemoryContextSwitchTo(result->econtext->ecxt_per_query_memory);
	result->returnMode = SFRM_Materialize;
	result->setDesc = CreateTupleDescCopy(result->expectedDesc);
	result->setResult = tuplestore_begin_heap((result->allowedModes & SFRM_Materialize_Random) != 0,
											  false, work_mem);
	MemoryContextSwitchTo(caller);
	return result;
}

/* Allocates in the context that it is to own. */
static Transform *
create_transform(FunctionCallInfo fcinfo)
{
	Transform *transform = palloc0(sizeof(Transform));
	TupleDesc descriptor;

	transform->receiver =
		(DestReceiver){receive_row, begin_rows, do_nothing, do_nothing, DestTuplestore};
	transform->options = hive_transform_options(fcinfo);
	transform->context = CurrentMemoryContext;
	transform->row_context =
		AllocSetContextCreate(CurrentMemoryContext, "transform rows", ALLOCSET_DEFAULT_SIZES);
	transform->result = prepare_result(fcinfo);

	descriptor = transform->result->setDesc;
	transform->reader.format = transform->options.output.format;
	transform->reader.columns =
		hive_transform_columns(&transform->options.output, descriptor, HIVE_ROW_READ);
	transform->values = palloc0(descriptor->natts * sizeof(Datum));
	transform->nulls = palloc0(descriptor->natts * sizeof(bool));
	return transform;
}

PG_FUNCTION_INFO_V1(hive_transform);
Datum
hive_transform(PG_FUNCTION_ARGS)
{
	MemoryContext caller = CurrentMemoryContext;
	Transform *transform;

	hive_require_program_privilege("run a transform script");
	MemoryContextSwitchTo(AllocSetContextCreate(caller, "transform", ALLOCSET_DEFAULT_SIZES));
	transform = create_transform(fcinfo);
	run_query(transform);
	if (transform->script != NULL)
		finish_script(transform);
	MemoryContextSwitchTo(caller);
	MemoryContextDelete(transform->context);
	return (Datum) 0;
}
