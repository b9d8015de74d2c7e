/*
 * row_lines.c
 *		Cutting a stream into lines as Hadoop does: at LF, CR LF and a lone CR.
 */
#include "postgres.h"

#include "common/simd.h"
#include "port/pg_bitutils.h"
#include "value/row_format.h"

const char *
hive_find_line_break_or(HiveSlice text, char other)
{
	const char *cursor = text.data;
	const char *end = hive_slice_end(text);

	while (text.len >= HIVE_VECTOR_SIZE && cursor < end)
	{
		/* The last step overlaps the one before. */
		const char *start = Min(cursor, end - HIVE_VECTOR_SIZE);
		HiveVector bytes = hive_vector_load(start);
		uint32 found =
			hive_vector_bits((bytes == '\n') | (bytes == '\r') | (bytes == (int8) other));

		if (found != 0)
			return start + pg_rightmost_one_pos32(found);
		cursor = start + HIVE_VECTOR_SIZE;
	}
	while (cursor < end && *cursor != '\n' && *cursor != '\r' && *cursor != other)
		cursor++;
	return cursor;
}

bool
hive_next_line(HiveLineScanner *scanner, StringInfo buffer, bool no_more_chunks, HiveSlice *line)
{
	const char *end = buffer->data + buffer->len;
	const char *start;
	const char *line_end;

	if (scanner->after_cr && buffer->cursor < buffer->len)
	{
		buffer->cursor += buffer->data[buffer->cursor] == '\n';
		scanner->after_cr = false;
	}
	start = buffer->data + buffer->cursor;
	line_end = hive_find_line_break_or(hive_slice_between(start + scanner->searched, end), '\n');
	*line = hive_slice_between(start, line_end);

	if (unlikely(line->len > HIVE_MAX_LINE_SIZE))
		ereport(ERROR,
				(errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
				 errmsg("line %lld is longer than %d MB", (long long) scanner->line_number + 1,
						HIVE_MAX_LINE_SIZE / (1024 * 1024)),
				 errhint("End each row with a line feed.")));
	if (line_end == end && !(no_more_chunks && line->len > 0))
	{
		scanner->searched = line->len;
		return false;
	}
	scanner->searched = 0;
	scanner->after_cr = line_end < end && *line_end == '\r';
	scanner->line_number++;
	buffer->cursor += line->len + (line_end < end);
	return true;
}
