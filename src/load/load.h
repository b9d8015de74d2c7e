/*
 * load.h
 *		The state of one call of hive_load, which its parts share.
 */
#ifndef HIVE_LOAD_H
#define HIVE_LOAD_H

#include "load/serde.h"
#include "load/sink.h"
#include "utils/jsonb.h"

typedef enum HiveLoadMode
{
	/* LOAD DATA */
	HIVE_LOAD_APPEND,
	HIVE_LOAD_OVERWRITE, /* empties each partition that it has a file for */

	/* LOCATION: the folder may be empty, and may have subfolders of any name. */
	HIVE_LOAD_COPY, /* skips the files that a table or a partition has the rows of */
	HIVE_LOAD_COPY_IF_PRESENT,
	HIVE_LOAD_INSPECT /* copies nothing */
} HiveLoadMode;

/* Lines that did not fit in one way, over all files. */
typedef struct HiveMisfits
{
	int64 count;
	const HiveFile *first_file;
	int64 first_line;
} HiveMisfits;

typedef struct HiveLoader
{
	const char *path;
	HiveLoadMode mode;
	Relation table;
	TupleDesc descriptor;	/* the data columns, then the partition columns */
	HiveRowColumns columns; /* likewise; the SerDe's are the first so many of these */
	List *partition;		/* of C strings: each key's value, or NULL if the files tell */
	List *properties;
	HiveSerDe serde;
	HiveSink *sink;
	Datum *values;
	bool *nulls;
	Jsonb *receipts; /* NULL if none are kept */

	const HiveFile *file; /* being read */
	int64 line_number;	  /* or the row's; 0 between rows */

	int64 row_count;
	const HiveFile *first_dirty_file;
	HiveMisfits misfits[HIVE_LINE_FITS_COUNT];
} HiveLoader;

/* Completes the row that has been read, and adds it to the table. */
extern void hive_load_row(HiveLoader *loader, int size);

/* java_rows.c */
extern void hive_load_java_file(HiveLoader *loader);

/* text_rows.c */
extern void hive_load_text_file(HiveLoader *loader);
extern void hive_report_misfits(const HiveLoader *loader);

/* What has been copied into a partition; see copies.c. */
typedef struct HiveReceipt
{
	uint64 file_count;
	uint64 row_count;
	uint64 file_sum;
} HiveReceipt;

/* partitions.c.  Files that follow each other in one partition, or in a table without any. */
typedef struct HiveFileGroup
{
	List *keys;			 /* of C strings */
	List *files;		 /* of HiveFile */
	HiveReceipt receipt; /* for the files before these, but for the rows of both */
} HiveFileGroup;

/* Whether the partition keys are the last fields of each row: nothing else names them. */
extern bool hive_keys_are_in_rows(const HiveLoader *loader, const List *files);

/* Of HiveFileGroup. */
extern List *hive_group_files(const HiveLoader *loader, const List *files);

/* These three set the partition columns of the loader's row.  A limit of 0 is none. */
extern void hive_enter_partition(HiveLoader *loader, const HiveFileGroup *group);
extern uint64 hive_count_partition_rows(HiveLoader *loader, const HiveFileGroup *group, int limit);
extern void hive_empty_partition(HiveLoader *loader, const HiveFileGroup *group);

/* After the rows are read: refuses a PARTITION clause whose open keys seem to be in them. */
extern void hive_check_open_keys(const HiveLoader *loader);

/* For keys that were read from a row: an empty or NULL string names the default partition. */
extern void hive_default_partition_keys(HiveLoader *loader);

/* copies.c */
typedef enum HiveCopyState
{
	HIVE_COPY_DUE,
	HIVE_COPY_DONE,
	HIVE_COPY_OUTDATED /* the files have changed, and no addition makes up for that */
} HiveCopyState;

extern void hive_read_receipts(HiveLoader *loader);

/* Where a copy is due, this leaves the group with the files to copy. */
extern HiveCopyState hive_leave_out_copied(HiveLoader *loader, HiveFileGroup *group);

/* For the groups that were copied, once the table is closed. */
extern void hive_write_receipts(const HiveLoader *loader, Oid relid, const List *groups);

#endif /* HIVE_LOAD_H */
