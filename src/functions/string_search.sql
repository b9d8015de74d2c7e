
-- # Searching strings
--
-- These compare characters exactly, whatever the collation.

CREATE FUNCTION hive_instr(string hive_string, wanted hive_string) RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_instr(hive_string, hive_string) IS
$$The position of the first occurrence, from 1, or 0 if there is none.
Example: hive_instr('banana', 'an') => 2$$;

CREATE FUNCTION hive_locate(wanted hive_string, string hive_string) RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_locate(wanted hive_string, string hive_string, start bigint) RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_locate(wanted hive_string, string hive_string, start text) RETURNS integer
	AS 'MODULE_PATHNAME', 'hive_locate_from_text' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_locate(hive_string, hive_string) IS
$$The position of the first occurrence at or after a start, or 0. A NULL start gives 0.
Example: hive_locate('an', 'banana', 3) => 4$$;

CREATE FUNCTION hive_find_in_set(wanted hive_string, list hive_string) RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_find_in_set(hive_string, hive_string) IS
$$The position of an item in a comma-separated list, from 1, or 0.
Example: hive_find_in_set('b', 'a,b,c') => 2$$;

CREATE FUNCTION hive_replace(string hive_string, wanted hive_string, replacement hive_string)
	RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_replace(hive_string, hive_string, hive_string) IS
$$Replaces every occurrence. The empty string occurs around each character.
Example: hive_replace('banana', 'an', 'o') => booa
Example: hive_replace('ab', '', '-') => -a-b-$$;

CREATE FUNCTION hive_substring_index(string hive_string, delimiter hive_string, count bigint)
	RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_substring_index(hive_string, hive_string, bigint) IS
$$What precedes the nth delimiter or, for a negative count, follows the first character of the nth
from the end.
Example: hive_substring_index('www.apache.org', '.', 2) => www.apache
Example: hive_substring_index('a::b::c', '::', -1) => :c$$;

CREATE FUNCTION hive_like(string hive_string, pattern hive_string) RETURNS boolean
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_like(hive_string, hive_string) IS
$$Hive's LIKE. A backslash escapes only % and _. Wildcards do not match a line break, unless the only
ones are % at the pattern's ends.
Example: hive_like('report.txt', 'r%.t_t') => true$$;
