/*
 * steps.c
 *		Makes steps.
 */
#include "postgres.h"

#include "hiveql/emit/emit.h"
#include "hiveql/statements/steps.h"
#include "lib/stringinfo.h"

bool hiveql_has_client;

static HiveStep *
make_step(HiveStepKind kind, const char *sql)
{
	HiveStep *step = palloc0(sizeof(HiveStep));

	step->kind = kind;
	step->sql = sql;
	return step;
}

HiveStep *
hiveql_command_step(const char *sql)
{
	return make_step(HIVE_STEP_COMMAND, sql);
}

HiveStep *
hiveql_rows_step(const char *sql, List *names, List *types)
{
	HiveStep *step = make_step(HIVE_STEP_ROWS, sql);

	step->names = names;
	step->types = types;
	return step;
}

HiveStep *
hiveql_client_step(HiveStepKind kind, const char *path, const char *sql, List *options)
{
	HiveStep *step = make_step(kind, sql);

	step->path = path;
	step->options = options;
	return step;
}

char *
hiveql_lines_sql(List *lines)
{
	StringInfo sql = makeStringInfo();
	ListCell *cell;

	foreach(cell, lines)
		appendStringInfo(sql, "%s(%s)", sql->len == 0 ? "VALUES " : ",\n       ",
						 hiveql_literal_sql(lfirst(cell)));
	return lines != NIL ? sql->data : pstrdup("SELECT '' WHERE false");
}
