/*
 * guard.c
 *		Lets AddressSanitizer see the bounds and the lifetime of what pg_hive allocates.
 *
 * palloc carves small chunks out of blocks, within which an overrun goes unseen.  The linker sends
 * our calls here instead, where each asks for so much that it gets a block of its own from malloc,
 * and the excess is poisoned.
 */
#include "postgres.h"

#include <sanitizer/asan_interface.h>

#include "nodes/memnodes.h"
#include "utils/memutils.h"

#define OWN_BLOCK_SIZE (ALLOCSET_SEPARATE_THRESHOLD + 8)

/* A context that holds more goes unguarded, or a million small chunks would take gigabytes. */
#define GUARDED_BYTES (4 * 1024 * 1024)

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's names */
extern void *__real_MemoryContextAlloc(MemoryContext context, Size size);
extern void *__real_repalloc(void *pointer, Size size);
extern void *__wrap_MemoryContextAlloc(MemoryContext context, Size size);
extern void *__wrap_MemoryContextAllocZero(MemoryContext context, Size size);
extern void *__wrap_palloc(Size size);
extern void *__wrap_palloc0(Size size);
extern void *__wrap_repalloc(void *pointer, Size size);

static Size
padded_size(MemoryContext context, Size size)
{
	if (!IsA(context, AllocSetContext) || context->mem_allocated > GUARDED_BYTES)
		return size;
	return Max(size, OWN_BLOCK_SIZE);
}

static void *
poison_excess(char *chunk, Size size, Size padded)
{
	if (padded > ALLOCSET_SEPARATE_THRESHOLD)
		ASAN_POISON_MEMORY_REGION(chunk + size, MAXALIGN(padded) - size);
	return chunk;
}

void *
__wrap_MemoryContextAlloc(MemoryContext context, Size size)
{
	Size padded = padded_size(context, size);

	return poison_excess(__real_MemoryContextAlloc(context, padded), size, padded);
}

void *
__wrap_MemoryContextAllocZero(MemoryContext context, Size size)
{
	return memset(__wrap_MemoryContextAlloc(context, size), 0, size);
}

void *
__wrap_palloc(Size size)
{
	return __wrap_MemoryContextAlloc(CurrentMemoryContext, size);
}

void *
__wrap_palloc0(Size size)
{
	return __wrap_MemoryContextAllocZero(CurrentMemoryContext, size);
}

void *
__wrap_repalloc(void *pointer, Size size)
{
	Size padded = padded_size(GetMemoryChunkContext(pointer), size);

	return poison_excess(__real_repalloc(pointer, padded), size, padded);
}

/* NOLINTEND(bugprone-reserved-identifier) */

/* The server needed the sanitizer preloaded; the scripts and the JVM that it starts do not. */
static __attribute__((constructor)) void
spare_children(void)
{
	unsetenv("LD_PRELOAD");
}
