/*
 * stand_ins.c
 *		Takes the place of programs, the JVM and files, so that the fuzzer writes what they send.
 *
 * The linker sends our calls here.  Such a build starts no program, reads no file and loads no row.
 */
#include "postgres.h"

#include "load/input.h"
#include "load/sink.h"
#include "process/process.h"
#include "stand_ins.h"
#include "utils/memutils.h"

/* Less than a frame's header, so that everything arrives in pieces. */
#define PIECE_SIZE 7

typedef struct StandIn
{
	HiveProcess process;
	uint64 input_number;
} StandIn;

static uint64 input_number;
static HiveSlice entry;
static HiveSlice unsent;

void
hive_stand_in(HiveSlice listing_entry, HiveSlice bytes)
{
	input_number++;
	entry = listing_entry;
	unsent = bytes;
}

static bool
send_piece(StringInfo buffer)
{
	int size = Min(unsent.len, PIECE_SIZE);

	hive_drop_consumed(buffer);
	appendBinaryStringInfo(buffer, unsent.data, size);
	unsent = hive_slice(unsent.data + size, unsent.len - size);
	return size > 0;
}

static HiveProcess *
start(void)
{
	StandIn *program = palloc0(sizeof(StandIn));

	program->input_number = input_number;
	program->process.folder = "/nonexistent";
	program->process.report.outcome = HIVE_PROCESS_RUNNING;
	initStringInfo(&program->process.input);
	initStringInfo(&program->process.output);
	return &program->process;
}

/* The JVM of an earlier input has ended, so that each input has one to itself. */
static void
exchange(HiveProcess *process)
{
	resetStringInfo(&process->input);
	if (((StandIn *) process)->input_number != input_number || !send_piece(&process->output))
	{
		process->report.outcome = HIVE_PROCESS_EXITED;
		process->output_ended = true;
	}
}

static List *
find_files(void)
{
	HiveFile *file = palloc0(sizeof(HiveFile));

	if (!hive_read_listed_file(pnstrdup(entry.data, entry.len), &file->listed))
		return NIL;
	file->name = file->listed.path;
	file->on_client = true;
	return list_make1(file);
}

/* scripts/fuzz-parsers finds the names at the start of these lines. */
#define STAND_IN(name, type, parameters, body)                                                     \
	extern type __wrap_##name parameters;                                                          \
	type __wrap_##name parameters                                                                  \
	{                                                                                              \
		body;                                                                                      \
	}

/* clang-format off */
STAND_IN(hive_process_start, HiveProcess *, (List *words, List *variables), return start())
STAND_IN(hive_process_start_bare, HiveProcess *, (const char *name, List *words), return start())
STAND_IN(hive_process_exchange, void, (HiveProcess *process), exchange(process))
STAND_IN(hive_process_await_answer, void, (HiveProcess *process), exchange(process))
STAND_IN(hive_process_close_input, void, (HiveProcess *process), return)
STAND_IN(hive_process_stop, void, (HiveProcess *process), return)
STAND_IN(hive_find_files, List *, (const char *path, bool on_client, bool missing_ok), return find_files())
STAND_IN(hive_input_open, void, (HiveInput *input, const HiveFile *file, const void *job), input->file = file)
STAND_IN(hive_input_read, bool, (HiveInput *input, StringInfo buffer), return send_piece(buffer))
STAND_IN(hive_sink_add, void, (HiveSink *sink, Datum *values, bool *nulls, int size), return)
/* clang-format on */
