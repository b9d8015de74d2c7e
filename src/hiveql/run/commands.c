/*
 * commands.c
 *		What Hive's command line handles without its parser: SET, RESET, ADD, LIST, DELETE, source.
 *
 * SET and RESET act at once, as they only matter to the compiling of later statements.
 */
#include "postgres.h"

#include "hiveql/catalog/settings.h"
#include "hiveql/emit/emit.h"
#include "hiveql/run/run.h"
#include "hiveql/statements/function.h"

#define SPACE " \t\r\n\f"

/* Takes the next word off the text; NULL at its end. */
static char *
next_word(const char **text)
{
	const char *start = *text + strspn(*text, SPACE);
	size_t length = strcspn(start, SPACE);

	*text = start + length;
	return length > 0 ? pnstrdup(start, length) : NULL;
}

static char *
trimmed(const char *start, const char *end)
{
	HiveSlice text = hive_slice_trim(hive_slice_between(start, end ? end : strchr(start, '\0')));

	return pnstrdup(text.data, text.len);
}

static bool
has_prefix(const char *name, const char *prefix)
{
	return strncmp(name, prefix, strlen(prefix)) == 0;
}

static List *
show_lines(List *lines)
{
	return list_make1(hiveql_rows_step(hiveql_lines_sql(lines), NIL, NIL));
}

static List *
show_all_settings(void)
{
	List *lines = NIL;
	ListCell *cell;

	foreach(cell, hiveql_setting_names())
		if (!has_prefix(lfirst(cell), "env:"))
			lines = lappend(lines,
							psprintf("%s=%s", (char *) lfirst(cell), hiveql_setting(lfirst(cell))));
	return show_lines(lines);
}

static List *
show_setting(const char *name)
{
	const char *value = hiveql_setting(name) ? hiveql_setting(name) : hiveql_variable(name);

	if (!value && strchr(name, ':'))
		ereport(ERROR, (errcode(ERRCODE_UNDEFINED_OBJECT), errmsg("\"%s\" is not set", name)));
	return show_lines(
		list_make1(value ? psprintf("%s=%s", name, value) : psprintf("%s is undefined", name)));
}

static List *
compile_set(const char *text)
{
	const char *equals = strchr(text, '=');
	const char *name = trimmed(text, equals);
	const char *value;

	if (pg_strncasecmp(name, "time zone", strlen("time zone")) == 0)
		hiveql_unsupported(0, "SET TIME ZONE", "Use from_utc_timestamp() and to_utc_timestamp().");
	if (!equals && (*name == '\0' || strcmp(name, "-v") == 0))
		return show_all_settings();
	if (*name == '\0' || strpbrk(name, SPACE))
		ereport(ERROR, (errcode(ERRCODE_SYNTAX_ERROR), errmsg("SET takes NAME=VALUE or a name"),
						errhint("End each command with a semicolon.")));
	if (!equals)
		return show_setting(name);

	if (has_prefix(name, "env:"))
		ereport(ERROR, (errcode(ERRCODE_CANT_CHANGE_RUNTIME_PARAM),
						errmsg("environment variables cannot be set")));

	value = trimmed(equals + 1, NULL);
	if (strchr(value, '\n') && !has_prefix(name, "hivevar:"))
		ereport(WARNING, (errmsg("the value of %s runs over several lines", name),
						  errhint("A semicolon may be missing after it.")));
	hiveql_set(name, value);
	return NIL;
}

static List *
compile_reset(const char *text)
{
	const char *name = next_word(&text);

	/* "reset -d" skips hive-site.xml, which we do not read. */
	if (name && strcmp(name, "-d") == 0)
		name = next_word(&text);
	do
		hiveql_reset(name);
	while ((name = next_word(&text)) != NULL);
	return NIL;
}

/* Reads FILE[S] or JAR[S], and tells whether it was the latter. */
static bool
read_resource_kind(const char *verb, const char **text)
{
	const char *word = next_word(text);

	if (word && (pg_strcasecmp(word, "file") == 0 || pg_strcasecmp(word, "files") == 0))
		return false;
	if (word && (pg_strcasecmp(word, "jar") == 0 || pg_strcasecmp(word, "jars") == 0))
		return true;
	if (word && pg_strncasecmp(word, "archive", strlen("archive")) == 0)
		hiveql_unsupported(0, psprintf("%s ARCHIVE", verb), "Unpack it, and add its files.");
	ereport(ERROR,
			(errcode(ERRCODE_SYNTAX_ERROR), errmsg("%s must be followed by FILE or JAR", verb)));
	pg_unreachable();
}

static List *
compile_add(const char *text)
{
	bool is_jar = read_resource_kind("ADD", &text);
	List *steps = NIL;
	char *word;

	while ((word = next_word(&text)) != NULL)
		steps = lappend(steps, hiveql_add_resource_step(hiveql_resource_path(word, 0), is_jar));
	if (steps == NIL)
		ereport(ERROR, (errcode(ERRCODE_SYNTAX_ERROR), errmsg("ADD needs the path of a file")));
	return steps;
}

/* A query that lists, or deletes, the added files or jars that the rest of the command selects. */
static char *
resources_sql(const char *text, bool deletes)
{
	const char *kind = read_resource_kind(deletes ? "DELETE" : "LIST", &text) ? "jar" : "file";
	const char *separator = "\nWHERE name IN (";
	StringInfoData sql;
	char *word;

	initStringInfo(&sql);
	appendStringInfo(
		&sql, "SELECT %s\nFROM unnest(%s()) AS name",
		deletes ? psprintf("%s(name)", hiveql_extension_sql(psprintf("hive_delete_%s", kind)))
				: "name",
		hiveql_extension_sql(psprintf("hive_list_%ss", kind)));
	for (; (word = next_word(&text)) != NULL; separator = ", ")
	{
		const char *path = hiveql_resource_path(word, 0);
		const char *slash = strrchr(path, '/');

		appendStringInfo(&sql, "%s%s", separator, hiveql_literal_sql(slash ? slash + 1 : path));
	}
	if (*separator == ',')
		appendStringInfoChar(&sql, ')');
	return sql.data;
}

static List *
compile_source(HiveRun *run, const char *text)
{
	if (!run->has_client)
		hiveql_unsupported(0, "source inside the server",
						   "Run the script with the hiveql program.");
	run->sourced_path = hiveql_resource_path(trimmed(text, NULL), 0);
	return NIL;
}

List *
hiveql_compile_command(HiveRun *run, const char *text)
{
	const char *verb = next_word(&text);

	if (pg_strcasecmp(verb, "set") == 0)
		return compile_set(text);
	if (pg_strcasecmp(verb, "reset") == 0)
		return compile_reset(text);
	if (pg_strcasecmp(verb, "add") == 0)
		return compile_add(text);
	if (pg_strcasecmp(verb, "list") == 0)
		return list_make1(hiveql_rows_step(resources_sql(text, false), NIL, NIL));
	if (pg_strcasecmp(verb, "delete") == 0)
		return list_make1(hiveql_command_step(resources_sql(text, true)));
	if (pg_strcasecmp(verb, "source") == 0)
		return compile_source(run, text);

	if ((pg_strcasecmp(verb, "quit") == 0 || pg_strcasecmp(verb, "exit") == 0) && !next_word(&text))
	{
		run->has_quit = true;
		run->script.next = run->script.text.len;
		return NIL;
	}

	if (*verb == '!')
		hiveql_unsupported(0, "a shell command (!)", "Run it from the script that calls hiveql.");
	if (pg_strcasecmp(verb, "dfs") == 0)
		hiveql_unsupported(0, "dfs", "Tables are not files here. Use LOAD DATA, TRUNCATE or DROP.");
	hiveql_unsupported(0, psprintf("the command \"%s\"", verb), NULL);
}
