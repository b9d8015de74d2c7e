/*
 * datetime_text.h
 *		Hive's text for dates and timestamps, both ways.
 *
 * The parsers return false for text that Hive does not take, and for a year that the Postgres type
 * cannot hold.  They drop nanoseconds and never produce infinity.
 *
 * Like Hive, the printers give a year before 1 AD without its era (1 BC is 0001) and put a plus
 * before one after 9999.  Hive has no infinity: it prints as in Postgres, and reads back as NULL.
 */
#ifndef HIVE_DATETIME_TEXT_H
#define HIVE_DATETIME_TEXT_H

#include "common/slice.h"
#include "java/calendar.h"

/* Room enough for any printer here. */
#define HIVE_DATETIME_TEXT_SIZE 32

/* Date.valueOf, as for a field of a file: y-m-d, and anything at all after a space. */
extern bool hive_parse_date(HiveSlice string, DateADT *result);

/* Timestamp.valueOf, as for a field of a file: y-m-d h:m:s[.f], or ISO's form with T. */
extern bool hive_parse_timestamp(HiveSlice string, Timestamp *result);

/* As CAST does: each also takes the other's text, and a zone, which is ignored. */
extern bool hive_parse_any_date(HiveSlice string, DateADT *result);
extern bool hive_parse_any_timestamp(HiveSlice string, Timestamp *result);

/* The printers return the end of what they wrote, and add no NUL. */
extern char *hive_print_date(char *target, DateADT date);
extern char *hive_print_time(char *target, TimeADT time);
extern char *hive_print_timestamp(char *target, Timestamp timestamp);

/* 00 to 99 */
extern const char hive_digit_pairs[];

static inline char *
hive_print_two_digits(char *target, uint32 value)
{
	memcpy(target, hive_digit_pairs + (size_t) 2 * value, 2);
	return target + 2;
}

static inline int64
hive_read_two_digits(const char *digits)
{
	return (digits[0] - '0') * 10 + (digits[1] - '0');
}

#endif /* HIVE_DATETIME_TEXT_H */
