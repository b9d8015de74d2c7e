/*
 * text_array.c
 *		Building a text[] in place.
 */
#include "postgres.h"

#include "common/text_array.h"

static pg_noinline Datum
array_in_server_encoding(const HiveSlice *pieces, int count)
{
	Datum *elements = palloc(count * sizeof(Datum));

	for (int i = 0; i < count; i++)
		elements[i] = hive_result_text(pieces[i]);
	return PointerGetDatum(construct_array(elements, count, TEXTOID, -1, false, TYPALIGN_INT));
}

Datum
hive_text_array(const HiveSlice *pieces, int count, HiveSlice whole)
{
	char padded_tail[HIVE_TEXT_ARRAY_PADDED_TAIL] = {0};
	HiveTextArray array;

	if (unlikely(count == 0 || !hive_database_is_utf8))
		return array_in_server_encoding(pieces, count);
	array = hive_text_array_begin(whole, count, padded_tail);
	for (int i = 0; i < count; i++)
		hive_text_array_add(&array, pieces[i]);
	return hive_text_array_finish(&array);
}
