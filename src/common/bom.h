/*
 * bom.h
 *		The byte order mark that Windows programs put before UTF-8 text.
 */
#ifndef HIVE_BOM_H
#define HIVE_BOM_H

#include "common/slice.h"

#define HIVE_UTF8_BOM HIVE_LITERAL("\xEF\xBB\xBF")

static inline HiveSlice
hive_skip_bom(HiveSlice bytes)
{
	HiveSlice bom = HIVE_UTF8_BOM;

	if (bytes.len >= bom.len && memcmp(bytes.data, bom.data, bom.len) == 0)
		return hive_slice(bytes.data + bom.len, bytes.len - bom.len);
	return bytes;
}

#endif /* HIVE_BOM_H */
