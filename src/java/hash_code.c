/*
 * hash_code.c
 *		The hash functions that Hive builds its own from.
 */
#include "postgres.h"

#include "common/simd.h"
#include "java/hash_code.h"
#include "port/pg_bswap.h"

#define MURMUR_SEED 104729
#define FOUR_STEPS (31U * 31 * 31 * 31)

#ifndef WORDS_BIGENDIAN
typedef int16 Pairs __attribute__((vector_size(HIVE_VECTOR_SIZE)));
typedef int32 Quads __attribute__((vector_size(HIVE_VECTOR_SIZE)));

/* Each lane hashes its own four of every sixteen bytes, and the lanes are joined at the end. */
static inline uint32
hash_vectors(uint32 hash, const int8 *bytes, int count)
{
	Quads lanes = {0, 0, 0, (int32) hash};

	for (; count > 0; count--, bytes += HIVE_VECTOR_SIZE)
	{
		Pairs pairs = (Pairs) hive_vector_load(bytes);
		Quads quads = (Quads) ((pairs << 8 >> 8) * 31 + (pairs >> 8));

		lanes = lanes * (int32) (FOUR_STEPS * FOUR_STEPS * FOUR_STEPS * FOUR_STEPS) +
				(quads << 16 >> 16) * (31 * 31) + (quads >> 16);
	}
	return ((lanes[0] * FOUR_STEPS + lanes[1]) * FOUR_STEPS + lanes[2]) * FOUR_STEPS + lanes[3];
}
#endif

uint32
hive_hash_bytes(uint32 hash, HiveSlice bytes)
{
	const int8 *byte = (const int8 *) bytes.data;
	const int8 *end = byte + bytes.len;

#ifndef WORDS_BIGENDIAN
	if (bytes.len >= HIVE_VECTOR_SIZE)
	{
		hash = hash_vectors(hash, byte, bytes.len / HIVE_VECTOR_SIZE);
		byte = end - bytes.len % HIVE_VECTOR_SIZE;
	}
#endif

	/* Four steps at once need not wait for each other. */
	for (; end - byte >= 4; byte += 4)
		hash = hash * FOUR_STEPS +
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

static inline uint32
add_block(uint32 hash, uint32 block)
{
	return rotate_left(hash ^ scramble(block), 13) * 5 + 0xE6546B64;
}

static inline uint32
finish(uint32 hash, uint32 size)
{
	hash ^= size;
	hash = (hash ^ (hash >> 16)) * 0x85EBCA6B;
	hash = (hash ^ (hash >> 13)) * 0xC2B2AE35;
	return hash ^ (hash >> 16);
}

uint32
hive_murmur3_int(uint32 value)
{
	return finish(add_block(MURMUR_SEED, pg_bswap32(value)), sizeof(value));
}

uint32
hive_murmur3_long(uint64 value)
{
	return finish(add_block(add_block(MURMUR_SEED, pg_bswap32(value >> 32)), pg_bswap32(value)),
				  sizeof(value));
}

uint32
hive_murmur3(HiveSlice bytes)
{
	const uint8 *byte = (const uint8 *) bytes.data;
	const uint8 *end = byte + bytes.len;
	uint32 hash = MURMUR_SEED;
	uint32 tail = 0;

	for (; end - byte >= 4; byte += 4)
		hash = add_block(hash, byte[0] | byte[1] << 8 | byte[2] << 16 | (uint32) byte[3] << 24);

	/* Unlike MurmurHash3 proper, Hive reads the last bytes as signed. */
	for (int shift = 0; byte < end; byte++, shift += 8)
		tail ^= (uint32) (int32) (int8) *byte << shift;
	return finish(hash ^ scramble(tail), bytes.len);
}
