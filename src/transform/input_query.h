/*
 * input_query.h
 *		The query whose rows a script reads.
 */
#ifndef HIVE_INPUT_QUERY_H
#define HIVE_INPUT_QUERY_H

#include "executor/execdesc.h"

/* Plans and starts one SELECT, which sees the same rows as the statement around it. */
extern QueryDesc *hive_input_query_begin(const char *text, DestReceiver *receiver);

/*
 * Runs it until its rows end or the receiver returns false.  Only a query that is not to be
 * resumed can use parallel workers.
 */
extern void hive_input_query_run(QueryDesc *query, bool resumable);

extern void hive_input_query_end(QueryDesc *query);

#endif /* HIVE_INPUT_QUERY_H */
