/*
 * support.c
 *		Memory, strings, files, and the failure that is waiting to be reported.
 */
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "cli/program.h"

CliFailure cli_failure;

static void *
require_memory(void *pointer)
{
	if (!pointer)
	{
		fputs("FAILED: out of memory\n", stderr);
		exit(EXIT_FAILURE);
	}
	return pointer;
}

void *
cli_realloc(void *pointer, size_t size)
{
	return require_memory(realloc(pointer, size));
}

char *
cli_copy(const char *string)
{
	return string ? require_memory(strdup(string)) : NULL;
}

__attribute__((format(printf, 1, 0))) static char *
format_list(const char *format, va_list arguments)
{
	char *text;

	return require_memory(vasprintf(&text, format, arguments) < 0 ? NULL : text);
}

char *
cli_format(const char *format, ...)
{
	va_list arguments;
	char *text;

	va_start(arguments, format);
	text = format_list(format, arguments);
	va_end(arguments);
	return text;
}

void
cli_strings_add(CliStrings *strings, const char *string)
{
	/* The capacity is the next power of two. */
	if ((strings->count & (strings->count - 1)) == 0)
		strings->items =
			cli_realloc(strings->items, sizeof(char *) * (strings->count ? 2 * strings->count : 1));
	strings->items[strings->count++] = cli_copy(string);
}

void
cli_strings_clear(CliStrings *strings)
{
	for (int i = 0; i < strings->count; i++)
		free(strings->items[i]);
	free(strings->items);
	*strings = (CliStrings){0};
}

char *
cli_read_file(const char *path, size_t limit, size_t *size)
{
	FILE *file = strcmp(path, "/dev/stdin") == 0 ? stdin : fopen(path, "rb");
	char *bytes = NULL;
	size_t capacity = BUFSIZ;
	bool failed;

	for (*size = 0; file && !feof(file) && !ferror(file) && *size <= limit; capacity *= 2)
	{
		capacity = capacity > limit ? limit + 1 : capacity;
		bytes = cli_realloc(bytes, capacity + 1);
		*size += fread(bytes + *size, 1, capacity - *size, file);
		bytes[*size] = '\0';
	}

	failed = !file || ferror(file);
	if (failed)
		cli_fail(NULL, "could not read \"%s\": %s", path, strerror(errno));
	else if (*size > limit)
		failed = !cli_fail(NULL, "\"%s\" is larger than %zu MB", path, limit >> 20);
	if (file && file != stdin)
		fclose(file);
	if (!failed)
		return bytes ? bytes : cli_copy("");
	free(bytes);
	return NULL;
}

bool
cli_fail(const char *hint, const char *format, ...)
{
	va_list arguments;

	if (cli_failure.message)
		return false;
	va_start(arguments, format);
	cli_failure.message = format_list(format, arguments);
	va_end(arguments);
	cli_failure.hint = cli_copy(hint);
	return false;
}

bool
cli_fail_result(PGconn *connection, const PGresult *result)
{
	const char *message = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
	size_t length;

	if (cli_failure.message)
		return false;

	/* libpq's own messages end in a newline. */
	message = message ? message : PQerrorMessage(connection);
	length = strlen(message);
	length -= length > 0 && message[length - 1] == '\n';

	cli_failure.detail = cli_copy(PQresultErrorField(result, PG_DIAG_MESSAGE_DETAIL));
	cli_failure.sqlstate = cli_copy(PQresultErrorField(result, PG_DIAG_SQLSTATE));
	return cli_fail(PQresultErrorField(result, PG_DIAG_MESSAGE_HINT), "%.*s", (int) length,
					message);
}

static void
print_failure(const char *place, const char *picture)
{
	fflush(stdout);
	fprintf(stderr, "FAILED: %s%s%s\n", place ? place : "", place ? ": " : "", cli_failure.message);
	if (picture)
		fprintf(stderr, "%s\n", picture);
	if (cli_failure.context)
		fprintf(stderr, "CONTEXT: %s\n", cli_failure.context);
	if (cli_failure.detail)
		fprintf(stderr, "DETAIL: %s\n", cli_failure.detail);
	if (cli_failure.hint)
		fprintf(stderr, "HINT: %s\n", cli_failure.hint);
}

void
cli_report_failure(const char *place, const char *picture)
{
	if (cli_options.mode == CLI_CHECK && place)
		cli_report_finding(place);
	else
		print_failure(place, picture);
	cli_forget_failure();
}

void
cli_forget_failure(void)
{
	free(cli_failure.message);
	free(cli_failure.detail);
	free(cli_failure.hint);
	free(cli_failure.context);
	free(cli_failure.sqlstate);
	cli_failure = (CliFailure){0};
}
