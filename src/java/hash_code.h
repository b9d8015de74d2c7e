/*
 * hash_code.h
 *		The hash functions that Hive builds its own from.  Arithmetic wraps, as Java's does.
 */
#ifndef HIVE_HASH_CODE_H
#define HIVE_HASH_CODE_H

#include "common/slice.h"

static inline uint32
hive_hash_step(uint32 hash, uint32 next)
{
	return 31 * hash + next;
}

/* Long.hashCode */
static inline uint32
hive_hash_long(uint64 value)
{
	return (uint32) (value ^ (value >> 32));
}

/* hive_hash_step over each byte, read as signed. */
extern uint32 hive_hash_bytes(uint32 hash, HiveSlice bytes);

/* Hive's Murmur3.hash32, with its seed. */
extern uint32 hive_murmur3(HiveSlice bytes);

/* The same, of a number's bytes from the highest. */
extern uint32 hive_murmur3_int(uint32 value);
extern uint32 hive_murmur3_long(uint64 value);

#endif /* HIVE_HASH_CODE_H */
