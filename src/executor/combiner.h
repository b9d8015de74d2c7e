/*
 * combiner.h
 *		A plan node that aggregates in part, as Hive's mappers do.
 *
 * The server's Aggregate finishes its work, so it may give a group in several parts.  That lets it
 * be much simpler, and faster: it compares keys by their bytes, and when memory is full it hands on
 * what it has and starts afresh.  It takes aggregates of at most one argument whose state is passed
 * by value, such as counts, sums and extremes of numbers.
 *
 * Each column of custom_scan_tlist is a key or a partial Aggref.  The child computes the keys and
 * the aggregates' arguments, in the same order.
 */
#ifndef HIVE_COMBINER_H
#define HIVE_COMBINER_H

#include "nodes/extensible.h"

#define HIVE_COMBINER_NAME "Hive Combiner"

extern const CustomScanMethods hive_combiner_methods;

/* Installs the planner's hook. */
extern void hive_combiner_init(void);

#endif /* HIVE_COMBINER_H */
