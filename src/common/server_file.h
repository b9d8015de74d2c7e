/*
 * server_file.h
 *		Reading a file on the server that a user names.
 */
#ifndef HIVE_SERVER_FILE_H
#define HIVE_SERVER_FILE_H

#include "common/bom.h"

extern void hive_require_file_privilege(void);

/* The bytes of a regular file of up to 1 GB, if the user may read server files. */
extern HiveSlice hive_read_server_file(const char *path);

#endif /* HIVE_SERVER_FILE_H */
