/*
 * added_files.h
 *		The files that this connection's programs find in their working folder.
 */
#ifndef HIVE_ADDED_FILES_H
#define HIVE_ADDED_FILES_H

#include "common/slice.h"
#include "nodes/pg_list.h"
#include "storage/fd.h"

typedef struct HiveAddedFile
{
	File content;
	int size;
	char name[FLEXIBLE_ARRAY_MEMBER];
} HiveAddedFile;

/* Adds or replaces the file with the path's base name, and returns that name. */
extern const char *hive_store_added_file(const char *path, HiveSlice content);

/* Returns whether there was a file with the path's base name. */
extern bool hive_forget_added_file(const char *path);

extern bool hive_file_is_added(const char *path);

/* The file must have been added. */
extern HiveSlice hive_read_added_file(const char *path);

/* Of HiveAddedFile, oldest first. */
extern const List *hive_added_files(void);

extern void hive_copy_added_files(const char *folder);

#endif /* HIVE_ADDED_FILES_H */
