/*
 * settings.h
 *		What SET and USE have said: Hive's settings, the user's variables, the current database.
 *
 * Settings are read while compiling; what a step needs of them goes into its SQL.  One that changes
 * answers has a row in the table in settings.c, which gives its default, or refuses other values.
 */
#ifndef HIVEQL_SETTINGS_H
#define HIVEQL_SETTINGS_H

#include "nodes/pg_list.h"

/* The value that was set, else the default in the table, else NULL. */
extern const char *hiveql_setting(const char *name);

/* For settings that the table gives a default of that type. */
extern bool hiveql_setting_is_on(const char *name);
extern int hiveql_setting_integer(const char *name);

/* In lower case; "default" until USE names another. */
extern const char *hiveql_current_database(void);
extern void hiveql_use_database(const char *name);

/* The name may start with "hivevar:", "hiveconf:" or "system:". */
extern void hiveql_set(const char *name, const char *value);

/* What ${name} stands for, or NULL. */
extern const char *hiveql_variable(const char *name);

/* One setting, or with NULL all of them.  Variables stay. */
extern void hiveql_reset(const char *name);

/* Of C strings, sorted: all that has been set.  A variable's name has its prefix. */
extern List *hiveql_setting_names(void);

/* Between these two, changes go to a copy, or to the defaults, and are dropped.  Pairs nest. */
extern void hiveql_settings_push(bool inherit);
extern void hiveql_settings_pop(void);

extern void hiveql_settings_init(void);

#endif /* HIVEQL_SETTINGS_H */
