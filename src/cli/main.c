/*
 * main.c
 *		hiveql: stands in for the hive command.
 */
#include <stdlib.h>
#include <unistd.h>

#include "cli/program.h"

static CliOutcome
run(void)
{
	CliOutcome outcome;

	if (cli_options.mode == CLI_EMIT)
		fputs("\\set ON_ERROR_STOP on\nSET client_encoding = 'UTF8';\n", stdout);

	outcome = cli_start();
	if (outcome != CLI_DONE)
		return outcome;
	if (cli_options.text)
		return cli_run_text("-e", cli_options.text);
	if (cli_options.file)
		return cli_run_file(cli_options.file);
	return isatty(STDIN_FILENO) ? cli_interact() : cli_run_file("/dev/stdin");
}

int
main(int argc, char **argv)
{
	CliOutcome outcome = CLI_BROKEN;

	cli_read_options(argc, argv);
	if (cli_connect())
		outcome = cli_options.mode == CLI_CHECK ? cli_check() : run();
	else
		cli_report_failure(NULL, NULL);
	PQfinish(cli_session.connection);

	if (fflush(stdout) == 0 && !cli_output_has_gaps && (outcome == CLI_DONE || outcome == CLI_QUIT))
		return EXIT_SUCCESS;
	return cli_interrupted ? 128 + cli_interrupted : EXIT_FAILURE;
}
