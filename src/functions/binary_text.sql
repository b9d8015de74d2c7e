
-- # Base64, hexadecimal and character sets
--
-- Hive's `binary` is `bytea`. A string stands for its UTF-8 bytes, whatever the database's
-- encoding. An untyped literal is a string where a function takes both, so write `'\x00ff'::bytea`.
--
-- `hive_encode` and `hive_decode` take US-ASCII, ISO-8859-1, UTF-8, UTF-16BE, UTF-16LE, UTF-16 and
-- every other character set that ICU knows, such as GBK or windows-1252. Those others use ICU's
-- tables. Of the characters that Java 8 encodes, they treat 2 differently in GBK, 36 in GB18030,
-- about 12 in Shift_JIS, and 250 to 300 in Big5 and EUC-JP. A character or byte that does not
-- convert is an error, as it is in Hive when the character set is a constant.

CREATE FUNCTION hive_base64(string hive_string) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_base64_string' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_base64(bytes bytea) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_base64_binary' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_base64(hive_string) IS
$$The bytes as Base64, on one line however long.
Example: hive_base64('Hive') => SGl2ZQ==$$;

CREATE FUNCTION hive_unbase64(string hive_string) RETURNS bytea
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_unbase64(hive_string) IS
$$The bytes that Base64 text stands for. It takes the URL-safe letters too, needs no padding and skips any other character.
Example: hive_unbase64('SGl2 ZQ') => \x48697665$$;

CREATE FUNCTION hive_hex(string text) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_hex_string' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_hex(bytes bytea) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_hex_binary' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_hex(text) IS
$$Two upper-case hexadecimal digits for each byte of a string or binary value.
Example: hive_hex('Hi?') => 48693F$$;

CREATE FUNCTION hive_unhex(string hive_string) RETURNS bytea
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_unhex(hive_string) IS
$$The bytes that hexadecimal digits stand for, or NULL if there is any other character. An odd count gets a zero on the left.
Example: hive_unhex('f0a') => \x0f0a
Example: hive_unhex('0x1f') => NULL$$;

CREATE FUNCTION hive_encode(string hive_string, charset hive_string) RETURNS bytea
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_encode(hive_string, hive_string) IS
$$The string as bytes in a character set. UTF-16 is big-endian and starts with a byte order mark.
Example: hive_encode('Hi', 'UTF-16') => \xfeff00480069$$;

CREATE FUNCTION hive_decode(bytes bytea, charset hive_string) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_decode(bytea, hive_string) IS
$$The string that bytes in a character set stand for.
Example: hive_decode('\x48006900', 'UTF-16LE') => Hi$$;
