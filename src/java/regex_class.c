/*
 * regex_class.c
 *		Character classes, as Java 8 reads them.
 *
 * A class is evaluated from left to right.  A leading ^ makes each plain item subtract rather
 * than add, and does not reach nested classes or the right side of &&: [^a[b]] matches b.
 */
#include "postgres.h"

#include "java/regex_scan.h"
#include "miscadmin.h"

#define LATIN1_END 0x100

typedef struct Class
{
	int bracket; /* its place */
	bool negated;
	USet *members;	 /* NULL before the first item */
	USet *last_item; /* stands in for a missing right side of && */
	USet *latin1;	 /* Java pools the single Latin-1 characters, and each stands for them all */
} Class;

static USet *scan_items(HiveRegexScanner *scanner, int bracket, bool negated);

/* Next to a hyphen, \v keeps its old meaning of one character. */
static int32
scan_character(HiveRegexScanner *scanner, bool ends_range)
{
	int32 character;

	if (!hive_regex_accept(scanner, '\\'))
		return hive_regex_take(scanner);
	if (hive_regex_peek_raw(scanner, 0) == 'v' &&
		(ends_range || hive_regex_peek_raw(scanner, 1) == '-'))
	{
		scanner->next++;
		return '\v';
	}
	if (hive_regex_scan_character_escape(scanner, &character))
		return character;
	return -1;
}

/* A character, a range, or an escape that stands for many. */
static USet *
scan_plain_item(HiveRegexScanner *scanner, Class *class)
{
	int start = scanner->next;
	int32 first = scan_character(scanner, false);
	USet *set;

	if (first < 0)
	{
		set = hive_regex_scan_set_escape(scanner);
		if (set == NULL)
			hive_regex_escape_error(scanner);
		return set;
	}
	if (hive_regex_peek(scanner) == '-' && hive_regex_peek_raw(scanner, 1) != '[' &&
		hive_regex_peek_raw(scanner, 1) != ']')
	{
		int32 last;

		scanner->next++;
		last = scan_character(scanner, true);
		if (last < first)
			hive_regex_syntax_error(scanner, start, "invalid range",
									"Write \\- to match a hyphen.");
		return hive_regex_range_set(first, last, scanner->flags);
	}
	set = hive_regex_character_set(first, scanner->flags);
	if (first >= LATIN1_END)
		return set;
	uset_addAll(class->latin1, set);
	return class->latin1;
}

static void
add_item(Class *class, USet *item, bool subtract)
{
	if (class->members == NULL)
	{
		class->members = hive_regex_new_set();
		if (subtract)
			uset_complement(class->members);
	}
	if (subtract)
		uset_removeAll(class->members, item);
	else
		uset_addAll(class->members, item);
	class->last_item = item;
}

/* The right side of && is nested classes; a plain item starts it afresh, up to the bracket. */
static void
scan_intersection(HiveRegexScanner *scanner, Class *class)
{
	int start = scanner->next;
	Class right = {0};

	while (hive_regex_peek(scanner) != ']' && hive_regex_peek(scanner) != '&')
	{
		if (hive_regex_accept(scanner, '['))
			add_item(&right, hive_regex_scan_class(scanner), false);
		else
			right.members = scan_items(scanner, class->bracket, false);
	}
	if (right.members != NULL)
		class->last_item = right.members;
	if (class->last_item == NULL)
		hive_regex_syntax_error(scanner, start, "intersection of nothing", NULL);
	if (class->members == NULL)
		add_item(class, class->last_item, false);
	else
		uset_retainAll(class->members, class->last_item);
}

static bool
accept_intersection(HiveRegexScanner *scanner)
{
	int start = scanner->next;

	if (!hive_regex_accept(scanner, '&'))
		return false;
	if (hive_regex_accept(scanner, '&'))
		return true;

	/* Under (?x) Java loses a single & that white space follows. */
	if (scanner->next == start + 1)
		scanner->next = start;
	return false;
}

/* Stops before the closing bracket. */
static USet *
scan_items(HiveRegexScanner *scanner, int bracket, bool negated)
{
	Class class = {.bracket = bracket, .negated = negated, .latin1 = hive_regex_new_set()};

	hive_regex_descend(scanner);
	while (hive_regex_peek(scanner) != ']' || class.members == NULL)
	{
		CHECK_FOR_INTERRUPTS();
		if (hive_regex_peek(scanner) == REGEX_END)
			hive_regex_syntax_error(scanner, bracket, "unclosed character class",
									"Write \\[ to match a bracket, in a class too.");
		if (hive_regex_accept(scanner, '['))
			add_item(&class, hive_regex_scan_class(scanner), false);
		else if (accept_intersection(scanner))
			scan_intersection(scanner, &class);
		else
			add_item(&class, scan_plain_item(scanner, &class), class.negated);
	}
	scanner->depth--;
	return class.members;
}

USet *
hive_regex_scan_class(HiveRegexScanner *scanner)
{
	int bracket = scanner->next - 1;
	bool negated = hive_regex_peek_raw(scanner, 0) == '^';
	USet *members;

	scanner->next += negated;
	members = scan_items(scanner, bracket, negated);
	scanner->next++;
	return members;
}
