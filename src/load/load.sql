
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

CREATE FUNCTION hive_insert(statement text, may_freeze boolean DEFAULT false) RETURNS void
	AS 'MODULE_PATHNAME' LANGUAGE C STRICT;
COMMENT ON FUNCTION hive_insert IS
$$Runs an INSERT ... SELECT as hiveql does: the query may use parallel workers, and rows are stored in batches. may_freeze acts like COPY's FREEZE if the table is empty and was created or truncated in this transaction; the query must not read it then.$$;
