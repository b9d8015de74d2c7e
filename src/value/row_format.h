/*
 * row_format.h
 *		Hive's delimited rows (LazySimpleSerDe), for scripts and text files alike.
 *
 * Nothing here reads or writes a file.  To read, append chunks of any size to a buffer, take
 * lines from it with hive_next_line, and turn each into values with hive_read_row.  To write,
 * let hive_write_row append to a buffer, and add the line feed.  Both allocate in the current
 * memory context, which the caller resets between rows.
 */
#ifndef HIVE_ROW_FORMAT_H
#define HIVE_ROW_FORMAT_H

#include "access/tupdesc.h"
#include "common/hive_type.h"
#include "lib/stringinfo.h"
#include "nodes/execnodes.h"

/* An array, struct or union takes one level and a map two; the row itself is level 0. */
#define HIVE_ROW_LEVELS 24

#define HIVE_MAX_LINE_SIZE (256 * 1024 * 1024)

#define HIVE_ZERO_BYTE_HINT "Remove zero bytes with tr -d '\\000', or read the column as binary."

typedef struct HiveRowFormat
{
	char delimiters[HIVE_ROW_LEVELS]; /* of fields, collection items, map keys, and so on down */
	HiveSlice null_marker;
	bool has_escape;
	char escape;
	bool last_column_takes_rest; /* in reading */
	bool complex_as_json;		 /* in writing; then binary is not Base64 either */
	bool line_breaks_allowed;	 /* in writing, for a caller that escapes the finished line */
} HiveRowFormat;

/* That of a bare ROW FORMAT DELIMITED. */
extern HiveRowFormat hive_row_format_default(void);

typedef struct HiveRowColumn
{
	const char *name;
	const HiveType *type;
	ExprState *cast; /* between the column's Postgres type and the Hive type's, if they differ */
} HiveRowColumn;

typedef struct HiveRowColumns
{
	int count;
	HiveRowColumn *items;
	ExprContext *cast_context;
} HiveRowColumns;

typedef enum HiveRowDirection
{
	HIVE_ROW_READ,
	HIVE_ROW_WRITE
} HiveRowDirection;

/*
 * "stated" is NULL, or has an entry for each attribute, which is NULL where the Postgres type
 * says enough.  A type that Hive lacks travels as its text.  No attribute may be dropped.
 */
extern HiveRowColumns hive_row_columns(TupleDesc descriptor, const HiveType *const *stated,
									   HiveRowDirection direction);

/* Raises an error if a column's type is not known in full, or has too many levels. */
extern void hive_row_check_nesting(const HiveRowColumns *columns, const char *hint);

extern Datum hive_row_cast(const HiveRowColumns *columns, const HiveRowColumn *column, Datum value,
						   bool *isnull);

/* Lines (row_lines.c).  Start from zeros. */
typedef struct HiveLineScanner
{
	int64 line_number; /* of the line last returned, from 1 */
	int searched;	   /* bytes after the cursor that hold no line break */
	bool after_cr;
} HiveLineScanner;

/*
 * Takes the next whole line from the buffer's cursor on, and moves the cursor past it.  Between
 * calls, the caller may drop what lies before the cursor.  A byte order mark is data.
 */
extern bool hive_next_line(HiveLineScanner *scanner, StringInfo buffer, bool no_more_chunks,
						   HiveSlice *line);

/* Reading (row_reader.c). */
typedef struct HiveRowReader
{
	HiveRowFormat format;
	HiveRowColumns columns;
	const HiveRowColumn *column; /* the one being read, for error contexts; NULL between rows */
	const char *encoding_hint;	 /* what to do about invalid bytes; NULL for general advice */

	/* Values that were neither empty nor of their type, and so became NULL. */
	int64 dirty_count;
	int64 first_dirty_line;
	const HiveRowColumn *first_dirty_column;
	char first_dirty_text[60];
	int first_dirty_len;
} HiveRowReader;

extern void hive_read_row(HiveRowReader *reader, HiveSlice line, int64 line_number, Datum *values,
						  bool *nulls);

/*
 * The same in parts, for the other formats of files.  A row begins as NULLs, and at its end is cast
 * to the columns' Postgres types.  hive_read_fields counts the line's fields, up to one more than
 * there are columns; hive_read_field returns false for NULL.
 */
extern void hive_begin_row(HiveRowReader *reader, int64 line_number, bool *nulls);
extern int hive_read_fields(HiveRowReader *reader, HiveSlice line, Datum *values, bool *nulls);
extern bool hive_read_field(HiveRowReader *reader, int column, HiveSlice field, Datum *value);
extern void hive_note_dirty(HiveRowReader *reader, HiveSlice text);
extern void hive_end_row(HiveRowReader *reader, Datum *values, bool *nulls);

/* For ereport: where the first dirty value was, and what it was. */
extern int hive_errdetail_dirty(const HiveRowReader *reader);

/* Writing (row_writer.c). */
typedef struct HiveRowWriter
{
	HiveRowFormat format;
	HiveRowColumns columns;
	const char *escape_hint; /* what to do about a value that would break its row */
	int64 row_count;
	bool needs_escape[256];
} HiveRowWriter;

/* Call once the first three members are set. */
extern void hive_row_writer_prepare(HiveRowWriter *writer);
extern void hive_write_row(HiveRowWriter *writer, const Datum *values, const bool *nulls,
						   StringInfo out);

/* The first line break or "other" byte, or the end. */
extern const char *hive_find_line_break_or(HiveSlice text, char other);

#endif /* HIVE_ROW_FORMAT_H */
