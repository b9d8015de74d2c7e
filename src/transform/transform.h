/*
 * transform.h
 *		One run of a script over a query's rows.
 */
#ifndef HIVE_TRANSFORM_H
#define HIVE_TRANSFORM_H

#include "fmgr.h"
#include "utils/tuplestore.h"

typedef struct HiveTransform HiveTransform;

/* The SQL function. */
extern PGDLLEXPORT Datum hive_transform(PG_FUNCTION_ARGS);

/* Takes the function's arguments.  The script cannot outlive the current memory context. */
extern HiveTransform *hive_transform_begin(FunctionCallInfo fcinfo, TupleDesc columns);

/* Such a query cannot pause, so it gets its workers only from hive_transform_store. */
extern bool hive_transform_has_parallel_query(const HiveTransform *transform);

/* Use one of these two.  A row's values last until the next call. */
extern bool hive_transform_next(HiveTransform *transform, Datum *values, bool *nulls);
extern void hive_transform_store(HiveTransform *transform, Tuplestorestate *store);

/* Kills the script if it is still running. */
extern void hive_transform_end(HiveTransform *transform);

/* For _PG_init, after hive_lateral_scan_init. */
extern void hive_transform_define_settings(void);
extern void hive_transform_scan_init(void);

#endif /* HIVE_TRANSFORM_H */
