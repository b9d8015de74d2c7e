/*
 * layout.c
 *		Lines and indentation.
 *
 * A group is printed broken, and joined afterwards if that turns out to fit.  Trying it on one line
 * first would print each subquery twice for every level around it.
 */
#include "postgres.h"

#include "hiveql/emit/layout.h"
#include "utils/builtins.h"

#define LINE_WIDTH 80

/* A list of arguments may run on until here. */
#define MAX_LINE_WIDTH 100

/* Keeps the text linear in size, however deep the nesting. */
#define MAX_INDENT 72

SqlPrinter
hiveql_new_printer(const SqlRelation *only_relation)
{
	SqlPrinter printer = {.only_relation = only_relation};

	initStringInfo(&printer.text);
	return printer;
}

void
hiveql_print_text(SqlPrinter *printer, const char *text)
{
	appendStringInfoString(&printer->text, text);
}

void
hiveql_print_name(SqlPrinter *printer, const char *name)
{
	hiveql_print_text(printer, quote_identifier(name));
}

static int
current_column(const SqlPrinter *printer)
{
	return printer->text.len - printer->line_start;
}

void
hiveql_new_line(SqlPrinter *printer)
{
	appendStringInfoChar(&printer->text, '\n');
	printer->line_start = printer->text.len;
	printer->line_count++;
	appendStringInfoSpaces(&printer->text, Min(printer->indent, MAX_INDENT));
}

SqlGroup
hiveql_begin_group(SqlPrinter *printer, int offset)
{
	SqlGroup group = {.before = *printer};

	printer->indent = Max(current_column(printer) + offset, 0);
	return group;
}

void
hiveql_group_break(SqlPrinter *printer, SqlGroup *group)
{
	int start = printer->text.len;

	hiveql_new_line(printer);
	group->break_count++;
	group->break_bytes += printer->text.len - start;
}

static void
join_lines(StringInfo text, int start)
{
	char *out = text->data + start;

	for (const char *p = out; *p != '\0';)
	{
		char c = *p++;

		if (c == '\n')
			p += strspn(p, " ");
		*out++ = c == '\n' ? ' ' : c;
	}
	*out = '\0';
	text->len = out - text->data;
}

void
hiveql_end_group(SqlPrinter *printer, const SqlGroup *group)
{
	const SqlPrinter *before = &group->before;
	int width = printer->text.len - before->line_start - group->break_bytes + group->break_count;

	printer->indent = before->indent;
	if (width > LINE_WIDTH || printer->line_count != before->line_count + group->break_count)
		return;
	join_lines(&printer->text, before->text.len);
	printer->line_start = before->line_start;
	printer->line_count = before->line_count;
}

void
hiveql_print_lines(SqlPrinter *printer, const List *items, SqlItemPrinter print)
{
	SqlGroup group = hiveql_begin_group(printer, 0);
	ListCell *cell;

	foreach(cell, items)
	{
		if (foreach_current_index(cell) > 0)
		{
			hiveql_print_text(printer, ",");
			hiveql_group_break(printer, &group);
		}
		print(printer, lfirst(cell));
	}
	hiveql_end_group(printer, &group);
}

void
hiveql_print_list(SqlPrinter *printer, const List *items, SqlItemPrinter print)
{
	ListCell *cell;

	foreach(cell, items)
	{
		if (foreach_current_index(cell) > 0 && current_column(printer) < MAX_LINE_WIDTH)
			hiveql_print_text(printer, ", ");
		else if (foreach_current_index(cell) > 0)
		{
			hiveql_print_text(printer, ",");
			printer->indent += SQL_INDENT;
			hiveql_new_line(printer);
			printer->indent -= SQL_INDENT;
		}
		print(printer, lfirst(cell));
	}
}
