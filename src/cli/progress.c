/*
 * progress.c
 *		A line on the terminal that tells how far a load or an export has come.
 */
#include <stdio.h>
#include <time.h>

#include "cli/progress.h"

#define QUIET_SECONDS 1.0
#define SECONDS_BETWEEN_UPDATES 0.2
#define MEGABYTE 1e6
#define ERASE_LINE "\r\033[K"

double
cli_seconds_now(void)
{
	struct timespec time;

	clock_gettime(CLOCK_MONOTONIC, &time);
	return (double) time.tv_sec + (double) time.tv_nsec / 1e9;
}

CliProgress
cli_progress_begin(bool enabled, const char *verb)
{
	return (CliProgress){.enabled = enabled, .verb = verb, .started = cli_seconds_now()};
}

void
cli_progress_show(CliProgress *progress, long long bytes)
{
	double time = progress->enabled ? cli_seconds_now() : 0;
	double elapsed = time - progress->started;

	if (elapsed < QUIET_SECONDS || time - progress->last_shown < SECONDS_BETWEEN_UPDATES)
		return;
	progress->last_shown = time;
	if (progress->total_bytes > 0)
		fprintf(stderr, ERASE_LINE "%s: %lld%%, %.0f of %.0f MB, %.0f s", progress->verb,
				100 * bytes / progress->total_bytes, bytes / MEGABYTE,
				progress->total_bytes / MEGABYTE, elapsed);
	else
		fprintf(stderr, ERASE_LINE "%s: %.0f MB, %.0f s", progress->verb, bytes / MEGABYTE,
				elapsed);
}

void
cli_progress_erase(const CliProgress *progress)
{
	if (progress->last_shown > 0)
		fputs(ERASE_LINE, stderr);
}
