/*
 * hash_code.c
 *		The hash functions that Hive builds its own from.
 */
#include "postgres.h"

#include "java/hash_code.h"

#define MURMUR_SEED 104729

uint32
hive_hash_bytes(uint32 hash, HiveSlice bytes)
{
	const int8 *byte = (const int8 *) bytes.data;
	const int8 *end = byte + bytes.len;

	/* Four steps at once need not wait for each other. */
	for (; end - byte >= 4; byte += 4)
		hash = hash * (31 * 31 * 31 * 31) +
			   (uint32) (byte[0] * (31 * 31 * 31) + byte[1] * (31 * 31) + byte[2] * 31 + byte[3]);
	for (; byte < end; byte++)
		hash = hive_hash_step(hash, (uint32) (int32) *byte);
	return hash;
}

static inline uint32
rotate_left(uint32 value, int bits)
{
	return (value << bits) | (value >> (32 - bits));
}

static inline uint32
scramble(uint32 block)
{
	return rotate_left(block * 0xCC9E2D51, 15) * 0x1B873593;
}

uint32
hive_murmur3(HiveSlice bytes)
{
	const uint8 *byte = (const uint8 *) bytes.data;
	const uint8 *end = byte + bytes.len;
	uint32 hash = MURMUR_SEED;
	uint32 tail = 0;

	for (; end - byte >= 4; byte += 4)
	{
		uint32 block = byte[0] | byte[1] << 8 | byte[2] << 16 | (uint32) byte[3] << 24;

		hash = rotate_left(hash ^ scramble(block), 13) * 5 + 0xE6546B64;
	}

	/* Unlike MurmurHash3 proper, Hive reads the last bytes as signed. */
	for (int shift = 0; byte < end; byte++, shift += 8)
		tail ^= (uint32) (int32) (int8) *byte << shift;
	hash ^= scramble(tail) ^ (uint32) bytes.len;

	hash = (hash ^ (hash >> 16)) * 0x85EBCA6B;
	hash = (hash ^ (hash >> 13)) * 0xC2B2AE35;
	return hash ^ (hash >> 16);
}
