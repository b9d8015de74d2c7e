/*
 * signature.c
 *		Naming a file that is not text.  Hive would load it as rows of NULLs.
 */
#include "postgres.h"

#include "common/string.h"
#include "load/text_file.h"

#define SIGNATURE(literal)                                                                         \
	{                                                                                              \
		(literal), sizeof(literal) - 1                                                             \
	}
#define DECLARE(format) "Declare the table STORED AS " format "."
#define DECOMPRESS(tool) "Decompress it with " tool " first."
#define CONVERT(charset) "Convert it with: iconv -f " charset " -t UTF-8"

typedef struct Signature
{
	HiveSlice start;
	const char *format;
	const char *hint;
} Signature;

static const Signature signatures[] = {
	{SIGNATURE("ORC"), "an ORC file", DECLARE("ORC")},
	{SIGNATURE("PAR1"), "a Parquet file", DECLARE("PARQUET")},
	{SIGNATURE("Obj\x01"), "an Avro file", DECLARE("AVRO")},
	{SIGNATURE("SEQ\x06"), "a SequenceFile", DECLARE("SEQUENCEFILE")},
	{SIGNATURE("RCF\x01"), "an RCFile", DECLARE("RCFILE")},
	{SIGNATURE("BZh"), "compressed with bzip2", DECOMPRESS("bunzip2")},
	{SIGNATURE("\xFD\x37zXZ"), "compressed with xz", DECOMPRESS("unxz")},
	{SIGNATURE("\x28\xB5\x2F\xFD"), "compressed with Zstandard", DECOMPRESS("unzstd")},
	{SIGNATURE("\x04\x22\x4D\x18"), "compressed with LZ4", DECOMPRESS("unlz4")},
	{SIGNATURE("\x89LZO"), "compressed with LZO", DECOMPRESS("lzop -d")},
	{SIGNATURE("PK\x03\x04"), "a zip archive or a spreadsheet", "Unzip it, or save it as CSV."},
	{SIGNATURE("\xD0\xCF\x11\xE0"), "a spreadsheet", "Save it as CSV."},
	{SIGNATURE("\xFF\xFE\0\0"), "UTF-32 text", CONVERT("UTF-32")},
	{SIGNATURE("\0\0\xFE\xFF"), "UTF-32 text", CONVERT("UTF-32")},
	{SIGNATURE("\xFF\xFE"), "UTF-16 text", CONVERT("UTF-16")},
	{SIGNATURE("\xFE\xFF"), "UTF-16 text", CONVERT("UTF-16")},
};

/* Text can start with "ORCHID" or "PAR1", but has no zero bytes to go with that. */
static bool
has_signature(HiveSlice head, const Signature *signature)
{
	if (!hive_slice_starts_with(head, signature->start))
		return false;
	if (head.data[0] == 'B')
		return head.len >= 10 && (memcmp(head.data + 4, "1AY&SY", 6) == 0 || head.data[4] == 0x17);
	return IS_HIGHBIT_SET(head.data[0]) || memchr(head.data, '\0', head.len) != NULL;
}

/* ASCII in UTF-16 without a byte order mark: a line feed takes two bytes, like its neighbours. */
static bool
is_bare_utf16(HiveSlice head, int zero_side)
{
	int zeros = 0;
	int pairs = head.len / 2;

	for (int i = 0; i + 1 < head.len; i += 2)
	{
		if (head.data[i + 1 - zero_side] == '\n' && head.data[i + zero_side] != '\0')
			return false;
		zeros += head.data[i + zero_side] == '\0';
	}
	return pairs >= 4 && zeros * 4 > pairs * 3;
}

static void
refuse(const HiveFile *file, const char *format, const char *hint)
{
	ereport(ERROR, (errcode(ERRCODE_BAD_COPY_FILE_FORMAT),
					errmsg("file \"%s\" is %s", file->name, format), errhint("%s", hint)));
}

void
hive_refuse_binary_file(const HiveFile *file, HiveSlice head)
{
	for (size_t i = 0; i < lengthof(signatures); i++)
		if (has_signature(head, &signatures[i]))
			refuse(file, signatures[i].format, signatures[i].hint);
	if (is_bare_utf16(head, 1))
		refuse(file, "UTF-16 text", CONVERT("UTF-16LE"));
	if (is_bare_utf16(head, 0))
		refuse(file, "UTF-16 text", CONVERT("UTF-16BE"));

	/* Hadoop's own block format starts with a length. */
	if (head.len > 0 && head.data[0] == '\0' &&
		(pg_str_endswith(file->listed.path, ".snappy") ||
		 pg_str_endswith(file->listed.path, ".lz4")))
		refuse(file, "compressed with Hadoop's Snappy or LZ4", DECOMPRESS("hadoop fs -text"));
}
