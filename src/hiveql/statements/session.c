/*
 * session.c
 *		USE and EXPLAIN.
 */
#include "postgres.h"

#include "hiveql/catalog/catalog.h"
#include "hiveql/catalog/settings.h"
#include "hiveql/emit/emit.h"
#include "hiveql/statements/session.h"

List *
hiveql_compile_use(const HiveDatabaseStatement *use)
{
	const char *name = use->name->name;

	if (!hiveql_database_exists(name))
		ereport(ERROR,
				(errcode(ERRCODE_UNDEFINED_SCHEMA), errmsg("database \"%s\" does not exist", name),
				 errhint("A Hive database is a PostgreSQL schema. SHOW DATABASES lists them."),
				 hiveql_errposition(use->name->location)));
	hiveql_use_database(name);
	return list_make1(
		hiveql_command_step(psprintf("SET pg_hive.database = %s", hiveql_literal_sql(name))));
}

static HiveStep *
explanation(const char *sql)
{
	return hiveql_rows_step(sql, list_make1("Explain"), NIL);
}

static HiveStep *
explain_query(const HiveExplain *explain, HiveQuery *query)
{
	HiveQueryStatement statement = {{HIVE_STMT_QUERY, query->location}, query};
	const HiveStep *step = linitial(hiveql_compile_statement(&statement.head));

	return explanation(psprintf("EXPLAIN (ANALYZE %s, VERBOSE %s, FORMAT %s)\n%s",
								explain->analyze ? "on" : "off", explain->extended ? "on" : "off",
								explain->formatted ? "json" : "text", step->sql));
}

/*
 * Shows the plans of the statement's queries.  Its other steps may need what earlier ones create,
 * and so cannot be planned; and this way EXPLAIN ANALYZE writes nothing.
 */
List *
hiveql_compile_explain(const HiveExplain *explain)
{
	HiveStatement *statement = explain->statement;
	HiveQuery *query = NULL;
	List *results = NIL;
	ListCell *cell;

	switch (statement->kind)
	{
		case HIVE_STMT_QUERY:
			query = ((HiveQueryStatement *) statement)->query;
			break;
		case HIVE_STMT_CREATE_TABLE:
			query = ((HiveCreateTable *) statement)->query;
			break;
		case HIVE_STMT_CREATE_VIEW:
			query = ((HiveCreateView *) statement)->query;
			break;
		case HIVE_STMT_INSERT:
			foreach(cell, ((HiveInsert *) statement)->branches)
				results = lappend(
					results, explain_query(explain, ((HiveInsertBranch *) lfirst(cell))->query));
			return results;
		case HIVE_STMT_UPDATE:
		case HIVE_STMT_DELETE:
		case HIVE_STMT_MERGE:
			foreach(cell, hiveql_compile_statement(statement))
				results = lappend(results, psprintf("%s;", ((HiveStep *) lfirst(cell))->sql));
			return list_make1(explanation(hiveql_lines_sql(results)));
		default:
			break;
	}

	if (query)
		return list_make1(explain_query(explain, query));
	return list_make1(explanation(hiveql_lines_sql(list_make1("This statement has no plan."))));
}
