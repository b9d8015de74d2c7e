/*
 * value_reshape.h
 *		Rewriting the maps or the unions inside a value of a known type.
 */
#ifndef HIVE_VALUE_RESHAPE_H
#define HIVE_VALUE_RESHAPE_H

#include "fmgr.h"

typedef enum HiveShape
{
	HIVE_SORTED_MAPS,
	HIVE_SORT_KEY, /* a map becomes [size, key, value, ...], which is how Hive orders maps */
	HIVE_UNIONS_AS_STRUCTS
} HiveShape;

/* The first argument, whose type the second states, as a hive_value of that shape. */
extern Datum hive_reshape_argument(FunctionCallInfo fcinfo, HiveShape shape);

#endif /* HIVE_VALUE_RESHAPE_H */
