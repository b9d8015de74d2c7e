/*
 * protocol.h
 *		What a backend and its supervisor program say to each other.
 *
 * The backend starts "pg_hive_supervisor FOLDER PROGRAM [ARGUMENT]..." with the program's pipes
 * as descriptors 0 to 2 and a socket as descriptor 3.  It fills the folder and sends one byte.
 * The supervisor runs the program there and sends one report when it has ended.  When the
 * backend shuts the socket or dies, the supervisor kills every descendant, removes the folder
 * and exits.
 */
#ifndef HIVE_PROTOCOL_H
#define HIVE_PROTOCOL_H

#define HIVE_SUPERVISOR_NAME "pg_hive_supervisor"
#define HIVE_SUPERVISOR_SOCKET 3

typedef enum HiveOutcome
{
	HIVE_PROCESS_RUNNING,
	HIVE_PROCESS_NOT_STARTED, /* the code is an errno */
	HIVE_PROCESS_EXITED,	  /* the code is the exit status */
	HIVE_PROCESS_KILLED,	  /* the code is the signal */
} HiveOutcome;

typedef struct HiveProcessReport
{
	HiveOutcome outcome;
	int code;
} HiveProcessReport;

#endif /* HIVE_PROTOCOL_H */
