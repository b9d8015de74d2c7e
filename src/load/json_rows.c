/*
 * json_rows.c
 *		JsonSerDe: an object on each line, whose members are the columns of the same names.
 *
 * Unlike the other SerDes, this one fails on what it cannot read, in Hive as here.
 */
#include "postgres.h"

#include "common/results.h"
#include "java/json.h"
#include "load/serde.h"
#include "miscadmin.h"
#include "value/convert.h"
#include "value/hive_value.h"

static void add_value(HiveSerDe *serde, HiveValueBuilder *builder, const HiveJsonNode *node,
					  const HiveType *type);

static void
mismatch_error(const HiveSerDe *serde, const HiveJsonNode *node, const HiveType *type)
{
	ereport(ERROR,
			(errcode(ERRCODE_INVALID_TEXT_REPRESENTATION),
			 errmsg("the JSON value %s is not of type %s",
					hive_excerpt(hive_json_source(serde->state, node)),
					hive_excerpt(hive_slice_from_cstring(hive_type_text(type)))),
			 errhint("Change the column's type, or load each line as one string and read it with "
					 "get_json_object.")));
}

static HiveSlice
text_of(const HiveSerDe *serde, const HiveJsonNode *node)
{
	HiveSlice text;

	if (node->kind != HIVE_JSON_STRING && node->kind != HIVE_JSON_ESCAPED_STRING)
		return hive_json_source(serde->state, node);
	text = hive_json_string(serde->state, node);
	if (node->kind == HIVE_JSON_ESCAPED_STRING)
		hive_require_utf8(text);
	return text;
}

/* Jackson drops a fraction, and takes 128 to 255 for a byte. */
static bool
read_integer(HiveSlice text, const HiveJsonNode *node, HiveKind kind, Datum *value)
{
	int64 integer;
	double real;

	if (node->kind == HIVE_JSON_REAL)
	{
		if (!hive_parse_double(text, &real) || real < -0x1p63 || real > 0x1p63)
			return false;
		integer = hive_double_to_long(real);
	}
	else if (!hive_parse_integer(text, &integer))
		return false;
	*value = hive_integer_datum(kind, integer);
	return hive_wrap_integer(kind, integer) == integer ||
		   (kind == HIVE_TINYINT && integer == (uint8) integer);
}

/* Returns false for NULL. */
static bool
read_primitive(HiveSerDe *serde, const HiveJsonNode *node, const HiveType *type, Datum *value)
{
	bool is_number = node->kind == HIVE_JSON_INTEGER || node->kind == HIVE_JSON_REAL;
	HiveSlice text = text_of(serde, node);

	if (node->kind == HIVE_JSON_NULL)
		return false;
	if (node->kind == HIVE_JSON_ARRAY || node->kind == HIVE_JSON_OBJECT ||
		(hive_kind_is_number(type->kind) && type->kind != HIVE_DECIMAL && !is_number))
		mismatch_error(serde, node, type);
	if (hive_kind_is_integer(type->kind) ? read_integer(text, node, type->kind, value)
										 : hive_java_value_of(type, text, value))
		return true;
	if (type->kind != HIVE_DECIMAL)
		mismatch_error(serde, node, type);
	hive_note_dirty(&serde->row, text);
	return false;
}

static int
count_elements(const HiveSerDe *serde, const HiveJsonNode *array, const HiveType *type)
{
	int count = 0;

	if (array->kind != HIVE_JSON_ARRAY)
		mismatch_error(serde, array, type);
	hive_json_foreach_element(element, array)
		count++;
	return count;
}

static Datum
read_native_array(HiveSerDe *serde, const HiveJsonNode *array, const HiveType *type)
{
	int count = count_elements(serde, array, type);
	Datum *values = palloc0(count * sizeof(Datum));
	bool *nulls = palloc(count * sizeof(bool));
	int i = 0;

	hive_json_foreach_element(element, array)
	{
		CHECK_FOR_INTERRUPTS();
		nulls[i] = !read_primitive(serde, element, type->children[0], &values[i]);
		i++;
	}
	return hive_make_array(values, nulls, count, type->children[0]);
}

/* For each of the first "count" fields, the last member of its name in any case, or NULL. */
static const HiveJsonNode **
find_members(const HiveSerDe *serde, const HiveJsonNode *object, const HiveType *type, int count)
{
	const HiveJsonNode **members = palloc0(count * sizeof(HiveJsonNode *));

	hive_json_foreach_key(key, object)
	{
		int field = hive_type_field(type, hive_json_string(serde->state, key));

		CHECK_FOR_INTERRUPTS();
		if (field >= 0 && field < count)
			members[field] = key + 1;
	}
	return members;
}

static void
add_struct(HiveSerDe *serde, HiveValueBuilder *builder, const HiveJsonNode *object,
		   const HiveType *type)
{
	const HiveJsonNode **members = find_members(serde, object, type, type->child_count);

	hive_value_begin_object(builder);
	for (int i = 0; i < type->child_count; i++)
	{
		hive_value_add_name(builder, hive_slice_from_cstring(type->names[i]));
		add_value(serde, builder, members[i], type->children[i]);
	}
	hive_value_end_object(builder);
}

static void
add_map(HiveSerDe *serde, HiveValueBuilder *builder, const HiveJsonNode *object,
		const HiveType *type)
{
	int start = hive_value_begin_object(builder);

	hive_json_foreach_key(key, object)
	{
		Datum value;

		if (!hive_java_value_of(type->children[0], text_of(serde, key), &value))
			mismatch_error(serde, key, type->children[0]);
		hive_value_add_key(builder, value, false, type->children[0]);
		add_value(serde, builder, key + 1, type->children[1]);
	}
	hive_value_end_map(builder, start, HIVE_KEEP_LAST_VALUE);
}

static void
add_value(HiveSerDe *serde, HiveValueBuilder *builder, const HiveJsonNode *node,
		  const HiveType *type)
{
	CHECK_FOR_INTERRUPTS();
	if (node == NULL || node->kind == HIVE_JSON_NULL)
		hive_value_add_null(builder);
	else if (hive_kind_is_primitive(type->kind))
	{
		Datum value = 0;
		bool isnull = !read_primitive(serde, node, type, &value);

		hive_value_add(builder, value, isnull, type);
	}
	else if (type->kind == HIVE_ARRAY && node->kind == HIVE_JSON_ARRAY)
	{
		hive_value_begin_array(builder);
		hive_json_foreach_element(element, node)
			add_value(serde, builder, element, type->children[0]);
		hive_value_end_array(builder);
	}
	else if (type->kind == HIVE_MAP && node->kind == HIVE_JSON_OBJECT)
		add_map(serde, builder, node, type);
	else if (type->kind == HIVE_STRUCT && node->kind == HIVE_JSON_OBJECT)
		add_struct(serde, builder, node, type);
	else
		mismatch_error(serde, node, type);
}

/* Returns false for NULL. */
static bool
read_column(HiveSerDe *serde, const HiveJsonNode *node, const HiveType *type, Datum *value)
{
	HiveValueBuilder builder;

	if (node == NULL || node->kind == HIVE_JSON_NULL)
		return false;
	if (hive_kind_is_primitive(type->kind))
		return read_primitive(serde, node, type, value);
	if (hive_type_is_native_array(type))
		*value = read_native_array(serde, node, type);
	else
	{
		hive_value_init(&builder);
		add_value(serde, &builder, node, type);
		*value = hive_value_finish(&builder);
	}
	return true;
}

static HiveLineFit
read_line(HiveSerDe *serde, HiveSlice line, Datum *values, bool *nulls)
{
	HiveJson *json = serde->state;
	const HiveJsonNode **members;

	/* Hive repeats the row before it, or fails. */
	if (hive_slice_trim(line).len == 0)
		return HIVE_LINE_SKIPPED;
	hive_require_utf8(line);
	if (!hive_json_parse(json, line) || json->nodes->kind != HIVE_JSON_OBJECT)
		ereport(ERROR, (errcode(ERRCODE_INVALID_TEXT_REPRESENTATION),
						errmsg("the line is not a JSON object"),
						errdetail("It is: %s", hive_excerpt(line)),
						errhint("JsonSerDe reads one whole object a line. \"jq -c .\" puts each "
								"object on its line, and \"jq -c .[]\" unpacks an array.")));
	members = find_members(serde, json->nodes, serde->struct_type, serde->row.columns.count);
	for (int i = 0; i < serde->row.columns.count; i++)
	{
		serde->row.column = &serde->row.columns.items[i];
		nulls[i] = !read_column(serde, members[i], serde->row.column->type, &values[i]);
	}

	/* Hive ignores the rest, but a second object there is a lost row. */
	return hive_slice_find(hive_slice(line.data + json->nodes->end, line.len - json->nodes->end),
						   HIVE_LITERAL("{")) != NULL
			   ? HIVE_LINE_LONG
			   : HIVE_LINE_FITS;
}

void
hive_json_rows_init(HiveSerDe *serde)
{
	serde->state = palloc(sizeof(HiveJson));
	hive_json_init(serde->state, CurrentMemoryContext);
	serde->read = read_line;
}
