/*
 * histogram.c
 *		The streaming histogram of Ben-Haim and Tom-Tov, as Hive's NumericHistogram keeps it.
 *
 * Each new value is a bin, and beyond the limit the two closest bins become one.  Hive finds them
 * by a scan from the left, and draws a seeded random number whenever a gap equals the smallest so
 * far.  To give its answers we must know how many it draws, but need not see every gap: the bins
 * lie in runs that know their smallest gap, and remember what the last scan of them found.
 */
#include "postgres.h"

#include <math.h>

#include "functions/histogram.h"
#include "java/random.h"
#include "miscadmin.h"
#include "utils/float.h"

#define RANDOM_SEED 31183
#define RUN_CAPACITY 64
#define LANES 8

/* What the last of the 26 bits that start a random double is worth, at the top of a word. */
#define HIGH_BITS_UNIT (UINT64CONST(1) << (64 - 26))

typedef struct Run
{
	HiveBin *bins;
	double smallest_gap; /* the gap to the next run counts too; -Infinity if not known */
	double first_x;		 /* a copy, so that a search touches one run only */
	int count;
	int ties; /* the gaps that are the smallest */

	/* A scan that enters with this as the smallest so far makes so many draws; NaN if not known. */
	double entered_with;
	int draws;
} Run;

struct HiveHistogram
{
	MemoryContext context;
	int max_bins;
	int bin_count;
	Run *runs; /* none is empty, unless it is the only one */
	int run_count;
	int run_capacity;
	bool has_nan; /* then the bins are in no order */
	uint64 random;
};

typedef struct Place
{
	int run;
	int bin;
} Place;

static void
insert_run(HiveHistogram *histogram, int position, const HiveBin *bins, int count)
{
	Run run = {.bins = MemoryContextAlloc(histogram->context, RUN_CAPACITY * sizeof(HiveBin)),
			   .smallest_gap = -INFINITY,
			   .first_x = count > 0 ? bins[0].x : 0,
			   .count = count};

	if (histogram->run_count == histogram->run_capacity)
	{
		histogram->run_capacity *= 2;
		histogram->runs = repalloc(histogram->runs, histogram->run_capacity * sizeof(Run));
	}
	if (count > 0)
		memcpy(run.bins, bins, count * sizeof(HiveBin));
	memmove(&histogram->runs[position + 1], &histogram->runs[position],
			(histogram->run_count++ - position) * sizeof(Run));
	histogram->runs[position] = run;
}

HiveHistogram *
hive_histogram_create(MemoryContext context, int max_bins)
{
	HiveHistogram *histogram = MemoryContextAlloc(context, sizeof(HiveHistogram));

	*histogram = (HiveHistogram){.context = context,
								 .max_bins = max_bins,
								 .runs = MemoryContextAlloc(context, sizeof(Run)),
								 .run_capacity = 1,
								 .random = hive_random_seed(RANDOM_SEED)};
	insert_run(histogram, 0, NULL, 0);
	return histogram;
}

HiveBin *
hive_histogram_bins(const HiveHistogram *histogram, int *count)
{
	HiveBin *bins = palloc(histogram->bin_count * sizeof(HiveBin));

	*count = 0;
	for (const Run *run = histogram->runs; run < histogram->runs + histogram->run_count; run++)
	{
		memcpy(bins + *count, run->bins, run->count * sizeof(HiveBin));
		*count += run->count;
	}
	return bins;
}

/* Replaces the bins, leaving each run half full. */
static void
load(HiveHistogram *histogram, const HiveBin *bins, int count)
{
	while (histogram->run_count > 0)
		pfree(histogram->runs[--histogram->run_count].bins);
	for (int i = 0; i < count; i += RUN_CAPACITY / 2)
		insert_run(histogram, histogram->run_count, bins + i, Min(RUN_CAPACITY / 2, count - i));
	histogram->bin_count = count;
}

/* Notes that the bin at this place has a new centre, or is another bin. */
static inline void
touch(HiveHistogram *histogram, Place place)
{
	Run *run = &histogram->runs[place.run];

	run->smallest_gap = -INFINITY;
	run->first_x = run->bins[0].x;
	if (place.bin == 0 && place.run > 0)
		run[-1].smallest_gap = -INFINITY;
}

static void
remove_bin(HiveHistogram *histogram, Place place)
{
	Run *run = &histogram->runs[place.run];

	histogram->bin_count--;
	memmove(&run->bins[place.bin], &run->bins[place.bin + 1],
			(--run->count - place.bin) * sizeof(HiveBin));
	touch(histogram, place);
	if (run->count == 0)
	{
		pfree(run->bins);
		memmove(run, run + 1, (--histogram->run_count - place.run) * sizeof(Run));
	}
}

/* The gap after a bin; after the very last, NaN, which no comparison picks. */
static inline double
gap_after(const HiveHistogram *histogram, const Run *run, int bin)
{
	if (likely(bin + 1 < run->count))
		return run->bins[bin + 1].x - run->bins[bin].x;
	return run + 1 < histogram->runs + histogram->run_count ? run[1].first_x - run->bins[bin].x
															: NAN;
}

static void
measure(const HiveHistogram *histogram, Run *run)
{
	double smallest = INFINITY;
	int ties = 0;

	for (int bin = 0; bin < run->count; bin++)
	{
		double gap = gap_after(histogram, run, bin);

		ties = (ties & -(int) !(gap < smallest)) + (gap <= smallest);
		smallest = gap < smallest ? gap : smallest;
	}
	run->smallest_gap = smallest;
	run->ties = ties;
	run->entered_with = NAN;
}

static int
count_draws(const HiveHistogram *histogram, Run *run, double smallest)
{
	if (run->entered_with == smallest)
		return run->draws;
	run->entered_with = smallest;
	run->draws = 0;
	for (int bin = 0; bin < run->count; bin++)
	{
		double gap = gap_after(histogram, run, bin);

		run->draws += gap == smallest;
		smallest = gap < smallest ? gap : smallest;
	}
	return run->draws;
}

static inline bool
takes_lead(uint64 state, int tie)
{
	return tie == 1 || hive_random_double(&state) <= 1.0 / tie;
}

/*
 * Each of the equal gaps but the first has had a draw, and the nth has taken the lead if that was
 * at most 1/n.  So the winner is the first to be met going back from the present state.  Few draws
 * start low enough to need a closer look.
 */
static int
winning_tie(uint64 state, int ties)
{
	static HiveRandomJump back[LANES]; /* over 1 to LANES doubles */
	const int unused_bits = 64 - HIVE_RANDOM_BITS;

	for (int lane = 0; back[LANES - 1].multiplier == 0; lane++)
		back[lane] = hive_random_doubles_jump(-1 - lane);

	while (ties > 1)
	{
		/* A double's high bits are those of the state after one step.  This serves down to half. */
		int half = ties / 2;
		uint64 limit =
			half > LANES + 1 ? PG_UINT64_MAX / (half - LANES) + HIGH_BITS_UNIT : PG_UINT64_MAX;

		for (; ties > half; ties -= LANES, state = hive_random_jump(back[LANES - 1], state))
		{
			uint64 stepped = state * HIVE_RANDOM_MULTIPLIER + HIVE_RANDOM_INCREMENT;

#pragma GCC unroll 8
			for (int lane = 0; lane < LANES; lane++)
				if (unlikely(hive_random_jump(back[lane], stepped) << unused_bits <= limit) &&
					takes_lead(hive_random_jump(back[lane], state), ties - lane))
					return ties - lane;
		}
	}
	return 1;
}

/* Of the gaps of this size from a run on, the nth. */
static Place
nth_gap(const HiveHistogram *histogram, const Run *run, double gap, int n)
{
	int bin = -1;

	for (; run->smallest_gap != gap || n > run->ties; run++)
		n -= run->smallest_gap == gap ? run->ties : 0;
	while (n > 0)
		n -= gap_after(histogram, run, ++bin) == gap;
	return (Place){(int) (run - histogram->runs), bin};
}

/* The left one of the closest two bins. */
static Place
closest_bins(HiveHistogram *histogram)
{
	Run *first = histogram->runs;
	Run *end = histogram->runs + histogram->run_count;
	double smallest = gap_after(histogram, first, 0);
	int64 draws = -1; /* the first gap is counted as a tie with itself */
	int ties = 0;

	if (isnan(smallest))
		return (Place){0, 0};
	for (Run *run = first; run < end; run++)
	{
		if (likely(run->smallest_gap > smallest))
			continue;
		if (run->smallest_gap == -INFINITY)
			measure(histogram, run);
		if (run->smallest_gap == smallest)
		{
			draws += run->ties;
			ties += run->ties;
		}
		else if (run->smallest_gap < smallest)
		{
			draws += count_draws(histogram, run, smallest);
			ties = run->ties;
			smallest = run->smallest_gap;
			first = run;
		}
	}
	histogram->random = hive_random_jump(hive_random_doubles_jump(draws), histogram->random);
	return nth_gap(histogram, first, smallest, winning_tie(histogram->random, ties));
}

static void
join_closest_bins(HiveHistogram *histogram)
{
	Place left = closest_bins(histogram);
	bool ends_run = left.bin + 1 == histogram->runs[left.run].count;
	Place right = ends_run ? (Place){left.run + 1, 0} : (Place){left.run, left.bin + 1};
	HiveBin *a = &histogram->runs[left.run].bins[left.bin];
	HiveBin b = histogram->runs[right.run].bins[right.bin];
	double y = a->y + b.y;

	*a = (HiveBin){a->x * (a->y / y) + b.x / y * b.y, y};
	histogram->has_nan |= isnan(a->x);
	touch(histogram, left);
	remove_bin(histogram, right);

	/* Sorted input would leave a trail of ever shorter runs. */
	if (unlikely(histogram->run_count > histogram->bin_count / (RUN_CAPACITY / 4) + 4))
	{
		int count;
		HiveBin *bins = hive_histogram_bins(histogram, &count);

		load(histogram, bins, count);
		pfree(bins);
	}
}

/* The first bin that is not left of the value, or the end of the run before that bin. */
static inline Place
search_sorted(const HiveHistogram *histogram, double value)
{
	const Run *run = histogram->runs;
	const HiveBin *bin;

	for (int span = histogram->run_count; span > 1; span -= span / 2)
		run += run[span / 2].first_x <= value ? span / 2 : 0;
	bin = run->bins;
	for (int span = run->count; span > 1; span -= span / 2)
		bin += bin[span / 2].x <= value ? span / 2 : 0;
	return (Place){(int) (run - histogram->runs),
				   (int) (bin - run->bins) + (run->count > 0 && bin->x < value)};
}

static Place
place_of(const HiveHistogram *histogram, int position)
{
	int run = 0;

	while (run + 1 < histogram->run_count && position >= histogram->runs[run].count)
		position -= histogram->runs[run++].count;
	return (Place){run, position};
}

/* With a NaN about, the place depends on the path of the search, so this one takes Hive's. */
static Place
search_unsorted(const HiveHistogram *histogram, double value)
{
	int low = 0;
	int high = histogram->bin_count;

	while (low < high)
	{
		int middle = (low + high) / 2;
		Place place = place_of(histogram, middle);
		double x = histogram->runs[place.run].bins[place.bin].x;

		if (x > value)
			high = middle;
		else if (x < value)
			low = middle + 1;
		else
			return place;
	}
	return place_of(histogram, low);
}

void
hive_histogram_add(HiveHistogram *histogram, double value)
{
	Place place;
	Run *run;

	histogram->has_nan |= isnan(value);
	place =
		histogram->has_nan ? search_unsorted(histogram, value) : search_sorted(histogram, value);
	run = &histogram->runs[place.run];
	if (place.bin < run->count && run->bins[place.bin].x == value)
	{
		run->bins[place.bin].y++;
		return;
	}

	memmove(&run->bins[place.bin + 1], &run->bins[place.bin],
			(run->count++ - place.bin) * sizeof(HiveBin));
	run->bins[place.bin] = (HiveBin){value, 1};
	touch(histogram, place);
	if (run->count == RUN_CAPACITY)
	{
		run->count /= 2;
		insert_run(histogram, place.run + 1, run->bins + run->count, run->count);
	}
	if (++histogram->bin_count > histogram->max_bins)
		join_closest_bins(histogram);
}

static int
compare_bins(const void *a, const void *b)
{
	return float8_cmp_internal(((const HiveBin *) a)->x, ((const HiveBin *) b)->x);
}

/* Returns how many of the sorted bins are left. */
static int
join_equal_bins(HiveBin *bins, int count)
{
	int kept = 1;

	for (int i = 1; i < count; i++)
	{
		if (bins[i].x == bins[kept - 1].x)
			bins[kept - 1].y += bins[i].y;
		else
			bins[kept++] = bins[i];
	}
	return kept;
}

/* While all the values fit, the result is the same as if one histogram had been given them. */
void
hive_histogram_merge(HiveHistogram *histogram, const HiveBin *bins, int count)
{
	int own;
	HiveBin *all;

	if (count == 0)
		return;
	all = hive_histogram_bins(histogram, &own);
	all = repalloc(all, ((Size) own + count) * sizeof(HiveBin));
	memcpy(all + own, bins, count * sizeof(HiveBin));
	qsort(all, own + count, sizeof(HiveBin), compare_bins);
	load(histogram, all, join_equal_bins(all, own + count));
	pfree(all);
	while (histogram->bin_count > histogram->max_bins)
	{
		CHECK_FOR_INTERRUPTS();
		join_closest_bins(histogram);
	}
}
