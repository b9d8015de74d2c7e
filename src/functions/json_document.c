/*
 * json_document.c
 *		The document that get_json_object and json_tuple read, with as little work as may be.
 *
 * Layouts are a waste where documents differ or paths need the index.  So they earn credit for each
 * document that they spare the parser and lose it for each that they do not, and when it is gone,
 * are forgotten and left alone for a while.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "functions/json_document.h"

#define FULL_CREDIT 256
#define MISS_PENALTY 2
#define FIRST_PAUSE 4 /* documents; a short query should not pay for learning */
#define LATER_PAUSE 8192

/* It belongs to the first call that needed it, and goes with that call's query. */
typedef struct Latest
{
	HiveJsonDocument document;
	bool is_read;
	bool is_valid;
	StringInfoData toasted; /* the value as it came, if it had to be fetched or decompressed */

	HiveJsonLayouts layouts;
	int credit;
	int pause;
	MemoryContextCallback forget;
} Latest;

static Latest *latest;

static void
forget_latest(void *arg)
{
	latest = NULL;
}

static pg_noinline void
create_latest(MemoryContext context)
{
	MemoryContext caller = MemoryContextSwitchTo(context);
	Latest *new = palloc0(sizeof(Latest));

	hive_json_init(&new->document.json, context);
	initStringInfo(&new->toasted);
	new->credit = FULL_CREDIT;
	new->pause = FIRST_PAUSE;
	new->forget.func = forget_latest;
	MemoryContextRegisterResetCallback(context, &new->forget);
	MemoryContextSwitchTo(caller);
	latest = new;
}

static void
count_miss(void)
{
	latest->credit -= MISS_PENALTY;
	if (latest->credit >= 0)
		return;
	hive_json_forget_layouts(&latest->layouts);
	latest->credit = FULL_CREDIT;
	latest->pause = LATER_PAUSE;
}

static inline bool
read_document(HiveJsonDocument *document)
{
	document->layout = hive_json_match_layout(&latest->layouts, &document->json);
	document->is_indexed = document->layout == HIVE_JSON_NO_LAYOUT;
	if (!document->is_indexed)
	{
		latest->credit += latest->credit < FULL_CREDIT;
		return true;
	}
	if (!hive_json_index(&document->json))
		return false;
	if (latest->pause > 0)
		latest->pause--;
	else
	{
		document->layout = hive_json_learn_layout(&latest->layouts, &document->json);
		count_miss();
	}
	return true;
}

static inline void
take_text(HiveSlice text)
{
	HiveJson *json = &latest->document.json;

	if (latest->is_read && hive_slice_equals(text, hive_slice(json->text, json->len)))
		return;
	hive_prefetch_next_row(text);
	latest->is_read = false;
	latest->toasted.len = 0;
	hive_json_set_text(json, text);
	latest->is_valid = read_document(&latest->document);
	latest->is_read = true;
}

/* A pointer into a TOAST table names one value for good. */
static pg_noinline void
take_toasted(Datum value)
{
	HiveSlice stored =
		hive_slice(DatumGetPointer(value), (int) VARSIZE_ANY(DatumGetPointer(value)));

	if (hive_slice_equals(stored, hive_slice(latest->toasted.data, latest->toasted.len)))
		return;
	take_text(hive_datum_string(value));
	resetStringInfo(&latest->toasted);
	appendBinaryStringInfo(&latest->toasted, stored.data, stored.len);
}

HiveJsonDocument *
hive_json_document(FunctionCallInfo fcinfo)
{
	Pointer value = PG_GETARG_POINTER(0);

	if (unlikely(latest == NULL))
		create_latest(fcinfo->flinfo->fn_mcxt);
	if (unlikely(VARATT_IS_COMPRESSED(value) || VARATT_IS_EXTERNAL_ONDISK(value)))
		take_toasted(PG_GETARG_DATUM(0));
	else
		take_text(hive_arg_string(fcinfo, 0));
	return latest->is_valid ? &latest->document : NULL;
}

const HiveJson *
hive_json_indexed(HiveJsonDocument *document)
{
	if (!document->is_indexed)
	{
		hive_json_index(&document->json);
		document->is_indexed = true;
		count_miss();
	}
	return &document->json;
}
