/*
 * script.c
 *		Runs a script statement by statement, and reports each failure with its place.
 */
#include <stdlib.h>
#include <string.h>

#include "cli/program.h"

#define QUERY_CANCELED "57014"

/* Of "source". */
static int depth;

static CliOutcome run_sourced(const char *path);

static bool
is_broken(void)
{
	return cli_interrupted || ferror(stdout) || PQstatus(cli_session.connection) != CONNECTION_OK;
}

static CliOutcome
run_statement(const PGresult *answers)
{
	const char *text = cli_answer(answers, "statement");
	const char *sourced = cli_answer(answers, "source");

	if (text && cli_options.verbose)
		fprintf(stderr, "%s\n", text);
	if (text && !(cli_options.mode == CLI_EMIT ? cli_emit_steps(answers) : cli_run_steps(answers)))
		return CLI_FAILED;
	if (sourced)
		return run_sourced(sourced);
	return cli_answer(answers, "quit") ? CLI_QUIT : CLI_DONE;
}

/* --check runs no jar, so it cannot judge how the result of a Java function is used. */
static bool
may_depend_on_types(const char *sqlstate)
{
	/* A mismatch of types, a cast that Hive refuses, and two kinds of wrong number of columns. */
	return sqlstate && strstr("42804 42846 42601 42P10", sqlstate);
}

/* Reports the failure, unless a sourced file has, and tells whether more is to be run. */
static bool
goes_on_after_failure(const char *name)
{
	bool reported = !cli_failure.message;
	PGresult *answers = cli_place(depth);
	char *place = answers ? cli_format("%s:%s", name, cli_answer(answers, "place")) : NULL;
	bool tolerated = cli_options.mode == CLI_CHECK || cli_failure.leaves_gap ||
					 (cli_options.mode == CLI_RUN && cli_answer(answers, "go on"));
	bool goes_on = answers && tolerated && !cli_answer(answers, "end");

	if (answers && cli_answer(answers, "assumed a type") &&
		may_depend_on_types(cli_failure.sqlstate))
		cli_forget_failure();
	else if (!reported || !answers)
		cli_report_failure(place ? place : name, cli_answer(answers, "picture"));
	free(place);
	PQclear(answers);
	return goes_on;
}

/* As in Hive, a script that ignores errors has the outcome of its last statement. */
static CliOutcome
run_open_script(const char *name)
{
	CliOutcome outcome = CLI_DONE;

	for (bool more = true; more;)
	{
		PGresult *answers = cli_next(depth);

		/* A cancel may have come before the server moved on, and would then come again. */
		bool stuck = cli_failure.sqlstate && strcmp(cli_failure.sqlstate, QUERY_CANCELED) == 0;

		outcome = answers ? run_statement(answers) : CLI_FAILED;
		more = outcome == CLI_DONE && !cli_answer(answers, "end");
		PQclear(answers);

		if (more && cli_interrupted)
		{
			cli_fail(NULL, "interrupted");
			cli_report_failure(name, NULL);
			return CLI_BROKEN;
		}
		if (outcome == CLI_FAILED)
		{
			more = goes_on_after_failure(name);
			if (stuck || is_broken())
				return CLI_BROKEN;
		}
	}
	return outcome;
}

/* Leaves a failure to read or to send the file for the caller to report. */
static CliOutcome
run_file(const char *path)
{
	size_t size;
	char *script = cli_read_file(path, CLI_MAX_SCRIPT_SIZE, &size);
	bool opened = script && cli_open(depth, true, script, size);

	free(script);
	return opened ? run_open_script(path) : CLI_FAILED;
}

static CliOutcome
run_sourced(const char *path)
{
	CliOutcome outcome;

	depth++;
	outcome = run_file(path);
	depth--;
	return outcome;
}

static CliOutcome
report_failure_to_open(const char *name)
{
	char *place = cli_format("%s:1:1", name);

	cli_report_failure(cli_options.mode == CLI_CHECK ? place : name, NULL);
	free(place);
	return is_broken() ? CLI_BROKEN : CLI_FAILED;
}

CliOutcome
cli_run_file(const char *path)
{
	CliOutcome outcome = run_file(path);

	return cli_failure.message ? report_failure_to_open(path) : outcome;
}

CliOutcome
cli_run_text(const char *name, const char *text)
{
	if (!cli_open(depth, false, text, strlen(text)))
		return report_failure_to_open(name);
	return run_open_script(name);
}

static CliOutcome
use_database(const char *name)
{
	char *text = cli_realloc(NULL, sizeof("use ``") + 2 * strlen(name));
	char *end = stpcpy(text, "use `");
	CliOutcome outcome;

	for (; *name; *end++ = *name++)
		if (*name == '`')
			*end++ = '`';
	memcpy(end, "`", sizeof("`"));

	outcome = cli_run_text("--database", text);
	free(text);
	return outcome;
}

/* Sets the variables and the database, and runs the files of -i, silently as Hive does. */
CliOutcome
cli_start(void)
{
	bool silent = cli_options.silent;
	CliOutcome outcome = CLI_DONE;

	if (!cli_begin())
	{
		cli_report_failure(NULL, NULL);
		return CLI_BROKEN;
	}

	cli_options.silent = true;
	if (cli_options.database)
		outcome = use_database(cli_options.database);
	for (int i = 0; i < cli_options.init_files.count; i++)
		if (outcome == CLI_DONE || (outcome == CLI_FAILED && cli_options.mode == CLI_CHECK))
			outcome = cli_run_file(cli_options.init_files.items[i]);
	cli_options.silent = silent;
	return outcome;
}
