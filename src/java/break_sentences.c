/*
 * break_sentences.c
 *		Java 8's sentence boundaries, which are older than Unicode's and differ from ICU's.
 *
 * A sentence ends after ! or ? with any closing punctuation and spaces, after a danda, and at a
 * paragraph separator.  After a period, it depends on what follows: a space and a capital, two
 * spaces and any letter, or symbols and a letter.
 */
#include "postgres.h"

#include <unicode/uchar.h>

#include "common/utf8.h"
#include "java/break_iterator.h"
#include "miscadmin.h"

typedef enum Class
{
	INVISIBLE,
	SMALL_LETTER,
	OTHER_LETTER,
	DIGIT,
	SPACE,
	PERIOD,
	TERMINATOR,
	DANDA,
	PARAGRAPH,
	QUOTE,
	CLOSER,
	SYMBOL /* opening punctuation too */
} Class;

typedef enum State
{
	/* The sentence could end here. */
	IN_TEXT,
	AFTER_TERMINATOR,
	IN_SPACES_AFTER_TERMINATOR,
	AFTER_DANDA,
	AFTER_PARAGRAPH,

	/* It ends here if the next one proves to start. */
	AFTER_PERIOD,
	AFTER_PERIOD_AND_QUOTE,
	AFTER_PERIOD_AND_SPACE,
	AFTER_PERIOD_AND_SPACES,

	/* In symbols that may open the next one; after the second kind, Java gives up otherwise. */
	IN_SYMBOLS,
	IN_LAST_SYMBOL,

	NEXT_HAS_STARTED,
	STOPPED
} State;

static Class
classify(int32 character)
{
	uint32 category = U_GET_GC_MASK(character);

	if (category & U_GC_L_MASK)
		return category & U_GC_LL_MASK ? SMALL_LETTER : OTHER_LETTER;
	switch (character)
	{
		case '.':
		case 0xFF0E:
			return PERIOD;
		case '!':
		case '?':
		case 0x3002:
		case 0xFF01:
		case 0xFF1F:
			return TERMINATOR;
		case 0x0964:
		case 0x0965:
			return DANDA;
		case '"':
		case '\'':
			return QUOTE;
		case 0x2029:
			return PARAGRAPH;
		case '\t':
		case '\n':
		case '\f':
		case '\r':
		case 0x2028:
			return SPACE;
		default:
			break;
	}
	if (category & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK))
		return INVISIBLE;
	if (category & (U_GC_PE_MASK | U_GC_PF_MASK))
		return CLOSER;
	return category & U_GC_ZS_MASK ? SPACE : category & U_GC_N_MASK ? DIGIT : SYMBOL;
}

static State
step_in_text(Class class)
{
	if (class == PERIOD)
		return AFTER_PERIOD;
	if (class == TERMINATOR)
		return AFTER_TERMINATOR;
	return class == DANDA ? AFTER_DANDA : class == PARAGRAPH ? AFTER_PARAGRAPH : IN_TEXT;
}

static State
step_after_period(State state, Class class)
{
	bool closing = state == AFTER_PERIOD || state == AFTER_PERIOD_AND_QUOTE;
	bool eager = state == AFTER_PERIOD_AND_QUOTE || state == AFTER_PERIOD_AND_SPACES;

	if (closing && (class == QUOTE || class == CLOSER))
		return class == QUOTE ? AFTER_PERIOD_AND_QUOTE : AFTER_PERIOD;
	if (class == SPACE)
		return closing ? AFTER_PERIOD_AND_SPACE : AFTER_PERIOD_AND_SPACES;
	if (class == SYMBOL || class == QUOTE || class == DANDA)
		return eager ? IN_LAST_SYMBOL : IN_SYMBOLS;
	if ((class == OTHER_LETTER && state != AFTER_PERIOD) || (class == SMALL_LETTER && eager))
		return NEXT_HAS_STARTED;
	return step_in_text(class);
}

static State
step(State state, Class class)
{
	switch (state)
	{
		case IN_TEXT:
			return step_in_text(class);
		case AFTER_TERMINATOR:
		case IN_SPACES_AFTER_TERMINATOR:
			if (state == AFTER_TERMINATOR &&
				(class == TERMINATOR || class == PERIOD || class == QUOTE || class == CLOSER))
				return state;
			if (class == SPACE)
				return IN_SPACES_AFTER_TERMINATOR;
			return class == PARAGRAPH ? AFTER_PARAGRAPH : STOPPED;
		case AFTER_DANDA:
			return class == SPACE ? state : STOPPED;
		case AFTER_PARAGRAPH:
			return STOPPED;
		case IN_SYMBOLS:
		case IN_LAST_SYMBOL:
			if (class == SYMBOL || class == QUOTE || class == DANDA)
				return IN_SYMBOLS;
			if (class == SMALL_LETTER || class == OTHER_LETTER)
				return NEXT_HAS_STARTED;
			return state == IN_SYMBOLS ? step_in_text(class) : STOPPED;
		default:
			return step_after_period(state, class);
	}
}

const char *
hive_sentence_end(HiveSlice text)
{
	const char *cursor = text.data;
	const char *end = hive_slice_end(text);
	const char *certain = cursor + hive_utf8_width(*cursor);
	const char *tentative = NULL;
	State state = IN_TEXT;

	while (cursor < end && state != STOPPED)
	{
		Class class = classify(hive_utf8_next(&cursor));

		CHECK_FOR_INTERRUPTS();
		if (class != INVISIBLE)
			state = step(state, class);
		if (state == NEXT_HAS_STARTED)
			return tentative;
		if (state <= AFTER_PARAGRAPH)
			certain = cursor;
		else if (state <= AFTER_PERIOD_AND_SPACES)
			tentative = cursor;
	}
	return tentative == end ? end : certain;
}
