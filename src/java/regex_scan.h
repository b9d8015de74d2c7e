/*
 * regex_scan.h
 *		Reading a pattern's characters and escapes.
 */
#ifndef HIVE_REGEX_SCAN_H
#define HIVE_REGEX_SCAN_H

#include "java/regex_tree.h"

#define REGEX_END (-1)

/* Set in a character between \Q and \E, so that it equals no operator. */
#define REGEX_QUOTED 0x40000000

typedef struct HiveRegexScanner
{
	HiveSlice pattern;
	int32 *characters; /* without \Q and \E; REGEX_END follows them */
	int *offsets;	   /* of each in the pattern */
	int next;
	int flags;
	int depth;
	List *group_names;
} HiveRegexScanner;

extern void hive_regex_scan_start(HiveRegexScanner *scanner, HiveSlice pattern, int flags);

/* These skip white space and comments under (?x). */
extern int32 hive_regex_peek(HiveRegexScanner *scanner);
extern int32 hive_regex_take(HiveRegexScanner *scanner);
extern bool hive_regex_accept(HiveRegexScanner *scanner, int32 expected);

/* These start after a backslash.  If the escape is of another kind they read nothing. */
extern bool hive_regex_scan_character_escape(HiveRegexScanner *scanner, int32 *character);
extern USet *hive_regex_scan_set_escape(HiveRegexScanner *scanner);

extern char *hive_regex_scan_group_name(HiveRegexScanner *scanner);

/* regex_class.c; starts after the opening bracket. */
extern USet *hive_regex_scan_class(HiveRegexScanner *scanner);

/* Call on entering a group or a class, and decrement depth on leaving it. */
extern void hive_regex_descend(HiveRegexScanner *scanner);

/* The place is an index into characters. */
extern void hive_regex_syntax_error(const HiveRegexScanner *scanner, int place, const char *problem,
									const char *hint) __attribute__((noreturn));
extern void hive_regex_escape_error(const HiveRegexScanner *scanner) __attribute__((noreturn));

/* What comes next, even if it is white space. */
static inline int32
hive_regex_peek_raw(const HiveRegexScanner *scanner, int ahead)
{
	return scanner->characters[scanner->next + ahead];
}

static inline bool
hive_regex_is_digit(int32 character)
{
	return character >= '0' && character <= '9';
}

static inline bool
hive_regex_is_letter(int32 character)
{
	return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
}

#endif /* HIVE_REGEX_SCAN_H */
