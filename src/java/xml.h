/*
 * xml.h
 *		An XML document, as XPath sees it through Java's default DOM parser.
 *
 * That parser knows no namespaces: a prefix is only a part of a name, and need not be declared.
 */
#ifndef HIVE_XML_H
#define HIVE_XML_H

#include "common/slice.h"

#define HIVE_XML_ROOT 0
#define HIVE_XML_NO_NODE (-1)

typedef enum HiveXmlKind
{
	XML_KIND_ROOT,
	XML_KIND_ELEMENT,
	XML_KIND_ATTRIBUTE,
	XML_KIND_TEXT,
	XML_KIND_COMMENT,
	XML_KIND_INSTRUCTION
} HiveXmlKind;

/* Nodes are numbered in document order; an element's attributes come before its children. */
typedef struct HiveXmlNode
{
	HiveXmlKind kind;
	bool is_id;	   /* an attribute that the DTD declares so */
	bool is_cdata; /* text that is all CDATA sections */
	int parent;
	int end;			 /* the first node after it and its descendants */
	int name;			 /* where it starts in "strings" */
	int local_name;		 /* after any prefix */
	int name_end;		 /* of both */
	int value;			 /* where it starts: in "text" for a root, an element or text */
	int value_end;		 /* XPath joins text and CDATA sections that touch */
	int first_value_end; /* the DOM does not, and its first node has just this much */
} HiveXmlNode;

typedef struct HiveXml
{
	HiveXmlNode *nodes;
	int node_count;
	const char *text; /* all character data, so that an element's is one slice */
	const char *strings;
} HiveXml;

/*
 * Raises an error unless the document is well-formed.  Reads nothing from outside it.  The result
 * lasts until the next call, or the end of the current memory context if that comes first.
 */
extern const HiveXml *hive_xml_parse(HiveSlice document);

static inline HiveSlice
hive_xml_name(const HiveXml *xml, int node, bool local)
{
	const HiveXmlNode *n = &xml->nodes[node];

	return hive_slice_between(xml->strings + (local ? n->local_name : n->name),
							  xml->strings + n->name_end);
}

/* XPath's string-value. */
static inline HiveSlice
hive_xml_value(const HiveXml *xml, int node)
{
	const HiveXmlNode *n = &xml->nodes[node];
	bool is_text = n->kind <= XML_KIND_ELEMENT || n->kind == XML_KIND_TEXT;

	return hive_slice((is_text ? xml->text : xml->strings) + n->value, n->value_end - n->value);
}

#endif /* HIVE_XML_H */
