/*
 * formatter.h
 *		java.util.Formatter, in US English and UTC.
 */
#ifndef HIVE_FORMATTER_H
#define HIVE_FORMATTER_H

#include "common/hive_type.h"
#include "java/date_pattern.h"
#include "lib/stringinfo.h"

/* In the order of HIVE_FORMAT_FLAGS. */
#define HIVE_FORMAT_FLAGS "-#+ 0,(<"
#define HIVE_FORMAT_LEFT 0x01
#define HIVE_FORMAT_ALTERNATE 0x02
#define HIVE_FORMAT_PLUS 0x04
#define HIVE_FORMAT_SPACE 0x08
#define HIVE_FORMAT_ZEROS 0x10
#define HIVE_FORMAT_GROUPS 0x20
#define HIVE_FORMAT_PARENTHESES 0x40
#define HIVE_FORMAT_PREVIOUS 0x80

#define HIVE_FORMAT_SIGNS (HIVE_FORMAT_PLUS | HIVE_FORMAT_SPACE | HIVE_FORMAT_PARENTHESES)

/* A specifier, and the literal text before it. */
typedef struct HiveSpecifier
{
	HiveSlice prefix;
	HiveSlice source;
	int argument; /* from 0; -1 if it takes none */
	int flags;
	int width;		 /* or -1 */
	int precision;	 /* or -1 */
	char conversion; /* in lower case */
	bool upper_case;
	char time_field; /* the letter after %t */
	HiveDatePattern *time_pattern;
} HiveSpecifier;

typedef struct HiveFormat
{
	HiveSlice suffix;
	int count;
	HiveSpecifier specifiers[FLEXIBLE_ARRAY_MEMBER];
} HiveFormat;

/* Booleans and integers are in "integer", floats and doubles in "real", all else in "text". */
typedef struct HiveFormatArgument
{
	HiveKind kind; /* HIVE_VOID for NULL */
	int64 integer;
	double real;
	HiveSlice text;
} HiveFormatArgument;

/* A HiveCompiler of one source, which gives a HiveFormat or raises an error. */
extern void *hive_format_compiler(const HiveSlice *sources);

extern void hive_format_append(const HiveFormat *format, const HiveFormatArgument *arguments,
							   int count, StringInfo result);

extern void hive_specifier_error(const HiveSpecifier *specifier,
								 const char *reason) pg_attribute_cold;

#endif /* HIVE_FORMATTER_H */
