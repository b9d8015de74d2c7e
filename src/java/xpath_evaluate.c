/*
 * xpath_evaluate.c
 *		Walking a document along an XPath expression.
 */
#include "postgres.h"

#include <math.h>

#include "common/encoding.h"
#include "java/number_text.h"
#include "java/xpath_tree.h"
#include "miscadmin.h"
#include "utils/memutils.h"

/* The nodes on an axis from one node, in the axis's direction. */
typedef struct Walk
{
	const HiveXPath *step;
	const HiveXml *xml;
	HiveXPathNodes *found;
	int enough; /* the walk may stop when "found" has this many */
} Walk;

static HiveXPathValue evaluate(const HiveXPath *path, const HiveXPathContext *context);

static HiveXPathValue
evaluate_as(const HiveXPath *path, const HiveXPathContext *context, HiveXPathType type)
{
	return hive_xpath_convert(evaluate(path, context), type, context->xml);
}

static bool
is_attribute(const HiveXml *xml, int node)
{
	return xml->nodes[node].kind == XML_KIND_ATTRIBUTE;
}

/* False when the walk has gone far enough. */
static inline bool
visit(Walk *walk, int node)
{
	const HiveXPath *step = walk->step;

	CHECK_FOR_INTERRUPTS();
	if ((step->kinds & (1 << walk->xml->nodes[node].kind)) &&
		(step->name.data == NULL ||
		 hive_slice_equals(step->name, hive_xml_name(walk->xml, node, !step->indexed))) &&
		!(step->indexed && step->kinds == 1 << XML_KIND_TEXT && walk->xml->nodes[node].is_cdata))
		hive_xpath_add_node(walk->found, node);
	return walk->found->count < walk->enough;
}

/* All nodes in a range, or only those at the level of the first; never attributes. */
static void
walk_forward(Walk *walk, int first, int end, bool one_level)
{
	for (int node = first; node < end; node = one_level ? walk->xml->nodes[node].end : node + 1)
		if (!is_attribute(walk->xml, node) && !visit(walk, node))
			return;
}

static void
walk_up(Walk *walk, int node)
{
	while (node != HIVE_XML_NO_NODE && visit(walk, node))
		node = walk->xml->nodes[node].parent;
}

static void
walk_back(Walk *walk, int origin, bool siblings_only)
{
	const HiveXmlNode *nodes = walk->xml->nodes;
	int parent = nodes[origin].parent;

	for (int node = origin - 1; node > (siblings_only ? parent : HIVE_XML_ROOT); node--)
	{
		while (siblings_only && nodes[node].parent != parent)
			node = nodes[node].parent;
		if (nodes[node].end <= origin && !is_attribute(walk->xml, node) && !visit(walk, node))
			return;
	}
}

static void
walk_axis(Walk *walk, int origin)
{
	const HiveXml *xml = walk->xml;
	const HiveXmlNode *node = &xml->nodes[origin];
	bool has_siblings = origin != HIVE_XML_ROOT && !is_attribute(xml, origin);

	switch (walk->step->axis)
	{
		case AXIS_ATTRIBUTE:
			for (int i = origin + 1; i < node->end && is_attribute(xml, i); i++)
				visit(walk, i);
			break;
		case AXIS_SELF:
			visit(walk, origin);
			break;
		case AXIS_CHILD:
		case AXIS_DESCENDANT:
		case AXIS_DESCENDANT_OR_SELF:
			if (walk->step->axis != AXIS_DESCENDANT_OR_SELF || visit(walk, origin))
				walk_forward(walk, origin + 1, node->end, walk->step->axis == AXIS_CHILD);
			break;
		case AXIS_FOLLOWING:
			walk_forward(walk, node->end, xml->node_count, false);
			break;
		case AXIS_FOLLOWING_SIBLING:
			if (has_siblings)
				walk_forward(walk, node->end, xml->nodes[node->parent].end, true);
			break;
		case AXIS_PARENT:
			if (origin != HIVE_XML_ROOT)
				visit(walk, node->parent);
			break;
		case AXIS_ANCESTOR:
		case AXIS_ANCESTOR_OR_SELF:
			walk_up(walk, walk->step->axis == AXIS_ANCESTOR ? node->parent : origin);
			break;
		case AXIS_PRECEDING:
		case AXIS_PRECEDING_SIBLING:
			walk_back(walk, origin, walk->step->axis == AXIS_PRECEDING_SIBLING);
			break;
	}
}

/* Keeps, of the nodes from "first" on, those that pass each predicate.  Xalan reads [2.5] as [2].
 */
static void
filter(HiveXPathNodes *nodes, int first, const List *predicates, const HiveXml *xml,
	   MemoryContext scratch)
{
	MemoryContext caller = MemoryContextSwitchTo(scratch);
	ListCell *cell;

	foreach(cell, predicates)
	{
		HiveXPathContext context = {.xml = xml, .size = nodes->count - first};

		nodes->count = first;
		for (context.position = 1; context.position <= context.size; context.position++)
		{
			HiveXPathValue value;

			context.node = nodes->items[first + context.position - 1];
			value = evaluate(lfirst(cell), &context);
			if (value.type == XPATH_TYPE_NUMBER
					? hive_double_to_int(value.number) == context.position
					: hive_xpath_convert(value, XPATH_TYPE_BOOLEAN, xml).boolean)
				nodes->items[nodes->count++] = context.node;
			MemoryContextReset(scratch);
		}
	}
	MemoryContextSwitchTo(caller);
}

static MemoryContext
create_scratch(void)
{
	return AllocSetContextCreate(CurrentMemoryContext, "pg_hive XPath", ALLOCSET_DEFAULT_SIZES);
}

/* A step such as b[2] need not walk past its second node. */
static int
nodes_needed(const HiveXPath *step, const HiveXml *xml)
{
	const HiveXPath *first = step->items != NIL ? linitial(step->items) : NULL;

	if (first != NULL && first->kind == XPATH_CONSTANT &&
		first->constant.type == XPATH_TYPE_NUMBER && first->constant.number < xml->node_count)
		return (int) first->constant.number;
	return xml->node_count;
}

static HiveXPathNodes
evaluate_step(const HiveXPath *step, const HiveXPathContext *context)
{
	const HiveXml *xml = context->xml;
	HiveXPathNodes origins = evaluate_as(step->left, context, XPATH_TYPE_NODES).nodes;
	HiveXPathNodes found = {0};
	MemoryContext scratch = step->items != NIL ? create_scratch() : NULL;
	int needed = nodes_needed(step, xml);

	for (int i = 0; i < origins.count; i++)
	{
		int first = found.count;
		Walk walk = {step, xml, &found, first + needed};

		walk_axis(&walk, origins.items[i]);
		if (scratch != NULL)
			filter(&found, first, step->items, xml, scratch);

		/* Walks overlap, and their repeats must not pile up. */
		if (found.count > 2 * xml->node_count)
			hive_xpath_sort_nodes(&found);
	}
	if (origins.count > 1 || step->axis >= AXIS_PARENT)
		hive_xpath_sort_nodes(&found);
	if (scratch != NULL)
		MemoryContextDelete(scratch);
	if (origins.items != NULL)
		pfree(origins.items);
	return found;
}

static HiveXPathNodes
evaluate_nodes(const HiveXPath *path, const HiveXPathContext *context)
{
	HiveXPathNodes nodes = {0};

	if (path->kind == XPATH_STEP)
		return evaluate_step(path, context);
	if (path->kind == XPATH_ROOT || path->kind == XPATH_CONTEXT)
	{
		hive_xpath_add_node(&nodes, path->kind == XPATH_ROOT ? HIVE_XML_ROOT : context->node);
		return nodes;
	}
	nodes = evaluate_as(path->left, context, XPATH_TYPE_NODES).nodes;
	if (path->kind == XPATH_FILTER)
	{
		MemoryContext scratch = create_scratch();

		filter(&nodes, 0, path->items, context->xml, scratch);
		MemoryContextDelete(scratch);
	}
	else
	{
		HiveXPathNodes more = evaluate_as(path->right, context, XPATH_TYPE_NODES).nodes;

		for (int i = 0; i < more.count; i++)
			hive_xpath_add_node(&nodes, more.items[i]);
		hive_xpath_sort_nodes(&nodes);
	}
	return nodes;
}

static HiveXPathValue
evaluate_argument(const HiveXPath *argument, const HiveXPathContext *context, char parameter)
{
	switch (parameter)
	{
		case 'N':
			return evaluate_as(argument, context, XPATH_TYPE_NODES);
		case 'B':
			return evaluate_as(argument, context, XPATH_TYPE_BOOLEAN);
		case 'F':
			return evaluate_as(argument, context, XPATH_TYPE_NUMBER);
		case 'S':
			return evaluate_as(argument, context, XPATH_TYPE_STRING);
		default:
			return evaluate(argument, context);
	}
}

static HiveXPathValue
evaluate_call(const HiveXPath *path, const HiveXPathContext *context)
{
	HiveXPathCall call = {.context = context, .count = list_length(path->items)};
	const char *parameter = path->function->parameters;

	if (path->function->compute == NULL)
		ereport(ERROR, (errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
						errmsg("the XSLT function %s() is not supported", path->function->name)));
	call.arguments = palloc(call.count * sizeof(HiveXPathValue));
	for (int i = 0; i < call.count; i++, parameter += parameter[1] != '\0')
		call.arguments[i] = evaluate_argument(list_nth(path->items, i), context, *parameter);
	return path->function->compute(&call);
}

static double
evaluate_arithmetic(const HiveXPath *path, const HiveXPathContext *context)
{
	double left = evaluate_as(path->left, context, XPATH_TYPE_NUMBER).number;
	double right;

	if (path->kind == XPATH_NEGATE)
		return -left;
	right = evaluate_as(path->right, context, XPATH_TYPE_NUMBER).number;
	switch (path->kind)
	{
		case XPATH_PLUS:
			return left + right;
		case XPATH_MINUS:
			return left - right;
		case XPATH_TIMES:
			return left * right;
		case XPATH_DIVIDE:
			return left / right;
		default:
			return fmod(left, right);
	}
}

static bool
evaluate_condition(const HiveXPath *path, const HiveXPathContext *context)
{
	HiveXPathValue left = evaluate(path->left, context);

	if (path->kind != XPATH_OR && path->kind != XPATH_AND)
		return hive_xpath_compare(path->kind, left, evaluate(path->right, context), context->xml);
	if (hive_xpath_convert(left, XPATH_TYPE_BOOLEAN, context->xml).boolean ==
		(path->kind == XPATH_OR))
		return path->kind == XPATH_OR;
	return evaluate_as(path->right, context, XPATH_TYPE_BOOLEAN).boolean;
}

static HiveXPathValue
evaluate(const HiveXPath *path, const HiveXPathContext *context)
{
	check_stack_depth();
	CHECK_FOR_INTERRUPTS();
	if (path->kind == XPATH_CONSTANT)
		return path->constant;
	if (path->kind == XPATH_CALL)
		return evaluate_call(path, context);
	if (path->kind == XPATH_VARIABLE)
		ereport(ERROR, (errcode(ERRCODE_UNDEFINED_PARAMETER),
						errmsg("XPath variable $%s is not defined", hive_excerpt(path->name))));
	if (path->kind <= XPATH_UNION)
		return XPATH_NODES(evaluate_nodes(path, context));
	if (path->kind < XPATH_PLUS)
		return XPATH_BOOLEAN(evaluate_condition(path, context));
	return XPATH_NUMBER(evaluate_arithmetic(path, context));
}

HiveXPathValue
hive_xpath_evaluate(const HiveXPath *path, const HiveXml *xml, HiveXPathType type)
{
	/* Outside a predicate, Xalan's position() is -1 and its last() is 0. */
	HiveXPathContext context = {.xml = xml, .node = HIVE_XML_ROOT, .position = -1, .size = 0};

	return evaluate_as(path, &context, type);
}
