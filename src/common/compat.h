/*
 * compat.h
 *		Every difference between the supported PostgreSQL versions.
 */
#ifndef HIVE_COMPAT_H
#define HIVE_COMPAT_H

#if PG_VERSION_NUM < 140000
#error "pg_hive needs PostgreSQL 14 or later"
#endif

#if PG_VERSION_NUM >= 160000
#include "varatt.h"
#endif

#endif /* HIVE_COMPAT_H */
