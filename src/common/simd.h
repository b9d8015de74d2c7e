/*
 * simd.h
 *		Sixteen bytes at a time, in the compiler's portable vector types.
 *
 * A comparison of vectors gives all ones in each lane where it holds; hive_vector_bits turns
 * that into one bit a lane.  Lanes are signed, so bytes outside ASCII are negative.
 */
#ifndef HIVE_SIMD_H
#define HIVE_SIMD_H

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#define HIVE_VECTOR_SIZE 16

typedef int8 HiveVector __attribute__((vector_size(HIVE_VECTOR_SIZE)));

static inline HiveVector
hive_vector_load(const void *source)
{
	HiveVector vector;

	memcpy(&vector, source, sizeof(vector));
	return vector;
}

static inline void
hive_vector_store(void *target, HiveVector vector)
{
	memcpy(target, &vector, sizeof(vector));
}

/* Bit n is the sign of lane n. */
static inline uint32
hive_vector_bits(HiveVector vector)
{
#ifdef __SSE2__
	return _mm_movemask_epi8((__m128i) vector);
#else
	uint32 bits = 0;

	for (int lane = 0; lane < HIVE_VECTOR_SIZE; lane++)
		bits |= (uint32) (vector[lane] < 0) << lane;
	return bits;
#endif
}

/* The sum of the lanes, read as unsigned. */
static inline int
hive_vector_sum(HiveVector vector)
{
#ifdef __SSE2__
	__m128i halves = _mm_sad_epu8((__m128i) vector, _mm_setzero_si128());

	return _mm_cvtsi128_si32(halves) + _mm_extract_epi16(halves, 4);
#else
	int sum = 0;

	for (int lane = 0; lane < HIVE_VECTOR_SIZE; lane++)
		sum += (uint8) vector[lane];
	return sum;
#endif
}

/* In each lane, the sum of it and those before it. */
static inline HiveVector
hive_vector_running_sum(HiveVector vector)
{
#ifdef __SSE2__
	vector += (HiveVector) _mm_slli_si128((__m128i) vector, 1);
	vector += (HiveVector) _mm_slli_si128((__m128i) vector, 2);
	vector += (HiveVector) _mm_slli_si128((__m128i) vector, 4);
	vector += (HiveVector) _mm_slli_si128((__m128i) vector, 8);
#else
	for (int lane = 1; lane < HIVE_VECTOR_SIZE; lane++)
		vector[lane] += vector[lane - 1];
#endif
	return vector;
}

#endif /* HIVE_SIMD_H */
