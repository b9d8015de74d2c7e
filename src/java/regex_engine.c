/*
 * regex_engine.c
 *		Running a pattern on PCRE2.
 *
 * A pattern is compiled on demand in up to four variants.  ASCII subjects get one that need not
 * decode characters.  PCRE2 sees no interrupts, so plain code runs only on short subjects and
 * under a match limit, which together bound its time; other searches run code with callouts.
 *
 * A cancel jumps straight out of a callout.  That is safe, as all that a match holds is the JIT
 * stack, which the next match starts afresh, and memory from our context.
 */
#include "postgres.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <unicode/uchar.h>

#include "common/utf8.h"
#include "java/regex.h"
#include "java/regex_emit.h"
#include "java/regex_engine.h"
#include "miscadmin.h"
#include "utils/memutils.h"

#define PLAIN_SUBJECT_BYTES 1024
#define PLAIN_MATCH_LIMIT 2000
#define TRIALS 2
#define MAX_NESTING 2000 /* the emitter adds parentheses to the user's */
#define FIRST_STACK_BYTES ((Size) 32 * 1024)
#define MAX_STACK_MB 256

/* What a callout returns. */
#define GO_ON 0
#define BACKTRACK 1

typedef struct Program
{
	pcre2_code *code;
	bool is_prepared; /* machine code has been asked for */
	bool jitted;
} Program;

typedef struct Lookbehind
{
	size_t position;
	int32 steps_left;
} Lookbehind;

struct HiveRegexEngine
{
	Program programs[REGEX_VARIANT_COUNT];
	pcre2_match_data *match;
	pcre2_match_context *limited;
	pcre2_match_context *unlimited;
	int trials_left;	 /* searches that may go without machine code */
	bool needs_callouts; /* it has reached the match limit before */

	/* The search at hand. */
	HiveSlice subject;
	int variant;
	size_t previous_end;
	Lookbehind lookbehinds[REGEX_MAX_LOOKBEHIND_DEPTH];

	HiveSlice pattern;
	int flags;
	MemoryContext context;
	pcre2_general_context *memory;
	pcre2_compile_context *compiling;
	MemoryContextCallback cleanup;
};

static bool
is_word_character(int32 character, bool unicode_classes)
{
	if (!unicode_classes)
		return character == '_' || u_isalnum(character);
	return u_isUAlphabetic(character) ||
		   (U_GET_GC_MASK(character) & (U_GC_M_MASK | U_GC_ND_MASK | U_GC_PC_MASK)) ||
		   u_hasBinaryProperty(character, UCHAR_JOIN_CONTROL);
}

/* For the character that the byte is in.  A mark is part of a word if it sits on one. */
static bool
is_in_word(const uint8 *subject, int32 offset, bool unicode_classes)
{
	UChar32 character;

	U8_SET_CP_START_UNSAFE(subject, offset);
	U8_GET_UNSAFE(subject, offset, character);
	if (is_word_character(character, unicode_classes))
		return true;
	while (u_charType(character) == U_NON_SPACING_MARK && offset > 0)
		U8_PREV_UNSAFE(subject, offset, character);
	return u_isalnum(character);
}

static bool
is_boundary(const pcre2_callout_block *block, bool unicode_classes)
{
	int32 position = (int32) block->current_position;

	return (position > 0 && is_in_word(block->subject, position - 1, unicode_classes)) !=
		   (block->current_position < block->subject_length &&
			is_in_word(block->subject, position, unicode_classes));
}

static bool
follows_group_but_for_ascii_case(const pcre2_callout_block *block, long group)
{
	const uint8 *captured = block->subject + block->offset_vector[2 * group];
	size_t length = block->offset_vector[2 * group + 1] - block->offset_vector[2 * group];

	if (length > block->current_position)
		return false;
	for (size_t i = 0; i < length; i++)
		if (pg_ascii_tolower(captured[i]) !=
			pg_ascii_tolower(block->subject[block->current_position - length + i]))
			return false;
	return true;
}

/* Java subtracts the reach from the position; with a negative reach that must overflow too. */
static bool
begin_lookbehind(Lookbehind *lookbehind, size_t position, long reach)
{
	lookbehind->position = position;
	lookbehind->steps_left = reach < 0 ? PG_INT32_MAX : (int32) reach;
	return reach >= 0 || (int64) position - reach > PG_INT32_MAX;
}

static bool
callout_holds(HiveRegexEngine *engine, const pcre2_callout_block *block)
{
	const char *text = (const char *) block->callout_string;
	int digit = text[1] - '0';

	switch ((HiveRegexCallout) text[0])
	{
		case CALLOUT_BOUNDARY:
			return is_boundary(block, false) != digit;
		case CALLOUT_UNICODE_BOUNDARY:
			return is_boundary(block, true) != digit;
		case CALLOUT_PREVIOUS_MATCH:
			return block->current_position == engine->previous_end;
		case CALLOUT_AFTER_EMPTY_ROUND:
			return block->mark != NULL &&
				   strcmp((const char *) block->mark, REGEX_ROUND_MARK) == 0 &&
				   block->offset_vector[2 * block->capture_last] == block->current_position;
		case CALLOUT_SAME_BUT_ASCII_CASE:
			return follows_group_but_for_ascii_case(block, strtol(text + 2, NULL, 10));
		case CALLOUT_LOOK_FROM:
			return begin_lookbehind(&engine->lookbehinds[digit], block->current_position,
									strtol(text + 2, NULL, 10));
		case CALLOUT_LOOK_FURTHER:
			return engine->lookbehinds[digit].steps_left-- > 0;
		case CALLOUT_LOOK_ARRIVED:
			return block->current_position == engine->lookbehinds[digit].position;
		case CALLOUT_CAPTURES_LOST:
			ereport(ERROR,
					(errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
					 errmsg("lookbehind with a capturing group matched more than %d characters",
							REGEX_MAX_CAPTURING_LOOKBEHIND),
					 errhint("Write the group as (?:...).")));
	}
	pg_unreachable();
}

static int
handle_callout(pcre2_callout_block *block, void *engine)
{
	CHECK_FOR_INTERRUPTS();
	return block->callout_string == NULL || callout_holds(engine, block) ? GO_ON : BACKTRACK;
}

static void *
allocate(size_t size, void *context)
{
	return MemoryContextAllocHuge(context, size);
}

static void
release(void *pointer, void *context)
{
	if (pointer != NULL)
		pfree(pointer);
}

/* Machine code is the one thing outside our memory context. */
static void
release_programs(void *arg)
{
	HiveRegexEngine *engine = arg;

	for (int variant = 0; variant < REGEX_VARIANT_COUNT; variant++)
		pcre2_code_free(engine->programs[variant].code);
}

static pcre2_match_context *
create_match_context(HiveRegexEngine *engine, pcre2_general_context *memory, uint32 match_limit)
{
	static pcre2_jit_stack *stack; /* address space, touched only as far as needed */
	pcre2_match_context *context = pcre2_match_context_create(memory);

	if (stack == NULL)
		stack = pcre2_jit_stack_create(FIRST_STACK_BYTES, (Size) MAX_STACK_MB * 1024 * 1024, NULL);
	pcre2_jit_stack_assign(context, NULL, stack);
	pcre2_set_heap_limit(context, MAX_STACK_MB * 1024);
	pcre2_set_match_limit(context, match_limit);
	pcre2_set_callout(context, handle_callout, engine);
	return context;
}

HiveRegexEngine *
hive_regex_engine_create(HiveSlice pattern, int flags, int slot_count)
{
	HiveRegexEngine *engine = palloc0(sizeof(HiveRegexEngine));
	pcre2_general_context *memory =
		pcre2_general_context_create(allocate, release, CurrentMemoryContext);

	engine->pattern = pattern;
	engine->flags = flags;
	engine->trials_left = flags & HIVE_REGEX_SELDOM_USED ? TRIALS : 0;
	engine->memory = memory;
	engine->context = CurrentMemoryContext;
	engine->cleanup = (MemoryContextCallback){.func = release_programs, .arg = engine};
	MemoryContextRegisterResetCallback(engine->context, &engine->cleanup);

	engine->compiling = pcre2_compile_context_create(memory);
	pcre2_set_newline(engine->compiling, PCRE2_NEWLINE_LF);
	pcre2_set_parens_nest_limit(engine->compiling, MAX_NESTING);
	engine->match = pcre2_match_data_create(slot_count, memory);
	engine->limited = create_match_context(engine, memory, PLAIN_MATCH_LIMIT);
	engine->unlimited = create_match_context(engine, memory, PG_UINT32_MAX);
	return engine;
}

size_t *
hive_regex_engine_groups(HiveRegexEngine *engine)
{
	return pcre2_get_ovector_pointer(engine->match);
}

static char *
describe_error(int error)
{
	char message[256];

	pcre2_get_error_message(error, (PCRE2_UCHAR *) message, sizeof(message));
	return psprintf("PCRE2 reports: %s.", message);
}

static void
compile_program(HiveRegexEngine *engine, Program *program)
{
	MemoryContext scratch =
		AllocSetContextCreate(CurrentMemoryContext, "pg_hive regex", ALLOCSET_DEFAULT_SIZES);
	MemoryContext caller = MemoryContextSwitchTo(scratch);
	HiveRegexTree tree = hive_regex_parse(engine->pattern, engine->flags);
	StringInfo text = makeStringInfo();
	uint32 options = hive_regex_emit(&tree, engine->variant, text);
	PCRE2_SIZE error_offset;
	int error;

	program->code = pcre2_compile((PCRE2_SPTR) text->data, text->len, options, &error,
								  &error_offset, engine->compiling);
	MemoryContextSwitchTo(caller);
	MemoryContextDelete(scratch);
	if (program->code == NULL)
		hive_regex_size_error(describe_error(error));
}

/* The interpreter leaves 20 kB in its match data, which a thousand patterns must not each keep. */
static int
interpret(HiveRegexEngine *engine, const Program *program, int from)
{
	uint32 slot_count = pcre2_get_ovector_count(engine->match);
	pcre2_match_data *match = pcre2_match_data_create(slot_count, engine->memory);
	int result = pcre2_match(program->code, (PCRE2_SPTR) engine->subject.data, engine->subject.len,
							 from, PCRE2_NO_UTF_CHECK, match, engine->limited);

	if (result >= 0) /* zero if a helper group lies beyond the slots */
		memcpy(hive_regex_engine_groups(engine), pcre2_get_ovector_pointer(match),
			   2 * slot_count * sizeof(PCRE2_SIZE));
	pcre2_match_data_free(match);
	return result;
}

/* Prepares the program, unless a trial settles the search at hand.  Then returns its result. */
static pg_noinline int
prepare_or_try(HiveRegexEngine *engine, Program *program, int from)
{
	if (program->code == NULL)
		compile_program(engine, program);
	if (engine->trials_left > 0 && !(engine->variant & REGEX_CANCELLABLE))
	{
		int result = interpret(engine, program, from);

		engine->trials_left--;
		if (result >= PCRE2_ERROR_NOMATCH)
			return result;
	}

	/* Some systems forbid generated code; the interpreter gives the same answers. */
	program->jitted = pcre2_jit_compile(program->code, PCRE2_JIT_COMPLETE) == 0;
	program->is_prepared = true;
	return 0;
}

void
hive_regex_engine_begin(HiveRegexEngine *engine, HiveSlice subject)
{
	engine->subject = subject;
	engine->variant = hive_is_ascii(subject) ? 0 : REGEX_FOR_UNICODE;
	if (subject.len > PLAIN_SUBJECT_BYTES || engine->needs_callouts)
		engine->variant |= REGEX_CANCELLABLE;
}

static inline int
run_program(HiveRegexEngine *engine, int from)
{
	Program *program = &engine->programs[engine->variant];

	if (unlikely(!program->is_prepared))
	{
		int result = prepare_or_try(engine, program, from);

		if (!program->is_prepared)
			return result;
	}
	return (program->jitted ? pcre2_jit_match : pcre2_match)(
		program->code, (PCRE2_SPTR) engine->subject.data, engine->subject.len, from,
		PCRE2_NO_UTF_CHECK, engine->match,
		engine->variant & REGEX_CANCELLABLE ? engine->unlimited : engine->limited);
}

bool
hive_regex_engine_search(HiveRegexEngine *engine, int from, int previous_end)
{
	int result;

	engine->previous_end = previous_end;
	result = run_program(engine, from);
	if (unlikely(result == PCRE2_ERROR_MATCHLIMIT) && !(engine->variant & REGEX_CANCELLABLE))
	{
		engine->needs_callouts = true;
		engine->variant |= REGEX_CANCELLABLE;
		result = run_program(engine, from);
	}
	if (unlikely(result < PCRE2_ERROR_NOMATCH))
		ereport(ERROR,
				(errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
				 errmsg("regular expression backtracks too much on a string of %d bytes",
						engine->subject.len),
				 errdetail("%s", describe_error(result)),
				 errhint("Repeat a class rather than a group, as [ab]* for (a|b)*, or make the "
						 "repeat possessive.")));
	return result != PCRE2_ERROR_NOMATCH;
}
