/*
 * child.h
 *		What spawn.c and exchange.c know of a process beyond process.h.
 */
#ifndef HIVE_CHILD_H
#define HIVE_CHILD_H

#include "lib/ilist.h"
#include "process/process.h"
#include "storage/latch.h"

#define HIVE_STDERR_TAIL 2000

/* Numbered as the supervisor's descriptors. */
typedef enum HiveChannel
{
	HIVE_STDIN,
	HIVE_STDOUT,
	HIVE_STDERR,
	HIVE_CONTROL = HIVE_SUPERVISOR_SOCKET,
	HIVE_CHANNEL_COUNT
} HiveChannel;

typedef struct HiveChild
{
	HiveProcess process; /* first, so that one converts to the other */
	const char *program;
	pid_t supervisor;

	/* -1 where closed.  The far ends are ours only until the supervisor has started. */
	int channels[HIVE_CHANNEL_COUNT];
	int far_ends[HIVE_CHANNEL_COUNT];

	WaitEventSet *wait_set;
	int awaited_channels; /* a bit for each one in wait_set */

	char stderr_tail[HIVE_STDERR_TAIL];
	int stderr_tail_len;
	uint64 stderr_size;

	dlist_node link;
	MemoryContextCallback release;
} HiveChild;

extern void hive_child_close(HiveChild *child, int *descriptor);

#endif /* HIVE_CHILD_H */
