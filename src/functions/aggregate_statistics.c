/*
 * aggregate_statistics.c
 *		Variance, covariance, correlation and linear regression.
 *
 * The running sums are those of Chan, Golub and LeVeque.  Each is computed in the same order of
 * operations as in Hive, which decides the last digits.
 */
#include "postgres.h"

#include <math.h>

#include "functions/aggregate.h"

#define MIN_FRAME_CAPACITY 32

typedef struct Spread
{
	int32 vl_len_;
	double n;
	double sum;
	double squares; /* of the deviations from the mean */
} Spread;

typedef struct Pairs
{
	int32 vl_len_;
	double n;
	double mean_x;
	double mean_y;
	double sxx;
	double syy;
	double sxy;
} Pairs;

/*
 * The numbers in a sliding frame.  Taking one out of the sums would change their last digits, so
 * they are made afresh, which here is many times quicker than the executor's reading the rows
 * again.
 */
typedef struct Frame
{
	Spread spread;
	bool is_stale;
	int64 rows; /* that are not NULL; a string among them may be no number */
	double *values;
	Size first;
	Size end;
	Size capacity;
} Frame;

static inline void
add_to_spread(Spread *state, double value)
{
	state->n++;
	state->sum += value;
	if (state->n > 1)
	{
		double excess = state->n * value - state->sum;

		state->squares += excess * excess / (state->n * (state->n - 1));
	}
}

static pg_attribute_always_inline Datum
add_value(FunctionCallInfo fcinfo, int argument)
{
	Spread *state = hive_flat_state(fcinfo, sizeof(Spread));
	double value;

	/* regr_sxx and regr_syy look at one argument, in the rows that have both. */
	if (hive_aggregate_number(fcinfo, argument, &value) && !PG_ARGISNULL(1) &&
		!PG_ARGISNULL(PG_NARGS() - 1))
		add_to_spread(state, value);
	PG_RETURN_POINTER(state);
}

HIVE_ONE_LINER(hive_spread_step, add_value(fcinfo, 1));
HIVE_ONE_LINER(hive_spreadx_step, add_value(fcinfo, 2));

PG_FUNCTION_INFO_V1(hive_spread_combine);
Datum
hive_spread_combine(PG_FUNCTION_ARGS)
{
	Spread *a = hive_flat_state(fcinfo, sizeof(Spread));
	const Spread *b = hive_arg_state(fcinfo, 1);

	if (b != NULL && a->n == 0)
		*a = *b;
	else if (b != NULL && b->n != 0)
	{
		double excess = b->n / a->n * a->sum - b->sum;

		a->squares += b->squares + a->n / b->n / (a->n + b->n) * excess * excess;
		a->n += b->n;
		a->sum += b->sum;
	}
	PG_RETURN_POINTER(a);
}

/* Moves the values to the start of an array that they fill by half. */
static void
make_room(Frame *frame, MemoryContext context)
{
	Size count = frame->end - frame->first;
	double *values;

	frame->capacity = Max(2 * count, MIN_FRAME_CAPACITY);
	values = MemoryContextAllocHuge(context, frame->capacity * sizeof(double));
	if (frame->values != NULL)
	{
		memcpy(values, frame->values + frame->first, count * sizeof(double));
		pfree(frame->values);
	}
	frame->values = values;
	frame->first = 0;
	frame->end = count;
}

PG_FUNCTION_INFO_V1(hive_numbers_enter);
Datum
hive_numbers_enter(PG_FUNCTION_ARGS)
{
	Frame *frame = hive_arg_state(fcinfo, 0);
	double value;

	if (unlikely(frame == NULL))
		frame = MemoryContextAllocZero(hive_aggregate_context(fcinfo), sizeof(Frame));
	frame->rows += !PG_ARGISNULL(1);
	if (hive_aggregate_number(fcinfo, 1, &value))
	{
		if (frame->end == frame->capacity)
			make_room(frame, hive_aggregate_context(fcinfo));
		frame->values[frame->end++] = value;
		add_to_spread(&frame->spread, value);
	}
	PG_RETURN_POINTER(frame);
}

PG_FUNCTION_INFO_V1(hive_numbers_leave);
Datum
hive_numbers_leave(PG_FUNCTION_ARGS)
{
	Frame *frame = hive_arg_state(fcinfo, 0);
	double value;

	frame->rows -= !PG_ARGISNULL(1);
	if (hive_aggregate_number(fcinfo, 1, &value))
	{
		/* A STABLE argument could have been no number as it entered. */
		if (unlikely(frame->first == frame->end))
			PG_RETURN_NULL();
		frame->first++;
		frame->is_stale = true;
	}
	PG_RETURN_POINTER(frame);
}

static const Spread *
spread_of_frame(FunctionCallInfo fcinfo)
{
	Frame *frame = hive_arg_state(fcinfo, 0);
	Spread spread = {0};

	if (frame->is_stale)
	{
		for (Size i = frame->first; i < frame->end; i++)
			add_to_spread(&spread, frame->values[i]);
		frame->spread = spread;
		frame->is_stale = false;
	}
	return &frame->spread;
}

static inline Datum
add_pair(FunctionCallInfo fcinfo, int x_argument, int y_argument)
{
	Pairs *state = hive_flat_state(fcinfo, sizeof(Pairs));
	double x;
	double y;
	double dx;
	double dy;

	if (!hive_aggregate_number(fcinfo, x_argument, &x) ||
		!hive_aggregate_number(fcinfo, y_argument, &y))
		PG_RETURN_POINTER(state);
	dx = x - state->mean_x;
	dy = y - state->mean_y;
	state->n++;
	state->mean_x += dx / state->n;
	state->mean_y += dy / state->n;
	if (state->n > 1)
	{
		state->sxx += dx * (x - state->mean_x);
		state->syy += dy * (y - state->mean_y);
		state->sxy += dx * (y - state->mean_y);
	}
	PG_RETURN_POINTER(state);
}

/* Hive's covariance takes (x, y), and the rest (y, x). */
HIVE_ONE_LINER(hive_covar_step, add_pair(fcinfo, 1, 2));
HIVE_ONE_LINER(hive_regr_step, add_pair(fcinfo, 2, 1));

PG_FUNCTION_INFO_V1(hive_pairs_combine);
Datum
hive_pairs_combine(PG_FUNCTION_ARGS)
{
	Pairs *a = hive_flat_state(fcinfo, sizeof(Pairs));
	const Pairs *b = hive_arg_state(fcinfo, 1);

	if (b != NULL && a->n == 0)
		*a = *b;
	else if (b != NULL && b->n != 0)
	{
		double n = a->n + b->n;
		double dx = a->mean_x - b->mean_x;
		double dy = a->mean_y - b->mean_y;

		a->sxx += b->sxx + dx * dx * a->n * b->n / n;
		a->syy += b->syy + dy * dy * a->n * b->n / n;
		a->sxy += b->sxy + dx * dy * (a->n * b->n / n);

		/* Weighting the difference leaves equal means equal, and so a constant's spread zero. */
		a->mean_x -= dx * (b->n / n);
		a->mean_y -= dy * (b->n / n);
		a->n = n;
	}
	PG_RETURN_POINTER(a);
}

/* A final function, from two expressions in the state s. */
#define STATISTIC(name, State, is_defined, value)                                                  \
	static inline Datum name##_of(FunctionCallInfo fcinfo, const State *s)                         \
	{                                                                                              \
		return (is_defined) ? Float8GetDatum(value) : hive_null(fcinfo);                           \
	}                                                                                              \
	HIVE_ONE_LINER(name, name##_of(fcinfo, hive_arg_state(fcinfo, 0)))

/* The same for a Spread, with a second final function for a sliding frame. */
#define SLIDING_STATISTIC(name, is_defined, value)                                                 \
	STATISTIC(name, Spread, is_defined, value);                                                    \
	HIVE_ONE_LINER(name##_sliding, name##_of(fcinfo, spread_of_frame(fcinfo)))

SLIDING_STATISTIC(hive_var_pop_final, s->n > 0, s->squares / s->n);
SLIDING_STATISTIC(hive_var_samp_final, s->n > 1, s->squares / (s->n - 1));
SLIDING_STATISTIC(hive_stddev_pop_final, s->n > 0, sqrt(s->squares / s->n));
SLIDING_STATISTIC(hive_stddev_samp_final, s->n > 1, sqrt(s->squares / (s->n - 1)));
STATISTIC(hive_squares_final, Spread, s->n > 0, s->squares);

PG_FUNCTION_INFO_V1(hive_sum_final_sliding);
Datum
hive_sum_final_sliding(PG_FUNCTION_ARGS)
{
	const Frame *frame = hive_arg_state(fcinfo, 0);

	return frame->rows > 0 ? Float8GetDatum(spread_of_frame(fcinfo)->sum) : hive_null(fcinfo);
}

PG_FUNCTION_INFO_V1(hive_avg_final_sliding);
Datum
hive_avg_final_sliding(PG_FUNCTION_ARGS)
{
	const Spread *spread = spread_of_frame(fcinfo);

	return spread->n > 0 ? Float8GetDatum(spread->sum / spread->n) : hive_null(fcinfo);
}

STATISTIC(hive_covar_pop_final, Pairs, s->n > 0, s->sxy / s->n);
STATISTIC(hive_covar_samp_final, Pairs, s->n > 1, s->sxy / (s->n - 1));
STATISTIC(hive_corr_final, Pairs, s->sxx != 0 && s->syy != 0, s->sxy / sqrt(s->syy) / sqrt(s->sxx));
STATISTIC(hive_regr_sxy_final, Pairs, s->n > 0, s->sxy);
STATISTIC(hive_regr_slope_final, Pairs, s->sxx != 0, s->sxy / s->sxx);
STATISTIC(hive_regr_intercept_final, Pairs, s->sxx != 0, s->mean_y - s->sxy / s->sxx * s->mean_x);
STATISTIC(hive_regr_r2_final, Pairs, s->sxx != 0,
		  s->syy == 0 ? 1 : s->sxy * s->sxy / s->sxx / s->syy);
