/*
 * date_layout.h
 *		A short cut for date patterns that only put pairs of digits in fixed places.
 *
 * Most do: yyyy-MM-dd HH:mm:ss, yyyyMMdd, dd/MM/yyyy.
 */
#ifndef HIVE_DATE_LAYOUT_H
#define HIVE_DATE_LAYOUT_H

#include "java/date_pattern.h"

/* A layout is narrower than this, but may scribble on this many bytes as it prints. */
#define HIVE_DATE_LAYOUT_SIZE 32

/* Returns NULL for a pattern of any other kind. */
extern HiveDateLayout *hive_date_layout(const HiveDatePattern *pattern);

/* These return NULL or false for what they leave to the pattern, such as a year of five digits. */
extern char *hive_date_layout_print(const HiveDateLayout *layout, char *target, int64 days,
									uint32 millis);
extern bool hive_date_layout_parse(const HiveDateLayout *layout, HiveSlice text, int64 *millis);

#endif /* HIVE_DATE_LAYOUT_H */
