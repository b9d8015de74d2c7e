/*
 * functions.h
 *		The functions that users have made: Java functions, and Postgres's of any other language.
 */
#ifndef HIVEQL_FUNCTIONS_H
#define HIVEQL_FUNCTIONS_H

#include "nodes/pg_list.h"

#define HIVEQL_TEMPORARY_SCHEMA "pg_temp"

typedef struct HiveFunction
{
	const char *sql_schema; /* neither is quoted */
	const char *sql_name;
	Oid oid; /* of one overload.  InvalidOid if only the overlay has it, and nothing below is known
			  */
	bool is_java;
	bool is_aggregate;
	bool returns_set;
	bool is_volatile;
} HiveFunction;

/* These give NULL if there is none.  With no schema, the search path is looked through. */
extern HiveFunction *hiveql_function_in(const char *sql_schema, const char *name);

/* A role sees only its own, for the reason given in macros.c. */
extern HiveFunction *hiveql_find_temporary_function(const char *name);

/* A permanent one: in the database or, with NULL, in the current one or on the search path. */
extern HiveFunction *hiveql_find_function(const char *database, const char *name, int location);

/* Of C strings: the Java functions, permanent ones with their database before them. */
extern List *hiveql_java_function_names(void);

/* Of a Java function, in the overlay if there is one. */
extern void hiveql_record_function(const char *sql_schema, const char *name, bool exists);

#endif /* HIVEQL_FUNCTIONS_H */
