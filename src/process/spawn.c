/*
 * spawn.c
 *		Starting a program under its supervisor, and making sure that it ends.
 */
#include "postgres.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "catalog/pg_authid.h"
#include "common/privilege.h"
#include "miscadmin.h"
#include "pgtime.h"
#include "process/added_files.h"
#include "process/child.h"
#include "storage/fd.h"
#include "storage/ipc.h"
#include "utils/memutils.h"

#define DEFAULT_PATH "/usr/local/bin:/usr/bin:/bin"

/* Four times Linux's default, so that the two sides take turns less often. */
#define PIPE_SIZE (256 * 1024)

/* How long a cancel may be kept waiting for killed processes to go. */
#define STOP_WAIT_MS 500

static dlist_head children = DLIST_STATIC_INIT(children);

/* Supervisors that were still cleaning up when we stopped waiting. */
static List *slow_supervisors = NIL;

void
hive_require_program_privilege(const char *action)
{
	hive_require_role(ROLE_PG_EXECUTE_SERVER_PROGRAM, action);
}

/* Closes one of the child's descriptors, if it is open. */
void
hive_child_close(HiveChild *child, int *descriptor)
{
	if (*descriptor < 0)
		return;
	if (child->wait_set != NULL)
		FreeWaitEventSet(child->wait_set);
	child->wait_set = NULL;
	close(*descriptor);
	ReleaseExternalFD();
	*descriptor = -1;
}

static void
reap_slow_supervisors(void)
{
	ListCell *cell;

	foreach(cell, slow_supervisors)
		if (waitpid(lfirst_int(cell), NULL, WNOHANG) != 0)
			slow_supervisors = foreach_delete_current(slow_supervisors, cell);
}

/* The supervisor's end of the socket closes when it exits. */
static bool
dismiss_supervisor(int control)
{
	struct pollfd awaited = {.fd = control, .events = POLLIN};
	HiveProcessReport unread;
	int ready;

	shutdown(control, SHUT_WR);
	while ((ready = poll(&awaited, 1, STOP_WAIT_MS)) != 0)
		if (ready > 0 ? read(control, &unread, sizeof(unread)) <= 0 : errno != EINTR)
			return true;
	return false;
}

static void
reap_supervisor(HiveChild *child)
{
	int status = 0;

	if (!dismiss_supervisor(child->channels[HIVE_CONTROL]))
	{
		MemoryContext caller = MemoryContextSwitchTo(TopMemoryContext);

		slow_supervisors = lappend_int(slow_supervisors, child->supervisor);
		MemoryContextSwitchTo(caller);
		return;
	}
	while (waitpid(child->supervisor, &status, 0) < 0 && errno == EINTR)
		continue;
	if (status != 0)
		rmtree(child->process.folder, true);
}

static void
release_child(void *argument)
{
	HiveChild *child = argument;

	if (child->program == NULL)
		return;
	child->program = NULL;
	dlist_delete(&child->link);

	if (child->supervisor != 0)
		reap_supervisor(child);
	else if (child->process.folder != NULL)
		rmdir(child->process.folder);
	for (int channel = 0; channel < HIVE_CHANNEL_COUNT; channel++)
	{
		hive_child_close(child, &child->channels[channel]);
		hive_child_close(child, &child->far_ends[channel]);
	}
	reap_slow_supervisors();
}

void
hive_process_stop(HiveProcess *process)
{
	release_child(process);
}

static void
release_all_children(int code, Datum unused)
{
	while (!dlist_is_empty(&children))
		release_child(dlist_head_element(HiveChild, link, &children));
}

static HiveChild *
create_child(const char *program)
{
	static bool exit_hook_is_set = false;
	HiveChild *child = palloc0(sizeof(HiveChild));

	if (!exit_hook_is_set)
		on_proc_exit(release_all_children, 0);
	exit_hook_is_set = true;

	initStringInfo(&child->process.input);
	initStringInfo(&child->process.output);
	child->program = pstrdup(program);
	for (int channel = 0; channel < HIVE_CHANNEL_COUNT; channel++)
		child->channels[channel] = child->far_ends[channel] = -1;
	child->release = (MemoryContextCallback){.func = release_child, .arg = child};
	dlist_push_head(&children, &child->link);
	MemoryContextRegisterResetCallback(CurrentMemoryContext, &child->release);
	return child;
}

/* Counts the descriptor against the backend's allowance, and keeps it from other children. */
static int
adopt_descriptor(int descriptor)
{
	int adopted = -1;

	/* Above the numbers that the supervisor's get, so that no dup2 overwrites another's source. */
	if (AcquireExternalFD() &&
		(adopted = fcntl(descriptor, F_DUPFD_CLOEXEC, HIVE_CHANNEL_COUNT)) < 0)
		ReleaseExternalFD();
	close(descriptor);
	return adopted;
}

static bool
open_channel(HiveChild *child, HiveChannel channel)
{
	int ends[2];
	int ours = channel == HIVE_STDIN ? 1 : 0;

	if ((channel == HIVE_CONTROL ? socketpair(AF_UNIX, SOCK_STREAM, 0, ends) : pipe(ends)) < 0)
		return false;
#ifdef F_SETPIPE_SZ
	if (channel == HIVE_STDIN || channel == HIVE_STDOUT)
		(void) fcntl(ends[0], F_SETPIPE_SZ, PIPE_SIZE);
#endif
	child->channels[channel] = adopt_descriptor(ends[ours]);
	child->far_ends[channel] = adopt_descriptor(ends[1 - ours]);
	return child->channels[channel] >= 0 && child->far_ends[channel] >= 0 &&
		   pg_set_noblock(child->channels[channel]);
}

static const char *
server_variable(const char *name, const char *fallback)
{
	const char *value = getenv(name);

	return value != NULL && value[0] == '/' ? value : fallback;
}

static void
create_folder(HiveChild *child)
{
	const char *parent = server_variable("TMPDIR", "/tmp");

	child->process.folder = mkdtemp(psprintf("%s/pg_hive_run.%d.XXXXXX", parent, MyProcPid));
	if (child->process.folder == NULL)
		ereport(ERROR, (errcode_for_file_access(),
						errmsg("could not create a working folder in \"%s\": %m", parent),
						errhint("Set TMPDIR in the server's environment.")));
}

static char **
null_terminated(List *strings)
{
	char **array = palloc0((list_length(strings) + 1) * sizeof(char *));

	for (int i = 0; i < list_length(strings); i++)
		array[i] = list_nth(strings, i);
	return array;
}

/* Of the server's own environment, which may hold secrets, only PATH is passed on. */
static List *
build_environment(const char *folder, List *variables)
{
	const char *path = getenv("PATH");
	List *environment = list_make5(psprintf("PATH=%s", path != NULL ? path : DEFAULT_PATH),
								   psprintf("HOME=%s", folder), psprintf("TMPDIR=%s", folder),
								   psprintf("TZ=%s", pg_get_timezone_name(session_timezone)),
								   pstrdup("LANG=C.UTF-8"));
	ListCell *variable;
	ListCell *earlier;

	foreach(variable, variables)
	{
		size_t prefix = strcspn(lfirst(variable), "=") + 1;

		CHECK_FOR_INTERRUPTS();
		foreach(earlier, environment)
			if (strncmp(lfirst(earlier), lfirst(variable), prefix) == 0)
				environment = foreach_delete_current(environment, earlier);
		environment = lappend(environment, lfirst(variable));
	}
	return environment;
}

/*
 * Unlike fork, posix_spawn takes no longer when the backend is large.  The supervisor gets a
 * process group of its own, as a timeout signals the whole of the backend's.
 */
static void
spawn_supervisor(HiveChild *child, List *arguments, List *variables)
{
	char *path = psprintf("%s/%s", pkglib_path, HIVE_SUPERVISOR_NAME);
	char **argv = null_terminated(list_concat(list_make2(path, child->process.folder), arguments));
	char **envp = null_terminated(build_environment(child->process.folder, variables));
	posix_spawn_file_actions_t actions;
	posix_spawnattr_t attributes;
	sigset_t signals;
	pid_t supervisor;
	int failure = 0;

	posix_spawnattr_init(&attributes);
	posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF |
											  POSIX_SPAWN_SETSIGMASK);
	sigfillset(&signals);
	posix_spawnattr_setsigdefault(&attributes, &signals);
	sigemptyset(&signals);
	posix_spawnattr_setsigmask(&attributes, &signals);

	posix_spawn_file_actions_init(&actions);
	for (int channel = 0; channel < HIVE_CHANNEL_COUNT && failure == 0; channel++)
		failure = posix_spawn_file_actions_adddup2(&actions, child->far_ends[channel], channel);
	if (failure == 0)
		failure = posix_spawn(&supervisor, path, &actions, &attributes, argv, envp);
	posix_spawn_file_actions_destroy(&actions);
	posix_spawnattr_destroy(&attributes);

	if (failure != 0)
	{
		errno = failure;
		ereport(ERROR,
				(errcode_for_file_access(),
				 errmsg("could not start \"%s\": %m", failure == E2BIG ? child->program : path)));
	}
	child->supervisor = supervisor;
	for (int channel = 0; channel < HIVE_CHANNEL_COUNT; channel++)
		hive_child_close(child, &child->far_ends[channel]);
}

static HiveProcess *
start_process(const char *name, List *arguments, List *variables, bool with_added_files)
{
	HiveChild *child = create_child(name);

	for (int channel = 0; channel < HIVE_CHANNEL_COUNT; channel++)
		if (!open_channel(child, channel))
			ereport(ERROR, (errcode(ERRCODE_INSUFFICIENT_RESOURCES),
							errmsg("could not open pipes to program \"%s\"", child->program),
							errdetail("This connection has too many programs or files open."),
							errhint("Run fewer at once, or raise max_files_per_process.")));
	create_folder(child);

	/* The folder is filled only when the supervisor is there to remove it. */
	spawn_supervisor(child, arguments, variables);
	if (with_added_files)
		hive_copy_added_files(child->process.folder);
	if (write(child->channels[HIVE_CONTROL], "", 1) != 1)
		ereport(ERROR, (errcode(ERRCODE_EXTERNAL_ROUTINE_EXCEPTION),
						errmsg("could not start program \"%s\": %m", child->program)));
	return &child->process;
}

HiveProcess *
hive_process_start(List *arguments, List *variables)
{
	hive_require_program_privilege("run a program");
	return start_process(linitial(arguments), arguments, variables, true);
}

HiveProcess *
hive_process_start_bare(const char *name, List *arguments)
{
	return start_process(name, arguments, NIL, false);
}
