/*
 * hive_type.c
 *		Hive's types: their descriptors, their text, and their match with Postgres's types.
 */
#include "postgres.h"

#include "access/htup_details.h"
#include "catalog/pg_type.h"
#include "common/compat.h"
#include "common/encoding.h"
#include "common/hive_type.h"
#include "common/utf8.h"
#include "miscadmin.h"
#include "utils/datetime.h"
#include "utils/lsyscache.h"
#include "utils/syscache.h"
#include "utils/timestamp.h"

#define DEFAULT_PRECISION 10

#define KIND(kind_, name, postgres) [kind_] = {{.kind = (kind_)}, (name), (postgres)}

static const struct
{
	HiveType type;
	const char *name;
	Oid postgres;
} kinds[] = {
	KIND(HIVE_VOID, "void", TEXTOID),
	KIND(HIVE_BOOLEAN, "boolean", BOOLOID),
	KIND(HIVE_TINYINT, "tinyint", INT2OID),
	KIND(HIVE_SMALLINT, "smallint", INT2OID),
	KIND(HIVE_INT, "int", INT4OID),
	KIND(HIVE_BIGINT, "bigint", INT8OID),
	KIND(HIVE_FLOAT, "float", FLOAT4OID),
	KIND(HIVE_DOUBLE, "double", FLOAT8OID),
	KIND(HIVE_DECIMAL, "decimal", NUMERICOID),
	KIND(HIVE_STRING, "string", TEXTOID),
	KIND(HIVE_VARCHAR, "varchar", VARCHAROID),
	KIND(HIVE_CHAR, "char", BPCHAROID),
	KIND(HIVE_BINARY, "binary", BYTEAOID),
	KIND(HIVE_DATE, "date", DATEOID),
	KIND(HIVE_TIMESTAMP, "timestamp", TIMESTAMPOID),
	KIND(HIVE_INTERVAL_YEAR_MONTH, "interval_year_month", INTERVALOID),
	KIND(HIVE_INTERVAL_DAY_TIME, "interval_day_time", INTERVALOID),
	KIND(HIVE_ARRAY, "array", InvalidOid),
	KIND(HIVE_MAP, "map", InvalidOid),
	KIND(HIVE_STRUCT, "struct", InvalidOid),
	KIND(HIVE_UNION, "uniontype", InvalidOid),
	KIND(HIVE_UNTYPED, "hive_value", InvalidOid),
};

typedef struct TypeParser
{
	HiveSlice text;
	const char *cursor;
	int depth;
} TypeParser;

static const HiveType *parse_type(TypeParser *parser);

const char *
hive_kind_name(HiveKind kind)
{
	return kinds[kind].name;
}

const HiveType *
hive_type_simple(HiveKind kind)
{
	return &kinds[kind].type;
}

static HiveType *
copy_of(HiveType type)
{
	return memcpy(palloc(sizeof(type)), &type, sizeof(type));
}

const HiveType *
hive_type_decimal(int precision, int scale)
{
	return copy_of((HiveType){.kind = HIVE_DECIMAL, .precision = precision, .scale = scale});
}

const HiveType *
hive_type_sized(HiveKind char_or_varchar, int length)
{
	return copy_of((HiveType){.kind = char_or_varchar, .length = length});
}

const HiveType *
hive_type_array(const HiveType *element)
{
	return hive_type_complex(HIVE_ARRAY, 1, &element, NULL);
}

const HiveType *
hive_type_complex(HiveKind kind, int count, const HiveType *const *children,
				  const char *const *names)
{
	HiveType *type = copy_of((HiveType){.kind = kind, .child_count = count});

	type->children = palloc(count * sizeof(HiveType *));
	type->names = kind == HIVE_STRUCT ? palloc(count * sizeof(char *)) : NULL;
	for (int i = 0; i < count; i++)
	{
		type->children[i] = children[i];
		if (kind == HIVE_STRUCT)
		{
			char *name = pstrdup(names[i]);

			for (char *letter = name; *letter; letter++)
				*letter = (char) pg_ascii_tolower(*letter);
			type->names[i] = name;
		}
	}
	return type;
}

bool
hive_type_equals(const HiveType *a, const HiveType *b)
{
	check_stack_depth();
	if (a->kind != b->kind || a->precision != b->precision || a->scale != b->scale ||
		a->length != b->length || a->child_count != b->child_count)
		return false;
	for (int i = 0; i < a->child_count; i++)
		if (!hive_type_equals(a->children[i], b->children[i]) ||
			(a->kind == HIVE_STRUCT && strcmp(a->names[i], b->names[i]) != 0))
			return false;
	return true;
}

int
hive_type_field(const HiveType *type, HiveSlice name)
{
	for (int i = 0; i < type->child_count; i++)
		if (hive_slice_equals_ignoring_ascii_case(hive_slice_from_cstring(type->names[i]), name))
			return i;
	return -1;
}

static bool
is_word_byte(char byte)
{
	char lower = (char) pg_ascii_tolower(byte);

	return (lower >= 'a' && lower <= 'z') || (byte >= '0' && byte <= '9') || byte == '_' ||
		   byte == '$' || byte == '.' || IS_HIGHBIT_SET(byte);
}

static void
append_field_name(StringInfo out, const char *name)
{
	bool plain = name[0] != '\0';

	for (const char *byte = name; *byte; byte++)
		plain &= is_word_byte(*byte);
	if (plain)
	{
		appendStringInfoString(out, name);
		return;
	}
	appendStringInfoChar(out, '`');
	for (const char *byte = name; *byte; byte++)
	{
		if (*byte == '`')
			appendStringInfoChar(out, '`');
		appendStringInfoChar(out, *byte);
	}
	appendStringInfoChar(out, '`');
}

static void
append_type(StringInfo out, const HiveType *type)
{
	check_stack_depth();
	if (type->kind == HIVE_DECIMAL && type->precision == 0)
	{
		/* A bare "decimal" would mean decimal(10,0). */
		appendStringInfoString(out, "numeric");
		return;
	}
	appendStringInfoString(out, hive_kind_name(type->kind));
	if (type->kind == HIVE_DECIMAL)
		appendStringInfo(out, "(%d,%d)", type->precision, type->scale);
	else if (type->length > 0)
		appendStringInfo(out, "(%d)", type->length);
	if (hive_kind_is_primitive(type->kind) || type->kind == HIVE_UNTYPED)
		return;

	appendStringInfoChar(out, '<');
	for (int i = 0; i < type->child_count; i++)
	{
		if (i > 0)
			appendStringInfoChar(out, ',');
		if (type->kind == HIVE_STRUCT)
		{
			append_field_name(out, type->names[i]);
			appendStringInfoChar(out, ':');
		}
		append_type(out, type->children[i]);
	}
	appendStringInfoChar(out, '>');
}

char *
hive_type_text(const HiveType *type)
{
	StringInfoData out;

	initStringInfo(&out);
	append_type(&out, type);
	return out.data;
}

static void
fail_at(const TypeParser *parser, const char *place, const char *problem)
{
	ereport(ERROR,
			(errcode(ERRCODE_INVALID_PARAMETER_VALUE),
			 errmsg("invalid Hive type \"%s\"", hive_excerpt(parser->text)),
			 errdetail("At character %d: %s.",
					   hive_utf8_length(hive_slice_between(parser->text.data, place)) + 1, problem),
			 errhint("Write the type as in Hive's CREATE TABLE, such as %s.",
					 "map<string,array<decimal(10,2)>>")));
}

/* Skips white space, and tells whether any text is left. */
static bool
has_more(TypeParser *parser)
{
	const char *end = hive_slice_end(parser->text);

	while (parser->cursor < end && (uint8) *parser->cursor <= ' ')
		parser->cursor++;
	return parser->cursor < end;
}

static bool
take(TypeParser *parser, char symbol)
{
	if (!has_more(parser) || *parser->cursor != symbol)
		return false;
	parser->cursor++;
	return true;
}

static void
expect(TypeParser *parser, char symbol)
{
	if (!take(parser, symbol))
		fail_at(parser, parser->cursor, psprintf("expected \"%c\"", symbol));
}

static HiveSlice
parse_word(TypeParser *parser)
{
	const char *start;

	(void) has_more(parser);
	start = parser->cursor;
	while (parser->cursor < hive_slice_end(parser->text) && is_word_byte(*parser->cursor))
		parser->cursor++;
	return hive_slice_between(start, parser->cursor);
}

static int
parse_parameter(TypeParser *parser, const char *what, int min, int max)
{
	HiveSlice word = parse_word(parser);
	int value = word.len > 0 ? 0 : -1;

	for (int i = 0; i < word.len && value >= 0 && value <= max; i++)
		value = isdigit((uint8) word.data[i]) ? value * 10 + (word.data[i] - '0') : -1;
	if (value < min || value > max)
		fail_at(parser, word.data, psprintf("expected a %s from %d to %d", what, min, max));
	return value;
}

static const HiveType *
parse_decimal(TypeParser *parser)
{
	int precision = DEFAULT_PRECISION;
	int scale = 0;

	if (take(parser, '('))
	{
		precision = parse_parameter(parser, "precision", 1, HIVE_TYPE_MAX_PRECISION);
		if (take(parser, ','))
			scale = parse_parameter(parser, "scale", 0, precision);
		expect(parser, ')');
	}
	return hive_type_decimal(precision, scale);
}

static const HiveType *
parse_sized(TypeParser *parser, HiveKind kind)
{
	int length;

	expect(parser, '(');
	length = parse_parameter(parser, "length", 1,
							 kind == HIVE_CHAR ? HIVE_TYPE_MAX_CHAR : HIVE_TYPE_MAX_VARCHAR);
	expect(parser, ')');
	return hive_type_sized(kind, length);
}

static char *
parse_field_name(TypeParser *parser)
{
	const char *end = hive_slice_end(parser->text);
	char *name;
	int length = 0;
	const char *start;

	if (!take(parser, '`'))
	{
		HiveSlice word = parse_word(parser);

		if (word.len == 0)
			fail_at(parser, word.data, "expected a field name");
		return pnstrdup(word.data, word.len);
	}

	/* Two backticks stand for one. */
	for (start = parser->cursor;; parser->cursor++)
	{
		if (parser->cursor == end)
			fail_at(parser, start - 1, "the backtick is not closed");
		if (*parser->cursor == '`' && (++parser->cursor == end || *parser->cursor != '`'))
			break;
	}
	name = palloc0(parser->cursor - start);
	for (const char *byte = start; byte < parser->cursor - 1; byte += *byte == '`' ? 2 : 1)
		name[length++] = *byte;
	return name;
}

static const HiveType *
parse_complex(TypeParser *parser, HiveKind kind)
{
	int capacity = 2;
	int count = 0;
	int fixed_count = kind == HIVE_ARRAY ? 1 : kind == HIVE_MAP ? 2 : 0;
	const HiveType **children = palloc(capacity * sizeof(HiveType *));
	const char **names = palloc(capacity * sizeof(char *));

	if (++parser->depth > HIVE_MAX_NESTING)
		fail_at(parser, parser->cursor,
				psprintf("types nest at most %d levels deep", HIVE_MAX_NESTING));
	expect(parser, '<');

	/* struct() with no arguments has such a type. */
	while (count > 0 || kind != HIVE_STRUCT || !take(parser, '>'))
	{
		const char *start = parser->cursor;

		CHECK_FOR_INTERRUPTS();
		if (count == capacity)
		{
			capacity *= 2;
			children = repalloc(children, capacity * sizeof(HiveType *));
			names = repalloc(names, capacity * sizeof(char *));
		}
		if (kind == HIVE_STRUCT)
		{
			names[count] = parse_field_name(parser);
			expect(parser, ':');
		}
		children[count++] = parse_type(parser);
		if (kind == HIVE_MAP && count == 1 && !hive_kind_is_primitive(children[0]->kind))
			fail_at(parser, start, "a map's key must have a primitive type");

		if (count < fixed_count)
			expect(parser, ',');
		else if (count == fixed_count || !take(parser, ','))
		{
			expect(parser, '>');
			break;
		}
	}
	parser->depth--;
	return hive_type_complex(kind, count, children, names);
}

static HiveKind
parse_kind(TypeParser *parser)
{
	HiveSlice word = parse_word(parser);

	if (hive_slice_equals_ignoring_ascii_case(word, HIVE_LITERAL("integer")))
		return HIVE_INT;
	if (hive_slice_equals_ignoring_ascii_case(word, HIVE_LITERAL("numeric")))
		return HIVE_DECIMAL;
	for (HiveKind kind = HIVE_VOID; kind < HIVE_UNTYPED; kind++)
		if (hive_slice_equals_ignoring_ascii_case(word, hive_slice_from_cstring(kinds[kind].name)))
			return kind;
	fail_at(parser, word.data,
			word.len == 0 ? "expected a type"
						  : psprintf("Hive has no type \"%s\"", hive_excerpt(word)));
	pg_unreachable();
}

static const HiveType *
parse_type(TypeParser *parser)
{
	HiveKind kind = parse_kind(parser);

	if (kind == HIVE_DECIMAL)
		return parse_decimal(parser);
	if (kind == HIVE_CHAR || kind == HIVE_VARCHAR)
		return parse_sized(parser, kind);
	if (!hive_kind_is_primitive(kind))
		return parse_complex(parser, kind);
	if (kind == HIVE_DOUBLE)
	{
		const char *before = parser->cursor;

		if (!hive_slice_equals_ignoring_ascii_case(parse_word(parser), HIVE_LITERAL("precision")))
			parser->cursor = before;
	}
	return hive_type_simple(kind);
}

const HiveType *
hive_type_parse(HiveSlice text)
{
	TypeParser parser = {.text = text, .cursor = text.data};
	const HiveType *type = parse_type(&parser);

	if (has_more(&parser))
		fail_at(&parser, parser.cursor, "expected the end of the type");
	return type;
}

/* Our own types have no fixed OIDs, and may be in any schema. */
static const HiveType *
from_extension_type(Oid type)
{
	HeapTuple tuple = SearchSysCache1(TYPEOID, ObjectIdGetDatum(type));
	const HiveType *result = NULL;
	Form_pg_type form;
	const char *name;

	if (!HeapTupleIsValid(tuple))
		return NULL;
	form = (Form_pg_type) GETSTRUCT(tuple);

	/* Only a superuser can create a base type. */
	name = form->typtype == TYPTYPE_BASE ? NameStr(form->typname) : "";
	if (strcmp(name, "hive_value") == 0)
		result = hive_type_simple(HIVE_UNTYPED);
	else if (strcmp(name, "hive_string") == 0 || strcmp(name, "hive_text") == 0)
		result = hive_type_simple(HIVE_STRING);
	ReleaseSysCache(tuple);
	return result;
}

/* A declared size that Hive has no type for counts as none. */
static const HiveType *
from_typmod(HiveKind kind, int32 typmod)
{
	int size = typmod - VARHDRSZ;
	int precision = size >> 16;
	int scale = size & 0xFFFF;

	if (kind == HIVE_DECIMAL)
		return size >= 0 && precision <= HIVE_TYPE_MAX_PRECISION && scale <= precision
				   ? hive_type_decimal(precision, scale)
				   : hive_type_simple(HIVE_DECIMAL);
	if (kind == HIVE_CHAR)
		return size > 0 && size <= HIVE_TYPE_MAX_CHAR ? hive_type_sized(kind, size)
													  : hive_type_simple(HIVE_CHAR);
	return size > 0 && size <= HIVE_TYPE_MAX_VARCHAR ? hive_type_sized(kind, size)
													 : hive_type_simple(HIVE_STRING);
}

const HiveType *
hive_type_from_postgres(Oid type, int32 typmod)
{
	const int year_month = INTERVAL_MASK(YEAR) | INTERVAL_MASK(MONTH);
	Oid element;

	type = getBaseTypeAndTypmod(type, &typmod);
	switch (type)
	{
		case INT2OID:
			return hive_type_simple(HIVE_SMALLINT);
		case NUMERICOID:
			return from_typmod(HIVE_DECIMAL, typmod);
		case VARCHAROID:
			return from_typmod(HIVE_VARCHAR, typmod);
		case BPCHAROID:
			return from_typmod(HIVE_CHAR, typmod);
		case INTERVALOID:
			return hive_type_simple(typmod >= 0 && (INTERVAL_RANGE(typmod) & ~year_month) == 0
										? HIVE_INTERVAL_YEAR_MONTH
										: HIVE_INTERVAL_DAY_TIME);
		default:
			break;
	}
	for (HiveKind kind = HIVE_BOOLEAN; kind < HIVE_ARRAY; kind++)
		if (kinds[kind].postgres == type)
			return hive_type_simple(kind);

	element = get_element_type(type);
	if (OidIsValid(element))
	{
		const HiveType *child = hive_type_from_postgres(element, typmod);

		return child != NULL && hive_kind_is_primitive(child->kind) ? hive_type_array(child) : NULL;
	}
	return from_extension_type(type);
}

Oid
hive_type_to_postgres(const HiveType *type, int32 *typmod)
{
	if (hive_type_is_native_array(type))
		return get_array_type(hive_type_to_postgres(type->children[0], typmod));

	if (type->precision > 0)
		*typmod = ((type->precision << 16) | type->scale) + VARHDRSZ;
	else if (type->length > 0)
		*typmod = type->length + VARHDRSZ;
	else if (type->kind == HIVE_INTERVAL_YEAR_MONTH)
		*typmod =
			INTERVAL_TYPMOD(INTERVAL_FULL_PRECISION, INTERVAL_MASK(YEAR) | INTERVAL_MASK(MONTH));
	else
		*typmod = -1;
	return kinds[type->kind].postgres;
}
