/*
 * exchange.c
 *		Moving bytes to and from a running program, and reporting its failure.
 *
 * All pipes are served together and none blocks: a program that we only wrote to would stop
 * reading once its own output had filled a pipe.
 */
#include "postgres.h"

#include <sched.h>
#include <unistd.h>

#include "common/compat.h"
#include "common/printable.h"
#include "miscadmin.h"
#include "process/added_files.h"
#include "process/child.h"
#include "utils/memutils.h"
#include "utils/wait_event.h"

#define READ_SIZE (64 * 1024)

/* As much of stderr as Hive logs. */
#define STDERR_LOG_SIZE 100000

/* More reads than it takes to empty the largest pipe. */
#define STDERR_FINAL_READS 256

/* About 30 microseconds' worth. */
#define ANSWER_POLLS 32

static void
raise_unless_transient(HiveChild *child)
{
	if (errno != EAGAIN && errno != EINTR)
		ereport(ERROR, (errcode_for_file_access(),
						errmsg("could not communicate with program \"%s\": %m", child->program)));
}

/* The number of bytes read, or 0 if there are none now.  Closes the channel at its end. */
static int
read_channel(HiveChild *child, HiveChannel channel, void *target, int size)
{
	ssize_t count;

	if (child->channels[channel] < 0)
		return 0;
	count = read(child->channels[channel], target, size);
	if (count == 0)
		hive_child_close(child, &child->channels[channel]);
	else if (count < 0)
		raise_unless_transient(child);
	return (int) Max(count, 0);
}

static bool
send_input(HiveChild *child)
{
	StringInfo input = &child->process.input;
	ssize_t count;

	if (input->len == 0)
		return false;
	if (child->channels[HIVE_STDIN] < 0)
	{
		resetStringInfo(input);
		return true;
	}
	count =
		write(child->channels[HIVE_STDIN], input->data + input->cursor, input->len - input->cursor);
	if (count < 0 && errno == EPIPE)
	{
		hive_process_close_input(&child->process);
		return true;
	}
	if (count < 0)
	{
		raise_unless_transient(child);
		return false;
	}
	child->process.bytes_sent += count;
	input->cursor += (int) count;
	if (input->cursor == input->len)
		resetStringInfo(input);
	return true;
}

static bool
receive_output(HiveChild *child)
{
	StringInfo output = &child->process.output;
	int count;

	if (child->process.output_ended)
		return false;
	if (output->cursor > 0)
	{
		output->len -= output->cursor;
		memmove(output->data, output->data + output->cursor, output->len);
		output->cursor = 0;
	}
	enlargeStringInfo(output, READ_SIZE);
	count = read_channel(child, HIVE_STDOUT, output->data + output->len, READ_SIZE);
	output->len += count;
	child->process.output_ended = child->channels[HIVE_STDOUT] < 0;
	return count > 0 || child->process.output_ended;
}

static bool
receive_stderr(HiveChild *child)
{
	char chunk[16384];
	int count = read_channel(child, HIVE_STDERR, chunk, sizeof(chunk));
	int fresh = Min(count, HIVE_STDERR_TAIL);
	int kept = Min(child->stderr_tail_len, HIVE_STDERR_TAIL - fresh);

	if (count == 0)
		return false;
	if (child->stderr_size < STDERR_LOG_SIZE)
		ereport(DEBUG1, (errmsg("program \"%s\": %s", child->program,
								hive_printable(hive_slice(chunk, count)))));
	memmove(child->stderr_tail, child->stderr_tail + child->stderr_tail_len - kept, kept);
	memcpy(child->stderr_tail + kept, chunk + count - fresh, fresh);
	child->stderr_tail_len = kept + fresh;
	child->stderr_size += count;
	return true;
}

static void
receive_report(HiveChild *child)
{
	HiveProcessReport report;
	ssize_t count = read(child->channels[HIVE_CONTROL], &report, sizeof(report));

	if (count < 0 && (errno == EAGAIN || errno == EINTR))
		return;
	if (count != sizeof(report))
		ereport(ERROR, (errcode(ERRCODE_EXTERNAL_ROUTINE_EXCEPTION),
						errmsg("the supervisor of program \"%s\" was terminated", child->program)));
	child->process.report = report;
	for (int i = 0; i < STDERR_FINAL_READS && receive_stderr(child); i++)
		continue;
}

static int
channels_to_await(const HiveChild *child)
{
	int channels = 0;

	for (int channel = 0; channel < HIVE_CHANNEL_COUNT; channel++)
		if (child->channels[channel] >= 0)
			channels |= 1 << channel;
	if (!hive_process_has_unsent_input(&child->process))
		channels &= ~(1 << HIVE_STDIN);
	if (child->process.report.outcome != HIVE_PROCESS_RUNNING)
		channels &= ~(1 << HIVE_CONTROL);
	return channels;
}

/* An event cannot be taken out of a set, so the set is made anew when the channels change. */
static void
prepare_wait_set(HiveChild *child)
{
	int channels = channels_to_await(child);

	if (child->wait_set != NULL && child->awaited_channels == channels)
		return;
	if (child->wait_set != NULL)
		FreeWaitEventSet(child->wait_set);
	child->wait_set = NULL;
	child->wait_set = hive_create_wait_set(HIVE_CHANNEL_COUNT + 2);
	child->awaited_channels = channels;
	AddWaitEventToSet(child->wait_set, WL_LATCH_SET, PGINVALID_SOCKET, MyLatch, NULL);
	if (IsUnderPostmaster)
		AddWaitEventToSet(child->wait_set, WL_EXIT_ON_PM_DEATH, PGINVALID_SOCKET, NULL, NULL);
	for (int channel = 0; channel < HIVE_CHANNEL_COUNT; channel++)
		if (channels & (1 << channel))
			AddWaitEventToSet(child->wait_set,
							  channel == HIVE_STDIN ? WL_SOCKET_WRITEABLE : WL_SOCKET_READABLE,
							  child->channels[channel], NULL, NULL);
}

/* Returns whether the channel's event is one that the caller of hive_process_exchange awaits. */
static bool
serve(HiveChild *child, int descriptor)
{
	if (descriptor == child->channels[HIVE_STDIN])
		return send_input(child);
	if (descriptor == child->channels[HIVE_STDOUT])
		return receive_output(child);
	if (descriptor == child->channels[HIVE_STDERR])
		receive_stderr(child);
	else if (descriptor == child->channels[HIVE_CONTROL])
	{
		receive_report(child);
		return child->process.report.outcome != HIVE_PROCESS_RUNNING;
	}
	return false;
}

static void
exchange(HiveProcess *process, bool sending_is_enough)
{
	HiveChild *child = (HiveChild *) process;
	bool progressed;

	/* Something that the program has left behind may hold its input open without reading. */
	if (hive_process_is_finished(process))
	{
		hive_process_close_input(process);
		return;
	}
	progressed = send_input(child) && sending_is_enough;

	/* The channels are looked at even after progress, so that a failure is noticed at once. */
	do
	{
		WaitEvent events[HIVE_CHANNEL_COUNT + 2];
		int count;

		CHECK_FOR_INTERRUPTS();
		prepare_wait_set(child);
		count = WaitEventSetWait(child->wait_set, progressed ? 0 : -1, events, lengthof(events),
								 PG_WAIT_EXTENSION);
		for (int i = 0; i < count; i++)
		{
			if (events[i].events & WL_LATCH_SET)
				ResetLatch(MyLatch);
			else if (serve(child, events[i].fd))
				progressed = true;
		}
	} while (!progressed);
}

void
hive_process_exchange(HiveProcess *process)
{
	exchange(process, true);
}

/* A short answer comes sooner than a sleeping backend could be woken, so look for it first. */
void
hive_process_await_answer(HiveProcess *process)
{
	HiveChild *child = (HiveChild *) process;

	CHECK_FOR_INTERRUPTS();
	if (!hive_process_is_finished(process) && send_input(child))
		for (int i = 0; i < ANSWER_POLLS && !hive_process_has_unsent_input(process); i++)
		{
			sched_yield(); /* the program may need this very processor */
			if (receive_output(child))
				return;
		}
	exchange(process, false);
}

void
hive_process_close_input(HiveProcess *process)
{
	HiveChild *child = (HiveChild *) process;

	hive_child_close(child, &child->channels[HIVE_STDIN]);
	resetStringInfo(&process->input);
}

static int
errdetail_stderr(const HiveChild *child)
{
	if (child->stderr_size == 0)
		return 0;
	return errdetail(
		"%s\n%s",
		child->stderr_size > HIVE_STDERR_TAIL ? "Its standard error ends with:"
											  : "Its standard error was:",
		hive_printable(hive_slice_trim(hive_slice(child->stderr_tail, child->stderr_tail_len))));
}

void
hive_process_check(HiveProcess *process)
{
	HiveChild *child = (HiveChild *) process;
	int code = process->report.code;

	if (process->report.outcome == HIVE_PROCESS_NOT_STARTED)
	{
		errno = code;
		ereport(ERROR,
				(errcode_for_file_access(),
				 errmsg("could not start program \"%s\": %m", child->program),
				 code != ENOENT ? 0
				 : hive_find_added_file(&hive_added_files, child->program) != NULL
					 ? errhint("The interpreter that its \"#!\" line names is not on the server.")
					 : errhint("Add it with hive_add_file, or install it on the server's PATH.")));
	}
	if (process->report.outcome == HIVE_PROCESS_KILLED)
		ereport(ERROR, (errcode(ERRCODE_EXTERNAL_ROUTINE_EXCEPTION),
						errmsg("program \"%s\" was terminated by signal %d: %s", child->program,
							   code, pg_strsignal(code)),
						errdetail_stderr(child)));
	if (process->report.outcome == HIVE_PROCESS_EXITED && code != 0)
		ereport(ERROR, (errcode(ERRCODE_EXTERNAL_ROUTINE_EXCEPTION),
						errmsg("program \"%s\" exited with status %d", child->program, code),
						errdetail_stderr(child)));
}
