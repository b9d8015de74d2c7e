/*
 * server_file.h
 *		Reading a file on the server that a user names.
 */
#ifndef HIVE_SERVER_FILE_H
#define HIVE_SERVER_FILE_H

#include "common/slice.h"

#define HIVE_UTF8_BOM HIVE_LITERAL("\xEF\xBB\xBF")

extern void hive_require_file_privilege(void);

/* The bytes of a regular file of up to 1 GB, if the user may read server files. */
extern HiveSlice hive_read_server_file(const char *path);

static inline HiveSlice
hive_skip_bom(HiveSlice bytes)
{
	HiveSlice bom = HIVE_UTF8_BOM;

	if (bytes.len >= bom.len && memcmp(bytes.data, bom.data, bom.len) == 0)
		return hive_slice(bytes.data + bom.len, bytes.len - bom.len);
	return bytes;
}

#endif /* HIVE_SERVER_FILE_H */
