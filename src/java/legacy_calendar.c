/*
 * legacy_calendar.c
 *		java.util.GregorianCalendar, which is Julian before October 15, 1582.
 */
#include "postgres.h"

#include "java/legacy_calendar.h"

/* By 2000 the Julian calendar was 13 days behind. */
#define JULIAN_MARCH_2000 (HIVE_MARCH_2000 + 13)

HiveDate
hive_julian_date(int64 days)
{
	int64 since_march = days - JULIAN_MARCH_2000;

	return hive_date_after_march(2000 + 4 * hive_floor_div(since_march, HIVE_DAYS_PER_4_YEARS),
								 (uint32) hive_floor_mod(since_march, HIVE_DAYS_PER_4_YEARS));
}

int64
hive_julian_days(int64 year, int64 month, int64 day)
{
	int64 months = (year - 2000) * MONTHS_PER_YEAR + month - 3;
	int64 cycles = hive_floor_div(months, 48);

	/* In the four years from March 2000 the two calendars keep step. */
	return hive_days_from_fields(2000, 3 + months - cycles * 48, day) +
		   (JULIAN_MARCH_2000 - HIVE_MARCH_2000) + cycles * HIVE_DAYS_PER_4_YEARS;
}

int64
hive_legacy_days(int64 year, int64 month, int64 day)
{
	int64 days = hive_days_from_fields(year, month, day);

	if (likely(year >= HIVE_REFORM_YEAR && days >= HIVE_REFORM_DAY))
		return days;
	return hive_julian_days(year, month, day);
}

int
hive_legacy_days_in_month(int64 year, int month)
{
	if (year < HIVE_REFORM_YEAR && month == 2 && year % 4 == 0)
		return 29;
	return hive_days_in_month(year, month);
}

int64
hive_legacy_add_months(HiveDate date, int32 months)
{
	int64 total = (int64) date.year * MONTHS_PER_YEAR + date.month - 1 + months;
	int64 year = hive_floor_div(total, MONTHS_PER_YEAR);
	int month = (int) hive_floor_mod(total, MONTHS_PER_YEAR) + 1;

	/* In the year of the reform alone, Java lets the day run into the next month. */
	if (date.day > 28 && year != HIVE_REFORM_YEAR)
		date.day = Min(date.day, hive_legacy_days_in_month(year, month));
	return hive_legacy_days(year, month, date.day);
}

/* A week belongs to the year of its deciding day: Thursday for ISO, Saturday in the US. */
HiveWeek
hive_legacy_week(int64 days, HiveWeekRule rule)
{
	int64 deciding = rule == HIVE_ISO_WEEKS ? hive_day_on_or_before(days, HIVE_MONDAY) + 3
											: hive_day_on_or_before(days, HIVE_SUNDAY) + 6;
	int32 year = hive_legacy_date(deciding).year;

	return (HiveWeek){year,
					  (int) (deciding - hive_legacy_days(year, 1, 1)) / HIVE_DAYS_PER_WEEK + 1};
}
