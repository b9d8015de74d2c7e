/*
 * json_layout.c
 *		Validating a JSON document by its likeness to earlier ones.
 *
 * The layouts form a tree of gaps, the stretches of text between scalar values.  So documents that
 * differ in the length of an array or in one optional key are still matched in one pass.
 */
#include "postgres.h"

#include "java/json_layout.h"
#include "java/json_tokens.h"
#include "utils/memutils.h"

#define MAX_MEMORY ((Size) 512 * 1024)
#define MAX_DOCUMENT_SIZE (32 * 1024)
#define MAX_ALTERNATIVES 16

typedef struct HiveJsonGap
{
	struct HiveJsonGap *next;		 /* after the value that follows this gap */
	struct HiveJsonGap *alternative; /* to this gap */
	HiveJsonLayout layout;			 /* if this gap ends a document */
	int32 node;						 /* of that value */
	int32 len;
	char text[FLEXIBLE_ARRAY_MEMBER]; /* padded to whole vectors */
} HiveJsonGap;

/* A gap has no NUL, so this stops at the end of the document at the latest. */
static inline bool
starts_with_gap(const char *p, const HiveJsonGap *gap)
{
	for (int at = 0;; at += HIVE_VECTOR_SIZE)
	{
		uint32 same =
			hive_vector_bits(hive_vector_load(p + at) == hive_vector_load(gap->text + at));
		int same_count = __builtin_ctz(~same);

		if (at + same_count >= gap->len)
			return true;
		if (same_count < HIVE_VECTOR_SIZE)
			return false;
	}
}

HiveJsonLayout
hive_json_match_layout(const HiveJsonLayouts *layouts, HiveJson *json)
{
	const HiveJsonGap *gap = layouts->first;
	const char *text = json->text;
	HiveJsonNode *nodes = json->nodes;
	const char *p = text;

	while (gap != NULL)
	{
		const char *value = p + gap->len;
		const char *end;
		HiveJsonKind kind;

		if (likely(starts_with_gap(p, gap)))
		{
			if (gap->layout != HIVE_JSON_NO_LAYOUT)
				return gap->layout;
			if (likely((end = scan_scalar(value, &kind)) != NULL))
			{
				nodes[gap->node] = (HiveJsonNode){value - text, end - text, kind, 1};
				p = end;
				gap = gap->next;
				continue;
			}
		}
		gap = gap->alternative;
	}
	return HIVE_JSON_NO_LAYOUT;
}

/* Finds it among the alternatives, or adds it to them; NULL if there is no room. */
static HiveJsonGap *
add_gap(HiveJsonLayouts *layouts, HiveJsonGap **link, HiveSlice text)
{
	for (int tried = 0; *link != NULL; link = &(*link)->alternative)
	{
		if (hive_slice_equals(hive_slice((*link)->text, (*link)->len), text))
			return *link;
		if (++tried == MAX_ALTERNATIVES)
			return NULL;
	}
	if (layouts->context->mem_allocated > MAX_MEMORY)
		return NULL;
	*link = MemoryContextAllocZero(layouts->context, offsetof(HiveJsonGap, text) +
														 TYPEALIGN(HIVE_VECTOR_SIZE, text.len));
	(*link)->len = text.len;
	memcpy((*link)->text, text.data, text.len);
	return *link;
}

/* A key is the only string that a colon follows. */
static bool
is_scalar_value(const HiveJson *json, const HiveJsonNode *node)
{
	const char *after = json->text + node->end;

	return node->kind < HIVE_JSON_ARRAY && after[strspn(after, " \n\r\t")] != ':';
}

HiveJsonLayout
hive_json_learn_layout(HiveJsonLayouts *layouts, const HiveJson *json)
{
	static HiveJsonLayout last_number;
	const HiveJsonNode *root = json->nodes;
	HiveJsonGap **link = &layouts->first;
	HiveJsonGap *gap;
	int start = 0;

	if (root->kind < HIVE_JSON_ARRAY || root->end > MAX_DOCUMENT_SIZE)
		return HIVE_JSON_NO_LAYOUT;
	if (layouts->context == NULL)
		layouts->context =
			AllocSetContextCreate(json->context, "pg_hive JSON layouts", ALLOCSET_DEFAULT_SIZES);
	for (const HiveJsonNode *node = root; node < root + root->size; node++)
	{
		if (!is_scalar_value(json, node))
			continue;
		gap = add_gap(layouts, link, hive_slice(json->text + start, node->start - start));
		if (gap == NULL)
			return HIVE_JSON_NO_LAYOUT;
		gap->node = (int32) (node - root);
		link = &gap->next;
		start = node->end;
	}
	gap = add_gap(layouts, link, hive_slice(json->text + start, root->end - start));
	if (gap == NULL)
		return HIVE_JSON_NO_LAYOUT;
	if (gap->layout == HIVE_JSON_NO_LAYOUT)
		gap->layout = ++last_number;
	return gap->layout;
}

void
hive_json_forget_layouts(HiveJsonLayouts *layouts)
{
	if (layouts->context != NULL)
		MemoryContextReset(layouts->context);
	layouts->first = NULL;
}
