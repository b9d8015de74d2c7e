/*
 * digit_layout.c
 *		Rounding a number's digits and laying them out.
 */
#include "postgres.h"

#include "common/results.h"
#include "java/digit_layout.h"

void
hive_decimal_digits(const HiveDecimal *value, HiveDigits *result)
{
	char buffer[HIVE_NUMBER_BUFFER_SIZE];
	int length = hive_format_decimal(value, 0, buffer);

	hive_scan_digits(hive_slice(buffer + value->negative, length - value->negative), result);
}

void
hive_cut_digits(HiveDigits *number, int64 keep, bool up)
{
	int count = (int) Max(keep, 0);

	if (keep >= number->count)
		return;
	while (count > 0 && number->digits[count - 1] == (up ? '9' : '0'))
		count--;

	if (up && count > 0)
		number->digits[count - 1]++;
	else if (up)
	{
		number->digits[count++] = '1';
		number->point++;
	}
	else if (count == 0)
		number->point = 0;
	number->count = count;
}

int64
hive_layout_size(const HiveDigitLayout *layout)
{
	int commas =
		layout->group_size > 0 && layout->whole > 0 ? (layout->whole - 1) / layout->group_size : 0;

	return (int64) layout->whole + commas + (layout->fraction > 0 || layout->always_point) +
		   layout->fraction;
}

char *
hive_put_digits(char *target, const HiveDigits *number, const HiveDigitLayout *layout)
{
	int in_group = layout->group_size > 0 ? (layout->whole - 1) % layout->group_size + 1 : -1;
	int significant = Min(layout->fraction, Max(number->count - number->point, 0));

	for (int left = layout->whole; left > 0; left--, in_group--)
	{
		if (in_group == 0)
		{
			*target++ = ',';
			in_group = layout->group_size;
		}
		*target++ = hive_digit_at(number, number->point - left);
	}
	if (layout->fraction > 0 || layout->always_point)
		*target++ = '.';
	for (int i = 0; i < significant; i++)
		target[i] = hive_digit_at(number, number->point + i);
	memset(target + significant, '0', layout->fraction - significant);
	return target + layout->fraction;
}

char *
hive_extend(StringInfo buffer, int64 size)
{
	if (size >= buffer->maxlen - buffer->len)
	{
		hive_check_result_size(buffer->len + size);
		enlargeStringInfo(buffer, (int) size);
	}
	buffer->len += (int) size;
	return buffer->data + buffer->len - size;
}
