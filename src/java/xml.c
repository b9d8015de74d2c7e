/*
 * xml.c
 *		Reading an XML document with libxml2's event parser.
 *
 * libxml2 builds no tree but the DTD's.  An external entity is declared to it as an empty internal
 * one and there is no handler for an external DTD, so it has nothing to fetch.  Our own limits
 * stand in for libxml2's, which refuse documents that Java reads.
 *
 * No error may jump through libxml2, which would leak.  So a handler does whatever can fail under
 * "attempt", which keeps the error until the parser has stopped and been freed.
 */
#include "postgres.h"

/* read_input watches two members of the parser that libxml2 2.14 frowns on and has no call for. */
#define XML_DEPRECATED_MEMBER

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/valid.h>

#include "common/encoding.h"
#include "java/xml.h"
#include "lib/stringinfo.h"
#include "mb/pg_wchar.h"
#include "miscadmin.h"
#include "utils/memutils.h"

#define MAX_DEPTH 10000
#define MAX_ATTRIBUTES 10000
#define MAX_ENTITY_BYTES (256 * 1024)
#define MAX_ENTITY_USES 64000
#define MAX_EXPANSION_BYTES (50 * 1000 * 1000)
#define MAX_KEPT_DOCUMENT_BYTES (256 * 1024)

/* libxml2 describes an attribute with five pointers. */
typedef struct Attribute
{
	const xmlChar *local_name;
	const xmlChar *prefix;
	const xmlChar *uri;
	const xmlChar *value;
	const xmlChar *value_end;
} Attribute;

#if LIBXML_VERSION >= 21200
typedef const xmlError *ParserError;
#else
typedef xmlError *ParserError;
#endif

typedef struct Reader
{
	xmlParserCtxtPtr parser;
	HiveSlice unread;
	StringInfoData nodes; /* an array of HiveXmlNode */
	StringInfoData text;
	StringInfoData strings;
	int node_count;
	int open; /* the innermost element, or the root */
	int depth;
	bool saw_cdata; /* in the latest text node */
	int declared_attributes;
	int entity_uses;
	int64 expansion; /* bytes that entities and default attributes have added */

	/* Why it failed. */
	ErrorData *error;
	const char *limit;
	char problem[200];
	int line;
	int column;
} Reader;

static Reader *
reader_of(void *parser)
{
	return ((xmlParserCtxtPtr) parser)->_private;
}

static bool
has_failed(const Reader *reader)
{
	return reader->error != NULL || reader->limit != NULL;
}

/* Takes any pending interrupt, and makes room in the buffer. */
static pg_noinline bool
attempt(Reader *reader, StringInfo buffer, int size)
{
	MemoryContext context = CurrentMemoryContext;

	if (has_failed(reader))
		return false;
	PG_TRY();
	{
		CHECK_FOR_INTERRUPTS();
		enlargeStringInfo(buffer, size);
	}
	PG_CATCH();
	{
		MemoryContextSwitchTo(context);
		reader->error = CopyErrorData();
		FlushErrorState();
	}
	PG_END_TRY();
	return reader->error == NULL;
}

/* NULL after a failure. */
static inline void *
extend(Reader *reader, StringInfo buffer, int size)
{
	if (unlikely(size >= buffer->maxlen - buffer->len || INTERRUPTS_PENDING_CONDITION() ||
				 has_failed(reader)) &&
		!attempt(reader, buffer, size))
		return NULL;
	buffer->len += size;
	return buffer->data + buffer->len - size;
}

static void
append(Reader *reader, StringInfo buffer, const xmlChar *bytes, int size)
{
	void *target = extend(reader, buffer, size);

	if (target != NULL && size > 0)
		memcpy(target, bytes, size);
}

static HiveXmlNode *
node_at(const Reader *reader, int node)
{
	return (HiveXmlNode *) reader->nodes.data + node;
}

static int
length_of(const xmlChar *string)
{
	return string != NULL ? (int) strlen((const char *) string) : 0;
}

/* NULL after a failure. */
static HiveXmlNode *
add_node(Reader *reader, HiveXmlKind kind, const xmlChar *prefix, const xmlChar *name)
{
	HiveXmlNode *node = extend(reader, &reader->nodes, sizeof(HiveXmlNode));

	if (node == NULL)
		return NULL;
	*node = (HiveXmlNode){.kind = kind,
						  .parent = reader->open,
						  .end = ++reader->node_count,
						  .name = reader->strings.len,
						  .value = reader->text.len};
	if (prefix != NULL)
	{
		append(reader, &reader->strings, prefix, length_of(prefix));
		append(reader, &reader->strings, BAD_CAST ":", 1);
	}
	node->local_name = reader->strings.len;
	append(reader, &reader->strings, name, length_of(name));
	node->name_end = reader->strings.len;
	return node;
}

static void
set_value(Reader *reader, HiveXmlNode *node, const xmlChar *value, int length)
{
	if (node == NULL)
		return;
	node->value = reader->strings.len;
	append(reader, &reader->strings, value, length);
	node->value_end = node->first_value_end = reader->strings.len;
}

static void
count_expansion(Reader *reader, int64 bytes)
{
	reader->expansion += bytes;
	if (reader->expansion > MAX_EXPANSION_BYTES)
		reader->limit = "Entities and default attributes may add at most 50 MB.";
}

static int
compare_names(const void *a, const void *b, void *strings)
{
	HiveXml left = {.nodes = (HiveXmlNode *) a, .strings = strings};
	HiveXml right = {.nodes = (HiveXmlNode *) b, .strings = strings};

	return hive_slice_compare(hive_xml_name(&left, 0, false), hive_xml_name(&right, 0, false));
}

static bool
is_declared_id(const Reader *reader, const xmlChar *element, const Attribute *attribute)
{
	xmlDocPtr document = reader->parser->myDoc;
	xmlAttributePtr declaration;

	if (document == NULL || document->intSubset == NULL)
		return false;
	declaration =
		xmlGetDtdQAttrDesc(document->intSubset, element, attribute->local_name, attribute->prefix);
	return declaration != NULL && declaration->atype == XML_ATTRIBUTE_ID;
}

/* Java's DOM keeps attributes in order of name. */
static void
add_attributes(Reader *reader, const xmlChar *element, const Attribute *attributes, int count,
			   int defaulted)
{
	int first = reader->node_count;

	for (int i = 0; i < count; i++)
	{
		const Attribute *attribute = &attributes[i];
		int length = (int) (attribute->value_end - attribute->value);
		HiveXmlNode *node =
			add_node(reader, XML_KIND_ATTRIBUTE, attribute->prefix, attribute->local_name);

		if (node == NULL)
			return;
		set_value(reader, node, attribute->value, length);
		node->is_id = is_declared_id(reader, element, attribute);
		if (i >= count - defaulted)
			count_expansion(reader, (int64) sizeof(HiveXmlNode) + reader->strings.len - node->name);
	}
	if (count < 2 || has_failed(reader))
		return;
	qsort_arg(node_at(reader, first), count, sizeof(HiveXmlNode), compare_names,
			  reader->strings.data);
	for (int i = first; i < first + count; i++)
		node_at(reader, i)->end = i + 1;
}

static void
start_element(void *parser, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
			  int namespace_count, const xmlChar **namespaces, int attribute_count, int defaulted,
			  const xmlChar **attributes)
{
	Reader *reader = reader_of(parser);

	if (++reader->depth > MAX_DEPTH)
		reader->limit = "Elements may nest at most 10,000 deep.";
	if (add_node(reader, XML_KIND_ELEMENT, prefix, name) == NULL)
	{
		xmlStopParser(parser);
		return;
	}
	reader->open = reader->node_count - 1;
	add_attributes(reader, name, (const Attribute *) attributes, attribute_count, defaulted);
}

static void
close_node(Reader *reader)
{
	HiveXmlNode *node = node_at(reader, reader->open);

	node->end = reader->node_count;
	node->value_end = reader->text.len;
	reader->open = node->parent;
}

static void
end_element(void *parser, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
	Reader *reader = reader_of(parser);

	reader->depth--;
	if (!has_failed(reader) && reader->open != HIVE_XML_ROOT)
		close_node(reader);
}

/* Text comes in pieces of any size, and a CDATA section in one. */
static void
add_text(Reader *reader, const xmlChar *text, int length, bool is_cdata)
{
	HiveXmlNode *node = node_at(reader, reader->node_count - 1);
	bool continues = node->kind == XML_KIND_TEXT && node->parent == reader->open;
	bool in_first_section = !continues || (!is_cdata && !reader->saw_cdata);

	if (!continues)
		node = add_node(reader, XML_KIND_TEXT, NULL, NULL);
	if (node == NULL)
		return;
	append(reader, &reader->text, text, length);
	node->value_end = reader->text.len;
	if (in_first_section)
		node->first_value_end = node->value_end;
	node->is_cdata = is_cdata && (!continues || node->is_cdata);
	reader->saw_cdata = is_cdata || (continues && reader->saw_cdata);
}

static void
add_characters(void *parser, const xmlChar *text, int length)
{
	add_text(reader_of(parser), text, length, false);
}

static void
add_cdata(void *parser, const xmlChar *text, int length)
{
	add_text(reader_of(parser), text, length, true);
}

static void
add_remark(xmlParserCtxtPtr parser, HiveXmlKind kind, const xmlChar *name, const xmlChar *value)
{
	Reader *reader = reader_of(parser);

	if (!parser->inSubset)
		set_value(reader, add_node(reader, kind, NULL, name), value, length_of(value));
}

static void
add_comment(void *parser, const xmlChar *value)
{
	add_remark(parser, XML_KIND_COMMENT, NULL, value);
}

static void
add_instruction(void *parser, const xmlChar *target, const xmlChar *data)
{
	add_remark(parser, XML_KIND_INSTRUCTION, target, data);
}

static void
declare_entity(void *parser, const xmlChar *name, int type, const xmlChar *public_id,
			   const xmlChar *system_id, xmlChar *content)
{
	bool is_parameter =
		type == XML_INTERNAL_PARAMETER_ENTITY || type == XML_EXTERNAL_PARAMETER_ENTITY;

	if (length_of(content) > MAX_ENTITY_BYTES)
		reader_of(parser)->limit = "An entity may hold at most 256 kB.";
	xmlSAX2EntityDecl(parser, name,
					  is_parameter ? XML_INTERNAL_PARAMETER_ENTITY : XML_INTERNAL_GENERAL_ENTITY,
					  NULL, NULL, content != NULL ? content : BAD_CAST "");
}

/* False once the reader has failed, so that all expansion ends. */
static bool
may_expand(Reader *reader, const xmlEntity *entity)
{
	if (entity != NULL)
		count_expansion(reader, entity->length);
	if (++reader->entity_uses > MAX_ENTITY_USES)
		reader->limit = "Entities may be used at most 64,000 times.";
	return extend(reader, &reader->text, 0) != NULL;
}

/* Given NULL, libxml2 would look the entity up by itself; so it gets a harmless one. */
static xmlEntityPtr
find_entity(void *parser, const xmlChar *name)
{
	xmlEntityPtr entity = xmlGetDocEntity(reader_of(parser)->parser->myDoc, name);

	return may_expand(reader_of(parser), entity) ? entity : xmlGetPredefinedEntity(BAD_CAST "quot");
}

static xmlEntityPtr
find_parameter_entity(void *parser, const xmlChar *name)
{
	xmlEntityPtr entity = xmlSAX2GetParameterEntity(parser, name);

	return may_expand(reader_of(parser), entity) ? entity : NULL;
}

static void
declare_attribute(void *parser, const xmlChar *element, const xmlChar *name, int type, int presence,
				  const xmlChar *default_value, xmlEnumerationPtr choices)
{
	if (++reader_of(parser)->declared_attributes > MAX_ATTRIBUTES)
		reader_of(parser)->limit = "A DTD may declare at most 10,000 attributes.";
	xmlSAX2AttributeDecl(parser, element, name, type, presence, default_value, choices);
}

/* Only a DTD needs a document to live in. */
static void
start_dtd(void *parser, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
	xmlSAX2StartDocument(parser);
	xmlSAX2InternalSubset(parser, name, public_id, system_id);
}

static void
note_error(void *arg, ParserError error)
{
	Reader *reader = arg;

	if (error->level != XML_ERR_FATAL || reader->problem[0] != '\0' || error->message == NULL)
		return;
#if LIBXML_VERSION >= 21300
	if (error->code == XML_ERR_RESOURCE_LIMIT && reader->limit == NULL)
		reader->limit = "libxml2 allows 2,048 levels, and entities in proportion to the document.";
#endif
	strlcpy(reader->problem, error->message, sizeof(reader->problem));
	reader->line = error->line;
	reader->column = error->int2;
}

/* libxml2 takes quadratic time over a tag's attributes, so it must not read too many. */
static int
read_input(void *arg, char *buffer, int size)
{
	Reader *reader = arg;

	if (reader->parser != NULL && (reader->parser->maxatts > 2 * 5 * MAX_ATTRIBUTES ||
								   reader->parser->nsNr > 2 * MAX_ATTRIBUTES))
		reader->limit = "An element may have at most 10,000 attributes.";
	if (extend(reader, &reader->text, 0) == NULL || reader->problem[0] != '\0')
		return 0;
	size = Min(size, reader->unread.len);
	memcpy(buffer, reader->unread.data, size);
	reader->unread = hive_slice(reader->unread.data + size, reader->unread.len - size);
	return size;
}

static xmlSAXHandler handlers = {.initialized = XML_SAX2_MAGIC,
								 .internalSubset = start_dtd,
								 .entityDecl = declare_entity,
								 .attributeDecl = declare_attribute,
								 .getEntity = find_entity,
								 .getParameterEntity = find_parameter_entity,
								 .startElementNs = start_element,
								 .endElementNs = end_element,
								 .characters = add_characters,
								 .ignorableWhitespace = add_characters,
								 .cdataBlock = add_cdata,
								 .comment = add_comment,
								 .processingInstruction = add_instruction};

/* Whether the document is well-formed.  The server's own error handler is put back. */
static bool
run_parser(Reader *reader)
{
	xmlStructuredErrorFunc outer_handler = xmlStructuredError;
	void *outer_context = xmlStructuredErrorContext;
	bool well_formed = false;

	xmlInitParser();
	xmlSetStructuredErrorFunc(reader, note_error);
	reader->parser =
		xmlCreateIOParserCtxt(&handlers, NULL, read_input, NULL, reader, XML_CHAR_ENCODING_NONE);
	if (reader->parser != NULL)
	{
		reader->parser->_private = reader;
		xmlCtxtUseOptions(reader->parser, XML_PARSE_NOENT | XML_PARSE_NONET | XML_PARSE_HUGE |
											  XML_PARSE_IGNORE_ENC);
		xmlParseDocument(reader->parser);
		well_formed = reader->parser->wellFormed;
		xmlFreeDoc(reader->parser->myDoc);
		xmlFreeParserCtxt(reader->parser);
	}
	xmlSetStructuredErrorFunc(outer_context, outer_handler);
	return well_formed;
}

static void
report_failure(const Reader *reader, HiveSlice document)
{
	char *problem = pnstrdup(reader->problem, strcspn(reader->problem, "\n"));
	int valid = pg_encoding_verifymbstr(PG_UTF8, problem, (int) strlen(problem));

	if (reader->error != NULL)
		ReThrowError(reader->error);
	if (reader->limit != NULL)
		ereport(ERROR, (errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
						errmsg("XML document exceeds a limit"), errdetail("%s", reader->limit)));
	ereport(ERROR, (errcode(ERRCODE_INVALID_XML_DOCUMENT),
					errmsg("invalid XML document at line %d, column %d: %s", reader->line,
						   reader->column, hive_excerpt(hive_slice(problem, valid))),
					errdetail("The document is \"%s\".", hive_excerpt(document)),
					errhint("xml_is_well_formed_document() finds such rows.")));
}

static HiveXml *
read_document(HiveSlice document)
{
	Reader reader = {.unread = document, .open = HIVE_XML_NO_NODE};
	HiveXml *xml = palloc(sizeof(HiveXml));

	initStringInfo(&reader.nodes);
	initStringInfo(&reader.text);
	initStringInfo(&reader.strings);
	add_node(&reader, XML_KIND_ROOT, NULL, NULL);
	reader.open = HIVE_XML_ROOT;
	if (has_failed(&reader) || !run_parser(&reader) || has_failed(&reader))
		report_failure(&reader, document);
	close_node(&reader);
	*xml = (HiveXml){node_at(&reader, 0), reader.node_count, reader.text.data, reader.strings.data};
	return xml;
}

/* A query often asks one document for several paths, so the latest is kept, if it is small. */
const HiveXml *
hive_xml_parse(HiveSlice document)
{
	static MemoryContext context;
	static const HiveXml *latest;
	static HiveSlice source;
	MemoryContext caller;

	if (latest != NULL && hive_slice_equals(source, document))
		return latest;
	if (document.len > MAX_KEPT_DOCUMENT_BYTES ||
		hive_slice_find(document, HIVE_LITERAL("<!DOCTYPE")) != NULL)
		return read_document(document);

	if (context == NULL)
		context = AllocSetContextCreate(TopMemoryContext, "pg_hive XML", 32768, 32768, 1048576);
	latest = NULL;
	MemoryContextReset(context);
	caller = MemoryContextSwitchTo(context);
	source = hive_slice(memcpy(palloc(document.len), document.data, document.len), document.len);
	latest = read_document(document);
	MemoryContextSwitchTo(caller);
	return latest;
}
