/*
 * page_scan.h
 *		A plan node that scans a table a page at a time.
 *
 * Most of our functions take less time for a row than a Seq Scan does.  This node lets the heap's
 * own scan find each page and its visible rows, then steps through them itself.
 *
 * Its scan tuple has only the columns that the query uses.  custom_private holds the number of the
 * last one that the filter reads; those after it are taken only from rows that pass.
 */
#ifndef HIVE_PAGE_SCAN_H
#define HIVE_PAGE_SCAN_H

#include "nodes/extensible.h"

#define HIVE_PAGE_SCAN_NAME "Hive Scan"

extern const CustomScanMethods hive_page_scan_methods;

/* Installs the planner's hook. */
extern void hive_page_scan_init(void);

#endif /* HIVE_PAGE_SCAN_H */
