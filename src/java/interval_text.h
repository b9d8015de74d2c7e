/*
 * interval_text.h
 *		Hive's text for its two interval types, both ways.
 *
 * An interval_year_month is the months of an Interval.  An interval_day_time is its days and time.
 */
#ifndef HIVE_INTERVAL_TEXT_H
#define HIVE_INTERVAL_TEXT_H

#include "common/slice.h"
#include "datatype/timestamp.h"

#define HIVE_INTERVAL_TEXT_SIZE 32

/* Whole days, and the rest, which has the same sign. */
typedef struct HiveDayTime
{
	int64 days;
	int64 microseconds;
} HiveDayTime;

extern HiveDayTime hive_day_time(int64 days, int64 microseconds);

/* Returns false if the days are too many. */
extern bool hive_make_day_time_interval(int64 days, int64 microseconds, Interval *result);

/* [-]y-m and [-]d h:m:s[.f], without white space around them. */
extern bool hive_parse_year_month(HiveSlice string, Interval *result);
extern bool hive_parse_day_time(HiveSlice string, Interval *result);

/* These return the end of what they wrote. */
extern char *hive_print_year_month(char *target, const Interval *interval);
extern char *hive_print_day_time(char *target, const Interval *interval);

#endif /* HIVE_INTERVAL_TEXT_H */
