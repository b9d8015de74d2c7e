/*
 * hive_type.h
 *		Hive's types: their descriptors, their text, and their match with Postgres's types.
 *
 * A descriptor never changes once made, so descriptors share their children freely.
 */
#ifndef HIVE_TYPE_H
#define HIVE_TYPE_H

#include "common/slice.h"

/* Levels of array, map, struct and uniontype, in a type and in a value. */
#define HIVE_MAX_NESTING 100

#define HIVE_TYPE_MAX_PRECISION 38
#define HIVE_TYPE_MAX_CHAR 255
#define HIVE_TYPE_MAX_VARCHAR 65535

typedef enum HiveKind
{
	HIVE_VOID, /* the type of a bare NULL */
	HIVE_BOOLEAN,
	HIVE_TINYINT,
	HIVE_SMALLINT,
	HIVE_INT,
	HIVE_BIGINT,
	HIVE_FLOAT,
	HIVE_DOUBLE,
	HIVE_DECIMAL,
	HIVE_STRING,
	HIVE_VARCHAR,
	HIVE_CHAR,
	HIVE_BINARY,
	HIVE_DATE,
	HIVE_TIMESTAMP,
	HIVE_INTERVAL_YEAR_MONTH,
	HIVE_INTERVAL_DAY_TIME,
	HIVE_ARRAY,
	HIVE_MAP,
	HIVE_STRUCT,
	HIVE_UNION,
	HIVE_UNTYPED /* a hive_value whose type nobody has stated */
} HiveKind;

typedef struct HiveType
{
	HiveKind kind;
	int precision; /* of a decimal; 0 for a numeric that declares none */
	int scale;
	int length; /* of a char or varchar, in characters; 0 for a bpchar that declares none */

	/* An array's element; a map's key and value; a struct's fields; a union's alternatives. */
	int child_count;
	const struct HiveType **children;
	const char **names; /* of a struct's fields: UTF-8, in lower case */
} HiveType;

/* A type without parameters; for HIVE_DECIMAL, that of a numeric that declares no precision. */
extern const HiveType *hive_type_simple(HiveKind kind);
extern const HiveType *hive_type_decimal(int precision, int scale);
extern const HiveType *hive_type_sized(HiveKind char_or_varchar, int length);
extern const HiveType *hive_type_array(const HiveType *element);

/* Copies the list of children, and the names (NULL unless a struct) in lower case. */
extern const HiveType *hive_type_complex(HiveKind kind, int count, const HiveType *const *children,
										 const char *const *names);

/* Reads "map<string,array<int>>", or raises an error that gives the place. */
extern const HiveType *hive_type_parse(HiveSlice text);

/* As Hive prints it, in UTF-8; an unusual field name comes in backticks. */
extern char *hive_type_text(const HiveType *type);
extern const char *hive_kind_name(HiveKind kind);

extern bool hive_type_equals(const HiveType *a, const HiveType *b);

/* The position of a struct's field, whatever the name's case, or -1. */
extern int hive_type_field(const HiveType *type, HiveSlice name);

/*
 * The Hive type of a Postgres type or domain, or NULL if there is none.  An interval is taken
 * for interval_day_time unless declared in years or months.  "unknown" and "name" have none,
 * as their datums are not laid out as text.
 */
extern const HiveType *hive_type_from_postgres(Oid type, int32 typmod);

/* The built-in type that holds this type's values, or InvalidOid if hive_value does. */
extern Oid hive_type_to_postgres(const HiveType *type, int32 *typmod);

static inline bool
hive_kind_is_integer(HiveKind kind)
{
	return kind >= HIVE_TINYINT && kind <= HIVE_BIGINT;
}

static inline bool
hive_kind_is_number(HiveKind kind)
{
	return kind >= HIVE_TINYINT && kind <= HIVE_DECIMAL;
}

static inline bool
hive_kind_is_string(HiveKind kind)
{
	return kind >= HIVE_STRING && kind <= HIVE_CHAR;
}

static inline bool
hive_kind_is_primitive(HiveKind kind)
{
	return kind < HIVE_ARRAY;
}

/* An array of primitives, which is held in a Postgres array and not in a hive_value. */
static inline bool
hive_type_is_native_array(const HiveType *type)
{
	return type->kind == HIVE_ARRAY && hive_kind_is_primitive(type->children[0]->kind);
}

#endif /* HIVE_TYPE_H */
