/*
 * prompt.c
 *		The prompt, with line editing and history.
 */
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <readline/history.h>
#include <readline/readline.h>

#include "cli/program.h"

#define HISTORY_LENGTH 1000
#define BLANKS " \t\r\n"

static sigjmp_buf abandoned;
static volatile sig_atomic_t is_typing;

/* Readline has restored the terminal before it passes the signal on. */
void
cli_abandon_line(int signal_number)
{
	if (!is_typing)
		return;
	if (signal_number != SIGINT)
		_exit(128 + signal_number);
	is_typing = false;
	siglongjmp(abandoned, 1);
}

/* NULL at the end of input, and on Ctrl-C, which sets cli_interrupted. */
static char *
read_line(const char *prompt)
{
	char *line;

	if (sigsetjmp(abandoned, 1) != 0)
	{
		cli_interrupted = SIGINT;
		return NULL;
	}
	is_typing = true;
	line = readline(prompt);
	is_typing = false;
	return line;
}

/* As in Hive, input runs once a line that is no comment ends in a semicolon. */
static bool
ends_input(const char *line)
{
	const char *last = strrchr(line, ';');
	const char *rest = last ? last + 1 + strspn(last + 1, BLANKS) : NULL;

	return last && (*rest == '\0' || strncmp(rest, "--", 2) == 0) &&
		   (last == line || last[-1] != '\\') && strncmp(line + strspn(line, BLANKS), "--", 2) != 0;
}

static char *
read_input(const char *name)
{
	char *text = cli_copy("");

	for (bool ended = false; !ended;)
	{
		bool is_first = text[strspn(text, BLANKS)] == '\0';
		char *prompt = cli_format("%*s> ", (int) strlen(name), is_first ? name : "");
		char *line = read_line(prompt);
		char *longer =
			line ? cli_format("%s%s%s", is_first ? "" : text, is_first ? "" : "\n", line) : NULL;

		ended = !line || ends_input(line);
		free(prompt);
		free(line);
		free(text);
		text = longer;
	}
	return text;
}

/* Reads and runs one input. */
static CliOutcome
converse(void)
{
	char *name = cli_prompt_text();
	char *text;
	CliOutcome outcome;

	if (!name)
	{
		cli_report_failure(NULL, NULL);
		return CLI_BROKEN;
	}

	text = read_input(name);
	if (text)
	{
		add_history(text);
		outcome = cli_run_text("input", text);
	}
	else
	{
		fputc('\n', stderr);
		outcome = cli_interrupted ? CLI_DONE : CLI_QUIT;
	}

	if (cli_interrupted == SIGINT)
	{
		cli_interrupted = 0;
		outcome = CLI_DONE;
	}
	free(text);
	free(name);
	return cli_interrupted ? CLI_BROKEN : outcome;
}

CliOutcome
cli_interact(void)
{
	const char *home = getenv("HOME");
	char *history = cli_format("%s/.hiveql_history", home ? home : ".");
	CliOutcome outcome;

	rl_readline_name = "hiveql";
	rl_outstream = stderr;
	rl_inhibit_completion = true; /* pasted scripts hold tabs */

	/* With time stamps in the file, an entry may have several lines. */
	history_comment_char = '#';
	history_write_timestamps = true;
	stifle_history(HISTORY_LENGTH);
	read_history(history);

	do
		outcome = converse();
	while (outcome == CLI_DONE || outcome == CLI_FAILED);

	write_history(history);
	free(history);
	return outcome;
}
