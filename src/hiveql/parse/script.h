/*
 * script.h
 *		Cuts a script into statements, and finds places in it.
 */
#ifndef HIVEQL_SCRIPT_H
#define HIVEQL_SCRIPT_H

#include "common/slice.h"
#include "lib/stringinfo.h"

/* In bytes, with variables substituted. */
#define HIVEQL_MAX_STATEMENT_SIZE (64 * 1024 * 1024)

typedef struct HiveScript
{
	HiveSlice text; /* meant to be UTF-8, but comments may hold anything */
	bool is_file;
	int next; /* where the next statement is looked for */

	/* The last line found, so that many errors do not each count from the top. */
	int line_number;
	int line_start;
} HiveScript;

/* A statement without its comments and its semicolon, and where each of its bytes came from. */
typedef struct HiveExcerpt
{
	StringInfoData text;
	StringInfoData origins; /* an int for each byte */
} HiveExcerpt;

typedef struct HivePlace
{
	int line;
	int column;
	const char *picture; /* the line, and under it a caret */
} HivePlace;

extern void hiveql_script_init(HiveScript *script, HiveSlice text, bool is_file);

/* Moves to the start of the next statement; false if there is none. */
extern bool hiveql_script_advance(HiveScript *script);

/* Takes that statement.  Returns the offset of a quote that is never closed, or -1. */
extern int hiveql_script_cut(HiveScript *script, HiveExcerpt *statement);

extern HivePlace hiveql_script_place(HiveScript *script, int offset);

/* Whether the text is for Hive's command line, as SET and ADD FILE are, and not for its parser. */
extern bool hiveql_is_command(HiveSlice text);

extern void hiveql_excerpt_init(HiveExcerpt *excerpt);
extern void hiveql_excerpt_add(HiveExcerpt *excerpt, char byte, int origin);

/* The script's offset for an offset in the excerpt, which may be its end. */
extern int hiveql_excerpt_origin(const HiveExcerpt *excerpt, int offset);

#endif /* HIVEQL_SCRIPT_H */
