/*
 * java_rows.c
 *		Loading a file that Hive's own classes read, in a JVM that the hiveql program starts.
 *
 * The job is the properties that Hive would give the SerDe, each a string "key=value".  A row is
 * an int32 size and then its values, as jvm/codec.h lays them out.
 */
#include "postgres.h"

#include "jvm/codec.h"
#include "load/load.h"
#include "port/pg_bswap.h"

static void
add_property(StringInfo job, const char *property)
{
	hive_java_write_string(job, hive_slice_from_cstring(property));
}

/* Hive's parser of types knows no backticks. */
static char *
plain_type_text(const HiveType *type)
{
	char *text = hive_type_text(type);
	char *end = text;

	for (const char *cursor = text; *cursor != '\0'; cursor++)
		if (*cursor != '`')
			*end++ = *cursor;
	*end = '\0';
	return text;
}

static StringInfo
describe_job(const HiveLoader *loader)
{
	const HiveType *row = loader->serde.struct_type;
	StringInfo job = makeStringInfo();
	StringInfo names = makeStringInfo();
	StringInfo types = makeStringInfo();
	StringInfo comments = makeStringInfo();

	for (int i = 0; i < list_length(loader->properties); i++)
		if (list_nth(loader->properties, i) != NULL)
			add_property(job, list_nth(loader->properties, i));
	appendStringInfoString(comments, "columns.comments=");
	for (int i = 0; i < loader->serde.row.columns.count; i++)
	{
		appendStringInfo(names, "%s%s", i == 0 ? "columns=" : ",", row->names[i]);
		appendStringInfo(types, "%s%s", i == 0 ? "columns.types=" : ":",
						 plain_type_text(row->children[i]));
		if (i > 0)
			appendStringInfoChar(comments, '\0');
	}
	add_property(job, names->data);
	add_property(job, types->data);
	hive_java_write_string(job, hive_slice(comments->data, comments->len));
	add_property(job, "name=loaded");
	return job;
}

/* Points "row" at the next whole row in the buffer, if there is one. */
static inline bool
next_row(StringInfo buffer, StringInfo row)
{
	int available = buffer->len - buffer->cursor - (int) sizeof(uint32);
	uint32 size;

	if (available < 0)
		return false;
	memcpy(&size, buffer->data + buffer->cursor, sizeof(size));
	size = pg_ntoh32(size);
	if (size > (uint32) available)
		return false;
	*row =
		(StringInfoData){.data = buffer->data + buffer->cursor + sizeof(size), .len = (int) size};
	buffer->cursor += (int) (sizeof(size) + size);
	return true;
}

static void
load_row(HiveLoader *loader, StringInfo row)
{
	HiveRowReader *reader = &loader->serde.row;
	MemoryContext file_memory = MemoryContextSwitchTo(hive_sink_memory(loader->sink));

	for (int i = 0; i < reader->columns.count; i++)
	{
		reader->column = &reader->columns.items[i];
		loader->values[i] = hive_java_read_value(row, reader->column->type, &loader->nulls[i]);
	}
	hive_load_row(loader, row->len);
	MemoryContextSwitchTo(file_memory);
}

void
hive_load_java_file(HiveLoader *loader)
{
	HiveInput input;
	StringInfoData buffer;
	StringInfoData row;
	int64 row_count = 0;

	if (!loader->file->on_client)
		ereport(ERROR,
				(errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
				 errmsg("loading this table's format from the server's files is not supported"),
				 errdetail("Hive's own classes read it, and they run on the client."),
				 errhint("Write LOAD DATA LOCAL, and run it with hiveql.")));
	initStringInfo(&buffer);
	hive_input_open(&input, loader->file, describe_job(loader));
	while (hive_input_read(&input, &buffer))
		while (next_row(&buffer, &row))
		{
			loader->line_number = ++row_count;
			load_row(loader, &row);
			loader->line_number = 0;
		}
	if (buffer.len > 0)
		ereport(ERROR, (errcode(ERRCODE_PROTOCOL_VIOLATION), errmsg("the last row is incomplete")));
}
