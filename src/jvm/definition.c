/*
 * definition.c
 *		A function in the language hive_java, as the catalog holds it.
 *
 * The language is trusted, so that no superuser is needed.  In its place, the validator and every
 * call require the role that may run programs on the server.
 */
#include "postgres.h"

#include "access/htup_details.h"
#include "catalog/dependency.h"
#include "catalog/namespace.h"
#include "catalog/pg_aggregate.h"
#include "catalog/pg_authid.h"
#include "catalog/pg_class.h"
#include "catalog/pg_proc.h"
#include "catalog/pg_type.h"
#include "commands/proclang.h"
#include "common/arguments.h"
#include "jvm/definition.h"
#include "jvm/stored_files.h"
#include "miscadmin.h"
#include "process/process.h"
#include "utils/acl.h"
#include "utils/builtins.h"
#include "utils/guc.h"
#include "utils/lsyscache.h"
#include "utils/syscache.h"
#include "utils/varlena.h"

char *
hive_java_body(const HiveJavaDefinition *definition)
{
	StringInfoData body;
	ListCell *cell;

	initStringInfo(&body);
	appendStringInfoString(&body, definition->class_name);
	foreach(cell, definition->resources)
	{
		HiveJavaResource *resource = lfirst(cell);

		appendStringInfo(&body, "\n%s %s %s", resource->is_jar ? "jar" : "file", resource->table,
						 resource->name);
	}
	if (definition->role != HIVE_JAVA_WHOLE)
		appendStringInfoString(&body, definition->role == HIVE_JAVA_STEP ? "\nstep" : "\nresult");
	return body.data;
}

static bool
read_resource(HiveJavaDefinition *definition, const char *line)
{
	HiveJavaResource *resource = palloc(sizeof(HiveJavaResource));
	char *rest = NULL;
	const char *kind = strtok_r(pstrdup(line), " ", &rest);

	resource->is_jar = strcmp(kind, "jar") == 0;
	resource->table = strtok_r(NULL, " ", &rest);
	resource->name = strtok_r(NULL, "", &rest);
	definition->resources = lappend(definition->resources, resource);
	return (resource->is_jar || strcmp(kind, "file") == 0) && resource->name != NULL &&
		   hive_is_jar_table(resource->table) && strchr(resource->name, '/') == NULL;
}

static bool
read_line(HiveJavaDefinition *definition, const char *line)
{
	if (definition->class_name == NULL)
	{
		HiveSlice name = hive_slice_trim(hive_slice_from_cstring(line));

		definition->class_name = pnstrdup(name.data, name.len);
		return strchr(definition->class_name, ' ') == NULL;
	}
	if (strcmp(line, "step") == 0)
		definition->role = HIVE_JAVA_STEP;
	else if (strcmp(line, "result") == 0)
		definition->role = HIVE_JAVA_FINAL;
	else if (strcmp(line, "restricted") == 0)
		definition->restricted = true;
	else
		return read_resource(definition, line);
	return true;
}

static void
refuse_body(const char *line)
{
	ereport(ERROR, (errcode(ERRCODE_INVALID_FUNCTION_DEFINITION),
					errmsg("invalid line in the body of a Java function: \"%s\"",
						   hive_excerpt(hive_from_server(hive_slice_from_cstring(line)))),
					errhint("The body is the name of a class, such as com.example.MyUDF.")));
}

static HiveJavaDefinition *
read_body(char *body)
{
	HiveJavaDefinition *definition = palloc0(sizeof(HiveJavaDefinition));
	char *rest = NULL;

	for (char *line = strtok_r(body, "\r\n", &rest); line != NULL;
		 line = strtok_r(NULL, "\r\n", &rest))
	{
		line += strspn(line, " \t");
		if (line[0] != '\0' && !read_line(definition, line))
			refuse_body(line);
	}
	if (definition->class_name == NULL)
		refuse_body("");
	return definition;
}

static HeapTuple
function_tuple(Oid function)
{
	HeapTuple tuple = SearchSysCacheCopy1(PROCOID, ObjectIdGetDatum(function));

	if (!HeapTupleIsValid(tuple))
		elog(ERROR, "cache lookup failed for function %u", function);
	return tuple;
}

static Form_pg_proc
function_row(Oid function)
{
	return (Form_pg_proc) GETSTRUCT(function_tuple(function));
}

List *
hive_java_support_functions(Oid function)
{
	HeapTuple tuple = SearchSysCacheCopy1(AGGFNOID, ObjectIdGetDatum(function));
	Form_pg_aggregate aggregate;

	if (!HeapTupleIsValid(tuple))
		return NIL;
	aggregate = (Form_pg_aggregate) GETSTRUCT(tuple);
	return list_make2_oid(aggregate->aggtransfn, aggregate->aggfinalfn);
}

static Oid
function_with_body(Oid function)
{
	List *support = hive_java_support_functions(function);

	return support != NIL ? linitial_oid(support) : function;
}

HiveJavaDefinition *
hive_java_definition(Oid function)
{
	HeapTuple tuple = function_tuple(function_with_body(function));
	bool isnull;
	Form_pg_proc row = (Form_pg_proc) GETSTRUCT(tuple);
	HiveJavaDefinition *definition;

	/* The language's handler can be called by its own name. */
	if (row->prolang != get_language_oid(HIVE_JAVA_LANGUAGE, false))
		ereport(ERROR, (errcode(ERRCODE_WRONG_OBJECT_TYPE),
						errmsg("%s is not a Java function", NameStr(row->proname))));
	definition = read_body(
		TextDatumGetCString(SysCacheGetAttr(PROCOID, tuple, Anum_pg_proc_prosrc, &isnull)));
	definition->schema = row->pronamespace;
	return definition;
}

HiveJavaDefinition *
hive_java_runnable_definition(Oid function)
{
	HiveJavaDefinition *definition = hive_java_definition(function);
	Oid owner = function_row(function_with_body(function))->proowner;

	if (definition->restricted)
		hive_require_program_privilege(psprintf("call %s", get_func_name(function)));
	else if (!has_privs_of_role(owner, ROLE_PG_EXECUTE_SERVER_PROGRAM))
		ereport(ERROR,
				(errcode(ERRCODE_INSUFFICIENT_PRIVILEGE),
				 errmsg("permission denied to run Java function %s", get_func_name(function)),
				 errdetail("Its owner, \"%s\", is no member of the role \"%s\".",
						   GetUserNameFromId(owner, false), "pg_execute_server_program")));
	return definition;
}

/*
 * Only such a function may be called with any types.  An aggregate is called through its own
 * privileges, so it must not be a stranger's, made on somebody else's transition function.
 */
static bool
takes_any_arguments(Oid function)
{
	Form_pg_proc called = function_row(function);
	Form_pg_proc defined = function_row(function_with_body(function));

	return called->provariadic == ANYOID && called->proowner == defined->proowner &&
		   defined->prolang == get_language_oid(HIVE_JAVA_LANGUAGE, false);
}

Oid
hive_java_find_function(Datum name)
{
	List *names = textToQualifiedNameList(DatumGetTextPP(name));

	for (FuncCandidateList candidate =
			 FuncnameGetCandidates(names, -1, NIL, false, false, false, true);
		 candidate != NULL; candidate = candidate->next)
		if (OidIsValid(candidate->oid) && takes_any_arguments(candidate->oid))
			return candidate->oid;
	return InvalidOid;
}

HiveJavaDefinition *
hive_java_named_definition(Datum name)
{
	Oid function = hive_java_find_function(name);
	AclResult permission;

	if (!OidIsValid(function))
		ereport(ERROR, (errcode(ERRCODE_UNDEFINED_FUNCTION),
						errmsg("Java function %s does not exist", TextDatumGetCString(name)),
						errhint("Create it with CREATE FUNCTION in HiveQL, or with "
								"hive_create_function.")));
	permission = hive_function_aclcheck(function, GetUserId(), ACL_EXECUTE);
	if (permission != ACLCHECK_OK)
		aclcheck_error(permission, OBJECT_FUNCTION, get_func_name(function));
	return hive_java_runnable_definition(function);
}

/* Starts no JVM: in a restore, the jars' tables are still empty, and Java may be missing. */
PG_FUNCTION_INFO_V1(hive_java_validator);
Datum
hive_java_validator(PG_FUNCTION_ARGS)
{
	ObjectAddress function = {ProcedureRelationId, PG_GETARG_OID(0), 0};
	HiveJavaDefinition *definition;
	ListCell *cell;

	if (!CheckFunctionValidatorAccess(fcinfo->flinfo->fn_oid, function.objectId))
		PG_RETURN_VOID();
	hive_require_program_privilege("create a Java function");
	definition = hive_java_definition(function.objectId);
	foreach(cell, definition->resources)
	{
		ObjectAddress table = {RelationRelationId,
							   hive_stored_file_table(definition->schema,
													  ((HiveJavaResource *) lfirst(cell))->table,
													  !check_function_bodies),
							   0};

		if (OidIsValid(table.objectId))
			recordDependencyOn(&function, &table, DEPENDENCY_NORMAL);
	}
	PG_RETURN_VOID();
}
