/*
 * compile.c
 *		Hands each kind of statement to the code that compiles it.
 */
#include "postgres.h"

#include "hiveql/statements/create_table.h"
#include "hiveql/statements/ddl.h"
#include "hiveql/statements/session.h"
#include "hiveql/statements/query.h"
#include "hiveql/statements/function.h"
#include "hiveql/statements/load.h"
#include "hiveql/statements/steps.h"
#include "hiveql/statements/writes.h"

List *
hiveql_compile_statement(HiveStatement *statement)
{
	switch (statement->kind)
	{
		case HIVE_STMT_QUERY:
			return hiveql_compile_query(((HiveQueryStatement *) statement)->query);
		case HIVE_STMT_EXPLAIN:
			return hiveql_compile_explain((HiveExplain *) statement);
		case HIVE_STMT_INSERT:
			return hiveql_compile_insert((HiveInsert *) statement);
		case HIVE_STMT_UPDATE:
			return hiveql_compile_update((HiveModify *) statement);
		case HIVE_STMT_DELETE:
			return hiveql_compile_delete((HiveModify *) statement);
		case HIVE_STMT_MERGE:
			return hiveql_compile_merge((HiveMerge *) statement);
		case HIVE_STMT_LOAD:
			return hiveql_compile_load((HiveLoad *) statement);
		case HIVE_STMT_USE:
			return hiveql_compile_use((HiveDatabaseStatement *) statement);
		case HIVE_STMT_CREATE_DATABASE:
			return hiveql_compile_create_database((HiveDatabaseStatement *) statement);
		case HIVE_STMT_ALTER_DATABASE:
			return hiveql_compile_alter_database((HiveDatabaseStatement *) statement);
		case HIVE_STMT_DROP_DATABASE:
			return hiveql_compile_drop_database((HiveDatabaseStatement *) statement);
		case HIVE_STMT_CREATE_TABLE:
			if (((HiveCreateTable *) statement)->query != NULL)
				return hiveql_compile_create_table_as((HiveCreateTable *) statement);
			return hiveql_compile_create_table((HiveCreateTable *) statement);
		case HIVE_STMT_CREATE_VIEW:
			return hiveql_compile_create_view((HiveCreateView *) statement);
		case HIVE_STMT_ALTER_TABLE:
			return hiveql_compile_alter_table((HiveAlterTable *) statement);
		case HIVE_STMT_DROP_TABLE:
		case HIVE_STMT_DROP_VIEW:
			return hiveql_compile_drop((HiveTableStatement *) statement);
		case HIVE_STMT_TRUNCATE:
			return hiveql_compile_truncate((HiveTableStatement *) statement);
		case HIVE_STMT_ANALYZE:
			return hiveql_compile_analyze((HiveTableStatement *) statement);
		case HIVE_STMT_MSCK:
			return hiveql_compile_msck((HiveMsck *) statement);
		case HIVE_STMT_CREATE_MACRO:
			return hiveql_compile_create_macro((HiveMacroStatement *) statement);
		case HIVE_STMT_DROP_MACRO:
			return hiveql_compile_drop_macro((HiveMacroStatement *) statement);
		case HIVE_STMT_CREATE_FUNCTION:
			return hiveql_compile_create_function((HiveFunctionStatement *) statement);
		case HIVE_STMT_DROP_FUNCTION:
			return hiveql_compile_drop_function((HiveFunctionStatement *) statement);
		case HIVE_STMT_RELOAD_FUNCTION:
			return NIL; /* every session sees a new function at once */
		case HIVE_STMT_SHOW:
			return hiveql_compile_show((HiveShow *) statement);
	}
	pg_unreachable();
}
