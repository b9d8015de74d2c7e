/*
 * options.h
 *		The arguments of transform.
 */
#ifndef HIVE_TRANSFORM_OPTIONS_H
#define HIVE_TRANSFORM_OPTIONS_H

#include "fmgr.h"
#include "value/row_format.h"

/* What the script reads, or what it prints. */
typedef struct HiveTransformSide
{
	const char *name; /* "input" or "output", as its options begin */
	HiveRowFormat format;
	const HiveType **types; /* NULL unless stated */
	int type_count;
} HiveTransformSide;

typedef struct HiveTransformOptions
{
	const char *query;
	List *arguments; /* the program, then its arguments */
	List *variables;
	bool escape;
	HiveTransformSide input;
	HiveTransformSide output;
} HiveTransformOptions;

extern HiveTransformOptions hive_transform_options(FunctionCallInfo fcinfo);

extern HiveRowColumns hive_transform_columns(const HiveTransformSide *side, TupleDesc descriptor,
											 HiveRowDirection direction);

#endif /* HIVE_TRANSFORM_OPTIONS_H */
