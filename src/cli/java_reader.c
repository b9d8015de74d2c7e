/*
 * java_reader.c
 *		The JVM in which Hive's own classes read files.
 */
#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/java_reader.h"
#include "jvm/command.h"

/* What Java and a SerDe print must not get between the frames, or among the rows on stdout. */
#define FRAME_DESCRIPTOR 3
#define FRAME_PATH "/dev/fd/3"

#define PIPE_SIZE (1024 * 1024)

#ifndef _GNU_SOURCE
extern char **environ;
#endif

static struct
{
	pid_t process; /* 0 if there is none */
	int requests;
	int frames;
	int jar_count;
	bool is_reading;
	char *buffer;
} java;

static void
stop(void)
{
	if (java.process == 0)
		return;

	/* An idle one ends by itself, and removes the libraries that it has unpacked. */
	if (java.is_reading)
		kill(java.process, SIGKILL);
	close(java.requests);
	close(java.frames);
	waitpid(java.process, NULL, 0);
	java.process = 0;
	java.is_reading = false;
}

/* The installation may have been moved as a whole. */
static char *
share_folder(void)
{
	char *program = realpath("/proc/self/exe", NULL);
	char *tail = program != NULL ? strstr(program, BINDIR "/") : NULL;
	char *folder = cli_format("%.*s" SHAREDIR, tail != NULL ? (int) (tail - program) : 0,
							  tail != NULL ? program : "");

	free(program);
	return folder;
}

static void
add_owned(CliStrings *words, char *word)
{
	cli_strings_add(words, word);
	free(word);
}

static const char *
variable(const char *name)
{
	const char *value = getenv(name);

	return value != NULL && value[0] != '\0' ? value : NULL;
}

static CliStrings
command(const char *share, const CliStrings *jars)
{
	static const char *const options[] = {HIVE_JAVA_OPTIONS, "-Xmn32m", "-Xmx2g"};
	const char *home = variable("JAVA_HOME");
	const char *classpath = variable("HIVE_CLASSPATH");
	char *own_options =
		cli_format("%s", variable("HIVE_JAVA_OPTS") ? getenv("HIVE_JAVA_OPTS") : "");
	CliStrings words = {0};

	add_owned(&words, cli_format("%s%sjava", home ? home : "", home ? "/bin/" : ""));
	for (size_t i = 0; i < sizeof(options) / sizeof(options[0]); i++)
		cli_strings_add(&words, options[i]);
	for (char *option = strtok(own_options, " "); option != NULL; option = strtok(NULL, " "))
		cli_strings_add(&words, option);
	cli_strings_add(&words, "-cp");
	add_owned(&words, classpath != NULL
						  ? cli_format(HIVE_JAVA_HOST_JAR ":%s", share, classpath)
						  : cli_format(HIVE_JAVA_HOST_JAR ":" HIVE_JAVA_INSTALLED_JARS, share,
									   share, share));
	cli_strings_add(&words, "pg_hive.FileHost");
	cli_strings_add(&words, FRAME_PATH);
	for (int i = 0; i < jars->count; i++)
		cli_strings_add(&words, jars->items[i]);
	free(own_options);
	return words;
}

static bool
open_pipe(int ends[2])
{
	return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
		   fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

static bool
spawn(const CliStrings *words)
{
	char **arguments;
	posix_spawn_file_actions_t actions;
	int requests[2];
	int frames[2];

	if (!open_pipe(requests) || !open_pipe(frames))
		return false;
#ifdef F_SETPIPE_SZ
	fcntl(frames[0], F_SETPIPE_SZ, PIPE_SIZE);
#endif
	arguments = cli_realloc(NULL, (words->count + 1) * sizeof(char *));
	memcpy(arguments, words->items, words->count * sizeof(char *));
	arguments[words->count] = NULL;
	posix_spawn_file_actions_init(&actions);
	posix_spawn_file_actions_adddup2(&actions, requests[0], STDIN_FILENO);
	posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
	posix_spawn_file_actions_adddup2(&actions, frames[1], FRAME_DESCRIPTOR);
	if (posix_spawnp(&java.process, arguments[0], &actions, NULL, arguments, environ) != 0)
	{
		java.process = 0;
		close(requests[1]);
		close(frames[0]);
	}
	posix_spawn_file_actions_destroy(&actions);
	free(arguments);
	close(requests[0]);
	close(frames[1]);
	java.requests = requests[1];
	java.frames = frames[0];
	return java.process != 0;
}

static const char *
start(const CliStrings *jars)
{
	static bool stops_at_exit;
	char *share = share_folder();
	char *host_jar = cli_format(HIVE_JAVA_HOST_JAR, share);
	CliStrings words = command(share, jars);
	const char *failure = NULL;

	if (access(host_jar, R_OK) != 0)
		failure = "its format is read in Java, and pg_hive was built without that part\n"
				  "Install a JDK, then run scripts/fetch-jars and make install in pg_hive's source "
				  "folder. HIVE_CLASSPATH may name jars that you have.";
	else if (!spawn(&words))
		failure = "its format is read in Java, which could not be started\n"
				  "Install Java 8 or later (apt install default-jre-headless), or set JAVA_HOME.";
	stops_at_exit = stops_at_exit || atexit(stop) == 0;
	java.jar_count = jars->count;
	cli_strings_clear(&words);
	free(host_jar);
	free(share);
	return failure;
}

/* If Java has ended, reading its answer tells. */
static void
send_request(const char *path, const char *job, size_t job_size)
{
	size_t path_size = strlen(path);
	uint32_t sizes[] = {htonl(sizeof(uint32_t) + path_size + job_size), htonl(path_size)};
	void (*handler)(int) = signal(SIGPIPE, SIG_IGN);

	java.is_reading = write(java.requests, sizes, sizeof(sizes)) > 0 &&
					  write(java.requests, path, path_size) > 0 &&
					  write(java.requests, job, job_size) > 0;
	signal(SIGPIPE, handler);
}

static bool
has_ended(void)
{
	return poll(&(struct pollfd){.fd = java.frames, .events = POLLIN}, 1, 0) != 0;
}

const char *
cli_java_open(const CliStrings *jars, const char *path, const char *job, size_t job_size)
{
	const char *failure = NULL;

	/* Ctrl-C at the prompt reaches Java too. */
	if (java.process != 0 && (java.jar_count != jars->count || has_ended()))
		stop();
	if (java.process == 0)
		failure = start(jars);
	if (failure == NULL)
		send_request(path, job, job_size);
	return failure;
}

static bool
receive(void *target, size_t size)
{
	for (size_t filled = 0; filled < size;)
	{
		ssize_t count = read(java.frames, (char *) target + filled, size - filled);

		if (count == 0 || (count < 0 && errno != EINTR) || cli_interrupted)
			return false;
		filled += count > 0 ? count : 0;
	}
	return true;
}

const char *
cli_java_next(CliFrame *frame)
{
	const char *ended = "Java ended before the file did\nIt has printed why, if it could.";
	uint32_t header[3];
	size_t size;

	if (!receive(header, sizeof(header)))
		return ended;
	size = ntohl(header[2]);
	java.buffer = cli_realloc(java.buffer, size + 1);
	if (!receive(java.buffer, size))
		return ended;
	java.buffer[size] = '\0';
	java.is_reading = ntohl(header[0]) == 'D';
	*frame = (CliFrame){java.buffer, size, (int) ntohl(header[1]), !java.is_reading};
	return ntohl(header[0]) == 'F' ? java.buffer : NULL;
}

void
cli_java_abandon(void)
{
	if (java.is_reading)
		stop();
}
