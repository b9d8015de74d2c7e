/*
 * value_compare.c
 *		Ordering and hashing of hive_value, and Hive's order for values of a known type.
 *
 * Indexes depend on the order and the hash, so neither may ever change.  Two stored forms are
 * compared token by token: for as long as they agree, they are at the same place in the structure.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/hashfn.h"
#include "common/one_liner.h"
#include "java/json.h"
#include "miscadmin.h"
#include "utils/builtins.h"
#include "utils/date.h"
#include "utils/float.h"
#include "utils/timestamp.h"
#include "value/numeric.h"
#include "value/value_text.h"

#define MAX_EXPONENT INT64CONST(1000000000000000)

/* A container that ends sorts before one that goes on, and NaN, a string, after the numbers. */
typedef enum Token
{
	TOKEN_END,
	TOKEN_SEPARATOR,
	TOKEN_NULL,
	TOKEN_FALSE,
	TOKEN_TRUE,
	TOKEN_NUMBER,
	TOKEN_STRING,
	TOKEN_ARRAY,
	TOKEN_OBJECT
} Token;

/* The value is sign times 0.DIGITS times ten to the "point".  A '.' may lie among the digits. */
typedef struct Number
{
	int sign;
	int64 point;
	const char *digits; /* neither the first nor the last is '0' */
	const char *digits_end;
} Number;

static inline Token
token_at(const char *cursor)
{
	switch (*cursor)
	{
		case ']':
		case '}':
			return TOKEN_END;
		case ',':
		case ':':
			return TOKEN_SEPARATOR;
		case 'n':
			return TOKEN_NULL;
		case 'f':
			return TOKEN_FALSE;
		case 't':
			return TOKEN_TRUE;
		case '"':
			return TOKEN_STRING;
		case '[':
			return TOKEN_ARRAY;
		case '{':
			return TOKEN_OBJECT;
		default:
			return TOKEN_NUMBER;
	}
}

static inline HiveSlice
take_token(Token token, const char **cursor, const char *end)
{
	const char *start = *cursor;

	if (token == TOKEN_STRING)
		*cursor = hive_skip_string(start, end);
	else if (token >= TOKEN_NULL && token <= TOKEN_NUMBER)
		*cursor = hive_skip_word(start, end);
	else
		*cursor = start + 1;
	return hive_slice_between(start, *cursor);
}

static int64
read_exponent(const char *cursor, const char *end)
{
	bool negative = *cursor == '-';
	int64 exponent = 0;

	for (; cursor < end; cursor++)
		if (hive_is_digit(*cursor))
			exponent = Min(exponent * 10 + (*cursor - '0'), MAX_EXPONENT);
	return negative ? -exponent : exponent;
}

static Number
read_number(HiveSlice text)
{
	const char *end = hive_slice_end(text);
	const char *first = text.data + (text.data[0] == '-');
	const char *point = first;
	const char *last;
	int64 exponent;

	while (point < end && hive_is_digit(*point))
		point++;
	for (last = point; last < end && (hive_is_digit(*last) || *last == '.');)
		last++;
	exponent = last < end ? read_exponent(last + 1, end) : 0;

	while (first < last && (*first == '0' || *first == '.'))
		first++;
	if (first == last)
		return (Number){0, 0, first, last};
	while (last[-1] == '0' || last[-1] == '.')
		last--;
	return (Number){text.data[0] == '-' ? -1 : 1, exponent + (point - first) + (first > point),
					first, last};
}

/* Exactly, however many digits they have. */
static int
compare_numbers(HiveSlice a_text, HiveSlice b_text)
{
	Number a = read_number(a_text);
	Number b = read_number(b_text);

	if (a.sign != b.sign)
		return HIVE_ORDER(a.sign, b.sign);
	if (a.point != b.point)
		return a.sign * HIVE_ORDER(a.point, b.point);
	for (; a.digits < a.digits_end && b.digits < b.digits_end; a.digits++, b.digits++)
	{
		a.digits += *a.digits == '.';
		b.digits += *b.digits == '.';
		if (*a.digits != *b.digits)
			return a.sign * HIVE_ORDER(*a.digits, *b.digits);
	}
	return a.sign * HIVE_ORDER(a.digits < a.digits_end, b.digits < b.digits_end);
}

static int
compare_strings(HiveSlice a, HiveSlice b)
{
	int order;

	a = hive_slice(a.data + 1, a.len - 2);
	b = hive_slice(b.data + 1, b.len - 2);
	if (likely(memchr(a.data, '\\', a.len) == NULL && memchr(b.data, '\\', b.len) == NULL))
		return hive_slice_compare(a, b);

	a = hive_json_unescape(a);
	b = hive_json_unescape(b);
	order = hive_slice_compare(a, b);
	pfree(unconstify(char *, a.data));
	pfree(unconstify(char *, b.data));
	return order;
}

int
hive_stored_compare(HiveSlice a, HiveSlice b)
{
	const char *a_end = hive_slice_end(a);
	const char *b_end = hive_slice_end(b);

	while (a.data < a_end)
	{
		Token token = token_at(a.data);
		HiveSlice left, right;

		if (token != token_at(b.data))
			return HIVE_ORDER(token, token_at(b.data));
		left = take_token(token, &a.data, a_end);
		right = take_token(token, &b.data, b_end);
		if ((token != TOKEN_STRING && token != TOKEN_NUMBER) || hive_slice_equals(left, right))
			continue;

		if (token == TOKEN_NUMBER)
		{
			int order = compare_numbers(left, right);

			if (order != 0)
				return order;
		}
		/* Shorter keys come first, which puts the tags of unions in order. */
		else if (a.data < a_end && *a.data == ':' && left.len != right.len)
			return HIVE_ORDER(left.len, right.len);
		else
			return compare_strings(left, right);
	}
	return 0;
}

static uint64
hash_number(Number number)
{
	uint64 hash = (uint64) number.point * 3 + number.sign;

	for (const char *digit = number.digits; digit < number.digits_end; digit++)
		if (*digit != '.')
			hash = hash * 31 + *digit;
	return hash;
}

/* What lies between the numbers has only one form, so its bytes can be hashed. */
static uint64
hash_stored(HiveSlice stored, uint64 hash)
{
	const char *end = hive_slice_end(stored);
	const char *unhashed = stored.data;

	for (const char *cursor = stored.data; cursor < end;)
	{
		Token token = token_at(cursor);
		HiveSlice text = take_token(token, &cursor, end);

		if (token == TOKEN_NUMBER)
		{
			hash = hash_bytes_extended((const uint8 *) unhashed, (int) (text.data - unhashed),
									   hash + hash_number(read_number(text)));
			unhashed = cursor;
		}
	}
	return hash_bytes_extended((const uint8 *) unhashed, (int) (end - unhashed), hash);
}

static inline HiveSlice
payload(const struct varlena *value)
{
	return hive_slice(VARDATA_ANY(value), VARSIZE_ANY_EXHDR(value));
}

/* Sorts and indexes call these without resetting memory, so they leave none behind. */
static int
compare_arguments(FunctionCallInfo fcinfo)
{
	struct varlena *a = PG_GETARG_TEXT_PP(0);
	struct varlena *b = PG_GETARG_TEXT_PP(1);
	int order =
		hive_slice_equals(payload(a), payload(b)) ? 0 : hive_stored_compare(payload(a), payload(b));

	PG_FREE_IF_COPY(a, 0);
	PG_FREE_IF_COPY(b, 1);
	return order;
}

static uint64
hash_argument(FunctionCallInfo fcinfo, uint64 seed)
{
	struct varlena *value = PG_GETARG_TEXT_PP(0);
	uint64 hash = hash_stored(payload(value), seed);

	PG_FREE_IF_COPY(value, 0);
	return hash;
}

HIVE_ONE_LINER(hive_value_cmp, Int32GetDatum(compare_arguments(fcinfo)));
HIVE_ONE_LINER(hive_value_eq, BoolGetDatum(compare_arguments(fcinfo) == 0));
HIVE_ONE_LINER(hive_value_ne, BoolGetDatum(compare_arguments(fcinfo) != 0));
HIVE_ONE_LINER(hive_value_lt, BoolGetDatum(compare_arguments(fcinfo) < 0));
HIVE_ONE_LINER(hive_value_le, BoolGetDatum(compare_arguments(fcinfo) <= 0));
HIVE_ONE_LINER(hive_value_gt, BoolGetDatum(compare_arguments(fcinfo) > 0));
HIVE_ONE_LINER(hive_value_ge, BoolGetDatum(compare_arguments(fcinfo) >= 0));
HIVE_ONE_LINER(hive_value_hash, UInt32GetDatum((uint32) hash_argument(fcinfo, 0)));
HIVE_ONE_LINER(hive_value_hash_extended, UInt64GetDatum(hash_argument(fcinfo, PG_GETARG_INT64(1))));

int
hive_other_datum_compare(Datum a, Datum b, const HiveType *type)
{
	switch (type->kind)
	{
		case HIVE_VOID:
			return 0;
		case HIVE_BOOLEAN:
			return HIVE_ORDER(DatumGetBool(a), DatumGetBool(b));
		case HIVE_TINYINT:
		case HIVE_SMALLINT:
			return HIVE_ORDER(DatumGetInt16(a), DatumGetInt16(b));
		case HIVE_FLOAT:
			return float4_cmp_internal(DatumGetFloat4(a), DatumGetFloat4(b));
		case HIVE_DOUBLE:
			return float8_cmp_internal(DatumGetFloat8(a), DatumGetFloat8(b));
		case HIVE_DECIMAL:
			return hive_numeric_compare(a, b);
		case HIVE_STRING:
		case HIVE_VARCHAR:
			return hive_slice_compare(hive_datum_string(a), hive_datum_string(b));
		case HIVE_CHAR:
			return hive_slice_compare(hive_cast_to_text(type, a, NULL),
									  hive_cast_to_text(type, b, NULL));
		case HIVE_BINARY:
			return hive_slice_compare(hive_datum_bytes(a), hive_datum_bytes(b));
		case HIVE_INTERVAL_YEAR_MONTH:
		case HIVE_INTERVAL_DAY_TIME:
			return DatumGetInt32(DirectFunctionCall2(interval_cmp, a, b));
		default:
			return hive_stored_compare(hive_datum_bytes(hive_value_from_datum(a, type)),
									   hive_datum_bytes(hive_value_from_datum(b, type)));
	}
}
