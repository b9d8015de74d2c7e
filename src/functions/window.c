/*
 * window.c
 *		first_value and last_value that can skip NULLs.
 *
 * They are aggregates, which the executor tells of each row that enters or leaves the frame.  A
 * window function would have to search the frame anew for every row, across each run of NULLs.
 */
#include "postgres.h"

#include "functions/aggregate.h"
#include "utils/datum.h"
#include "utils/lsyscache.h"

typedef struct Kept
{
	NullableDatum datum;
	struct Kept *next;
} Kept;

typedef struct Frame
{
	MemoryContext context;
	int16 typlen;
	bool typbyval;
	bool skip_nulls;
	int64 count; /* of the rows that are not skipped */
	Kept *first; /* those of them that may yet be the result */
	Kept *last;
} Frame;

typedef enum Keep
{
	KEEP_FIRST,
	KEEP_LAST,
	KEEP_ALL
} Keep;

static Frame *
create_frame(FunctionCallInfo fcinfo)
{
	MemoryContext context = hive_aggregate_context(fcinfo);
	Frame *frame = MemoryContextAllocZero(context, sizeof(Frame));

	frame->context = context;
	frame->skip_nulls = !PG_ARGISNULL(2) && PG_GETARG_BOOL(2);
	get_typlenbyval(get_fn_expr_argtype(fcinfo->flinfo, 1), &frame->typlen, &frame->typbyval);
	return frame;
}

static inline void
drop_first(Frame *frame)
{
	Kept *kept = frame->first;

	frame->first = kept->next;
	if (!frame->typbyval && !kept->datum.isnull)
		pfree(DatumGetPointer(kept->datum.value));
	pfree(kept);
}

static inline void
keep_value(Frame *frame, NullableDatum datum)
{
	MemoryContext caller = MemoryContextSwitchTo(frame->context);
	Kept *kept = palloc(sizeof(Kept));

	if (!datum.isnull)
		datum.value = datumCopy(datum.value, frame->typbyval, frame->typlen);
	*kept = (Kept){datum, NULL};
	*(frame->first == NULL ? &frame->first : &frame->last->next) = kept;
	frame->last = kept;
	MemoryContextSwitchTo(caller);
}

static inline Datum
enter(FunctionCallInfo fcinfo, Keep keep)
{
	Frame *frame = PG_ARGISNULL(0) ? create_frame(fcinfo) : hive_arg_state(fcinfo, 0);

	if (frame->skip_nulls && PG_ARGISNULL(1))
		PG_RETURN_POINTER(frame);
	frame->count++;
	if (keep == KEEP_LAST && frame->first != NULL)
		drop_first(frame);
	if (keep == KEEP_ALL || frame->first == NULL)
		keep_value(frame, fcinfo->args[1]);
	PG_RETURN_POINTER(frame);
}

static inline Datum
leave(FunctionCallInfo fcinfo, Keep keep)
{
	Frame *frame = hive_arg_state(fcinfo, 0);

	if (frame->skip_nulls && PG_ARGISNULL(1))
		PG_RETURN_POINTER(frame);
	if (--frame->count == 0 || keep == KEEP_ALL)
		drop_first(frame);
	PG_RETURN_POINTER(frame);
}

HIVE_ONE_LINER(hive_first_value_step, enter(fcinfo, KEEP_FIRST));
HIVE_ONE_LINER(hive_first_value_enter, enter(fcinfo, KEEP_ALL));
HIVE_ONE_LINER(hive_first_value_leave, leave(fcinfo, KEEP_ALL));
HIVE_ONE_LINER(hive_last_value_enter, enter(fcinfo, KEEP_LAST));
HIVE_ONE_LINER(hive_last_value_leave, leave(fcinfo, KEEP_LAST));

PG_FUNCTION_INFO_V1(hive_frame_value_final);
Datum
hive_frame_value_final(PG_FUNCTION_ARGS)
{
	const Frame *frame = hive_arg_state(fcinfo, 0);

	if (frame == NULL || frame->first == NULL || frame->first->datum.isnull)
		PG_RETURN_NULL();
	return datumCopy(frame->first->datum.value, frame->typbyval, frame->typlen);
}
