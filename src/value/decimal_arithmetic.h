/*
 * decimal_arithmetic.h
 *		Arithmetic on Hive's decimals.
 *
 * A result is rounded half up to 38 digits.  False is Hive's NULL: more digits than that before
 * the point, or a zero divisor.  Hive never rounds a product: one that is not exact in 38 digits
 * is NULL.  The result may be one of the operands.
 */
#ifndef HIVE_DECIMAL_ARITHMETIC_H
#define HIVE_DECIMAL_ARITHMETIC_H

#include "java/decimal.h"

typedef bool (*HiveDecimalOperator)(const HiveDecimal *a, const HiveDecimal *b,
									HiveDecimal *result);

extern bool hive_decimal_add(const HiveDecimal *a, const HiveDecimal *b, HiveDecimal *result);
extern bool hive_decimal_subtract(const HiveDecimal *a, const HiveDecimal *b, HiveDecimal *result);
extern bool hive_decimal_multiply(const HiveDecimal *a, const HiveDecimal *b, HiveDecimal *result);
extern bool hive_decimal_divide(const HiveDecimal *a, const HiveDecimal *b, HiveDecimal *result);
extern bool hive_decimal_remainder(const HiveDecimal *a, const HiveDecimal *b, HiveDecimal *result);

/* The same as dividing and then enforcing decimal(precision, scale), but much quicker. */
extern bool hive_decimal_divide_as(const HiveDecimal *a, const HiveDecimal *b, int precision,
								   int scale, HiveDecimal *result);

extern int hive_decimal_compare(const HiveDecimal *a, const HiveDecimal *b);

#endif /* HIVE_DECIMAL_ARITHMETIC_H */
