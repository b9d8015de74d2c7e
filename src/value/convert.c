/*
 * convert.c
 *		Hive's conversions between primitive values, and between them and text.
 *
 * The rules are those of UDFToInteger and its kin for casts, and of the Lazy classes for fields.
 */
#include "postgres.h"

#include <math.h>

#include "common/arguments.h"
#include "common/results.h"
#include "common/utf8.h"
#include "java/base64.h"
#include "java/datetime_text.h"
#include "java/interval_text.h"
#include "mb/pg_wchar.h"
#include "utils/numeric.h"
#include "utils/timestamp.h"
#include "utils/fmgrprotos.h"
#include "value/convert.h"
#include "value/numeric.h"

/* Hive does not try to read a shorter field as a date or timestamp. */
#define MIN_DATE_FIELD_SIZE 8

#define MICROSECOND_DIGITS 6
#define NANOSECOND_DIGITS 9
#define NANOSECOND 1e-9

static void refuse_cast(HiveKind from, HiveKind to) pg_attribute_cold;

static void
refuse_cast(HiveKind from, HiveKind to)
{
	ereport(ERROR, (errcode(ERRCODE_CANNOT_COERCE),
					errmsg("Hive cannot cast %s to %s", hive_kind_name(from), hive_kind_name(to))));
}

static HiveSlice
without_trailing_spaces(HiveSlice text)
{
	while (text.len > 0 && text.data[text.len - 1] == ' ')
		text.len--;
	return text;
}

/* Character.isWhitespace, for ASCII. */
static inline bool
is_java_space(char c)
{
	return (c >= '\t' && c <= '\r') || (c >= 0x1C && c <= ' ');
}

static inline HiveSlice
without_outer_white_space(HiveSlice text)
{
	const char *start = text.data;
	const char *end = hive_slice_end(text);

	while (start < end && is_java_space(start[0]))
		start++;
	while (start < end && is_java_space(end[-1]))
		end--;
	return hive_slice_between(start, end);
}

static HiveSlice
padded(HiveSlice text, int length)
{
	int missing = length - hive_utf8_length(text);
	char *copy;

	if (missing <= 0)
		return text;
	copy = palloc(text.len + missing);
	memcpy(copy, text.data, text.len);
	memset(copy + text.len, ' ', missing);
	return hive_slice(copy, text.len + missing);
}

/* A numeric that no Hive decimal holds keeps all its digits. */
static HiveSlice
decimal_to_text(const HiveType *type, Datum value, bool is_field, char *buffer)
{
	HiveDecimal decimal;
	int min_scale = 0;

	if (unlikely(!hive_numeric_is_decimal(value, &decimal)))
		return hive_slice_from_cstring(
			is_field ? DatumGetCString(DirectFunctionCall1(numeric_out, value))
					 : numeric_normalize(DatumGetNumeric(value)));
	if (is_field)
		min_scale = type->precision > 0 ? type->scale : decimal.scale;
	return hive_slice(buffer, hive_format_decimal(&decimal, min_scale, buffer));
}

static pg_attribute_always_inline HiveSlice
to_text(const HiveType *type, Datum value, bool is_field, char *buffer)
{
	switch (type->kind)
	{
		case HIVE_BOOLEAN:
			if (DatumGetBool(value))
				return is_field ? HIVE_LITERAL("true") : HIVE_LITERAL("TRUE");
			return is_field ? HIVE_LITERAL("false") : HIVE_LITERAL("FALSE");
		case HIVE_TINYINT:
		case HIVE_SMALLINT:
		case HIVE_INT:
		case HIVE_BIGINT:
			return hive_slice(buffer,
							  hive_format_integer(hive_integer_value(type->kind, value), buffer));
		case HIVE_FLOAT:
			return hive_slice(buffer, hive_format_float(DatumGetFloat4(value), buffer));
		case HIVE_DOUBLE:
			return hive_slice(buffer, hive_format_double(DatumGetFloat8(value), buffer));
		case HIVE_DECIMAL:
			return decimal_to_text(type, value, is_field, buffer);
		case HIVE_STRING:
		case HIVE_VARCHAR:
			return hive_datum_string(value);
		case HIVE_CHAR:
			return is_field ? padded(hive_datum_string(value), type->length)
							: without_trailing_spaces(hive_datum_string(value));
		case HIVE_BINARY:
			return hive_datum_bytes(value);
		case HIVE_DATE:
			return hive_slice_between(buffer, hive_print_date(buffer, DatumGetDateADT(value)));
		case HIVE_TIMESTAMP:
			return hive_slice_between(buffer,
									  hive_print_timestamp(buffer, DatumGetTimestamp(value)));
		case HIVE_INTERVAL_YEAR_MONTH:
			return hive_slice_between(buffer,
									  hive_print_year_month(buffer, DatumGetIntervalP(value)));
		case HIVE_INTERVAL_DAY_TIME:
			return hive_slice_between(buffer,
									  hive_print_day_time(buffer, DatumGetIntervalP(value)));
		default:
			refuse_cast(type->kind, HIVE_STRING);
			pg_unreachable();
	}
}

HiveSlice
hive_cast_to_text(const HiveType *type, Datum value, char *buffer)
{
	return to_text(type, value, false, buffer);
}

HiveSlice
hive_field_to_text(const HiveType *type, Datum value, char *buffer)
{
	return to_text(type, value, true, buffer);
}

static inline bool
fit_integer(HiveKind kind, int64 value, Datum *result)
{
	*result = hive_integer_datum(kind, value);
	return hive_wrap_integer(kind, value) == value;
}

/* A decimal type without a precision takes the value as it is. */
static bool
fit_decimal(const HiveType *type, const HiveDecimal *value, Datum *result)
{
	if (type->precision > 0)
		return hive_decimal_to_numeric_as(value, type->precision, type->scale, result);
	*result = hive_decimal_to_numeric(value);
	return true;
}

static Datum
fit_characters(const HiveType *type, HiveSlice text)
{
	if (type->length > 0 && text.len > type->length)
		text = hive_slice_between(text.data, hive_utf8_skip(text, type->length));
	return hive_result_text(type->kind == HIVE_CHAR ? padded(text, type->length) : text);
}

static bool
is_word(HiveSlice text, const char *word)
{
	return hive_slice_equals_ignoring_ascii_case(text, hive_slice_from_cstring(word));
}

static bool
boolean_from_text(HiveSlice text, bool is_field, Datum *result)
{
	if (is_field)
	{
		*result = BoolGetDatum(is_word(text, "true"));
		return DatumGetBool(*result) || is_word(text, "false");
	}
	*result = BoolGetDatum(!(text.len == 0 || is_word(text, "false") || is_word(text, "off") ||
							 is_word(text, "no") || is_word(text, "0")));
	return true;
}

static Datum
binary_from_field(HiveSlice text)
{
	if (hive_looks_like_base64(text))
	{
		char *payload = hive_result_alloc(text.len);
		char *end = hive_base64_decode(text, payload);

		if (end > payload)
			return hive_result_finish_bytes(payload, end);
	}
	return hive_result_bytes(text);
}

static bool
decimal_from_text(const HiveType *type, HiveSlice text, bool is_field, Datum *result)
{
	HiveDecimal decimal;

	return (is_field ? hive_parse_decimal(text, &decimal)
					 : hive_parse_padded_decimal(text, &decimal)) &&
		   fit_decimal(type, &decimal, result);
}

static bool
datetime_from_text(HiveKind kind, HiveSlice text, bool is_field, Datum *result)
{
	DateADT date = 0;
	Timestamp timestamp = 0;
	bool valid;

	if (is_field && text.len < MIN_DATE_FIELD_SIZE)
		return false;
	if (kind == HIVE_DATE)
		valid = is_field ? hive_parse_date(text, &date) : hive_parse_any_date(text, &date);
	else
		valid = is_field ? hive_parse_timestamp(text, &timestamp)
						 : hive_parse_any_timestamp(text, &timestamp);
	*result = kind == HIVE_DATE ? DateADTGetDatum(date) : TimestampGetDatum(timestamp);
	return valid;
}

static bool
interval_from_text(HiveKind kind, HiveSlice text, Datum *result)
{
	Interval *interval = palloc(sizeof(Interval));

	*result = IntervalPGetDatum(interval);
	return kind == HIVE_INTERVAL_YEAR_MONTH ? hive_parse_year_month(text, interval)
											: hive_parse_day_time(text, interval);
}

static pg_attribute_always_inline bool
from_text(const HiveType *type, HiveSlice text, bool is_field, Datum *result)
{
	int64 integer;
	float single;
	double real;

	switch (type->kind)
	{
		case HIVE_VOID:
			return false;
		case HIVE_BOOLEAN:
			return boolean_from_text(text, is_field, result);
		case HIVE_TINYINT:
		case HIVE_SMALLINT:
		case HIVE_INT:
		case HIVE_BIGINT:
			return hive_may_be_number(text) &&
				   hive_parse_integer(is_field ? text : without_outer_white_space(text),
									  &integer) &&
				   fit_integer(type->kind, integer, result);
		case HIVE_FLOAT:
			if (!hive_may_be_number(text) || !hive_parse_float(text, &single))
				return false;
			*result = Float4GetDatum(single);
			return true;
		case HIVE_DOUBLE:
			if (!hive_may_be_number(text) || !hive_parse_double(text, &real))
				return false;
			*result = Float8GetDatum(real);
			return true;
		case HIVE_DECIMAL:
			return decimal_from_text(type, text, is_field, result);
		case HIVE_STRING:
			*result = hive_result_text(text);
			return true;
		case HIVE_VARCHAR:
		case HIVE_CHAR:
			*result = fit_characters(type, text);
			return true;
		case HIVE_BINARY:
			*result = is_field ? binary_from_field(text) : hive_result_bytes(text);
			return true;
		case HIVE_DATE:
		case HIVE_TIMESTAMP:
			return datetime_from_text(type->kind, text, is_field, result);
		case HIVE_INTERVAL_YEAR_MONTH:
		case HIVE_INTERVAL_DAY_TIME:
			return interval_from_text(type->kind, is_field ? text : hive_slice_trim(text), result);
		default:
			refuse_cast(HIVE_STRING, type->kind);
			pg_unreachable();
	}
}

bool
hive_cast_from_text(const HiveType *type, HiveSlice text, Datum *result)
{
	return from_text(type, text, false, result);
}

bool
hive_field_from_text(const HiveType *type, HiveSlice text, Datum *result)
{
	return from_text(type, text, true, result);
}

static bool
timestamp_from_unix(int64 seconds, int64 microseconds, Datum *result)
{
	Timestamp timestamp = 0;
	bool valid = hive_timestamp_from_unix(seconds, microseconds, &timestamp);

	*result = TimestampGetDatum(timestamp);
	return valid;
}

/* An integer wraps into a narrower type, and counts milliseconds as a timestamp. */
static bool
cast_integer(int64 value, const HiveType *to, Datum *result)
{
	HiveDecimal decimal;

	switch (to->kind)
	{
		case HIVE_DECIMAL:
			decimal = hive_decimal_from_integer(value);
			return fit_decimal(to, &decimal, result);
		case HIVE_TIMESTAMP:
			return timestamp_from_unix(value / 1000, value % 1000 * 1000, result);
		default:
			*result = hive_integer_to_machine_number(to->kind, value);
			return true;
	}
}

/* A decimal is NULL if too large for an integer type, and counts seconds as a timestamp. */
static bool
cast_decimal(HiveDecimal *value, const HiveType *to, Datum *result)
{
	int64 integer;

	switch (to->kind)
	{
		case HIVE_BOOLEAN:
			*result = BoolGetDatum(value->magnitude != 0);
			return true;
		case HIVE_FLOAT:
			*result = Float4GetDatum(hive_decimal_to_float(value));
			return true;
		case HIVE_DOUBLE:
			*result = Float8GetDatum(hive_decimal_to_double(value));
			return true;
		case HIVE_DECIMAL:
			return fit_decimal(to, value, result);
		case HIVE_TIMESTAMP:
			/* Hive cuts to nanoseconds; we then keep the microseconds that it would print. */
			hive_decimal_round(value, NANOSECOND_DIGITS, HIVE_ROUND_DOWN);
			hive_decimal_round(value, MICROSECOND_DIGITS, HIVE_ROUND_FLOOR);
			if (!hive_decimal_enforce(value, HIVE_DECIMAL_DIGITS, MICROSECOND_DIGITS))
				return false;
			value->scale = 0;
			return hive_decimal_to_integer(value, &integer) &&
				   timestamp_from_unix(integer / USECS_PER_SEC, integer % USECS_PER_SEC, result);
		default:
			return hive_decimal_to_integer(value, &integer) &&
				   fit_integer(to->kind, integer, result);
	}
}

/* A floating-point number counts seconds as a timestamp, by the digits that it prints. */
static bool
cast_real(double value, HiveKind from, const HiveType *to, Datum *result)
{
	HiveDecimal decimal;

	switch (to->kind)
	{
		case HIVE_DECIMAL:
			return (from == HIVE_FLOAT ? hive_decimal_from_float((float) value, &decimal)
									   : hive_decimal_from_double(value, &decimal)) &&
				   fit_decimal(to, &decimal, result);
		case HIVE_TIMESTAMP:
			return hive_decimal_from_double(fabs(value) < NANOSECOND ? 0 : value, &decimal) &&
				   cast_decimal(&decimal, to, result);
		default:
			*result = hive_double_to_machine_number(to->kind, value);
			return true;
	}
}

/* As a number, a timestamp counts seconds since 1970. */
static bool
cast_timestamp(Timestamp value, const HiveType *to, Datum *result)
{
	int64 seconds = hive_floor_div(value, USECS_PER_SEC) - HIVE_UNIX_EPOCH_DAY * SECS_PER_DAY;
	int64 microseconds = hive_floor_mod(value, USECS_PER_SEC);

	if (to->kind == HIVE_TIMESTAMP)
	{
		*result = TimestampGetDatum(value);
		return true;
	}
	if (TIMESTAMP_NOT_FINITE(value))
		return false;
	if (to->kind == HIVE_DATE)
	{
		*result = DateADTGetDatum(hive_timestamp_date(value));
		return true;
	}
	if (hive_kind_is_integer(to->kind))
		return fit_integer(to->kind, seconds, result);
	return cast_real((double) seconds + (double) microseconds / USECS_PER_SEC, HIVE_DOUBLE, to,
					 result);
}

/* A date is no number: casting it to one is NULL, or for a decimal refused. */
static bool
cast_date(DateADT value, const HiveType *to, Datum *result)
{
	Timestamp timestamp;

	if (to->kind == HIVE_DATE)
		*result = DateADTGetDatum(value);
	else if (to->kind == HIVE_TIMESTAMP && hive_make_timestamp(value, 0, &timestamp))
		*result = TimestampGetDatum(timestamp);
	else
		return false;
	return true;
}

static bool
is_castable(HiveKind from, HiveKind to)
{
	bool from_datetime = from == HIVE_DATE || from == HIVE_TIMESTAMP;

	if (!hive_kind_is_primitive(from) || !hive_kind_is_primitive(to))
		return false;
	if (from == to || hive_kind_is_string(from) || hive_kind_is_string(to))
		return true;
	if (to == HIVE_DATE)
		return from_datetime;
	if (from == HIVE_DATE && to == HIVE_DECIMAL)
		return false;
	return (from == HIVE_BOOLEAN || hive_kind_is_number(from) || from_datetime) &&
		   (to == HIVE_BOOLEAN || hive_kind_is_number(to) || to == HIVE_TIMESTAMP);
}

static pg_noinline bool
cast_through_text(const HiveType *from, Datum value, const HiveType *to, Datum *result)
{
	char buffer[HIVE_TEXT_BUFFER_SIZE];

	/* A char keeps its padding on the way to binary. */
	HiveSlice text = to->kind == HIVE_BINARY ? hive_field_to_text(from, value, buffer)
											 : hive_cast_to_text(from, value, buffer);

	if (from->kind == HIVE_BINARY)
		pg_verify_mbstr(PG_UTF8, text.data, text.len, false);
	return hive_cast_from_text(to, text, result);
}

/* A numeric that no decimal holds, such as NaN or 1e-50, can still be a float or a double. */
static bool
cast_numeric(const HiveType *from, Datum value, const HiveType *to, Datum *result)
{
	HiveDecimal decimal;

	if (likely(hive_numeric_is_decimal(value, &decimal)))
		return cast_decimal(&decimal, to, result);
	if (to->kind == HIVE_FLOAT || to->kind == HIVE_DOUBLE)
		return cast_through_text(from, value, to, result);
	return hive_numeric_to_decimal(value, &decimal) && cast_decimal(&decimal, to, result);
}

bool
hive_cast_primitive(const HiveType *from, Datum value, const HiveType *to, Datum *result)
{
	if (!hive_kind_is_number(from->kind) || !hive_kind_is_number(to->kind))
	{
		if (from->kind == HIVE_VOID)
			return false;
		if (!is_castable(from->kind, to->kind))
			refuse_cast(from->kind, to->kind);
		if (hive_kind_is_string(from->kind) || hive_kind_is_string(to->kind))
			return cast_through_text(from, value, to, result);
	}

	switch (from->kind)
	{
		case HIVE_BOOLEAN:
			return cast_integer(DatumGetBool(value), to, result);
		case HIVE_TINYINT:
		case HIVE_SMALLINT:
		case HIVE_INT:
		case HIVE_BIGINT:
			return cast_integer(hive_integer_value(from->kind, value), to, result);
		case HIVE_FLOAT:
			return cast_real(DatumGetFloat4(value), HIVE_FLOAT, to, result);
		case HIVE_DOUBLE:
			return cast_real(DatumGetFloat8(value), HIVE_DOUBLE, to, result);
		case HIVE_DECIMAL:
			return cast_numeric(from, value, to, result);
		case HIVE_DATE:
			return cast_date(DatumGetDateADT(value), to, result);
		case HIVE_TIMESTAMP:
			return cast_timestamp(DatumGetTimestamp(value), to, result);
		default:
			*result = value;
			return true;
	}
}
