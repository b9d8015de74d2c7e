/*
 * run.c
 *		Takes a script's statements one by one through substitution, the parser and the compiler.
 */
#include "postgres.h"

#include "common/encoding.h"
#include "hiveql/analyze/user_function.h"
#include "hiveql/catalog/catalog.h"
#include "hiveql/catalog/settings.h"
#include "hiveql/run/run.h"
#include "mb/pg_wchar.h"

typedef struct Compilation
{
	HiveRun *run;
	HiveExcerpt statement;
	bool parsing; /* locations count in run->text, which has the database's encoding */
} Compilation;

static bool in_dry_run;

void
hiveql_dry_run_begin(void)
{
	if (in_dry_run)
		ereport(ERROR, (errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
						errmsg("another HiveQL script is being translated")));
	hiveql_settings_push(true);
	hiveql_overlay_begin();
	in_dry_run = true;
}

void
hiveql_dry_run_end(void)
{
	in_dry_run = false;
	hiveql_overlay_end();
	hiveql_settings_pop();
}

bool
hiveql_in_dry_run(void)
{
	return in_dry_run;
}

void
hiveql_show_place(void *run)
{
	HivePlace place = hiveql_script_place(&((HiveRun *) run)->script, ((HiveRun *) run)->place);

	errcontext("HiveQL line %d, column %d:\n%s", place.line, place.column, place.picture);
}

/* An error context callback, which turns the error's location into a place in the script. */
static void
locate_error(void *argument)
{
	Compilation *compilation = argument;
	HiveRun *run = compilation->run;
	int location = hiveql_take_error_location();

	if (location >= 0 && compilation->statement.text.len > 0)
	{
		if (compilation->parsing)
			location =
				hive_from_server(hive_slice(run->text, (int) strnlen(run->text, location))).len;
		run->place = hiveql_excerpt_origin(&compilation->statement, location);
	}
	if (!run->has_client)
		hiveql_show_place(run);
}

bool
hiveql_is_busy(void)
{
	for (ErrorContextCallback *entry = error_context_stack; entry; entry = entry->previous)
		if (entry->callback == locate_error || entry->callback == hiveql_show_place)
			return true;
	return false;
}

static void
check_text(HiveSlice text)
{
	int valid = pg_encoding_verifymbstr(PG_UTF8, text.data, text.len);

	if (valid < text.len)
		ereport(ERROR, (errcode(ERRCODE_CHARACTER_NOT_IN_REPERTOIRE),
						errmsg("the script is not UTF-8 text"),
						errhint("Save it as UTF-8, or convert it with iconv."),
						hiveql_errposition(valid)));
}

static List *
compile(Compilation *compilation)
{
	HiveRun *run = compilation->run;
	StringInfo text = &compilation->statement.text;
	int unclosed = hiveql_script_cut(&run->script, &compilation->statement);
	HiveSlice converted;
	bool is_command;

	check_text(hive_slice(text->data, text->len));

	/* Asked first, as in Hive: a variable can hold a statement but not a command. */
	is_command = hiveql_is_command(hive_slice(text->data, text->len));
	if (is_command && unclosed >= 0)
	{
		run->place = unclosed;
		ereport(ERROR, (errcode(ERRCODE_SYNTAX_ERROR), errmsg("this quote is never closed")));
	}

	hiveql_substitute(&compilation->statement, run->arguments);
	converted = hive_to_server(hive_slice(text->data, text->len));
	run->text = pnstrdup(converted.data, converted.len);
	compilation->parsing = true;

	if (is_command)
		return hiveql_compile_command(run, run->text);
	if (hive_slice_trim(converted).len == 0)
		return NIL;
	return hiveql_compile_statement(hiveql_parse(run->text));
}

List *
hiveql_compile_next(HiveRun *run)
{
	int start = run->script.next;
	Compilation compilation = {.run = run};
	ErrorContextCallback callback = {error_context_stack, locate_error, &compilation};
	List *steps;

	run->place = start;
	run->sourced_path = NULL;
	hiveql_has_client = run->has_client;
	hiveql_assumed_java_type = false;
	hiveql_take_error_location();

	error_context_stack = &callback;
	steps = compile(&compilation);
	error_context_stack = callback.previous;

	/* A notice may have moved it. */
	run->place = start;
	return steps;
}
