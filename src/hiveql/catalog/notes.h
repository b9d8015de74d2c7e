/*
 * notes.h
 *		JSON that is kept with a table, a view or a schema.
 *
 * A note is the constant in a call hive_properties('...') that is always true.  A table has it in a
 * CHECK constraint, a view in a rule that does nothing, and a schema in a domain's constraint, each
 * under the note's name.  So it is dumped, renamed and dropped with its owner.
 */
#ifndef HIVEQL_NOTES_H
#define HIVEQL_NOTES_H

#include "nodes/primnodes.h"
#include "utils/jsonb.h"

#define HIVEQL_METADATA_NOTE "hive_properties"
#define HIVEQL_PARTITIONS_NOTE "hive_partitions"

/* NULL if there is none. */
extern Jsonb *hiveql_relation_note(Oid relid, const char *name);
extern Jsonb *hiveql_schema_note(Oid schema, const char *name);

/*
 * Rewrites a table's note without holding up its readers and writers.  The caller has checked the
 * user's privileges, and took a ShareUpdateExclusiveLock before reading the old note.  False if the
 * note has to be written by ALTER TABLE: it is not there yet, or other tables inherit it.
 */
extern bool hiveql_rewrite_note(Oid relid, const char *name, Jsonb *note);

/* The constant last argument, if the node is a call of this function of ours; else NULL. */
extern Const *hiveql_marker_argument(Node *node, const char *function);

#endif /* HIVEQL_NOTES_H */
