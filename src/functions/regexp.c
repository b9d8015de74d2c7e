/*
 * regexp.c
 *		The functions that take a regular expression.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/cache.h"
#include "common/results.h"
#include "common/text_array.h"
#include "functions/table_function.h"
#include "java/case_map.h"
#include "java/regex_matcher.h"
#include "miscadmin.h"

#define KEEP_TRAILING_EMPTY (-1)
#define DROP_TRAILING_EMPTY 0
#define MANY_PATTERNS 16
#define MAX_CASED_AT_ONCE (16 * 1024 * 1024)
#define MAX_SHORT_STRING 240 /* room for the most pieces that it could have takes 2 kB */

static inline HiveSlice
subject_argument(FunctionCallInfo fcinfo)
{
	HiveSlice subject = hive_arg_string(fcinfo, 0);

	hive_prefetch_next_row(subject);
	return subject;
}

static void *
compile_one_of_many(const HiveSlice *pattern)
{
	return hive_regex_compile(*pattern, HIVE_REGEX_SELDOM_USED);
}

static inline HiveRegex *
pattern_argument(FunctionCallInfo fcinfo)
{
	const HiveCache *cache = fcinfo->flinfo->fn_extra;
	bool has_many = cache != NULL && cache->entry_count >= MANY_PATTERNS;

	return hive_compiled_arguments(fcinfo, 1, 1,
								   has_many ? compile_one_of_many : hive_regex_compiler);
}

/* GenericUDFRegExp lets the empty pattern match nothing. */
PG_FUNCTION_INFO_V1(hive_rlike);
Datum
hive_rlike(PG_FUNCTION_ARGS)
{
	PG_RETURN_BOOL(hive_arg_bytes(fcinfo, 1).len > 0 &&
				   hive_regex_find(pattern_argument(fcinfo), subject_argument(fcinfo)));
}

static int
group_argument(FunctionCallInfo fcinfo, const HiveRegex *regex)
{
	int count = hive_regex_group_count(regex);
	int64 group = 1;

	if (PG_NARGS() > 2)
	{
		if (PG_ARGISNULL(2))
			ereport(ERROR, (errcode(ERRCODE_NULL_VALUE_NOT_ALLOWED),
							errmsg("the group to extract must not be null")));
		group = PG_GETARG_INT64(2);
	}
	if (group < 0 || group > count)
		ereport(ERROR,
				(errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				 errmsg("regular expression has no group %lld", (long long) group),
				 errdetail_plural("It has %d group.", "It has %d groups.", count, count),
				 errhint("The default group is 1. Ask for group 0 to get the whole match.")));
	return (int) group;
}

/* UDFRegExpExtract looks at the group's number, even a NULL one, only after a match. */
PG_FUNCTION_INFO_V1(hive_regexp_extract);
Datum
hive_regexp_extract(PG_FUNCTION_ARGS)
{
	HiveRegex *regex;
	HiveSlice group;

	if (PG_ARGISNULL(0) || PG_ARGISNULL(1))
		PG_RETURN_NULL();
	regex = pattern_argument(fcinfo);
	if (!hive_regex_find(regex, subject_argument(fcinfo)))
		return hive_result_text(HIVE_LITERAL(""));
	group = hive_regex_group(regex, group_argument(fcinfo, regex));
	if (group.data == NULL)
		PG_RETURN_NULL();
	return hive_result_text(group);
}

PG_FUNCTION_INFO_V1(hive_regexp_replace);
Datum
hive_regexp_replace(PG_FUNCTION_ARGS)
{
	StringInfoData result;

	hive_builder_init(&result);
	if (!hive_regex_replace_all(pattern_argument(fcinfo), subject_argument(fcinfo),
								hive_arg_string(fcinfo, 2), &result))
		return PG_GETARG_DATUM(0);
	return hive_builder_finish_text(&result);
}

/* The usual split, in one pass. */
static inline Datum
split_short_string(HiveSlice string, const HiveByteClass *delimiters)
{
	char padded_tail[HIVE_TEXT_ARRAY_PADDED_TAIL] = {0};
	HiveTextArray array = hive_text_array_begin(string, string.len + 1, padded_tail);
	const char *piece = string.data;

	for (int block = 0; block < string.len; block += HIVE_BYTE_BLOCK)
		for (uint64 bits = hive_byte_class_block(delimiters, string, block); bits != 0;
			 bits &= bits - 1)
		{
			const char *delimiter = string.data + block + pg_rightmost_one_pos64(bits);

			hive_text_array_add(&array, hive_slice_between(piece, delimiter));
			piece = delimiter + 1;
		}
	hive_text_array_add(&array, hive_slice_between(piece, hive_slice_end(string)));
	return hive_text_array_finish(&array);
}

PG_FUNCTION_INFO_V1(hive_split);
Datum
hive_split(PG_FUNCTION_ARGS)
{
	HiveRegex *regex = pattern_argument(fcinfo);
	HiveSlice string = hive_arg_string(fcinfo, 0);
	const HiveSlice *pieces;
	int count;

	if (hive_regex_matches_one_byte(regex) && string.len <= MAX_SHORT_STRING &&
		hive_database_is_utf8)
		return split_short_string(string, &regex->class);
	count = hive_regex_split(regex, string, KEEP_TRAILING_EMPTY, &pieces);
	return hive_text_array(pieces, count, string);
}

/* ASCII changes case all at once, and its pieces can lie end to end as in an array. */
static void
fill_ascii_column(NullableDatum *cell, HiveSlice string, const HiveSlice *pieces, int count,
				  HiveCase target)
{
	char padded_tail[HIVE_TEXT_ARRAY_PADDED_TAIL] = {0};
	HiveSlice cased = hive_datum_bytes(hive_change_case(string, target));
	HiveTextArray array = hive_text_array_begin(cased, count, padded_tail);

	for (int i = 0; i < count; i++, cell += 2)
	{
		*cell = hive_cell(PointerGetDatum(array.end));
		hive_text_array_add(&array,
							hive_slice(cased.data + (pieces[i].data - string.data), pieces[i].len));
	}
}

static void
produce_cased_pieces(FunctionCallInfo fcinfo, HiveRows *rows)
{
	HiveSlice string;
	const HiveSlice *pieces;
	NullableDatum *cells;
	int count;

	if (PG_ARGISNULL(0) || PG_ARGISNULL(1))
		return;
	string = hive_arg_string(fcinfo, 0);
	if (string.len == 0)
		return;
	count = hive_regex_split(pattern_argument(fcinfo), string, DROP_TRAILING_EMPTY, &pieces);
	cells = hive_rows_add(rows, count);
	if (string.len <= MAX_CASED_AT_ONCE && hive_is_ascii(string))
	{
		fill_ascii_column(cells, string, pieces, count, HIVE_UPPER_CASE);
		fill_ascii_column(cells + 1, string, pieces, count, HIVE_LOWER_CASE);
		return;
	}
	for (int i = 0; i < count; i++)
	{
		CHECK_FOR_INTERRUPTS();
		*cells++ = hive_cell(hive_change_case(pieces[i], HIVE_UPPER_CASE));
		*cells++ = hive_cell(hive_change_case(pieces[i], HIVE_LOWER_CASE));
	}
}

PG_FUNCTION_INFO_V1(hive_split_string);
Datum
hive_split_string(PG_FUNCTION_ARGS)
{
	return hive_table_function(fcinfo, produce_cased_pieces);
}
