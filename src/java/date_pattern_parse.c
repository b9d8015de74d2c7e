/*
 * date_pattern_parse.c
 *		Reading text by a SimpleDateFormat pattern.
 *
 * Java is lenient to a fault, and jobs depend on it: text after the pattern's end is ignored, and
 * a number may be negative or of any size.  So '2024-05-17' by yyyyMMdd is month -0, day 5.
 */
#include "postgres.h"

#include <unicode/uchar.h>

#include "access/xact.h"
#include "common/utf8.h"
#include "java/date_fields.h"
#include "java/date_layout.h"
#include "java/datetime_scan.h"
#include "miscadmin.h"

#define UTF8_INFINITY "\xE2\x88\x9E"
#define UTF8_NOT_A_NUMBER "\xEF\xBF\xBD"

/* Nine digits always fit an int. */
#define PLAIN_DIGITS 9

/* A year of two digits lies in the century that began this many years ago. */
#define CENTURY_START_AGE 80

typedef struct Parser
{
	HiveSlice rest;
	HiveDateFields fields;
	bool year_starts_century; /* so that the rest of the date decides which century it is in */
} Parser;

/* A number as mantissa * 10^scale. */
typedef struct Number
{
	uint64 mantissa;
	int64 scale;
	bool inexact;
} Number;

/* Digits of any script in the Basic Multilingual Plane. */
static bool
take_any_digits(HiveSlice *rest, Number *number)
{
	int length = rest->len;

	while (rest->len > 0)
	{
		const char *next = rest->data;
		int32 character = hive_utf8_next(&next);
		int digit = character <= 0xFFFF ? u_charDigitValue(character) : -1;

		if (digit < 0)
			break;
		if (number->mantissa < PG_UINT64_MAX / 10)
			number->mantissa = number->mantissa * 10 + digit;
		else
		{
			number->scale++;
			number->inexact |= digit != 0;
		}
		hive_take(rest, (int) (next - rest->data));
		CHECK_FOR_INTERRUPTS();
	}
	return rest->len < length;
}

static void
take_exponent(HiveSlice *rest, Number *number)
{
	HiveSlice after = *rest;
	Number exponent = {0};
	bool negative = hive_take_word(&after, HIVE_LITERAL("E-"));

	if ((negative || hive_take_char(&after, 'E')) && take_any_digits(&after, &exponent) &&
		exponent.scale == 0 && exponent.mantissa <= PG_INT64_MAX)
	{
		number->scale += (int32) (negative ? -exponent.mantissa : exponent.mantissa);
		*rest = after;
	}
}

/* Number.intValue: a long wraps around, and a double stops at the ends of the range. */
static int32
int_value(Number number, bool negative)
{
	for (; number.scale < 0 && number.mantissa != 0; number.scale++, number.mantissa /= 10)
		number.inexact |= number.mantissa % 10 != 0;
	for (; number.scale > 0 && number.mantissa != 0; number.scale--, number.mantissa *= 10)
		if (number.mantissa > PG_INT64_MAX / 10)
			return negative ? PG_INT32_MIN : PG_INT32_MAX;

	if (number.inexact || number.mantissa > (uint64) PG_INT64_MAX + negative)
		number.mantissa = Min(number.mantissa, (uint64) PG_INT32_MAX + negative);
	return (int32) (negative ? -number.mantissa : number.mantissa);
}

/* All that DecimalFormat takes for an integer, 1E2 included. */
static pg_noinline bool
take_unusual_number(HiveSlice *rest, int32 *value)
{
	Number number = {0};
	bool negative;

	*value = 0;
	if (hive_take_word(rest, HIVE_LITERAL(UTF8_NOT_A_NUMBER)))
		return true;
	negative = hive_take_char(rest, '-');
	if (hive_take_word(rest, HIVE_LITERAL(UTF8_INFINITY)))
		number.mantissa = PG_UINT64_MAX;
	else if (take_any_digits(rest, &number))
		take_exponent(rest, &number);
	else
		return false;
	*value = int_value(number, negative);
	return true;
}

static inline void
skip_blanks(HiveSlice *rest)
{
	while (rest->len > 0 && (rest->data[0] == ' ' || rest->data[0] == '\t'))
		hive_take(rest, 1);
}

/*
 * A field that runs into the next one has a width, and blanks before the number count toward it.
 * Otherwise the width is 0.  Leaves the number's own text in "spelling".
 */
static inline bool
take_number(HiveSlice *rest, int width, int32 *value, HiveSlice *spelling)
{
	int limit = Min(rest->len, width > 0 ? Min(width, PLAIN_DIGITS) : PLAIN_DIGITS);
	int count = 0;
	HiveSlice room = *rest;
	const char *start;

	*value = 0;
	for (; count < limit && hive_is_digit(room.data[count]); count++)
		*value = *value * 10 + (room.data[count] - '0');
	if (likely(count > 0 &&
			   (width > 0 ? count == width
						  : count == room.len || (count < limit && room.data[count] != 'E' &&
												  !IS_HIGHBIT_SET(room.data[count])))))
	{
		*spelling = hive_slice(room.data, count);
		hive_take(rest, count);
		return true;
	}

	if (width > 0)
	{
		room = hive_slice_between(rest->data, hive_utf8_skip(*rest, width));
		if (hive_utf8_length(room) < width)
			return false;
	}
	skip_blanks(&room);
	start = room.data;
	if (!take_unusual_number(&room, value))
		return false;
	*spelling = hive_slice_between(start, room.data);
	hive_take(rest, (int) (room.data - rest->data));
	return true;
}

static int64
century_start_millis(void)
{
	Timestamp now = GetCurrentStatementStartTimestamp();
	int64 days = hive_legacy_add_months(hive_date_from_days(hive_timestamp_date(now)),
										-CENTURY_START_AGE * MONTHS_PER_YEAR);

	return hive_timestamp_millis(days * USECS_PER_DAY + hive_timestamp_time(now));
}

static int32
full_year(Parser *parser, int32 year, HiveSlice spelling)
{
	int32 first;

	/* Of the numbers that have two characters, only those with a sign are not two digits. */
	if (hive_utf8_length(spelling) != 2 || spelling.data[0] == '-')
		return year;
	first = hive_date_from_days(hive_timestamp_date(GetCurrentStatementStartTimestamp())).year -
			CENTURY_START_AGE;
	parser->year_starts_century = year == first % 100;
	return first + (int32) hive_floor_mod(year - first, 100);
}

static inline bool
read_number(Parser *parser, const HiveDateField *field, bool runs_into_next)
{
	static const uint8 units[128] = {['y'] = HIVE_UNIT_YEAR,
									 ['Y'] = HIVE_UNIT_WEEK_YEAR,
									 ['M'] = HIVE_UNIT_MONTH,
									 ['L'] = HIVE_UNIT_MONTH,
									 ['w'] = HIVE_UNIT_WEEK_OF_YEAR,
									 ['W'] = HIVE_UNIT_WEEK_OF_MONTH,
									 ['F'] = HIVE_UNIT_WEEKDAY_IN_MONTH,
									 ['D'] = HIVE_UNIT_DAY_OF_YEAR,
									 ['d'] = HIVE_UNIT_DAY_OF_MONTH,
									 ['u'] = HIVE_UNIT_DAY_OF_WEEK,
									 ['H'] = HIVE_UNIT_HOUR,
									 ['k'] = HIVE_UNIT_HOUR,
									 ['K'] = HIVE_UNIT_HOUR_OF_HALF_DAY,
									 ['h'] = HIVE_UNIT_HOUR_OF_HALF_DAY,
									 ['m'] = HIVE_UNIT_MINUTE,
									 ['s'] = HIVE_UNIT_SECOND,
									 ['S'] = HIVE_UNIT_MILLISECOND};
	char letter = field->letter;
	HiveSlice spelling;
	int32 value;

	if (!take_number(&parser->rest, runs_into_next ? field->count : 0, &value, &spelling))
		return false;

	/* Java 8 forgets that L, like M, counts from 1. */
	if (letter == 'M')
		value--;
	else if ((letter == 'y' || letter == 'Y') && field->count <= 2)
		value = full_year(parser, value, spelling);
	else if ((letter == 'k' && value == 24) || (letter == 'h' && value == 12))
		value = 0;
	else if (letter == 'u' && value >= 1 && value <= HIVE_DAYS_PER_WEEK)
		value = value % HIVE_DAYS_PER_WEEK + 1;
	hive_date_fields_set(&parser->fields, units[(int) letter], value);
	return true;
}

/* Any of the names, in any case, in full or cut short.  The first has the value "base". */
static bool
read_name(Parser *parser, HiveDateUnit unit, const HiveSlice *names, int count, int base)
{
	for (int i = 0; i < count; i++)
	{
		HiveSlice short_name = hive_slice(names[i].data, Min(names[i].len, HIVE_SHORT_NAME_LENGTH));

		if (hive_take_word_ignoring_case(&parser->rest, names[i]) ||
			hive_take_word_ignoring_case(&parser->rest, short_name))
		{
			hive_date_fields_set(&parser->fields, unit, base + i);
			return true;
		}
	}
	return false;
}

static bool
set_offset(Parser *parser, int64 seconds)
{
	hive_date_fields_set(&parser->fields, HIVE_UNIT_STANDARD_OFFSET, (int32) seconds);
	hive_date_fields_set(&parser->fields, HIVE_UNIT_SAVING, 0);
	return true;
}

static bool
starts_with_sign(HiveSlice text)
{
	return text.len > 0 && (text.data[0] == '+' || text.data[0] == '-');
}

/* A sign and hours; then, unless the separator is NULL, it and the minutes. */
static bool
read_offset(Parser *parser, int min_hour_digits, const char *separator)
{
	HiveSlice *rest = &parser->rest;
	bool negative = hive_take_char(rest, '-');
	int64 hours, minutes = 0;

	if (!(negative || hive_take_char(rest, '+')) ||
		!hive_take_digits(rest, min_hour_digits, 2, &hours) || hours >= HOURS_PER_DAY)
		return false;
	if (separator != NULL && !(hive_take_word(rest, hive_slice_from_cstring(separator)) &&
							   hive_take_digits(rest, 2, 2, &minutes) && minutes < MINS_PER_HOUR))
		return false;
	return set_offset(parser,
					  (negative ? -1 : 1) * (hours * MINS_PER_HOUR + minutes) * SECS_PER_MINUTE);
}

static bool
read_iso_zone(Parser *parser, int count)
{
	skip_blanks(&parser->rest);
	if (hive_take_char(&parser->rest, 'Z'))
		return set_offset(parser, 0);
	return read_offset(parser, 2, count == 1 ? NULL : count == 2 ? "" : ":");
}

static bool
read_general_zone(Parser *parser)
{
	HiveZoneLabel label;

	/* After a blank, GMT is merely a label, and an offset that follows it is ignored. */
	if (hive_take_word_ignoring_case(&parser->rest, HIVE_LITERAL("GMT")))
		return starts_with_sign(parser->rest) ? read_offset(parser, 1, ":") : set_offset(parser, 0);
	skip_blanks(&parser->rest);
	if (starts_with_sign(parser->rest))
		return read_offset(parser, 2, "");
	if (!hive_take_zone_label(&parser->rest, &label))
		return false;

	parser->fields.zone = label.zone;
	if (label.saving != HIVE_SAVING_IN_FORCE)
	{
		parser->fields.ranks[HIVE_UNIT_STANDARD_OFFSET] = 0;
		hive_date_fields_set(&parser->fields, HIVE_UNIT_SAVING, label.saving);
	}
	return true;
}

static inline bool
read_field(Parser *parser, const HiveDateField *field, bool runs_into_next)
{
	static const HiveSlice eras[] = {{"BC", 2}, {"AD", 2}};
	static const HiveSlice half_days[] = {{"AM", 2}, {"PM", 2}};

	switch (field->letter)
	{
		case 'G':
			return read_name(parser, HIVE_UNIT_ERA, eras, lengthof(eras), 0);
		case 'a':
			return read_name(parser, HIVE_UNIT_HALF_DAY, half_days, lengthof(half_days), 0);
		case 'E':
			return read_name(parser, HIVE_UNIT_DAY_OF_WEEK, hive_day_names, HIVE_DAYS_PER_WEEK, 1);
		case 'z':
		case 'Z':
			return read_general_zone(parser);
		case 'X':
			return read_iso_zone(parser, field->count);
		default:
			if (field->letter == 'M' && field->count >= 3)
				return read_name(parser, HIVE_UNIT_MONTH, hive_month_names, MONTHS_PER_YEAR, 0);
			return read_number(parser, field, runs_into_next);
	}
}

static inline bool
take_literal(HiveSlice *rest, HiveSlice literal)
{
	return literal.len == 1 ? hive_take_char(rest, literal.data[0])
							: literal.len == 0 || hive_take_word(rest, literal);
}

static pg_noinline bool
read_fields(const HiveDatePattern *pattern, HiveSlice text, int64 *millis)
{
	Parser parser = {.rest = text};

	if (!take_literal(&parser.rest, pattern->prefix))
		return false;
	for (int i = 0; i < pattern->field_count; i++)
	{
		const HiveDateField *field = &pattern->fields[i];

		if (!read_field(&parser, field, field->suffix.len == 0 && i + 1 < pattern->field_count) ||
			!take_literal(&parser.rest, field->suffix))
			return false;
	}

	*millis = hive_date_fields_millis(&parser.fields);
	if (parser.year_starts_century && *millis < century_start_millis())
	{
		parser.fields.values[HIVE_UNIT_YEAR] += 100;
		parser.fields.values[HIVE_UNIT_WEEK_YEAR] += 100;
		*millis = hive_date_fields_millis(&parser.fields);
	}

	/* To Java, having read nothing is a failure. */
	return parser.rest.len < text.len;
}

bool
hive_date_pattern_parse(const HiveDatePattern *pattern, HiveSlice text, int64 *millis)
{
	return (pattern->layout != NULL && hive_date_layout_parse(pattern->layout, text, millis)) ||
		   read_fields(pattern, text, millis);
}
