/*
 * arrays.h
 *		Stepping through an array of strings without unpacking it first.
 */
#ifndef HIVE_ARRAYS_H
#define HIVE_ARRAYS_H

#include "access/tupmacs.h"
#include "common/arguments.h"
#include "utils/array.h"

/* For any element type laid out as text is.  Several dimensions read as one. */
typedef struct HiveArrayCursor
{
	const char *next;
	const bits8 *null_bitmap;
	int index;
	int count;
} HiveArrayCursor;

static inline int
hive_array_length(const ArrayType *array)
{
	return likely(ARR_NDIM(array) == 1) ? ARR_DIMS(array)[0]
										: ArrayGetNItems(ARR_NDIM(array), ARR_DIMS(array));
}

static inline HiveArrayCursor
hive_array_cursor(const ArrayType *array)
{
	return (HiveArrayCursor){ARR_DATA_PTR(array), ARR_NULLBITMAP(array), 0,
							 hive_array_length(array)};
}

static inline bool
hive_array_next(HiveArrayCursor *cursor, NullableDatum *element)
{
	int index = cursor->index++;

	if (index >= cursor->count)
		return false;
	element->isnull = cursor->null_bitmap != NULL && att_isnull(index, cursor->null_bitmap);
	element->value = PointerGetDatum(cursor->next);
	if (!element->isnull)
		cursor->next += INTALIGN(VARSIZE_ANY(cursor->next));
	return true;
}

#endif /* HIVE_ARRAYS_H */
