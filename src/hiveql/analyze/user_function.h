/*
 * user_function.h
 *		Calls of functions that are not compiled in: Java functions, reflection, and Postgres's own.
 */
#ifndef HIVEQL_USER_FUNCTION_H
#define HIVEQL_USER_FUNCTION_H

#include "hiveql/analyze/call.h"
#include "hiveql/catalog/functions.h"

/* Only its class can tell the type of a Java function, and some uses of the compiler run no jar. */
typedef enum HiveJavaTyping
{
	HIVE_JAVA_ASK_CLASS,
	HIVE_JAVA_REFUSE, /* --emit */
	HIVE_JAVA_ASSUME  /* --check: a string, and hiveql_assumed_java_type is set */
} HiveJavaTyping;

extern HiveJavaTyping hiveql_java_typing;
extern bool hiveql_assumed_java_type;

/* user_function.c.  NULL if the call is for a built-in that no function hides. */
extern HiveFunction *hiveql_find_user_function(const HiveExpr *call, bool is_builtin);

extern SqlExpr *hiveql_call_user_function(const HiveScope *scope, const HiveExpr *expr,
										  const HiveFunction *function);

/* NULL if it is not a table function. */
extern SqlRelation *hiveql_call_user_table_function(const HiveScope *scope, const HiveExpr *expr,
													const HiveFunction *function);

/* java_call.c */
extern SqlExpr *hiveql_java_call(const HiveCall *call, const HiveFunction *function);

/* Its call has just the function's arguments until hiveql_feed_java_function completes it. */
extern SqlRelation *hiveql_java_table_call(const HiveCall *call, const HiveFunction *function);

/* A call of hive_java_rows; the query gives those of the arguments that are not constant. */
extern SqlExpr *hiveql_java_rows_call(const char *function, const List *args, SqlQuery *input,
									  bool outer);

static inline bool
hiveql_java_sees_constant(const SqlExpr *argument)
{
	return argument->contents == 0;
}

#endif /* HIVEQL_USER_FUNCTION_H */
