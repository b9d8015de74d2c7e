/*
 * string_search.c
 *		Finding and replacing one string in another.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/one_liner.h"
#include "common/results.h"
#include "common/utf8.h"
#include "miscadmin.h"
#include "value/convert.h"

static const char *
find_from(HiveSlice string, const char *start, HiveSlice wanted)
{
	CHECK_FOR_INTERRUPTS();
	return hive_slice_find(hive_slice_between(start, hive_slice_end(string)), wanted);
}

/* Counts from 1.  Hive finds the empty string at 1, wherever among the bytes the search starts. */
static int32
position_of(HiveSlice wanted, HiveSlice string, int64 start)
{
	const char *found;

	if (start < 1 || start - 1 > string.len)
		return 0;
	if (wanted.len == 0)
		return 1;
	found = find_from(string, hive_utf8_skip(string, start - 1), wanted);
	return found ? hive_utf8_length(hive_slice_between(string.data, found)) + 1 : 0;
}

HIVE_ONE_LINER(hive_instr, Int32GetDatum(position_of(hive_arg_string(fcinfo, 1),
													 hive_arg_string(fcinfo, 0), 1)));

static Datum
locate_from(FunctionCallInfo fcinfo, int32 start)
{
	if (PG_ARGISNULL(0) || PG_ARGISNULL(1))
		PG_RETURN_NULL();
	PG_RETURN_INT32(position_of(hive_arg_string(fcinfo, 0), hive_arg_string(fcinfo, 1), start));
}

/* A start that is NULL, or text but no number, gives 0. */
HIVE_ONE_LINER(hive_locate, locate_from(fcinfo, PG_NARGS() < 3	  ? 1
												: PG_ARGISNULL(2) ? 0
																  : hive_arg_int(fcinfo, 2)));

PG_FUNCTION_INFO_V1(hive_locate_from_text);
Datum
hive_locate_from_text(PG_FUNCTION_ARGS)
{
	Datum start;

	if (PG_ARGISNULL(2) ||
		!hive_cast_from_text(hive_type_simple(HIVE_INT), hive_arg_string(fcinfo, 2), &start))
		start = Int32GetDatum(0);
	return locate_from(fcinfo, DatumGetInt32(start));
}

PG_FUNCTION_INFO_V1(hive_find_in_set);
Datum
hive_find_in_set(PG_FUNCTION_ARGS)
{
	HiveSlice wanted = hive_arg_string(fcinfo, 0);
	HiveSlice list = hive_arg_string(fcinfo, 1);
	const char *item = list.data;

	for (int position = 1;; position++)
	{
		const char *comma = find_from(list, item, HIVE_LITERAL(","));

		if (hive_slice_equals(hive_slice_between(item, comma ? comma : hive_slice_end(list)),
							  wanted))
			PG_RETURN_INT32(position);
		if (comma == NULL)
			PG_RETURN_INT32(0);
		item = comma + 1;
	}
}

/* As in Java, the empty string occurs before each character and at the end. */
PG_FUNCTION_INFO_V1(hive_replace);
Datum
hive_replace(PG_FUNCTION_ARGS)
{
	HiveSlice string = hive_arg_string(fcinfo, 0);
	HiveSlice wanted = hive_arg_string(fcinfo, 1);
	HiveSlice replacement = hive_arg_string(fcinfo, 2);
	const char *end = hive_slice_end(string);
	const char *copied = string.data;
	const char *found = hive_slice_find(string, wanted);
	StringInfoData result;

	if (found == NULL)
		return hive_result_text(string);
	hive_builder_init(&result);
	while (found != NULL)
	{
		hive_append(&result, hive_slice_between(copied, found));
		hive_append(&result, replacement);
		copied = found + wanted.len;
		if (copied == end)
			break;
		found =
			find_from(string, wanted.len > 0 ? copied : copied + hive_utf8_width(*copied), wanted);
	}
	hive_append(&result, hive_slice_between(copied, end));
	return hive_builder_finish_text(&result);
}

/* The nth occurrence, or NULL.  Occurrences may overlap. */
static const char *
nth_occurrence(HiveSlice string, HiveSlice wanted, int64 n)
{
	const char *found = hive_slice_find(string, wanted);

	while (found != NULL && --n > 0)
		found = find_from(string, found + 1, wanted);
	return found;
}

static const char *
nth_last_occurrence(HiveSlice string, HiveSlice wanted, int64 n)
{
	for (int at = string.len - wanted.len; at >= 0; at--)
	{
		if (string.data[at] != wanted.data[0])
			continue;
		CHECK_FOR_INTERRUPTS();
		if (memcmp(string.data + at, wanted.data, wanted.len) == 0 && --n == 0)
			return string.data + at;
	}
	return NULL;
}

/* Not strict: Hive's GenericUDFSubstringIndex answers '' before it has seen a later NULL. */
PG_FUNCTION_INFO_V1(hive_substring_index);
Datum
hive_substring_index(PG_FUNCTION_ARGS)
{
	HiveSlice strings[2];
	const char *found;
	int64 count;

	for (int i = 0; i < 2; i++)
	{
		if (PG_ARGISNULL(i))
			PG_RETURN_NULL();
		strings[i] = hive_arg_string(fcinfo, i);
		if (strings[i].len == 0)
			return hive_result_text(HIVE_LITERAL(""));
	}
	if (PG_ARGISNULL(2))
		PG_RETURN_NULL();
	count = hive_arg_int(fcinfo, 2);
	if (count == 0)
		return hive_result_text(HIVE_LITERAL(""));

	found = count > 0 ? nth_occurrence(strings[0], strings[1], count)
					  : nth_last_occurrence(strings[0], strings[1], -count);
	if (found == NULL)
		return hive_result_text(strings[0]);
	if (count > 0)
		return hive_result_text(hive_slice_between(strings[0].data, found));

	/* Hive skips one character, however long the delimiter. */
	return hive_result_text(
		hive_slice_between(found + hive_utf8_width(*found), hive_slice_end(strings[0])));
}
