
-- # Hash codes
--
-- These match Hive bit for bit, so rows stay in their buckets. A hash depends on the Hive type: 1 as an
-- `int` and as a `double` differ, and so do `text` and `varchar(10)`. NULL counts as 0.
--
-- Where Postgres's type does not tell Hive's, state it with the `_as` form: for a `hive_value`, and for a
-- tinyint in `murmur_hash`. Several arguments have the same hash as a struct of them.
--
-- Hive's `murmur_hash` of a binary column also takes in bytes left from earlier rows. Ours is the hash
-- of the value alone, which Hive gives for a constant or a computed value.

CREATE FUNCTION hive_hash(VARIADIC arguments "any") RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_hash("any") IS
$$Hive's original hash of the arguments, used by bucketing version 1.
Example: hive_hash('a', 'b') => 3105$$;
CREATE FUNCTION hive_hash() RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_hash_as(value "any", hive_type text) RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_hash_as("any", text) IS
$$hive_hash of a value of the stated Hive type.
Example: hive_hash_as(hive_map('a', 1), 'map<string,int>') => 96$$;

CREATE FUNCTION hive_murmur_hash(VARIADIC arguments "any") RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_murmur_hash("any") IS
$$The Murmur3 hash of the arguments, used by bucketing version 2.
Example: hive_murmur_hash('abc') => -885266671$$;
CREATE FUNCTION hive_murmur_hash() RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_murmur_hash_as(value "any", hive_type text) RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_murmur_hash_as("any", text) IS
$$hive_murmur_hash of a value of the stated Hive type.
Example: hive_murmur_hash_as(5, 'tinyint') => 5$$;
