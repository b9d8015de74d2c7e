/*
 * supervisor.c
 *		The program that stands between a backend and a script; see protocol.h.
 *
 * A backend that is killed cannot clean up, and a postmaster that is a container's first process
 * restarts the cluster when an orphan that it has adopted fails.  So this process adopts the
 * script's orphans, outlives the backend if need be, and always exits with 0.
 */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "process/protocol.h"

#define OPEN_FOLDERS 32

static const int caught_signals[] = {SIGCHLD, SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM};
static sigset_t no_signals;
static volatile sig_atomic_t told_to_stop;

static void
note_signal(int number)
{
	if (number != SIGCHLD)
		told_to_stop = true;
}

/* Signals arrive only inside pselect, so that none is missed. */
static void
catch_signals(void)
{
	struct sigaction action = {.sa_handler = note_signal};
	sigset_t blocked;

	sigemptyset(&no_signals);
	sigemptyset(&blocked);
	for (size_t i = 0; i < sizeof(caught_signals) / sizeof(caught_signals[0]); i++)
	{
		sigaddset(&blocked, caught_signals[i]);
		sigaction(caught_signals[i], &action, NULL);
	}
	sigprocmask(SIG_BLOCK, &blocked, NULL);
}

/* The next entry of a folder whose name is a number, or -1. */
static int
next_number(DIR *folder)
{
	struct dirent *entry;

	while (folder != NULL && (entry = readdir(folder)) != NULL)
		if (entry->d_name[0] >= '0' && entry->d_name[0] <= '9')
			return (int) strtol(entry->d_name, NULL, 10);
	return -1;
}

/* A backend's children inherit the client's socket and open table files. */
static void
close_inherited_descriptors(void)
{
	DIR *folder = opendir("/dev/fd");
	int descriptor;

	if (folder == NULL)
	{
		for (long i = sysconf(_SC_OPEN_MAX); i > HIVE_SUPERVISOR_SOCKET; i--)
			close((int) i);
		return;
	}
	while ((descriptor = next_number(folder)) >= 0)
		if (descriptor > HIVE_SUPERVISOR_SOCKET && descriptor != dirfd(folder))
			close(descriptor);
	closedir(folder);
}

static void
report(HiveOutcome outcome, int code)
{
	HiveProcessReport message = {outcome, code};

	if (write(HIVE_SUPERVISOR_SOCKET, &message, sizeof(message)) < 0)
		told_to_stop = true;
}

/* As in Hive, an added file hides a program of the same name.  Returns only on failure. */
static void
become_program(char **arguments)
{
	char path[PATH_MAX];
	struct stat status;

	setpgid(0, 0);
#ifdef __linux__
	prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
	sigprocmask(SIG_SETMASK, &no_signals, NULL);
	if (strchr(arguments[0], '/') == NULL && stat(arguments[0], &status) == 0)
	{
		snprintf(path, sizeof(path), "./%s", arguments[0]);
		arguments[0] = path;
	}
	execvp(arguments[0], arguments);

	/* A folder of PATH that we may not search is no reason why the program is missing. */
	if (errno == EACCES && strchr(arguments[0], '/') == NULL)
		errno = ENOENT;
}

/* The backend heeds the first report, so a failure to start hides the exit that follows it. */
static pid_t
start_program(const char *folder, char **arguments)
{
	pid_t program = chdir(folder) == 0 ? fork() : -1;

	if (program == 0)
		become_program(arguments);
	if (program <= 0)
		report(HIVE_PROCESS_NOT_STARTED, errno);
	if (program == 0)
		_exit(0);
	if (program > 0)
		setpgid(program, program);
	return program;
}

/*
 * Reaps orphans, and reports the program's end if it has come.  The program stays a zombie, so
 * that the number of its group, which we are yet to kill, cannot pass to a stranger.
 */
static bool
program_has_ended(pid_t program)
{
	for (;;)
	{
		siginfo_t child = {0};

		if (waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT) < 0 || child.si_pid == 0)
			return false;
		if (child.si_pid == program)
		{
			report(child.si_code == CLD_EXITED ? HIVE_PROCESS_EXITED : HIVE_PROCESS_KILLED,
				   child.si_status);
			return true;
		}
		waitpid(child.si_pid, NULL, 0);
	}
}

static void
watch_until_dismissed(pid_t program)
{
	bool ended = false;

	while (!told_to_stop)
	{
		fd_set readable;

		ended = ended || program_has_ended(program);
		FD_ZERO(&readable);
		FD_SET(HIVE_SUPERVISOR_SOCKET, &readable);
		if (pselect(HIVE_SUPERVISOR_SOCKET + 1, &readable, NULL, NULL, NULL, &no_signals) >= 0 ||
			errno != EINTR)
			return;
	}
}

static pid_t
parent_of(pid_t process)
{
	char text[256];
	const char *name_end;
	ssize_t length;
	int file;

	snprintf(text, sizeof(text), "/proc/%d/stat", (int) process);
	if ((file = open(text, O_RDONLY)) < 0)
		return 0;
	length = read(file, text, sizeof(text) - 1);
	close(file);
	text[length > 0 ? length : 0] = '\0';

	/* The layout is "pid (name) S parent", and a name may hold anything. */
	name_end = strrchr(text, ')');
	return name_end != NULL ? (pid_t) strtol(name_end + strlen(") S"), NULL, 10) : 0;
}

static void
kill_children(void)
{
	DIR *processes = opendir("/proc");
	pid_t process;

	while ((process = next_number(processes)) >= 0)
		if (parent_of(process) == getpid())
			kill(process, SIGKILL);
	if (processes != NULL)
		closedir(processes);
}

/* Those that have left the program's group become our children as their parents die. */
static void
kill_descendants(pid_t program)
{
	pid_t reaped;

	kill(-program, SIGKILL);
	kill(program, SIGKILL);
	waitpid(program, NULL, 0);
	while ((reaped = waitpid(-1, NULL, WNOHANG)) >= 0)
		if (reaped == 0)
		{
			kill_children();
			waitpid(-1, NULL, 0);
		}
}

static bool found_locked_folder;

static int
unlock_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
	if ((kind == FTW_D || kind == FTW_DNR) && (status->st_mode & S_IRWXU) != S_IRWXU &&
		chmod(path, S_IRWXU) == 0)
		found_locked_folder = true;
	return 0;
}

static int
remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
	remove(path);
	return 0;
}

/* A script may have made folders read-only, as unpacking an archive does. */
static void
remove_folder(const char *folder)
{
	do
	{
		found_locked_folder = false;
		nftw(folder, unlock_entry, OPEN_FOLDERS, FTW_PHYS | FTW_MOUNT);
	} while (found_locked_folder);
	nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

int
main(int count, char **arguments)
{
	struct stat channel;
	char go;

	if (count < 3 || fstat(HIVE_SUPERVISOR_SOCKET, &channel) < 0 || !S_ISSOCK(channel.st_mode))
	{
		fputs(HIVE_SUPERVISOR_NAME " is for the PostgreSQL server to start.\n", stderr);
		return 2;
	}
	catch_signals();
	close_inherited_descriptors();
	fcntl(HIVE_SUPERVISOR_SOCKET, F_SETFD, FD_CLOEXEC);
#ifdef __linux__
	prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif

	if (read(HIVE_SUPERVISOR_SOCKET, &go, 1) == 1)
	{
		pid_t program = start_program(arguments[1], arguments + 2);

		/* The backend must see the pipes close when the program closes them. */
		close(STDIN_FILENO);
		close(STDOUT_FILENO);
		close(STDERR_FILENO);
		if (program > 0)
		{
			watch_until_dismissed(program);
			kill_descendants(program);
		}
	}
	remove_folder(arguments[1]);
	return 0;
}
