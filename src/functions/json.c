/*
 * json.c
 *		get_json_object and json_tuple.
 */
#include "postgres.h"

#include "common/arrays.h"
#include "common/cache.h"
#include "functions/json_path.h"
#include "functions/json_print.h"
#include "functions/table_function.h"

/*
 * Queries take several paths from one column, so all calls share the latest document's index.
 * It belongs to the first call that needed it, and goes with that call's query.
 */
typedef struct LatestDocument
{
	HiveJson json;
	bool is_parsed;
	bool is_valid;
	MemoryContextCallback forget;
} LatestDocument;

static LatestDocument *latest;

static void
forget_latest(void *arg)
{
	latest = NULL;
}

static void
create_latest(MemoryContext context)
{
	LatestDocument *document = MemoryContextAllocZero(context, sizeof(LatestDocument));

	hive_json_init(&document->json, context);
	document->forget.func = forget_latest;
	MemoryContextRegisterResetCallback(context, &document->forget);
	latest = document;
}

/* The first argument, parsed; or NULL if it is malformed. */
static const HiveJson *
document_argument(FunctionCallInfo fcinfo)
{
	HiveSlice text = hive_arg_string(fcinfo, 0);

	if (unlikely(latest == NULL))
		create_latest(fcinfo->flinfo->fn_mcxt);
	if (!latest->is_parsed ||
		!hive_slice_equals(text, hive_slice(latest->json.text, latest->json.len)))
	{
		hive_prefetch_next_row(text);
		latest->is_parsed = false;
		latest->is_valid = hive_json_parse(&latest->json, text);
		latest->is_parsed = true;
	}
	return latest->is_valid ? &latest->json : NULL;
}

PG_FUNCTION_INFO_V1(hive_get_json_object);
Datum
hive_get_json_object(PG_FUNCTION_ARGS)
{
	const HiveJsonPath *path = hive_compiled_arguments(fcinfo, 1, 1, hive_json_path_compile);
	const HiveJson *json = path != NULL ? document_argument(fcinfo) : NULL;
	HiveJsonSelection selection;

	if (json == NULL)
		PG_RETURN_NULL();
	selection = hive_json_path_select(path, json);
	if (selection.node != NULL)
		return hive_json_node_text(json, selection.node);
	if (selection.gathered != NIL)
		return hive_json_list_text(json, selection.gathered);
	PG_RETURN_NULL();
}

/* Always one row: a document that is no object gives NULLs. */
static void
produce_members(FunctionCallInfo fcinfo, HiveRows *rows)
{
	HiveArrayCursor keys = {0};
	const HiveJson *json = PG_ARGISNULL(0) ? NULL : document_argument(fcinfo);
	NullableDatum *cell;
	NullableDatum key;

	if (!PG_ARGISNULL(1))
		keys = hive_array_cursor(PG_GETARG_ARRAYTYPE_P(1));
	hive_rows_require_text(rows, keys.count, "json_tuple");

	for (cell = hive_rows_add(rows, 1); hive_array_next(&keys, &key); cell++)
	{
		const HiveJsonNode *member = NULL;

		if (json != NULL && json->nodes->kind == HIVE_JSON_OBJECT && !key.isnull)
			member = hive_json_member(json, json->nodes, hive_datum_string(key.value));
		*cell = member == NULL || member->kind == HIVE_JSON_NULL
					? HIVE_NULL_CELL
					: hive_cell(hive_json_node_text(json, member));
	}
}

PG_FUNCTION_INFO_V1(hive_json_tuple);
Datum
hive_json_tuple(PG_FUNCTION_ARGS)
{
	return hive_table_function(fcinfo, produce_members);
}
