/*
 * aggregate_collect.c
 *		collect_list and collect_set.
 *
 * The values are kept end to end as in an array, so that the result is one copy.  A set adds a
 * hash table of their offsets.
 */
#include "postgres.h"

#include <math.h>

#include "access/tupmacs.h"
#include "catalog/pg_type.h"
#include "common/hashfn.h"
#include "common/results.h"
#include "functions/aggregate.h"
#include "libpq/pqformat.h"
#include "miscadmin.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"
#include "utils/typcache.h"
#include "value/any_arguments.h"
#include "value/hive_value.h"

#define INITIAL_BYTES 64
#define INITIAL_SLOTS 8
#define MAX_BYTES ((int64) (MaxAllocSize - ARR_OVERHEAD_NONULLS(1)))

typedef struct Slot
{
	uint32 hash;
	int32 position; /* the value's offset plus 1, or 0 in a free slot */
} Slot;

typedef struct Collection
{
	TypeCacheEntry *type;
	Oid collation;
	char *data;
	int32 used;
	int32 allocated;
	int32 count;
	uint32 slot_count; /* a power of two; 0 in a list */
	Slot *slots;
} Collection;

static TypeCacheEntry *
element_type(FunctionCallInfo fcinfo, Oid oid, bool is_set)
{
	TypeCacheEntry *type = fcinfo->flinfo->fn_extra;

	if (type == NULL)
	{
		type = lookup_type_cache(oid, TYPECACHE_EQ_OPR_FINFO | TYPECACHE_HASH_PROC_FINFO);
		if (is_set && !OidIsValid(type->hash_proc))
			ereport(ERROR, (errcode(ERRCODE_UNDEFINED_FUNCTION),
							errmsg("cannot collect a set of type %s", format_type_be(oid)),
							errdetail("The type has no hash function."),
							errhint("Cast the values to text or to hive_value.")));
		fcinfo->flinfo->fn_extra = type;
	}
	return type;
}

static Collection *
create_collection(FunctionCallInfo fcinfo, Oid type, Oid collation, bool is_set)
{
	MemoryContext context = hive_aggregate_context(fcinfo);
	Collection *collection = MemoryContextAllocZero(context, sizeof(Collection));

	collection->type = element_type(fcinfo, type, is_set);
	collection->collation = collation;
	collection->allocated = INITIAL_BYTES;
	collection->data = MemoryContextAlloc(context, INITIAL_BYTES);
	if (is_set)
	{
		collection->slot_count = INITIAL_SLOTS;
		collection->slots = MemoryContextAllocZero(context, INITIAL_SLOTS * sizeof(Slot));
	}
	return collection;
}

static inline char *
extend(Collection *collection, int64 size)
{
	int64 needed = collection->used + size;

	if (unlikely(needed > collection->allocated))
	{
		if (needed > MAX_BYTES)
			hive_result_size_error(needed);
		collection->allocated =
			(int32) Min(Max(needed, 2 * (int64) collection->allocated), MAX_BYTES);
		collection->data = repalloc(collection->data, collection->allocated);
	}
	collection->used = (int32) needed;
	return collection->data + needed - size;
}

static inline void
append(Collection *collection, Datum value)
{
	const TypeCacheEntry *type = collection->type;
	HiveSlice bytes = type->typlen == -1 ? hive_datum_bytes(value)
										 : hive_slice(DatumGetPointer(value), type->typlen);
	int header = type->typlen == -1 ? VARHDRSZ : 0;
	int64 size = (int64) header + bytes.len;
	int64 padded = att_align_nominal(size, type->typalign);
	char *target = extend(collection, padded);

	if (type->typbyval)
		store_att_byval(target, value, type->typlen);
	else
		memcpy(target + header, bytes.data, bytes.len);
	if (header != 0)
		SET_VARSIZE(target, size);
	for (; size < padded; size++)
		target[size] = 0;
	collection->count++;
}

static inline Datum
value_at(const Collection *collection, int offset)
{
	return fetch_att(collection->data + offset, collection->type->typbyval,
					 collection->type->typlen);
}

static inline int
next_offset(const Collection *collection, int offset)
{
	offset = att_addlength_pointer(offset, collection->type->typlen, collection->data + offset);
	return (int) att_align_nominal(offset, collection->type->typalign);
}

static inline bool
equals_by_bytes(Oid type)
{
	return type == TEXTOID || type == VARCHAROID || type == BYTEAOID;
}

/* Among floats, Hive keeps both zeros; among doubles, only the first. */
static inline bool
equals_by_datum(Oid type)
{
	return type == INT4OID || type == INT8OID || type == DATEOID || type == FLOAT4OID;
}

static inline uint32
hash_value(Collection *set, Datum value)
{
	if (equals_by_bytes(set->type->type_id))
	{
		HiveSlice bytes = hive_datum_bytes(value);

		return hash_bytes((const unsigned char *) bytes.data, bytes.len);
	}
	if (equals_by_datum(set->type->type_id))
		return murmurhash32((uint32) value ^
							(set->type->typlen == 8 ? (uint32) (value >> 32) * 31 : 0));
	return DatumGetUInt32(FunctionCall1Coll(&set->type->hash_proc_finfo, set->collation, value));
}

static inline bool
values_equal(Collection *set, Datum a, Datum b)
{
	if (equals_by_bytes(set->type->type_id))
		return hive_slice_equals(hive_datum_bytes(a), hive_datum_bytes(b));
	if (equals_by_datum(set->type->type_id))
		return set->type->typlen == 8 ? a == b : (uint32) a == (uint32) b;
	return DatumGetBool(FunctionCall2Coll(&set->type->eq_opr_finfo, set->collation, a, b));
}

static void
double_slots(Collection *set)
{
	uint32 mask = 2 * set->slot_count - 1;
	Slot *slots = MemoryContextAllocExtended(GetMemoryChunkContext(set->slots),
											 ((Size) mask + 1) * sizeof(Slot),
											 MCXT_ALLOC_HUGE | MCXT_ALLOC_ZERO);

	for (uint32 i = 0; i < set->slot_count; i++)
	{
		uint32 place = set->slots[i].hash & mask;

		if (set->slots[i].position == 0)
			continue;
		while (slots[place].position != 0)
			place = (place + 1) & mask;
		slots[place] = set->slots[i];
	}
	pfree(set->slots);
	set->slots = slots;
	set->slot_count = mask + 1;
}

static inline bool
is_nan(Oid type, Datum value)
{
	return (type == FLOAT8OID && isnan(DatumGetFloat8(value))) ||
		   (type == FLOAT4OID && isnan(DatumGetFloat4(value)));
}

static inline void
add_to_set(Collection *set, Datum value)
{
	uint32 mask = set->slot_count - 1;
	uint32 hash;
	uint32 place;
	int32 offset = set->used;

	/* DoubleWritable.equals is ==, so Hive keeps every NaN. */
	if (unlikely(is_nan(set->type->type_id, value)))
	{
		append(set, value);
		return;
	}
	if (set->type->typlen == -1)
		value = PointerGetDatum(PG_DETOAST_DATUM_PACKED(value));
	hash = hash_value(set, value);
	for (place = hash & mask; set->slots[place].position != 0; place = (place + 1) & mask)
	{
		if (set->slots[place].hash == hash &&
			values_equal(set, value_at(set, set->slots[place].position - 1), value))
			return;
	}
	append(set, value);
	set->slots[place] = (Slot){hash, offset + 1};
	if ((uint32) set->count > set->slot_count / 4 * 3)
		double_slots(set);
}

static inline Datum
collect(FunctionCallInfo fcinfo, bool is_set)
{
	Collection *collection = hive_arg_state(fcinfo, 0);

	if (PG_ARGISNULL(1))
		return hive_return_state(fcinfo, collection);
	if (unlikely(collection == NULL))
		collection = create_collection(fcinfo, get_fn_expr_argtype(fcinfo->flinfo, 1),
									   PG_GET_COLLATION(), is_set);
	if (is_set)
		add_to_set(collection, PG_GETARG_DATUM(1));
	else
		append(collection, PG_GETARG_DATUM(1));
	PG_RETURN_POINTER(collection);
}

HIVE_ONE_LINER(hive_collect_list_step, collect(fcinfo, false));
HIVE_ONE_LINER(hive_collect_set_step, collect(fcinfo, true));

PG_FUNCTION_INFO_V1(hive_collect_serialize);
Datum
hive_collect_serialize(PG_FUNCTION_ARGS)
{
	const Collection *collection = hive_arg_state(fcinfo, 0);
	StringInfoData message;

	pq_begintypsend(&message);
	pq_sendint32(&message, collection->type->type_id);
	pq_sendint32(&message, collection->collation);
	pq_sendint32(&message, collection->slot_count);
	pq_sendint32(&message, collection->count);
	pq_sendbytes(&message, collection->data, collection->used);
	PG_RETURN_BYTEA_P(pq_endtypsend(&message));
}

/* The result has no slots, and is only good for hive_collect_combine. */
PG_FUNCTION_INFO_V1(hive_collect_deserialize);
Datum
hive_collect_deserialize(PG_FUNCTION_ARGS)
{
	StringInfoData message = hive_arg_message(fcinfo);
	Collection *collection = palloc0(sizeof(Collection));

	collection->type = element_type(fcinfo, pq_getmsgint(&message, 4), false);
	collection->collation = pq_getmsgint(&message, 4);
	collection->slot_count = pq_getmsgint(&message, 4);
	collection->count = (int32) pq_getmsgint(&message, 4);
	collection->used = message.len - message.cursor;
	collection->data = palloc(collection->used);
	pq_copymsgbytes(&message, collection->data, collection->used);
	PG_RETURN_POINTER(collection);
}

PG_FUNCTION_INFO_V1(hive_collect_combine);
Datum
hive_collect_combine(PG_FUNCTION_ARGS)
{
	Collection *collection = hive_arg_state(fcinfo, 0);
	const Collection *other = hive_arg_state(fcinfo, 1);

	if (other == NULL)
		return hive_return_state(fcinfo, collection);
	if (collection == NULL)
		collection = create_collection(fcinfo, other->type->type_id, other->collation,
									   other->slot_count > 0);
	if (collection->slot_count == 0)
	{
		memcpy(extend(collection, other->used), other->data, other->used);
		collection->count += other->count;
		PG_RETURN_POINTER(collection);
	}
	for (int offset = 0; offset < other->used; offset = next_offset(other, offset))
	{
		CHECK_FOR_INTERRUPTS();
		add_to_set(collection, value_at(other, offset));
	}
	PG_RETURN_POINTER(collection);
}

/* No rows give an empty array, not NULL. */
PG_FUNCTION_INFO_V1(hive_collect_array_final);
Datum
hive_collect_array_final(PG_FUNCTION_ARGS)
{
	const Collection *collection = hive_arg_state(fcinfo, 0);
	ArrayType *array;

	if (collection == NULL)
		PG_RETURN_ARRAYTYPE_P(construct_empty_array(get_fn_expr_argtype(fcinfo->flinfo, 1)));
	array = palloc(ARR_OVERHEAD_NONULLS(1) + collection->used);
	*array = (ArrayType){.ndim = 1, .elemtype = collection->type->type_id};
	SET_VARSIZE(array, ARR_OVERHEAD_NONULLS(1) + collection->used);
	ARR_DIMS(array)[0] = collection->count;
	ARR_LBOUND(array)[0] = 1;
	memcpy(ARR_DATA_PTR(array), collection->data, collection->used);
	PG_RETURN_ARRAYTYPE_P(array);
}

PG_FUNCTION_INFO_V1(hive_collect_value_final);
Datum
hive_collect_value_final(PG_FUNCTION_ARGS)
{
	const Collection *collection = hive_arg_state(fcinfo, 0);
	const HiveType *type = hive_argument_type(fcinfo, 1);
	HiveValueBuilder builder;

	hive_value_init(&builder);
	hive_value_begin_array(&builder);
	for (int at = 0; collection != NULL && at < collection->used; at = next_offset(collection, at))
	{
		CHECK_FOR_INTERRUPTS();
		hive_value_add(&builder, value_at(collection, at), false, type);
	}
	hive_value_end_array(&builder);
	return hive_value_finish(&builder);
}
