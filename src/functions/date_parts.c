/*
 * date_parts.c
 *		The parts of a date or timestamp.
 *
 * year, month, day and weekofyear use Java's legacy calendar, and the others do not.
 */
#include "postgres.h"

#include "functions/date_argument.h"
#include "java/legacy_calendar.h"

static inline int32
year_of(DateADT date)
{
	return hive_year_of_era(hive_legacy_date(date).year);
}

static inline int32
quarter_of(DateADT date)
{
	return (hive_date_from_days(date).month + 2) / 3;
}

static inline int32
month_of(DateADT date)
{
	return hive_legacy_date(date).month;
}

static inline int32
week_of(DateADT date)
{
	return hive_legacy_week(date, HIVE_ISO_WEEKS).number;
}

static inline int32
day_of(DateADT date)
{
	return hive_legacy_date(date).day;
}

static inline int32
weekday_of(DateADT date)
{
	return hive_day_of_week(date) + 1;
}

static pg_attribute_always_inline Datum
part_of_date(FunctionCallInfo fcinfo, int32 (*part)(DateADT), HiveDateSource source)
{
	DateADT date;

	if (!hive_arg_date(fcinfo, 0, source, &date))
		PG_RETURN_NULL();
	PG_RETURN_INT32(part(date));
}

HIVE_DATE_OVERLOADS(hive_year, part_of_date, fcinfo, year_of);
HIVE_DATE_OVERLOADS(hive_quarter, part_of_date, fcinfo, quarter_of);
HIVE_DATE_OVERLOADS(hive_month, part_of_date, fcinfo, month_of);
HIVE_DATE_OVERLOADS(hive_weekofyear, part_of_date, fcinfo, week_of);
HIVE_DATE_OVERLOADS(hive_day, part_of_date, fcinfo, day_of);
HIVE_DATE_OVERLOADS(hive_dayofweek, part_of_date, fcinfo, weekday_of);

static pg_attribute_always_inline Datum
part_of_time(FunctionCallInfo fcinfo, int64 unit, HiveDateSource source)
{
	Timestamp timestamp;

	if (!hive_arg_timestamp(fcinfo, 0, source, &timestamp))
		PG_RETURN_NULL();
	PG_RETURN_INT32(hive_timestamp_time(timestamp) / unit % 60);
}

HIVE_DATE_OVERLOADS(hive_hour, part_of_time, fcinfo, USECS_PER_HOUR);
HIVE_DATE_OVERLOADS(hive_minute, part_of_time, fcinfo, USECS_PER_MINUTE);
HIVE_DATE_OVERLOADS(hive_second, part_of_time, fcinfo, USECS_PER_SEC);

static pg_attribute_always_inline Datum
date_only(FunctionCallInfo fcinfo, HiveDateSource source)
{
	DateADT date;

	if (!hive_arg_date(fcinfo, 0, source, &date))
		PG_RETURN_NULL();
	PG_RETURN_DATEADT(date);
}

HIVE_DATE_FUNCTION(hive_to_date, date_only);
