
-- # Masking
--
-- These functions take a string, an integer or a date, and return the same type. As in Hive, a
-- value of another type, such as `numeric` or `timestamp`, gives NULL.
--
-- | Option | Replaces | Default |
-- |---|---|---|
-- | `upper_char` | upper-case letters | `X` |
-- | `lower_char` | lower-case letters | `x` |
-- | `digit_char` | digits in a string | `n` |
-- | `other_char` | everything else, Chinese and other letters without case included | -1 |
-- | `number_digit` | the digits of an integer | 1 |
-- | `day`, `month`, `year` | the fields of a date, whatever `count` is; January is 0 | 1, 0, 0 |
--
-- The integer -1 keeps the original, except as `number_digit`. NULL, and a digit, day or month out
-- of range, mean the default. The year 0 is 1 BC, which Hive prints as 0001; pass `year => 1`
-- for a client that cannot read such a date.

CREATE FUNCTION hive_mask(
	value anycompatible,
	upper_char "any" DEFAULT 'X'::text, lower_char "any" DEFAULT 'x'::text,
	digit_char "any" DEFAULT 'n'::text, other_char "any" DEFAULT -1,
	number_digit hive_string DEFAULT '1',
	day hive_string DEFAULT '1', month hive_string DEFAULT '0', year hive_string DEFAULT '0'
) RETURNS anycompatible
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_mask(anycompatible,
	"any", "any", "any", "any", hive_string, hive_string, hive_string, hive_string) IS
$$The value with all of it masked.
Example: hive_mask('Ann-42') => Xxx-nn
Example: hive_mask('Ann-42', lower_char => -1, other_char => '*') => Xnn*nn
Example: hive_mask(4096) => 1111
Example: hive_mask(date '2024-05-17', year => -1) => 2024-01-01$$;

CREATE FUNCTION hive_mask_first_n(
	value anycompatible, count hive_string DEFAULT '4',
	upper_char "any" DEFAULT 'X'::text, lower_char "any" DEFAULT 'x'::text,
	digit_char "any" DEFAULT 'n'::text, other_char "any" DEFAULT -1,
	number_digit hive_string DEFAULT '1',
	day hive_string DEFAULT '1', month hive_string DEFAULT '0', year hive_string DEFAULT '0'
) RETURNS anycompatible
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_mask_first_n(anycompatible, hive_string,
	"any", "any", "any", "any", hive_string, hive_string, hive_string, hive_string) IS
$$The value with its first count characters or digits masked.
Example: hive_mask_first_n('4417-1234') => nnnn-1234$$;

CREATE FUNCTION hive_mask_last_n(
	value anycompatible, count hive_string DEFAULT '4',
	upper_char "any" DEFAULT 'X'::text, lower_char "any" DEFAULT 'x'::text,
	digit_char "any" DEFAULT 'n'::text, other_char "any" DEFAULT -1,
	number_digit hive_string DEFAULT '1',
	day hive_string DEFAULT '1', month hive_string DEFAULT '0', year hive_string DEFAULT '0'
) RETURNS anycompatible
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_mask_last_n(anycompatible, hive_string,
	"any", "any", "any", "any", hive_string, hive_string, hive_string, hive_string) IS
$$The value with its last count characters or digits masked.
Example: hive_mask_last_n(987654, 2) => 987611$$;

CREATE FUNCTION hive_mask_show_first_n(
	value anycompatible, count hive_string DEFAULT '4',
	upper_char "any" DEFAULT 'X'::text, lower_char "any" DEFAULT 'x'::text,
	digit_char "any" DEFAULT 'n'::text, other_char "any" DEFAULT -1,
	number_digit hive_string DEFAULT '1',
	day hive_string DEFAULT '1', month hive_string DEFAULT '0', year hive_string DEFAULT '0'
) RETURNS anycompatible
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_mask_show_first_n(anycompatible, hive_string,
	"any", "any", "any", "any", hive_string, hive_string, hive_string, hive_string) IS
$$The value with all but its first count characters or digits masked.
Example: hive_mask_show_first_n('mei@example.com', 3) => mei@xxxxxxx.xxx$$;

CREATE FUNCTION hive_mask_show_last_n(
	value anycompatible, count hive_string DEFAULT '4',
	upper_char "any" DEFAULT 'X'::text, lower_char "any" DEFAULT 'x'::text,
	digit_char "any" DEFAULT 'n'::text, other_char "any" DEFAULT -1,
	number_digit hive_string DEFAULT '1',
	day hive_string DEFAULT '1', month hive_string DEFAULT '0', year hive_string DEFAULT '0'
) RETURNS anycompatible
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hive_mask_show_last_n(anycompatible, hive_string,
	"any", "any", "any", "any", hive_string, hive_string, hive_string, hive_string) IS
$$The value with all but its last count characters or digits masked.
Example: hive_mask_show_last_n('4417-1234', digit_char => '*') => ****-1234$$;

CREATE FUNCTION hive_mask_hash(value anycompatible) RETURNS anycompatible
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION hive_mask_hash(anycompatible) IS
$$The SHA-256 digest of a string. Any other type gives NULL.
Example: hive_mask_hash('Hive') => af48338f0994e599f5b7151532b2fe118e14c9fb6369a7e976ed7387da04d175
Example: hive_mask_hash(42) => NULL$$;
