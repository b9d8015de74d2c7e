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
#define STEP_SIZE 65536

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

static pg_noinline char *
put_control(char *out, char c)
{
	const char *control = memchr(escaped_controls, c, sizeof(escaped_controls) - 1);

	if (control == NULL)
		return out + sprintf(out, "\\u%04X", c);
	*out++ = '\\';
	*out++ = escape_letters[control - escaped_controls];
	return out;
}

static inline char *
put_byte(char *out, char c)
{
	if (unlikely((uint8) c < ' '))
		return put_control(out, c);
	*out = '\\';
	out += (c == '"') | (c == '\\');
	*out++ = c;
	return out;
}

/* Writes up to a vector's worth of the text, and takes it off. */
static inline char *
put_vector(char *out, HiveSlice *text)
{
	const char *p = text->data;
	int size = Min(text->len, HIVE_VECTOR_SIZE);
	int done = 0;

	*text = hive_slice(p + size, text->len - size);
	if (size == HIVE_VECTOR_SIZE)
	{
		HiveVector bytes = hive_vector_load(p);
		uint32 stops = hive_vector_bits((bytes == '"') | (bytes == '\\') | ((bytes & ~0x1F) == 0));

		/* After an escape the rest is copied again, by a vector that reaches into the next. */
		hive_vector_store(out, bytes);
		for (; stops != 0 && text->len >= HIVE_VECTOR_SIZE; stops &= stops - 1)
		{
			int stop = __builtin_ctz(stops);

			out = put_byte(out + stop - done, p[stop]);
			done = stop + 1;
			hive_vector_store(out, hive_vector_load(p + done));
		}
		if (stops == 0)
			return out + size - done;
	}
	while (done < size)
		out = put_byte(out, p[done++]);
	return out;
}

void
hive_json_append_string(StringInfo buffer, HiveSlice string)
{
	const int room = (UNICODE_ESCAPE_LENGTH + 1) * HIVE_VECTOR_SIZE;

	appendStringInfoCharMacro(buffer, '"');
	while (string.len > 0)
	{
		char *out;
		const char *limit;

		CHECK_FOR_INTERRUPTS();
		if (unlikely(buffer->maxlen - buffer->len <= room))
			enlargeStringInfo(buffer, Max(string.len, room));
		out = buffer->data + buffer->len;
		limit = buffer->data + Min(buffer->maxlen - room, (int64) buffer->len + STEP_SIZE);
		while (string.len > 0 && out < limit)
			out = put_vector(out, &string);
		buffer->len = (int) (out - buffer->data);
	}
	appendStringInfoCharMacro(buffer, '"');
}
