/*
 * regex_bytes.h
 *		Finding the members of a simple class, 64 bytes at a time.
 *
 * A class is simple if it is a few ranges of ASCII, or everything but those.  One pass gives a
 * bit for each byte of a block, and the bits serve every match in that block.
 */
#ifndef HIVE_REGEX_BYTES_H
#define HIVE_REGEX_BYTES_H

#include "common/simd.h"
#include "common/slice.h"
#include "port/pg_bitutils.h"

#define HIVE_BYTE_CLASS_MAX_RANGES 8
#define HIVE_BYTE_BLOCK 64

typedef struct HiveByteClass
{
	int range_count;
	bool negated;

	/* Adding the shift moves a range to the bottom of int8, where it ends below the bound. */
	int8 shifts[HIVE_BYTE_CLASS_MAX_RANGES][HIVE_VECTOR_SIZE];
	int8 bounds[HIVE_BYTE_CLASS_MAX_RANGES][HIVE_VECTOR_SIZE];
} HiveByteClass;

typedef uint8 HiveUnsignedVector __attribute__((vector_size(HIVE_VECTOR_SIZE)));

static inline void
hive_byte_class_add(HiveByteClass *class, int first, int last)
{
	memset(class->shifts[class->range_count], 0x80 - first, HIVE_VECTOR_SIZE);
	memset(class->bounds[class->range_count], 0x80 + (last - first + 1), HIVE_VECTOR_SIZE);
	class->range_count++;
}

static inline HiveVector
hive_byte_range_test(const HiveByteClass *class, int range, HiveVector bytes)
{
	HiveUnsignedVector shift = (HiveUnsignedVector) hive_vector_load(class->shifts[range]);

	return (HiveVector) ((HiveUnsignedVector) bytes + shift) <
		   hive_vector_load(class->bounds[range]);
}

static inline uint64
hive_byte_class_test(const HiveByteClass *class, const char *start)
{
	HiveVector bytes = hive_vector_load(start);
	HiveVector members = hive_byte_range_test(class, 0, bytes);

	for (int range = 1; unlikely(range < class->range_count); range++)
		members |= hive_byte_range_test(class, range, bytes);
	return hive_vector_bits(members);
}

/* Bit n tells whether byte start + n is a member.  Some byte must be there. */
static inline uint64
hive_byte_class_block(const HiveByteClass *class, HiveSlice subject, int start)
{
	int length = Min(subject.len - start, HIVE_BYTE_BLOCK);
	uint64 bits = 0;

	if (likely(subject.len >= HIVE_VECTOR_SIZE))
	{
		/* Loads that would pass the end move back, so that no branch depends on the length. */
#pragma GCC unroll 4
		for (int offset = 0; offset < HIVE_BYTE_BLOCK; offset += HIVE_VECTOR_SIZE)
		{
			int from = Min(start + offset, subject.len - HIVE_VECTOR_SIZE);

			bits |= hive_byte_class_test(class, subject.data + from) >> (start + offset - from)
																			<< offset;
		}
	}
	else
	{
		char padded[HIVE_VECTOR_SIZE] = {0};

		bits = hive_byte_class_test(class, memcpy(padded, subject.data + start, length));
	}
	return (class->negated ? ~bits : bits) & (PG_UINT64_MAX >> (HIVE_BYTE_BLOCK - length));
}

#endif /* HIVE_REGEX_BYTES_H */
