/*
 * layout.h
 *		What the printers of expressions and of queries share.
 */
#ifndef HIVEQL_LAYOUT_H
#define HIVEQL_LAYOUT_H

#include "hiveql/emit/emit.h"
#include "lib/stringinfo.h"

#define SQL_INDENT 4

typedef struct SqlPrinter
{
	StringInfoData text;
	int indent;
	int line_start;
	int line_count;

	/* Of the SELECT being printed. */
	const SqlRelation *only_relation;
	const List *targets;
	bool is_in_expression; /* where a bare name could be taken for the outer query's */
	bool skips_names;	   /* nothing reads the column names of the next SELECT */
} SqlPrinter;

/* A stretch of text whose line breaks become spaces if it then fits on one line. */
typedef struct SqlGroup
{
	SqlPrinter before;
	int break_count;
	int break_bytes;
} SqlGroup;

typedef void (*SqlItemPrinter)(SqlPrinter *printer, const void *item);

extern SqlPrinter hiveql_new_printer(const SqlRelation *only_relation);
extern void hiveql_print_text(SqlPrinter *printer, const char *text);
extern void hiveql_print_name(SqlPrinter *printer, const char *name);
extern void hiveql_new_line(SqlPrinter *printer);

/* Its lines are indented to the present column plus "offset". */
extern SqlGroup hiveql_begin_group(SqlPrinter *printer, int offset);
extern void hiveql_group_break(SqlPrinter *printer, SqlGroup *group);
extern void hiveql_end_group(SqlPrinter *printer, const SqlGroup *group);

/* With commas: on this line if they all fit, or else each under the first. */
extern void hiveql_print_lines(SqlPrinter *printer, const List *items, SqlItemPrinter print);

/* With commas, going on to a new line only when this one is full. */
extern void hiveql_print_list(SqlPrinter *printer, const List *items, SqlItemPrinter print);

/* SqlItemPrinters. */
extern void hiveql_print_expression(SqlPrinter *printer, const void *expr);
extern void hiveql_print_sort_key(SqlPrinter *printer, const void *key);

/* ASC or DESC, and the place of NULLs. */
extern void hiveql_print_direction(SqlPrinter *printer, const SqlSortKey *key);

extern void hiveql_print_column(SqlPrinter *printer, const SqlExpr *column, bool qualified);
extern void hiveql_print_constant(SqlPrinter *printer, const SqlExpr *constant);
extern SqlPrecedence hiveql_constant_precedence(const SqlExpr *constant);

/* Indented, on lines of its own between two marks such as parentheses. */
extern void hiveql_print_subquery(SqlPrinter *printer, const SqlQuery *query, const char *open,
								  const char *close);

#endif /* HIVEQL_LAYOUT_H */
