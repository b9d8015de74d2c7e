/*
 * definition.h
 *		A function in the language hive_java, as the catalog holds it.
 *
 * The form of its body is a promise to every later release.  The first line is the name of a class.
 * Each further line is one of these; stored_files.h describes TABLE.
 *
 *	jar TABLE NAME	a jar of its own, which TABLE in the function's schema holds
 *	file TABLE NAME	the same for a file that it finds in its working folder
 *	step			it is an aggregate's transition function
 *	result			it is an aggregate's final function
 *	restricted		its caller needs pg_execute_server_program, as its owner always does
 */
#ifndef HIVE_JAVA_DEFINITION_H
#define HIVE_JAVA_DEFINITION_H

#include "nodes/pg_list.h"

#define HIVE_JAVA_LANGUAGE "hive_java"

/* Strings are in the database's encoding. */
typedef struct HiveJavaResource
{
	bool is_jar;
	const char *table;
	const char *name;
} HiveJavaResource;

typedef enum HiveJavaRole
{
	HIVE_JAVA_WHOLE,
	HIVE_JAVA_STEP,
	HIVE_JAVA_FINAL
} HiveJavaRole;

typedef struct HiveJavaDefinition
{
	Oid schema;
	const char *class_name;
	List *resources; /* of HiveJavaResource */
	HiveJavaRole role;
	bool restricted;
} HiveJavaDefinition;

extern char *hive_java_body(const HiveJavaDefinition *definition);

/* Of an aggregate, that of its transition function.  Checks no privilege. */
extern HiveJavaDefinition *hive_java_definition(Oid function);

/* The same, if its owner may run Java code.  EXECUTE is for the caller to check. */
extern HiveJavaDefinition *hive_java_runnable_definition(Oid function);

/* Of OIDs: an aggregate's transition and final functions, or NIL. */
extern List *hive_java_support_functions(Oid function);

/* The Java function of that name that takes any arguments, or InvalidOid. */
extern Oid hive_java_find_function(Datum name);

/* The definition of that function, if there is one and the user may run it. */
extern HiveJavaDefinition *hive_java_named_definition(Datum name);

#endif /* HIVE_JAVA_DEFINITION_H */
