/*
 * xpath.c
 *		xpath and its typed relatives.
 *
 * For an empty document or a bad path UDFXPathUtil finds no value.  xpath then gives an empty
 * array and xpath_string NULL, and the others fail.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/cache.h"
#include "common/one_liner.h"
#include "common/results.h"
#include "common/text_array.h"
#include "common/utf8.h"
#include "java/number_text.h"
#include "java/xpath.h"

typedef struct Path
{
	HiveXPath *expression; /* NULL if it is bad */
	int fault;
} Path;

static void *
compile_path(const HiveSlice *text)
{
	Path *path = palloc0(sizeof(Path));

	path->expression = hive_xpath_compile(*text, &path->fault);
	return path;
}

static const Path *
path_argument(FunctionCallInfo fcinfo)
{
	return hive_compiled_arguments(fcinfo, 1, 1, compile_path);
}

/* Returns the document that the value points into; NULL if there is no value. */
static const HiveXml *
find_value(FunctionCallInfo fcinfo, HiveXPathType type, HiveXPathValue *value)
{
	HiveSlice document = hive_arg_string(fcinfo, 0);
	const HiveXPath *expression = path_argument(fcinfo)->expression;
	const HiveXml *xml;

	if (document.len == 0 || expression == NULL)
		return NULL;
	xml = hive_xml_parse(document);
	*value = hive_xpath_evaluate(expression, xml, type);
	return xml;
}

static HiveXPathValue
require_value(FunctionCallInfo fcinfo, HiveXPathType type)
{
	HiveXPathValue value;
	HiveSlice text;

	if (find_value(fcinfo, type, &value) != NULL)
		return value;
	if (path_argument(fcinfo)->expression != NULL)
		ereport(ERROR, (errcode(ERRCODE_INVALID_XML_DOCUMENT), errmsg("XML document is empty"),
						errhint("Pass nullif(document, '') to get NULL for such rows.")));
	text = hive_arg_string(fcinfo, 1);
	ereport(ERROR,
			(errcode(ERRCODE_INVALID_PARAMETER_VALUE),
			 errmsg("invalid XPath expression at character %d",
					hive_utf8_length(hive_slice(text.data, path_argument(fcinfo)->fault)) + 1),
			 errdetail("The expression is \"%s\".", hive_excerpt(text)),
			 errhint("Only XPath 1.0 is understood.")));
}

static double
number_value(FunctionCallInfo fcinfo)
{
	return require_value(fcinfo, XPATH_TYPE_NUMBER).number;
}

HIVE_ONE_LINER(hive_xpath_boolean, BoolGetDatum(require_value(fcinfo, XPATH_TYPE_BOOLEAN).boolean));
HIVE_ONE_LINER(hive_xpath_short, Int16GetDatum((int16) hive_double_to_int(number_value(fcinfo))));
HIVE_ONE_LINER(hive_xpath_int, Int32GetDatum(hive_double_to_int(number_value(fcinfo))));
HIVE_ONE_LINER(hive_xpath_long, Int64GetDatum(hive_double_to_long(number_value(fcinfo))));
HIVE_ONE_LINER(hive_xpath_float, Float4GetDatum((float) number_value(fcinfo)));
HIVE_ONE_LINER(hive_xpath_double, Float8GetDatum(number_value(fcinfo)));

PG_FUNCTION_INFO_V1(hive_xpath_string);
Datum
hive_xpath_string(PG_FUNCTION_ARGS)
{
	HiveXPathValue value;

	if (find_value(fcinfo, XPATH_TYPE_STRING, &value) == NULL)
		PG_RETURN_NULL();
	return hive_result_text(value.string);
}

/* GenericUDFXPath takes each node's DOM value, and an element has none. */
PG_FUNCTION_INFO_V1(hive_xpath);
Datum
hive_xpath(PG_FUNCTION_ARGS)
{
	HiveXPathValue value = {.type = XPATH_TYPE_NODES};
	const HiveXml *xml = find_value(fcinfo, XPATH_TYPE_NODES, &value);
	HiveSlice *pieces = palloc(value.nodes.count * sizeof(HiveSlice));
	StringInfoData whole;
	int count = 0;

	initStringInfo(&whole);
	for (int i = 0; i < value.nodes.count; i++)
	{
		const HiveXmlNode *node = &xml->nodes[value.nodes.items[i]];

		if (node->kind == XML_KIND_ROOT || node->kind == XML_KIND_ELEMENT)
			continue;
		pieces[count] = hive_slice(hive_xml_value(xml, value.nodes.items[i]).data,
								   node->first_value_end - node->value);
		hive_append(&whole, pieces[count++]);
	}
	for (int i = 0; i < count; i++)
		pieces[i].data = i == 0 ? whole.data : hive_slice_end(pieces[i - 1]);
	return hive_text_array(pieces, count, hive_slice(whole.data, whole.len));
}
