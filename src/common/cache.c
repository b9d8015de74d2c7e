/*
 * cache.c
 *		Compiling a pattern, path or format once for many rows.
 *
 * Patterns that vary by row mostly come from a small table of rules, so we keep many.  When
 * they are all different no policy helps, and emptying the whole cache is the cheapest one.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/cache.h"
#include "common/hashfn.h"
#include "nodes/primnodes.h"
#include "utils/memutils.h"

#define BUCKET_COUNT 256
#define MAX_ENTRIES 1024
#define MAX_BYTES ((Size) 4 * 1024 * 1024)

typedef struct HiveCacheEntry
{
	struct HiveCacheEntry *next;
	void *compiled;
	HiveSlice sources[HIVE_CACHE_MAX_SOURCES];
} HiveCacheEntry;

static void
empty_cache(HiveCache *cache)
{
	MemoryContextReset(cache->context);
	cache->last = NULL;
	cache->entry_count = 0;
	memset(cache->buckets, 0, BUCKET_COUNT * sizeof(HiveCacheEntry *));
}

HiveCache *
hive_cache_create(MemoryContext parent)
{
	HiveCache *cache = MemoryContextAllocZero(parent, sizeof(HiveCache));

	cache->context = AllocSetContextCreate(parent, "pg_hive cache", ALLOCSET_SMALL_SIZES);
	cache->buckets = MemoryContextAllocZero(parent, BUCKET_COUNT * sizeof(HiveCacheEntry *));
	return cache;
}

static bool
entry_matches(const HiveCacheEntry *entry, const HiveSlice *sources, int count)
{
	for (int i = 0; i < count; i++)
		if (!hive_slice_equals(entry->sources[i], sources[i]))
			return false;
	return true;
}

static HiveCacheEntry *
compile_entry(HiveCache *cache, const HiveSlice *sources, int count, HiveCompiler compile)
{
	MemoryContext caller;
	HiveCacheEntry *entry;

	if (cache->entry_count >= MAX_ENTRIES ||
		MemoryContextMemAllocated(cache->context, true) > MAX_BYTES)
		empty_cache(cache);

	/* Counted first, as a compiler that fails leaves its memory behind too. */
	cache->entry_count++;
	caller = MemoryContextSwitchTo(cache->context);
	entry = palloc(sizeof(HiveCacheEntry));
	for (int i = 0; i < count; i++)
	{
		char *copy = palloc(sources[i].len);

		entry->sources[i] =
			hive_slice(memcpy(copy, sources[i].data, sources[i].len), sources[i].len);
	}
	entry->compiled = compile(entry->sources);
	MemoryContextSwitchTo(caller);
	return entry;
}

void *
hive_cache_lookup(HiveCache *cache, const HiveSlice *sources, int count, HiveCompiler compile)
{
	HiveCacheEntry **bucket;
	HiveCacheEntry *entry;
	uint32 hash = 0;

	if (cache->last != NULL && entry_matches(cache->last, sources, count))
		return cache->last->compiled;

	for (int i = 0; i < count; i++)
		hash = hash_combine(hash, hash_bytes((const uint8 *) sources[i].data, sources[i].len));
	bucket = &cache->buckets[hash % BUCKET_COUNT];
	entry = *bucket;
	while (entry != NULL && !entry_matches(entry, sources, count))
		entry = entry->next;
	if (entry == NULL)
	{
		entry = compile_entry(cache, sources, count, compile);
		entry->next = *bucket;
		*bucket = entry;
	}
	cache->last = entry;
	return entry->compiled;
}

/* Stricter than get_fn_expr_arg_stable: PL/pgSQL changes a parameter under a live FmgrInfo. */
static bool
arguments_are_constant(const FmgrInfo *flinfo, int first, int count)
{
	const Node *call = flinfo->fn_expr;

	if (call == NULL || !IsA(call, FuncExpr))
		return false;
	for (int i = first; i < first + count; i++)
		if (!IsA(list_nth(((const FuncExpr *) call)->args, i), Const))
			return false;
	return true;
}

void *
hive_compile_arguments(FunctionCallInfo fcinfo, int first, int count, HiveCompiler compile)
{
	FmgrInfo *flinfo = fcinfo->flinfo;
	bool first_call = flinfo->fn_extra == NULL;
	HiveSlice sources[HIVE_CACHE_MAX_SOURCES] = {0};
	HiveCache *cache;
	void *compiled;

	Assert(count <= HIVE_CACHE_MAX_SOURCES);
	if (first_call)
		flinfo->fn_extra = hive_cache_create(flinfo->fn_mcxt);
	cache = flinfo->fn_extra;
	for (int i = 0; i < count; i++)
		sources[i] = hive_arg_string(fcinfo, first + i);
	compiled = hive_cache_lookup(cache, sources, count, compile);
	if (first_call && arguments_are_constant(flinfo, first, count))
		cache->constant = compiled;
	return compiled;
}
