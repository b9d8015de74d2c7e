/*
 * regex_tree.h
 *		A parsed regular expression.
 *
 * The parser consumes every flag: case is folded into sets, and each anchor has its own kind.
 * A tree and its sets last as long as the memory context that it was parsed in.
 */
#ifndef HIVE_REGEX_TREE_H
#define HIVE_REGEX_TREE_H

#include <unicode/uset.h>

#include "common/slice.h"
#include "nodes/pg_list.h"

#define HIVE_REGEX_UNBOUNDED PG_INT32_MAX

typedef enum HiveRegexKind
{
	REGEX_CHARACTER,
	REGEX_SET,
	REGEX_LINE_BREAK,
	REGEX_ANCHOR,
	REGEX_REFERENCE,
	REGEX_SEQUENCE,
	REGEX_ALTERNATION,
	REGEX_REPEAT,
	REGEX_GROUP,
	REGEX_ATOMIC,
	REGEX_LOOKAHEAD,
	REGEX_LOOKBEHIND
} HiveRegexKind;

typedef enum HiveRegexAnchor
{
	ANCHOR_START,
	ANCHOR_END,
	ANCHOR_LINE_START,
	ANCHOR_LINE_END,
	ANCHOR_LAST_LINE_END,
	ANCHOR_UNIX_LINE_START,
	ANCHOR_UNIX_LINE_END,
	ANCHOR_UNIX_LAST_LINE_END,
	ANCHOR_PREVIOUS_MATCH,
	ANCHOR_WORD,
	ANCHOR_UNICODE_WORD
} HiveRegexAnchor;

typedef enum HiveRegexGreed
{
	REPEAT_GREEDY,
	REPEAT_LAZY,
	REPEAT_POSSESSIVE
} HiveRegexGreed;

typedef struct HiveRegexNode
{
	HiveRegexKind kind;
	List *items;				/* sequence, alternation */
	struct HiveRegexNode *body; /* repeat, group, atomic, lookahead, lookbehind */
	int32 character;			/* character; also a set that is one character in any case */
	USet *set;
	HiveRegexAnchor anchor;
	int group;	  /* group (0 if it does not capture), reference */
	int flags;	  /* reference: those that say how to compare case */
	bool negated; /* lookahead, lookbehind, word anchor */
	int32 reach;  /* lookbehind: how far back Java looks, with its overflow */

	/* repeat */
	int32 min;
	int32 max;
	HiveRegexGreed greed;
	bool question_mark; /* Java measures x? and x{0,1} differently */
} HiveRegexNode;

typedef struct HiveRegexTree
{
	HiveRegexNode *root;
	List *group_names; /* of groups 1 and up; NULL for one without */
} HiveRegexTree;

/* In characters; HIVE_REGEX_UNBOUNDED at most. */
typedef struct HiveRegexWidth
{
	int64 min;
	int64 max;
} HiveRegexWidth;

/* regex_parse.c */
extern HiveRegexTree hive_regex_parse(HiveSlice pattern, int flags);
extern int hive_regex_group_named(const List *group_names, const char *name);

/* regex_measure.c */
extern HiveRegexWidth hive_regex_width(const HiveRegexNode *node);
extern bool hive_regex_contains(const HiveRegexNode *node, bool (*test)(const HiveRegexNode *));
extern bool hive_regex_reach(const HiveRegexNode *node, int32 *reach);
extern bool hive_regex_is_deterministic(const HiveRegexNode *node);
extern bool hive_regex_watches_rounds(const HiveRegexNode *node);
extern List *hive_regex_group_slots(const HiveRegexTree *tree);

/* regex_set.c */
extern USet *hive_regex_new_set(void);
extern USet *hive_regex_copy_set(const USet *set);
extern USet *hive_regex_set_of(const UChar *icu_pattern);
extern USet *hive_regex_character_set(int32 character, int flags);
extern USet *hive_regex_range_set(int32 first, int32 last, int flags);
extern USet *hive_regex_escape_set(int32 letter, int flags);
extern USet *hive_regex_property_set(const char *name, int flags);

#endif /* HIVE_REGEX_TREE_H */
