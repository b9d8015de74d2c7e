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

/* Gives NULL for a path that does not start as one should. */
extern HiveJsonPath *hive_json_path_compile(HiveSlice source);

/* The node may be a null.  Also tells whether other scalars in the same places could change it. */
extern HiveJsonSelection hive_json_path_select(const HiveJsonPath *path, const HiveJson *json,
											   bool *depends_on_values);

#endif /* HIVE_JSON_PATH_H */
