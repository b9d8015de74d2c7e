CREATE FUNCTION hive_fuzz(text, text[]) RETURNS integer AS 'pg_hive' LANGUAGE C STRICT;
CREATE FUNCTION hive_fuzz_receive(bytea) RETURNS hive_value AS 'pg_hive' LANGUAGE C STRICT;
CREATE FUNCTION hive_fuzz_java_value(text, bytea) RETURNS void AS 'pg_hive' LANGUAGE C STRICT;
CREATE FUNCTION hive_fuzz_rows(text, text, bytea) RETURNS void AS 'pg_hive' LANGUAGE C STRICT;
CREATE FUNCTION hive_fuzz_serde(text, text[], bytea) RETURNS void AS 'pg_hive' LANGUAGE C STRICT;

-- The compiler runs parts of what it is given, so it gets no privilege.
CREATE ROLE fuzzer;
GRANT CREATE ON SCHEMA public TO fuzzer;
GRANT CREATE ON DATABASE postgres TO fuzzer;
