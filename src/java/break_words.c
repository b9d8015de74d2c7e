/*
 * break_words.c
 *		Java 8's word boundaries, which are older than Unicode's and differ from ICU's.
 *
 * A word is the longest of: letters and numbers in turn, with single joiners inside each; a run
 * of kanji, of hiragana or of katakana; spaces and a line end; any one character with its marks.
 */
#include "postgres.h"

#include <unicode/uchar.h>

#include "common/utf8.h"
#include "java/break_iterator.h"
#include "miscadmin.h"

/* A character can have several roles. */
#define LETTER 0x0001
#define DIGIT 0x0002
#define MARK 0x0004
#define JOINS_LETTERS 0x0008
#define JOINS_DIGITS 0x0010
#define BEFORE_NUMBER 0x0020
#define AFTER_NUMBER 0x0040
#define DANDA 0x0080
#define KANJI 0x0100
#define HIRAGANA 0x0200
#define KATAKANA 0x0400
#define SPACE 0x0800
#define CARRIAGE_RETURN 0x1000
#define LINE_END 0x2000
#define CONTROL 0x4000 /* takes no marks */
#define INVISIBLE 0x8000

/* Invisible characters belong to whatever precedes them. */
typedef struct Reader
{
	const char *position;
	const char *end;
} Reader;

static int
listed_roles(int32 character)
{
	switch (character)
	{
		case '.':
			return JOINS_LETTERS | JOINS_DIGITS | BEFORE_NUMBER;
		case '"':
		case '\'':
			return JOINS_LETTERS | JOINS_DIGITS;
		case ',':
		case 0x066B:
			return JOINS_DIGITS;
		case 0x00AD:
			return JOINS_LETTERS | CONTROL;
		case 0x2027:
			return JOINS_LETTERS;
		case '#':
			return BEFORE_NUMBER;
		case '%':
		case '&':
		case 0x00A2:
		case 0x066A:
		case 0x2030:
		case 0x2031:
			return AFTER_NUMBER;
		case 0x0964:
		case 0x0965:
			return DANDA;
		case '\t':
			return SPACE | CONTROL;
		case '\r':
			return CARRIAGE_RETURN | CONTROL;
		case '\n':
		case '\f':
		case 0x2028:
		case 0x2029:
			return LINE_END | CONTROL;
		case 0x3099:
		case 0x309A:
			return HIRAGANA | KATAKANA | MARK;
		case 0x309B:
		case 0x309C:
		case 0x30FB:
		case 0x30FC:
			return HIRAGANA | KATAKANA;
		default:
			return 0;
	}
}

static int
find_roles(int32 c)
{
	uint32 category = U_GET_GC_MASK(c);

	if (listed_roles(c) != 0)
		return listed_roles(c);
	if (c == 0x3005 || (c >= 0x4E00 && c <= 0x9FA5) || (c >= 0xF900 && c <= 0xFA2D))
		return KANJI;
	if ((c >= 0x3041 && c <= 0x3094) || c == 0x309D || c == 0x309E)
		return HIRAGANA;
	if (c >= 0x30A1 && c <= 0x30FE)
		return KATAKANA;
	return (category & (U_GC_L_MASK | U_GC_MC_MASK) ? LETTER : 0) |
		   (category & U_GC_N_MASK ? DIGIT : 0) |
		   (category & (U_GC_MN_MASK | U_GC_ME_MASK) ? MARK : 0) |
		   (category & (U_GC_PD_MASK | U_GC_PC_MASK) ? JOINS_LETTERS : 0) |
		   (category & U_GC_SC_MASK ? BEFORE_NUMBER : 0) | (category & U_GC_ZS_MASK ? SPACE : 0) |
		   (category & U_GC_CC_MASK ? CONTROL : 0) | (category & U_GC_CF_MASK ? INVISIBLE : 0);
}

/* Steps over a character, if there is one. */
static inline int
read_roles(Reader *reader)
{
	static uint16 ascii_roles[0x80];
	int32 character;

	if (reader->position == reader->end)
		return 0;
	character = hive_utf8_next(&reader->position);
	if (character >= 0x80)
		return find_roles(character);
	if (ascii_roles[character] == 0)
		ascii_roles[character] = find_roles(character);
	return ascii_roles[character];
}

static inline bool
accept_one(Reader *reader, int roles)
{
	Reader ahead = *reader;

	if (!(read_roles(&ahead) & roles))
		return false;
	*reader = ahead;
	return true;
}

static inline void
skip_all(Reader *reader, int roles)
{
	while (accept_one(reader, roles | INVISIBLE))
		CHECK_FOR_INTERRUPTS();
}

/* One character in a role, then any number in the following roles. */
static inline bool
accept_run(Reader *reader, int first, int following)
{
	if (!accept_one(reader, first))
		return false;
	skip_all(reader, following);
	return true;
}

/* Runs of letters, or of digits, with one joiner between each two. */
static bool
accept_joined(Reader *reader, int role, int joiner)
{
	Reader ahead = *reader;
	const char *start = reader->position;

	while (accept_run(&ahead, role, role | MARK))
	{
		CHECK_FOR_INTERRUPTS();
		*reader = ahead;
		if (!accept_run(&ahead, joiner, 0))
			break;
	}
	return reader->position > start;
}

static const char *
alphanumeric_end(Reader reader)
{
	if (!accept_run(&reader, BEFORE_NUMBER, 0) && accept_joined(&reader, LETTER, JOINS_LETTERS))
		accept_run(&reader, DANDA, 0);
	while (accept_joined(&reader, DIGIT, JOINS_DIGITS))
	{
		if (!accept_joined(&reader, LETTER, JOINS_LETTERS))
		{
			accept_run(&reader, AFTER_NUMBER, 0);
			break;
		}
		accept_run(&reader, DANDA, 0);
	}
	return reader.position;
}

static const char *
white_space_end(Reader reader)
{
	accept_run(&reader, SPACE, SPACE | MARK);
	accept_run(&reader, CARRIAGE_RETURN, 0);
	accept_run(&reader, LINE_END, 0);
	return reader.position;
}

static const char *
run_end(Reader reader, int roles)
{
	skip_all(&reader, roles);
	return reader.position;
}

const char *
hive_word_end(HiveSlice text)
{
	Reader start = {text.data, hive_slice_end(text)};
	Reader second;
	const char *alone;
	const char *longer;
	int roles;

	skip_all(&start, 0);
	second = start;
	roles = read_roles(&second);
	alone = run_end(second, roles & (CONTROL | MARK) ? 0 : MARK);
	if (roles & (LETTER | DIGIT | BEFORE_NUMBER))
		longer = alphanumeric_end(start);
	else if (roles & (SPACE | CARRIAGE_RETURN))
		longer = white_space_end(start);
	else
	{
		const char *katakana = run_end(start, roles & KATAKANA);

		longer = run_end(start, roles & (KANJI | HIRAGANA));
		longer = Max(longer, katakana);
	}
	return Max(alone, longer);
}
