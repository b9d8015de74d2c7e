/*
 * xpath_descent.c
 *		Turning // and the step after it into one walk.
 *
 * Xalan does so for a whole path such as //b or .//b[@k], and looks the nodes up in an index.
 * That shows in its answers: //b then misses <p:b>, and //text() misses CDATA sections.  Other
 * paths we shorten only where nothing shows.
 */
#include "postgres.h"

#include "java/xpath_tree.h"
#include "miscadmin.h"

static bool
is_position_call(const HiveXPath *node)
{
	return node->kind == XPATH_CALL && (strcmp(node->function->name, "position") == 0 ||
										strcmp(node->function->name, "last") == 0);
}

/* Predicates further in have positions of their own. */
static bool
reads_position(const HiveXPath *node)
{
	ListCell *cell;

	check_stack_depth();
	if (node->kind == XPATH_CALL)
		foreach(cell, node->items)
			if (reads_position(lfirst(cell)))
				return true;
	return is_position_call(node) || (node->left != NULL && reads_position(node->left)) ||
		   (node->right != NULL && reads_position(node->right));
}

static bool
is_number(const HiveXPath *node)
{
	if (node->kind == XPATH_CALL)
		return node->function->result == XPATH_TYPE_NUMBER;
	return node->kind == XPATH_CONSTANT ? node->constant.type == XPATH_TYPE_NUMBER
										: node->kind >= XPATH_PLUS;
}

/* Xalan sees through calls and most comparisons, and suspects all else of reading the position. */
static bool
is_plain_to_xalan(const HiveXPath *node)
{
	ListCell *cell;

	check_stack_depth();
	if (node->parenthesized || is_position_call(node))
		return false;
	if (node->kind == XPATH_CALL)
		foreach(cell, node->items)
			if (!is_plain_to_xalan(lfirst(cell)))
				return false;
	if (node->kind >= XPATH_EQUAL && node->kind <= XPATH_GREATER_OR_EQUAL)
		return node->kind != XPATH_NOT_EQUAL && is_plain_to_xalan(node->left) &&
			   is_plain_to_xalan(node->right);
	return node->kind < XPATH_UNION;
}

static bool
takes_everything(const HiveXPath *step, HiveXPathAxis axis)
{
	return step->kind == XPATH_STEP && step->axis == axis && step->kinds == XPATH_ANY_KIND &&
		   step->items == NIL && !step->parenthesized;
}

static bool
follows_double_slash(const HiveXPath *step)
{
	return step->axis == AXIS_CHILD && takes_everything(step->left, AXIS_DESCENDANT_OR_SELF);
}

static void
merge_with_double_slash(HiveXPath *step)
{
	step->axis = AXIS_DESCENDANT;
	step->left = step->left->left;
}

static void
use_index(HiveXPath *last)
{
	bool merges = follows_double_slash(last);
	const HiveXPath *start = merges ? last->left->left : last->left;
	bool from_self = takes_everything(start, AXIS_SELF) && start->left->kind == XPATH_CONTEXT;
	ListCell *cell;

	if (!merges && last->axis != AXIS_DESCENDANT && last->axis != AXIS_DESCENDANT_OR_SELF)
		return;
	if (start->parenthesized ||
		!(from_self || start->kind == XPATH_ROOT || (merges && start->kind == XPATH_CONTEXT)))
		return;
	foreach(cell, last->items)
	{
		const HiveXPath *predicate = lfirst(cell);

		if (!is_plain_to_xalan(predicate) || predicate->kind == XPATH_CONSTANT)
			return;
	}
	last->indexed = true;
	if (merges)
		merge_with_double_slash(last);
	else if (from_self)
		last->axis = AXIS_DESCENDANT_OR_SELF;
}

void
hive_xpath_shorten_descents(HiveXPath *path)
{
	if (path->kind == XPATH_STEP && !path->parenthesized)
		use_index(path);
	for (HiveXPath *step = path; step->kind == XPATH_STEP && !step->parenthesized;
		 step = step->left)
	{
		bool counts = false;
		ListCell *cell;

		foreach(cell, step->items)
			counts |= is_number(lfirst(cell)) || reads_position(lfirst(cell));
		if (!counts && follows_double_slash(step))
			merge_with_double_slash(step);
	}
}
