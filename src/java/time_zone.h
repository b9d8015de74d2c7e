/*
 * time_zone.h
 *		Java's time zones, on the server's zone data.
 */
#ifndef HIVE_TIME_ZONE_H
#define HIVE_TIME_ZONE_H

#include "common/slice.h"
#include "datatype/timestamp.h"
#include "pgtime.h"

typedef struct HiveZone
{
	const pg_tz *rules; /* NULL for a fixed offset */
	int offset;			/* seconds east of Greenwich */
} HiveZone;

/* What a name such as PDT says when it is written after a time. */
typedef struct HiveZoneLabel
{
	HiveZone zone;
	int saving; /* seconds ahead of the zone's standard time, or HIVE_SAVING_IN_FORCE */
} HiveZoneLabel;

#define HIVE_SAVING_IN_FORCE (-1)

/* TimeZone.getTimeZone: a region, an old alias such as PST, or GMT+8.  Anything else is UTC. */
extern HiveZone hive_zone(HiveSlice name);

/* The regions alone, such as Asia/Tokyo and PRC. */
extern bool hive_zone_of_region(HiveSlice name, HiveZone *zone);

/*
 * As in java.time, a local time that is skipped or repeated has the offset from before the change.
 * These return false if the result is out of range.
 */
extern bool hive_zone_from_utc(HiveZone zone, Timestamp *timestamp);
extern bool hive_zone_to_utc(HiveZone zone, Timestamp *timestamp);

/* Takes a label from the front of the text, as SimpleDateFormat does. */
extern bool hive_take_zone_label(HiveSlice *rest, HiveZoneLabel *label);

/* The offsets of java.util.TimeZone at a local time, given in seconds since 1970. */
extern int hive_legacy_zone_offset(HiveZone zone, int64 local_time);
extern int hive_legacy_standard_offset(HiveZone zone, int64 local_time);

#endif /* HIVE_TIME_ZONE_H */
