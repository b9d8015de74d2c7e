/*
 * aes.c
 *		AES as Java does it by default: ECB mode with PKCS #5 padding.
 *
 * We add and check the padding ourselves, so that a cipher holds no state between values and its
 * key is set up only when it changes.
 */
#include "postgres.h"

#include <openssl/evp.h>

#include "catalog/pg_type.h"
#include "common/arguments.h"
#include "common/results.h"
#include "miscadmin.h"

#define BLOCK_SIZE 16
#define MAX_KEY_SIZE 32
#define STEP_SIZE (1024 * 1024)

typedef struct Cipher
{
	EVP_CIPHER_CTX *context;
	bool is_binary[2]; /* of the two arguments */
	char key[MAX_KEY_SIZE];
	int key_size; /* 0 until the context has a key */
	MemoryContextCallback release;
} Cipher;

static void
check_openssl(bool succeeded)
{
	if (!succeeded)
		ereport(ERROR,
				(errcode(ERRCODE_EXTERNAL_ROUTINE_EXCEPTION), errmsg("OpenSSL could not run AES")));
}

static void
release_cipher(void *argument)
{
	Cipher *cipher = argument;

	EVP_CIPHER_CTX_free(cipher->context);
	explicit_bzero(cipher->key, sizeof(cipher->key));
}

static Cipher *
cipher_of_call(FunctionCallInfo fcinfo)
{
	Cipher *cipher = fcinfo->flinfo->fn_extra;

	if (likely(cipher != NULL))
		return cipher;
	cipher = MemoryContextAllocZero(fcinfo->flinfo->fn_mcxt, sizeof(Cipher));
	cipher->release = (MemoryContextCallback){.func = release_cipher, .arg = cipher};
	MemoryContextRegisterResetCallback(fcinfo->flinfo->fn_mcxt, &cipher->release);
	cipher->context = EVP_CIPHER_CTX_new();
	check_openssl(cipher->context != NULL);
	for (int i = 0; i < 2; i++)
		cipher->is_binary[i] = get_fn_expr_argtype(fcinfo->flinfo, i) == BYTEAOID;
	return fcinfo->flinfo->fn_extra = cipher;
}

static HiveSlice
argument_bytes(const Cipher *cipher, FunctionCallInfo fcinfo, int argument)
{
	return cipher->is_binary[argument] ? hive_arg_bytes(fcinfo, argument)
									   : hive_arg_string(fcinfo, argument);
}

/* Returns false for a key of the wrong size. */
static bool
set_key(Cipher *cipher, HiveSlice key, bool encrypt)
{
	const EVP_CIPHER *method = key.len == 16   ? EVP_aes_128_ecb()
							   : key.len == 24 ? EVP_aes_192_ecb()
							   : key.len == 32 ? EVP_aes_256_ecb()
											   : NULL;

	if (method == NULL)
		return false;
	if (hive_slice_equals(key, hive_slice(cipher->key, cipher->key_size)))
		return true;
	if (key.len == cipher->key_size)
		method = NULL;
	cipher->key_size = 0;
	check_openssl(
		EVP_CipherInit_ex(cipher->context, method, NULL, (const uint8 *) key.data, NULL, encrypt) &&
		EVP_CIPHER_CTX_set_padding(cipher->context, 0));
	memcpy(cipher->key, key.data, key.len);
	cipher->key_size = key.len;
	return true;
}

/* The source is whole blocks, and may be the target. */
static void
run_cipher(const Cipher *cipher, HiveSlice source, char *target)
{
	for (int done = 0; done < source.len; done += STEP_SIZE)
	{
		int written;

		CHECK_FOR_INTERRUPTS();
		check_openssl(EVP_CipherUpdate(cipher->context, (uint8 *) target + done, &written,
									   (const uint8 *) source.data + done,
									   Min(source.len - done, STEP_SIZE)));
	}
}

PG_FUNCTION_INFO_V1(hive_aes_encrypt);
Datum
hive_aes_encrypt(PG_FUNCTION_ARGS)
{
	Cipher *cipher = cipher_of_call(fcinfo);
	HiveSlice plain = argument_bytes(cipher, fcinfo, 0);
	int padding = BLOCK_SIZE - plain.len % BLOCK_SIZE;
	char *result;

	if (!set_key(cipher, argument_bytes(cipher, fcinfo, 1), true))
		PG_RETURN_NULL();
	result = hive_result_alloc((int64) plain.len + padding);
	memcpy(result, plain.data, plain.len);
	memset(result + plain.len, padding, padding);
	run_cipher(cipher, hive_slice(result, plain.len + padding), result);
	return hive_result_finish_bytes(result, result + plain.len + padding);
}

PG_FUNCTION_INFO_V1(hive_aes_decrypt);
Datum
hive_aes_decrypt(PG_FUNCTION_ARGS)
{
	Cipher *cipher = cipher_of_call(fcinfo);
	HiveSlice secret = hive_arg_bytes(fcinfo, 0);
	char *result;
	char *end;
	int padding;

	if (!set_key(cipher, argument_bytes(cipher, fcinfo, 1), false) || secret.len % BLOCK_SIZE != 0)
		PG_RETURN_NULL();
	if (secret.len == 0)
		return hive_result_bytes(secret);
	result = hive_result_alloc(secret.len);
	run_cipher(cipher, secret, result);

	end = result + secret.len;
	padding = (uint8) end[-1];
	if (padding < 1 || padding > BLOCK_SIZE)
		PG_RETURN_NULL();
	for (int i = 1; i <= padding; i++)
		if (end[-i] != padding)
			PG_RETURN_NULL();
	return hive_result_finish_bytes(result, end - padding);
}
