/*
 * aggregate_histogram.c
 *		histogram_numeric and percentile_approx.
 */
#include "postgres.h"

#include "functions/aggregate.h"
#include "functions/histogram.h"
#include "libpq/pqformat.h"
#include "miscadmin.h"
#include "value/hive_value.h"

#define DEFAULT_BINS 10000

typedef struct Bins
{
	HiveBin *items;
	int count;
} Bins;

typedef struct Sketch
{
	int max_bins;
	HiveFractions fractions;
	HiveHistogram *histogram;
	Bins serialized; /* has the bins instead, in a state from another process */
} Sketch;

static Sketch *
create_sketch(FunctionCallInfo fcinfo, int max_bins, HiveFractions fractions)
{
	MemoryContext context = hive_aggregate_context(fcinfo);
	Sketch *sketch = MemoryContextAlloc(context, sizeof(Sketch));

	*sketch = (Sketch){.max_bins = max_bins,
					   .fractions = fractions,
					   .histogram = hive_histogram_create(context, max_bins)};
	return sketch;
}

static int
arg_bins(FunctionCallInfo fcinfo, int argument, int least)
{
	int64 bins = PG_ARGISNULL(argument) ? 0 : PG_GETARG_INT64(argument);

	if (bins < least || bins > PG_INT32_MAX)
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("the number of bins must be from %d to %d", least, PG_INT32_MAX)));
	return (int) bins;
}

PG_FUNCTION_INFO_V1(hive_histogram_step);
Datum
hive_histogram_step(PG_FUNCTION_ARGS)
{
	Sketch *sketch = hive_arg_state(fcinfo, 0);
	double value;

	if (!hive_aggregate_number(fcinfo, 1, &value) || PG_ARGISNULL(2))
		return hive_return_state(fcinfo, sketch);
	if (unlikely(sketch == NULL))
		sketch = create_sketch(fcinfo, arg_bins(fcinfo, 2, 2), (HiveFractions){0});
	hive_histogram_add(sketch->histogram, value);
	PG_RETURN_POINTER(sketch);
}

PG_FUNCTION_INFO_V1(hive_percentile_approx_step);
Datum
hive_percentile_approx_step(PG_FUNCTION_ARGS)
{
	Sketch *sketch = hive_arg_state(fcinfo, 0);
	double value;

	if (unlikely(sketch == NULL))
		sketch = create_sketch(fcinfo, PG_NARGS() > 3 ? arg_bins(fcinfo, 3, 1) : DEFAULT_BINS,
							   hive_arg_fractions(fcinfo, 2, false));
	if (hive_aggregate_number(fcinfo, 1, &value))
		hive_histogram_add(sketch->histogram, value);
	PG_RETURN_POINTER(sketch);
}

static Bins
bins_of(const Sketch *sketch)
{
	Bins bins;

	bins.items = hive_histogram_bins(sketch->histogram, &bins.count);
	return bins;
}

PG_FUNCTION_INFO_V1(hive_histogram_serialize);
Datum
hive_histogram_serialize(PG_FUNCTION_ARGS)
{
	const Sketch *sketch = hive_arg_state(fcinfo, 0);
	Bins bins = bins_of(sketch);
	StringInfoData message;

	pq_begintypsend(&message);
	pq_sendint32(&message, sketch->max_bins);
	hive_send_fractions(&message, sketch->fractions);
	pq_sendbytes(&message, (const char *) bins.items, (int) (bins.count * sizeof(HiveBin)));
	PG_RETURN_BYTEA_P(pq_endtypsend(&message));
}

PG_FUNCTION_INFO_V1(hive_histogram_deserialize);
Datum
hive_histogram_deserialize(PG_FUNCTION_ARGS)
{
	StringInfoData message = hive_arg_message(fcinfo);
	Sketch *sketch = palloc0(sizeof(Sketch));
	int size;

	sketch->max_bins = (int) pq_getmsgint(&message, 4);
	sketch->fractions = hive_receive_fractions(&message);
	size = message.len - message.cursor;
	sketch->serialized = (Bins){palloc(size), size / (int) sizeof(HiveBin)};
	pq_copymsgbytes(&message, (char *) sketch->serialized.items, size);
	PG_RETURN_POINTER(sketch);
}

PG_FUNCTION_INFO_V1(hive_histogram_combine);
Datum
hive_histogram_combine(PG_FUNCTION_ARGS)
{
	Sketch *sketch = hive_arg_state(fcinfo, 0);
	const Sketch *other = hive_arg_state(fcinfo, 1);

	if (other == NULL)
		return hive_return_state(fcinfo, sketch);
	if (sketch == NULL)
		sketch =
			create_sketch(fcinfo, other->max_bins,
						  hive_copy_fractions(other->fractions, hive_aggregate_context(fcinfo)));
	hive_histogram_merge(sketch->histogram, other->serialized.items, other->serialized.count);
	PG_RETURN_POINTER(sketch);
}

static void
add_double_field(HiveValueBuilder *builder, HiveSlice name, double value)
{
	hive_value_add_name(builder, name);
	hive_value_add(builder, Float8GetDatum(value), false, hive_type_simple(HIVE_DOUBLE));
}

PG_FUNCTION_INFO_V1(hive_histogram_final);
Datum
hive_histogram_final(PG_FUNCTION_ARGS)
{
	Bins bins = bins_of(hive_arg_state(fcinfo, 0));
	HiveValueBuilder builder;

	hive_value_init(&builder);
	hive_value_begin_array(&builder);
	for (int i = 0; i < bins.count; i++)
	{
		CHECK_FOR_INTERRUPTS();
		hive_value_begin_object(&builder);
		add_double_field(&builder, HIVE_LITERAL("x"), bins.items[i].x);
		add_double_field(&builder, HIVE_LITERAL("y"), bins.items[i].y);
		hive_value_end_object(&builder);
	}
	hive_value_end_array(&builder);
	return hive_value_finish(&builder);
}

/* A bin's values are taken to lie evenly between the centre before it and its own. */
static double
estimate(const void *state, double fraction)
{
	const Bins *bins = state;
	const HiveBin *bin = bins->items;
	double total = 0;
	double before = 0;

	for (int i = 0; i < bins->count; i++)
		total += bins->items[i].y;
	for (; bin + 1 < bins->items + bins->count && (before + bin->y) / total < fraction; bin++)
		before += bin->y;
	if (bin == bins->items)
		return bin->x;
	return bin[-1].x + (fraction * total - before) * (bin->x - bin[-1].x) / bin->y;
}

static Datum
estimates(FunctionCallInfo fcinfo, bool as_array)
{
	const Sketch *sketch = hive_arg_state(fcinfo, 0);
	Bins bins = bins_of(sketch);

	if (bins.count == 0)
		PG_RETURN_NULL();
	if (as_array)
		return hive_percentile_array(sketch->fractions, estimate, &bins);
	PG_RETURN_FLOAT8(estimate(&bins, sketch->fractions.values[0]));
}

HIVE_ONE_LINER(hive_percentile_approx_final, estimates(fcinfo, false));
HIVE_ONE_LINER(hive_percentiles_approx_final, estimates(fcinfo, true));
