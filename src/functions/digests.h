/*
 * digests.h
 *		The digest that masking shares.
 */
#ifndef HIVE_DIGESTS_H
#define HIVE_DIGESTS_H

#include "common/slice.h"

extern Datum hive_sha256_hex(HiveSlice bytes);

#endif /* HIVE_DIGESTS_H */
