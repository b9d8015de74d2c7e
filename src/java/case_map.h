/*
 * case_map.h
 *		Upper and lower case as Java 8 maps them in an English locale.
 */
#ifndef HIVE_CASE_MAP_H
#define HIVE_CASE_MAP_H

#include "common/slice.h"

typedef enum HiveCase
{
	HIVE_UPPER_CASE,
	HIVE_LOWER_CASE
} HiveCase;

/* String.toUpperCase or toLowerCase, as a text datum. */
extern Datum hive_change_case(HiveSlice string, HiveCase target);

/* Character.toTitleCase. */
extern int32 hive_title_case(int32 code_point);

#endif /* HIVE_CASE_MAP_H */
