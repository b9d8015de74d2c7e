/*
 * json_tokens.h
 *		Stepping over the strings, numbers and words of a padded JSON text.
 *
 * Only for json_parse.c and json_layout.c.
 */
#ifndef HIVE_JSON_TOKENS_H
#define HIVE_JSON_TOKENS_H

#include "common/simd.h"
#include "java/json.h"
#include "java/number_text.h"

/* The first quote, backslash or NUL. */
static inline const char *
skip_plain_text(const char *p)
{
	for (;; p += HIVE_VECTOR_SIZE)
	{
		HiveVector bytes = hive_vector_load(p);
		uint32 stops = hive_vector_bits((bytes == '"') | (bytes == '\\') | (bytes == 0));

		if (likely(stops != 0))
			return p + __builtin_ctz(stops);
	}
}

static inline const char *
skip_digits(const char *p)
{
	for (;; p += HIVE_VECTOR_SIZE)
	{
		HiveVector bytes = hive_vector_load(p);
		uint32 stops = hive_vector_bits((bytes < '0') | (bytes > '9'));

		if (likely(stops != 0))
			return p + __builtin_ctz(stops);
	}
}

/* From a string's first backslash to its closing quote; NULL if it is malformed. */
static pg_noinline const char *
skip_escaped_text(const char *p)
{
	while (*p == '\\' && p[1] != '\0')
	{
		if (p[1] == 'u')
			for (int i = 2; i < 6; i++)
				if (!isxdigit((uint8) p[i]))
					return NULL;
		p = skip_plain_text(p + 2);
	}
	return *p == '"' ? p : NULL;
}

/* These return the end of a token, or NULL if it is malformed. */
static inline const char *
finish_string(const char *p, HiveJsonKind *kind)
{
	*kind = HIVE_JSON_STRING;
	if (likely(*p == '"'))
		return p + 1;
	*kind = HIVE_JSON_ESCAPED_STRING;
	p = skip_escaped_text(p);
	return p ? p + 1 : NULL;
}

static pg_attribute_always_inline const char *
scan_number(const char *p, HiveJsonKind *kind)
{
	if (*p == '-')
		p++;
	if (unlikely(!hive_is_digit(*p) || (*p == '0' && hive_is_digit(p[1]))))
		return NULL;
	p = skip_digits(p);
	*kind = HIVE_JSON_INTEGER;
	if (*p == '.')
	{
		if (unlikely(!hive_is_digit(*++p)))
			return NULL;
		p = skip_digits(p);
		*kind = HIVE_JSON_REAL;
	}
	if (unlikely((*p | 0x20) == 'e'))
	{
		p += p[1] == '+' || p[1] == '-' ? 2 : 1;
		if (!hive_is_digit(*p))
			return NULL;
		p = skip_digits(p);
		*kind = HIVE_JSON_REAL;
	}
	return p;
}

static pg_attribute_always_inline const char *
scan_scalar(const char *p, HiveJsonKind *kind)
{
	if (*p == '"')
		return finish_string(skip_plain_text(p + 1), kind);
	if (*p <= '9')
		return scan_number(p, kind);
	*kind = *p == 'n' ? HIVE_JSON_NULL : *p == 't' ? HIVE_JSON_TRUE : HIVE_JSON_FALSE;
	if (memcmp(p, "null", 4) == 0 || memcmp(p, "true", 4) == 0)
		return p + 4;
	return memcmp(p, "false", 5) == 0 ? p + 5 : NULL;
}

#endif /* HIVE_JSON_TOKENS_H */
