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

/* Many steps as one: the state is multiplied and then increased.  Only its low 48 bits count. */
typedef struct HiveRandomJump
{
	uint64 multiplier;
	uint64 increment;
} HiveRandomJump;

static inline uint64
hive_random_jump(HiveRandomJump jump, uint64 state)
{
	return state * jump.multiplier + jump.increment;
}

/* Over so many doubles; backward for a negative count, as the sequence is a cycle. */
static inline HiveRandomJump
hive_random_doubles_jump(int64 count)
{
	HiveRandomJump jump = {1, 0};
	HiveRandomJump power = {HIVE_RANDOM_MULTIPLIER, HIVE_RANDOM_INCREMENT};

	for (uint64 steps = (uint64) (2 * count) % (UINT64CONST(1) << HIVE_RANDOM_BITS); steps != 0;
		 steps /= 2)
	{
		if (steps % 2 == 1)
			jump = (HiveRandomJump){jump.multiplier * power.multiplier,
									hive_random_jump(power, jump.increment)};
		power = (HiveRandomJump){power.multiplier * power.multiplier,
								 hive_random_jump(power, power.increment)};
	}
	return jump;
}

#endif /* HIVE_RANDOM_H */
