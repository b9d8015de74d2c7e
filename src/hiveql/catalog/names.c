/*
 * names.c
 *		Hive's names, which are in lower case and of any length, to and from Postgres's.
 *
 * A name that has to be changed gets a capital letter, so it cannot meet another of Hive's.
 */
#include "postgres.h"

#include "catalog/heap.h"
#include "common/compat.h"
#include "common/encoding.h"
#include "common/string.h"
#include "hiveql/catalog/catalog.h"
#include "java/case_map.h"
#include "mb/pg_wchar.h"
#include "utils/builtins.h"
#include "utils/formatting.h"

#define HASH_MARK "_H"
#define HASH_BYTES 8

static const char *
shorten(const char *name)
{
	int room = NAMEDATALEN - 1 - (int) strlen(HASH_MARK) - 2 * HASH_BYTES;
	Datum digest = DirectFunctionCall1(sha256_bytea, CStringGetTextDatum(name));
	char hash[2 * HASH_BYTES + 1] = {0};

	hex_encode(VARDATA_ANY(DatumGetPointer(digest)), HASH_BYTES, hash);
	return psprintf("%.*s" HASH_MARK "%s", pg_mbcliplen(name, NAMEDATALEN, room), name, hash);
}

const char *
hiveql_sql_name(const char *name)
{
	size_t length = strlen(name);

	if (length >= NAMEDATALEN)
		return shorten(name);

	/* Every Postgres table has an xmin and an xmax already. */
	return SystemAttributeByName(name) == NULL ? name : asc_toupper(name, length);
}

const char *
hiveql_hive_name(const char *sql_name)
{
	if (pg_is_ascii(sql_name))
		return asc_tolower(sql_name, strlen(sql_name));
	return TextDatumGetCString(
		hive_change_case(hive_from_server(hive_slice_from_cstring(sql_name)), HIVE_LOWER_CASE));
}

const char *
hiveql_whole_name(const HiveMetadata *metadata, const char *sql_name)
{
	const char *whole = hiveql_get_property(metadata->long_names, sql_name);

	return whole != NULL ? whole : hiveql_hive_name(sql_name);
}

void
hiveql_remember_name(HiveMetadata *metadata, const char *name)
{
	if (strlen(name) >= NAMEDATALEN)
		metadata->long_names = hiveql_set_property(metadata->long_names, shorten(name), name);
}
