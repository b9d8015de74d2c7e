/*
 * aggregate_sum.c
 *		sum and avg, in doubles and in decimals.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "functions/aggregate.h"
#include "nodes/nodeFuncs.h"
#include "value/decimal_arithmetic.h"
#include "value/number_arguments.h"

/* An average has this many more decimals than its input, as far as 38 digits allow. */
#define AVERAGE_EXTRA_SCALE 4

typedef struct DoubleSum
{
	int32 vl_len_;
	int64 count;
	double sum;
} DoubleSum;

typedef struct DecimalSum
{
	int32 vl_len_;
	int64 count;
	HiveDecimal sum;
	int scale;		   /* the largest among the values */
	bool overflowed;   /* which makes the result NULL */
	bool irreversible; /* scales were mixed, or the sum was rounded */
	int32 input_typmod;
	int result_precision; /* 0 unless the call states the result's type */
	int result_scale;
} DecimalSum;

/* A string that is no number adds nothing, yet makes the sum 0 rather than NULL. */
PG_FUNCTION_INFO_V1(hive_sum_step);
Datum
hive_sum_step(PG_FUNCTION_ARGS)
{
	double sum = PG_ARGISNULL(0) ? 0 : PG_GETARG_FLOAT8(0);
	double value;

	if (hive_aggregate_number(fcinfo, 1, &value))
		sum += value;
	else if (PG_ARGISNULL(0) && PG_ARGISNULL(1))
		PG_RETURN_NULL();
	PG_RETURN_FLOAT8(sum);
}

static inline bool
has_null_argument(FunctionCallInfo fcinfo)
{
	return PG_ARGISNULL(1) || PG_ARGISNULL(PG_NARGS() - 1);
}

static inline Datum
add_double(FunctionCallInfo fcinfo, int argument)
{
	DoubleSum *state = hive_flat_state(fcinfo, sizeof(DoubleSum));
	double value;

	if (hive_aggregate_number(fcinfo, argument, &value) && !has_null_argument(fcinfo))
	{
		state->count++;
		state->sum += value;
	}
	PG_RETURN_POINTER(state);
}

HIVE_ONE_LINER(hive_avg_step, add_double(fcinfo, 1));
HIVE_ONE_LINER(hive_avgx_step, add_double(fcinfo, 2));

PG_FUNCTION_INFO_V1(hive_avg_combine);
Datum
hive_avg_combine(PG_FUNCTION_ARGS)
{
	DoubleSum *state = hive_flat_state(fcinfo, sizeof(DoubleSum));
	const DoubleSum *other = hive_arg_state(fcinfo, 1);

	if (other != NULL)
	{
		state->count += other->count;
		state->sum += other->sum;
	}
	PG_RETURN_POINTER(state);
}

PG_FUNCTION_INFO_V1(hive_avg_final);
Datum
hive_avg_final(PG_FUNCTION_ARGS)
{
	const DoubleSum *state = hive_arg_state(fcinfo, 0);

	if (state->count == 0)
		PG_RETURN_NULL();
	PG_RETURN_FLOAT8(state->sum / (double) state->count);
}

static inline void
accumulate(DecimalSum *state, const HiveDecimal *value, int scale, int64 count)
{
	bool mixed = state->count > 0 && scale != state->scale;

	state->count += count;
	state->scale = Max(state->scale, scale);
	state->overflowed = state->overflowed || !hive_decimal_add(&state->sum, value, &state->sum);
	state->irreversible |= mixed || state->overflowed || state->sum.scale != state->scale;
}

/* False for a numeric that no decimal can hold. */
static inline bool
read_decimal(FunctionCallInfo fcinfo, int argument, HiveDecimal *value)
{
	HiveKind kind = hive_aggregate_argument(fcinfo, argument)->type->kind;

	if (kind == HIVE_DECIMAL)
		return hive_arg_decimal(fcinfo, argument, value);
	*value = hive_decimal_from_integer(hive_integer_value(kind, PG_GETARG_DATUM(argument)));
	return true;
}

/* An aggregate is told its argument's decimal(p,s), except in a window. */
static int32
declared_typmod(FunctionCallInfo fcinfo, int argument)
{
	Aggref *call = AggGetAggref(fcinfo);

	if (call == NULL)
		return -1;
	return exprTypmod((Node *) list_nth_node(TargetEntry, call->args, argument - 1)->expr);
}

static inline DecimalSum *
add_decimal(FunctionCallInfo fcinfo, int argument)
{
	DecimalSum *state = hive_flat_state(fcinfo, sizeof(DecimalSum));
	HiveDecimal value;

	if (unlikely(PG_ARGISNULL(0)))
		state->input_typmod = declared_typmod(fcinfo, argument);
	if (has_null_argument(fcinfo))
		return state;
	if (likely(read_decimal(fcinfo, argument, &value)))
		accumulate(state, &value, value.scale, 1);
	else
		state->overflowed = state->irreversible = true;
	return state;
}

HIVE_ONE_LINER(hive_decimal_sum_step, PointerGetDatum(add_decimal(fcinfo, 1)));
HIVE_ONE_LINER(hive_decimal_sumx_step, PointerGetDatum(add_decimal(fcinfo, 2)));

/* The value is followed by the result's precision and scale. */
PG_FUNCTION_INFO_V1(hive_decimal_sum_typed_step);
Datum
hive_decimal_sum_typed_step(PG_FUNCTION_ARGS)
{
	DecimalSum *state = add_decimal(fcinfo, 1);

	if (unlikely(state->result_precision == 0))
	{
		HiveType type;

		if (PG_ARGISNULL(2) || PG_ARGISNULL(3))
			ereport(ERROR, (errcode(ERRCODE_NULL_VALUE_NOT_ALLOWED),
							errmsg("a precision or scale must not be NULL")));
		type = hive_arg_decimal_type(fcinfo, 2);
		state->result_precision = type.precision;
		state->result_scale = type.scale;
	}
	PG_RETURN_POINTER(state);
}

/* Takes a row out of a sliding frame.  NULL has the executor add up the frame afresh. */
PG_FUNCTION_INFO_V1(hive_decimal_sum_unstep);
Datum
hive_decimal_sum_unstep(PG_FUNCTION_ARGS)
{
	DecimalSum *state = hive_arg_state(fcinfo, 0);
	HiveDecimal value;

	if (has_null_argument(fcinfo))
		PG_RETURN_POINTER(state);
	if (state->irreversible || !read_decimal(fcinfo, 1, &value))
		PG_RETURN_NULL();
	hive_decimal_negate(&value);
	accumulate(state, &value, value.scale, -1);
	return hive_return_state(fcinfo, state->irreversible ? NULL : state);
}

PG_FUNCTION_INFO_V1(hive_decimal_sum_combine);
Datum
hive_decimal_sum_combine(PG_FUNCTION_ARGS)
{
	DecimalSum *state = hive_flat_state(fcinfo, sizeof(DecimalSum));
	const DecimalSum *other = hive_arg_state(fcinfo, 1);

	if (other != NULL)
	{
		state->overflowed |= other->overflowed;
		state->input_typmod = other->input_typmod;
		state->result_precision = other->result_precision;
		state->result_scale = other->result_scale;
		accumulate(state, &other->sum, other->scale, other->count);
	}
	PG_RETURN_POINTER(state);
}

/* The result's type, whose precision is 0 if neither the call nor its argument declares one. */
static HiveType
result_type(const DecimalSum *state, int extra_scale)
{
	HiveType result = {.precision = state->result_precision, .scale = state->result_scale};
	const HiveType *input;

	if (result.precision != 0)
		return result;
	input = hive_type_from_postgres(NUMERICOID, state->input_typmod);
	if (input->precision == 0)
		result.scale = Min(state->scale + extra_scale, HIVE_DECIMAL_DIGITS);
	else
	{
		result.precision = HIVE_DECIMAL_DIGITS;
		result.scale = input->scale + Min(extra_scale, HIVE_DECIMAL_DIGITS - input->precision);
	}
	return result;
}

static Datum
decimal_result(FunctionCallInfo fcinfo, HiveDecimal value, HiveType type)
{
	Datum result;

	/* Without a declared type there is no overflow: give as many of the decimals as fit. */
	while (!hive_decimal_to_numeric_as(
		&value, type.precision ? type.precision : HIVE_DECIMAL_DIGITS, type.scale--, &result))
	{
		if (type.precision != 0 || type.scale < 0)
			PG_RETURN_NULL();
	}
	return result;
}

PG_FUNCTION_INFO_V1(hive_decimal_sum_final);
Datum
hive_decimal_sum_final(PG_FUNCTION_ARGS)
{
	const DecimalSum *state = hive_arg_state(fcinfo, 0);

	if (state->count == 0 || state->overflowed)
		PG_RETURN_NULL();
	return decimal_result(fcinfo, state->sum, result_type(state, 0));
}

PG_FUNCTION_INFO_V1(hive_decimal_avg_final);
Datum
hive_decimal_avg_final(PG_FUNCTION_ARGS)
{
	const DecimalSum *state = hive_arg_state(fcinfo, 0);
	HiveDecimal count = hive_decimal_from_integer(state->count);
	HiveType type = result_type(state, AVERAGE_EXTRA_SCALE);
	HiveDecimal sum = state->sum;
	HiveDecimal average;

	if (state->count == 0 || state->overflowed)
		PG_RETURN_NULL();

	/* Hive hands the sum on as a decimal of the input's scale, and loses one that does not fit. */
	if (type.precision != 0 && !hive_decimal_enforce(&sum, HIVE_DECIMAL_DIGITS, state->scale))
		PG_RETURN_NULL();
	if (!hive_decimal_divide_as(&state->sum, &count, HIVE_DECIMAL_DIGITS, type.scale, &average) &&
		!hive_decimal_divide(&state->sum, &count, &average))
		PG_RETURN_NULL();
	return decimal_result(fcinfo, average, type);
}

/* In a sliding frame integers are added exactly, so that they can be taken out again. */
PG_FUNCTION_INFO_V1(hive_integer_avg_final);
Datum
hive_integer_avg_final(PG_FUNCTION_ARGS)
{
	const DecimalSum *state = hive_arg_state(fcinfo, 0);

	if (state->count == 0)
		PG_RETURN_NULL();
	PG_RETURN_FLOAT8(hive_decimal_to_double(&state->sum) / (double) state->count);
}
