/*
 * partitions.c
 *		Finding each file's partition from the key=value folders that it lies in.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/printable.h"
#include "common/utf8.h"
#include "executor/spi.h"
#include "load/load.h"
#include "mb/pg_wchar.h"
#include "miscadmin.h"
#include "utils/builtins.h"
#include "utils/rel.h"
#include "value/convert.h"

/* Where Tez puts the rows of each branch of a UNION ALL. */
#define UNION_FOLDER HIVE_LITERAL("HIVE_UNION_SUBDIR_")

static int
first_key_column(const HiveLoader *loader)
{
	return loader->columns.count - list_length(loader->partition);
}

static const char *
key_name(const HiveLoader *loader, int key)
{
	return loader->columns.items[first_key_column(loader) + key].name;
}

static bool
next_folder(const char **cursor, HiveSlice *folder)
{
	const char *slash;

	*cursor += strspn(*cursor, "/");
	slash = strchr(*cursor, '/');
	if (slash == NULL)
		return false;
	*folder = hive_slice_between(*cursor, slash);
	*cursor = slash;
	return true;
}

/* FileUtils.unescapePathName: each %XX is one character, and any other % stays. */
static char *
unescape_path_name(HiveSlice name)
{
	char *plain = palloc(name.len + 1);
	char *end = plain;

	for (int i = 0; i < name.len; i++)
	{
		char byte;

		if (name.data[i] == '%' && i + 2 < name.len && isxdigit((uint8) name.data[i + 1]) &&
			isxdigit((uint8) name.data[i + 2]) && hex_decode(name.data + i + 1, 2, &byte) == 1)
		{
			end = hive_utf8_put(end, (uint8) byte);
			i += 2;
		}
		else
			*end++ = name.data[i];
	}
	*end = '\0';
	if (pg_encoding_verifymbstr(PG_UTF8, plain, (int) (end - plain)) < end - plain)
		ereport(ERROR, (errcode(ERRCODE_CHARACTER_NOT_IN_REPERTOIRE),
						errmsg("the folder name \"%s\" is not UTF-8", hive_printable(name))));
	return plain;
}

/* The position of the key that the folder gives a value, or -1. */
static int
key_of_folder(const HiveLoader *loader, HiveSlice folder, char **value)
{
	const char *equals = memchr(folder.data, '=', folder.len);
	int column;

	if (equals == NULL)
		return -1;
	column = hive_type_field(
		loader->serde.struct_type,
		hive_slice_from_cstring(unescape_path_name(hive_slice_between(folder.data, equals))));
	*value = unescape_path_name(hive_slice_between(equals + 1, hive_slice_end(folder)));
	return Max(column - first_key_column(loader), -1);
}

static bool
is_acid_folder(HiveSlice folder)
{
	static const char *const prefixes[] = {"base_", "delta_", "delete_delta_"};

	/* A folder is followed by a slash, so looking one byte past the prefix is safe. */
	for (size_t i = 0; i < lengthof(prefixes); i++)
		if (hive_slice_starts_with(folder, hive_slice_from_cstring(prefixes[i])) &&
			strspn(folder.data + strlen(prefixes[i]), "0123456789") >= 7)
			return true;
	return false;
}

static void
check_plain_folder(const HiveLoader *loader, const HiveFile *file, HiveSlice folder)
{
	if (is_acid_folder(folder))
		ereport(
			ERROR,
			(errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
			 errmsg("reading the base and delta folders of an ACID table is not supported"),
			 errdetail("File \"%s\" is in one, and only Hive's metastore knows which of its "
					   "rows were committed.",
					   file->name),
			 errhint("In Hive, copy the rows into an external table, and load that one's files.")));
	if (loader->mode <= HIVE_LOAD_OVERWRITE && !hive_slice_starts_with(folder, UNION_FOLDER))
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("the subfolder \"%s\" is not a partition of table \"%s\"",
							   hive_printable(folder), RelationGetRelationName(loader->table)),
						errdetail("It holds file \"%s\".", file->name),
						errhint("Name the files themselves with a glob, such as 'folder/*/*'.")));
}

static List *
keys_of_file(const HiveLoader *loader, const HiveFile *file)
{
	List *keys = list_copy(loader->partition);
	const char *cursor = file->listed.relative_path;
	HiveSlice folder;

	while (next_folder(&cursor, &folder))
	{
		char *value = NULL;
		int key = key_of_folder(loader, folder, &value);

		if (key < 0)
		{
			if (folder.data >= file->listed.unnamed_path || is_acid_folder(folder))
				check_plain_folder(loader, file, folder);
		}
		else if (list_nth(keys, key) == NULL)
			lfirst(list_nth_cell(keys, key)) = value;
		else if (folder.data >= file->listed.unnamed_path &&
				 strcmp(list_nth(keys, key), value) != 0)
			ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
							errmsg("file \"%s\" is in another partition than the one being loaded",
								   file->name),
							errhint("Name the partition's own folder, or leave out the PARTITION "
									"clause to load all folders.")));
	}
	return keys;
}

static int
count_missing(const List *keys)
{
	int count = 0;

	for (int i = 0; i < list_length(keys); i++)
		count += list_nth(keys, i) == NULL;
	return count;
}

bool
hive_keys_are_in_rows(const HiveLoader *loader, const List *files)
{
	if (loader->partition == NIL || loader->mode > HIVE_LOAD_OVERWRITE)
		return false;
	for (int i = 0; i < list_length(files); i++)
		if (count_missing(keys_of_file(loader, list_nth(files, i))) <
			list_length(loader->partition))
			return false;
	return true;
}

/* As in Hive, a key that a PARTITION clause leaves open is in the default partition. */
static void
complete_keys(const HiveLoader *loader, const HiveFile *file, List *keys)
{
	bool has_clause = count_missing(loader->partition) < list_length(keys);

	for (int i = 0; i < list_length(keys); i++)
		if (list_nth(keys, i) == NULL && has_clause)
			lfirst(list_nth_cell(keys, i)) = HIVE_DEFAULT_PARTITION;
		else if (list_nth(keys, i) == NULL)
			ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
							errmsg("file \"%s\" has no value for the partition column \"%s\"",
								   file->name, key_name(loader, i)),
							errhint("Put it in a folder named %s=VALUE, or name its partition in a "
									"PARTITION clause.",
									key_name(loader, i))));
}

static bool
same_keys(const List *a, const List *b)
{
	for (int i = 0; i < list_length(a); i++)
		if (strcmp(list_nth(a, i), list_nth(b, i)) != 0)
			return false;
	return true;
}

List *
hive_group_files(const HiveLoader *loader, const List *files)
{
	List *groups = NIL;
	HiveFileGroup *group = NULL;

	for (int i = 0; i < list_length(files); i++)
	{
		HiveFile *file = list_nth(files, i);
		List *keys = keys_of_file(loader, file);

		CHECK_FOR_INTERRUPTS();
		complete_keys(loader, file, keys);
		if (group == NULL || !same_keys(group->keys, keys))
		{
			group = palloc0(sizeof(HiveFileGroup));
			group->keys = keys;
			groups = lappend(groups, group);
		}
		group->files = lappend(group->files, file);
	}
	return groups;
}

/* Hive would take the open keys from those fields, so the rows may be in the wrong partition. */
void
hive_check_open_keys(const HiveLoader *loader)
{
	int open_count = count_missing(loader->partition);

	if (open_count > 0 && open_count < list_length(loader->partition) &&
		loader->misfits[HIVE_LINE_LONG].count > 0)
		ereport(
			ERROR,
			(errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
			 errmsg(
				 "taking some partition keys from PARTITION and the others from the rows is not supported"),
			 errdetail("Line %lld of file \"%s\" has more fields than the table has data columns.",
					   (long long) loader->misfits[HIVE_LINE_LONG].first_line,
					   loader->misfits[HIVE_LINE_LONG].first_file->name),
			 errhint("Load the file into a table without partitions, and INSERT from there.")));
}

void
hive_default_partition_keys(HiveLoader *loader)
{
	for (int i = first_key_column(loader); i < loader->columns.count; i++)
		if (hive_kind_is_string(loader->columns.items[i].type->kind) &&
			(loader->nulls[i] || hive_datum_bytes(loader->values[i]).len == 0))
			loader->nulls[i] =
				!hive_cast_from_text(loader->columns.items[i].type,
									 HIVE_LITERAL(HIVE_DEFAULT_PARTITION), &loader->values[i]);
}

/* A folder that says false means it, though Hive's cast makes any text true. */
static bool
read_key(const HiveType *type, HiveSlice text, Datum *value)
{
	return type->kind == HIVE_BOOLEAN ? hive_field_from_text(type, text, value)
									  : hive_cast_from_text(type, text, value);
}

void
hive_enter_partition(HiveLoader *loader, const HiveFileGroup *group)
{
	for (int key = 0; key < list_length(group->keys); key++)
	{
		int i = first_key_column(loader) + key;
		const HiveRowColumn *column = &loader->columns.items[i];
		HiveSlice text = hive_slice_from_cstring(list_nth(group->keys, key));
		bool is_default =
			text.len == 0 || hive_slice_equals(text, HIVE_LITERAL(HIVE_DEFAULT_PARTITION));

		if (is_default)
			text = HIVE_LITERAL(HIVE_DEFAULT_PARTITION);
		loader->nulls[i] = is_default && !hive_kind_is_string(column->type->kind);
		if (!loader->nulls[i] && (!hive_kind_is_primitive(column->type->kind) ||
								  !read_key(column->type, text, &loader->values[i])))
			ereport(ERROR,
					(errcode(ERRCODE_INVALID_TEXT_REPRESENTATION),
					 errmsg("the value \"%s\" of the partition column \"%s\" is not of type %s",
							hive_excerpt(text), column->name, hive_kind_name(column->type->kind)),
					 errdetail("It is in the path of file \"%s\".",
							   ((HiveFile *) linitial(group->files))->name)));
		if (column->cast != NULL)
			loader->values[i] =
				hive_row_cast(&loader->columns, column, loader->values[i], &loader->nulls[i]);
	}
}

/* The command is the start, FROM with the partition's condition, and the end. */
static void
run_on_partition(HiveLoader *loader, const HiveFileGroup *group, const char *start, const char *end)
{
	int first = first_key_column(loader);
	int count = list_length(group->keys);
	Oid *types = palloc(count * sizeof(Oid));
	char *nulls = palloc(count);
	StringInfoData sql;

	hive_enter_partition(loader, group);
	initStringInfo(&sql);
	appendStringInfo(&sql, "%s FROM %s WHERE true", start, hive_relation_sql(loader->table));
	for (int key = 0; key < count; key++)
	{
		types[key] = TupleDescAttr(loader->descriptor, first + key)->atttypid;
		nulls[key] = loader->nulls[first + key] ? 'n' : ' ';
		appendStringInfo(&sql, " AND %s %s", quote_identifier(key_name(loader, key)),
						 nulls[key] == 'n' ? "IS NULL" : psprintf("= $%d", key + 1));
	}
	appendStringInfoString(&sql, end);
	if (SPI_execute_with_args(sql.data, count, types, loader->values + first, nulls, false, 0) < 0)
		elog(ERROR, "could not run: %s", sql.data);
}

uint64
hive_count_partition_rows(HiveLoader *loader, const HiveFileGroup *group, int limit)
{
	bool isnull;
	int64 count;

	run_on_partition(loader, group, "SELECT pg_catalog.count(*) FROM (SELECT",
					 limit > 0 ? psprintf(" LIMIT %d) t", limit) : ") t");
	count = DatumGetInt64(SPI_getbinval(SPI_tuptable->vals[0], SPI_tuptable->tupdesc, 1, &isnull));
	SPI_freetuptable(SPI_tuptable);
	return count;
}

void
hive_empty_partition(HiveLoader *loader, const HiveFileGroup *group)
{
	run_on_partition(loader, group, "DELETE", "");
}
