/*
 * xpath_functions.c
 *		XPath 1.0's function library.
 */
#include "postgres.h"

#include <math.h>

#include "common/results.h"
#include "common/utf8.h"
#include "java/number_text.h"
#include "java/xpath_tree.h"
#include "miscadmin.h"

#define STRING_ARGUMENT(n) (call->arguments[n].string)
#define NUMBER_ARGUMENT(n) (call->arguments[n].number)
#define NODES_ARGUMENT(n) (call->arguments[n].nodes)

#define DEFINE(name, expression)                                                                   \
	static HiveXPathValue name(const HiveXPathCall *call)                                          \
	{                                                                                              \
		return (expression);                                                                       \
	}                                                                                              \
	extern int no_such_variable

static HiveSlice
first_name(const HiveXPathCall *call, bool local)
{
	if (NODES_ARGUMENT(0).count == 0)
		return HIVE_LITERAL("");
	return hive_xml_name(call->context->xml, NODES_ARGUMENT(0).items[0], local);
}

static const char *
find_second(const HiveXPathCall *call)
{
	return hive_slice_find(STRING_ARGUMENT(0), STRING_ARGUMENT(1));
}

static double
round_half_up(double number)
{
	return number >= -0.5 && number <= 0 ? copysign(0, number) : floor(number + 0.5);
}

DEFINE(xpath_converted, call->arguments[0]);
DEFINE(xpath_last, XPATH_NUMBER(call->context->size));
DEFINE(xpath_position, XPATH_NUMBER(call->context->position));
DEFINE(xpath_count, XPATH_NUMBER(NODES_ARGUMENT(0).count));
DEFINE(xpath_name, XPATH_STRING(first_name(call, false)));
DEFINE(xpath_local_name, XPATH_STRING(first_name(call, true)));
DEFINE(xpath_no_namespace, XPATH_STRING(HIVE_LITERAL("")));
DEFINE(xpath_contains, XPATH_BOOLEAN(find_second(call) != NULL));
DEFINE(xpath_starts_with, XPATH_BOOLEAN(find_second(call) == STRING_ARGUMENT(0).data));
DEFINE(xpath_string_length, XPATH_NUMBER(hive_utf8_length(STRING_ARGUMENT(0))));
DEFINE(xpath_not, XPATH_BOOLEAN(!call->arguments[0].boolean));
DEFINE(xpath_true, XPATH_BOOLEAN(true));
DEFINE(xpath_false, XPATH_BOOLEAN(false));
DEFINE(xpath_floor, XPATH_NUMBER(floor(NUMBER_ARGUMENT(0))));
DEFINE(xpath_ceiling, XPATH_NUMBER(ceil(NUMBER_ARGUMENT(0))));
DEFINE(xpath_round, XPATH_NUMBER(round_half_up(NUMBER_ARGUMENT(0))));

static HiveXPathValue
xpath_current(const HiveXPathCall *call)
{
	HiveXPathNodes nodes = {0};

	hive_xpath_add_node(&nodes, HIVE_XML_ROOT);
	return XPATH_NODES(nodes);
}

static HiveXPathValue
xpath_sum(const HiveXPathCall *call)
{
	double sum = 0;

	for (int i = 0; i < NODES_ARGUMENT(0).count; i++)
	{
		CHECK_FOR_INTERRUPTS();
		sum +=
			hive_xpath_parse_number(hive_xml_value(call->context->xml, NODES_ARGUMENT(0).items[i]));
	}
	return XPATH_NUMBER(sum);
}

static HiveXPathValue
xpath_concat(const HiveXPathCall *call)
{
	StringInfoData result;

	initStringInfo(&result);
	for (int i = 0; i < call->count; i++)
		hive_append(&result, STRING_ARGUMENT(i));
	return XPATH_STRING(hive_slice(result.data, result.len));
}

static HiveXPathValue
xpath_substring_before(const HiveXPathCall *call)
{
	const char *start = STRING_ARGUMENT(0).data;
	const char *found = find_second(call);

	return XPATH_STRING(hive_slice_between(start, found != NULL ? found : start));
}

static HiveXPathValue
xpath_substring_after(const HiveXPathCall *call)
{
	const char *end = hive_slice_end(STRING_ARGUMENT(0));
	const char *found = find_second(call);

	return XPATH_STRING(
		hive_slice_between(found != NULL ? found + STRING_ARGUMENT(1).len : end, end));
}

static double
round_to_long(double number)
{
	return (double) hive_double_to_long(round_half_up(number));
}

/* Xalan takes a start of NaN for one far to the left. */
static HiveXPathValue
xpath_substring(const HiveXPathCall *call)
{
	HiveSlice string = STRING_ARGUMENT(0);
	double start = isnan(NUMBER_ARGUMENT(1)) ? -1000000 : round_to_long(NUMBER_ARGUMENT(1));
	const char *first = hive_utf8_skip(string, Max(hive_double_to_int(start), 1) - 1);
	const char *end = hive_slice_end(string);

	if (call->count > 2)
	{
		int32 after = hive_double_to_int(start + round_to_long(NUMBER_ARGUMENT(2)));

		if (after != PG_INT32_MIN) /* less one, that wraps around */
			end = hive_utf8_skip(string, Max(after, 1) - 1);
	}
	if (end < first)
		ereport(ERROR, (errcode(ERRCODE_SUBSTRING_ERROR),
						errmsg("XPath substring() ends before it starts")));
	return XPATH_STRING(hive_slice_between(first, end));
}

/* Steps over white space and a word; the word is empty at the end. */
static HiveSlice
next_word(HiveSlice *text)
{
	const char *start = text->data;
	const char *end = hive_slice_end(*text);

	CHECK_FOR_INTERRUPTS();
	while (start < end && hive_xpath_is_space(*start))
		start++;
	*text = hive_slice_between(start, end);
	while (text->len > 0 && !hive_xpath_is_space(*text->data))
		*text = hive_slice(text->data + 1, text->len - 1);
	return hive_slice_between(start, text->data);
}

static HiveXPathValue
xpath_normalize_space(const HiveXPathCall *call)
{
	HiveSlice rest = STRING_ARGUMENT(0);
	StringInfoData result;

	initStringInfo(&result);
	for (HiveSlice word = next_word(&rest); word.len > 0; word = next_word(&rest))
	{
		if (result.len > 0)
			appendStringInfoChar(&result, ' ');
		hive_append(&result, word);
	}
	return XPATH_STRING(hive_slice(result.data, result.len));
}

static HiveXPathValue
xpath_translate(const HiveXPathCall *call)
{
	HiveSlice from = STRING_ARGUMENT(1);
	HiveSlice to = STRING_ARGUMENT(2);
	StringInfoData result;

	initStringInfo(&result);
	for (const char *p = STRING_ARGUMENT(0).data; p < hive_slice_end(STRING_ARGUMENT(0));)
	{
		HiveSlice character = hive_slice(p, hive_utf8_width(*p));
		const char *found = hive_slice_find(from, character);

		CHECK_FOR_INTERRUPTS();
		p += character.len;
		if (found != NULL)
		{
			found = hive_utf8_skip(to, hive_utf8_length(hive_slice_between(from.data, found)));
			character = hive_slice(found, found < hive_slice_end(to) ? hive_utf8_width(*found) : 0);
		}
		hive_append(&result, character);
	}
	return XPATH_STRING(hive_slice(result.data, result.len));
}

static void
add_elements_by_id(const HiveXml *xml, HiveSlice ids, HiveXPathNodes *elements)
{
	for (HiveSlice id = next_word(&ids); id.len > 0; id = next_word(&ids))
		for (int node = xml->node_count - 1; node > HIVE_XML_ROOT; node--)
			if (xml->nodes[node].is_id && hive_slice_equals(hive_xml_value(xml, node), id))
			{
				hive_xpath_add_node(elements, xml->nodes[node].parent);
				break;
			}
}

static HiveXPathValue
xpath_id(const HiveXPathCall *call)
{
	const HiveXml *xml = call->context->xml;
	HiveXPathValue ids = call->arguments[0];
	HiveXPathNodes elements = {0};

	if (ids.type != XPATH_TYPE_NODES)
		add_elements_by_id(xml, hive_xpath_convert(ids, XPATH_TYPE_STRING, xml).string, &elements);
	else
		for (int i = 0; i < ids.nodes.count; i++)
			add_elements_by_id(xml, hive_xml_value(xml, ids.nodes.items[i]), &elements);
	hive_xpath_sort_nodes(&elements);
	return XPATH_NODES(elements);
}

/* Without namespaces there is no xml:lang for lang() to find. */
static const HiveXPathFunction functions[] = {
	{"boolean", 1, 1, "B", XPATH_TYPE_BOOLEAN, xpath_converted},
	{"ceiling", 1, 1, "F", XPATH_TYPE_NUMBER, xpath_ceiling},
	{"concat", 2, PG_INT32_MAX, "S", XPATH_TYPE_STRING, xpath_concat},
	{"contains", 2, 2, "S", XPATH_TYPE_BOOLEAN, xpath_contains},
	{"count", 1, 1, "N", XPATH_TYPE_NUMBER, xpath_count},
	{"current", 0, 0, "", XPATH_TYPE_NODES, xpath_current},
	{"false", 0, 0, "", XPATH_TYPE_BOOLEAN, xpath_false},
	{"floor", 1, 1, "F", XPATH_TYPE_NUMBER, xpath_floor},
	{"id", 1, 1, "A", XPATH_TYPE_NODES, xpath_id},
	{"lang", 1, 1, "S", XPATH_TYPE_BOOLEAN, xpath_false},
	{"last", 0, 0, "", XPATH_TYPE_NUMBER, xpath_last},
	{"local-name", 0, 1, "N", XPATH_TYPE_STRING, xpath_local_name},
	{"name", 0, 1, "N", XPATH_TYPE_STRING, xpath_name},
	{"namespace-uri", 0, 1, "N", XPATH_TYPE_STRING, xpath_no_namespace},
	{"normalize-space", 0, 1, "S", XPATH_TYPE_STRING, xpath_normalize_space},
	{"not", 1, 1, "B", XPATH_TYPE_BOOLEAN, xpath_not},
	{"number", 0, 1, "F", XPATH_TYPE_NUMBER, xpath_converted},
	{"position", 0, 0, "", XPATH_TYPE_NUMBER, xpath_position},
	{"round", 1, 1, "F", XPATH_TYPE_NUMBER, xpath_round},
	{"starts-with", 2, 2, "S", XPATH_TYPE_BOOLEAN, xpath_starts_with},
	{"string", 0, 1, "S", XPATH_TYPE_STRING, xpath_converted},
	{"string-length", 0, 1, "S", XPATH_TYPE_NUMBER, xpath_string_length},
	{"substring", 2, 3, "SF", XPATH_TYPE_STRING, xpath_substring},
	{"substring-after", 2, 2, "S", XPATH_TYPE_STRING, xpath_substring_after},
	{"substring-before", 2, 2, "S", XPATH_TYPE_STRING, xpath_substring_before},
	{"sum", 1, 1, "N", XPATH_TYPE_NUMBER, xpath_sum},
	{"translate", 3, 3, "S", XPATH_TYPE_STRING, xpath_translate},
	{"true", 0, 0, "", XPATH_TYPE_BOOLEAN, xpath_true},

	/* Xalan knows these from XSLT.  They are refused by name, not taken for faults. */
	{.name = "document-location", .max_arguments = PG_INT32_MAX},
	{.name = "element-available", .max_arguments = PG_INT32_MAX},
	{.name = "function-available", .max_arguments = PG_INT32_MAX},
	{.name = "generate-id", .max_arguments = PG_INT32_MAX},
	{.name = "system-property", .max_arguments = PG_INT32_MAX},
	{.name = "unparsed-entity-uri", .max_arguments = PG_INT32_MAX}};

const HiveXPathFunction *
hive_xpath_function(HiveSlice name)
{
	for (Size i = 0; i < lengthof(functions); i++)
		if (hive_slice_equals(name, hive_slice_from_cstring(functions[i].name)))
			return &functions[i];
	return NULL;
}
