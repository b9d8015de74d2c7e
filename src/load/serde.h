/*
 * serde.h
 *		Turning a line of a text file into values, as the table's SerDe does.
 */
#ifndef HIVE_SERDE_H
#define HIVE_SERDE_H

#include "load/input.h"
#include "load/storage.h"

#define HIVE_ENCODING_HINT                                                                         \
	"Convert the file to UTF-8, or name its encoding with ALTER TABLE ... SET SERDEPROPERTIES "    \
	"('serialization.encoding' = 'GBK'), for example."

typedef struct HiveSerDe HiveSerDe;

typedef enum HiveLineFit
{
	HIVE_LINE_FITS,
	HIVE_LINE_SKIPPED,	 /* it is no row */
	HIVE_LINE_BLANK,	 /* as in Hive, this and the rest are rows */
	HIVE_LINE_UNSPLIT,	 /* nothing in it is of the format: no delimiter, no match */
	HIVE_LINE_SHORT,	 /* it has too few fields */
	HIVE_LINE_LONG,		 /* it has too many */
	HIVE_LINE_OPEN_QUOTE /* it ends within a quoted field */
} HiveLineFit;

#define HIVE_LINE_FITS_COUNT (HIVE_LINE_OPEN_QUOTE + 1)

/* The values start as NULL. */
typedef HiveLineFit (*HiveLineReader)(HiveSerDe *serde, HiveSlice line, Datum *values, bool *nulls);

struct HiveSerDe
{
	HiveSerDeKind kind;
	HiveLineReader read;
	HiveRowReader row;			 /* the columns, the one being read, and the dirty values */
	const HiveType *struct_type; /* has the columns' Hive names */
	HiveSlice separator;		 /* of fields, if the format has one */
	void *state;
};

/* The caller has set the row's columns and the struct type. */
extern void hive_serde_init(HiveSerDe *serde, const List *properties);
extern void hive_csv_init(HiveSerDe *serde, const List *properties);
extern void hive_json_rows_init(HiveSerDe *serde);

extern HiveLineFit hive_fit_of_field_count(const HiveSerDe *serde, int count);
extern void hive_require_utf8(HiveSlice text);

/* By Java's valueOf methods, which are stricter than a delimited file's rules. */
extern bool hive_java_value_of(const HiveType *type, HiveSlice text, Datum *value);

#endif /* HIVE_SERDE_H */
