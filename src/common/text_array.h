/*
 * text_array.h
 *		Building a text[] in place.
 */
#ifndef HIVE_TEXT_ARRAY_H
#define HIVE_TEXT_ARRAY_H

#include "common/slice.h"

/* The pieces are UTF-8, and are parts of the whole that do not overlap. */
extern Datum hive_text_array(const HiveSlice *pieces, int count, HiveSlice whole);

#endif /* HIVE_TEXT_ARRAY_H */
