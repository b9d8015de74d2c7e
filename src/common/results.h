/*
 * results.h
 *		Building text and bytea results.
 *
 * A result of known or bounded size is written in place, between hive_result_alloc and
 * hive_result_finish_*.  One of unknown size grows in a StringInfo that hive_builder_init has
 * given room for the header.  Neither is copied at the end.
 */
#ifndef HIVE_RESULTS_H
#define HIVE_RESULTS_H

#include "common/compat.h"
#include "common/encoding.h"
#include "lib/stringinfo.h"
#include "utils/memutils.h"

#define HIVE_MAX_RESULT_SIZE ((int64) MaxAllocSize - VARHDRSZ - 1)

extern void hive_result_size_error(int64 size) pg_attribute_cold;
extern Datum hive_result_in_server_encoding(HiveSlice utf8);

static inline void
hive_check_result_size(int64 size)
{
	if (unlikely(size > HIVE_MAX_RESULT_SIZE))
		hive_result_size_error(size);
}

/* Room for a payload of up to "size" bytes. */
static inline char *
hive_result_alloc(int64 size)
{
	hive_check_result_size(size);
	return (char *) palloc(VARHDRSZ + size) + VARHDRSZ;
}

static inline Datum
hive_result_finish_bytes(char *payload, const char *end)
{
	SET_VARSIZE(payload - VARHDRSZ, VARHDRSZ + (end - payload));
	return PointerGetDatum(payload - VARHDRSZ);
}

static inline Datum
hive_result_finish_text(char *payload, const char *end)
{
	if (likely(hive_database_is_utf8))
		return hive_result_finish_bytes(payload, end);
	return hive_result_in_server_encoding(hive_slice_between(payload, end));
}

static inline Datum
hive_result_bytes(HiveSlice bytes)
{
	char *payload = hive_result_alloc(bytes.len);

	memcpy(payload, bytes.data, bytes.len);
	return hive_result_finish_bytes(payload, payload + bytes.len);
}

static inline Datum
hive_result_text(HiveSlice utf8)
{
	return hive_result_bytes(hive_to_server(utf8));
}

static inline void
hive_builder_init(StringInfo builder)
{
	initStringInfo(builder);
	builder->len = VARHDRSZ;
}

/* Appends without a call in the usual case, and without the terminating NUL. */
static inline void
hive_append(StringInfo buffer, HiveSlice bytes)
{
	if (unlikely(bytes.len >= buffer->maxlen - buffer->len))
		enlargeStringInfo(buffer, bytes.len);
	memcpy(buffer->data + buffer->len, bytes.data, bytes.len);
	buffer->len += bytes.len;
}

static inline Datum
hive_builder_finish_bytes(StringInfo builder)
{
	return hive_result_finish_bytes(builder->data + VARHDRSZ, builder->data + builder->len);
}

static inline Datum
hive_builder_finish_text(StringInfo builder)
{
	return hive_result_finish_text(builder->data + VARHDRSZ, builder->data + builder->len);
}

#endif /* HIVE_RESULTS_H */
