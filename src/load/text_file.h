/*
 * text_file.h
 *		The lines of a text file, plain or compressed, without its header and footer.
 */
#ifndef HIVE_TEXT_FILE_H
#define HIVE_TEXT_FILE_H

#include "common/slice.h"
#include "load/input.h"

typedef struct HiveTextFile HiveTextFile;

/* Refuses a file that is not text.  All is freed with the current memory context. */
extern HiveTextFile *hive_text_file_open(const HiveFile *file, int header_lines, int footer_lines);

/* The line lasts until the next call. */
extern bool hive_text_file_next(HiveTextFile *text, HiveSlice *line, int64 *line_number);

/* Raises an error if the file's first bytes or its name show that it is not text (signature.c). */
extern void hive_refuse_binary_file(const HiveFile *file, HiveSlice head);

#endif /* HIVE_TEXT_FILE_H */
