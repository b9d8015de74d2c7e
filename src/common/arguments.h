/*
 * arguments.h
 *		Reading a function's arguments.
 */
#ifndef HIVE_ARGUMENTS_H
#define HIVE_ARGUMENTS_H

#include "common/compat.h"
#include "common/encoding.h"
#include "common/toast.h"
#include "common/utf8.h"
#include "fmgr.h"

#define HIVE_CACHE_LINE 64

extern void hive_int_argument_error(int argument, int64 value) pg_attribute_cold;

/* The payload of a variable-length datum, detoasted if need be. */
static inline HiveSlice
hive_datum_bytes(Datum datum)
{
	const struct varlena *value = (struct varlena *) DatumGetPointer(hive_detoast(datum));

	return hive_slice(VARDATA_ANY(value), VARSIZE_ANY_EXHDR(value));
}

/* A text or hive_string datum as UTF-8. */
static inline HiveSlice
hive_datum_string(Datum datum)
{
	return hive_from_server(hive_datum_bytes(datum));
}

/* At least the first "count" bytes, or all.  Of a toasted value, it may fetch no more. */
static inline HiveSlice
hive_leading_bytes(Datum datum, int64 count)
{
	if (unlikely(hive_is_toasted(datum)) && count < (int64) hive_datum_size(datum))
		datum = PointerGetDatum(PG_DETOAST_DATUM_SLICE(datum, 0, (int32) count));
	return hive_datum_bytes(datum);
}

/* The same for a string's characters.  One beyond the count may be cut short. */
static inline HiveSlice
hive_leading_characters(Datum datum, int64 count)
{
	return likely(hive_database_is_utf8) ? hive_leading_bytes(datum, count * HIVE_UTF8_MAX_WIDTH)
										 : hive_datum_string(datum);
}

/* A text or hive_string datum as a C string in UTF-8. */
static inline char *
hive_datum_cstring(Datum datum)
{
	HiveSlice string = hive_datum_string(datum);

	return pnstrdup(string.data, string.len);
}

static inline HiveSlice
hive_arg_bytes(FunctionCallInfo fcinfo, int argument)
{
	return hive_datum_bytes(PG_GETARG_DATUM(argument));
}

static inline HiveSlice
hive_arg_string(FunctionCallInfo fcinfo, int argument)
{
	return hive_datum_string(PG_GETARG_DATUM(argument));
}

/*
 * A heap page is filled from its end, so a scan's next row lies just below this one, where the
 * processor does not expect it.  Fetching it now hides the wait behind the work on this row.
 */
static inline void
hive_prefetch_next_row(HiveSlice value)
{
	int reach = Min(value.len, 1024) + 2 * HIVE_CACHE_LINE;

	for (int below = HIVE_CACHE_LINE; below <= reach; below += HIVE_CACHE_LINE)
		__builtin_prefetch((const void *) ((uintptr_t) value.data - below));
}

/* A parameter that is int in Hive.  We declare it bigint so that every integer type matches. */
static inline int32
hive_arg_int(FunctionCallInfo fcinfo, int argument)
{
	int64 value = PG_GETARG_INT64(argument);

	if (unlikely(value != (int32) value))
		hive_int_argument_error(argument, value);
	return (int32) value;
}

#endif /* HIVE_ARGUMENTS_H */
