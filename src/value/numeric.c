/*
 * numeric.c
 *		Between the server's numeric and Hive's decimal.
 *
 * The server offers no way in or out but text, which costs more than the work that follows.  So we
 * read and write numeric's stored form, which pg_upgrade obliges every version to keep: a header,
 * then groups of four decimal digits, the first worth 10000^weight, without outer zero groups.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/results.h"
#include "utils/fmgrprotos.h"
#include "value/numeric.h"

#define GROUP_DIGITS 4
#define GROUP_UNIT 10000
#define WORD_DIGITS 16 /* 64 bits hold these, and a partial group's padding */
#define MAX_GROUPS (HIVE_DECIMAL_DIGITS / GROUP_DIGITS + 2)

#define KIND_MASK 0xC000
#define KIND_NEGATIVE 0x4000 /* the long header: kind and scale, then the weight */
#define KIND_SHORT 0x8000
#define KIND_SPECIAL 0xC000
#define LONG_SCALE_MASK 0x3FFF

#define SHORT_NEGATIVE 0x2000
#define SHORT_SCALE_SHIFT 7
#define SHORT_SCALE_MASK 0x3F
#define SHORT_WEIGHT_MASK 0x7F /* in two's complement */
#define SHORT_WEIGHT_SIGN 0x40

typedef struct Groups
{
	const char *data; /* not aligned */
	int count;
	int weight;
	int scale;
	bool negative;
} Groups;

static inline uint16
load_word(const char *data, int index)
{
	uint16 word;

	memcpy(&word, data + index * sizeof(word), sizeof(word));
	return word;
}

static pg_attribute_always_inline bool
unpack(Datum numeric, Groups *groups)
{
	HiveSlice bytes = hive_datum_bytes(numeric);
	uint16 header = load_word(bytes.data, 0);
	int header_words = 1;

	if ((header & KIND_MASK) == KIND_SPECIAL)
		return false;
	if ((header & KIND_MASK) == KIND_SHORT)
	{
		groups->negative = (header & SHORT_NEGATIVE) != 0;
		groups->scale = (header >> SHORT_SCALE_SHIFT) & SHORT_SCALE_MASK;
		groups->weight = ((header & SHORT_WEIGHT_MASK) ^ SHORT_WEIGHT_SIGN) - SHORT_WEIGHT_SIGN;
	}
	else
	{
		groups->negative = (header & KIND_MASK) == KIND_NEGATIVE;
		groups->scale = header & LONG_SCALE_MASK;
		groups->weight = (int16) load_word(bytes.data, header_words++);
	}
	groups->data = bytes.data + header_words * sizeof(uint16);
	groups->count = bytes.len / (int) sizeof(uint16) - header_words;
	return true;
}

static inline int
group_at(const Groups *groups, int index)
{
	return index >= 0 && index < groups->count ? load_word(groups->data, index) : 0;
}

static inline int
whole_digits(const Groups *groups)
{
	int first = group_at(groups, 0);

	if (first == 0 || groups->weight < 0)
		return 0;
	return groups->weight * GROUP_DIGITS + 1 + (first >= 10) + (first >= 100) + (first >= 1000);
}

/* Takes "scale" decimals, which must fit, and rounds by the next. */
static inline bool
gather(const Groups *groups, int scale, HiveDecimal *result)
{
	int last = groups->weight + 1 + scale / GROUP_DIGITS;
	uint32 tail = group_at(groups, last) * (uint32) hive_powers_of_ten[scale % GROUP_DIGITS];
	uint128 magnitude = 0;

	for (int i = 0; i < last; i++)
		magnitude = magnitude * GROUP_UNIT + group_at(groups, i);
	magnitude = magnitude * (uint32) hive_powers_of_ten[scale % GROUP_DIGITS] +
				(tail + GROUP_UNIT / 2) / GROUP_UNIT;

	if (unlikely(magnitude == hive_powers_of_ten[HIVE_DECIMAL_DIGITS]))
	{
		magnitude /= 10;
		scale--;
	}
	*result = (HiveDecimal){magnitude, scale, groups->negative && magnitude != 0};
	return scale >= 0;
}

/* Takes all the decimals, if the number is short enough for 64 bits. */
static pg_attribute_always_inline bool
gather_word(const Groups *groups, HiveDecimal *result)
{
	int zeros = groups->scale + (groups->weight + 1 - groups->count) * GROUP_DIGITS;
	uint64 word = 0;

	if (groups->scale > WORD_DIGITS || zeros <= -GROUP_DIGITS ||
		groups->count * GROUP_DIGITS + Max(zeros, 0) > WORD_DIGITS)
		return false;
	for (int i = 0; i < groups->count; i++)
		word = word * GROUP_UNIT + load_word(groups->data, i);

	/* The last group may reach up to three digits beyond the scale. */
	word *= (uint64) hive_powers_of_ten[zeros + GROUP_DIGITS - 1];
	*result = (HiveDecimal){word / (GROUP_UNIT / 10), groups->scale, groups->negative && word != 0};
	return true;
}

bool
hive_numeric_to_decimal(Datum numeric, HiveDecimal *result)
{
	Groups groups;
	int room;

	if (!unpack(numeric, &groups))
		return false;
	if (likely(gather_word(&groups, result)))
		return true;
	room = HIVE_DECIMAL_DIGITS - whole_digits(&groups);
	return room >= 0 && gather(&groups, Min(groups.scale, room), result);
}

bool
hive_numeric_is_decimal(Datum numeric, HiveDecimal *result)
{
	Groups groups;

	return unpack(numeric, &groups) &&
		   (gather_word(&groups, result) ||
			(whole_digits(&groups) + groups.scale <= HIVE_DECIMAL_DIGITS &&
			 gather(&groups, groups.scale, result)));
}

static inline int
sign_of(const Groups *groups)
{
	return groups->count == 0 ? 0 : groups->negative ? -1 : 1;
}

int
hive_numeric_compare(Datum a, Datum b)
{
	Groups left;
	Groups right;
	int sign;

	if (unlikely(!unpack(a, &left) || !unpack(b, &right)))
		return DatumGetInt32(DirectFunctionCall2(numeric_cmp, a, b));
	sign = sign_of(&left);
	if (sign == 0 || sign != sign_of(&right))
		return sign - sign_of(&right);
	if (left.weight != right.weight)
		return sign * (left.weight - right.weight);
	for (int i = 0; i < Min(left.count, right.count); i++)
		if (load_word(left.data, i) != load_word(right.data, i))
			return sign * (load_word(left.data, i) - load_word(right.data, i));
	return sign * (left.count - right.count);
}

/* Writes the groups, the least significant first, and returns their number. */
static inline int
split_into_groups(const HiveDecimal *value, uint16 *groups)
{
	uint128 rest = value->magnitude;
	int padding = -value->scale & (GROUP_DIGITS - 1);
	int count = 0;

	/* One division in 128 bits gives a word's worth of groups. */
	for (; unlikely(rest >= hive_powers_of_ten[WORD_DIGITS]); padding = 0)
	{
		uint64 unit = (uint64) hive_powers_of_ten[WORD_DIGITS - padding];
		uint128 higher = hive_divide_wide(rest, unit);
		uint64 word = (uint64) (rest - higher * unit) * (uint64) hive_powers_of_ten[padding];

		for (int i = 0; i < WORD_DIGITS / GROUP_DIGITS; i++, word /= GROUP_UNIT)
			groups[count++] = word % GROUP_UNIT;
		rest = higher;
	}
	for (uint64 word = (uint64) rest * (uint64) hive_powers_of_ten[padding]; word != 0;
		 word /= GROUP_UNIT)
		groups[count++] = word % GROUP_UNIT;
	return count;
}

/* The numeric shows "scale" decimals, which are no fewer than the value has. */
static inline Datum
pack(const HiveDecimal *value, int scale)
{
	uint16 groups[MAX_GROUPS];
	int count = split_into_groups(value, groups);
	int first = 0;
	int weight;
	uint16 *out;
	char *payload;

	while (first < count && groups[first] == 0)
		first++;
	weight = first < count ? count - 1 - (value->scale + GROUP_DIGITS - 1) / GROUP_DIGITS : 0;

	payload = hive_result_alloc((1 + count - first) * (int) sizeof(uint16));
	out = (uint16 *) payload;
	*out++ = KIND_SHORT | (value->negative ? SHORT_NEGATIVE : 0) | (scale << SHORT_SCALE_SHIFT) |
			 (weight & SHORT_WEIGHT_MASK);
	while (count > first)
		*out++ = groups[--count];
	return hive_result_finish_bytes(payload, (char *) out);
}

Datum
hive_decimal_to_numeric(const HiveDecimal *value)
{
	return pack(value, value->scale);
}

bool
hive_decimal_to_numeric_as(const HiveDecimal *value, int precision, int scale, Datum *result)
{
	HiveDecimal fitted = *value;

	if (!hive_decimal_enforce(&fitted, precision, scale))
		return false;
	*result = pack(value->scale <= scale ? value : &fitted, scale);
	return true;
}
