/*
 * cte.c
 *		Common table expressions.
 *
 * In Hive they may refer to each other in any order, and one that is not used is not checked.  So
 * each is analyzed on first use, and added to a single WITH clause at the top of the SQL text.  A
 * script's input is a text of its own, and gets its own copies.
 */
#include "postgres.h"

#include "hiveql/analyze/clauses.h"
#include "hiveql/catalog/catalog.h"

typedef struct UsedCte
{
	const HiveCte *definition;
	SqlCte cte; /* has no query while it is being analyzed */
} UsedCte;

typedef struct SqlText
{
	List *used;		/* of UsedCte */
	List *finished; /* of SqlCte, each after those that it uses */
} SqlText;

struct HiveCteScope
{
	const HiveCteScope *parent;
	const List *definitions; /* of HiveCte */
	SqlText *text;
};

static HiveCteScope *
new_level(const HiveCteScope *parent, const List *definitions, SqlText *text)
{
	HiveCteScope *level = palloc(sizeof(HiveCteScope));

	*level = (HiveCteScope){parent, definitions, text};
	return level;
}

HiveCteScope *
hiveql_begin_sql_text(const HiveCteScope *visible)
{
	return new_level(visible, NIL, palloc0(sizeof(SqlText)));
}

static const HiveCte *
find_definition(const List *definitions, const char *name)
{
	ListCell *cell;

	foreach(cell, definitions)
		if (strcmp(((const HiveCte *) lfirst(cell))->name, name) == 0)
			return lfirst(cell);
	return NULL;
}

HiveCteScope *
hiveql_define_ctes(HiveCteScope *ctes, const List *definitions)
{
	ListCell *cell;

	foreach(cell, definitions)
	{
		const HiveCte *definition = lfirst(cell);

		if (find_definition(definitions, definition->name) != definition)
			ereport(ERROR, (errcode(ERRCODE_DUPLICATE_ALIAS),
							errmsg("WITH defines \"%s\" twice", definition->name),
							hiveql_errposition(definition->location)));
	}
	return definitions == NIL ? ctes : new_level(ctes, definitions, ctes->text);
}

static bool
name_is_used(const SqlText *text, const char *sql_name)
{
	ListCell *cell;

	foreach(cell, text->used)
		if (strcmp(((const UsedCte *) lfirst(cell))->cte.name, sql_name) == 0)
			return true;
	return false;
}

bool
hiveql_cte_is_named(const HiveCteScope *ctes, const char *sql_name)
{
	for (const HiveCteScope *level = ctes; level != NULL; level = level->parent)
		if (find_definition(level->definitions, sql_name) != NULL)
			return true;
	return name_is_used(ctes->text, sql_name);
}

/* One that is defined in a subquery is lifted to the top, where it must not hide a table. */
static const char *
choose_name(const SqlText *text, const HiveCteScope *level, const HiveTableName *name)
{
	const char *sql_name = hiveql_sql_name(name->name);
	bool is_outermost = level->parent->parent == NULL;

	if (!name_is_used(text, sql_name) && (is_outermost || hiveql_find_table(name, true) == NULL))
		return sql_name;
	return hiveql_sql_name(psprintf("%s (%d)", name->name, list_length(text->used) + 1));
}

static SqlCte *
use_definition(SqlText *text, const HiveCteScope *level, const HiveCte *definition,
			   const HiveTableName *name)
{
	UsedCte *used;
	ListCell *cell;

	foreach(cell, text->used)
	{
		used = lfirst(cell);
		if (used->definition != definition)
			continue;
		if (used->cte.query == NULL)
			ereport(ERROR, (errcode(ERRCODE_INVALID_RECURSION),
							errmsg("\"%s\" refers to itself", name->name),
							errhint("Hive has no recursive WITH. For a table of the same name, "
									"write its database before it."),
							hiveql_errposition(name->location)));
		return &used->cte;
	}

	used = palloc(sizeof(UsedCte));
	*used = (UsedCte){definition, {choose_name(text, level, name), NULL}};
	text->used = lappend(text->used, used);
	used->cte.query = hiveql_as_table(
		hiveql_analyze_nested(NULL, new_level(level, NIL, text), definition->query));
	text->finished = lappend(text->finished, &used->cte);
	return &used->cte;
}

SqlCte *
hiveql_use_cte(HiveCteScope *ctes, const HiveTableName *name)
{
	if (name->database != NULL)
		return NULL;
	for (const HiveCteScope *level = ctes; level != NULL; level = level->parent)
	{
		const HiveCte *definition = find_definition(level->definitions, name->name);

		if (definition != NULL)
			return use_definition(ctes->text, level, definition, name);
	}
	return NULL;
}

List *
hiveql_used_ctes(const HiveScope *scope)
{
	return scope->ctes->text->finished;
}
