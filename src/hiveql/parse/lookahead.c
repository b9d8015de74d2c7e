/*
 * lookahead.c
 *		Renames the tokens whose meaning depends on their neighbours.
 *
 * Hive's grammar looks several tokens ahead, and bison's only one.  So SORT becomes SORT_CLAUSE
 * before BY, and stays a possible alias elsewhere.
 */
#include "postgres.h"

#include "hiveql/parse/grammar.h"
#include "hiveql/parse/nodes.h"

static bool
is_word(const HiveToken *token)
{
	return token->value && token->kind != TOK_STRING_LITERAL &&
		   token->kind != TOK_INTEGER_LITERAL && token->kind != TOK_NUMBER_LITERAL;
}

/* Whether "(1) day" starts here.  After a function's name, as in "count(1) days", it does not. */
static bool
starts_interval(const HiveToken *token, int previous)
{
	int amount = token[1].kind;
	int unit = token[3].kind;

	return (previous == TOK_SELECT || previous == '+' || previous == '-' || previous == ',' ||
			previous == '(' || previous == '=' || previous == '<' || previous == '>') &&
		   (amount == TOK_INTEGER_LITERAL || amount == TOK_NUMBER_LITERAL ||
			amount == TOK_STRING_LITERAL) &&
		   token[2].kind == ')' &&
		   (unit == TOK_YEAR || unit == TOK_MONTH || unit == TOK_DAY || unit == TOK_HOUR ||
			unit == TOK_MINUTE || unit == TOK_SECOND);
}

/* The token's new kind, or 0 if it keeps its own. */
static int
kind_in_context(const HiveToken *token, int index)
{
	int previous = index > 0 ? token[-1].kind : 0;
	int next = token[1].kind;
	bool described = previous == TOK_DESCRIBE || (index == 1 && previous == TOK_DESC);

	/* Any word may name a field; SHOW CREATE TABLE does not quote them. */
	if (is_word(token) && (previous == '.' || next == ':'))
		return TOK_IDENTIFIER;

	switch (token->kind)
	{
		case TOK_SORT:
			return next == TOK_BY ? TOK_SORT_CLAUSE : 0;
		case TOK_CLUSTER:
			return next == TOK_BY ? TOK_CLUSTER_CLAUSE : 0;
		case TOK_DISTRIBUTE:
			return next == TOK_BY ? TOK_DISTRIBUTE_CLAUSE : 0;
		case TOK_LIMIT:
			return next == TOK_INTEGER_LITERAL ? TOK_LIMIT_CLAUSE : 0;
		case TOK_MAP:
			if (next == TOK_KEYS && token[2].kind == TOK_TERMINATED)
				return TOK_MAP_DELIMITER;
			return next != '(' && next != '<' && next != 0 ? TOK_MAP_CLAUSE : 0;
		case TOK_IS:
			return token[next == TOK_NOT ? 2 : 1].kind == TOK_DISTINCT ? TOK_IS_COMPARING : 0;
		case TOK_NOT:
			return next == TOK_ENFORCED ? TOK_NOT_OPTION : 0;
		case TOK_STORED:
			return next == TOK_AS && token[2].kind == TOK_DIRECTORIES ? TOK_STORED_SKEWED : 0;
		case TOK_FORMATTED:
			return described ? TOK_FORMATTED_OPTION : 0;
		case TOK_SCHEMA:
			return described ? TOK_DATABASE : 0;
		case ',':
			return next == TOK_LATERAL ? TOK_LATERAL_COMMA : 0;
		case '(':
			if (previous == TOK_BY && index > 1 && token[-2].kind == TOK_SORT_CLAUSE)
				return TOK_LIST_PARENTHESIS;
			return starts_interval(token, previous) ? TOK_INTERVAL_PARENTHESIS : 0;
		default:
			return 0;
	}
}

void
hiveql_look_ahead(HiveParser *parser)
{
	int depth = 0;

	for (int i = 0; i < parser->count; i++)
	{
		HiveToken *token = &parser->tokens[i];
		int kind = kind_in_context(token, i);

		depth += (token->kind == '(') - (token->kind == ')');
		if (depth > HIVEQL_MAX_NESTING)
			hiveql_refuse_nesting(hiveql_location(parser, token->span.start));
		if (kind != 0)
			token->kind = kind;
	}
}
