/*
 * regex_emit_set.c
 *		Writing a set of characters in PCRE2's syntax.
 *
 * PCRE2 tries a class's ranges one by one, and letters alone are 650 ranges.  So a ragged set is
 * written as the general categories that it holds whole, plus the remainder; or its complement
 * is, if that comes out shorter.
 */
#include "postgres.h"

#include <unicode/uchar.h>

#include "java/regex_emit.h"

#define FEW_RANGES 16
#define LAST_ASCII 0x7F

static void
emit_code_point(int32 character, StringInfo out)
{
	if (character <= LAST_ASCII && u_isalnum(character))
		appendStringInfoChar(out, (char) character);
	else
		appendStringInfo(out, "\\x{%x}", character);
}

/* Kept for the life of the backend. */
static const USet *
category_members(int category)
{
	static USet *categories[U_CHAR_CATEGORY_COUNT];

	if (categories[category] == NULL)
	{
		UErrorCode status = U_ZERO_ERROR;
		USet *members = hive_regex_new_set();

		uset_applyIntPropertyValue(members, UCHAR_GENERAL_CATEGORY, category, &status);
		if (U_FAILURE(status) || (categories[category] = uset_clone(members)) == NULL)
			elog(ERROR, "could not load a Unicode category: %s", u_errorName(status));
	}
	return categories[category];
}

/* Removes from the set what it writes. */
static void
emit_categories(USet *set, StringInfo out)
{
	for (int category = 0; category < U_CHAR_CATEGORY_COUNT; category++)
		if (uset_containsAll(set, category_members(category)))
		{
			uset_removeAll(set, category_members(category));
			appendStringInfo(
				out, "\\p{%s}",
				u_getPropertyValueName(UCHAR_GENERAL_CATEGORY, category, U_SHORT_PROPERTY_NAME));
		}
}

/* What goes between a class's brackets.  Uses up the set. */
static char *
class_contents(USet *set, bool unicode)
{
	UErrorCode status = U_ZERO_ERROR;
	StringInfoData out;
	UChar32 first, last;

	initStringInfo(&out);
	if (unicode)
		uset_removeRange(set, 0xD800, 0xDFFF);
	else
		uset_retain(set, 0, LAST_ASCII);
	if (unicode && uset_getItemCount(set) > FEW_RANGES)
		emit_categories(set, &out);
	for (int i = 0; uset_getItem(set, i, &first, &last, NULL, 0, &status) == 0; i++)
	{
		emit_code_point(first, &out);
		if (last > first)
		{
			appendStringInfoChar(&out, '-');
			emit_code_point(last, &out);
		}
	}
	return out.data;
}

/* Unlike (?!), this is one character wide, as a lookbehind needs. */
static void
emit_empty_set(StringInfo out)
{
	appendStringInfoString(out, "[^\\s\\S]");
}

void
hive_regex_emit_set(const USet *set, bool unicode, StringInfo out)
{
	USet *complement = hive_regex_copy_set(set);
	char *members = class_contents(hive_regex_copy_set(set), unicode);
	char *others;

	uset_complement(complement);
	others = class_contents(complement, unicode);
	if (members[0] == '\0')
		emit_empty_set(out);
	else if (others[0] == '\0')
		appendStringInfoChar(out, '.');
	else if (strlen(members) <= strlen(others))
		appendStringInfo(out, "[%s]", members);
	else
		appendStringInfo(out, "[^%s]", others);
	pfree(members);
	pfree(others);
}

void
hive_regex_emit_character(int32 character, bool unicode, StringInfo out)
{
	if (unicode || character <= LAST_ASCII)
		emit_code_point(character, out);
	else
		emit_empty_set(out);
}
