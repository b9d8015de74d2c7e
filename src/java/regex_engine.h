/*
 * regex_engine.h
 *		Running a pattern on PCRE2.
 */
#ifndef HIVE_REGEX_ENGINE_H
#define HIVE_REGEX_ENGINE_H

#include "common/slice.h"

typedef struct HiveRegexEngine HiveRegexEngine;

/* Keeps the pattern, which must be valid.  All is freed with the current memory context. */
extern HiveRegexEngine *hive_regex_engine_create(HiveSlice pattern, int flags, int slot_count);

/* The start and end of each slot in the latest match; SIZE_MAX for one that took no part. */
extern size_t *hive_regex_engine_groups(HiveRegexEngine *engine);

extern void hive_regex_engine_begin(HiveRegexEngine *engine, HiveSlice subject);

/* Finds the first match at or after "from".  \G matches at previous_end. */
extern bool hive_regex_engine_search(HiveRegexEngine *engine, int from, int previous_end);

#endif /* HIVE_REGEX_ENGINE_H */
