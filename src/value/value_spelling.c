/*
 * value_spelling.c
 *		The exact text of each primitive inside a hive_value.
 *
 * It is Hive's text wherever that reads back to the same value and sorts as the value does.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/results.h"
#include "java/datetime_text.h"
#include "java/decimal.h"
#include "utils/builtins.h"
#include "utils/timestamp.h"
#include "value/value_text.h"

#define MICROSECOND_DIGITS 6
#define MAX_YEAR_DIGITS 7
#define HEX_PREFIX_SIZE 2

/* The size of "-05-17" and of " 10:05:03". */
#define MONTH_DAY_SIZE 6
#define TIME_SIZE 9

static HiveSlice
spell_binary(HiveSlice bytes)
{
	char *text = hive_result_alloc(HEX_PREFIX_SIZE + 2 * (int64) bytes.len);

	text[0] = '\\';
	text[1] = 'x';
	hex_encode(bytes.data, bytes.len, text + HEX_PREFIX_SIZE);
	return hive_slice(text, HEX_PREFIX_SIZE + 2 * bytes.len);
}

static bool
unspell_binary(HiveSlice text, Datum *result)
{
	char *bytes;

	if (text.len < HEX_PREFIX_SIZE || text.len % 2 != 0 || memcmp(text.data, "\\x", 2) != 0)
		return false;
	text = hive_slice(text.data + HEX_PREFIX_SIZE, text.len - HEX_PREFIX_SIZE);
	for (int i = 0; i < text.len; i++)
		if (!isxdigit((uint8) text.data[i]))
			return false;
	bytes = hive_result_alloc(text.len / 2);
	*result = hive_result_finish_bytes(bytes, bytes + hex_decode(text.data, text.len, bytes));
	return true;
}

/* Hive prints 1 BC as it does 1 AD, so the years before 1 are counted as in ISO 8601. */
static char *
spell_date(char *target, DateADT date)
{
	HiveDate fields;

	if (likely(date >= hive_days_from_fields(1, 1, 1)) || DATE_NOT_FINITE(date))
		return hive_print_date(target, date);
	fields = hive_date_from_days(date);
	return target + sprintf(target, "%s%04d-%02d-%02d", fields.year < 0 ? "-" : "", -fields.year,
							fields.month, fields.day);
}

static char *
spell_timestamp(char *target, Timestamp timestamp)
{
	if (TIMESTAMP_NOT_FINITE(timestamp))
		return hive_print_timestamp(target, timestamp);
	target = spell_date(target, hive_timestamp_date(timestamp));
	*target++ = ' ';
	return hive_print_time(target, hive_timestamp_time(timestamp));
}

/* The value of "count" digits, or -1. */
static int
digits_value(const char *digits, int count)
{
	int value = 0;

	for (int i = 0; i < count; i++)
	{
		if (!hive_is_digit(digits[i]))
			return -1;
		value = value * 10 + (digits[i] - '0');
	}
	return value;
}

static bool
unspell_days(HiveSlice text, int64 *days)
{
	int sign_size = text.len > 0 && (text.data[0] == '-' || text.data[0] == '+');
	int year_size = text.len - sign_size - MONTH_DAY_SIZE;
	const char *rest;
	int year, month, day;

	if (year_size < 4 || year_size > MAX_YEAR_DIGITS)
		return false;
	rest = text.data + sign_size + year_size;
	year = digits_value(text.data + sign_size, year_size);
	month = digits_value(rest + 1, 2);
	day = digits_value(rest + 4, 2);
	if (year < 0 || rest[0] != '-' || rest[3] != '-' || month < 1 || month > MONTHS_PER_YEAR)
		return false;
	*days = hive_days_from_fields(text.data[0] == '-' ? -year : year, month, day);
	return day >= 1 && day <= hive_days_in_month(year, month);
}

/* From the space on: " 10:05:03.5". */
static bool
unspell_time(HiveSlice text, int64 *microseconds)
{
	int fraction_size = Max(text.len - TIME_SIZE - 1, 0);
	int hour, minute, second, fraction;

	if (text.len < TIME_SIZE || text.data[3] != ':' || text.data[6] != ':' ||
		(text.len > TIME_SIZE && text.data[TIME_SIZE] != '.') || fraction_size > MICROSECOND_DIGITS)
		return false;
	hour = digits_value(text.data + 1, 2);
	minute = digits_value(text.data + 4, 2);
	second = digits_value(text.data + 7, 2);
	fraction = digits_value(hive_slice_end(text) - fraction_size, fraction_size);
	*microseconds = hour * USECS_PER_HOUR + minute * USECS_PER_MINUTE + second * USECS_PER_SEC +
					fraction * (int64) hive_powers_of_ten[MICROSECOND_DIGITS - fraction_size];
	return (hour | minute | second | fraction) >= 0 && hour < HOURS_PER_DAY &&
		   minute < MINS_PER_HOUR && second < SECS_PER_MINUTE;
}

static bool
unspell_moment(HiveSlice text, HiveKind kind, Datum *result)
{
	const char *space = kind == HIVE_TIMESTAMP ? memchr(text.data, ' ', text.len) : NULL;
	int64 days;
	int64 microseconds = 0;
	DateADT date = DATEVAL_NOEND;
	Timestamp timestamp = DT_NOEND;

	if (unspell_days(space != NULL ? hive_slice_between(text.data, space) : text, &days))
	{
		if (space != NULL &&
			!unspell_time(hive_slice_between(space, hive_slice_end(text)), &microseconds))
			return false;
		if (kind == HIVE_DATE ? !hive_make_date(days, &date)
							  : !hive_make_timestamp(days, microseconds, &timestamp))
			return false;
	}
	else if (hive_slice_equals(text, HIVE_LITERAL("-infinity")))
	{
		date = DATEVAL_NOBEGIN;
		timestamp = DT_NOBEGIN;
	}
	else if (!hive_slice_equals(text, HIVE_LITERAL("infinity")))
		return false;
	*result = kind == HIVE_DATE ? DateADTGetDatum(date) : TimestampGetDatum(timestamp);
	return true;
}

bool
hive_interval_is_year_month(const Interval *interval, HiveKind declared)
{
	if (interval->day == 0 && interval->time == 0)
		return interval->month != 0 || declared == HIVE_INTERVAL_YEAR_MONTH;
	if (interval->month != 0)
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("Hive has no interval that mixes months with days or time")));
	return false;
}

static int
spell_interval(const Interval *interval, HiveKind kind, char *buffer)
{
	int128 microseconds = (int128) interval->day * USECS_PER_DAY + interval->time;
	HiveDecimal seconds = {microseconds < 0 ? -microseconds : microseconds, MICROSECOND_DIGITS,
						   microseconds < 0};

	if (hive_interval_is_year_month(interval, kind))
		return hive_format_integer(interval->month, buffer);
	return hive_format_decimal(&seconds, 1, buffer);
}

static bool
unspell_interval(HiveSlice text, Datum *result)
{
	Interval *interval = palloc0(sizeof(Interval));
	HiveDecimal seconds;
	int64 months;
	int128 microseconds;

	*result = IntervalPGetDatum(interval);
	if (memchr(text.data, '.', text.len) == NULL)
	{
		if (!hive_parse_integer(text, &months))
			return false;
		interval->month = (int32) months;
		return interval->month == months;
	}
	if (!hive_parse_decimal(text, &seconds) ||
		!hive_decimal_enforce(&seconds, HIVE_DECIMAL_DIGITS, MICROSECOND_DIGITS))
		return false;
	microseconds = seconds.negative ? -(int128) seconds.magnitude : (int128) seconds.magnitude;
	interval->day = (int32) (microseconds / USECS_PER_DAY);
	interval->time = (int64) (microseconds % USECS_PER_DAY);
	return interval->day == microseconds / USECS_PER_DAY;
}

/* A numeric without a precision may be NaN, or longer than Hive's decimals. */
static bool
unspell_decimal(HiveSlice text, const HiveType *type, Datum *result)
{
	if (type->precision > 0)
		return hive_field_from_text(type, text, result);
	if (text.len <= HIVE_DECIMAL_DIGITS && memchr(text.data, 'E', text.len) == NULL &&
		memchr(text.data, 'e', text.len) == NULL && hive_field_from_text(type, text, result))
		return true;
	text = hive_to_server(text);
	*result = DirectFunctionCall3(numeric_in, CStringGetDatum(pnstrdup(text.data, text.len)),
								  ObjectIdGetDatum(InvalidOid), Int32GetDatum(-1));
	return true;
}

HiveSlice
hive_spell(Datum value, const HiveType *type, char *buffer)
{
	switch (type->kind)
	{
		case HIVE_BOOLEAN:
			return hive_field_to_text(type, value, buffer);
		case HIVE_BINARY:
			return spell_binary(hive_datum_bytes(value));
		case HIVE_DATE:
			return hive_slice_between(buffer, spell_date(buffer, DatumGetDateADT(value)));
		case HIVE_TIMESTAMP:
			return hive_slice_between(buffer, spell_timestamp(buffer, DatumGetTimestamp(value)));
		case HIVE_INTERVAL_YEAR_MONTH:
		case HIVE_INTERVAL_DAY_TIME:
			return hive_slice(buffer, spell_interval(DatumGetIntervalP(value), type->kind, buffer));
		default:
			return hive_cast_to_text(type, value, buffer);
	}
}

bool
hive_unspell(HiveSlice spelling, const HiveType *type, Datum *result)
{
	switch (type->kind)
	{
		case HIVE_VOID:
			return false;
		case HIVE_TINYINT:
		case HIVE_SMALLINT:
		case HIVE_INT:
		case HIVE_BIGINT:
			/* Hive would drop a fraction. */
			return memchr(spelling.data, '.', spelling.len) == NULL &&
				   hive_field_from_text(type, spelling, result);
		case HIVE_DECIMAL:
			return unspell_decimal(spelling, type, result);
		case HIVE_BINARY:
			return unspell_binary(spelling, result);
		case HIVE_DATE:
		case HIVE_TIMESTAMP:
			return unspell_moment(spelling, type->kind, result);
		case HIVE_INTERVAL_YEAR_MONTH:
		case HIVE_INTERVAL_DAY_TIME:
			return unspell_interval(spelling, result);
		default:
			return hive_field_from_text(type, spelling, result);
	}
}
