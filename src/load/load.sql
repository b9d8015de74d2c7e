
CREATE PROCEDURE hive_load(
	target regclass, path text, columns text[], row_type text, properties text[] DEFAULT '{}',
	partition text[] DEFAULT '{}', mode text DEFAULT 'append', on_client boolean DEFAULT false
) AS 'MODULE_PATHNAME' LANGUAGE C;
COMMENT ON PROCEDURE hive_load IS
$$What LOAD DATA, LOCATION and MSCK REPAIR TABLE compile to. A path on the server needs the role pg_read_server_files.$$;

CREATE FUNCTION hive_export_line(properties text[], types text[], fields record) RETURNS bytea
	AS 'MODULE_PATHNAME' LANGUAGE C STABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_export_line IS
$$A row as a line of the file that INSERT OVERWRITE LOCAL DIRECTORY writes.$$;
