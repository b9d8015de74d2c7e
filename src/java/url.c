/*
 * url.c
 *		The parts of a URL, as java.net.URL finds them.
 */
#include "postgres.h"

#include <unicode/uchar.h>

#include "common/simd.h"
#include "common/utf8.h"
#include "java/url.h"

#define IPV6_GROUPS 8
#define MAX_IPV4_LENGTH 15

static const HiveSlice protocols[] = {{"http", 4},	 {"https", 5}, {"ftp", 3},	 {"file", 4},
									  {"mailto", 6}, {"jar", 3},   {"netdoc", 6}};

/* Copying this is quicker than clearing the parts. */
static const HiveUrl no_parts = {.host = {"", 0}};

/* Characters that turn into a delimiter when a host name is normalized. */
static const int32 disguised_delimiters[] = {0x2047, 0x2048, 0x2049, 0x2100, 0x2101, 0x2105,
											 0x2106, 0x2A74, 0xFE55, 0xFE56, 0xFE5F, 0xFE6B,
											 0xFF03, 0xFF0F, 0xFF1A, 0xFF1F, 0xFF20};

static pg_attribute_always_inline bool
skip_prefix(HiveSlice *text, HiveSlice prefix)
{
	if (text->len < prefix.len ||
		!hive_slice_equals_ignoring_ascii_case(hive_slice(text->data, prefix.len), prefix))
		return false;
	*text = hive_slice(text->data + prefix.len, text->len - prefix.len);
	return true;
}

/* Ends the text at a delimiter found in it, and returns what follows; nothing for NULL. */
static HiveSlice
cut_at(HiveSlice *text, const char *delimiter)
{
	const char *end = hive_slice_end(*text);

	if (delimiter == NULL)
		return hive_slice(NULL, 0);
	text->len = (int) (delimiter - text->data);
	return hive_slice_between(delimiter + 1, end);
}

static HiveSlice
cut(HiveSlice *text, char delimiter)
{
	return cut_at(text, memchr(text->data, delimiter, text->len));
}

static const char *
find_last(HiveSlice text, HiveSlice needle)
{
	for (int i = text.len - needle.len; i >= 0; i--)
		if (memcmp(text.data + i, needle.data, needle.len) == 0)
			return text.data + i;
	return NULL;
}

static bool
is_number_up_to(HiveSlice text, int radix, int64 limit, bool any_script)
{
	int64 value = 0;

	for (const char *cursor = text.data; cursor < hive_slice_end(text);)
	{
		int32 character = hive_utf8_next(&cursor);
		int digit = character <= (any_script ? 0xFFFF : 0x7F) ? u_digit(character, radix) : -1;

		value = value * radix + digit;
		if (digit < 0 || value > limit)
			return false;
	}
	return text.len > 0;
}

/* None, or an int from -1 up. */
static bool
is_port(HiveSlice text)
{
	if (text.len == 0)
		return true;
	if (skip_prefix(&text, HIVE_LITERAL("-")))
		return is_number_up_to(text, 10, 1, true);
	skip_prefix(&text, HIVE_LITERAL("+"));
	return is_number_up_to(text, 10, PG_INT32_MAX, true);
}

static bool
is_ipv4(HiveSlice text)
{
	int count = 0;

	if (text.len > MAX_IPV4_LENGTH)
		return false;
	for (HiveSlice rest; text.data != NULL; text = rest, count++)
	{
		rest = cut(&text, '.');
		if (!is_number_up_to(text, 10, 0xFF, false))
			return false;
	}
	return count == 4;
}

/* The number of 16-bit groups between colons, or more than any address has. */
static int
count_groups(HiveSlice text, bool ends_address)
{
	int count = 0;

	if (text.len == 0)
		return 0;
	for (HiveSlice rest; text.data != NULL; text = rest, count++)
	{
		rest = cut(&text, ':');
		if (ends_address && rest.data == NULL && is_ipv4(text))
			count++;
		else if (!is_number_up_to(text, 16, 0xFFFF, false))
			return IPV6_GROUPS + 1;
	}
	return count;
}

/* Unlike inet_pton, Java takes a zone and any number of leading zeros. */
static bool
is_ipv6(HiveSlice text)
{
	HiveSlice zone = cut(&text, '%');
	const char *gap = hive_slice_find(text, HIVE_LITERAL("::"));

	if (zone.data != NULL && zone.len == 0)
		return false;
	if (gap == NULL)
		return count_groups(text, true) == IPV6_GROUPS;
	return count_groups(hive_slice_between(text.data, gap), false) +
			   count_groups(hive_slice_between(gap + 2, hive_slice_end(text)), true) <
		   IPV6_GROUPS;
}

static bool
has_legal_characters(HiveSlice host)
{
	for (const char *cursor = host.data; cursor < hive_slice_end(host);)
	{
		int32 character = hive_utf8_next(&cursor);

		if (character < ' ' || character == 0x7F)
			return false;
		for (Size i = 0; character > 0x7F && i < lengthof(disguised_delimiters); i++)
			if (character == disguised_delimiters[i])
				return false;
	}
	return true;
}

static bool
parse_authority(HiveUrl *url)
{
	HiveSlice before = url->authority;
	HiveSlice host = cut(&before, '@');
	HiveSlice port;

	/* With two @ signs Java keeps the authority, and finds neither user nor host. */
	if (host.data == NULL)
		host = before;
	else if (memchr(host.data, '@', host.len) != NULL)
		return true;
	else
		url->user_info = before;

	if (host.len > 0 && host.data[0] == '[')
	{
		port = cut(&host, ']');
		if (port.data == NULL || !is_ipv6(hive_slice(host.data + 1, host.len - 1)) ||
			(port.len > 0 && !skip_prefix(&port, HIVE_LITERAL(":"))))
			return false;
		host.len++;
	}
	else
		port = cut(&host, ':');
	url->host = host;
	return is_port(port) && has_legal_characters(host);
}

/* Over most of the letters, digits and dots that start the text. */
static inline const char *
skip_plain_name(HiveSlice text)
{
	const char *cursor = text.data;

	for (; hive_slice_end(text) - cursor >= HIVE_VECTOR_SIZE; cursor += HIVE_VECTOR_SIZE)
	{
		HiveVector bytes = hive_vector_load(cursor);
		uint32 others = hive_vector_bits(~(((bytes >= 'a') & (bytes <= 'z')) |
										   ((bytes >= '-') & (bytes <= '9') & (bytes != '/'))));

		if (others != 0)
			return cursor + __builtin_ctz(others);
	}
	return cursor;
}

/* Takes the authority off the text.  Usually it is a host's name, and needs no more checks. */
static bool
take_authority(HiveSlice *text, HiveUrl *url)
{
	const char *plain_end = skip_plain_name(*text);
	const char *end = plain_end;

	while (end < hive_slice_end(*text) && *end != '/' && *end != '?' && *end != '#')
		end++;
	url->authority = hive_slice_between(text->data, end);
	*text = hive_slice_between(end, hive_slice_end(*text));
	if (end > plain_end)
		return parse_authority(url);
	url->host = url->authority;
	return true;
}

static bool
parse_hierarchical(HiveSlice text, HiveUrlExtent extent, HiveUrl *url)
{
	if (!hive_slice_starts_with(text, HIVE_LITERAL("////")) &&
		skip_prefix(&text, HIVE_LITERAL("//")) && !take_authority(&text, url))
		return false;
	if (extent == HIVE_URL_WHOLE)
	{
		url->ref = cut(&text, '#');
		url->file = url->path = text;
		url->query = cut(&url->path, '?');
	}
	return true;
}

/* For mailto and jar, whose query starts at the last question mark. */
static void
set_opaque_file(HiveSlice text, HiveUrl *url)
{
	url->file = url->path = text;
	url->query = cut_at(&url->path, find_last(text, HIVE_LITERAL("?")));
}

static bool
parse_mailto(HiveSlice text, HiveUrl *url)
{
	set_opaque_file(text, url);
	url->ref = hive_slice(NULL, 0);
	for (const char *cursor = text.data; cursor < hive_slice_end(text);)
		if (!u_isWhitespace(hive_utf8_next(&cursor)))
			return true;
	return false;
}

/* jar:URL!/entry.  Its handler reads the untrimmed whole, and refuses a jar in a jar. */
static bool
parse_jar(HiveSlice whole, HiveSlice text, HiveUrl *url)
{
	const char *separator = find_last(text, HIVE_LITERAL("!/"));
	HiveUrl archive;

	set_opaque_file(text, url);
	if (url->ref.data != NULL)
		url->ref = hive_slice_between(url->ref.data, hive_slice_end(whole));
	return separator != NULL && skip_prefix(&whole, HIVE_LITERAL("jar:")) &&
		   !skip_prefix(&whole, HIVE_LITERAL("jar:")) &&
		   hive_parse_url_text(hive_slice_between(text.data, separator), HIVE_URL_TO_AUTHORITY,
							   &archive);
}

bool
hive_parse_url_text(HiveSlice text, HiveUrlExtent extent, HiveUrl *url)
{
	HiveSlice protocol = hive_slice_trim(text);
	HiveSlice rest;
	bool is_mailto;

	*url = no_parts;
	skip_prefix(&protocol, HIVE_LITERAL("url:"));
	rest = cut(&protocol, ':');
	for (Size i = 0; i < lengthof(protocols) && url->protocol.data == NULL; i++)
		if (hive_slice_equals_ignoring_ascii_case(protocol, protocols[i]))
			url->protocol = protocols[i];
	if (url->protocol.data == NULL || rest.data == NULL)
		return false;

	is_mailto = hive_slice_equals(url->protocol, HIVE_LITERAL("mailto"));
	if (!is_mailto && !hive_slice_equals(url->protocol, HIVE_LITERAL("jar")))
		return parse_hierarchical(rest, extent, url);
	url->ref = cut(&rest, '#');
	return is_mailto ? parse_mailto(rest, url) : parse_jar(text, rest, url);
}
