/*
 * xpath.h
 *		XPath 1.0, as the Xalan in Java 8 evaluates it.
 *
 * libxml2 reads the documents, but its evaluator does not serve: it reads and prints numbers by
 * other rules, even inside comparisons, and it merges sets of nodes in quadratic time, during
 * which it cannot be cancelled.
 */
#ifndef HIVE_XPATH_H
#define HIVE_XPATH_H

#include "java/xml.h"

typedef struct HiveXPath HiveXPath;

typedef enum HiveXPathType
{
	XPATH_TYPE_NODES,
	XPATH_TYPE_BOOLEAN,
	XPATH_TYPE_NUMBER,
	XPATH_TYPE_STRING
} HiveXPathType;

/* In document order, each once. */
typedef struct HiveXPathNodes
{
	int *items;
	int count;
	int capacity;
} HiveXPathNodes;

typedef struct HiveXPathValue
{
	HiveXPathType type;
	union
	{
		HiveXPathNodes nodes;
		bool boolean;
		double number;
		HiveSlice string;
	};
} HiveXPathValue;

/* NULL for a bad expression, with the offset of the fault.  Keeps pointers into the text. */
extern HiveXPath *hive_xpath_compile(HiveSlice text, int *fault);

/* The value at the document's root, converted to the type. */
extern HiveXPathValue hive_xpath_evaluate(const HiveXPath *path, const HiveXml *xml,
										  HiveXPathType type);

#endif /* HIVE_XPATH_H */
