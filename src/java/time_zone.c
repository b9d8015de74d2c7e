/*
 * time_zone.c
 *		Java's time zones, on the server's zone data.
 *
 * pg_tzset takes far more than Java does: any case, any file in its folder, and POSIX rules such
 * as UTC+8, whose sign is the opposite of Java's.  It also keeps every zone for good.  So a name is
 * vetted before it gets there, and must come back spelled the same.
 */
#include "postgres.h"

#include <unicode/ucal.h>
#include <unicode/ustring.h>

#include "common/cache.h"
#include "java/calendar.h"
#include "java/datetime_scan.h"
#include "java/time_zone.h"
#include "utils/memutils.h"

#define MAX_NAME_LENGTH 63

/* java.util.TimeZone knows the years from 1900 to 2037; before them it has the last offset. */
#define LEGACY_FIRST_TIME INT64CONST(-2208988800)
#define LEGACY_LAST_TIME INT64CONST(2114380800)

#define SYSTEM_V_SUMMER ",M4.5.0,M10.5.0"

/* Names of Java's that the zone data lacks or gives another meaning, as POSIX rules. */
static const struct
{
	const char *name;
	const char *rule;
} java_zones[] = {
	{"EST", "EST5"},
	{"MST", "MST7"},
	{"HST", "HST10"},
	{"SystemV/AST4", "AST4"},
	{"SystemV/EST5", "EST5"},
	{"SystemV/CST6", "CST6"},
	{"SystemV/MST7", "MST7"},
	{"SystemV/PST8", "PST8"},
	{"SystemV/YST9", "YST9"},
	{"SystemV/HST10", "HST10"},
	{"SystemV/AST4ADT", "AST4ADT" SYSTEM_V_SUMMER},
	{"SystemV/EST5EDT", "EST5EDT" SYSTEM_V_SUMMER},
	{"SystemV/CST6CDT", "CST6CDT" SYSTEM_V_SUMMER},
	{"SystemV/MST7MDT", "MST7MDT" SYSTEM_V_SUMMER},
	{"SystemV/PST8PDT", "PST8PDT" SYSTEM_V_SUMMER},
	{"SystemV/YST9YDT", "YST9YDT" SYSTEM_V_SUMMER},
};

/* Names that the zone data or ICU has, and Java has not. */
static const char *const foreign_zones[] = {
	"Canada/East-Saskatchewan", "Factory", "GMT+0", "GMT-0", "ROC", "US/Pacific-New"};

/* Every other name of three letters is an alias that java.time does not know. */
static const char *const short_regions[] = {"CET", "EET", "GMT", "MET", "PRC",
											"ROK", "UCT", "UTC", "WET"};

static bool
is_listed(const char *name, const char *const *names, int count)
{
	for (int i = 0; i < count; i++)
		if (strcmp(name, names[i]) == 0)
			return true;
	return false;
}

static const pg_tz *
load_exactly(const char *name)
{
	pg_tz *rules = pg_tzset(name);

	return rules != NULL && strcmp(pg_get_timezone_name(rules), name) == 0 ? rules : NULL;
}

/* ICU has all of Java's aliases, and the old names that some systems leave out of their data. */
static bool
find_main_name(const char *name, char *main_name)
{
	UChar wide[MAX_NAME_LENGTH + 1];
	UChar canonical[MAX_NAME_LENGTH + 1] = {0};
	UErrorCode status = U_ZERO_ERROR;
	UBool known = false;

	u_strFromUTF8(wide, lengthof(wide), NULL, name, -1, &status);
	ucal_getCanonicalTimeZoneID(wide, -1, canonical, MAX_NAME_LENGTH, &known, &status);
	u_strToUTF8(main_name, MAX_NAME_LENGTH + 1, NULL, canonical, -1, &status);
	return U_SUCCESS(status) && known;
}

static const pg_tz *
load_rules(const char *name)
{
	char main_name[MAX_NAME_LENGTH + 1];
	const pg_tz *rules;

	for (size_t i = 0; i < lengthof(java_zones); i++)
		if (strcmp(name, java_zones[i].name) == 0)
			return pg_tzset(java_zones[i].rule);
	if (is_listed(name, foreign_zones, lengthof(foreign_zones)))
		return NULL;

	/* A region newer than ICU has no digit in its name, and every POSIX rule has one. */
	if (!find_main_name(name, main_name))
		return strpbrk(name, "0123456789") == NULL ? load_exactly(name) : NULL;

	rules = load_exactly(name);
	if (rules == NULL)
		rules = load_exactly(main_name);
	if (rules == NULL)
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("the server has no data for time zone \"%s\"", name),
						errhint("Install the system's complete time zone data, or use the "
								"region's current name.")));
	return rules;
}

typedef struct NamedZone
{
	HiveZone zone;
	bool is_known;
	bool is_region;
} NamedZone;

static void *
compile_named_zone(const HiveSlice *sources)
{
	NamedZone *named = palloc0(sizeof(NamedZone));
	char *name = pnstrdup(sources[0].data, sources[0].len);
	const pg_tz *rules = load_rules(name);
	long offset;

	named->is_known = rules != NULL;
	named->is_region = named->is_known && (sources[0].len != 3 ||
										   is_listed(name, short_regions, lengthof(short_regions)));
	if (rules != NULL && pg_get_timezone_offset(rules, &offset))
		named->zone.offset = (int) offset;
	else
		named->zone.rules = rules;
	return named;
}

/* Remembers misses too, each of which costs a search of the zone folder. */
static NamedZone
find_named_zone(HiveSlice name)
{
	static HiveCache *cache = NULL;

	if (name.len < 2 || name.len > MAX_NAME_LENGTH || name.data[0] < 'A' || name.data[0] > 'Z')
		return (NamedZone){0};
	if (cache == NULL)
		cache = hive_cache_create(TopMemoryContext);
	return *(NamedZone *) hive_cache_lookup(cache, &name, 1, compile_named_zone);
}

/* GMT+h, GMT+hh, GMT+hmm, GMT+hhmm or GMT+h:mm.  Zero for anything else. */
static int
custom_offset(HiveSlice rest)
{
	int64 hours, minutes = 0;
	int sign, length;

	if (hive_take_word(&rest, HIVE_LITERAL("GMT+")))
		sign = 1;
	else if (hive_take_word(&rest, HIVE_LITERAL("GMT-")))
		sign = -1;
	else
		return 0;

	length = rest.len;
	if (!hive_take_digits(&rest, 0, length, &hours))
		return 0;
	if (rest.len > 0)
	{
		if (length > 5 || !hive_take_char(&rest, ':') || !hive_take_digits(&rest, 2, 2, &minutes))
			return 0;
	}
	else if (length > 2)
	{
		minutes = hours % 100;
		hours /= 100;
	}
	if (rest.len > 0 || hours >= HOURS_PER_DAY || minutes >= MINS_PER_HOUR)
		return 0;
	return sign * (int) (hours * SECS_PER_HOUR + minutes * SECS_PER_MINUTE);
}

HiveZone
hive_zone(HiveSlice name)
{
	NamedZone named = find_named_zone(name);

	return named.is_known ? named.zone : (HiveZone){NULL, custom_offset(name)};
}

bool
hive_zone_of_region(HiveSlice name, HiveZone *zone)
{
	NamedZone named = find_named_zone(name);

	*zone = named.zone;
	return named.is_region;
}

/* The offset at some time, and the next change to it. */
typedef struct Period
{
	long offset, next_offset;
	int is_summer, next_is_summer;
	pg_time_t end;
} Period;

static Period
period_at(HiveZone zone, pg_time_t time)
{
	Period period = {.offset = zone.offset};

	if (zone.rules == NULL ||
		pg_next_dst_boundary(&time, &period.offset, &period.is_summer, &period.end,
							 &period.next_offset, &period.next_is_summer, zone.rules) != 1)
	{
		period.end = PG_INT64_MAX - SECS_PER_DAY;
		period.next_offset = period.offset;
		period.next_is_summer = period.is_summer = false;
	}
	return period;
}

bool
hive_zone_from_utc(HiveZone zone, Timestamp *timestamp)
{
	*timestamp += period_at(zone, hive_timestamp_seconds(*timestamp)).offset * USECS_PER_SEC;
	return IS_VALID_TIMESTAMP(*timestamp);
}

/* No offset reaches a day, and no two changes are within two days of each other. */
bool
hive_zone_to_utc(HiveZone zone, Timestamp *timestamp)
{
	int64 local_time = hive_timestamp_seconds(*timestamp);
	Period period = period_at(zone, local_time - SECS_PER_DAY);
	bool changed = local_time >= period.end + Max(period.offset, period.next_offset);

	*timestamp -= (changed ? period.next_offset : period.offset) * USECS_PER_SEC;
	return IS_VALID_TIMESTAMP(*timestamp);
}

/* Unlike java.time, the older classes give a repeated time the offset from after the change. */
static Period
legacy_period(HiveZone zone, int64 local_time)
{
	Period period = period_at(zone, local_time - SECS_PER_DAY);

	return local_time >= period.end + period.next_offset ? period_at(zone, period.end) : period;
}

int
hive_legacy_standard_offset(HiveZone zone, int64 local_time)
{
	Period period =
		legacy_period(zone, local_time < LEGACY_FIRST_TIME ? LEGACY_LAST_TIME
														   : Min(local_time, LEGACY_LAST_TIME));

	/* The data gives Ireland and Morocco a "summer" that is behind; to Java, that is standard. */
	if (period.next_is_summer && period.next_offset < period.offset && !period.is_summer)
		return (int) period.next_offset;
	if (period.is_summer && period.next_offset > period.offset && !period.next_is_summer)
		return (int) period.offset;
	while (period.is_summer)
		period = period_at(zone, period.end);
	return (int) period.offset;
}

int
hive_legacy_zone_offset(HiveZone zone, int64 local_time)
{
	if (local_time < LEGACY_FIRST_TIME)
		return hive_legacy_standard_offset(zone, local_time);
	return (int) legacy_period(zone, local_time).offset;
}
