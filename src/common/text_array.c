/*
 * text_array.c
 *		Building a text[] in place.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "common/results.h"
#include "common/simd.h"
#include "common/text_array.h"
#include "utils/array.h"

#define ELEMENT_OVERHEAD (VARHDRSZ + ALIGNOF_INT - 1)

static pg_noinline Datum
array_in_server_encoding(const HiveSlice *pieces, int count)
{
	Datum *elements = palloc(count * sizeof(Datum));

	for (int i = 0; i < count; i++)
		elements[i] = hive_result_text(pieces[i]);
	return PointerGetDatum(construct_array(elements, count, TEXTOID, -1, false, TYPALIGN_INT));
}

/*
 * A short piece is copied as one vector.  Near the end of the whole, where that would read too
 * far, it is taken from a padded copy.
 */
static inline char *
write_elements(char *out, const HiveSlice *pieces, int count, HiveSlice whole)
{
	char padded[2 * HIVE_VECTOR_SIZE] = {0};
	const char *tail = hive_slice_end(whole) - Min(whole.len, HIVE_VECTOR_SIZE);

	if (likely(whole.len >= HIVE_VECTOR_SIZE))
		hive_vector_store(padded, hive_vector_load(tail));
	else
		memcpy(padded, tail, whole.len);
	for (const HiveSlice *next = pieces; next < pieces + count; next++)
	{
		HiveSlice piece = *next;
		const char *sources[2] = {tail, padded};
		ptrdiff_t offset = piece.data - tail;

		SET_VARSIZE(out, VARHDRSZ + piece.len);
		if (likely(piece.len <= HIVE_VECTOR_SIZE))
			hive_vector_store(out + VARHDRSZ, hive_vector_load(sources[offset >= 0] + offset));
		else
			memcpy(out + VARHDRSZ, piece.data, piece.len);
		memset(out + VARHDRSZ + piece.len, 0, ALIGNOF_INT);
		out += INTALIGN(VARHDRSZ + piece.len);
	}
	return out;
}

Datum
hive_text_array(const HiveSlice *pieces, int count, HiveSlice whole)
{
	int64 most =
		ARR_OVERHEAD_NONULLS(1) + whole.len + (int64) count * ELEMENT_OVERHEAD + HIVE_VECTOR_SIZE;
	ArrayType *array;
	char *out;

	if (unlikely(count == 0 || !hive_database_is_utf8))
		return array_in_server_encoding(pieces, count);
	hive_check_result_size(most);
	array = palloc(most);
	out = write_elements((char *) array + ARR_OVERHEAD_NONULLS(1), pieces, count, whole);
	SET_VARSIZE(array, out - (char *) array);
	array->ndim = 1;
	array->dataoffset = 0;
	array->elemtype = TEXTOID;
	ARR_DIMS(array)[0] = count;
	ARR_LBOUND(array)[0] = 1;
	return PointerGetDatum(array);
}
