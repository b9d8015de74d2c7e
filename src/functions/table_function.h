/*
 * table_function.h
 *		Functions that turn one row's arguments into several rows.
 *
 * Such a function is a producer, which adds all its rows at once, and an entry point:
 *
 *		Datum hive_thing(PG_FUNCTION_ARGS) { return hive_table_function(fcinfo, produce_things); }
 *
 * Declared with SUPPORT hive_table_support, it is run in FROM by the node of lateral_scan.h.
 */
#ifndef HIVE_TABLE_FUNCTION_H
#define HIVE_TABLE_FUNCTION_H

#include "access/tupdesc.h"
#include "fmgr.h"

typedef struct HiveRows
{
	TupleDesc columns; /* from the OUT parameters or the caller's column definition list */
	int count;
	int64 capacity;		  /* in cells */
	NullableDatum *cells; /* row after row */
	void *state;		  /* the producer's, NULL at first; allocate it in fn_mcxt */
} HiveRows;

/*
 * The rows may point into the arguments and the current memory context, which both last until the
 * rows have been read.  fn_extra is the producer's to use.  It must check a column definition list.
 */
typedef void (*HiveRowProducer)(FunctionCallInfo fcinfo, HiveRows *rows);

extern Datum hive_table_function(FunctionCallInfo fcinfo, HiveRowProducer produce);
extern void hive_rows_enlarge(HiveRows *rows, int64 cell_count);

/* Checks that the column definition list has "count" columns, all text. */
extern void hive_rows_require_text(const HiveRows *rows, int count, const char *function);

/* Adds rows, and returns their cells for the caller to fill before it adds more. */
static inline NullableDatum *
hive_rows_add(HiveRows *rows, int count)
{
	int64 used = (int64) rows->count * rows->columns->natts;
	int64 needed = used + (int64) count * rows->columns->natts;

	if (unlikely(needed > rows->capacity))
		hive_rows_enlarge(rows, needed);
	rows->count += count;
	return rows->cells + used;
}

static inline NullableDatum
hive_cell(Datum value)
{
	return (NullableDatum){.value = value, .isnull = false};
}

#define HIVE_NULL_CELL ((NullableDatum){.value = (Datum) 0, .isnull = true})

/* For the callers of producers. */
extern void hive_rows_init(HiveRows *rows, TupleDesc columns);

/* Passed as fcinfo->context, it makes an entry point fill these rows and return nothing. */
typedef struct HiveRowsRequest
{
	NodeTag type; /* T_Invalid, which no caller in the server passes */
	HiveRows rows;
} HiveRowsRequest;

#endif /* HIVE_TABLE_FUNCTION_H */
