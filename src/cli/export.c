/*
 * export.c
 *		INSERT OVERWRITE LOCAL DIRECTORY.
 *
 * The rows go to a hidden file in the folder.  Only when the whole statement has committed does
 * that file get its name, and only then are the folder's old contents removed.
 */
#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/program.h"
#include "cli/progress.h"

#define FILE_NAME "000000_0"
#define BINARY_FORMAT 1
#define OPEN_FOLDERS 16

/* Of the running statement: folders, with the hidden file in each, and those that we made. */
static CliStrings folders;
static CliStrings hidden_files;
static CliStrings new_folders;

static bool
fail_to(const char *action, const char *path)
{
	return cli_fail(NULL, "could not %s \"%s\": %s", action, path, strerror(errno));
}

static bool
make_folders(const char *path)
{
	char *prefix = cli_format("%s/", path);
	bool succeeded = true;

	for (char *slash = strchr(prefix + 1, '/'); succeeded && slash; slash = strchr(slash + 1, '/'))
	{
		*slash = '\0';
		if (mkdir(prefix, S_IRWXU | S_IRWXG | S_IRWXO) == 0)
			cli_strings_add(&new_folders, prefix);
		else if (errno != EEXIST)
			succeeded = fail_to("create the folder", prefix);
		*slash = '/';
	}
	free(prefix);
	return succeeded;
}

/* The folder is a real path. */
static bool
holds(const char *folder, const char *path)
{
	char *real = path != NULL ? realpath(path, NULL) : NULL;
	size_t len = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
	bool found = real != NULL && strncmp(real, folder, len) == 0 && strchr("/", real[len]) != NULL;

	free(real);
	return found;
}

/* Hive would wipe these too; an empty variable in the path is all it takes. */
static bool
check_folder(const char *folder)
{
	const char *hint = "All that is in the folder would be removed. Name a folder of its own.";
	const char *precious[][2] = {{".", "the working folder"},
								 {getenv("HOME"), "your home folder"},
								 {P_tmpdir, "the system's temporary files"}};

	for (size_t i = 0; i < sizeof(precious) / sizeof(precious[0]); i++)
		if (holds(folder, precious[i][0]))
			return cli_fail(hint, "refusing to overwrite \"%s\", which is or holds %s", folder,
							precious[i][1]);
	for (int i = 0; i < folders.count; i++)
		if (holds(folder, folders.items[i]) || holds(folders.items[i], folder))
			return cli_fail(hint, "the statement overwrites both \"%s\" and \"%s\"",
							folders.items[i], folder);
	return true;
}

static FILE *
create_hidden_file(const char *folder)
{
	char *path = cli_format("%s/." FILE_NAME ".%ld", folder, (long) getpid());
	FILE *file = fopen(path, "wx");

	if (file == NULL)
		fail_to("write in the folder", folder);
	else
	{
		cli_strings_add(&folders, folder);
		cli_strings_add(&hidden_files, path);
	}
	free(path);
	return file;
}

static bool
write_rows(const CliSession *session, const CliStep *step, FILE *file)
{
	PGconn *connection = session->connection;
	CliProgress progress = cli_progress_begin(session->show_progress, "Exporting");
	long long bytes = 0;
	bool succeeded = true;
	PGresult *result;

	if (!PQsendQueryParams(connection, step->sql, 0, NULL, NULL, NULL, NULL, BINARY_FORMAT))
		return cli_fail(NULL, "%s", PQerrorMessage(connection));
	PQsetSingleRowMode(connection);
	while ((result = PQgetResult(connection)) != NULL)
	{
		if (PQresultStatus(result) == PGRES_SINGLE_TUPLE && succeeded)
		{
			bytes += PQgetlength(result, 0, 0);
			cli_progress_show(&progress, bytes);
			if (fwrite(PQgetvalue(result, 0, 0), PQgetlength(result, 0, 0), 1, file) != 1)
			{
				succeeded = fail_to("write in the folder", step->path);
				cli_cancel();
			}
		}
		else if (PQresultStatus(result) == PGRES_FATAL_ERROR)
			succeeded = cli_fail_result(connection, result);
		PQclear(result);
	}
	cli_progress_erase(&progress);
	return succeeded;
}

bool
cli_export(CliSession *session, const CliStep *step)
{
	char *folder;
	FILE *file = NULL;
	bool succeeded;

	if (!make_folders(step->path))
		return false;
	folder = realpath(step->path, NULL);
	if (folder == NULL)
		return fail_to("find the folder", step->path);
	if (check_folder(folder))
		file = create_hidden_file(folder);
	free(folder);
	if (file == NULL)
		return false;

	succeeded = write_rows(session, step, file);
	if (succeeded && (fflush(file) != 0 || fsync(fileno(file)) != 0))
		succeeded = fail_to("write in the folder", step->path);
	fclose(file);
	return succeeded;
}

static int
remove_old_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
	if (place->level == 0 || (place->level == 1 && strcmp(path + place->base, FILE_NAME) == 0))
		return 0;
	return remove(path);
}

static bool
publish(const char *folder, const char *hidden_file)
{
	char *path = cli_format("%s/" FILE_NAME, folder);
	bool succeeded = rename(hidden_file, path) == 0 || fail_to("replace", path);

	/* Links are removed, not followed, and other file systems are left alone. */
	if (succeeded &&
		nftw(folder, remove_old_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT) != 0)
		succeeded = fail_to("remove the old contents of", folder);
	free(path);
	return succeeded;
}

bool
cli_finish_exports(bool committed)
{
	bool succeeded = true;

	for (int i = 0; i < folders.count; i++)
		if (committed)
			succeeded = publish(folders.items[i], hidden_files.items[i]) && succeeded;
		else
			unlink(hidden_files.items[i]);
	for (int i = new_folders.count - 1; i >= 0 && !committed; i--)
		rmdir(new_folders.items[i]);
	cli_strings_clear(&folders);
	cli_strings_clear(&hidden_files);
	cli_strings_clear(&new_folders);
	return succeeded;
}
