/*
 * aggregate_ngrams.c
 *		ngrams and context_ngrams.
 *
 * Hive counts n-grams in a table that it halves, dropping the rarest, whenever it outgrows twice
 * k times the precision factor.  Among equally rare ones it drops those that its HashMap lists
 * first: by bucket, and within one by age.  So we track what decides that order.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "common/arrays.h"
#include "common/hashfn.h"
#include "common/results.h"
#include "functions/aggregate.h"
#include "java/string_hash.h"
#include "libpq/pqformat.h"
#include "miscadmin.h"
#include "value/hive_value.h"

#define MIN_KEPT 1000
#define JAVA_INITIAL_BUCKETS 16

typedef struct Ngram
{
	HiveSlice words; /* each ends with a NUL */
	int64 count;
	int64 age;
	uint32 java_hash;
	uint32 hash;
	char status;
} Ngram;

#define SH_PREFIX ngrams
#define SH_ELEMENT_TYPE Ngram
#define SH_KEY_TYPE HiveSlice
#define SH_KEY words
#define SH_HASH_KEY(table, key) hash_bytes((const unsigned char *) (key).data, (key).len)
#define SH_EQUAL(table, a, b) hive_slice_equals(a, b)
#define SH_STORE_HASH
#define SH_GET_HASH(table, entry) ((entry)->hash)
#define SH_SCOPE static inline
#define SH_DECLARE
#define SH_DEFINE
#include "lib/simplehash.h"

typedef struct Estimator
{
	int64 k;
	int64 kept; /* how many survive a trim */
	ngrams_hash *table;
	int64 next_age;
	uint32 java_buckets;

	/* A match is "width" words; the context has those that it must have, and NULL for the rest. */
	int width;
	HiveSlice *context;

	StringInfoData serialized; /* has the n-grams instead, in a state from another process */
} Estimator;

/* The buckets of the two tables that an n-gram passes through in Hive. */
typedef struct JavaTables
{
	uint32 mapper;
	uint32 reducer;
} JavaTables;

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static inline int
compare_by_worth(const Ngram *a, const Ngram *b, const JavaTables *tables)
{
	if (a->count != b->count)
		return COMPARE(b->count, a->count);
	if ((a->java_hash ^ b->java_hash) & (tables->reducer - 1))
		return COMPARE(b->java_hash & (tables->reducer - 1), a->java_hash & (tables->reducer - 1));
	if ((a->java_hash ^ b->java_hash) & (tables->mapper - 1))
		return COMPARE(b->java_hash & (tables->mapper - 1), a->java_hash & (tables->mapper - 1));
	return COMPARE(b->age, a->age);
}

#define ST_SORT sort_by_worth
#define ST_ELEMENT_TYPE Ngram
#define ST_COMPARE compare_by_worth
#define ST_COMPARE_ARG_TYPE const JavaTables
#define ST_CHECK_FOR_INTERRUPTS
#define ST_SCOPE static
#define ST_DEFINE
#include "lib/sort_template.h"

/* In UTF-16, which Java compares, U+E000 to U+FFFF come after the characters beyond them. */
static inline int
utf16_rank(char byte)
{
	return (uint8) byte == 0xEE || (uint8) byte == 0xEF ? (uint8) byte + 0x100 : (uint8) byte;
}

static int
compare_for_result(const void *left, const void *right)
{
	const Ngram *a = left;
	const Ngram *b = right;

	if (a->count != b->count)
		return COMPARE(b->count, a->count);
	for (int i = 0; i < Min(a->words.len, b->words.len); i++)
	{
		if (a->words.data[i] != b->words.data[i])
			return utf16_rank(a->words.data[i]) - utf16_rank(b->words.data[i]);
	}
	return 0;
}

static inline uint32
java_buckets_for(uint32 buckets, uint32 entries)
{
	while (entries > buckets / 4 * 3)
		buckets *= 2;
	return buckets;
}

/* List.hashCode, with its high bits folded in as HashMap does. */
static uint32
java_hash(HiveSlice words)
{
	uint32 hash = 1;

	for (const char *word = words.data; word < hive_slice_end(words); word += strlen(word) + 1)
		hash = hive_hash_step(hash, hive_string_hash_code(hive_slice_from_cstring(word)));
	return hash ^ hash >> 16;
}

/* A copy of the entries, the ones that Hive would drop last coming first. */
static Ngram *
ranked(const Estimator *estimator, uint32 reducer_buckets)
{
	Ngram *all = palloc(estimator->table->members * sizeof(Ngram));
	JavaTables tables = {estimator->java_buckets, reducer_buckets};
	ngrams_iterator iterator;
	int count = 0;

	ngrams_start_iterate(estimator->table, &iterator);
	for (const Ngram *ngram; (ngram = ngrams_iterate(estimator->table, &iterator)) != NULL;)
		all[count++] = *ngram;
	sort_by_worth(all, count, &tables);
	return all;
}

static void
trim(Estimator *estimator)
{
	Ngram *all = ranked(estimator, estimator->java_buckets);

	for (int64 i = estimator->table->members; --i >= estimator->kept;)
	{
		ngrams_delete(estimator->table, all[i].words);
		pfree(unconstify(char *, all[i].words.data));
	}
	pfree(all);
}

static void
count_ngram(Estimator *estimator, HiveSlice words, int64 count)
{
	bool found;
	Ngram *ngram = ngrams_insert(estimator->table, words, &found);

	if (found)
	{
		ngram->count += count;
		return;
	}
	ngram->words.data =
		memcpy(MemoryContextAlloc(estimator->table->ctx, words.len), words.data, words.len);
	ngram->count = count;
	ngram->age = estimator->next_age++;
	ngram->java_hash = java_hash(words);
	estimator->java_buckets = java_buckets_for(estimator->java_buckets, estimator->table->members);
}

static void
null_word_error(void)
{
	ereport(ERROR, (errcode(ERRCODE_NULL_VALUE_NOT_ALLOWED),
					errmsg("cannot count an n-gram that contains NULL"),
					errhint("Take the NULLs out first, for example with array_remove.")));
}

static inline bool
fits_context(const Estimator *estimator, const HiveSlice *words)
{
	for (int i = 0; estimator->context != NULL && i < estimator->width; i++)
	{
		if (estimator->context[i].data != NULL &&
			(words[i].data == NULL || !hive_slice_equals(words[i], estimator->context[i])))
			return false;
	}
	return true;
}

/* From the end, as Hive does: the order decides which n-grams a trim drops. */
static void
count_sentence(Estimator *estimator, const HiveSlice *words, int word_count, StringInfo key)
{
	for (int start = word_count - estimator->width; start >= 0; start--)
	{
		CHECK_FOR_INTERRUPTS();
		if (!fits_context(estimator, words + start))
			continue;
		resetStringInfo(key);
		for (int i = 0; i < estimator->width; i++)
		{
			if (estimator->context != NULL && estimator->context[i].data != NULL)
				continue;
			if (words[start + i].data == NULL)
				null_word_error();
			hive_append(key, words[start + i]);
			hive_append(key, hive_slice("", 1));
		}
		count_ngram(estimator, hive_slice(key->data, key->len), 1);
		if (estimator->table->members > 2 * estimator->kept)
			trim(estimator);
	}
}

/* The words of a text[]; a NULL one has no data. */
static HiveSlice *
unpack_words(ArrayType *array, int *count)
{
	HiveArrayCursor cursor = hive_array_cursor(array);
	HiveSlice *words = palloc(cursor.count * sizeof(HiveSlice));
	NullableDatum word;

	for (*count = 0; hive_array_next(&cursor, &word);)
		words[(*count)++] = word.isnull ? hive_slice(NULL, 0) : hive_datum_string(word.value);
	return words;
}

static void
count_array(Estimator *estimator, Datum array, StringInfo key)
{
	int count;
	HiveSlice *words = unpack_words(DatumGetArrayTypeP(array), &count);

	count_sentence(estimator, words, count, key);
}

static void
count_sentences(Estimator *estimator, Datum sentences, StringInfo key)
{
	HiveElements elements;

	hive_elements_begin(&elements, sentences,
						hive_type_array(hive_type_array(hive_type_simple(HIVE_STRING))));
	while (hive_elements_next(&elements))
	{
		if (elements.isnull)
			null_word_error();
		count_array(estimator, elements.value, key);
	}
}

static Estimator *
create_estimator(FunctionCallInfo fcinfo, int64 k, int64 kept)
{
	MemoryContext context = hive_aggregate_context(fcinfo);
	Estimator *estimator = MemoryContextAlloc(context, sizeof(Estimator));

	*estimator = (Estimator){.k = k,
							 .kept = kept,
							 .table = ngrams_create(context, JAVA_INITIAL_BUCKETS / 2, NULL),
							 .java_buckets = JAVA_INITIAL_BUCKETS};
	return estimator;
}

static int
arg_positive(FunctionCallInfo fcinfo, int argument, const char *name)
{
	if (PG_ARGISNULL(argument) || hive_arg_int(fcinfo, argument) < 1)
		ereport(ERROR,
				(errcode(ERRCODE_INVALID_PARAMETER_VALUE), errmsg("%s must be at least 1", name)));
	return hive_arg_int(fcinfo, argument);
}

static void
read_context(FunctionCallInfo fcinfo, Estimator *estimator)
{
	MemoryContext caller = MemoryContextSwitchTo(estimator->table->ctx);
	ArrayType *context = PG_GETARG_ARRAYTYPE_P_COPY(2);

	if (!array_contains_nulls(context))
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE), errmsg("the context has no NULL"),
						errhint("NULL marks the words to count, as in ARRAY['i', 'love', NULL].")));
	estimator->context = unpack_words(context, &estimator->width);
	MemoryContextSwitchTo(caller);
}

/* The arguments are the text, n or the context, k, and perhaps the precision factor. */
static Estimator *
start_estimator(FunctionCallInfo fcinfo)
{
	int64 k = arg_positive(fcinfo, 3, "k");
	int64 factor = PG_NARGS() > 4 ? arg_positive(fcinfo, 4, "the precision factor") : 1;
	Estimator *estimator =
		create_estimator(fcinfo, k, k * (k * factor < MIN_KEPT ? MIN_KEPT / k : factor));

	if (get_fn_expr_argtype(fcinfo->flinfo, 2) == TEXTARRAYOID)
		read_context(fcinfo, estimator);
	else
		estimator->width = arg_positive(fcinfo, 2, "n");
	return estimator;
}

PG_FUNCTION_INFO_V1(hive_ngrams_step);
Datum
hive_ngrams_step(PG_FUNCTION_ARGS)
{
	Estimator *estimator = hive_arg_state(fcinfo, 0);
	StringInfoData key;

	if (PG_ARGISNULL(1) || PG_ARGISNULL(2) || PG_ARGISNULL(3))
		return hive_return_state(fcinfo, estimator);
	if (unlikely(estimator == NULL))
		estimator = start_estimator(fcinfo);
	initStringInfo(&key);
	if (get_fn_expr_argtype(fcinfo->flinfo, 1) == TEXTARRAYOID)
		count_array(estimator, PG_GETARG_DATUM(1), &key);
	else
		count_sentences(estimator, PG_GETARG_DATUM(1), &key);
	PG_RETURN_POINTER(estimator);
}

PG_FUNCTION_INFO_V1(hive_ngrams_serialize);
Datum
hive_ngrams_serialize(PG_FUNCTION_ARGS)
{
	const Estimator *estimator = hive_arg_state(fcinfo, 0);
	Ngram *all = ranked(estimator, estimator->java_buckets);
	StringInfoData message;

	pq_begintypsend(&message);
	pq_sendint64(&message, estimator->k);
	pq_sendint64(&message, estimator->kept);
	for (int64 i = estimator->table->members; --i >= 0;)
	{
		pq_sendint64(&message, all[i].count);
		pq_sendint32(&message, all[i].words.len);
		pq_sendbytes(&message, all[i].words.data, all[i].words.len);
	}
	PG_RETURN_BYTEA_P(pq_endtypsend(&message));
}

PG_FUNCTION_INFO_V1(hive_ngrams_deserialize);
Datum
hive_ngrams_deserialize(PG_FUNCTION_ARGS)
{
	Estimator *estimator = palloc0(sizeof(Estimator));

	estimator->serialized = hive_arg_message(fcinfo);
	estimator->k = pq_getmsgint64(&estimator->serialized);
	estimator->kept = pq_getmsgint64(&estimator->serialized);
	PG_RETURN_POINTER(estimator);
}

PG_FUNCTION_INFO_V1(hive_ngrams_combine);
Datum
hive_ngrams_combine(PG_FUNCTION_ARGS)
{
	Estimator *estimator = hive_arg_state(fcinfo, 0);
	Estimator *other = hive_arg_state(fcinfo, 1);

	if (other == NULL)
		return hive_return_state(fcinfo, estimator);
	if (estimator == NULL)
		estimator = create_estimator(fcinfo, other->k, other->kept);
	while (other->serialized.cursor < other->serialized.len)
	{
		int64 count = pq_getmsgint64(&other->serialized);
		int length = (int) pq_getmsgint(&other->serialized, 4);

		CHECK_FOR_INTERRUPTS();
		count_ngram(estimator, hive_slice(pq_getmsgbytes(&other->serialized, length), length),
					count);
	}
	trim(estimator);
	PG_RETURN_POINTER(estimator);
}

static void
add_ngram(HiveValueBuilder *builder, const Ngram *ngram)
{
	const char *end = hive_slice_end(ngram->words);

	hive_value_begin_object(builder);
	hive_value_add_name(builder, HIVE_LITERAL("ngram"));
	hive_value_begin_array(builder);
	for (const char *word = ngram->words.data; word < end; word += strlen(word) + 1)
		hive_value_add_string(builder, hive_slice_from_cstring(word));
	hive_value_end_array(builder);
	hive_value_add_name(builder, HIVE_LITERAL("estfrequency"));
	hive_value_add(builder, Float8GetDatum((double) ngram->count), false,
				   hive_type_simple(HIVE_DOUBLE));
	hive_value_end_object(builder);
}

PG_FUNCTION_INFO_V1(hive_ngrams_final);
Datum
hive_ngrams_final(PG_FUNCTION_ARGS)
{
	const Estimator *estimator = hive_arg_state(fcinfo, 0);
	uint32 members = estimator->table->members;
	Ngram *all = ranked(estimator, java_buckets_for(JAVA_INITIAL_BUCKETS, members));
	int count = (int) Min(members, estimator->k);
	HiveValueBuilder builder;

	if (count == 0)
		PG_RETURN_NULL();
	qsort(all, count, sizeof(Ngram), compare_for_result);
	hive_value_init(&builder);
	hive_value_begin_array(&builder);
	for (int i = 0; i < count; i++)
	{
		CHECK_FOR_INTERRUPTS();
		add_ngram(&builder, &all[i]);
	}
	hive_value_end_array(&builder);
	return hive_value_finish(&builder);
}
