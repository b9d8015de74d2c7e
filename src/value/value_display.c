/*
 * value_display.c
 *		Values as Hive's command line prints them, and as a script receives them.
 *
 * A complex value is almost JSON (SerDeUtils.buildJSONString), but keys that are not strings,
 * NaN, binary and intervals have no quotes, and field names are not escaped.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/results.h"
#include "common/utf8.h"
#include "java/json.h"
#include "miscadmin.h"
#include "utils/timestamp.h"
#include "value/any_arguments.h"
#include "value/value_text.h"

#define REPLACEMENT_CHARACTER 0xFFFD
#define UNICODE_ESCAPE_SIZE 6

/* Java replaces an encoded surrogate as a whole, where Unicode would replace each byte. */
static void
append_decoded(StringInfo out, HiveSlice bytes)
{
	const uint8 *data = (const uint8 *) bytes.data;

	for (int i = 0; i < bytes.len;)
	{
		UChar32 character = -1;

		CHECK_FOR_INTERRUPTS();
		if (data[i] == 0xED && i + 1 < bytes.len && U8_IS_TRAIL(data[i + 1]) && data[i + 1] >= 0xA0)
			i += i + 2 < bytes.len && U8_IS_TRAIL(data[i + 2]) ? 3 : 2;
		else
			U8_NEXT(data, i, bytes.len, character);
		hive_utf8_append(out, character < 0 ? REPLACEMENT_CHARACTER : character);
	}
}

/* As Jackson escapes it, but with the hex digits in lower case. */
static void
append_quoted(StringInfo out, HiveSlice string)
{
	int start = out->len;

	hive_json_append_string(out, string);
	if (likely(out->len - start == string.len + 2))
		return;
	for (char *byte = out->data + start; byte < out->data + out->len; byte++)
		if (*byte == '\\' && *++byte == 'u')
			byte[UNICODE_ESCAPE_SIZE - 2] = (char) pg_ascii_tolower(byte[UNICODE_ESCAPE_SIZE - 2]);
}

static void
append_nested(StringInfo out, Datum value, bool isnull, const HiveType *type)
{
	char buffer[HIVE_TEXT_BUFFER_SIZE];

	if (isnull || type->kind == HIVE_VOID)
		hive_append(out, HIVE_LITERAL("null"));
	else if (type->kind == HIVE_DECIMAL)
		hive_append(out, hive_cast_to_text(type, value, buffer));
	else if (hive_kind_is_quoted(type->kind) && type->kind != HIVE_BINARY)
		append_quoted(out, hive_field_to_text(type, value, buffer));
	else
		hive_append_display(out, value, type);
}

static void
append_complex(StringInfo out, Datum value, const HiveType *type)
{
	HiveElements elements;

	hive_elements_begin(&elements, value, type);
	appendStringInfoCharMacro(out, type->kind == HIVE_ARRAY ? '[' : '{');
	while (hive_elements_next(&elements))
	{
		if (elements.position > 0 && type->kind != HIVE_UNION)
			appendStringInfoCharMacro(out, ',');
		if (type->kind == HIVE_MAP)
			append_nested(out, elements.key, elements.key_isnull, type->children[0]);
		else if (type->kind == HIVE_UNION)
			appendStringInfo(out, "%d", elements.position);
		else if (type->kind == HIVE_STRUCT)
		{
			appendStringInfoCharMacro(out, '"');
			hive_append(out, hive_slice_from_cstring(type->names[elements.position]));
			appendStringInfoCharMacro(out, '"');
		}
		if (type->kind != HIVE_ARRAY)
			appendStringInfoCharMacro(out, ':');
		append_nested(out, elements.value, elements.isnull, elements.type);
	}
	appendStringInfoCharMacro(out, type->kind == HIVE_ARRAY ? ']' : '}');
}

void
hive_append_display(StringInfo out, Datum value, const HiveType *type)
{
	char buffer[HIVE_TEXT_BUFFER_SIZE];

	if (type->kind == HIVE_INTERVAL_YEAR_MONTH || type->kind == HIVE_INTERVAL_DAY_TIME)
		type = hive_type_simple(hive_interval_is_year_month(DatumGetIntervalP(value), type->kind)
									? HIVE_INTERVAL_YEAR_MONTH
									: HIVE_INTERVAL_DAY_TIME);
	if (type->kind == HIVE_BINARY)
		append_decoded(out, hive_datum_bytes(value));
	else if (hive_kind_is_primitive(type->kind))
		hive_append(out, hive_field_to_text(type, value, buffer));
	else
		append_complex(out, value, type);
}

PG_FUNCTION_INFO_V1(hive_print);
Datum
hive_print(PG_FUNCTION_ARGS)
{
	HiveArguments *arguments = hive_arguments(fcinfo);
	const HiveType *type = PG_NARGS() > 1 ? hive_stated_type(fcinfo, 1) : arguments->types[0];
	Datum value = hive_argument_as(fcinfo, 0, type);
	StringInfoData out;

	hive_builder_init(&out);
	hive_append_display(&out, value, type);
	if (memchr(out.data + VARHDRSZ, '\0', out.len - VARHDRSZ) != NULL)
		ereport(ERROR, (errcode(ERRCODE_UNTRANSLATABLE_CHARACTER),
						errmsg("cannot print binary data that holds a zero byte"),
						errhint("Print it through hive_hex() or hive_base64().")));
	return hive_builder_finish_text(&out);
}
