/*
 * export.c
 *		hive_export_line: a row as a line of the file that INSERT OVERWRITE DIRECTORY writes.
 */
#include "postgres.h"

#include "access/htup_details.h"
#include "common/arguments.h"
#include "common/results.h"
#include "java/charset.h"
#include "load/storage.h"
#include "utils/typcache.h"

enum
{
	ARG_PROPERTIES,
	ARG_TYPES,
	ARG_ROW
};

typedef struct Export
{
	HiveRowWriter writer;
	HiveCharset *charset;
	TupleDesc descriptor;
	Datum *values;
	bool *nulls;
} Export;

static const HiveType **
parse_types(const List *texts, TupleDesc descriptor)
{
	const HiveType **types = palloc0(descriptor->natts * sizeof(HiveType *));

	if (list_length(texts) != descriptor->natts)
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("the row has %d columns, but there are %d types", descriptor->natts,
							   list_length(texts))));
	for (int i = 0; i < descriptor->natts; i++)
		if (list_nth(texts, i) != NULL)
			types[i] = hive_type_parse(hive_slice_from_cstring(list_nth(texts, i)));
	return types;
}

static Export *
prepare_export(FunctionCallInfo fcinfo, HeapTupleHeader row)
{
	MemoryContext caller = MemoryContextSwitchTo(fcinfo->flinfo->fn_mcxt);
	Export *export = palloc0(sizeof(Export));
	List *properties = hive_string_list(PG_GETARG_DATUM(ARG_PROPERTIES));
	TupleDesc descriptor =
		lookup_rowtype_tupdesc_copy(HeapTupleHeaderGetTypeId(row), HeapTupleHeaderGetTypMod(row));

	export->writer.format = hive_row_format_of(properties);
	export->writer.columns = hive_row_columns(
		descriptor, parse_types(hive_string_list(PG_GETARG_DATUM(ARG_TYPES)), descriptor),
		HIVE_ROW_WRITE);
	export->writer.escape_hint = "Add ESCAPED BY '\\\\' after FIELDS TERMINATED BY, choose another "
								 "delimiter, or remove it with regexp_replace.";
	hive_row_check_nesting(&export->writer.columns, "Cast it to its type.");
	hive_row_writer_prepare(&export->writer);
	export->charset = hive_charset_of(properties);
	export->descriptor = descriptor;
	export->values = palloc(descriptor->natts * sizeof(Datum));
	export->nulls = palloc(descriptor->natts * sizeof(bool));
	MemoryContextSwitchTo(caller);
	return export;
}

/* The first row's properties and types hold for all rows. */
PG_FUNCTION_INFO_V1(hive_export_line);
Datum
hive_export_line(PG_FUNCTION_ARGS)
{
	HeapTupleHeader row = PG_GETARG_HEAPTUPLEHEADER(ARG_ROW);
	HeapTupleData tuple = {.t_len = HeapTupleHeaderGetDatumLength(row), .t_data = row};
	Export *export = fcinfo->flinfo->fn_extra;
	StringInfoData line;

	if (export == NULL)
		export = fcinfo->flinfo->fn_extra = prepare_export(fcinfo, row);
	if (HeapTupleHeaderGetTypeId(row) != export->descriptor->tdtypeid ||
		HeapTupleHeaderGetTypMod(row) != export->descriptor->tdtypmod)
		ereport(ERROR, (errcode(ERRCODE_DATATYPE_MISMATCH), errmsg("the rows differ in type")));

	heap_deform_tuple(&tuple, export->descriptor, export->values, export->nulls);
	hive_builder_init(&line);
	hive_write_row(&export->writer, export->values, export->nulls, &line);
	appendStringInfoChar(&line, '\n');
	if (export->charset != NULL)
		return hive_charset_encode(export->charset,
								   hive_slice(line.data + VARHDRSZ, line.len - VARHDRSZ));
	return hive_builder_finish_bytes(&line);
}
