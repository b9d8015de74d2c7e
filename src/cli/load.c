/*
 * load.c
 *		LOAD DATA LOCAL.
 */
#include "cli/cli.h"

bool
cli_load(CliSession *session, const CliStep *step)
{
	return cli_fail(NULL, "LOAD DATA LOCAL is not supported");
}
