/*
 * serde.c
 *		The SerDes that cut a line at delimiters or with a regular expression.
 */
#include "postgres.h"

#include "common/results.h"
#include "java/datetime_text.h"
#include "java/regex.h"
#include "load/serde.h"
#include "mb/pg_wchar.h"
#include "utils/date.h"
#include "utils/timestamp.h"
#include "value/convert.h"

void
hive_require_utf8(HiveSlice text)
{
	int valid = pg_encoding_verifymbstr(PG_UTF8, text.data, text.len);

	if (unlikely(valid < text.len))
		ereport(ERROR, (errcode(ERRCODE_CHARACTER_NOT_IN_REPERTOIRE),
						errmsg("invalid byte 0x%02x", (uint8) text.data[valid]),
						errdetail("A string must be UTF-8, and cannot hold a zero byte."),
						errhint("%s", text.data[valid] == '\0' ? HIVE_ZERO_BYTE_HINT
															   : HIVE_ENCODING_HINT)));
}

HiveLineFit
hive_fit_of_field_count(const HiveSerDe *serde, int count)
{
	if (likely(count == serde->row.columns.count))
		return HIVE_LINE_FITS;
	if (count > serde->row.columns.count)
		return HIVE_LINE_LONG;
	return count > 1 ? HIVE_LINE_SHORT : HIVE_LINE_UNSPLIT;
}

bool
hive_java_value_of(const HiveType *type, HiveSlice text, Datum *value)
{
	DateADT date = 0;
	Timestamp timestamp = 0;
	bool is_valid;

	switch (type->kind)
	{
		case HIVE_BOOLEAN:
			*value =
				BoolGetDatum(hive_slice_equals_ignoring_ascii_case(text, HIVE_LITERAL("true")));
			return true;
		case HIVE_DECIMAL:
			return hive_cast_from_text(type, text, value);
		case HIVE_BINARY:
			*value = hive_result_bytes(text);
			return true;
		case HIVE_DATE:
			is_valid = hive_parse_date(text, &date);
			*value = DateADTGetDatum(date);
			return is_valid;
		case HIVE_TIMESTAMP:
			is_valid = hive_parse_timestamp(text, &timestamp);
			*value = TimestampGetDatum(timestamp);
			return is_valid;
		default:
			if (hive_kind_is_integer(type->kind) && memchr(text.data, '.', text.len) != NULL)
				return false;
			return hive_field_from_text(type, text, value);
	}
}

static HiveLineFit
read_delimited(HiveSerDe *serde, HiveSlice line, Datum *values, bool *nulls)
{
	return hive_fit_of_field_count(serde, hive_read_fields(&serde->row, line, values, nulls));
}

static HiveLineFit
read_multi_delimited(HiveSerDe *serde, HiveSlice line, Datum *values, bool *nulls)
{
	const char *end = hive_slice_end(line);

	for (int i = 0; i < serde->row.columns.count; i++)
	{
		const char *found = hive_slice_find(line, serde->separator);

		nulls[i] = !hive_read_field(
			&serde->row, i, hive_slice_between(line.data, found != NULL ? found : end), &values[i]);
		if (found == NULL)
			return hive_fit_of_field_count(serde, i + 1);
		line = hive_slice_between(found + serde->separator.len, end);
	}
	return HIVE_LINE_LONG;
}

static HiveLineFit
read_groups(HiveSerDe *serde, HiveSlice line, Datum *values, bool *nulls)
{
	hive_require_utf8(line);
	if (!hive_regex_find(serde->state, line))
		return HIVE_LINE_UNSPLIT;
	for (int i = 0; i < serde->row.columns.count; i++)
	{
		HiveSlice group = hive_regex_group(serde->state, i + 1);
		const HiveType *type = serde->row.columns.items[i].type;

		serde->row.column = &serde->row.columns.items[i];

		/* Boolean.valueOf(null) is false. */
		if (group.data == NULL && type->kind != HIVE_BOOLEAN)
			continue;
		nulls[i] = !hive_java_value_of(type, group, &values[i]);
		if (nulls[i])
			hive_note_dirty(&serde->row, group);
	}
	return HIVE_LINE_FITS;
}

static const char *
required_property(const List *properties, const char *key)
{
	const char *value = hive_property(properties, key);

	if (value == NULL || value[0] == '\0')
		ereport(ERROR, (errcode(ERRCODE_INVALID_TABLE_DEFINITION),
						errmsg("the table's SerDe needs the property %s", key),
						errhint("Set it with ALTER TABLE ... SET SERDEPROPERTIES.")));
	return value;
}

static void
init_regex(HiveSerDe *serde, const List *properties)
{
	int flags = HIVE_REGEX_WHOLE | HIVE_REGEX_DOTALL;
	const HiveRowColumns *columns = &serde->row.columns;

	if (hive_property_is_on(properties, "input.regex.case.insensitive"))
		flags |= HIVE_REGEX_CASE_INSENSITIVE;
	serde->state = hive_regex_compile(
		hive_slice_from_cstring(required_property(properties, "input.regex")), flags);
	if (hive_regex_group_count(serde->state) != columns->count)
		ereport(ERROR, (errcode(ERRCODE_INVALID_TABLE_DEFINITION),
						errmsg("input.regex has %d groups, but the table has %d columns",
							   hive_regex_group_count(serde->state), columns->count),
						errhint("Write (?:...) for a group that is not a column.")));
	for (int i = 0; i < columns->count; i++)
		if (!hive_kind_is_primitive(columns->items[i].type->kind))
			ereport(ERROR,
					(errcode(ERRCODE_INVALID_TABLE_DEFINITION),
					 errmsg("RegexSerDe cannot read the %s column \"%s\"",
							hive_kind_name(columns->items[i].type->kind), columns->items[i].name)));
	serde->read = read_groups;
}

static void
init_delimited(HiveSerDe *serde, const List *properties)
{
	HiveRowReader *row = &serde->row;

	hive_row_check_nesting(
		&row->columns, "State it with CHECK (hive_is(column, 'map<string,int>')), for example.");
	row->format = hive_row_format_of(properties);
	row->encoding_hint = HIVE_ENCODING_HINT;
	if (serde->kind == HIVE_SERDE_MULTI_DELIMITED)
	{
		serde->separator = hive_slice_from_cstring(required_property(properties, "field.delim"));
		serde->read = read_multi_delimited;
	}
	else
	{
		serde->separator = hive_slice(row->format.delimiters, 1);
		serde->read = read_delimited;
	}
}

void
hive_serde_init(HiveSerDe *serde, const List *properties)
{
	serde->kind = hive_serde_kind(properties);
	if (serde->kind == HIVE_SERDE_CSV)
		hive_csv_init(serde, properties);
	else if (serde->kind == HIVE_SERDE_JSON)
		hive_json_rows_init(serde);
	else if (serde->kind == HIVE_SERDE_REGEX)
		init_regex(serde, properties);
	else if (serde->kind != HIVE_SERDE_JAVA)
		init_delimited(serde, properties);
}
