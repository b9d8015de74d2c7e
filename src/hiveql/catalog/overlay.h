/*
 * overlay.h
 *		The store behind the overlay, for the files of this folder.
 */
#ifndef HIVEQL_OVERLAY_H
#define HIVEQL_OVERLAY_H

#include "common/hive_type.h"
#include "nodes/pg_list.h"

typedef enum HiveOverlayKind
{
	HIVE_OVERLAY_DATABASE,
	HIVE_OVERLAY_TABLE,
	HIVE_OVERLAY_TEMPORARY_TABLE,
	HIVE_OVERLAY_VIEWED_TABLE, /* one that a view reads, or did */
	HIVE_OVERLAY_FUNCTION,
	HIVE_OVERLAY_MACRO
} HiveOverlayKind;

typedef struct HiveOverlayEntry
{
	HiveOverlayKind kind;
	const char *scope; /* a schema or, of a temporary table, its database; else empty */
	const char *name;
	const void *object; /* NULL if it was dropped */
} HiveOverlayEntry;

/* NULL if the overlay says nothing of it. */
extern const HiveOverlayEntry *hiveql_overlay_find(HiveOverlayKind kind, const char *scope,
												   const char *name);

extern void hiveql_overlay_put(HiveOverlayKind kind, const char *scope, const char *name,
							   const void *object, void *(*copy)(const void *) );

/* The names that Postgres has, as the overlay changes them: sorted, and each once. */
extern List *hiveql_overlay_names(HiveOverlayKind kind, const char *scope, const List *names);

extern const HiveType *hiveql_copy_type(const HiveType *type);

#endif /* HIVEQL_OVERLAY_H */
