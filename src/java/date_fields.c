/*
 * date_fields.c
 *		The time that a set of fields names, by the rules of a lenient java.util.Calendar.
 *
 * There are five ways to name a day.  Of those that are complete, the one that was completed last
 * decides; if none is, the last field that belongs to one does.  Absurd values overflow just as in
 * Java, which the server's -fwrapv allows.
 */
#include "postgres.h"

#include "java/date_fields.h"
#include "java/legacy_calendar.h"

#define VALUE(unit) (fields->values[HIVE_UNIT_##unit])
#define RANK(unit) (fields->ranks[HIVE_UNIT_##unit])
#define VALUE_OR(unit, fallback) (RANK(unit) > 0 ? VALUE(unit) : (fallback))

typedef int64 (*Calendar)(int64 year, int64 month, int64 day);

/* The rank of two fields that count only together. */
static inline int
joint_rank(int first, int second)
{
	return first > 0 && second > 0 ? Max(first, second) : 0;
}

/* The field that, with the day of the week if it needs one, names the day. */
static inline HiveDateUnit
deciding_unit(const HiveDateFields *fields)
{
	static const HiveDateUnit week_units[] = {HIVE_UNIT_WEEK_OF_MONTH, HIVE_UNIT_WEEKDAY_IN_MONTH,
											  HIVE_UNIT_WEEK_OF_YEAR};
	HiveDateUnit day =
		RANK(DAY_OF_YEAR) > RANK(DAY_OF_MONTH) ? HIVE_UNIT_DAY_OF_YEAR : HIVE_UNIT_DAY_OF_MONTH;
	HiveDateUnit week = HIVE_UNIT_WEEKDAY_IN_MONTH;

	for (size_t i = 0; i < lengthof(week_units); i++)
		if (fields->ranks[week_units[i]] > fields->ranks[week])
			week = week_units[i];

	if (fields->ranks[day] > 0)
		return joint_rank(fields->ranks[week], RANK(DAY_OF_WEEK)) > fields->ranks[day] ? week : day;
	return fields->ranks[week] > 0 || RANK(DAY_OF_WEEK) > 0 ? week : day;
}

/* The first week is the one, from Sunday, that holds the period's first day. */
static int64
day_in_first_week(int64 period_start, int64 day_of_week)
{
	int64 saturday = hive_day_on_or_before(period_start, HIVE_SUNDAY) + 6;

	return hive_day_on_or_before(saturday, day_of_week - 1);
}

static inline int64
day_in_calendar(const HiveDateFields *fields, HiveDateUnit unit, int32 year, Calendar calendar)
{
	int32 month_year = year + (int32) hive_floor_div(VALUE(MONTH), MONTHS_PER_YEAR);
	int64 month = hive_floor_mod(VALUE(MONTH), MONTHS_PER_YEAR) + 1;
	int64 day_of_week = VALUE_OR(DAY_OF_WEEK, 1);
	int32 nth;

	switch (unit)
	{
		case HIVE_UNIT_DAY_OF_MONTH:
			return calendar(month_year, month, VALUE_OR(DAY_OF_MONTH, 1));
		case HIVE_UNIT_DAY_OF_YEAR:
			return calendar(year, 1, VALUE(DAY_OF_YEAR));
		case HIVE_UNIT_WEEK_OF_YEAR:
			return day_in_first_week(calendar(year, 1, 1), day_of_week) +
				   ((int64) VALUE(WEEK_OF_YEAR) - 1) * HIVE_DAYS_PER_WEEK;
		case HIVE_UNIT_WEEK_OF_MONTH:
			return day_in_first_week(calendar(month_year, month, 1), day_of_week) +
				   (int32) ((VALUE(WEEK_OF_MONTH) - 1) * HIVE_DAYS_PER_WEEK);
		default:
			/* A negative number counts from the month's end. */
			nth = VALUE_OR(WEEKDAY_IN_MONTH, 1);
			return hive_day_on_or_before(
				nth >= 0
					? calendar(month_year, month, (int32) (nth * HIVE_DAYS_PER_WEEK))
					: calendar(month_year, month + 1, (int32) ((nth + 1) * HIVE_DAYS_PER_WEEK)),
				day_of_week - 1);
	}
}

static inline int64
day_from_year(const HiveDateFields *fields, int64 carried_days)
{
	HiveDateUnit unit = deciding_unit(fields);
	int32 year = VALUE_OR(ERA, 1) == 1 ? VALUE_OR(YEAR, 1970) : 1 - VALUE_OR(YEAR, 1970);
	bool counts_from_january = unit == HIVE_UNIT_DAY_OF_YEAR || unit == HIVE_UNIT_WEEK_OF_YEAR;
	int64 days = day_in_calendar(fields, unit, year, hive_days_from_fields) + carried_days;

	if (likely(days >= HIVE_REFORM_DAY && year >= HIVE_REFORM_YEAR + counts_from_january))
		return days;
	return day_in_calendar(fields, unit, year, hive_julian_days) + carried_days;
}

/* Where a day lands once its milliseconds have overflowed. */
static int64
wrapped_day(int64 days)
{
	return HIVE_UNIX_EPOCH_DAY +
		   hive_floor_div((days - HIVE_UNIX_EPOCH_DAY) * HIVE_MSECS_PER_DAY, HIVE_MSECS_PER_DAY);
}

/* With Y, the month and the day of the month count for nothing. */
static int64
day_from_week_year(const HiveDateFields *fields, bool before_christ)
{
	int32 year = before_christ ? 1 - VALUE(WEEK_YEAR) : VALUE(WEEK_YEAR);
	int32 week = VALUE_OR(WEEK_OF_YEAR, 1);
	int64 weekday = (int64) VALUE_OR(DAY_OF_WEEK, 1) - 1;

	/* A day outside 1 to 7 carries into the week, and is then counted from Monday. */
	if (weekday < 0 || weekday >= HIVE_DAYS_PER_WEEK)
	{
		week += (int32) hive_floor_div(weekday, HIVE_DAYS_PER_WEEK);
		weekday = hive_floor_mod(weekday + HIVE_MONDAY, HIVE_DAYS_PER_WEEK);
	}
	return wrapped_day(hive_day_on_or_before(hive_legacy_days(year, 1, 1), HIVE_SUNDAY)) +
		   (int32) ((week - 1) * HIVE_DAYS_PER_WEEK + (int32) weekday);
}

static inline int64
time_of_day(const HiveDateFields *fields)
{
	int64 hours = VALUE(HOUR);

	if (RANK(HOUR) == 0 || joint_rank(RANK(HOUR_OF_HALF_DAY), RANK(HALF_DAY)) > RANK(HOUR))
		hours = (int64) VALUE(HALF_DAY) * 12 + VALUE(HOUR_OF_HALF_DAY);
	return ((hours * MINS_PER_HOUR + VALUE(MINUTE)) * SECS_PER_MINUTE + VALUE(SECOND)) * 1000 +
		   VALUE(MILLISECOND);
}

static inline int64
zone_offset(const HiveDateFields *fields, int64 local_millis)
{
	int64 local_time = hive_floor_div(local_millis, 1000);

	if (likely(fields->zone.rules == NULL))
		return VALUE_OR(STANDARD_OFFSET, fields->zone.offset) + VALUE(SAVING);
	if (RANK(SAVING) == 0)
		return hive_legacy_zone_offset(fields->zone, local_time);
	return VALUE_OR(STANDARD_OFFSET, hive_legacy_standard_offset(fields->zone, local_time)) +
		   VALUE(SAVING);
}

int64
hive_date_fields_millis(const HiveDateFields *fields)
{
	int64 time = time_of_day(fields);
	int64 carried_days = hive_floor_div(time, HIVE_MSECS_PER_DAY);
	int64 days = day_from_year(fields, carried_days);
	int64 local;

	if (unlikely(RANK(WEEK_YEAR) > RANK(YEAR)))
	{
		HiveDate date = hive_legacy_date(
			day_from_week_year(fields, wrapped_day(days) < hive_julian_days(1, 1, 1)));

		days = hive_legacy_days(date.year, date.month, date.day + carried_days);
	}
	local = (days - HIVE_UNIX_EPOCH_DAY - carried_days) * HIVE_MSECS_PER_DAY + time;
	return local - zone_offset(fields, local) * 1000;
}
