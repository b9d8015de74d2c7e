/*
 * fuzzer.c
 *		Runs libFuzzer inside a backend, on a query of targets.ini.
 *
 * An input is cut at its first three NUL bytes into the texts $1, $2 and $3 and the bytea $4.  That
 * is also what a program prints and what a file holds, whose entry in a listing is $3.  Any error
 * is a fair answer but an internal one.  A query that runs for long is cancelled, and must then
 * stop.  Time is the processor's, so that a busy machine raises no false alarm.
 */
#include "postgres.h"

#include <signal.h>
#include <sys/time.h>
#include <time.h>

#include "access/xact.h"
#include "catalog/pg_type.h"
#include "common/arguments.h"
#include "common/results.h"
#include "executor/spi.h"
#include "jvm/codec.h"
#include "load/serde.h"
#include "mb/pg_wchar.h"
#include "miscadmin.h"
#include "stand_ins.h"
#include "utils/array.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"
#include "value/hive_value.h"
#include "value/row_format.h"

#define TEXT_COUNT 3
#define TICK_MICROSECONDS 50000
#define TICKS_TO_CANCEL 2
#define TICKS_TO_ABORT 100

extern int LLVMFuzzerRunDriver(int *argc, char ***argv, int (*run)(const uint8_t *, size_t));

static SPIPlanPtr target;
static MemoryContext input_context;
static volatile sig_atomic_t ticks = -1; /* of the running query */

static void
count_tick(int signal_number)
{
	if (ticks >= 0 && ++ticks == TICKS_TO_CANCEL)
		InterruptPending = QueryCancelPending = true;
	if (ticks == TICKS_TO_ABORT)
		abort();
}

static bool
split_input(HiveSlice input, Datum *values)
{
	for (int i = 0; i < TEXT_COUNT; i++)
	{
		HiveSlice text = hive_slice(input.data, (int) strnlen(input.data, input.len));
		int taken = Min(text.len + 1, input.len);

		if (!pg_verifymbstr(text.data, text.len, true))
			return false;
		values[i] = hive_result_bytes(text);
		input = hive_slice(input.data + taken, input.len - taken);
	}
	values[TEXT_COUNT] = hive_result_bytes(input);
	hive_stand_in(hive_datum_bytes(values[TEXT_COUNT - 1]), input);
	return true;
}

static void
run_query(Datum *values)
{
	ResourceOwner owner = CurrentResourceOwner;

	BeginInternalSubTransaction(NULL);
	PG_TRY();
	{
		ticks = 0;
		SPI_execute_plan(target, values, NULL, true, 0);
		ticks = -1;
	}
	PG_CATCH();
	{
		ticks = -1;
		if (geterrcode() == ERRCODE_INTERNAL_ERROR)
		{
			EmitErrorReport();
			abort();
		}
		FlushErrorState();
	}
	PG_END_TRY();
	QueryCancelPending = false;
	RollbackAndReleaseCurrentSubTransaction();
	CurrentResourceOwner = owner;
}

static int
run_input(const uint8_t *data, size_t size)
{
	Datum values[TEXT_COUNT + 1];

	MemoryContextReset(input_context);
	MemoryContextSwitchTo(input_context);
	if (split_input(hive_slice((const char *) data, (int) size), values))
		run_query(values);
	return 0;
}

static void
report_time(void)
{
	fprintf(stderr, "processor seconds: %ld\n", (long) (clock() / CLOCKS_PER_SEC));
}

/* (query text, options text[]).  Ends the backend, as libFuzzer never returns. */
PG_FUNCTION_INFO_V1(hive_fuzz);
Datum
hive_fuzz(PG_FUNCTION_ARGS)
{
	Oid types[] = {TEXTOID, TEXTOID, TEXTOID, BYTEAOID};
	struct itimerval tick = {{0, TICK_MICROSECONDS}, {0, TICK_MICROSECONDS}};
	Datum *options;
	char **words;
	int count;

	deconstruct_array(PG_GETARG_ARRAYTYPE_P(1), TEXTOID, -1, false, TYPALIGN_INT, &options, NULL,
					  &count);
	words = palloc0((count + 1) * sizeof(char *));
	for (int i = 0; i < count; i++)
		words[i] = TextDatumGetCString(options[i]);

	SPI_connect();
	input_context = AllocSetContextCreate(CurrentMemoryContext, "input", ALLOCSET_DEFAULT_SIZES);
	target = SPI_prepare_cursor(TextDatumGetCString(PG_GETARG_DATUM(0)), lengthof(types), types,
								CURSOR_OPT_GENERIC_PLAN);
	atexit(report_time);
	pqsignal(SIGVTALRM, count_tick);
	setitimer(ITIMER_VIRTUAL, &tick, NULL);
	PG_RETURN_INT32(LLVMFuzzerRunDriver(&count, &words, run_input));
}

/* What SQL cannot reach, or not with types of the fuzzer's choosing. */

static StringInfo
message_argument(FunctionCallInfo fcinfo, int argument)
{
	HiveSlice bytes = hive_arg_bytes(fcinfo, argument);
	StringInfo message = palloc0(sizeof(StringInfoData));

	message->data = memcpy(palloc0(bytes.len + 1), bytes.data, bytes.len);
	message->len = bytes.len;
	message->maxlen = bytes.len + 1;
	return message;
}

/* (message bytea) */
PG_FUNCTION_INFO_V1(hive_fuzz_receive);
Datum
hive_fuzz_receive(PG_FUNCTION_ARGS)
{
	Oid receive;
	Oid parameter;

	getTypeBinaryInputInfo(get_fn_expr_rettype(fcinfo->flinfo), &receive, &parameter);
	return OidReceiveFunctionCall(receive, message_argument(fcinfo, 0), parameter, -1);
}

/* (type text, frame bytea): reads a value as the JVM sends it, and writes it back. */
PG_FUNCTION_INFO_V1(hive_fuzz_java_value);
Datum
hive_fuzz_java_value(PG_FUNCTION_ARGS)
{
	const HiveType *type = hive_type_parse(hive_arg_string(fcinfo, 0));
	bool isnull;
	Datum value = hive_java_read_value(message_argument(fcinfo, 1), type, &isnull);

	hive_java_write_value(makeStringInfo(), value, isnull, type);
	PG_RETURN_VOID();
}

/* The first bytes are the delimiters of fields, items and keys, the escape, and some flags. */
static HiveRowFormat
row_format(HiveSlice options)
{
	HiveRowFormat format = hive_row_format_default();

	for (int i = 0; i < Min(options.len, 3); i++)
		format.delimiters[i] = options.data[i];
	if ((format.has_escape = options.len > 3))
		format.escape = options.data[3];
	if (options.len > 4)
	{
		format.last_column_takes_rest = options.data[4] & 1;
		format.complex_as_json = options.data[4] & 2;
		format.line_breaks_allowed = options.data[4] & 4;
	}
	return format;
}

/* From "a:int,b:string". */
static const HiveType *
row_type(Datum fields)
{
	char *name = psprintf("struct<%s>", hive_datum_cstring(fields));

	return hive_type_parse(hive_slice_from_cstring(name));
}

static HiveRowColumns
columns_of(const HiveType *row)
{
	HiveRowColumns columns = {.count = row->child_count};

	columns.items = palloc(columns.count * sizeof(HiveRowColumn));
	for (int i = 0; i < columns.count; i++)
		columns.items[i] = (HiveRowColumn){.name = row->names[i], .type = row->children[i]};
	hive_row_check_nesting(&columns, "");
	return columns;
}

/* (fields text, options text, lines bytea): reads delimited rows, and writes them back. */
PG_FUNCTION_INFO_V1(hive_fuzz_rows);
Datum
hive_fuzz_rows(PG_FUNCTION_ARGS)
{
	HiveRowColumns columns = columns_of(row_type(PG_GETARG_DATUM(0)));
	HiveRowReader reader = {.format = row_format(hive_arg_bytes(fcinfo, 1)), .columns = columns};
	HiveRowWriter writer = {.format = reader.format, .columns = columns, .escape_hint = ""};
	Datum *values = palloc(columns.count * sizeof(Datum));
	bool *nulls = palloc(columns.count * sizeof(bool));
	StringInfo lines = message_argument(fcinfo, 2);
	HiveLineScanner scanner = {0};
	HiveSlice line;

	hive_row_writer_prepare(&writer);
	while (hive_next_line(&scanner, lines, true, &line))
	{
		hive_read_row(&reader, line, scanner.line_number, values, nulls);
		hive_write_row(&writer, values, nulls, makeStringInfo());
	}
	PG_RETURN_VOID();
}

/* (fields text, properties text[], line bytea): reads a line of a table's file. */
PG_FUNCTION_INFO_V1(hive_fuzz_serde);
Datum
hive_fuzz_serde(PG_FUNCTION_ARGS)
{
	HiveSerDe serde = {.struct_type = row_type(PG_GETARG_DATUM(0))};
	int count = serde.struct_type->child_count;

	serde.row.columns = columns_of(serde.struct_type);
	hive_serde_init(&serde, hive_string_list(PG_GETARG_DATUM(1)));
	if (serde.kind != HIVE_SERDE_JAVA && count > 0)
		serde.read(&serde, hive_arg_bytes(fcinfo, 2), palloc(count * sizeof(Datum)),
				   memset(palloc(count * sizeof(bool)), true, count * sizeof(bool)));
	PG_RETURN_VOID();
}
