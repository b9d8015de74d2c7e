/*
 * sink.h
 *		Adding many rows to a table.
 */
#ifndef HIVE_SINK_H
#define HIVE_SINK_H

#include "nodes/pg_list.h"
#include "utils/relcache.h"

typedef struct HiveSink HiveSink;

/* Refuses a user who may insert nothing, before any lock is taken or file read. */
extern Relation hive_open_target(Oid id);

/* The table's columns of these names, in this order. */
extern TupleDesc hive_describe_columns(Relation table, const List *names);

/* Schema and name, quoted. */
extern const char *hive_relation_sql(Relation table);

/* Whether a sink would store such rows itself, and not leave them to an INSERT. */
extern bool hive_takes_batches(Relation table, TupleDesc columns);

/*
 * The caller is connected to SPI.  If it will not read the table meanwhile, it may let the rows of
 * a new or truncated one be frozen.
 */
extern HiveSink *hive_sink_open(Relation table, TupleDesc columns, bool may_freeze);

/* Where to make a row's values.  hive_sink_add resets it from time to time. */
extern MemoryContext hive_sink_memory(const HiveSink *sink);

/* The size is a rough count of the row's bytes. */
extern void hive_sink_add(HiveSink *sink, Datum *values, bool *nulls, int size);

/* Stores the rows that wait, so that an error is about the file that they came from. */
extern void hive_sink_flush(HiveSink *sink);
extern void hive_sink_close(HiveSink *sink);

#endif /* HIVE_SINK_H */
