/*
 * jars.c
 *		The jars that this connection has added, and getting a function's jars to the JVM.
 *
 * Each jar is written once to a JVM's folder, under a path that no other content ever has.
 */
#include "postgres.h"

#include <sys/stat.h>
#include <unistd.h>

#include "common/arguments.h"
#include "common/results.h"
#include "jvm/codec.h"
#include "jvm/host.h"
#include "jvm/jars.h"
#include "jvm/stored_files.h"
#include "libpq/pqformat.h"
#include "process/process.h"

/* A zip file ends with this record and a comment. */
#define ZIP_END_SIGNATURE HIVE_LITERAL("PK\5\6")
#define ZIP_END_MAX_SIZE (22 + PG_UINT16_MAX)

HiveFileSet hive_added_jars = {.noun = "jar"};

/* Which added files the JVM's folder has. */
static struct
{
	uint64 generation;
	uint64 version;
	List *names;
} copied;

static void
check_jar(const char *path, HiveSlice content)
{
	int tail = Min(content.len, ZIP_END_MAX_SIZE);
	char *name = hive_excerpt(hive_slice_from_cstring(path));

	if (content.len > HIVE_MAX_JAR_SIZE)
		ereport(ERROR, (errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
						errmsg("jar \"%s\" is larger than %d MB", name, HIVE_MAX_JAR_SIZE >> 20),
						errhint("Leave Hive's and Hadoop's own classes out of it.")));
	if (hive_slice_find(hive_slice(hive_slice_end(content) - tail, tail), ZIP_END_SIGNATURE) ==
		NULL)
		ereport(ERROR, (errcode(ERRCODE_INVALID_BINARY_REPRESENTATION),
						errmsg("jar \"%s\" is corrupt", name),
						hive_slice_starts_with(content, HIVE_LITERAL("PK"))
							? errdetail("Its end is missing.")
							: errdetail("It is not a zip archive."),
						errhint("Build or copy it again.")));
}

PG_FUNCTION_INFO_V1(hive_add_jar);
Datum
hive_add_jar(PG_FUNCTION_ARGS)
{
	const char *path;
	HiveSlice content;

	hive_require_program_privilege("add a jar");
	content = hive_file_arguments(fcinfo, &path);
	check_jar(path, content);
	return hive_result_text(
		hive_slice_from_cstring(hive_store_added_file(&hive_added_jars, path, content)));
}

PG_FUNCTION_INFO_V1(hive_delete_jar);
Datum
hive_delete_jar(PG_FUNCTION_ARGS)
{
	PG_RETURN_BOOL(
		hive_forget_added_file(&hive_added_jars, hive_datum_cstring(PG_GETARG_DATUM(0))));
}

PG_FUNCTION_INFO_V1(hive_list_jars);
Datum
hive_list_jars(PG_FUNCTION_ARGS)
{
	return hive_added_file_names(&hive_added_jars);
}

static void
could_not_write(const char *path)
{
	ereport(ERROR, (errcode_for_file_access(), errmsg("could not write file \"%s\": %m", path)));
}

static bool
is_written(const char *folder, const char *path)
{
	return access(psprintf("%s/%s", folder, path), F_OK) == 0;
}

/* The path is a new subfolder and a name. */
static void
write_file(const char *folder, const char *path, HiveSlice content)
{
	char *target = psprintf("%s/%s", folder, path);
	char *subfolder = pstrdup(target);
	FILE *file;

	get_parent_directory(subfolder);
	file = mkdir(subfolder, S_IRWXU) == 0 || errno == EEXIST ? AllocateFile(target, PG_BINARY_W)
															 : NULL;
	if (file == NULL || fwrite(content.data, 1, content.len, file) != (size_t) content.len ||
		FreeFile(file) != 0)
		could_not_write(target);
}

static void
update_added_files(const char *folder)
{
	MemoryContext caller;
	ListCell *cell;

	if (copied.generation == hive_java_generation() && copied.version == hive_added_files.version)
		return;
	foreach(cell, copied.names)
		unlink(psprintf("%s/%s", folder, (char *) lfirst(cell)));
	list_free_deep(copied.names);
	copied.names = NIL;

	foreach(cell, hive_added_files.files)
	{
		const char *name = ((HiveAddedFile *) lfirst(cell))->name;

		unlink(psprintf("%s/%s", folder, name));
		caller = MemoryContextSwitchTo(TopMemoryContext);
		copied.names = lappend(copied.names, pstrdup(name));
		MemoryContextSwitchTo(caller);
	}
	hive_copy_added_files(folder);
	copied.generation = hive_java_generation();
	copied.version = hive_added_files.version;
}

/* Returns the paths of the jars among them. */
static List *
provide_resources(const char *folder, const HiveJavaDefinition *definition)
{
	List *jars = NIL;
	ListCell *cell;

	foreach(cell, definition->resources)
	{
		HiveJavaResource *resource = lfirst(cell);
		HiveSlice utf8 = hive_from_server(hive_slice_from_cstring(resource->name));
		char *path = psprintf(".%s/%.*s", resource->table, utf8.len, utf8.data);
		char *link = psprintf("%s/%.*s", folder, utf8.len, utf8.data);

		if (!is_written(folder, path))
			write_file(folder, path, hive_read_stored_file(definition->schema, resource->table));
		if (resource->is_jar)
			jars = lappend(jars, path);
		else if ((unlink(link) != 0 && errno != ENOENT) || symlink(path, link) != 0)
			could_not_write(link);
	}
	return jars;
}

static List *
provide_added_jars(const char *folder)
{
	List *jars = NIL;
	ListCell *cell;

	foreach(cell, hive_added_jars.files)
	{
		HiveAddedFile *jar = lfirst(cell);
		char *path = psprintf(".hive_jar_" UINT64_FORMAT "/%s", jar->version, jar->name);

		if (!is_written(folder, path))
			write_file(folder, path, hive_read_added_file(jar));
		jars = lappend(jars, path);
	}
	return jars;
}

static void
write_paths(StringInfo out, List *paths)
{
	ListCell *cell;

	pq_sendint32(out, list_length(paths));
	foreach(cell, paths)
		hive_java_write_string(out, hive_slice_from_cstring(lfirst(cell)));
}

HiveSlice
hive_java_provide_class(const HiveJavaDefinition *definition)
{
	StringInfoData out;
	MemoryContext scratch, caller;
	const char *folder;

	initStringInfo(&out);
	scratch = AllocSetContextCreate(CurrentMemoryContext, "pg_hive jars", ALLOCSET_DEFAULT_SIZES);
	caller = MemoryContextSwitchTo(scratch);
	folder = hive_java_start();
	update_added_files(folder);
	hive_java_write_string(&out, hive_from_server(hive_slice_from_cstring(definition->class_name)));
	write_paths(&out, provide_resources(folder, definition));
	write_paths(&out, provide_added_jars(folder));
	MemoryContextSwitchTo(caller);
	MemoryContextDelete(scratch);
	return hive_slice(out.data, out.len);
}
