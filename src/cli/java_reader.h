/*
 * java_reader.h
 *		The JVM in which Hive's own classes read files (load/host/FileHost.java).
 *
 * It starts with the first such file, and lasts until hiveql ends or a file is abandoned.  Numbers
 * are big-endian int32.  A request is its size, the size of a path, the path, and the server's job.
 * The answer is frames: a kind, the thousandths of the file that are done, a size, and that many
 * bytes.  The kinds are D for data, E for the last data, and F for a message and a line with a
 * hint.
 */
#ifndef HIVEQL_JAVA_READER_H
#define HIVEQL_JAVA_READER_H

#include "cli/cli.h"

typedef struct CliFrame
{
	const char *bytes; /* until the next call */
	size_t size;
	int thousandths;
	bool is_last;
} CliFrame;

/* These two return NULL, or a reason and a line with a hint, which last until the next call. */
extern const char *cli_java_open(const CliStrings *jars, const char *path, const char *job,
								 size_t job_size);
extern const char *cli_java_next(CliFrame *frame);

/* Ends the JVM if it is in the middle of a file. */
extern void cli_java_abandon(void);

#endif /* HIVEQL_JAVA_READER_H */
