/*
 * listing.c
 *		The data files that a path names.
 */
#include <dirent.h>
#include <errno.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "load/listing.h"

#define GLOB_CHARACTERS "*?[{"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

typedef struct Walk
{
	HiveListing *listing;
	FILE *out;
	size_t relative_offset;
	size_t unnamed_offset;
	bool (*is_cancelled)(void);
} Walk;

static bool add_path(Walk *walk, const char *path);

static bool
fail(Walk *walk, const char *path, const char *reason)
{
	snprintf(walk->listing->problem, sizeof(walk->listing->problem),
			 "could not read \"%.1800s\": %s", path, reason);
	return false;
}

static bool
is_hidden(const char *name)
{
	return name[0] == '_' || name[0] == '.';
}

static size_t
name_offset(const char *path, size_t end)
{
	while (end > 0 && path[end - 1] != '/')
		end--;
	return end;
}

static int
compare_entries(const struct dirent **a, const struct dirent **b)
{
	return strcmp((*a)->d_name, (*b)->d_name);
}

static bool
add_child(Walk *walk, const char *folder, const char *name)
{
	char path[PATH_MAX];
	const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";

	if (snprintf(path, sizeof(path), "%s%s%s", folder, slash, name) >= (int) sizeof(path))
		return fail(walk, folder, strerror(ENAMETOOLONG));
	return add_path(walk, path);
}

/* A loop of symbolic links ends in the system's own error. */
static bool
add_folder(Walk *walk, const char *folder)
{
	struct dirent **children;
	int count = scandir(folder, &children, NULL, compare_entries);
	bool succeeded = true;

	if (count < 0)
		return fail(walk, folder, strerror(errno));
	for (int i = 0; i < count; i++)
	{
		if (succeeded && !is_hidden(children[i]->d_name))
			succeeded = add_child(walk, folder, children[i]->d_name);
		free(children[i]);
	}
	free(children);
	return succeeded;
}

static bool
add_path(Walk *walk, const char *path)
{
	struct stat status;

	if (walk->is_cancelled())
		return fail(walk, path, strerror(ECANCELED));
	if (stat(path, &status) < 0)
		return fail(walk, path, strerror(errno));
	if (S_ISDIR(status.st_mode))
		return add_folder(walk, path);
	if (!S_ISREG(status.st_mode))
		return fail(walk, path, "Not a regular file");
	fprintf(walk->out, "%lld %lld %zu %zu %s%c", (long long) status.st_size,
			status.st_mtim.tv_sec * 1000000LL + status.st_mtim.tv_nsec / 1000,
			walk->relative_offset, walk->unnamed_offset, path, 0);
	return true;
}

/* A glob is no less complete than a folder: one that it cannot look into is a failure. */
static int
stops_glob(const char *path, int error)
{
	return error != ENOENT && error != ENOTDIR;
}

static bool
add_matches(Walk *walk, const char *pattern)
{
	glob_t matches = {0};
	int result = glob(pattern, GLOB_BRACE, stops_glob, &matches);
	bool succeeded =
		result == 0 ||
		fail(walk, pattern, result == GLOB_NOMATCH ? "No file matches" : strerror(errno));

	walk->relative_offset = name_offset(pattern, strcspn(pattern, GLOB_CHARACTERS));
	for (size_t i = 0; succeeded && i < matches.gl_pathc; i++)
	{
		const char *path = matches.gl_pathv[i];
		const char *relative = path + strnlen(path, walk->relative_offset);

		walk->unnamed_offset = strlen(path);
		if (!is_hidden(relative) && strstr(relative, "/_") == NULL)
			succeeded = add_path(walk, path);
	}
	globfree(&matches);
	return succeeded;
}

static bool
add_root(Walk *walk, const char *path)
{
	struct stat status;
	size_t len = strlen(path);
	bool exists = stat(path, &status) == 0;

	walk->listing->is_missing = !exists && errno == ENOENT;
	if (!exists && strpbrk(path, GLOB_CHARACTERS) != NULL)
		return add_matches(walk, path);
	walk->unnamed_offset = len;
	if (exists && S_ISDIR(status.st_mode))
		walk->relative_offset = len + (path[len - 1] != '/');
	else
		walk->relative_offset = name_offset(path, len);
	return add_path(walk, path);
}

bool
hive_make_listing(HiveListing *listing, const char *path, bool (*is_cancelled)(void))
{
	Walk walk = {.listing = listing, .is_cancelled = is_cancelled};
	bool succeeded;
	bool written;

	*listing = (HiveListing){0};
	walk.out = open_memstream(&listing->entries, &listing->size);
	if (walk.out == NULL)
		return fail(&walk, path, strerror(errno));
	succeeded = add_root(&walk, path);
	written = !ferror(walk.out);
	if (fclose(walk.out) != 0 || !written)
		return fail(&walk, path, strerror(ENOMEM));
	return succeeded;
}

bool
hive_read_listed_file(const char *entry, HiveListedFile *file)
{
	char *cursor;
	size_t relative;
	size_t unnamed;

	file->size = strtoll(entry, &cursor, 10);
	file->modified = strtoll(cursor, &cursor, 10);
	relative = strtoul(cursor, &cursor, 10);
	unnamed = strtoul(cursor, &cursor, 10);
	if (*cursor != ' ' || relative >= strlen(cursor) || unnamed >= strlen(cursor))
		return false;
	file->path = cursor + 1;
	file->relative_path = file->path + relative;
	file->unnamed_path = file->path + unnamed;
	return true;
}
