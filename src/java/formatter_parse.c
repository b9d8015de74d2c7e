/*
 * formatter_parse.c
 *		Reading a Formatter's format: %[argument$][flags][width][.precision]conversion.
 */
#include "postgres.h"

#include "common/encoding.h"
#include "common/utf8.h"
#include "java/datetime_scan.h"
#include "java/formatter.h"
#include "java/number_text.h"
#include "miscadmin.h"

/* Keeps the compiled form small. */
#define MAX_SPECIFIERS 100000

#define TEXT_FLAGS (HIVE_FORMAT_LEFT | HIVE_FORMAT_PREVIOUS)
#define NUMBER_FLAGS (TEXT_FLAGS | HIVE_FORMAT_SIGNS | HIVE_FORMAT_ZEROS)

typedef struct Conversion
{
	const char *letters;
	int flags;
	bool takes_precision;
} Conversion;

/* Java refuses some flags only when the argument is not null; those count as allowed here. */
static const Conversion conversions[] = {
	{"sS", TEXT_FLAGS, true},
	{"d", NUMBER_FLAGS | HIVE_FORMAT_GROUPS, false},
	{"f", NUMBER_FLAGS | HIVE_FORMAT_GROUPS | HIVE_FORMAT_ALTERNATE, true},
	{"eE", NUMBER_FLAGS | HIVE_FORMAT_ALTERNATE, true},
	{"gG", NUMBER_FLAGS | HIVE_FORMAT_GROUPS, true},
	{"aA", (NUMBER_FLAGS & ~HIVE_FORMAT_PARENTHESES) | HIVE_FORMAT_ALTERNATE, true},
	{"oxX", NUMBER_FLAGS | HIVE_FORMAT_ALTERNATE, false},
	{"bBhH", TEXT_FLAGS, true},
	{"cCtT", TEXT_FLAGS, false},
	{"%", HIVE_FORMAT_LEFT, false},
	{"n", 0, false},
};

/* Each field of %t as a SimpleDateFormat pattern.  The printer finishes C, p, s and Q. */
static const char *const time_patterns[128] = {
	['H'] = "HH",
	['I'] = "hh",
	['k'] = "H",
	['l'] = "h",
	['M'] = "mm",
	['S'] = "ss",
	['L'] = "SSS",
	['N'] = "SSS000000",
	['p'] = "a",
	['z'] = "Z",
	['Z'] = "z",
	['s'] = "",
	['Q'] = "",
	['B'] = "MMMM",
	['b'] = "MMM",
	['h'] = "MMM",
	['A'] = "EEEE",
	['a'] = "EEE",
	['C'] = "yyyy",
	['Y'] = "yyyy",
	['y'] = "yy",
	['j'] = "DDD",
	['m'] = "MM",
	['d'] = "dd",
	['e'] = "d",
	['R'] = "HH:mm",
	['T'] = "HH:mm:ss",
	['r'] = "hh:mm:ss a",
	['D'] = "MM/dd/yy",
	['F'] = "yyyy-MM-dd",
	['c'] = "EEE MMM dd HH:mm:ss z yyyy",
};

void
hive_specifier_error(const HiveSpecifier *specifier, const char *reason)
{
	ereport(ERROR,
			(errcode(ERRCODE_INVALID_PARAMETER_VALUE),
			 errmsg("invalid format specifier \"%s\": %s", hive_excerpt(specifier->source), reason),
			 errhint("Formats are those of Java's Formatter.  Write %%%% for a percent sign.")));
}

/* -1 if there are no digits.  Java 8 also ignores a number that is too large for an int. */
static int
take_number(HiveSlice *rest)
{
	int64 number = -1;

	for (; rest->len > 0 && hive_is_digit(rest->data[0]); hive_take(rest, 1))
		number = Min(Max(number, 0) * 10 + (rest->data[0] - '0'), PG_UINT32_MAX);
	return number > PG_INT32_MAX ? -1 : (int) number;
}

/* NUL at the end of the format, and for any character outside ASCII. */
static char
take_letter(HiveSlice *rest)
{
	char first;

	if (rest->len == 0)
		return '\0';
	first = rest->data[0];
	hive_take(rest, hive_utf8_width(first));
	return IS_HIGHBIT_SET(first) ? '\0' : first;
}

/* Returns what is wrong with the specifier, or NULL. */
static const char *
find_fault(const HiveSpecifier *specifier, char letter)
{
	const Conversion *conversion = NULL;
	int flags = specifier->flags;

	for (size_t i = 0; i < lengthof(conversions) && letter != '\0'; i++)
		if (strchr(conversions[i].letters, letter) != NULL)
			conversion = &conversions[i];

	if (conversion == NULL ||
		(specifier->conversion == 't' && time_patterns[(uint8) specifier->time_field] == NULL))
		return "unknown conversion";
	if (flags & ~conversion->flags)
		return "a flag does not suit the conversion";
	if (specifier->precision >= 0 && !conversion->takes_precision)
		return "the conversion takes no precision";
	if (specifier->width >= 0 && letter == 'n')
		return "the conversion takes no width";
	if (specifier->width < 0 && (flags & (HIVE_FORMAT_LEFT | HIVE_FORMAT_ZEROS)))
		return "the flags - and 0 need a width";
	if (((flags & HIVE_FORMAT_PLUS) && (flags & HIVE_FORMAT_SPACE)) ||
		((flags & HIVE_FORMAT_LEFT) && (flags & HIVE_FORMAT_ZEROS)))
		return "its flags contradict each other";
	return NULL;
}

/* Returns the number before "$": 0 if there is none, and -1 for the previous argument. */
static int
take_specifier(HiveSlice *rest, HiveSpecifier *specifier)
{
	const char *start = rest->data;
	const char *fault = NULL;
	const char *flag;
	HiveSlice ahead;
	int position;
	char letter;

	hive_take(rest, 1);
	ahead = *rest;
	position = take_number(&ahead);
	if (ahead.len < rest->len && hive_take_char(&ahead, '$'))
		*rest = ahead;
	else
		position = 0;

	for (; rest->len > 0 && (flag = strchr(HIVE_FORMAT_FLAGS, rest->data[0])) != NULL;
		 hive_take(rest, 1))
	{
		int bit = 1 << (sizeof(HIVE_FORMAT_FLAGS) - 1 - strlen(flag));

		if (specifier->flags & bit)
			fault = "a flag is repeated";
		specifier->flags |= bit;
	}
	specifier->width = take_number(rest);
	specifier->precision = -1;
	if (rest->len > 1 && hive_is_digit(rest->data[1]) && hive_take_char(rest, '.'))
		specifier->precision = take_number(rest);

	letter = take_letter(rest);
	specifier->conversion = (char) pg_ascii_tolower(letter);
	specifier->upper_case = specifier->conversion != letter;
	if (specifier->conversion == 't')
		specifier->time_field = take_letter(rest);
	specifier->source = hive_slice_between(start, rest->data);

	if (fault != NULL || (fault = find_fault(specifier, letter)) != NULL)
		hive_specifier_error(specifier, fault);
	if (specifier->conversion == 't')
		specifier->time_pattern = hive_date_pattern_compile(
			hive_slice_from_cstring(time_patterns[(uint8) specifier->time_field]));
	return specifier->flags & HIVE_FORMAT_PREVIOUS ? -1 : position;
}

static HiveFormat *
allocate_format(HiveSlice text)
{
	int percent_signs = 0;

	for (int i = 0; i < text.len; i++)
		percent_signs += text.data[i] == '%';
	if (percent_signs > MAX_SPECIFIERS)
		ereport(ERROR, (errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
						errmsg("format has more than %d percent signs", MAX_SPECIFIERS)));
	return palloc0(offsetof(HiveFormat, specifiers) + percent_signs * sizeof(HiveSpecifier));
}

void *
hive_format_compiler(const HiveSlice *sources)
{
	HiveSlice rest = sources[0];
	HiveFormat *format = allocate_format(rest);
	const char *percent;
	int next_in_order = 0;
	int previous = -1;

	while ((percent = memchr(rest.data, '%', rest.len)) != NULL)
	{
		HiveSpecifier *specifier = &format->specifiers[format->count++];
		int position;

		CHECK_FOR_INTERRUPTS();
		specifier->prefix = hive_slice_between(rest.data, percent);
		hive_take(&rest, specifier->prefix.len);
		position = take_specifier(&rest, specifier);

		specifier->argument = -1;
		if (specifier->conversion == '%' || specifier->conversion == 'n')
			continue;
		if (position >= 0)
			previous = position > 0 ? position - 1 : next_in_order++;
		if (previous < 0)
			hive_specifier_error(specifier, "there is no previous argument");
		specifier->argument = previous;
	}
	format->suffix = rest;
	return format;
}
