/*
 * privilege.h
 *		Guarding what reaches outside the database.
 */
#ifndef HIVE_PRIVILEGE_H
#define HIVE_PRIVILEGE_H

/* "action" completes "permission denied to". */
extern void hive_require_role(Oid role, const char *action);

#endif /* HIVE_PRIVILEGE_H */
