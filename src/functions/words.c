/*
 * words.c
 *		Functions that see letters: case, sound and edit distance.
 */
#include "postgres.h"

#include <unicode/uchar.h>

#include "common/arguments.h"
#include "common/one_liner.h"
#include "common/results.h"
#include "common/utf8.h"
#include "java/case_map.h"
#include "miscadmin.h"

#define MONGOLIAN_VOWEL_SEPARATOR 0x180E

#define SOUNDEX_LENGTH 4
#define SOUNDEX_VOWEL '0'

HIVE_ONE_LINER(hive_upper, hive_change_case(hive_arg_string(fcinfo, 0), HIVE_UPPER_CASE));
HIVE_ONE_LINER(hive_lower, hive_change_case(hive_arg_string(fcinfo, 0), HIVE_LOWER_CASE));

/* Character.isWhitespace of Java 8. */
static inline bool
is_white_space(int32 c)
{
	return c == ' ' ||
		   ((c < ' ' || c > 0x7F) && (u_isWhitespace(c) || c == MONGOLIAN_VOWEL_SEPARATOR));
}

/* Only white space starts a word. */
PG_FUNCTION_INFO_V1(hive_initcap);
Datum
hive_initcap(PG_FUNCTION_ARGS)
{
	HiveSlice lower =
		hive_datum_string(hive_change_case(hive_arg_string(fcinfo, 0), HIVE_LOWER_CASE));
	const char *end = hive_slice_end(lower);
	bool starts_word = true;

	/* A capital is at most one byte wider, and only if the small letter takes two. */
	char *result =
		hive_result_alloc((int64) lower.len + (hive_is_ascii(lower) ? 0 : lower.len / 2));
	char *out = result;

	for (const char *p = lower.data; p < end;)
	{
		int32 c = hive_utf8_next(&p);

		if (starts_word)
			c = c < 0x80 ? pg_ascii_toupper(c) : hive_title_case(c);
		out = hive_utf8_put(out, c);
		starts_word = is_white_space(c);
		CHECK_FOR_INTERRUPTS();
	}
	return hive_result_finish_text(result, out);
}

typedef struct Soundex
{
	char code[SOUNDEX_LENGTH];
	int length;
	char previous_digit;
	char last_letters[2]; /* the latest first */
} Soundex;

static char
soundex_digit(char capital)
{
	return "01230120022455012623010202"[capital - 'A'];
}

static bool
is_h_or_w(char capital)
{
	return capital == 'H' || capital == 'W';
}

/* False if the letter is outside A to Z, and the code still needs it. */
static inline bool
add_capital(Soundex *soundex, char letter)
{
	char last = soundex->last_letters[0];
	char before = soundex->last_letters[1];
	char digit;

	if (soundex->length == SOUNDEX_LENGTH)
		return true;
	if (IS_HIGHBIT_SET(letter))
		return false;
	digit = soundex_digit(letter);
	soundex->last_letters[0] = letter;
	soundex->last_letters[1] = last;

	/* Commons Codec 1.7 also drops any consonant after two of H and W. */
	if (is_h_or_w(last) && before != '\0' && digit != SOUNDEX_VOWEL &&
		(soundex_digit(before) == digit || is_h_or_w(before)))
		return true;
	if (soundex->length == 0)
		soundex->code[soundex->length++] = letter;
	else if (digit != SOUNDEX_VOWEL && digit != soundex->previous_digit)
		soundex->code[soundex->length++] = digit;
	soundex->previous_digit = digit;
	return true;
}

/* A letter outside ASCII may have capitals inside it, as the German sharp s has. */
static bool
add_other_letter(Soundex *soundex, HiveSlice letter)
{
	Datum capitals = hive_change_case(letter, HIVE_UPPER_CASE);
	HiveSlice bytes = hive_datum_string(capitals);
	bool valid = true;

	for (int i = 0; i < bytes.len && valid; i++)
		valid = add_capital(soundex, bytes.data[i]);
	pfree(DatumGetPointer(capitals));
	return valid;
}

PG_FUNCTION_INFO_V1(hive_soundex);
Datum
hive_soundex(PG_FUNCTION_ARGS)
{
	HiveSlice word = hive_arg_string(fcinfo, 0);
	Soundex soundex = {.code = {'0', '0', '0', '0'}};

	for (const char *p = word.data; p < hive_slice_end(word) && soundex.length < SOUNDEX_LENGTH;)
	{
		const char *start = p;
		int32 c = hive_utf8_next(&p);

		if ((uint32) ((c | 0x20) - 'a') < 26)
			add_capital(&soundex, (char) (c & ~0x20));
		else if (c > 0x7F && U_IS_BMP(c) && u_isalpha(c) &&
				 !add_other_letter(&soundex, hive_slice_between(start, p)))
			PG_RETURN_NULL();
		CHECK_FOR_INTERRUPTS();
	}
	return hive_result_text(hive_slice(soundex.code, soundex.length > 0 ? SOUNDEX_LENGTH : 0));
}

PG_FUNCTION_INFO_V1(hive_levenshtein);
Datum
hive_levenshtein(PG_FUNCTION_ARGS)
{
	HiveSlice first = hive_arg_string(fcinfo, 0);
	HiveSlice second = hive_arg_string(fcinfo, 1);
	HiveSlice shorter = first.len < second.len ? first : second;
	HiveSlice longer = first.len < second.len ? second : first;
	int width = hive_utf8_length(shorter);
	int32 *characters = palloc_extended((2 * (Size) width + 1) * sizeof(int32), MCXT_ALLOC_HUGE);
	int32 *distances = characters + width; /* from each prefix of the shorter to what is read */

	for (int i = 0; i < width; i++)
		characters[i] = hive_utf8_next(&shorter.data);
	for (int i = 0; i <= width; i++)
		distances[i] = i;

	for (const char *p = longer.data; p < hive_slice_end(longer);)
	{
		int32 c = hive_utf8_next(&p);
		int32 diagonal = distances[0]++;
		int32 left = distances[0];

		for (int i = 0; i < width; i++)
		{
			int32 above = distances[i + 1];
			int32 without_left = Min(above + 1, diagonal + (characters[i] != c));

			distances[i + 1] = left = Min(left + 1, without_left);
			diagonal = above;
		}
		CHECK_FOR_INTERRUPTS();
	}
	PG_RETURN_INT32(distances[width]);
}
