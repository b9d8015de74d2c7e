
-- Volatile, as it reads the session's HiveQL settings as well as the catalog.
CREATE FUNCTION hive_to_sql(script text) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C VOLATILE STRICT PARALLEL UNSAFE;
COMMENT ON FUNCTION hive_to_sql(text) IS
$$A HiveQL script as PostgreSQL's SQL. Nothing is run, but each statement sees the tables and settings of those before it.$$;

CREATE FUNCTION hive_language_call() RETURNS language_handler
	AS 'MODULE_PATHNAME' LANGUAGE C;
CREATE FUNCTION hive_language_inline(internal) RETURNS void
	AS 'MODULE_PATHNAME' LANGUAGE C STRICT;
CREATE FUNCTION hive_language_validate(oid) RETURNS void
	AS 'MODULE_PATHNAME' LANGUAGE C STRICT;

-- Trusted, as its statements are SQL that runs with the caller's privileges.
CREATE TRUSTED LANGUAGE hiveql
	HANDLER hive_language_call INLINE hive_language_inline VALIDATOR hive_language_validate;
COMMENT ON LANGUAGE hiveql IS 'Apache Hive''s query language';

-- For the hiveql program; see hiveql/run/client.c.
CREATE FUNCTION hive_client_begin(mode text, settings text[]) RETURNS void
	AS 'MODULE_PATHNAME' LANGUAGE C STRICT;
CREATE FUNCTION hive_client_open(depth integer, is_file boolean, script bytea, settings text[])
	RETURNS void AS 'MODULE_PATHNAME' LANGUAGE C STRICT;
CREATE FUNCTION hive_client_next(depth integer, every_statement boolean) RETURNS text[]
	AS 'MODULE_PATHNAME' LANGUAGE C STRICT;
CREATE FUNCTION hive_client_place(depth integer) RETURNS text[]
	AS 'MODULE_PATHNAME' LANGUAGE C STRICT;
CREATE FUNCTION hive_client_prompt() RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C;
