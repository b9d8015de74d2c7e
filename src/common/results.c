/*
 * results.c
 *		The uncommon paths of results.h.
 */
#include "postgres.h"

#include "common/results.h"

void
hive_result_size_error(int64 size)
{
	ereport(ERROR, (errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
					errmsg("result of %lld bytes is too large", (long long) size),
					errhint("A PostgreSQL value holds at most 1 GB.")));
}

Datum
hive_result_in_server_encoding(HiveSlice utf8)
{
	return hive_result_text(utf8);
}
