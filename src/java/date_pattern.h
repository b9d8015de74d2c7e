/*
 * date_pattern.h
 *		java.text.SimpleDateFormat, in US English and UTC.
 */
#ifndef HIVE_DATE_PATTERN_H
#define HIVE_DATE_PATTERN_H

#include "common/slice.h"
#include "java/legacy_calendar.h"

#define HIVE_MAX_DATE_PATTERN_SIZE 65536

/* A run of one pattern letter, and the literal text between it and the next run. */
typedef struct HiveDateField
{
	char letter;
	int count;
	HiveSlice suffix;
} HiveDateField;

typedef struct HiveDateLayout HiveDateLayout;

typedef struct HiveDatePattern
{
	const char *fault;			  /* why Java refuses the pattern, or NULL */
	int max_width;				  /* the room that printing needs */
	const HiveDateLayout *layout; /* a faster form, or NULL */
	HiveSlice prefix;
	int field_count;
	HiveDateField fields[FLEXIBLE_ARRAY_MEMBER];
} HiveDatePattern;

/* The first three letters of each are its short form. */
extern const HiveSlice hive_month_names[MONTHS_PER_YEAR];
extern const HiveSlice hive_day_names[HIVE_DAYS_PER_WEEK];

#define HIVE_SHORT_NAME_LENGTH 3

extern HiveDatePattern *hive_date_pattern_compile(HiveSlice source);

/* Prints the time that lies "millis" into a day, and returns the end of the text. */
extern char *hive_date_pattern_print(const HiveDatePattern *pattern, char *target, int64 days,
									 uint32 millis);

/* Reads the start of the text, leniently, as milliseconds since 1970. */
extern bool hive_date_pattern_parse(const HiveDatePattern *pattern, HiveSlice text, int64 *millis);

#endif /* HIVE_DATE_PATTERN_H */
