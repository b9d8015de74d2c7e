/*
 * insert.c
 *		INSERT INTO, INSERT OVERWRITE, multi-insert and CREATE TABLE AS.
 *
 * Every query of a statement sees the tables as they were before it.  So when it writes twice, or
 * deletes, each query's rows are first staged in a temporary table.  Staging also lets a query run
 * in parallel, which a plain INSERT ... SELECT never does.
 */
#include "postgres.h"

#include "hiveql/statements/external.h"
#include "hiveql/analyze/expression.h"
#include "hiveql/analyze/query.h"
#include "hiveql/emit/emit.h"
#include "hiveql/statements/load.h"
#include "hiveql/statements/create_table.h"
#include "hiveql/statements/partitions.h"
#include "hiveql/statements/writes.h"

#define STAGE_PREFIX "pg_temp."

/* A statement's steps, by the phase that they belong to. */
typedef struct WritePlan
{
	List *locked_tables; /* of HiveTable */
	List *reads;
	List *removals;
	List *insertions;
	List *stages; /* of C strings */
} WritePlan;

/* Rows on their way into a table: the query has a target for each of the columns. */
typedef struct Insertion
{
	HiveTable *table;
	List *spec;
	List *columns;
	SqlQuery *query;
	bool is_first_in_table; /* which is new or truncated, and so is not read meanwhile */
} Insertion;

static const char *
stage_rows(WritePlan *plan, const SqlQuery *query, const List *columns)
{
	char *name = psprintf(STAGE_PREFIX "hive_stage_%d", list_length(plan->stages) + 1);

	plan->stages = lappend(plan->stages, name);
	hiveql_add_command(&plan->reads, "CREATE TABLE %s%s AS\n%s", name,
					   columns ? psprintf(" (%s)", hiveql_column_list_sql(columns)) : "",
					   hiveql_query_sql(query));
	return name;
}

static int
compare_tables(const ListCell *a, const ListCell *b)
{
	return strcmp(hiveql_table_sql(lfirst(a)), hiveql_table_sql(lfirst(b)));
}

static List *
plan_steps(WritePlan *plan)
{
	List *steps = NIL;
	ListCell *cell;

	/* In one order for every statement, or two could wait for each other. */
	list_sort(plan->locked_tables, compare_tables);
	foreach(cell, plan->locked_tables)
		if (foreach_current_index(cell) == 0 || compare_tables(cell - 1, cell) != 0)
			steps = list_concat(steps, hiveql_lock_steps(lfirst(cell)));
	steps =
		list_concat(list_concat(list_concat(steps, plan->reads), plan->removals), plan->insertions);
	foreach(cell, plan->stages)
		hiveql_add_command(&steps, "DROP TABLE %s", (char *) lfirst(cell));
	return steps;
}

static bool
is_static_key(const List *spec, const HiveColumn *column)
{
	ListCell *cell;

	foreach(cell, spec)
		if (((HivePartitionValue *) lfirst(cell))->column == column)
			return ((HivePartitionValue *) lfirst(cell))->value != NULL;
	return false;
}

/* The columns that the query fills: those listed, or else all but the static partition keys. */
static List *
queried_columns(const Insertion *insertion, const HiveInsertBranch *branch)
{
	List *columns = NIL;
	ListCell *cell;

	foreach(cell, branch->columns)
	{
		const HiveName *name = lfirst(cell);
		HiveColumn *column = hiveql_require_column(insertion->table, name->name, name->location);

		if (list_member_ptr(columns, column) || is_static_key(insertion->spec, column))
			ereport(ERROR, (errcode(ERRCODE_DUPLICATE_COLUMN),
							errmsg("column \"%s\" is given twice", name->name),
							hiveql_errposition(name->location)));
		columns = lappend(columns, column);
	}
	if (branch->columns == NIL)
		foreach(cell, insertion->table->columns)
			if (!is_static_key(insertion->spec, lfirst(cell)) &&
				!((HiveColumn *) lfirst(cell))->is_generated)
				columns = lappend(columns, lfirst(cell));
	return columns;
}

/* Each value is converted for its own column, whatever the other rows hold. */
static SqlQuery *
analyze_rows(const Insertion *insertion, const HiveQuery *values)
{
	HiveScope scope = hiveql_clause_scope(hiveql_new_scope(), "VALUES");
	SqlQuery *query = hiveql_new_query(HIVE_QUERY_VALUES);
	ListCell *cell;

	foreach(cell, values->rows)
	{
		const List *written = lfirst(cell);
		List *row = NIL;
		ListCell *value;
		ListCell *column;

		hiveql_check_value_count(list_length(written), insertion->columns, insertion->table,
								 ((HiveExpr *) linitial(written))->location);
		forboth(value, written, column, insertion->columns)
			row = lappend(row, hiveql_analyze_column_value(&scope, insertion->table, lfirst(column),
														   lfirst(value)));
		query->rows = lappend(query->rows, row);
	}
	return query;
}

static SqlQuery *
fit_to_columns(const Insertion *insertion, SqlQuery *query, int location)
{
	ListCell *cell;
	ListCell *column;

	hiveql_check_value_count(list_length(query->targets), insertion->columns, insertion->table,
							 location);
	query = hiveql_open_targets(query);
	forboth(cell, query->targets, column, insertion->columns)
	{
		SqlTarget *target = lfirst(cell);

		target->expr =
			hiveql_value_for_column(insertion->table, lfirst(column), target->expr, location);
		if (query->order_by == NIL)
			target->sql_name = NULL;
	}
	return query;
}

/* Adds the partition keys that the query lacks: static ones, and NULL for any left unlisted. */
static void
add_other_keys(Insertion *insertion)
{
	SqlQuery *query = insertion->query;
	ListCell *cell;

	foreach(cell, insertion->spec)
	{
		const HivePartitionValue *key = lfirst(cell);
		SqlTarget *target = hiveql_target(key->column->name, key->value);
		ListCell *row;

		if (list_member_ptr(insertion->columns, key->column))
			continue;
		if (key->value == NULL)
			target->expr = hiveql_value_for_column(insertion->table, key->column,
												   hiveql_null(key->column->type), key->location);
		target->sql_name = NULL;
		query->targets = lappend(query->targets, target);
		foreach(row, query->rows)
			lfirst(row) = lappend(lfirst(row), target->expr);
		insertion->columns = lappend(insertion->columns, unconstify(HiveColumn *, key->column));
	}
}

static Insertion
analyze_branch(const HiveInsertBranch *branch)
{
	Insertion insertion = {.table = hiveql_find_writable_table(branch->table)};

	insertion.spec = hiveql_partition_spec(insertion.table, branch->partition);
	insertion.columns = queried_columns(&insertion, branch);
	if (branch->query->kind == HIVE_QUERY_VALUES)
		insertion.query = analyze_rows(&insertion, branch->query);
	else
		insertion.query =
			fit_to_columns(&insertion, hiveql_analyze_query(branch->query), branch->location);
	add_other_keys(&insertion);
	insertion.is_first_in_table = branch->overwrite && insertion.spec == NIL;
	return insertion;
}

/* Such a query reads far more than it writes, so a parallel plan is worth the second copy. */
static bool
reduces_its_input(const SqlQuery *query)
{
	bool reduces = query->distinct || query->group_by != NIL;
	ListCell *cell;

	foreach(cell, query->targets)
		reduces |= (((SqlTarget *) lfirst(cell))->expr->contents & SQL_HAS_AGGREGATE) != 0;
	if (!reduces && query->from != NULL && query->from->kind == SQL_RELATION_QUERY)
		return reduces_its_input(query->from->query);
	return reduces;
}

static void
add_insert(WritePlan *plan, const Insertion *insertion, const char *rows)
{
	HiveStep *step =
		hiveql_command_step(psprintf("INSERT INTO %s (%s)\n%s", hiveql_table_sql(insertion->table),
									 hiveql_column_list_sql(insertion->columns), rows));

	if (insertion->is_first_in_table || insertion->query->kind != HIVE_QUERY_VALUES)
		step->fast_sql = psprintf("SELECT %s(%s, %s)", hiveql_extension_sql("hive_insert"),
								  hiveql_literal_sql(step->sql),
								  insertion->is_first_in_table ? "true" : "false");
	plan->insertions = lappend(plan->insertions, step);
	hiveql_add_written_step(&plan->insertions, insertion->table);
	if (hiveql_spec_is_full(insertion->spec) && insertion->query->kind != HIVE_QUERY_VALUES)
		plan->insertions = list_concat(
			plan->insertions, hiveql_keep_partition_steps(insertion->table, insertion->spec));
}

static void
plan_append(WritePlan *plan, const Insertion *insertion, bool must_stage)
{
	if (must_stage || reduces_its_input(insertion->query))
		add_insert(plan, insertion,
				   psprintf("TABLE %s", stage_rows(plan, insertion->query, insertion->columns)));
	else
		add_insert(plan, insertion, hiveql_query_sql(insertion->query));
}

/* A static partition is emptied even if no rows arrive; dynamic ones only if they get rows. */
static void
plan_overwrite(WritePlan *plan, const Insertion *insertion, const HiveInsertBranch *branch)
{
	const HiveTable *table = insertion->table;
	const char *stage = stage_rows(plan, insertion->query, insertion->columns);

	plan->locked_tables = lappend(plan->locked_tables, insertion->table);
	if (branch->if_not_exists && insertion->spec != NIL)
	{
		hiveql_require_full_spec(table, insertion->spec, branch->location);
		add_insert(plan, insertion,
				   psprintf("SELECT * FROM %s\nWHERE NOT (%s)", stage,
							hiveql_partition_exists_sql(
								table, hiveql_partition_condition_sql(insertion->spec))));
		return;
	}
	plan->removals = list_concat(
		plan->removals, insertion->spec == NIL || hiveql_spec_is_full(insertion->spec)
							? hiveql_clear_steps(table, insertion->spec)
							: hiveql_clear_staged_partitions_steps(table, insertion->spec, stage));
	add_insert(plan, insertion, psprintf("TABLE %s", stage));
}

/* All branches must see the same rows of a subquery, which may run a script or call rand(). */
static void
stage_shared_subqueries(WritePlan *plan, HiveSource *source, const List *ctes)
{
	if (source == NULL)
		return;
	if (source->kind == HIVE_SOURCE_SUBQUERY && source->columns == NIL)
	{
		HiveQuery query = *source->query;

		query.ctes = list_concat_copy(ctes, query.ctes);
		source->staged_in =
			stage_rows(plan, hiveql_analyze_query(&query), NIL) + strlen(STAGE_PREFIX);
	}
	stage_shared_subqueries(plan, source->left, ctes);
	stage_shared_subqueries(plan, source->right, ctes);
}

List *
hiveql_compile_insert(const HiveInsert *insert)
{
	bool is_multiple = list_length(insert->branches) > 1;
	WritePlan plan = {0};
	ListCell *cell;

	if (is_multiple)
		stage_shared_subqueries(&plan, insert->from,
								((HiveInsertBranch *) linitial(insert->branches))->query->ctes);
	foreach(cell, insert->branches)
	{
		const HiveInsertBranch *branch = lfirst(cell);
		Insertion insertion;

		if (branch->directory != NULL)
		{
			plan.reads = list_concat(
				plan.reads, hiveql_export_steps(branch, hiveql_analyze_query(branch->query)));
			continue;
		}
		if (branch->table == NULL)
			hiveql_unsupported(branch->location, "a SELECT without INSERT among several", NULL);
		insertion = analyze_branch(branch);
		if (branch->overwrite)
			plan_overwrite(&plan, &insertion, branch);
		else
			plan_append(&plan, &insertion, is_multiple);
	}
	return plan_steps(&plan);
}

static List *
define_columns(const SqlQuery *query, int location)
{
	List *columns = NIL;
	ListCell *cell;

	foreach(cell, query->targets)
	{
		const SqlTarget *target = lfirst(cell);
		HiveColumnDef *column = palloc(sizeof(HiveColumnDef));

		if (target->expr->type->kind == HIVE_VOID)
			ereport(ERROR, (errcode(ERRCODE_INVALID_COLUMN_DEFINITION),
							errmsg("column \"%s\" is a NULL of no type", target->name),
							errhint("Write CAST(NULL AS type)."), hiveql_errposition(location)));
		*column =
			(HiveColumnDef){.location = location, .name = target->name, .type = target->expr->type};
		columns = lappend(columns, column);
	}
	return columns;
}

List *
hiveql_compile_create_table_as(const HiveCreateTable *create)
{
	int location = create->query->location;
	bool has_namesake = hiveql_find_table(create->table, true) != NULL;
	SqlQuery *query = hiveql_analyze_query(create->query);
	Insertion insertion = {.is_first_in_table = true};
	WritePlan plan = {0};

	plan.insertions =
		hiveql_create_table_steps(create, define_columns(query, location), &insertion.table);
	if (insertion.table == NULL)
		return NIL;
	insertion.columns = insertion.table->columns;
	insertion.query = fit_to_columns(&insertion, query, location);

	/* A temporary table would hide the table of its name from its own query. */
	plan_append(&plan, &insertion, has_namesake);
	return plan_steps(&plan);
}
