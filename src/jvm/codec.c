/*
 * codec.c
 *		Types and values on their way to and from Java.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/printable.h"
#include "common/results.h"
#include "java/calendar.h"
#include "jvm/codec.h"
#include "libpq/pqformat.h"
#include "mb/pg_wchar.h"
#include "miscadmin.h"
#include "utils/numeric.h"
#include "utils/timestamp.h"
#include "value/convert.h"
#include "value/hive_value.h"
#include "value/numeric.h"

#define NANOS_PER_MICRO 1000
#define EXCERPT_SIZE 60

void
hive_java_write_string(StringInfo out, HiveSlice string)
{
	pq_sendint32(out, string.len);
	hive_append(out, string);
}

void
hive_java_write_type(StringInfo out, const HiveType *type)
{
	int name_count = type->kind == HIVE_STRUCT ? type->child_count : 0;

	check_stack_depth();
	hive_java_write_string(out, hive_slice_from_cstring(hive_kind_is_primitive(type->kind)
															? hive_type_text(type)
															: hive_kind_name(type->kind)));
	pq_sendint32(out, name_count);
	for (int i = 0; i < name_count; i++)
		hive_java_write_string(out, hive_slice_from_cstring(type->names[i]));
	pq_sendint32(out, type->child_count);
	for (int i = 0; i < type->child_count; i++)
		hive_java_write_type(out, type->children[i]);
}

static void
refuse_value(const char *value, const HiveType *type)
{
	ereport(
		ERROR,
		(errcode(ERRCODE_DATA_EXCEPTION),
		 errmsg("cannot pass %s to Java as %s", value, hive_type_text(type)),
		 type->kind == HIVE_DECIMAL ? errhint("Cast it to a numeric(p, s) that holds it.") : 0));
}

static void
write_decimal(StringInfo out, Datum value, const HiveType *type)
{
	char buffer[HIVE_TEXT_BUFFER_SIZE];
	HiveDecimal decimal;

	if (!hive_numeric_to_decimal(value, &decimal) ||
		!hive_decimal_enforce(&decimal, type->precision, type->scale))
		refuse_value(hive_excerpt(hive_cast_to_text(type, value, buffer)), type);
	hive_java_write_string(out, hive_slice(buffer, hive_format_decimal(&decimal, 0, buffer)));
}

static void
write_primitive(StringInfo out, Datum value, const HiveType *type)
{
	char buffer[HIVE_TEXT_BUFFER_SIZE];

	if (hive_kind_is_integer(type->kind))
		pq_sendint64(out, hive_integer_value(type->kind, value));
	else if (type->kind == HIVE_STRING)
		hive_java_write_string(out, hive_datum_string(value));
	else if (type->kind == HIVE_BOOLEAN)
		pq_sendint8(out, DatumGetBool(value));
	else if (type->kind == HIVE_FLOAT)
		pq_sendfloat4(out, DatumGetFloat4(value));
	else if (type->kind == HIVE_DOUBLE)
		pq_sendfloat8(out, DatumGetFloat8(value));
	else if (type->kind == HIVE_DECIMAL)
		write_decimal(out, value, type);
	else if (type->kind == HIVE_DATE)
	{
		if (DATE_NOT_FINITE(DatumGetDateADT(value)))
			refuse_value("infinity", type);
		pq_sendint32(out, DatumGetDateADT(value) - HIVE_UNIX_EPOCH_DAY);
	}
	else if (type->kind == HIVE_TIMESTAMP)
	{
		Timestamp time = DatumGetTimestamp(value);

		if (TIMESTAMP_NOT_FINITE(time))
			refuse_value("infinity", type);
		pq_sendint64(out, hive_timestamp_seconds(time));
		pq_sendint32(out, hive_floor_mod(time, USECS_PER_SEC) * NANOS_PER_MICRO);
	}
	else
		hive_java_write_string(out, hive_cast_to_text(type, value, buffer));
}

static void
write_complex(StringInfo out, Datum value, const HiveType *type)
{
	bool is_counted = type->kind == HIVE_ARRAY || type->kind == HIVE_MAP;
	int start = out->len;
	uint32 count = 0;
	HiveElements elements;

	check_stack_depth();
	if (is_counted)
		pq_sendint32(out, 0);
	for (hive_elements_begin(&elements, value, type); hive_elements_next(&elements); count++)
	{
		if (type->kind == HIVE_MAP)
			hive_java_write_value(out, elements.key, elements.key_isnull, type->children[0]);
		else if (type->kind == HIVE_UNION)
			pq_sendint8(out, elements.position);
		hive_java_write_value(out, elements.value, elements.isnull, elements.type);
	}
	count = pg_hton32(count);
	if (is_counted)
		memcpy(out->data + start, &count, sizeof(count));
}

void
hive_java_write_value(StringInfo out, Datum value, bool isnull, const HiveType *type)
{
	isnull = isnull || type->kind == HIVE_VOID;
	appendStringInfoCharMacro(out, !isnull);
	if (isnull)
		return;
	if (hive_kind_is_primitive(type->kind))
		write_primitive(out, value, type);
	else
		write_complex(out, value, type);
}

static void
malformed(void)
{
	ereport(ERROR, (errcode(ERRCODE_PROTOCOL_VIOLATION), errmsg("Java sent a malformed value")));
}

static int32
read_int(StringInfo message)
{
	return (int32) pq_getmsgint(message, sizeof(int32));
}

HiveSlice
hive_java_read_bytes(StringInfo message)
{
	int size = read_int(message);

	return hive_slice(pq_getmsgbytes(message, size), size);
}

HiveSlice
hive_java_read_string(StringInfo message)
{
	HiveSlice string = hive_java_read_bytes(message);
	int valid = pg_encoding_verifymbstr(PG_UTF8, string.data, string.len);

	if (unlikely(valid < string.len))
		ereport(ERROR, (errcode(ERRCODE_CHARACTER_NOT_IN_REPERTOIRE),
						errmsg("a string from Java has %s at byte %d",
							   string.data[valid] == '\0' ? "a NUL" : "invalid UTF-8", valid + 1),
						errdetail("From there it reads: %s",
								  hive_printable(hive_slice(
									  string.data + valid, Min(string.len - valid, EXCERPT_SIZE)))),
						errhint("Postgres holds such data only as binary.")));
	return string;
}

static bool
read_date(StringInfo message, Datum *value)
{
	DateADT date;
	bool fits = hive_make_date(read_int(message) + HIVE_UNIX_EPOCH_DAY, &date);

	*value = DateADTGetDatum(date);
	return fits;
}

static bool
read_timestamp(StringInfo message, Datum *value)
{
	int64 seconds = pq_getmsgint64(message);
	int64 micros =
		hive_floor_mod(seconds, SECS_PER_DAY) * USECS_PER_SEC + read_int(message) / NANOS_PER_MICRO;
	Timestamp time = 0;
	bool fits = hive_make_timestamp(hive_floor_div(seconds, SECS_PER_DAY) + HIVE_UNIX_EPOCH_DAY,
									micros, &time);

	*value = TimestampGetDatum(time);
	return fits;
}

/* Returns false for a value that does not fit the type, which is NULL. */
static bool
read_primitive(StringInfo message, const HiveType *type, Datum *value)
{
	if (hive_kind_is_integer(type->kind))
		*value = hive_integer_datum(type->kind, pq_getmsgint64(message));
	else if (type->kind == HIVE_STRING)
		*value = hive_result_text(hive_java_read_string(message));
	else if (type->kind == HIVE_BOOLEAN)
		*value = BoolGetDatum(pq_getmsgbyte(message) != 0);
	else if (type->kind == HIVE_FLOAT)
		*value = Float4GetDatum(pq_getmsgfloat4(message));
	else if (type->kind == HIVE_DOUBLE)
		*value = Float8GetDatum(pq_getmsgfloat8(message));
	else if (type->kind == HIVE_BINARY)
		*value = hive_result_bytes(hive_java_read_bytes(message));
	else if (type->kind == HIVE_DATE)
		return read_date(message, value);
	else if (type->kind == HIVE_TIMESTAMP)
		return read_timestamp(message, value);
	else
		return hive_cast_from_text(type, hive_java_read_string(message), value);
	return true;
}

int
hive_java_read_count(StringInfo message)
{
	int count = read_int(message);

	if (count < 0 || count > message->len - message->cursor)
		malformed();
	return count;
}

static Datum
read_native_array(StringInfo message, const HiveType *element)
{
	int count = hive_java_read_count(message);
	Datum *values = palloc(count * sizeof(Datum));
	bool *nulls = palloc(count * sizeof(bool));

	for (int i = 0; i < count; i++)
	{
		CHECK_FOR_INTERRUPTS();
		values[i] = hive_java_read_value(message, element, &nulls[i]);
	}
	return hive_make_array(values, nulls, count, element);
}

static void build_complex(HiveValueBuilder *builder, StringInfo message, const HiveType *type);

static void
build_part(HiveValueBuilder *builder, StringInfo message, const HiveType *type)
{
	CHECK_FOR_INTERRUPTS();
	if (hive_kind_is_primitive(type->kind))
	{
		bool isnull;
		Datum value = hive_java_read_value(message, type, &isnull);

		hive_value_add(builder, value, isnull, type);
	}
	else if (pq_getmsgbyte(message) == 0)
		hive_value_add_null(builder);
	else
		build_complex(builder, message, type);
}

static void
build_map(HiveValueBuilder *builder, StringInfo message, const HiveType *type)
{
	int start = hive_value_begin_object(builder);

	for (int left = hive_java_read_count(message); left > 0; left--)
	{
		bool isnull;
		Datum key = hive_java_read_value(message, type->children[0], &isnull);

		hive_value_add_key(builder, key, isnull, type->children[0]);
		build_part(builder, message, type->children[1]);
	}
	hive_value_end_map(builder, start, HIVE_KEEP_LAST_VALUE);
}

static void
build_complex(HiveValueBuilder *builder, StringInfo message, const HiveType *type)
{
	check_stack_depth();
	if (type->kind == HIVE_MAP)
		build_map(builder, message, type);
	else if (type->kind == HIVE_ARRAY)
	{
		hive_value_begin_array(builder);
		for (int left = hive_java_read_count(message); left > 0; left--)
			build_part(builder, message, type->children[0]);
		hive_value_end_array(builder);
	}
	else if (type->kind == HIVE_STRUCT)
	{
		hive_value_begin_object(builder);
		for (int i = 0; i < type->child_count; i++)
		{
			hive_value_add_name(builder, hive_slice_from_cstring(type->names[i]));
			build_part(builder, message, type->children[i]);
		}
		hive_value_end_object(builder);
	}
	else
	{
		int tag = pq_getmsgbyte(message);

		if (tag >= type->child_count)
			malformed();
		hive_value_begin_object(builder);
		hive_value_add_tag(builder, tag);
		build_part(builder, message, type->children[tag]);
		hive_value_end_object(builder);
	}
}

Datum
hive_java_read_value(StringInfo message, const HiveType *type, bool *isnull)
{
	Datum value = (Datum) 0;
	HiveValueBuilder builder;

	*isnull = pq_getmsgbyte(message) == 0;
	if (*isnull)
		return value;
	if (hive_kind_is_primitive(type->kind))
	{
		*isnull = !read_primitive(message, type, &value);
		return value;
	}
	if (hive_type_is_native_array(type))
		return read_native_array(message, type->children[0]);
	hive_value_init(&builder);
	build_complex(&builder, message, type);
	return hive_value_finish(&builder);
}
