/*
 * row_writer.c
 *		Turning values into a delimited line.
 *
 * Hive lets a value's line break or delimiter shift rows and columns.  We escape it if the format
 * has an escape character, and raise an error if not.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/results.h"
#include "java/base64.h"
#include "miscadmin.h"
#include "value/convert.h"
#include "value/hive_value.h"
#include "value/row_format.h"

/* Hive escapes the delimiters of as many levels as a table has by default. */
#define ESCAPED_LEVELS 8

static void write_nested(const HiveRowWriter *writer, Datum value, bool isnull,
						 const HiveType *type, int level, StringInfo out);

void
hive_row_writer_prepare(HiveRowWriter *writer)
{
	for (int level = 0; level < ESCAPED_LEVELS; level++)
		writer->needs_escape[(uint8) writer->format.delimiters[level]] = true;
	writer->needs_escape[(uint8) writer->format.escape] = true;
	if (!writer->format.line_breaks_allowed)
		writer->needs_escape['\n'] = writer->needs_escape['\r'] = true;
}

static void
write_escaped(const HiveRowWriter *writer, HiveSlice text, StringInfo out)
{
	const char *end = hive_slice_end(text);
	const char *unwritten = text.data;

	for (const char *cursor = text.data; cursor < end; cursor++)
		if (writer->needs_escape[(uint8) *cursor])
		{
			char escaped[] = {writer->format.escape, *cursor == '\n'   ? 'n'
													 : *cursor == '\r' ? 'r'
																	   : *cursor};

			CHECK_FOR_INTERRUPTS();
			hive_append(out, hive_slice_between(unwritten, cursor));
			hive_append(out, hive_slice(escaped, sizeof(escaped)));
			unwritten = cursor + 1;
		}
	hive_append(out, hive_slice_between(unwritten, end));
}

static inline void
write_string(const HiveRowWriter *writer, HiveSlice text, StringInfo out)
{
	if (writer->format.has_escape)
		write_escaped(writer, text, out);
	else
		hive_append(out, text);
}

static void
write_base64(HiveSlice bytes, StringInfo out)
{
	hive_check_result_size(hive_base64_length(bytes.len));
	enlargeStringInfo(out, (int) hive_base64_length(bytes.len));
	out->len = (int) (hive_base64_encode(bytes, out->data + out->len) - out->data);
}

static inline void
write_primitive(const HiveRowWriter *writer, Datum value, const HiveType *type, StringInfo out)
{
	char buffer[HIVE_TEXT_BUFFER_SIZE];

	if (hive_kind_is_string(type->kind))
		write_string(writer, hive_field_to_text(type, value, buffer), out);
	else if (type->kind == HIVE_BINARY)
		write_base64(hive_datum_bytes(value), out);
	else
		hive_append(out, hive_field_to_text(type, value, buffer));
}

static void
write_complex(const HiveRowWriter *writer, Datum value, const HiveType *type, int level,
			  StringInfo out)
{
	const char *delimiters = writer->format.delimiters;
	int inner_level = level + (type->kind == HIVE_MAP ? 2 : 1);
	HiveElements elements;

	hive_elements_begin(&elements, value, type);
	for (bool first = true; hive_elements_next(&elements); first = false)
	{
		CHECK_FOR_INTERRUPTS();
		if (type->kind == HIVE_UNION)
			appendStringInfo(out, "%d", elements.position);
		if (!first || type->kind == HIVE_UNION)
			appendStringInfoCharMacro(out, delimiters[level]);
		if (type->kind == HIVE_MAP)
		{
			write_nested(writer, elements.key, elements.key_isnull, type->children[0], inner_level,
						 out);
			appendStringInfoCharMacro(out, delimiters[level + 1]);
		}
		write_nested(writer, elements.value, elements.isnull, elements.type, inner_level, out);
	}
}

static void
write_nested(const HiveRowWriter *writer, Datum value, bool isnull, const HiveType *type, int level,
			 StringInfo out)
{
	if (isnull)
		hive_append(out, writer->format.null_marker);
	else if (hive_kind_is_primitive(type->kind))
		write_primitive(writer, value, type, out);
	else
		write_complex(writer, value, type, level, out);
}

/* DelimitedJSONSerDe */
static void
write_displayed(const HiveRowWriter *writer, Datum value, const HiveType *type, StringInfo out)
{
	StringInfoData display;

	initStringInfo(&display);
	hive_append_display(&display, value, type);
	write_string(writer, hive_slice(display.data, display.len), out);
}

/* A delimiter in the last column shifts nothing, and people rely on that to send several. */
static inline void
check_field(const HiveRowWriter *writer, int column, HiveSlice field)
{
	const HiveRowFormat *format = &writer->format;
	bool delimiter_allowed = format->has_escape || column == writer->columns.count - 1;
	const char *found;

	if (format->line_breaks_allowed)
		found = delimiter_allowed ? NULL : memchr(field.data, format->delimiters[0], field.len);
	else
		found = hive_find_line_break_or(field, delimiter_allowed ? '\n' : format->delimiters[0]);

	if (unlikely(found != NULL && found < hive_slice_end(field)))
		ereport(ERROR, (errcode(ERRCODE_DATA_EXCEPTION),
						errmsg("column \"%s\" of row %lld holds %s",
							   writer->columns.items[column].name, (long long) writer->row_count,
							   *found == '\n' || *found == '\r' ? "a line break"
							   : *found == '\t'					? "a tab"
																: "the field delimiter"),
						errdetail("Written as it is, it would shift the rows or columns after it."),
						errhint("%s", writer->escape_hint)));
}

void
hive_write_row(HiveRowWriter *writer, const Datum *values, const bool *nulls, StringInfo out)
{
	writer->row_count++;
	for (int i = 0; i < writer->columns.count; i++)
	{
		const HiveRowColumn *column = &writer->columns.items[i];
		HiveKind kind = column->type->kind;
		Datum value = values[i];
		bool isnull = nulls[i];
		int start;

		if (column->cast != NULL)
			value = hive_row_cast(&writer->columns, column, value, &isnull);
		if (i > 0)
			appendStringInfoCharMacro(out, writer->format.delimiters[0]);
		start = out->len;
		if (writer->format.complex_as_json && !isnull &&
			(kind == HIVE_BINARY || !hive_kind_is_primitive(kind)))
			write_displayed(writer, value, column->type, out);
		else
			write_nested(writer, value, isnull, column->type, 1, out);
		check_field(writer, i, hive_slice(out->data + start, out->len - start));
	}
}
