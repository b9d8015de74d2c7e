/*
 * partition_list.c
 *		The SQL functions that keep a table's list of partitions, and that name them.
 *
 * The list is a JSON array with an object for each partition, from column to value.
 */
#include "postgres.h"

#include "funcapi.h"
#include "hiveql/catalog/notes.h"
#include "hiveql/statements/ddl_sql.h"
#include "hiveql/statements/partitions.h"
#include "miscadmin.h"
#include "storage/lmgr.h"
#include "utils/acl.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"

/* Of C strings, sorted: the objects of an array, or the one object, in jsonb's own spelling. */
static List *
elements_of(Jsonb *json)
{
	List *elements = NIL;

	if (json != NULL && JB_ROOT_IS_OBJECT(json))
		return list_make1(JsonbToCString(NULL, &json->root, 0));
	for (uint32 i = 0; json != NULL && i < JB_ROOT_COUNT(json); i++)
	{
		JsonbValue *value = getIthJsonbValueFromContainer(&json->root, i);

		CHECK_FOR_INTERRUPTS();
		if (value->type != jbvBinary || !JsonContainerIsObject(value->val.binary.data))
			ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
							errmsg("a partition must be given as a JSON object")));
		elements = lappend(elements, JsonbToCString(NULL, value->val.binary.data, 0));
	}
	hiveql_sort_names(elements);
	return elements;
}

/* Of two sorted lists: their union, or what only the first has. */
static List *
merge(const List *listed, const List *given, bool adds)
{
	List *result = NIL;
	int i = 0;
	int j = 0;

	while (i < list_length(listed) || j < list_length(given))
	{
		bool takes_listed =
			j == list_length(given) ||
			(i < list_length(listed) && strcmp(list_nth(listed, i), list_nth(given, j)) <= 0);
		char *element = takes_listed ? list_nth(listed, i++) : list_nth(given, j++);
		bool is_given =
			!takes_listed || (j < list_length(given) && strcmp(element, list_nth(given, j)) == 0);

		if ((adds || !is_given) && (result == NIL || strcmp(llast(result), element) != 0))
			result = lappend(result, element);
	}
	return result;
}

/* Whoever may put rows into a partition, or take them all out, may do as much to the list. */
static void
change_list(Oid relid, Jsonb *partitions, bool adds)
{
	AclMode any_of = ACL_UPDATE | ACL_DELETE | ACL_TRUNCATE | (adds ? ACL_INSERT : ACL_NO_RIGHTS);
	List *listed;
	List *changed;

	if (pg_class_aclcheck(relid, GetUserId(), any_of) != ACLCHECK_OK)
		aclcheck_error(ACLCHECK_NO_PRIV, OBJECT_TABLE, get_rel_name(relid));
	LockRelationOid(relid, ShareUpdateExclusiveLock);
	listed = elements_of(hiveql_relation_note(relid, HIVEQL_PARTITIONS_NOTE));
	changed = merge(listed, elements_of(partitions), adds);
	if (list_length(changed) == list_length(listed))
		return;
	hiveql_write_note(relid, HIVEQL_PARTITIONS_NOTE,
					  psprintf("[%s]", hiveql_joined(changed, ", ")));
}

PG_FUNCTION_INFO_V1(hive_list_partitions);
Datum
hive_list_partitions(PG_FUNCTION_ARGS)
{
	change_list(PG_GETARG_OID(0), PG_GETARG_JSONB_P(1), true);
	PG_RETURN_VOID();
}

PG_FUNCTION_INFO_V1(hive_unlist_partitions);
Datum
hive_unlist_partitions(PG_FUNCTION_ARGS)
{
	change_list(PG_GETARG_OID(0), PG_GETARG_JSONB_P(1), false);
	PG_RETURN_VOID();
}

PG_FUNCTION_INFO_V1(hive_listed_partitions);
Datum
hive_listed_partitions(PG_FUNCTION_ARGS)
{
	FuncCallContext *calls;
	char *element;

	if (SRF_IS_FIRSTCALL())
	{
		MemoryContext caller;

		calls = SRF_FIRSTCALL_INIT();
		caller = MemoryContextSwitchTo(calls->multi_call_memory_ctx);
		calls->user_fctx =
			elements_of(hiveql_relation_note(PG_GETARG_OID(0), HIVEQL_PARTITIONS_NOTE));
		calls->max_calls = list_length(calls->user_fctx);
		MemoryContextSwitchTo(caller);
	}
	calls = SRF_PERCALL_SETUP();
	if (calls->call_cntr == calls->max_calls)
		SRF_RETURN_DONE(calls);
	element = list_nth(calls->user_fctx, (int) calls->call_cntr);
	SRF_RETURN_NEXT(calls, DirectFunctionCall1(jsonb_in, CStringGetDatum(element)));
}

/* The characters are those that Hive's FileUtils keeps out of a folder's name. */
static void
append_escaped(StringInfo name, const char *part)
{
	for (const char *c = *part == '\0' ? HIVEQL_DEFAULT_PARTITION : part; *c != '\0'; c++)
	{
		CHECK_FOR_INTERRUPTS();
		if ((uint8) *c < ' ' || strchr("\"#%'*/:=?\\\x7F{[]^", *c) != NULL)
			appendStringInfo(name, "%%%02X", (unsigned int) *c);
		else
			appendStringInfoChar(name, *c);
	}
}

char *
hiveql_partition_folder(const char *key, const char *value)
{
	StringInfo name = makeStringInfo();

	append_escaped(name, key);
	appendStringInfoChar(name, '=');
	append_escaped(name, value);
	return name->data;
}

PG_FUNCTION_INFO_V1(hive_partition_folder);
Datum
hive_partition_folder(PG_FUNCTION_ARGS)
{
	if (PG_ARGISNULL(0))
		PG_RETURN_NULL();
	return CStringGetTextDatum(
		hiveql_partition_folder(TextDatumGetCString(PG_GETARG_DATUM(0)),
								PG_ARGISNULL(1) ? "" : TextDatumGetCString(PG_GETARG_DATUM(1))));
}
