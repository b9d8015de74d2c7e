/*
 * ddl_sql.h
 *		Pieces of SQL that several kinds of DDL need.
 */
#ifndef HIVEQL_DDL_SQL_H
#define HIVEQL_DDL_SQL_H

#include "hiveql/analyze/expression_parts.h"
#include "hiveql/emit/emit.h"
#include "hiveql/statements/steps.h"

/* Appends a command to a List of steps. */
#define hiveql_add_command(steps, ...)                                                             \
	(*(steps) = lappend(*(steps), hiveql_command_step(psprintf(__VA_ARGS__))))

/* Appends a step that fails with the message unless the SQL condition holds when it runs. */
extern void hiveql_add_requirement(List **steps, const char *condition, const char *message);

/* For the functions that steps call: runs a command now, and names a relation in one. */
extern void hiveql_run_command(const char *sql);
extern char *hiveql_relation_name_sql(Oid relid);

/* C strings with the separator between them. */
extern char *hiveql_joined(const List *strings, const char *separator);

/* Whether Postgres's type leaves a part of it unsaid. */
extern bool hiveql_needs_type_constraint(const HiveType *type);

/* "TABLE", "VIEW", "FOREIGN TABLE" or "MATERIALIZED VIEW". */
extern const char *hiveql_kind_sql(const HiveTable *table);

/* The table as an argument of type regclass. */
extern char *hiveql_regclass_sql(const HiveTable *table);

/* Of HiveColumns, with commas. */
extern char *hiveql_column_list_sql(const List *columns);

/* Its type and collation. */
extern char *hiveql_column_type_sql(const HiveColumn *column);

/* Names the constraint that records the column's Hive type, and gives it; "" if it needs none. */
extern const char *hiveql_type_constraint_sql(const HiveTable *table, HiveColumn *column);

/* A column without its table's name, and the SQL of an expression over such columns. */
extern SqlExpr *hiveql_bare_column(const HiveColumn *column);
extern char *hiveql_bare_sql(const SqlExpr *expr);

/* The constraint that holds a note, and the rule that holds a view's metadata. */
extern char *hiveql_note_constraint_sql(const char *name, const char *json);
extern char *hiveql_note_rule_sql(const char *view, const char *json);

/* Now, on the terms of hiveql_rewrite_note. */
extern void hiveql_write_note(Oid relid, const char *name, const char *json);

/* Appends the step that stores the metadata, unless it is the same as "before", in JSON. */
extern void hiveql_add_metadata_step(List **steps, const HiveTable *table, const char *before);

/* Appends COMMENT ON for a column or, given NULL, for the table. */
extern void hiveql_add_comment_step(List **steps, const HiveTable *table, const HiveColumn *column);

/* The same for every comment of a new table. */
extern void hiveql_add_comment_steps(List **steps, const HiveTable *table);

/*
 * Hive's views outlive their tables.  So those on a table are detached before it is dropped or
 * changed, and attached again when a table of that name is ready.  Each appends its step if needed.
 */
extern void hiveql_add_detach_step(List **steps, const HiveTable *table);
extern void hiveql_add_attach_step(List **steps, const HiveTable *table);

/* Each raises an error at the location if the thing is not so. */
extern HiveColumn *hiveql_require_column(const HiveTable *table, const char *name, int location);
extern void hiveql_require_kind(const HiveTable *table, bool is_view, int location);
extern void hiveql_require_free_name(const HiveTableName *name, bool temporary);

#endif /* HIVEQL_DDL_SQL_H */
