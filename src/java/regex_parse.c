/*
 * regex_parse.c
 *		The grammar of java.util.regex.Pattern in Java 8.
 */
#include "postgres.h"

#include "java/regex.h"
#include "java/regex_scan.h"
#include "miscadmin.h"

#define CASE_FLAGS (HIVE_REGEX_CASE_INSENSITIVE | HIVE_REGEX_UNICODE_CASE)
#define SMALL_SHARP_S 0xDF
#define CAPITAL_SHARP_S 0x1E9E

static HiveRegexNode *parse_alternation(HiveRegexScanner *scanner);

static HiveRegexNode *
make_node(HiveRegexNode contents)
{
	return memcpy(palloc(sizeof(contents)), &contents, sizeof(contents));
}

#define MAKE_NODE(...) make_node((HiveRegexNode){__VA_ARGS__})

/* The group's number, or 0. */
int
hive_regex_group_named(const List *group_names, const char *name)
{
	for (int i = 0; i < list_length(group_names); i++)
	{
		const char *candidate = list_nth(group_names, i);

		if (candidate != NULL && strcmp(candidate, name) == 0)
			return i + 1;
	}
	return 0;
}

static HiveRegexNode *
make_character(int32 character, int flags)
{
	if (flags & HIVE_REGEX_CASE_INSENSITIVE || U_IS_SURROGATE(character))
		return MAKE_NODE(.kind = REGEX_SET, .character = character, .flags = flags,
						 .set = hive_regex_character_set(character, flags));
	return MAKE_NODE(.kind = REGEX_CHARACTER, .character = character);
}

static HiveRegexNode *
make_anchor(HiveRegexAnchor anchor)
{
	return MAKE_NODE(.kind = REGEX_ANCHOR, .anchor = anchor);
}

static HiveRegexNode *
make_caret(int flags)
{
	if (!(flags & HIVE_REGEX_MULTILINE))
		return make_anchor(ANCHOR_START);
	return make_anchor(flags & HIVE_REGEX_UNIX_LINES ? ANCHOR_UNIX_LINE_START : ANCHOR_LINE_START);
}

static HiveRegexNode *
make_dollar(int flags)
{
	bool unix_lines = (flags & HIVE_REGEX_UNIX_LINES) != 0;

	if (flags & HIVE_REGEX_MULTILINE)
		return make_anchor(unix_lines ? ANCHOR_UNIX_LINE_END : ANCHOR_LINE_END);
	return make_anchor(unix_lines ? ANCHOR_UNIX_LAST_LINE_END : ANCHOR_LAST_LINE_END);
}

static HiveRegexNode *
make_dot(int flags)
{
	const UChar *members = u"[^\\u000A\\u000D\\u0085\\u2028\\u2029]";

	if (flags & HIVE_REGEX_DOTALL)
		members = u"[\\u0000-\\U0010FFFF]";
	else if (flags & HIVE_REGEX_UNIX_LINES)
		members = u"[^\\u000A]";
	return MAKE_NODE(.kind = REGEX_SET, .set = hive_regex_set_of(members));
}

/* Takes further digits for as long as a group of that number has begun. */
static int
parse_group_number(HiveRegexScanner *scanner, int group)
{
	while (hive_regex_is_digit(hive_regex_peek(scanner)) &&
		   group * 10 + (hive_regex_peek(scanner) - '0') <= list_length(scanner->group_names))
		group = group * 10 + (hive_regex_take(scanner) - '0');
	return group;
}

static HiveRegexNode *
parse_reference(HiveRegexScanner *scanner, int32 letter)
{
	int backslash = scanner->next - 2;
	int group = 0;

	if (letter != 'k')
		group = parse_group_number(scanner, letter - '0');
	else if (hive_regex_accept(scanner, '<'))
		group = hive_regex_group_named(scanner->group_names, hive_regex_scan_group_name(scanner));
	if (group == 0)
		hive_regex_syntax_error(scanner, backslash, "unknown group name",
								"\\k<name> must come after (?<name>...).");
	return MAKE_NODE(.kind = REGEX_REFERENCE, .group = group, .flags = scanner->flags);
}

static HiveRegexNode *
parse_escape(HiveRegexScanner *scanner)
{
	USet *set = hive_regex_scan_set_escape(scanner);
	int32 character;

	if (set != NULL)
		return MAKE_NODE(.kind = REGEX_SET, .set = set);
	if (hive_regex_scan_character_escape(scanner, &character))
		return make_character(character, scanner->flags);

	character = scanner->characters[scanner->next++];
	if (character == 'k' || (character >= '1' && character <= '9'))
		return parse_reference(scanner, character);
	switch (character)
	{
		case 'A':
			return make_anchor(ANCHOR_START);
		case 'G':
			return make_anchor(ANCHOR_PREVIOUS_MATCH);
		case 'Z':
			return make_dollar(scanner->flags & ~HIVE_REGEX_MULTILINE);
		case 'z':
			return make_anchor(ANCHOR_END);
		case 'b':
		case 'B':
			return MAKE_NODE(.kind = REGEX_ANCHOR, .negated = character == 'B',
							 .anchor = scanner->flags & HIVE_REGEX_UNICODE_CLASSES
										   ? ANCHOR_UNICODE_WORD
										   : ANCHOR_WORD);
		case 'R':
			return MAKE_NODE(.kind = REGEX_LINE_BREAK);
		default:
			scanner->next--;
			hive_regex_escape_error(scanner);
	}
}

/* -1 if the letter is no flag. */
static int
flag_for(int32 letter)
{
	switch (letter)
	{
		case 'c':
			return 0; /* canonical equivalence has no effect from inside a pattern */
		case 'd':
			return HIVE_REGEX_UNIX_LINES;
		case 'i':
			return HIVE_REGEX_CASE_INSENSITIVE;
		case 'm':
			return HIVE_REGEX_MULTILINE;
		case 's':
			return HIVE_REGEX_DOTALL;
		case 'u':
			return HIVE_REGEX_UNICODE_CASE;
		case 'x':
			return HIVE_REGEX_COMMENTS;
		case 'U':
			return HIVE_REGEX_UNICODE_CLASSES | HIVE_REGEX_UNICODE_CASE;
		default:
			return -1;
	}
}

static void
parse_flags(HiveRegexScanner *scanner)
{
	while (flag_for(hive_regex_peek(scanner)) >= 0)
		scanner->flags |= flag_for(hive_regex_take(scanner));

	/* Java 8 cannot turn U off. */
	if (hive_regex_accept(scanner, '-'))
		while (flag_for(hive_regex_peek(scanner)) >= 0 && hive_regex_peek(scanner) != 'U')
			scanner->flags &= ~flag_for(hive_regex_take(scanner));
}

static HiveRegexNode *
begin_capture(HiveRegexScanner *scanner, char *name)
{
	scanner->group_names = lappend(scanner->group_names, name);
	return MAKE_NODE(.kind = REGEX_GROUP, .group = list_length(scanner->group_names));
}

/* After "(?<". */
static HiveRegexNode *
parse_name_or_lookbehind(HiveRegexScanner *scanner)
{
	int start = scanner->next;
	char *name;

	if (hive_regex_peek(scanner) == '=' || hive_regex_peek(scanner) == '!')
		return MAKE_NODE(.kind = REGEX_LOOKBEHIND, .negated = hive_regex_take(scanner) == '!');
	name = hive_regex_scan_group_name(scanner);
	if (hive_regex_group_named(scanner->group_names, name) != 0)
		hive_regex_syntax_error(scanner, start, "group name used twice", NULL);
	return begin_capture(scanner, name);
}

/* A node that lacks its body; NULL after flags alone, which last to the enclosing group's end. */
static HiveRegexNode *
parse_group_opening(HiveRegexScanner *scanner)
{
	int32 type;

	if (!hive_regex_accept(scanner, '?'))
		return begin_capture(scanner, NULL);
	type = scanner->characters[scanner->next++];
	if (type == '=' || type == '!')
		return MAKE_NODE(.kind = REGEX_LOOKAHEAD, .negated = type == '!');
	if (type == '>')
		return MAKE_NODE(.kind = REGEX_ATOMIC);
	if (type == '<')
		return parse_name_or_lookbehind(scanner);

	scanner->next--;
	parse_flags(scanner);
	if (hive_regex_accept(scanner, ')'))
		return NULL;
	if (!hive_regex_accept(scanner, ':'))
		hive_regex_syntax_error(scanner, scanner->next, "unknown flag or kind of group",
								"Java's flags are idmsuxU, and a named group is (?<name>...).");
	return MAKE_NODE(.kind = REGEX_GROUP);
}

static HiveRegexNode *
parse_group(HiveRegexScanner *scanner)
{
	int start = scanner->next - 1;
	int outer_flags = scanner->flags;
	HiveRegexNode *group = parse_group_opening(scanner);

	if (group == NULL)
		return NULL;
	hive_regex_descend(scanner);
	group->body = parse_alternation(scanner);
	scanner->depth--;
	if (!hive_regex_accept(scanner, ')'))
		hive_regex_syntax_error(scanner, start, "unclosed group",
								"Write \\( to match a parenthesis.");
	if (group->kind == REGEX_LOOKBEHIND && !hive_regex_reach(group->body, &group->reach))
		hive_regex_syntax_error(scanner, start, "lookbehind without an obvious maximum length",
								"Bound its repeats, as in .{0,100}.");
	scanner->flags = outer_flags;
	return group;
}

/* NULL after flags alone. */
static HiveRegexNode *
parse_atom(HiveRegexScanner *scanner)
{
	int32 character = hive_regex_peek(scanner);

	/* A count with nothing before it repeats the empty string. */
	if (character == '{')
		return MAKE_NODE(.kind = REGEX_SEQUENCE);
	scanner->next++;
	switch (character)
	{
		case '(':
			return parse_group(scanner);
		case '[':
			return MAKE_NODE(.kind = REGEX_SET, .set = hive_regex_scan_class(scanner));
		case '\\':
			return parse_escape(scanner);
		case '^':
			return make_caret(scanner->flags);
		case '$':
			return make_dollar(scanner->flags);
		case '.':
			return make_dot(scanner->flags);
		case '?':
		case '*':
		case '+':
			hive_regex_syntax_error(scanner, scanner->next - 1, "nothing to repeat",
									psprintf("Write \\%c to match the character.", character));
		default:
			return make_character(character & ~REGEX_QUOTED, scanner->flags);
	}
}

/* Wraps around, as Java's int does. */
static int32
parse_count(HiveRegexScanner *scanner)
{
	uint32 count = 0;

	while (hive_regex_is_digit(hive_regex_peek(scanner)))
		count = count * 10 + (hive_regex_take(scanner) - '0');
	return (int32) count;
}

static void
parse_bounds(HiveRegexScanner *scanner, HiveRegexNode *repeat)
{
	int brace = scanner->next - 1;
	bool counted = hive_regex_is_digit(hive_regex_peek_raw(scanner, 0));

	repeat->min = repeat->max = parse_count(scanner);
	if (hive_regex_accept(scanner, ','))
		repeat->max = hive_regex_peek(scanner) == '}' ? HIVE_REGEX_UNBOUNDED : parse_count(scanner);
	if (!counted || !hive_regex_accept(scanner, '}') || repeat->min < 0 ||
		repeat->max < repeat->min)
		hive_regex_syntax_error(scanner, brace, "invalid repetition",
								"A count is {n}, {n,} or {n,m}. Write \\{ to match a brace.");
}

static HiveRegexNode *
parse_quantifier(HiveRegexScanner *scanner, HiveRegexNode *atom)
{
	int32 quantifier = hive_regex_peek(scanner);
	HiveRegexNode *repeat;

	if (quantifier != '?' && quantifier != '*' && quantifier != '+' && quantifier != '{')
		return atom;
	scanner->next++;
	repeat =
		MAKE_NODE(.kind = REGEX_REPEAT, .body = atom, .question_mark = quantifier == '?',
				  .min = quantifier == '+', .max = quantifier == '?' ? 1 : HIVE_REGEX_UNBOUNDED);
	if (quantifier == '{')
		parse_bounds(scanner, repeat);
	if (hive_regex_accept(scanner, '?'))
		repeat->greed = REPEAT_LAZY;
	else if (hive_regex_accept(scanner, '+'))
		repeat->greed = REPEAT_POSSESSIVE;
	return repeat;
}

/* Under (?iu), Java lets a sharp s match its capital only beside another literal character. */
static void
join_literals(HiveRegexNode *left, HiveRegexNode *right)
{
	if (left->character == 0 || right->character == 0)
		return;
	if (left->character == SMALL_SHARP_S && (left->flags & CASE_FLAGS) == CASE_FLAGS)
		uset_add(left->set, CAPITAL_SHARP_S);
	if (right->character == SMALL_SHARP_S && (right->flags & CASE_FLAGS) == CASE_FLAGS)
		uset_add(right->set, CAPITAL_SHARP_S);
}

static HiveRegexNode *
make_list(HiveRegexKind kind, List *items)
{
	return list_length(items) == 1 ? linitial(items) : MAKE_NODE(.kind = kind, .items = items);
}

static HiveRegexNode *
parse_sequence(HiveRegexScanner *scanner)
{
	List *items = NIL;
	HiveRegexNode *previous = NULL;

	while (hive_regex_peek(scanner) != REGEX_END && hive_regex_peek(scanner) != '|' &&
		   hive_regex_peek(scanner) != ')')
	{
		HiveRegexNode *item = parse_atom(scanner);

		CHECK_FOR_INTERRUPTS();
		if (item != NULL)
		{
			item = parse_quantifier(scanner, item);
			if (previous != NULL)
				join_literals(previous, item);
			items = lappend(items, item);
		}
		previous = item;
	}
	return make_list(REGEX_SEQUENCE, items);
}

static HiveRegexNode *
parse_alternation(HiveRegexScanner *scanner)
{
	List *branches = NIL;

	do
		branches = lappend(branches, parse_sequence(scanner));
	while (hive_regex_accept(scanner, '|'));
	return make_list(REGEX_ALTERNATION, branches);
}

HiveRegexTree
hive_regex_parse(HiveSlice pattern, int flags)
{
	HiveRegexScanner scanner;
	HiveRegexNode *root;

	hive_regex_scan_start(&scanner, pattern, flags);
	root = parse_alternation(&scanner);
	if (hive_regex_peek(&scanner) != REGEX_END)
		hive_regex_syntax_error(&scanner, scanner.next, "unmatched closing parenthesis",
								"Write \\) to match a parenthesis.");
	if (flags & HIVE_REGEX_WHOLE)
	{
		HiveRegexNode *group = MAKE_NODE(.kind = REGEX_GROUP, .body = root);

		root = make_list(REGEX_SEQUENCE,
						 list_make3(make_anchor(ANCHOR_START), group, make_anchor(ANCHOR_END)));
	}
	return (HiveRegexTree){root, scanner.group_names};
}
