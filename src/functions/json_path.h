/*
 * json_path.h
 *		The paths of get_json_object.
 */
#ifndef HIVE_JSON_PATH_H
#define HIVE_JSON_PATH_H

#include "java/json.h"
#include "nodes/pg_list.h"

typedef struct HiveJsonPath HiveJsonPath;

/* A node, an array made of nodes from several places, or neither. */
typedef struct HiveJsonSelection
{
	const HiveJsonNode *node;
	List *gathered;
} HiveJsonSelection;

/* A HiveCompiler.  Gives NULL for a path that does not start as one should. */
extern void *hive_json_path_compile(const HiveSlice *source);
extern HiveJsonSelection hive_json_path_select(const HiveJsonPath *path, const HiveJson *json);

#endif /* HIVE_JSON_PATH_H */
