
-- # Regular expressions
--
-- Patterns are those of Java 8's `java.util.regex.Pattern`, not Postgres's. A Postgres string
-- leaves backslashes alone, so HiveQL's `'\\d+'` is `'\d+'` here.
--
-- - `\w`, `\d`, `\s`, `\p{Alpha}` and `(?i)` know ASCII only, unless the pattern says `(?U)`; `\b`
--   knows all letters.
-- - A line ends at LF, CR, CR LF, U+0085, U+2028 or U+2029. `.` matches none of them.
-- - A `{` that starts no count is an error: write `\{`.
-- - A match never divides a character, where Java can stop between the halves of an emoji.
-- - A group keeps nothing from an attempt that the match gave up.
--
-- A search obeys `statement_timeout`. Patterns may vary by row; up to 1,024 are kept compiled.
--
-- | Limit | Value |
-- |---|---|
-- | Length of a pattern | 100,000 characters |
-- | Compiled size, unless the pattern is plain text | 64 kB: about 3,000 words in an alternation |
-- | Count on a group, as in `(ab){1,500}` | each round takes the group's compiled size |
-- | Nesting of groups and classes | 300 |
-- | Text matched by a lookbehind with a capturing group | 100 characters more than its shortest match |
-- | Memory for backtracking | 256 MB |

CREATE FUNCTION hive_rlike(string hive_string, pattern hive_string) RETURNS boolean
AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 10;

COMMENT ON FUNCTION hive_rlike(hive_string, hive_string) IS
$$Whether the pattern matches any part of the string. The empty pattern matches nothing.
Example: hive_rlike('foobar', '^f.*r$') => true
Example: hive_rlike('foobar', '') => false$$;

CREATE FUNCTION hive_regexp(string hive_string, pattern hive_string) RETURNS boolean
AS 'MODULE_PATHNAME', 'hive_rlike' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 10;

COMMENT ON FUNCTION hive_regexp(hive_string, hive_string) IS
$$The same as hive_rlike.
Example: hive_regexp('foobar', 'o{3}') => false$$;

CREATE FUNCTION hive_regexp_extract(string hive_string, pattern hive_string, index bigint)
RETURNS text AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE COST 10;

CREATE FUNCTION hive_regexp_extract(string hive_string, pattern hive_string)
RETURNS text AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 10;

COMMENT ON FUNCTION hive_regexp_extract(hive_string, hive_string, bigint) IS
$$A group of the first match: 0 is the whole match, and the default is 1. No match gives the empty string, and a group that took no part gives NULL. A group that the pattern lacks is an error, but only after a match.
Example: hive_regexp_extract('foothebar', 'foo(.*)(bar)', 2) => bar
Example: hive_regexp_extract('id=42', '(\d+)') => 42
Example: hive_regexp_extract('id=', '(\d+)') => ''$$;

CREATE FUNCTION hive_regexp_replace(string hive_string, pattern hive_string, replacement hive_string)
RETURNS text AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 10;

COMMENT ON FUNCTION hive_regexp_replace(hive_string, hive_string, hive_string) IS
$$The string with every match replaced. In the replacement, `$1` and `${name}` are groups, and a backslash makes the next character plain, so `\1` is just 1.
Example: hive_regexp_replace('foobar', 'oo|ar', '') => fb
Example: hive_regexp_replace('2024-05-17', '(\d+)-(\d+)-(\d+)', '$3/$2/$1') => 17/05/2024$$;

CREATE FUNCTION hive_split(string hive_string, pattern hive_string) RETURNS text[]
AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 10;

COMMENT ON FUNCTION hive_split(hive_string, hive_string) IS
$$The pieces between the pattern's matches, empty ones too. The delimiter is a pattern, so a dot or a bar needs a backslash.
Example: hive_split('a,b,,', ',') => {a,b,"",""}
Example: hive_split('10.0.0.1', '\.') => {10,0,0,1}$$;

CREATE FUNCTION hive_split_string(string hive_string, pattern hive_string, OUT upper text, OUT lower text)
RETURNS SETOF record AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE
COST 10 ROWS 10 SUPPORT hive_table_support;

COMMENT ON FUNCTION hive_split_string(hive_string, hive_string) IS
$$A row for each piece between the pattern's matches, in upper and in lower case. Empty pieces at the end are dropped, and the empty string gives no rows.
Example: SELECT * FROM hive_split_string('John,Ann White,', ',') => JOHN, john; ANN WHITE, ann white$$;

CREATE FUNCTION split_string(string hive_string, pattern hive_string, OUT upper text, OUT lower text)
RETURNS SETOF record AS 'MODULE_PATHNAME', 'hive_split_string' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE
COST 10 ROWS 10 SUPPORT hive_table_support;

COMMENT ON FUNCTION split_string(hive_string, hive_string) IS
$$The same as hive_split_string.
Example: SELECT * FROM split_string('Dorothy,', ',') => DOROTHY, dorothy$$;
