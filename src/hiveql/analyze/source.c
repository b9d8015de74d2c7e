/*
 * source.c
 *		The items of a FROM clause: tables, samples of them, subqueries and lateral views.
 */
#include "postgres.h"

#include "hiveql/analyze/clauses.h"
#include "hiveql/catalog/catalog.h"
#include "miscadmin.h"

static SqlExpr *
table_column(SqlRelation *relation, const HiveColumn *column)
{
	SqlExpr *expr = hiveql_column(relation, column->sql_name, column->type);

	expr->nullable = column->nullable;
	if (column->is_foreign_type)
		return hiveql_sql_cast(column->type, expr);
	expr->collation = column->collation;
	return expr;
}

static SqlRelation *
add_table(HiveScope *scope, const HiveTable *table, const char *alias)
{
	SqlRelation *relation = hiveql_new_relation(SQL_RELATION_TABLE, NULL);
	ListCell *cell;

	relation->name = table->sql_name;
	if (!table->is_visible || hiveql_cte_is_named(scope->ctes, table->sql_name))
		relation->schema = table->sql_schema;
	hiveql_name_relation(scope, relation, alias);
	foreach(cell, table->columns)
	{
		const HiveColumn *column = lfirst(cell);

		hiveql_add_column(scope, alias, column->name, table_column(relation, column));
	}
	return relation;
}

static SqlRelation *
add_query(HiveScope *scope, SqlQuery *query, const char *alias)
{
	SqlRelation *relation = hiveql_query_relation(query, NULL);

	hiveql_name_relation(scope, relation, alias);
	hiveql_add_targets(scope, alias, relation, query->targets);
	return relation;
}

static List *
bucket_keys(const HiveScope *scope, const HiveTable *table, SqlRelation *relation,
			const HiveSample *sample)
{
	List *keys = NIL;
	ListCell *cell;

	foreach(cell, sample->keys)
		keys = lappend(keys, hiveql_analyze_expression(scope, lfirst(cell)));
	if (keys == NIL)
		foreach(cell, table->bucket_columns)
			keys = lappend(keys, table_column(relation, lfirst(cell)));
	if (keys == NIL)
		ereport(ERROR, (errcode(ERRCODE_INVALID_TABLESAMPLE_ARGUMENT),
						errmsg("table \"%s\" has no buckets to sample", table->name),
						errhint("Name the columns to bucket by: BUCKET %d OUT OF %d ON column.",
								sample->bucket, sample->bucket_count),
						hiveql_errposition(sample->location)));
	return keys;
}

/* Buckets are numbered from 1, and by the hash that the table was bucketed with. */
static SqlExpr *
is_in_bucket(const HiveScope *scope, const HiveTable *table, SqlRelation *relation,
			 const HiveSample *sample)
{
	const char *version = hiveql_table_property(table, "bucketing_version");
	const char *hash = version != NULL && strcmp(version, "1") == 0 ? "hash" : "murmur_hash";
	SqlExpr *code =
		hiveql_call_builtin(hash, bucket_keys(scope, table, relation, sample), sample->location);

	if (sample->bucket < 1 || sample->bucket > sample->bucket_count)
		ereport(ERROR,
				(errcode(ERRCODE_INVALID_TABLESAMPLE_ARGUMENT),
				 errmsg("there is no bucket %d out of %d", sample->bucket, sample->bucket_count),
				 hiveql_errposition(sample->location)));
	code =
		hiveql_infix(code->type, SQL_BINDS_OTHER, "&", list_make2(code, hiveql_int(PG_INT32_MAX)));
	code = hiveql_infix(code->type, SQL_BINDS_PRODUCT, "%",
						list_make2(code, hiveql_int(sample->bucket_count)));
	return hiveql_compare(HIVE_OP_EQUAL, code, hiveql_int(sample->bucket - 1), sample->location);
}

static SqlRelation *
add_sample(HiveScope *scope, const HiveTable *table, const char *alias, const HiveSample *sample)
{
	HiveScope *inner = hiveql_inner_scope(NULL, scope->ctes);
	SqlQuery *query = hiveql_new_query(HIVE_QUERY_SELECT);
	ListCell *cell;

	query->from = add_table(inner, table, alias);
	foreach(cell, inner->columns)
	{
		const HiveScopeColumn *column = lfirst(cell);

		hiveql_add_target(&query->targets, column->name, column->expr);
	}
	switch (sample->kind)
	{
		case HIVE_SAMPLE_BUCKET:
			query->where = is_in_bucket(inner, table, query->from, sample);
			break;
		case HIVE_SAMPLE_ROWS:
			query->limit = (int) Min(sample->amount, PG_INT32_MAX);
			break;
		case HIVE_SAMPLE_PERCENT:
			query->from->sample = psprintf("BERNOULLI (%.15g) REPEATABLE (0)", sample->amount);
			break;
		case HIVE_SAMPLE_BYTES:
			hiveql_unsupported(sample->location, "TABLESAMPLE by a size in bytes",
							   "Sample by PERCENT, ROWS or BUCKET.");
	}
	return add_query(scope, query, alias);
}

static SqlRelation *
analyze_table(HiveScope *scope, const HiveSource *source)
{
	const char *alias = source->alias != NULL ? source->alias : source->table->name;
	const SqlCte *cte = hiveql_use_cte(scope->ctes, source->table);
	const HiveTable *table = cte == NULL ? hiveql_find_table(source->table, false) : NULL;
	SqlRelation *relation;

	if (source->sample != NULL && (cte != NULL || table->is_view))
		hiveql_unsupported(source->sample->location, "TABLESAMPLE of anything but a table", NULL);
	if (source->sample != NULL)
		return add_sample(scope, table, alias, source->sample);
	if (cte == NULL)
		return add_table(scope, table, alias);

	relation = hiveql_new_relation(SQL_RELATION_TABLE, NULL);
	relation->name = cte->name;
	hiveql_name_relation(scope, relation, alias);
	hiveql_add_targets(scope, alias, relation, cte->query->targets);
	return relation;
}

/* The targets under the names of an AS list, if there is one. */
static List *
rename_targets(List *targets, const List *names, int location)
{
	List *renamed = NIL;
	ListCell *target;
	ListCell *name;

	if (names == NIL)
		return targets;
	if (list_length(names) != list_length(targets))
		ereport(ERROR,
				(errcode(ERRCODE_INVALID_COLUMN_REFERENCE),
				 errmsg_plural("there is %d column here, but AS names %d",
							   "there are %d columns here, but AS names %d", list_length(targets),
							   list_length(targets), list_length(names)),
				 hiveql_errposition(location)));
	forboth(target, targets, name, names)
		hiveql_add_target(&renamed, ((const HiveName *) lfirst(name))->name,
						  ((SqlTarget *) lfirst(target))->expr);
	return renamed;
}

static SqlRelation *
analyze_subquery(HiveScope *scope, const HiveSource *source)
{
	SqlQuery *query = hiveql_analyze_nested(scope->outer, scope->ctes, source->query);
	SqlRelation *relation;

	if (source->columns != NIL)
	{
		query = hiveql_open_targets(query);
		query->targets = rename_targets(query->targets, source->columns, source->location);
	}
	relation = add_query(scope, hiveql_as_table(query),
						 source->alias != NULL ? source->alias : "subquery");
	if (source->staged_in != NULL)
	{
		relation->kind = SQL_RELATION_TABLE;
		relation->schema = "pg_temp";
		relation->name = source->staged_in;
	}
	return relation;
}

SqlRelation *
hiveql_join_table_function(HiveScope *scope, SqlRelation *left, SqlRelation *function,
						   const char *alias, const List *names, bool outer, int location)
{
	HiveScope added = {0};

	function->columns = rename_targets(function->columns, names, location);
	hiveql_name_relation(scope, function, alias);
	hiveql_add_targets(&added, alias, function, function->columns);
	if (outer)
		hiveql_make_columns_nullable(&added);
	scope->columns = list_concat(scope->columns, added.columns);
	if (left == NULL)
		return function;
	return hiveql_join(left, outer ? HIVE_JOIN_LEFT : HIVE_JOIN_INNER, function, NULL);
}

static SqlRelation *
analyze_lateral_view(HiveScope *scope, const HiveSource *view, SqlExpr **filter)
{
	SqlRelation *left = view->left ? hiveql_analyze_source(scope, view->left, filter) : NULL;
	HiveScope arguments = hiveql_clause_scope(scope, "LATERAL VIEW");
	SqlRelation *function = hiveql_analyze_table_function(&arguments, view->call);

	if (function == NULL)
		ereport(ERROR, (errcode(ERRCODE_WRONG_OBJECT_TYPE),
						errmsg("%s is not a table function", view->call->name),
						errhint("LATERAL VIEW takes a function such as explode or json_tuple."),
						hiveql_errposition(view->call->location)));
	if (function->java_function != NULL)
	{
		SqlQuery *input = hiveql_new_query(HIVE_QUERY_SELECT);

		input->from = left;
		input->where = *filter;
		*filter = NULL;
		return hiveql_feed_java_function(scope, input, function, view->alias, view->columns,
										 view->outer, view->call->location);
	}
	return hiveql_join_table_function(scope, left, function, view->alias, view->columns,
									  view->outer, view->call->location);
}

SqlRelation *
hiveql_analyze_source(HiveScope *scope, const HiveSource *source, SqlExpr **filter)
{
	check_stack_depth();
	CHECK_FOR_INTERRUPTS();
	switch (source->kind)
	{
		case HIVE_SOURCE_TABLE:
			return analyze_table(scope, source);
		case HIVE_SOURCE_SUBQUERY:
			return analyze_subquery(scope, source);
		case HIVE_SOURCE_JOIN:
			return hiveql_analyze_join(scope, source, filter);
		case HIVE_SOURCE_LATERAL_VIEW:
			return analyze_lateral_view(scope, source, filter);
	}
	pg_unreachable();
}
