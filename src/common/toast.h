/*
 * toast.h
 *		Fetching a value, or the start of one, that is compressed or stored out of line.
 */
#ifndef HIVE_TOAST_H
#define HIVE_TOAST_H

#include "access/detoast.h"
#include "common/compat.h"

static inline bool
hive_is_toasted(Datum datum)
{
	return VARATT_IS_COMPRESSED(DatumGetPointer(datum)) ||
		   VARATT_IS_EXTERNAL(DatumGetPointer(datum));
}

/* The size of the payload, for which nothing is fetched. */
static inline Size
hive_datum_size(Datum datum)
{
	return unlikely(hive_is_toasted(datum)) ? toast_raw_datum_size(datum) - VARHDRSZ
											: VARSIZE_ANY_EXHDR(DatumGetPointer(datum));
}

/* Of a toasted value.  The result has a full header. */
extern struct varlena *hive_fetch_toasted(Datum datum);

/* A variable-length value that can be read in place; it may have a short header. */
static inline Datum
hive_detoast(Datum datum)
{
	return unlikely(hive_is_toasted(datum)) ? PointerGetDatum(hive_fetch_toasted(datum)) : datum;
}

/* Of a toasted value.  At least the first "size" bytes of its payload, or all. */
extern Datum hive_fetch_start(Datum datum, int64 size);

#endif /* HIVE_TOAST_H */
