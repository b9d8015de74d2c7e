/*
 * json_document.h
 *		The document that get_json_object and json_tuple read, with as little work as may be.
 *
 * Queries take several paths from one column, so all calls share the latest document.  And each
 * path has a memo of where it led in documents of each layout, so that most need no index.
 */
#ifndef HIVE_JSON_DOCUMENT_H
#define HIVE_JSON_DOCUMENT_H

#include "fmgr.h"
#include "java/json_layout.h"

#define HIVE_JSON_MEMO_SIZE 32

typedef struct HiveJsonDocument
{
	HiveJson json; /* unless it is indexed, only its scalar values' nodes are set */
	bool is_indexed;
	HiveJsonLayout layout;
} HiveJsonDocument;

/* Zeroed at first. */
typedef struct HiveJsonMemo
{
	HiveJsonLayout layouts[HIVE_JSON_MEMO_SIZE];
	int32 nodes[HIVE_JSON_MEMO_SIZE]; /* 0, the root's number, for none */
} HiveJsonMemo;

/* The first argument, or NULL if it is malformed.  It lasts until the next call. */
extern HiveJsonDocument *hive_json_document(FunctionCallInfo fcinfo);

extern const HiveJson *hive_json_indexed(HiveJsonDocument *document);

static inline bool
hive_json_recall(const HiveJsonDocument *document, const HiveJsonMemo *memo,
				 const HiveJsonNode **node)
{
	int entry = document->layout % HIVE_JSON_MEMO_SIZE;

	*node = memo->nodes[entry] > 0 ? document->json.nodes + memo->nodes[entry] : NULL;
	return document->layout != HIVE_JSON_NO_LAYOUT && memo->layouts[entry] == document->layout;
}

/* The node may be NULL.  An array or an object needs the index anyway, and is not remembered. */
static inline void
hive_json_remember(const HiveJsonDocument *document, HiveJsonMemo *memo, const HiveJsonNode *node)
{
	int entry = document->layout % HIVE_JSON_MEMO_SIZE;

	if (node != NULL && node->kind >= HIVE_JSON_ARRAY)
		return;
	memo->layouts[entry] = document->layout;
	memo->nodes[entry] = node != NULL ? (int32) (node - document->json.nodes) : 0;
}

#endif /* HIVE_JSON_DOCUMENT_H */
