/*
 * formats.h
 *		The file formats that STORED AS can name.
 */
#ifndef HIVEQL_FORMATS_H
#define HIVEQL_FORMATS_H

#include "hiveql/catalog/metadata.h"

#define HIVEQL_TEXT_FORMAT "textfile"

typedef struct HiveFileFormat
{
	const char *name;
	const char *input_format;
	const char *output_format;
	const char *serde;
} HiveFileFormat;

/* NULL if there is none. */
extern const HiveFileFormat *hiveql_file_format_named(const char *name);
extern const HiveFileFormat *hiveql_file_format_read_by(const char *input_format);

/* A table's classes: those of its format, but for any that it names itself. */
extern HiveFileFormat hiveql_file_format_of(const HiveMetadata *metadata);

/* Whether its SerDe has this name in any package; most have lived in several. */
extern bool hiveql_has_serde(const HiveMetadata *metadata, const char *simple_name);

#endif /* HIVEQL_FORMATS_H */
