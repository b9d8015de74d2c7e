/*
 * compat.h
 *		Every difference between the supported PostgreSQL versions.
 */
#ifndef HIVE_COMPAT_H
#define HIVE_COMPAT_H

#if PG_VERSION_NUM < 140000
#error "pg_hive needs PostgreSQL 14 or later"
#endif

#if PG_VERSION_NUM >= 160000
#include "varatt.h"
#endif

/* Needs utils/pg_locale.h. */
#if PG_VERSION_NUM >= 180000
#define hive_collation_is_c(collation) (pg_newlocale_from_collation(collation)->collate_is_c)
#else
#define hive_collation_is_c(collation) lc_collate_is_c(collation)
#endif

#if PG_VERSION_NUM >= 180000
#include "commands/explain_format.h"
#include "commands/explain_state.h"
#endif

#if PG_VERSION_NUM >= 180000
#define hive_expand_rte(rte, index, names, vars)                                                   \
	expandRTE(rte, index, 0, VAR_RETURNING_DEFAULT, -1, false, names, vars)
#else
#define hive_expand_rte(rte, index, names, vars) expandRTE(rte, index, 0, -1, false, names, vars)
#endif

/* For a new row, in a table without deferred constraints. */
#if PG_VERSION_NUM >= 160000
#define hive_insert_index_entries(target, slot, executor)                                          \
	ExecInsertIndexTuples(target, slot, executor, false, false, NULL, NIL, false)
#else
#define hive_insert_index_entries(target, slot, executor)                                          \
	ExecInsertIndexTuples(target, slot, executor, false, false, NULL, NIL)
#endif

/* A set that lasts until FreeWaitEventSet. */
#if PG_VERSION_NUM >= 170000
#define hive_create_wait_set(count) CreateWaitEventSet(NULL, count)
#else
#define hive_create_wait_set(count) CreateWaitEventSet(TopMemoryContext, count)
#endif

/* Before 15, every custom scan is expected to project. */
#if PG_VERSION_NUM < 150000
#define CUSTOMPATH_SUPPORT_PROJECTION 0
#endif

/* A count of 0 means all rows, in the one call that the query gets. */
#if PG_VERSION_NUM >= 180000
#define hive_executor_run(query, count) ExecutorRun(query, ForwardScanDirection, count)
#else
#define hive_executor_run(query, count)                                                            \
	ExecutorRun(query, ForwardScanDirection, count, (count) == 0)
#endif

#if PG_VERSION_NUM >= 160000
#define hive_function_aclcheck(oid, role, mode)                                                    \
	object_aclcheck(ProcedureRelationId, oid, role, mode)
#else
#define hive_function_aclcheck(oid, role, mode) pg_proc_aclcheck(oid, role, mode)
#endif

/* The subtransaction that last gave a relation a new file, as TRUNCATE does. */
#if PG_VERSION_NUM >= 160000
#define hive_new_file_subtransaction(relation) ((relation)->rd_newRelfilelocatorSubid)
#else
#define hive_new_file_subtransaction(relation) ((relation)->rd_newRelfilenodeSubid)
#endif

#if PG_VERSION_NUM >= 180000
#define hive_index_beginscan(table, index, snapshot, key_count)                                    \
	index_beginscan(table, index, snapshot, NULL, key_count, 0)
#else
#define hive_index_beginscan(table, index, snapshot, key_count)                                    \
	index_beginscan(table, index, snapshot, key_count, 0)
#endif

#define HIVE_SERVER_HAS_MERGE (PG_VERSION_NUM >= 150000)

/* These declare their callback with "()", which since C23 means that it takes no arguments. */
#if PG_VERSION_NUM < 160000
#include "nodes/nodeFuncs.h"
#define expression_tree_walker(node, walker, context)                                              \
	expression_tree_walker(node, (void *) (walker), context)
#define expression_tree_mutator(node, mutator, context)                                            \
	expression_tree_mutator(node, (void *) (mutator), context)
#define query_tree_walker(query, walker, context, flags)                                           \
	query_tree_walker(query, (void *) (walker), context, flags)
#endif

#endif /* HIVE_COMPAT_H */
