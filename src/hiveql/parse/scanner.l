%top{
/*
 * scanner.l
 *		Cuts a statement into tokens, all at once, so that lookahead.c can see around each.
 */
#include "postgres.h"

#include "hiveql/parse/grammar.h"
#include "miscadmin.h"

/* Flex would exit. */
#undef fprintf
#define fprintf(file, format, message) elog(ERROR, "%s", message)
}

%option reentrant 8bit case-insensitive never-interactive nodefault warn
%option noinput nounput noyywrap noyyalloc noyyrealloc noyyfree
%option prefix="hiveql_yy"
%option extra-type="HiveParser *"

%{
#define YY_DECL static int scan_all(yyscan_t yyscanner)
#define YY_USER_ACTION CHECK_FOR_INTERRUPTS(); span = (HiveSpan){span.end, span.end + yyleng};

#define HERE hiveql_location(yyextra, span.start)
#define MATCH hive_slice(yytext, yyleng)
#define EMIT(kind, value) add_token(yyextra, kind, span, value)

#define UNCLOSED_HINT "Inside a string, write a quote as \\' and a backslash as \\\\."
#define UNSET_HINT "Give it a value with --hivevar NAME=VALUE or SET hivevar:NAME=VALUE."

static void add_token(HiveParser *parser, int kind, HiveSpan span, const char *value);
static void refuse(const char *message, const char *hint, int location);
static void refuse_character(const char *character, int location);
%}

%x COMMENT

space		[ \t\r\n\f]
number		[0-9]+(\.[0-9]*)?(e[-+]?[0-9]+)?
single		'([^'\\]|\\(.|\n))*'
double		\"([^"\\]|\\(.|\n))*\"
string		{single}|{double}

%%

	HiveSpan span = {0, 0};
	int comment_start = 0;
	int comment_depth = 0;

{space}+					;
--[^\r\n]*					;

"/*"						{ comment_start = HERE; comment_depth = 1; BEGIN(COMMENT); }
<COMMENT>"/*"				comment_depth++;
<COMMENT>"*/"				if (--comment_depth == 0) BEGIN(INITIAL);
<COMMENT>[^*/]+|.			;
<COMMENT><<EOF>>			refuse("this comment is never closed", NULL, comment_start);

{string}({space}*{string})*	{
								const char *value = hiveql_unescape(MATCH, HERE);

								EMIT(value ? TOK_STRING_LITERAL : TOK_NUL_LITERAL, value);
							}
_[a-z0-9_.:-]+{space}*{single}		|
_[a-z0-9_.:-]+{space}+0x[0-9a-f]+	EMIT(TOK_STRING_LITERAL, hiveql_decode_charset(yytext, HERE));
['"]						refuse("this string is never closed", UNCLOSED_HINT, HERE);

`([^`]|``)*`				EMIT(TOK_IDENTIFIER, hiveql_unquote_name(MATCH, HERE));
`							refuse("this backtick is never closed", NULL, HERE);

[0-9]+						EMIT(TOK_INTEGER_LITERAL, pstrdup(yytext));
[0-9]+[lsy]					|
{number}(d|bd)?				EMIT(TOK_NUMBER_LITERAL, pstrdup(yytext));
[a-z0-9_]+					EMIT(hiveql_word_token(yytext), pstrdup(yytext));
"$"(elem|key|value)"$"		EMIT(TOK_IDENTIFIER, pstrdup(yytext));

"=="						EMIT('=', NULL);
"<=>"						EMIT(TOK_NULL_SAFE_EQUAL, NULL);
"<>"|"!="					EMIT(TOK_NOT_EQUAL, NULL);
"<="						EMIT(TOK_LESS_EQUAL, NULL);
">="						EMIT(TOK_GREATER_EQUAL, NULL);
"||"						EMIT(TOK_BARS, NULL);
"!"							EMIT(TOK_NOT, NULL);
[-+*/%&|^~=<>.,:;()\[\]]	EMIT(yytext[0], NULL);

"${"[^}$ \n]{1,200}"}"		refuse(psprintf("variable %s is not set", yytext), UNSET_HINT, HERE);
.							refuse_character(yyextra->text + span.start, HERE);

%%

static void
add_token(HiveParser *parser, int kind, HiveSpan span, const char *value)
{
	if (parser->count + HIVEQL_LOOKAHEAD == parser->capacity)
	{
		parser->capacity *= 2;
		parser->tokens = repalloc(parser->tokens, parser->capacity * sizeof(HiveToken));
	}
	parser->tokens[parser->count++] = (HiveToken){kind, span, value};
}

static void
refuse(const char *message, const char *hint, int location)
{
	ereport(ERROR, (errcode(ERRCODE_SYNTAX_ERROR), errmsg("%s", message),
					hint ? errhint("%s", hint) : 0, hiveql_errposition(location)));
}

static void
refuse_character(const char *character, int location)
{
	if (IS_HIGHBIT_SET(*character))
		refuse("unexpected character outside ASCII",
			   "Retype typographic quotes and no-break spaces, and put backticks around such a name.",
			   location);
	if (*character < ' ')
		refuse(psprintf("unexpected control character 0x%02X", *character), NULL, location);
	refuse(psprintf("unexpected character \"%c\"", *character), NULL, location);
}

void
hiveql_scan(HiveParser *parser)
{
	yyscan_t scanner;

	parser->capacity = 64;
	parser->tokens = palloc(parser->capacity * sizeof(HiveToken));

	yylex_init_extra(parser, &scanner);
	yy_scan_string(parser->text, scanner);
	scan_all(scanner);
	yylex_destroy(scanner);

	memset(parser->tokens + parser->count, 0, HIVEQL_LOOKAHEAD * sizeof(HiveToken));
}

void *
yyalloc(yy_size_t size, yyscan_t scanner)
{
	return palloc(size);
}

void *
yyrealloc(void *pointer, yy_size_t size, yyscan_t scanner)
{
	return pointer ? repalloc(pointer, size) : palloc(size);
}

void
yyfree(void *pointer, yyscan_t scanner)
{
	if (pointer)
		pfree(pointer);
}
