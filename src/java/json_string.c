/*
 * json_string.c
 *		The escapes of JSON strings, in both directions.
 */
#include "postgres.h"

#include <unicode/utf16.h>

#include "common/results.h"
#include "common/simd.h"
#include "common/utf8.h"
#include "java/json.h"
#include "miscadmin.h"

#define UNICODE_ESCAPE_LENGTH 6

static const char escape_letters[] = "btnfr";
static const char escaped_controls[] = "\b\t\n\f\r";

static int32
code_unit(const char *escape)
{
	int32 unit = 0;

	for (int i = 2; i < UNICODE_ESCAPE_LENGTH; i++)
		unit = unit * 16 + (escape[i] <= '9' ? escape[i] - '0' : (escape[i] | 0x20) - 'a' + 10);
	return unit;
}

/* Half a surrogate pair becomes "?", as it does when Java writes UTF-8. */
static int32
read_unicode_escape(const char **cursor, const char *end)
{
	int32 first = code_unit(*cursor);
	const char *next = *cursor + UNICODE_ESCAPE_LENGTH;

	*cursor = next;
	if (U16_IS_LEAD(first) && next < end && next[0] == '\\' && next[1] == 'u' &&
		U16_IS_TRAIL(code_unit(next)))
	{
		*cursor += UNICODE_ESCAPE_LENGTH;
		return U16_GET_SUPPLEMENTARY(first, code_unit(next));
	}
	return U16_IS_SURROGATE(first) ? '?' : first;
}

HiveSlice
hive_json_unescape(HiveSlice escaped)
{
	const char *p = escaped.data;
	const char *end = hive_slice_end(escaped);
	char *result = palloc(escaped.len);
	char *out = result;

	while (p < end)
	{
		if (*p != '\\')
			*out++ = *p++;
		else if (p[1] == 'u')
			out = hive_utf8_put(out, read_unicode_escape(&p, end));
		else
		{
			const char *letter = strchr(escape_letters, p[1]);

			CHECK_FOR_INTERRUPTS();
			*out++ = letter ? escaped_controls[letter - escape_letters] : p[1];
			p += 2;
		}
	}
	return hive_slice_between(result, out);
}

static const char *
skip_unescaped(const char *p, const char *end)
{
	for (; end - p >= HIVE_VECTOR_SIZE; p += HIVE_VECTOR_SIZE)
	{
		HiveVector bytes = hive_vector_load(p);
		uint32 stops = hive_vector_bits((bytes == '"') | (bytes == '\\') | ((bytes & ~0x1F) == 0));

		if (stops != 0)
			return p + __builtin_ctz(stops);
	}
	while (p < end && *p != '"' && *p != '\\' && (uint8) *p >= ' ')
		p++;
	return p;
}

static void
append_escape(StringInfo buffer, char c)
{
	const char *control = memchr(escaped_controls, c, sizeof(escaped_controls) - 1);

	appendStringInfoCharMacro(buffer, '\\');
	if (control != NULL)
		appendStringInfoCharMacro(buffer, escape_letters[control - escaped_controls]);
	else if (c < ' ')
		appendStringInfo(buffer, "u%04X", c);
	else
		appendStringInfoCharMacro(buffer, c);
}

void
hive_json_append_string(StringInfo buffer, HiveSlice string)
{
	const char *end = hive_slice_end(string);

	appendStringInfoCharMacro(buffer, '"');
	for (const char *p = string.data;;)
	{
		const char *stop = skip_unescaped(p, end);

		hive_append(buffer, hive_slice_between(p, stop));
		if (stop == end)
			break;
		CHECK_FOR_INTERRUPTS();
		append_escape(buffer, *stop);
		p = stop + 1;
	}
	appendStringInfoCharMacro(buffer, '"');
}
