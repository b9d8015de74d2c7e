
-- Two argument-only types let a conditional mix a string with a number, as Hive does, without
-- ever being chosen for arguments that have a common type in Postgres.
--
-- hive_text takes only character types.  It is outside their category, so that an untyped NULL or
-- parameter beside a number is read as a number.
CREATE TYPE hive_text;

CREATE FUNCTION hive_text_in(cstring) RETURNS hive_text
	AS 'textin' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_text_out(hive_text) RETURNS cstring
	AS 'textout' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;

CREATE TYPE hive_text (INPUT = hive_text_in, OUTPUT = hive_text_out, LIKE = text, COLLATABLE = true);
COMMENT ON TYPE hive_text IS 'A string argument beside one of another type.';

CREATE FUNCTION hive_text_from(character) RETURNS hive_text
	AS 'rtrim1' LANGUAGE internal IMMUTABLE STRICT PARALLEL SAFE;

CREATE CAST (text AS hive_text) WITHOUT FUNCTION AS IMPLICIT;
CREATE CAST (varchar AS hive_text) WITHOUT FUNCTION AS IMPLICIT;
CREATE CAST (character AS hive_text) WITH FUNCTION hive_text_from(character) AS IMPLICIT;
CREATE CAST (hive_text AS text) WITHOUT FUNCTION AS ASSIGNMENT;

-- An overload that takes hive_condition loses to one that takes boolean.
CREATE DOMAIN hive_condition AS boolean;
COMMENT ON DOMAIN hive_condition IS 'The condition of hive_if when its branches differ in type.';
