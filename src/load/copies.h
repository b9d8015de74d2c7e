/*
 * copies.h
 *		Which of a LOCATION's files have been copied, so that those that come later are too.
 */
#ifndef HIVE_COPIES_H
#define HIVE_COPIES_H

#include "utils/jsonb.h"

/* The note that tells, which a table has if it was created with a LOCATION. */
#define HIVE_COPIES_NOTE "hive_copies"

/* The compiler keeps a table's notes, so _PG_init fills this in. */
typedef struct HiveTableNotes
{
	Jsonb *(*read)(Oid relid, const char *name);
	void (*write)(Oid relid, const char *name, const char *json);
} HiveTableNotes;

extern HiveTableNotes hive_table_notes;

#endif /* HIVE_COPIES_H */
