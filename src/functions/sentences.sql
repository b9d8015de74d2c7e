
-- # Sentences and words
--
-- The boundaries are those of Java 8's `BreakIterator`. A period ends a sentence before a space
-- and a capital, so `Dr. Who` is two. A word keeps single hyphens, apostrophes and periods between
-- letters, and commas and periods between digits. A run of Chinese characters is one word.

CREATE FUNCTION hive_sentences(string hive_string, language hive_string DEFAULT NULL,
		country hive_string DEFAULT NULL)
	RETURNS hive_value AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE COST 10;
COMMENT ON FUNCTION hive_sentences(hive_string, hive_string, hive_string) IS
$$An `array<array<string>>`: for each sentence, its words that start with a letter or a digit. Every language has the same rules but Thai (`th`), which is refused.
Example: hive_sentences('Hello there! It costs 1,299.50 now.') => [["Hello","there"],["It","costs","1,299.50","now"]]$$;
