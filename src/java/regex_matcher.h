/*
 * regex_matcher.h
 *		The inside of a HiveRegex, for the loops that call it once for each match.
 */
#ifndef HIVE_REGEX_MATCHER_H
#define HIVE_REGEX_MATCHER_H

#include "common/utf8.h"
#include "java/regex.h"
#include "java/regex_bytes.h"
#include "java/regex_engine.h"
#include "miscadmin.h"
#include "nodes/pg_list.h"

typedef enum HiveRegexStrategy
{
	STRATEGY_ENGINE,
	STRATEGY_LITERAL,
	STRATEGY_CLASS,	   /* one member of a simple class */
	STRATEGY_CLASS_RUN /* as many as there are in a row */
} HiveRegexStrategy;

struct HiveRegex
{
	HiveRegexStrategy strategy;
	HiveRegexEngine *engine;
	HiveSlice literal;
	List *group_names;
	List *slots;	/* each group's place in "groups" */
	size_t *groups; /* start and end of each, in the latest match */
	size_t whole_match[2];

	HiveSlice *pieces; /* of the latest split */
	int piece_capacity;
	struct HiveRegexReplacement *replacement; /* the latest, parsed */

	HiveSlice subject;
	int block_start; /* the latest block that the class was tested on */
	uint64 block_bits;
	HiveByteClass class;
};

/* Whether each match is one byte, a member of the class. */
static inline bool
hive_regex_matches_one_byte(const HiveRegex *regex)
{
	return regex->strategy == STRATEGY_CLASS && !regex->class.negated;
}

/* The first byte from "from" on that is a member, or that is none; or the subject's end. */
static pg_attribute_always_inline int
hive_regex_skip_to(HiveRegex *regex, int from, bool member)
{
	while (from < regex->subject.len)
	{
		int start = from & ~(HIVE_BYTE_BLOCK - 1);
		uint64 bits;

		if (unlikely(start != regex->block_start))
		{
			CHECK_FOR_INTERRUPTS();
			regex->block_start = start;
			regex->block_bits = hive_byte_class_block(&regex->class, regex->subject, start);
		}
		bits = (member ? regex->block_bits : ~regex->block_bits) >> (from - start);
		if (likely(bits != 0))
			return from + pg_rightmost_one_pos64(bits);
		from = start + HIVE_BYTE_BLOCK;
	}
	return regex->subject.len;
}

extern bool hive_regex_search_text(HiveRegex *regex, int from);

/* Finds the first match at or after "from". */
static pg_attribute_always_inline bool
hive_regex_search(HiveRegex *regex, int from)
{
	int start;

	if (regex->strategy < STRATEGY_CLASS)
		return hive_regex_search_text(regex, from);
	start = hive_regex_skip_to(regex, from, true);
	if (start == regex->subject.len)
		return false;
	regex->groups[0] = start;
	if (regex->strategy == STRATEGY_CLASS_RUN)
		regex->groups[1] = hive_regex_skip_to(regex, start + 1, false);
	else
		regex->groups[1] = start + hive_utf8_width(regex->subject.data[start]);
	return true;
}

/* After an empty match Java moves on by one character, without trying for a longer one. */
static pg_attribute_always_inline bool
hive_regex_advance(HiveRegex *regex)
{
	int from = (int) regex->groups[1];

	if (unlikely(regex->groups[0] == regex->groups[1]))
	{
		if (from == regex->subject.len)
			return false;
		from += hive_utf8_width(regex->subject.data[from]);
	}
	return hive_regex_search(regex, from);
}

#endif /* HIVE_REGEX_MATCHER_H */
