/*
 * language.c
 *		The language hiveql, for DO and procedures.  All statements share the caller's transaction.
 */
#include "postgres.h"

#include "access/htup_details.h"
#include "catalog/pg_proc.h"
#include "catalog/pg_type.h"
#include "common/arguments.h"
#include "executor/spi.h"
#include "funcapi.h"
#include "hiveql/catalog/settings.h"
#include "hiveql/parse/nodes.h"
#include "hiveql/run/run.h"
#include "utils/builtins.h"
#include "utils/guc.h"
#include "utils/memutils.h"
#include "utils/syscache.h"
#include "value/convert.h"

typedef struct Routine
{
	char *body;
	int argument_count;
	Oid *types;
	char **names;
} Routine;

static void
run_step(const HiveStep *step)
{
	SPIExecuteOptions options = {.dest = None_Receiver};
	int status = SPI_execute_extended(hiveql_sql_to_run(step), &options);

	if (status < 0)
		elog(ERROR, "could not run a step of HiveQL: %s", SPI_result_code_string(status));
	if (step->kind == HIVE_STEP_ROWS)
		ereport(NOTICE, (errmsg("the rows of a query are discarded"),
						 errhint("To see them, use hive_to_sql() or the hiveql program.")));
}

static void
run_script(const char *text, List *arguments)
{
	HiveRun run = {.arguments = arguments};
	ErrorContextCallback callback = {error_context_stack, hiveql_show_place, &run};
	MemoryContext context;

	if (hiveql_in_dry_run())
		ereport(ERROR, (errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
						errmsg("HiveQL cannot run while a script is being translated")));

	hiveql_script_init(&run.script, hive_from_server(hive_slice_from_cstring(text)), false);
	SPI_connect();
	context =
		AllocSetContextCreate(CurrentMemoryContext, "HiveQL statement", ALLOCSET_DEFAULT_SIZES);

	while (hiveql_script_advance(&run.script))
	{
		List *steps;
		ListCell *cell;

		MemoryContextSwitchTo(context);
		steps = hiveql_compile_next(&run);

		error_context_stack = &callback;
		foreach(cell, steps)
			run_step(lfirst(cell));
		error_context_stack = callback.previous;
		MemoryContextReset(context);
	}
	SPI_finish();
}

PG_FUNCTION_INFO_V1(hive_language_inline);
Datum
hive_language_inline(PG_FUNCTION_ARGS)
{
	run_script(((InlineCodeBlock *) PG_GETARG_POINTER(0))->source_text, NIL);
	PG_RETURN_VOID();
}

static void
check_argument(Oid type, const char *name)
{
	const HiveType *hive_type = hive_type_from_postgres(type, -1);

	if (!name || *name == '\0')
		hiveql_unsupported(-1, "an argument without a name in language hiveql", NULL);
	if (!hive_type || !hive_kind_is_primitive(hive_type->kind) || hive_type->kind == HIVE_BINARY)
		hiveql_unsupported(
			-1, psprintf("an argument of type %s in language hiveql", format_type_be(type)),
			"Declare it as text.");
}

/* Raises an error unless the routine is one that the language can run. */
static Routine
read_routine(Oid oid)
{
	HeapTuple tuple = SearchSysCache1(PROCOID, ObjectIdGetDatum(oid));
	Routine routine;
	char *modes;
	bool is_null;

	if (!HeapTupleIsValid(tuple))
		elog(ERROR, "cache lookup failed for function %u", oid);
	if (((Form_pg_proc) GETSTRUCT(tuple))->prorettype != VOIDOID ||
		((Form_pg_proc) GETSTRUCT(tuple))->proretset)
		hiveql_unsupported(-1, "returning a result from language hiveql",
						   "Write it to a table, or create a view.");

	routine.body =
		TextDatumGetCString(SysCacheGetAttr(PROCOID, tuple, Anum_pg_proc_prosrc, &is_null));
	routine.argument_count = get_func_arg_info(tuple, &routine.types, &routine.names, &modes);
	ReleaseSysCache(tuple);

	for (int i = 0; i < routine.argument_count; i++)
		check_argument(routine.types[i], routine.names ? routine.names[i] : NULL);
	return routine;
}

static List *
read_arguments(const Routine *routine, FunctionCallInfo fcinfo)
{
	List *arguments = NIL;

	for (int i = 0; i < routine->argument_count; i++)
	{
		HiveProperty *argument = HIVEQL_NEW(HiveProperty, .key = routine->names[i]);
		char buffer[HIVE_TEXT_BUFFER_SIZE];

		if (!PG_ARGISNULL(i))
		{
			HiveSlice text = hive_to_server(hive_field_to_text(
				hive_type_from_postgres(routine->types[i], -1), PG_GETARG_DATUM(i), buffer));

			argument->value = pnstrdup(text.data, text.len);
		}
		arguments = lappend(arguments, argument);
	}
	return arguments;
}

/* A procedure neither sees its caller's variables and settings nor changes them. */
PG_FUNCTION_INFO_V1(hive_language_call);
Datum
hive_language_call(PG_FUNCTION_ARGS)
{
	Routine routine = read_routine(fcinfo->flinfo->fn_oid);
	const char *database = pstrdup(GetConfigOption("pg_hive.database", false, false));

	hiveql_settings_push(false);
	PG_TRY();
	{
		run_script(routine.body, read_arguments(&routine, fcinfo));
	}
	PG_FINALLY();
	{
		hiveql_settings_pop();
	}
	PG_END_TRY();

	if (strcmp(database, GetConfigOption("pg_hive.database", false, false)) != 0)
		SetConfigOption("pg_hive.database", database, PGC_USERSET, PGC_S_SESSION);
	PG_RETURN_VOID();
}

/* The body cannot be parsed before its variables have values. */
PG_FUNCTION_INFO_V1(hive_language_validate);
Datum
hive_language_validate(PG_FUNCTION_ARGS)
{
	if (CheckFunctionValidatorAccess(fcinfo->flinfo->fn_oid, PG_GETARG_OID(0)))
		read_routine(PG_GETARG_OID(0));
	PG_RETURN_VOID();
}
