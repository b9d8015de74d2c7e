/*
 * date_layout.c
 *		A short cut for date patterns that only put pairs of digits in fixed places.
 */
#include "postgres.h"

#include "java/date_layout.h"
#include "java/datetime_text.h"
#include "java/number_text.h"

/* The letter for each Pair. */
#define PAIR_LETTERS "yyMdHms"

typedef enum Pair
{
	PAIR_CENTURY,
	PAIR_YEAR,
	PAIR_MONTH,
	PAIR_DAY,
	PAIR_HOUR,
	PAIR_MINUTE,
	PAIR_SECOND,
	PAIR_COUNT
} Pair;

struct HiveDateLayout
{
	/* The literal text, with NUL where the digits go. */
	char blank[HIVE_DATE_LAYOUT_SIZE];
	int width;

	/* Where each pair starts.  One that the pattern lacks is put at "width", out of the way. */
	uint8 offsets[PAIR_COUNT];

	/* No literal could be taken for more of the number before it. */
	bool is_readable;
};

static bool
add_literal(HiveDateLayout *layout, HiveSlice literal)
{
	if (layout->width + literal.len > HIVE_DATE_LAYOUT_SIZE - 2)
		return false;
	if (literal.len > 0 && (hive_is_digit(literal.data[0]) || literal.data[0] == 'E' ||
							IS_HIGHBIT_SET(literal.data[0])))
		layout->is_readable = false;
	memcpy(layout->blank + layout->width, literal.data, literal.len);
	layout->width += literal.len;
	return true;
}

HiveDateLayout *
hive_date_layout(const HiveDatePattern *pattern)
{
	HiveDateLayout layout = {.is_readable = true};
	bool present[PAIR_COUNT] = {0};

	if (!add_literal(&layout, pattern->prefix))
		return NULL;
	for (int i = 0; i < pattern->field_count; i++)
	{
		const HiveDateField *field = &pattern->fields[i];
		const char *letter = strchr(PAIR_LETTERS, field->letter);

		if (letter == NULL || field->count != (field->letter == 'y' ? 4 : 2) ||
			present[letter - PAIR_LETTERS])
			return NULL;
		for (; *letter == field->letter; letter++)
		{
			present[letter - PAIR_LETTERS] = true;
			layout.offsets[letter - PAIR_LETTERS] = layout.width;
			layout.width += 2;
		}
		if (!add_literal(&layout, field->suffix))
			return NULL;
	}
	for (int pair = 0; pair < PAIR_COUNT; pair++)
		if (!present[pair])
			layout.offsets[pair] = layout.width;
	return memcpy(palloc(sizeof(layout)), &layout, sizeof(layout));
}

char *
hive_date_layout_print(const HiveDateLayout *layout, char *target, int64 days, uint32 millis)
{
	HiveDate date = hive_date_from_days(days);
	const uint8 *offsets = layout->offsets;
	uint32 seconds = millis / 1000;

	if (days < HIVE_REFORM_DAY || date.year > 9999)
		return NULL;
	memcpy(target, layout->blank, HIVE_DATE_LAYOUT_SIZE);
	hive_print_two_digits(target + offsets[PAIR_CENTURY], (uint32) date.year / 100);
	hive_print_two_digits(target + offsets[PAIR_YEAR], (uint32) date.year % 100);
	hive_print_two_digits(target + offsets[PAIR_MONTH], date.month);
	hive_print_two_digits(target + offsets[PAIR_DAY], date.day);
	hive_print_two_digits(target + offsets[PAIR_HOUR], seconds / SECS_PER_HOUR);
	hive_print_two_digits(target + offsets[PAIR_MINUTE], seconds / SECS_PER_MINUTE % MINS_PER_HOUR);
	hive_print_two_digits(target + offsets[PAIR_SECOND], seconds % SECS_PER_MINUTE);
	return target + layout->width;
}

static inline int64
read_pair(const HiveDateLayout *layout, const char *text, Pair pair, int fallback)
{
	return layout->offsets[pair] == layout->width
			   ? fallback
			   : hive_read_two_digits(text + layout->offsets[pair]);
}

bool
hive_date_layout_parse(const HiveDateLayout *layout, HiveSlice text, int64 *millis)
{
	int64 year, days, seconds;

	if (!layout->is_readable || text.len != layout->width || text.len == 0)
		return false;
	for (int i = 0; i < text.len; i++)
		if (layout->blank[i] == '\0' ? !hive_is_digit(text.data[i])
									 : text.data[i] != layout->blank[i])
			return false;

	year = read_pair(layout, text.data, PAIR_CENTURY, 19) * 100 +
		   read_pair(layout, text.data, PAIR_YEAR, 70);
	days = hive_days_from_fields(year, read_pair(layout, text.data, PAIR_MONTH, 1),
								 read_pair(layout, text.data, PAIR_DAY, 1));
	seconds = read_pair(layout, text.data, PAIR_HOUR, 0) * SECS_PER_HOUR +
			  read_pair(layout, text.data, PAIR_MINUTE, 0) * SECS_PER_MINUTE +
			  read_pair(layout, text.data, PAIR_SECOND, 0);
	*millis = ((days - HIVE_UNIX_EPOCH_DAY) * SECS_PER_DAY + seconds) * 1000;
	return year > HIVE_REFORM_YEAR;
}
