/*
 * storage.h
 *		What a table's properties say of its files.
 *
 * The properties are those that Hive hands a SerDe: the SerDe's and the table's own, with the
 * classes under "serialization.lib" and "file.inputformat".
 */
#ifndef HIVE_STORAGE_H
#define HIVE_STORAGE_H

#include "nodes/pg_list.h"
#include "value/row_format.h"

#define HIVE_SERDE_PROPERTY "serialization.lib"
#define HIVE_INPUT_FORMAT_PROPERTY "file.inputformat"

/* What a NULL or empty partition key is in a folder's name and in a string column. */
#define HIVE_DEFAULT_PARTITION "__HIVE_DEFAULT_PARTITION__"

typedef enum HiveSerDeKind
{
	HIVE_SERDE_DELIMITED,
	HIVE_SERDE_MULTI_DELIMITED,
	HIVE_SERDE_CSV,
	HIVE_SERDE_REGEX,
	HIVE_SERDE_JSON,
	HIVE_SERDE_JAVA /* any other, and any in a file that is not text */
} HiveSerDeKind;

/* A text[] as a List of C strings in UTF-8, with NULL for a NULL element. */
extern List *hive_string_list(Datum array);

/* From a list of "key=value", in which the last wins; NULL if it is not set. */
extern const char *hive_property(const List *properties, const char *key);
extern bool hive_property_is_on(const List *properties, const char *key);

/* 0 if it is not set. */
extern int hive_count_property(const List *properties, const char *key, int most);

extern HiveSerDeKind hive_serde_kind(const List *properties);
extern HiveRowFormat hive_row_format_of(const List *properties);

/* NULL for UTF-8. */
extern struct HiveCharset *hive_charset_of(const List *properties);

#endif /* HIVE_STORAGE_H */
