/*
 * tokens.h
 *		What the scanner hands to the grammar.  Private to this folder.
 */
#ifndef HIVEQL_TOKENS_H
#define HIVEQL_TOKENS_H

#include "hiveql/parse/tree.h"

/* Byte offsets into the statement. */
typedef struct HiveSpan
{
	int start;
	int end;
} HiveSpan;

typedef struct HiveToken
{
	int kind; /* a TOK_ constant or a punctuation mark; 0 after the last */
	HiveSpan span;
	const char *value; /* a word or number as written, a string unescaped */
} HiveToken;

typedef struct HiveParser
{
	const char *text;
	int goal;			/* the token that tells the grammar what to expect; 0 once it is sent */
	int fixed_location; /* of every node of a stored text, else -1 */
	HiveToken *tokens;	/* followed by HIVEQL_LOOKAHEAD that are zero */
	int count;
	int capacity;
	int next;
	void *result;
} HiveParser;

#define HIVEQL_LOOKAHEAD 4

/* The location to report for an offset. */
static inline int
hiveql_location(const HiveParser *parser, int offset)
{
	return parser->fixed_location >= 0 ? parser->fixed_location : offset;
}

/* scanner.l */
extern void hiveql_scan(HiveParser *parser);

/* keywords.c */
extern int hiveql_word_token(const char *word);

/* lookahead.c */
extern void hiveql_look_ahead(HiveParser *parser);

/* literals.c */
extern const char *hiveql_fold_name(const char *name);
extern const char *hiveql_unquote_name(HiveSlice quoted, int location);
extern const char *hiveql_unescape(HiveSlice quoted, int location); /* NULL for '\0' alone */
extern const char *hiveql_decode_charset(const char *literal, int location);
extern void hiveql_refuse_nul(int location);
extern HiveExpr *hiveql_number(const char *text, int location);
extern int hiveql_integer(const char *text, int location);
extern double hiveql_byte_count(const char *text, int location);

/* parse.c */
extern void hiveql_syntax_error(HiveParser *parser, const char *message);

#endif /* HIVEQL_TOKENS_H */
