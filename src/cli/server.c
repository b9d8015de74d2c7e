/*
 * server.c
 *		The connection, and the calls of the functions in hiveql/run/client.c.
 */
#include <errno.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/program.h"

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

CliSession cli_session;
volatile sig_atomic_t cli_interrupted;

static PGcancel *canceller;
static char *schema; /* the extension's, quoted */

void
cli_cancel(void)
{
	char message[256];

	PQcancel(canceller, message, sizeof(message));
}

/* A scheduler's SIGTERM also cancels, or the statement would go on and commit. */
static void
handle_signal(int signal_number)
{
	int saved_errno = errno;

	cli_abandon_line(signal_number);
	if (cli_interrupted)
		_exit(128 + signal_number);
	cli_interrupted = signal_number;
	cli_cancel();
	errno = saved_errno;
}

static void
print_notice(void *argument, const PGresult *notice)
{
	const char *level = PQresultErrorField(notice, PG_DIAG_SEVERITY_NONLOCALIZED);
	const char *message = PQresultErrorField(notice, PG_DIAG_MESSAGE_PRIMARY);
	const char *detail = PQresultErrorField(notice, PG_DIAG_MESSAGE_DETAIL);
	const char *hint = PQresultErrorField(notice, PG_DIAG_MESSAGE_HINT);

	/* Hive says nothing when IF EXISTS finds nothing. */
	if (!level || !message ||
		(strcmp(level, "NOTICE") == 0 && (cli_options.silent || strstr(message, ", skipping"))))
		return;

	fflush(stdout);
	fprintf(stderr, "%s%s: %s\n", cli_session.show_progress ? "\r\033[K" : "", level, message);
	if (detail)
		fprintf(stderr, "DETAIL: %s\n", detail);
	if (hint)
		fprintf(stderr, "HINT: %s\n", hint);
}

static PGresult *
checked(PGresult *result)
{
	if (PQresultStatus(result) == PGRES_TUPLES_OK)
		return result;
	cli_fail_result(cli_session.connection, result);
	PQclear(result);
	return NULL;
}

static bool
find_extension(void)
{
	char *sql =
		cli_format("%sSELECT extnamespace::pg_catalog.regnamespace "
				   "FROM pg_catalog.pg_extension WHERE extname = 'pg_hive'",
				   cli_options.mode == CLI_RUN ? "" : "SET default_transaction_read_only = on; ");
	PGresult *result = checked(PQexec(cli_session.connection, sql));

	if (result && PQntuples(result) == 0)
		cli_fail("Have a superuser run CREATE EXTENSION pg_hive there, or set PGDATABASE.",
				 "the PostgreSQL database \"%s\" lacks the extension pg_hive",
				 PQdb(cli_session.connection));
	else if (result)
		schema = cli_copy(PQgetvalue(result, 0, 0));
	PQclear(result);
	free(sql);
	return schema != NULL;
}

bool
cli_connect(void)
{
	const char *keys[] = {"dbname", "fallback_application_name", "client_encoding", NULL};
	const char *values[] = {cli_options.connection, "hiveql", "UTF8", NULL};
	struct sigaction action = {.sa_handler = handle_signal};

	cli_session.show_progress = !cli_options.silent && isatty(STDERR_FILENO);
	cli_session.connection = PQconnectdbParams(keys, values, true);
	if (PQstatus(cli_session.connection) != CONNECTION_OK)
	{
		cli_fail_result(cli_session.connection, NULL);
		cli_failure.hint = cli_copy("Name the server with a postgresql:// URI, or with PGHOST, "
									"PGPORT, PGUSER and PGDATABASE.");
		return false;
	}

	PQsetNoticeReceiver(cli_session.connection, print_notice, NULL);
	canceller = PQgetCancel(cli_session.connection);
	sigaction(SIGINT, &action, NULL);
	sigaction(SIGTERM, &action, NULL);
	return find_extension();
}

/* A text[] literal. */
static char *
array_text(const CliStrings *strings)
{
	size_t size = sizeof("{}");
	char *text;
	char *end;

	for (int i = 0; i < strings->count; i++)
		size += 2 * strlen(strings->items[i]) + sizeof("\"\"");
	end = text = cli_realloc(NULL, size);

	*end++ = '{';
	for (int i = 0; i < strings->count; i++)
	{
		end = stpcpy(end, i > 0 ? ",\"" : "\"");
		for (const char *c = strings->items[i]; *c; *end++ = *c++)
			if (*c == '"' || *c == '\\')
				*end++ = '\\';
		*end++ = '"';
	}
	memcpy(end, "}", sizeof("}"));
	return text;
}

/* Frees the SQL.  Its $1 is the settings; a script, if there is one, is $2. */
static bool
send_settings(char *sql, const CliStrings *settings, const char *script, size_t size)
{
	char *array = array_text(settings);
	const char *values[] = {array, script};
	const int lengths[] = {0, (int) size};
	const int formats[] = {0, 1};
	PGresult *result = checked(PQexecParams(cli_session.connection, sql, script ? 2 : 1, NULL,
											values, lengths, formats, 0));

	free(array);
	free(sql);
	PQclear(result);
	return result != NULL;
}

static void
add_if_named(CliStrings *settings, const char *text, const char *name, const char *value)
{
	char *setting = value && strstr(text, name) ? cli_format("%s=%s", name, value) : NULL;

	if (setting)
		cli_strings_add(settings, setting);
	free(setting);
}

/* Only what a text names is sent: the rest of the environment may be secret, or not be UTF-8. */
static void
add_named_environment(CliStrings *settings, const char *text)
{
	const struct passwd *user = strstr(text, "system:user.") ? getpwuid(geteuid()) : NULL;
	char *folder = getcwd(NULL, 0);

	add_if_named(settings, text, "system:user.name", user ? user->pw_name : NULL);
	add_if_named(settings, text, "system:user.home", user ? user->pw_dir : NULL);
	add_if_named(settings, text, "system:user.dir", folder);
	add_if_named(settings, text, "system:java.io.tmpdir", "/tmp");
	free(folder);

	for (; (text = strstr(text, "env:")) != NULL; text++)
	{
		int prefix = strlen("env:");
		char *name =
			cli_format("%.*s", prefix + (int) strspn(text + prefix, NAME_CHARACTERS), text);

		add_if_named(settings, text, name, getenv(name + prefix));
		free(name);
	}
}

bool
cli_begin(void)
{
	static const char *const modes[] = {
		[CLI_RUN] = "run", [CLI_EMIT] = "emit", [CLI_CHECK] = "check"};
	CliStrings settings = {0};
	bool begun;

	for (int i = 0; i < cli_options.settings.count; i++)
	{
		cli_strings_add(&settings, cli_options.settings.items[i]);
		add_named_environment(&settings, cli_options.settings.items[i]);
	}
	begun = send_settings(
		cli_format("SELECT %s.hive_client_begin('%s', $1)", schema, modes[cli_options.mode]),
		&settings, NULL, 0);
	cli_strings_clear(&settings);
	return begun;
}

bool
cli_open(int depth, bool is_file, const char *script, size_t size)
{
	CliStrings settings = {0};
	bool opened;

	add_named_environment(&settings, script);
	opened = send_settings(cli_format("SELECT %s.hive_client_open(%d, %s, $2, $1)", schema, depth,
									  is_file ? "true" : "false"),
						   &settings, script, size);
	cli_strings_clear(&settings);
	return opened;
}

/* Frees the SQL. */
static PGresult *
ask(char *sql)
{
	PGresult *answers = checked(PQexec(cli_session.connection, sql));

	free(sql);
	return answers;
}

PGresult *
cli_next(int depth)
{
	return ask(cli_format("SELECT pg_catalog.unnest(%s.hive_client_next(%d, %s))", schema, depth,
						  cli_options.verbose ? "true" : "false"));
}

PGresult *
cli_place(int depth)
{
	return ask(cli_format("SELECT pg_catalog.unnest(%s.hive_client_place(%d))", schema, depth));
}

char *
cli_prompt_text(void)
{
	PGresult *result = ask(cli_format("SELECT %s.hive_client_prompt()", schema));
	char *text = result ? cli_copy(PQgetvalue(result, 0, 0)) : NULL;

	PQclear(result);
	return text;
}

const char *
cli_answer(const PGresult *answers, const char *label)
{
	for (int row = 0; row < PQntuples(answers); row += 2)
		if (strcmp(PQgetvalue(answers, row, 0), label) == 0)
			return PQgetvalue(answers, row + 1, 0);
	return NULL;
}
