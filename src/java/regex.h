/*
 * regex.h
 *		Java 8's regular expressions.
 *
 * A HiveRegex is both Java's Pattern and its Matcher: it holds the groups of its latest match,
 * so it serves one search at a time.  Searches obey cancels.
 */
#ifndef HIVE_REGEX_H
#define HIVE_REGEX_H

#include "common/slice.h"
#include "lib/stringinfo.h"

typedef struct HiveRegex HiveRegex;

/* Pattern's flags; a pattern can also set each for itself, with the letter shown. */
#define HIVE_REGEX_CASE_INSENSITIVE 0x01 /* i */
#define HIVE_REGEX_DOTALL 0x02			 /* s */
#define HIVE_REGEX_MULTILINE 0x04		 /* m */
#define HIVE_REGEX_UNIX_LINES 0x08		 /* d */
#define HIVE_REGEX_COMMENTS 0x10		 /* x */
#define HIVE_REGEX_UNICODE_CASE 0x20	 /* u */
#define HIVE_REGEX_UNICODE_CLASSES 0x40	 /* U */

/* A match must span the whole subject, as for Matcher.matches. */
#define HIVE_REGEX_WHOLE 0x80

/* The pattern may well be used only once, which would not repay making machine code of it. */
#define HIVE_REGEX_SELDOM_USED 0x100

/* Raises an error for a bad pattern.  All is freed with the current memory context. */
extern HiveRegex *hive_regex_compile(HiveSlice pattern, int flags);

/* The same without flags, as a HiveCompiler of one source. */
extern void *hive_regex_compiler(const HiveSlice *sources);

/* Finds the first match; then each later one, until false. */
extern bool hive_regex_find(HiveRegex *regex, HiveSlice subject);
extern bool hive_regex_find_next(HiveRegex *regex);

/* Not counting group 0, the whole match. */
extern int hive_regex_group_count(const HiveRegex *regex);

/* A part of the subject, after a match.  Its data is NULL if the group took no part. */
extern HiveSlice hive_regex_group(const HiveRegex *regex, int group);

/*
 * String.split: a positive limit is the most pieces to make, 0 drops trailing empty pieces, and
 * -1 keeps them.  Returns their number.  The array belongs to the regex, until its next split.
 */
extern int hive_regex_split(HiveRegex *regex, HiveSlice subject, int limit,
							const HiveSlice **pieces);

/*
 * Appends the subject with every match replaced; or, if there is none, appends nothing and is
 * false.  As in Java, a fault in the replacement is raised only if there is a match.
 */
extern bool hive_regex_replace_all(HiveRegex *regex, HiveSlice subject, HiveSlice replacement,
								   StringInfo result);

#endif /* HIVE_REGEX_H */
