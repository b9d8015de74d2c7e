/*
 * check.c
 *		--check: lists what will not run in a set of scripts, and sums it up by cause.
 */
#include <fts.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/program.h"

#define FEATURE_NOT_SUPPORTED "0A000"
#define UNDEFINED_FUNCTION "42883"

typedef struct Cause
{
	const char *text;
	int count;
} Cause;

static const char *const script_suffixes[] = {".hql", ".sql", ".q", ".ql", ".hive", ".ddl", NULL};

/* A tree of the lines printed, as a file that many scripts source is reported once. */
static void *findings;
static CliStrings causes;
static int problem_count; /* with the repeated ones */

/* The message without the names in it, unless a name is the very cause. */
static void
add_cause(const char *message, const char *sqlstate)
{
	bool keeps_names = sqlstate && (strcmp(sqlstate, FEATURE_NOT_SUPPORTED) == 0 ||
									strcmp(sqlstate, UNDEFINED_FUNCTION) == 0);
	char *cause = cli_realloc(NULL, 2 * strlen(message) + 1);
	char *end = cause;

	while (*message)
	{
		const char *closing = *message == '"' && !keeps_names ? strchr(message + 1, '"') : NULL;

		if (closing)
			end = stpcpy(end, "...");
		else
			*end++ = *message;
		message = (closing ? closing : message) + 1;
	}
	*end = '\0';
	cli_strings_add(&causes, cause);
	free(cause);
}

static int
compare_strings(const void *a, const void *b)
{
	return strcmp(a, b);
}

void
cli_report_finding(const char *place)
{
	char *line;

	for (char *c = cli_failure.message; (c = strpbrk(c, "\r\n")) != NULL;)
		*c = ' ';
	line = cli_format("%s: %s", place, cli_failure.message);

	problem_count++;
	if (tfind(line, &findings, compare_strings))
	{
		free(line);
		return;
	}
	puts(line);
	add_cause(cli_failure.message, cli_failure.sqlstate);
	tsearch(line, &findings, compare_strings);
}

static int
compare_items(const void *a, const void *b)
{
	return strcmp(*(char *const *) a, *(char *const *) b);
}

static int
compare_causes(const void *a, const void *b)
{
	const Cause *first = a;
	const Cause *second = b;

	return first->count != second->count ? second->count - first->count
										 : strcmp(first->text, second->text);
}

static void
print_causes(void)
{
	Cause *tally = cli_realloc(NULL, causes.count * sizeof(Cause));
	int count = 0;

	qsort(causes.items, causes.count, sizeof(char *), compare_items);
	for (int i = 0; i < causes.count; i++)
	{
		if (count == 0 || strcmp(causes.items[i], tally[count - 1].text) != 0)
			tally[count++] = (Cause){causes.items[i], 0};
		tally[count - 1].count++;
	}

	qsort(tally, count, sizeof(Cause), compare_causes);
	printf("\nBy cause:\n");
	for (int i = 0; i < count; i++)
		printf("%7d  %s\n", tally[i].count, tally[i].text);
	putchar('\n');
	free(tally);
}

static bool
is_script_name(const char *name)
{
	const char *suffix = strrchr(name, '.');

	for (int i = 0; suffix && script_suffixes[i]; i++)
		if (strcasecmp(suffix, script_suffixes[i]) == 0)
			return true;
	return false;
}

/* What cannot be read is listed too, and so is reported in its turn. */
static void
find_scripts(char *path, CliStrings *scripts)
{
	FTS *tree = fts_open((char *[]){path, NULL}, FTS_LOGICAL, NULL);
	int first = scripts->count;
	FTSENT *entry;

	if (!tree)
		cli_strings_add(scripts, path);
	while (tree && (entry = fts_read(tree)) != NULL)
	{
		int kind = entry->fts_info;

		if (entry->fts_level > 0 && entry->fts_name[0] == '.')
			fts_set(tree, entry, FTS_SKIP);
		else if (kind != FTS_D && kind != FTS_DP && kind != FTS_DC &&
				 (entry->fts_level == 0 || kind == FTS_DNR || is_script_name(entry->fts_name)))
			cli_strings_add(scripts, entry->fts_path);
	}
	if (tree)
		fts_close(tree);

	if (scripts->count == first)
		cli_fail("Scripts end in .hql, .sql, .q, .ql, .hive or .ddl. Name others one by one.",
				 "there is no script in \"%s\"", path);
	else
		qsort(scripts->items + first, scripts->count - first, sizeof(char *), compare_items);
}

/* Each script starts from the database as it is.  Without a path, checks the text of -e. */
static CliOutcome
check_script(const char *path)
{
	int before = problem_count;
	CliOutcome outcome = cli_start();

	if (outcome != CLI_BROKEN)
		outcome = path ? cli_run_file(path) : cli_run_text("-e", cli_options.text);
	if (outcome == CLI_BROKEN || cli_interrupted)
		return CLI_BROKEN;
	return problem_count > before ? CLI_FAILED : CLI_DONE;
}

CliOutcome
cli_check(void)
{
	CliStrings scripts = {0};
	CliOutcome outcome = CLI_DONE;
	int passed = 0;
	int total;

	if (cli_options.text)
		cli_strings_add(&scripts, NULL);
	for (int i = 0; i < cli_options.paths.count; i++)
		find_scripts(cli_options.paths.items[i], &scripts);
	if (cli_failure.message)
	{
		cli_report_failure(NULL, NULL);
		outcome = CLI_BROKEN;
	}

	total = scripts.count;
	for (int i = 0; i < total && outcome != CLI_BROKEN; i++)
	{
		outcome = check_script(scripts.items[i]);
		passed += outcome == CLI_DONE;
	}
	cli_strings_clear(&scripts);
	if (outcome == CLI_BROKEN)
		return outcome;

	if (causes.count > 0)
		print_causes();
	printf("%d of %d script%s will run.\n", passed, total, total == 1 ? "" : "s");
	return passed == total ? CLI_DONE : CLI_FAILED;
}
