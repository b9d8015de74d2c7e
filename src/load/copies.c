/*
 * copies.c
 *		Which of a LOCATION's files have been copied, so that those that come later are too.
 *
 * A list of the files would be too much for the catalog.  So a partition has a receipt: how many
 * files were copied, how many rows they gave, and the sum of a hash of each one's name and size.
 * If its oldest files still have that sum, the others are new.
 */
#include "postgres.h"

#include <inttypes.h>

#include "common/hashfn.h"
#include "load/copies.h"
#include "load/load.h"
#include "storage/lmgr.h"
#include "utils/builtins.h"
#include "utils/rel.h"

HiveTableNotes hive_table_notes;

static uint64
hash_text(const char *text, uint64 seed)
{
	return hash_bytes_extended((const unsigned char *) text, (int) strlen(text), seed);
}

/* A hash, since every role can read the catalog. */
static char *
receipt_key(const HiveFileGroup *group)
{
	uint64 hash = 0;

	for (int i = 0; i < list_length(group->keys); i++)
		hash = hash_text(list_nth(group->keys, i), hash);
	return psprintf("%" PRIx64, (uint64_t) hash);
}

/* The same whether the statement names the table's folder or the partition's. */
static const char *
name_in_partition(const HiveFile *file)
{
	const char *name = file->listed.relative_path;
	const char *slash;

	while ((slash = strchr(name, '/')) != NULL && memchr(name, '=', slash - name) != NULL)
		name = slash + 1;
	return name;
}

static uint64
sum_of_files(const List *files, int count)
{
	uint64 sum = 0;

	for (int i = 0; i < count; i++)
	{
		const HiveFile *file = list_nth(files, i);

		sum += hash_text(name_in_partition(file), (uint64) file->listed.size);
	}
	return sum;
}

static int
compare_ages(const ListCell *a, const ListCell *b)
{
	const HiveFile *x = lfirst(a);
	const HiveFile *y = lfirst(b);

	if (x->listed.modified != y->listed.modified)
		return x->listed.modified < y->listed.modified ? -1 : 1;
	return x->position - y->position;
}

static bool
find_receipt(const HiveLoader *loader, const HiveFileGroup *group, HiveReceipt *receipt)
{
	const char *key = receipt_key(group);
	const JsonbValue *value;
	char *cursor;

	if (loader->receipts == NULL || !JB_ROOT_IS_OBJECT(loader->receipts))
		return false;
	value = getKeyJsonValueFromContainer(&loader->receipts->root, key, (int) strlen(key), NULL);
	if (value == NULL || value->type != jbvString)
		return false;
	cursor = pnstrdup(value->val.string.val, value->val.string.len);
	receipt->file_count = strtoull(cursor, &cursor, 10);
	receipt->row_count = strtoull(cursor, &cursor, 10);
	receipt->file_sum = strtoull(cursor, &cursor, 16);
	return true;
}

void
hive_read_receipts(HiveLoader *loader)
{
	LockRelationOid(RelationGetRelid(loader->table), ShareUpdateExclusiveLock);
	loader->receipts = hive_table_notes.read(RelationGetRelid(loader->table), HIVE_COPIES_NOTE);
}

HiveCopyState
hive_leave_out_copied(HiveLoader *loader, HiveFileGroup *group)
{
	HiveReceipt receipt;
	List *files;

	if (hive_count_partition_rows(loader, group, 1) == 0)
		return HIVE_COPY_DUE;
	if (!find_receipt(loader, group, &receipt))
		return HIVE_COPY_DONE;
	files = list_copy(group->files);
	list_sort(files, compare_ages);
	if (receipt.file_count > (uint64) list_length(files) ||
		receipt.file_sum != sum_of_files(files, (int) receipt.file_count))
		return HIVE_COPY_OUTDATED;
	if (receipt.file_count == (uint64) list_length(files))
		return HIVE_COPY_DONE;

	/* Rows that came in another way may be those of the new files. */
	if (hive_count_partition_rows(loader, group, 0) != receipt.row_count)
		return HIVE_COPY_OUTDATED;
	group->receipt = receipt;
	group->files = list_copy_tail(files, (int) receipt.file_count);
	return HIVE_COPY_DUE;
}

void
hive_write_receipts(const HiveLoader *loader, Oid relid, const List *groups)
{
	StringInfoData json;
	Jsonb *all;

	if (loader->receipts == NULL || groups == NIL)
		return;
	initStringInfo(&json);
	for (int i = 0; i < list_length(groups); i++)
	{
		const HiveFileGroup *group = list_nth(groups, i);
		int count = list_length(group->files);

		appendStringInfo(&json, "%c\"%s\":\"" UINT64_FORMAT " " UINT64_FORMAT " %" PRIx64 "\"",
						 i == 0 ? '{' : ',', receipt_key(group), group->receipt.file_count + count,
						 group->receipt.row_count,
						 (uint64_t) (group->receipt.file_sum + sum_of_files(group->files, count)));
	}
	appendStringInfoChar(&json, '}');
	all = DatumGetJsonbP(
		DirectFunctionCall2(jsonb_concat, JsonbPGetDatum(loader->receipts),
							DirectFunctionCall1(jsonb_in, CStringGetDatum(json.data))));
	hive_table_notes.write(relid, HIVE_COPIES_NOTE, JsonbToCString(NULL, &all->root, 0));
}
