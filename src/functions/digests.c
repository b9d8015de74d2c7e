/*
 * digests.c
 *		MD5, SHA-1, SHA-2 and CRC-32.  A string is digested as UTF-8.
 */
#include "postgres.h"

#include <openssl/evp.h>
#include <zlib.h>

#include "common/arguments.h"
#include "common/hex.h"
#include "common/one_liner.h"
#include "functions/digests.h"
#include "miscadmin.h"

#define STEP_SIZE (1024 * 1024)

typedef struct Algorithm
{
	const char *name;
	const EVP_MD *(*method)(void);
	EVP_MD_CTX *context; /* kept, as looking the method up costs more than a short digest */
} Algorithm;

static Algorithm md5 = {"MD5", EVP_md5, NULL};
static Algorithm sha1 = {"SHA-1", EVP_sha1, NULL};
static Algorithm sha224 = {"SHA-224", EVP_sha224, NULL};
static Algorithm sha256 = {"SHA-256", EVP_sha256, NULL};
static Algorithm sha384 = {"SHA-384", EVP_sha384, NULL};
static Algorithm sha512 = {"SHA-512", EVP_sha512, NULL};

static void
check_openssl(Algorithm *algorithm, bool succeeded)
{
	if (succeeded)
		return;
	EVP_MD_CTX_free(algorithm->context);
	algorithm->context = NULL;
	ereport(ERROR, (errcode(ERRCODE_EXTERNAL_ROUTINE_EXCEPTION),
					errmsg("OpenSSL could not compute %s", algorithm->name)));
}

static Datum
digest(Algorithm *algorithm, HiveSlice bytes)
{
	const EVP_MD *method = NULL;
	uint8 result[EVP_MAX_MD_SIZE];
	unsigned int size = 0;

	if (unlikely(algorithm->context == NULL))
	{
		method = algorithm->method();
		algorithm->context = EVP_MD_CTX_new();
		check_openssl(algorithm, algorithm->context != NULL);
	}
	check_openssl(algorithm, EVP_DigestInit_ex(algorithm->context, method, NULL));
	for (int done = 0; done < bytes.len; done += STEP_SIZE)
	{
		CHECK_FOR_INTERRUPTS();
		check_openssl(algorithm, EVP_DigestUpdate(algorithm->context, bytes.data + done,
												  Min(bytes.len - done, STEP_SIZE)));
	}
	check_openssl(algorithm, EVP_DigestFinal_ex(algorithm->context, result, &size));
	return hive_result_hex(hive_slice((char *) result, (int) size), 'a');
}

Datum
hive_sha256_hex(HiveSlice bytes)
{
	return digest(&sha256, bytes);
}

/* Hive asks Java for "SHA-" and the number, so 1 works too. */
static Datum
sha2(FunctionCallInfo fcinfo, HiveSlice bytes)
{
	switch (hive_arg_int(fcinfo, 1))
	{
		case 1:
			return digest(&sha1, bytes);
		case 224:
			return digest(&sha224, bytes);
		case 0:
		case 256:
			return digest(&sha256, bytes);
		case 384:
			return digest(&sha384, bytes);
		case 512:
			return digest(&sha512, bytes);
		default:
			PG_RETURN_NULL();
	}
}

static Datum
checksum(HiveSlice bytes)
{
	return Int64GetDatum((int64) crc32(0, (const Bytef *) bytes.data, bytes.len));
}

HIVE_ONE_LINER(hive_md5_string, digest(&md5, hive_arg_string(fcinfo, 0)));
HIVE_ONE_LINER(hive_md5_binary, digest(&md5, hive_arg_bytes(fcinfo, 0)));
HIVE_ONE_LINER(hive_sha1_string, digest(&sha1, hive_arg_string(fcinfo, 0)));
HIVE_ONE_LINER(hive_sha1_binary, digest(&sha1, hive_arg_bytes(fcinfo, 0)));
HIVE_ONE_LINER(hive_sha2_string, sha2(fcinfo, hive_arg_string(fcinfo, 0)));
HIVE_ONE_LINER(hive_sha2_binary, sha2(fcinfo, hive_arg_bytes(fcinfo, 0)));
HIVE_ONE_LINER(hive_crc32_string, checksum(hive_arg_string(fcinfo, 0)));
HIVE_ONE_LINER(hive_crc32_binary, checksum(hive_arg_bytes(fcinfo, 0)));
