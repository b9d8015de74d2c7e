/*
 * xpath_value.c
 *		XPath's four types: conversions and comparisons.
 */
#include "postgres.h"

#include <math.h>

#include "java/number_text.h"
#include "java/xpath_tree.h"
#include "lib/qunique.h"
#include "lib/stringinfo.h"
#include "miscadmin.h"

#define FIRST_CAPACITY 8

#define ST_SORT sort_integers
#define ST_ELEMENT_TYPE int
#define ST_COMPARE(a, b) (*(a) - *(b))
#define ST_CHECK_FOR_INTERRUPTS
#define ST_SCOPE static
#define ST_DEFINE
#include "lib/sort_template.h"

#define ST_SORT sort_slices
#define ST_ELEMENT_TYPE HiveSlice
#define ST_COMPARE(a, b) hive_slice_compare(*(a), *(b))
#define ST_CHECK_FOR_INTERRUPTS
#define ST_SCOPE static
#define ST_DEFINE
#include "lib/sort_template.h"

void
hive_xpath_add_node(HiveXPathNodes *nodes, int node)
{
	if (unlikely(nodes->count == nodes->capacity))
	{
		Size size = Max(2 * nodes->capacity, FIRST_CAPACITY) * sizeof(int);

		nodes->items = nodes->items == NULL ? palloc(size) : repalloc(nodes->items, size);
		nodes->capacity = (int) (size / sizeof(int));
	}
	nodes->items[nodes->count++] = node;
}

static int
compare_integers(const void *a, const void *b)
{
	return *(const int *) a - *(const int *) b;
}

static int
compare_slices(const void *a, const void *b)
{
	return hive_slice_compare(*(const HiveSlice *) a, *(const HiveSlice *) b);
}

/* Puts them in document order, and drops repeats. */
void
hive_xpath_sort_nodes(HiveXPathNodes *nodes)
{
	if (nodes->count < 2)
		return;
	sort_integers(nodes->items, nodes->count);
	nodes->count = (int) qunique(nodes->items, nodes->count, sizeof(int), compare_integers);
}

/* Neither a plus sign nor an exponent is allowed. */
double
hive_xpath_parse_number(HiveSlice text)
{
	double number;

	text = hive_slice_trim(text);
	for (int i = 0; i < text.len; i++)
		if (!hive_is_digit(text.data[i]) && text.data[i] != '-' && text.data[i] != '.')
			return NAN;
	return hive_parse_double(text, &number) ? number : NAN;
}

/* Java's digits, with no exponent and no needless fraction. */
static HiveSlice
number_text(double number)
{
	StringInfoData text;
	HiveDigits digits;

	if (isnan(number))
		return HIVE_LITERAL("NaN");
	if (isinf(number))
		return number > 0 ? HIVE_LITERAL("Infinity") : HIVE_LITERAL("-Infinity");
	if (number == 0)
		return HIVE_LITERAL("0");
	hive_double_digits(number, &digits);
	initStringInfo(&text);
	if (number < 0)
		appendStringInfoChar(&text, '-');
	for (int i = Min(digits.point - 1, 0); i < Max(digits.count, digits.point); i++)
	{
		if (i == digits.point)
			appendStringInfoChar(&text, '.');
		appendStringInfoChar(&text, i >= 0 && i < digits.count ? digits.digits[i] : '0');
	}
	return hive_slice(text.data, text.len);
}

static HiveSlice
as_string(HiveXPathValue value, const HiveXml *xml)
{
	if (value.type == XPATH_TYPE_NODES)
		return value.nodes.count > 0 ? hive_xml_value(xml, value.nodes.items[0]) : HIVE_LITERAL("");
	if (value.type == XPATH_TYPE_BOOLEAN)
		return value.boolean ? HIVE_LITERAL("true") : HIVE_LITERAL("false");
	return value.type == XPATH_TYPE_NUMBER ? number_text(value.number) : value.string;
}

static double
as_number(HiveXPathValue value, const HiveXml *xml)
{
	if (value.type == XPATH_TYPE_NUMBER)
		return value.number;
	if (value.type == XPATH_TYPE_BOOLEAN)
		return value.boolean;
	return hive_xpath_parse_number(as_string(value, xml));
}

static bool
as_boolean(HiveXPathValue value)
{
	if (value.type == XPATH_TYPE_NODES)
		return value.nodes.count > 0;
	if (value.type == XPATH_TYPE_NUMBER)
		return value.number != 0 && !isnan(value.number);
	return value.type == XPATH_TYPE_STRING ? value.string.len > 0 : value.boolean;
}

HiveXPathValue
hive_xpath_convert(HiveXPathValue value, HiveXPathType type, const HiveXml *xml)
{
	if (type == value.type)
		return value;
	if (type == XPATH_TYPE_NODES)
		ereport(ERROR, (errcode(ERRCODE_DATATYPE_MISMATCH),
						errmsg("XPath expression gives a single value where nodes are needed"),
						errhint("Use xpath_string, xpath_number or xpath_boolean for a value.")));
	if (type == XPATH_TYPE_BOOLEAN)
		return XPATH_BOOLEAN(as_boolean(value));
	if (type == XPATH_TYPE_NUMBER)
		return XPATH_NUMBER(as_number(value, xml));
	return XPATH_STRING(as_string(value, xml));
}

/* A set of nodes is compared as each of its strings; any other value as itself. */
static int
member_count(HiveXPathValue value)
{
	return value.type == XPATH_TYPE_NODES ? value.nodes.count : 1;
}

static HiveXPathValue
member(HiveXPathValue value, int index, const HiveXml *xml)
{
	CHECK_FOR_INTERRUPTS();
	if (value.type != XPATH_TYPE_NODES)
		return value;
	return XPATH_STRING(hive_xml_value(xml, value.nodes.items[index]));
}

/* The greatest member as a number, or the least; NaN if none is one. */
static double
extreme(HiveXPathValue value, bool greatest, const HiveXml *xml)
{
	double result = NAN;

	for (int i = 0; i < member_count(value); i++)
		result = (greatest ? fmax : fmin)(result, as_number(member(value, i, xml), xml));
	return result;
}

static bool
members_equal(HiveXPathValue left, HiveXPathValue right, const HiveXml *xml)
{
	if (left.type == XPATH_TYPE_BOOLEAN || right.type == XPATH_TYPE_BOOLEAN)
		return as_boolean(left) == as_boolean(right);
	if (left.type == XPATH_TYPE_NUMBER || right.type == XPATH_TYPE_NUMBER)
		return as_number(left, xml) == as_number(right, xml);
	return hive_slice_equals(left.string, right.string);
}

static bool
sets_share_a_string(HiveXPathValue left, HiveXPathValue right, const HiveXml *xml)
{
	HiveSlice *sorted = palloc(left.nodes.count * sizeof(HiveSlice));

	for (int i = 0; i < left.nodes.count; i++)
		sorted[i] = member(left, i, xml).string;
	sort_slices(sorted, left.nodes.count);
	for (int i = 0; i < right.nodes.count; i++)
	{
		HiveSlice string = member(right, i, xml).string;

		if (bsearch(&string, sorted, left.nodes.count, sizeof(HiveSlice), compare_slices) != NULL)
			return true;
	}
	return false;
}

/*
 * Whether some pair of members is equal, or some pair differs.  Unless two sets are searched for
 * an equal pair, it is enough to try each side's members against the other's first.
 */
static bool
has_pair(HiveXPathValue left, HiveXPathValue right, bool equal, const HiveXml *xml)
{
	if (member_count(left) == 0 || member_count(right) == 0)
		return false;
	if (equal && member_count(left) > 1 && member_count(right) > 1)
		return sets_share_a_string(left, right, xml);
	for (int i = 0; i < member_count(left); i++)
		if (members_equal(member(left, i, xml), member(right, 0, xml), xml) == equal)
			return true;
	for (int i = 1; i < member_count(right); i++)
		if (members_equal(member(left, 0, xml), member(right, i, xml), xml) == equal)
			return true;
	return false;
}

bool
hive_xpath_compare(HiveXPathKind comparison, HiveXPathValue left, HiveXPathValue right,
				   const HiveXml *xml)
{
	if (left.type == XPATH_TYPE_NODES && right.type == XPATH_TYPE_BOOLEAN)
		left = XPATH_BOOLEAN(as_boolean(left));
	if (right.type == XPATH_TYPE_NODES && left.type == XPATH_TYPE_BOOLEAN)
		right = XPATH_BOOLEAN(as_boolean(right));
	switch (comparison)
	{
		case XPATH_LESS:
			return extreme(left, false, xml) < extreme(right, true, xml);
		case XPATH_LESS_OR_EQUAL:
			return extreme(left, false, xml) <= extreme(right, true, xml);
		case XPATH_GREATER:
			return extreme(left, true, xml) > extreme(right, false, xml);
		case XPATH_GREATER_OR_EQUAL:
			return extreme(left, true, xml) >= extreme(right, false, xml);
		default:
			return has_pair(left, right, comparison == XPATH_EQUAL, xml);
	}
}
