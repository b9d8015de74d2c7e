
-- # Complex values
--
-- An array of primitives is a Postgres array: Hive's `array<int>` is `int[]`. A map, a struct, a
-- union, or an array of anything complex is a `hive_value`. It is written and shown as JSON, keeps
-- its keys in order and its numbers exact, and can be compared, grouped, sorted and indexed.
--
-- ```sql
-- CREATE TABLE orders (id int, prices hive_value CHECK (hive_is(prices, 'map<string,double>')));
-- INSERT INTO orders VALUES (1, '{"tea": 2.5}'), (2, hive_map('tea', 3.0, 'jam', 4.5));
-- SELECT prices->>'tea', hive_index(prices, 'jam', NULL::float8) FROM orders;
-- SELECT id, item, price FROM orders, explode(prices) t(item text, price float8);
-- ```
--
-- ## Taking a part
--
-- `value -> 'key'` is a map's value or a struct's field, and `value -> 0` an array's first element,
-- as a `hive_value`. `->>` gives text. A missing part is NULL, and so is a negative position.
--
-- A `hive_value` does not know its Hive type, so its parts come out as text unless you state one.
-- Functions that return a part take a last argument such as `NULL::int`, whose type is that of the
-- result; table functions take a column definition list. A part that does not fit is an error.
-- Functions whose answer depends on the whole type, such as `hive_print`, take it in Hive's words.
--
-- ## How values are written
--
-- | Hive | In a `hive_value` |
-- |---|---|
-- | array; map, struct; uniontype | `[1,2]`; `{"a":1}`; `{"0":1}`, where the key is the tag |
-- | map key | always a string: `{"1":true}`. The NULL key is `"\\N"`, and the string `\N` is `"\\\\N"` |
-- | NaN, infinities | `"NaN"`, `1e999`, `-1e999` |
-- | binary | `"\\x01ff"` |
-- | date, timestamp | `"2024-05-17"`, `"2024-05-17 10:05:03.5"` |
-- | char | without its padding |
-- | intervals | months as `14`, seconds as `90.0` |
--
-- Field names are in lower case. Of a key given twice, the first place and the last value are kept.
-- Values nest at most 100 levels deep.
--
-- ## Order and casts
--
-- Values compare by position, as in Hive: NULL first, numbers by value with NaN last, strings by
-- their UTF-8 bytes, dates in order within the years 0 to 9999. So `hive_max(hive_struct(ts, v))` is the
-- latest pair. Maps with the same entries in another order differ: to group them as Hive does, use
-- `hive_sort_map_keys`.
--
-- A `hive_value` casts implicitly to `json`, so `json_each` and `to_json` take it; write `::json` for
-- a driver that should decode it. Casts to `jsonb`, and from `json` and `jsonb`, happen on
-- assignment. `jsonb` reorders keys, which changes a struct. The binary form is that of `jsonb`.

CREATE TYPE hive_value;

CREATE FUNCTION hive_value_in(cstring) RETURNS hive_value
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_value_out(hive_value) RETURNS cstring
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_value_recv(internal) RETURNS hive_value
	AS 'MODULE_PATHNAME' LANGUAGE C STABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_value_send(hive_value) RETURNS bytea
	AS 'MODULE_PATHNAME' LANGUAGE C STABLE STRICT PARALLEL SAFE;

CREATE TYPE hive_value (
	INPUT = hive_value_in, OUTPUT = hive_value_out,
	RECEIVE = hive_value_recv, SEND = hive_value_send,
	LIKE = text
);
COMMENT ON TYPE hive_value IS 'A Hive map, struct, union, or array of complex values.';

CREATE FUNCTION hive_value_to_json(hive_value) RETURNS json
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_value_from_json(json) RETURNS hive_value
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_value_to_jsonb(hive_value) RETURNS jsonb
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_value_from_jsonb(jsonb) RETURNS hive_value
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE CAST (hive_value AS json) WITH FUNCTION hive_value_to_json AS IMPLICIT;
CREATE CAST (hive_value AS jsonb) WITH FUNCTION hive_value_to_jsonb AS ASSIGNMENT;
CREATE CAST (json AS hive_value) WITH FUNCTION hive_value_from_json AS ASSIGNMENT;
CREATE CAST (jsonb AS hive_value) WITH FUNCTION hive_value_from_jsonb AS ASSIGNMENT;

CREATE FUNCTION hive_value_member(hive_value, text) RETURNS hive_value
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_value_member_text(hive_value, text) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_value_element(hive_value, integer) RETURNS hive_value
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_value_element_text(hive_value, integer) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE OPERATOR -> (LEFTARG = hive_value, RIGHTARG = text, FUNCTION = hive_value_member);
CREATE OPERATOR ->> (LEFTARG = hive_value, RIGHTARG = text, FUNCTION = hive_value_member_text);
CREATE OPERATOR -> (LEFTARG = hive_value, RIGHTARG = integer, FUNCTION = hive_value_element);
CREATE OPERATOR ->> (LEFTARG = hive_value, RIGHTARG = integer, FUNCTION = hive_value_element_text);

CREATE FUNCTION hive_value_eq(hive_value, hive_value) RETURNS boolean
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_value_ne(hive_value, hive_value) RETURNS boolean
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_value_lt(hive_value, hive_value) RETURNS boolean
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_value_le(hive_value, hive_value) RETURNS boolean
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_value_gt(hive_value, hive_value) RETURNS boolean
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_value_ge(hive_value, hive_value) RETURNS boolean
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_value_cmp(hive_value, hive_value) RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_value_hash(hive_value) RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_value_hash_extended(hive_value, bigint) RETURNS bigint
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE OPERATOR = (LEFTARG = hive_value, RIGHTARG = hive_value, FUNCTION = hive_value_eq,
	COMMUTATOR = =, NEGATOR = <>, RESTRICT = eqsel, JOIN = eqjoinsel, HASHES, MERGES);
CREATE OPERATOR <> (LEFTARG = hive_value, RIGHTARG = hive_value, FUNCTION = hive_value_ne,
	COMMUTATOR = <>, NEGATOR = =, RESTRICT = neqsel, JOIN = neqjoinsel);
CREATE OPERATOR < (LEFTARG = hive_value, RIGHTARG = hive_value, FUNCTION = hive_value_lt,
	COMMUTATOR = >, NEGATOR = >=, RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
CREATE OPERATOR <= (LEFTARG = hive_value, RIGHTARG = hive_value, FUNCTION = hive_value_le,
	COMMUTATOR = >=, NEGATOR = >, RESTRICT = scalarlesel, JOIN = scalarlejoinsel);
CREATE OPERATOR > (LEFTARG = hive_value, RIGHTARG = hive_value, FUNCTION = hive_value_gt,
	COMMUTATOR = <, NEGATOR = <=, RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
CREATE OPERATOR >= (LEFTARG = hive_value, RIGHTARG = hive_value, FUNCTION = hive_value_ge,
	COMMUTATOR = <=, NEGATOR = <, RESTRICT = scalargesel, JOIN = scalargejoinsel);

CREATE OPERATOR CLASS hive_value_ops DEFAULT FOR TYPE hive_value USING btree AS
	OPERATOR 1 <, OPERATOR 2 <=, OPERATOR 3 =, OPERATOR 4 >=, OPERATOR 5 >,
	FUNCTION 1 hive_value_cmp;
CREATE OPERATOR CLASS hive_value_ops DEFAULT FOR TYPE hive_value USING hash AS
	OPERATOR 1 =,
	FUNCTION 1 hive_value_hash, FUNCTION 2 hive_value_hash_extended;

CREATE FUNCTION hive_is(value "any", hive_type text) RETURNS boolean
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_is("any", text) IS
$$Whether the value is one of that Hive type. As a CHECK constraint it records a column's Hive type where Postgres's type does not: complex types and tinyint.
Example: hive_is('{"a":[1,null]}'::hive_value, 'map<string,array<int>>') => true
Example: hive_is(ARRAY[1, 200]::smallint[], 'array<tinyint>') => false$$;

CREATE FUNCTION hive_cast_support(internal) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_cast(value anyelement, hive_type text) RETURNS anyelement
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE SUPPORT hive_cast_support;
COMMENT ON FUNCTION hive_cast(anyelement, text) IS
$$The value, unchanged. It records the Hive type of a view's column, and costs nothing when the query runs.
Example: hive_cast(5::smallint, 'tinyint') => 5$$;

CREATE FUNCTION hive_print(value "any", hive_type text) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_print(value "any") RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_print("any", text) IS
$$The value as Hive's command line prints it, except that NULL stays NULL. A hive_value needs its type stated.
Example: hive_print('{"1":[1.5,"NaN"]}'::hive_value, 'map<int,array<double>>') => {1:[1.5,NaN]}
Example: hive_print(ARRAY['a', NULL]) => ["a",null]$$;

CREATE FUNCTION hive_to_value(value "any") RETURNS hive_value
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_to_value("any") IS
$$A primitive or a Postgres array as a hive_value.
Example: hive_to_value(ARRAY[1, 2]) => [1,2]$$;

CREATE FUNCTION hive_from_value(value hive_value, result_type anyelement) RETURNS anyelement
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_from_value(hive_value, anyelement) IS
$$A hive_value as a primitive or a Postgres array, of the second argument's type.
Example: hive_from_value('[1,2]', NULL::int[]) => {1,2}$$;

CREATE FUNCTION hive_convert(value "any", from_type text, to_type text) RETURNS hive_value
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_convert("any", text, text) IS
$$A complex value with each part cast to another type by Hive's rules. The fields of structs are matched by position.
Example: hive_convert('{"a":"7","b":"x"}', 'struct<a:string,b:string>', 'struct<m:int,n:int>') => {"m":7,"n":null}$$;
