/*
 * host.c
 *		This backend's JVM: starting it, asking it, and stopping it.
 *
 * It is a child process, so that nothing a function does can take the server down.  Java code
 * cannot be interrupted, so a cancel kills the process, and the next use starts another.
 */
#include "postgres.h"

#include <limits.h>
#include <unistd.h>

#include "access/xact.h"
#include "common/printable.h"
#include "jvm/codec.h"
#include "jvm/command.h"
#include "jvm/host.h"
#include "libpq/pqformat.h"
#include "miscadmin.h"
#include "process/process.h"
#include "utils/guc.h"
#include "utils/memutils.h"

#define MIN_HEAP_MB 64
#define HEADER_SIZE (2 * (int) sizeof(int32))
#define SHELL_CANNOT_RUN 126
#define SHELL_NOT_FOUND 127

/* Functions and the JVM itself print to standard output, so the pipes move to 3 and 4. */
#define REDIRECTION "exec \"$@\" 3<&0 4>&1 </dev/null >&2"

typedef struct JavaHost
{
	MemoryContext context;
	HiveProcess *process;
	char *settings; /* those that it was started with */
	uint64 generation;
	bool busy;			   /* from the start of a request to the end of its reply */
	bool request_unsealed; /* its size is yet to be filled in */
	StringInfoData unclosed_calls;
} JavaHost;

static JavaHost host;

static char *java_program;
static char *java_classpath;
static char *java_options;
static int java_heap_mb = 1024;

void
hive_java_define_settings(void)
{
	DefineCustomStringVariable("pg_hive.java", "The program that runs Java functions.", NULL,
							   &java_program, "java", PGC_SUSET, 0, NULL, NULL, NULL);
	DefineCustomStringVariable("pg_hive.java_classpath", "Hive's and Hadoop's jars.",
							   "Empty means those that were installed with the extension.",
							   &java_classpath, "", PGC_SUSET, 0, NULL, NULL, NULL);
	DefineCustomStringVariable("pg_hive.java_options", "Further options for Java.",
							   "They are separated by spaces.", &java_options, "", PGC_SUSET,
							   GUC_SUPERUSER_ONLY, NULL, NULL, NULL);
	DefineCustomIntVariable("pg_hive.java_heap_size",
							"The most heap that a connection's JVM takes.", NULL, &java_heap_mb,
							java_heap_mb, MIN_HEAP_MB, INT_MAX, PGC_SUSET, GUC_UNIT_MB, NULL, NULL,
							NULL);
}

static void
stop(void)
{
	MemoryContext context = host.context;

	host = (JavaHost){0};
	if (context != NULL)
		MemoryContextDelete(context);
}

static int32
header_field(const StringInfoData *output, int field)
{
	uint32 value;

	memcpy(&value, output->data + output->cursor + field * sizeof(int32), sizeof(value));
	return (int32) pg_ntoh32(value);
}

static bool
has_whole_frame(const StringInfoData *output)
{
	int size = output->len - output->cursor - HEADER_SIZE;

	return size >= 0 && (uint32) size >= (uint32) header_field(output, 0);
}

/* Returns the frame's status, or 0 if the JVM has ended. */
static int
await_frame(StringInfo frame)
{
	HiveProcess *process = host.process;
	StringInfo output = &process->output;
	int status;

	if (host.request_unsealed)
	{
		uint32 size = pg_hton32(process->input.len - sizeof(int32));

		memcpy(process->input.data, &size, sizeof(size));
		host.request_unsealed = false;
		host.busy = true;
	}
	while (!has_whole_frame(output))
	{
		if (process->report.outcome != HIVE_PROCESS_RUNNING)
			return 0;
		hive_process_await_answer(process);
	}
	*frame = (StringInfoData){.data = output->data + output->cursor + HEADER_SIZE,
							  .len = header_field(output, 0)};
	status = header_field(output, 1);
	output->cursor += HEADER_SIZE + frame->len;
	host.busy = status == HIVE_JAVA_MORE;
	return status;
}

StringInfo
hive_java_begin_request(HiveJavaRequest request)
{
	StringInfo input = &host.process->input;

	resetStringInfo(input);
	pq_sendint32(input, 0);
	pq_sendint8(input, request);
	host.request_unsealed = true;
	return input;
}

/* This also finds out if the JVM has ended while idle, which is no fault of the next function's. */
static void
close_calls(void)
{
	StringInfoData frame;

	appendBinaryStringInfo(hive_java_begin_request(HIVE_JAVA_CLOSE), host.unclosed_calls.data,
						   host.unclosed_calls.len);
	resetStringInfo(&host.unclosed_calls);
	if (await_frame(&frame) != HIVE_JAVA_DONE)
		stop();
}

void
hive_java_close_later(int32 call)
{
	pq_sendint32(&host.unclosed_calls, call);
}

static void
end_transaction(XactEvent event, void *unused)
{
	if (event == XACT_EVENT_PRE_COMMIT && host.unclosed_calls.len > 0)
		close_calls();
	else if ((event == XACT_EVENT_ABORT || event == XACT_EVENT_PARALLEL_ABORT) && host.busy)
		stop();
}

static void
end_subtransaction(SubXactEvent event, SubTransactionId id, SubTransactionId parent, void *unused)
{
	if (event == SUBXACT_EVENT_ABORT_SUB && host.busy)
		stop();
}

static char *
class_path(void)
{
	char share[MAXPGPATH];
	char *host_jar;

	get_share_path(my_exec_path, share);
	host_jar = psprintf(HIVE_JAVA_HOST_JAR, share);
	if (access(host_jar, R_OK) != 0)
		ereport(ERROR, (errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
						errmsg("pg_hive was installed without its Java host"),
						errdetail("Could not read \"%s\": %m.", host_jar),
						errhint("Install a JDK, then run scripts/fetch-jars and make install in "
								"pg_hive's source folder.")));
	return psprintf("%s:%s", host_jar,
					java_classpath[0] != '\0' ? java_classpath
											  : psprintf(HIVE_JAVA_INSTALLED_JARS, share, share));
}

static List *
command(void)
{
	static const char *const fixed_options[] = {HIVE_JAVA_OPTIONS, "-Djava.io.tmpdir=."};
	List *words = list_make5("/bin/sh", "-c", REDIRECTION, "sh", java_program);
	char *rest = NULL;

	for (size_t i = 0; i < lengthof(fixed_options); i++)
		words = lappend(words, unconstify(char *, fixed_options[i]));
	words = lappend(words, psprintf("-Xmx%dm", java_heap_mb));
	for (char *option = strtok_r(pstrdup(java_options), " ", &rest); option != NULL;
		 option = strtok_r(NULL, " ", &rest))
		words = lappend(words, option);
	return list_concat(words,
					   list_make5("-cp", class_path(), "pg_hive.Host", "/dev/fd/3", "/dev/fd/4"));
}

static void
launch(const char *settings)
{
	static uint64 launches = 0;
	List *words = command();
	MemoryContext caller;

	if (launches++ == 0)
	{
		RegisterXactCallback(end_transaction, NULL);
		RegisterSubXactCallback(end_subtransaction, NULL);
	}
	host.context = AllocSetContextCreate(TopMemoryContext, "pg_hive JVM", ALLOCSET_DEFAULT_SIZES);
	host.busy = true;
	caller = MemoryContextSwitchTo(host.context);
	host.settings = pstrdup(settings);
	initStringInfo(&host.unclosed_calls);
	host.process = hive_process_start_bare(java_program, words);
	host.generation = launches;
	MemoryContextSwitchTo(caller);
}

const char *
hive_java_start(void)
{
	char *settings =
		psprintf("%s\n%s\n%s\n%d", java_program, java_classpath, java_options, java_heap_mb);

	if (host.process != NULL && strcmp(settings, host.settings) == 0)
		close_calls();
	else
		stop();
	if (host.process == NULL)
		launch(settings);

	/* A file that the caller leaves half written goes with the folder. */
	host.busy = true;
	return host.process->folder;
}

uint64
hive_java_generation(void)
{
	return host.generation;
}

static void
report_exit(void)
{
	HiveProcessReport report = host.process->report;

	if (report.outcome == HIVE_PROCESS_EXITED && host.process->output.len == 0 &&
		(report.code == SHELL_NOT_FOUND || report.code == SHELL_CANNOT_RUN))
		ereport(ERROR, (errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
						errmsg("could not run Java as \"%s\"", java_program),
						errhint("Install Java 8 or later on the server, or set pg_hive.java to a "
								"path that the server's user can run.")));
	hive_process_check(host.process);
	ereport(ERROR, (errcode(ERRCODE_EXTERNAL_ROUTINE_EXCEPTION),
					errmsg("program \"%s\" exited with status 0", java_program),
					errdetail("A function has called System.exit.")));
}

static int
explain_failure(HiveJavaFailure failure)
{
	switch (failure)
	{
		case HIVE_JAVA_MISSING_CLASS:
			errcode(ERRCODE_UNDEFINED_OBJECT);
			return errhint("Add the jar that has it, with ADD JAR or hive_add_jar.");
		case HIVE_JAVA_NOT_A_FUNCTION:
			errcode(ERRCODE_WRONG_OBJECT_TYPE);
			return errhint("It must be a UDF, GenericUDF, GenericUDTF, UDAF or GenericUDAFResolver "
						   "that is not abstract.");
		case HIVE_JAVA_CORRUPT_JAR:
			errcode(ERRCODE_INVALID_BINARY_REPRESENTATION);
			return errhint("Add an intact copy under the same name.");
		case HIVE_JAVA_NO_HIVE:
			errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE);
			return errhint("Set pg_hive.java_classpath, or run scripts/fetch-jars and make install "
						   "in pg_hive's source folder.");
		case HIVE_JAVA_NO_MEMORY:
			errcode(ERRCODE_OUT_OF_MEMORY);
			return errhint("pg_hive.java_heap_size is %dMB; a superuser can raise it.",
						   java_heap_mb);
		default:
			return errcode(ERRCODE_EXTERNAL_ROUTINE_EXCEPTION);
	}
}

static void
report_failure(StringInfo frame)
{
	HiveJavaFailure failure = pq_getmsgbyte(frame);
	char *message = hive_printable(hive_java_read_bytes(frame));
	char *detail = hive_printable(hive_java_read_bytes(frame));

	/* What has filled the heap may sit in a static field. */
	if (failure == HIVE_JAVA_NO_MEMORY || failure == HIVE_JAVA_NO_HIVE)
		stop();
	ereport(ERROR, (explain_failure(failure), errmsg_internal("%s", message),
					detail[0] != '\0' ? errdetail_internal("%s", detail) : 0));
}

bool
hive_java_receive(StringInfo frame)
{
	int status = await_frame(frame);

	if (unlikely(status == 0))
		report_exit();
	if (unlikely(status == HIVE_JAVA_FAILED))
		report_failure(frame);
	return status == HIVE_JAVA_MORE;
}
