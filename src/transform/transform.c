/*
 * transform.c
 *		One run of a script over a query's rows.
 *
 * The query hands us its rows as a DestReceiver, and we send them in batches.  When rows are asked
 * for one by one, the query pauses after each batch.  When all are stored, it runs through, and
 * we serve the script from within the receiver.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/stored_result.h"
#include "executor/executor.h"
#include "miscadmin.h"
#include "process/process.h"
#include "transform/escape.h"
#include "common/input_query.h"
#include "transform/options.h"
#include "transform/transform.h"
#include "utils/guc.h"
#include "utils/memutils.h"

#define BATCH_SIZE (128 * 1024)

/* A script may print this many times what it was sent, and the allowance on top. */
#define OUTPUT_FACTOR 100
#define ALLOWANCE_SETTING "pg_hive.transform_output_allowance"

struct HiveTransform
{
	DestReceiver receiver; /* first, so that one converts to the other */
	HiveTransformOptions options;
	MemoryContext context; /* its end is the script's */
	HiveProcess *script;   /* NULL until the first row, and after the last */

	QueryDesc *query; /* NULL once all its rows are written */
	bool query_paused;
	HiveRowWriter writer;
	MemoryContext write_context;

	HiveLineScanner lines;
	HiveRowReader reader;
	MemoryContext read_context;
	uint64 output_size; /* as rows */

	/* For hive_transform_store. */
	Tuplestorestate *store;
	TupleDesc columns;
	Datum *values;
	bool *nulls;
};

static int output_allowance_mb = 2048;

void
hive_transform_define_settings(void)
{
	DefineCustomIntVariable(
		ALLOWANCE_SETTING, "How much a script may print beyond 100 times its input.",
		"This stops a script that prints without end.  -1 means no limit.", &output_allowance_mb,
		output_allowance_mb, -1, INT_MAX, PGC_USERSET, GUC_UNIT_MB, NULL, NULL, NULL);
}

/* An endless script would fill the disk wherever its rows are kept. */
static void
check_output_size(const HiveTransform *transform)
{
	if (output_allowance_mb >= 0 &&
		transform->output_size >
			((uint64) output_allowance_mb << 20) + OUTPUT_FACTOR * transform->script->bytes_sent)
		ereport(ERROR, (errcode(ERRCODE_CONFIGURATION_LIMIT_EXCEEDED),
						errmsg("program \"%s\" printed too much",
							   (char *) linitial(transform->options.arguments)),
						errdetail("Its rows take more than %d MB plus %d times its input.",
								  output_allowance_mb, OUTPUT_FACTOR),
						errhint("If the script does end, raise %s.", ALLOWANCE_SETTING)));
}

static void
describe_output_line(void *argument)
{
	const HiveTransform *transform = argument;

	if (transform->reader.column != NULL)
		errcontext("line %lld of the script's output, column \"%s\"",
				   (long long) transform->lines.line_number, transform->reader.column->name);
	else
		errcontext("the script's output");
}

/* Returns false if no whole line has come. */
static bool
read_row(HiveTransform *transform, Datum *values, bool *nulls)
{
	HiveProcess *script = transform->script;
	ErrorContextCallback place = {error_context_stack, describe_output_line, transform};
	MemoryContext caller = MemoryContextSwitchTo(transform->read_context);
	HiveSlice line;
	bool found;

	MemoryContextReset(transform->read_context);
	error_context_stack = &place;
	found =
		hive_next_line(&transform->lines, &script->output, hive_process_is_finished(script), &line);
	if (found)
	{
		transform->output_size += SizeofMinimalTupleHeader + line.len;
		hive_read_row(&transform->reader,
					  transform->options.escape ? hive_unescape_line(line) : line,
					  transform->lines.line_number, values, nulls);
	}
	error_context_stack = place.previous;
	MemoryContextSwitchTo(caller);
	return found;
}

/* A failure is raised before any more is read, as it explains output that is cut short. */
static void
exchange(HiveTransform *transform)
{
	check_output_size(transform);
	hive_process_exchange(transform->script);
	hive_process_check(transform->script);
}

static void
store_row(HiveTransform *transform)
{
	tuplestore_putvalues(transform->store, transform->columns, transform->values, transform->nulls);
}

static void
send_batch_and_store(HiveTransform *transform)
{
	while (hive_process_has_unsent_input(transform->script))
	{
		exchange(transform);
		while (read_row(transform, transform->values, transform->nulls))
			store_row(transform);
	}
}

static void
write_line(HiveTransform *transform, TupleTableSlot *slot)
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

static bool
receive_row(TupleTableSlot *slot, DestReceiver *receiver)
{
	HiveTransform *transform = (HiveTransform *) receiver;
	MemoryContext caller = CurrentMemoryContext;

	/* As in Hive, a script without input never starts. */
	if (unlikely(transform->script == NULL))
	{
		MemoryContextSwitchTo(transform->context);
		transform->script =
			hive_process_start(transform->options.arguments, transform->options.variables);
	}
	MemoryContextSwitchTo(transform->write_context);
	write_line(transform, slot);
	if (transform->script->input.len >= BATCH_SIZE && transform->store != NULL)
		send_batch_and_store(transform);
	MemoryContextSwitchTo(caller);
	MemoryContextReset(transform->write_context);

	transform->query_paused = transform->script->input.len >= BATCH_SIZE;
	return !transform->query_paused;
}

static void
end_query(HiveTransform *transform)
{
	if (transform->query != NULL)
		hive_input_query_end(transform->query);
	transform->query = NULL;
}

static void
write_batch(HiveTransform *transform)
{
	transform->query_paused = false;
	hive_input_query_run(transform->query, transform->store == NULL);
	if (!transform->query_paused)
		end_query(transform);
}

static void
report_dirty_values(const HiveRowReader *reader)
{
	if (reader->dirty_count > 0)
		ereport(NOTICE,
				(errmsg_plural(
					 "%lld value that the script printed is not of its type and became NULL",
					 "%lld values that the script printed are not of their type and became NULL",
					 reader->dirty_count, (long long) reader->dirty_count),
				 hive_errdetail_dirty(reader)));
}

/*
 * The query runs to its end even if the script has stopped reading, so that whether it fails does
 * not depend on which of the two was faster.
 */
bool
hive_transform_next(HiveTransform *transform, Datum *values, bool *nulls)
{
	while (transform->script != NULL || transform->query != NULL)
	{
		HiveProcess *script = transform->script;

		if (script != NULL && read_row(transform, values, nulls))
			return true;
		if (script != NULL && hive_process_has_unsent_input(script))
			exchange(transform);
		else if (transform->query != NULL)
			write_batch(transform);
		else if (!hive_process_is_finished(script))
		{
			hive_process_close_input(script);
			exchange(transform);
		}
		else
		{
			hive_process_stop(script);
			transform->script = NULL;
			report_dirty_values(&transform->reader);
		}
	}
	return false;
}

void
hive_transform_store(HiveTransform *transform, Tuplestorestate *store)
{
	transform->store = store;
	transform->values =
		MemoryContextAllocZero(transform->context, transform->columns->natts * sizeof(Datum));
	transform->nulls =
		MemoryContextAllocZero(transform->context, transform->columns->natts * sizeof(bool));
	while (hive_transform_next(transform, transform->values, transform->nulls))
		store_row(transform);
}

static void
prepare_writer(HiveRowWriter *writer, const HiveTransformSide *input, TupleDesc columns)
{
	writer->format = input->format;
	writer->columns = hive_transform_columns(input, columns, HIVE_ROW_WRITE);
	writer->escape_hint =
		writer->format.delimiters[0] == '\t'
			? "Pass escape => true (in HiveQL, set hive.transform.escape.input=true) to send it as "
			  "\\t, \\n or \\r."
			: "Pass an escape character as input_escape (in HiveQL, ESCAPED BY).";
	hive_row_writer_prepare(writer);
}

HiveTransform *
hive_transform_begin(FunctionCallInfo fcinfo, TupleDesc columns)
{
	MemoryContext context =
		AllocSetContextCreate(CurrentMemoryContext, "transform", ALLOCSET_DEFAULT_SIZES);
	MemoryContext caller = MemoryContextSwitchTo(context);
	HiveTransform *transform = palloc0(sizeof(HiveTransform));
	HiveTransformOptions *options = &transform->options;

	hive_require_program_privilege("run a transform script");
	*options = hive_transform_options(fcinfo);
	transform->context = context;
	transform->columns = columns;

	transform->reader.format = options->output.format;
	transform->reader.columns = hive_transform_columns(&options->output, columns, HIVE_ROW_READ);
	transform->read_context =
		AllocSetContextCreate(context, "transform output", ALLOCSET_DEFAULT_SIZES);

	transform->receiver = hive_row_receiver(receive_row);
	transform->query = hive_input_query_begin(options->query, &transform->receiver, "a transform");
	prepare_writer(&transform->writer, &options->input, transform->query->tupDesc);
	transform->write_context =
		AllocSetContextCreate(context, "transform input", ALLOCSET_DEFAULT_SIZES);

	MemoryContextSwitchTo(caller);
	return transform;
}

bool
hive_transform_has_parallel_query(const HiveTransform *transform)
{
	return transform->query->plannedstmt->parallelModeNeeded;
}

void
hive_transform_end(HiveTransform *transform)
{
	end_query(transform);
	MemoryContextDelete(transform->context);
}

/* For the calls that the node of scan.c does not take. */
PG_FUNCTION_INFO_V1(hive_transform);
Datum
hive_transform(PG_FUNCTION_ARGS)
{
	ReturnSetInfo *result = hive_begin_stored_result(fcinfo);
	HiveTransform *transform = hive_transform_begin(fcinfo, result->setDesc);

	hive_transform_store(transform, result->setResult);
	hive_transform_end(transform);
	return (Datum) 0;
}
