/*
 * regex_scan.c
 *		Reading a pattern's characters and escapes.
 */
#include "postgres.h"

#include <unicode/uchar.h>
#include <unicode/utf16.h>

#include "common/encoding.h"
#include "common/utf8.h"
#include "java/regex.h"
#include "java/regex_scan.h"
#include "miscadmin.h"

#define MAX_PATTERN_CHARACTERS 100000
#define MAX_DEPTH 300
#define END_PADDING 3	 /* the parsers look this far ahead */
#define CONTEXT_SHOWN 40 /* characters before a fault */

void
hive_regex_syntax_error(const HiveRegexScanner *scanner, int place, const char *problem,
						const char *hint)
{
	HiveSlice before = hive_slice(scanner->pattern.data, scanner->offsets[place]);
	int position = hive_utf8_length(before);
	const char *shown = hive_utf8_skip(before, Max(position - CONTEXT_SHOWN, 0));

	ereport(ERROR,
			(errcode(ERRCODE_INVALID_REGULAR_EXPRESSION),
			 errmsg("invalid regular expression: %s at character %d", problem, position + 1),
			 errdetail("The pattern is \"%s%s\".", shown > before.data ? "..." : "",
					   hive_excerpt(hive_slice_between(shown, hive_slice_end(scanner->pattern)))),
			 hint != NULL ? errhint("%s", hint) : 0));
}

void
hive_regex_escape_error(const HiveRegexScanner *scanner)
{
	hive_regex_syntax_error(scanner, scanner->next - 1, "invalid escape",
							"Patterns follow Java's syntax. Write \\\\ to match a backslash.");
}

void
hive_regex_descend(HiveRegexScanner *scanner)
{
	check_stack_depth();
	if (++scanner->depth > MAX_DEPTH)
		hive_regex_syntax_error(scanner, scanner->next - 1, "nesting too deep",
								psprintf("Groups and classes nest at most %d deep.", MAX_DEPTH));
}

/* Java leaves quoted letters as they are, and digits too but for the first. */
static int32
quoted(int32 character, bool first)
{
	if (character >= 0x80 || hive_regex_is_letter(character) ||
		(hive_regex_is_digit(character) && !first))
		return character;
	return character | REGEX_QUOTED;
}

void
hive_regex_scan_start(HiveRegexScanner *scanner, HiveSlice pattern, int flags)
{
	const char *cursor = pattern.data;
	const char *end = hive_slice_end(pattern);
	const char *quote = NULL;
	bool escaped = false;
	int length = hive_utf8_length(pattern);
	int count = 0;

	if (length > MAX_PATTERN_CHARACTERS)
		ereport(ERROR, (errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
						errmsg("regular expression of %d characters is too long", length),
						errhint("A pattern has at most %d characters.", MAX_PATTERN_CHARACTERS)));
	*scanner = (HiveRegexScanner){.pattern = pattern, .flags = flags};
	scanner->characters = palloc((length + END_PADDING) * sizeof(int32));
	scanner->offsets = palloc((length + END_PADDING) * sizeof(int));

	while (cursor < end)
	{
		const char *start = cursor;
		int32 character = hive_utf8_next(&cursor);

		if (character == '\\' && !escaped && cursor < end && *cursor == (quote ? 'E' : 'Q'))
		{
			cursor++;
			quote = quote ? NULL : cursor;
			continue;
		}
		escaped = character == '\\' && !escaped && !quote;
		scanner->offsets[count] = (int) (start - pattern.data);
		scanner->characters[count++] = quote ? quoted(character, start == quote) : character;
	}
	for (int i = count; i < count + END_PADDING; i++)
	{
		scanner->offsets[i] = pattern.len;
		scanner->characters[i] = REGEX_END;
	}
}

static bool
ends_comment(int32 character, int flags)
{
	if (character == REGEX_END || character == '\n')
		return true;
	return !(flags & HIVE_REGEX_UNIX_LINES) &&
		   (character == '\r' || character == 0x85 || character == 0x2028 || character == 0x2029);
}

int32
hive_regex_peek(HiveRegexScanner *scanner)
{
	for (;;)
	{
		int32 character = hive_regex_peek_raw(scanner, 0);

		if (!(scanner->flags & HIVE_REGEX_COMMENTS))
			return character;
		if (character == ' ' || (character >= '\t' && character <= '\r'))
			scanner->next++;
		else if (character == '#')
			while (!ends_comment(hive_regex_peek_raw(scanner, 0), scanner->flags))
				scanner->next++;
		else
			return character;
	}
}

int32
hive_regex_take(HiveRegexScanner *scanner)
{
	int32 character = hive_regex_peek(scanner);

	if (character == REGEX_END)
		return REGEX_END;
	scanner->next++;
	return character & ~REGEX_QUOTED;
}

bool
hive_regex_accept(HiveRegexScanner *scanner, int32 expected)
{
	if (hive_regex_peek(scanner) != expected)
		return false;
	scanner->next++;
	return true;
}

/* Reads digits while the value stays within the limit; -1 if there are fewer than "least". */
static int32
scan_digits(HiveRegexScanner *scanner, int radix, int least, int most, int32 limit)
{
	int32 value = 0;
	int count = 0;

	for (; count < most; count++)
	{
		int32 character = hive_regex_peek(scanner);
		int32 digit = character > 0 && character < 0x80 ? u_digit(character, (int8) radix) : -1;

		if (digit < 0 || value * radix + digit > limit)
			break;
		value = value * radix + digit;
		scanner->next++;
	}
	return count >= least ? value : -1;
}

static int32
scan_hexadecimal(HiveRegexScanner *scanner)
{
	int32 value;

	if (!hive_regex_accept(scanner, '{'))
		return scan_digits(scanner, 16, 2, 2, 0xFF);
	value = scan_digits(scanner, 16, 1, PG_INT32_MAX, UCHAR_MAX_VALUE);
	return hive_regex_accept(scanner, '}') ? value : -1;
}

/* Two escapes that make a surrogate pair are one character. */
static int32
scan_utf16(HiveRegexScanner *scanner)
{
	int32 lead = scan_digits(scanner, 16, 4, 4, 0xFFFF);
	int after_lead = scanner->next;

	if (U16_IS_LEAD(lead) && hive_regex_accept(scanner, '\\') && hive_regex_accept(scanner, 'u'))
	{
		int32 trail = scan_digits(scanner, 16, 4, 4, 0xFFFF);

		if (U16_IS_TRAIL(trail))
			return U16_GET_SUPPLEMENTARY(lead, trail);
	}
	scanner->next = after_lead;
	return lead;
}

/* The character that a backslash and this letter begin, or -1. */
static int32
scan_escape_value(HiveRegexScanner *scanner, int32 letter)
{
	switch (letter)
	{
		case 'a':
			return '\a';
		case 'e':
			return 0x1B;
		case 'f':
			return '\f';
		case 'n':
			return '\n';
		case 'r':
			return '\r';
		case 't':
			return '\t';
		case '0':
			return scan_digits(scanner, 8, 1, 3, 0xFF);
		case 'x':
			return scan_hexadecimal(scanner);
		case 'u':
			return scan_utf16(scanner);
		case 'c':
			return hive_regex_peek(scanner) == REGEX_END ? -1 : hive_regex_take(scanner) ^ 0x40;
		default:
			return hive_regex_is_letter(letter) || hive_regex_is_digit(letter) ? -1 : letter;
	}
}

bool
hive_regex_scan_character_escape(HiveRegexScanner *scanner, int32 *character)
{
	int start = scanner->next++;

	*character = scan_escape_value(scanner, scanner->characters[start]);
	if (*character >= 0)
	{
		*character &= ~REGEX_QUOTED;
		return true;
	}
	scanner->next = start;
	return false;
}

static USet *
scan_property(HiveRegexScanner *scanner, int backslash)
{
	bool braces = hive_regex_accept(scanner, '{');
	StringInfoData name;
	USet *set;

	initStringInfo(&name);
	hive_regex_peek(scanner);
	do
	{
		int32 character = hive_regex_peek_raw(scanner, 0);

		if (character == REGEX_END)
			hive_regex_syntax_error(scanner, backslash, "unfinished property", NULL);
		scanner->next++;
		if (braces && character == '}')
			break;
		hive_utf8_append(&name, character & ~REGEX_QUOTED);
	} while (braces);

	set = hive_regex_property_set(name.data, scanner->flags);
	if (set == NULL)
		hive_regex_syntax_error(
			scanner, backslash, "unknown property",
			"Java names a category as \\p{Lu}, a script as \\p{IsHan} and a block as \\p{InGreek}.");
	return set;
}

USet *
hive_regex_scan_set_escape(HiveRegexScanner *scanner)
{
	int start = scanner->next;
	int32 letter = hive_regex_peek_raw(scanner, 0);
	USet *set;

	if (!hive_regex_is_letter(letter))
		return NULL;
	scanner->next++;
	if (letter == 'p' || letter == 'P')
		set = scan_property(scanner, start - 1);
	else
		set = hive_regex_escape_set(letter | 0x20, scanner->flags);
	if (set == NULL)
		scanner->next = start;
	else if (letter <= 'Z')
		uset_complement(set);
	return set;
}

/* Starts after the "<". */
char *
hive_regex_scan_group_name(HiveRegexScanner *scanner)
{
	StringInfoData name;

	initStringInfo(&name);
	while (hive_regex_is_letter(hive_regex_peek(scanner)) ||
		   (name.len > 0 && hive_regex_is_digit(hive_regex_peek(scanner))))
		appendStringInfoChar(&name, (char) hive_regex_take(scanner));
	if (name.len == 0 || !hive_regex_accept(scanner, '>'))
		hive_regex_syntax_error(scanner, scanner->next, "invalid group name",
								"A name is an ASCII letter, then letters and digits, then \">\".");
	return name.data;
}
