/*
 * aggregate_percentile.c
 *		The exact percentile of integers.  As in Hive, the state counts each distinct value.
 */
#include "postgres.h"

#include <math.h>

#include "common/hashfn.h"
#include "functions/aggregate.h"
#include "libpq/pqformat.h"
#include "miscadmin.h"

typedef struct Tally
{
	int64 value;
	int64 count : 56;
	int64 status : 8;
} Tally;

#define SH_PREFIX tallies
#define SH_ELEMENT_TYPE Tally
#define SH_KEY_TYPE int64
#define SH_KEY value
#define SH_HASH_KEY(table, key) murmurhash32((uint32) (key) ^ murmurhash32((uint64) (key) >> 32))
#define SH_EQUAL(table, a, b) ((a) == (b))
#define SH_SCOPE static inline
#define SH_DECLARE
#define SH_DEFINE
#include "lib/simplehash.h"

#define INITIAL_TALLIES 4

typedef struct Percentile
{
	HiveFractions fractions;
	tallies_hash *tallies;
	StringInfoData serialized; /* has the tallies instead, in a state from another process */
} Percentile;

/* The distinct values in order, each with the number of rows up to and including it. */
typedef struct Ranks
{
	Tally *items;
	int64 count;
} Ranks;

static Percentile *
create_state(FunctionCallInfo fcinfo, HiveFractions fractions)
{
	MemoryContext context = hive_aggregate_context(fcinfo);
	Percentile *state = MemoryContextAlloc(context, sizeof(Percentile));

	state->fractions = fractions;
	state->tallies = tallies_create(context, INITIAL_TALLIES, NULL);
	return state;
}

static inline void
add_rows(Percentile *state, int64 value, int64 count)
{
	bool found;
	Tally *tally = tallies_insert(state->tallies, value, &found);

	tally->count = found ? tally->count + count : count;
}

PG_FUNCTION_INFO_V1(hive_percentile_step);
Datum
hive_percentile_step(PG_FUNCTION_ARGS)
{
	Percentile *state = hive_arg_state(fcinfo, 0);

	if (unlikely(state == NULL))
		state = create_state(fcinfo, hive_arg_fractions(fcinfo, 2, true));
	if (!PG_ARGISNULL(1))
		add_rows(state, PG_GETARG_INT64(1), 1);
	PG_RETURN_POINTER(state);
}

static inline int
digit_of(int64 value, int shift)
{
	return (uint8) (((uint64) value ^ (uint64) PG_INT64_MIN) >> shift);
}

/* A radix sort that skips the bytes in which all values agree.  Returns the array that is sorted.
 */
static Tally *
sort_tallies(Tally *items, Tally *spare, int64 count)
{
	uint64 varying = 0;

	for (int64 i = 1; i < count; i++)
		varying |= items[i].value ^ items[0].value;
	for (int shift = 0; shift < 64; shift += 8)
	{
		uint32 starts[256 + 1];
		Tally *source = items;

		if ((uint8) (varying >> shift) == 0)
			continue;
		CHECK_FOR_INTERRUPTS();
		memset(starts, 0, sizeof(starts));
		for (int64 i = 0; i < count; i++)
			starts[digit_of(source[i].value, shift) + 1]++;
		for (int digit = 1; digit < 256; digit++)
			starts[digit] += starts[digit - 1];
		for (int64 i = 0; i < count; i++)
			spare[starts[digit_of(source[i].value, shift)]++] = source[i];
		items = spare;
		spare = source;
	}
	return items;
}

static Ranks
sorted_tallies(const Percentile *state)
{
	Size size = state->tallies->members * sizeof(Tally);
	Ranks sorted = {MemoryContextAllocHuge(CurrentMemoryContext, size), 0};
	tallies_iterator iterator;

	tallies_start_iterate(state->tallies, &iterator);
	for (const Tally *tally; (tally = tallies_iterate(state->tallies, &iterator)) != NULL;)
		sorted.items[sorted.count++] = *tally;
	sorted.items = sort_tallies(sorted.items, MemoryContextAllocHuge(CurrentMemoryContext, size),
								sorted.count);
	return sorted;
}

/* In order of value: filling one hash table in the order of another makes long clusters. */
PG_FUNCTION_INFO_V1(hive_percentile_serialize);
Datum
hive_percentile_serialize(PG_FUNCTION_ARGS)
{
	const Percentile *state = hive_arg_state(fcinfo, 0);
	Ranks sorted = sorted_tallies(state);
	StringInfoData message;

	pq_begintypsend(&message);
	hive_send_fractions(&message, state->fractions);
	for (int64 i = 0; i < sorted.count; i++)
	{
		pq_sendint64(&message, sorted.items[i].value);
		pq_sendint64(&message, sorted.items[i].count);
	}
	PG_RETURN_BYTEA_P(pq_endtypsend(&message));
}

PG_FUNCTION_INFO_V1(hive_percentile_deserialize);
Datum
hive_percentile_deserialize(PG_FUNCTION_ARGS)
{
	Percentile *state = palloc0(sizeof(Percentile));

	state->serialized = hive_arg_message(fcinfo);
	state->fractions = hive_receive_fractions(&state->serialized);
	PG_RETURN_POINTER(state);
}

PG_FUNCTION_INFO_V1(hive_percentile_combine);
Datum
hive_percentile_combine(PG_FUNCTION_ARGS)
{
	Percentile *state = hive_arg_state(fcinfo, 0);
	Percentile *other = hive_arg_state(fcinfo, 1);

	if (other == NULL)
		return hive_return_state(fcinfo, state);
	if (state == NULL)
		state = create_state(fcinfo,
							 hive_copy_fractions(other->fractions, hive_aggregate_context(fcinfo)));
	while (other->serialized.cursor < other->serialized.len)
	{
		int64 value = pq_getmsgint64(&other->serialized);

		CHECK_FOR_INTERRUPTS();
		add_rows(state, value, pq_getmsgint64(&other->serialized));
	}
	PG_RETURN_POINTER(state);
}

/* The value of the row at this position, from 0, in sorted order. */
static int64
value_at(const Ranks *ranks, double position)
{
	int64 low = 0;
	int64 high = ranks->count - 1;

	while (low < high)
	{
		int64 middle = (low + high) / 2;

		if (ranks->items[middle].count <= (int64) position)
			low = middle + 1;
		else
			high = middle;
	}
	return ranks->items[low].value;
}

static double
interpolate(const void *state, double fraction)
{
	const Ranks *ranks = state;
	double position = (double) (ranks->items[ranks->count - 1].count - 1) * fraction;
	int64 below = value_at(ranks, floor(position));
	int64 above = value_at(ranks, ceil(position));

	if (below == above)
		return (double) below;
	return (ceil(position) - position) * (double) below +
		   (position - floor(position)) * (double) above;
}

static Datum
percentiles(FunctionCallInfo fcinfo, bool as_array)
{
	const Percentile *state = hive_arg_state(fcinfo, 0);
	Ranks ranks = sorted_tallies(state);

	if (ranks.count == 0)
		PG_RETURN_NULL();
	for (int64 i = 1; i < ranks.count; i++)
		ranks.items[i].count += ranks.items[i - 1].count;
	if (as_array)
		return hive_percentile_array(state->fractions, interpolate, &ranks);
	PG_RETURN_FLOAT8(interpolate(&ranks, state->fractions.values[0]));
}

HIVE_ONE_LINER(hive_percentile_final, percentiles(fcinfo, false));
HIVE_ONE_LINER(hive_percentiles_final, percentiles(fcinfo, true));
