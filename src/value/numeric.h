/*
 * numeric.h
 *		Between the server's numeric and Hive's decimal.
 */
#ifndef HIVE_NUMERIC_H
#define HIVE_NUMERIC_H

#include "java/decimal.h"

/*
 * The decimal keeps the numeric's scale as far as 38 digits allow, and is rounded there.  Returns
 * false for NaN, an infinity, or more than 38 digits before the point.
 */
extern bool hive_numeric_to_decimal(Datum numeric, HiveDecimal *result);

/* The same, but also false if the digits that the numeric shows are more than 38. */
extern bool hive_numeric_is_decimal(Datum numeric, HiveDecimal *result);

/* As numeric_cmp, which copies its arguments first.  Only the sign counts. */
extern int hive_numeric_compare(Datum a, Datum b);

extern Datum hive_decimal_to_numeric(const HiveDecimal *value);

/* The numeric of a decimal(precision, scale), or false if the value does not fit one. */
extern bool hive_decimal_to_numeric_as(const HiveDecimal *value, int precision, int scale,
									   Datum *result);

#endif /* HIVE_NUMERIC_H */
