/*
 * time_zones.c
 *		Between UTC and the time in a zone.
 */
#include "postgres.h"

#include "common/cache.h"
#include "functions/date_argument.h"
#include "java/time_zone.h"

#define MAX_OFFSET (18 * SECS_PER_HOUR)

static void *
compile_zone(const HiveSlice *sources)
{
	HiveZone *zone = palloc(sizeof(HiveZone));

	*zone = hive_zone(sources[0]);
	if (abs(zone->offset) > MAX_OFFSET)
		ereport(ERROR, (errcode(ERRCODE_INVALID_TIME_ZONE_DISPLACEMENT_VALUE),
						errmsg("time zone \"%s\" is out of range", hive_excerpt(sources[0])),
						errdetail("An offset is at most 18 hours.")));
	return zone;
}

/* Hive passes the timestamp through its text, so a year BC becomes the same year AD. */
static pg_noinline Timestamp
without_era(Timestamp timestamp)
{
	HiveDate date = hive_date_from_days(hive_timestamp_date(timestamp));
	int32 year = hive_year_of_era(date.year);
	int day = Min(date.day, hive_days_in_month(year, date.month));

	return hive_days_from_fields(year, date.month, day) * USECS_PER_DAY +
		   hive_timestamp_time(timestamp);
}

static pg_attribute_always_inline Datum
shift(FunctionCallInfo fcinfo, bool (*convert)(HiveZone, Timestamp *), HiveDateSource source)
{
	Timestamp timestamp;

	if (!hive_arg_timestamp(fcinfo, 0, source, &timestamp))
		PG_RETURN_NULL();
	if (unlikely(timestamp < hive_days_from_fields(1, 1, 1) * USECS_PER_DAY))
		timestamp = without_era(timestamp);
	if (!convert(*(HiveZone *) hive_compiled_arguments(fcinfo, 1, 1, compile_zone), &timestamp))
		hive_date_range_error();
	PG_RETURN_TIMESTAMP(timestamp);
}

HIVE_DATE_OVERLOADS(hive_from_utc_timestamp, shift, fcinfo, hive_zone_from_utc);
HIVE_DATE_OVERLOADS(hive_to_utc_timestamp, shift, fcinfo, hive_zone_to_utc);
