/*
 * interval_text.c
 *		Hive's text for its two interval types, both ways.
 */
#include "postgres.h"

#include "java/datetime_scan.h"
#include "java/datetime_text.h"
#include "java/interval_text.h"
#include "utils/builtins.h"

HiveDayTime
hive_day_time(int64 days, int64 microseconds)
{
	HiveDayTime span = {days + microseconds / USECS_PER_DAY, microseconds % USECS_PER_DAY};
	int borrowed =
		(span.days > 0 && span.microseconds < 0) - (span.days < 0 && span.microseconds > 0);

	return (HiveDayTime){span.days - borrowed, span.microseconds + borrowed * USECS_PER_DAY};
}

bool
hive_make_day_time_interval(int64 days, int64 microseconds, Interval *result)
{
	HiveDayTime span = hive_day_time(days, microseconds);

	*result = (Interval){.day = (int32) span.days, .time = span.microseconds};
	return result->day == span.days;
}

/* Hive's pattern for the sign is [+|-], which takes a bar too. */
static int
take_sign(HiveSlice *rest)
{
	if (hive_take_char(rest, '+') || hive_take_char(rest, '|'))
		return 1;
	return hive_take_char(rest, '-') ? -1 : 1;
}

static bool
take_at_most(HiveSlice *rest, int64 maximum, int64 *value)
{
	return hive_take_digits(rest, 1, rest->len, value) && *value <= maximum;
}

bool
hive_parse_year_month(HiveSlice string, Interval *result)
{
	int sign = take_sign(&string);
	int64 years, months;

	if (!take_at_most(&string, PG_INT32_MAX, &years) || !hive_take_char(&string, '-') ||
		!take_at_most(&string, MONTHS_PER_YEAR - 1, &months) || string.len > 0)
		return false;
	*result = (Interval){.month = (int32) (sign * (years * MONTHS_PER_YEAR + months))};
	return true;
}

bool
hive_parse_day_time(HiveSlice string, Interval *result)
{
	int sign = take_sign(&string);
	int64 days, hours, minutes, seconds, fraction = 0;

	if (!take_at_most(&string, PG_INT32_MAX, &days) || !hive_take_char(&string, ' ') ||
		!take_at_most(&string, HOURS_PER_DAY - 1, &hours) || !hive_take_char(&string, ':') ||
		!take_at_most(&string, MINS_PER_HOUR - 1, &minutes) || !hive_take_char(&string, ':') ||
		!take_at_most(&string, PG_INT32_MAX, &seconds) ||
		(hive_take_char(&string, '.') && !hive_take_fraction(&string, 1, &fraction)))
		return false;
	if (seconds == PG_INT32_MAX && fraction > 0)
		return false;
	while (string.len > 0 && hive_is_digit(string.data[0]))
		hive_take(&string, 1);

	seconds += hours * SECS_PER_HOUR + minutes * SECS_PER_MINUTE;
	return string.len == 0 && hive_make_day_time_interval(
								  sign * days, sign * (seconds * USECS_PER_SEC + fraction), result);
}

char *
hive_print_year_month(char *target, const Interval *interval)
{
	if (interval->month < 0)
		*target++ = '-';
	target = pg_ultostr(target, abs(interval->month / MONTHS_PER_YEAR));
	*target++ = '-';
	return pg_ultostr(target, abs(interval->month % MONTHS_PER_YEAR));
}

char *
hive_print_day_time(char *target, const Interval *interval)
{
	HiveDayTime span = hive_day_time(interval->day, interval->time);
	int64 time = llabs(span.microseconds);

	if (span.days < 0 || span.microseconds < 0)
		*target++ = '-';
	target = pg_ultostr(target, (uint32) llabs(span.days));
	*target++ = ' ';
	target = hive_print_time(target, time - time % USECS_PER_SEC);
	*target++ = '.';
	return pg_ultostr_zeropad(target, (uint32) (time % USECS_PER_SEC * 1000), 9);
}
