/*
 * slice.h
 *		A run of bytes that something else owns.
 */
#ifndef HIVE_SLICE_H
#define HIVE_SLICE_H

/* Not NUL-terminated.  As text it is valid UTF-8, whatever the database's encoding. */
typedef struct HiveSlice
{
	const char *data;
	int len;
} HiveSlice;

#define HIVE_LITERAL(literal) ((HiveSlice){(literal), sizeof(literal) - 1})

static inline HiveSlice
hive_slice(const char *data, int len)
{
	return (HiveSlice){data, len};
}

static inline HiveSlice
hive_slice_between(const char *start, const char *end)
{
	return (HiveSlice){start, (int) (end - start)};
}

static inline HiveSlice
hive_slice_from_cstring(const char *string)
{
	return (HiveSlice){string, (int) strlen(string)};
}

static inline const char *
hive_slice_end(HiveSlice slice)
{
	return slice.data + slice.len;
}

static inline bool
hive_slice_equals(HiveSlice a, HiveSlice b)
{
	return a.len == b.len && memcmp(a.data, b.data, a.len) == 0;
}

static inline bool
hive_slice_equals_ignoring_ascii_case(HiveSlice a, HiveSlice b)
{
	if (a.len != b.len)
		return false;
	for (int i = 0; i < a.len; i++)
		if (a.data[i] != b.data[i] &&
			((a.data[i] ^ b.data[i]) != 0x20 || (uint8) ((a.data[i] | 0x20) - 'a') >= 26))
			return false;
	return true;
}

/* Byte order, which is Hive's order for strings. */
static inline int
hive_slice_compare(HiveSlice a, HiveSlice b)
{
	int order = memcmp(a.data, b.data, Min(a.len, b.len));

	return order != 0 ? order : (a.len > b.len) - (a.len < b.len);
}

static inline bool
hive_slice_starts_with(HiveSlice slice, HiveSlice prefix)
{
	return slice.len >= prefix.len && memcmp(slice.data, prefix.data, prefix.len) == 0;
}

/* The first occurrence of needle, or NULL.  Linear in the worst case. */
extern const char *hive_slice_find(HiveSlice haystack, HiveSlice needle);

/* Java's String.trim: drops control characters as well as spaces. */
static inline HiveSlice
hive_slice_trim(HiveSlice slice)
{
	const char *start = slice.data;
	const char *end = hive_slice_end(slice);

	while (start < end && (uint8) start[0] <= ' ')
		start++;
	while (start < end && (uint8) end[-1] <= ' ')
		end--;
	return hive_slice_between(start, end);
}

#endif /* HIVE_SLICE_H */
