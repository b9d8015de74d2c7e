/*
 * lateral_scan.h
 *		A plan node for our table functions in FROM.
 *
 * The server's Function Scan copies a function's rows into a new tuplestore and back out again.
 * In a lateral join it does so for every outer row, which costs several times more than the
 * function.  Our node takes its place and hands on the producer's cells as they are.  Under an
 * inner join it takes the place of the Nested Loop too, and reads the outer rows itself.
 *
 * Its scan tuple has the outer row's columns, if any, and then the function's.  custom_exprs holds
 * the call, and custom_private whether it is WITH ORDINALITY.
 */
#ifndef HIVE_LATERAL_SCAN_H
#define HIVE_LATERAL_SCAN_H

#include "nodes/extensible.h"

#define HIVE_LATERAL_NODE_NAME "Hive Table Function"

extern const CustomScanMethods hive_lateral_scan_methods;

/* Installs the planner's hooks. */
extern void hive_lateral_scan_init(void);

#endif /* HIVE_LATERAL_SCAN_H */
