/*
 * printable.c
 *		Showing bytes from a program or a file in a message.
 */
#include "postgres.h"

#include "common/printable.h"
#include "common/bom.h"
#include "lib/stringinfo.h"
#include "mb/pg_wchar.h"

/* The width of the first character if it can be shown, or else 0. */
static int
printable_width(HiveSlice bytes)
{
	char first = bytes.data[0];

	if (!IS_HIGHBIT_SET(first))
		return first >= ' ' || first == '\n' || first == '\t';
	if (GetDatabaseEncoding() != PG_UTF8 || hive_skip_bom(bytes).len != bytes.len ||
		(pg_get_client_encoding() != PG_UTF8 && pg_get_client_encoding() != PG_SQL_ASCII))
		return 0;
	return Max(pg_encoding_verifymbchar(PG_UTF8, bytes.data, bytes.len), 0);
}

char *
hive_printable(HiveSlice bytes)
{
	const char *end = hive_slice_end(bytes);
	StringInfoData text;

	initStringInfo(&text);
	for (const char *cursor = bytes.data; cursor < end;)
	{
		int width = printable_width(hive_slice_between(cursor, end));

		if (width > 0)
			appendBinaryStringInfo(&text, cursor, width);
		else
			appendStringInfo(&text, "\\x%02X", (uint8) *cursor);
		cursor += Max(width, 1);
	}
	return text.data;
}
