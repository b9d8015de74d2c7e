/*
 * explode_values.c
 *		Table functions over complex values, and stack.
 *
 * Their columns are those of the caller's column definition list.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/one_liner.h"
#include "functions/table_function.h"
#include "value/any_arguments.h"
#include "value/value_text.h"

static const HiveType **
column_types(FunctionCallInfo fcinfo, HiveRows *rows)
{
	if (unlikely(rows->state == NULL))
	{
		MemoryContext caller = MemoryContextSwitchTo(fcinfo->flinfo->fn_mcxt);
		const HiveType **types = palloc(rows->columns->natts * sizeof(HiveType *));

		for (int i = 0; i < rows->columns->natts; i++)
			types[i] = hive_result_type(TupleDescAttr(rows->columns, i)->atttypid,
										TupleDescAttr(rows->columns, i)->atttypmod);
		rows->state = types;
		MemoryContextSwitchTo(caller);
	}
	return rows->state;
}

static inline void
require_columns(const HiveRows *rows, int count, const char *function, const char *hint)
{
	if (unlikely(rows->columns->natts != count))
		ereport(ERROR, (errcode(ERRCODE_DATATYPE_MISMATCH),
						errmsg_plural("%s returns %d column here, but the column list has %d",
									  "%s returns %d columns here, but the column list has %d",
									  count, function, count, rows->columns->natts),
						errhint("%s", hint)));
}

static inline void
add_members(FunctionCallInfo fcinfo, HiveRows *rows, bool with_position)
{
	const HiveType **types = column_types(fcinfo, rows);
	HiveValueReader reader = hive_value_reader(hive_container_argument(PG_GETARG_DATUM(0)));
	int last = (int) with_position + (int) reader.is_object;

	require_columns(rows, last + 1, with_position ? "posexplode" : "explode",
					reader.is_object ? "A map has a key and a value in each row."
									 : "An array has one element in each row.");
	if (with_position && types[0]->kind != HIVE_INT)
		ereport(ERROR, (errcode(ERRCODE_DATATYPE_MISMATCH),
						errmsg("the first column of posexplode must be declared integer")));
	for (int position = 0; hive_value_next(&reader); position++)
	{
		NullableDatum *cells = hive_rows_add(rows, 1);

		if (with_position)
			cells[0] = hive_cell(Int32GetDatum(position));
		if (reader.is_object)
			cells[last - 1].value =
				hive_stored_key_datum(reader.key, types[last - 1], &cells[last - 1].isnull);
		cells[last].value = hive_stored_datum(reader.value, types[last], &cells[last].isnull);
	}
}

static void
produce_members(FunctionCallInfo fcinfo, HiveRows *rows)
{
	add_members(fcinfo, rows, false);
}

static void
produce_positions_and_members(FunctionCallInfo fcinfo, HiveRows *rows)
{
	add_members(fcinfo, rows, true);
}

static void
add_struct(HiveRows *rows, HiveSlice stored, const HiveType **types)
{
	NullableDatum *cells = hive_rows_add(rows, 1);
	int width = rows->columns->natts;
	HiveValueReader fields;
	int count = 0;

	if (hive_stored_is_null(stored))
	{
		for (int i = 0; i < width; i++)
			cells[i] = HIVE_NULL_CELL;
		return;
	}
	if (!hive_stored_is_object(stored))
		hive_stored_mismatch(stored, "a struct");
	for (fields = hive_value_reader(stored); hive_value_next(&fields); count++)
		if (count < width)
			cells[count].value =
				hive_stored_datum(fields.value, types[count], &cells[count].isnull);
	require_columns(rows, count, "hive_inline", "List one column for each field of the struct.");
}

static void
produce_structs(FunctionCallInfo fcinfo, HiveRows *rows)
{
	const HiveType **types = column_types(fcinfo, rows);
	HiveValueReader reader = hive_value_reader(hive_array_argument(PG_GETARG_DATUM(0)));

	while (hive_value_next(&reader))
		add_struct(rows, reader.value, types);
}

/* The last row is padded with NULL, where Hive leaves in it values of the row before. */
static void
produce_stack(FunctionCallInfo fcinfo, HiveRows *rows)
{
	const HiveType **types = column_types(fcinfo, rows);
	const HiveType **argument_types = hive_arguments(fcinfo)->types;
	int value_count = PG_NARGS() - 1;
	int64 row_count = PG_ARGISNULL(0) ? 0 : PG_GETARG_INT64(0);
	int width = rows->columns->natts;
	NullableDatum *cell;

	if (row_count < 1 || row_count > value_count)
		ereport(ERROR,
				(errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				 errmsg("the row count of hive_stack must be from 1 to %d, its number of values",
						value_count)));
	require_columns(rows, (int) ((value_count + row_count - 1) / row_count), "hive_stack",
					"The values are divided evenly among the rows.");
	cell = hive_rows_add(rows, (int) row_count);
	for (int argument = 1; argument <= row_count * width; argument++)
	{
		const HiveType *type = types[(argument - 1) % width];

		if (argument > value_count || PG_ARGISNULL(argument))
			*cell++ = HIVE_NULL_CELL;
		else if (type->kind != HIVE_ARRAY && hive_type_equals(type, argument_types[argument]))
			*cell++ = hive_cell(hive_argument(fcinfo, argument));
		else
			*cell++ = hive_cell(hive_argument_read_as(fcinfo, argument, type));
	}
}

HIVE_ONE_LINER(hive_explode_value, hive_table_function(fcinfo, produce_members));
HIVE_ONE_LINER(hive_posexplode_value, hive_table_function(fcinfo, produce_positions_and_members));
HIVE_ONE_LINER(hive_inline, hive_table_function(fcinfo, produce_structs));
HIVE_ONE_LINER(hive_stack, hive_table_function(fcinfo, produce_stack));
