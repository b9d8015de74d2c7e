/*
 * row_reader.c
 *		Turning a delimited line into values.
 *
 * As in Hive, missing fields are NULL, extra ones are dropped, and text that is not of its type
 * is NULL.  Only a string that Postgres cannot hold is an error.
 */
#include "postgres.h"

#include "common/printable.h"
#include "common/results.h"
#include "mb/pg_wchar.h"
#include "miscadmin.h"
#include "value/convert.h"
#include "value/hive_value.h"
#include "value/row_format.h"

/* The pieces of a text, of which there is always at least one. */
typedef struct Pieces
{
	const HiveRowReader *reader;
	const char *cursor; /* NULL after the last piece */
	const char *end;
	char delimiter;
} Pieces;

static void add_nested(HiveRowReader *reader, HiveValueBuilder *builder, HiveSlice text,
					   const HiveType *type, int level);

static inline Pieces
pieces_of(const HiveRowReader *reader, HiveSlice text, int level)
{
	return (Pieces){reader, text.data, hive_slice_end(text), reader->format.delimiters[level]};
}

/* An empty array or map has no item, rather than an empty one. */
static Pieces
items_of(const HiveRowReader *reader, HiveSlice text, int level)
{
	return pieces_of(reader, text.len > 0 ? text : hive_slice(NULL, 0), level);
}

static const char *
find_unescaped(const Pieces *pieces)
{
	for (const char *cursor = pieces->cursor; cursor < pieces->end; cursor++)
	{
		if (*cursor == pieces->delimiter)
			return cursor;
		if (*cursor == pieces->reader->format.escape && cursor + 1 < pieces->end)
			cursor++;
	}
	return NULL;
}

static inline bool
next_piece(Pieces *pieces, HiveSlice *piece)
{
	const char *delimiter;

	if (pieces->cursor == NULL)
		return false;
	CHECK_FOR_INTERRUPTS();
	delimiter = pieces->reader->format.has_escape
					? find_unescaped(pieces)
					: memchr(pieces->cursor, pieces->delimiter, pieces->end - pieces->cursor);
	*piece = hive_slice_between(pieces->cursor, delimiter != NULL ? delimiter : pieces->end);
	pieces->cursor = delimiter != NULL ? delimiter + 1 : NULL;
	return true;
}

static inline bool
remaining_pieces(const Pieces *pieces, HiveSlice *rest)
{
	if (pieces->cursor == NULL)
		return false;
	*rest = hive_slice_between(pieces->cursor, pieces->end);
	return true;
}

static inline bool
is_null_marker(const HiveRowReader *reader, HiveSlice text)
{
	return hive_slice_equals(text, reader->format.null_marker);
}

void
hive_note_dirty(HiveRowReader *reader, HiveSlice text)
{
	if (text.len == 0 || reader->dirty_count++ > 0)
		return;
	reader->first_dirty_column = reader->column;
	reader->first_dirty_len = Min(text.len, (int) sizeof(reader->first_dirty_text));
	memcpy(reader->first_dirty_text, text.data, reader->first_dirty_len);
}

int
hive_errdetail_dirty(const HiveRowReader *reader)
{
	const char *type = hive_type_text(reader->first_dirty_column->type);

	return errdetail("The first was \"%s\" in line %lld, column \"%s\" of type %s.",
					 hive_printable(hive_slice(reader->first_dirty_text, reader->first_dirty_len)),
					 (long long) reader->first_dirty_line, reader->first_dirty_column->name,
					 hive_excerpt(hive_slice_from_cstring(type)));
}

/* Only n and r have a meaning of their own, so \t is a plain t.  A final escape stays. */
static HiveSlice
unescape(HiveSlice text, char escape)
{
	char *plain;
	int len = 0;

	if (memchr(text.data, escape, text.len) == NULL)
		return text;
	plain = palloc(text.len);
	for (int i = 0; i < text.len; i++)
	{
		char byte = text.data[i];

		if (byte == escape && i + 1 < text.len)
		{
			byte = text.data[++i];
			byte = byte == 'n' ? '\n' : byte == 'r' ? '\r' : byte;
		}
		plain[len++] = byte;
	}
	return hive_slice(plain, len);
}

static inline HiveSlice
checked_string(const HiveRowReader *reader, HiveSlice text)
{
	int valid;

	if (reader->format.has_escape)
		text = unescape(text, reader->format.escape);
	valid = pg_encoding_verifymbstr(PG_UTF8, text.data, text.len);
	if (unlikely(valid < text.len))
		ereport(ERROR,
				(errcode(ERRCODE_CHARACTER_NOT_IN_REPERTOIRE),
				 errmsg("invalid byte 0x%02x in column \"%s\"", (uint8) text.data[valid],
						reader->column->name),
				 errdetail("A string must be UTF-8, and cannot hold a zero byte."),
				 errhint("%s", text.data[valid] == '\0' ? HIVE_ZERO_BYTE_HINT
							   : reader->encoding_hint != NULL
								   ? reader->encoding_hint
								   : "Convert the text to UTF-8, or read the column as binary.")));
	return text;
}

/* Returns false for NULL. */
static inline bool
read_primitive(HiveRowReader *reader, HiveSlice text, const HiveType *type, Datum *value)
{
	if (is_null_marker(reader, text))
		return false;
	if (hive_kind_is_string(type->kind))
		text = checked_string(reader, text);
	if (likely(hive_field_from_text(type, text, value)))
		return true;
	hive_note_dirty(reader, text);
	return false;
}

static Datum
read_native_array(HiveRowReader *reader, HiveSlice text, const HiveType *element)
{
	Pieces items = items_of(reader, text, 1);
	Pieces counted = items;
	HiveSlice item;
	int count = 0;
	Datum *values;
	bool *nulls;

	while (next_piece(&counted, &item))
		count++;
	values = palloc0(count * sizeof(Datum));
	nulls = palloc(count * sizeof(bool));
	for (int i = 0; next_piece(&items, &item); i++)
		nulls[i] = !read_primitive(reader, item, element, &values[i]);
	return hive_make_array(values, nulls, count, element);
}

static void
add_array(HiveRowReader *reader, HiveValueBuilder *builder, HiveSlice text, const HiveType *type,
		  int level)
{
	Pieces items = items_of(reader, text, level);
	HiveSlice item;

	hive_value_begin_array(builder);
	while (next_piece(&items, &item))
		add_nested(reader, builder, item, type->children[0], level + 1);
	hive_value_end_array(builder);
}

/* An entry with a NULL key is dropped, and a key without a value maps to NULL. */
static void
add_map(HiveRowReader *reader, HiveValueBuilder *builder, HiveSlice text, const HiveType *type,
		int level)
{
	Pieces entries = items_of(reader, text, level);
	int start = hive_value_begin_object(builder);
	HiveSlice entry;

	while (next_piece(&entries, &entry))
	{
		Pieces halves = pieces_of(reader, entry, level + 1);
		HiveSlice half;
		Datum key;

		if (!next_piece(&halves, &half) || !read_primitive(reader, half, type->children[0], &key))
			continue;
		hive_value_add_key(builder, key, false, type->children[0]);
		if (remaining_pieces(&halves, &half))
			add_nested(reader, builder, half, type->children[1], level + 2);
		else
			hive_value_add_null(builder);
	}
	hive_value_end_map(builder, start, HIVE_KEEP_FIRST_VALUE);
}

static void
add_struct(HiveRowReader *reader, HiveValueBuilder *builder, HiveSlice text, const HiveType *type,
		   int level)
{
	Pieces fields = pieces_of(reader, text, level);
	HiveSlice field;

	hive_value_begin_object(builder);
	for (int i = 0; i < type->child_count; i++)
	{
		hive_value_add_name(builder, hive_slice_from_cstring(type->names[i]));
		if (next_piece(&fields, &field))
			add_nested(reader, builder, field, type->children[i], level + 1);
		else
			hive_value_add_null(builder);
	}
	hive_value_end_object(builder);
}

/* Returns false, having added nothing, if the text does not start with a tag. */
static bool
add_union(HiveRowReader *reader, HiveValueBuilder *builder, HiveSlice text, const HiveType *type,
		  int level)
{
	Pieces halves = pieces_of(reader, text, level);
	HiveSlice half;
	int64 tag;

	if (!next_piece(&halves, &half) || !hive_parse_integer(half, &tag) || tag < 0 ||
		tag >= type->child_count || !remaining_pieces(&halves, &half))
	{
		hive_note_dirty(reader, text);
		return false;
	}
	hive_value_begin_object(builder);
	hive_value_add_tag(builder, (int) tag);
	add_nested(reader, builder, half, type->children[tag], level + 1);
	hive_value_end_object(builder);
	return true;
}

/* Returns false, having added nothing, for NULL. */
static bool
add_complex(HiveRowReader *reader, HiveValueBuilder *builder, HiveSlice text, const HiveType *type,
			int level)
{
	if (is_null_marker(reader, text))
		return false;
	if (type->kind == HIVE_UNION)
		return add_union(reader, builder, text, type, level);
	if (type->kind == HIVE_ARRAY)
		add_array(reader, builder, text, type, level);
	else if (type->kind == HIVE_MAP)
		add_map(reader, builder, text, type, level);
	else
		add_struct(reader, builder, text, type, level);
	return true;
}

static void
add_nested(HiveRowReader *reader, HiveValueBuilder *builder, HiveSlice text, const HiveType *type,
		   int level)
{
	Datum value;

	if (hive_kind_is_primitive(type->kind))
	{
		if (read_primitive(reader, text, type, &value))
			hive_value_add(builder, value, false, type);
		else
			hive_value_add_null(builder);
	}
	else if (!add_complex(reader, builder, text, type, level))
		hive_value_add_null(builder);
}

/* Returns false for NULL. */
static bool
read_complex(HiveRowReader *reader, HiveSlice text, const HiveType *type, Datum *value)
{
	HiveValueBuilder builder;

	if (is_null_marker(reader, text))
		return false;
	if (hive_type_is_native_array(type))
	{
		*value = read_native_array(reader, text, type->children[0]);
		return true;
	}
	hive_value_init(&builder);
	if (!add_complex(reader, &builder, text, type, 1))
		return false;
	*value = hive_value_finish(&builder);
	return true;
}

bool
hive_read_field(HiveRowReader *reader, int column, HiveSlice field, Datum *value)
{
	const HiveType *type = reader->columns.items[column].type;

	reader->column = &reader->columns.items[column];
	return hive_kind_is_primitive(type->kind) ? read_primitive(reader, field, type, value)
											  : read_complex(reader, field, type, value);
}

int
hive_read_fields(HiveRowReader *reader, HiveSlice line, Datum *values, bool *nulls)
{
	Pieces fields = pieces_of(reader, line, 0);
	int taker_of_rest = reader->format.last_column_takes_rest ? reader->columns.count - 1 : -1;

	for (int i = 0; i < reader->columns.count; i++)
	{
		HiveSlice field;

		if (!(i == taker_of_rest ? remaining_pieces(&fields, &field) : next_piece(&fields, &field)))
			return i;
		nulls[i] = !hive_read_field(reader, i, field, &values[i]);
	}
	return reader->columns.count + (taker_of_rest < 0 && fields.cursor != NULL);
}

void
hive_begin_row(HiveRowReader *reader, int64 line_number, bool *nulls)
{
	if (reader->dirty_count == 0)
		reader->first_dirty_line = line_number;
	memset(nulls, true, reader->columns.count * sizeof(bool));
}

void
hive_end_row(HiveRowReader *reader, Datum *values, bool *nulls)
{
	for (int i = 0; i < reader->columns.count; i++)
		if (reader->columns.items[i].cast != NULL)
		{
			reader->column = &reader->columns.items[i];
			values[i] = hive_row_cast(&reader->columns, reader->column, values[i], &nulls[i]);
		}
	reader->column = NULL;
}

void
hive_read_row(HiveRowReader *reader, HiveSlice line, int64 line_number, Datum *values, bool *nulls)
{
	hive_begin_row(reader, line_number, nulls);
	hive_read_fields(reader, line, values, nulls);
	hive_end_row(reader, values, nulls);
}
