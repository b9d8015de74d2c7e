/*
 * decimal_format.c
 *		Printing a number by a DecimalFormat pattern.
 */
#include "postgres.h"

#include <float.h>
#include <math.h>

#include "common/results.h"
#include "java/decimal_format.h"
#include "java/digit_layout.h"

/* Java's limits for a double or a long. */
#define MAX_WHOLE_DIGITS 309
#define MAX_FRACTION_DIGITS 340

/* Enough to tell a double from any decimal that it prints as. */
#define EXACT_FORMAT "%.80e"

#define NAN_SYMBOL HIVE_LITERAL("\xEF\xBF\xBD")
#define INFINITY_SYMBOL HIVE_LITERAL("\xE2\x88\x9E")

/* Allocates a result that has its affixes, and returns the place for "size" bytes between them. */
static char *
open_result(const HiveAffixes *affixes, int64 size)
{
	char *payload = hive_result_alloc(affixes->prefix.len + size + affixes->suffix.len);

	memcpy(payload, affixes->prefix.data, affixes->prefix.len);
	memcpy(payload + affixes->prefix.len + size, affixes->suffix.data, affixes->suffix.len);
	return payload + affixes->prefix.len;
}

static Datum
close_result(const HiveAffixes *affixes, char *body, int64 size)
{
	return hive_result_finish_text(body - affixes->prefix.len, body + size + affixes->suffix.len);
}

static Datum
print_plain(const HiveDecimalFormat *format, const HiveAffixes *affixes, const HiveDigits *number)
{
	HiveDigitLayout layout = {
		.whole = Max(format->min_whole, number->point),
		.group_size = format->group_size,
		.fraction = Max(format->min_fraction, number->count - number->point),
		.always_point = format->always_point,
	};
	int64 size;
	char *body;

	if (layout.whole + layout.fraction == 0)
		layout.whole = 1;
	size = hive_layout_size(&layout);
	body = open_result(affixes, size);
	hive_put_digits(body, number, &layout);
	return close_result(affixes, body, size);
}

/* With optional whole digits, as in ##0.0E0, the exponent is a multiple of their number. */
static Datum
print_scientific(const HiveDecimalFormat *format, const HiveAffixes *affixes, HiveDigits *number)
{
	int step = format->max_whole;
	HiveDigitLayout layout = {.whole = format->min_whole, .always_point = format->always_point};
	HiveDigitLayout power_layout = {0};
	HiveDecimal exponent;
	HiveDigits power;
	int64 size;
	char *body;
	char *target;

	if (step > 1 && step > format->min_whole)
		layout.whole = number->count == 0 ? 1 : ((number->point - 1) % step + step) % step + 1;
	layout.fraction =
		Max(Max(format->min_whole + format->min_fraction, number->count) - layout.whole, 0);
	exponent = hive_decimal_from_integer(number->count == 0 ? 0 : number->point - layout.whole);
	number->point = layout.whole;
	hive_decimal_digits(&exponent, &power);
	power_layout.whole = Max(format->exponent_digits, power.point);

	size = hive_layout_size(&layout) + 1 + exponent.negative + power_layout.whole;
	body = open_result(affixes, size);
	target = hive_put_digits(body, number, &layout);
	*target++ = 'E';
	if (exponent.negative)
		*target++ = '-';
	hive_put_digits(target, &power, &power_layout);
	return close_result(affixes, body, size);
}

static inline int64
digits_to_keep(const HiveDecimalFormat *format, const HiveDigits *number)
{
	return (int64) format->max_fraction +
		   (format->exponent_digits > 0 ? format->max_whole : number->point);
}

static inline bool
is_tie(const HiveDigits *number, int64 keep)
{
	return keep == number->count - 1 && hive_digit_at(number, keep) == '5';
}

/* Rounds half even.  At a tie, "excess" is the sign of the true value less its digits. */
static Datum
print_digits(const HiveDecimalFormat *format, bool negative, HiveDigits *number, int excess)
{
	const HiveAffixes *affixes = negative ? &format->negative : &format->positive;
	int64 keep = digits_to_keep(format, number);
	bool up = hive_digit_at(number, keep) >= '5';

	if (is_tie(number, keep))
		up = excess != 0 ? excess > 0 : hive_digit_at(number, keep - 1) % 2 != 0;
	hive_cut_digits(number, keep, up);
	if (format->exponent_digits > 0)
		return print_scientific(format, affixes, number);
	return print_plain(format, affixes, number);
}

/* The sign of a positive double less the digits that it prints as. */
static int
excess_over_digits(double value, const HiveDigits *number)
{
	int places = number->count - number->point;
	char buffer[HIVE_NUMBER_BUFFER_SIZE];
	HiveDigits exact;
	int order;

	if (number->count <= DBL_DIG && places >= 0 && places <= HIVE_MAX_EXACT_POWER_OF_TEN)
	{
		double unit = hive_exact_powers_of_ten[places];
		double error = fma(value, unit, -rint(value * unit));

		return (error > 0) - (error < 0);
	}
	hive_scan_digits(hive_slice(buffer, snprintf(buffer, sizeof(buffer), EXACT_FORMAT, value)),
					 &exact);
	order = hive_slice_compare(hive_slice(exact.digits, exact.count),
							   hive_slice(number->digits, number->count));
	return (order > 0) - (order < 0);
}

/* The pattern #,##0.### has a path of its own in Java 8, which is free of the faults below. */
static bool
is_default_pattern(const HiveDecimalFormat *format)
{
	return format->group_size == 3 && format->min_whole == 1 && format->min_fraction == 0 &&
		   format->max_fraction == 3;
}

/* Java 8 takes a whole number's digits for too small, and misses the tie in 5.0E-4 and below. */
static int
excess_as_java_sees_it(const HiveDecimalFormat *format, double value, const HiveDigits *number)
{
	if (number->point >= number->count && value < 0x1p63)
		return 1;
	if (number->count == 1 && value < 1e-3 && !is_default_pattern(format))
		return -1;
	return excess_over_digits(value, number);
}

static HiveDecimalFormat
within_primitive_limits(const HiveDecimalFormat *format)
{
	HiveDecimalFormat limited = *format;

	limited.min_whole = Min(limited.min_whole, MAX_WHOLE_DIGITS);
	limited.max_whole = Min(limited.max_whole, MAX_WHOLE_DIGITS);
	limited.min_fraction = Min(limited.min_fraction, MAX_FRACTION_DIGITS);
	limited.max_fraction = Min(limited.max_fraction, MAX_FRACTION_DIGITS);
	return limited;
}

Datum
hive_decimal_format_double(const HiveDecimalFormat *format, double value)
{
	HiveDecimalFormat limited = within_primitive_limits(format);
	double magnitude = fabs(value) * hive_exact_powers_of_ten[format->shift];
	bool negative = signbit(value);
	HiveDigits number;
	int excess = 0;

	if (isnan(value))
		return hive_result_text(NAN_SYMBOL);
	if (isinf(magnitude))
	{
		const HiveAffixes *affixes = negative ? &format->negative : &format->positive;
		char *body = open_result(affixes, INFINITY_SYMBOL.len);

		memcpy(body, INFINITY_SYMBOL.data, INFINITY_SYMBOL.len);
		return close_result(affixes, body, INFINITY_SYMBOL.len);
	}
	hive_double_digits(magnitude, &number);
	if (is_tie(&number, digits_to_keep(&limited, &number)))
		excess = excess_as_java_sees_it(format, magnitude, &number);
	return print_digits(&limited, negative, &number, excess);
}

Datum
hive_decimal_format_decimal(const HiveDecimalFormat *format, const HiveDecimal *value)
{
	HiveDigits number;

	hive_decimal_digits(value, &number);
	if (number.count > 0)
		number.point += format->shift;
	return print_digits(format, value->negative, &number, 0);
}

Datum
hive_decimal_format_integer(const HiveDecimalFormat *format, int64 value)
{
	HiveDecimalFormat limited = within_primitive_limits(format);
	HiveDecimal decimal = hive_decimal_from_integer(value);

	return hive_decimal_format_decimal(&limited, &decimal);
}
