/*
 * regex_set.c
 *		The sets of characters that escapes, properties and case folding stand for.
 */
#include "postgres.h"

#include <unicode/uchar.h>

#include "java/regex.h"
#include "java/regex_tree.h"

/* A name, and its members in the notation of ICU's UnicodeSet. */
typedef struct NamedSet
{
	const char *name;
	const UChar *members;
} NamedSet;

#define ALPHABETIC u"[:Alphabetic:]"
#define LOWERCASE u"[:Lowercase:]"
#define UPPERCASE u"[:Uppercase:]"
#define IDEOGRAPHIC u"[:Ideographic:]"
#define WHITE_SPACE u"[[:Z:]\\u0009-\\u000D\\u0085]"
#define ASCII_SPACE u"[\\u0009-\\u000D\\u0020]"
#define HEX_DIGIT u"[[:Nd:][:Hex_Digit:]]"
#define ALPHANUMERIC u"[[:Alphabetic:][:Nd:]]"
#define BLANK u"[[:Zs:]\\u0009]"
#define GRAPHIC u"[^[:Z:][:Cc:][:Cs:][:Cn:]]"
#define PRINTABLE u"[^[:Zl:][:Zp:][:Cc:][:Cs:][:Cn:]]"
#define WORD u"[[:Alphabetic:][:M:][:Nd:][:Pc:][:Join_Control:]]"
#define IGNORABLE u"[\\u0000-\\u0008\\u000E-\\u001B\\u007F-\\u009F[:Cf:]]"

/* \p{NAME} and \p{IsNAME}, in this case only, beside Unicode's general categories. */
static const NamedSet plain_names[] = {
	{"C", u"[[:C:]-[:Cn:]]"},
	{"LD", u"[[:L:][:Nd:]]"},
	{"L1", u"[\\u0000-\\u00FF]"},
	{"all", u"[\\u0000-\\U0010FFFF]"},
	{"ASCII", u"[\\u0000-\\u007F]"},
	{"Alnum", u"[0-9A-Za-z]"},
	{"Alpha", u"[A-Za-z]"},
	{"Blank", u"[\\u0009\\u0020]"},
	{"Cntrl", u"[\\u0000-\\u001F\\u007F]"},
	{"Digit", u"[0-9]"},
	{"Graph", u"[!-~]"},
	{"Lower", u"[a-z]"},
	{"Print", u"[\\u0020-~]"},
	{"Punct", u"[[!-~]-[0-9A-Za-z]]"},
	{"Space", ASCII_SPACE},
	{"Upper", u"[A-Z]"},
	{"XDigit", u"[0-9A-Fa-f]"},
	{"javaAlphabetic", ALPHABETIC},
	{"javaDefined", u"[:^Cn:]"},
	{"javaDigit", u"[:Nd:]"},
	{"javaISOControl", u"[:Cc:]"},
	{"javaIdentifierIgnorable", IGNORABLE},
	{"javaIdeographic", IDEOGRAPHIC},
	{"javaJavaIdentifierPart", u"[[:L:][:Nl:][:Sc:][:Pc:][:Nd:][:Mc:][:Mn:]" IGNORABLE u"]"},
	{"javaJavaIdentifierStart", u"[[:L:][:Nl:][:Sc:][:Pc:]]"},
	{"javaLetter", u"[:L:]"},
	{"javaLetterOrDigit", u"[[:L:][:Nd:]]"},
	{"javaLowerCase", LOWERCASE},
	{"javaMirrored", u"[:Bidi_Mirrored:]"},
	{"javaSpaceChar", u"[:Z:]"},
	{"javaTitleCase", u"[:Lt:]"},
	{"javaUnicodeIdentifierPart", u"[[:L:][:Nl:][:Pc:][:Nd:][:Mc:][:Mn:]" IGNORABLE u"]"},
	{"javaUnicodeIdentifierStart", u"[[:L:][:Nl:]]"},
	{"javaUpperCase", UPPERCASE},
	{"javaWhitespace", u"[[[:Z:]\\u0009-\\u000D\\u001C-\\u001F]-[\\u00A0\\u2007\\u202F]]"},
	{NULL, NULL}};

/* \p{IsNAME}, in any case. */
static const NamedSet unicode_names[] = {{"Alnum", ALPHANUMERIC},
										 {"Alphabetic", ALPHABETIC},
										 {"Assigned", u"[:^Cn:]"},
										 {"Blank", BLANK},
										 {"Control", u"[:Cc:]"},
										 {"Digit", u"[:Nd:]"},
										 {"Graph", GRAPHIC},
										 {"HexDigit", HEX_DIGIT},
										 {"Hex_Digit", HEX_DIGIT},
										 {"Ideographic", IDEOGRAPHIC},
										 {"JoinControl", u"[:Join_Control:]"},
										 {"Join_Control", u"[:Join_Control:]"},
										 {"Letter", u"[:L:]"},
										 {"Lowercase", LOWERCASE},
										 {"NoncharacterCodePoint", u"[:NChar:]"},
										 {"Noncharacter_Code_Point", u"[:NChar:]"},
										 {"Print", PRINTABLE},
										 {"Punctuation", u"[:P:]"},
										 {"Titlecase", u"[:Lt:]"},
										 {"Uppercase", UPPERCASE},
										 {"WhiteSpace", WHITE_SPACE},
										 {"White_Space", WHITE_SPACE},
										 {"Word", WORD},
										 {NULL, NULL}};

/* \p{NAME} under (?U), in any case. */
static const NamedSet posix_names[] = {{"Alnum", ALPHANUMERIC},
									   {"Alpha", ALPHABETIC},
									   {"Blank", BLANK},
									   {"Cntrl", u"[:Cc:]"},
									   {"Digit", u"[:Nd:]"},
									   {"Graph", GRAPHIC},
									   {"Lower", LOWERCASE},
									   {"Print", PRINTABLE},
									   {"Punct", u"[:P:]"},
									   {"Space", WHITE_SPACE},
									   {"Upper", UPPERCASE},
									   {"XDigit", HEX_DIGIT},
									   {NULL, NULL}};

static void
check_icu(UErrorCode status)
{
	if (U_FAILURE(status))
		elog(ERROR, "could not build a set of characters: %s", u_errorName(status));
}

static void
close_set(void *set)
{
	uset_close(set);
}

/* An empty set that is closed with the current memory context. */
USet *
hive_regex_new_set(void)
{
	MemoryContextCallback *cleanup = palloc(sizeof(MemoryContextCallback));

	*cleanup = (MemoryContextCallback){.func = close_set, .arg = uset_openEmpty()};
	if (cleanup->arg == NULL)
		check_icu(U_MEMORY_ALLOCATION_ERROR);
	MemoryContextRegisterResetCallback(CurrentMemoryContext, cleanup);
	return cleanup->arg;
}

USet *
hive_regex_copy_set(const USet *set)
{
	USet *copy = hive_regex_new_set();

	uset_addAll(copy, set);
	return copy;
}

USet *
hive_regex_set_of(const UChar *icu_pattern)
{
	USet *set = hive_regex_new_set();
	UErrorCode status = U_ZERO_ERROR;

	uset_applyPattern(set, icu_pattern, -1, 0, &status);
	check_icu(status);
	return set;
}

static int32
fold(int32 character)
{
	return u_tolower(u_toupper(character));
}

/* Adds each character whose upper case, or the lower case of that, is in the range. */
static void
add_unicode_cases(USet *set, int32 first, int32 last, bool by_upper_case)
{
	UErrorCode status = U_ZERO_ERROR;
	const USet *cased = u_getBinaryPropertySet(UCHAR_CASE_SENSITIVE, &status);
	UChar32 from, to;

	check_icu(status);
	for (int i = 0; uset_getItem(cased, i, &from, &to, NULL, 0, &status) == 0; i++)
		for (int32 character = from; character <= to; character++)
		{
			int32 upper = u_toupper(character);
			int32 lower = u_tolower(upper);

			if ((lower >= first && lower <= last) ||
				(by_upper_case && upper >= first && upper <= last))
				uset_add(set, character);
		}
}

static bool
folds_unicode(int flags)
{
	return (flags & HIVE_REGEX_CASE_INSENSITIVE) && (flags & HIVE_REGEX_UNICODE_CASE);
}

USet *
hive_regex_range_set(int32 first, int32 last, int flags)
{
	USet *set = hive_regex_new_set();

	uset_addRange(set, first, last);
	if (folds_unicode(flags))
		add_unicode_cases(set, first, last, true);
	else if (flags & HIVE_REGEX_CASE_INSENSITIVE)
		for (int32 letter = Max(first, 'A'); letter <= Min(last, 'z'); letter++)
			if (u_isalpha(letter))
				uset_add(set, letter ^ 0x20);
	return set;
}

USet *
hive_regex_character_set(int32 character, int flags)
{
	int32 folded = fold(character);
	USet *set;

	if (!folds_unicode(flags))
		return hive_regex_range_set(character, character, flags);
	if (u_toupper(character) == folded)
		return hive_regex_range_set(character, character, 0);
	set = hive_regex_range_set(folded, folded, 0);
	add_unicode_cases(set, folded, folded, false);
	return set;
}

/* For the lower-case letter of \d and its kind; NULL for any other. */
USet *
hive_regex_escape_set(int32 letter, int flags)
{
	bool unicode = (flags & HIVE_REGEX_UNICODE_CLASSES) != 0;

	switch (letter)
	{
		case 'd':
			return hive_regex_set_of(unicode ? u"[:Nd:]" : u"[0-9]");
		case 's':
			return hive_regex_set_of(unicode ? WHITE_SPACE : ASCII_SPACE);
		case 'w':
			return hive_regex_set_of(unicode ? WORD : u"[0-9A-Z_a-z]");
		case 'h':
			return hive_regex_set_of(u"[\\u0009\\u0020\\u00A0\\u1680\\u180E\\u2000-\\u200A"
									 u"\\u202F\\u205F\\u3000]");
		case 'v':
			return hive_regex_set_of(u"[\\u000A-\\u000D\\u0085\\u2028\\u2029]");
		default:
			return NULL;
	}
}

static USet *
find_named(const NamedSet *table, const char *name, int (*compare)(const char *, const char *))
{
	for (; table->name != NULL; table++)
		if (compare(table->name, name) == 0)
			return hive_regex_set_of(table->members);
	return NULL;
}

static USet *
set_with_value(UProperty property, int32 value)
{
	USet *set = hive_regex_new_set();
	UErrorCode status = U_ZERO_ERROR;

	uset_applyIntPropertyValue(set, property, value, &status);
	check_icu(status);
	return set;
}

/* ICU finds a value by any loose spelling, where Java wants one of its names. */
static const char *
value_name(UProperty property, int32 value, UPropertyNameChoice choice)
{
	const char *name = u_getPropertyValueName(property, value, choice);

	return name != NULL ? name : "?";
}

static USet *
find_plain(const char *name)
{
	USet *set = find_named(plain_names, name, strcmp);
	int32 mask = u_getPropertyValueEnum(UCHAR_GENERAL_CATEGORY_MASK, name);

	if (set == NULL && mask != UCHAR_INVALID_CODE &&
		strcmp(name, value_name(UCHAR_GENERAL_CATEGORY_MASK, mask, U_SHORT_PROPERTY_NAME)) == 0)
		return set_with_value(UCHAR_GENERAL_CATEGORY_MASK, mask);
	return set;
}

static USet *
find_script(const char *name)
{
	int32 script = u_getPropertyValueEnum(UCHAR_SCRIPT, name);
	USet *set;

	if (script == UCHAR_INVALID_CODE ||
		(pg_strcasecmp(name, value_name(UCHAR_SCRIPT, script, U_SHORT_PROPERTY_NAME)) != 0 &&
		 pg_strcasecmp(name, value_name(UCHAR_SCRIPT, script, U_LONG_PROPERTY_NAME)) != 0))
		return NULL;
	set = set_with_value(UCHAR_SCRIPT, script);
	return uset_isEmpty(set) ? NULL : set;
}

static USet *
find_block(const char *name)
{
	int32 block = u_getPropertyValueEnum(UCHAR_BLOCK, name);

	return block > UBLOCK_NO_BLOCK ? set_with_value(UCHAR_BLOCK, block) : NULL;
}

static USet *
find_keyed(const char *key, const char *value)
{
	if (pg_strcasecmp(key, "sc") == 0 || pg_strcasecmp(key, "script") == 0)
		return find_script(value);
	if (pg_strcasecmp(key, "blk") == 0 || pg_strcasecmp(key, "block") == 0)
		return find_block(value);
	if (pg_strcasecmp(key, "gc") == 0 || pg_strcasecmp(key, "general_category") == 0)
		return find_plain(value);
	return NULL;
}

/* For \p{name}; NULL if Java has no such property. */
USet *
hive_regex_property_set(const char *name, int flags)
{
	const char *equals = strchr(name, '=');
	USet *set = NULL;

	if (equals != NULL)
		return find_keyed(pnstrdup(name, equals - name), equals + 1);
	if (strncmp(name, "In", 2) == 0)
		return find_block(name + 2);
	if (strncmp(name, "Is", 2) == 0)
	{
		set = find_named(unicode_names, name + 2, pg_strcasecmp);
		if (set == NULL)
			set = find_plain(name + 2);
		return set != NULL ? set : find_script(name + 2);
	}
	if (flags & HIVE_REGEX_UNICODE_CLASSES)
		set = find_named(posix_names, name, pg_strcasecmp);
	return set != NULL ? set : find_plain(name);
}
