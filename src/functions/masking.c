/*
 * masking.c
 *		Hiding the characters of a string, the digits of an integer and the fields of a date.
 */
#include "postgres.h"

#include <unicode/uchar.h>

#include "catalog/pg_type.h"
#include "common/arguments.h"
#include "common/one_liner.h"
#include "common/results.h"
#include "common/utf8.h"
#include "functions/digests.h"
#include "java/calendar.h"
#include "mb/pg_wchar.h"
#include "miscadmin.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"
#include "value/any_arguments.h"
#include "value/convert.h"

/* As an option's value: leave this alone. */
#define KEEP (-1)

#define DEFAULT_COUNT 4

typedef enum MaskExtent
{
	MASK_ALL,
	MASK_FIRST,
	MASK_LAST,
	SHOW_FIRST,
	SHOW_LAST
} MaskExtent;

/* The options, in the order of their arguments. */
typedef enum MaskOption
{
	UPPER_CHAR,
	LOWER_CHAR,
	DIGIT_CHAR,
	OTHER_CHAR,
	NUMBER_DIGIT,
	DAY_VALUE,
	MONTH_VALUE,
	YEAR_VALUE,
	OPTION_COUNT
} MaskOption;

static const int32 default_options[OPTION_COUNT] = {'X', 'x', 'n', KEEP, 1, 1, 0, 0};

typedef struct Mask
{
	HiveKind kind;
	Oid domain; /* of the value and so of the result, or InvalidOid */
	void *domain_cache;
	bool options_are_constant;
	MaskExtent extent;
	int32 count;
	int32 options[OPTION_COUNT];
	int widest;			 /* in bytes, of the replacement characters */
	int32 of_ascii[128]; /* what each becomes */
} Mask;

static const HiveType *
argument_type(FunctionCallInfo fcinfo, int argument)
{
	Oid postgres_type = get_fn_expr_argtype(fcinfo->flinfo, argument);
	const HiveType *type = hive_type_from_postgres(postgres_type, -1);

	if (type == NULL || !hive_kind_is_primitive(type->kind))
		ereport(ERROR, (errcode(ERRCODE_DATATYPE_MISMATCH),
						errmsg("cannot mask with argument %d of type %s", argument + 1,
							   format_type_be(postgres_type)),
						errhint("Cast it to text.")));
	return type;
}

/* A string stands for its first character, and an integer for the character of that code. */
static int32
character_option(FunctionCallInfo fcinfo, int argument, int32 fallback)
{
	char buffer[HIVE_TEXT_BUFFER_SIZE];
	const HiveType *type;
	HiveSlice text;
	int32 code;

	if (PG_ARGISNULL(argument))
		return fallback;
	if (get_fn_expr_argtype(fcinfo->flinfo, argument) == UNKNOWNOID)
		text = hive_from_server(hive_slice_from_cstring(PG_GETARG_CSTRING(argument)));
	else if (type = argument_type(fcinfo, argument), !hive_kind_is_integer(type->kind))
		text = hive_field_to_text(type, PG_GETARG_DATUM(argument), buffer);
	else
	{
		code = (int32) hive_integer_value(type->kind, PG_GETARG_DATUM(argument));
		if (code != KEEP && (code <= 0 || code > UCHAR_MAX_VALUE || U_IS_SURROGATE(code)))
			ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
							errmsg("cannot mask with the character of code %d", code),
							errhint("Give a character, or -1 to keep the original.")));
		return code;
	}
	if (text.len == 0 || pg_encoding_verifymbstr(PG_UTF8, text.data, text.len) < text.len)
		return fallback;
	return hive_utf8_next(&text.data);
}

static int32
integer_option(FunctionCallInfo fcinfo, int argument, int32 fallback)
{
	HiveSlice text = PG_ARGISNULL(argument) ? HIVE_LITERAL("") : hive_arg_string(fcinfo, argument);
	int64 value = fallback;

	if (text.len > 0 &&
		(memchr(text.data, '.', text.len) != NULL || !hive_parse_integer(text, &value)))
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("argument %d must be an integer, not \"%s\"", argument + 1,
							   hive_excerpt(text))));
	return (int32) value;
}

static void
default_unless_between(Mask *mask, MaskOption option, int32 low, int32 high)
{
	int32 value = mask->options[option];

	if ((value < low || value > high) && (value != KEEP || option == NUMBER_DIGIT))
		mask->options[option] = default_options[option];
}

/* Hive looks at UTF-16 units, so whatever lies beyond U+FFFF is no letter and no digit. */
static int32
mask_character(const Mask *mask, int32 code_point)
{
	int category = U_IS_BMP(code_point) ? u_charType(code_point) : U_SURROGATE;
	int32 replacement = mask->options[category == U_UPPERCASE_LETTER	   ? UPPER_CHAR
									  : category == U_LOWERCASE_LETTER	   ? LOWER_CHAR
									  : category == U_DECIMAL_DIGIT_NUMBER ? DIGIT_CHAR
																		   : OTHER_CHAR];

	return replacement == KEEP ? code_point : replacement;
}

static void
read_options(Mask *mask, FunctionCallInfo fcinfo)
{
	int argument = 1;

	if (mask->extent != MASK_ALL)
	{
		mask->count = integer_option(fcinfo, argument++, DEFAULT_COUNT);
		mask->count = Max(mask->count, 0);
	}
	mask->widest = 1;
	for (int option = 0; option < OPTION_COUNT; option++, argument++)
	{
		if (option > OTHER_CHAR)
			mask->options[option] = integer_option(fcinfo, argument, default_options[option]);
		else if ((mask->options[option] =
					  character_option(fcinfo, argument, default_options[option])) != KEEP)
			mask->widest = Max(mask->widest, U8_LENGTH(mask->options[option]));
	}
	default_unless_between(mask, NUMBER_DIGIT, 0, 9);
	default_unless_between(mask, DAY_VALUE, 1, 31);
	default_unless_between(mask, MONTH_VALUE, 0, MONTHS_PER_YEAR - 1);
	for (size_t code = 0; code < lengthof(mask->of_ascii); code++)
		mask->of_ascii[code] = mask_character(mask, (int32) code);
}

static bool
options_are_constant(FunctionCallInfo fcinfo)
{
	for (int argument = 1; argument < PG_NARGS(); argument++)
		if (!hive_argument_is_constant(fcinfo, argument))
			return false;
	return true;
}

static Mask *
mask_of_call(FunctionCallInfo fcinfo)
{
	Mask *mask = fcinfo->flinfo->fn_extra;
	Oid type;

	if (likely(mask != NULL))
		return mask;
	type = get_fn_expr_argtype(fcinfo->flinfo, 0);
	mask = MemoryContextAllocZero(fcinfo->flinfo->fn_mcxt, sizeof(Mask));
	mask->kind = argument_type(fcinfo, 0)->kind;
	mask->domain = getBaseType(type) != type ? type : InvalidOid;
	return fcinfo->flinfo->fn_extra = mask;
}

static HiveSlice
masked_part(const Mask *mask, HiveSlice text)
{
	const char *end = hive_slice_end(text);
	const char *cut;

	if (mask->extent == MASK_ALL)
		return text;
	if (mask->extent == MASK_FIRST || mask->extent == SHOW_FIRST)
		cut = hive_utf8_skip(text, mask->count);
	else if ((cut = hive_utf8_skip_back(text, mask->count)) == NULL)
		cut = text.data;
	return mask->extent == MASK_FIRST || mask->extent == SHOW_LAST
			   ? hive_slice_between(text.data, cut)
			   : hive_slice_between(cut, end);
}

static Datum
mask_string(const Mask *mask, HiveSlice text)
{
	HiveSlice part = masked_part(mask, text);
	const char *cursor = part.data;
	const char *end = hive_slice_end(part);
	char *result = hive_result_alloc(text.len + (int64) part.len * (mask->widest - 1));
	char *target = result + (part.data - text.data);

	memcpy(result, text.data, part.data - text.data);
	while (cursor < end)
	{
		if (!IS_HIGHBIT_SET(*cursor))
			target = hive_utf8_put(target, mask->of_ascii[(uint8) *cursor++]);
		else
		{
			CHECK_FOR_INTERRUPTS();
			target = hive_utf8_put(target, mask_character(mask, hive_utf8_next(&cursor)));
		}
	}
	memcpy(target, end, hive_slice_end(text) - end);
	return hive_result_finish_text(result, target + (hive_slice_end(text) - end));
}

/* "place" counts from 0 at the right. */
static bool
digit_is_masked(const Mask *mask, int place, int digit_count)
{
	switch (mask->extent)
	{
		case MASK_FIRST:
			return digit_count - place <= mask->count;
		case SHOW_FIRST:
			return digit_count - place > mask->count;
		case MASK_LAST:
			return place < mask->count;
		case SHOW_LAST:
			return place >= mask->count;
		default:
			return true;
	}
}

/*
 * Zero has no digits, and the result wraps.  Hive negates first, which leaves a type's least value
 * negative, and so its kept digits too.
 */
static Datum
mask_integer(const Mask *mask, int64 value)
{
	int64 rest = value < 0 ? hive_wrap_integer(mask->kind, (int64) (0 - (uint64) value)) : value;
	int digit_count = 0;
	uint64 result = 0;
	uint64 weight = 1;

	for (int64 digits = rest; digits != 0; digits /= 10)
		digit_count++;
	if (mask->extent == SHOW_FIRST && digit_count <= mask->count)
		return hive_integer_datum(mask->kind, value);
	for (int place = 0; place < digit_count; place++, rest /= 10, weight *= 10)
		result += weight * (digit_is_masked(mask, place, digit_count) ? mask->options[NUMBER_DIGIT]
																	  : rest % 10);
	return hive_integer_datum(mask->kind, (int64) (value < 0 ? 0 - result : result));
}

static Datum
mask_date(const Mask *mask, DateADT value)
{
	HiveDate date = hive_date_from_days(value);
	DateADT result;

	if (DATE_NOT_FINITE(value))
		return DateADTGetDatum(value);
	if (mask->options[YEAR_VALUE] != KEEP)
		date.year = mask->options[YEAR_VALUE];
	if (mask->options[MONTH_VALUE] != KEEP)
		date.month = mask->options[MONTH_VALUE] + 1;
	if (mask->options[DAY_VALUE] != KEEP)
		date.day = mask->options[DAY_VALUE];
	if (date.day > hive_days_in_month(date.year, date.month) ||
		!hive_make_date(hive_days_from_fields(date.year, date.month, date.day), &result))
		ereport(ERROR, (errcode(ERRCODE_DATETIME_FIELD_OVERFLOW),
						errmsg("the masked date %04d-%02d-%02d does not exist", date.year,
							   date.month, date.day)));
	return DateADTGetDatum(result);
}

static Datum
checked_result(Mask *mask, FunctionCallInfo fcinfo, Datum result)
{
	if (OidIsValid(mask->domain))
		domain_check(result, fcinfo->isnull, mask->domain, &mask->domain_cache,
					 fcinfo->flinfo->fn_mcxt);
	return result;
}

/* A value of any other type gives NULL, as in Hive. */
static Datum
mask_value(FunctionCallInfo fcinfo, MaskExtent extent)
{
	Mask *mask = mask_of_call(fcinfo);
	Datum value = PG_GETARG_DATUM(0);

	if (unlikely(!mask->options_are_constant))
	{
		mask->extent = extent;
		read_options(mask, fcinfo);
		mask->options_are_constant = options_are_constant(fcinfo);
	}
	if (PG_ARGISNULL(0))
		PG_RETURN_NULL();
	return checked_result(mask, fcinfo,
						  hive_kind_is_string(mask->kind)
							  ? mask_string(mask, hive_datum_string(value))
						  : hive_kind_is_integer(mask->kind)
							  ? mask_integer(mask, hive_integer_value(mask->kind, value))
						  : mask->kind == HIVE_DATE ? mask_date(mask, DatumGetDateADT(value))
													: hive_null(fcinfo));
}

HIVE_ONE_LINER(hive_mask, mask_value(fcinfo, MASK_ALL));
HIVE_ONE_LINER(hive_mask_first_n, mask_value(fcinfo, MASK_FIRST));
HIVE_ONE_LINER(hive_mask_last_n, mask_value(fcinfo, MASK_LAST));
HIVE_ONE_LINER(hive_mask_show_first_n, mask_value(fcinfo, SHOW_FIRST));
HIVE_ONE_LINER(hive_mask_show_last_n, mask_value(fcinfo, SHOW_LAST));

PG_FUNCTION_INFO_V1(hive_mask_hash);
Datum
hive_mask_hash(PG_FUNCTION_ARGS)
{
	Mask *mask = mask_of_call(fcinfo);

	return checked_result(mask, fcinfo,
						  hive_kind_is_string(mask->kind)
							  ? hive_sha256_hex(hive_arg_string(fcinfo, 0))
							  : hive_null(fcinfo));
}
