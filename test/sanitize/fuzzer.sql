CREATE FUNCTION hive_fuzz(text, text[]) RETURNS integer AS 'pg_hive' LANGUAGE C STRICT;
CREATE FUNCTION hive_fuzz_receive(bytea) RETURNS hive_value AS 'pg_hive' LANGUAGE C STRICT;
CREATE FUNCTION hive_fuzz_java_value(text, bytea) RETURNS void AS 'pg_hive' LANGUAGE C STRICT;
CREATE FUNCTION hive_fuzz_rows(text, text, bytea) RETURNS void AS 'pg_hive' LANGUAGE C STRICT;
CREATE FUNCTION hive_fuzz_serde(text, text[], bytea) RETURNS void AS 'pg_hive' LANGUAGE C STRICT;

CREATE TABLE loaded (n int, s text, m hive_value, d numeric(5, 2), day date, part text);
CREATE FUNCTION hive_fuzz_load(properties text, mode int) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
	CALL hive_load('loaded', 'folder', '{n,s,m,d,day,part}',
		'struct<n:int,s:string,m:map<string,array<double>>,d:decimal(5,2),day:date,part:string>',
		string_to_array(properties, ' '), '{NULL,NULL}', (ARRAY['append', 'overwrite', 'copy'])[mode % 3 + 1]);
END $$;

CREATE TABLE noted (a int, b text, c hive_value, d date);
CREATE FUNCTION hive_fuzz_note(note jsonb, script text) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
	EXECUTE format('ALTER TABLE noted ADD CONSTRAINT hive_properties CHECK (hive_properties(%L))', note);
	RETURN hive_to_sql(script);
END $$;

-- The compiler runs parts of what it is given, so it gets no privilege.
CREATE ROLE fuzzer;
CREATE ROLE programmer IN ROLE pg_execute_server_program;
GRANT ALL ON loaded TO fuzzer;
ALTER TABLE noted OWNER TO fuzzer;
GRANT CREATE ON SCHEMA public TO fuzzer;
GRANT CREATE ON DATABASE postgres TO fuzzer;
