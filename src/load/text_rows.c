/*
 * text_rows.c
 *		Loading a text file, and telling the user about lines that do not fit the table.
 *
 * Hive fills such lines with NULLs and says nothing.  We load the same rows, but count them, and
 * refuse a file of which not one line is in the table's format.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/printable.h"
#include "java/charset.h"
#include "load/load.h"
#include "load/text_file.h"

#define MAX_FOOTER_LINES 100 /* hive.file.max.footer */
#define SAMPLE_SIZE 200

#define QUOTES_HINT                                                                                \
	"If the file quotes its fields, declare the table ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.OpenCSVSerde'."

/* What one file's lines have shown. */
typedef struct Evidence
{
	bool has_split_line;
	StringInfoData unsplit_line; /* the start of the first */
} Evidence;

static const char *
byte_literal(char byte)
{
	if (byte == '\t')
		return "'\\t'";
	return byte >= ' ' && byte < '\x7F' ? psprintf("'%c'", byte)
										: psprintf("'\\%03o'", (uint8) byte);
}

/* The usual separator that the line has most of, or 0. */
static char
likely_separator(HiveSlice line)
{
	int counts[256] = {0};
	char best = '\0';

	for (int i = 0; i < line.len; i++)
		counts[(uint8) line.data[i]]++;
	counts[0] = 0;
	for (const char *separator = "\001\t,;|"; *separator != '\0'; separator++)
		if (counts[(uint8) *separator] > counts[(uint8) best])
			best = *separator;
	return best == '\0' && counts[' '] > 0 ? ' ' : best;
}

static int
errhint_format(const HiveSerDe *serde, HiveSlice line)
{
	char separator = likely_separator(line);

	if (serde->kind == HIVE_SERDE_REGEX)
		return errhint("The expression must match a whole line. In a string, write \\\\ for \\.");
	if (line.data[0] == '{')
		return errhint("For JSON, declare the table ROW FORMAT SERDE "
					   "'org.apache.hive.hcatalog.data.JsonSerDe'.");
	if (separator == '\0')
		return errhint("Check the table's ROW FORMAT and its number of columns.");
	if (serde->kind == HIVE_SERDE_CSV)
		return errhint("Declare the table WITH SERDEPROPERTIES ('separatorChar' = %s).",
					   byte_literal(separator));
	return errhint("Declare the table ROW FORMAT DELIMITED FIELDS TERMINATED BY %s.",
				   byte_literal(separator));
}

static void
wrong_format_error(const HiveLoader *loader, HiveSlice line)
{
	HiveSlice separator = loader->serde.separator;

	ereport(ERROR, (errcode(ERRCODE_BAD_COPY_FILE_FORMAT),
					loader->serde.kind == HIVE_SERDE_REGEX
						? errmsg("no line of file \"%s\" matches input.regex", loader->file->name)
						: errmsg("no line of file \"%s\" has the table's field delimiter %s",
								 loader->file->name,
								 separator.len == 1 ? byte_literal(separator.data[0])
													: psprintf("'%s'", hive_printable(separator))),
					errdetail("The first is: %s", hive_printable(line)),
					errhint_format(&loader->serde, line)));
}

static void
note_misfit(HiveLoader *loader, HiveLineFit fit, HiveSlice line, Evidence *evidence)
{
	HiveMisfits *misfits = &loader->misfits[fit];

	if (fit == HIVE_LINE_UNSPLIT && evidence->unsplit_line.len == 0)
		appendBinaryStringInfo(&evidence->unsplit_line, line.data, Min(line.len, SAMPLE_SIZE));
	if (misfits->count++ == 0)
	{
		misfits->first_file = loader->file;
		misfits->first_line = loader->line_number;
	}
}

static void
load_line(HiveLoader *loader, HiveSlice line, Evidence *evidence)
{
	HiveLineFit fit;

	hive_begin_row(&loader->serde.row, loader->line_number, loader->nulls);
	fit = loader->serde.read(&loader->serde, line, loader->values, loader->nulls);
	if (unlikely(fit == HIVE_LINE_SKIPPED))
		return;
	if (unlikely(fit == HIVE_LINE_UNSPLIT) && hive_slice_trim(line).len == 0)
		fit = HIVE_LINE_BLANK;
	if (unlikely(fit != HIVE_LINE_FITS))
		note_misfit(loader, fit, line, evidence);
	evidence->has_split_line |= fit != HIVE_LINE_UNSPLIT && fit != HIVE_LINE_BLANK;
	hive_load_row(loader, line.len);
}

void
hive_load_text_file(HiveLoader *loader)
{
	HiveCharset *charset = hive_charset_of(loader->properties);
	HiveTextFile *text = hive_text_file_open(
		loader->file,
		hive_count_property(loader->properties, "skip.header.line.count", PG_INT32_MAX),
		hive_count_property(loader->properties, "skip.footer.line.count", MAX_FOOTER_LINES));
	Evidence evidence = {0};
	HiveSlice line;

	initStringInfo(&evidence.unsplit_line);
	while (hive_text_file_next(text, &line, &loader->line_number))
	{
		MemoryContext file_memory = MemoryContextSwitchTo(hive_sink_memory(loader->sink));

		if (charset != NULL)
			line = hive_datum_string(hive_charset_decode(charset, line));
		load_line(loader, line, &evidence);
		MemoryContextSwitchTo(file_memory);
		loader->line_number = 0;
	}
	if (!evidence.has_split_line && evidence.unsplit_line.len > 0)
		wrong_format_error(loader,
						   hive_slice(evidence.unsplit_line.data, evidence.unsplit_line.len));
}

static void
report_lines(const HiveLoader *loader, HiveLineFit fit, const char *problem, const char *hint)
{
	const HiveMisfits *misfits = &loader->misfits[fit];

	if (misfits->count > 0)
		ereport(WARNING, (errcode(ERRCODE_WARNING),
						  errmsg_plural("%lld line %s", "%lld lines %s", misfits->count,
										(long long) misfits->count, problem),
						  errdetail("The first was line %lld of file \"%s\".",
									(long long) misfits->first_line, misfits->first_file->name),
						  hint != NULL ? errhint("%s", hint) : 0));
}

static int
errhint_dirty(const HiveRowReader *row, HiveSerDeKind kind)
{
	if (kind == HIVE_SERDE_DELIMITED && row->first_dirty_text[0] == '"')
		return errhint(QUOTES_HINT);
	if (kind != HIVE_SERDE_JSON && row->first_dirty_line == 1)
		return errhint("If that line is a header, give the table TBLPROPERTIES "
					   "('skip.header.line.count' = '1').");
	return 0;
}

void
hive_report_misfits(const HiveLoader *loader)
{
	HiveSerDeKind kind = loader->serde.kind;
	const HiveRowReader *row = &loader->serde.row;

	if (row->dirty_count > 0)
		ereport(WARNING,
				(errcode(ERRCODE_WARNING),
				 errmsg_plural("%lld value is not of its type and became NULL, in file \"%s\"",
							   "%lld values are not of their type and became NULL, the first in "
							   "file \"%s\"",
							   row->dirty_count, (long long) row->dirty_count,
							   loader->first_dirty_file->name),
				 hive_errdetail_dirty(row), errhint_dirty(row, kind)));
	report_lines(loader, HIVE_LINE_BLANK, "had nothing but white space, which is a row in Hive",
				 NULL);
	report_lines(loader, HIVE_LINE_UNSPLIT,
				 kind == HIVE_SERDE_REGEX
					 ? "did not match input.regex, so every column is NULL"
					 : "had no field delimiter, so all columns but one are NULL",
				 NULL);
	report_lines(loader, HIVE_LINE_SHORT, "had too few fields, so the last columns are NULL", NULL);
	report_lines(loader, HIVE_LINE_LONG,
				 kind == HIVE_SERDE_JSON
					 ? "had more than one object, and the rest was dropped"
					 : "had more fields than there are columns, and the rest was dropped",
				 kind == HIVE_SERDE_DELIMITED ? QUOTES_HINT : NULL);
	report_lines(loader, HIVE_LINE_OPEN_QUOTE, "ended inside a quoted field, which became NULL",
				 "OpenCSVSerde cannot read a line break in a value. Load such a file with psql's "
				 "\\copy ... CSV.");
}
