
-- # Context
--
-- What a query can ask about its connection and its server. Hive's users and groups are
-- PostgreSQL's roles.
--
-- Hive's `matchpath` is not supported, and `hive_matchpath` raises an error that says so.

CREATE FUNCTION hive_current_timestamp() RETURNS timestamp
	LANGUAGE sql STABLE PARALLEL SAFE
	RETURN date_trunc('milliseconds', statement_timestamp()::timestamp);
COMMENT ON FUNCTION hive_current_timestamp() IS
$$The time at which the statement began, in the session's time zone and in whole milliseconds. Unlike now(), it moves on within a transaction.
Example: hive_current_timestamp() = hive_current_timestamp() => true$$;

CREATE FUNCTION hive_current_date() RETURNS date
	LANGUAGE sql STABLE PARALLEL SAFE
	RETURN statement_timestamp()::date;
COMMENT ON FUNCTION hive_current_date() IS
$$The date on which the statement began, in the session's time zone.
Example: hive_current_date() = hive_current_timestamp()::date => true$$;

CREATE FUNCTION hive_current_database() RETURNS text
	LANGUAGE sql STABLE PARALLEL SAFE
	RETURN coalesce(nullif(current_setting('pg_hive.database', true), ''), 'default');
COMMENT ON FUNCTION hive_current_database() IS
$$Hive's current database, which the setting pg_hive.database holds. It is not PostgreSQL's current_database().
Example: hive_current_database() => default$$;

CREATE FUNCTION hive_current_user() RETURNS text
	LANGUAGE sql STABLE PARALLEL SAFE
	RETURN current_user::text COLLATE "default";
COMMENT ON FUNCTION hive_current_user() IS
$$The role whose privileges apply.
Example: hive_current_user() = current_user => true$$;

CREATE FUNCTION hive_logged_in_user() RETURNS text
	LANGUAGE sql STABLE PARALLEL SAFE
	RETURN session_user::text COLLATE "default";
COMMENT ON FUNCTION hive_logged_in_user() IS
$$The role that connected, which SET ROLE does not change.
Example: hive_logged_in_user() = session_user => true$$;

CREATE FUNCTION hive_current_groups() RETURNS text[]
	LANGUAGE sql STABLE PARALLEL SAFE
	RETURN ARRAY(
		WITH RECURSIVE groups (role) AS (
			SELECT oid FROM pg_roles WHERE rolname = current_user
			UNION
			SELECT roleid FROM pg_auth_members JOIN groups ON member = role)
		SELECT rolname::text COLLATE "default" FROM pg_roles JOIN groups ON oid = role
		WHERE rolname <> current_user ORDER BY rolname);
COMMENT ON FUNCTION hive_current_groups() IS
$$The roles of which the current user is a member, directly or not, by name.
Example: current_user = ANY (hive_current_groups()) => false$$;

CREATE FUNCTION hive_current_authorizer() RETURNS text
	LANGUAGE sql IMMUTABLE PARALLEL SAFE
	RETURN NULL::text;
COMMENT ON FUNCTION hive_current_authorizer() IS
$$NULL, as in a Hive without a policy provider such as Ranger. PostgreSQL's own privileges apply.
Example: hive_current_authorizer() => NULL$$;

CREATE FUNCTION hive_version() RETURNS text
	LANGUAGE sql IMMUTABLE PARALLEL SAFE
	RETURN '3.1.2 r8190d2be7b7165effa62bd21b7d60ef81fb0e4af';
COMMENT ON FUNCTION hive_version() IS
$$The version and revision of the Hive whose answers pg_hive gives.
Example: split_part(hive_version(), ' ', 1) => 3.1.2$$;

CREATE FUNCTION hive_uuid() RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION hive_uuid() IS
$$A random UUID, new at each call.
Example: length(hive_uuid()) => 36$$;

CREATE FUNCTION hive_in_file(string hive_string, path hive_string) RETURNS boolean
	AS 'MODULE_PATHNAME' LANGUAGE C STABLE STRICT PARALLEL RESTRICTED;
COMMENT ON FUNCTION hive_in_file(hive_string, hive_string) IS
$$Whether the string is a whole line of a UTF-8 file on the server, or of an added file. It needs the role pg_read_server_files, and holds the file, of up to 1 GB, in memory for the query.
Example: hive_in_file('no such line', 'PG_VERSION') => false$$;

CREATE FUNCTION hive_matchpath(VARIADIC arguments "any") RETURNS SETOF text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_matchpath IS 'Not supported; use the window functions lag and lead.';
