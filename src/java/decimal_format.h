/*
 * decimal_format.h
 *		java.text.DecimalFormat, in US English.
 */
#ifndef HIVE_DECIMAL_FORMAT_H
#define HIVE_DECIMAL_FORMAT_H

#include "java/decimal.h"

typedef struct HiveAffixes
{
	HiveSlice prefix;
	HiveSlice suffix;
} HiveAffixes;

typedef struct HiveDecimalFormat
{
	HiveAffixes positive;
	HiveAffixes negative;
	int min_whole;
	int max_whole; /* counts only with an exponent */
	int min_fraction;
	int max_fraction;
	int group_size;		 /* or 0 */
	int exponent_digits; /* or 0 for no exponent */
	int shift;			 /* places that the point moves: 2 for percent, 3 for per mille */
	bool always_point;
} HiveDecimalFormat;

/* A HiveCompiler of one source, which gives a HiveDecimalFormat or raises an error. */
extern void *hive_decimal_format_compiler(const HiveSlice *sources);

/* Each returns a text datum. */
extern Datum hive_decimal_format_double(const HiveDecimalFormat *format, double value);
extern Datum hive_decimal_format_integer(const HiveDecimalFormat *format, int64 value);
extern Datum hive_decimal_format_decimal(const HiveDecimalFormat *format, const HiveDecimal *value);

#endif /* HIVE_DECIMAL_FORMAT_H */
