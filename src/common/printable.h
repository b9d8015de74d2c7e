/*
 * printable.h
 *		Showing bytes from a program or a file in a message.
 */
#ifndef HIVE_PRINTABLE_H
#define HIVE_PRINTABLE_H

#include "common/slice.h"

/* What is invisible, is not UTF-8 or might not reach the client is written as \xNN. */
extern char *hive_printable(HiveSlice bytes);

#endif /* HIVE_PRINTABLE_H */
