/*
 * input.c
 *		The bytes of files, on the server or on the client.
 */
#include "postgres.h"

#include <fcntl.h>
#include <unistd.h>

/* libpq.h would need the Kerberos headers, for a struct that we do not touch. */
#undef ENABLE_GSS

#include "common/printable.h"
#include "common/server_file.h"
#include "libpq/libpq.h"
#include "libpq/pqformat.h"
#include "load/input.h"
#include "load/protocol.h"
#include "miscadmin.h"
#include "storage/fd.h"
#include "tcop/tcopprot.h"
#include "utils/memutils.h"

/* The types of the frontend/backend protocol's messages. */
#define COPY_IN_RESPONSE 'G'
#define COPY_OUT_RESPONSE 'H'
#define COPY_DATA 'd'
#define COPY_DONE 'c'
#define COPY_FAIL 'f'
#define FLUSH 'H'
#define SYNC 'S'

static void
begin_copy(char direction)
{
	static const char binary_without_columns[] = {1, 0, 0};

	pq_putmessage(direction, binary_without_columns, sizeof(binary_without_columns));
}

static void
send_request(const char *request, int size)
{
	if (whereToSendOutput != DestRemote)
		ereport(ERROR, (errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
						errmsg("this session has no client whose files could be read")));
	begin_copy(COPY_OUT_RESPONSE);
	pq_putmessage(COPY_DATA, request, size);
	pq_putemptymessage(COPY_DONE);
	begin_copy(COPY_IN_RESPONSE);
	pq_flush();
}

static char *
printable(const char *string)
{
	return hive_printable(hive_slice_from_cstring(string));
}

static void
raise_client_failure(char *message)
{
	char *hint = strchr(message, '\n');

	if (hint != NULL)
		*hint++ = '\0';
	ereport(ERROR, (errcode(ERRCODE_IO_ERROR), errmsg_internal("%s", printable(message)),
					hint != NULL ? errhint("%s", printable(hint)) : 0));
}

/* False at the end of an answer. */
static bool
receive(StringInfo message)
{
	int type;

	do
	{
		/* As in COPY: an error in the middle of a message would lose our place in the stream. */
		HOLD_CANCEL_INTERRUPTS();
		pq_startmsgread();
		type = pq_getbyte();
		if (type == EOF || pq_getmessage(message, PQ_LARGE_MESSAGE_LIMIT) != 0)
			ereport(ERROR, (errcode(ERRCODE_CONNECTION_FAILURE),
							errmsg("the connection to the client was lost")));
		RESUME_CANCEL_INTERRUPTS();
		CHECK_FOR_INTERRUPTS();
	} while (type == FLUSH || type == SYNC);

	if (type == COPY_FAIL)
		raise_client_failure(message->data);
	if (type != COPY_DATA && type != COPY_DONE)
		ereport(ERROR, (errcode(ERRCODE_PROTOCOL_VIOLATION),
						errmsg("unexpected message type 0x%02X in place of a file", type)));
	return type == COPY_DATA;
}

static void
list_on_client(bool missing_ok, StringInfo entries)
{
	const char *verb = missing_ok ? HIVE_REQUEST_LIST_IF_PRESENT : HIVE_REQUEST_LIST;
	StringInfoData message;

	initStringInfo(&message);
	send_request(verb, (int) strlen(verb));
	while (receive(&message))
		appendBinaryStringInfo(entries, message.data, message.len);
}

static bool
is_cancelled(void)
{
	return QueryCancelPending || ProcDiePending;
}

static void
list_on_server(const char *path, bool missing_ok, StringInfo entries)
{
	HiveListing listing;
	bool succeeded;

	hive_require_file_privilege();
	if (!is_absolute_path(path))
		ereport(
			ERROR,
			(errcode(ERRCODE_INVALID_NAME),
			 errmsg("the path \"%s\" on the server is not absolute", path),
			 errhint("For a file on this machine, write LOAD DATA LOCAL and run it with hiveql.")));
	succeeded =
		hive_make_listing(&listing, path, is_cancelled) || (missing_ok && listing.is_missing);
	PG_TRY();
	{
		CHECK_FOR_INTERRUPTS();
		if (!succeeded)
			ereport(ERROR,
					(errcode(ERRCODE_IO_ERROR), errmsg_internal("%s", printable(listing.problem)),
					 errhint("The path is on the server. For a file on this machine, write "
							 "LOAD DATA LOCAL and run it with hiveql.")));
		appendBinaryStringInfo(entries, listing.entries, (int) Min(listing.size, PG_INT32_MAX));
	}
	PG_FINALLY();
	{
		free(listing.entries);
	}
	PG_END_TRY();
}

List *
hive_find_files(const char *path, bool on_client, bool missing_ok)
{
	StringInfoData entries;
	List *files = NIL;

	initStringInfo(&entries);
	if (on_client)
		list_on_client(missing_ok, &entries);
	else
		list_on_server(path, missing_ok, &entries);

	for (char *entry = entries.data; entry < entries.data + entries.len; entry += strlen(entry) + 1)
	{
		HiveFile *file = palloc(sizeof(HiveFile));

		if (!hive_read_listed_file(entry, &file->listed))
			ereport(ERROR, (errcode(ERRCODE_PROTOCOL_VIOLATION),
							errmsg("the client did not send a list of files"),
							errhint("Run the statement with hiveql.")));
		file->name = printable(file->listed.path);
		file->position = list_length(files);
		file->on_client = on_client;
		files = lappend(files, file);
	}
	return files;
}

void
hive_input_open(HiveInput *input, const HiveFile *file, const StringInfoData *job)
{
	*input = (HiveInput){.file = file};
	if (file->on_client)
	{
		initStringInfo(&input->message);
		appendStringInfo(&input->message, "%s %d ",
						 job != NULL ? HIVE_REQUEST_ROWS : HIVE_REQUEST_READ, file->position);
		if (job != NULL)
			appendBinaryStringInfo(&input->message, job->data, job->len);
		send_request(input->message.data, input->message.len);
		return;
	}
	input->descriptor = OpenTransientFile(file->listed.path, O_RDONLY | O_NONBLOCK);
	if (input->descriptor < 0)
		ereport(ERROR,
				(errcode_for_file_access(), errmsg("could not open file \"%s\": %m", file->name),
				 errhint("The server's user must be able to read it.")));
}

static bool
read_on_client(HiveInput *input, StringInfo buffer)
{
	while (!receive(&input->message))
	{
		if (!input->answer_had_bytes)
			return false;
		input->answer_had_bytes = false;
		send_request(HIVE_REQUEST_MORE, (int) strlen(HIVE_REQUEST_MORE));
	}
	input->answer_had_bytes = true;
	appendBinaryStringInfo(buffer, input->message.data, input->message.len);
	return true;
}

static bool
read_on_server(HiveInput *input, StringInfo buffer)
{
	ssize_t count;

	CHECK_FOR_INTERRUPTS();
	enlargeStringInfo(buffer, HIVE_LOAD_CHUNK_SIZE);
	count = read(input->descriptor, buffer->data + buffer->len, (size_t) HIVE_LOAD_CHUNK_SIZE);
	if (count < 0)
		ereport(ERROR, (errcode_for_file_access(),
						errmsg("could not read file \"%s\": %m", input->file->name)));
	if (count == 0)
		CloseTransientFile(input->descriptor);
	buffer->len += (int) count;
	return count > 0;
}

void
hive_drop_consumed(StringInfo buffer)
{
	if (buffer->cursor == 0)
		return;
	buffer->len -= buffer->cursor;
	memmove(buffer->data, buffer->data + buffer->cursor, buffer->len);
	buffer->cursor = 0;
}

bool
hive_input_read(HiveInput *input, StringInfo buffer)
{
	hive_drop_consumed(buffer);
	return input->file->on_client ? read_on_client(input, buffer) : read_on_server(input, buffer);
}
