/*
 * toast.h
 *		Values that are compressed or stored out of line.
 */
#ifndef HIVE_TOAST_H
#define HIVE_TOAST_H

#include "access/detoast.h"
#include "common/compat.h"
#include "fmgr.h"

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

/* A variable-length value that can be read in place; it may have a short header. */
static inline Datum
hive_detoast(Datum datum)
{
	return unlikely(hive_is_toasted(datum)) ? PointerGetDatum(PG_DETOAST_DATUM(datum)) : datum;
}

#endif /* HIVE_TOAST_H */
