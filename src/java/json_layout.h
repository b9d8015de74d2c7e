/*
 * json_layout.h
 *		Validating a JSON document by its likeness to earlier ones.
 *
 * A document's layout is its text without the scalar values.  The rows of a log have few layouts,
 * and comparing text with a known one is much quicker than parsing it.  Documents of one layout
 * also have the same nodes in the same places of the index.
 */
#ifndef HIVE_JSON_LAYOUT_H
#define HIVE_JSON_LAYOUT_H

#include "java/json.h"

/* No two layouts of a backend get the same number. */
typedef uint64 HiveJsonLayout;

#define HIVE_JSON_NO_LAYOUT 0

/* They belong to one HiveJson. */
typedef struct HiveJsonLayouts
{
	MemoryContext context;
	struct HiveJsonGap *first;
} HiveJsonLayouts;

/* Of the text that has been set.  If it has one, it is valid and its scalar values' nodes are set.
 */
extern HiveJsonLayout hive_json_match_layout(const HiveJsonLayouts *layouts, HiveJson *json);

/* Of a valid document that has been indexed; none if there is no room for it. */
extern HiveJsonLayout hive_json_learn_layout(HiveJsonLayouts *layouts, const HiveJson *json);

extern void hive_json_forget_layouts(HiveJsonLayouts *layouts);

#endif /* HIVE_JSON_LAYOUT_H */
