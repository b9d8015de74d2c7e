/*
 * server_file.c
 *		Reading a file on the server that a user names.
 */
#include "postgres.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "catalog/pg_authid.h"
#include "common/privilege.h"
#include "common/server_file.h"
#include "miscadmin.h"
#include "storage/fd.h"
#include "utils/memutils.h"

#define READ_SIZE (1024 * 1024)

void
hive_require_file_privilege(void)
{
	hive_require_role(ROLE_PG_READ_SERVER_FILES, "read a file on the server");
}

static int
size_of_regular_file(int file, const char *path)
{
	struct stat status;

	if (fstat(file, &status) < 0)
		ereport(ERROR, (errcode_for_file_access(), errmsg("could not stat file \"%s\": %m", path)));
	if (!S_ISREG(status.st_mode))
		ereport(ERROR,
				(errcode(ERRCODE_WRONG_OBJECT_TYPE), errmsg("\"%s\" is not a regular file", path),
				 S_ISDIR(status.st_mode) ? errhint("Name each file of the folder.") : 0));
	if (status.st_size >= (off_t) MaxAllocSize)
		ereport(ERROR, (errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
						errmsg("file \"%s\" is too large", path), errdetail("The limit is 1 GB.")));
	return (int) status.st_size;
}

HiveSlice
hive_read_server_file(const char *path)
{
	int file;
	int size;
	int filled = 0;
	char *bytes;

	hive_require_file_privilege();

	/* Opening a named pipe would wait for a writer. */
	file = OpenTransientFile(path, O_RDONLY | O_NONBLOCK);
	if (file < 0)
		ereport(ERROR, (errcode_for_file_access(), errmsg("could not open file \"%s\": %m", path),
						errhint("The path is on the server, and the server's user must be able to "
								"read it.")));
	size = size_of_regular_file(file, path);
	bytes = palloc(size);
	while (filled < size)
	{
		ssize_t count = read(file, bytes + filled, Min(size - filled, READ_SIZE));

		if (count < 0)
			ereport(ERROR,
					(errcode_for_file_access(), errmsg("could not read file \"%s\": %m", path)));
		if (count == 0)
			break;
		filled += (int) count;
		CHECK_FOR_INTERRUPTS();
	}
	CloseTransientFile(file);
	return hive_slice(bytes, filled);
}
