\pset format unaligned
\pset tuples_only on
\pset null NULL

SELECT hive_sentences(string) FROM unnest(ARRAY['Dr. Who isn''t in. see e.g. the U.S. at 3.5%!',
	'你好，世界。カタカナとひらがな！', '"Stop." He left.', '...', '', NULL]) string;
SELECT hive_sentences('One. Two', 'en', 'US'), hive_sentences('One. Two', NULL)::json -> 1 ->> 0;
SELECT json_array_length(hive_sentences(repeat('A b c. ', 100000))::json);
SELECT hive_sentences('a', 'TH');
