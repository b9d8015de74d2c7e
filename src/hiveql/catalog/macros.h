/*
 * macros.h
 *		Temporary macros.
 */
#ifndef HIVEQL_MACROS_H
#define HIVEQL_MACROS_H

#include "hiveql/parse/tree.h"

typedef struct HiveMacro
{
	const char *name;
	List *parameters; /* of HiveColumnDef */
	const char *body; /* for hiveql_parse_stored_expression; it was analyzed once already */
} HiveMacro;

/* NULL if there is none.  A role sees only its own. */
extern const HiveMacro *hiveql_find_macro(const char *name);

/* Of C strings. */
extern List *hiveql_macro_names(void);

/* In the overlay, if there is one.  A macro without a body is a dropped one. */
extern void hiveql_record_macro(const HiveMacro *macro);

#endif /* HIVEQL_MACROS_H */
