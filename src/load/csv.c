/*
 * csv.c
 *		OpenCSVSerde, with the habits of opencsv 2.3.
 *
 * A backslash escapes even when the table names the quote as its escape, and vanishes where it
 * escapes nothing.  A quote in the middle of a field stays, but still opens or closes a quoted
 * part. Hive hands the parser one line at a time, so no value can hold a line break.
 */
#include "postgres.h"

#include <unicode/uchar.h>

#include "common/utf8.h"
#include "load/serde.h"
#include "value/convert.h"

typedef struct Dialect
{
	int32 separator;
	int32 quote;
	int32 escape;
	bool is_special[256]; /* by a character's first byte */
} Dialect;

typedef struct Parser
{
	const Dialect *dialect;
	HiveSlice line;
	const char *cursor;
	char *field; /* room for the longest there can be */
	char *field_end;
	bool in_quotes;
	bool in_field;
} Parser;

static int32
peek(const Parser *parser)
{
	const char *cursor = parser->cursor;

	return cursor < hive_slice_end(parser->line) ? hive_utf8_next(&cursor) : -1;
}

static void
keep_next(Parser *parser)
{
	parser->field_end = hive_utf8_put(parser->field_end, hive_utf8_next(&parser->cursor));
}

static bool
field_is_white_space(const Parser *parser)
{
	for (const char *cursor = parser->field; cursor < parser->field_end;)
		if (!u_isWhitespace(hive_utf8_next(&cursor)))
			return false;
	return parser->field_end > parser->field;
}

/* The first three characters of a line are never in the middle. */
static bool
is_mid_field(const Parser *parser, const char *quote)
{
	HiveSlice before = hive_slice_between(parser->line.data, quote);
	const char *previous;

	if (peek(parser) < 0 || peek(parser) == parser->dialect->separator ||
		hive_utf8_skip_back(before, 3) == NULL)
		return false;
	previous = hive_utf8_skip_back(before, 1);
	return hive_utf8_next(&previous) != parser->dialect->separator;
}

static void
read_quote(Parser *parser, const char *quote)
{
	if ((parser->in_quotes || parser->in_field) && peek(parser) == parser->dialect->quote)
		keep_next(parser);
	else
	{
		if (is_mid_field(parser, quote))
			parser->field_end = field_is_white_space(parser)
									? parser->field
									: hive_utf8_put(parser->field_end, parser->dialect->quote);
		parser->in_quotes = !parser->in_quotes;
	}
	parser->in_field = !parser->in_field;
}

static void
read_plain_run(Parser *parser)
{
	const char *cursor = parser->cursor;
	const char *end = hive_slice_end(parser->line);
	char *target = parser->field_end;

	while (cursor < end && !parser->dialect->is_special[(uint8) *cursor])
		*target++ = *cursor++;
	parser->in_field |= cursor > parser->cursor;
	parser->cursor = cursor;
	parser->field_end = target;
}

/* Returns whether a separator ended the field. */
static bool
read_field(Parser *parser)
{
	const Dialect *dialect = parser->dialect;

	parser->field_end = parser->field;
	parser->in_field = false;
	for (read_plain_run(parser); peek(parser) >= 0; read_plain_run(parser))
	{
		const char *start = parser->cursor;
		int32 character = hive_utf8_next(&parser->cursor);

		if (character == dialect->escape)
		{
			if ((parser->in_quotes || parser->in_field) &&
				(peek(parser) == dialect->quote || peek(parser) == dialect->escape))
				keep_next(parser);
		}
		else if (character == dialect->quote)
			read_quote(parser, start);
		else if (character == dialect->separator && !parser->in_quotes)
			return true;
		else
		{
			parser->field_end = hive_utf8_put(parser->field_end, character);
			parser->in_field = true;
		}
	}
	return false;
}

static HiveLineFit
read_line(HiveSerDe *serde, HiveSlice line, Datum *values, bool *nulls)
{
	Parser parser = {.dialect = serde->state, .line = line, .cursor = line.data};
	bool has_more = true;
	int count;

	if (line.len == 0)
		return HIVE_LINE_BLANK;
	hive_require_utf8(line);
	parser.field = palloc(line.len);
	for (count = 0; has_more && count < serde->row.columns.count; count++)
	{
		HiveSlice field;

		has_more = read_field(&parser);
		if (parser.in_quotes)
			return HIVE_LINE_OPEN_QUOTE;
		field = hive_slice_between(parser.field, parser.field_end);
		serde->row.column = &serde->row.columns.items[count];
		nulls[count] = !hive_cast_from_text(serde->row.column->type, field, &values[count]);
		if (nulls[count])
			hive_note_dirty(&serde->row, field);
	}
	return hive_fit_of_field_count(serde, count + has_more);
}

static HiveSlice
character_property(const List *properties, const char *key, const char *fallback)
{
	const char *value = hive_property(properties, key);

	if (value == NULL || value[0] == '\0')
		value = fallback;
	return hive_slice(value, hive_utf8_width(value[0]));
}

static int32
add_special(Dialect *dialect, HiveSlice character)
{
	dialect->is_special[(uint8) character.data[0]] = true;
	return hive_utf8_next(&character.data);
}

void
hive_csv_init(HiveSerDe *serde, const List *properties)
{
	Dialect *dialect = palloc0(sizeof(Dialect));
	HiveSlice escape = character_property(properties, "escapeChar", "\"");

	serde->separator = character_property(properties, "separatorChar", ",");
	dialect->separator = add_special(dialect, serde->separator);
	dialect->quote = add_special(dialect, character_property(properties, "quoteChar", "\""));
	dialect->escape = add_special(dialect, escape.data[0] == '"' ? HIVE_LITERAL("\\") : escape);
	if (dialect->separator == dialect->quote || dialect->separator == dialect->escape ||
		dialect->quote == dialect->escape)
		ereport(ERROR, (errcode(ERRCODE_INVALID_TABLE_DEFINITION),
						errmsg("separatorChar, quoteChar and escapeChar must differ")));
	for (int i = 0; i < serde->row.columns.count; i++)
		if (!hive_kind_is_primitive(serde->row.columns.items[i].type->kind))
			ereport(ERROR, (errcode(ERRCODE_INVALID_TABLE_DEFINITION),
							errmsg("OpenCSVSerde cannot read the column \"%s\"",
								   serde->row.columns.items[i].name),
							errhint("Make it a string.")));
	serde->state = dialect;
	serde->read = read_line;
}
