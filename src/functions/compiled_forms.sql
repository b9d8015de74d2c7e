
-- What compiled HiveQL calls where Postgres's own syntax cannot say the same.

-- BETWEEN that evaluates its value once and, as in Hive, is NULL whenever the lower bound is.
CREATE FUNCTION hive_between(value anycompatible, low anycompatible, high anycompatible)
	RETURNS boolean LANGUAGE sql IMMUTABLE PARALLEL SAFE
	AS 'SELECT CASE WHEN $2 IS NOT NULL THEN $1 BETWEEN $2 AND $3 END';

-- sum(DISTINCT x) and avg(DISTINCT x) in a window, on the result of hive_collect_set.
CREATE FUNCTION hive_sum_of_array(elements bigint[]) RETURNS bigint
	LANGUAGE sql IMMUTABLE PARALLEL SAFE
	RETURN (SELECT hive_sum(x) FROM unnest(elements) x);
CREATE FUNCTION hive_sum_of_array(elements float8[]) RETURNS float8
	LANGUAGE sql IMMUTABLE PARALLEL SAFE
	RETURN (SELECT hive_sum(x) FROM unnest(elements) x);
CREATE FUNCTION hive_sum_of_array(elements numeric[], digits bigint, scale bigint) RETURNS numeric
	LANGUAGE sql IMMUTABLE PARALLEL SAFE
	RETURN (SELECT hive_sum(x, digits, scale) FROM unnest(elements) x);
CREATE FUNCTION hive_avg_of_array(elements float8[]) RETURNS float8
	LANGUAGE sql IMMUTABLE PARALLEL SAFE
	RETURN (SELECT hive_avg(x) FROM unnest(elements) x);
CREATE FUNCTION hive_avg_of_array(elements numeric[], digits bigint, scale bigint) RETURNS numeric
	LANGUAGE sql IMMUTABLE PARALLEL SAFE
	RETURN (SELECT hive_avg(x, digits, scale) FROM unnest(elements) x);
