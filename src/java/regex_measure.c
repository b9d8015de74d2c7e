/*
 * regex_measure.c
 *		How much text a part of a pattern can match: in truth, and by Java's estimate.
 *
 * The estimate decides which lookbehinds Java accepts and how far back they look.  It is made
 * in wrapping 32-bit arithmetic, which is why (?<=\w+\s) is accepted and (?<=\s\w+) is not.
 */
#include "postgres.h"

#include "java/regex_tree.h"

typedef struct Estimate
{
	uint32 settled; /* the length up to the last alternation, which overflow checks do not see */
	uint32 length;	/* the length since */
	bool unknown;
	bool chooses; /* has an alternation or a variable repeat */
} Estimate;

static void estimate(const HiveRegexNode *node, Estimate *so_far);

HiveRegexWidth
hive_regex_width(const HiveRegexNode *node)
{
	HiveRegexWidth width = {0, 0};
	ListCell *cell;

	switch (node->kind)
	{
		case REGEX_CHARACTER:
		case REGEX_SET:
			return (HiveRegexWidth){1, 1};
		case REGEX_LINE_BREAK:
			return (HiveRegexWidth){1, 2};
		case REGEX_REFERENCE:
			return (HiveRegexWidth){0, HIVE_REGEX_UNBOUNDED};
		case REGEX_ANCHOR:
		case REGEX_LOOKAHEAD:
		case REGEX_LOOKBEHIND:
			return width;
		case REGEX_GROUP:
		case REGEX_ATOMIC:
			return hive_regex_width(node->body);
		case REGEX_REPEAT:
			width = hive_regex_width(node->body);
			width = (HiveRegexWidth){width.min * node->min, width.max * node->max};
			break;
		case REGEX_SEQUENCE:
		case REGEX_ALTERNATION:
			foreach(cell, node->items)
			{
				HiveRegexWidth item = hive_regex_width(lfirst(cell));

				if (node->kind == REGEX_SEQUENCE || cell == list_head(node->items))
					width = (HiveRegexWidth){width.min + item.min, width.max + item.max};
				else
					width = (HiveRegexWidth){Min(width.min, item.min), Max(width.max, item.max)};
			}
			break;
	}
	return (HiveRegexWidth){Min(width.min, HIVE_REGEX_UNBOUNDED),
							Min(width.max, HIVE_REGEX_UNBOUNDED)};
}

/* Whether the node, or any under it, passes the test. */
bool
hive_regex_contains(const HiveRegexNode *node, bool (*test)(const HiveRegexNode *))
{
	ListCell *cell;

	if (test(node) || (node->body != NULL && hive_regex_contains(node->body, test)))
		return true;
	foreach(cell, node->items)
		if (hive_regex_contains(lfirst(cell), test))
			return true;
	return false;
}

/* The node's own estimate, as one length, counted on from "start". */
static Estimate
estimate_apart(const HiveRegexNode *node, uint32 start, Estimate *so_far)
{
	Estimate part = {.length = start};

	estimate(node, &part);
	part.length += part.settled;
	so_far->unknown |= part.unknown;
	so_far->chooses |= part.chooses;
	return part;
}

static void
estimate_choice(const List *branches, Estimate *so_far, int32 longest)
{
	ListCell *cell;

	foreach(cell, branches)
	{
		int32 length = (int32) estimate_apart(lfirst(cell), 0, so_far).length;

		longest = Max(longest, length);
	}
	so_far->settled += so_far->length + longest;
	so_far->length = 0;
	so_far->chooses = true;
}

static void
estimate_repeat(const HiveRegexNode *repeat, Estimate *so_far)
{
	bool backtracks_into_group =
		repeat->body->kind == REGEX_GROUP && repeat->greed != REPEAT_POSSESSIVE;

	if (repeat->question_mark && backtracks_into_group)
		estimate_choice(list_make1(repeat->body), so_far, 0);
	else if (repeat->question_mark)
		so_far->length = estimate_apart(repeat->body, so_far->length, so_far).length;
	else
	{
		Estimate body = estimate_apart(repeat->body, 0, so_far);
		uint32 length = so_far->length + body.length * repeat->max;

		if ((int32) length < (int32) so_far->length || (backtracks_into_group && body.chooses))
			so_far->unknown = true;
		so_far->length = length;
	}
	so_far->chooses |= repeat->min != repeat->max;
}

static void
estimate(const HiveRegexNode *node, Estimate *so_far)
{
	ListCell *cell;

	switch (node->kind)
	{
		case REGEX_REFERENCE:
			so_far->unknown = true;
			break;
		case REGEX_SEQUENCE:
			foreach(cell, node->items)
				estimate(lfirst(cell), so_far);
			break;
		case REGEX_ALTERNATION:
			estimate_choice(node->items, so_far, -1);
			break;
		case REGEX_REPEAT:
			estimate_repeat(node, so_far);
			break;
		case REGEX_GROUP:
			estimate(node->body, so_far);
			break;
		case REGEX_ATOMIC:
			so_far->length = estimate_apart(node->body, so_far->length, so_far).length;
			break;
		default:
			so_far->length += hive_regex_width(node).max;
	}
}

/* Java's estimate of the longest match; false if it has none. */
bool
hive_regex_reach(const HiveRegexNode *node, int32 *reach)
{
	Estimate whole = {0};

	*reach = (int32) estimate_apart(node, 0, &whole).length;
	return !whole.unknown;
}

/* Whether Java thinks that the node can match in one way only. */
bool
hive_regex_is_deterministic(const HiveRegexNode *node)
{
	Estimate whole = {0};

	estimate(node, &whole);
	return !whole.chooses;
}

/*
 * Java leaves a repeated group after an empty round, even short of its minimum.  PCRE2 does so
 * only for * and +, so another repeat that could have such a round captures each one to see.
 */
bool
hive_regex_watches_rounds(const HiveRegexNode *node)
{
	return node->kind == REGEX_REPEAT && node->body->kind == REGEX_GROUP &&
		   node->greed != REPEAT_POSSESSIVE &&
		   (node->min > 1 || (node->max > 1 && node->max < HIVE_REGEX_UNBOUNDED)) &&
		   hive_regex_width(node->body).min == 0 && !hive_regex_is_deterministic(node->body);
}

/* Appends the slot of each group, and returns the next free one. */
static int
assign_slots(const HiveRegexNode *node, int next, List **slots)
{
	ListCell *cell;

	if (node->kind == REGEX_GROUP && node->group > 0)
		*slots = lappend_int(*slots, next++);
	else if (hive_regex_watches_rounds(node))
		next++;
	if (node->body != NULL)
		next = assign_slots(node->body, next, slots);
	foreach(cell, node->items)
		next = assign_slots(lfirst(cell), next, slots);
	return next;
}

/* The number that PCRE2 gives to each group, from group 0 on. */
List *
hive_regex_group_slots(const HiveRegexTree *tree)
{
	List *slots = list_make1_int(0);

	assign_slots(tree->root, 1, &slots);
	return slots;
}
