
-- hive_string is the type of every string parameter.  It is laid out as text, and numbers,
-- booleans and dates are cast to it implicitly, printed as Hive prints them.  No operator takes it
-- and no function returns it, so these casts do not change how other SQL resolves.  It is
-- collatable only so that a result has its column's collation, without which postgres_fdw would
-- not send a comparison of that result to the remote server.
CREATE TYPE hive_string;

CREATE FUNCTION hive_string_in(cstring) RETURNS hive_string
	AS 'textin' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_string_out(hive_string) RETURNS cstring
	AS 'textout' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_string_recv(internal) RETURNS hive_string
	AS 'textrecv' LANGUAGE internal STABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_string_send(hive_string) RETURNS bytea
	AS 'textsend' LANGUAGE internal STABLE STRICT PARALLEL SAFE;

CREATE TYPE hive_string (
	INPUT = hive_string_in, OUTPUT = hive_string_out,
	RECEIVE = hive_string_recv, SEND = hive_string_send,
	LIKE = text, CATEGORY = 'S', COLLATABLE = true
);
COMMENT ON TYPE hive_string IS 'A string argument of a Hive function.';

CREATE FUNCTION hive_string_from(character) RETURNS hive_string
	AS 'rtrim1' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_string_from(name) RETURNS hive_string
	AS 'name_text' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;

CREATE CAST (text AS hive_string) WITHOUT FUNCTION AS IMPLICIT;
CREATE CAST (varchar AS hive_string) WITHOUT FUNCTION AS IMPLICIT;
CREATE CAST (character AS hive_string) WITH FUNCTION hive_string_from(character) AS IMPLICIT;
CREATE CAST (name AS hive_string) WITH FUNCTION hive_string_from(name) AS IMPLICIT;
CREATE CAST (hive_string AS text) WITHOUT FUNCTION AS ASSIGNMENT;

CREATE FUNCTION hive_string_from(bytea) RETURNS hive_string
	AS 'MODULE_PATHNAME', 'hive_string_from_binary' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE CAST (bytea AS hive_string) WITH FUNCTION hive_string_from(bytea) AS IMPLICIT;
