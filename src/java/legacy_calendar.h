/*
 * legacy_calendar.h
 *		java.util.GregorianCalendar, which is Julian before October 15, 1582.
 *
 * Hive reads and holds dates in the proleptic calendar, but many of its functions take them apart
 * with this one.  So day('1500-03-01') is 20.
 */
#ifndef HIVE_LEGACY_CALENDAR_H
#define HIVE_LEGACY_CALENDAR_H

#include "java/calendar.h"

#define HIVE_REFORM_YEAR 1582
#define HIVE_REFORM_DAY (2299161 - POSTGRES_EPOCH_JDATE)

typedef enum HiveWeekRule
{
	HIVE_US_WEEKS, /* start on Sunday; the first holds January 1 */
	HIVE_ISO_WEEKS /* start on Monday; the first holds January 4 */
} HiveWeekRule;

typedef struct HiveWeek
{
	int32 year;
	int number;
} HiveWeek;

extern HiveDate hive_julian_date(int64 days);
extern int64 hive_julian_days(int64 year, int64 month, int64 day);
extern int64 hive_legacy_days(int64 year, int64 month, int64 day);
extern int hive_legacy_days_in_month(int64 year, int month);

/* Calendar.add: a day past the end of the new month becomes its last. */
extern int64 hive_legacy_add_months(HiveDate date, int32 months);

extern HiveWeek hive_legacy_week(int64 days, HiveWeekRule rule);

static inline HiveDate
hive_legacy_date(int64 days)
{
	return likely(days >= HIVE_REFORM_DAY) ? hive_date_from_days(days) : hive_julian_date(days);
}

static inline bool
hive_legacy_is_month_end(HiveDate date)
{
	return date.day >= 28 && date.day == hive_legacy_days_in_month(date.year, date.month);
}

#endif /* HIVE_LEGACY_CALENDAR_H */
