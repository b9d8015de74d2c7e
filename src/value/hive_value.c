/*
 * hive_value.c
 *		The type hive_value: input and output, casts, and the operators that take a part.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/one_liner.h"
#include "common/results.h"
#include "common/utf8.h"
#include "java/json.h"
#include "libpq/pqformat.h"
#include "miscadmin.h"
#include "utils/builtins.h"
#include "value/value_text.h"

#define BINARY_VERSION 1

static void
refuse_input(HiveSlice input, int offset, const char *problem)
{
	ereport(ERROR, (errcode(ERRCODE_INVALID_TEXT_REPRESENTATION),
					errmsg("invalid input syntax for type hive_value: \"%s\"", hive_excerpt(input)),
					errdetail("At character %d: %s.",
							  hive_utf8_length(hive_slice(input.data, Min(offset, input.len))) + 1,
							  problem),
					errhint("A hive_value is written as JSON, such as {\"a\":[1,2]}.")));
}

static void
add_string(HiveValueBuilder *builder, const HiveJson *json, const HiveJsonNode *node)
{
	HiveSlice string = hive_json_string(json, node);

	if (node->kind == HIVE_JSON_ESCAPED_STRING)
	{
		if (memchr(string.data, '\0', string.len) != NULL)
			refuse_input(hive_slice(json->text, json->len), node->start,
						 "a string cannot hold \\u0000");

		/* An escape can name a character that the database cannot print. */
		(void) hive_to_server(string);
	}
	hive_value_add_string(builder, string);
}

static void
add_node(HiveValueBuilder *builder, const HiveJson *json, const HiveJsonNode *node)
{
	CHECK_FOR_INTERRUPTS();
	if (node->kind == HIVE_JSON_OBJECT)
	{
		int start = hive_value_begin_object(builder);

		hive_json_foreach_key(key, node)
		{
			add_string(builder, json, key);
			appendStringInfoCharMacro(&builder->text, ':');
			add_node(builder, json, key + 1);
		}
		hive_value_end_map(builder, start, HIVE_KEEP_LAST_VALUE);
	}
	else if (node->kind == HIVE_JSON_ARRAY)
	{
		hive_value_begin_array(builder);
		hive_json_foreach_element(element, node)
		{
			add_node(builder, json, element);
		}
		hive_value_end_array(builder);
	}
	else if (node->kind == HIVE_JSON_STRING || node->kind == HIVE_JSON_ESCAPED_STRING)
		add_string(builder, json, node);
	else
		hive_value_add_stored(builder, hive_json_source(json, node));
}

Datum
hive_value_parse(HiveSlice input)
{
	HiveValueBuilder builder;
	HiveJson json;
	HiveSlice rest;

	hive_json_init(&json, CurrentMemoryContext);
	if (!hive_json_parse(&json, input))
		refuse_input(input, json.error_offset, "this is not JSON");
	rest = hive_slice_trim(hive_slice(input.data + json.nodes->end, input.len - json.nodes->end));
	if (rest.len > 0)
		refuse_input(input, (int) (rest.data - input.data), "text follows the value");
	if (json.nodes->kind == HIVE_JSON_NULL)
		refuse_input(input, json.nodes->start, "a missing value is SQL's NULL, without quotes");

	hive_value_init(&builder);
	add_node(&builder, &json, json.nodes);
	pfree(json.text);
	pfree(json.nodes);
	return hive_value_finish(&builder);
}

static char *
stored_cstring(Datum value)
{
	HiveSlice text = hive_to_server(hive_datum_bytes(value));

	return pnstrdup(text.data, text.len);
}

HIVE_ONE_LINER(hive_value_in,
			   hive_value_parse(hive_from_server(hive_slice_from_cstring(PG_GETARG_CSTRING(0)))));
HIVE_ONE_LINER(hive_value_out, CStringGetDatum(stored_cstring(PG_GETARG_DATUM(0))));

/* The binary form is jsonb's: a version byte, then the text. */
PG_FUNCTION_INFO_V1(hive_value_recv);
Datum
hive_value_recv(PG_FUNCTION_ARGS)
{
	StringInfo message = (StringInfo) PG_GETARG_POINTER(0);
	int version = pq_getmsgbyte(message);
	HiveSlice text;

	if (version != BINARY_VERSION)
		ereport(ERROR, (errcode(ERRCODE_INVALID_BINARY_REPRESENTATION),
						errmsg("unsupported hive_value version number %d", version)));
	text.data = pq_getmsgtext(message, message->len - message->cursor, &text.len);
	return hive_value_parse(hive_from_server(text));
}

PG_FUNCTION_INFO_V1(hive_value_send);
Datum
hive_value_send(PG_FUNCTION_ARGS)
{
	HiveSlice text = hive_to_server(hive_arg_bytes(fcinfo, 0));
	StringInfoData message;

	pq_begintypsend(&message);
	pq_sendbyte(&message, BINARY_VERSION);
	pq_sendtext(&message, text.data, text.len);
	PG_RETURN_BYTEA_P(pq_endtypsend(&message));
}

static Datum
from_json(FunctionCallInfo fcinfo, HiveSlice json)
{
	if (hive_slice_equals(hive_slice_trim(json), HIVE_LITERAL("null")))
		PG_RETURN_NULL();
	return hive_value_parse(hive_from_server(json));
}

HIVE_ONE_LINER(hive_value_from_json, from_json(fcinfo, hive_arg_bytes(fcinfo, 0)));

/* A copy, since to_json frees the result of the cast. */
HIVE_ONE_LINER(hive_value_to_json, hive_result_text(hive_arg_bytes(fcinfo, 0)));

/* Like json's operators, these give NULL for a value of the wrong shape. */
static Datum
member_as(FunctionCallInfo fcinfo, HiveKind kind)
{
	HiveSlice stored = hive_arg_bytes(fcinfo, 0);

	if (!hive_stored_is_object(stored) ||
		!hive_stored_member(stored, hive_arg_string(fcinfo, 1), &stored))
		PG_RETURN_NULL();
	return hive_stored_datum(stored, hive_type_simple(kind), &fcinfo->isnull);
}

static Datum
element_as(FunctionCallInfo fcinfo, HiveKind kind)
{
	HiveSlice stored = hive_arg_bytes(fcinfo, 0);

	if (!hive_stored_is_array(stored) || !hive_stored_element(stored, PG_GETARG_INT32(1), &stored))
		PG_RETURN_NULL();
	return hive_stored_datum(stored, hive_type_simple(kind), &fcinfo->isnull);
}

HIVE_ONE_LINER(hive_value_member, member_as(fcinfo, HIVE_UNTYPED));
HIVE_ONE_LINER(hive_value_member_text, member_as(fcinfo, HIVE_STRING));
HIVE_ONE_LINER(hive_value_element, element_as(fcinfo, HIVE_UNTYPED));
HIVE_ONE_LINER(hive_value_element_text, element_as(fcinfo, HIVE_STRING));
