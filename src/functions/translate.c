/*
 * translate.c
 *		Replacing characters one for one.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/cache.h"
#include "common/results.h"
#include "common/simd.h"
#include "common/utf8.h"
#include "miscadmin.h"

#define DELETED (-1)
#define MAX_SWAPS 10 /* with more, a table is faster than vectors */

/* Code points are looked up in pages of this many; a page that changes nothing is left out. */
#define PAGE_LENGTH 256

typedef struct Translation
{
	/* If only ASCII changes, and into ASCII, each byte's replacement: NUL to delete it. */
	bool is_bytewise;
	uint8 bytes[256];

	/* If they are few: each byte that changes, and the bits that change in it, in every lane. */
	int swap_count;
	int8 swaps[MAX_SWAPS][2][HIVE_VECTOR_SIZE];

	/* Otherwise each character's: 0 to keep it.  No pages follow the last that is needed. */
	int page_count;
	int32 **pages;
} Translation;

static void
map_bytes(Translation *translation, HiveSlice from, HiveSlice to)
{
	translation->is_bytewise = true;
	for (int byte = 0; byte < 256; byte++)
		translation->bytes[byte] = byte;

	/* Backwards, as a character's first mention wins. */
	for (int i = from.len - 1; i >= 0; i--)
		translation->bytes[(uint8) from.data[i]] = i < to.len ? to.data[i] : '\0';

	for (int byte = 0; byte < 256 && from.len <= MAX_SWAPS; byte++)
		if (translation->bytes[byte] != byte)
		{
			memset(translation->swaps[translation->swap_count][0], byte, HIVE_VECTOR_SIZE);
			memset(translation->swaps[translation->swap_count++][1],
				   byte ^ translation->bytes[byte], HIVE_VECTOR_SIZE);
		}
}

static void
map_characters(Translation *translation, HiveSlice from, HiveSlice to)
{
	const char *next = to.data;

	for (const char *p = from.data; p < hive_slice_end(from);)
	{
		int page = hive_utf8_next(&p) / PAGE_LENGTH;

		translation->page_count = Max(translation->page_count, page + 1);
	}
	translation->pages = palloc0(translation->page_count * sizeof(int32 *));

	for (const char *p = from.data; p < hive_slice_end(from);)
	{
		int32 source = hive_utf8_next(&p);
		int32 target = next < hive_slice_end(to) ? hive_utf8_next(&next) : DELETED;
		int32 **page = &translation->pages[source / PAGE_LENGTH];

		if (*page == NULL)
			*page = palloc0(PAGE_LENGTH * sizeof(int32));
		if ((*page)[source % PAGE_LENGTH] == 0)
			(*page)[source % PAGE_LENGTH] = target;
		CHECK_FOR_INTERRUPTS();
	}
}

static void *
compile_translation(const HiveSlice *sources)
{
	Translation *translation = palloc0(sizeof(Translation));

	if (hive_is_ascii(sources[0]) && hive_is_ascii(sources[1]))
		map_bytes(translation, sources[0], sources[1]);
	else
		map_characters(translation, sources[0], sources[1]);
	return translation;
}

/* Stores a vector without its NULs, and may write as much again past the end that it returns. */
static inline char *
store_without_deleted(char *out, HiveVector bytes)
{
	char padded[2 * HIVE_VECTOR_SIZE] = {0};
	uint32 deleted = hive_vector_bits(bytes == 0);

	hive_vector_store(out, bytes);
	hive_vector_store(padded, bytes);
	for (; deleted != 0; deleted &= deleted - 1, out--)
		hive_vector_store(out + __builtin_ctz(deleted),
						  hive_vector_load(padded + __builtin_ctz(deleted) + 1));
	return out + HIVE_VECTOR_SIZE;
}

static Datum
translate_bytes(const Translation *translation, HiveSlice string)
{
	const uint8 *p = (const uint8 *) string.data;
	const uint8 *end = p + string.len;
	char *result = hive_result_alloc((int64) string.len + HIVE_VECTOR_SIZE);
	char *out = result;

	for (; translation->swap_count > 0 && end - p >= HIVE_VECTOR_SIZE; p += HIVE_VECTOR_SIZE)
	{
		HiveVector source = hive_vector_load(p);
		HiveVector target = source;

		for (int i = 0; i < translation->swap_count; i++)
			target ^= (source == hive_vector_load(translation->swaps[i][0])) &
					  hive_vector_load(translation->swaps[i][1]);
		out = store_without_deleted(out, target);
	}
#pragma GCC unroll 8
	for (; p < end; p++)
	{
		uint8 byte = translation->bytes[*p];

		*out = (char) byte;
		out += byte != '\0';
	}
	return hive_result_finish_text(result, out);
}

static Datum
translate_characters(const Translation *translation, HiveSlice string)
{
	const char *end = hive_slice_end(string);
	const char *copied = string.data;
	StringInfoData result;

	hive_builder_init(&result);
	for (const char *p = string.data; p < end;)
	{
		const char *start = p;
		uint32 source = hive_utf8_next(&p);
		int page = source / PAGE_LENGTH;
		int32 target;

		CHECK_FOR_INTERRUPTS();
		if (page >= translation->page_count || translation->pages[page] == NULL ||
			(target = translation->pages[page][source % PAGE_LENGTH]) == 0)
			continue;
		hive_append(&result, hive_slice_between(copied, start));
		if (target != DELETED)
			hive_utf8_append(&result, target);
		copied = p;
	}
	hive_append(&result, hive_slice_between(copied, end));
	return hive_builder_finish_text(&result);
}

PG_FUNCTION_INFO_V1(hive_translate);
Datum
hive_translate(PG_FUNCTION_ARGS)
{
	const Translation *translation = hive_compiled_arguments(fcinfo, 1, 2, compile_translation);
	HiveSlice string = hive_arg_string(fcinfo, 0);

	return translation->is_bytewise ? translate_bytes(translation, string)
									: translate_characters(translation, string);
}
