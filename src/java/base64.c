/*
 * base64.c
 *		Base64 as Hive reads and writes it.  The server's decoder refuses what Hive's skips.
 */
#include "postgres.h"

#include <openssl/evp.h>

#include "java/base64.h"

#define RUN_OF_2(c, value) [(c)] = (value) + 1, [(c) + 1] = (value) + 2
#define RUN_OF_10(c, value)                                                                        \
	RUN_OF_2(c, value), RUN_OF_2((c) + 2, (value) + 2), RUN_OF_2((c) + 4, (value) + 4),            \
		RUN_OF_2((c) + 6, (value) + 6), RUN_OF_2((c) + 8, (value) + 8)
#define RUN_OF_26(c, value)                                                                        \
	RUN_OF_10(c, value), RUN_OF_10((c) + 10, (value) + 10), RUN_OF_2((c) + 20, (value) + 20),      \
		RUN_OF_2((c) + 22, (value) + 22), RUN_OF_2((c) + 24, (value) + 24)

/* A letter's value plus one, or zero for any other byte. */
static const uint8 ranks[256] = {
	RUN_OF_26('A', 0), RUN_OF_26('a', 26), RUN_OF_10('0', 52), ['+'] = 63,
	['-'] = 63,		   ['/'] = 64,		   ['_'] = 64};

bool
hive_looks_like_base64(HiveSlice text)
{
	for (int i = 0; i < text.len; i++)
	{
		char c = text.data[i];

		if (ranks[(uint8) c] == 0 && c != '=' && c != ' ' && c != '\t' && c != '\n' && c != '\r')
			return false;
	}
	return true;
}

char *
hive_base64_decode(HiveSlice text, char *target)
{
	uint32 bits = 0;
	int bit_count = 0;

	for (int i = 0; i < text.len && text.data[i] != '='; i++)
	{
		int rank = ranks[(uint8) text.data[i]];

		if (rank == 0)
			continue;
		bits = bits << 6 | (rank - 1);
		bit_count += 6;
		if (bit_count >= BITS_PER_BYTE)
		{
			bit_count -= BITS_PER_BYTE;
			*target++ = (char) (bits >> bit_count);
		}
	}
	return target;
}

char *
hive_base64_encode(HiveSlice bytes, char *target)
{
	return target + EVP_EncodeBlock((uint8 *) target, (const uint8 *) bytes.data, bytes.len);
}
