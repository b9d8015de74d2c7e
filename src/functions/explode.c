/*
 * explode.c
 *		explode and posexplode of Postgres arrays.
 */
#include "postgres.h"

#include "common/arrays.h"
#include "functions/table_function.h"
#include "utils/arrayaccess.h"

/* Puts each element in the last column of a new row, and returns the first of those rows. */
static NullableDatum *
add_elements(FunctionCallInfo fcinfo, HiveRows *rows)
{
	ArrayType *array = PG_GETARG_ARRAYTYPE_P(0);
	int count = hive_array_length(array);
	int width = rows->columns->natts;
	Form_pg_attribute type = TupleDescAttr(rows->columns, width - 1);
	NullableDatum *cells = hive_rows_add(rows, count);
	NullableDatum *cell = cells + width - 1;
	array_iter elements;

	array_iter_setup(&elements, (AnyArrayType *) array);
	for (int i = 0; i < count; i++, cell += width)
		cell->value = array_iter_next(&elements, &cell->isnull, i, type->attlen, type->attbyval,
									  type->attalign);
	return cells;
}

static void
produce_elements(FunctionCallInfo fcinfo, HiveRows *rows)
{
	add_elements(fcinfo, rows);
}

static void
produce_positions_and_elements(FunctionCallInfo fcinfo, HiveRows *rows)
{
	NullableDatum *cells = add_elements(fcinfo, rows);

	for (int position = 0; position < rows->count; position++)
		cells[2 * position] = hive_cell(Int32GetDatum(position));
}

PG_FUNCTION_INFO_V1(hive_explode);
Datum
hive_explode(PG_FUNCTION_ARGS)
{
	return hive_table_function(fcinfo, produce_elements);
}

PG_FUNCTION_INFO_V1(hive_posexplode);
Datum
hive_posexplode(PG_FUNCTION_ARGS)
{
	return hive_table_function(fcinfo, produce_positions_and_elements);
}
