/*
 * groups.c
 *		Finding a row's group by the bytes of its keys.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/hashfn.h"
#include "executor/groups.h"
#include "executor/node.h"
#include "utils/datum.h"
#include "utils/memutils.h"

#define FIRST_SIZE 256
#define GOLDEN_RATIO UINT64CONST(0x9E3779B97F4A7C15)

typedef struct GroupEntry
{
	const void *key; /* the group's cells; while it is sought, the row */
	uint32 hash;
	char status;
} GroupEntry;

static inline HiveSlice
key_bytes(const HiveGroupKey *key, Datum value)
{
	if (likely(key->length == -1))
		return hive_datum_bytes(value);
	return hive_slice(DatumGetPointer(value), (int) datumGetSize(value, false, key->length));
}

static inline uint32
hash_row(const HiveGroups *groups, const TupleTableSlot *row)
{
	uint64 hash = 0;

	for (const HiveGroupKey *key = groups->keys; key < groups->keys + groups->key_count; key++)
	{
		uint64 value = row->tts_values[key->input];
		HiveSlice bytes;

		if (row->tts_isnull[key->input])
			value = 0;
		else if (!key->by_value)
		{
			bytes = key_bytes(key, value);
			value = hash_bytes((const unsigned char *) bytes.data, bytes.len);
		}
		hash = (hash ^ value ^ value >> 32) * GOLDEN_RATIO;
		hash ^= hash >> 32;
	}
	return (uint32) hash;
}

static inline bool
is_group_of(const HiveGroups *groups, const NullableDatum *cells, const TupleTableSlot *row)
{
	for (const HiveGroupKey *key = groups->keys; key < groups->keys + groups->key_count; key++)
	{
		NullableDatum cell = cells[key->column];
		Datum value = row->tts_values[key->input];

		if (cell.isnull != row->tts_isnull[key->input])
			return false;
		if (!cell.isnull && cell.value != value &&
			(key->by_value ||
			 !hive_slice_equals(key_bytes(key, cell.value), key_bytes(key, value))))
			return false;
	}
	return true;
}

#define SH_PREFIX groups
#define SH_ELEMENT_TYPE GroupEntry
#define SH_KEY_TYPE const void *
#define SH_KEY key
#define SH_HASH_KEY(table, row) hash_row((table)->private_data, row)
#define SH_EQUAL(table, cells, row) is_group_of((table)->private_data, cells, row)
#define SH_STORE_HASH
#define SH_GET_HASH(table, entry) (entry)->hash
#define SH_SCOPE static inline
#define SH_DECLARE
#define SH_DEFINE
#include "lib/simplehash.h"

void
hive_groups_init(HiveGroups *groups, int width)
{
	*groups = (HiveGroups){
		.keys = palloc(width * sizeof(HiveGroupKey)),
		.blank = palloc0(width * sizeof(NullableDatum)),
		.width = width,
	};
	groups->context =
		AllocSetContextCreate(CurrentMemoryContext, "pg_hive groups", ALLOCSET_DEFAULT_MINSIZE,
							  ALLOCSET_DEFAULT_INITSIZE, (Size) 256 * 1024);
	groups->scratch =
		AllocSetContextCreate(CurrentMemoryContext, "pg_hive keys", ALLOCSET_DEFAULT_SIZES);
	hive_groups_clear(groups);
}

static pg_noinline NullableDatum *
add_group(HiveGroups *groups, const TupleTableSlot *row)
{
	MemoryContext caller = MemoryContextSwitchTo(groups->context);
	NullableDatum *cells = palloc(groups->width * sizeof(NullableDatum));

	memcpy(cells, groups->blank, groups->width * sizeof(NullableDatum));
	for (const HiveGroupKey *key = groups->keys; key < groups->keys + groups->key_count; key++)
	{
		NullableDatum *cell = &cells[key->column];

		*cell = (NullableDatum){row->tts_values[key->input], row->tts_isnull[key->input]};
		if (!cell->isnull && !key->by_value)
			cell->value = key->length == -1 ? PointerGetDatum(PG_DETOAST_DATUM_COPY(cell->value))
											: datumCopy(cell->value, false, key->length);
	}
	groups->all = lappend(groups->all, cells);
	MemoryContextSwitchTo(caller);
	return cells;
}

NullableDatum *
hive_groups_find(HiveGroups *groups, const TupleTableSlot *row)
{
	MemoryContext caller = MemoryContextSwitchTo(groups->scratch);
	uint32 hash = hash_row(groups, row);
	GroupEntry *entry = groups_lookup_hash(groups->table, row, hash);
	bool found;

	if (unlikely(entry == NULL))
	{
		entry = groups_insert_hash(groups->table, row, hash, &found);
		entry->key = add_group(groups, row);
	}
	MemoryContextSwitchTo(caller);
	hive_tidy(groups->scratch);
	return unconstify(void *, entry->key);
}

void
hive_groups_clear(HiveGroups *groups)
{
	MemoryContextReset(groups->context);
	groups->all = NIL;
	groups->table = groups_create(groups->context, FIRST_SIZE, groups);
}
