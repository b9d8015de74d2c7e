/*
 * value_jsonb.c
 *		The cast from hive_value to jsonb.  The server's own parser would heed no cancel.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "miscadmin.h"
#include "utils/builtins.h"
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
