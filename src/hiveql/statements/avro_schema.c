/*
 * avro_schema.c
 *		The columns that a table's avro.schema.literal gives it, by SchemaToTypeInfo's rules.
 */
#include "postgres.h"

#include "common/encoding.h"
#include "hiveql/catalog/formats.h"
#include "hiveql/parse/nodes.h"
#include "hiveql/statements/avro_schema.h"
#include "java/json.h"
#include "java/number_text.h"
#include "miscadmin.h"

#define SCHEMA_PROPERTY "avro.schema.literal"

/* Counted with every use of a named type, as those can double a type's size at each level. */
#define MAX_TYPES 100000

typedef struct NamedType
{
	const char *name; /* without its namespace */
	const HiveJsonNode *definition;
} NamedType;

typedef struct Schema
{
	HiveJson json;
	List *named_types;
	int type_count;
	int location;
} Schema;

static const struct
{
	const char *name;
	HiveKind kind;
} primitives[] = {{"null", HIVE_VOID},	   {"boolean", HIVE_BOOLEAN}, {"int", HIVE_INT},
				  {"long", HIVE_BIGINT},   {"float", HIVE_FLOAT},	  {"double", HIVE_DOUBLE},
				  {"string", HIVE_STRING}, {"enum", HIVE_STRING},	  {"bytes", HIVE_BINARY},
				  {"fixed", HIVE_BINARY}};

static const HiveType *read_type(Schema *schema, const HiveJsonNode *node, int depth);

static void
report_invalid(const Schema *schema, const char *problem)
{
	ereport(ERROR, (errcode(ERRCODE_INVALID_TABLE_DEFINITION),
					errmsg("invalid %s: %s", SCHEMA_PROPERTY, problem),
					hiveql_errposition(schema->location)));
}

#define invalid(schema, problem) (report_invalid(schema, problem), pg_unreachable())

static const HiveJsonNode *
member(const Schema *schema, const HiveJsonNode *node, const char *key)
{
	if (node->kind != HIVE_JSON_OBJECT)
		return NULL;
	return hive_json_member(&schema->json, node, hive_slice_from_cstring(key));
}

/* Empty if the node is missing or is no string. */
static const char *
string_of(const Schema *schema, const HiveJsonNode *node)
{
	HiveSlice text;

	if (node == NULL || (node->kind != HIVE_JSON_STRING && node->kind != HIVE_JSON_ESCAPED_STRING))
		return "";
	text = hive_json_string(&schema->json, node);
	return pnstrdup(text.data, text.len);
}

static int
size_member(const Schema *schema, const HiveJsonNode *node, const char *key, int least, int most)
{
	const HiveJsonNode *value = member(schema, node, key);
	int64 size = 0;

	if ((value != NULL && !hive_parse_integer(hive_json_source(&schema->json, value), &size)) ||
		size < least || size > most)
		invalid(schema, psprintf("%s must be from %d to %d", key, least, most));
	return (int) size;
}

static const char *
short_name(const char *name)
{
	const char *dot = strrchr(name, '.');

	return dot != NULL ? dot + 1 : name;
}

/* NULL if the node has none that Hive knows. */
static const HiveType *
read_logical_type(const Schema *schema, const HiveJsonNode *node, const char *base)
{
	const char *name =
		psprintf("%s %s", base, string_of(schema, member(schema, node, "logicalType")));

	if (strcmp(name, "bytes decimal") == 0)
	{
		int precision = size_member(schema, node, "precision", 1, HIVE_TYPE_MAX_PRECISION);

		return hive_type_decimal(precision, size_member(schema, node, "scale", 0, precision));
	}
	if (strcmp(name, "string char") == 0)
		return hive_type_sized(HIVE_CHAR,
							   size_member(schema, node, "maxLength", 1, HIVE_TYPE_MAX_CHAR));
	if (strcmp(name, "string varchar") == 0)
		return hive_type_sized(HIVE_VARCHAR,
							   size_member(schema, node, "maxLength", 1, HIVE_TYPE_MAX_VARCHAR));
	if (strcmp(name, "int date") == 0)
		return hive_type_simple(HIVE_DATE);
	return strcmp(name, "long timestamp-millis") == 0 ? hive_type_simple(HIVE_TIMESTAMP) : NULL;
}

/* A union with null is what the rest of it is. */
static const HiveType *
read_union(Schema *schema, const HiveJsonNode *node, int depth)
{
	const HiveType **types = palloc(node->size * sizeof(HiveType *));
	int count = 0;

	hive_json_foreach_element(element, node)
	{
		types[count] = read_type(schema, element, depth + 1);
		count += types[count]->kind != HIVE_VOID;
	}
	if (count == 0)
		return hive_type_simple(HIVE_VOID);
	return count == 1 ? types[0] : hive_type_complex(HIVE_UNION, count, types, NULL);
}

static const HiveType *
read_record(Schema *schema, const HiveJsonNode *fields, int depth)
{
	const HiveType **types;
	const char **names;
	int count = 0;

	if (fields == NULL || fields->kind != HIVE_JSON_ARRAY || fields->size == 1)
		invalid(schema, "a record has no fields");
	types = palloc(fields->size * sizeof(HiveType *));
	names = palloc(fields->size * sizeof(char *));
	hive_json_foreach_element(field, fields)
	{
		names[count] = string_of(schema, member(schema, field, "name"));
		if (names[count][0] == '\0')
			invalid(schema, "a field has no name");
		types[count++] = read_type(schema, member(schema, field, "type"), depth + 1);
	}
	return hive_type_complex(HIVE_STRUCT, count, types, names);
}

static const HiveType *
read_named_type(Schema *schema, const char *name, int depth)
{
	for (int i = list_length(schema->named_types) - 1; i >= 0; i--)
	{
		const NamedType *named = list_nth(schema->named_types, i);

		if (strcmp(named->name, short_name(name)) == 0)
			return read_type(schema, named->definition, depth + 1);
	}
	invalid(schema, psprintf("unknown type \"%s\"", hive_excerpt(hive_slice_from_cstring(name))));
}

static const HiveType *
read_type(Schema *schema, const HiveJsonNode *node, int depth)
{
	const char *name;
	const HiveType *logical;

	CHECK_FOR_INTERRUPTS();
	if (node == NULL)
		invalid(schema, "a type is missing");
	if (depth > HIVE_MAX_NESTING || ++schema->type_count > MAX_TYPES)
		invalid(schema, "it is recursive, or too large");
	if (node->kind == HIVE_JSON_ARRAY)
		return read_union(schema, node, depth);

	name = string_of(schema, member(schema, node, "name"));
	if (name[0] != '\0')
		schema->named_types =
			lappend(schema->named_types, HIVEQL_NEW(NamedType, short_name(name), node));
	name = string_of(schema, node->kind == HIVE_JSON_OBJECT ? member(schema, node, "type") : node);
	logical = read_logical_type(schema, node, name);
	if (logical != NULL)
		return logical;
	for (size_t i = 0; i < lengthof(primitives); i++)
		if (strcmp(name, primitives[i].name) == 0)
			return hive_type_simple(primitives[i].kind);
	if (strcmp(name, "record") == 0)
		return read_record(schema, member(schema, node, "fields"), depth);
	if (strcmp(name, "array") == 0)
		return hive_type_array(read_type(schema, member(schema, node, "items"), depth + 1));
	if (strcmp(name, "map") == 0)
		return hive_type_complex(
			HIVE_MAP, 2,
			(const HiveType *[]){hive_type_simple(HIVE_STRING),
								 read_type(schema, member(schema, node, "values"), depth + 1)},
			NULL);
	return read_named_type(schema, name, depth);
}

List *
hiveql_avro_columns(const HiveMetadata *metadata, int location)
{
	const char *text = hiveql_get_property(metadata->properties, SCHEMA_PROPERTY);
	Schema schema = {.location = location};
	const HiveType *row;
	List *columns = NIL;

	if (text == NULL)
		text = hiveql_get_property(metadata->serde_properties, SCHEMA_PROPERTY);
	if (text == NULL || strcmp(text, "none") == 0 || !hiveql_has_serde(metadata, "AvroSerDe"))
		return NIL;
	hive_json_init(&schema.json, CurrentMemoryContext);
	if (!hive_json_parse(&schema.json, hive_from_server(hive_slice_from_cstring(text))))
		invalid(&schema, "it is not JSON");
	row = read_type(&schema, schema.json.nodes, 0);
	if (row->kind != HIVE_STRUCT)
		invalid(&schema, "it is not a record");

	for (int i = 0; i < row->child_count; i++)
	{
		HiveSlice name = hive_to_server(hive_slice_from_cstring(row->names[i]));

		columns = lappend(columns, HIVEQL_NEW(HiveColumnDef, .location = location,
											  .name = pnstrdup(name.data, name.len),
											  .type = row->children[i]));
	}
	return columns;
}
