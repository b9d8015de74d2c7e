/*
 * one_liner.h
 *		Defining a SQL-callable function that is a single expression.
 */
#ifndef HIVE_ONE_LINER_H
#define HIVE_ONE_LINER_H

#include "fmgr.h"

/* The expression yields a Datum, and may use fcinfo. */
#define HIVE_ONE_LINER(name, expression)                                                           \
	PG_FUNCTION_INFO_V1(name);                                                                     \
	Datum name(PG_FUNCTION_ARGS)                                                                   \
	{                                                                                              \
		return (expression);                                                                       \
	}                                                                                              \
	extern int no_such_variable

/* PG_RETURN_NULL as an expression. */
static inline Datum
hive_null(FunctionCallInfo fcinfo)
{
	PG_RETURN_NULL();
}

#endif /* HIVE_ONE_LINER_H */
