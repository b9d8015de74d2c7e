/*
 * json_parse.c
 *		Validates a JSON document and indexes it.
 *
 * The parser is a state machine whose state is the position in the code.  Each kind of value is
 * tested for before white space is, so a compact document never pays for the latter.  It needs no
 * stack: until a container is closed, its "size" holds the number of its parent.
 */
#include "postgres.h"

#include "java/json_tokens.h"
#include "miscadmin.h"
#include "utils/memutils.h"

/* NULs after the text.  One ends every scan; the rest let a vector be loaded at that one. */
#define PADDING (2 * HIVE_VECTOR_SIZE)

#define MIN_NODES 256
#define MAX_NODES ((int) (MaxAllocSize / sizeof(HiveJsonNode)))

/* Between two checks for room and for interrupts. */
#define NODE_BATCH 65536

#define NO_PARENT (-1)
#define SHORT_KEY 12

static const bool ends_plain_text[256] = {['"'] = true, ['\\'] = true, ['\0'] = true};

void
hive_json_init(HiveJson *json, MemoryContext context)
{
	*json = (HiveJson){
		.context = context,
		.nodes = MemoryContextAlloc(context, MIN_NODES * sizeof(HiveJsonNode)),
		.node_capacity = MIN_NODES,
	};
}

void
hive_json_set_text(HiveJson *json, HiveSlice document)
{
	if (unlikely(document.len + PADDING > json->text_capacity))
	{
		int capacity = document.len + document.len / 2 + PADDING;
		char *text = MemoryContextAllocHuge(json->context, capacity);

		if (json->text != NULL)
			pfree(json->text);
		json->text = text;
		json->text_capacity = capacity;
	}
	memcpy(json->text, document.data, document.len);
	memset(json->text + document.len, 0, PADDING);
	json->len = document.len;
}

/* Returns the count at which to call again, leaving room for a key and its value. */
static pg_noinline int
make_room(HiveJson *json, int count)
{
	CHECK_FOR_INTERRUPTS();
	if (count + 2 >= json->node_capacity)
	{
		int capacity = Min(2 * json->node_capacity, MAX_NODES);

		if (capacity == json->node_capacity)
			ereport(ERROR, (errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
							errmsg("JSON document has more than %d keys and values", MAX_NODES)));
		json->nodes = repalloc(json->nodes, capacity * sizeof(HiveJsonNode));
		json->node_capacity = capacity;
	}
	return Min(count + NODE_BATCH, json->node_capacity - 2);
}

static pg_noinline void
report_too_deep(int offset)
{
	ereport(ERROR, (errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
					errmsg("JSON document is nested too deeply at byte %d", offset + 1),
					errhint("Arrays and objects may be nested %d deep.", HIVE_JSON_MAX_DEPTH)));
}

static inline bool
is_space(char c)
{
	return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

static inline const char *
skip_space(const char *p)
{
	while (unlikely((uint8) *p <= ' ') && is_space(*p))
		p++;
	return p;
}

/*
 * skip_plain_text for a key.  Rows repeat their keys, so the processor learns where this loop ends
 * and runs on, where it would have to wait for a vector's answer.
 */
static inline const char *
skip_plain_key(const char *p)
{
#pragma GCC unroll 12
	for (int i = 0; i < SHORT_KEY; i++)
		if (ends_plain_text[(uint8) p[i]])
			return p + i;
	return skip_plain_text(p + SHORT_KEY);
}

static inline char
closing_bracket(HiveJsonKind kind)
{
	return kind == HIVE_JSON_OBJECT ? '}' : ']';
}

bool
hive_json_index(HiveJson *json)
{
	const char *text = json->text;
	const char *p = text;
	const char *end;
	HiveJsonNode *nodes = json->nodes;
	HiveJsonKind kind;
	int count = 0;
	int next_check = MIN_NODES - 2;
	int parent = NO_PARENT;
	int depth = 0;
	char closer = '\0';

value:
	p = skip_space(p);
	if ((*p | 0x20) == '{')
	{
		if (unlikely(++depth > HIVE_JSON_MAX_DEPTH))
			report_too_deep(p - text);
		kind = *p == '{' ? HIVE_JSON_OBJECT : HIVE_JSON_ARRAY;
		nodes[count] = (HiveJsonNode){p - text, 0, kind, parent};
		parent = count++;
		closer = closing_bracket(kind);
		p = skip_space(p + 1);
		if (*p == closer)
			goto close;
		goto item;
	}
	if (unlikely((end = scan_scalar(p, &kind)) == NULL))
		goto malformed;
	nodes[count++] = (HiveJsonNode){p - text, end - text, kind, 1};
	p = end;
	if (unlikely(parent == NO_PARENT))
		return true;

separator:
	p = skip_space(p);
	if (*p == ',')
	{
		p++;
		goto item;
	}
	if (unlikely(*p != closer))
		goto malformed;

close:
{
	HiveJsonNode *container = &nodes[parent];
	int size = count - parent;

	parent = container->size;
	container->size = size;
	container->end = ++p - text;
	if (parent == NO_PARENT)
		return true;
	closer = closing_bracket(nodes[parent].kind);
	depth--;
	goto separator;
}

item:
	if (unlikely(count >= next_check))
	{
		next_check = make_room(json, count);
		nodes = json->nodes;
	}
	if (closer == ']')
		goto value;
	p = skip_space(p);
	if (unlikely(*p != '"' || (end = finish_string(skip_plain_key(p + 1), &kind)) == NULL))
		goto malformed;
	nodes[count++] = (HiveJsonNode){p - text, end - text, kind, 1};
	p = skip_space(end);
	if (likely(*p == ':'))
	{
		p++;
		goto value;
	}

malformed:
	json->error_offset = p - text;
	return false;
}

const HiveJsonNode *
hive_json_member(const HiveJson *json, const HiveJsonNode *object, HiveSlice key)
{
	const HiveJsonNode *value = NULL;

	hive_json_foreach_key(candidate, object)
	{
		HiveSlice name = hive_json_string(json, candidate);

		if (name.len == key.len && (key.len == 0 || name.data[0] == key.data[0]) &&
			hive_slice_equals(name, key))
			value = candidate + 1;
		if (unlikely(candidate->kind == HIVE_JSON_ESCAPED_STRING))
			pfree(unconstify(char *, name.data));
	}
	return value;
}
