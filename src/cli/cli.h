/*
 * cli.h
 *		What the parts of the hiveql program share.  It knows libpq, and nothing of HiveQL.
 */
#ifndef HIVEQL_CLI_H
#define HIVEQL_CLI_H

#include <signal.h>
#include <stdbool.h>
#include <stddef.h>

#include <libpq-fe.h>

/* A growing list of strings, which owns them. */
typedef struct CliStrings
{
	char **items;
	int count;
} CliStrings;

/* A step that the server compiled; see hiveql/statements/steps.h. */
typedef struct CliStep
{
	const char *kind;
	const char *sql;
	const char *path;
	const char **options;
	int option_count;
} CliStep;

typedef struct CliSession
{
	PGconn *connection;
	bool show_progress; /* stderr is a terminal, and -S was not given */
	CliStrings jars;	/* the paths that ADD JAR has named */
} CliSession;

/* Set by Ctrl-C, whose handler also cancels the running query and interrupts system calls. */
extern volatile sig_atomic_t cli_interrupted;

/*
 * These two keep the first failure of the running statement, which is printed with its place once
 * the transaction is rolled back.  They return false.  The hint may be NULL.
 */
extern bool cli_fail(const char *hint, const char *format, ...)
	__attribute__((format(printf, 2, 3)));
extern bool cli_fail_result(PGconn *connection, const PGresult *result);

/* These exit if there is no memory. */
extern void *cli_realloc(void *pointer, size_t size);
extern char *cli_format(const char *format, ...) __attribute__((format(printf, 1, 2)));
extern void cli_strings_add(CliStrings *strings, const char *string);
extern void cli_strings_clear(CliStrings *strings);

/* All of a file or a pipe, followed by a NUL; or NULL after cli_fail(). */
extern char *cli_read_file(const char *path, size_t limit, size_t *size);

/*
 * load.c and export.c.  The first two run inside the statement's transaction, and leave the
 * connection idle.  The third follows the COMMIT or ROLLBACK of a statement that had an export.
 */
extern bool cli_load(CliSession *session, const CliStep *step);
extern bool cli_export(CliSession *session, const CliStep *step);
extern bool cli_finish_exports(bool committed);

#endif /* HIVEQL_CLI_H */
