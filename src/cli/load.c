/*
 * load.c
 *		Answers the server's requests for the files of a LOAD DATA LOCAL; see load/protocol.h.
 */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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
	const HiveListedFile *file; /* being sent */
	int descriptor;
	long long bytes_done;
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
}

static void
fail_on_file(Load *load)
{
	load->failure = cli_format("could not read \"%s\": %s", load->file->path, strerror(errno));
}

static void
send_contents(Load *load)
{
	char chunk[HIVE_LOAD_CHUNK_SIZE];

	for (int sent = 0; sent < HIVE_LOAD_ANSWER_SIZE && load->descriptor >= 0 && !cli_interrupted;)
	{
		ssize_t count = read(load->descriptor, chunk, sizeof(chunk));

		if (count < 0)
			fail_on_file(load);
		if (count <= 0)
		{
			close_file(load);
			return;
		}
		send_bytes(load, chunk, count);
		sent += (int) count;
		load->bytes_done += count;
		cli_progress_show(&load->progress, load->bytes_done);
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
	if (position < 0 || position >= load->file_count)
		return NULL;
	close_file(load);
	load->file = &load->files[position];
	return rest;
}

static void
answer(Load *load)
{
	bool missing_ok = strcmp(load->request, HIVE_REQUEST_LIST_IF_PRESENT) == 0;

	if (load->listing.entries == NULL &&
		(missing_ok || strcmp(load->request, HIVE_REQUEST_LIST) == 0))
		send_listing(load, missing_ok);
	else if (strcmp(load->request, HIVE_REQUEST_MORE) == 0)
		send_contents(load);
	else if (choose_file(load, HIVE_REQUEST_READ) != NULL)
	{
		load->descriptor = open(load->file->path, O_RDONLY | O_CLOEXEC);
		if (load->descriptor < 0)
			fail_on_file(load);
		send_contents(load);
	}
	else
		load->failure = cli_format("hiveql does not know what the server asks for\n"
								   "Use the hiveql that came with the server's pg_hive.");

	if (cli_interrupted && load->failure == NULL)
		load->failure = cli_format("canceling statement due to user request");
	if (load->descriptor < 0 || load->failure != NULL)
		cli_progress_erase(&load->progress);
	(void) PQputCopyEnd(load->session->connection, load->failure);
}

static void
receive_request(Load *load)
{
	char *message;

	while (PQgetCopyData(load->session->connection, &message, false) > 0)
	{
		free(load->request);
		load->request = cli_format("%s", message);
		PQfreemem(message);
	}
}

/* Of an error's context, the line that gives the place in a file is for the user. */
static bool
fail_in_file(PGconn *connection, const PGresult *result)
{
	const char *context = PQresultErrorField(result, PG_DIAG_CONTEXT);
	const char *place = context != NULL ? strstr(context, "file \"") : NULL;

	cli_fail_result(connection, result);
	if (place != NULL && cli_failure.context == NULL)
		cli_failure.context = cli_format("%.*s", (int) strcspn(place, "\n"), place);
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
	free(load.listing.entries);
	free(load.files);
	free(load.request);
	free(load.failure);
	return succeeded;
}
