
-- # Strings
--
-- A `hive_string` parameter takes text, and also a number, boolean, date or timestamp, which is
-- printed as Hive prints it. Lengths and positions count characters. NULL gives NULL unless a
-- function says otherwise. A result above 1 GB is refused.

CREATE FUNCTION hive_length(string hive_string) RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_length(bytes bytea) RETURNS integer
	AS 'byteaoctetlen' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_length(hive_string) IS
$$The number of characters; of a bytea, the number of bytes.
Example: hive_length('hello') => 5$$;

CREATE FUNCTION hive_char_length(string hive_string) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_length' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_char_length(bytes bytea) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_char_length_binary' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_char_length(hive_string) IS
$$The number of characters; a bytea is counted as UTF-8.
Example: hive_char_length('hello') => 5$$;

CREATE FUNCTION hive_character_length(string hive_string) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_length' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_character_length(bytes bytea) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_char_length_binary' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_character_length(hive_string) IS
$$The same as hive_char_length.
Example: hive_character_length('hi') => 2$$;

CREATE FUNCTION hive_octet_length(string hive_string) RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_octet_length(bytes bytea) RETURNS integer
	AS 'byteaoctetlen' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_octet_length(hive_string) IS
$$The number of bytes in UTF-8.
Example: hive_octet_length(hive_chr(233)) => 2$$;

CREATE FUNCTION hive_ascii(string hive_string) RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_ascii(hive_string) IS
$$The first byte in UTF-8, which is negative outside ASCII; 0 for the empty string.
Example: hive_ascii('A') => 65$$;

CREATE FUNCTION hive_chr(code bigint) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_chr(code float8) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_chr_double' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_chr(bigint) IS
$$The Latin-1 character of a code modulo 256; empty for a negative code.
Example: hive_chr(321) => A$$;

CREATE FUNCTION hive_substr(string hive_string, start bigint) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_substr(string hive_string, start bigint, length bigint) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_substr(bytes bytea, start bigint) RETURNS bytea
	AS 'MODULE_PATHNAME', 'hive_substr_binary' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_substr(bytes bytea, start bigint, length bigint) RETURNS bytea
	AS 'MODULE_PATHNAME', 'hive_substr_binary' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_substr(hive_string, bigint) IS
$$The characters from a position on, or only "length" of them; of a bytea, the bytes. Positions count
from 1, or back from the end if negative; 0 means 1.
Example: hive_substr('facebook', 5) => book
Example: hive_substr('facebook', -5, 2) => eb
Example: hive_substr('abc', -4) => ''$$;

CREATE FUNCTION hive_substring(string hive_string, start bigint) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_substr' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_substring(string hive_string, start bigint, length bigint) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_substr' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_substring(bytes bytea, start bigint) RETURNS bytea
	AS 'MODULE_PATHNAME', 'hive_substr_binary' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_substring(bytes bytea, start bigint, length bigint) RETURNS bytea
	AS 'MODULE_PATHNAME', 'hive_substr_binary' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_substring(hive_string, bigint) IS
$$The same as hive_substr.
Example: hive_substring('facebook', 0, 4) => face$$;

CREATE FUNCTION hive_trim(string hive_string) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_trim(hive_string) IS
$$Without spaces at either end. Tabs and line breaks stay.
Example: hive_trim('  a b ') => a b$$;

CREATE FUNCTION hive_ltrim(string hive_string) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_ltrim(hive_string) IS
$$Without spaces at the start.
Example: hive_ltrim('  a ') || '.' => a .$$;

CREATE FUNCTION hive_rtrim(string hive_string) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_rtrim(hive_string) IS
$$Without spaces at the end.
Example: '.' || hive_rtrim(' a  ') => . a$$;

CREATE FUNCTION hive_repeat(string hive_string, count bigint) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_repeat(hive_string, bigint) IS
$$The string, count times over. As in Hive, a size in bytes that wraps a 32-bit integer around to
zero or below gives the empty string.
Example: hive_repeat('ab', 3) => ababab$$;

CREATE FUNCTION hive_space(count bigint) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_space(bigint) IS
$$That many spaces.
Example: 'a' || hive_space(1) || 'b' => a b$$;

CREATE FUNCTION hive_lpad(string hive_string, length bigint, padding hive_string) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_lpad(hive_string, bigint, hive_string) IS
$$The string, padded on the left or cut to a length; NULL if the padding is empty.
Example: hive_lpad(7, 3, '0') => 007$$;

CREATE FUNCTION hive_rpad(string hive_string, length bigint, padding hive_string) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_rpad(hive_string, bigint, hive_string) IS
$$The string, padded on the right or cut to a length; NULL if the padding is empty.
Example: hive_rpad('hi', 5, '.-') => hi.-.$$;

CREATE FUNCTION hive_reverse(string hive_string) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_reverse(hive_string) IS
$$The characters in reverse order.
Example: hive_reverse('abc') => cba$$;

CREATE FUNCTION hive_translate(string hive_string, sources hive_string, targets hive_string)
	RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_translate(hive_string, hive_string, hive_string) IS
$$Replaces each source character by the target in the same position, or deletes it if there is none.
Example: hive_translate('abcdef', 'adbc', '123') => 132ef$$;

CREATE FUNCTION hive_concat(VARIADIC strings hive_string[]) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE SUPPORT hive_unpack_support;
CREATE FUNCTION hive_concat(VARIADIC bytes bytea[]) RETURNS bytea
	AS 'MODULE_PATHNAME', 'hive_concat' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE
	SUPPORT hive_unpack_support;
CREATE FUNCTION hive_concat() RETURNS text
	LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN '';
COMMENT ON FUNCTION hive_concat(hive_string[]) IS
$$The arguments joined; NULL if any is. Arguments that are all bytea give a bytea.
Example: hive_concat('id-', 7) => id-7
Example: hive_concat('a', NULL) => NULL$$;

CREATE FUNCTION hive_concat_ws(separator hive_string, VARIADIC strings text[]) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE SUPPORT hive_unpack_support;
CREATE FUNCTION hive_concat_ws(separator hive_string, VARIADIC items "any") RETURNS text
	AS 'MODULE_PATHNAME', 'hive_concat_ws_any' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_concat_ws(hive_string, text[]) IS
$$Strings and arrays of strings, joined by a separator. A NULL argument is skipped, but a NULL in an
array is written as "null".
Example: hive_concat_ws('-', 'a', NULL, 'b') => a-b
Example: hive_concat_ws(',', ARRAY['a', NULL], 'b') => a,null,b$$;
