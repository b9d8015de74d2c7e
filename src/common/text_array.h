/*
 * text_array.h
 *		Building a text[] in place, from pieces of one string that do not overlap.
 */
#ifndef HIVE_TEXT_ARRAY_H
#define HIVE_TEXT_ARRAY_H

#include "catalog/pg_type.h"
#include "common/results.h"
#include "common/simd.h"
#include "utils/array.h"

/* The pieces are UTF-8. */
extern Datum hive_text_array(const HiveSlice *pieces, int count, HiveSlice whole);

/*
 * The steps of that, for text in the database's encoding.  A short piece is copied as one vector;
 * near the end of the whole, where that would read too far, from a padded copy.
 */
typedef struct HiveTextArray
{
	ArrayType *array;
	char *end;
	int count;
	const char *tail;
	char *padded_tail;
} HiveTextArray;

#define HIVE_TEXT_ARRAY_PADDED_TAIL (2 * HIVE_VECTOR_SIZE)

/* Takes zeroed room for the padded tail.  Apart from it, the rest can live in registers. */
static pg_attribute_always_inline HiveTextArray
hive_text_array_begin(HiveSlice whole, int most_pieces, char *padded_tail)
{
	int64 size = ARR_OVERHEAD_NONULLS(1) + whole.len + HIVE_VECTOR_SIZE +
				 (int64) most_pieces * (VARHDRSZ + ALIGNOF_INT - 1);
	HiveTextArray out = {.tail = hive_slice_end(whole) - Min(whole.len, HIVE_VECTOR_SIZE),
						 .padded_tail = padded_tail};

	if (likely(whole.len >= HIVE_VECTOR_SIZE))
		hive_vector_store(padded_tail, hive_vector_load(out.tail));
	else
		memcpy(padded_tail, out.tail, whole.len);
	hive_check_result_size(size);
	out.array = palloc(size);
	out.end = (char *) out.array + ARR_OVERHEAD_NONULLS(1);
	return out;
}

static pg_attribute_always_inline void
hive_text_array_add(HiveTextArray *out, HiveSlice piece)
{
	const char *sources[2] = {out->tail, out->padded_tail}; /* a branch would be mispredicted */
	ptrdiff_t offset = piece.data - out->tail;
	char *payload = out->end + VARHDRSZ;

	SET_VARSIZE(out->end, VARHDRSZ + piece.len);
	if (likely(piece.len <= HIVE_VECTOR_SIZE))
		hive_vector_store(payload, hive_vector_load(sources[offset >= 0] + offset));
	else
		memcpy(payload, piece.data, piece.len);
	memset(payload + piece.len, 0, ALIGNOF_INT);
	out->end = payload + INTALIGN(piece.len);
	out->count++;
}

/* There must be an element. */
static pg_attribute_always_inline Datum
hive_text_array_finish(const HiveTextArray *out)
{
	ArrayType *array = out->array;

	SET_VARSIZE(array, out->end - (char *) array);
	array->ndim = 1;
	array->dataoffset = 0;
	array->elemtype = TEXTOID;
	ARR_DIMS(array)[0] = out->count;
	ARR_LBOUND(array)[0] = 1;
	return PointerGetDatum(array);
}

#endif /* HIVE_TEXT_ARRAY_H */
