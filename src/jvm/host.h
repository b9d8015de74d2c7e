/*
 * host.h
 *		This backend's JVM: starting it, asking it, and stopping it.
 *
 * It lasts until the backend ends, unless a transaction aborts while it has a request.
 */
#ifndef HIVE_JAVA_HOST_H
#define HIVE_JAVA_HOST_H

#include "jvm/protocol.h"
#include "lib/stringinfo.h"

extern void hive_java_define_settings(void);

/*
 * Makes sure that a JVM runs with the current settings, and returns its working folder.  The caller
 * has checked that the user may run Java code, and goes on to make a request.
 */
extern const char *hive_java_start(void);

/* Tells the JVM that runs now from all earlier ones.  0 while none runs. */
extern uint64 hive_java_generation(void);

/* Returns the buffer to append the request's content to. */
extern StringInfo hive_java_begin_request(HiveJavaRequest request);

/*
 * Sends the request, if that is yet to be done, and waits for the next frame of its reply, which is
 * valid until the next call.  Returns whether more follow.  A failure is raised as an error.
 */
extern bool hive_java_receive(StringInfo frame);

/* Has the call closed before the transaction commits. */
extern void hive_java_close_later(int32 call);

#endif /* HIVE_JAVA_HOST_H */
