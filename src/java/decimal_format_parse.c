/*
 * decimal_format_parse.c
 *		Reading a DecimalFormat pattern: prefix, number, suffix, and another three for negatives.
 */
#include "postgres.h"

#include "common/encoding.h"
#include "common/utf8.h"
#include "java/datetime_scan.h"
#include "java/decimal_format.h"

#define MAX_PATTERN_SIZE 65536

#define NUMBER_SYMBOLS "#0,."
#define CURRENCY_SIGN "\xC2\xA4"
#define PER_MILLE_SIGN "\xE2\x80\xB0"

typedef struct Parser
{
	HiveSlice pattern;
	HiveSlice rest;
	int shift;
} Parser;

static void
refuse(const Parser *parser, const char *reason)
{
	ereport(
		ERROR,
		(errcode(ERRCODE_INVALID_PARAMETER_VALUE),
		 errmsg("invalid number pattern \"%s\": %s", hive_excerpt(parser->pattern), reason),
		 errdetail("Reading stopped after character %d.",
				   hive_utf8_length(hive_slice_between(parser->pattern.data, parser->rest.data))),
		 errhint("Patterns are those of Java's DecimalFormat, such as #,##0.00.")));
}

static bool
starts_with_one_of(HiveSlice text, const char *characters)
{
	return text.len > 0 && strchr(characters, text.data[0]) != NULL;
}

static void
set_shift(Parser *parser, int places)
{
	if (parser->shift != 0)
		refuse(parser, "more than one percent or per mille sign");
	parser->shift = places;
}

/* Appends literal text, up to a number or a semicolon, and returns all that there is. */
static HiveSlice
take_affix(Parser *parser, StringInfo affix)
{
	HiveSlice *rest = &parser->rest;
	bool quoted = false;

	while (rest->len > 0 && (quoted || !starts_with_one_of(*rest, NUMBER_SYMBOLS ";")))
	{
		if (hive_take_word(rest, HIVE_LITERAL("''")))
			appendStringInfoChar(affix, '\'');
		else if (hive_take_char(rest, '\''))
			quoted = !quoted;
		else if (!quoted && hive_take_word(rest, HIVE_LITERAL(CURRENCY_SIGN)))
			appendStringInfoString(affix,
								   hive_take_word(rest, HIVE_LITERAL(CURRENCY_SIGN)) ? "USD" : "$");
		else if (!quoted && hive_take_word(rest, HIVE_LITERAL(PER_MILLE_SIGN)))
		{
			set_shift(parser, 3);
			appendStringInfoString(affix, PER_MILLE_SIGN);
		}
		else
		{
			if (!quoted && rest->data[0] == '%')
				set_shift(parser, 2);
			appendStringInfoChar(affix, rest->data[0]);
			hive_take(rest, 1);
		}
	}
	if (quoted)
		refuse(parser, "a quote is not closed");
	return hive_slice(affix->data, affix->len);
}

/* A run of one digit symbol.  Commas may stand anywhere; the last one sets the group's size. */
static int
take_run(HiveSlice *rest, char symbol, int *since_comma)
{
	int count = 0;

	for (;;)
	{
		if (hive_take_char(rest, ','))
			*since_comma = 0;
		else if (hive_take_char(rest, symbol))
		{
			count++;
			*since_comma += *since_comma >= 0;
		}
		else
			return count;
	}
}

/* The symbols must read #*0*[.0*#*], apart from commas. */
static void
apply_symbols(const Parser *parser, HiveSlice symbols, HiveDecimalFormat *format)
{
	int group_size = -1;
	int in_fraction = -1;
	int optional = take_run(&symbols, '#', &group_size);
	bool has_point;

	format->min_whole = take_run(&symbols, '0', &group_size);
	format->max_whole = optional + format->min_whole;
	has_point = hive_take_char(&symbols, '.');
	if (has_point)
	{
		format->min_fraction = take_run(&symbols, '0', &in_fraction);
		format->max_fraction = format->min_fraction + take_run(&symbols, '#', &in_fraction);
	}
	if (symbols.len > 0 || group_size == 0 || in_fraction >= 0)
		refuse(parser, "a digit, point or comma is out of place");
	format->group_size = Max(group_size, 0);
	format->always_point = has_point && format->max_fraction == 0;

	/* With a point and no zero, the digit nearest the point counts as one. */
	if (has_point && format->min_whole + format->min_fraction == 0)
	{
		if (optional == 0 && format->max_fraction > 0)
			format->min_fraction = 1;
		else
			format->min_whole = 1;
	}
}

/* Called after an E that follows these symbols.  Returns the number of its zeros. */
static int
take_exponent(Parser *parser, const char *symbols)
{
	int zeros = 0;

	while (hive_take_char(&parser->rest, '0'))
		zeros++;
	if (zeros == 0 || strpbrk(symbols, "#0") == NULL)
		refuse(parser, "an exponent needs digits before it and zeros after it");
	return zeros;
}

/* Returns the length of the number.  Its symbols count even where they stand in the suffix. */
static int
take_positive(Parser *parser, HiveDecimalFormat *format)
{
	StringInfo symbols = makeStringInfo();
	StringInfo suffix = makeStringInfo();

	format->positive.prefix = take_affix(parser, makeStringInfo());
	do
	{
		for (; starts_with_one_of(parser->rest, NUMBER_SYMBOLS); hive_take(&parser->rest, 1))
			appendStringInfoChar(symbols, parser->rest.data[0]);
		if (hive_take_char(&parser->rest, 'E'))
		{
			if (format->exponent_digits > 0)
				refuse(parser, "more than one exponent");
			format->exponent_digits = take_exponent(parser, symbols->data);
		}
		format->positive.suffix = take_affix(parser, suffix);
	} while (starts_with_one_of(parser->rest, NUMBER_SYMBOLS));

	apply_symbols(parser, hive_slice(symbols->data, symbols->len), format);
	format->shift = parser->shift;
	return symbols->len + (format->exponent_digits > 0) + format->exponent_digits;
}

/* Only its affixes count.  Java skips as many characters as the positive number has. */
static void
take_negative(Parser *parser, int number_length, HiveAffixes *affixes)
{
	parser->shift = 0;
	affixes->prefix = take_affix(parser, makeStringInfo());
	if (!starts_with_one_of(parser->rest, ";"))
		hive_take(&parser->rest,
				  (int) (hive_utf8_skip(parser->rest, number_length) - parser->rest.data));
	affixes->suffix = take_affix(parser, makeStringInfo());
	if (starts_with_one_of(parser->rest, ";"))
		refuse(parser, "more than one semicolon");
}

void *
hive_decimal_format_compiler(const HiveSlice *sources)
{
	HiveDecimalFormat *format = palloc0(sizeof(HiveDecimalFormat));
	Parser parser = {.pattern = sources[0], .rest = sources[0]};
	int number_length;

	if (parser.rest.len == 0 || parser.rest.len > MAX_PATTERN_SIZE)
		refuse(&parser, psprintf("it must have from 1 to %d bytes", MAX_PATTERN_SIZE));
	number_length = take_positive(&parser, format);
	if (number_length == 0 && parser.rest.len > 0)
		refuse(&parser, "a semicolon stands before the number");

	/* Without a semicolon, Java reads the one pattern a second time. */
	if (!hive_take_char(&parser.rest, ';'))
		parser.rest = parser.pattern;
	format->negative = format->positive;
	if (parser.rest.len > 0)
		take_negative(&parser, number_length, &format->negative);

	if (hive_slice_equals(format->negative.prefix, format->positive.prefix) &&
		hive_slice_equals(format->negative.suffix, format->positive.suffix))
		format->negative.prefix =
			hive_slice_from_cstring(psprintf("-%s", format->positive.prefix.data));
	return format;
}
