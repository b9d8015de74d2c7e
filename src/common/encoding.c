/*
 * encoding.c
 *		The boundary between the database's encoding and the UTF-8 that we work in.
 */
#include "postgres.h"

#include "common/encoding.h"
#include "common/utf8.h"
#include "mb/pg_wchar.h"

#define EXCERPT_CHARACTERS 100

bool hive_database_is_utf8 = false;

static HiveSlice
convert(HiveSlice string, char *(*conversion)(const char *, int, int) )
{
	const char *converted;

	hive_database_is_utf8 = GetDatabaseEncoding() == PG_UTF8;
	if (hive_database_is_utf8 || hive_is_ascii(string))
		return string;
	converted = conversion(string.data, string.len, PG_UTF8);
	return converted == string.data ? string : hive_slice_from_cstring(converted);
}

/* In a SQL_ASCII database this checks that the bytes are UTF-8. */
HiveSlice
hive_convert_from_server(HiveSlice string)
{
	return convert(string, pg_server_to_any);
}

HiveSlice
hive_convert_to_server(HiveSlice utf8)
{
	return convert(utf8, pg_any_to_server);
}

char *
hive_excerpt(HiveSlice utf8)
{
	const char *end = hive_utf8_skip(utf8, EXCERPT_CHARACTERS);
	HiveSlice shown = hive_to_server(hive_slice_between(utf8.data, end));

	return psprintf("%.*s%s", shown.len, shown.data, end < hive_slice_end(utf8) ? "..." : "");
}
