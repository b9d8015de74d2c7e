/*
 * digit_layout.h
 *		Rounding a number's digits and laying them out, for Formatter and DecimalFormat alike.
 */
#ifndef HIVE_DIGIT_LAYOUT_H
#define HIVE_DIGIT_LAYOUT_H

#include "java/decimal.h"
#include "lib/stringinfo.h"

typedef struct HiveDigitLayout
{
	int whole;		/* digits before the point; zeros fill up on the left */
	int group_size; /* between commas, or 0 */
	int fraction;	/* digits after the point; zeros fill up on the right */
	bool always_point;
} HiveDigitLayout;

extern void hive_decimal_digits(const HiveDecimal *value, HiveDigits *result);

/* Leaves the first "keep" digits, which may be none or fewer, adding one to the last if "up". */
extern void hive_cut_digits(HiveDigits *number, int64 keep, bool up);

extern int64 hive_layout_size(const HiveDigitLayout *layout);

/* Returns the end of what it wrote. */
extern char *hive_put_digits(char *target, const HiveDigits *number, const HiveDigitLayout *layout);

/* Adds "size" bytes for the caller to fill, or refuses a result that would be too large. */
extern char *hive_extend(StringInfo buffer, int64 size);

static inline char
hive_digit_at(const HiveDigits *number, int64 index)
{
	return index >= 0 && index < number->count ? number->digits[index] : '0';
}

#endif /* HIVE_DIGIT_LAYOUT_H */
