/*
 * stored_result.h
 *		Returning a function's rows in a tuplestore.
 */
#ifndef HIVE_STORED_RESULT_H
#define HIVE_STORED_RESULT_H

#include "fmgr.h"
#include "nodes/execnodes.h"

/* Its setResult is an empty tuplestore, and its setDesc the columns that the caller expects. */
extern ReturnSetInfo *hive_begin_stored_result(FunctionCallInfo fcinfo);

#endif /* HIVE_STORED_RESULT_H */
