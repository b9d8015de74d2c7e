/*
 * input_query.h
 *		The query whose rows a script, a Java table function or an INSERT reads.
 */
#ifndef HIVE_INPUT_QUERY_H
#define HIVE_INPUT_QUERY_H

#include "executor/execdesc.h"

extern DestReceiver hive_row_receiver(bool (*receive)(TupleTableSlot *, DestReceiver *));

/*
 * Plans and starts one SELECT, which sees the same rows as the statement around it.  "reader"
 * completes "the query of".
 */
extern QueryDesc *hive_input_query_begin(const char *text, DestReceiver *receiver,
										 const char *reader);

/* The same for a query that is planned already. */
extern QueryDesc *hive_input_query_start(PlannedStmt *statement, const char *text,
										 DestReceiver *receiver);

/*
 * Runs it until its rows end or the receiver returns false.  Only a query that is not to be
 * resumed can use parallel workers.
 */
extern void hive_input_query_run(QueryDesc *query, bool resumable);

extern void hive_input_query_end(QueryDesc *query);

#endif /* HIVE_INPUT_QUERY_H */
