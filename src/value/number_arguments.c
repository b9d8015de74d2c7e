/*
 * number_arguments.c
 *		Numbers as the arguments and results of SQL functions.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "utils/builtins.h"
#include "value/number_arguments.h"

const HiveType *
hive_primitive_type(Oid postgres_type, int32 typmod)
{
	const HiveType *type = hive_type_from_postgres(postgres_type, typmod);

	if (type == NULL || !hive_kind_is_primitive(type->kind))
		ereport(
			ERROR,
			(errcode(ERRCODE_DATATYPE_MISMATCH),
			 errmsg("type %s is not one of Hive's primitive types", format_type_be(postgres_type)),
			 postgres_type == TIMESTAMPTZOID ? errhint("Choose a zone with AT TIME ZONE.")
											 : errhint("Cast the value to text.")));
	return type;
}
