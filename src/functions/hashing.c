/*
 * hashing.c
 *		hash and murmur_hash, on which people bucket their data.
 *
 * Both follow ObjectInspectorUtils, which hashes whatever form each type has inside Hive.
 */
#include "postgres.h"

#include <math.h>

#include "common/arguments.h"
#include "common/one_liner.h"
#include "java/hash_code.h"
#include "java/legacy_calendar.h"
#include "utils/timestamp.h"
#include "value/any_arguments.h"
#include "value/numeric.h"
#include "value/value_text.h"

#define NANOSECOND_DIGITS 9
#define NANOSECOND_BITS 30
#define TIMESTAMP_HAS_MORE 0x80000000

/* Holds a decimal's digits, or a timestamp, in binary. */
#define BINARY_FORM_SIZE 24

typedef enum Hasher
{
	PLAIN,
	MURMUR
} Hasher;

/* Java has one NaN. */
static int32
float_bits(float value)
{
	int32 bits = 0x7FC00000;

	if (!isnan(value))
		memcpy(&bits, &value, sizeof(bits));
	return bits;
}

static int64
double_bits(double value)
{
	int64 bits = INT64CONST(0x7FF8000000000000);

	if (!isnan(value))
		memcpy(&bits, &value, sizeof(bits));
	return bits;
}

static HiveDecimal
without_trailing_zeros(Datum numeric)
{
	HiveDecimal decimal;

	if (!hive_numeric_to_decimal(numeric, &decimal))
		ereport(ERROR, (errcode(ERRCODE_NUMERIC_VALUE_OUT_OF_RANGE),
						errmsg("cannot hash a numeric that no Hive decimal holds")));
	while (decimal.scale > 0)
	{
		uint128 tenth = hive_divide_wide(decimal.magnitude, 10);

		if (tenth * 10 != decimal.magnitude)
			break;
		decimal.magnitude = tenth;
		decimal.scale--;
	}
	return decimal;
}

/* BigDecimal.hashCode */
static uint32
hash_decimal(HiveDecimal decimal)
{
	uint32 hash = 0;

	for (int shift = 96; shift >= 0; shift -= 32)
		hash = hive_hash_step(hash, (uint32) (decimal.magnitude >> shift));
	return hive_hash_step(decimal.negative ? -hash : hash, decimal.scale);
}

static int64
unix_seconds(int64 days, Timestamp timestamp)
{
	return (days - HIVE_UNIX_EPOCH_DAY) * SECS_PER_DAY +
		   hive_timestamp_time(timestamp) / USECS_PER_SEC;
}

static uint32
nanoseconds(Timestamp timestamp)
{
	return (uint32) hive_floor_mod(timestamp, USECS_PER_SEC) * 1000;
}

/* Hive reads the timestamp's text again as a java.sql.Timestamp, in the old calendar. */
static uint32
hash_timestamp(Timestamp timestamp)
{
	int64 days = hive_timestamp_date(timestamp);

	if (unlikely(days < HIVE_REFORM_DAY))
	{
		HiveDate date = hive_date_from_days(days);

		days = hive_legacy_days(date.year, date.month, date.day);
	}
	return hive_hash_long((uint64) unix_seconds(days, timestamp) << NANOSECOND_BITS |
						  nanoseconds(timestamp));
}

/* A day-time interval goes through the HashCodeBuilder of Commons Lang. */
static uint32
hash_interval(const Interval *interval, HiveKind kind)
{
	int128 microseconds = (int128) interval->day * USECS_PER_DAY + interval->time;
	uint32 hash = 17;

	if (hive_interval_is_year_month(interval, kind))
		return interval->month;
	hash = hash * 37 + hive_hash_long((uint64) (microseconds / USECS_PER_SEC));
	return hash * 37 + (uint32) (microseconds % USECS_PER_SEC * 1000);
}

/* This and murmur_hash leave int and string to hash_value. */
static pg_noinline uint32
plain_hash(Datum value, const HiveType *type)
{
	switch (type->kind)
	{
		case HIVE_BOOLEAN:
			return DatumGetBool(value);
		case HIVE_TINYINT:
		case HIVE_SMALLINT:
			return (uint32) DatumGetInt16(value);
		case HIVE_BIGINT:
			return hive_hash_long(DatumGetInt64(value));
		case HIVE_FLOAT:
			return float_bits(DatumGetFloat4(value));
		case HIVE_DOUBLE:
			return hive_hash_long(double_bits(DatumGetFloat8(value)));
		case HIVE_DECIMAL:
			return hash_decimal(without_trailing_zeros(value));
		case HIVE_VARCHAR:
		case HIVE_CHAR:
		case HIVE_BINARY:
			return hive_hash_bytes(1, hive_cast_to_text(type, value, NULL));
		case HIVE_DATE:
			return (uint32) (DatumGetDateADT(value) - HIVE_UNIX_EPOCH_DAY);
		case HIVE_TIMESTAMP:
			return hash_timestamp(DatumGetTimestamp(value));
		case HIVE_INTERVAL_YEAR_MONTH:
		case HIVE_INTERVAL_DAY_TIME:
			return hash_interval(DatumGetIntervalP(value), type->kind);
		default:
			return 0;
	}
}

static char *
put_big_endian(char *target, uint128 value, int size)
{
	while (size-- > 0)
		*target++ = (char) (value >> (BITS_PER_BYTE * size));
	return target;
}

static uint32
murmur_integer(uint128 value, int size)
{
	char bytes[BINARY_FORM_SIZE];

	return hive_murmur3(hive_slice_between(bytes, put_big_endian(bytes, value, size)));
}

/* BigInteger.toByteArray of the digits: the fewest bytes that hold them with their sign. */
static uint32
murmur_decimal(HiveDecimal decimal)
{
	uint128 bits = decimal.negative ? -decimal.magnitude : decimal.magnitude;
	int size = 1;

	for (uint128 rest = (decimal.negative ? ~bits : bits) >> 7; rest != 0; rest >>= BITS_PER_BYTE)
		size++;
	return murmur_integer(bits, size);
}

/* Hadoop's VLong: a small number is one byte; others follow a byte that gives sign and size. */
static char *
put_vlong(char *target, int64 value)
{
	uint64 magnitude = value < 0 ? ~value : value;
	int size = 0;

	if (value >= -112 && value <= PG_INT8_MAX)
		return put_big_endian(target, value, 1);
	for (uint64 rest = magnitude; rest != 0; rest >>= BITS_PER_BYTE)
		size++;
	*target++ = (char) ((value < 0 ? -120 : -112) - size);
	return put_big_endian(target, magnitude, size);
}

/* TimestampWritable: 31 bits of the seconds, the fraction's digits reversed, the other bits. */
static uint32
murmur_timestamp(Timestamp timestamp)
{
	int64 seconds = unix_seconds(hive_timestamp_date(timestamp), timestamp);
	int64 high_seconds = hive_floor_div(seconds, TIMESTAMP_HAS_MORE);
	uint32 fraction = nanoseconds(timestamp);
	int64 reversed = 0;
	char bytes[BINARY_FORM_SIZE];
	char *end;

	if (high_seconds == 0 && fraction == 0)
		return hive_murmur3_int((uint32) seconds);
	for (int i = 0; i < NANOSECOND_DIGITS; i++, fraction /= 10)
		reversed = reversed * 10 + fraction % 10;
	end = put_big_endian(bytes, (uint32) seconds | TIMESTAMP_HAS_MORE, sizeof(int32));
	end = put_vlong(end, high_seconds != 0 ? ~reversed : reversed);
	if (high_seconds != 0)
		end = put_vlong(end, high_seconds);
	return hive_murmur3(hive_slice_between(bytes, end));
}

static pg_noinline uint32
murmur_hash(Datum value, const HiveType *type)
{
	switch (type->kind)
	{
		case HIVE_SMALLINT:
			return murmur_integer(DatumGetInt16(value), sizeof(int16));
		case HIVE_DATE:
		case HIVE_INTERVAL_YEAR_MONTH:
		case HIVE_INTERVAL_DAY_TIME:
			return hive_murmur3_int(plain_hash(value, type));
		case HIVE_BIGINT:
			return hive_murmur3_long(DatumGetInt64(value));

		/* Hive takes the bits for an integer, and converts that to floating point again. */
		case HIVE_FLOAT:
			return hive_murmur3_int(float_bits((float) float_bits(DatumGetFloat4(value))));
		case HIVE_DOUBLE:
			return hive_murmur3_long(double_bits((double) double_bits(DatumGetFloat8(value))));
		case HIVE_DECIMAL:
			return murmur_decimal(without_trailing_zeros(value));
		case HIVE_VARCHAR:
		case HIVE_CHAR:
		case HIVE_BINARY:
			return hive_murmur3(hive_cast_to_text(type, value, NULL));
		case HIVE_TIMESTAMP:
			return murmur_timestamp(DatumGetTimestamp(value));
		default:
			return plain_hash(value, type);
	}
}

static inline uint32
hash_string(HiveSlice string, Hasher hasher)
{
	return hasher == PLAIN ? hive_hash_bytes(0, string) : hive_murmur3(string);
}

static uint32 hash_complex(Datum value, const HiveType *type, Hasher hasher);

static pg_attribute_always_inline uint32
hash_value(Datum value, bool isnull, const HiveType *type, Hasher hasher)
{
	if (isnull)
		return 0;
	if (type->kind == HIVE_INT)
		return hasher == PLAIN ? DatumGetUInt32(value) : hive_murmur3_int(DatumGetUInt32(value));
	if (type->kind == HIVE_STRING)
		return hash_string(hive_datum_string(value), hasher);
	if (!hive_kind_is_primitive(type->kind))
		return hash_complex(value, type, hasher);
	return hasher == PLAIN ? plain_hash(value, type) : murmur_hash(value, type);
}

/* The commonest map needs no Datums. */
static uint32
hash_map_of_strings(HiveSlice map, Hasher hasher)
{
	HiveValueReader reader = hive_value_reader(map);
	uint32 hash = 0;

	while (hive_value_next(&reader))
		hash += (hive_slice_equals(reader.key, HIVE_STORED_NULL_KEY)
					 ? 0
					 : hash_string(hive_stored_key_spelling(reader.key), hasher)) ^
				(hive_stored_is_null(reader.value)
					 ? 0
					 : hash_string(hive_stored_spelling(reader.value), PLAIN));
	return hash;
}

static uint32
hash_complex(Datum value, const HiveType *type, Hasher hasher)
{
	HiveElements elements;
	uint32 hash = 0;

	if (type->kind == HIVE_UNTYPED)
		ereport(ERROR, (errcode(ERRCODE_INDETERMINATE_DATATYPE),
						errmsg("the hash of a hive_value depends on its Hive type"),
						errhint("State it, as in %s(value, 'map<string,int>').",
								hasher == PLAIN ? "hive_hash_as" : "hive_murmur_hash_as")));

	hive_elements_begin(&elements, value, type);
	if (type->kind == HIVE_MAP && type->children[0]->kind == HIVE_STRING &&
		type->children[1]->kind == HIVE_STRING)
		return hash_map_of_strings(elements.stored, hasher);
	while (hive_elements_next(&elements))
	{
		/* Even murmur_hash takes the plain hash of a map's values. */
		if (type->kind == HIVE_MAP)
			hash += hash_value(elements.key, elements.key_isnull, type->children[0], hasher) ^
					hash_value(elements.value, elements.isnull, elements.type, PLAIN);
		else
			hash = hive_hash_step(
				hash, hash_value(elements.value, elements.isnull, elements.type, hasher));
	}
	return hash;
}

static pg_noinline Datum
hash_each_argument(FunctionCallInfo fcinfo, Hasher hasher)
{
	const HiveType **types = hive_arguments(fcinfo)->types;
	uint32 hash = 0;

	for (int i = 0; i < PG_NARGS(); i++)
		hash = hive_hash_step(
			hash, hash_value(hive_argument(fcinfo, i), PG_ARGISNULL(i), types[i], hasher));
	PG_RETURN_INT32((int32) hash);
}

/* Most tables are bucketed by one int. */
static pg_attribute_always_inline Datum
hash_arguments(FunctionCallInfo fcinfo, Hasher hasher)
{
	const HiveArguments *arguments = fcinfo->flinfo->fn_extra;

	if (arguments != NULL && PG_NARGS() == 1 && arguments->types[0]->kind == HIVE_INT)
		PG_RETURN_INT32(
			(int32) hash_value(PG_GETARG_DATUM(0), PG_ARGISNULL(0), arguments->types[0], hasher));
	return hash_each_argument(fcinfo, hasher);
}

static Datum
hash_as_stated(FunctionCallInfo fcinfo, Hasher hasher)
{
	const HiveType *type;

	if (PG_ARGISNULL(1))
		PG_RETURN_NULL();
	type = hive_stated_type(fcinfo, 1);
	if (PG_ARGISNULL(0))
		PG_RETURN_INT32(0);
	PG_RETURN_INT32((int32) hash_value(hive_argument_as(fcinfo, 0, type), false, type, hasher));
}

HIVE_ONE_LINER(hive_hash, hash_arguments(fcinfo, PLAIN));
HIVE_ONE_LINER(hive_murmur_hash, hash_arguments(fcinfo, MURMUR));
HIVE_ONE_LINER(hive_hash_as, hash_as_stated(fcinfo, PLAIN));
HIVE_ONE_LINER(hive_murmur_hash_as, hash_as_stated(fcinfo, MURMUR));
