
-- # Digests and AES
--
-- Each function takes a string, which stands for its UTF-8 bytes, or a `bytea`. A digest is
-- lower-case hexadecimal text.
--
-- AES is in ECB mode with PKCS #5 padding, as in Hive, so equal blocks encrypt alike. Use it for
-- data that Hive has written or will read, and pgcrypto for anything new.

CREATE FUNCTION hive_md5(string hive_string) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_md5_string' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_md5(bytes bytea) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_md5_binary' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_md5(hive_string) IS
$$The MD5 digest.
Example: hive_md5('Hive') => c05def664dae0985e5984993db2b69a0$$;

CREATE FUNCTION hive_sha1(string hive_string) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_sha1_string' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_sha1(bytes bytea) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_sha1_binary' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_sha1(hive_string) IS
$$The SHA-1 digest.
Example: hive_sha1('Hive') => f116ccf7e3b9c7799c8dd97ffe97a64fc92a9dac$$;

CREATE FUNCTION hive_sha(string hive_string) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_sha1_string' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_sha(bytes bytea) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_sha1_binary' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_sha(hive_string) IS
$$The same as hive_sha1.
Example: hive_sha('Hive') => f116ccf7e3b9c7799c8dd97ffe97a64fc92a9dac$$;

CREATE FUNCTION hive_sha2(string hive_string, bits bigint) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_sha2_string' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_sha2(bytes bytea, bits bigint) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_sha2_binary' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_sha2(hive_string, bigint) IS
$$The SHA-2 digest of 224, 256, 384 or 512 bits; 0 means 256. As in Hive, 1 gives SHA-1 and any other number NULL.
Example: hive_sha2('Hive', 224) => f7b71841ed3e4004568b92725a6dca97d3abdb57d318331b0e1fa602
Example: hive_sha2('Hive', 128) => NULL$$;

CREATE FUNCTION hive_crc32(string hive_string) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_crc32_string' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_crc32(bytes bytea) RETURNS bigint
	AS 'MODULE_PATHNAME', 'hive_crc32_binary' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_crc32(hive_string) IS
$$The CRC-32 checksum, from 0 to 4294967295.
Example: hive_crc32('Hive') => 2086606022$$;

CREATE FUNCTION hive_aes_encrypt(string hive_string, key hive_string) RETURNS bytea
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_aes_encrypt(string hive_string, key bytea) RETURNS bytea
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_aes_encrypt(bytes bytea, key hive_string) RETURNS bytea
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_aes_encrypt(bytes bytea, key bytea) RETURNS bytea
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_aes_encrypt(hive_string, hive_string) IS
$$The value encrypted with a key of 16, 24 or 32 bytes. Any other key gives NULL.
Example: hive_base64(hive_aes_encrypt('ABC', '1234567890123456')) => y6Ss+zCYObpCbgfWfyNWTw==$$;

CREATE FUNCTION hive_aes_decrypt(bytes bytea, key hive_string) RETURNS bytea
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_aes_decrypt(bytes bytea, key bytea) RETURNS bytea
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_aes_decrypt(bytea, hive_string) IS
$$The bytes that hive_aes_encrypt was given. A wrong key nearly always gives NULL.
Example: hive_decode(hive_aes_decrypt(hive_aes_encrypt('Hive', 'a key of 16 byte'), 'a key of 16 byte'), 'UTF-8') => Hive$$;
