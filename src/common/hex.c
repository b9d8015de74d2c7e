/*
 * hex.c
 *		Bytes as hexadecimal text.
 */
#include "postgres.h"

#include "common/hex.h"
#include "common/results.h"
#include "common/simd.h"

static inline char
digit(uint8 value, char ten)
{
	return (char) (value + (value < 10 ? '0' : ten - 10));
}

/* A fixed count without overlap, which compilers turn into vector code. */
static inline void
write_block(const uint8 *restrict bytes, char *restrict text, char ten)
{
	for (int i = 0; i < HIVE_VECTOR_SIZE; i++)
	{
		text[2 * i] = digit(bytes[i] >> 4, ten);
		text[2 * i + 1] = digit(bytes[i] & 15, ten);
	}
}

Datum
hive_result_hex(HiveSlice bytes, char ten)
{
	const uint8 *source = (const uint8 *) bytes.data;
	char *text = hive_result_alloc(2 * ((int64) bytes.len + HIVE_VECTOR_SIZE));
	uint8 tail[HIVE_VECTOR_SIZE] = {0};
	int done = 0;

	for (; bytes.len - done >= HIVE_VECTOR_SIZE; done += HIVE_VECTOR_SIZE)
		write_block(source + done, text + 2 * done, ten);
	memcpy(tail, source + done, bytes.len - done);
	write_block(tail, text + 2 * done, ten);
	return hive_result_finish_bytes(text, text + 2 * bytes.len);
}
