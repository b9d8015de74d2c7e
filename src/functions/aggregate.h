/*
 * aggregate.h
 *		What the aggregates share: their states' memory, and arguments of any number type.
 */
#ifndef HIVE_AGGREGATE_H
#define HIVE_AGGREGATE_H

#include "common/arguments.h"
#include "common/one_liner.h"
#include "lib/stringinfo.h"
#include "value/convert.h"

/* The state, and two arguments after it. */
#define HIVE_AGGREGATE_TYPED_ARGUMENTS 3

/* Lives in fn_extra. */
typedef struct HiveAggregateArgument
{
	const HiveType *type;
	bool is_cstring;
} HiveAggregateArgument;

/* The percentiles that a call asks for. */
typedef struct HiveFractions
{
	int count;
	double *values;
} HiveFractions;

extern MemoryContext hive_aggregate_context(FunctionCallInfo fcinfo);
extern HiveAggregateArgument *hive_describe_aggregate_argument(FunctionCallInfo fcinfo,
															   int argument);

/* Returned by value, as an address would cost every step function a stack guard. */
extern NullableDatum hive_aggregate_other_number(const HiveAggregateArgument *argument,
												 Datum value);

/* From a float8 or an array of them, into the aggregate's memory. */
extern HiveFractions hive_arg_fractions(FunctionCallInfo fcinfo, int argument, bool allow_ends);
extern HiveFractions hive_copy_fractions(HiveFractions fractions, MemoryContext context);
extern void hive_send_fractions(StringInfo message, HiveFractions fractions);
extern HiveFractions hive_receive_fractions(StringInfo message);

/* An array of percentile(state, fraction), for each fraction. */
extern Datum hive_percentile_array(HiveFractions fractions,
								   double (*percentile)(const void *state, double fraction),
								   const void *state);

/* The state that an argument holds, or NULL before the first value. */
static inline void *
hive_arg_state(FunctionCallInfo fcinfo, int argument)
{
	return PG_ARGISNULL(argument) ? NULL : PG_GETARG_POINTER(argument);
}

static inline Datum
hive_return_state(FunctionCallInfo fcinfo, const void *state)
{
	fcinfo->isnull = state == NULL;
	return PointerGetDatum(state);
}

/*
 * The first argument's state, zeroed at first.  A flat state has no pointers and begins with a
 * varlena header, so that it passes between parallel workers as it is.
 */
static inline void *
hive_flat_state(FunctionCallInfo fcinfo, Size size)
{
	void *state = hive_arg_state(fcinfo, 0);

	if (unlikely(state == NULL))
	{
		state = MemoryContextAllocZero(hive_aggregate_context(fcinfo), size);
		SET_VARSIZE(state, size);
	}
	return state;
}

/* A serialized state, to be read with the pq_getmsg functions. */
static inline StringInfoData
hive_arg_message(FunctionCallInfo fcinfo)
{
	HiveSlice bytes = hive_arg_bytes(fcinfo, 0);

	return (StringInfoData){.data = unconstify(char *, bytes.data), .len = bytes.len};
}

static inline const HiveAggregateArgument *
hive_aggregate_argument(FunctionCallInfo fcinfo, int argument)
{
	HiveAggregateArgument *arguments = fcinfo->flinfo->fn_extra;

	if (unlikely(arguments == NULL || arguments[argument].type == NULL))
		arguments = hive_describe_aggregate_argument(fcinfo, argument);
	return &arguments[argument];
}

/* An "any" argument as a double; false for NULL and for a string that is no number. */
static pg_attribute_always_inline bool
hive_aggregate_number(FunctionCallInfo fcinfo, int argument, double *result)
{
	const HiveAggregateArgument *described = hive_aggregate_argument(fcinfo, argument);
	HiveKind kind = described->type->kind;
	Datum value = PG_GETARG_DATUM(argument);

	if (PG_ARGISNULL(argument))
		return false;
	if (kind == HIVE_DOUBLE)
		*result = DatumGetFloat8(value);
	else if (hive_kind_is_integer(kind))
		*result = (double) hive_integer_value(kind, value);
	else if (kind == HIVE_FLOAT)
		*result = DatumGetFloat4(value);
	else
	{
		NullableDatum number = hive_aggregate_other_number(described, value);

		*result = DatumGetFloat8(number.value);
		return !number.isnull;
	}
	return true;
}

#endif /* HIVE_AGGREGATE_H */
