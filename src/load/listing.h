/*
 * listing.h
 *		The data files that a path names.  The hiveql program links this too, so it uses libc only.
 */
#ifndef HIVE_LISTING_H
#define HIVE_LISTING_H

#include <stdbool.h>
#include <stddef.h>

/*
 * An entry is a file's size, its time of modification, the offsets of the two parts of its path,
 * and the path.  A space follows each number, and a zero byte the path.
 */
typedef struct HiveListing
{
	char *entries; /* from malloc, even after a failure */
	size_t size;
	char problem[2048]; /* after a failure */
	bool is_missing;	/* the failure is that the path itself does not exist */
} HiveListing;

typedef struct HiveListedFile
{
	const char *path;
	const char
		*relative_path;		  /* below the folder that was named, or from a glob's first wildcard */
	const char *unnamed_path; /* below what was named or matched */
	long long size;
	long long modified; /* in microseconds */
} HiveListedFile;

/*
 * The path is a file, a folder or a glob.  Folders are read to any depth and in the order of their
 * names; names that start with "_" or "." are left out.
 */
extern bool hive_make_listing(HiveListing *listing, const char *path, bool (*is_cancelled)(void));

/* Reads an entry, or returns false if it is none. */
extern bool hive_read_listed_file(const char *entry, HiveListedFile *file);

#endif /* HIVE_LISTING_H */
