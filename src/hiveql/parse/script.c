/*
 * script.c
 *		Cuts a script into statements, and finds places in it.
 *
 * A script that Hive's command line runs is cut where it would be there.  Hive's CliDriver knows
 * neither comments nor backticks, and so fails on an apostrophe or a semicolon in them; we go on.
 */
#include "postgres.h"

#include "common/printable.h"
#include "common/server_file.h"
#include "common/utf8.h"
#include "hiveql/parse/script.h"
#include "mb/pg_wchar.h"
#include "miscadmin.h"

/* The bytes of a long line that are shown on each side of the caret. */
#define PICTURE_REACH 100

static const char *const command_words[] = {"add",	"compile", "dfs", "exit",	"list", "llap",
											"quit", "reset",   "set", "source", NULL};
static const char *const statement_words[] = {
	"alter",	"analyze", "create", "delete", "desc", "describe", "drop",
	"explain",	"insert",  "load",	 "merge",  "msck", "select",   "show",
	"truncate", "update",  "use",	 "with",   NULL};
static const char *const delete_word[] = {"delete", NULL};
static const char *const parser_words[] = {"autocommit", "role", NULL};
static const char *const resource_words[] = {"archive", "archives", "file", "files",
											 "jar",		"jars",		NULL};

void
hiveql_excerpt_init(HiveExcerpt *excerpt)
{
	initStringInfo(&excerpt->text);
	initStringInfo(&excerpt->origins);
}

void
hiveql_excerpt_add(HiveExcerpt *excerpt, char byte, int origin)
{
	CHECK_FOR_INTERRUPTS();

	/* The caller reports this, once the statement has been passed. */
	if (excerpt->text.len > HIVEQL_MAX_STATEMENT_SIZE)
		return;
	appendStringInfoCharMacro(&excerpt->text, byte);
	appendBinaryStringInfoNT(&excerpt->origins, (const char *) &origin, sizeof(origin));
}

int
hiveql_excerpt_origin(const HiveExcerpt *excerpt, int offset)
{
	const int *origins = (const int *) excerpt->origins.data;

	return offset < excerpt->text.len ? origins[offset] : origins[excerpt->text.len - 1] + 1;
}

void
hiveql_script_init(HiveScript *script, HiveSlice text, bool is_file)
{
	*script = (HiveScript){.text = hive_skip_bom(text), .is_file = is_file, .line_number = 1};
}

static bool
is_line_end(char c)
{
	return c == '\n' || c == '\r';
}

static bool
is_blank(char c)
{
	return c == ' ' || c == '\t' || c == '\f' || is_line_end(c);
}

static bool
has_at(HiveSlice text, int offset, const char *mark)
{
	return offset + 1 < text.len && text.data[offset] == mark[0] &&
		   text.data[offset + 1] == mark[1];
}

static bool
starts_line(HiveSlice text, int offset)
{
	return offset == 0 || is_line_end(text.data[offset - 1]);
}

static int
line_end(HiveSlice text, int offset)
{
	while (offset < text.len && !is_line_end(text.data[offset]))
		offset++;
	return offset;
}

/* The end of the block comment that starts here, or -1 if it has none.  They nest. */
static int
comment_end(HiveSlice text, int offset)
{
	int depth = 0;

	while (offset < text.len)
	{
		int change = has_at(text, offset, "/*") - has_at(text, offset, "*/");

		depth += change;
		offset += change != 0 ? 2 : 1;
		if (depth == 0)
			return offset;
	}
	return -1;
}

/* Passes white space and line comments. */
static int
skip_space(HiveSlice text, int offset)
{
	while (offset < text.len && (is_blank(text.data[offset]) || has_at(text, offset, "--")))
		offset = is_blank(text.data[offset]) ? offset + 1 : line_end(text, offset);
	return offset;
}

/* The end of whichever of the words stands here, or 0. */
static int
match_word(HiveSlice text, int offset, const char *const *words)
{
	for (; *words; words++)
	{
		int end = offset + (int) strlen(*words);

		if (end <= text.len && pg_strncasecmp(text.data + offset, *words, end - offset) == 0 &&
			(end == text.len || is_blank(text.data[end]) || strchr(";(`/", text.data[end])))
			return end;
	}
	return 0;
}

bool
hiveql_is_command(HiveSlice text)
{
	int end = match_word(text, 0, command_words);

	if (end > 0)
		return !match_word(text, skip_space(text, end), parser_words);
	end = match_word(text, 0, delete_word);
	if (end > 0)
		return match_word(text, skip_space(text, end), resource_words) > 0;
	return hive_slice_starts_with(text, HIVE_LITERAL("!"));
}

bool
hiveql_script_advance(HiveScript *script)
{
	HiveSlice text = script->text;

	while ((script->next = skip_space(text, script->next)) < text.len)
	{
		HiveSlice rest = hive_slice(text.data + script->next, text.len - script->next);
		int end = has_at(rest, 0, "/*") ? comment_end(rest, 0) : -1;

		/* Files that were joined keep their byte order marks. */
		if (hive_skip_bom(rest).len < rest.len)
			end = HIVE_UTF8_BOM.len;
		else if (rest.data[0] == '#')
			end = line_end(rest, 0);
		else if (rest.data[0] == ';')
			end = 1;

		if (end < 0)
			return true;
		script->next += end;
	}
	return false;
}

/*
 * Hive cuts at a semicolon in a comment too, unless the comment starts its line.  Scripts can rely
 * on that only where the semicolon ends the line and a statement follows.
 */
static bool
comment_ends_statement(HiveSlice text, int start, int end, int following)
{
	HiveSlice comment = hive_slice_trim(hive_slice(text.data + start, end - start));

	return !starts_line(text, start) && hive_slice_end(comment)[-1] == ';' &&
		   (match_word(text, following, statement_words) ||
			match_word(text, following, command_words));
}

/* Copies quoted text, with line ends as Hive reads them.  Returns its end, or -1 if it has none. */
static int
copy_quoted(const HiveScript *script, int offset, HiveExcerpt *statement)
{
	HiveSlice text = script->text;
	char quote = text.data[offset];
	bool escaped = false;

	hiveql_excerpt_add(statement, quote, offset);
	while (++offset < text.len)
	{
		char c = text.data[offset];

		if (script->is_file && has_at(text, offset, "\r\n"))
			continue;
		if (script->is_file && starts_line(text, offset) && has_at(text, offset, "--"))
		{
			/* Hive drops such lines from a file before it looks for quotes. */
			offset = line_end(text, offset);
			offset += has_at(text, offset, "\r\n");
			continue;
		}

		hiveql_excerpt_add(statement, (char) (c == '\r' && script->is_file ? '\n' : c), offset);
		if (c == quote && !escaped)
			return offset + 1;
		escaped = c == '\\' && quote != '`' && !escaped;
	}
	return -1;
}

int
hiveql_script_cut(HiveScript *script, HiveExcerpt *statement)
{
	HiveSlice text = script->text;
	int at = script->next;
	int following = 0; /* the first word after the last comment seen */

	/* A command's paths and values may hold anything but a stray quote. */
	bool is_command = hiveql_is_command(hive_slice(text.data + at, text.len - at));

	hiveql_excerpt_init(statement);
	while (at < text.len && text.data[at] != ';')
	{
		char c = text.data[at];
		int end = at + 1;

		if (c == '\'' || c == '"' || (c == '`' && !is_command))
			end = copy_quoted(script, at, statement);
		else if (has_at(text, at, "--"))
		{
			end = line_end(text, at);
			following = following > end ? following : skip_space(text, end);
			if (comment_ends_statement(text, at, end, following))
			{
				at = end;
				break;
			}
		}
		else if (has_at(text, at, "/*") && !is_command)
		{
			/* The start of one that is never closed stays, for the scanner to report. */
			end = comment_end(text, at);
			for (const char *kept = end < 0 ? "/*" : " "; *kept; kept++)
				hiveql_excerpt_add(statement, *kept, at);
		}
		else if (c == '\\' && end < text.len && strchr(";'\"", text.data[end]))
		{
			if (text.data[end] != ';')
				hiveql_excerpt_add(statement, c, at);
			hiveql_excerpt_add(statement, text.data[end], end);
			end++;
		}
		else if (!has_at(text, at, "\r\n"))
			hiveql_excerpt_add(statement, c, at);

		if (end < 0)
		{
			script->next = text.len;
			return at;
		}
		at = end;
	}
	script->next = at;
	return -1;
}

static char *
draw_picture(HiveSlice text, int line_start, int offset)
{
	int start = Max(line_start, offset - PICTURE_REACH);
	int end = line_end(hive_slice(text.data, Min(text.len, offset + PICTURE_REACH)), offset);
	const char *before;
	StringInfoData picture;

	while (start > line_start && start < offset && hive_utf8_is_continuation(text.data[start]))
		start++;
	while (end > offset && end < text.len && hive_utf8_is_continuation(text.data[end]))
		end--;

	before = psprintf("%s%s", start > line_start ? "..." : "",
					  hive_printable(hive_slice(text.data + start, offset - start)));
	initStringInfo(&picture);
	appendStringInfo(&picture, "%s%s%s\n", before,
					 hive_printable(hive_slice(text.data + offset, end - offset)),
					 end < text.len && !is_line_end(text.data[end]) ? "..." : "");

	for (const char *c = before; *c; c += pg_mblen(c))
		if (*c == '\t')
			appendStringInfoChar(&picture, '\t');
		else
			appendStringInfoSpaces(&picture, Max(pg_dsplen(c), 0));
	appendStringInfoChar(&picture, '^');
	return picture.data;
}

HivePlace
hiveql_script_place(HiveScript *script, int offset)
{
	HiveSlice text = script->text;
	int column = 1;

	if (offset < script->line_start)
	{
		script->line_number = 1;
		script->line_start = 0;
	}
	for (int i = script->line_start; i < offset; i++)
	{
		column += !hive_utf8_is_continuation(text.data[i]);
		if (is_line_end(text.data[i]) && !has_at(text, i, "\r\n"))
		{
			script->line_number++;
			script->line_start = i + 1;
			column = 1;
		}
	}
	return (HivePlace){script->line_number, column, draw_picture(text, script->line_start, offset)};
}
