/*
 * storage.c
 *		What a table's properties say of its files.
 */
#include "postgres.h"

#include "common/arrays.h"
#include "common/utf8.h"
#include "java/charset.h"
#include "java/number_text.h"
#include "load/storage.h"

#define TEXT_INPUT_FORMAT "org.apache.hadoop.mapred.TextInputFormat"

static const struct
{
	const char *class_name;
	HiveSerDeKind kind;
} native_serdes[] = {
	{"org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe", HIVE_SERDE_DELIMITED},
	{"org.apache.hadoop.hive.contrib.serde2.MultiDelimitSerDe", HIVE_SERDE_MULTI_DELIMITED},
	{"org.apache.hadoop.hive.serde2.MultiDelimitSerDe", HIVE_SERDE_MULTI_DELIMITED},
	{"org.apache.hadoop.hive.serde2.OpenCSVSerde", HIVE_SERDE_CSV},
	{"org.apache.hadoop.hive.serde2.RegexSerDe", HIVE_SERDE_REGEX},
	{"org.apache.hadoop.hive.contrib.serde2.RegexSerDe", HIVE_SERDE_REGEX},
	{"org.apache.hadoop.hive.serde2.JsonSerDe", HIVE_SERDE_JSON},
	{"org.apache.hive.hcatalog.data.JsonSerDe", HIVE_SERDE_JSON},
};

/* Rare options of text files, which are left to Hive's own classes. */
static const char *const java_properties[] = {"hive.lazysimple.extended_boolean_literal",
											  "timestamp.formats",
											  "textinputformat.record.delimiter"};

List *
hive_string_list(Datum array)
{
	HiveArrayCursor cursor = hive_array_cursor(DatumGetArrayTypeP(array));
	NullableDatum element;
	List *strings = NIL;

	while (hive_array_next(&cursor, &element))
	{
		HiveSlice string = element.isnull ? HIVE_LITERAL("") : hive_datum_string(element.value);

		strings = lappend(strings, element.isnull ? NULL : pnstrdup(string.data, string.len));
	}
	return strings;
}

const char *
hive_property(const List *properties, const char *key)
{
	size_t len = strlen(key);

	for (int i = list_length(properties) - 1; i >= 0; i--)
	{
		const char *property = list_nth(properties, i);

		if (property != NULL && strncmp(property, key, len) == 0 && property[len] == '=')
			return property + len + 1;
	}
	return NULL;
}

bool
hive_property_is_on(const List *properties, const char *key)
{
	const char *value = hive_property(properties, key);

	return value != NULL && pg_strcasecmp(value, "true") == 0;
}

static bool
parse_whole_number(const char *text, int64 *number)
{
	return strchr(text, '.') == NULL && hive_parse_integer(hive_slice_from_cstring(text), number);
}

int
hive_count_property(const List *properties, const char *key, int most)
{
	const char *value = hive_property(properties, key);
	int64 count = 0;

	if (value != NULL && (!parse_whole_number(value, &count) || count < 0 || count > most))
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("invalid value for the table property %s: \"%s\"", key,
							   hive_excerpt(hive_slice_from_cstring(value))),
						errhint("Give a whole number from 0 to %d.", most)));
	return (int) count;
}

HiveSerDeKind
hive_serde_kind(const List *properties)
{
	const char *serde = hive_property(properties, HIVE_SERDE_PROPERTY);
	const char *input_format = hive_property(properties, HIVE_INPUT_FORMAT_PROPERTY);

	if (input_format != NULL && strcmp(input_format, TEXT_INPUT_FORMAT) != 0)
		return HIVE_SERDE_JAVA;
	for (size_t i = 0; i < lengthof(java_properties); i++)
		if (hive_property(properties, java_properties[i]) != NULL)
			return HIVE_SERDE_JAVA;
	for (size_t i = 0; i < lengthof(native_serdes); i++)
		if (serde == NULL || strcmp(serde, native_serdes[i].class_name) == 0)
			return native_serdes[i].kind;
	return HIVE_SERDE_JAVA;
}

/* LazyUtils.getByte: a number is that byte, and other text the low byte of its first character. */
static char
byte_property(const List *properties, const char *key, char fallback)
{
	const char *value = hive_property(properties, key);
	int64 number;

	if (value == NULL || value[0] == '\0')
		return fallback;
	if (parse_whole_number(value, &number) && number == (int8) number)
		return (char) number;
	return (char) hive_utf8_next(&value);
}

HiveRowFormat
hive_row_format_of(const List *properties)
{
	HiveRowFormat format = hive_row_format_default();
	char *delimiters = format.delimiters;
	const char *null_marker = hive_property(properties, "serialization.null.format");

	delimiters[0] = byte_property(properties, "serialization.format", delimiters[0]);
	delimiters[0] = byte_property(properties, "field.delim", delimiters[0]);

	/* Hive 2 spells it so in SHOW CREATE TABLE. */
	delimiters[1] = byte_property(properties, "colelction.delim", delimiters[1]);
	delimiters[1] = byte_property(properties, "collection.delim", delimiters[1]);
	delimiters[2] = byte_property(properties, "mapkey.delim", delimiters[2]);
	if (null_marker != NULL)
		format.null_marker = hive_slice_from_cstring(null_marker);
	format.has_escape = hive_property(properties, "escape.delim") != NULL;
	format.escape = byte_property(properties, "escape.delim", '\\');
	format.last_column_takes_rest =
		hive_property_is_on(properties, "serialization.last.column.takes.rest");
	return format;
}

HiveCharset *
hive_charset_of(const List *properties)
{
	const char *name = hive_property(properties, "serialization.encoding");

	if (name == NULL || pg_strcasecmp(name, "UTF-8") == 0 || pg_strcasecmp(name, "UTF8") == 0)
		return NULL;
	return hive_charset_open(hive_slice_from_cstring(name));
}
