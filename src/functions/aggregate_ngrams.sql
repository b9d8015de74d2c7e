
-- # N-grams
--
-- The input is an array of words, or an `array<array<string>>` such as `hive_sentences` gives. The
-- result is an `array<struct<ngram:array<string>,estfrequency:double>>` of the `k` most frequent
-- n-grams, or NULL if there is none. Counts are estimates once there are more distinct n-grams than
-- twice `k` times the precision factor, or about 2,000 if that is more.

CREATE FUNCTION hive_ngrams_combine(internal, internal) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_ngrams_serialize(internal) RETURNS bytea
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_ngrams_deserialize(bytea, internal) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION hive_ngrams_final(internal) RETURNS hive_value
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION hive_ngrams_step(internal, text[], bigint, bigint) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_ngrams_step(internal, text[], bigint, bigint, bigint) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_ngrams_step(internal, hive_value, bigint, bigint) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_ngrams_step(internal, hive_value, bigint, bigint, bigint) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;

CREATE AGGREGATE hive_ngrams(words text[], n bigint, k bigint)
	(SFUNC = hive_ngrams_step, STYPE = internal, FINALFUNC = hive_ngrams_final,
	 COMBINEFUNC = hive_ngrams_combine, SERIALFUNC = hive_ngrams_serialize,
	 DESERIALFUNC = hive_ngrams_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_ngrams(text[], bigint, bigint) IS
$$The most frequent runs of n words.
Example: SELECT hive_ngrams(ARRAY['a', 'b', 'a', 'b'], 2, 1) => [{"ngram":["a","b"],"estfrequency":2.0}]$$;
CREATE AGGREGATE hive_ngrams(words text[], n bigint, k bigint, factor bigint)
	(SFUNC = hive_ngrams_step, STYPE = internal, FINALFUNC = hive_ngrams_final,
	 COMBINEFUNC = hive_ngrams_combine, SERIALFUNC = hive_ngrams_serialize,
	 DESERIALFUNC = hive_ngrams_deserialize, PARALLEL = SAFE);
CREATE AGGREGATE hive_ngrams(sentences hive_value, n bigint, k bigint)
	(SFUNC = hive_ngrams_step, STYPE = internal, FINALFUNC = hive_ngrams_final,
	 COMBINEFUNC = hive_ngrams_combine, SERIALFUNC = hive_ngrams_serialize,
	 DESERIALFUNC = hive_ngrams_deserialize, PARALLEL = SAFE);
CREATE AGGREGATE hive_ngrams(sentences hive_value, n bigint, k bigint, factor bigint)
	(SFUNC = hive_ngrams_step, STYPE = internal, FINALFUNC = hive_ngrams_final,
	 COMBINEFUNC = hive_ngrams_combine, SERIALFUNC = hive_ngrams_serialize,
	 DESERIALFUNC = hive_ngrams_deserialize, PARALLEL = SAFE);

CREATE FUNCTION hive_ngrams_step(internal, text[], text[], bigint) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_ngrams_step(internal, text[], text[], bigint, bigint) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_ngrams_step(internal, hive_value, text[], bigint) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;
CREATE FUNCTION hive_ngrams_step(internal, hive_value, text[], bigint, bigint) RETURNS internal
	AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE;

CREATE AGGREGATE hive_context_ngrams(words text[], context text[], k bigint)
	(SFUNC = hive_ngrams_step, STYPE = internal, FINALFUNC = hive_ngrams_final,
	 COMBINEFUNC = hive_ngrams_combine, SERIALFUNC = hive_ngrams_serialize,
	 DESERIALFUNC = hive_ngrams_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE hive_context_ngrams(text[], text[], bigint) IS
$$The most frequent words in the places where the context has NULL, when its other words match.
Example: SELECT hive_context_ngrams(ARRAY['i', 'love', 'tea'], ARRAY['love', NULL], 5) => [{"ngram":["tea"],"estfrequency":1.0}]$$;
CREATE AGGREGATE hive_context_ngrams(words text[], context text[], k bigint, factor bigint)
	(SFUNC = hive_ngrams_step, STYPE = internal, FINALFUNC = hive_ngrams_final,
	 COMBINEFUNC = hive_ngrams_combine, SERIALFUNC = hive_ngrams_serialize,
	 DESERIALFUNC = hive_ngrams_deserialize, PARALLEL = SAFE);
CREATE AGGREGATE hive_context_ngrams(sentences hive_value, context text[], k bigint)
	(SFUNC = hive_ngrams_step, STYPE = internal, FINALFUNC = hive_ngrams_final,
	 COMBINEFUNC = hive_ngrams_combine, SERIALFUNC = hive_ngrams_serialize,
	 DESERIALFUNC = hive_ngrams_deserialize, PARALLEL = SAFE);
CREATE AGGREGATE hive_context_ngrams(sentences hive_value, context text[], k bigint, factor bigint)
	(SFUNC = hive_ngrams_step, STYPE = internal, FINALFUNC = hive_ngrams_final,
	 COMBINEFUNC = hive_ngrams_combine, SERIALFUNC = hive_ngrams_serialize,
	 DESERIALFUNC = hive_ngrams_deserialize, PARALLEL = SAFE);
