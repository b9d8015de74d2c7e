/*
 * scope.c
 *		The names that an expression can see.
 */
#include "postgres.h"

#include "common/encoding.h"
#include "hiveql/analyze/clauses.h"
#include "hiveql/catalog/catalog.h"
#include "hiveql/catalog/settings.h"
#include "java/regex.h"
#include "miscadmin.h"

#define MAX_HINTED_COLUMNS 20

HiveScope *
hiveql_inner_scope(const HiveScope *outer, HiveCteScope *ctes)
{
	HiveScope *scope = palloc(sizeof(HiveScope));

	*scope = (HiveScope){
		.outer = outer, .ctes = ctes, .clause = "this place", .summed = palloc0(sizeof(List *))};
	return scope;
}

HiveScope *
hiveql_new_scope(void)
{
	return hiveql_inner_scope(NULL, hiveql_begin_sql_text(NULL));
}

HiveScope
hiveql_clause_scope(const HiveScope *scope, const char *clause)
{
	HiveScope copy = *scope;

	copy.clause = clause;
	copy.allows_aggregates = copy.allows_windows = false;
	return copy;
}

static bool
alias_is_taken(const HiveScope *scope, const char *alias)
{
	ListCell *cell;

	for (; scope != NULL; scope = scope->outer)
		foreach(cell, scope->aliases)
			if (strcmp(lfirst(cell), alias) == 0)
				return true;
	return false;
}

void
hiveql_name_relation(HiveScope *scope, SqlRelation *relation, const char *alias)
{
	relation->alias = hiveql_sql_name(alias);
	for (int number = list_length(scope->aliases) + 1; alias_is_taken(scope, relation->alias);
		 number++)
		relation->alias = hiveql_sql_name(psprintf("%s_%d", alias, number));
	scope->aliases = lappend(scope->aliases, unconstify(char *, relation->alias));
}

void
hiveql_add_column(HiveScope *scope, const char *qualifier, const char *name, SqlExpr *expr)
{
	HiveScopeColumn *column = palloc(sizeof(HiveScopeColumn));

	*column = (HiveScopeColumn){.qualifier = qualifier, .name = name, .expr = expr};
	scope->columns = lappend(scope->columns, column);
}

void
hiveql_add_targets(HiveScope *scope, const char *qualifier, SqlRelation *relation,
				   const List *targets)
{
	ListCell *cell;

	foreach(cell, targets)
	{
		const SqlTarget *target = lfirst(cell);

		if (!target->is_hidden)
			hiveql_add_column(scope, qualifier, target->name,
							  hiveql_target_column(relation, target));
	}
}

void
hiveql_make_columns_nullable(HiveScope *scope)
{
	ListCell *cell;

	foreach(cell, scope->columns)
	{
		HiveScopeColumn *column = lfirst(cell);

		if (column->expr->nullable)
			continue;
		column->expr = hiveql_copy(column->expr);
		column->expr->nullable = true;
	}
}

/* With a NULL qualifier, whether the column can be named without one. */
static bool
is_under(const HiveScopeColumn *column, const char *qualifier)
{
	if (qualifier == NULL)
		return !column->needs_qualifier;
	return column->qualifier != NULL && strcmp(column->qualifier, qualifier) == 0;
}

static List *
columns_under(const HiveScope *scope, const char *qualifier)
{
	List *columns = NIL;
	ListCell *cell;

	foreach(cell, scope->columns)
		if (is_under(lfirst(cell), qualifier))
			columns = lappend(columns, lfirst(cell));
	return columns;
}

static SqlExpr *
only_match(SqlExpr *earlier, SqlExpr *match, const HiveExpr *name)
{
	if (earlier != NULL && !hiveql_equal(earlier, match))
		ereport(ERROR,
				(errcode(ERRCODE_AMBIGUOUS_COLUMN),
				 errmsg("column \"%s\" is ambiguous", name->name),
				 errhint("Put its table's alias before it, or give the columns different aliases."),
				 hiveql_errposition(name->location)));
	return match;
}

static SqlExpr *
find_output(const HiveScope *scope, const HiveExpr *name)
{
	SqlExpr *found = NULL;
	ListCell *cell;

	foreach(cell, scope->outputs)
	{
		const SqlTarget *target = lfirst(cell);

		if (strcmp(target->name, name->name) == 0)
			found = only_match(found, target->expr, name);
	}
	return found;
}

static SqlExpr *
find_column(const HiveScope *scope, const char *qualifier, const HiveExpr *name)
{
	SqlExpr *found = NULL;
	ListCell *cell;

	CHECK_FOR_INTERRUPTS();
	foreach(cell, scope->columns)
	{
		const HiveScopeColumn *column = lfirst(cell);

		if (strcmp(column->name, name->name) == 0 && is_under(column, qualifier))
			found = only_match(found, column->expr, name);
	}
	if (found == NULL)
		return NULL;
	found = hiveql_copy(found);
	found->location = name->location;
	return found;
}

static int
hint_at_columns(const List *columns)
{
	StringInfoData names;
	ListCell *cell;

	if (columns == NIL)
		return 0;
	initStringInfo(&names);
	foreach(cell, columns)
	{
		bool is_past_limit = foreach_current_index(cell) == MAX_HINTED_COLUMNS;

		appendStringInfo(&names, "%s%s", names.len > 0 ? ", " : "",
						 is_past_limit ? "..." : ((HiveScopeColumn *) lfirst(cell))->name);
		if (is_past_limit)
			break;
	}
	return errhint("The columns are %s.", names.data);
}

static void
report_unknown_column(const HiveScope *scope, const char *qualifier, const HiveExpr *name)
{
	static const char *const virtual_columns[] = {"input__file__name",
												  "block__offset__inside__file",
												  "row__offset__inside__block", "row__id"};

	for (size_t i = 0; i < lengthof(virtual_columns); i++)
		if (strcmp(name->name, virtual_columns[i]) == 0)
			hiveql_unsupported(name->location, psprintf("the virtual column %s", name->name),
							   "Rows are stored in a PostgreSQL table, not in files.");
	ereport(ERROR,
			(errcode(ERRCODE_UNDEFINED_COLUMN),
			 qualifier ? errmsg("\"%s\" has no column \"%s\"", qualifier, name->name)
					   : errmsg("there is no column or table alias \"%s\"", name->name),
			 hint_at_columns(columns_under(scope, qualifier)), hiveql_errposition(name->location)));
}

static SqlExpr *
resolve_name(const HiveScope *scope, const HiveExpr *name)
{
	SqlExpr *found = find_output(scope, name);

	for (const HiveScope *level = scope; found == NULL && level != NULL; level = level->outer)
		found = find_column(level, NULL, name);
	if (found == NULL && strcmp(name->name, "grouping__id") == 0)
		return hiveql_grouping_bits(scope, NIL, name->location);
	if (found == NULL)
		report_unknown_column(scope, NULL, name);
	return found;
}

SqlExpr *
hiveql_resolve_column(const HiveScope *scope, const HiveExpr *name)
{
	const HiveExpr *parent;

	if (name->kind == HIVE_EXPR_NAME)
		return resolve_name(scope, name);
	parent = linitial(name->args);
	if (parent->kind != HIVE_EXPR_NAME)
		return NULL;

	for (const HiveScope *level = scope; level != NULL; level = level->outer)
	{
		SqlExpr *found = find_column(level, parent->name, name);

		if (found != NULL || find_column(level, NULL, parent) != NULL)
			return found;
		if (columns_under(level, parent->name) != NIL)
			report_unknown_column(level, parent->name, name);
	}
	return NULL;
}

List *
hiveql_expand_star(const HiveScope *scope, const HiveExpr *star)
{
	List *columns = columns_under(scope, star->name);

	if (columns == NIL)
		ereport(ERROR, (errcode(ERRCODE_UNDEFINED_TABLE),
						star->name ? errmsg("there is no table alias \"%s\"", star->name)
								   : errmsg("* needs a FROM clause"),
						hiveql_errposition(star->location)));
	return columns;
}

static bool
is_plain_name(const char *name)
{
	return name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_")] == '\0';
}

List *
hiveql_expand_pattern(const HiveScope *scope, const HiveExpr *expr)
{
	const HiveExpr *parent = expr->kind == HIVE_EXPR_FIELD ? linitial(expr->args) : NULL;
	const HiveExpr *leftmost = parent != NULL ? parent : expr;
	HiveRegex *pattern;
	List *matches = NIL;
	List *columns;
	ListCell *cell;

	if (leftmost->kind != HIVE_EXPR_NAME || is_plain_name(expr->name) ||
		pg_strcasecmp(hiveql_setting("hive.support.quoted.identifiers"), "none") != 0)
		return NIL;

	pattern = hive_regex_compile(hive_from_server(hive_slice_from_cstring(expr->text)),
								 HIVE_REGEX_WHOLE | HIVE_REGEX_CASE_INSENSITIVE);
	columns = columns_under(scope, parent ? parent->name : NULL);
	foreach(cell, columns)
	{
		HiveScopeColumn *column = lfirst(cell);

		if (hive_regex_find(pattern, hive_from_server(hive_slice_from_cstring(column->name))))
			matches = lappend(matches, column);
	}
	if (matches == NIL)
		ereport(ERROR, (errcode(ERRCODE_UNDEFINED_COLUMN),
						errmsg("no column matches the pattern \"%s\"", expr->text),
						hint_at_columns(columns), hiveql_errposition(expr->location)));
	return matches;
}
