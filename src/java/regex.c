/*
 * regex.c
 *		Compiling, searching and splitting.
 *
 * Most patterns in real jobs are a literal, a class or a run of one.  Those never reach PCRE2.
 */
#include "postgres.h"

#include "java/regex_matcher.h"
#include "java/regex_tree.h"
#include "utils/memutils.h"

#define FIRST_PIECE_CAPACITY 16
#define LAST_ASCII 0x7F

static bool
build_byte_class(const HiveRegexNode *node, HiveByteClass *class)
{
	UErrorCode status = U_ZERO_ERROR;
	UChar32 first, last;
	USet *set;

	if (node->kind == REGEX_CHARACTER)
		set = hive_regex_character_set(node->character, 0);
	else if (node->kind == REGEX_SET)
		set = hive_regex_copy_set(node->set);
	else
		return false;

	class->negated = uset_contains(set, LAST_ASCII + 1);
	if (class->negated)
		uset_complement(set);
	if (uset_isEmpty(set) || uset_getItemCount(set) > HIVE_BYTE_CLASS_MAX_RANGES)
		return false;
	for (int i = 0; uset_getItem(set, i, &first, &last, NULL, 0, &status) == 0; i++)
	{
		if (last > LAST_ASCII)
			return false;
		hive_byte_class_add(class, first, last);
	}
	return true;
}

static bool
build_literal(const HiveRegexNode *node, StringInfo literal)
{
	ListCell *cell;

	if (node->kind == REGEX_CHARACTER)
		hive_utf8_append(literal, node->character);
	else if (node->kind != REGEX_SEQUENCE)
		return false;
	foreach(cell, node->items)
		if (!build_literal(lfirst(cell), literal))
			return false;
	return literal->len > 0;
}

static HiveRegexStrategy
choose_strategy(const HiveRegexNode *root, HiveByteClass *class, StringInfo literal)
{
	if (root->kind == REGEX_REPEAT && root->min == 1 && root->max == HIVE_REGEX_UNBOUNDED &&
		root->greed != REPEAT_LAZY && build_byte_class(root->body, class))
		return STRATEGY_CLASS_RUN;
	if (build_byte_class(root, class))
		return STRATEGY_CLASS;
	return build_literal(root, literal) ? STRATEGY_LITERAL : STRATEGY_ENGINE;
}

static HiveSlice
copy_slice(HiveSlice slice)
{
	return hive_slice(memcpy(palloc(slice.len), slice.data, slice.len), slice.len);
}

HiveRegex *
hive_regex_compile(HiveSlice pattern, int flags)
{
	HiveRegex *regex = palloc0(sizeof(HiveRegex));
	MemoryContext scratch =
		AllocSetContextCreate(CurrentMemoryContext, "pg_hive regex", ALLOCSET_DEFAULT_SIZES);
	MemoryContext caller = MemoryContextSwitchTo(scratch);
	HiveRegexTree tree = hive_regex_parse(pattern, flags);
	StringInfo literal = makeStringInfo();
	List *slots = hive_regex_group_slots(&tree);
	ListCell *cell;

	regex->strategy = choose_strategy(tree.root, &regex->class, literal);
	MemoryContextSwitchTo(caller);

	foreach(cell, tree.group_names)
		regex->group_names =
			lappend(regex->group_names, lfirst(cell) != NULL ? pstrdup(lfirst(cell)) : NULL);
	regex->slots = list_copy(slots);
	regex->groups = regex->whole_match;
	if (regex->strategy == STRATEGY_LITERAL)
		regex->literal = copy_slice(hive_slice(literal->data, literal->len));
	else if (regex->strategy == STRATEGY_ENGINE)
	{
		regex->engine = hive_regex_engine_create(copy_slice(pattern), flags, llast_int(slots) + 1);
		regex->groups = hive_regex_engine_groups(regex->engine);
	}
	MemoryContextDelete(scratch);
	return regex;
}

void *
hive_regex_compiler(const HiveSlice *sources)
{
	return hive_regex_compile(sources[0], 0);
}

bool
hive_regex_search_text(HiveRegex *regex, int from)
{
	const char *found;

	CHECK_FOR_INTERRUPTS();
	if (regex->strategy == STRATEGY_ENGINE)
		return hive_regex_engine_search(regex->engine, from, (int) regex->groups[1]);
	found = hive_slice_find(hive_slice(regex->subject.data + from, regex->subject.len - from),
							regex->literal);
	if (found == NULL)
		return false;
	regex->groups[0] = found - regex->subject.data;
	regex->groups[1] = regex->groups[0] + regex->literal.len;
	return true;
}

bool
hive_regex_find(HiveRegex *regex, HiveSlice subject)
{
	regex->subject = subject;
	regex->block_start = -1;
	regex->groups[1] = 0;
	if (regex->strategy == STRATEGY_ENGINE)
		hive_regex_engine_begin(regex->engine, subject);
	return hive_regex_search(regex, 0);
}

bool
hive_regex_find_next(HiveRegex *regex)
{
	return hive_regex_advance(regex);
}

int
hive_regex_group_count(const HiveRegex *regex)
{
	return list_length(regex->group_names);
}

HiveSlice
hive_regex_group(const HiveRegex *regex, int group)
{
	const size_t *bounds = &regex->groups[2 * list_nth_int(regex->slots, group)];

	if (bounds[0] == SIZE_MAX)
		return hive_slice(NULL, 0);
	return hive_slice(regex->subject.data + bounds[0], (int) (bounds[1] - bounds[0]));
}

static pg_noinline void
grow_pieces(HiveRegex *regex)
{
	int capacity = Max(2 * regex->piece_capacity, FIRST_PIECE_CAPACITY);
	Size size = capacity * sizeof(HiveSlice);

	if (!AllocSizeIsValid(size))
		ereport(ERROR, (errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
						errmsg("string splits into too many pieces"),
						errdetail("The limit is about %d.", regex->piece_capacity)));
	if (regex->pieces == NULL)
		regex->pieces = MemoryContextAlloc(GetMemoryChunkContext(regex), size);
	else
		regex->pieces = repalloc(regex->pieces, size);
	regex->piece_capacity = capacity;
}

/* Makes room for the next piece, and the last one. */
static inline void
reserve_pieces(HiveRegex *regex, int count)
{
	if (unlikely(count + 2 > regex->piece_capacity))
		grow_pieces(regex);
}

static int
split_at_matches(HiveRegex *regex, HiveSlice subject, int limit)
{
	const char *piece = subject.data;
	int count = 0;

	for (bool found = hive_regex_find(regex, subject); found && count + 1 != limit;
		 found = hive_regex_advance(regex))
	{
		/* An empty match at the start makes no piece. */
		if (regex->groups[1] == 0)
			continue;
		reserve_pieces(regex, count);
		regex->pieces[count++] = hive_slice_between(piece, subject.data + regex->groups[0]);
		piece = subject.data + regex->groups[1];
	}
	regex->pieces[count] = hive_slice_between(piece, hive_slice_end(subject));
	return count + 1;
}

int
hive_regex_split(HiveRegex *regex, HiveSlice subject, int limit, const HiveSlice **pieces)
{
	int count;

	reserve_pieces(regex, 0);
	count = split_at_matches(regex, subject, limit);
	if (limit == 0 && count > 1)
		while (count > 0 && regex->pieces[count - 1].len == 0)
			count--;
	*pieces = regex->pieces;
	return count;
}
