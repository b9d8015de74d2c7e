/*
 * context.c
 *		The functions about the server that SQL cannot express.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/hashfn.h"
#include "common/server_file.h"
#include "mb/pg_wchar.h"
#include "miscadmin.h"
#include "process/added_files.h"
#include "utils/builtins.h"
#include "utils/memutils.h"
#include "utils/uuid.h"
#include "value/row_format.h"

#define UUIDS_AT_ONCE 64

typedef struct Line
{
	HiveSlice text;
	char status;
} Line;

#define SH_PREFIX lines
#define SH_ELEMENT_TYPE Line
#define SH_KEY_TYPE HiveSlice
#define SH_KEY text
#define SH_HASH_KEY(table, key) hash_bytes((const uint8 *) (key).data, (key).len)
#define SH_EQUAL(table, a, b) hive_slice_equals(a, b)
#define SH_SCOPE static inline
#define SH_DECLARE
#define SH_DEFINE
#include "lib/simplehash.h"

/* The file that a call last looked in. */
typedef struct LoadedFile
{
	MemoryContext context;
	HiveSlice path;
	lines_hash *lines; /* NULL until loaded */
} LoadedFile;

/* As on a cluster, a relative path may name a file that has been added. */
static HiveSlice
read_file(const char *path)
{
	HiveAddedFile *added =
		is_absolute_path(path) ? NULL : hive_find_added_file(&hive_added_files, path);

	return added != NULL ? hive_read_added_file(added) : hive_read_server_file(path);
}

static lines_hash *
load_lines(const char *path)
{
	HiveSlice content = hive_skip_bom(read_file(path));
	StringInfoData buffer = {.data = unconstify(char *, content.data), .len = content.len};
	lines_hash *lines = lines_create(CurrentMemoryContext, 256, NULL);
	HiveLineScanner scanner = {0};
	HiveSlice line;
	bool found;

	while (hive_next_line(&scanner, &buffer, true, &line))
	{
		CHECK_FOR_INTERRUPTS();
		if (pg_encoding_verifymbstr(PG_UTF8, line.data, line.len) < line.len)
			ereport(ERROR, (errcode(ERRCODE_CHARACTER_NOT_IN_REPERTOIRE),
							errmsg("line %lld of file \"%s\" is not UTF-8 text",
								   (long long) scanner.line_number, path),
							errhint("Save the file as UTF-8.")));
		lines_insert(lines, line, &found);
	}
	return lines;
}

PG_FUNCTION_INFO_V1(hive_in_file);
Datum
hive_in_file(PG_FUNCTION_ARGS)
{
	LoadedFile *file = fcinfo->flinfo->fn_extra;
	HiveSlice path = hive_arg_string(fcinfo, 1);

	hive_require_file_privilege();
	if (file == NULL)
	{
		file = MemoryContextAllocZero(fcinfo->flinfo->fn_mcxt, sizeof(LoadedFile));
		file->context =
			AllocSetContextCreate(fcinfo->flinfo->fn_mcxt, "in_file", ALLOCSET_DEFAULT_SIZES);
		fcinfo->flinfo->fn_extra = file;
	}
	if (file->lines == NULL || !hive_slice_equals(path, file->path))
	{
		MemoryContext caller = MemoryContextSwitchTo(file->context);

		file->lines = NULL;
		MemoryContextReset(file->context);
		file->path = hive_slice(pnstrdup(path.data, path.len), path.len);
		file->lines = load_lines(file->path.data);
		MemoryContextSwitchTo(caller);
	}
	PG_RETURN_BOOL(lines_lookup(file->lines, hive_arg_string(fcinfo, 0)) != NULL);
}

/* Asking for random bytes costs as much for one UUID as for dozens. */
PG_FUNCTION_INFO_V1(hive_uuid);
Datum
hive_uuid(PG_FUNCTION_ARGS)
{
	static pg_uuid_t unused[UUIDS_AT_ONCE];
	static int count = 0;
	pg_uuid_t *uuid;

	if (count == 0)
	{
		if (!pg_strong_random(unused, sizeof(unused)))
			ereport(ERROR,
					(errcode(ERRCODE_INTERNAL_ERROR), errmsg("could not generate random values")));
		count = UUIDS_AT_ONCE;
	}
	uuid = &unused[--count];
	uuid->data[6] = (uuid->data[6] & 0x0F) | 0x40; /* version 4 */
	uuid->data[8] = (uuid->data[8] & 0x3F) | 0x80; /* the variant of RFC 4122 */
	return CStringGetTextDatum(DatumGetCString(DirectFunctionCall1(uuid_out, UUIDPGetDatum(uuid))));
}

PG_FUNCTION_INFO_V1(hive_matchpath);
Datum
hive_matchpath(PG_FUNCTION_ARGS)
{
	ereport(ERROR, (errcode(ERRCODE_FEATURE_NOT_SUPPORTED), errmsg("matchpath is not supported"),
					errhint("Find the sequences of rows with the window functions lag and lead.")));
}
