/*
 * datetime_text.c
 *		Hive's text for dates and timestamps, both ways.
 *
 * Hive tries up to three layouts, and each has its own idea of February 30:
 *
 *		lenient		y-m-d h:m:s.f				carries it into March
 *		ISO			yyyy-mm-ddThh:mm:ss.f		refuses it
 *		zoned		yyyy-mm-dd hh:mm:ss.f zone	makes it the month's last day
 *
 * Nearly all real text is the lenient layout at full width, which is recognized first.
 */
#include "postgres.h"

#include "java/datetime_scan.h"
#include "java/datetime_text.h"
#include "java/time_zone.h"
#include "utils/builtins.h"

#define DATE_WIDTH 10
#define TIME_START 11
#define TIMESTAMP_WIDTH 19
#define MAX_YEAR_DIGITS 10
#define MAX_FRACTION_DIGITS 9

/* Longer than a timestamp with the longest name of a zone. */
#define MAX_ZONED_WIDTH 96

#define DECADE(tens)                                                                               \
	tens "0" tens "1" tens "2" tens "3" tens "4" tens "5" tens "6" tens "7" tens "8" tens "9"

const char hive_digit_pairs[] = DECADE("0") DECADE("1") DECADE("2") DECADE("3") DECADE("4")
	DECADE("5") DECADE("6") DECADE("7") DECADE("8") DECADE("9");

typedef struct Fields
{
	int64 year, month, day;
	int64 hour, minute, second, microsecond;
} Fields;

static inline int64
fields_days(const Fields *fields)
{
	return hive_days_from_fields(fields->year, fields->month, fields->day);
}

static inline int64
fields_time(const Fields *fields)
{
	return fields->hour * USECS_PER_HOUR + fields->minute * USECS_PER_MINUTE +
		   fields->second * USECS_PER_SEC + fields->microsecond;
}

/* Whether eight bytes are as in the layout, where 0 stands for any digit. */
static inline bool
has_layout(const char *data, const char *layout)
{
	const uint64 ones = UINT64CONST(0x0101010101010101);
	uint64 actual, wanted, digits;

	memcpy(&actual, data, sizeof(actual));
	memcpy(&wanted, layout, sizeof(wanted));

	/* Of '0', '-' and ':', only the first has bit 3 clear. */
	digits = (~wanted >> 3 & ones) * 9;

	/* Each byte's difference may be at most its allowance, or it reaches the top bit. */
	actual ^= wanted;
	return ((actual | (actual + (0x7F * ones - digits))) & (0x80 * ones)) == 0;
}

static inline bool
starts_with_full_date(HiveSlice string)
{
	return string.len >= DATE_WIDTH && has_layout(string.data, "0000-00-") &&
		   has_layout(string.data + 2, "00-00-00") &&
		   (string.len == DATE_WIDTH || string.data[DATE_WIDTH] == ' ');
}

static inline bool
starts_with_full_timestamp(HiveSlice string)
{
	return string.len >= TIMESTAMP_WIDTH && starts_with_full_date(string) &&
		   has_layout(string.data + TIME_START, "00:00:00");
}

/* With a year of four digits, no date or timestamp is out of range. */
static inline DateADT
full_date(const char *data)
{
	return (DateADT) hive_days_from_fields(
		hive_read_two_digits(data) * 100 + hive_read_two_digits(data + 2),
		hive_read_two_digits(data + 5), hive_read_two_digits(data + 8));
}

static inline TimeADT
full_time(const char *data)
{
	return (hive_read_two_digits(data) * SECS_PER_HOUR +
			hive_read_two_digits(data + 3) * SECS_PER_MINUTE + hive_read_two_digits(data + 6)) *
		   USECS_PER_SEC;
}

/* Any field of the lenient layout may be negative, but not minus zero. */
static bool
take_signed(HiveSlice *rest, int max_digits, int64 *value)
{
	bool negative = hive_take_char(rest, '-');

	if (!hive_take_digits(rest, 1, max_digits, value))
		return false;
	if (negative)
		*value = -*value;
	return !negative || *value != 0;
}

static bool
take_lenient_date(HiveSlice *rest, Fields *fields)
{
	return take_signed(rest, MAX_YEAR_DIGITS, &fields->year) && hive_take_char(rest, '-') &&
		   take_signed(rest, 2, &fields->month) && hive_take_char(rest, '-') &&
		   take_signed(rest, 2, &fields->day);
}

static bool
read_lenient_timestamp(HiveSlice rest, Fields *fields)
{
	fields->microsecond = 0;
	return take_lenient_date(&rest, fields) && hive_take_char(&rest, ' ') &&
		   take_signed(&rest, 2, &fields->hour) && hive_take_char(&rest, ':') &&
		   take_signed(&rest, 2, &fields->minute) && hive_take_char(&rest, ':') &&
		   take_signed(&rest, 2, &fields->second) &&
		   (!hive_take_char(&rest, '.') || hive_take_fraction(&rest, 1, &fields->microsecond)) &&
		   rest.len == 0;
}

/* A separator and two digits, which are at most "maximum". */
static bool
take_padded(HiveSlice *rest, char separator, int maximum, int64 *value)
{
	return hive_take_char(rest, separator) && hive_take_digits(rest, 2, 2, value) &&
		   *value <= maximum;
}

/* The year has four digits, or more after a sign.  The day may be past the month's end. */
static bool
take_padded_date(HiveSlice *rest, Fields *fields)
{
	if (hive_take_char(rest, '-'))
	{
		if (!hive_take_digits(rest, 4, MAX_YEAR_DIGITS, &fields->year) || fields->year == 0)
			return false;
		fields->year = -fields->year;
	}
	else if (hive_take_char(rest, '+') ? !hive_take_digits(rest, 5, MAX_YEAR_DIGITS, &fields->year)
									   : !hive_take_digits(rest, 4, 4, &fields->year))
		return false;
	return take_padded(rest, '-', MONTHS_PER_YEAR, &fields->month) && fields->month > 0 &&
		   take_padded(rest, '-', 31, &fields->day) && fields->day > 0;
}

static bool
read_iso_timestamp(HiveSlice rest, Fields *fields)
{
	fields->second = fields->microsecond = 0;
	if (!take_padded_date(&rest, fields) ||
		fields->day > hive_days_in_month(fields->year, (int) fields->month) || rest.len == 0 ||
		!take_padded(&rest, rest.data[0] == 't' ? 't' : 'T', 23, &fields->hour) ||
		!take_padded(&rest, ':', 59, &fields->minute))
		return false;
	if (rest.len > 0 && !take_padded(&rest, ':', 59, &fields->second))
		return false;
	if (hive_take_char(&rest, '.'))
		hive_take_fraction(&rest, 0, &fields->microsecond);
	return rest.len == 0;
}

/* +hh:mm[:ss] of at most 18 hours.  Hive adds the zero to +h:mm itself. */
static bool
is_offset(HiveSlice rest)
{
	int64 hours, minutes, seconds = 0;

	return (hive_take_char(&rest, '+') || hive_take_char(&rest, '-')) &&
		   hive_take_digits(&rest, 1, 2, &hours) && take_padded(&rest, ':', 59, &minutes) &&
		   (rest.len == 0 || take_padded(&rest, ':', 59, &seconds)) && rest.len == 0 &&
		   (hours < 18 || (hours == 18 && minutes + seconds == 0));
}

static bool
is_zone(HiveSlice rest, HiveZone *zone)
{
	if (hive_take_word(&rest, HIVE_LITERAL("UTC")) || hive_take_word(&rest, HIVE_LITERAL("UT")) ||
		hive_take_word(&rest, HIVE_LITERAL("GMT")))
		return rest.len == 0 || is_offset(rest);
	return hive_slice_equals(rest, HIVE_LITERAL("Z")) || is_offset(rest) ||
		   hive_zone_of_region(rest, zone);
}

static bool
take_zoned_time(HiveSlice *rest, Fields *fields)
{
	return take_padded(rest, ' ', HOURS_PER_DAY, &fields->hour) &&
		   take_padded(rest, ':', 59, &fields->minute) &&
		   take_padded(rest, ':', 59, &fields->second) &&
		   (!hive_take_char(rest, '.') || hive_take_fraction(rest, 0, &fields->microsecond)) &&
		   fields_time(fields) <= USECS_PER_DAY;
}

/* The zone has one effect: a time that its clocks skipped moves past the gap. */
static bool
parse_zoned_timestamp(HiveSlice rest, Timestamp *result)
{
	Fields fields = {0};
	HiveZone zone = {0};

	if (!take_padded_date(&rest, &fields) || fields.year <= 0)
		return false;
	if (rest.len > 1 && hive_is_digit(rest.data[1]) && rest.data[0] == ' ' &&
		!take_zoned_time(&rest, &fields))
		return false;
	fields.day = Min(fields.day, hive_days_in_month(fields.year, (int) fields.month));
	if (!hive_make_timestamp(fields_days(&fields), fields_time(&fields), result))
		return false;

	hive_take_char(&rest, ' ');
	return is_zone(rest, &zone) && hive_zone_to_utc(zone, result) &&
		   hive_zone_from_utc(zone, result);
}

static pg_noinline bool
parse_irregular_date(HiveSlice string, DateADT *result)
{
	HiveSlice rest = hive_slice_trim(string);
	Fields fields;

	return take_lenient_date(&rest, &fields) && (rest.len == 0 || rest.data[0] == ' ') &&
		   hive_make_date(fields_days(&fields), result);
}

bool
hive_parse_date(HiveSlice string, DateADT *result)
{
	if (unlikely(!starts_with_full_date(string)))
		return parse_irregular_date(string, result);
	*result = full_date(string.data);
	return true;
}

static pg_noinline bool
parse_irregular_timestamp(HiveSlice string, Timestamp *result)
{
	Fields fields;

	string = hive_slice_trim(string);
	return (read_lenient_timestamp(string, &fields) || read_iso_timestamp(string, &fields)) &&
		   hive_make_timestamp(fields_days(&fields), fields_time(&fields), result);
}

bool
hive_parse_timestamp(HiveSlice string, Timestamp *result)
{
	HiveSlice rest = string;
	int64 fraction = 0;

	if (unlikely(!starts_with_full_timestamp(string)))
		return parse_irregular_timestamp(string, result);
	hive_take(&rest, TIMESTAMP_WIDTH);
	if (rest.len > 0 &&
		!(hive_take_char(&rest, '.') && hive_take_fraction(&rest, 1, &fraction) && rest.len == 0))
		return parse_irregular_timestamp(string, result);
	*result =
		full_date(string.data) * USECS_PER_DAY + full_time(string.data + TIME_START) + fraction;
	return true;
}

/*
 * Hive means to drop what is finer than a nanosecond.  It drops whatever lies between the ninth
 * character after the first point and the second space (trimNanoTimestamp).
 */
static HiveSlice
drop_long_fraction(HiveSlice string, char *buffer)
{
	const char *end = hive_slice_end(string);
	const char *point = memchr(string.data, '.', string.len);
	const char *space = memchr(string.data, ' ', string.len);
	const char *resume = space ? memchr(space + 1, ' ', end - space - 1) : NULL;
	int head;

	if (resume == NULL)
		resume = end;
	if (point == NULL || resume - point <= MAX_FRACTION_DIGITS)
		return string;
	head = (int) (point - string.data) + 1 + MAX_FRACTION_DIGITS;
	if (head + (end - resume) > MAX_ZONED_WIDTH)
		return string;
	memcpy(buffer, string.data, head);
	memcpy(buffer + head, resume, end - resume);
	return hive_slice(buffer, head + (int) (end - resume));
}

static pg_noinline bool
parse_trimmed_or_zoned(HiveSlice string, Timestamp *result)
{
	char buffer[MAX_ZONED_WIDTH];

	string = drop_long_fraction(hive_slice_trim(string), buffer);
	return hive_parse_timestamp(string, result) || parse_zoned_timestamp(string, result);
}

bool
hive_parse_any_timestamp(HiveSlice string, Timestamp *result)
{
	DateADT date;

	/* A date alone is common, and even 1-1-1 1:1:1 is longer. */
	if (string.len > DATE_WIDTH &&
		(hive_parse_timestamp(string, result) || parse_trimmed_or_zoned(string, result)))
		return true;
	return hive_parse_date(string, &date) && hive_make_timestamp(date, 0, result);
}

static pg_noinline bool
parse_date_of_timestamp(HiveSlice string, DateADT *result)
{
	Timestamp timestamp;

	return hive_parse_any_timestamp(string, &timestamp) &&
		   hive_make_date(hive_timestamp_date(timestamp), result);
}

bool
hive_parse_any_date(HiveSlice string, DateADT *result)
{
	return likely(hive_parse_date(string, result)) || parse_date_of_timestamp(string, result);
}

static char *
print_infinity(char *target, bool negative)
{
	HiveSlice word = negative ? HIVE_LITERAL("-infinity") : HIVE_LITERAL("infinity");

	memcpy(target, word.data, word.len);
	return target + word.len;
}

char *
hive_print_date(char *target, DateADT date)
{
	HiveDate fields = hive_date_from_days(date);
	uint32 year = hive_year_of_era(fields.year);

	if (unlikely(DATE_NOT_FINITE(date)))
		return print_infinity(target, date < 0);
	if (likely(year <= 9999))
		target = hive_print_two_digits(hive_print_two_digits(target, year / 100), year % 100);
	else
	{
		*target++ = '+';
		target += pg_ultoa_n(year, target);
	}
	*target++ = '-';
	target = hive_print_two_digits(target, fields.month);
	*target++ = '-';
	return hive_print_two_digits(target, fields.day);
}

char *
hive_print_time(char *target, TimeADT time)
{
	uint32 seconds = (uint32) (time / USECS_PER_SEC);
	uint32 fraction = (uint32) (time % USECS_PER_SEC);

	target = hive_print_two_digits(target, seconds / SECS_PER_HOUR);
	*target++ = ':';
	target = hive_print_two_digits(target, seconds / SECS_PER_MINUTE % MINS_PER_HOUR);
	*target++ = ':';
	target = hive_print_two_digits(target, seconds % SECS_PER_MINUTE);
	if (fraction == 0)
		return target;
	*target++ = '.';
	target = pg_ultostr_zeropad(target, fraction, 6);
	while (target[-1] == '0')
		target--;
	return target;
}

char *
hive_print_timestamp(char *target, Timestamp timestamp)
{
	if (unlikely(TIMESTAMP_NOT_FINITE(timestamp)))
		return print_infinity(target, timestamp < 0);
	target = hive_print_date(target, hive_timestamp_date(timestamp));
	*target++ = ' ';
	return hive_print_time(target, hive_timestamp_time(timestamp));
}
