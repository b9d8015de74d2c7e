
CREATE FUNCTION hive_properties(note jsonb) RETURNS boolean
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_properties(jsonb) IS
$$Always true. Its argument holds what Hive knows of a table, a view or a database.$$;

CREATE FUNCTION hive_create_macro(name text, parameters text[], types text[], body text)
	RETURNS void AS 'MODULE_PATHNAME' LANGUAGE C STRICT;
COMMENT ON FUNCTION hive_create_macro(text, text[], text[], text) IS
$$Carries out CREATE TEMPORARY MACRO.$$;

CREATE FUNCTION hive_drop_macro(name text) RETURNS void
	AS 'MODULE_PATHNAME' LANGUAGE C STRICT;
COMMENT ON FUNCTION hive_drop_macro(text) IS $$Carries out DROP TEMPORARY MACRO.$$;
