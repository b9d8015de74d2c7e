/*
 * case_map.c
 *		Upper and lower case as Java 8 maps them in an English locale.
 *
 * The mappings are ICU's, less those added since Java 8's Unicode 6.2, which would turn Georgian
 * into capitals that its readers do not use.  Nearly always a character maps to one of the same
 * width, so we first map ASCII a vector at a time and patch the other letters in place.
 */
#include "postgres.h"

#include <unicode/uchar.h>
#include <unicode/ustring.h>

#include "common/results.h"
#include "common/simd.h"
#include "common/utf8.h"
#include "java/break_iterator.h"
#include "java/case_map.h"
#include "miscadmin.h"

#define CAPITAL_SIGMA 0x03A3
#define SMALL_FINAL_SIGMA 0x03C2
#define MAX_MAPPING_LENGTH 3

/* In same_width_map. */
#define NOT_LOOKED_UP 0
#define IRREGULAR 0xFFFF

static uint16 same_width_map[2][0x10000];

static bool
is_known_to_java(int32 code_point)
{
	static const UVersionInfo java_unicode = {6, 2};
	UVersionInfo age;

	u_charAge(code_point, age);
	return memcmp(age, java_unicode, sizeof(age)) <= 0;
}

static int32
keep_unless_known(int32 code_point, int32 mapped)
{
	return mapped != code_point && is_known_to_java(code_point) && is_known_to_java(mapped)
			   ? mapped
			   : code_point;
}

int32
hive_title_case(int32 code_point)
{
	return keep_unless_known(code_point, u_totitle(code_point));
}

/* Maps a character without regard to its neighbours, and returns how many it became. */
static int
map_character(int32 code_point, HiveCase target, int32 *mapped)
{
	UChar source = code_point;
	UChar full[MAX_MAPPING_LENGTH];
	UErrorCode status = U_ZERO_ERROR;
	int length = 1;

	/* Only characters of the basic plane map to several. */
	if (U_IS_BMP(code_point))
		length = (target == HIVE_UPPER_CASE ? u_strToUpper : u_strToLower)(full, lengthof(full),
																		   &source, 1, "", &status);
	if (length == 1)
		mapped[0] = keep_unless_known(
			code_point, target == HIVE_UPPER_CASE ? u_toupper(code_point) : u_tolower(code_point));
	else
		for (int i = 0; i < length; i++)
			mapped[i] = full[i];
	return length;
}

/* The one character, as wide in UTF-8, that this one always maps to; or IRREGULAR. */
static inline int32
map_to_same_width(int32 code_point, HiveCase target)
{
	int32 mapped[MAX_MAPPING_LENGTH];

	if (U_IS_BMP(code_point) && likely(same_width_map[target][code_point] != NOT_LOOKED_UP))
		return same_width_map[target][code_point];
	if (map_character(code_point, target, mapped) > 1 ||
		U8_LENGTH(mapped[0]) != U8_LENGTH(code_point) ||
		(code_point == CAPITAL_SIGMA && target == HIVE_LOWER_CASE))
		mapped[0] = IRREGULAR;
	if (U_IS_BMP(code_point))
		same_width_map[target][code_point] = mapped[0];
	return mapped[0];
}

static bool
is_cased(int32 code_point)
{
	return u_hasBinaryProperty(code_point, UCHAR_CASED) && u_charType(code_point) != U_OTHER_LETTER;
}

/* Whether a word has a letter with case before the sigma at this offset, and none after it. */
static bool
sigma_is_final(HiveSlice word, int offset)
{
	UChar32 neighbour;

	for (int next = offset + U8_LENGTH(CAPITAL_SIGMA); next < word.len;)
	{
		U8_NEXT_UNSAFE(word.data, next, neighbour);
		if (is_cased(neighbour))
			return false;
	}
	while (offset > 0)
	{
		U8_PREV_UNSAFE(word.data, offset, neighbour);
		if (is_cased(neighbour))
			return true;
	}
	return false;
}

/* Moves a word forward until it is the one that holds "place". */
static HiveSlice
word_at(HiveSlice word, const char *place, const char *end)
{
	while (hive_slice_end(word) <= place)
		word = hive_slice_between(hive_slice_end(word),
								  hive_word_end(hive_slice_between(hive_slice_end(word), end)));
	return word;
}

static Datum
change_case_by_character(HiveSlice string, HiveCase target)
{
	const char *end = hive_slice_end(string);
	HiveSlice word = hive_slice(string.data, 0);
	StringInfoData result;

	hive_builder_init(&result);
	for (const char *p = string.data; p < end;)
	{
		const char *start = p;
		int32 code_point = hive_utf8_next(&p);
		int32 mapped[MAX_MAPPING_LENGTH] = {map_to_same_width(code_point, target)};
		int length = 1;

		if (mapped[0] == IRREGULAR)
			length = map_character(code_point, target, mapped);
		if (code_point == CAPITAL_SIGMA && target == HIVE_LOWER_CASE)
		{
			word = word_at(word, start, end);
			if (sigma_is_final(word, start - word.data))
				mapped[0] = SMALL_FINAL_SIGMA;
		}
		CHECK_FOR_INTERRUPTS();
		enlargeStringInfo(&result, MAX_MAPPING_LENGTH * HIVE_UTF8_MAX_WIDTH);
		for (int i = 0; i < length; i++)
			result.len = hive_utf8_put(result.data + result.len, mapped[i]) - result.data;
	}
	return hive_builder_finish_text(&result);
}

/*
 * Maps the ASCII letters of one vector.  Returns a bit for each byte that starts a character
 * which may have case: any outside ASCII, but for the ranges of Han, kana and most of Hangul.
 */
static inline uint32
map_ascii(const char *source, char *out, HiveCase target)
{
	HiveVector bytes = hive_vector_load(source);
	int8 first = target == HIVE_UPPER_CASE ? 'a' : 'A';
	HiveVector letters = (bytes >= first) & (bytes < (int8) (first + 26));
	HiveVector caseless = (bytes > (int8) 0xE2) & (bytes < (int8) 0xEF) & (bytes != (int8) 0xEA);

	hive_vector_store(out, bytes ^ (letters & 0x20));
	return hive_vector_bits(bytes & (bytes > (int8) 0xBF) & ~caseless);
}

Datum
hive_change_case(HiveSlice string, HiveCase target)
{
	char *result = hive_result_alloc((int64) string.len + HIVE_VECTOR_SIZE);
	char padded[HIVE_VECTOR_SIZE] = {0};
	const char *source = string.data;

	if (string.len < HIVE_VECTOR_SIZE)
		source = memcpy(padded, string.data, string.len);

	/* Backwards, so that no vector overwrites the end of a character already patched. */
	for (int done = string.len; done > 0; done -= HIVE_VECTOR_SIZE)
	{
		int start = Max(done - HIVE_VECTOR_SIZE, 0);
		uint32 others = map_ascii(source + start, result + start, target);

		for (; others != 0; others &= others - 1)
		{
			int offset = start + __builtin_ctz(others);
			const char *p = source + offset;
			int32 mapped = map_to_same_width(hive_utf8_next(&p), target);

			if (unlikely(mapped == IRREGULAR))
			{
				pfree(result - VARHDRSZ);
				return change_case_by_character(string, target);
			}
			hive_utf8_put(result + offset, mapped);
			CHECK_FOR_INTERRUPTS();
		}
	}
	return hive_result_finish_text(result, result + string.len);
}
