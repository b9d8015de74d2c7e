/*
 * view.c
 *		CREATE VIEW.  The view is an ordinary one, whose metadata keeps its HiveQL.
 */
#include "postgres.h"

#include "catalog/pg_class.h"
#include "hiveql/analyze/query.h"
#include "hiveql/catalog/settings.h"
#include "hiveql/catalog/views.h"
#include "hiveql/statements/ddl.h"
#include "hiveql/statements/ddl_sql.h"
#include "hiveql/statements/definition.h"
#include "hiveql/statements/view.h"

SqlQuery *
hiveql_analyze_view(const HiveQuery *query, const char *database)
{
	SqlQuery *volatile analyzed = NULL;

	hiveql_settings_push(true);
	hiveql_is_analyzing_view = true;
	PG_TRY();
	{
		hiveql_use_database(database);
		analyzed = hiveql_analyze_query(query);
	}
	PG_FINALLY();
	{
		hiveql_is_analyzing_view = false;
		hiveql_settings_pop();
	}
	PG_END_TRY();
	return analyzed;
}

/* A view's column need not keep the precision or length of its expression. */
static bool
is_told_by_postgres(const HiveType *type)
{
	int32 typmod;

	hive_type_to_postgres(type, &typmod);
	return typmod < 0 && !hiveql_needs_type_constraint(type);
}

/* Names may repeat in a query, so the target in the column's own place is tried first. */
static int
target_position(const List *targets, const char *name, int place)
{
	for (int i = 0; i < list_length(targets); i++)
	{
		int position = (place + i) % list_length(targets);

		if (strcmp(((const SqlTarget *) list_nth(targets, position))->name, name) == 0)
			return position;
	}
	ereport(ERROR, (errcode(ERRCODE_UNDEFINED_COLUMN),
					errmsg("the view's query no longer has a column \"%s\"", name)));
}

char *
hiveql_view_sql(HiveTable *view, SqlQuery *query)
{
	const List *names = view->metadata.query_columns;
	bool is_as_queried = list_length(view->columns) == list_length(query->targets);
	List *positions = NIL;
	List *targets = NIL;
	ListCell *cell;

	view->metadata.column_types = NIL;
	foreach(cell, view->columns)
	{
		HiveColumn *column = lfirst(cell);
		int place = foreach_current_index(cell);
		int position = target_position(
			query->targets, place < list_length(names) ? list_nth(names, place) : column->name,
			place);
		const SqlTarget *target = list_nth(query->targets, position);

		column->type = target->expr->type;
		column->collation = target->expr->collation;
		if (!is_told_by_postgres(column->type))
			view->metadata.column_types = hiveql_set_property(
				view->metadata.column_types, column->name, hiveql_type_name(column->type));
		is_as_queried &= position == place && strcmp(target->sql_name, column->sql_name) == 0;
		positions = lappend_int(positions, position);
	}
	if (is_as_queried)
		return hiveql_query_sql(query);

	query = hiveql_open_targets(query);
	foreach(cell, view->columns)
	{
		const SqlTarget *target =
			list_nth(query->targets, list_nth_int(positions, foreach_current_index(cell)));

		targets = lappend(targets,
						  hiveql_target(((const HiveColumn *) lfirst(cell))->name, target->expr));
	}
	query->targets = targets;
	return hiveql_query_sql(query);
}

static void
define_columns(HiveTable *view, const HiveCreateView *create, const SqlQuery *query)
{
	ListCell *cell;

	if (create->columns != NIL && list_length(create->columns) != list_length(query->targets))
		ereport(ERROR, (errcode(ERRCODE_INVALID_OBJECT_DEFINITION),
						errmsg("view \"%s\" names %d columns, but its query has %d", view->name,
							   list_length(create->columns), list_length(query->targets)),
						hiveql_errposition(create->view->location)));
	foreach(cell, query->targets)
	{
		const SqlTarget *target = lfirst(cell);
		HiveColumnDef definition = {.location = create->view->location, .name = target->name};

		if (create->columns != NIL)
		{
			definition = *(HiveColumnDef *) list_nth(create->columns, foreach_current_index(cell));
			view->metadata.query_columns =
				lappend(view->metadata.query_columns, pstrdup(target->name));
		}
		definition.type = target->expr->type;
		hiveql_define_column(view, &definition);
	}
	foreach(cell, create->partitioned_on)
	{
		const HiveName *name = lfirst(cell);
		int place = list_length(view->columns) - list_length(create->partitioned_on) +
					foreach_current_index(cell);

		if (place < 1 || list_nth(view->columns, place) != hiveql_find_column(view, name->name))
			ereport(ERROR, (errcode(ERRCODE_INVALID_OBJECT_DEFINITION),
							errmsg("PARTITIONED ON must name the view's last columns, in order"),
							hiveql_errposition(name->location)));
		view->metadata.partition_columns =
			lappend(view->metadata.partition_columns, pstrdup(name->name));
	}
}

/* "default" is another schema to another user, so the view remembers which one it was. */
static const char *
lasting_database(void)
{
	const char *database = hiveql_current_database();

	if (strcmp(database, HIVEQL_DEFAULT_DATABASE) != 0)
		return database;
	return hiveql_hive_name(hiveql_database_schema(database, -1, false));
}

static HiveTable *
define_view(const HiveCreateView *create, const HiveTable *existing, char **sql)
{
	HiveTable *view = hiveql_new_table(create->view, false);
	SqlQuery *query = hiveql_analyze_view(create->query, hiveql_current_database());

	if (existing != NULL)
	{
		view->relid = existing->relid;
		view->sql_name = existing->sql_name;
		view->metadata.properties = existing->metadata.properties;
	}
	view->is_view = true;
	view->relkind = RELKIND_VIEW;
	view->metadata.query = create->text;
	view->metadata.query_database = lasting_database();
	hiveql_define_properties(view, create->properties);
	if (create->comment != NULL)
		view->comment = create->comment;
	define_columns(view, create, query);
	*sql = hiveql_view_sql(view, query);
	return view;
}

List *
hiveql_compile_create_view(const HiveCreateView *create)
{
	HiveTable *existing = create->must_exist ? hiveql_find_table(create->view, false)
											 : hiveql_find_table_among(create->view, false);
	bool replaces = create->or_replace || create->must_exist;
	List *steps = NIL;
	HiveTable *view;
	char *json;
	char *sql;

	if (existing != NULL && create->if_not_exists)
		return NIL;
	if (!replaces)
		hiveql_require_free_name(create->view, false);
	else if (existing != NULL)
		hiveql_require_kind(existing, true, create->view->location);
	view = define_view(create, existing, &sql);
	json = hiveql_metadata_to_json(&view->metadata);

	if (existing != NULL)
		hiveql_add_command(&steps, "SELECT %s(%s,\n%s,\n%s)",
						   hiveql_extension_sql("hive_replace_view"), hiveql_regclass_sql(view),
						   hiveql_literal_sql(sql), hiveql_literal_sql(json));
	else
	{
		hiveql_add_command(&steps, "CREATE %sVIEW %s AS\n%s",
						   replaces || create->if_not_exists ? "OR REPLACE " : "",
						   hiveql_table_sql(view), sql);
		hiveql_add_command(&steps, "%s", hiveql_note_rule_sql(hiveql_table_sql(view), json));
	}
	hiveql_add_comment_steps(&steps, view);
	hiveql_add_attach_step(&steps, view);
	hiveql_record_table(view);
	return steps;
}
