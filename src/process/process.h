/*
 * process.h
 *		Running a program and talking to it through pipes.
 *
 * The program runs under a supervisor (protocol.h), in a private folder that holds the
 * connection's added files.  It is killed with all that it has started, and the folder removed,
 * when the memory context in which it was started is reset or the backend ends in any way.
 */
#ifndef HIVE_PROCESS_H
#define HIVE_PROCESS_H

#include "lib/stringinfo.h"
#include "nodes/pg_list.h"
#include "process/protocol.h"

typedef struct HiveProcess
{
	StringInfoData input;  /* the caller appends; what lies before the cursor has been sent */
	StringInfoData output; /* the caller moves the cursor over what it has used */
	uint64 bytes_sent;
	bool output_ended;
	HiveProcessReport report;
	char *folder;
} HiveProcess;

/* "action" completes "permission denied to". */
extern void hive_require_program_privilege(const char *action);

/*
 * Both lists hold C strings.  The variables are NAME=value, and override the few that every
 * program gets.
 */
extern HiveProcess *hive_process_start(List *arguments, List *variables);

/* The same in an empty folder, for a caller that has checked who may run it.  Messages say "name".
 */
extern HiveProcess *hive_process_start_bare(const char *name, List *arguments);

/*
 * Waits until something has been sent or received or has ended.  May move the unused output to
 * the start of its buffer.  Input that the program no longer reads is dropped.
 */
extern void hive_process_exchange(HiveProcess *process);

/* The same, but goes on waiting once the input has been sent, which saves a system call. */
extern void hive_process_await_answer(HiveProcess *process);

/* Tells the program that no more input comes.  All of it must have been sent. */
extern void hive_process_close_input(HiveProcess *process);

/* Raises an error, with the end of stderr, if the program has ended other than by exit 0. */
extern void hive_process_check(HiveProcess *process);

/* Ends it now, rather than with its memory context. */
extern void hive_process_stop(HiveProcess *process);

static inline bool
hive_process_has_unsent_input(const HiveProcess *process)
{
	return process->input.len > 0;
}

/* Output may outlast the program, where it has passed the pipe to a child. */
static inline bool
hive_process_is_finished(const HiveProcess *process)
{
	return process->output_ended && process->report.outcome != HIVE_PROCESS_RUNNING;
}

#endif /* HIVE_PROCESS_H */
