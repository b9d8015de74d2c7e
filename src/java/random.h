/*
 * random.h
 *		The sequence that java.util.Random documents.
 */
#ifndef HIVE_RANDOM_H
#define HIVE_RANDOM_H

#define HIVE_RANDOM_MULTIPLIER UINT64CONST(0x5DEECE66D)
#define HIVE_RANDOM_INCREMENT 11
#define HIVE_RANDOM_BITS 48

static inline uint64
hive_random_seed(int64 seed)
{
	return seed ^ HIVE_RANDOM_MULTIPLIER;
}

static inline uint64
hive_random_bits(uint64 *state, int bits)
{
	*state = (*state * HIVE_RANDOM_MULTIPLIER + HIVE_RANDOM_INCREMENT) %
			 (UINT64CONST(1) << HIVE_RANDOM_BITS);
	return *state >> (HIVE_RANDOM_BITS - bits);
}

static inline double
hive_random_double(uint64 *state)
{
	uint64 high = hive_random_bits(state, 26);

	return (double) (int64) (high << 27 | hive_random_bits(state, 27)) * 0x1p-53;
}

#endif /* HIVE_RANDOM_H */
