
-- # XPath
--
-- Paths are XPath 1.0, and start at the document's root. A malformed document is an error.
--
-- - Namespaces are ignored: `a` finds `<p:a>` and `<a xmlns="...">`, and `p:a` finds nothing. The
--   `namespace` axis and XSLT's functions are refused.
-- - As in Hive, a path that is just `//a`, or that with a simple condition, misses `<p:a>`, and
--   `//text()` misses CDATA sections. `//*[local-name() = 'a']` and `//*/text()` find them.
-- - Text is a number only if it is digits, a point and a minus sign: `1e2` and `+1` are NaN.
-- - For a bad path or an empty document, `hive_xpath` gives an empty array, `hive_xpath_string`
--   gives NULL, and the others raise an error.
-- - Nothing outside the document is read. An external entity is empty, and an external DTD is
--   skipped.
--
-- | Limit | Value |
-- |---|---|
-- | Nesting of elements | 10,000; with libxml2 2.13 or later, 2,048 |
-- | Attributes of an element | 10,000 |
-- | Entities | 256 kB each; 64,000 uses and 50 MB in all |
-- | Length of a path | 100,000 bytes |

CREATE FUNCTION hive_xpath(document hive_string, path hive_string) RETURNS text[]
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 100;
COMMENT ON FUNCTION hive_xpath(hive_string, hive_string) IS
$$The values of the text, attribute, comment and instruction nodes that the path finds. Elements have none, so ask for `text()`.
Example: hive_xpath('<a><b>x</b><b>y</b></a>', 'a/b/text()') => {x,y}
Example: hive_xpath('<a><b>x</b></a>', 'a/b') => {}$$;

CREATE FUNCTION hive_xpath_string(document hive_string, path hive_string) RETURNS text
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 100;
COMMENT ON FUNCTION hive_xpath_string(hive_string, hive_string) IS
$$The path's value as text: all the text in the first node found, or the empty string.
Example: hive_xpath_string('<a><b>x</b><b>y</b></a>', 'a/b[2]') => y$$;

CREATE FUNCTION hive_xpath_boolean(document hive_string, path hive_string) RETURNS boolean
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 100;
COMMENT ON FUNCTION hive_xpath_boolean(hive_string, hive_string) IS
$$Whether the path finds a node, or its condition holds.
Example: hive_xpath_boolean('<a><b>1</b></a>', 'a/b > 2') => false$$;

CREATE FUNCTION hive_xpath_short(document hive_string, path hive_string) RETURNS smallint
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 100;
COMMENT ON FUNCTION hive_xpath_short(hive_string, hive_string) IS
$$The low 16 bits of hive_xpath_int.
Example: hive_xpath_short('<a>65537</a>', 'a') => 1$$;

CREATE FUNCTION hive_xpath_int(document hive_string, path hive_string) RETURNS integer
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 100;
COMMENT ON FUNCTION hive_xpath_int(hive_string, hive_string) IS
$$The path's value without its fraction, held within the range of an integer. What is no number gives 0.
Example: hive_xpath_int('<a><b>1.5</b><b>2</b></a>', 'sum(a/b)') => 3$$;

CREATE FUNCTION hive_xpath_long(document hive_string, path hive_string) RETURNS bigint
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 100;
COMMENT ON FUNCTION hive_xpath_long(hive_string, hive_string) IS
$$As hive_xpath_int, within the range of a bigint.
Example: hive_xpath_long('<a>3000000000</a>', 'a') => 3000000000$$;

CREATE FUNCTION hive_xpath_float(document hive_string, path hive_string) RETURNS real
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 100;
COMMENT ON FUNCTION hive_xpath_float(hive_string, hive_string) IS
$$hive_xpath_double, rounded to a real.
Example: hive_xpath_float('<a>1</a>', 'a div 3') => 0.33333334$$;

CREATE FUNCTION hive_xpath_double(document hive_string, path hive_string) RETURNS double precision
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 100;
COMMENT ON FUNCTION hive_xpath_double(hive_string, hive_string) IS
$$The path's value as a number, or NaN.
Example: hive_xpath_double('<a p="2.5"/>', 'a/@p * 3') => 7.5$$;

CREATE FUNCTION hive_xpath_number(document hive_string, path hive_string) RETURNS double precision
	AS 'MODULE_PATHNAME', 'hive_xpath_double' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE COST 100;
COMMENT ON FUNCTION hive_xpath_number(hive_string, hive_string) IS
$$The same as hive_xpath_double.
Example: hive_xpath_number('<a>ten</a>', 'a') => NaN$$;
