/*
 * cache.h
 *		Compiling a pattern, path or format once for many rows.
 */
#ifndef HIVE_CACHE_H
#define HIVE_CACHE_H

#include "common/slice.h"
#include "fmgr.h"

#define HIVE_CACHE_MAX_SOURCES 3

/*
 * Runs in the cache's memory context, and may keep pointers into the sources.  To free memory
 * that a library holds, register a reset callback on CurrentMemoryContext.
 */
typedef void *(*HiveCompiler)(const HiveSlice *sources);

typedef struct HiveCache
{
	void *constant;				 /* the answer for every row, if the sources are constants */
	MemoryContext context;		 /* holds the entries; emptied when they grow too many */
	struct HiveCacheEntry *last; /* tried before hashing */
	struct HiveCacheEntry **buckets;
	int entry_count;
} HiveCache;

extern HiveCache *hive_cache_create(MemoryContext parent);

/* The result lasts until the next look-up in the same cache. */
extern void *hive_cache_lookup(HiveCache *cache, const HiveSlice *sources, int count,
							   HiveCompiler compile);

extern void *hive_compile_arguments(FunctionCallInfo fcinfo, int first, int count,
									HiveCompiler compile);

/* The compiled form of "count" string arguments, none NULL, from "first" on.  Takes fn_extra. */
static inline void *
hive_compiled_arguments(FunctionCallInfo fcinfo, int first, int count, HiveCompiler compile)
{
	HiveCache *cache = fcinfo->flinfo->fn_extra;

	if (likely(cache != NULL && cache->constant != NULL))
		return cache->constant;
	return hive_compile_arguments(fcinfo, first, count, compile);
}

#endif /* HIVE_CACHE_H */
