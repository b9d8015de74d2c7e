/*
 * like.c
 *		Hive's LIKE.
 *
 * Hive's UDFLike compares bytes when a pattern is text with at most a % at either end.  Any other
 * pattern becomes a regular expression, whose wildcards do not match a line break.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/cache.h"
#include "common/utf8.h"
#include "miscadmin.h"

/* A literal, or a wildcard. */
typedef struct LikeItem
{
	char wildcard;
	HiveSlice literal;
} LikeItem;

typedef struct LikePattern
{
	bool stays_on_line;
	int64 reach; /* so many characters of a string decide the answer */
	int count;
	LikeItem items[FLEXIBLE_ARRAY_MEMBER];
} LikePattern;

static bool
is_wildcard(char c)
{
	return c == '%' || c == '_';
}

static void *
compile_pattern(const HiveSlice *source)
{
	const char *end = hive_slice_end(*source);
	char *unescaped = palloc(source->len);
	int wildcards = 0;
	LikePattern *pattern;
	LikeItem *item = NULL;

	for (const char *p = source->data; p < end; p++)
		wildcards += is_wildcard(*p);
	pattern = palloc0(offsetof(LikePattern, items) + (2 * (Size) wildcards + 1) * sizeof(LikeItem));

	for (const char *p = source->data; p < end; p++)
	{
		if (is_wildcard(*p))
		{
			item = &pattern->items[pattern->count++];
			item->wildcard = *p;
			pattern->stays_on_line |= *p == '_' || (p > source->data && p < end - 1);
			continue;
		}
		if (item == NULL || item->wildcard)
		{
			item = &pattern->items[pattern->count++];
			item->literal.data = unescaped;
		}
		/* A backslash escapes only a wildcard. */
		if (*p == '\\' && p + 1 < end && is_wildcard(p[1]))
			p++;
		*unescaped++ = *p;
		item->literal.len++;
	}

	pattern->reach = (int64) source->len + 1;
	for (int i = 0; i < pattern->count; i++)
		if (pattern->items[i].wildcard == '%' && (pattern->stays_on_line || i < pattern->count - 1))
			pattern->reach = PG_INT32_MAX;
	return pattern;
}

/* The end of what a literal or _ matches at the start of the text, or NULL. */
static const char *
match_item(const LikeItem *item, HiveSlice text)
{
	if (text.len == 0)
		return NULL;
	if (!item->wildcard)
		return *text.data == *item->literal.data &&
					   (item->literal.len == 1 || hive_slice_starts_with(text, item->literal))
				   ? text.data + item->literal.len
				   : NULL;
	if ((int8) *text.data > '\r')
		return text.data + 1;
	text.len = hive_utf8_width(*text.data);
	return hive_has_line_break(text) ? NULL : hive_slice_end(text);
}

/* The next place after the start of the text where the item after a % can match, or NULL. */
static const char *
next_place(const LikePattern *pattern, int index, HiveSlice text)
{
	const LikeItem *item = &pattern->items[index];
	const char *end = hive_slice_end(text);
	const char *next;

	if (text.len == 0)
		return NULL;
	if (index == pattern->count)
		return end;
	next = text.data + hive_utf8_width(*text.data);
	if (item->wildcard)
		return next;
	if (index == pattern->count - 1 && end - next > item->literal.len)
		next = end - item->literal.len;
	return hive_slice_find(hive_slice_between(next, end), item->literal);
}

/* Whether a % may have taken this text.  If not, it may take no more either. */
static inline bool
may_take(const LikePattern *pattern, const char *start, const char *end)
{
	return start == end || !pattern->stays_on_line ||
		   !hive_has_line_break(hive_slice_between(start, end));
}

/* On a mismatch only the latest % needs to take more, as earlier ones gain nothing by it. */
static bool
matches(const LikePattern *pattern, HiveSlice string)
{
	const char *end = hive_slice_end(string);
	const char *p = string.data;
	const char *taken_from = NULL;
	const char *resume_at = NULL;
	int resume_index = 0;

	for (int index = 0;;)
	{
		if (index == pattern->count)
		{
			if (p == end)
				return may_take(pattern, taken_from, resume_at);
		}
		else if (pattern->items[index].wildcard == '%')
		{
			if (!may_take(pattern, taken_from, resume_at))
				return false;
			taken_from = resume_at = p;
			resume_index = ++index;
			continue;
		}
		else if ((p = match_item(&pattern->items[index++], hive_slice_between(p, end))) != NULL)
			continue;

		if (resume_at == NULL)
			return false;
		p = resume_at = next_place(pattern, resume_index, hive_slice_between(resume_at, end));
		if (p == NULL)
			return false;
		index = resume_index;
		CHECK_FOR_INTERRUPTS();
	}
}

PG_FUNCTION_INFO_V1(hive_like);
Datum
hive_like(PG_FUNCTION_ARGS)
{
	const LikePattern *pattern = hive_compiled_arguments(fcinfo, 1, 1, compile_pattern);

	PG_RETURN_BOOL(matches(pattern, hive_leading_characters(PG_GETARG_DATUM(0), pattern->reach)));
}
