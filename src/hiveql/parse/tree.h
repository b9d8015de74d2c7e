/*
 * tree.h
 *		The syntax tree of a HiveQL statement, and the way to get one.
 *
 * Strings are in the database's encoding.  Names are in lower case and without backticks, literals
 * are unescaped.  What was not written is NULL, NIL or false.  A location is a byte offset into the
 * statement's text, for hiveql_errposition().
 */
#ifndef HIVEQL_TREE_H
#define HIVEQL_TREE_H

#include "hiveql/parse/position.h"
#include "hiveql/parse/statement_tree.h"

/* Levels of expressions, joins and subqueries within each other.  Lists have no limit. */
#define HIVEQL_MAX_NESTING 2000

/* One statement, without its semicolon and with its variables substituted. */
extern HiveStatement *hiveql_parse(const char *text);

/* The stored text of a view or a macro.  Every node gets the location of the place that uses it. */
extern HiveQuery *hiveql_parse_stored_query(const char *text, int location);
extern HiveExpr *hiveql_parse_stored_expression(const char *text, int location);

/* Whether Hive needs backticks around this name because it is a keyword. */
extern bool hiveql_is_reserved(const char *name);

#endif /* HIVEQL_TREE_H */
