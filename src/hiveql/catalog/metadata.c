/*
 * metadata.c
 *		Metadata to and from its stored JSON.
 */
#include "postgres.h"

#include "hiveql/catalog/metadata.h"
#include "miscadmin.h"
#include "utils/builtins.h"
#include "utils/json.h"

typedef enum FieldKind
{
	FIELD_FLAG,
	FIELD_INTEGER,
	FIELD_STRING,
	FIELD_NAMES,
	FIELD_PROPERTIES
} FieldKind;

typedef struct Field
{
	const char *key;
	size_t offset;
	FieldKind kind;
} Field;

#define FIELD(name, kind)                                                                          \
	{                                                                                              \
#name, offsetof(HiveMetadata, name), (kind)                                                \
	}

static const Field fields[] = {
	FIELD(long_names, FIELD_PROPERTIES),
	FIELD(column_order, FIELD_NAMES),
	FIELD(partition_columns, FIELD_NAMES),
	FIELD(bucket_columns, FIELD_NAMES),
	FIELD(bucket_count, FIELD_INTEGER),
	FIELD(sort_columns, FIELD_NAMES),
	FIELD(descending_columns, FIELD_NAMES),
	FIELD(external, FIELD_FLAG),
	FIELD(location, FIELD_STRING),
	FIELD(stored_as, FIELD_STRING),
	FIELD(input_format, FIELD_STRING),
	FIELD(output_format, FIELD_STRING),
	FIELD(serde, FIELD_STRING),
	FIELD(serde_properties, FIELD_PROPERTIES),
	FIELD(properties, FIELD_PROPERTIES),
	FIELD(constraints, FIELD_PROPERTIES),
	FIELD(constraint_columns, FIELD_PROPERTIES),
	FIELD(query, FIELD_STRING),
	FIELD(query_database, FIELD_STRING),
	FIELD(query_columns, FIELD_NAMES),
	FIELD(column_types, FIELD_PROPERTIES),
};

static HiveProperty *
make_property(const char *key, const char *value)
{
	HiveProperty *property = palloc(sizeof(HiveProperty));

	*property = (HiveProperty){.location = -1, .key = key, .value = value};
	return property;
}

static int
property_position(const List *properties, const char *key)
{
	CHECK_FOR_INTERRUPTS();
	for (int i = 0; i < list_length(properties); i++)
		if (strcmp(((const HiveProperty *) list_nth(properties, i))->key, key) == 0)
			return i;
	return -1;
}

const char *
hiveql_get_property(const List *properties, const char *key)
{
	int position = property_position(properties, key);

	return position < 0 ? NULL : ((const HiveProperty *) list_nth(properties, position))->value;
}

List *
hiveql_set_property(List *properties, const char *key, const char *value)
{
	int position = property_position(properties, key);

	if (position >= 0)
		properties = list_delete_nth_cell(properties, position);
	return value == NULL ? properties : lappend(properties, make_property(key, value));
}

List *
hiveql_merge_properties(List *properties, const List *changes)
{
	ListCell *cell;

	foreach(cell, changes)
	{
		const HiveProperty *change = lfirst(cell);

		properties = hiveql_set_property(properties, change->key, change->value);
	}
	return properties;
}

int
hiveql_name_position(const List *names, const char *name)
{
	CHECK_FOR_INTERRUPTS();
	for (int i = 0; i < list_length(names); i++)
		if (strcmp(list_nth(names, i), name) == 0)
			return i;
	return -1;
}

static int
compare_names(const ListCell *a, const ListCell *b)
{
	return strcmp(lfirst(a), lfirst(b));
}

void
hiveql_sort_names(List *names)
{
	list_sort(names, compare_names);
}

static void
write_list(StringInfo json, const List *list, FieldKind kind)
{
	ListCell *cell;

	appendStringInfoChar(json, kind == FIELD_NAMES ? '[' : '{');
	foreach(cell, list)
	{
		const HiveProperty *property = lfirst(cell);

		if (foreach_current_index(cell) > 0)
			appendStringInfoString(json, ", ");
		if (kind == FIELD_PROPERTIES)
		{
			escape_json(json, property->key);
			appendStringInfoString(json, ": ");
		}
		escape_json(json, kind == FIELD_NAMES ? lfirst(cell) : property->value);
	}
	appendStringInfoChar(json, kind == FIELD_NAMES ? ']' : '}');
}

/* Writes nothing for a field that was not declared. */
static void
write_value(StringInfo json, const void *member, FieldKind kind)
{
	switch (kind)
	{
		case FIELD_FLAG:
			if (*(const bool *) member)
				appendStringInfoString(json, "true");
			break;
		case FIELD_INTEGER:
			if (*(const int *) member != 0)
				appendStringInfo(json, "%d", *(const int *) member);
			break;
		case FIELD_STRING:
			if (*(const char *const *) member != NULL)
				escape_json(json, *(const char *const *) member);
			break;
		case FIELD_NAMES:
		case FIELD_PROPERTIES:
			if (*(List *const *) member != NIL)
				write_list(json, *(List *const *) member, kind);
			break;
	}
}

char *
hiveql_metadata_to_json(const HiveMetadata *metadata)
{
	StringInfo json = makeStringInfo();
	StringInfo value = makeStringInfo();

	for (const Field *field = fields; field < fields + lengthof(fields); field++)
	{
		resetStringInfo(value);
		write_value(value, (const char *) metadata + field->offset, field->kind);
		if (value->len > 0)
			appendStringInfo(json, "%s\"%s\": %s", json->len > 0 ? ", " : "", field->key,
							 value->data);
	}
	return psprintf("{%s}", json->data);
}

static char *
read_string(const JsonbValue *value)
{
	return pnstrdup(value->val.string.val, value->val.string.len);
}

static List *
read_list(JsonbContainer *container, FieldKind kind)
{
	JsonbIterator *iterator = JsonbIteratorInit(container);
	JsonbIteratorToken token;
	JsonbValue value;
	const char *key = NULL;
	List *list = NIL;

	while ((token = JsonbIteratorNext(&iterator, &value, true)) != WJB_DONE)
	{
		if (token == WJB_KEY)
			key = read_string(&value);
		else if (token == WJB_ELEM && kind == FIELD_NAMES && value.type == jbvString)
			list = lappend(list, read_string(&value));
		else if (token == WJB_VALUE && kind == FIELD_PROPERTIES && value.type == jbvString)
			list = lappend(list, make_property(key, read_string(&value)));
	}
	return list;
}

static void
read_value(void *member, const JsonbValue *value, FieldKind kind)
{
	if (kind == FIELD_FLAG && value->type == jbvBool)
		*(bool *) member = value->val.boolean;
	else if (kind == FIELD_INTEGER && value->type == jbvNumeric)
		*(int *) member =
			DatumGetInt32(DirectFunctionCall1(numeric_int4, NumericGetDatum(value->val.numeric)));
	else if (kind == FIELD_STRING && value->type == jbvString)
		*(const char **) member = read_string(value);
	else if ((kind == FIELD_NAMES || kind == FIELD_PROPERTIES) && value->type == jbvBinary)
		*(List **) member = read_list(value->val.binary.data, kind);
}

void
hiveql_metadata_from_json(HiveMetadata *metadata, Jsonb *json)
{
	memset(metadata, 0, sizeof(HiveMetadata));
	if (json == NULL || !JB_ROOT_IS_OBJECT(json))
		return;
	for (const Field *field = fields; field < fields + lengthof(fields); field++)
	{
		JsonbValue value;

		if (getKeyJsonValueFromContainer(&json->root, field->key, (int) strlen(field->key), &value))
			read_value((char *) metadata + field->offset, &value, field->kind);
	}
}

void
hiveql_copy_metadata(HiveMetadata *target, const HiveMetadata *source)
{
	Datum json = DirectFunctionCall1(jsonb_in, CStringGetDatum(hiveql_metadata_to_json(source)));

	hiveql_metadata_from_json(target, DatumGetJsonbP(json));
}
