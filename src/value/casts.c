/*
 * casts.c
 *		Hive's casts as SQL functions.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/one_liner.h"
#include "nodes/nodeFuncs.h"
#include "value/convert.h"
#include "value/number_arguments.h"

static inline const HiveType *
source_type(FunctionCallInfo fcinfo)
{
	FmgrInfo *flinfo = fcinfo->flinfo;

	if (unlikely(flinfo->fn_extra == NULL))
	{
		Node *source = linitial(castNode(FuncExpr, flinfo->fn_expr)->args);
		MemoryContext caller = MemoryContextSwitchTo(flinfo->fn_mcxt);

		flinfo->fn_extra = (void *) hive_primitive_type(exprType(source), exprTypmod(source));
		MemoryContextSwitchTo(caller);
	}
	return flinfo->fn_extra;
}

static inline Datum
cast_to_type(FunctionCallInfo fcinfo, const HiveType *type)
{
	Datum result;

	if (!hive_cast_primitive(source_type(fcinfo), PG_GETARG_DATUM(0), type, &result))
		PG_RETURN_NULL();
	return result;
}

static inline Datum
cast_to(FunctionCallInfo fcinfo, HiveKind kind)
{
	HiveType type = {.kind = kind};

	return cast_to_type(fcinfo, &type);
}

HIVE_ONE_LINER(hive_to_boolean, cast_to(fcinfo, HIVE_BOOLEAN));
HIVE_ONE_LINER(hive_to_tinyint, cast_to(fcinfo, HIVE_TINYINT));
HIVE_ONE_LINER(hive_to_smallint, cast_to(fcinfo, HIVE_SMALLINT));
HIVE_ONE_LINER(hive_to_int, cast_to(fcinfo, HIVE_INT));
HIVE_ONE_LINER(hive_to_bigint, cast_to(fcinfo, HIVE_BIGINT));
HIVE_ONE_LINER(hive_to_float, cast_to(fcinfo, HIVE_FLOAT));
HIVE_ONE_LINER(hive_to_double, cast_to(fcinfo, HIVE_DOUBLE));
HIVE_ONE_LINER(hive_to_string, cast_to(fcinfo, HIVE_STRING));
HIVE_ONE_LINER(hive_to_binary, cast_to(fcinfo, HIVE_BINARY));
HIVE_ONE_LINER(hive_to_timestamp, cast_to(fcinfo, HIVE_TIMESTAMP));
HIVE_ONE_LINER(hive_cast_date, cast_to(fcinfo, HIVE_DATE));

PG_FUNCTION_INFO_V1(hive_to_decimal);
Datum
hive_to_decimal(PG_FUNCTION_ARGS)
{
	HiveType type = hive_arg_decimal_type(fcinfo, 1);

	return cast_to_type(fcinfo, &type);
}

static Datum
cast_to_sized(FunctionCallInfo fcinfo, HiveKind kind, int max_length)
{
	HiveType type = {.kind = kind, .length = hive_arg_int(fcinfo, 1)};

	if (type.length < 1 || type.length > max_length)
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("%s length %d is out of range", hive_kind_name(kind), type.length),
						errhint("Use a length from 1 to %d.", max_length)));
	return cast_to_type(fcinfo, &type);
}

HIVE_ONE_LINER(hive_to_varchar, cast_to_sized(fcinfo, HIVE_VARCHAR, HIVE_TYPE_MAX_VARCHAR));
HIVE_ONE_LINER(hive_to_char, cast_to_sized(fcinfo, HIVE_CHAR, HIVE_TYPE_MAX_CHAR));
