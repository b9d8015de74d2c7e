/*
 * charset.c
 *		Java's character sets, through ICU's converters.
 */
#include "postgres.h"

#include <unicode/ucnv.h>

#include "common/bom.h"
#include "common/results.h"
#include "common/utf8.h"
#include "java/charset.h"
#include "mb/pg_wchar.h"
#include "miscadmin.h"

#define STEP_SIZE (1024 * 1024)
#define PIVOT_SIZE 1024
#define INVALID_SEQUENCE_SIZE 32

struct HiveCharset
{
	const char *name;
	UConverter *encoder;
	UConverter *decoder;
	UConverter *utf8;
	bool is_utf8;
	bool extends_ascii;
	MemoryContextCallback release;
};

/* Where ICU's converter of a name does not do what Java's does, the ones that do. */
static const struct
{
	const char *name;
	const char *encoder;
	const char *decoder;
} java_converters[] = {
	{"UTF-16", "UTF-16,version=2", "UTF-16,version=2"},
	{"unicode", "UTF-16,version=2", "UTF-16,version=2"},
	{"UTF-32", "UTF-32BE", "UTF-32"},
};

static void
release_charset(void *argument)
{
	HiveCharset *charset = argument;

	ucnv_close(charset->encoder);
	ucnv_close(charset->decoder);
	ucnv_close(charset->utf8);
}

/* ICU's own callback passes over an invisible character that the set lacks. */
static void
stop_at_any_character(const void *context, UConverterFromUnicodeArgs *arguments, const UChar *units,
					  int32_t count, UChar32 code_point, UConverterCallbackReason reason,
					  UErrorCode *status)
{
}

static UConverter *
open_converter(const char *name, UErrorCode *status)
{
	UConverter *converter = ucnv_open(name, status);

	ucnv_setFromUCallBack(converter, stop_at_any_character, NULL, NULL, NULL, status);
	ucnv_setToUCallBack(converter, UCNV_TO_U_CALLBACK_STOP, NULL, NULL, NULL, status);
	return converter;
}

/* ICU would take other characters for options, or for the path of a table. */
static bool
is_legal_name(const char *name)
{
	size_t len =
		strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-+:_.");

	return len > 0 && name[len] == '\0';
}

/* Whether ASCII text is its own encoding, and its bytes mean nothing else. */
static bool
extends_ascii(UConverter *converter)
{
	char ascii[127];
	UChar units[lengthof(ascii)];
	UErrorCode status = U_ZERO_ERROR;

	for (size_t i = 0; i < sizeof(ascii); i++)
		ascii[i] = (char) (i + 1);
	if (ucnv_toUChars(converter, units, lengthof(units), ascii, sizeof(ascii), &status) !=
			sizeof(ascii) ||
		U_FAILURE(status))
		return false;
	for (size_t i = 0; i < sizeof(ascii); i++)
		if (units[i] != ascii[i])
			return false;
	return true;
}

HiveCharset *
hive_charset_open(HiveSlice name)
{
	HiveCharset *charset = palloc0(sizeof(HiveCharset));
	const char *encoder = charset->name = hive_excerpt(name);
	const char *decoder = encoder;
	UErrorCode status = is_legal_name(encoder) ? U_ZERO_ERROR : U_ILLEGAL_ARGUMENT_ERROR;

	for (size_t i = 0; i < lengthof(java_converters); i++)
		if (ucnv_compareNames(charset->name, java_converters[i].name) == 0)
		{
			encoder = java_converters[i].encoder;
			decoder = java_converters[i].decoder;
		}
	charset->release = (MemoryContextCallback){.func = release_charset, .arg = charset};
	MemoryContextRegisterResetCallback(CurrentMemoryContext, &charset->release);
	charset->encoder = open_converter(encoder, &status);
	charset->decoder = open_converter(decoder, &status);
	charset->utf8 = open_converter("UTF-8", &status);
	if (U_FAILURE(status))
		ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
						errmsg("unknown character set \"%s\"", charset->name),
						errhint("Use a name such as UTF-8, UTF-16, ISO-8859-1, US-ASCII or GBK.")));
	charset->is_utf8 = ucnv_getType(charset->decoder) == UCNV_UTF8;
	charset->extends_ascii = extends_ascii(charset->decoder);
	return charset;
}

/* Returns NULL, or on failure how far the source was read. */
static const char *
convert(UConverter *from, UConverter *to, HiveSlice source, StringInfo out)
{
	UChar pivot[PIVOT_SIZE];
	UChar *pivot_read = pivot;
	UChar *pivot_written = pivot;
	const char *cursor = source.data;
	const char *end = hive_slice_end(source);
	UErrorCode status;
	bool first = true;

	hive_builder_init(out);
	do
	{
		int room = Min(2 * (int) Min(end - cursor, STEP_SIZE) + 16, STEP_SIZE);
		char *target;

		CHECK_FOR_INTERRUPTS();
		hive_check_result_size((int64) out->len + room);
		enlargeStringInfo(out, room);
		target = out->data + out->len;
		status = U_ZERO_ERROR;
		ucnv_convertEx(to, from, &target, target + room, &cursor, end, pivot, &pivot_read,
					   &pivot_written, pivot + PIVOT_SIZE, (UBool) first, true, &status);
		out->len = (int) (target - out->data);
		first = false;
	} while (status == U_BUFFER_OVERFLOW_ERROR);
	return U_FAILURE(status) ? cursor : NULL;
}

Datum
hive_charset_encode(HiveCharset *charset, HiveSlice utf8)
{
	StringInfoData bytes;
	UChar units[INVALID_SEQUENCE_SIZE] = {0};
	int8 count = lengthof(units);
	UErrorCode status = U_ZERO_ERROR;

	if (charset->is_utf8 || utf8.len == 0 || (charset->extends_ascii && hive_is_ascii(utf8)))
		return hive_result_bytes(utf8);
	if (convert(charset->utf8, charset->encoder, utf8, &bytes) == NULL)
		return hive_builder_finish_bytes(&bytes);

	ucnv_getInvalidUChars(charset->encoder, units, &count, &status);
	ereport(ERROR, (errcode(ERRCODE_UNTRANSLATABLE_CHARACTER),
					errmsg("character U+%04X does not exist in %s",
						   count == 2 ? U16_GET_SUPPLEMENTARY(units[0], units[1]) : units[0],
						   charset->name),
					errdetail("The string is \"%s\".", hive_excerpt(utf8))));
}

static void
invalid_bytes_error(const HiveCharset *charset, int offset)
{
	ereport(ERROR, (errcode(ERRCODE_CHARACTER_NOT_IN_REPERTOIRE),
					errmsg("invalid %s at byte %d", charset->name, offset + 1),
					errhint("Check the name of the character set.")));
}

static void
refuse_zero_character(HiveSlice utf8)
{
	const char *zero = memchr(utf8.data, '\0', utf8.len);

	if (zero != NULL)
		ereport(ERROR, (errcode(ERRCODE_CHARACTER_NOT_IN_REPERTOIRE),
						errmsg("character %d of the decoded text is U+0000",
							   hive_utf8_length(hive_slice_between(utf8.data, zero)) + 1),
						errdetail("PostgreSQL's text cannot hold that character.")));
}

/* Java drops the mark from UTF-32 of either order, and refuses a reversed one in UTF-16. */
static HiveSlice
heed_byte_order_marks(const HiveCharset *charset, HiveSlice decoded)
{
	UConverterType type = ucnv_getType(charset->decoder);

	if (type == UCNV_UTF32_BigEndian || type == UCNV_UTF32_LittleEndian)
		return hive_skip_bom(decoded);
	if ((type == UCNV_UTF16 || type == UCNV_UTF16_BigEndian || type == UCNV_UTF16_LittleEndian) &&
		hive_slice_find(decoded, HIVE_LITERAL("\xEF\xBF\xBE")) != NULL)
		ereport(ERROR, (errcode(ERRCODE_CHARACTER_NOT_IN_REPERTOIRE),
						errmsg("invalid %s: a byte order mark is reversed", charset->name),
						errhint("Try the other byte order.")));
	return decoded;
}

/* Each byte is its character's code, and ICU would take four times as long to say so. */
static void
decode_latin1(HiveSlice bytes, StringInfo out)
{
	char *target;

	hive_builder_init(out);
	enlargeStringInfo(out, 2 * bytes.len);
	target = out->data + out->len;
	for (int i = 0; i < bytes.len; i++)
	{
		uint8 code = bytes.data[i];
		uint8 is_wide = code >> 7;

		target[0] = (char) (0xC0 | code >> 6);
		target[is_wide] = (char) (code & ~(is_wide << 6));
		target += 1 + is_wide;
	}
	out->len = (int) (target - out->data);
}

Datum
hive_charset_decode(HiveCharset *charset, HiveSlice bytes)
{
	StringInfoData text;
	HiveSlice decoded;
	const char *stop = NULL;

	if ((charset->is_utf8 || (charset->extends_ascii && hive_is_ascii(bytes))) &&
		pg_encoding_verifymbstr(PG_UTF8, bytes.data, bytes.len) == bytes.len)
		return hive_result_text(bytes);

	if (ucnv_getType(charset->decoder) == UCNV_LATIN_1 && bytes.len <= STEP_SIZE)
		decode_latin1(bytes, &text);
	else
		stop = convert(charset->decoder, charset->utf8, bytes, &text);
	if (stop != NULL)
	{
		char invalid[INVALID_SEQUENCE_SIZE];
		int8 count = sizeof(invalid);
		UErrorCode status = U_ZERO_ERROR;

		ucnv_getInvalidChars(charset->decoder, invalid, &count, &status);
		invalid_bytes_error(charset, Max((int) (stop - bytes.data) - count, 0));
	}
	decoded = hive_slice(text.data + VARHDRSZ, text.len - VARHDRSZ);
	refuse_zero_character(decoded);
	return hive_result_text(heed_byte_order_marks(charset, decoded));
}
