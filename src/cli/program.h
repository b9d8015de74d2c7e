/*
 * program.h
 *		The hiveql program's options, its connection, and its ways of running a script.
 */
#ifndef HIVEQL_PROGRAM_H
#define HIVEQL_PROGRAM_H

#include <stdio.h>

#include "cli/cli.h"

#define CLI_MAX_SCRIPT_SIZE ((size_t) 256 << 20)

typedef enum CliMode
{
	CLI_RUN,
	CLI_EMIT,
	CLI_CHECK
} CliMode;

typedef struct CliOptions
{
	CliMode mode;
	bool silent;
	bool verbose;
	const char *connection;
	const char *database;
	const char *text; /* -e */
	const char *file; /* -f */
	CliStrings init_files;
	CliStrings settings; /* NAME=VALUE, where a variable's name has its prefix */
	CliStrings paths;	 /* to check */
} CliOptions;

typedef enum CliOutcome
{
	CLI_DONE,
	CLI_FAILED,
	CLI_QUIT,
	CLI_BROKEN /* interrupted or cut off, so that nothing more may run */
} CliOutcome;

/* What cli_fail() or cli_fail_result() kept.  All but the message may be NULL. */
typedef struct CliFailure
{
	char *message;
	char *detail;
	char *hint;
	char *context; /* the place in a data file */
	char *sqlstate;
	bool leaves_gap; /* --emit has marked the place in its output, and can go on */
} CliFailure;

extern CliOptions cli_options;
extern CliSession cli_session;
extern CliFailure cli_failure;
extern bool cli_output_has_gaps;

/* options.c; exits on bad usage. */
extern void cli_read_options(int argc, char **argv);

/* support.c.  The place and its picture may be NULL; the failure is then forgotten. */
extern char *cli_copy(const char *string);
extern void cli_report_failure(const char *place, const char *picture);
extern void cli_forget_failure(void);

/* server.c.  What returns false or NULL has kept a failure. */
extern bool cli_connect(void);
extern void cli_cancel(void);
extern bool cli_begin(void);
extern bool cli_open(int depth, bool is_file, const char *script, size_t size);
extern PGresult *cli_next(int depth);
extern PGresult *cli_place(int depth);
extern char *cli_prompt_text(void);

/* The value with that label among the answers of cli_next() or cli_place(), or NULL. */
extern const char *cli_answer(const PGresult *answers, const char *label);

/* steps.c */
extern bool cli_run_steps(const PGresult *answers);
extern bool cli_emit_steps(const PGresult *answers);

/* script.c.  These report their failures. */
extern CliOutcome cli_start(void);
extern CliOutcome cli_run_text(const char *name, const char *text);
extern CliOutcome cli_run_file(const char *path);

/* check.c */
extern CliOutcome cli_check(void);
extern void cli_report_finding(const char *place);

/* prompt.c.  The first leaves the signal handler if a line is being typed. */
extern void cli_abandon_line(int signal_number);
extern CliOutcome cli_interact(void);

#endif /* HIVEQL_PROGRAM_H */
