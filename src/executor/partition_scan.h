/*
 * partition_scan.h
 *		A plan node that reads only the partitions that a filter lets through.
 *
 * Hive prunes partitions by any expression of their keys, such as substr(dt, 1, 7) = '2024-05'.  An
 * index serves only comparisons with the keys themselves.  This node reads the table in the order
 * of the index on the keys, and when a row fails that filter, skips all others with the same keys.
 * For a SELECT DISTINCT of the keys it skips after every row.
 *
 * Its scan tuple has only the columns that the query uses.  custom_exprs holds the filter on the
 * keys, and custom_private the index, how many of its columns count, and whether it is for
 *DISTINCT.
 */
#ifndef HIVE_PARTITION_SCAN_H
#define HIVE_PARTITION_SCAN_H

#include "nodes/extensible.h"

#define HIVE_PARTITION_SCAN_NAME "Hive Partition Scan"

extern const CustomScanMethods hive_partition_scan_methods;

/* Installs the planner's hook. */
extern void hive_partition_scan_init(void);

#endif /* HIVE_PARTITION_SCAN_H */
