/*
 * literals.c
 *		The values of strings, numbers and names as they are written in a script.
 */
#include "postgres.h"

#include "common/compat.h"
#include "common/encoding.h"
#include "common/utf8.h"
#include "fmgr.h"
#include "hiveql/parse/nodes.h"
#include "hiveql/parse/tokens.h"
#include "java/case_map.h"
#include "java/decimal.h"
#include "mb/pg_wchar.h"
#include "utils/builtins.h"

#define HEX_DIGITS "0123456789abcdefABCDEF"

const char *
hiveql_fold_name(const char *name)
{
	HiveSlice slice = hive_slice_from_cstring(name);
	char *folded;

	if (!hive_is_ascii(slice))
		return TextDatumGetCString(hive_change_case(hive_from_server(slice), HIVE_LOWER_CASE));

	folded = pstrdup(name);
	for (char *c = folded; *c; c++)
		*c = (char) pg_ascii_tolower(*c);
	return folded;
}

const char *
hiveql_unquote_name(HiveSlice quoted, int location)
{
	char *name = palloc(quoted.len);
	int length = 0;

	for (int i = 1; i < quoted.len - 1; i += quoted.data[i] == '`' ? 2 : 1)
		name[length++] = quoted.data[i];
	name[length] = '\0';

	if (length == 0)
		ereport(ERROR, (errcode(ERRCODE_SYNTAX_ERROR), errmsg("a name cannot be empty"),
						hiveql_errposition(location)));
	return name;
}

void
hiveql_refuse_nul(int location)
{
	ereport(ERROR,
			(errcode(ERRCODE_UNTRANSLATABLE_CHARACTER),
			 errmsg("a string cannot hold the NUL character"),
			 errdetail("PostgreSQL cannot store it in text."),
			 errhint("Use another character, such as \\001, or a binary value from unhex()."),
			 hiveql_errposition(location)));
}

/* The code unit of \uXXXX at this place, or -1. */
static int32
read_code_unit(const char *escape)
{
	char digits[5];

	if (escape[0] != '\\' || escape[1] != 'u')
		return -1;
	snprintf(digits, sizeof(digits), "%.4s", escape + 2);
	return strspn(digits, HEX_DIGITS) == 4 ? (int32) strtol(digits, NULL, 16) : -1;
}

/* Appends the character of one \uXXXX, or of a surrogate pair, and returns the end of it. */
static const char *
unescape_unicode(const char *escape, StringInfo value, int location)
{
	const int width = 6;
	int32 code = read_code_unit(escape);
	char utf8[HIVE_UTF8_MAX_WIDTH];
	HiveSlice character;

	if (code >= 0 && U16_IS_LEAD(code) && U16_IS_TRAIL(read_code_unit(escape + width)))
	{
		escape += width;
		code = U16_GET_SUPPLEMENTARY(code, read_code_unit(escape));
	}
	if (code < 0 || U16_IS_SURROGATE(code))
		ereport(ERROR, (errcode(ERRCODE_INVALID_ESCAPE_SEQUENCE),
						errmsg("invalid Unicode escape in a string"),
						errhint("\\u takes four hexadecimal digits, and surrogates come in pairs. "
								"Write a backslash as \\\\."),
						hiveql_errposition(location)));

	character = hive_slice_between(utf8, hive_utf8_put(utf8, code));
	if (code >= 0x80)
		character = hive_to_server(character);
	appendBinaryStringInfo(value, character.data, character.len);
	return escape + width;
}

static bool
is_octal(char c)
{
	return c >= '0' && c <= '7';
}

/* Appends what the backslash at "escape" stands for, and returns the end of the sequence. */
static const char *
unescape_one(const char *escape, const char *end, StringInfo value, int location)
{
	static const char letters[] = "0bnrtZ";
	static const char meanings[] = "\0\b\n\r\t\x1a";
	const char *letter = strchr(letters, escape[1]);

	/* Too near the end of the literal for four digits, Hive reads \u as a plain u. */
	if (escape[1] == 'u' && end - escape > 6)
		return unescape_unicode(escape, value, location);

	if ((escape[1] == '0' || escape[1] == '1') && is_octal(escape[2]) && is_octal(escape[3]))
	{
		appendStringInfoChar(
			value, (char) ((escape[1] - '0') << 6 | (escape[2] - '0') << 3 | (escape[3] - '0')));
		return escape + 4;
	}

	/* These two keep their backslash for LIKE. */
	if (escape[1] == '%' || escape[1] == '_')
		appendStringInfoChar(value, '\\');
	appendStringInfoChar(value, *(letter ? meanings + (letter - letters) : escape + 1));
	return escape + 2;
}

/* The text is one quoted string or several, which are joined. */
const char *
hiveql_unescape(HiveSlice quoted, int location)
{
	const char *end = hive_slice_end(quoted);
	char quote = '\0';

	/* No escape grows, and a script may hold a million short strings. */
	StringInfoData value = {.data = palloc0(quoted.len + 1), .maxlen = quoted.len + 1};

	for (const char *c = quoted.data; c < end;)
	{
		if (quote && *c == '\\')
		{
			c = unescape_one(c, end, &value, location);
			continue;
		}
		if (*c == quote)
			quote = '\0';
		else if (quote)
			appendStringInfoCharMacro(&value, *c);
		else if (*c == '\'' || *c == '"')
			quote = *c;
		c++;
	}

	if (value.len == 1 && value.data[0] == '\0')
		return NULL;
	if (memchr(value.data, '\0', value.len))
		hiveql_refuse_nul(location);
	return value.data;
}

/* _UTF-8 0x6162 or _UTF-8 'ab': bytes in the named encoding. */
const char *
hiveql_decode_charset(const char *literal, int location)
{
	size_t name_length = strcspn(literal, " \t\r\n\f'");
	const char *name = pnstrdup(literal + 1, name_length - 1);
	const char *digits = literal + name_length + strcspn(literal + name_length, "0'");
	int encoding = pg_char_to_encoding(name);
	HiveSlice bytes;

	if (encoding < 0)
		hiveql_unsupported(location, psprintf("the character set %s", name), NULL);

	if (*digits == '\'')
	{
		const char *value = hiveql_unescape(hive_slice_from_cstring(digits), location);

		bytes = value ? hive_from_server(hive_slice_from_cstring(value)) : HIVE_LITERAL("\0");
	}
	else
	{
		char *decoded = palloc(strlen(digits));

		bytes = hive_slice(decoded, (int) hex_decode(digits + 2, strlen(digits + 2), decoded));
	}

	if (memchr(bytes.data, '\0', bytes.len))
		hiveql_refuse_nul(location);
	return pg_any_to_server(pnstrdup(bytes.data, bytes.len), bytes.len, encoding);
}

static void
refuse_number(const char *text, const char *type, int location)
{
	ereport(ERROR,
			(errcode(ERRCODE_NUMERIC_VALUE_OUT_OF_RANGE),
			 errmsg("%s is out of range for %s", hive_excerpt(hive_slice_from_cstring(text)), type),
			 hiveql_errposition(location)));
}

/* Trailing zeros do not count: 1.50 is a decimal(2,1).  NULL if there are too many digits. */
static HiveExpr *
decimal_literal(HiveSlice digits, int location)
{
	HiveDecimal value;
	char text[HIVE_NUMBER_BUFFER_SIZE];
	int precision = 1;

	if (!hive_parse_decimal(digits, &value))
		return NULL;
	hive_decimal_strip(&value);
	while (value.magnitude >= hive_powers_of_ten[precision])
		precision++;

	return hiveql_make_literal(hive_type_decimal(Max(precision, value.scale), value.scale),
							   pnstrdup(text, hive_format_decimal(&value, 0, text)), location);
}

/* NULL if the digits are no integer of that kind. */
static HiveExpr *
integer_literal(HiveSlice digits, HiveKind kind, int64 limit, int location)
{
	int64 value;

	if (memchr(digits.data, '.', digits.len) || !hive_parse_integer(digits, &value) ||
		value > limit)
		return NULL;

	while (digits.len > 1 && digits.data[0] == '0')
		digits = hive_slice(digits.data + 1, digits.len - 1);
	return hiveql_make_literal(hive_type_simple(kind), pnstrdup(digits.data, digits.len), location);
}

static HiveExpr *
suffixed_integer(const char *text, HiveKind kind, int64 limit, int location)
{
	HiveExpr *literal =
		integer_literal(hive_slice(text, (int) strlen(text) - 1), kind, limit, location);

	if (!literal)
		refuse_number(text, hive_kind_name(kind), location);
	return literal;
}

/* Without a suffix, a number is the first of int, bigint, decimal and double that holds it. */
HiveExpr *
hiveql_number(const char *text, int location)
{
	HiveSlice digits = hive_slice_from_cstring(text);
	HiveExpr *literal = NULL;

	switch (pg_ascii_toupper(text[digits.len - 1]))
	{
		case 'Y':
			return suffixed_integer(text, HIVE_TINYINT, PG_INT8_MAX, location);
		case 'S':
			return suffixed_integer(text, HIVE_SMALLINT, PG_INT16_MAX, location);
		case 'L':
			return suffixed_integer(text, HIVE_BIGINT, PG_INT64_MAX, location);
		case 'D':
			digits.len--;
			if (pg_ascii_toupper(text[digits.len - 1]) != 'B')
				break;
			literal = decimal_literal(hive_slice(text, digits.len - 1), location);
			return literal ? literal
						   : hiveql_make_cast(
								 hiveql_make_literal(hive_type_simple(HIVE_VOID), NULL, location),
								 hive_type_decimal(1, 0), location);
		default:
			if (strpbrk(text, "eE"))
				break;
			literal = integer_literal(digits, HIVE_INT, PG_INT32_MAX, location);
			if (!literal)
				literal = integer_literal(digits, HIVE_BIGINT, PG_INT64_MAX, location);
			if (!literal)
				literal = decimal_literal(digits, location);
	}
	return literal ? literal
				   : hiveql_make_literal(hive_type_simple(HIVE_DOUBLE), pnstrdup(text, digits.len),
										 location);
}

int
hiveql_integer(const char *text, int location)
{
	int64 value = 0;

	if (!hive_parse_integer(hive_slice_from_cstring(text), &value) || value > PG_INT32_MAX)
		refuse_number(text, "int", location);
	return (int) value;
}

/* 100B, 10K, 10M or 1G. */
double
hiveql_byte_count(const char *text, int location)
{
	static const char units[] = "BKMG";
	size_t digits = strspn(text, "0123456789");
	const char *unit = strchr(units, pg_ascii_toupper(text[digits]));

	if (digits == 0 || strlen(text) != digits + 1 || !unit)
		ereport(ERROR, (errcode(ERRCODE_SYNTAX_ERROR), errmsg("invalid sample size \"%s\"", text),
						errhint("Write a size such as 100M, 10 PERCENT or 5 ROWS."),
						hiveql_errposition(location)));
	return strtod(text, NULL) * (1 << 10 * (unit - units));
}
