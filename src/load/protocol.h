/*
 * protocol.h
 *		How the server gets a client's files from the hiveql program.
 *
 * While hive_load runs, the server makes requests.  Each is a COPY OUT of one message, and its
 * answer is the COPY IN that follows.  The client lists the statement's path by itself, and a
 * request can only name a file of that listing, by its position.
 *
 *	list			the listing, as listing.h lays it out
 *	list?			the same, but empty if there is no such path
 *	read N			the first bytes of a file
 *	rows N JOB		the first bytes that Hive's own reader makes of a file; JOB is for that reader
 *	more			further bytes; none at the end
 *
 * libpq hides the server's errors until a COPY IN ends, which is why an answer is kept short.  A
 * client that fails ends its COPY IN with a message, and may add a line feed and a hint.
 */
#ifndef HIVE_LOAD_PROTOCOL_H
#define HIVE_LOAD_PROTOCOL_H

#define HIVE_REQUEST_LIST "list"
#define HIVE_REQUEST_LIST_IF_PRESENT "list?"
#define HIVE_REQUEST_READ "read"
#define HIVE_REQUEST_ROWS "rows"
#define HIVE_REQUEST_MORE "more"

#define HIVE_LOAD_CHUNK_SIZE (64 * 1024)
#define HIVE_LOAD_ANSWER_SIZE (16 * 1024 * 1024)

#endif /* HIVE_LOAD_PROTOCOL_H */
