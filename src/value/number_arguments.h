/*
 * number_arguments.h
 *		Numbers as the arguments and results of SQL functions.
 */
#ifndef HIVE_NUMBER_ARGUMENTS_H
#define HIVE_NUMBER_ARGUMENTS_H

#include "common/arguments.h"
#include "common/hive_type.h"
#include "common/one_liner.h"
#include "value/numeric.h"

/* Where Hive wants a number and gets a string, it reads a double; false is NULL. */
static inline bool
hive_arg_text_as_double(FunctionCallInfo fcinfo, int argument, double *result)
{
	return hive_parse_double(hive_arg_bytes(fcinfo, argument), result);
}

static inline bool
hive_arg_decimal(FunctionCallInfo fcinfo, int argument, HiveDecimal *result)
{
	return hive_numeric_to_decimal(PG_GETARG_DATUM(argument), result);
}

/* The type that two arguments, a precision and a scale, describe. */
static inline HiveType
hive_arg_decimal_type(FunctionCallInfo fcinfo, int first)
{
	int precision = hive_arg_int(fcinfo, first);
	int scale = hive_arg_int(fcinfo, first + 1);

	if (unlikely(precision < 1 || precision > HIVE_DECIMAL_DIGITS || scale < 0 ||
				 scale > precision))
		ereport(ERROR,
				(errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				 errmsg("decimal(%d,%d) is not a Hive type", precision, scale),
				 errhint("Use a precision from 1 to %d, and a scale from 0 to the precision.",
						 HIVE_DECIMAL_DIGITS)));
	return (HiveType){.kind = HIVE_DECIMAL, .precision = precision, .scale = scale};
}

/*
 * Define NAME for float8 and NAME_text for strings, from an expression in x, or in x and y.
 */
#define HIVE_FUNCTION_OF_DOUBLE(name, expression)                                                  \
	static inline Datum name##_of(FunctionCallInfo fcinfo, double x)                               \
	{                                                                                              \
		return (expression);                                                                       \
	}                                                                                              \
	static inline Datum name##_of_text(FunctionCallInfo fcinfo)                                    \
	{                                                                                              \
		double x;                                                                                  \
                                                                                                   \
		return hive_arg_text_as_double(fcinfo, 0, &x) ? name##_of(fcinfo, x) : hive_null(fcinfo);  \
	}                                                                                              \
	HIVE_ONE_LINER(name, name##_of(fcinfo, PG_GETARG_FLOAT8(0)));                                  \
	HIVE_ONE_LINER(name##_text, name##_of_text(fcinfo))

#define HIVE_FUNCTION_OF_DOUBLES(name, expression)                                                 \
	static inline Datum name##_of(FunctionCallInfo fcinfo, double x, double y)                     \
	{                                                                                              \
		return (expression);                                                                       \
	}                                                                                              \
	static inline Datum name##_of_text(FunctionCallInfo fcinfo)                                    \
	{                                                                                              \
		double x;                                                                                  \
		double y;                                                                                  \
                                                                                                   \
		if (!hive_arg_text_as_double(fcinfo, 0, &x) || !hive_arg_text_as_double(fcinfo, 1, &y))    \
			PG_RETURN_NULL();                                                                      \
		return name##_of(fcinfo, x, y);                                                            \
	}                                                                                              \
	HIVE_ONE_LINER(name, name##_of(fcinfo, PG_GETARG_FLOAT8(0), PG_GETARG_FLOAT8(1)));             \
	HIVE_ONE_LINER(name##_text, name##_of_text(fcinfo))

#endif /* HIVE_NUMBER_ARGUMENTS_H */
