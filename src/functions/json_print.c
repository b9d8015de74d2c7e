/*
 * json_print.c
 *		A JSON value as get_json_object and json_tuple return it.
 *
 * Hive reads a document into Java's maps, lists and numbers and prints those.  So white space
 * goes, escapes and numbers are respelled, and a repeated key has one entry.
 */
#include "postgres.h"

#include "common/hashfn.h"
#include "common/results.h"
#include "functions/json_print.h"
#include "java/number_text.h"
#include "miscadmin.h"
#include "port/pg_bitutils.h"

typedef struct Member
{
	HiveSlice name;
	const HiveJsonNode *value;
} Member;

static void append_node(StringInfo buffer, const HiveJson *json, const HiveJsonNode *node);

/* The text of a number, a boolean or null; "buffer" holds HIVE_NUMBER_BUFFER_SIZE bytes. */
static HiveSlice
spell_literal(const HiveJson *json, const HiveJsonNode *node, char *buffer)
{
	HiveSlice source = hive_json_source(json, node);
	double real;

	if (node->kind == HIVE_JSON_REAL && hive_parse_double(source, &real))
		return hive_slice(buffer, hive_format_double(real, buffer));
	return hive_slice_equals(source, HIVE_LITERAL("-0")) ? HIVE_LITERAL("0") : source;
}

/* Each name once, at its first position and with its last value.  Returns their number. */
static int
collect_members(const HiveJson *json, const HiveJsonNode *object, Member **result)
{
	int key_count = 0;
	int count = 0;
	uint32 slot_count;
	Member **slots;

	hive_json_foreach_key(key, object)
		key_count++;
	slot_count = pg_nextpower2_32(2 * key_count + 1);
	slots = palloc_extended(slot_count * sizeof(Member *), MCXT_ALLOC_HUGE | MCXT_ALLOC_ZERO);
	*result = palloc(key_count * sizeof(Member));

	hive_json_foreach_key(key, object)
	{
		HiveSlice name = hive_json_string(json, key);
		uint32 slot = hash_bytes((const uint8 *) name.data, name.len) & (slot_count - 1);

		while (slots[slot] != NULL && !hive_slice_equals(slots[slot]->name, name))
			slot = (slot + 1) & (slot_count - 1);
		if (slots[slot] == NULL)
			slots[slot] = *result + count++;
		*slots[slot] = (Member){name, key + 1};
		CHECK_FOR_INTERRUPTS();
	}
	pfree(slots);
	return count;
}

static void
append_object(StringInfo buffer, const HiveJson *json, const HiveJsonNode *object)
{
	Member *members;
	int count = collect_members(json, object, &members);

	appendStringInfoCharMacro(buffer, '{');
	for (int i = 0; i < count; i++)
	{
		if (i > 0)
			appendStringInfoCharMacro(buffer, ',');
		hive_json_append_string(buffer, members[i].name);
		appendStringInfoCharMacro(buffer, ':');
		append_node(buffer, json, members[i].value);
	}
	appendStringInfoCharMacro(buffer, '}');
	pfree(members);
}

static void
append_node(StringInfo buffer, const HiveJson *json, const HiveJsonNode *node)
{
	check_stack_depth();
	CHECK_FOR_INTERRUPTS();

	if (node->kind == HIVE_JSON_OBJECT)
		append_object(buffer, json, node);
	else if (node->kind == HIVE_JSON_ARRAY)
	{
		appendStringInfoCharMacro(buffer, '[');
		hive_json_foreach_element(element, node)
		{
			if (element > node + 1)
				appendStringInfoCharMacro(buffer, ',');
			append_node(buffer, json, element);
		}
		appendStringInfoCharMacro(buffer, ']');
	}
	else if (node->kind == HIVE_JSON_STRING || node->kind == HIVE_JSON_ESCAPED_STRING)
		hive_json_append_string(buffer, hive_json_string(json, node));
	else
	{
		static char digits[HIVE_NUMBER_BUFFER_SIZE]; /* kept off the recursion's stack */
		HiveSlice literal = spell_literal(json, node, digits);

		/* Jackson quotes Infinity, which JSON has no word for. */
		if (literal.data[literal.len - 1] == 'y')
			hive_json_append_string(buffer, literal);
		else
			hive_append(buffer, literal);
	}
}

static Datum
escaped_string_text(const HiveJson *json, const HiveJsonNode *node)
{
	HiveSlice string = hive_json_string(json, node);

	if (memchr(string.data, '\0', string.len) != NULL)
		ereport(ERROR, (errcode(ERRCODE_UNTRANSLATABLE_CHARACTER),
						errmsg("JSON string at byte %d holds \\u0000", node->start + 1),
						errdetail("PostgreSQL's text cannot hold that character."),
						errhint("Remove it from the document first, with hive_replace.")));
	return hive_result_text(string);
}

Datum
hive_json_node_text(const HiveJson *json, const HiveJsonNode *node)
{
	char digits[HIVE_NUMBER_BUFFER_SIZE];
	StringInfoData result;

	switch (node->kind)
	{
		case HIVE_JSON_STRING:
			return hive_result_text(hive_json_string(json, node));
		case HIVE_JSON_ESCAPED_STRING:
			return escaped_string_text(json, node);
		case HIVE_JSON_ARRAY:
		case HIVE_JSON_OBJECT:
			hive_builder_init(&result);
			append_node(&result, json, node);
			return hive_builder_finish_text(&result);
		default:
			return hive_result_text(spell_literal(json, node, digits));
	}
}

Datum
hive_json_list_text(const HiveJson *json, const List *nodes)
{
	StringInfoData result;
	ListCell *cell;

	hive_builder_init(&result);
	appendStringInfoChar(&result, '[');
	foreach(cell, nodes)
	{
		if (foreach_current_index(cell) > 0)
			appendStringInfoChar(&result, ',');
		append_node(&result, json, lfirst(cell));
	}
	appendStringInfoChar(&result, ']');
	return hive_builder_finish_text(&result);
}
