/*
 * files.c
 *		Hive's ADD FILE, LIST FILES and DELETE FILE.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "common/arguments.h"
#include "common/results.h"
#include "common/server_file.h"
#include "process/added_files.h"
#include "process/process.h"
#include "utils/array.h"

static char *
path_argument(FunctionCallInfo fcinfo)
{
	HiveSlice path = hive_arg_string(fcinfo, 0);

	return pnstrdup(path.data, path.len);
}

PG_FUNCTION_INFO_V1(hive_add_file);
Datum
hive_add_file(PG_FUNCTION_ARGS)
{
	const char *path;
	HiveSlice content;

	if (PG_ARGISNULL(0) || PG_ARGISNULL(PG_NARGS() - 1))
		ereport(ERROR, (errcode(ERRCODE_NULL_VALUE_NOT_ALLOWED),
						errmsg("the name and content of an added file must not be null")));
	path = path_argument(fcinfo);
	content = PG_NARGS() > 1 ? hive_arg_bytes(fcinfo, 1) : hive_read_server_file(path);
	return hive_result_text(hive_slice_from_cstring(hive_store_added_file(path, content)));
}

PG_FUNCTION_INFO_V1(hive_delete_file);
Datum
hive_delete_file(PG_FUNCTION_ARGS)
{
	PG_RETURN_BOOL(hive_forget_added_file(path_argument(fcinfo)));
}

PG_FUNCTION_INFO_V1(hive_list_files);
Datum
hive_list_files(PG_FUNCTION_ARGS)
{
	const List *files = hive_added_files();
	Datum *names = palloc(list_length(files) * sizeof(Datum));

	hive_require_program_privilege("list the added files");
	for (int i = 0; i < list_length(files); i++)
		names[i] =
			hive_result_text(hive_slice_from_cstring(((HiveAddedFile *) list_nth(files, i))->name));
	PG_RETURN_ARRAYTYPE_P(
		construct_array(names, list_length(files), TEXTOID, -1, false, TYPALIGN_INT));
}
