/*
 * protocol.h
 *		What a backend and its Java host (host/) say to each other.
 *
 * The backend sends a request and reads its whole reply before it sends another.  A request is its
 * size, its code and its content.  A reply is one or more frames: the size of the content, a
 * status, the content.  Sizes, counts and the status are int32; strings and values are as in
 * codec.h.
 *
 *	request		content								reply
 *	INSPECT		class								traits, its one result type or ""
 *	OPEN		call, class, job, arguments			traits, count, each column's name and type
 *	RUN			call, input							output
 *	CLOSE		any number of calls
 *
 *	call		an int32 that the backend chooses
 *	class		its name, the paths of its own jars, the paths of the session's jars
 *	traits		a byte each: the kind, whether it is deterministic, whether it is stateful
 *	job			a list of the names and values of its settings, in turn
 *	arguments	whether the call is over a window; a count; for each its type, whether it is
 *				constant, and if so its value
 *	row			the values of the arguments that are not constant
 *
 *	kind		input					output
 *	scalar		row						value
 *	table		ROW row ... [FINISH]	ROW values ..., and END_OF_ROW for each input row
 *	aggregate	BEGIN, ROW or RESULT	a value for RESULT
 *
 * Each input of an aggregate has a group's number, and ROW also has a row.
 */
#ifndef HIVE_JAVA_PROTOCOL_H
#define HIVE_JAVA_PROTOCOL_H

typedef enum HiveJavaRequest
{
	HIVE_JAVA_INSPECT = 'I',
	HIVE_JAVA_OPEN = 'O',
	HIVE_JAVA_RUN = 'R',
	HIVE_JAVA_CLOSE = 'C'
} HiveJavaRequest;

typedef enum HiveJavaStatus
{
	HIVE_JAVA_DONE = 'D',
	HIVE_JAVA_MORE = 'M',
	HIVE_JAVA_FAILED = 'F' /* the content is a HiveJavaFailure, a message and a detail */
} HiveJavaStatus;

typedef enum HiveJavaFailure
{
	HIVE_JAVA_EXCEPTION = 'E',
	HIVE_JAVA_MISSING_CLASS = 'C',
	HIVE_JAVA_NOT_A_FUNCTION = 'N',
	HIVE_JAVA_CORRUPT_JAR = 'J',
	HIVE_JAVA_NO_HIVE = 'H',
	HIVE_JAVA_NO_MEMORY = 'M'
} HiveJavaFailure;

typedef enum HiveJavaKind
{
	HIVE_JAVA_SCALAR = 'S',
	HIVE_JAVA_TABLE = 'T',
	HIVE_JAVA_AGGREGATE = 'A'
} HiveJavaKind;

typedef enum HiveJavaMarker
{
	HIVE_JAVA_BEGIN = 'b', /* the number is the next unused one, or that of a finished group */
	HIVE_JAVA_ROW = 'r',
	HIVE_JAVA_END_OF_ROW = 'n',
	HIVE_JAVA_FINISH = 'f',
	HIVE_JAVA_RESULT = 'v'
} HiveJavaMarker;

/* Rows for table functions and aggregates are sent when they come to this many bytes. */
#define HIVE_JAVA_BATCH_SIZE (64 * 1024)

#endif /* HIVE_JAVA_PROTOCOL_H */
