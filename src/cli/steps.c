/*
 * steps.c
 *		Runs the steps of one statement in one transaction, or prints them for psql.
 */
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "cli/program.h"
#include "cli/progress.h"

/* The most that a bytea holds, less room for the message around it. */
#define MAX_SENT_FILE_SIZE ((size_t) 1000 << 20)

/* A step that waited for a lock must see what its holder wrote, whatever the server's default. */
#define BEGIN "BEGIN ISOLATION LEVEL READ COMMITTED"

typedef struct Statement
{
	CliStep *steps;
	int count;
	const char **options;  /* of all steps */
	CliStrings pending;	   /* commands that wait to be sent together */
	const CliStep *header; /* the step whose column names are yet to be printed */
	long long rows;
	bool exports;
} Statement;

bool cli_output_has_gaps;

static bool
is_kind(const CliStep *step, const char *kind)
{
	return strcmp(step->kind, kind) == 0;
}

/* The answers are a statement's text, then each step's kind and SQL with its path and options. */
static Statement
read_statement(const PGresult *answers)
{
	int limit = PQntuples(answers) / 2;
	Statement statement = {.steps = cli_realloc(NULL, limit * sizeof(CliStep)),
						   .options = cli_realloc(NULL, limit * sizeof(char *))};
	CliStep *step = NULL;

	for (int i = 1; i < limit; i++)
	{
		const char *label = PQgetvalue(answers, 2 * i, 0);
		const char *value = PQgetvalue(answers, 2 * i + 1, 0);

		if (step && strcmp(label, "path") == 0)
			step->path = value;
		else if (step && strcmp(label, "option") == 0)
			step->options[step->option_count++] = value;
		else if (strcmp(label, "source") != 0 && strcmp(label, "end") != 0 &&
				 strcmp(label, "quit") != 0)
		{
			step = &statement.steps[statement.count++];
			*step = (CliStep){.kind = label, .sql = value, .options = statement.options + i};
		}
	}
	return statement;
}

static void
free_statement(Statement *statement)
{
	cli_strings_clear(&statement->pending);
	free(statement->steps);
	free(statement->options);
}

static bool
check_output(void)
{
	return !ferror(stdout) || cli_fail(NULL, "could not write the output: %s", strerror(errno));
}

static bool
check_interrupt(void)
{
	return !cli_interrupted || cli_fail(NULL, "canceling statement due to user request");
}

/* Held back until there is a row or the query has succeeded. */
static void
print_header(Statement *statement)
{
	const CliStep *step = statement->header;

	for (int i = 0; step && i < step->option_count; i++)
		printf("%s%c", step->options[i], i + 1 < step->option_count ? '\t' : '\n');
	statement->header = NULL;
}

static void
print_result(Statement *statement, const PGresult *result)
{
	int count = PQnfields(result);

	print_header(statement);
	for (int row = 0; row < PQntuples(result); row++)
		for (int i = 0; i < count; i++)
			printf("%s%c", PQgetisnull(result, row, i) ? "NULL" : PQgetvalue(result, row, i),
				   i + 1 < count ? '\t' : '\n');
	statement->rows += PQntuples(result);
}

/* A line of COPY's text is Hive's, but for these escapes. */
static size_t
unescape(char *line, size_t length)
{
	static const char meanings[UCHAR_MAX + 1] = {
		['b'] = '\b', ['f'] = '\f', ['n'] = '\n',  ['r'] = '\r',
		['t'] = '\t', ['v'] = '\v', ['\\'] = '\\',
	};
	char *target = memchr(line, '\\', length);

	if (!target)
		return length;
	for (const char *c = target; c < line + length; c++)
		if (*c == '\\')
			*target++ = meanings[(unsigned char) *++c];
		else
			*target++ = *c;
	return target - line;
}

static void
print_stream(Statement *statement)
{
	char *line;
	int length;

	while ((length = PQgetCopyData(cli_session.connection, &line, false)) > 0)
	{
		if (!cli_failure.message && check_interrupt())
		{
			print_header(statement);
			fwrite(line, 1, unescape(line, length), stdout);
			statement->rows++;
			if (!check_output())
				cli_cancel();
		}
		PQfreemem(line);
	}
}

/* Prints the rows if there is a step to print them for, and else drops them. */
static bool
execute(Statement *statement, const char *sql, const CliStep *printing)
{
	PGconn *connection = cli_session.connection;
	PGresult *result;

	if (!check_interrupt())
		return false;
	if (!PQsendQuery(connection, sql))
		return cli_fail_result(connection, NULL);

	statement->header = printing;
	while ((result = PQgetResult(connection)) != NULL)
	{
		ExecStatusType status = PQresultStatus(result);

		if (status == PGRES_COPY_OUT)
			print_stream(statement);
		else if (status != PGRES_TUPLES_OK && status != PGRES_COMMAND_OK)
			cli_fail_result(connection, result);
		else if (printing)
			print_result(statement, result);
		PQclear(result);
		if (PQstatus(connection) != CONNECTION_OK)
			return cli_fail_result(connection, NULL);
	}
	fflush(stdout);
	return !cli_failure.message && check_output();
}

static bool
send_pending(Statement *statement)
{
	const CliStrings *pending = &statement->pending;
	size_t size = 1;
	char *sql;
	char *end;
	bool sent;

	if (pending->count == 0)
		return true;
	for (int i = 0; i < pending->count; i++)
		size += strlen(pending->items[i]) + strlen(";\n");
	end = sql = cli_realloc(NULL, size);
	for (int i = 0; i < pending->count; i++)
		end = stpcpy(stpcpy(end, pending->items[i]), ";\n");

	sent = execute(statement, sql, NULL);
	cli_strings_clear(&statement->pending);
	free(sql);
	return sent;
}

static bool
send_file(const CliStep *step)
{
	size_t size;
	char *bytes = cli_read_file(step->path, MAX_SENT_FILE_SIZE, &size);
	PGresult *result;

	if (!bytes)
		return false;
	result = PQexecParams(cli_session.connection, step->sql, 1, NULL, (const char *[]){bytes},
						  (int[]){(int) size}, (int[]){1}, 0);
	if (PQresultStatus(result) != PGRES_TUPLES_OK && PQresultStatus(result) != PGRES_COMMAND_OK)
		cli_fail_result(cli_session.connection, result);
	else if (step->option_count > 0 && strcmp(step->options[0], "jar") == 0)
		cli_strings_add(&cli_session.jars, step->path);
	PQclear(result);
	free(bytes);
	return !cli_failure.message;
}

static bool
run_step(Statement *statement, const CliStep *step)
{
	if (is_kind(step, "command"))
	{
		cli_strings_add(&statement->pending, step->sql);
		return true;
	}
	if (!send_pending(statement))
		return false;

	if (is_kind(step, "rows"))
		return execute(statement, step->sql, step);
	if (is_kind(step, "send"))
		return send_file(step);
	if (is_kind(step, "load"))
		return cli_load(&cli_session, step);
	statement->exports = true;
	return cli_export(&cli_session, step);
}

static bool
run_transaction(Statement *statement)
{
	bool alone = statement->count == 1 &&
				 (is_kind(statement->steps, "rows") || is_kind(statement->steps, "command"));
	bool succeeded = true;

	if (!alone)
		cli_strings_add(&statement->pending, BEGIN);
	for (int i = 0; succeeded && i < statement->count; i++)
		succeeded = run_step(statement, &statement->steps[i]);
	if (!alone)
		cli_strings_add(&statement->pending, "COMMIT");
	succeeded = succeeded && send_pending(statement);

	if (PQtransactionStatus(cli_session.connection) != PQTRANS_IDLE)
		PQclear(PQexec(cli_session.connection, "ROLLBACK"));
	return (!statement->exports || cli_finish_exports(succeeded)) && succeeded;
}

bool
cli_run_steps(const PGresult *answers)
{
	Statement statement = read_statement(answers);
	double start = cli_seconds_now();
	bool succeeded = statement.count == 0 || run_transaction(&statement);

	if (succeeded && statement.count > 0 && !cli_options.silent)
	{
		fprintf(stderr, "OK\nTime taken: %.3f seconds", cli_seconds_now() - start);
		if (statement.rows > 0)
			fprintf(stderr, ", Fetched: %lld row(s)", statement.rows);
		fputc('\n', stderr);
	}
	free_statement(&statement);
	return succeeded;
}

/* The file's contents take the place of the $1 that ends the step's SQL. */
static bool
emit_file(const CliStep *step)
{
	const char *parameter = strrchr(step->sql, '$');
	size_t size;
	char *bytes = cli_read_file(step->path, MAX_SENT_FILE_SIZE, &size);

	if (!bytes)
		return false;
	printf("%.*sdecode('", (int) (parameter - step->sql), step->sql);
	for (size_t i = 0; i < size; i++)
		printf("%s%02x", i % 48 == 0 ? "\n" : "", (unsigned char) bytes[i]);
	printf("', 'hex')%s;\n", parameter + strlen("$1"));
	free(bytes);
	return true;
}

/* Shows the statement as a comment, and stops psql there until someone has filled the gap. */
static void
emit_gap(const char *text)
{
	for (const char *line = text; *line; line += strspn(line, "\r\n"))
	{
		int length = (int) strcspn(line, "\r\n");

		printf("\n-- %.*s", length, line);
		line += length;
	}
	puts("\nDO $$ BEGIN RAISE 'the HiveQL above uses the client''s files'; END $$;");

	cli_fail("Run it with hiveql, or rewrite it with psql's \\copy. The output marks its place.",
			 "--emit cannot write a statement that uses the client's files");
	cli_failure.leaves_gap = true;
	cli_output_has_gaps = true;
}

bool
cli_emit_steps(const PGresult *answers)
{
	Statement statement = read_statement(answers);

	for (int i = 0; i < statement.count && !cli_failure.message; i++)
		if (is_kind(&statement.steps[i], "load") || is_kind(&statement.steps[i], "export"))
			emit_gap(cli_answer(answers, "statement"));

	if (statement.count > 0 && !cli_failure.message)
	{
		fputs(statement.count > 1 ? "\n" BEGIN ";\n" : "\n", stdout);
		for (int i = 0; i < statement.count && !cli_failure.message; i++)
			if (is_kind(&statement.steps[i], "send"))
				emit_file(&statement.steps[i]);
			else
				printf("%s;\n", statement.steps[i].sql);
		if (statement.count > 1 && !cli_failure.message)
			fputs("COMMIT;\n", stdout);
	}
	free_statement(&statement);
	fflush(stdout);
	return !cli_failure.message && check_output();
}
