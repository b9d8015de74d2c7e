/*
 * toast.c
 *		Fetching a value, or the start of one, that is compressed or stored out of line.
 *
 * On a long value most functions spend nine tenths of their time in the server's pglz decoder,
 * which branches on every item and calls memcpy for every match.  The format is stored, and so
 * can never change: a control byte, whose bits from the lowest say for each of eight items whether
 * it is a literal byte or a match.  A match has twelve bits of distance and four of length, and
 * a third byte if the length needs it.
 */
#include "postgres.h"

#include "access/toast_compression.h"
#include "common/simd.h"
#include "common/toast.h"
#include "fmgr.h"

#define ITEMS 8
#define MIN_MATCH 3

/* A match of up to this many bytes is copied in one step. */
#define STEP (2 * HIVE_VECTOR_SIZE)

/* Eight items can read or write this far beyond the end before it is looked for. */
#define MARGIN ((ITEMS + 1) * STEP)

static inline void
copy_step(uint8 *out, const uint8 *source)
{
	HiveVector first = hive_vector_load(source);
	HiveVector second = hive_vector_load(source + HIVE_VECTOR_SIZE);

	hive_vector_store(out, first);
	hive_vector_store(out + HIVE_VECTOR_SIZE, second);
}

/* A match that overlaps its copy repeats itself, so each step can reach twice as far back. */
static void
copy_long_match(uint8 *out, size_t distance, size_t length)
{
	for (const uint8 *end = out + length; out < end;)
	{
		copy_step(out, out - distance);
		out += Min(distance, STEP);
		distance *= distance < STEP ? 2 : 1;
	}
}

/*
 * Copies more than it needs, to save branches: both buffers have a margin.  Returns false if the
 * data is damaged.
 */
static bool
decode_pglz(const uint8 *in, const uint8 *in_end, uint8 *start, const uint8 *end)
{
	uint8 *out = start;

	while (in < in_end && out < end)
	{
		for (uint32 control = *in++ | 1 << ITEMS;;)
		{
			size_t literals = __builtin_ctz(control);
			size_t distance;
			size_t length;
			size_t is_long;

			memcpy(out, in, ITEMS);
			in += literals;
			out += literals;
			control = control >> literals >> 1;
			if (control == 0)
				break;

			distance = ((size_t) (in[0] & 0xF0) << 4) | in[1];
			is_long = (in[0] & 0x0F) == 0x0F;
			length = MIN_MATCH + (in[0] & 0x0F) + (in[2] & -is_long);
			in += 2 + is_long;
			if (unlikely(distance - 1 >= (size_t) (out - start)))
				return false;
			if (likely(length <= STEP && length <= distance))
				copy_step(out, out - distance);
			else if ((ptrdiff_t) length <= end - out)
				copy_long_match(out, distance, length);
			else
				return false;
			out += length;
		}
	}

	/* The last control byte's unused bits were taken for literals. */
	return out >= end && out - end < ITEMS && out - end == in - in_end;
}

/* NULL for damaged data, which is left for the server to complain of. */
static struct varlena *
decompress_pglz(const struct varlena *value)
{
	Size size = VARDATA_COMPRESSED_GET_EXTSIZE(value);
	Size stored_size = VARSIZE(value) - VARHDRSZ_COMPRESSED;
	struct varlena *result = palloc_extended(VARHDRSZ + size + MARGIN, MCXT_ALLOC_HUGE);
	uint8 *stored = palloc_extended(stored_size + MARGIN, MCXT_ALLOC_HUGE);
	uint8 *payload = (uint8 *) VARDATA(result);
	bool valid;

	SET_VARSIZE(result, VARHDRSZ + size);
	memcpy(stored, (const char *) value + VARHDRSZ_COMPRESSED, stored_size);
	memset(stored + stored_size, 0, MARGIN);
	valid = decode_pglz(stored, stored + stored_size, payload, payload + size);
	pfree(stored);
	return valid ? result : NULL;
}

struct varlena *
hive_fetch_toasted(Datum datum)
{
	struct varlena *value = (struct varlena *) DatumGetPointer(datum);
	struct varlena *stored =
		VARATT_IS_EXTERNAL_ONDISK(value) ? detoast_external_attr(value) : value;
	struct varlena *result = NULL;

	if (VARATT_IS_COMPRESSED(stored) &&
		VARDATA_COMPRESSED_GET_COMPRESS_METHOD(stored) == TOAST_PGLZ_COMPRESSION_ID)
		result = decompress_pglz(stored);
	if (result == NULL)
		result = pg_detoast_datum(stored);
	if (stored != value && stored != result)
		pfree(stored);
	return result;
}

/* For much of a value, the quicker decoder outweighs the rest. */
Datum
hive_fetch_start(Datum datum, int64 size)
{
	if (size > (int64) hive_datum_size(datum) / 4)
		return PointerGetDatum(hive_fetch_toasted(datum));
	return PointerGetDatum(PG_DETOAST_DATUM_SLICE(datum, 0, (int32) size));
}
