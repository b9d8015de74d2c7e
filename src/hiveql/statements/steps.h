/*
 * steps.h
 *		A compiled statement: a List of steps, which run in order in one transaction.
 *
 * A step's SQL is one statement without its semicolon.  The list may be empty.
 */
#ifndef HIVEQL_STEPS_H
#define HIVEQL_STEPS_H

#include "hiveql/parse/tree.h"

typedef enum HiveStepKind
{
	HIVE_STEP_COMMAND, /* sql; rows, if it gives any, are dropped */
	HIVE_STEP_ROWS,	   /* sql, names, types: its rows go to the user */

	/* These use the client's files, so only the hiveql program can run them. */
	HIVE_STEP_SEND_FILE, /* sql is run with the contents of the file at path as $1, a bytea */
	HIVE_STEP_LOAD,		 /* LOAD DATA LOCAL: path, sql, options */
	HIVE_STEP_EXPORT,	 /* INSERT OVERWRITE LOCAL DIRECTORY: path, sql, options */
} HiveStepKind;

typedef struct HiveStep
{
	HiveStepKind kind;
	const char *sql;
	const char *fast_sql; /* NULL, or a form that does the same but is less plain to read */

	/*
	 * The query gives plain columns; for the hiveql program it is wrapped so that they print in
	 * Hive's form.  Without types, they are printed as they come.
	 */
	List *names; /* of C strings: the header that hive.cli.print.header prints */
	List *types; /* of HiveType */

	const char *path;
	List *options; /* of C strings, which the hiveql program gets as they are */
} HiveStep;

static inline const char *
hiveql_sql_to_run(const HiveStep *step)
{
	return step->fast_sql != NULL ? step->fast_sql : step->sql;
}

extern HiveStep *hiveql_command_step(const char *sql);
extern HiveStep *hiveql_rows_step(const char *sql, List *names, List *types);
extern HiveStep *hiveql_client_step(HiveStepKind kind, const char *path, const char *sql,
									List *options);

/* A query whose rows are these C strings. */
extern char *hiveql_lines_sql(List *lines);

/* Whether the hiveql program will run (or check) the steps, so that they may use its files. */
extern bool hiveql_has_client;

extern List *hiveql_compile_statement(HiveStatement *statement);

#endif /* HIVEQL_STEPS_H */
