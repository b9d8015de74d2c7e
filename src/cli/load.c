/*
 * load.c
 *		Answers the server's requests for the files of a LOAD DATA LOCAL; see load/protocol.h.
 */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/java_reader.h"
#include "cli/program.h"
#include "cli/progress.h"
#include "load/listing.h"
#include "load/protocol.h"

typedef struct Load
{
	CliSession *session;
	const CliStep *step;
	HiveListing listing;
	HiveListedFile *files;
	int file_count;

	char *request;
	size_t request_size;
	const HiveListedFile *file; /* being sent */
	int descriptor;				/* -1 unless we are reading it ourselves */
	bool java_is_reading;
	long long bytes_done; /* of this file */
	long long bytes_before;
	CliProgress progress;

	char *failure; /* a message, and perhaps a line with a hint */
} Load;

static bool
is_interrupted(void)
{
	return cli_interrupted;
}

static void
send_bytes(const Load *load, const char *bytes, size_t size)
{
	/* A broken connection shows in the next result. */
	(void) PQputCopyData(load->session->connection, bytes, (int) size);
}

static void
send_listing(Load *load, bool missing_ok)
{
	HiveListing *listing = &load->listing;

	if (!hive_make_listing(listing, load->step->path, is_interrupted) &&
		!(missing_ok && listing->is_missing))
	{
		load->failure = cli_format("%s\n%s", listing->problem, load->step->options[0]);
		return;
	}
	for (size_t offset = 0; offset < listing->size; offset += strlen(listing->entries + offset) + 1)
		load->file_count++;
	load->files = cli_realloc(NULL, (load->file_count + 1) * sizeof(HiveListedFile));
	for (size_t i = 0, offset = 0; offset < listing->size; i++)
	{
		const char *entry = listing->entries + offset;

		hive_read_listed_file(entry, &load->files[i]);
		load->progress.total_bytes += load->files[i].size;
		send_bytes(load, entry, strlen(entry) + 1);
		offset += strlen(entry) + 1;
	}
}

static void
close_file(Load *load)
{
	if (load->descriptor >= 0)
		close(load->descriptor);
	load->descriptor = -1;
	load->java_is_reading = false;
}

static void
fail_on_file(Load *load, const char *reason)
{
	if (!cli_interrupted)
		load->failure = cli_format("could not read \"%s\": %s", load->file->path, reason);
	close_file(load);
}

/* These two return how many bytes they have sent. */
static size_t
send_chunk(Load *load)
{
	char chunk[HIVE_LOAD_CHUNK_SIZE];
	ssize_t count = read(load->descriptor, chunk, sizeof(chunk));

	if (count < 0)
		fail_on_file(load, strerror(errno));
	if (count <= 0)
	{
		close_file(load);
		return 0;
	}
	send_bytes(load, chunk, count);
	load->bytes_done += count;
	return count;
}

static size_t
send_frame(Load *load)
{
	CliFrame frame;
	const char *failure = cli_java_next(&frame);

	if (failure != NULL)
	{
		fail_on_file(load, failure);
		return 0;
	}
	send_bytes(load, frame.bytes, frame.size);
	load->bytes_done = load->file->size * frame.thousandths / 1000;
	load->java_is_reading = !frame.is_last;
	return frame.size;
}

static void
send_contents(Load *load)
{
	for (size_t sent = 0; sent < (size_t) HIVE_LOAD_ANSWER_SIZE && !cli_interrupted &&
						  (load->descriptor >= 0 || load->java_is_reading);)
	{
		sent += load->java_is_reading ? send_frame(load) : send_chunk(load);
		cli_progress_show(&load->progress, load->bytes_before + load->bytes_done);
	}
}

/* What follows the verb and the position of a listed file, or NULL if the request is another. */
static const char *
choose_file(Load *load, const char *verb)
{
	char *rest;
	long position;

	if (strncmp(load->request, verb, strlen(verb)) != 0)
		return NULL;
	position = strtol(load->request + strlen(verb), &rest, 10);
	if (position < 0 || position >= load->file_count || *rest != ' ')
		return NULL;
	close_file(load);
	load->file = &load->files[position];
	load->bytes_before += load->bytes_done;
	load->bytes_done = 0;
	return rest + 1;
}

static void
open_file(Load *load)
{
	const char *job = choose_file(load, HIVE_REQUEST_ROWS);
	const char *failure = NULL;

	if (job != NULL)
	{
		failure = cli_java_open(&load->session->jars, load->file->path, job,
								load->request + load->request_size - job);
		load->java_is_reading = true;
	}
	else if (choose_file(load, HIVE_REQUEST_READ) != NULL)
	{
		load->descriptor = open(load->file->path, O_RDONLY | O_CLOEXEC);
		failure = load->descriptor < 0 ? strerror(errno) : NULL;
	}
	else
		load->failure = cli_format("hiveql does not know what the server asks for\n"
								   "Use the hiveql that came with the server's pg_hive.");
	if (failure != NULL)
		fail_on_file(load, failure);
}

static void
answer(Load *load)
{
	bool missing_ok = strcmp(load->request, HIVE_REQUEST_LIST_IF_PRESENT) == 0;

	if (load->listing.entries == NULL &&
		(missing_ok || strcmp(load->request, HIVE_REQUEST_LIST) == 0))
		send_listing(load, missing_ok);
	else if (strcmp(load->request, HIVE_REQUEST_MORE) != 0)
		open_file(load);
	send_contents(load);

	if (cli_interrupted && load->failure == NULL)
		load->failure = cli_format("canceling statement due to user request");
	(void) PQputCopyEnd(load->session->connection, load->failure);
}

static void
receive_request(Load *load)
{
	char *message;
	int size;

	while ((size = PQgetCopyData(load->session->connection, &message, false)) > 0)
	{
		load->request = memcpy(cli_realloc(load->request, size + 1), message, size + 1);
		load->request_size = size;
		PQfreemem(message);
	}
}

/* Of an error's context, the line that gives the place in a file is for the user, if it is news. */
static bool
fail_in_file(PGconn *connection, const PGresult *result)
{
	const char *context = PQresultErrorField(result, PG_DIAG_CONTEXT);
	const char *place = context != NULL ? strstr(context, "file \"") : NULL;

	cli_fail_result(connection, result);
	if (place != NULL && cli_failure.context == NULL)
	{
		char *line = cli_format("%.*s", (int) strcspn(place, "\n"), place);

		if (strstr(cli_failure.message, line + strlen("file ")) == NULL)
			cli_failure.context = cli_copy(line);
		free(line);
	}
	return false;
}

bool
cli_load(CliSession *session, const CliStep *step)
{
	Load load = {.session = session,
				 .step = step,
				 .request = cli_format("%s", ""),
				 .descriptor = -1,
				 .progress = cli_progress_begin(session->show_progress, "Loading")};
	bool succeeded = PQsendQuery(session->connection, step->sql) ||
					 cli_fail(NULL, "%s", PQerrorMessage(session->connection));
	PGresult *result;

	while ((result = PQgetResult(session->connection)) != NULL)
	{
		ExecStatusType status = PQresultStatus(result);

		if (status == PGRES_COPY_OUT)
			receive_request(&load);
		else if (status == PGRES_COPY_IN)
			answer(&load);
		else if (status != PGRES_COMMAND_OK)
			succeeded = fail_in_file(session->connection, result);
		PQclear(result);
	}
	cli_progress_erase(&load.progress);
	close_file(&load);
	cli_java_abandon();
	free(load.listing.entries);
	free(load.files);
	free(load.request);
	free(load.failure);
	return succeeded;
}
