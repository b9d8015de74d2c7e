/*
 * modify.c
 *		UPDATE, DELETE and MERGE, which Postgres does itself on any table.
 */
#include "postgres.h"

#include "common/compat.h"
#include "hiveql/analyze/expression.h"
#include "hiveql/analyze/query.h"
#include "hiveql/emit/emit.h"
#include "hiveql/statements/partitions.h"
#include "hiveql/statements/writes.h"
#include "utils/builtins.h"

/* The statement being put together. */
typedef struct Modification
{
	HiveTable *table;
	HiveScope *scope;
	SqlRelation *relation;
	const SqlRelation *only_relation;
	StringInfoData sql;
} Modification;

static Modification
begin_statement(const char *words, const HiveSource *target)
{
	Modification change = {.table = hiveql_find_writable_table(target->table),
						   .scope = hiveql_new_scope()};
	SqlExpr *no_filter = NULL;

	change.only_relation = change.relation =
		hiveql_analyze_source(change.scope, target, &no_filter);
	initStringInfo(&change.sql);
	appendStringInfo(&change.sql, "%s %s", words, hiveql_relation_sql(change.relation));
	return change;
}

static void
append_condition(Modification *change, const char *words, const HiveExpr *condition)
{
	HiveScope scope = hiveql_clause_scope(change->scope, "a condition on rows");

	if (condition != NULL)
		appendStringInfo(&change->sql, "%s %s", words,
						 hiveql_expression_sql(hiveql_analyze_condition(&scope, condition),
											   change->only_relation));
}

static void
append_assignments(Modification *change, const List *assignments)
{
	HiveScope scope = hiveql_clause_scope(change->scope, "SET");
	List *assigned = NIL;
	ListCell *cell;

	foreach(cell, assignments)
	{
		const HiveAssignment *assignment = lfirst(cell);
		HiveColumn *column =
			hiveql_require_column(change->table, assignment->column, assignment->location);
		SqlExpr *value =
			hiveql_analyze_column_value(&scope, change->table, column, assignment->value);

		if (list_member_ptr(hiveql_partition_columns(change->table), column))
			hiveql_unsupported(
				assignment->location, "updating a partition column",
				"Insert the rows into the new partition, and delete them from the old.");
		if (list_member_ptr(assigned, column))
			ereport(ERROR, (errcode(ERRCODE_DUPLICATE_COLUMN),
							errmsg("column \"%s\" is set twice", column->name),
							hiveql_errposition(assignment->location)));
		appendStringInfo(&change->sql, "%s%s = %s", assigned == NIL ? "SET " : ",\n    ",
						 quote_identifier(column->sql_name),
						 hiveql_expression_sql(value, change->only_relation));
		assigned = lappend(assigned, column);
	}
}

/* A partition outlives its last row. */
static List *
finish_statement(const Modification *change, bool deletes)
{
	return lappend(deletes ? hiveql_keep_partitions_steps(change->table, NULL) : NIL,
				   hiveql_command_step(change->sql.data));
}

List *
hiveql_compile_update(const HiveModify *update)
{
	HiveSource target = {.kind = HIVE_SOURCE_TABLE, .table = update->table};
	Modification change = begin_statement("UPDATE", &target);

	appendStringInfoChar(&change.sql, '\n');
	append_assignments(&change, update->assignments);
	append_condition(&change, "\nWHERE", update->where);
	return finish_statement(&change, false);
}

List *
hiveql_compile_delete(const HiveModify *delete)
{
	HiveSource target = {.kind = HIVE_SOURCE_TABLE, .table = delete->table};
	Modification change = begin_statement("DELETE FROM", &target);

	append_condition(&change, "\nWHERE", delete->where);
	return finish_statement(&change, true);
}

static void
append_new_row(Modification *change, const HiveMergeClause *clause)
{
	HiveScope scope = hiveql_clause_scope(change->scope, "VALUES");
	const List *columns = change->table->columns;
	ListCell *value;
	ListCell *column;

	hiveql_check_value_count(list_length(clause->values), columns, change->table, clause->location);
	appendStringInfo(&change->sql, "INSERT (%s) VALUES (", hiveql_column_list_sql(columns));
	forboth(value, clause->values, column, columns)
		appendStringInfo(
			&change->sql, "%s%s", value == list_head(clause->values) ? "" : ", ",
			hiveql_expression_sql(
				hiveql_analyze_column_value(&scope, change->table, lfirst(column), lfirst(value)),
				NULL));
	appendStringInfoChar(&change->sql, ')');
}

List *
hiveql_compile_merge(const HiveMerge *merge)
{
	Modification change = begin_statement("MERGE INTO", merge->target);
	int target_width = list_length(change.scope->columns);
	SqlExpr *no_filter = NULL;
	SqlRelation *source = hiveql_analyze_source(change.scope, merge->source, &no_filter);
	List *all_columns = change.scope->columns;
	bool deletes = false;
	ListCell *cell;

	if (!HIVE_SERVER_HAS_MERGE)
		hiveql_unsupported(merge->head.location, "MERGE on this version of PostgreSQL",
						   "It needs PostgreSQL 15 or later.");
	change.only_relation = NULL;
	appendStringInfo(&change.sql, "\nUSING %s", hiveql_relation_sql(source));
	append_condition(&change, " ON", merge->condition);

	foreach(cell, merge->clauses)
	{
		const HiveMergeClause *clause = lfirst(cell);
		bool is_matched = clause->action != HIVE_MERGE_INSERT;

		change.scope->columns =
			is_matched ? all_columns : list_copy_tail(all_columns, target_width);
		appendStringInfoString(&change.sql, is_matched ? "\nWHEN MATCHED" : "\nWHEN NOT MATCHED");
		append_condition(&change, " AND", clause->condition);
		appendStringInfoString(&change.sql, " THEN ");
		if (clause->action == HIVE_MERGE_INSERT)
			append_new_row(&change, clause);
		else
			appendStringInfoString(&change.sql,
								   clause->action == HIVE_MERGE_DELETE ? "DELETE" : "UPDATE ");
		append_assignments(&change, clause->assignments);
		deletes |= clause->action == HIVE_MERGE_DELETE;
	}
	return finish_statement(&change, deletes);
}
