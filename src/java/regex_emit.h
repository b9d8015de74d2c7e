/*
 * regex_emit.h
 *		Writing a parsed regular expression in PCRE2's syntax.
 */
#ifndef HIVE_REGEX_EMIT_H
#define HIVE_REGEX_EMIT_H

#include "java/regex_tree.h"
#include "lib/stringinfo.h"

/* A pattern is emitted in the variants that its subjects call for. */
#define REGEX_FOR_UNICODE 1 /* rather than for ASCII alone */
#define REGEX_CANCELLABLE 2 /* does at most linear work between callouts */
#define REGEX_VARIANT_COUNT 4

/* The (*MARK) that follows a round of a watched repeat. */
#define REGEX_ROUND_MARK "round"

#define REGEX_MAX_LOOKBEHIND_DEPTH 10
#define REGEX_MAX_CAPTURING_LOOKBEHIND 100 /* characters more than its shortest match */

/*
 * What PCRE2 cannot test as Java does is left to a callout.  Its text is one of these letters,
 * a digit and a number.  A callout without text only looks for a cancel.
 */
typedef enum HiveRegexCallout
{
	CALLOUT_BOUNDARY = 'b',			/* the digit is 1 if negated */
	CALLOUT_UNICODE_BOUNDARY = 'u', /* the same under (?U) */
	CALLOUT_PREVIOUS_MATCH = 'g',
	CALLOUT_AFTER_EMPTY_ROUND = 'e',   /* the latest capture is a round, and is empty */
	CALLOUT_SAME_BUT_ASCII_CASE = 'i', /* as the group of that number, just before here */
	CALLOUT_CAPTURES_LOST = 'x',	   /* raises an error */

	/* The digit is the depth of a lookbehind among others. */
	CALLOUT_LOOK_FROM = 'f', /* notes where it stands; the number is its reach */
	CALLOUT_LOOK_FURTHER = 's',
	CALLOUT_LOOK_ARRIVED = 'a'
} HiveRegexCallout;

/* The pattern's text, for compiling with the options returned. */
extern uint32 hive_regex_emit(const HiveRegexTree *tree, int variant, StringInfo out);

/* regex_emit_set.c */
extern void hive_regex_emit_set(const USet *set, bool unicode, StringInfo out);
extern void hive_regex_emit_character(int32 character, bool unicode, StringInfo out);

extern void hive_regex_size_error(const char *detail) __attribute__((noreturn));

#endif /* HIVE_REGEX_EMIT_H */
