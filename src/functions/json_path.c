/*
 * json_path.c
 *		The paths of get_json_object.
 *
 * They only look like JSONPath.  Hive's UDFJson cuts a path at every dot, takes the leading word
 * of each piece as a key and anything like [1] or [*] in it as subscripts, and ignores the rest.
 */
#include "postgres.h"

#include "common/utf8.h"
#include "functions/json_path.h"
#include "java/number_text.h"
#include "miscadmin.h"

#define EVERY_ELEMENT (-1)
#define OUT_OF_RANGE (-2)

#define NOTHING ((HiveJsonSelection){NULL, NIL})

typedef struct PathStep
{
	HiveSlice key; /* empty if the step has none */
	List *subscripts;
} PathStep;

struct HiveJsonPath
{
	bool starts_at_array;
	List *steps;
};

static bool
is_key_character(char c)
{
	return hive_is_digit(c) || (uint8) ((c | 0x20) - 'a') < 26 || strchr("_-: \t\n\v\f\r", c);
}

static HiveSlice
leading_key(HiveSlice piece)
{
	HiveSlice key = hive_slice(piece.data, 0);

	while (key.len < piece.len && is_key_character(piece.data[key.len]))
		key.len++;
	if (hive_has_line_break(hive_slice_between(hive_slice_end(key), hive_slice_end(piece))))
		key.len = 0;
	return key;
}

static List *
find_subscripts(HiveSlice piece)
{
	const char *end = hive_slice_end(piece);
	List *subscripts = NIL;

	for (const char *p = piece.data; (p = memchr(p, '[', end - p)) != NULL;)
	{
		const char *digits = ++p;
		int64 number = 0;

		for (; p < end && hive_is_digit(*p); p++)
			if (number <= PG_INT32_MAX)
				number = number * 10 + (*p - '0');
		if (p > digits && p < end && *p == ']')
			subscripts = lappend_int(subscripts, number <= PG_INT32_MAX ? number : OUT_OF_RANGE);
		else if (hive_slice_starts_with(hive_slice_between(digits, end), HIVE_LITERAL("*]")))
			subscripts = lappend_int(subscripts, EVERY_ELEMENT);
	}
	return subscripts;
}

HiveJsonPath *
hive_json_path_compile(HiveSlice source)
{
	const char *end = hive_slice_end(source);
	const char *p = source.data + 1;
	HiveJsonPath *path = palloc0(sizeof(HiveJsonPath));

	if (source.len == 0 || source.data[0] != '$' || (p < end && *p != '.' && *p != '['))
		return NULL;
	while (p < end)
	{
		PathStep *step = palloc(sizeof(PathStep));
		const char *start = *p == '.' ? p + 1 : p;
		const char *dot = memchr(start, '.', end - start);
		HiveSlice piece = hive_slice_between(start, p = dot ? dot : end);

		if (path->steps == NIL)
			path->starts_at_array = hive_slice_starts_with(piece, HIVE_LITERAL("["));
		*step = (PathStep){leading_key(piece), find_subscripts(piece)};
		path->steps = lappend(path->steps, step);
		CHECK_FOR_INTERRUPTS();
	}
	return path;
}

static List *
append_node(List *list, const HiveJsonNode *node)
{
	CHECK_FOR_INTERRUPTS();
	return lappend(list, unconstify(HiveJsonNode *, node));
}

/* Appends the elements that a subscript selects, if the node is an array. */
static List *
append_elements(List *list, const HiveJsonNode *node, int subscript)
{
	if (node->kind != HIVE_JSON_ARRAY)
		return list;
	hive_json_foreach_element(element, node)
	{
		if (subscript == EVERY_ELEMENT)
			list = append_node(list, element);
		else if (subscript-- == 0)
			return append_node(list, element);
	}
	return list;
}

/* On an array, a key gathers that member of each object, splicing in members that are arrays. */
static HiveJsonSelection
select_key(const HiveJson *json, HiveJsonSelection from, HiveSlice key)
{
	List *gathered = NIL;
	ListCell *cell;

	if (from.node != NULL)
	{
		if (from.node->kind == HIVE_JSON_OBJECT)
			return (HiveJsonSelection){hive_json_member(json, from.node, key), NIL};
		from.gathered = append_elements(NIL, from.node, EVERY_ELEMENT);
	}
	foreach(cell, from.gathered)
	{
		const HiveJsonNode *element = lfirst(cell);
		const HiveJsonNode *member =
			element->kind == HIVE_JSON_OBJECT ? hive_json_member(json, element, key) : NULL;

		if (member == NULL || member->kind == HIVE_JSON_NULL)
			continue;
		gathered = member->kind == HIVE_JSON_ARRAY
					   ? append_elements(gathered, member, EVERY_ELEMENT)
					   : append_node(gathered, member);
	}
	return (HiveJsonSelection){NULL, gathered};
}

/* Each subscript selects from every array that the one before it selected. */
static HiveJsonSelection
select_subscripts(HiveJsonSelection from, const List *subscripts)
{
	List *selected = NIL;
	ListCell *cell;

	foreach(cell, subscripts)
	{
		int subscript = lfirst_int(cell);
		List *arrays = selected;
		ListCell *array;

		if (subscript == OUT_OF_RANGE)
			ereport(ERROR, (errcode(ERRCODE_NUMERIC_VALUE_OUT_OF_RANGE),
							errmsg("subscript in JSON path is out of range"),
							errhint("A subscript is at most %d.", PG_INT32_MAX)));
		selected = NIL;
		if (arrays != NIL)
			foreach(array, arrays)
				selected = append_elements(selected, lfirst(array), subscript);
		else if (from.node != NULL)
			selected = append_elements(NIL, from.node, subscript);
		else if (subscript == EVERY_ELEMENT)
			selected = from.gathered;
		else if (subscript < list_length(from.gathered))
			selected = list_make1(list_nth(from.gathered, subscript));
		if (selected == NIL)
			return NOTHING;
	}
	if (list_length(selected) == 1)
		return (HiveJsonSelection){linitial(selected), NIL};
	return (HiveJsonSelection){NULL, selected};
}

HiveJsonSelection
hive_json_path_select(const HiveJsonPath *path, const HiveJson *json, bool *depends_on_values)
{
	HiveJsonSelection selection = {json->nodes, NIL};
	HiveJsonKind root = json->nodes->kind;
	ListCell *cell;

	*depends_on_values = false;
	if (path->steps == NIL ? root != HIVE_JSON_ARRAY && root != HIVE_JSON_OBJECT
						   : root != (path->starts_at_array ? HIVE_JSON_ARRAY : HIVE_JSON_OBJECT))
		return NOTHING;

	foreach(cell, path->steps)
	{
		const PathStep *step = lfirst(cell);

		/* Gathering leaves out nulls, and a null ends the path before a bad subscript is seen. */
		*depends_on_values |= list_member_int(step->subscripts, OUT_OF_RANGE) ||
							  (step->key.len > 0 &&
							   (selection.node == NULL || selection.node->kind == HIVE_JSON_ARRAY));
		if (selection.node != NULL && selection.node->kind == HIVE_JSON_NULL)
			return NOTHING;
		if (step->key.len > 0)
			selection = select_key(json, selection, step->key);
		else if (foreach_current_index(cell) > 0 || !path->starts_at_array)
			return NOTHING;
		if (step->subscripts != NIL)
			selection = select_subscripts(selection, step->subscripts);
		if (selection.node == NULL && selection.gathered == NIL)
			return NOTHING;
	}
	return selection;
}
