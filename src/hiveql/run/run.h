/*
 * run.h
 *		Takes a script's statements one by one through substitution, the parser and the compiler.
 */
#ifndef HIVEQL_RUN_H
#define HIVEQL_RUN_H

#include "hiveql/parse/script.h"
#include "hiveql/statements/steps.h"

typedef struct HiveRun
{
	HiveScript script;
	bool has_client;
	List *arguments; /* of HiveProperty: a procedure's, which are variables in its body */
	int place;		 /* the offset of the last error, or else of the last statement */

	/* Of the last statement. */
	const char *text;
	const char *sourced_path; /* what "source" asks the client to run */
	bool has_quit;
} HiveRun;

/* The steps of the statement that hiveql_script_advance() has found. */
extern List *hiveql_compile_next(HiveRun *run);

/* An error context callback, for a HiveRun, that shows its place. */
extern void hiveql_show_place(void *run);

/* Whether some caller is compiling a statement or running its steps. */
extern bool hiveql_is_busy(void);

/* Between these two, statements are compiled as if the earlier ones had run.  Pairs do not nest. */
extern void hiveql_dry_run_begin(void);
extern void hiveql_dry_run_end(void);
extern bool hiveql_in_dry_run(void);

/* variables.c: replaces each ${name} that has a value. */
extern void hiveql_substitute(HiveExcerpt *statement, List *arguments);

/* commands.c: for a text that hiveql_is_command(). */
extern List *hiveql_compile_command(HiveRun *run, const char *text);

#endif /* HIVEQL_RUN_H */
