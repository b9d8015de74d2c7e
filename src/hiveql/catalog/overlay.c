/*
 * overlay.c
 *		What the statements compiled so far would have done to the catalog.
 */
#include "postgres.h"

#include "common/hashfn.h"
#include "hiveql/catalog/catalog.h"
#include "hiveql/catalog/overlay.h"
#include "utils/hsearch.h"
#include "utils/memutils.h"

typedef struct Overlay
{
	MemoryContext context;
	HTAB *entries; /* of HiveOverlayEntry */
	struct Overlay *outer;
} Overlay;

static Overlay *overlay = NULL;

static uint32
hash_entry(const void *key, Size size pg_attribute_unused())
{
	const HiveOverlayEntry *entry = key;

	return hash_bytes((const unsigned char *) entry->name, (int) strlen(entry->name));
}

static int
compare_entries(const void *left, const void *right, Size size pg_attribute_unused())
{
	const HiveOverlayEntry *a = left;
	const HiveOverlayEntry *b = right;

	return a->kind != b->kind || strcmp(a->name, b->name) != 0 || strcmp(a->scope, b->scope) != 0;
}

void
hiveql_overlay_begin(void)
{
	HASHCTL control = {
		.keysize = offsetof(HiveOverlayEntry, object),
		.entrysize = sizeof(HiveOverlayEntry),
		.hash = hash_entry,
		.match = compare_entries,
		.hcxt = AllocSetContextCreate(TopMemoryContext, "HiveQL overlay", ALLOCSET_DEFAULT_SIZES),
	};
	Overlay *inner = MemoryContextAlloc(control.hcxt, sizeof(Overlay));

	inner->context = control.hcxt;
	inner->entries = hash_create("HiveQL overlay", 64, &control,
								 HASH_ELEM | HASH_FUNCTION | HASH_COMPARE | HASH_CONTEXT);
	inner->outer = overlay;
	overlay = inner;
}

void
hiveql_overlay_end(void)
{
	Overlay *inner = overlay;

	overlay = inner->outer;
	MemoryContextDelete(inner->context);
}

bool
hiveql_overlay_is_active(void)
{
	return overlay != NULL;
}

const HiveOverlayEntry *
hiveql_overlay_find(HiveOverlayKind kind, const char *scope, const char *name)
{
	HiveOverlayEntry key = {.kind = kind, .scope = scope, .name = name};

	return overlay == NULL ? NULL : hash_search(overlay->entries, &key, HASH_FIND, NULL);
}

void
hiveql_overlay_put(HiveOverlayKind kind, const char *scope, const char *name, const void *object,
				   void *(*copy)(const void *) )
{
	HiveOverlayEntry entry = {.kind = kind};
	MemoryContext caller;

	if (overlay == NULL)
		return;
	caller = MemoryContextSwitchTo(overlay->context);
	entry.scope = pstrdup(scope);
	entry.name = pstrdup(name);
	entry.object = object == NULL ? NULL : copy(object);
	*(HiveOverlayEntry *) hash_search(overlay->entries, &entry, HASH_ENTER, NULL) = entry;
	MemoryContextSwitchTo(caller);
}

List *
hiveql_overlay_names(HiveOverlayKind kind, const char *scope, const List *names)
{
	List *all = list_copy(names);
	List *result = NIL;
	ListCell *cell;

	if (overlay != NULL)
	{
		HASH_SEQ_STATUS scan;
		const HiveOverlayEntry *entry;

		hash_seq_init(&scan, overlay->entries);
		while ((entry = hash_seq_search(&scan)) != NULL)
			if (entry->kind == kind && strcmp(entry->scope, scope) == 0)
				all = lappend(all, pstrdup(entry->name));
	}
	hiveql_sort_names(all);
	foreach(cell, all)
	{
		const HiveOverlayEntry *entry = hiveql_overlay_find(kind, scope, lfirst(cell));

		if ((entry == NULL || entry->object != NULL) &&
			(result == NIL || strcmp(llast(result), lfirst(cell)) != 0))
			result = lappend(result, lfirst(cell));
	}
	return result;
}

const HiveType *
hiveql_copy_type(const HiveType *type)
{
	HiveType *copy = palloc(sizeof(HiveType));

	*copy = *type;
	if (type->child_count == 0)
		return copy;
	copy->children = palloc(type->child_count * sizeof(HiveType *));
	copy->names = type->names == NULL ? NULL : palloc(type->child_count * sizeof(char *));
	for (int i = 0; i < type->child_count; i++)
	{
		copy->children[i] = hiveql_copy_type(type->children[i]);
		if (type->names != NULL)
			copy->names[i] = pstrdup(type->names[i]);
	}
	return copy;
}
