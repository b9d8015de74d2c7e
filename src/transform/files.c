/*
 * files.c
 *		Hive's ADD FILE, LIST FILES and DELETE FILE.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/results.h"
#include "process/added_files.h"

PG_FUNCTION_INFO_V1(hive_add_file);
Datum
hive_add_file(PG_FUNCTION_ARGS)
{
	const char *path;
	HiveSlice content = hive_file_arguments(fcinfo, &path);

	return hive_result_text(
		hive_slice_from_cstring(hive_store_added_file(&hive_added_files, path, content)));
}

PG_FUNCTION_INFO_V1(hive_delete_file);
Datum
hive_delete_file(PG_FUNCTION_ARGS)
{
	PG_RETURN_BOOL(
		hive_forget_added_file(&hive_added_files, hive_datum_cstring(PG_GETARG_DATUM(0))));
}

PG_FUNCTION_INFO_V1(hive_list_files);
Datum
hive_list_files(PG_FUNCTION_ARGS)
{
	return hive_added_file_names(&hive_added_files);
}
