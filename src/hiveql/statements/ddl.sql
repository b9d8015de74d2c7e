
-- What the SQL for Hive's DDL calls when it has to decide at run time.

CREATE FUNCTION hive_require(condition boolean, message text) RETURNS void
	AS 'MODULE_PATHNAME' LANGUAGE C STRICT;
COMMENT ON FUNCTION hive_require(boolean, text) IS
$$Raises an error with the message if the condition is false.$$;

CREATE FUNCTION hive_listed_partitions(relation regclass) RETURNS SETOF jsonb
	AS 'MODULE_PATHNAME' LANGUAGE C STABLE STRICT PARALLEL SAFE ROWS 100;
COMMENT ON FUNCTION hive_listed_partitions(regclass) IS
$$The partitions that a table has even if no row is in them.$$;

CREATE FUNCTION hive_list_partitions(relation regclass, partitions jsonb) RETURNS void
	AS 'MODULE_PATHNAME' LANGUAGE C STRICT;
COMMENT ON FUNCTION hive_list_partitions(regclass, jsonb) IS
$$Adds a partition, or an array of them, to a table's list.$$;

CREATE FUNCTION hive_unlist_partitions(relation regclass, partitions jsonb) RETURNS void
	AS 'MODULE_PATHNAME' LANGUAGE C STRICT;
COMMENT ON FUNCTION hive_unlist_partitions(regclass, jsonb) IS
$$Takes a partition, or an array of them, off a table's list.$$;

CREATE FUNCTION hive_partition_folder(key text, value text) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_partition_folder(text, text) IS
$$One part of a partition's name: key=value, escaped as Hive escapes it.$$;

CREATE FUNCTION hive_move_table(relation regclass, schema name, name name) RETURNS void
	AS 'MODULE_PATHNAME' LANGUAGE C STRICT;
COMMENT ON FUNCTION hive_move_table(regclass, name, name) IS
$$Gives a table or a view another schema and another name at once.$$;

CREATE FUNCTION hive_detach_views(relation regclass) RETURNS void
	AS 'MODULE_PATHNAME' LANGUAGE C STRICT;
COMMENT ON FUNCTION hive_detach_views(regclass) IS
$$Frees a table from the HiveQL views that read it, so that it can be dropped or changed.$$;

CREATE FUNCTION hive_attach_views() RETURNS void
	AS 'MODULE_PATHNAME' LANGUAGE C;
COMMENT ON FUNCTION hive_attach_views() IS
$$Compiles your detached views again, as far as their tables are there.$$;

CREATE FUNCTION hive_replace_view(view regclass, query text, properties jsonb) RETURNS void
	AS 'MODULE_PATHNAME' LANGUAGE C STRICT;
COMMENT ON FUNCTION hive_replace_view(regclass, text, jsonb) IS
$$CREATE OR REPLACE VIEW for a query that may have other columns. Grants are kept.$$;

CREATE FUNCTION hive_view_is_detached(view text) RETURNS boolean
	AS 'MODULE_PATHNAME' LANGUAGE C STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_view_is_detached(text) IS
$$Raises the error that a detached view gives.$$;

CREATE FUNCTION hive_is_in_files(relation regclass) RETURNS boolean
	AS 'MODULE_PATHNAME' LANGUAGE C STABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_is_in_files(regclass) IS
$$Whether all that HiveQL has put into an external table was copied from its LOCATION.$$;

CREATE FUNCTION hive_mark_written(relation regclass) RETURNS void
	AS 'MODULE_PATHNAME' LANGUAGE C STRICT;
COMMENT ON FUNCTION hive_mark_written(regclass) IS
$$Records that an external table has rows that are in no file.$$;
