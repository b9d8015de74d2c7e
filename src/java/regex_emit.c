/*
 * regex_emit.c
 *		Writing a parsed regular expression in PCRE2's syntax.
 *
 * No text of the user's pattern passes through.  Some repeats need a capture of their own, so
 * PCRE2 knows a group by its slot, which can be above its number.
 */
#include "postgres.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include "java/regex.h"
#include "java/regex_emit.h"
#include "miscadmin.h"

#define MAX_EMITTED_BYTES (2 * 1024 * 1024)
#define MAX_COUNT 65535			  /* PCRE2's, in a quantifier */
#define BEYOND_ANY_TEXT (1 << 30) /* characters */
#define STEPS_PER_CALLOUT 16

/* Writing a lookbehind out for each length must not take a pattern past PCRE2's size. */
#define MAX_BRANCHED_WIDTH 40
#define MAX_BRANCHED_ITEMS 200
#define MAX_BRANCHED_RANGES 8
#define MAX_BYTES_BEFORE_BRANCHES 2000

typedef struct Emitter
{
	StringInfo out;
	bool unicode;
	bool cancellable;
	uint32 options;
	List *slots;
	bool at_start; /* nothing but opening parentheses has been emitted */
	int lookbehind_depth;
	List *subroutines; /* their text */
} Emitter;

static void emit_node(Emitter *emitter, const HiveRegexNode *node);

void
hive_regex_size_error(const char *detail)
{
	ereport(ERROR,
			(errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED), errmsg("regular expression is too large"),
			 errdetail("%s", detail),
			 errhint("Divide it into several patterns, or lower the counts on its groups.")));
}

static void
emit(Emitter *emitter, const char *text)
{
	appendStringInfoString(emitter->out, text);
}

static void
emit_enclosed(Emitter *emitter, const char *opening, const HiveRegexNode *body)
{
	emit(emitter, opening);
	emit_node(emitter, body);
	emit(emitter, ")");
}

static void
emit_cancel_point(Emitter *emitter)
{
	if (emitter->cancellable)
		emit(emitter, "(?C)");
}

static void
emit_callout(Emitter *emitter, HiveRegexCallout callout, int digit, int32 number)
{
	appendStringInfo(emitter->out, "(?C'%c%d%d')", callout, digit, number);

	/* PCRE2 assumes that a callout cannot fail: it would not backtrack for one, nor move on. */
	emitter->options |= PCRE2_NO_AUTO_POSSESS | PCRE2_NO_DOTSTAR_ANCHOR;
}

/* What ends a line beside CR and LF, for use in a class. */
static const char *
other_line_ends(const Emitter *emitter)
{
	return emitter->unicode ? "\\x{85}\\x{2028}\\x{2029}" : "";
}

static void
emit_anchor(Emitter *emitter, const HiveRegexNode *node)
{
	const char *others = other_line_ends(emitter);

	switch (node->anchor)
	{
		case ANCHOR_START:
			emit(emitter, "\\A");
			break;
		case ANCHOR_END:
			emit(emitter, "\\z");
			break;
		case ANCHOR_LINE_START:
			appendStringInfo(emitter->out, "(?<![^\\n\\r%s])(?!\\z|(?<=\\r)\\n)", others);
			break;
		case ANCHOR_LINE_END:
			appendStringInfo(emitter->out, "(?=\\z|[\\r%s]|(?<!\\r)\\n)", others);
			break;
		case ANCHOR_LAST_LINE_END:
			appendStringInfo(emitter->out, "(?=\\z|\\r\\n\\z|[\\r%s]\\z|\\n\\z(?<!\\r\\n))",
							 others);
			break;
		case ANCHOR_UNIX_LINE_START:
			emit(emitter, "(?<![^\\n])(?!\\z)");
			break;
		case ANCHOR_UNIX_LINE_END:
			emit(emitter, "(?![^\\n])");
			break;
		case ANCHOR_UNIX_LAST_LINE_END:
			emit(emitter, "\\Z");
			break;
		case ANCHOR_PREVIOUS_MATCH:
			emit_callout(emitter, CALLOUT_PREVIOUS_MATCH, 0, 0);
			break;
		case ANCHOR_WORD:
		case ANCHOR_UNICODE_WORD:
			if (!emitter->unicode)
				emit(emitter, node->negated ? "\\B" : "\\b");
			else
				emit_callout(emitter,
							 node->anchor == ANCHOR_WORD ? CALLOUT_BOUNDARY
														 : CALLOUT_UNICODE_BOUNDARY,
							 node->negated, 0);
			break;
	}
}

static void
emit_reference(Emitter *emitter, const HiveRegexNode *node)
{
	int slot;

	if (node->group >= list_length(emitter->slots))
	{
		emit(emitter, "(?!)");
		return;
	}
	slot = list_nth_int(emitter->slots, node->group);
	emit_cancel_point(emitter);
	if (!(node->flags & HIVE_REGEX_CASE_INSENSITIVE))
		appendStringInfo(emitter->out, "\\g{%d}", slot);
	else
	{
		appendStringInfo(emitter->out, "(?i:\\g{%d})", slot);
		if (emitter->unicode && !(node->flags & HIVE_REGEX_UNICODE_CASE))
			emit_callout(emitter, CALLOUT_SAME_BUT_ASCII_CASE, 0, slot);
	}
}

static bool
is_one_character(const HiveRegexNode *node)
{
	return node->kind == REGEX_CHARACTER || node->kind == REGEX_SET;
}

static bool
has_fixed_width(const HiveRegexNode *node)
{
	HiveRegexWidth width = hive_regex_width(node);

	return width.min == width.max && width.max <= MAX_COUNT;
}

/* What the first or the last character of every match is, if that is plain to see. */
static const HiveRegexNode *
outer_character(const HiveRegexNode *node, bool first)
{
	if (node->kind == REGEX_SEQUENCE && node->items != NIL)
		return outer_character(first ? linitial(node->items) : llast(node->items), first);
	if (node->kind == REGEX_GROUP || (node->kind == REGEX_REPEAT && node->min > 0))
		return outer_character(node->body, first);
	return is_one_character(node) ? node : NULL;
}

/* A lookbehind of variable length is costly, so the character after it is tried first. */
static void
emit_guard(Emitter *emitter, const HiveRegexNode *item, const HiveRegexNode *next)
{
	if (item->kind == REGEX_LOOKBEHIND && !has_fixed_width(item->body) &&
		outer_character(next, true) != NULL)
		emit_enclosed(emitter, "(?=", outer_character(next, true));
}

static void
emit_items(Emitter *emitter, const HiveRegexNode *node)
{
	if (node->kind == REGEX_ALTERNATION)
		emit_cancel_point(emitter);
	for (int i = 0; i < list_length(node->items); i++)
	{
		if (i > 0 && node->kind == REGEX_ALTERNATION)
			emit(emitter, "|");
		else if (i > 0 && i % STEPS_PER_CALLOUT == 0)
			emit_cancel_point(emitter);
		if (node->kind == REGEX_SEQUENCE && i + 1 < list_length(node->items))
			emit_guard(emitter, list_nth(node->items, i), list_nth(node->items, i + 1));
		emit_node(emitter, list_nth(node->items, i));
	}
}

static void
emit_quantifier(Emitter *emitter, int32 min, int32 max, HiveRegexGreed greed)
{
	if (max >= BEYOND_ANY_TEXT)
		appendStringInfo(emitter->out, "{%d,}", min);
	else
		appendStringInfo(emitter->out, "{%d,%d}", min, max);
	emit(emitter, greed == REPEAT_LAZY ? "?" : greed == REPEAT_POSSESSIVE ? "+" : "");
}

/* From min to max runs of MAX_COUNT characters, then up to "rest" more. */
static void
emit_runs(Emitter *emitter, const HiveRegexNode *body, int32 min, int32 max, int32 rest,
		  HiveRegexGreed greed)
{
	emit(emitter, "(?:");
	emit_node(emitter, body);
	appendStringInfo(emitter->out, "{%d})", MAX_COUNT);
	emit_quantifier(emitter, min, max, greed);
	emit_cancel_point(emitter);
	emit_node(emitter, body);
	emit_quantifier(emitter, 0, rest, greed);
}

/* One character, more times than PCRE2 can count, trying each number of times once. */
static void
emit_huge_repeat(Emitter *emitter, const HiveRegexNode *repeat)
{
	const HiveRegexNode *body = repeat->body;
	bool lazy = repeat->greed == REPEAT_LAZY;
	HiveRegexGreed greed = lazy ? REPEAT_LAZY : REPEAT_GREEDY;
	int32 spare = repeat->max >= BEYOND_ANY_TEXT ? HIVE_REGEX_UNBOUNDED : repeat->max - repeat->min;
	int32 runs = spare / MAX_COUNT;

	emit(emitter, repeat->greed == REPEAT_POSSESSIVE ? "(?>" : "(?:");
	emit_node(emitter, body);
	appendStringInfo(emitter->out, "{%d}", repeat->min % MAX_COUNT);
	emit_runs(emitter, body, repeat->min / MAX_COUNT, repeat->min / MAX_COUNT,
			  spare == HIVE_REGEX_UNBOUNDED || runs == 0 ? spare : 0, greed);
	if (spare != HIVE_REGEX_UNBOUNDED && runs > 0)
		for (int branch = 0; branch < 2; branch++)
		{
			emit(emitter, branch == 0 ? "(?:" : "|");
			if ((branch == 0) == lazy)
				emit_runs(emitter, body, 0, runs - 1, MAX_COUNT - 1, greed);
			else
				emit_runs(emitter, body, runs, runs, spare % MAX_COUNT, greed);
			emit(emitter, branch == 0 ? "" : ")");
		}
	emit(emitter, ")");
}

/*
 * A cancel point before the repeat is passed once, and one after it for each character given
 * back.  But a pattern that opens with the repeat stays linear only if nothing precedes it.
 */
static void
emit_character_repeat(Emitter *emitter, const HiveRegexNode *repeat)
{
	bool costly = repeat->min != repeat->max || repeat->max > STEPS_PER_CALLOUT;
	bool opens_pattern = emitter->at_start && repeat->min <= STEPS_PER_CALLOUT;

	if (costly && !opens_pattern)
		emit_cancel_point(emitter);
	if (repeat->min > MAX_COUNT || (repeat->max > MAX_COUNT && repeat->max < BEYOND_ANY_TEXT))
		emit_huge_repeat(emitter, repeat);
	else
	{
		emit_node(emitter, repeat->body);
		emit_quantifier(emitter, repeat->min, repeat->max, repeat->greed);
	}
	if (costly && opens_pattern)
		emit_cancel_point(emitter);
}

/* PCRE2 10.42's JIT skips starts that it should try in patterns with atomic groups. */
static void
open_atomic_group(Emitter *emitter)
{
	emit(emitter, "(?>");
	emitter->options |= PCRE2_NO_START_OPTIMIZE;
}

/* Once a round has been empty, the later ones are skipped. */
static void
emit_watched_repeat(Emitter *emitter, const HiveRegexNode *repeat)
{
	emit(emitter, "(*:start)(?:(?(?=");
	emit_callout(emitter, CALLOUT_AFTER_EMPTY_ROUND, 0, 0);
	emit_enclosed(emitter, ")|(", repeat->body);
	emit(emitter, "(*:" REGEX_ROUND_MARK ")))");
	emit_quantifier(emitter, repeat->min, repeat->max, repeat->greed);
}

static void
emit_group_repeat(Emitter *emitter, const HiveRegexNode *repeat)
{
	const HiveRegexNode *body = repeat->body;
	bool possessive = repeat->greed == REPEAT_POSSESSIVE;
	int32 max = repeat->max;

	/* Java does not count an optional round of a group that can only be empty: ()* is unset. */
	if (body->kind == REGEX_GROUP && !possessive && !repeat->question_mark &&
		hive_regex_width(body).max == 0 && hive_regex_is_deterministic(body))
		max = repeat->min;

	/* Java does not backtrack into any round of a possessive repeat. */
	emitter->at_start = false;
	if (possessive)
		open_atomic_group(emitter);
	emit(emitter, possessive ? "(?>" : "(?:");
	emit_cancel_point(emitter);
	emit_node(emitter, body);
	emit(emitter, ")");
	emit_quantifier(emitter, repeat->min, max, possessive ? REPEAT_GREEDY : repeat->greed);
	if (possessive)
		emit(emitter, ")");
}

static bool
is_capture(const HiveRegexNode *node)
{
	return node->kind == REGEX_GROUP && node->group > 0;
}

static bool
is_variable_repeat(const HiveRegexNode *node)
{
	return node->kind == REGEX_REPEAT && (node->min != node->max || !has_fixed_width(node->body));
}

/* PCRE2 takes a lookbehind of which each outermost branch has one length. */
static bool
is_plain_lookbehind(const HiveRegexNode *body)
{
	ListCell *cell;

	if (hive_regex_contains(body, is_variable_repeat))
		return false;
	if (body->kind != REGEX_ALTERNATION || hive_regex_contains(body, is_capture))
		return has_fixed_width(body);
	foreach(cell, body->items)
		if (!has_fixed_width(lfirst(cell)))
			return false;
	return true;
}

/* Whether text ends in a match of x+y is settled by its ending in xy. */
static const HiveRegexNode *
without_leading_slack(const HiveRegexNode *body)
{
	const HiveRegexNode *first = body->kind == REGEX_SEQUENCE && body->items != NIL
									 ? (const HiveRegexNode *) linitial(body->items)
									 : body;
	HiveRegexNode *copies;

	if (first->kind != REGEX_REPEAT || first->greed == REPEAT_POSSESSIVE ||
		!is_one_character(first->body))
		return body;
	copies = palloc(2 * sizeof(HiveRegexNode));
	copies[0] = *first;
	copies[0].max = first->min;
	if (first == body)
		return &copies[0];
	copies[1] = *body;
	copies[1].items = lcons(&copies[0], list_copy_tail(body->items, 1));
	return &copies[1];
}

/* Of a short sequence of characters, the one that has a choice of counts; or -1. */
static int
only_variable_item(const HiveRegexNode *body)
{
	int found = -1;

	if (body->kind != REGEX_SEQUENCE || hive_regex_width(body).max > MAX_BRANCHED_WIDTH)
		return -1;
	for (int i = 0; i < list_length(body->items); i++)
	{
		const HiveRegexNode *item = list_nth(body->items, i);
		const HiveRegexNode *unit = item->kind == REGEX_REPEAT ? item->body : item;

		if (!is_one_character(unit) ||
			(unit->kind == REGEX_SET && uset_getItemCount(unit->set) > MAX_BRANCHED_RANGES))
			return -1;
		if (!is_variable_repeat(item))
			continue;
		if (found >= 0 || item->greed == REPEAT_POSSESSIVE ||
			(item->max - item->min + 1) * list_length(body->items) > MAX_BRANCHED_ITEMS)
			return -1;
		found = i;
	}
	return found;
}

/* xy{1,2} as xy|xyy, which PCRE2 can look behind for by itself. */
static const HiveRegexNode *
with_counts_as_branches(const HiveRegexNode *body)
{
	int index = only_variable_item(body);
	const HiveRegexNode *repeat;
	HiveRegexNode *choice;

	if (index < 0)
		return body;
	repeat = list_nth(body->items, index);
	choice = palloc0(sizeof(HiveRegexNode));
	choice->kind = REGEX_ALTERNATION;
	for (int32 count = repeat->min; count <= repeat->max; count++)
	{
		HiveRegexNode *copies = palloc(2 * sizeof(HiveRegexNode));

		copies[0] = *body;
		copies[0].items = list_copy(body->items);
		copies[1] = *repeat;
		copies[1].min = copies[1].max = count;
		lfirst(list_nth_cell(copies[0].items, index)) = &copies[1];
		choice->items = lappend(choice->items, &copies[0]);
	}
	return choice;
}

/* Matches, without moving, if the body leads from here to where the lookbehind stands. */
static void
emit_arrival(Emitter *emitter, const HiveRegexNode *body)
{
	int depth = emitter->lookbehind_depth++;

	if (depth >= REGEX_MAX_LOOKBEHIND_DEPTH)
		hive_regex_size_error("Lookbehinds of variable length are nested too deeply.");
	emit_enclosed(emitter, "(?=(?:", body);
	emit_callout(emitter, CALLOUT_LOOK_ARRIVED, depth, 0);
	emit(emitter, ")");
	emitter->lookbehind_depth--;
}

/* A subroutine that tries here, then calls itself one character back. */
static void
emit_lookbehind_by_recursion(Emitter *emitter, const HiveRegexNode *body)
{
	StringInfo caller = emitter->out;
	int number;

	emitter->out = makeStringInfo();
	emitter->subroutines = lappend(emitter->subroutines, emitter->out);
	number = list_length(emitter->subroutines);
	appendStringInfo(emitter->out, "(?<back%d>", number);
	emit_arrival(emitter, body);
	emit(emitter, "|");
	emit_callout(emitter, CALLOUT_LOOK_FURTHER, emitter->lookbehind_depth, 0);
	appendStringInfo(emitter->out, "(?<=(?=(?&back%d)).))", number);
	emitter->out = caller;
	appendStringInfo(caller, "(?&back%d)", number);
}

/* A subroutine would forget its captures, so this has a branch for each of the shortest lengths. */
static void
emit_lookbehind_by_lengths(Emitter *emitter, const HiveRegexNode *body, int32 reach, bool negated)
{
	HiveRegexWidth width = hive_regex_width(body);
	int64 longest = Min(width.max, width.min + REGEX_MAX_CAPTURING_LOOKBEHIND);

	/* Overflow can leave Java's reach short, even of the shortest match. */
	if (reach >= 0 && reach < longest)
	{
		width.max = longest = Max(reach, width.min);
		if (reach < width.min)
			emit(emitter, "(?!)");
	}
	for (int64 length = width.min; length <= longest; length++)
	{
		emit(emitter, length == width.min ? "(?|(?<=" : "|(?<=");
		emit_arrival(emitter, body);
		appendStringInfo(emitter->out, ".{%d})", (int) length);
	}
	if (longest < width.max)
	{
		emit(emitter, "|");
		emit_lookbehind_by_recursion(emitter, body);
		if (!negated)
			emit_callout(emitter, CALLOUT_CAPTURES_LOST, 0, 0);
	}
	emit(emitter, ")");
}

static void
emit_lookbehind(Emitter *emitter, const HiveRegexNode *node)
{
	const HiveRegexNode *body = node->body;
	HiveRegexWidth width = hive_regex_width(body);
	int32 reach = node->reach;

	/* A reach that overflowed a little still goes back to the start of the text. */
	if (reach >= width.max || reach <= PG_INT32_MIN + width.min)
	{
		body = without_leading_slack(body);
		if (emitter->out->len < MAX_BYTES_BEFORE_BRANCHES)
			body = with_counts_as_branches(body);
		reach = (int32) hive_regex_width(body).max;
	}
	if (is_plain_lookbehind(body))
	{
		emit_enclosed(emitter, node->negated ? "(?<!" : "(?<=", body);
		return;
	}
	emit(emitter, node->negated ? "(?!" : "(?=");
	if (outer_character(body, false) != NULL) /* rules out most places cheaply */
		emit_enclosed(emitter, "(?<=", outer_character(body, false));
	emit_callout(emitter, CALLOUT_LOOK_FROM, emitter->lookbehind_depth, reach);
	if (hive_regex_contains(body, is_capture))
		emit_lookbehind_by_lengths(emitter, body, reach, node->negated);
	else
		emit_lookbehind_by_recursion(emitter, body);
	emit(emitter, ")");
}

static void
emit_node(Emitter *emitter, const HiveRegexNode *node)
{
	CHECK_FOR_INTERRUPTS();
	if (emitter->out->len > MAX_EMITTED_BYTES || list_length(emitter->subroutines) > MAX_COUNT)
		hive_regex_size_error("It does not fit PCRE2's limit on compiled patterns.");
	if (node->kind != REGEX_GROUP && node->kind != REGEX_SEQUENCE && node->kind != REGEX_REPEAT)
		emitter->at_start = false;

	switch (node->kind)
	{
		case REGEX_CHARACTER:
			hive_regex_emit_character(node->character, emitter->unicode, emitter->out);
			break;
		case REGEX_SET:
			hive_regex_emit_set(node->set, emitter->unicode, emitter->out);
			break;
		case REGEX_LINE_BREAK:
			appendStringInfo(emitter->out, "(?:\\r\\n|\\r(?!\\n)|[\\n\\x0b\\f%s])",
							 other_line_ends(emitter));
			break;
		case REGEX_ANCHOR:
			emit_anchor(emitter, node);
			break;
		case REGEX_REFERENCE:
			emit_reference(emitter, node);
			break;
		case REGEX_SEQUENCE:
		case REGEX_ALTERNATION:
			emit_items(emitter, node);
			break;
		case REGEX_REPEAT:
			if (is_one_character(node->body))
				emit_character_repeat(emitter, node);
			else if (hive_regex_watches_rounds(node))
				emit_watched_repeat(emitter, node);
			else
				emit_group_repeat(emitter, node);
			break;
		case REGEX_GROUP:
			emit_enclosed(emitter, node->group > 0 ? "(" : "(?:", node->body);
			break;
		case REGEX_ATOMIC:
			open_atomic_group(emitter);
			emit_enclosed(emitter, "(?:", node->body);
			emit(emitter, ")");
			break;
		case REGEX_LOOKAHEAD:
			emit_enclosed(emitter, node->negated ? "(?!" : "(?=", node->body);
			break;
		case REGEX_LOOKBEHIND:
			emit_lookbehind(emitter, node);
			break;
	}
}

uint32
hive_regex_emit(const HiveRegexTree *tree, int variant, StringInfo out)
{
	Emitter emitter = {.out = out,
					   .unicode = (variant & REGEX_FOR_UNICODE) != 0,
					   .cancellable = (variant & REGEX_CANCELLABLE) != 0,
					   .slots = hive_regex_group_slots(tree),
					   .at_start = true};
	ListCell *cell;

	emit_node(&emitter, tree->root);
	foreach(cell, emitter.subroutines)
		appendStringInfo(out, "(?(DEFINE)%s)", ((StringInfo) lfirst(cell))->data);
	return emitter.options | PCRE2_DOTALL | (emitter.unicode ? PCRE2_UTF : 0);
}
