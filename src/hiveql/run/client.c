/*
 * client.c
 *		The server's half of the hiveql program.
 *
 * The program hands over a script and asks for one statement after another; it runs the steps
 * itself, so that rows stream and plans stay parallel.  After a failure it asks for the place.
 * Scripts are numbered by their depth of "source".  Answers are lists of labels and values.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "common/arguments.h"
#include "hiveql/analyze/user_function.h"
#include "hiveql/catalog/settings.h"
#include "hiveql/emit/emit.h"
#include "hiveql/run/run.h"
#include "miscadmin.h"
#include "utils/array.h"
#include "utils/builtins.h"
#include "utils/memutils.h"

#define MAX_SOURCE_DEPTH 50

typedef enum ClientMode
{
	CLIENT_RUN,
	CLIENT_EMIT,
	CLIENT_CHECK
} ClientMode;

static const char *const step_labels[] = {
	[HIVE_STEP_COMMAND] = "command", [HIVE_STEP_ROWS] = "rows",		[HIVE_STEP_SEND_FILE] = "send",
	[HIVE_STEP_LOAD] = "load",		 [HIVE_STEP_EXPORT] = "export",
};

static ClientMode mode;
static HiveRun *scripts[MAX_SOURCE_DEPTH]; /* each is one chunk, with its text */

static void
answer(ArrayBuildState *answers, const char *label, const char *value)
{
	accumArrayResult(answers, CStringGetTextDatum(label), false, TEXTOID, NULL);
	accumArrayResult(answers, CStringGetTextDatum(value), false, TEXTOID, NULL);
}

/* The array holds NAME=VALUE texts. */
static void
apply_settings(ArrayType *array)
{
	Datum *items;
	int count;

	deconstruct_array(array, TEXTOID, -1, false, TYPALIGN_INT, &items, NULL, &count);
	for (int i = 0; i < count; i++)
	{
		const char *item = TextDatumGetCString(items[i]);
		size_t length = strcspn(item, "=");

		CHECK_FOR_INTERRUPTS();
		hiveql_set(pnstrdup(item, length), item + length + (item[length] == '='));
	}
}

/* Called from within a script, these functions would free what that script is using. */
static void
require_top_level(void)
{
	if (hiveql_is_busy())
		ereport(ERROR, (errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
						errmsg("this function is for the hiveql program alone")));
}

/* Starts, or for --check starts over. */
PG_FUNCTION_INFO_V1(hive_client_begin);
Datum
hive_client_begin(PG_FUNCTION_ARGS)
{
	const char *name = text_to_cstring(PG_GETARG_TEXT_PP(0));

	require_top_level();
	if (mode != CLIENT_RUN)
		hiveql_dry_run_end();
	mode = CLIENT_RUN;

	if (strcmp(name, "run") != 0)
	{
		hiveql_dry_run_begin();
		mode = strcmp(name, "emit") == 0 ? CLIENT_EMIT : CLIENT_CHECK;
	}
	hiveql_java_typing = mode == CLIENT_RUN	   ? HIVE_JAVA_ASK_CLASS
						 : mode == CLIENT_EMIT ? HIVE_JAVA_REFUSE
											   : HIVE_JAVA_ASSUME;
	apply_settings(PG_GETARG_ARRAYTYPE_P(1));
	PG_RETURN_VOID();
}

static HiveRun **
script_slot(int depth)
{
	require_top_level();
	if (depth < 0 || depth >= MAX_SOURCE_DEPTH)
		ereport(ERROR, (errcode(ERRCODE_STATEMENT_TOO_COMPLEX),
						errmsg("source is nested more than %d files deep", MAX_SOURCE_DEPTH),
						errhint("Look for a file that sources itself.")));
	return &scripts[depth];
}

static HiveRun *
open_script(int depth)
{
	HiveRun *run = *script_slot(depth);

	if (!run)
		ereport(ERROR, (errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
						errmsg("no HiveQL script is open")));
	return run;
}

PG_FUNCTION_INFO_V1(hive_client_open);
Datum
hive_client_open(PG_FUNCTION_ARGS)
{
	HiveRun **slot = script_slot(PG_GETARG_INT32(0));
	HiveSlice text = hive_arg_bytes(fcinfo, 2);
	HiveRun *run;

	if (memchr(text.data, '\0', text.len))
		ereport(ERROR, (errcode(ERRCODE_CHARACTER_NOT_IN_REPERTOIRE),
						errmsg("the script is not UTF-8 text"),
						errdetail("It holds NUL bytes, as UTF-16 and binary files do."),
						errhint("Save it as UTF-8, or convert it with iconv.")));
	apply_settings(PG_GETARG_ARRAYTYPE_P(3));

	run = MemoryContextAllocZero(TopMemoryContext, sizeof(HiveRun) + text.len);
	text.data = memcpy(run + 1, text.data, text.len);
	hiveql_script_init(&run->script, text, PG_GETARG_BOOL(1));
	run->has_client = true;

	if (*slot)
		pfree(*slot);
	*slot = run;
	PG_RETURN_VOID();
}

static bool
prints_as_in_postgres(const HiveType *type)
{
	return hive_kind_is_integer(type->kind) || type->kind == HIVE_STRING ||
		   type->kind == HIVE_VARCHAR || type->kind == HIVE_VOID;
}

/* The step's query, with each column as the text that Hive prints.  COPY streams it fastest. */
static const char *
printing_sql(const HiveStep *step)
{
	StringInfo targets = makeStringInfo();
	StringInfo aliases = makeStringInfo();
	const char *print = NULL;
	ListCell *cell;

	foreach(cell, step->types)
	{
		const HiveType *type = lfirst(cell);
		int number = foreach_current_index(cell) + 1;
		const char *comma = number > 1 ? ", " : "";

		appendStringInfo(aliases, "%sc%d", comma, number);
		if (prints_as_in_postgres(type))
		{
			appendStringInfo(targets, "%sc%d", comma, number);
			continue;
		}
		print = print ? print : hiveql_extension_sql("hive_print");
		appendStringInfo(
			targets, "%s%s(c%d, %s)", comma, print, number,
			hiveql_literal_sql(hive_to_server(hive_slice_from_cstring(hive_type_text(type))).data));
	}
	if (step->types == NIL)
		return step->sql;
	return psprintf("COPY (SELECT %s FROM (\n%s\n) AS result (%s)) TO STDOUT (NULL 'NULL')",
					targets->data, step->sql, aliases->data);
}

static void
answer_step(ArrayBuildState *answers, const HiveStep *step)
{
	bool prints = step->kind == HIVE_STEP_ROWS && mode == CLIENT_RUN;
	List *options = step->options;
	ListCell *cell;

	answer(answers, step_labels[step->kind],
		   prints				? printing_sql(step)
		   : mode == CLIENT_RUN ? hiveql_sql_to_run(step)
								: step->sql);
	if (step->path)
		answer(answers, "path", step->path);
	if (prints && hiveql_setting_is_on("hive.cli.print.header"))
		options = step->names;
	foreach(cell, options)
		answer(answers, "option", lfirst(cell));
}

/* Goes on until a statement needs the client; with --check, only "source" does. */
PG_FUNCTION_INFO_V1(hive_client_next);
Datum
hive_client_next(PG_FUNCTION_ARGS)
{
	HiveRun *run = open_script(PG_GETARG_INT32(0));
	ArrayBuildState *answers = initArrayResult(TEXTOID, CurrentMemoryContext, true);
	MemoryContext context =
		AllocSetContextCreate(CurrentMemoryContext, "HiveQL statement", ALLOCSET_DEFAULT_SIZES);
	MemoryContext caller = MemoryContextSwitchTo(context);

	while (answers->nelems == 0 && hiveql_script_advance(&run->script))
	{
		List *steps = hiveql_compile_next(run);
		ListCell *cell;

		if (mode != CLIENT_CHECK && (steps != NIL || PG_GETARG_BOOL(1)))
		{
			answer(answers, "statement", run->text);
			foreach(cell, steps)
				answer_step(answers, lfirst(cell));
		}
		if (run->sourced_path)
			answer(answers, "source", run->sourced_path);
		MemoryContextReset(context);
	}

	MemoryContextSwitchTo(caller);
	if (!hiveql_script_advance(&run->script))
		answer(answers, run->has_quit ? "quit" : "end", "");
	return makeArrayResult(answers, caller);
}

/* Of the last error, or else of the last statement. */
PG_FUNCTION_INFO_V1(hive_client_place);
Datum
hive_client_place(PG_FUNCTION_ARGS)
{
	HiveRun *run = open_script(PG_GETARG_INT32(0));
	HivePlace place = hiveql_script_place(&run->script, run->place);
	ArrayBuildState *answers = initArrayResult(TEXTOID, CurrentMemoryContext, true);

	answer(answers, "place", psprintf("%d:%d", place.line, place.column));
	answer(answers, "picture", place.picture);
	if (hiveql_assumed_java_type)
		answer(answers, "assumed a type", "");
	if (hiveql_setting_is_on("hive.cli.errors.ignore"))
		answer(answers, "go on", "");
	if (!hiveql_script_advance(&run->script))
		answer(answers, "end", "");
	return makeArrayResult(answers, CurrentMemoryContext);
}

PG_FUNCTION_INFO_V1(hive_client_prompt);
Datum
hive_client_prompt(PG_FUNCTION_ARGS)
{
	const char *prompt = hiveql_setting("hive.cli.prompt");

	if (hiveql_setting_is_on("hive.cli.print.current.db"))
		prompt = psprintf("%s (%s)", prompt, hiveql_current_database());
	PG_RETURN_TEXT_P(cstring_to_text(prompt));
}
