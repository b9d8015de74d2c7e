/*
 * xpath_parse.c
 *		The grammar of XPath 1.0.
 *
 * As in Xalan, a word is whatever lies between punctuation, so "1div 2" and ".-1" are faults.
 * A fault is noted and ends the input, after which every rule returns at once.
 */
#include "postgres.h"

#include <unicode/uchar.h>

#include "common/utf8.h"
#include "java/number_text.h"
#include "java/xpath_tree.h"
#include "miscadmin.h"

#define PUNCTUATION "@-()[]|/*+=,\\^!$<>"
#define MAX_EXPRESSION_BYTES 100000

typedef struct Parser
{
	HiveSlice token; /* empty at the end */
	const char *end;
	const char *fault;
} Parser;

typedef struct Operator
{
	const char *first;
	const char *second; /* Xalan allows space between the two */
	int precedence;
	HiveXPathKind kind;
} Operator;

static const Operator operators[] = {{"or", NULL, 1, XPATH_OR},
									 {"and", NULL, 2, XPATH_AND},
									 {"=", NULL, 3, XPATH_EQUAL},
									 {"!", "=", 3, XPATH_NOT_EQUAL},
									 {"<", "=", 4, XPATH_LESS_OR_EQUAL},
									 {"<", NULL, 4, XPATH_LESS},
									 {">", "=", 4, XPATH_GREATER_OR_EQUAL},
									 {">", NULL, 4, XPATH_GREATER},
									 {"+", NULL, 5, XPATH_PLUS},
									 {"-", NULL, 5, XPATH_MINUS},
									 {"*", NULL, 6, XPATH_TIMES},
									 {"div", NULL, 6, XPATH_DIVIDE},
									 {"mod", NULL, 6, XPATH_MODULO}};

static const char *const axis_names[] = {[AXIS_CHILD] = "child",
										 [AXIS_ATTRIBUTE] = "attribute",
										 [AXIS_SELF] = "self",
										 [AXIS_DESCENDANT] = "descendant",
										 [AXIS_DESCENDANT_OR_SELF] = "descendant-or-self",
										 [AXIS_FOLLOWING] = "following",
										 [AXIS_FOLLOWING_SIBLING] = "following-sibling",
										 [AXIS_PARENT] = "parent",
										 [AXIS_ANCESTOR] = "ancestor",
										 [AXIS_ANCESTOR_OR_SELF] = "ancestor-or-self",
										 [AXIS_PRECEDING] = "preceding",
										 [AXIS_PRECEDING_SIBLING] = "preceding-sibling"};

static HiveXPath *parse_expression(Parser *parser, int min_precedence);

static HiveXPath *
make_node(HiveXPathKind kind, HiveXPath *left, HiveXPath *right)
{
	HiveXPath *node = palloc(sizeof(HiveXPath));

	*node = (HiveXPath){.kind = kind, .left = left, .right = right};
	return node;
}

static bool
is_quote(char c)
{
	return c == '"' || c == '\'';
}

static const char *
word_end(const char *start, const char *end)
{
	bool numeric = true; /* a hyphen is part of a name, but ends a number */
	const char *p = start;

	for (; p < end && *p != ':' && !is_quote(*p) && !hive_xpath_is_space(*p); p++)
	{
		if (strchr(PUNCTUATION, *p) != NULL && (*p != '-' || numeric))
			break;
		numeric &= hive_is_digit(*p);
	}
	return p;
}

static HiveSlice
token_after(const Parser *parser, HiveSlice token)
{
	const char *start = hive_slice_end(token);
	const char *end;

	while (start < parser->end && hive_xpath_is_space(*start))
		start++;
	if (start == parser->end)
		return hive_slice(start, 0);
	if (is_quote(*start) && (end = memchr(start + 1, *start, parser->end - start - 1)) != NULL)
		return hive_slice_between(start, end + 1);
	if (*start == ':' && start + 1 < parser->end && start[1] == ':')
		return hive_slice(start, 2);
	end = word_end(start, parser->end);
	return hive_slice_between(start, Max(end, start + 1));
}

static bool
is(HiveSlice token, const char *text)
{
	return hive_slice_equals(token, hive_slice_from_cstring(text));
}

static bool
next_is(const Parser *parser, const char *text)
{
	return is(token_after(parser, parser->token), text);
}

static HiveSlice
take(Parser *parser)
{
	HiveSlice token = parser->token;

	parser->token = token_after(parser, token);
	return token;
}

static bool
accept_token(Parser *parser, const char *text)
{
	if (!is(parser->token, text))
		return false;
	take(parser);
	return true;
}

static void
require(Parser *parser, bool condition)
{
	if (condition || parser->fault != NULL)
		return;
	parser->fault = parser->token.data;
	parser->token = hive_slice(parser->end, 0);
}

static bool
is_name(HiveSlice token)
{
	return token.len > 0 && (token.data[0] == '_' || u_isalpha(hive_utf8_next(&token.data)));
}

static bool
is_literal(HiveSlice token)
{
	return token.len > 1 && is_quote(token.data[0]);
}

static HiveSlice
take_literal(Parser *parser)
{
	HiveSlice token = take(parser);

	return hive_slice(token.data + 1, token.len - 2);
}

/* The kinds that a test such as text() takes; 0 if the word is no such test. */
static int
kinds_named(HiveSlice word)
{
	if (is(word, "text"))
		return 1 << XML_KIND_TEXT;
	if (is(word, "comment"))
		return 1 << XML_KIND_COMMENT;
	if (is(word, "processing-instruction"))
		return 1 << XML_KIND_INSTRUCTION;
	return is(word, "node") ? XPATH_ANY_KIND : 0;
}

static void
parse_predicates(Parser *parser, HiveXPath *node)
{
	while (accept_token(parser, "["))
	{
		node->items = lappend(node->items, parse_expression(parser, 0));
		require(parser, accept_token(parser, "]"));
	}
}

static HiveXPathAxis
parse_axis(Parser *parser)
{
	if (accept_token(parser, "@"))
		return AXIS_ATTRIBUTE;
	if (!next_is(parser, "::"))
		return AXIS_CHILD;
	if (is(parser->token, "namespace"))
		ereport(ERROR, (errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
						errmsg("the XPath axis \"namespace\" is not supported")));
	for (Size axis = 0; axis < lengthof(axis_names); axis++)
		if (accept_token(parser, axis_names[axis]) && accept_token(parser, "::"))
			return (HiveXPathAxis) axis;
	require(parser, false);
	return AXIS_CHILD;
}

static void
parse_node_test(Parser *parser, HiveXPath *step)
{
	if (next_is(parser, "("))
	{
		step->kinds = kinds_named(parser->token);
		require(parser, step->kinds != 0);
		take(parser);
		take(parser);
		if (step->kinds == 1 << XML_KIND_INSTRUCTION && is_literal(parser->token))
			step->name = take_literal(parser);
		require(parser, accept_token(parser, ")"));
		return;
	}
	step->kinds = 1 << (step->axis == AXIS_ATTRIBUTE ? XML_KIND_ATTRIBUTE : XML_KIND_ELEMENT);

	/* No node is in a namespace, so a name with a prefix finds none. */
	if (is_name(parser->token) && next_is(parser, ":"))
	{
		step->kinds = 0;
		take(parser);
		take(parser);
	}
	if (accept_token(parser, "*"))
		return;
	require(parser, is_name(parser->token));
	step->name = take(parser);
}

static HiveXPath *
make_step(HiveXPath *from, HiveXPathAxis axis)
{
	HiveXPath *step = make_node(XPATH_STEP, from, NULL);

	step->axis = axis;
	step->kinds = XPATH_ANY_KIND;
	return step;
}

static HiveXPath *
parse_step(Parser *parser, HiveXPath *from, bool descends)
{
	HiveXPath *step;

	if (descends)
		from = make_step(from, AXIS_DESCENDANT_OR_SELF);
	if (accept_token(parser, "."))
		return make_step(from, AXIS_SELF);
	if (accept_token(parser, ".."))
		return make_step(from, AXIS_PARENT);
	step = make_step(from, parse_axis(parser));
	parse_node_test(parser, step);
	parse_predicates(parser, step);
	return step;
}

static HiveXPath *
parse_further_steps(Parser *parser, HiveXPath *path)
{
	while (accept_token(parser, "/"))
		path = parse_step(parser, path, accept_token(parser, "/"));
	hive_xpath_shorten_descents(path);
	return path;
}

static HiveXPath *
parse_location_path(Parser *parser)
{
	HiveSlice next = token_after(parser, parser->token);
	HiveXPath *root;

	if (!is(parser->token, "/"))
		return parse_further_steps(parser,
								   parse_step(parser, make_node(XPATH_CONTEXT, NULL, NULL), false));
	root = make_node(XPATH_ROOT, NULL, NULL);
	if (is_name(next) || (next.len > 0 && strchr("/.*@", next.data[0]) != NULL))
		return parse_further_steps(parser, root);
	take(parser);
	return root;
}

/* For the name of all descendant elements, Xalan takes the first node of any kind. */
static void
drop_wildcard_test(HiveXPath *path)
{
	if (path->indexed && path->items == NIL && path->name.data == NULL &&
		(path->kinds & (1 << XML_KIND_ELEMENT | 1 << XML_KIND_INSTRUCTION)))
		path->kinds = XPATH_ANY_KIND;
}

static HiveXPath *
parse_call(Parser *parser)
{
	HiveXPath *call = make_node(XPATH_CALL, NULL, NULL);
	const HiveXPathFunction *function = hive_xpath_function(parser->token);

	require(parser, function != NULL);
	if (function == NULL)
		return make_node(XPATH_ROOT, NULL, NULL);
	call->function = function;
	take(parser);
	take(parser);
	if (!is(parser->token, ")"))
		do
			call->items = lappend(call->items, parse_expression(parser, 0));
		while (accept_token(parser, ","));
	require(parser, list_length(call->items) >= function->min_arguments &&
						list_length(call->items) <= function->max_arguments);
	require(parser, accept_token(parser, ")"));

	/* An argument that can be left out stands for the context node. */
	if (call->items == NIL && function->max_arguments == 1)
		call->items = list_make1(make_node(XPATH_CONTEXT, NULL, NULL));
	else if (call->items != NIL &&
			 (strcmp(function->name, "name") == 0 || strcmp(function->name, "local-name") == 0))
		drop_wildcard_test(linitial(call->items));
	return call;
}

static HiveXPath *
parse_constant(Parser *parser)
{
	HiveXPath *node = make_node(XPATH_CONSTANT, NULL, NULL);
	HiveSlice token = parser->token;

	if (is_literal(token))
	{
		node->constant = XPATH_STRING(take_literal(parser));
		return node;
	}
	node->constant = XPATH_NUMBER(0);
	require(parser, memchr(token.data, 'e', token.len) == NULL &&
						memchr(token.data, 'E', token.len) == NULL &&
						hive_parse_double(token, &node->constant.number));
	take(parser);
	return node;
}

/* NULL if a location path starts here instead. */
static HiveXPath *
parse_primary(Parser *parser)
{
	HiveSlice token = parser->token;
	HiveXPath *node;

	if (token.len == 0)
		return NULL;
	if (is_literal(token) || hive_is_digit(token.data[token.data[0] == '.' && token.len > 1]))
		return parse_constant(parser);
	if (accept_token(parser, "("))
	{
		node = parse_expression(parser, 0);
		node->parenthesized = true;
		require(parser, accept_token(parser, ")"));
		return node;
	}
	if (accept_token(parser, "$"))
	{
		node = make_node(XPATH_VARIABLE, NULL, NULL);
		node->name = take(parser);
		return node;
	}
	return next_is(parser, "(") && kinds_named(token) == 0 ? parse_call(parser) : NULL;
}

static HiveXPath *
parse_path(Parser *parser)
{
	HiveXPath *path = parse_primary(parser);

	if (path == NULL)
		return parse_location_path(parser);
	if (path->kind == XPATH_CONSTANT)
		return path;
	if (is(parser->token, "["))
	{
		path = make_node(XPATH_FILTER, path, NULL);
		parse_predicates(parser, path);
	}
	return parse_further_steps(parser, path);
}

static HiveXPath *
parse_operand(Parser *parser)
{
	bool negated = accept_token(parser, "-");
	HiveXPath *node = parse_path(parser);

	while (accept_token(parser, "|"))
		node = make_node(XPATH_UNION, node, parse_path(parser));
	return negated ? make_node(XPATH_NEGATE, node, NULL) : node;
}

static const Operator *
peek_operator(const Parser *parser)
{
	for (const Operator *op = operators; op < operators + lengthof(operators); op++)
		if (is(parser->token, op->first) && (op->second == NULL || next_is(parser, op->second)))
			return op;
	return NULL;
}

static HiveXPath *
parse_expression(Parser *parser, int min_precedence)
{
	HiveXPath *node;
	const Operator *op;

	check_stack_depth();
	node = parse_operand(parser);
	while ((op = peek_operator(parser)) != NULL && op->precedence >= min_precedence)
	{
		take(parser);
		if (op->second != NULL)
			take(parser);
		node = make_node(op->kind, node, parse_expression(parser, op->precedence + 1));
	}
	return node;
}

HiveXPath *
hive_xpath_compile(HiveSlice text, int *fault)
{
	Parser parser = {.token = hive_slice(text.data, 0), .end = hive_slice_end(text)};
	HiveXPath *path;

	if (text.len > MAX_EXPRESSION_BYTES)
		ereport(ERROR, (errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
						errmsg("XPath expression of %d bytes is too long", text.len),
						errhint("An expression has at most %d bytes.", MAX_EXPRESSION_BYTES)));
	take(&parser);
	path = parse_expression(&parser, 0);
	require(&parser, parser.token.len == 0);
	if (parser.fault == NULL)
		return path;
	*fault = (int) (parser.fault - text.data);
	return NULL;
}
