/*
 * added_files.h
 *		The files and jars that this connection has added for its programs.
 *
 * Each is known by the base name of the path that added it.
 */
#ifndef HIVE_ADDED_FILES_H
#define HIVE_ADDED_FILES_H

#include "common/slice.h"
#include "fmgr.h"
#include "nodes/pg_list.h"
#include "storage/fd.h"

typedef struct HiveAddedFile
{
	File content;
	int size;
	uint64 version; /* of its set, once it had been added */
	char name[FLEXIBLE_ARRAY_MEMBER];
} HiveAddedFile;

typedef struct HiveFileSet
{
	const char *noun;
	List *files;	/* of HiveAddedFile, oldest first */
	uint64 version; /* counts the changes */
} HiveFileSet;

/* Those that programs find in their working folder. */
extern HiveFileSet hive_added_files;

/* Adds or replaces a file, and returns its name. */
extern const char *hive_store_added_file(HiveFileSet *set, const char *path, HiveSlice content);

/* Returns whether there was such a file. */
extern bool hive_forget_added_file(HiveFileSet *set, const char *path);

/* NULL if there is none. */
extern HiveAddedFile *hive_find_added_file(const HiveFileSet *set, const char *path);

extern HiveSlice hive_read_added_file(const HiveAddedFile *file);

/* As a text[]. */
extern Datum hive_added_file_names(const HiveFileSet *set);

/* The arguments (name, content) or (path on the server) of a function that adds a file. */
extern HiveSlice hive_file_arguments(FunctionCallInfo fcinfo, const char **path);

extern void hive_copy_added_files(const char *folder);

#endif /* HIVE_ADDED_FILES_H */
