
-- # Case and spelling
--
-- Case follows Java's rules for English, whatever the collation: a character may become several, as
-- a German sharp s becomes `SS`.

CREATE FUNCTION hive_upper(string hive_string) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_upper(hive_string) IS
$$In upper case.
Example: hive_upper('Hive') => HIVE$$;

CREATE FUNCTION hive_ucase(string hive_string) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_upper' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_ucase(hive_string) IS
$$The same as hive_upper.
Example: hive_ucase('Hive') => HIVE$$;

CREATE FUNCTION hive_lower(string hive_string) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_lower(hive_string) IS
$$In lower case.
Example: hive_lower('Hive') => hive$$;

CREATE FUNCTION hive_lcase(string hive_string) RETURNS text
	AS 'MODULE_PATHNAME', 'hive_lower' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_lcase(hive_string) IS
$$The same as hive_lower.
Example: hive_lcase('Hive') => hive$$;

CREATE FUNCTION hive_initcap(string hive_string) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_initcap(hive_string) IS
$$In lower case, with a capital at the start and after each white space.
Example: hive_initcap('mary-ann SMITH') => Mary-ann Smith$$;

CREATE FUNCTION hive_soundex(string hive_string) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_soundex(hive_string) IS
$$The Soundex code of the letters; NULL if one that it needs is outside A to Z.
Example: hive_soundex('Miller') => M460$$;

CREATE FUNCTION hive_levenshtein(first hive_string, second hive_string) RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION hive_levenshtein(hive_string, hive_string) IS
$$The fewest insertions, deletions and changes of a character that turn one string into the other.
Example: hive_levenshtein('kitten', 'sitting') => 3$$;
