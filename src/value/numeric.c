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
#include "value/numeric.h"

#define GROUP_DIGITS 4
#define GROUP_UNIT 10000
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

static inline bool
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

bool
hive_numeric_to_decimal(Datum numeric, HiveDecimal *result)
{
	Groups groups;
	int room;

	if (!unpack(numeric, &groups))
		return false;
	room = HIVE_DECIMAL_DIGITS - whole_digits(&groups);
	return room >= 0 && gather(&groups, Min(groups.scale, room), result);
}

bool
hive_numeric_is_decimal(Datum numeric, HiveDecimal *result)
{
	Groups groups;

	return unpack(numeric, &groups) &&
		   whole_digits(&groups) + groups.scale <= HIVE_DECIMAL_DIGITS &&
		   gather(&groups, groups.scale, result);
}

/* The numeric shows "scale" decimals, which are no fewer than the value has. */
static Datum
pack(const HiveDecimal *value, int scale)
{
	uint16 groups[MAX_GROUPS]; /* the least significant first */
	uint128 rest = value->magnitude;
	int partial = value->scale % GROUP_DIGITS;
	int count = 0;
	int first = 0;
	int weight;
	uint16 *out;
	char *payload;

	if (partial != 0)
	{
		/* Constant divisors become multiplications. */
		uint128 whole = partial == 1   ? hive_divide_wide(rest, 10)
						: partial == 2 ? hive_divide_wide(rest, 100)
									   : hive_divide_wide(rest, 1000);

		groups[count++] = (uint16) ((rest - whole * hive_powers_of_ten[partial]) *
									hive_powers_of_ten[GROUP_DIGITS - partial]);
		rest = whole;
	}
	while (rest != 0)
	{
		uint128 higher = hive_divide_wide(rest, GROUP_UNIT);

		groups[count++] = (uint16) (rest - higher * GROUP_UNIT);
		rest = higher;
	}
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
