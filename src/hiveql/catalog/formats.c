/*
 * formats.c
 *		The Java classes behind each file format.
 */
#include "postgres.h"

#include "hiveql/catalog/formats.h"

#define IO "org.apache.hadoop.hive.ql.io."
#define SERDE "org.apache.hadoop.hive.serde2."
#define TEXT_CLASSES "org.apache.hadoop.mapred.TextInputFormat", IO "HiveIgnoreKeyTextOutputFormat"

static const HiveFileFormat formats[] = {
	{HIVEQL_TEXT_FORMAT, TEXT_CLASSES, SERDE "lazy.LazySimpleSerDe"},
	{"sequencefile", "org.apache.hadoop.mapred.SequenceFileInputFormat",
	 IO "HiveSequenceFileOutputFormat", SERDE "lazy.LazySimpleSerDe"},
	{"rcfile", IO "RCFileInputFormat", IO "RCFileOutputFormat",
	 SERDE "columnar.LazyBinaryColumnarSerDe"},
	{"orc", IO "orc.OrcInputFormat", IO "orc.OrcOutputFormat", IO "orc.OrcSerde"},
	{"parquet", IO "parquet.MapredParquetInputFormat", IO "parquet.MapredParquetOutputFormat",
	 IO "parquet.serde.ParquetHiveSerDe"},
	{"avro", IO "avro.AvroContainerInputFormat", IO "avro.AvroContainerOutputFormat",
	 SERDE "avro.AvroSerDe"},
};

const HiveFileFormat *
hiveql_file_format_named(const char *name)
{
	/* Hive knows "orcfile", "parquetfile" and "avrofile" too. */
	for (size_t i = 0; i < lengthof(formats); i++)
		if (pg_strcasecmp(name, formats[i].name) == 0 ||
			pg_strcasecmp(name, psprintf("%sfile", formats[i].name)) == 0)
			return &formats[i];
	return NULL;
}

const HiveFileFormat *
hiveql_file_format_read_by(const char *input_format)
{
	for (size_t i = 0; i < lengthof(formats); i++)
		if (strcmp(input_format, formats[i].input_format) == 0)
			return &formats[i];
	return NULL;
}

HiveFileFormat
hiveql_file_format_of(const HiveMetadata *metadata)
{
	const HiveFileFormat *named =
		metadata->stored_as == NULL ? NULL : hiveql_file_format_named(metadata->stored_as);
	HiveFileFormat format = named != NULL ? *named : formats[0];

	if (metadata->input_format != NULL)
		format.input_format = metadata->input_format;
	if (metadata->output_format != NULL)
		format.output_format = metadata->output_format;
	if (metadata->serde != NULL)
		format.serde = metadata->serde;
	return format;
}

bool
hiveql_has_serde(const HiveMetadata *metadata, const char *simple_name)
{
	const char *dot = strrchr(hiveql_file_format_of(metadata).serde, '.');

	return dot != NULL && strcmp(dot + 1, simple_name) == 0;
}
