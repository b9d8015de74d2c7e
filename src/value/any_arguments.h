/*
 * any_arguments.h
 *		The arguments of a function whose parameters are "any" or polymorphic.
 */
#ifndef HIVE_ANY_ARGUMENTS_H
#define HIVE_ANY_ARGUMENTS_H

#include "common/cache.h"
#include "common/hive_type.h"
#include "utils/builtins.h"

/* Lives in fn_extra. */
typedef struct HiveArguments
{
	const HiveType **types;
	bool *is_cstring; /* an untyped literal or a name */
	HiveCache *stated_types;
	void *state; /* the function's own, NULL at first; allocate it in fn_mcxt */
} HiveArguments;

/*
 * An untyped literal is a string, and an untyped NULL is void.  Raises an error if Hive has no
 * such type.  This looks into the catalog, so call it once; it leaves fn_extra alone.
 */
extern const HiveType *hive_argument_type(FunctionCallInfo fcinfo, int argument);

extern bool hive_argument_is_constant(FunctionCallInfo fcinfo, int argument);

extern HiveArguments *hive_describe_arguments(FunctionCallInfo fcinfo);

static inline HiveArguments *
hive_arguments(FunctionCallInfo fcinfo)
{
	HiveArguments *arguments = fcinfo->flinfo->fn_extra;

	return likely(arguments != NULL) ? arguments : hive_describe_arguments(fcinfo);
}

/*
 * Whether the variadic strings from "first" on have come as one array.  With hive_unpack_support
 * they do so only if the caller had an array.
 */
static inline bool
hive_arguments_are_packed(FunctionCallInfo fcinfo, int first)
{
	return PG_NARGS() == first + 1 && hive_arguments(fcinfo)->types[first]->kind == HIVE_ARRAY;
}

/* The argument, as a Datum of its Hive type. */
static inline Datum
hive_argument(FunctionCallInfo fcinfo, int argument)
{
	if (unlikely(hive_arguments(fcinfo)->is_cstring[argument]) && !PG_ARGISNULL(argument))
		return CStringGetTextDatum(PG_GETARG_CSTRING(argument));
	return PG_GETARG_DATUM(argument);
}

/* An argument that is not NULL, as a Datum of the type that the caller has stated for it. */
extern Datum hive_argument_as(FunctionCallInfo fcinfo, int argument, const HiveType *type);

/* The same, but always made anew, so that it has the type's size too. */
extern Datum hive_argument_read_as(FunctionCallInfo fcinfo, int argument, const HiveType *type);

/* The type that a text argument spells.  It lasts until the next look-up for this call. */
extern const HiveType *hive_stated_type(FunctionCallInfo fcinfo, int argument);
extern void *hive_compiled_types(FunctionCallInfo fcinfo, int first, int count,
								 HiveCompiler compile);

/* The Hive type of a result.  Raises an error unless our Datums of it are what Postgres expects. */
extern const HiveType *hive_result_type(Oid type, int32 typmod);

/* The result type that the last argument, a NULL, stands for.  Takes the arguments' state. */
extern const HiveType *hive_witness_type(FunctionCallInfo fcinfo);

/* Whether a Datum of one type serves as a Datum of the other. */
extern bool hive_same_layout(const HiveType *a, const HiveType *b);

#endif /* HIVE_ANY_ARGUMENTS_H */
