/*
 * json_print.h
 *		A JSON value as get_json_object and json_tuple return it.
 */
#ifndef HIVE_JSON_PRINT_H
#define HIVE_JSON_PRINT_H

#include "java/json.h"
#include "nodes/pg_list.h"

/* A text datum: a string without its quotes, or anything else but null as compact JSON. */
extern Datum hive_json_node_text(const HiveJson *json, const HiveJsonNode *node);

/* The same for an array of these nodes. */
extern Datum hive_json_list_text(const HiveJson *json, const List *nodes);

#endif /* HIVE_JSON_PRINT_H */
