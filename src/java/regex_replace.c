/*
 * regex_replace.c
 *		Matcher.replaceAll: $1 and ${name} are groups, and a backslash quotes any character.
 */
#include "postgres.h"

#include "common/results.h"
#include "java/regex_matcher.h"
#include "java/regex_scan.h"

#define NO_GROUP (-1)

/* Literal text, then a group. */
typedef struct Part
{
	HiveSlice text;
	int group;
} Part;

/* One allocation: this, the parts, the source, the parts' text, and a vector's worth of slack. */
typedef struct HiveRegexReplacement
{
	HiveSlice source;
	int part_count;
	Part parts[FLEXIBLE_ARRAY_MEMBER];
} HiveRegexReplacement;

/* Reads what follows a dollar sign. */
static int
scan_group(const HiveRegex *regex, const char **cursor, const char *end)
{
	int group;

	if (*cursor < end && **cursor == '{')
	{
		const char *name = *cursor + 1;
		const char *brace = memchr(name, '}', end - name);

		if (brace == NULL)
			return NO_GROUP;
		*cursor = brace + 1;
		group = hive_regex_group_named(regex->group_names, pnstrdup(name, brace - name));
		return group > 0 ? group : NO_GROUP;
	}
	if (*cursor == end || !hive_regex_is_digit(**cursor))
		return NO_GROUP;

	/* Further digits count for as long as there is such a group. */
	group = *(*cursor)++ - '0';
	while (*cursor < end && hive_regex_is_digit(**cursor) &&
		   group * 10 + (**cursor - '0') <= hive_regex_group_count(regex))
		group = group * 10 + (*(*cursor)++ - '0');
	return group <= hive_regex_group_count(regex) ? group : NO_GROUP;
}

static void
replacement_error(HiveSlice source, const char *place, const char *problem)
{
	ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
					errmsg("invalid replacement: %s at character %d", problem,
						   hive_utf8_length(hive_slice_between(source.data, place)) + 1),
					errdetail("The replacement is \"%s\".", hive_excerpt(source)),
					errhint("Groups are $1 or ${name}. Write \\$ for a dollar sign and \\\\ for a "
							"backslash.")));
}

/* Returns the number of parts. */
static int
parse_parts(const HiveRegex *regex, HiveSlice source, Part *parts, char *text)
{
	const char *cursor = source.data;
	const char *end = hive_slice_end(source);
	Part *part = parts;

	*part = (Part){hive_slice(text, 0), NO_GROUP};
	while (cursor < end)
	{
		const char *start = cursor++;

		CHECK_FOR_INTERRUPTS();
		if (*start == '$')
		{
			part->group = scan_group(regex, &cursor, end);
			if (part->group == NO_GROUP)
				replacement_error(source, start, "no such group");
			*++part = (Part){hive_slice(text, 0), NO_GROUP};
			continue;
		}
		if (*start == '\\' && cursor++ == end)
			replacement_error(source, start, "nothing follows the backslash");
		*text++ = cursor[-1];
		part->text.len++;
	}
	return (int) (part - parts) + (part->text.len > 0);
}

static pg_noinline void
set_replacement(HiveRegex *regex, HiveSlice source)
{
	HiveRegexReplacement *replacement;
	Size text_offset = sizeof(HiveRegexReplacement) + sizeof(Part);
	char *text;

	for (int i = 0; i < source.len; i++)
		text_offset += source.data[i] == '$' ? sizeof(Part) : 0;
	if (regex->replacement != NULL)
		pfree(regex->replacement);
	regex->replacement = NULL;
	replacement = MemoryContextAllocZero(GetMemoryChunkContext(regex),
										 text_offset + 2 * (Size) source.len + HIVE_VECTOR_SIZE);

	/* Until it is parsed it stands for the empty replacement, which an error leaves valid. */
	regex->replacement = replacement;
	text = (char *) replacement + text_offset;
	replacement->source.data = memcpy(text, source.data, source.len);
	replacement->part_count = parse_parts(regex, source, replacement->parts, text + source.len);
	replacement->source.len = source.len;
}

/* Short text is copied as one vector, if that much can be read before "readable_end". */
static pg_attribute_always_inline void
append_text(StringInfo result, HiveSlice text, const char *readable_end)
{
	if (likely(text.len <= HIVE_VECTOR_SIZE && readable_end - text.data >= HIVE_VECTOR_SIZE &&
			   result->maxlen - result->len > HIVE_VECTOR_SIZE))
	{
		hive_vector_store(result->data + result->len, hive_vector_load(text.data));
		result->len += text.len;
	}
	else
		hive_append(result, text);
}

bool
hive_regex_replace_all(HiveRegex *regex, HiveSlice subject, HiveSlice replacement,
					   StringInfo result)
{
	const char *copied = subject.data;
	const char *end = hive_slice_end(subject);
	const Part *parts, *parts_end;

	if (!hive_regex_find(regex, subject))
		return false;
	if (regex->replacement == NULL || !hive_slice_equals(regex->replacement->source, replacement))
		set_replacement(regex, replacement);
	parts = regex->replacement->parts;
	parts_end = parts + regex->replacement->part_count;
	do
	{
		append_text(result, hive_slice_between(copied, subject.data + regex->groups[0]), end);
		copied = subject.data + regex->groups[1];
		for (const Part *part = parts; part < parts_end; part++)
		{
			append_text(result, part->text, part->text.data + HIVE_VECTOR_SIZE);
			if (part->group != NO_GROUP)
			{
				HiveSlice group = hive_regex_group(regex, part->group);

				CHECK_FOR_INTERRUPTS();
				if (group.data != NULL)
					append_text(result, group, end);
			}
		}
	} while (hive_regex_advance(regex));
	append_text(result, hive_slice_between(copied, end), end);
	return true;
}
