
-- # Conditionals
--
-- `hive_if`, `hive_nvl`, `hive_ifv` and `hive_coalesce` become `CASE` and `COALESCE` in the plan, so they
-- evaluate only the arguments that they need.
--
-- The result has the arguments' common type. An untyped literal takes the type of the others, so write
-- `hive_nvl(count, 'none'::text)` to mix a number with a string; then the result is text, as in Hive.
-- In a list of three or more of mixed types, the first must be the string. Decimals keep all their
-- digits, where Hive would round those whose common type needs more than 38.

CREATE FUNCTION hive_if(condition boolean, if_true anycompatible, otherwise anycompatible)
	RETURNS anycompatible
	LANGUAGE sql IMMUTABLE PARALLEL SAFE
	AS 'SELECT CASE WHEN $1 THEN $2 ELSE $3 END';
COMMENT ON FUNCTION hive_if(boolean, anycompatible, anycompatible) IS
$$The second argument if the condition is true; the third if it is false or NULL.
Example: hive_if(2 > 1, 'yes', 'no') => yes
Example: hive_if(true, 1, 'none'::text) => 1$$;
CREATE FUNCTION hive_if(condition boolean, if_true text, otherwise text) RETURNS text
	LANGUAGE sql IMMUTABLE PARALLEL SAFE
	RETURN CASE WHEN $1 THEN $2 ELSE $3 END;
CREATE FUNCTION hive_if(condition hive_condition, if_true hive_string, otherwise hive_string)
	RETURNS text
	LANGUAGE sql IMMUTABLE PARALLEL SAFE
	RETURN CASE WHEN $1 THEN $2::text ELSE $3::text END;

CREATE FUNCTION hive_nvl(value anycompatible, fallback anycompatible) RETURNS anycompatible
	LANGUAGE sql IMMUTABLE PARALLEL SAFE
	AS 'SELECT COALESCE($1, $2)';
COMMENT ON FUNCTION hive_nvl(anycompatible, anycompatible) IS
$$The value, or the fallback if the value is NULL.
Example: hive_nvl(NULL, 0) => 0$$;
CREATE FUNCTION hive_nvl(value text, fallback text) RETURNS text
	LANGUAGE sql IMMUTABLE PARALLEL SAFE
	RETURN COALESCE($1, $2);
CREATE FUNCTION hive_nvl(value hive_text, fallback hive_string) RETURNS text
	LANGUAGE sql IMMUTABLE PARALLEL SAFE
	RETURN COALESCE($1::text, $2::text);
CREATE FUNCTION hive_nvl(value hive_string, fallback hive_text) RETURNS text
	LANGUAGE sql IMMUTABLE PARALLEL SAFE
	RETURN COALESCE($1::text, $2::text);

CREATE FUNCTION hive_ifv(value hive_string, fallback hive_string) RETURNS text
	LANGUAGE sql IMMUTABLE PARALLEL SAFE
	RETURN COALESCE($1::text, $2::text);
COMMENT ON FUNCTION hive_ifv(hive_string, hive_string) IS
$$The value as text, or the fallback if the value is NULL.
Example: hive_ifv(NULL, 'aaaa') => aaaa
Example: hive_ifv(7, 'none') => 7$$;

CREATE FUNCTION hive_coalesce(value anycompatiblenonarray, VARIADIC others anycompatiblearray)
	RETURNS anycompatiblenonarray
	LANGUAGE sql IMMUTABLE PARALLEL SAFE SUPPORT hive_coalesce_support
	AS 'SELECT COALESCE($1, (SELECT v FROM pg_catalog.unnest($2) v WHERE v IS NOT NULL LIMIT 1))';
COMMENT ON FUNCTION hive_coalesce(anycompatiblenonarray, anycompatiblearray) IS
$$The first argument that is not NULL. It takes up to three Postgres arrays.
Example: hive_coalesce(NULL, 2, 3) => 2$$;
CREATE FUNCTION hive_coalesce(value anyelement) RETURNS anyelement
	LANGUAGE sql IMMUTABLE PARALLEL SAFE
	AS 'SELECT $1';
CREATE FUNCTION hive_coalesce(VARIADIC strings text[]) RETURNS text
	LANGUAGE sql IMMUTABLE PARALLEL SAFE SUPPORT hive_coalesce_support
	RETURN (SELECT v FROM pg_catalog.unnest($1) v WHERE v IS NOT NULL LIMIT 1);
CREATE FUNCTION hive_coalesce(value hive_text, VARIADIC others hive_string[]) RETURNS text
	LANGUAGE sql IMMUTABLE PARALLEL SAFE SUPPORT hive_coalesce_support
	RETURN COALESCE($1::text, (SELECT v FROM pg_catalog.unnest($2::text[]) v WHERE v IS NOT NULL LIMIT 1));
CREATE FUNCTION hive_coalesce(value hive_string, other hive_text) RETURNS text
	LANGUAGE sql IMMUTABLE PARALLEL SAFE
	RETURN COALESCE($1::text, $2::text);
CREATE FUNCTION hive_coalesce(value anycompatiblearray, other anycompatiblearray)
	RETURNS anycompatiblearray LANGUAGE sql IMMUTABLE PARALLEL SAFE
	AS 'SELECT COALESCE($1, $2)';
CREATE FUNCTION hive_coalesce(value anycompatiblearray, second anycompatiblearray,
	third anycompatiblearray) RETURNS anycompatiblearray LANGUAGE sql IMMUTABLE PARALLEL SAFE
	AS 'SELECT COALESCE($1, $2, $3)';

CREATE FUNCTION hive_nullif(value anyelement, other anycompatible) RETURNS anyelement
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_nullif(anyelement, anycompatible) IS
$$NULL if the two are equal, or else the first. As in Hive, the second is first converted to the type of the first.
Example: hive_nullif('', '') => NULL
Example: hive_nullif(1, 1.5) => NULL$$;
CREATE FUNCTION hive_nullif(value text, other text) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;

CREATE FUNCTION hive_greatest(VARIADIC candidates anycompatiblearray) RETURNS anycompatible
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE SUPPORT hive_unpack_support;
COMMENT ON FUNCTION hive_greatest(anycompatiblearray) IS
$$The greatest argument, or NULL if any is NULL. Strings compare by their bytes, and a string and a number as doubles.
Example: hive_greatest(1, 5, 3) => 5
Example: hive_greatest(1, NULL) => NULL$$;
CREATE FUNCTION hive_greatest(VARIADIC candidates text[]) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE SUPPORT hive_unpack_support;
CREATE FUNCTION hive_greatest(string hive_text, number "any") RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_greatest_mixed' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_greatest(number "any", string hive_text) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_greatest_mixed' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_least(VARIADIC candidates anycompatiblearray) RETURNS anycompatible
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE SUPPORT hive_unpack_support;
COMMENT ON FUNCTION hive_least(anycompatiblearray) IS
$$The least argument, or NULL if any is NULL. Strings compare by their bytes, and a string and a number as doubles.
Example: hive_least(1, 5, 3) => 1
Example: hive_least(1, NULL) => NULL$$;
CREATE FUNCTION hive_least(VARIADIC candidates text[]) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE SUPPORT hive_unpack_support;
CREATE FUNCTION hive_least(string hive_text, number "any") RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_least_mixed' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_least(number "any", string hive_text) RETURNS float8
	AS 'MODULE_PATHNAME', 'hive_least_mixed' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_isnull(value "any") RETURNS boolean
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE SUPPORT hive_isnull_support;
COMMENT ON FUNCTION hive_isnull("any") IS
$$Whether the value is NULL.
Example: hive_isnull('') => false$$;
CREATE FUNCTION hive_isnull(value text) RETURNS boolean
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE SUPPORT hive_isnull_support;

CREATE FUNCTION hive_isnotnull(value "any") RETURNS boolean
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE SUPPORT hive_isnotnull_support;
COMMENT ON FUNCTION hive_isnotnull("any") IS
$$Whether the value is not NULL.
Example: hive_isnotnull('') => true$$;
CREATE FUNCTION hive_isnotnull(value text) RETURNS boolean
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE SUPPORT hive_isnotnull_support;

CREATE FUNCTION hive_assert_true(condition boolean) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C VOLATILE PARALLEL SAFE;
COMMENT ON FUNCTION hive_assert_true(boolean) IS
$$NULL if the condition is true; otherwise an error.
Example: hive_assert_true(1 < 2) => NULL$$;

CREATE FUNCTION hive_field(value anycompatible, VARIADIC candidates "any") RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_field(anycompatible, "any") IS
$$The position, from 1, of the first candidate that equals the value, or 0. As in Hive, values of different types are never equal, not even an int and a bigint, or a varchar(10) and a string.
Example: hive_field('b', 'a', 'b', 'c') => 2
Example: hive_field(1, 1::bigint) => 0$$;

CREATE FUNCTION hive_elt(n anycompatible, VARIADIC strings hive_string[]) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE SUPPORT hive_unpack_support;
COMMENT ON FUNCTION hive_elt(anycompatible, hive_string[]) IS
$$The nth string, counted from 1, or NULL if there is none.
Example: hive_elt(2, 'a', 'b') => b$$;
