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
	out = (char *) array + ARR_OVERHEAD_NONULLS(1);
	for (const HiveSlice *next = pieces; next < pieces + count; next++)
	{
		HiveSlice piece = *next;

		SET_VARSIZE(out, VARHDRSZ + piece.len);
		if (likely(piece.len <= HIVE_VECTOR_SIZE &&
				   hive_slice_end(whole) - piece.data >= HIVE_VECTOR_SIZE))
			hive_vector_store(out + VARHDRSZ, hive_vector_load(piece.data));
		else
			memcpy(out + VARHDRSZ, piece.data, piece.len);
		memset(out + VARHDRSZ + piece.len, 0, ALIGNOF_INT);
		out += INTALIGN(VARHDRSZ + piece.len);
	}

	SET_VARSIZE(array, out - (char *) array);
	array->ndim = 1;
	array->dataoffset = 0;
	array->elemtype = TEXTOID;
	ARR_DIMS(array)[0] = count;
	ARR_LBOUND(array)[0] = 1;
	return PointerGetDatum(array);
}
