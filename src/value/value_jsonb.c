/*
 * value_jsonb.c
 *		The casts between hive_value and jsonb.  The server's parser and printer would heed no
 * cancel.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "miscadmin.h"
#include "utils/builtins.h"
#include "utils/json.h"
#include "utils/jsonb.h"
#include "value/value_text.h"

static JsonbValue *
scalar_of(HiveSlice stored, JsonbValue *scalar)
{
	if (hive_stored_is_string(stored))
	{
		HiveSlice text = hive_to_server(hive_stored_spelling(stored));

		*scalar = (JsonbValue){jbvString, .val.string = {text.len, unconstify(char *, text.data)}};
	}
	else if (hive_starts_number(stored.data[0]))
	{
		char *digits = pnstrdup(stored.data, stored.len);

		scalar->type = jbvNumeric;
		scalar->val.numeric = DatumGetNumeric(DirectFunctionCall3(
			numeric_in, CStringGetDatum(digits), ObjectIdGetDatum(InvalidOid), Int32GetDatum(-1)));
		pfree(digits);
	}
	else
		*scalar = (JsonbValue){hive_stored_is_null(stored) ? jbvNull : jbvBool,
							   .val.boolean = stored.data[0] == 't'};
	return scalar;
}

static bool
is_container(HiveSlice stored)
{
	return hive_stored_is_array(stored) || hive_stored_is_object(stored);
}

static JsonbValue *
push_container(JsonbParseState **state, HiveSlice stored)
{
	HiveValueReader reader = hive_value_reader(stored);
	JsonbValue scalar;

	check_stack_depth();
	pushJsonbValue(state, reader.is_object ? WJB_BEGIN_OBJECT : WJB_BEGIN_ARRAY, NULL);
	while (hive_value_next(&reader))
	{
		CHECK_FOR_INTERRUPTS();
		if (reader.is_object)
			pushJsonbValue(state, WJB_KEY, scalar_of(reader.key, &scalar));
		if (is_container(reader.value))
			push_container(state, reader.value);
		else
			pushJsonbValue(state, reader.is_object ? WJB_VALUE : WJB_ELEM,
						   scalar_of(reader.value, &scalar));
	}
	return pushJsonbValue(state, reader.is_object ? WJB_END_OBJECT : WJB_END_ARRAY, NULL);
}

PG_FUNCTION_INFO_V1(hive_value_to_jsonb);
Datum
hive_value_to_jsonb(PG_FUNCTION_ARGS)
{
	HiveSlice stored = hive_arg_bytes(fcinfo, 0);
	JsonbParseState *state = NULL;
	JsonbValue scalar;

	PG_RETURN_JSONB_P(JsonbValueToJsonb(is_container(stored) ? push_container(&state, stored)
															 : scalar_of(stored, &scalar)));
}

static void
print_scalar(StringInfo json, const JsonbValue *scalar)
{
	char *text = NULL;

	if (scalar->type == jbvString)
	{
		text = pnstrdup(scalar->val.string.val, scalar->val.string.len);
		escape_json(json, text);
	}
	else if (scalar->type == jbvNumeric)
	{
		text =
			DatumGetCString(DirectFunctionCall1(numeric_out, NumericGetDatum(scalar->val.numeric)));
		appendStringInfoString(json, text);
	}
	else if (scalar->type == jbvBool)
		appendStringInfoString(json, scalar->val.boolean ? "true" : "false");
	else
		appendStringInfoString(json, "null");
	if (text != NULL)
		pfree(text);
}

PG_FUNCTION_INFO_V1(hive_value_from_jsonb);
Datum
hive_value_from_jsonb(PG_FUNCTION_ARGS)
{
	Jsonb *jsonb = PG_GETARG_JSONB_P(0);
	JsonbIterator *iterator = JsonbIteratorInit(&jsonb->root);
	JsonbIteratorToken token;
	JsonbValue value;
	StringInfo json = makeStringInfo();

	while ((token = JsonbIteratorNext(&iterator, &value, false)) != WJB_DONE)
	{
		bool is_end = token == WJB_END_ARRAY || token == WJB_END_OBJECT;

		CHECK_FOR_INTERRUPTS();
		if (JB_ROOT_IS_SCALAR(jsonb) && token != WJB_ELEM)
			continue;
		if (!is_end && json->len > 0 && strchr("[{:", json->data[json->len - 1]) == NULL)
			appendStringInfoChar(json, ',');
		if (is_end)
			appendStringInfoChar(json, token == WJB_END_ARRAY ? ']' : '}');
		else if (token == WJB_BEGIN_ARRAY || token == WJB_BEGIN_OBJECT)
			appendStringInfoChar(json, token == WJB_BEGIN_ARRAY ? '[' : '{');
		else
			print_scalar(json, &value);
		if (token == WJB_KEY)
			appendStringInfoChar(json, ':');
	}
	if (strcmp(json->data, "null") == 0)
		PG_RETURN_NULL();
	return hive_value_parse(hive_from_server(hive_slice(json->data, json->len)));
}
