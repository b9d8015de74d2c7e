/*
 * function.h
 *		Java functions, and the jars and files that a session adds.
 */
#ifndef HIVEQL_FUNCTION_H
#define HIVEQL_FUNCTION_H

#include "hiveql/statements/steps.h"

extern List *hiveql_compile_create_function(const HiveFunctionStatement *statement);
extern List *hiveql_compile_drop_function(const HiveFunctionStatement *statement);

/* The path that a word after ADD, DELETE, LIST, source or USING stands for. */
extern const char *hiveql_resource_path(const char *word, int location);

/* Reads the file on the client if there is one, and else on the server. */
extern HiveStep *hiveql_add_resource_step(const char *path, bool is_jar);

#endif /* HIVEQL_FUNCTION_H */
