/*
 * parse.c
 *		Runs the scanner and the grammar, and words their errors.
 */
#include "postgres.h"

#include "common/encoding.h"
#include "hiveql/parse/grammar.h"
#include "hiveql/parse/nodes.h"

#define USE_POSTGRES "Use PostgreSQL's own roles and GRANT."
#define EACH_IS_ATOMIC "Each statement is a transaction. DO LANGUAGE hiveql runs several in one."
#define USE_PG_DUMP "Use pg_dump, or INSERT OVERWRITE LOCAL DIRECTORY and LOAD DATA."
#define USE_TABLE "Use CREATE TABLE ... AS SELECT, or PostgreSQL's own materialized views."
#define USE_INDEX "Use PostgreSQL's own indexes."

/* Statements that Hive has and we do not, by their first words. */
static const struct
{
	const char *words;
	const char *hint;
} refused_statements[] = {
	{"ABORT TRANSACTIONS", NULL},
	{"ALTER INDEX", USE_INDEX},
	{"ALTER MATERIALIZED VIEW", USE_TABLE},
	{"ALTER POOL", NULL},
	{"ALTER RESOURCE PLAN", NULL},
	{"ALTER TRIGGER", NULL},
	{"COMMIT", EACH_IS_ATOMIC},
	{"CREATE INDEX", USE_INDEX},
	{"CREATE MATERIALIZED VIEW", USE_TABLE},
	{"CREATE POOL", NULL},
	{"CREATE RESOURCE PLAN", NULL},
	{"CREATE ROLE", USE_POSTGRES},
	{"CREATE TRIGGER", NULL},
	{"DISABLE WORKLOAD MANAGEMENT", NULL},
	{"DROP INDEX", USE_INDEX},
	{"DROP MATERIALIZED VIEW", USE_TABLE},
	{"DROP POOL", NULL},
	{"DROP RESOURCE PLAN", NULL},
	{"DROP ROLE", USE_POSTGRES},
	{"DROP TRIGGER", NULL},
	{"ENABLE WORKLOAD MANAGEMENT", NULL},
	{"EXPLAIN AUTHORIZATION", NULL},
	{"EXPLAIN DEPENDENCY", NULL},
	{"EXPLAIN REWRITE", NULL},
	{"EXPORT", USE_PG_DUMP},
	{"GRANT", USE_POSTGRES},
	{"IMPORT", USE_PG_DUMP},
	{"KILL QUERY", "Use pg_cancel_backend()."},
	{"LOCK", "Statements take the locks that they need."},
	{"REPL", NULL},
	{"REVOKE", USE_POSTGRES},
	{"ROLLBACK", EACH_IS_ATOMIC},
	{"SET AUTOCOMMIT", EACH_IS_ATOMIC},
	{"SET ROLE", USE_POSTGRES},
	{"SHOW COMPACTIONS", NULL},
	{"SHOW CONF", "Use SET with the setting's name."},
	{"SHOW CURRENT ROLES", USE_POSTGRES},
	{"SHOW GRANT", USE_POSTGRES},
	{"SHOW INDEX", USE_INDEX},
	{"SHOW INDEXES", USE_INDEX},
	{"SHOW LOCKS", "Read the view pg_locks."},
	{"SHOW MATERIALIZED VIEWS", NULL},
	{"SHOW PRINCIPALS", USE_POSTGRES},
	{"SHOW RESOURCE", NULL},
	{"SHOW ROLE GRANT", USE_POSTGRES},
	{"SHOW ROLES", USE_POSTGRES},
	{"SHOW TRANSACTIONS", "Read the view pg_stat_activity."},
	{"START TRANSACTION", EACH_IS_ATOMIC},
	{"UNLOCK", "Statements take the locks that they need."},
};

static bool
starts_with_words(const HiveToken *token, const char *words)
{
	for (; token->value; token++)
	{
		size_t length = strcspn(words, " ");

		if (strlen(token->value) != length || pg_strncasecmp(token->value, words, length) != 0)
			return false;
		if (words[length] == '\0')
			return true;
		words += length + 1;
	}
	return false;
}

static void
refuse_known_statement(const HiveToken *first)
{
	for (size_t i = 0; i < lengthof(refused_statements); i++)
		if (starts_with_words(first, refused_statements[i].words))
			hiveql_unsupported(first->span.start, refused_statements[i].words,
							   refused_statements[i].hint);
}

/* Whether the token is a reserved word that stands where a name could. */
static bool
looks_like_name(const HiveParser *parser, const HiveToken *token)
{
	if (!token->value || pg_strncasecmp(parser->text + token->span.start, token->value, 1) != 0 ||
		!hiveql_is_reserved(token->value))
		return false;
	if (token > parser->tokens && token[-1].kind == TOK_AS && token->kind != TOK_FROM)
		return true;

	switch (token[1].kind)
	{
		case ',':
		case '.':
		case '=':
		case ')':
		case TOK_FROM:
		case TOK_AS:
		case TOK_STRING:
		case TOK_INT:
		case TOK_BIGINT:
		case TOK_DATE:
		case TOK_TIMESTAMP:
			return true;
		default:
			return false;
	}
}

/* The reserved word that is likely to have caused an error at this token, or NULL. */
static const HiveToken *
misused_keyword(const HiveParser *parser, const HiveToken *token)
{
	int previous = token > parser->tokens ? token[-1].kind : 0;

	/* These two may start a literal, so the error shows one token late. */
	if ((previous == TOK_DATE || previous == TOK_TIMESTAMP) && looks_like_name(parser, token - 1))
		return token - 1;
	return looks_like_name(parser, token) ? token : NULL;
}

/* The message is bison's; it ends in a list of what could follow, if that is short. */
void
hiveql_syntax_error(HiveParser *parser, const char *message)
{
	const HiveToken *token = &parser->tokens[Max(parser->next - 1, 0)];
	const HiveToken *keyword = misused_keyword(parser, token);
	const char *expected = strstr(message, "expecting ");
	int end = parser->count > 0 ? parser->tokens[parser->count - 1].span.end : 0;
	int location;
	HiveSlice text;

	if (keyword)
		token = keyword;
	location = hiveql_location(parser, token->kind != 0 ? token->span.start : end);
	text = hive_slice(parser->text + token->span.start, token->span.end - token->span.start);

	if (strcmp(message, "memory exhausted") == 0)
		hiveql_refuse_nesting(location);

	ereport(ERROR, (errcode(ERRCODE_SYNTAX_ERROR),
					token->kind == 0
						? errmsg("syntax error at the end of the statement")
						: errmsg("syntax error at \"%s\"", hive_excerpt(hive_from_server(text))),
					expected && !keyword ? errdetail("Expected %s.", strchr(expected, ' ') + 1) : 0,
					keyword ? errhint("This word is reserved in Hive. As a name, write it `%s`.",
									  keyword->value)
							: 0,
					hiveql_errposition(location)));
}

static void *
parse(const char *text, int goal, int fixed_location)
{
	HiveParser parser = {.text = text, .fixed_location = fixed_location, .goal = goal};

	hiveql_scan(&parser);
	if (goal == TOK_GOAL_STATEMENT)
		refuse_known_statement(parser.tokens);
	hiveql_look_ahead(&parser);
	hiveql_yyparse(&parser);
	pfree(parser.tokens);
	return parser.result;
}

HiveStatement *
hiveql_parse(const char *text)
{
	return parse(text, TOK_GOAL_STATEMENT, -1);
}

HiveQuery *
hiveql_parse_stored_query(const char *text, int location)
{
	return parse(text, TOK_GOAL_QUERY, Max(location, 0));
}

HiveExpr *
hiveql_parse_stored_expression(const char *text, int location)
{
	return parse(text, TOK_GOAL_EXPRESSION, Max(location, 0));
}
