/*
 * xpath_tree.h
 *		A parsed XPath expression, and what its evaluators share.
 */
#ifndef HIVE_XPATH_TREE_H
#define HIVE_XPATH_TREE_H

#include "java/xpath.h"
#include "nodes/pg_list.h"

#define XPATH_ANY_KIND (~0)

typedef enum HiveXPathKind
{
	XPATH_CONSTANT,
	XPATH_CALL,
	XPATH_VARIABLE,

	/* Sets of nodes. */
	XPATH_ROOT,
	XPATH_CONTEXT,
	XPATH_STEP,
	XPATH_FILTER,
	XPATH_UNION,

	/* Operators. */
	XPATH_OR,
	XPATH_AND,
	XPATH_EQUAL,
	XPATH_NOT_EQUAL,
	XPATH_LESS,
	XPATH_LESS_OR_EQUAL,
	XPATH_GREATER,
	XPATH_GREATER_OR_EQUAL,
	XPATH_PLUS,
	XPATH_MINUS,
	XPATH_TIMES,
	XPATH_DIVIDE,
	XPATH_MODULO,
	XPATH_NEGATE
} HiveXPathKind;

typedef enum HiveXPathAxis
{
	AXIS_CHILD,
	AXIS_ATTRIBUTE,
	AXIS_SELF,
	AXIS_DESCENDANT,
	AXIS_DESCENDANT_OR_SELF,
	AXIS_FOLLOWING,
	AXIS_FOLLOWING_SIBLING,

	/* These run backward. */
	AXIS_PARENT,
	AXIS_ANCESTOR,
	AXIS_ANCESTOR_OR_SELF,
	AXIS_PRECEDING,
	AXIS_PRECEDING_SIBLING
} HiveXPathAxis;

typedef struct HiveXPathContext
{
	const HiveXml *xml;
	int node;
	int position;
	int size;
} HiveXPathContext;

typedef struct HiveXPathCall
{
	const HiveXPathContext *context;
	HiveXPathValue *arguments; /* converted as the function declares */
	int count;
} HiveXPathCall;

typedef struct HiveXPathFunction
{
	const char *name;
	int min_arguments;
	int max_arguments;
	const char *parameters; /* Nodes, Boolean, Float, String or Any; the last one repeats */
	HiveXPathType result;
	HiveXPathValue (*compute)(const HiveXPathCall *call);
} HiveXPathFunction;

struct HiveXPath
{
	HiveXPathKind kind;
	bool parenthesized;
	HiveXPath *left; /* an operand; or where a step or a filter starts */
	HiveXPath *right;
	List *items; /* arguments or predicates */
	HiveXPathValue constant;
	const HiveXPathFunction *function;

	/* A step takes the nodes of these kinds, a bit for each, that have this local name, if any. */
	HiveXPathAxis axis;
	int kinds;
	HiveSlice name;
	bool indexed; /* it compares whole names, and tells CDATA from text */
};

/* xpath_descent.c; for a path of which all steps have been parsed. */
extern void hive_xpath_shorten_descents(HiveXPath *path);

/* xpath_functions.c */
extern const HiveXPathFunction *hive_xpath_function(HiveSlice name);

/* xpath_value.c */
extern HiveXPathValue hive_xpath_convert(HiveXPathValue value, HiveXPathType type,
										 const HiveXml *xml);
extern double hive_xpath_parse_number(HiveSlice text);
extern bool hive_xpath_compare(HiveXPathKind comparison, HiveXPathValue left, HiveXPathValue right,
							   const HiveXml *xml);
extern void hive_xpath_add_node(HiveXPathNodes *nodes, int node);
extern void hive_xpath_sort_nodes(HiveXPathNodes *nodes);

#define XPATH_NODES(value) ((HiveXPathValue){.type = XPATH_TYPE_NODES, .nodes = (value)})
#define XPATH_BOOLEAN(value) ((HiveXPathValue){.type = XPATH_TYPE_BOOLEAN, .boolean = (value)})
#define XPATH_NUMBER(value) ((HiveXPathValue){.type = XPATH_TYPE_NUMBER, .number = (value)})
#define XPATH_STRING(value) ((HiveXPathValue){.type = XPATH_TYPE_STRING, .string = (value)})

static inline bool
hive_xpath_is_space(char c)
{
	return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}

#endif /* HIVE_XPATH_TREE_H */
