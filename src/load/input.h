/*
 * input.h
 *		The bytes of files, on the server or on the client.
 */
#ifndef HIVE_INPUT_H
#define HIVE_INPUT_H

#include "lib/stringinfo.h"
#include "load/listing.h"
#include "nodes/pg_list.h"

typedef struct HiveFile
{
	HiveListedFile listed;
	const char *name; /* its path, fit for a message */
	int position;	  /* in the listing */
	bool on_client;
} HiveFile;

typedef struct HiveInput
{
	const HiveFile *file;
	int descriptor;			/* on the server */
	bool answer_had_bytes;	/* from the client */
	StringInfoData message; /* likewise */
} HiveInput;

/* Of HiveFile.  On the server, this is what checks the user's privilege. */
extern List *hive_find_files(const char *path, bool on_client, bool missing_ok);

/* Read each input to its end, or raise an error.  With a job, Java reads the file. */
extern void hive_input_open(HiveInput *input, const HiveFile *file, const StringInfoData *job);

/* Drops what is before the buffer's cursor, and appends some bytes.  False at the end. */
extern bool hive_input_read(HiveInput *input, StringInfo buffer);

extern void hive_drop_consumed(StringInfo buffer);

#endif /* HIVE_INPUT_H */
