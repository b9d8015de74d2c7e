/*
 * json.c
 *		get_json_object and json_tuple.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "common/arrays.h"
#include "common/cache.h"
#include "functions/json_document.h"
#include "functions/json_path.h"
#include "functions/json_print.h"
#include "functions/table_function.h"

typedef struct Path
{
	HiveJsonPath *steps;
	HiveJsonMemo memo;
} Path;

/* json_tuple's state. */
typedef struct Members
{
	ArrayType *keys; /* that the memos are of */
	HiveJsonMemo memos[FLEXIBLE_ARRAY_MEMBER];
} Members;

static void *
compile_path(const HiveSlice *source)
{
	HiveJsonPath *steps = hive_json_path_compile(*source);
	Path *path = steps != NULL ? palloc0(sizeof(Path)) : NULL;

	if (path != NULL)
		path->steps = steps;
	return path;
}

static inline NullableDatum
text_of(const HiveJsonDocument *document, const HiveJsonNode *node)
{
	if (node == NULL || node->kind == HIVE_JSON_NULL)
		return HIVE_NULL_CELL;
	return hive_cell(hive_json_node_text(&document->json, node));
}

PG_FUNCTION_INFO_V1(hive_get_json_object);
Datum
hive_get_json_object(PG_FUNCTION_ARGS)
{
	Path *path = hive_compiled_arguments(fcinfo, 1, 1, compile_path);
	HiveJsonDocument *document = path != NULL ? hive_json_document(fcinfo) : NULL;
	const HiveJsonNode *node;
	NullableDatum result;

	if (document == NULL)
		PG_RETURN_NULL();
	if (!hive_json_recall(document, &path->memo, &node))
	{
		bool depends_on_values;
		HiveJsonSelection selection =
			hive_json_path_select(path->steps, hive_json_indexed(document), &depends_on_values);

		if (selection.gathered != NIL)
			return hive_json_list_text(&document->json, selection.gathered);
		node = selection.node;
		if (!depends_on_values)
			hive_json_remember(document, &path->memo, node);
	}
	result = text_of(document, node);
	fcinfo->isnull = result.isnull;
	return result.value;
}

/* A memo for each key; they start afresh when the keys change. */
static HiveJsonMemo *
memos_of_keys(FunctionCallInfo fcinfo, HiveRows *rows, const ArrayType *keys)
{
	Members *members = rows->state;
	Size size = MAXALIGN(offsetof(Members, memos) + rows->columns->natts * sizeof(HiveJsonMemo));

	if (members != NULL && VARSIZE(members->keys) == VARSIZE(keys) &&
		memcmp(members->keys, keys, VARSIZE(keys)) == 0)
		return members->memos;
	if (members != NULL)
		pfree(members);
	rows->state = NULL;
	members = MemoryContextAllocZero(fcinfo->flinfo->fn_mcxt, size + VARSIZE(keys));
	members->keys = memcpy((char *) members + size, keys, VARSIZE(keys));
	rows->state = members;
	return members->memos;
}

static const HiveJsonNode *
find_member(HiveJsonDocument *document, HiveJsonMemo *memo, Datum key)
{
	const HiveJsonNode *member;
	const HiveJson *json;

	if (hive_json_recall(document, memo, &member))
		return member;
	json = hive_json_indexed(document);
	member = json->nodes->kind == HIVE_JSON_OBJECT
				 ? hive_json_member(json, json->nodes, hive_datum_string(key))
				 : NULL;
	hive_json_remember(document, memo, member);
	return member;
}

/* Always one row: a document that is no object gives NULLs. */
static void
produce_members(FunctionCallInfo fcinfo, HiveRows *rows)
{
	ArrayType *array = PG_ARGISNULL(1) ? construct_empty_array(TEXTOID) : PG_GETARG_ARRAYTYPE_P(1);
	HiveArrayCursor keys = hive_array_cursor(array);
	HiveJsonDocument *document = PG_ARGISNULL(0) ? NULL : hive_json_document(fcinfo);
	HiveJsonMemo *memo;
	NullableDatum key;

	hive_rows_require_text(rows, keys.count, "json_tuple");
	memo = memos_of_keys(fcinfo, rows, array);
	for (NullableDatum *cell = hive_rows_add(rows, 1); hive_array_next(&keys, &key); cell++, memo++)
		*cell = document == NULL || key.isnull
					? HIVE_NULL_CELL
					: text_of(document, find_member(document, memo, key.value));
}

PG_FUNCTION_INFO_V1(hive_json_tuple);
Datum
hive_json_tuple(PG_FUNCTION_ARGS)
{
	return hive_table_function(fcinfo, produce_members);
}
