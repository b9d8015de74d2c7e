/*
 * export.c
 *		INSERT OVERWRITE LOCAL DIRECTORY.
 */
#include "cli/cli.h"

bool
cli_export(CliSession *session, const CliStep *step)
{
	return cli_fail(NULL, "INSERT OVERWRITE LOCAL DIRECTORY is not supported");
}

bool
cli_finish_exports(bool committed)
{
	return true;
}
