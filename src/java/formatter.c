/*
 * formatter.c
 *		Printing values by a Formatter's specifiers.
 *
 * Widths count code points.  Unlike C's printf, Java's rounds the shortest digits of a double half
 * up, and fills up with zeros after them.
 */
#include "postgres.h"

#include <float.h>
#include <math.h>
#include <unicode/uchar.h>

#include "common/arguments.h"
#include "common/results.h"
#include "common/utf8.h"
#include "java/case_map.h"
#include "java/digit_layout.h"
#include "java/formatter.h"
#include "java/string_hash.h"
#include "miscadmin.h"

#define DEFAULT_PRECISION 6
#define GROUP_SIZE 3

/* %g uses an exponent below this power of ten. */
#define MIN_PLAIN_EXPONENT (-4)

#define HEX_FRACTION_DIGITS 13

static void
refuse_argument(const HiveSpecifier *specifier, const HiveFormatArgument *argument)
{
	hive_specifier_error(specifier,
						 psprintf("it cannot print argument %d, whose Hive type is %s",
								  specifier->argument + 1, hive_kind_name(argument->kind)));
}

static inline char *
put(char *target, HiveSlice text)
{
	memcpy(target, text.data, text.len);
	return target + text.len;
}

/* Appends a padded field, and returns the place in it for "size" bytes of "length" characters. */
static inline char *
open_field(const HiveSpecifier *specifier, int64 size, int64 length, StringInfo result)
{
	int64 padding = Max(specifier->width - length, 0);
	char *field = hive_extend(result, size + padding);
	bool left = specifier->flags & HIVE_FORMAT_LEFT;

	if (padding > 0)
		memset(left ? field + size : field, ' ', padding);
	return left ? field : field + padding;
}

static void
append_padded(const HiveSpecifier *specifier, HiveSlice text, StringInfo result)
{
	if (specifier->upper_case)
		text = hive_datum_string(hive_change_case(text, HIVE_UPPER_CASE));
	put(open_field(specifier, text.len, specifier->width > 0 ? hive_utf8_length(text) : 0, result),
		text);
}

static void
append_text(const HiveSpecifier *specifier, HiveSlice text, StringInfo result)
{
	if (specifier->precision >= 0)
		text = hive_slice_between(text.data, hive_utf8_skip(text, specifier->precision));
	append_padded(specifier, text, result);
}

static HiveSlice
sign_of(const HiveSpecifier *specifier, bool negative)
{
	if (negative)
		return specifier->flags & HIVE_FORMAT_PARENTHESES ? HIVE_LITERAL("(") : HIVE_LITERAL("-");
	if (specifier->flags & HIVE_FORMAT_PLUS)
		return HIVE_LITERAL("+");
	return specifier->flags & HIVE_FORMAT_SPACE ? HIVE_LITERAL(" ") : HIVE_LITERAL("");
}

/* Appends a field with its sign and leading zeros, and returns the place for "size" more bytes. */
static char *
open_number(const HiveSpecifier *specifier, HiveSlice sign, int64 size, StringInfo result)
{
	bool closes = sign.len > 0 && sign.data[0] == '(';
	int64 total = sign.len + size + closes;
	int64 zeros = specifier->flags & HIVE_FORMAT_ZEROS ? Max(specifier->width - total, 0) : 0;
	char *target = put(open_field(specifier, total + zeros, total + zeros, result), sign);

	if (zeros > 0)
		memset(target, '0', zeros);
	if (closes)
		target[zeros + size] = ')';
	return target + zeros;
}

static void
append_digits(const HiveSpecifier *specifier, bool negative, const HiveDigits *number, int fraction,
			  HiveSlice exponent, StringInfo result)
{
	HiveDigitLayout layout = {
		.whole = Max(number->point, 1),
		.group_size = specifier->flags & HIVE_FORMAT_GROUPS ? GROUP_SIZE : 0,
		.fraction = fraction,
		.always_point = (specifier->flags & HIVE_FORMAT_ALTERNATE) != 0,
	};
	char *target = open_number(specifier, sign_of(specifier, negative),
							   hive_layout_size(&layout) + exponent.len, result);

	put(hive_put_digits(target, number, &layout), exponent);
}

static HiveSlice
lower_case(char *start, const char *end)
{
	for (char *cursor = start; cursor < end; cursor++)
		*cursor = (char) pg_ascii_tolower(*cursor);
	return hive_slice_between(start, end);
}

static void
append_decimal_integer(const HiveSpecifier *specifier, int64 value, StringInfo result)
{
	char buffer[HIVE_NUMBER_BUFFER_SIZE];
	bool negative = value < 0;
	HiveSlice digits = hive_slice(buffer + negative, hive_format_integer(value, buffer) - negative);
	HiveDigits number;

	if (specifier->flags & HIVE_FORMAT_GROUPS)
	{
		hive_scan_digits(digits, &number);
		append_digits(specifier, negative, &number, 0, HIVE_LITERAL(""), result);
	}
	else
		put(open_number(specifier, sign_of(specifier, negative), digits.len, result), digits);
}

/* A negative number shows as many bits as its type has. */
static void
append_bits(const HiveSpecifier *specifier, const HiveFormatArgument *argument, StringInfo result)
{
	char buffer[HIVE_NUMBER_BUFFER_SIZE];
	char *end = buffer + sizeof(buffer);
	bool octal = specifier->conversion == 'o';
	uint64 mask = argument->kind == HIVE_BIGINT ? PG_UINT64_MAX
				  : argument->kind == HIVE_INT	? PG_UINT32_MAX
												: PG_UINT16_MAX;
	char *start = hive_format_radix(argument->integer & mask, octal ? 8 : 16, end);
	HiveSlice prefix = hive_slice(specifier->upper_case ? "0X" : "0x", octal ? 1 : 2);

	if (specifier->flags & HIVE_FORMAT_SIGNS)
		hive_specifier_error(specifier, "a flag does not suit the conversion");
	if (!(specifier->flags & HIVE_FORMAT_ALTERNATE))
		prefix.len = 0;
	put(open_number(specifier, prefix, end - start, result),
		specifier->upper_case ? hive_slice_between(start, end) : lower_case(start, end));
}

/* The significand's bits, rounded half even to "digits" hexadecimal places if those are fewer. */
static uint64
hex_significand(double magnitude, int digits, int *exponent)
{
	bool rounds = digits > 0 && digits < HEX_FRACTION_DIGITS;
	int places = 4 * (rounds ? digits : HEX_FRACTION_DIGITS);
	uint64 bits;

	*exponent = magnitude == 0 ? 0 : ilogb(magnitude);
	if (!rounds)
		*exponent = Max(*exponent, DBL_MIN_EXP - 1);
	bits = (uint64) rint(ldexp(magnitude, places - *exponent))
		   << (4 * HEX_FRACTION_DIGITS - places);
	if (bits >> DBL_MANT_DIG == 0)
		return bits;
	++*exponent;
	return bits / 2;
}

/* Java counts the zeros to pad with before it adds the sign, and the zeros of the precision. */
static void
append_hex_real(const HiveSpecifier *specifier, double value, StringInfo result)
{
	char buffer[HIVE_NUMBER_BUFFER_SIZE];
	char tail[HIVE_NUMBER_BUFFER_SIZE];
	int precision = specifier->precision == 0 ? 1 : specifier->precision;
	int exponent;
	uint64 bits = hex_significand(fabs(value), precision, &exponent);
	char *end = buffer + sizeof(buffer);
	char *start =
		hive_format_radix(bits | UINT64CONST(1) << (4 * HEX_FRACTION_DIGITS + 4), 16, end);
	int tail_size =
		snprintf(tail, sizeof(tail), "%c%d", specifier->upper_case ? 'P' : 'p', exponent);
	HiveSlice sign = sign_of(specifier, signbit(value));
	int64 leading = 0;
	int64 trailing;
	int64 size;
	char *target;

	/* The extra digit in front has kept the leading zeros, and makes room for the point. */
	start[0] = start[1];
	start[1] = '.';
	while (end > start + 3 && end[-1] == '0')
		end--;
	size = 2 + (end - start) + tail_size;
	if (specifier->flags & HIVE_FORMAT_ZEROS)
		leading = Max(specifier->width - size, 0);
	trailing = Max(precision - (end - start - 2), 0);
	size += sign.len + leading + trailing;

	target = put(open_field(specifier, size, size, result), sign);
	memset(target, '0', size - sign.len);
	target[1] = specifier->upper_case ? 'X' : 'x';
	target = put(target + 2 + leading,
				 specifier->upper_case ? hive_slice_between(start, end) : lower_case(start, end));
	put(target + trailing, hive_slice(tail, tail_size));
}

static void
append_not_finite(const HiveSpecifier *specifier, double value, StringInfo result)
{
	HiveSlice sign = isnan(value) ? HIVE_LITERAL("") : sign_of(specifier, value < 0);
	char text[sizeof("(Infinity)")];

	snprintf(text, sizeof(text), "%s%s%s", sign.data, isnan(value) ? "NaN" : "Infinity",
			 sign.data[0] == '(' ? ")" : "");
	append_padded(specifier, hive_slice_from_cstring(text), result);
}

static void
append_real(const HiveSpecifier *specifier, double value, StringInfo result)
{
	int precision = specifier->precision < 0 ? DEFAULT_PRECISION : specifier->precision;
	char conversion = specifier->conversion;
	char buffer[HIVE_NUMBER_BUFFER_SIZE];
	HiveSlice tail = {buffer, 0};
	HiveDigits number;
	int64 keep;
	int exponent;

	hive_check_result_size(precision);
	hive_double_digits(value, &number);
	if (conversion == 'g')
		precision = Max(precision - 1, 0);
	keep = precision + (conversion == 'f' ? number.point : 1);
	hive_cut_digits(&number, keep, hive_digit_at(&number, keep) >= '5');
	exponent = number.count > 0 ? number.point - 1 : 0;

	if (conversion == 'g' && exponent >= MIN_PLAIN_EXPONENT && exponent <= precision)
		precision -= exponent;
	else if (conversion != 'f')
	{
		number.point = 1;
		tail.len = snprintf(buffer, sizeof(buffer), "%c%+03d", specifier->upper_case ? 'E' : 'e',
							exponent);
	}
	append_digits(specifier, signbit(value), &number, precision, tail, result);
}

static HiveSlice
time_text(const HiveSpecifier *specifier, int64 millis, char *buffer)
{
	char *end;

	if (specifier->time_field == 's' || specifier->time_field == 'Q')
		return hive_slice(
			buffer,
			hive_format_integer(specifier->time_field == 's' ? millis / 1000 : millis, buffer));
	if (specifier->time_pattern->max_width > HIVE_NUMBER_BUFFER_SIZE)
		buffer = palloc(specifier->time_pattern->max_width);
	end = hive_date_pattern_print(specifier->time_pattern, buffer,
								  HIVE_UNIX_EPOCH_DAY + hive_floor_div(millis, HIVE_MSECS_PER_DAY),
								  (uint32) hive_floor_mod(millis, HIVE_MSECS_PER_DAY));
	if (specifier->time_field == 'C') /* the century is the year without its last two digits */
		end -= 2;
	return specifier->time_field == 'p' ? lower_case(buffer, end) : hive_slice_between(buffer, end);
}

static HiveSlice
character_text(const HiveSpecifier *specifier, int64 code_point, char *buffer)
{
	if (code_point <= 0 || code_point > UCHAR_MAX_VALUE)
		hive_specifier_error(specifier,
							 psprintf("text cannot hold the character %d", (int) code_point));
	return hive_slice_between(
		buffer, hive_utf8_put(buffer, U_IS_SURROGATE(code_point) ? '?' : (int32) code_point));
}

/* Object.toString. */
static HiveSlice
plain_text(const HiveFormatArgument *argument, char *buffer)
{
	if (argument->kind == HIVE_BOOLEAN)
		return argument->integer ? HIVE_LITERAL("true") : HIVE_LITERAL("false");
	if (hive_kind_is_integer(argument->kind))
		return hive_slice(buffer, hive_format_integer(argument->integer, buffer));
	if (argument->kind == HIVE_FLOAT)
		return hive_slice(buffer, hive_format_float((float) argument->real, buffer));
	if (argument->kind == HIVE_DOUBLE)
		return hive_slice(buffer, hive_format_double(argument->real, buffer));
	return argument->text;
}

/* Object.hashCode, for the classes that document theirs. */
static uint32
hash_code(const HiveSpecifier *specifier, const HiveFormatArgument *argument)
{
	double real = isnan(argument->real) ? NAN : argument->real;
	float single = (float) real;
	uint64 bits = argument->integer;
	uint32 single_bits;

	switch (argument->kind)
	{
		case HIVE_BOOLEAN:
			return bits ? 1231 : 1237;
		case HIVE_SMALLINT:
		case HIVE_INT:
			return (uint32) bits;
		case HIVE_BIGINT:
			return hive_hash_long(bits);
		case HIVE_FLOAT:
			memcpy(&single_bits, &single, sizeof(single));
			return single_bits;
		case HIVE_DOUBLE:
			memcpy(&bits, &real, sizeof(real));
			return hive_hash_long(bits);
		case HIVE_STRING:
		case HIVE_VARCHAR:
			return hive_string_hash_code(argument->text);
		default:
			refuse_argument(specifier, argument);
			pg_unreachable();
	}
}

static bool
suits(char conversion, HiveKind kind)
{
	switch (conversion)
	{
		case 'd':
		case 'o':
		case 'x':
			return hive_kind_is_integer(kind);
		case 'a':
		case 'e':
		case 'f':
		case 'g':
			return kind == HIVE_FLOAT || kind == HIVE_DOUBLE;
		case 'c':
			return hive_kind_is_integer(kind) && kind != HIVE_BIGINT;
		case 't':
			return kind == HIVE_BIGINT;
		default:
			return true;
	}
}

static void
append_argument(const HiveSpecifier *specifier, const HiveFormatArgument *argument,
				StringInfo result)
{
	char buffer[HIVE_NUMBER_BUFFER_SIZE];
	char *end = buffer + sizeof(buffer);
	char conversion = specifier->conversion;
	bool is_null = argument->kind == HIVE_VOID;

	if (conversion == 'b')
		append_text(specifier,
					is_null || (argument->kind == HIVE_BOOLEAN && !argument->integer)
						? HIVE_LITERAL("false")
						: HIVE_LITERAL("true"),
					result);
	else if (is_null)
		append_text(specifier, HIVE_LITERAL("null"), result);
	else if (!suits(conversion, argument->kind))
		refuse_argument(specifier, argument);
	else if (conversion == 's')
		append_text(specifier, plain_text(argument, buffer), result);
	else if (conversion == 'd')
		append_decimal_integer(specifier, argument->integer, result);
	else if (conversion == 'o' || conversion == 'x')
		append_bits(specifier, argument, result);
	else if (conversion == 'c')
		append_text(specifier, character_text(specifier, argument->integer, buffer), result);
	else if (conversion == 't')
		append_text(specifier, time_text(specifier, argument->integer, buffer), result);
	else if (conversion == 'h')
		append_text(specifier,
					lower_case(hive_format_radix(hash_code(specifier, argument), 16, end), end),
					result);
	else if (!isfinite(argument->real))
		append_not_finite(specifier, argument->real, result);
	else if (conversion == 'a')
		append_hex_real(specifier, argument->real, result);
	else
		append_real(specifier, argument->real, result);
}

void
hive_format_append(const HiveFormat *format, const HiveFormatArgument *arguments, int count,
				   StringInfo result)
{
	for (int i = 0; i < format->count; i++)
	{
		const HiveSpecifier *specifier = &format->specifiers[i];

		CHECK_FOR_INTERRUPTS();
		hive_append(result, specifier->prefix);
		if (specifier->argument < 0) /* Java 8 ignores the width of %% */
			*hive_extend(result, 1) = specifier->conversion == 'n' ? '\n' : '%';
		else if (specifier->argument < count)
			append_argument(specifier, &arguments[specifier->argument], result);
		else
			hive_specifier_error(specifier, "too few arguments");
	}
	hive_append(result, format->suffix);
}
