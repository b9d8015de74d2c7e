/*
 * strings.c
 *		Measuring, cutting, padding and repeating strings.
 *
 * Hive counts UTF-16 units in substr and the pads, and so can cut an emoji in two.  We count
 * characters everywhere.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/one_liner.h"
#include "common/results.h"
#include "common/simd.h"
#include "common/utf8.h"
#include "java/number_text.h"
#include "miscadmin.h"
#include "port/pg_bswap.h"
#include "utils/fmgrprotos.h"

HIVE_ONE_LINER(hive_length, Int32GetDatum(hive_utf8_length(hive_arg_string(fcinfo, 0))));
HIVE_ONE_LINER(hive_char_length_binary, Int32GetDatum(hive_utf8_length(hive_arg_bytes(fcinfo, 0))));

/* Needs no detoasting in a UTF-8 database. */
HIVE_ONE_LINER(hive_octet_length, hive_database_is_utf8
									  ? textoctetlen(fcinfo)
									  : Int32GetDatum(hive_arg_string(fcinfo, 0).len));

/* The first byte, signed: Hive's UDFAscii gives -61 for an e with an acute accent. */
PG_FUNCTION_INFO_V1(hive_ascii);
Datum
hive_ascii(PG_FUNCTION_ARGS)
{
	HiveSlice string = hive_leading_characters(PG_GETARG_DATUM(0), 1);

	PG_RETURN_INT32(string.len > 0 ? (int8) string.data[0] : 0);
}

/* Hive's UDFChr narrows the code to 16 signed bits before it takes the low 8. */
static Datum
latin1_character(bool is_negative, int16 code)
{
	char *result = hive_result_alloc(HIVE_UTF8_MAX_WIDTH);

	if (is_negative || code < 0)
		return hive_result_finish_text(result, result);
	if ((uint8) code == 0)
		ereport(ERROR, (errcode(ERRCODE_UNTRANSLATABLE_CHARACTER),
						errmsg("chr would give the character NUL"),
						errdetail("PostgreSQL's text cannot hold that character."),
						errhint("Use another code, such as 1.")));
	return hive_result_finish_text(result, hive_utf8_put(result, (uint8) code));
}

HIVE_ONE_LINER(hive_chr, latin1_character(PG_GETARG_INT64(0) < 0, PG_GETARG_INT64(0)));
HIVE_ONE_LINER(hive_chr_double,
			   latin1_character(PG_GETARG_FLOAT8(0) < 0, hive_double_to_int(PG_GETARG_FLOAT8(0))));

static inline int32
length_argument(FunctionCallInfo fcinfo)
{
	return PG_NARGS() > 2 ? hive_arg_int(fcinfo, 2) : PG_INT32_MAX;
}

/* Position 0 is the same as 1, and a negative one counts from the end. */
static inline int32
position_argument(FunctionCallInfo fcinfo)
{
	int32 position = hive_arg_int(fcinfo, 1);

	/* Hive overflows on this one. */
	if (unlikely(position == PG_INT32_MIN) && length_argument(fcinfo) > 0)
		ereport(ERROR, (errcode(ERRCODE_NUMERIC_VALUE_OUT_OF_RANGE),
						errmsg("substring position is out of range: %d", position)));
	return position;
}

PG_FUNCTION_INFO_V1(hive_substr);
Datum
hive_substr(PG_FUNCTION_ARGS)
{
	int64 position = position_argument(fcinfo);
	int64 length = length_argument(fcinfo);
	HiveSlice string;
	const char *start;

	if (length <= 0)
		return hive_result_text(HIVE_LITERAL(""));
	string = hive_leading_characters(PG_GETARG_DATUM(0),
									 position < 0 ? PG_INT32_MAX : position + length);
	start = position < 0 ? hive_utf8_skip_back(string, -position)
						 : hive_utf8_skip(string, Max(position - 1, 0));
	if (start == NULL)
		return hive_result_text(HIVE_LITERAL(""));
	string = hive_slice_between(start, hive_slice_end(string));
	if (length < string.len)
		string = hive_slice_between(start, hive_utf8_skip(string, length));
	return hive_result_text(string);
}

PG_FUNCTION_INFO_V1(hive_substr_binary);
Datum
hive_substr_binary(PG_FUNCTION_ARGS)
{
	int32 position = position_argument(fcinfo);
	int32 length = length_argument(fcinfo);
	HiveSlice bytes = hive_leading_bytes(
		PG_GETARG_DATUM(0), position < 0 ? PG_INT32_MAX : (int64) position + Max(length, 0));
	int32 start = position < 0 ? bytes.len + position : Max(position - 1, 0);

	if (length <= 0 || start < 0 || start >= bytes.len)
		return hive_result_bytes(HIVE_LITERAL(""));
	return hive_result_bytes(hive_slice(bytes.data + start, Min(length, bytes.len - start)));
}

static Datum
trim_spaces(HiveSlice string, bool left, bool right)
{
	const char *start = string.data;
	const char *end = hive_slice_end(string);

	while (left && start < end && start[0] == ' ')
		start++;
	while (right && start < end && end[-1] == ' ')
		end--;
	return hive_result_text(hive_slice_between(start, end));
}

HIVE_ONE_LINER(hive_trim, trim_spaces(hive_arg_string(fcinfo, 0), true, true));
HIVE_ONE_LINER(hive_ltrim, trim_spaces(hive_arg_string(fcinfo, 0), true, false));
HIVE_ONE_LINER(hive_rtrim, trim_spaces(hive_arg_string(fcinfo, 0), false, true));

/* Fills "size" bytes with copies of the unit, the last one cut short.  Returns their end. */
static char *
fill(char *target, int64 size, HiveSlice unit)
{
	int64 done = Min(unit.len, size);

	if (unit.len == 1)
		return (char *) memset(target, unit.data[0], size) + size;
	memcpy(target, unit.data, done);
	for (; done < size; done *= 2)
	{
		CHECK_FOR_INTERRUPTS();
		memcpy(target + done, target, Min(done, size - done));
	}
	return target + size;
}

static Datum
repeat_string(HiveSlice unit, int32 count)
{
	int64 size = (int64) unit.len * Max(count, 0);
	char *result;

	/* Hive's UDFRepeat multiplies in 32 bits, and gives '' if that comes out below 1. */
	if ((int32) size <= 0)
		size = 0;
	result = hive_result_alloc(size);
	return hive_result_finish_text(result, fill(result, size, unit));
}

HIVE_ONE_LINER(hive_repeat, repeat_string(hive_arg_string(fcinfo, 0), hive_arg_int(fcinfo, 1)));
HIVE_ONE_LINER(hive_space, repeat_string(HIVE_LITERAL(" "), hive_arg_int(fcinfo, 0)));

static Datum
pad(FunctionCallInfo fcinfo, bool on_left)
{
	int32 length = hive_arg_int(fcinfo, 1);
	HiveSlice string = hive_leading_characters(PG_GETARG_DATUM(0), Max(length, 0));
	HiveSlice padding = hive_arg_string(fcinfo, 2);
	int padding_length = hive_utf8_length(padding);
	int missing;
	int64 size;
	char *result;

	if (padding.len == 0)
		PG_RETURN_NULL();
	if (length < 0)
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("cannot pad to a negative length: %d", length)));
	string = hive_slice_between(string.data, hive_utf8_skip(string, length));
	missing = length - hive_utf8_length(string);
	size = (int64) (missing / padding_length) * padding.len +
		   (hive_utf8_skip(padding, missing % padding_length) - padding.data);

	result = hive_result_alloc(size + string.len);
	memcpy(on_left ? result + size : result, string.data, string.len);
	fill(on_left ? result : result + string.len, size, padding);
	return hive_result_finish_text(result, result + size + string.len);
}

HIVE_ONE_LINER(hive_lpad, pad(fcinfo, true));
HIVE_ONE_LINER(hive_rpad, pad(fcinfo, false));

static inline HiveVector
choose(HiveVector mask, HiveVector if_set, HiveVector otherwise)
{
	return (mask & if_set) | (~mask & otherwise);
}

/*
 * Sixteen bytes with those of each character in reverse order, so that reversing the whole puts
 * them right.  A byte's place in its character shows in the lead bytes up to three before it.
 */
static inline HiveVector
mirror_characters(const char *p)
{
	HiveVector bytes = hive_vector_load(p);
	HiveVector mirrored = bytes;

	if (hive_vector_bits(bytes) == 0)
		return bytes;
#pragma GCC unroll 3
	for (int width = 2; width <= HIVE_UTF8_MAX_WIDTH; width++)
	{
#pragma GCC unroll 4
		for (int place = 0; place < width; place++)
		{
			HiveVector lead = hive_vector_load(p - place) & (int8) (0xFF << (7 - width));

			if (2 * place + 1 != width)
				mirrored = choose(lead == (int8) (0xFF << (8 - width)),
								  hive_vector_load(p + width - 1 - 2 * place), mirrored);
		}
	}
	return mirrored;
}

PG_FUNCTION_INFO_V1(hive_reverse);
Datum
hive_reverse(PG_FUNCTION_ARGS)
{
	HiveSlice string = hive_arg_string(fcinfo, 0);
	char *result = hive_result_alloc((int64) string.len + HIVE_VECTOR_SIZE);
	char *copy = (char *) palloc_extended(string.len + 3 * HIVE_VECTOR_SIZE, MCXT_ALLOC_HUGE) +
				 2 * HIVE_VECTOR_SIZE;

	/* Margins, for the loads that reach past either end. */
	memset(copy - 2 * HIVE_VECTOR_SIZE, 0, 2 * HIVE_VECTOR_SIZE);
	memcpy(copy, string.data, string.len);
	memset(copy + string.len, 0, HIVE_VECTOR_SIZE);

	for (int done = 0; done < string.len; done += HIVE_VECTOR_SIZE)
	{
		uint64 halves[2];

		hive_vector_store(halves, mirror_characters(copy + string.len - done - HIVE_VECTOR_SIZE));
		halves[0] = pg_bswap64(halves[0]);
		halves[1] = pg_bswap64(halves[1]);
		memcpy(result + done, &halves[1], sizeof(uint64));
		memcpy(result + done + sizeof(uint64), &halves[0], sizeof(uint64));
	}
	return hive_result_finish_text(result, result + string.len);
}
