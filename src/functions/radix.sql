
-- # Number bases
--
-- A negative number is written as its 64 bits in two's complement, whatever its type.

CREATE FUNCTION hive_bin(n bigint) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_bin(bigint) IS
$$The number in base 2.
Example: hive_bin(13) => 1101$$;

CREATE FUNCTION hive_hex(n bigint) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_hex_bigint' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_hex(bigint) IS
$$The number in base 16.
Example: hive_hex(255) => FF
Example: hive_hex(-1) => FFFFFFFFFFFFFFFF$$;

CREATE FUNCTION hive_conv(number hive_string, from_base bigint, to_base bigint) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_conv(hive_string, bigint, bigint) IS
$$The number in another base from 2 to 36, as 64 bits without a sign, or with one if to_base is
negative. Reading stops at the first character that is no digit, and a number that is too large
becomes the largest.
Example: hive_conv('ff', 16, 2) => 11111111
Example: hive_conv('-10', 16, -10) => -16
Example: hive_conv('129', 2, 10) => 1$$;
