/*
 * escape.c
 *		The escaping that hive.transform.escape.input turns on.
 *
 * Hive applies it to the finished line (TextRecordWriter), whose fields are joined by byte 1 and
 * get their tabs only here.  That is why NULL reaches the script as \\N.
 */
#include "postgres.h"

#include "common/results.h"
#include "miscadmin.h"
#include "transform/escape.h"

#define FIELD_DELIMITER '\001'

static const char *const escapes[256] = {
	['\\'] = "\\\\", ['\n'] = "\\n", ['\r'] = "\\r", ['\t'] = "\\t", [FIELD_DELIMITER] = "\t"};

static const char meanings[256] = {['\\'] = '\\', ['n'] = '\n', ['r'] = '\r', ['t'] = '\t'};

void
hive_escape_line(HiveSlice line, StringInfo out)
{
	const char *end = hive_slice_end(line);
	const char *unwritten = line.data;

	for (const char *cursor = line.data; cursor < end; cursor++)
		if (escapes[(uint8) *cursor] != NULL)
		{
			CHECK_FOR_INTERRUPTS();
			hive_append(out, hive_slice_between(unwritten, cursor));
			hive_append(out, hive_slice_from_cstring(escapes[(uint8) *cursor]));
			unwritten = cursor + 1;
		}
	hive_append(out, hive_slice_between(unwritten, end));
}

/* A backslash before anything else stays, and one at the end of the line is dropped. */
HiveSlice
hive_unescape_line(HiveSlice line)
{
	char *plain = palloc(line.len);
	int len = 0;

	for (int i = 0; i < line.len; i++)
	{
		char byte = line.data[i];

		if (byte == '\\' && i + 1 == line.len)
			break;
		if (byte == '\\' && meanings[(uint8) line.data[i + 1]] != '\0')
			byte = meanings[(uint8) line.data[++i]];
		else if (byte == '\t')
			byte = FIELD_DELIMITER;
		plain[len++] = byte;
	}
	return hive_slice(plain, len);
}
