/*
 * escape.h
 *		The escaping that hive.transform.escape.input turns on.
 */
#ifndef HIVE_TRANSFORM_ESCAPE_H
#define HIVE_TRANSFORM_ESCAPE_H

#include "common/slice.h"
#include "lib/stringinfo.h"

extern void hive_escape_line(HiveSlice line, StringInfo out);
extern HiveSlice hive_unescape_line(HiveSlice line);

#endif /* HIVE_TRANSFORM_ESCAPE_H */
