/*
 * added_files.c
 *		The files and jars that this connection has added for its programs.
 *
 * They are kept in temporary files, which the server removes however the connection ends.  Each
 * run gets copies, so that no script can spoil them for the next.
 */
#include "postgres.h"

#include <fcntl.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/bom.h"
#include "catalog/pg_type.h"
#include "common/arguments.h"
#include "common/results.h"
#include "common/server_file.h"
#include "miscadmin.h"
#include "process/added_files.h"
#include "process/process.h"
#include "utils/array.h"
#include "utils/memutils.h"
#include "utils/wait_event.h"

#define MAX_FILES 10000
#define COPY_SIZE (64 * 1024)

HiveFileSet hive_added_files = {.noun = "file"};

static const char *
base_name(const char *path)
{
	const char *slash = strrchr(path, '/');

	return slash != NULL ? slash + 1 : path;
}

HiveAddedFile *
hive_find_added_file(const HiveFileSet *set, const char *path)
{
	const char *name = base_name(path);
	ListCell *cell;

	foreach(cell, set->files)
		if (strcmp(((HiveAddedFile *) lfirst(cell))->name, name) == 0)
			return lfirst(cell);
	return NULL;
}

static void
check_new_file(const HiveFileSet *set, const char *path)
{
	const char *name = base_name(path);

	if (name[0] == '\0' || strcmp(name, ".") == 0 || strcmp(name, "..") == 0 ||
		strlen(name) > NAME_MAX)
		ereport(ERROR, (errcode(ERRCODE_INVALID_NAME), errmsg("invalid name for an added file"),
						errhint("Give a name of 1 to %d bytes, such as \"mapper.py\".", NAME_MAX)));
	if (list_length(set->files) >= MAX_FILES && hive_find_added_file(set, name) == NULL)
		ereport(ERROR, (errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
						errmsg("cannot add more than %d %ss", MAX_FILES, set->noun),
						errhint("Remove some with hive_delete_%s, or add an archive.", set->noun)));
}

/*
 * The kernel, the shells, awk and sed take a byte order mark or a carriage return for part of
 * the program.  Python and Perl know better, and other files may be data, which must not change.
 */
static bool
needs_unix_text(const char *name, HiveSlice content)
{
	static const char *const suffixes[] = {".sh", ".bash", ".ksh", ".awk", ".sed"};
	const char *suffix = strrchr(name, '.');

	if (memchr(content.data, '\0', content.len) != NULL)
		return false;
	for (size_t i = 0; suffix != NULL && i < lengthof(suffixes); i++)
		if (pg_strcasecmp(suffix, suffixes[i]) == 0)
			return true;
	content = hive_skip_bom(content);
	return content.len >= 2 && memcmp(content.data, "#!", 2) == 0;
}

/* The first line tells how the file was saved; in a Unix file, a later CR is meant. */
static HiveSlice
unix_text(HiveSlice text)
{
	const char *first_break = memchr(text.data, '\n', text.len);
	char *converted;
	int len = 0;

	if (first_break == NULL || first_break == text.data || first_break[-1] != '\r')
		return text;
	converted = palloc(text.len);
	for (int i = 0; i < text.len; i++)
		if (text.data[i] != '\r' || i + 1 == text.len || text.data[i + 1] != '\n')
			converted[len++] = text.data[i];
	return hive_slice(converted, len);
}

static void
write_content(HiveAddedFile *file, HiveSlice bytes)
{
	file->content = OpenTemporaryFile(true);
	while (file->size < bytes.len)
	{
		int count = Min(bytes.len - file->size, COPY_SIZE);

		CHECK_FOR_INTERRUPTS();
		if (FileWrite(file->content, unconstify(char *, bytes.data) + file->size, count, file->size,
					  PG_WAIT_EXTENSION) != count)
			ereport(ERROR, (errcode_for_file_access(),
							errmsg("could not store added file \"%s\": %m", file->name)));
		file->size += count;
	}
}

static void
free_file(HiveAddedFile *file)
{
	if (file->content > 0)
		FileClose(file->content);
	pfree(file);
}

const char *
hive_store_added_file(HiveFileSet *set, const char *path, HiveSlice content)
{
	const char *name = base_name(path);
	MemoryContext caller;
	HiveAddedFile *file;

	/* An added file can stand in for any program that a more trusted role runs later. */
	hive_require_program_privilege(psprintf("add a %s", set->noun));
	check_new_file(set, path);
	if (needs_unix_text(name, content))
		content = unix_text(hive_skip_bom(content));

	caller = MemoryContextSwitchTo(TopMemoryContext);
	file = palloc0(sizeof(HiveAddedFile) + strlen(name) + 1);
	strlcpy(file->name, name, strlen(name) + 1);
	PG_TRY();
	{
		write_content(file, content);
	}
	PG_CATCH();
	{
		free_file(file);
		PG_RE_THROW();
	}
	PG_END_TRY();
	MemoryContextSwitchTo(caller);

	hive_forget_added_file(set, name);
	MemoryContextSwitchTo(TopMemoryContext);
	set->files = lappend(set->files, file);
	MemoryContextSwitchTo(caller);
	file->version = ++set->version;
	return file->name;
}

bool
hive_forget_added_file(HiveFileSet *set, const char *path)
{
	HiveAddedFile *file = hive_find_added_file(set, path);

	hive_require_program_privilege(psprintf("remove an added %s", set->noun));
	if (file == NULL)
		return false;
	set->files = list_delete_ptr(set->files, file);
	set->version++;
	free_file(file);
	return true;
}

Datum
hive_added_file_names(const HiveFileSet *set)
{
	int count = list_length(set->files);
	Datum *names = palloc(count * sizeof(Datum));

	hive_require_program_privilege(psprintf("list the added %ss", set->noun));
	for (int i = 0; i < count; i++)
		names[i] = hive_result_text(
			hive_slice_from_cstring(((HiveAddedFile *) list_nth(set->files, i))->name));
	return PointerGetDatum(construct_array(names, count, TEXTOID, -1, false, TYPALIGN_INT));
}

HiveSlice
hive_file_arguments(FunctionCallInfo fcinfo, const char **path)
{
	if (PG_ARGISNULL(0) || PG_ARGISNULL(PG_NARGS() - 1))
		ereport(ERROR, (errcode(ERRCODE_NULL_VALUE_NOT_ALLOWED),
						errmsg("the name and content of an added file must not be null")));
	*path = hive_datum_cstring(PG_GETARG_DATUM(0));
	return PG_NARGS() > 1 ? hive_arg_bytes(fcinfo, 1) : hive_read_server_file(*path);
}

static void
read_content(const HiveAddedFile *file, int offset, int count, char *target)
{
	CHECK_FOR_INTERRUPTS();
	if (FileRead(file->content, target, count, offset, PG_WAIT_EXTENSION) != count)
		ereport(ERROR, (errcode_for_file_access(),
						errmsg("could not read added file \"%s\": %m", file->name)));
}

HiveSlice
hive_read_added_file(const HiveAddedFile *file)
{
	char *bytes = palloc(file->size);

	for (int done = 0; done < file->size; done += COPY_SIZE)
		read_content(file, done, Min(file->size - done, COPY_SIZE), bytes + done);
	return hive_slice(bytes, file->size);
}

static void
copy_file(HiveAddedFile *file, const char *path, char *buffer)
{
	int target = OpenTransientFilePerm(path, O_WRONLY | O_CREAT | O_EXCL | PG_BINARY, S_IRWXU);

	if (target < 0)
		ereport(ERROR,
				(errcode_for_file_access(), errmsg("could not create file \"%s\": %m", path)));
	for (int done = 0; done < file->size; done += COPY_SIZE)
	{
		int count = Min(file->size - done, COPY_SIZE);

		read_content(file, done, count, buffer);
		errno = ENOSPC; /* a short write sets none */
		if (write(target, buffer, count) != count)
			ereport(ERROR,
					(errcode_for_file_access(), errmsg("could not write file \"%s\": %m", path)));
	}
	if (CloseTransientFile(target) != 0)
		ereport(ERROR,
				(errcode_for_file_access(), errmsg("could not close file \"%s\": %m", path)));
}

void
hive_copy_added_files(const char *folder)
{
	char *buffer = palloc(COPY_SIZE);
	ListCell *cell;

	foreach(cell, hive_added_files.files)
	{
		HiveAddedFile *file = lfirst(cell);

		copy_file(file, psprintf("%s/%s", folder, file->name), buffer);
	}
	pfree(buffer);
}
