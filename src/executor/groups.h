/*
 * groups.h
 *		Finding a row's group by the bytes of its keys.
 */
#ifndef HIVE_GROUPS_H
#define HIVE_GROUPS_H

#include "executor/tuptable.h"
#include "nodes/pg_list.h"

typedef struct HiveGroupKey
{
	int input;	/* the place in a row */
	int column; /* and in a group */
	int16 length;
	bool by_value;
} HiveGroupKey;

/* A group is an array of cells, which starts as a copy of "blank" with the keys filled in. */
typedef struct HiveGroups
{
	HiveGroupKey *keys;
	int key_count;
	NullableDatum *blank;
	int width;

	MemoryContext context;
	List *all; /* in order of appearance */
	struct groups_hash *table;
	MemoryContext scratch; /* for detoasted keys */
} HiveGroups;

/* Makes room for keys and blank cells, which the caller then gives. */
extern void hive_groups_init(HiveGroups *groups, int width);

/* Adds the group if it is new.  The row's values must have been extracted. */
extern NullableDatum *hive_groups_find(HiveGroups *groups, const TupleTableSlot *row);

extern void hive_groups_clear(HiveGroups *groups);

#endif /* HIVE_GROUPS_H */
