/*
 * privilege.c
 *		Guarding what reaches outside the database.
 */
#include "postgres.h"

#include "common/privilege.h"
#include "miscadmin.h"
#include "utils/acl.h"

void
hive_require_role(Oid role, const char *action)
{
	if (!has_privs_of_role(GetUserId(), role))
		ereport(
			ERROR,
			(errcode(ERRCODE_INSUFFICIENT_PRIVILEGE), errmsg("permission denied to %s", action),
			 errhint("Ask for membership in the role \"%s\".", GetUserNameFromId(role, false))));
}
