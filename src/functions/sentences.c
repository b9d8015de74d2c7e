/*
 * sentences.c
 *		Text as an array of sentences, each an array of words.
 */
#include "postgres.h"

#include <unicode/uchar.h>

#include "common/arguments.h"
#include "common/utf8.h"
#include "java/break_iterator.h"
#include "miscadmin.h"
#include "value/hive_value.h"

/* GenericUDFSentences tests the first UTF-16 unit, and half a character is no letter. */
static bool
is_kept(const char *word)
{
	int32 first = hive_utf8_next(&word);

	return U_IS_BMP(first) && u_isalnum(first);
}

static void
add_sentence(HiveValueBuilder *builder, const char *cursor, const char *end)
{
	hive_value_begin_array(builder);
	while (cursor < end)
	{
		const char *word = cursor;

		CHECK_FOR_INTERRUPTS();
		cursor = hive_word_end(hive_slice_between(word, end));
		if (is_kept(word))
			hive_value_add_string(builder, hive_slice_between(word, cursor));
	}
	hive_value_end_array(builder);
}

PG_FUNCTION_INFO_V1(hive_sentences);
Datum
hive_sentences(PG_FUNCTION_ARGS)
{
	HiveValueBuilder builder;
	HiveSlice text;

	if (PG_ARGISNULL(0))
		PG_RETURN_NULL();
	if (!PG_ARGISNULL(1) &&
		hive_slice_equals_ignoring_ascii_case(hive_arg_bytes(fcinfo, 1), HIVE_LITERAL("th")))
		ereport(ERROR, (errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
						errmsg("sentences() does not support the language \"th\""),
						errdetail("Java divides Thai into words with a dictionary of its own."),
						errhint("Leave the language out to divide at spaces and punctuation.")));
	text = hive_arg_string(fcinfo, 0);
	hive_value_init(&builder);
	hive_value_begin_array(&builder);
	while (text.len > 0)
	{
		const char *end = hive_sentence_end(text);

		add_sentence(&builder, text.data, end);
		text = hive_slice_between(end, hive_slice_end(text));
	}
	hive_value_end_array(&builder);
	return hive_value_finish(&builder);
}
