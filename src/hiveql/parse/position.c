/*
 * position.c
 *		Errors that point at a place in the statement being compiled.
 *
 * The server's own cursor position cannot carry the place: it counts within the text that the
 * client sent, which holds the script at best as a quoted literal.
 */
#include "postgres.h"

#include "hiveql/parse/position.h"

static int error_location = -1;

int
hiveql_errposition(int location)
{
	error_location = location;
	return 0;
}

int
hiveql_take_error_location(void)
{
	int location = error_location;

	error_location = -1;
	return location;
}

void
hiveql_report_unsupported(int location, const char *feature, const char *hint)
{
	ereport(ERROR, (errcode(ERRCODE_FEATURE_NOT_SUPPORTED), errmsg("%s is not supported", feature),
					hint ? errhint("%s", hint) : 0, hiveql_errposition(location)));
}
