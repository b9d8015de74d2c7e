/*
 * json.h
 *		JSON as Hive's parser, Jackson 1.9, reads it.
 *
 * That is standard JSON, except that a string may hold raw control characters and a backslash
 * before any character.  A document is validated in one pass, which leaves a flat index of it.
 */
#ifndef HIVE_JSON_H
#define HIVE_JSON_H

#include "common/slice.h"
#include "lib/stringinfo.h"

#define HIVE_JSON_MAX_DEPTH 10000

typedef enum HiveJsonKind
{
	HIVE_JSON_NULL,
	HIVE_JSON_FALSE,
	HIVE_JSON_TRUE,
	HIVE_JSON_INTEGER,
	HIVE_JSON_REAL, /* has a fraction or an exponent */
	HIVE_JSON_STRING,
	HIVE_JSON_ESCAPED_STRING,
	HIVE_JSON_ARRAY,
	HIVE_JSON_OBJECT
} HiveJsonKind;

/* A value or a key.  An array is followed by its elements, an object by key, value, key, ... */
typedef struct HiveJsonNode
{
	int32 start; /* offsets in the text, quotes and brackets included */
	int32 end;
	HiveJsonKind kind;
	int32 size; /* this node and all those inside it */
} HiveJsonNode;

/* Reusable: its buffers grow to fit and live in the context that it was initialized in. */
typedef struct HiveJson
{
	MemoryContext context;
	char *text; /* a copy of the document, padded so that no scan needs a bounds check */
	int len;
	int text_capacity;
	HiveJsonNode *nodes; /* the root first */
	int node_capacity;
	int error_offset; /* where a failed parse stopped */
} HiveJson;

extern void hive_json_init(HiveJson *json, MemoryContext context);

extern void hive_json_set_text(HiveJson *json, HiveSlice document);

/* Reads the first value and ignores what follows it, from nodes[0].end on. */
extern bool hive_json_index(HiveJson *json);

static inline bool
hive_json_parse(HiveJson *json, HiveSlice document)
{
	hive_json_set_text(json, document);
	return hive_json_index(json);
}

/* The value of an object's last member of that name, or NULL. */
extern const HiveJsonNode *hive_json_member(const HiveJson *json, const HiveJsonNode *object,
											HiveSlice key);

/* Decodes what stood between a valid string's quotes.  The result may hold NUL. */
extern HiveSlice hive_json_unescape(HiveSlice escaped);

/* Appends a string in quotes, escaping only what Jackson does. */
extern void hive_json_append_string(StringInfo buffer, HiveSlice string);

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument names a new variable */
#define hive_json_foreach_element(element, array)                                                  \
	for (const HiveJsonNode *element = (array) + 1; element < (array) + (array)->size;             \
		 element += element->size)

/* The member's value is key + 1. */
#define hive_json_foreach_key(key, object)                                                         \
	for (const HiveJsonNode *key = (object) + 1; key < (object) + (object)->size;                  \
		 key += 1 + key[1].size)

/* NOLINTEND(bugprone-macro-parentheses) */

static inline HiveSlice
hive_json_source(const HiveJson *json, const HiveJsonNode *node)
{
	return hive_slice(json->text + node->start, node->end - node->start);
}

/* The value of a node of either string kind. */
static inline HiveSlice
hive_json_string(const HiveJson *json, const HiveJsonNode *node)
{
	HiveSlice inside = hive_slice(json->text + node->start + 1, node->end - node->start - 2);

	return likely(node->kind == HIVE_JSON_STRING) ? inside : hive_json_unescape(inside);
}

#endif /* HIVE_JSON_H */
