/*
 * macros.c
 *		The session's macros.
 *
 * A macro belongs to the role that made it.  Otherwise the caller of a SECURITY DEFINER procedure
 * could put code of its own in the place of a function that the procedure calls.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "common/arguments.h"
#include "hiveql/catalog/catalog.h"
#include "hiveql/catalog/macros.h"
#include "hiveql/catalog/overlay.h"
#include "miscadmin.h"
#include "utils/array.h"
#include "utils/builtins.h"
#include "utils/memutils.h"

typedef struct SessionMacro
{
	MemoryContext context; /* holds all of it */
	Oid owner;
	const HiveMacro *macro;
} SessionMacro;

static List *session_macros = NIL;

static SessionMacro *
find_session_macro(const char *name)
{
	ListCell *cell;

	foreach(cell, session_macros)
	{
		SessionMacro *entry = lfirst(cell);

		if (entry->owner == GetUserId() && strcmp(entry->macro->name, name) == 0)
			return entry;
	}
	return NULL;
}

const HiveMacro *
hiveql_find_macro(const char *name)
{
	const HiveOverlayEntry *recorded = hiveql_overlay_find(HIVE_OVERLAY_MACRO, "", name);
	const SessionMacro *entry = find_session_macro(name);

	if (recorded != NULL)
		return recorded->object;
	return entry == NULL ? NULL : entry->macro;
}

List *
hiveql_macro_names(void)
{
	List *names = NIL;
	ListCell *cell;

	foreach(cell, session_macros)
	{
		const SessionMacro *entry = lfirst(cell);

		if (entry->owner == GetUserId())
			names = lappend(names, pstrdup(entry->macro->name));
	}
	return hiveql_overlay_names(HIVE_OVERLAY_MACRO, "", names);
}

static void *
copy_macro(const void *source)
{
	const HiveMacro *macro = source;
	HiveMacro *copy = palloc0(sizeof(HiveMacro));
	ListCell *cell;

	copy->name = pstrdup(macro->name);
	copy->body = pstrdup(macro->body);
	foreach(cell, macro->parameters)
	{
		const HiveColumnDef *original = lfirst(cell);
		HiveColumnDef *parameter = palloc(sizeof(HiveColumnDef));

		*parameter = (HiveColumnDef){.location = -1,
									 .name = pstrdup(original->name),
									 .type = hiveql_copy_type(original->type)};
		copy->parameters = lappend(copy->parameters, parameter);
	}
	return copy;
}

void
hiveql_record_macro(const HiveMacro *macro)
{
	hiveql_overlay_put(HIVE_OVERLAY_MACRO, "", macro->name, macro->body == NULL ? NULL : macro,
					   copy_macro);
}

static void
forget_macro(const char *name)
{
	SessionMacro *entry = find_session_macro(name);

	if (entry == NULL)
		return;
	session_macros = list_delete_ptr(session_macros, entry);
	MemoryContextDelete(entry->context);
}

static List *
read_parameters(ArrayType *name_array, ArrayType *type_array)
{
	Datum *names;
	Datum *types;
	int name_count;
	int type_count;
	List *parameters = NIL;

	deconstruct_array(name_array, TEXTOID, -1, false, TYPALIGN_INT, &names, NULL, &name_count);
	deconstruct_array(type_array, TEXTOID, -1, false, TYPALIGN_INT, &types, NULL, &type_count);
	if (name_count != type_count)
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("a macro needs one type for each parameter")));
	for (int i = 0; i < name_count; i++)
	{
		HiveColumnDef *parameter = palloc0(sizeof(HiveColumnDef));

		parameter->name = TextDatumGetCString(names[i]);
		parameter->type = hive_type_parse(hive_datum_string(types[i]));
		parameters = lappend(parameters, parameter);
	}
	return parameters;
}

PG_FUNCTION_INFO_V1(hive_create_macro);
Datum
hive_create_macro(PG_FUNCTION_ARGS)
{
	HiveMacro macro = {
		.name = TextDatumGetCString(PG_GETARG_DATUM(0)),
		.parameters = read_parameters(PG_GETARG_ARRAYTYPE_P(1), PG_GETARG_ARRAYTYPE_P(2)),
		.body = TextDatumGetCString(PG_GETARG_DATUM(3)),
	};
	MemoryContext context =
		AllocSetContextCreate(CurrentMemoryContext, "HiveQL macro", ALLOCSET_SMALL_SIZES);
	MemoryContext caller = MemoryContextSwitchTo(context);
	SessionMacro *entry = palloc(sizeof(SessionMacro));

	*entry = (SessionMacro){.context = context, .owner = GetUserId(), .macro = copy_macro(&macro)};
	forget_macro(macro.name);
	MemoryContextSwitchTo(TopMemoryContext);
	session_macros = lappend(session_macros, entry);
	MemoryContextSetParent(context, TopMemoryContext);
	MemoryContextSwitchTo(caller);
	PG_RETURN_VOID();
}

PG_FUNCTION_INFO_V1(hive_drop_macro);
Datum
hive_drop_macro(PG_FUNCTION_ARGS)
{
	forget_macro(TextDatumGetCString(PG_GETARG_DATUM(0)));
	PG_RETURN_VOID();
}
