/*
 * date_fields.h
 *		The fields that SimpleDateFormat has read, and the time that they add up to.
 */
#ifndef HIVE_DATE_FIELDS_H
#define HIVE_DATE_FIELDS_H

#include "java/time_zone.h"

typedef enum HiveDateUnit
{
	HIVE_UNIT_ERA, /* 0 is BC */
	HIVE_UNIT_YEAR,
	HIVE_UNIT_WEEK_YEAR,
	HIVE_UNIT_MONTH, /* from 0 */
	HIVE_UNIT_WEEK_OF_YEAR,
	HIVE_UNIT_WEEK_OF_MONTH,
	HIVE_UNIT_WEEKDAY_IN_MONTH, /* 2 for "the second Friday" */
	HIVE_UNIT_DAY_OF_YEAR,
	HIVE_UNIT_DAY_OF_MONTH,
	HIVE_UNIT_DAY_OF_WEEK, /* 1 is Sunday */
	HIVE_UNIT_HALF_DAY,	   /* 1 is PM */
	HIVE_UNIT_HOUR_OF_HALF_DAY,
	HIVE_UNIT_HOUR,
	HIVE_UNIT_MINUTE,
	HIVE_UNIT_SECOND,
	HIVE_UNIT_MILLISECOND,
	HIVE_UNIT_STANDARD_OFFSET, /* this and the next are in seconds */
	HIVE_UNIT_SAVING,
	HIVE_UNIT_COUNT
} HiveDateUnit;

/* Starts as all zeros.  A value may be far outside its range, and carries over. */
typedef struct HiveDateFields
{
	int32 values[HIVE_UNIT_COUNT];
	int32 ranks[HIVE_UNIT_COUNT]; /* 0 if not given; of two that conflict, the higher wins */
	int32 last_rank;
	HiveZone zone; /* supplies the offsets that are not given */
} HiveDateFields;

static inline void
hive_date_fields_set(HiveDateFields *fields, HiveDateUnit unit, int32 value)
{
	fields->values[unit] = value;
	fields->ranks[unit] = ++fields->last_rank;
}

/* Milliseconds since 1970, which wrap around as in Java. */
extern int64 hive_date_fields_millis(const HiveDateFields *fields);

#endif /* HIVE_DATE_FIELDS_H */
