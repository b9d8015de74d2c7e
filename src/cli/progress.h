/*
 * progress.h
 *		A line on the terminal that tells how far a load or an export has come.
 */
#ifndef HIVEQL_PROGRESS_H
#define HIVEQL_PROGRESS_H

#include <stdbool.h>

typedef struct CliProgress
{
	bool enabled;
	const char *verb;
	long long total_bytes; /* 0 if it is not known */
	double started;
	double last_shown;
} CliProgress;

extern CliProgress cli_progress_begin(bool enabled, const char *verb);

/* Shows nothing in the first second. */
extern void cli_progress_show(CliProgress *progress, long long bytes);

extern void cli_progress_erase(const CliProgress *progress);

/* By a clock that only goes forward. */
extern double cli_seconds_now(void);

#endif /* HIVEQL_PROGRESS_H */
