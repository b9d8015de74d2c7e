/*
 * text_file.c
 *		The lines of a text file, plain or compressed, without its header and footer.
 */
#include "postgres.h"

#include <zlib.h>

#include "common/server_file.h"
#include "common/string.h"
#include "jvm/codec.h"
#include "load/protocol.h"
#include "load/text_file.h"
#include "miscadmin.h"
#include "value/row_format.h"

/* Enough of a file to tell what it is. */
#define HEAD_SIZE 512

#define GZIP_SIGNATURE HIVE_LITERAL("\x1F\x8B")
#define GZIP_OR_ZLIB_HEADER 32

struct HiveTextFile
{
	HiveInput input;
	bool input_ended;

	bool is_compressed;
	StringInfoData compressed;
	z_stream stream;
	bool between_members;

	StringInfoData text;
	bool text_ended;
	HiveLineScanner scanner;
	int header_lines;

	/* A line is held back until footer_lines more have come. */
	int footer_lines;
	StringInfoData *held;
};

static void *
allocate(void *context, unsigned count, unsigned size)
{
	return MemoryContextAlloc(context, (Size) count * size);
}

static void
release(void *context, void *memory)
{
	pfree(memory);
}

static void
damaged_file_error(const HiveTextFile *text, const char *cause)
{
	ereport(ERROR, (errcode(ERRCODE_DATA_CORRUPTED),
					errmsg("could not decompress file \"%s\": %s", text->input.file->name, cause),
					errhint("Copy the file again, or rename it if it is not compressed.")));
}

static bool
read_input(HiveTextFile *text, StringInfo buffer)
{
	text->input_ended = text->input_ended || !hive_input_read(&text->input, buffer);
	return !text->input_ended;
}

/* A gzip file may be several, one after another. */
static bool
inflate_more(HiveTextFile *text)
{
	StringInfo in = &text->compressed;
	StringInfo out = &text->text;
	int result;

	CHECK_FOR_INTERRUPTS();
	if (in->cursor == in->len && !read_input(text, in) && text->between_members)
		return false;
	hive_drop_consumed(out);
	enlargeStringInfo(out, HIVE_LOAD_CHUNK_SIZE);
	text->stream.next_in = (Bytef *) in->data + in->cursor;
	text->stream.avail_in = in->len - in->cursor;
	text->stream.next_out = (Bytef *) out->data + out->len;
	text->stream.avail_out = HIVE_LOAD_CHUNK_SIZE;
	result = inflate(&text->stream, Z_NO_FLUSH);
	in->cursor = in->len - (int) text->stream.avail_in;
	out->len += HIVE_LOAD_CHUNK_SIZE - (int) text->stream.avail_out;

	text->between_members = result == Z_STREAM_END;
	if (result == Z_STREAM_END)
		inflateReset(&text->stream);
	else if (result == Z_BUF_ERROR && text->input_ended)
		damaged_file_error(text, "it is truncated");
	else if (result != Z_OK && result != Z_BUF_ERROR)
		damaged_file_error(text, text->stream.msg != NULL ? text->stream.msg : zError(result));
	return true;
}

static void
read_more(HiveTextFile *text)
{
	text->text_ended = !(text->is_compressed ? inflate_more(text) : read_input(text, &text->text));
}

static HiveSlice
read_head(HiveTextFile *text)
{
	while (text->text.len < HEAD_SIZE && !text->text_ended)
		read_more(text);
	return hive_slice(text->text.data, Min(text->text.len, HEAD_SIZE));
}

static void
begin_inflating(HiveTextFile *text)
{
	text->is_compressed = true;
	text->compressed = text->text;
	initStringInfo(&text->text);
	text->text_ended = false;
	text->stream = (z_stream){.zalloc = allocate, .zfree = release, .opaque = CurrentMemoryContext};
	if (inflateInit2(&text->stream, MAX_WBITS + GZIP_OR_ZLIB_HEADER) != Z_OK)
		elog(ERROR, "could not initialize zlib");
}

/* Hadoop goes by the name alone, and would load gzip data under another name as garbage. */
static bool
is_compressed(const HiveFile *file, HiveSlice head)
{
	return hive_slice_starts_with(head, GZIP_SIGNATURE) ||
		   (head.len > 0 && (pg_str_endswith(file->listed.path, ".gz") ||
							 pg_str_endswith(file->listed.path, ".deflate")));
}

/* The client's Java undoes the compression that zlib cannot.  NULL if there is no need. */
static StringInfo
job_for(const HiveFile *file)
{
	const char *path = file->listed.path;
	StringInfo job;

	if (!file->on_client || !(pg_str_endswith(path, ".bz2") || pg_str_endswith(path, ".snappy")))
		return NULL;
	job = makeStringInfo();
	hive_java_write_string(job, HIVE_LITERAL("pg_hive.decompress=true"));
	return job;
}

HiveTextFile *
hive_text_file_open(const HiveFile *file, int header_lines, int footer_lines)
{
	HiveTextFile *text = palloc0(sizeof(HiveTextFile));
	HiveSlice head;

	text->header_lines = header_lines;
	text->footer_lines = footer_lines;
	text->held = palloc((footer_lines + 1) * sizeof(StringInfoData));
	for (int i = 0; i <= footer_lines; i++)
		initStringInfo(&text->held[i]);
	initStringInfo(&text->text);

	hive_input_open(&text->input, file, job_for(file));
	if (is_compressed(file, read_head(text)))
		begin_inflating(text);
	head = read_head(text);
	hive_refuse_binary_file(file, head);
	text->text.cursor = head.len - hive_skip_bom(head).len;
	return text;
}

static inline bool
next_line(HiveTextFile *text, HiveSlice *line)
{
	while (!hive_next_line(&text->scanner, &text->text, text->text_ended, line))
	{
		if (text->text_ended)
			return false;
		read_more(text);
	}
	return true;
}

static StringInfo
held_line(const HiveTextFile *text, int64 line_number)
{
	return &text->held[line_number % (text->footer_lines + 1)];
}

bool
hive_text_file_next(HiveTextFile *text, HiveSlice *line, int64 *line_number)
{
	do
	{
		if (!next_line(text, line))
			return false;
		if (text->footer_lines > 0)
		{
			resetStringInfo(held_line(text, text->scanner.line_number));
			appendBinaryStringInfo(held_line(text, text->scanner.line_number), line->data,
								   line->len);
		}
	} while (text->scanner.line_number - text->footer_lines <= text->header_lines);

	*line_number = text->scanner.line_number - text->footer_lines;
	if (text->footer_lines > 0)
		*line = hive_slice(held_line(text, *line_number)->data, held_line(text, *line_number)->len);
	return true;
}
