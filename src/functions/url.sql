
-- # URLs
--
-- A URL is read as Java's `java.net.URL` reads it, and nothing is percent-decoded. A malformed URL
-- gives NULL, and so does any protocol but `http`, `https`, `ftp`, `file`, `mailto`, `jar` and
-- `netdoc`. Names of parts are upper case; an unknown one gives NULL.
--
-- | Part | Of `https://ann@example.com:8080/a/b?x=1#top` |
-- |---|---|
-- | `PROTOCOL` | `https` |
-- | `AUTHORITY` | `ann@example.com:8080` |
-- | `USERINFO` | `ann` |
-- | `HOST` | `example.com` |
-- | `FILE` | `/a/b?x=1` |
-- | `PATH` | `/a/b` |
-- | `QUERY` | `x=1` |
-- | `REF` | `top` |

CREATE FUNCTION hive_parse_url(url hive_string, part hive_string) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 5;
COMMENT ON FUNCTION hive_parse_url(hive_string, hive_string) IS
$$One part of a URL.
Example: hive_parse_url('https://example.com/a?x=1', 'HOST') => example.com
Example: hive_parse_url('hdfs://example.com/a', 'HOST') => NULL$$;

CREATE FUNCTION hive_parse_url(url hive_string, part hive_string, key hive_string) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION hive_parse_url(hive_string, hive_string, hive_string) IS
$$The first value of a key in the query; the part must be `QUERY`. The key is a [regular expression](regexp.md), so `ids[]` is written `ids\[\]`.
Example: hive_parse_url('https://example.com/a?x=1&y=a%20b', 'QUERY', 'y') => a%20b$$;

CREATE FUNCTION hive_parse_url_tuple(url hive_string, VARIADIC parts hive_string[])
	RETURNS SETOF record AS 'MODULE_PATHNAME'
	LANGUAGE C IMMUTABLE PARALLEL SAFE COST 10 ROWS 1 SUPPORT hive_table_support;
COMMENT ON FUNCTION hive_parse_url_tuple(hive_string, hive_string[]) IS
$$One row, with a text column for each of these parts of a URL. `QUERY:key` is the value of a key.
Example: SELECT * FROM hive_parse_url_tuple('http://example.com/a?x=1', 'PATH', 'QUERY:x') t(path text, x text) => /a, 1$$;
