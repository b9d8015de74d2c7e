
-- # Scripts
--
-- These functions need the role `pg_execute_server_program`. [transform](../transform.md) has the
-- protocol, the options, the security model and the limits.

CREATE FUNCTION hive_transform(
	query text, command text, escape boolean DEFAULT false,
	input_delimiter text DEFAULT NULL, input_collection_delimiter text DEFAULT NULL,
	input_map_key_delimiter text DEFAULT NULL, input_escape text DEFAULT NULL,
	input_null text DEFAULT NULL, input_types text[] DEFAULT NULL,
	output_delimiter text DEFAULT NULL, output_collection_delimiter text DEFAULT NULL,
	output_map_key_delimiter text DEFAULT NULL, output_escape text DEFAULT NULL,
	output_null text DEFAULT NULL, output_types text[] DEFAULT NULL,
	input_json boolean DEFAULT true, last_column_takes_rest boolean DEFAULT false,
	environment text[] DEFAULT NULL
) RETURNS SETOF record
	AS 'MODULE_PATHNAME', 'hive_transform' LANGUAGE C VOLATILE PARALLEL UNSAFE
	SUPPORT hive_table_support;
COMMENT ON FUNCTION hive_transform(text, text, boolean,
	text, text, text, text, text, text[], text, text, text, text, text, text[],
	boolean, boolean, text[]) IS
$$Sends the query's rows to a program as tab-separated lines, and returns the lines that it prints as rows.
Example: SELECT * FROM hive_transform('VALUES (2, 3), (4, 5)', 'awk "{ print $1 * $2 }"') AS t(product int) => 6; 20$$;

CREATE FUNCTION transform(
	query text, command text, escape boolean DEFAULT false,
	input_delimiter text DEFAULT NULL, input_collection_delimiter text DEFAULT NULL,
	input_map_key_delimiter text DEFAULT NULL, input_escape text DEFAULT NULL,
	input_null text DEFAULT NULL, input_types text[] DEFAULT NULL,
	output_delimiter text DEFAULT NULL, output_collection_delimiter text DEFAULT NULL,
	output_map_key_delimiter text DEFAULT NULL, output_escape text DEFAULT NULL,
	output_null text DEFAULT NULL, output_types text[] DEFAULT NULL,
	input_json boolean DEFAULT true, last_column_takes_rest boolean DEFAULT false,
	environment text[] DEFAULT NULL
) RETURNS SETOF record
	AS 'MODULE_PATHNAME', 'hive_transform' LANGUAGE C VOLATILE PARALLEL UNSAFE
	SUPPORT hive_table_support;
COMMENT ON FUNCTION transform(text, text, boolean,
	text, text, text, text, text, text[], text, text, text, text, text, text[],
	boolean, boolean, text[]) IS
$$The same as hive_transform.
Example: SELECT * FROM transform($q$SELECT 'a-b', 1$q$, 'sed s/-/+/') AS t(word text, n int) => a+b, 1$$;

CREATE FUNCTION hive_add_file(name text, content bytea) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C VOLATILE PARALLEL UNSAFE;
CREATE FUNCTION hive_add_file(path text) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C VOLATILE PARALLEL UNSAFE;
COMMENT ON FUNCTION hive_add_file(text, bytea) IS
$$Makes a file visible to this connection's scripts by its base name, and returns that name. Without content it copies the file from a path on the server, which needs the role pg_read_server_files.
Example: hive_add_file('etl/first.awk', '{ print $1 }') => first.awk$$;

CREATE FUNCTION hive_delete_file(name text) RETURNS boolean
	AS 'MODULE_PATHNAME' LANGUAGE C VOLATILE STRICT PARALLEL UNSAFE;
COMMENT ON FUNCTION hive_delete_file(text) IS
$$Takes an added file away from this connection's scripts, and tells whether there was one of that name. The original is not touched.
Example: hive_delete_file('never_added.py') => false$$;

CREATE FUNCTION hive_list_files() RETURNS text[]
	AS 'MODULE_PATHNAME' LANGUAGE C VOLATILE PARALLEL UNSAFE;
COMMENT ON FUNCTION hive_list_files() IS
$$The names of this connection's added files, oldest first.
Example: 'never_added.py' = ANY (hive_list_files()) => false$$;
