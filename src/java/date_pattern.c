/*
 * date_pattern.c
 *		Compiling a SimpleDateFormat pattern, and printing by it.
 */
#include "postgres.h"

#include "java/date_layout.h"
#include "java/datetime_scan.h"
#include "java/datetime_text.h"
#include "utils/builtins.h"

#define PATTERN_LETTERS "GyYMLwWDdFEuaHkKhmsSzZX"
#define LONG_ZONE_NAME "Coordinated Universal Time"

/* Unless padded, no other field is wider than a year with its sign. */
#define MAX_FIELD_WIDTH 10

#define NAME(literal)                                                                              \
	{                                                                                              \
		(literal), sizeof(literal) - 1                                                             \
	}

const HiveSlice hive_month_names[] = {NAME("January"), NAME("February"), NAME("March"),
									  NAME("April"),   NAME("May"),		 NAME("June"),
									  NAME("July"),	   NAME("August"),	 NAME("September"),
									  NAME("October"), NAME("November"), NAME("December")};

const HiveSlice hive_day_names[] = {NAME("Sunday"),	   NAME("Monday"),	 NAME("Tuesday"),
									NAME("Wednesday"), NAME("Thursday"), NAME("Friday"),
									NAME("Saturday")};

static bool
is_letter(char c)
{
	return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/* Copies literal text, without its quoting, up to the next pattern letter. */
static HiveSlice
take_literal(HiveDatePattern *pattern, HiveSlice *rest, char **store)
{
	const char *start = *store;
	bool quoted = false;

	while (rest->len > 0 && (quoted || !is_letter(rest->data[0])))
	{
		if (hive_take_word(rest, HIVE_LITERAL("''")))
			*(*store)++ = '\'';
		else if (hive_take_char(rest, '\''))
			quoted = !quoted;
		else
		{
			*(*store)++ = rest->data[0];
			hive_take(rest, 1);
		}
	}
	if (quoted)
		pattern->fault = "A quote is not closed.";
	return hive_slice_between(start, *store);
}

HiveDatePattern *
hive_date_pattern_compile(HiveSlice source)
{
	HiveDatePattern *pattern;
	char *literals;

	if (source.len > HIVE_MAX_DATE_PATTERN_SIZE)
		ereport(ERROR, (errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED), errmsg("date pattern is too long"),
						errdetail("It has %d bytes, and the limit is %d.", source.len,
								  HIVE_MAX_DATE_PATTERN_SIZE),
						errhint("The pattern comes after the date in the arguments.")));

	pattern = palloc0(offsetof(HiveDatePattern, fields) + source.len * sizeof(HiveDateField));
	literals = palloc(source.len);
	pattern->max_width = source.len;
	pattern->prefix = take_literal(pattern, &source, &literals);
	while (source.len > 0 && pattern->fault == NULL)
	{
		HiveDateField *field = &pattern->fields[pattern->field_count++];

		field->letter = source.data[0];
		while (hive_take_char(&source, field->letter))
			field->count++;
		field->suffix = take_literal(pattern, &source, &literals);
		pattern->max_width += field->letter == 'z' ? (int) sizeof(LONG_ZONE_NAME) : MAX_FIELD_WIDTH;

		if (strchr(PATTERN_LETTERS, field->letter) == NULL)
			pattern->fault = psprintf("\"%c\" is not a pattern letter.", field->letter);
		else if (field->letter == 'X' && field->count > 3)
			pattern->fault = "\"X\" may be repeated at most three times.";
	}
	pattern->layout = hive_date_layout(pattern);
	if (pattern->layout != NULL)
		pattern->max_width = Max(pattern->max_width, HIVE_DATE_LAYOUT_SIZE);
	return pattern;
}

static inline char *
print_text(char *target, HiveSlice text)
{
	/* Most literals are one character, which is not worth a call. */
	if (text.len == 1)
		*target = text.data[0];
	else if (text.len > 1)
		memcpy(target, text.data, text.len);
	return target + text.len;
}

static inline char *
print_name(char *target, HiveSlice name, int count)
{
	return print_text(target, hive_slice(name.data, count > 3 ? name.len : HIVE_SHORT_NAME_LENGTH));
}

static inline char *
print_number(char *target, uint32 value, int count)
{
	if (likely(count == 2 && value < 100))
		return hive_print_two_digits(target, value);
	if (count == 4 && value < 10000)
		return hive_print_two_digits(hive_print_two_digits(target, value / 100), value % 100);
	return pg_ultostr_zeropad(target, value, count);
}

static inline char *
print_year(char *target, int32 year, int count)
{
	if (year < 0)
		*target++ = '-';
	return print_number(target, count == 2 ? abs(year) % 100 : abs(year), count);
}

/* The fields that few patterns have, kept out of the usual ones' way. */
static pg_noinline char *
print_rare_field(char *target, const HiveDateField *field, int64 days, HiveDate date)
{
	int count = field->count;
	int64 month_start = hive_legacy_days(date.year, date.month, 1);
	int64 number;

	switch (field->letter)
	{
		case 'G':
			return print_text(target, date.year > 0 ? HIVE_LITERAL("AD") : HIVE_LITERAL("BC"));
		case 'Y':
			return print_year(target, hive_legacy_week(days, HIVE_US_WEEKS).year, count);
		case 'z':
			return print_text(target,
							  count > 3 ? HIVE_LITERAL(LONG_ZONE_NAME) : HIVE_LITERAL("UTC"));
		case 'Z':
			return print_text(target, HIVE_LITERAL("+0000"));
		case 'X':
			return print_text(target, HIVE_LITERAL("Z"));
		case 'w':
			number = hive_legacy_week(days, HIVE_US_WEEKS).number;
			break;
		case 'W':
			number =
				(days - hive_day_on_or_before(month_start, HIVE_SUNDAY)) / HIVE_DAYS_PER_WEEK + 1;
			break;
		case 'F':
			number = (days - month_start) / HIVE_DAYS_PER_WEEK + 1;
			break;
		case 'D':
			number = days - hive_legacy_days(date.year, 1, 1) + 1;
			break;
		case 'u':
			number = hive_day_of_week(days - HIVE_MONDAY) + 1;
			break;
		default:
			elog(ERROR, "unexpected date pattern letter \"%c\"", field->letter);
	}
	return print_number(target, (uint32) number, count);
}

static inline char *
print_field(char *target, const HiveDateField *field, int64 days, HiveDate date, uint32 millis)
{
	int count = field->count;
	uint32 hour = millis / (1000 * SECS_PER_HOUR);

	switch (field->letter)
	{
		case 'y':
			return print_year(target, hive_year_of_era(date.year), count);
		case 'M':
		case 'L':
			return count < 3 ? print_number(target, date.month, count)
							 : print_name(target, hive_month_names[date.month - 1], count);
		case 'd':
			return print_number(target, date.day, count);
		case 'E':
			return print_name(target, hive_day_names[hive_day_of_week(days)], count);
		case 'a':
			return print_text(target, hour < 12 ? HIVE_LITERAL("AM") : HIVE_LITERAL("PM"));
		case 'H':
			return print_number(target, hour, count);
		case 'k':
			return print_number(target, hour == 0 ? 24 : hour, count);
		case 'K':
			return print_number(target, hour % 12, count);
		case 'h':
			return print_number(target, hour % 12 == 0 ? 12 : hour % 12, count);
		case 'm':
			return print_number(target, millis / (1000 * SECS_PER_MINUTE) % MINS_PER_HOUR, count);
		case 's':
			return print_number(target, millis / 1000 % SECS_PER_MINUTE, count);
		case 'S':
			return print_number(target, millis % 1000, count);
		default:
			return print_rare_field(target, field, days, date);
	}
}

static pg_noinline char *
print_fields(const HiveDatePattern *pattern, char *target, int64 days, uint32 millis)
{
	const HiveDateField *end = pattern->fields + pattern->field_count;
	HiveDate date = hive_legacy_date(days);

	target = print_text(target, pattern->prefix);
	for (const HiveDateField *field = pattern->fields; field < end; field++)
		target = print_text(print_field(target, field, days, date, millis), field->suffix);
	return target;
}

char *
hive_date_pattern_print(const HiveDatePattern *pattern, char *target, int64 days, uint32 millis)
{
	char *end =
		pattern->layout ? hive_date_layout_print(pattern->layout, target, days, millis) : NULL;

	return end != NULL ? end : print_fields(pattern, target, days, millis);
}
