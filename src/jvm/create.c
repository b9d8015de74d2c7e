/*
 * create.c
 *		Creating and dropping a Java function, with its stored jars.
 *
 * A Hive function settles its types at each call, so it is declared to take any arguments.
 */
#include "postgres.h"

#include "catalog/namespace.h"
#include "catalog/pg_proc.h"
#include "common/arguments.h"
#include "common/hashfn.h"
#include "executor/spi.h"
#include "jvm/call.h"
#include "jvm/jars.h"
#include "jvm/stored_files.h"
#include "process/process.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"
#include "utils/regproc.h"
#include "utils/varlena.h"
#include "value/hive_value.h"

/* The default lets it be called without arguments. */
#define ANY_ARGUMENTS "VARIADIC arguments pg_catalog.\"any\""
#define OPTIONAL_ARGUMENTS ANY_ARGUMENTS " DEFAULT NULL::pg_catalog.void"
#define STATE_AND_ARGUMENTS "state bigint, " ANY_ARGUMENTS

enum
{
	NAME_ARGUMENT,
	CLASS_ARGUMENT,
	RESULT_TYPE_ARGUMENT,
	JARS_ARGUMENT,
	FILES_ARGUMENT
};

typedef struct NewFunction
{
	const char *schema;
	const char *name;
	HiveJavaDefinition definition;
	HiveJavaTraits traits;
	const HiveType *result_type; /* NULL if it depends on the arguments */
	Oid extension_schema;
} NewFunction;

static void
execute(const char *sql)
{
	int status = SPI_execute(sql, false, 0);

	if (status < 0)
		elog(ERROR, "could not run \"%s\": %s", sql, SPI_result_code_string(status));
}

static char *
in_server_encoding(const char *utf8)
{
	HiveSlice converted = hive_to_server(hive_slice_from_cstring(utf8));

	return pnstrdup(converted.data, converted.len);
}

/* A name is part of a line in the function's body. */
static void
check_one_line(const char *name)
{
	if (name[0] == '\0' || name[0] == ' ' || strpbrk(name, "\r\n") != NULL)
		ereport(ERROR, (errcode(ERRCODE_INVALID_NAME),
						errmsg("invalid name for a class, jar or file: \"%s\"", name)));
}

static List *
named_files(const HiveFileSet *set, Datum names)
{
	List *files = NIL;
	HiveElements elements;

	hive_elements_begin(&elements, names, hive_type_array(hive_type_simple(HIVE_STRING)));
	while (hive_elements_next(&elements))
	{
		char *name = elements.isnull ? "" : hive_datum_cstring(elements.value);
		HiveAddedFile *file = hive_find_added_file(set, name);

		if (file == NULL)
			ereport(ERROR,
					(errcode(ERRCODE_UNDEFINED_OBJECT),
					 errmsg("%s \"%s\" has not been added", set->noun, in_server_encoding(name)),
					 errhint("Add it with hive_add_%s.", set->noun)));
		files = list_append_unique_ptr(files, file);
	}
	return files;
}

static void
store_resources(HiveJavaDefinition *definition, List *files, bool are_jars)
{
	ListCell *cell;

	foreach(cell, files)
	{
		HiveAddedFile *file = lfirst(cell);
		HiveJavaResource *resource = palloc(sizeof(HiveJavaResource));

		resource->is_jar = are_jars;
		resource->name = in_server_encoding(file->name);
		check_one_line(resource->name);
		if (file->size > HIVE_MAX_JAR_SIZE)
			ereport(ERROR, (errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
							errmsg("cannot store file \"%s\", which is larger than %d MB",
								   resource->name, HIVE_MAX_JAR_SIZE >> 20)));
		resource->table = hive_store_file(definition->schema, hive_read_added_file(file));
		definition->resources = lappend(definition->resources, resource);
	}
}

static char *
sql_type(const NewFunction *function, const HiveType *type)
{
	int32 typmod;
	Oid oid = hive_type_to_postgres(type, &typmod);

	if (OidIsValid(oid))
		return format_type_be_qualified(oid);
	return quote_qualified_identifier(get_namespace_name(function->extension_schema), "hive_value");
}

static const char *
returns_clause(const NewFunction *function)
{
	const HiveType *type = function->result_type;
	StringInfoData clause;

	if (function->traits.kind != HIVE_JAVA_TABLE)
		return type != NULL ? sql_type(function, type) : "pg_catalog.text";
	if (type == NULL)
		return "SETOF pg_catalog.record";
	if (type->kind != HIVE_STRUCT)
		ereport(ERROR, (errcode(ERRCODE_DATATYPE_MISMATCH),
						errmsg("the result_type of a table function must be a struct"),
						errhint("Name its columns, as in struct<word:string,count:int>.")));
	initStringInfo(&clause);
	for (int i = 0; i < type->child_count; i++)
		appendStringInfo(&clause, "%s%s %s", i == 0 ? "TABLE (" : ", ",
						 quote_identifier(in_server_encoding(type->names[i])),
						 sql_type(function, type->children[i]));
	appendStringInfoChar(&clause, ')');
	return clause.data;
}

/* PARALLEL RESTRICTED, or each worker would start a JVM.  Returns the qualified name. */
static char *
declare(NewFunction *function, const char *name, HiveJavaRole role, const char *returns)
{
	char *qualified = quote_qualified_identifier(function->schema, name);
	const char *parameters = role == HIVE_JAVA_WHOLE ? ANY_ARGUMENTS : STATE_AND_ARGUMENTS;

	function->definition.role = role;
	execute(psprintf("CREATE FUNCTION %s(%s) RETURNS %s LANGUAGE " HIVE_JAVA_LANGUAGE
					 " %s PARALLEL RESTRICTED COST 100 %s AS %s",
					 qualified, role == HIVE_JAVA_WHOLE ? OPTIONAL_ARGUMENTS : parameters, returns,
					 function->traits.deterministic ? "STABLE" : "VOLATILE",
					 function->traits.kind == HIVE_JAVA_TABLE ? "ROWS 10" : "",
					 quote_literal_cstr(hive_java_body(&function->definition))));
	execute(psprintf("REVOKE ALL ON FUNCTION %s(%s) FROM PUBLIC", qualified, parameters));
	return qualified;
}

static void
declare_aggregate(NewFunction *function)
{
	char *qualified = quote_qualified_identifier(function->schema, function->name);
	unsigned long long hash = hash_bytes_extended((const unsigned char *) function->name,
												  (int) strlen(function->name), 0);
	char *step = declare(function, psprintf("hive_step_%016llx", hash), HIVE_JAVA_STEP, "bigint");
	char *final = declare(function, psprintf("hive_final_%016llx", hash), HIVE_JAVA_FINAL,
						  returns_clause(function));

	execute(psprintf("CREATE AGGREGATE %s(" ANY_ARGUMENTS ") (STYPE = bigint, SFUNC = %s,"
					 " FINALFUNC = %s, FINALFUNC_EXTRA, PARALLEL = RESTRICTED)",
					 qualified, step, final));
	execute(psprintf("REVOKE ALL ON FUNCTION %s(" ANY_ARGUMENTS ") FROM PUBLIC", qualified));
}

static void
drop_routine(Oid routine)
{
	execute(psprintf("DROP ROUTINE %s", format_procedure_qualified(routine)));
}

static bool
drop_function(Datum name)
{
	Oid function = hive_java_find_function(name);
	HiveJavaDefinition *definition;
	List *support;
	ListCell *cell;

	if (!OidIsValid(function))
		return false;
	definition = hive_java_definition(function);
	support = hive_java_support_functions(function);
	drop_routine(function);
	foreach(cell, support)
		drop_routine(lfirst_oid(cell));
	foreach(cell, definition->resources)
		hive_drop_stored_file_if_unused(definition->schema,
										((HiveJavaResource *) lfirst(cell))->table);
	return true;
}

static void
read_arguments(FunctionCallInfo fcinfo, NewFunction *function)
{
	HiveJavaDefinition *definition = &function->definition;
	char *name;

	if (PG_ARGISNULL(NAME_ARGUMENT) || PG_ARGISNULL(CLASS_ARGUMENT))
		ereport(ERROR, (errcode(ERRCODE_NULL_VALUE_NOT_ALLOWED),
						errmsg("the name and class of a function must not be null")));
	definition->class_name = TextDatumGetCString(PG_GETARG_DATUM(CLASS_ARGUMENT));
	check_one_line(definition->class_name);
	definition->schema = QualifiedNameGetCreationNamespace(
		textToQualifiedNameList(PG_GETARG_TEXT_PP(NAME_ARGUMENT)), &name);
	function->name = name;
	function->schema =
		isTempNamespace(definition->schema) ? "pg_temp" : get_namespace_name(definition->schema);
	function->extension_schema = get_func_namespace(fcinfo->flinfo->fn_oid);
}

PG_FUNCTION_INFO_V1(hive_create_function);
Datum
hive_create_function(PG_FUNCTION_ARGS)
{
	NewFunction function = {0};
	List *jars = hive_added_jars.files;
	List *files = NIL;

	hive_require_program_privilege("create a Java function");
	read_arguments(fcinfo, &function);
	if (!PG_ARGISNULL(JARS_ARGUMENT))
		jars = named_files(&hive_added_jars, PG_GETARG_DATUM(JARS_ARGUMENT));
	if (!PG_ARGISNULL(FILES_ARGUMENT))
		files = named_files(&hive_added_files, PG_GETARG_DATUM(FILES_ARGUMENT));

	SPI_connect();
	if (isTempNamespace(function.definition.schema))
		drop_function(CStringGetTextDatum(quote_qualified_identifier("pg_temp", function.name)));
	else
	{
		store_resources(&function.definition, jars, true);
		store_resources(&function.definition, files, false);
	}
	function.traits = hive_java_inspect(&function.definition, &function.result_type);
	if (!PG_ARGISNULL(RESULT_TYPE_ARGUMENT))
		function.result_type = hive_type_parse(hive_arg_string(fcinfo, RESULT_TYPE_ARGUMENT));
	if (function.traits.kind == HIVE_JAVA_AGGREGATE)
		declare_aggregate(&function);
	else
		declare(&function, function.name, HIVE_JAVA_WHOLE, returns_clause(&function));
	SPI_finish();
	PG_RETURN_VOID();
}

PG_FUNCTION_INFO_V1(hive_drop_function);
Datum
hive_drop_function(PG_FUNCTION_ARGS)
{
	bool existed;

	SPI_connect();
	existed = drop_function(PG_GETARG_DATUM(NAME_ARGUMENT));
	SPI_finish();
	PG_RETURN_BOOL(existed);
}
