/*
 * url.c
 *		parse_url and parse_url_tuple.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/arrays.h"
#include "common/cache.h"
#include "common/results.h"
#include "functions/table_function.h"
#include "java/regex.h"
#include "java/url.h"

#define VALUE_GROUP 2
#define KEYED_QUERY "QUERY:"
#define SPECIAL_IN_KEY "&\\^$.|?*+()[]{}"

/* A query's key.  Nearly all mean just what they spell, and need no regex. */
typedef struct Key
{
	HiveSlice literal; /* between & and = */
	HiveRegex *regex;  /* or NULL */
} Key;

static const struct
{
	HiveSlice name;
	Size offset;
} parts[] = {{{"HOST", 4}, offsetof(HiveUrl, host)},
			 {{"PATH", 4}, offsetof(HiveUrl, path)},
			 {{"QUERY", 5}, offsetof(HiveUrl, query)},
			 {{"REF", 3}, offsetof(HiveUrl, ref)},
			 {{"PROTOCOL", 8}, offsetof(HiveUrl, protocol)},
			 {{"FILE", 4}, offsetof(HiveUrl, file)},
			 {{"AUTHORITY", 9}, offsetof(HiveUrl, authority)},
			 {{"USERINFO", 8}, offsetof(HiveUrl, user_info)}};

static HiveSlice
named_part(const HiveUrl *url, HiveSlice name)
{
	for (Size i = 0; i < lengthof(parts); i++)
		if (hive_slice_equals(name, parts[i].name))
			return *(const HiveSlice *) ((const char *) url + parts[i].offset);
	return hive_slice(NULL, 0);
}

/* UDFParseUrl pastes the key into a pattern without quoting it. */
static void *
compile_key(const HiveSlice *name)
{
	Key *key = palloc0(sizeof(Key));
	char *text = psprintf("&%.*s=", name->len, name->data);

	key->literal = hive_slice_from_cstring(text);
	if (strpbrk(text + 1, SPECIAL_IN_KEY) != NULL)
		key->regex =
			hive_regex_compile(hive_slice_from_cstring(psprintf("(&|^)%s([^&]*)", text + 1)), 0);
	return key;
}

static HiveSlice
literal_value(HiveSlice query, HiveSlice key)
{
	const char *end = hive_slice_end(query);
	const char *start;
	const char *stop;

	if (hive_slice_starts_with(query, hive_slice(key.data + 1, key.len - 1)))
		start = query.data + key.len - 1;
	else if ((start = hive_slice_find(query, key)) != NULL)
		start += key.len;
	else
		return hive_slice(NULL, 0);
	stop = memchr(start, '&', end - start);
	return hive_slice_between(start, stop != NULL ? stop : end);
}

static HiveSlice
query_value(const HiveUrl *url, const Key *key)
{
	if (key->regex == NULL)
		return literal_value(url->query, key->literal);
	if (hive_regex_group_count(key->regex) < VALUE_GROUP ||
		!hive_regex_find(key->regex, url->query))
		return hive_slice(NULL, 0);
	return hive_regex_group(key->regex, VALUE_GROUP);
}

PG_FUNCTION_INFO_V1(hive_parse_url);
Datum
hive_parse_url(PG_FUNCTION_ARGS)
{
	HiveSlice name = hive_arg_bytes(fcinfo, 1);
	HiveUrlExtent extent =
		hive_slice_equals(name, HIVE_LITERAL("HOST")) ? HIVE_URL_TO_AUTHORITY : HIVE_URL_WHOLE;
	HiveSlice part = {0};
	HiveUrl url;

	if (!hive_parse_url_text(hive_arg_string(fcinfo, 0), extent, &url))
		PG_RETURN_NULL();
	if (PG_NARGS() == 2)
		part = named_part(&url, name);
	else if (url.query.data != NULL && hive_slice_equals(name, HIVE_LITERAL("QUERY")))
		part = query_value(&url, hive_compiled_arguments(fcinfo, 2, 1, compile_key));
	if (part.data == NULL)
		PG_RETURN_NULL();
	return hive_result_text(part);
}

static HiveSlice
tuple_part(const HiveUrl *url, HiveSlice name, HiveCache *keys)
{
	HiveSlice prefix = HIVE_LITERAL(KEYED_QUERY);
	HiveSlice key;

	if (url->query.data == NULL || name.len < prefix.len ||
		memcmp(name.data, prefix.data, prefix.len) != 0)
		return named_part(url, name);
	key = hive_slice(name.data + prefix.len, name.len - prefix.len);
	return query_value(url, hive_cache_lookup(keys, &key, 1, compile_key));
}

static void
produce_parts(FunctionCallInfo fcinfo, HiveRows *rows)
{
	HiveArrayCursor names = {0};
	HiveUrl url;
	bool valid =
		!PG_ARGISNULL(0) && hive_parse_url_text(hive_arg_string(fcinfo, 0), HIVE_URL_WHOLE, &url);
	NullableDatum name;

	if (!PG_ARGISNULL(1))
		names = hive_array_cursor(PG_GETARG_ARRAYTYPE_P(1));
	hive_rows_require_text(rows, names.count, "parse_url_tuple");
	if (rows->state == NULL)
		rows->state = hive_cache_create(fcinfo->flinfo->fn_mcxt);

	for (NullableDatum *cell = hive_rows_add(rows, 1); hive_array_next(&names, &name); cell++)
	{
		HiveSlice part = {0};

		if (valid && !name.isnull)
			part = tuple_part(&url, hive_datum_string(name.value), rows->state);
		*cell = part.data == NULL ? HIVE_NULL_CELL : hive_cell(hive_result_text(part));
	}
}

PG_FUNCTION_INFO_V1(hive_parse_url_tuple);
Datum
hive_parse_url_tuple(PG_FUNCTION_ARGS)
{
	return hive_table_function(fcinfo, produce_parts);
}
